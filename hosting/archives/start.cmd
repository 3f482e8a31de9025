@echo off
rem Double-click this to start Faanbook and open it in the browser.
if exist "%~dp0faanbook.cmd" goto start
echo Extract the whole ZIP file first: right-click it, and choose Extract All.
pause
exit /b 1

:start
title Faanbook
call "%~dp0faanbook.cmd" --open %*
rem The window would close before the reason could be read.
if "%ERRORLEVEL%"=="1" pause
