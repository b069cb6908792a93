<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.samples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.samples.client</artifactId>
  <description>A client's render loop, fed over a loopback socket.</description>

  <properties>
    <module.graph>ac.motion.api,ac.motion.net,${api.graph}</module.graph>
  </properties>

  <dependencies>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.api</artifactId>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.net</artifactId>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.interp</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.constraint</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.table</artifactId>
      <scope>runtime</scope>
    </dependency>
  </dependencies>
</project>
