@echo off
rem Double-click to play. Haz doble clic para jugar.
cd /d "%~dp0"
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto play
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul && goto play

echo Transmuta necesita Python 3.11 o posterior. Es gratuito: ve a
echo   https://www.python.org/downloads/
echo instala Python y vuelve a hacer doble clic en play.bat.
echo.
echo Transmuta needs Python 3.11 or later. It is free: go to
echo   https://www.python.org/downloads/
echo install Python, and double-click play.bat again.
pause
exit /b 1

:play
%PYTHON% scripts\play.py %*
if errorlevel 1 pause
