<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.collision</artifactId>
  <description>Sweeps a body through terrain, objects and interiors.</description>

  <properties>
    <!-- The tests read the fixture world with ac.motion.dat, which this module must not read. -->
    <surefire.useModulePath>false</surefire.useModulePath>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.dat</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
