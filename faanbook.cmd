@echo off
rem Runs Faanbook. Among the sources, it first builds them if they have changed. See faanbook --help.
setlocal
set "here=%~dp0"

set "java=%here%runtime\bin\java.exe"
if exist "%java%" goto find_app
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
set "answer=%TEMP%\faanbook-java-%RANDOM%.txt"
"%java%" -fullversion >"%answer%" 2>&1
set "version=0"
for /f "usebackq tokens=3,4 delims=.+- " %%a in ("%answer%") do if "%%a"=="version" set version=%%b
del "%answer%"
set major=%version:"=%
if %major% GEQ 17 goto find_app
echo Faanbook needs Java, version 17 or later. Install a JDK from https://adoptium.net, or set JAVA_HOME. 1>&2
exit /b 1

:find_app
set "app=%here%app"
set "project="
if exist "%app%\quarkus-run.jar" goto run
set "app=%here%target\quarkus-app"
set "project=%here%."
rem Standard input and output are left alone: "faanbook score" needs both.
powershell -NoProfile -ExecutionPolicy Bypass -File "%here%hosting\build.ps1" <nul 1>&2
if errorlevel 1 exit /b 1

:run
rem Left to itself the JVM takes three times the memory, and stops to collect three times as it starts.
set "flags=-Xms96m -Xmx256m -Xmn24m -XX:MetaspaceSize=160m -XX:MinHeapFreeRatio=15 -XX:MaxHeapFreeRatio=40 -XX:+UseSerialGC -XX:+ExitOnOutOfMemoryError"

rem The JVM refuses to start with two collectors, so ours gives way to the user's.
for %%o in (%JAVA_OPTS% %JAVA_TOOL_OPTIONS% %JDK_JAVA_OPTIONS%) do for %%c in (G1 Parallel Z Shenandoah) do (
  if "%%~o"=="-XX:+Use%%cGC" set "flags=%flags% -XX:-UseSerialGC"
)

rem Faanbook prints UTF-8.
chcp 65001 <nul >nul

rem JAVA_OPTS comes last, so it can overrule.
"%java%" %flags% "-Dfaanbook.project=%project%" %JAVA_OPTS% -jar "%app%\quarkus-run.jar" %*
exit /b %ERRORLEVEL%
