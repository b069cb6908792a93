<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.samples</artifactId>
  <description>The acmotion command, example programs, benchmarks and whole-world tests.</description>
  <packaging>pom</packaging>

  <modules>
    <module>cli</module>
    <module>client-loop</module>
    <module>emulator</module>
    <module>plugins</module>
    <module>acceptance</module>
    <module>benchmarks</module>
    <module>fuzz</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <japicmp.skip>true</japicmp.skip>
  </properties>

  <profiles>
    <!-- The consumer project is outside the reactor, so its sources are checked from here. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>consumer</id>
                <inherited>false</inherited>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <java>
                    <includes>
                      <include>consumer/src/**/*.java</include>
                    </includes>
                  </java>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-checkstyle-plugin</artifactId>
            <executions>
              <execution>
                <id>consumer</id>
                <inherited>false</inherited>
                <goals>
                  <goal>check</goal>
                </goals>
                <configuration>
                  <sourceDirectories>consumer/src</sourceDirectories>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
