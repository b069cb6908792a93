<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <!-- No parent: whoever imports this must not also get the versions of the libraries that we build and test with. -->
  <groupId>ac.motion</groupId>
  <artifactId>ac.motion.bom</artifactId>
  <version>0.2.0</version>
  <packaging>pom</packaging>
  <description>The versions of the ac.motion modules that belong together.</description>

  <licenses>
    <license>
      <name>MIT</name>
    </license>
  </licenses>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.interp</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.sticky</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.constraint</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.table</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.net</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.dat</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.moveto</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.collision</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.log</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>ac.motion</groupId>
        <artifactId>ac.motion.conformance</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <!-- Only so that "mvn spotless:apply" resolves in every module. -->
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>
</project>
