<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.verdure</groupId>
    <artifactId>verdure</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>webgpu-device-bundle</artifactId>
  <name>Verdure WebGPU device</name>
  <description>The native WebGPU library and a small typed layer over it</description>

  <properties>
    <maven.compiler.release>25</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.verdure</groupId>
      <artifactId>api-bundle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>club.doki7</groupId>
      <artifactId>webgpu</artifactId>
      <version>0.4.2</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <executions>
          <execution>
            <id>embed-wgpu-native</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${project.basedir}/../../scripts/fetch-wgpu-native</executable>
              <arguments>
                <argument>${project.build.outputDirectory}/native/libwgpu_native.so</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
