<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.verdure</groupId>
    <artifactId>verdure</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>api-bundle</artifactId>
  <name>Verdure API</name>
  <description>Service interfaces, immutable records and the pure code that the contract fixes</description>
</project>
