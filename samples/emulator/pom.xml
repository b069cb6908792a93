<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.samples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.samples.emulator</artifactId>
  <description>A headless server with a transport of its own.</description>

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
      <artifactId>ac.motion.table</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.moveto</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.conformance</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
