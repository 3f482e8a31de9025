@echo off
rem Builds Faanbook and runs every test. Any arguments are passed on to Maven.
setlocal
cd /d "%~dp0"
call mvnw.cmd --batch-mode --no-transfer-progress %* clean verify
exit /b %ERRORLEVEL%
