<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.coffer</groupId>
    <artifactId>coffer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>coffer-kotlin</artifactId>
  <name>Coffer for Kotlin</name>
  <description>Kotlin's operators and loops for Coffer's containers, with no boxing.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <!-- A daemon would outlive the build. -->
    <kotlin.compiler.daemon>false</kotlin.compiler.daemon>
    <generated.main>${project.build.directory}/generated-sources/operators</generated.main>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coffer</groupId>
      <artifactId>coffer-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only the package dev.coffer.kotlin.offheap names it. -->
    <dependency>
      <groupId>dev.coffer</groupId>
      <artifactId>coffer-offheap</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- The oldest Kotlin that a user may have, as in languageVersion below. -->
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>2.2.21</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>operators</id>
            <phase>generate-sources</phase>
            <goals><goal>exec</goal></goals>
            <configuration>
              <executable>java</executable>
              <classpathScope>compile</classpathScope>
              <arguments>
                <argument>-cp</argument>
                <classpath/>
                <argument>${root.dir}/build-tools/kotlin/Operators.java</argument>
                <argument>${generated.main}</argument>
              </arguments>
              <sourceRoot>${generated.main}</sourceRoot>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>2.4.21</version>
        <configuration>
          <jvmTarget>17</jvmTarget>
          <languageVersion>2.2</languageVersion>
          <apiVersion>2.2</apiVersion>
        </configuration>
        <executions>
          <!-- Before javac, which needs the packages for module-info. -->
          <execution>
            <id>compile</id>
            <phase>process-resources</phase>
            <goals><goal>compile</goal></goals>
            <configuration>
              <sourceDirs>
                <sourceDir>${project.basedir}/src/main/kotlin</sourceDir>
                <sourceDir>${generated.main}</sourceDir>
              </sourceDirs>
              <args><arg>-Werror</arg><arg>-Xexplicit-api=strict</arg></args>
            </configuration>
          </execution>
          <execution>
            <id>test-compile</id>
            <goals><goal>test-compile</goal></goals>
            <configuration>
              <sourceDirs><sourceDir>${project.basedir}/src/test/kotlin</sourceDir></sourceDirs>
              <args><arg>-Werror</arg></args>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <root.dir>${root.dir}</root.dir>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <!-- Javadoc cannot read Kotlin, so the manual's page takes its place. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <id>manual-as-javadoc</id>
            <phase>package</phase>
            <goals><goal>jar</goal></goals>
            <configuration>
              <classifier>javadoc</classifier>
              <classesDirectory>${root.dir}/docs</classesDirectory>
              <includes><include>kotlin.md</include></includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- mvn verify -Djava17.home=DIR runs the tests a second time, on that runtime. -->
    <profile>
      <id>java-17</id>
      <activation><property><name>java17.home</name></property></activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <id>on-java-17</id>
                <goals><goal>test</goal></goals>
                <configuration>
                  <jvm>${java17.home}/bin/java</jvm>
                  <reportsDirectory>${project.build.directory}/surefire-reports-17</reportsDirectory>
                  <excludes combine.children="append"><exclude>**/OffHeapTest*</exclude></excludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
