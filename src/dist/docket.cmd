@echo off
rem Starts docket on Windows. It needs Java 17 or newer, in JAVA_HOME or on the PATH.
setlocal

set "DOCKET_JAVA=java.exe"
if defined JAVA_HOME set "DOCKET_JAVA=%JAVA_HOME%\bin\java.exe"
"%DOCKET_JAVA%" -version >nul 2>&1
if errorlevel 1 (
  echo docket: Java was not found. Install Java 17 or newer, or set JAVA_HOME. 1>&2
  exit /b 3
)

rem Java 8 has no --version; later ones answer with a line such as: openjdk 17.0.15 2025-04-15
set "DOCKET_MAJOR="
for /f "tokens=2 delims=.- " %%v in ('call "%DOCKET_JAVA%" --version 2^>nul') do (
  if not defined DOCKET_MAJOR set "DOCKET_MAJOR=%%v"
)
if not defined DOCKET_MAJOR set "DOCKET_MAJOR=8"
if %DOCKET_MAJOR% lss 17 (
  echo docket: this is Java %DOCKET_MAJOR%, and docket needs 17 or newer. Install that, or set JAVA_HOME. 1>&2
  exit /b 3
)

"%DOCKET_JAVA%" %JAVA_OPTS% -jar "%~dp0..\lib\docket.jar" %*
exit /b %errorlevel%
