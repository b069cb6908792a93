<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ac.motion.samples</artifactId>
  <description>The acmotion command, example programs, benchmarks and whole-world tests.</description>
  <packaging>pom</packaging>

  <modules>
    <module>cli</module>
    <module>acceptance</module>
    <module>benchmarks</module>
    <module>fuzz</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>
</project>
