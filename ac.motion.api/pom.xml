<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.api</artifactId>
  <description>The world, its value types and events, and the interfaces that providers implement.</description>

  <properties>
    <module.graph>${api.graph}</module.graph>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>
</project>
