<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.coffer</groupId>
    <artifactId>coffer-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>
  <artifactId>coffer-inspect</artifactId>
  <name>Coffer inspect</name>
  <description>Memory reports, Flight Recorder events and a test for garbage, for Coffer's budgets.</description>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <echarts.version>5.3.1</echarts.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.coffer</groupId>
      <artifactId>coffer-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Core's step counter is compiled again here. A test jar would fail a build that skips tests. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.basedir}/src/test/java</root>
                <root>${root.dir}/coffer-core/src/test/java</root>
              </compileSourceRoots>
              <testIncludes>
                <include>dev/coffer/inspect/**/*.java</include>
                <include>dev/coffer/testing/CountingLoader.java</include>
                <include>dev/coffer/testing/StepCounter.java</include>
                <include>dev/coffer/testing/Steps.java</include>
              </testIncludes>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The chart library and its licences go into the jar, so users need no WebJar. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>bundle-echarts</id>
            <phase>generate-resources</phase>
            <goals><goal>unpack</goal></goals>
            <configuration>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>echarts</artifactId>
                  <version>${echarts.version}</version>
                  <overWrite>true</overWrite>
                  <fileMappers>
                    <org.codehaus.plexus.components.io.filemappers.FlattenFileMapper/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
              <includes>**/dist/echarts.min.js,**/${echarts.version}/LICENSE,**/NOTICE,**/LICENSE-d3</includes>
              <outputDirectory>${project.build.outputDirectory}/dev/coffer/inspect/echarts</outputDirectory>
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
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
