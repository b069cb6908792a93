<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ac.motion.conformance</artifactId>
  <description>Architecture rules and contract tests for plugin authors.</description>

  <properties>
    <module.graph>ac.motion.api,${api.graph},jdk.management</module.graph>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.api</artifactId>
    </dependency>
  </dependencies>
</project>
