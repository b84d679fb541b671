<!-- Makes target/runtime, a Java with only what docket needs, from the JDK in ${runtime.jdk}. -->
<project default="link" xmlns:if="ant:if">
  <!-- PDFBox needs java.desktop, and private files on Windows need jdk.security.auth. -->
  <property name="modules" value="java.base,java.desktop,java.logging,java.sql,java.xml,jdk.charsets,jdk.localedata,jdk.security.auth,jdk.unsupported"/>

  <target name="link">
    <delete dir="target/linked"/>
    <delete dir="target/runtime"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg value="--module-path"/>
      <arg file="${runtime.jdk}/jmods"/>
      <!-- docket writes two languages, and reads the names of months in two more. -->
      <arg line="--add-modules ${modules} --include-locales en,pt,es,fr"/>
      <arg line="--strip-java-debug-attributes --no-header-files --no-man-pages --output target/linked"/>
    </exec>
    <!-- A copy has files where jlink made links, which Windows could not unpack. -->
    <copy todir="target/runtime">
      <fileset dir="target/linked"/>
    </copy>

    <!-- Java's class data archive halves start-up. Only a Java that runs here can make it. -->
    <condition property="runs.here">
      <equals arg1="${runtime.jdk}" arg2="${java.home}"/>
    </condition>
    <exec if:set="runs.here" executable="${basedir}/target/linked/bin/java" failonerror="true">
      <arg line="-Xshare:dump -Xlog:disable"/>
    </exec>
    <copy todir="target/runtime">
      <fileset dir="target/linked" includes="**/classes.jsa"/>
    </copy>

    <available property="licensed" file="target/runtime/legal/java.base/LICENSE"/>
    <fail unless="licensed" message="The JDK in ${runtime.jdk} lacks Java's licence, which the archive must carry. Use another JDK."/>
  </target>
</project>
