<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.verdure</groupId>
    <artifactId>verdure</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>field-provider-bundle</artifactId>
  <name>Verdure Field providers</name>
  <description>Procedural terrain, and the deriver that completes any terrain's fields</description>

  <dependencies>
    <dependency>
      <groupId>org.verdure</groupId>
      <artifactId>api-bundle</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.verdure</groupId>
      <artifactId>gis-bundle</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
