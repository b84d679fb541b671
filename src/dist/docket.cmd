@echo off
rem Starts docket on Windows. It uses the archive's own Java, or else the one in JAVA_HOME or on the PATH.
rem No variable is read inside parentheses, where a folder such as "Program Files (x86)" would end them.
setlocal DisableDelayedExpansion

set "DOCKET_JAR=%~dp0..\lib\docket.jar"
if not exist "%DOCKET_JAR%" goto no_jar

set "DOCKET_JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%DOCKET_JAVA%" goto choose_options
set "DOCKET_JAVA=java.exe"
if not defined JAVA_HOME goto choose_options
set "DOCKET_JAVA=%JAVA_HOME:"=%"
set "DOCKET_JAVA=%DOCKET_JAVA%\bin\java.exe"

:choose_options
rem Left to itself, Java fills much of the computer's memory with garbage before it collects any.
rem A small space for new objects prevents that, and what a job really holds can still grow.
rem Whoever sizes the heap or picks a collector gets Java's own defaults for the rest.
set DOCKET_CHOSEN=. %JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS% %_JAVA_OPTIONS%
set "DOCKET_CHOSEN=%DOCKET_CHOSEN:"=%"
set "DOCKET_OPTIONS=-XX:+UseParallelGC -Xmn40m -Xms160m"
if not "%DOCKET_CHOSEN:-Xm=%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS=-XX:+UseParallelGC"
if not "%DOCKET_CHOSEN:HeapSize=%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS=-XX:+UseParallelGC"
if not "%DOCKET_CHOSEN:NewSize=%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS=-XX:+UseParallelGC"
if not "%DOCKET_CHOSEN:NewRatio=%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS=-XX:+UseParallelGC"
if not "%DOCKET_CHOSEN::MaxRAM=%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS=-XX:+UseParallelGC"
if not "%DOCKET_CHOSEN:GC =%"=="%DOCKET_CHOSEN%" set "DOCKET_OPTIONS="
rem Jobs last seconds, so the compiler's own time counts. It has less to do when it inlines less.
set "DOCKET_OPTIONS=%DOCKET_OPTIONS% -XX:FreqInlineSize=150 -XX:InlineSmallCode=700"
rem Java's own warnings would land among the verdicts on standard output.
set "DOCKET_OPTIONS=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData %DOCKET_OPTIONS%"

rem Java exits with 1 when it cannot start, and 1 would tell a scheduler that the report is there.
rem So Java is first started up to the point where docket would begin.
"%DOCKET_JAVA%" --dry-run %DOCKET_OPTIONS% %JAVA_OPTS% -jar "%DOCKET_JAR%" >nul 2>&1
if not "%errorlevel%"=="0" goto no_start

rem Without this, SQLite's library is unpacked into the temporary folder, and stays until the next run.
set "DOCKET_SQLITE=-Dorg.sqlite.lib.path=%~dp0..\lib\org\sqlite\native\Windows\x86_64"
"%DOCKET_JAVA%" "%DOCKET_SQLITE%" %DOCKET_OPTIONS% %JAVA_OPTS% -jar "%DOCKET_JAR%" %*
exit /b %errorlevel%

:no_jar
echo docket: "%DOCKET_JAR%" is missing. Unpack the whole archive, and leave docket.cmd in its bin folder. 1>&2
exit /b 3

:no_start
"%DOCKET_JAVA%" --dry-run %DOCKET_OPTIONS% %JAVA_OPTS% -jar "%DOCKET_JAR%" 1>&2
echo docket: "%DOCKET_JAVA%" could not start docket, for the reason above. 1>&2
echo docket needs Java 17 or newer, in JAVA_HOME or on the PATH. If you have that, check JAVA_OPTS. 1>&2
exit /b 3
