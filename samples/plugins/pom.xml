<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ac.motion</groupId>
    <artifactId>ac.motion.samples</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ac.motion.samples.plugins</artifactId>
  <description>A contributor and a motion table provider, as a third party would write and check them.</description>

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
      <artifactId>ac.motion.conformance</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>ac.motion</groupId>
      <artifactId>ac.motion.table</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.mockito</groupId>
      <artifactId>mockito-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- Finds Mockito's jar, which newer JDKs want as an agent. -->
            <goals>
              <goal>properties</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <configuration>
              <argLine>${argLine} -Xshare:off "-javaagent:${org.mockito:mockito-core:jar}"</argLine>
            </configuration>
          </execution>
          <execution>
            <id>class-path</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <useModulePath>false</useModulePath>
              <includes>**/DiscoveryTest.java</includes>
              <reportNameSuffix>class-path</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
