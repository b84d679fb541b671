<!-- Makes target/runtime, a Java with only what docket needs, from the JDK in ${runtime.jdk}. -->
<project default="link" xmlns:if="ant:if" xmlns:unless="ant:unless">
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

    <!-- Debian and Ubuntu keep Java's licence outside the JDK. -->
    <available property="licensed" file="target/runtime/legal/java.base/LICENSE"/>
    <concat unless:set="licensed" destfile="target/runtime/legal/java.base/LICENSE" binary="true">
      <filelist dir="${runtime.jdk}" files="docs/copyright"/>
      <filelist dir="/usr/share/common-licenses" files="GPL-2"/>
    </concat>
    <fail message="The JDK in ${runtime.jdk} lacks Java's licence, which the archive must carry. Use another JDK.">
      <condition>
        <not>
          <resourcecontains resource="target/runtime/legal/java.base/LICENSE" substring="classpath" casesensitive="false"/>
        </not>
      </condition>
    </fail>
  </target>
</project>
