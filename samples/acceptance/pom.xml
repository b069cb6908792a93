<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.samples</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ac.motion.acceptance</artifactId>
  <description>Tests of whole worlds, with every module present.</description>

  <properties>
    <jar.skipIfEmpty>true</jar.skipIfEmpty>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.api</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.interp</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.sticky</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.constraint</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.table</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.net</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.dat</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.moveto</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.collision</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.log</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.conformance</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
