@echo off
rem Runs Coffer's command line, after building it if it is missing or stale. Try: .\coffer life
rem JAVA_OPTS passes options to the JVM, such as -Xmx16g.
rem Paths may hold brackets, so no variable is expanded without quotes inside a block.
setlocal EnableExtensions DisableDelayedExpansion
set "root=%~dp0."
set "jar=%~dp0coffer-cli\target\coffer.jar"
set "java_age=%~dp0build-tools\windows\JarAge.java"
set "log=%TEMP%\coffer-%RANDOM%%RANDOM%%TIME:~-2%.log"
set "least=25"

set "jdk="
if defined JAVA_HOME set "candidate=%JAVA_HOME:"=%"
if defined JAVA_HOME call :try_jdk
if not defined jdk call :try_java_on_path
rem This always lists java_age, and so never prints that it found nothing.
if not defined jdk for /f "tokens=1* delims==" %%A in ('set JAVA') do (
    set "variable=%%A"
    set "candidate=%%B"
    call :try_variable
)
if not defined jdk for /f "usebackq eol=# delims=" %%F in ("%root%\build-tools\jdk-folders.txt") do (
    set "folder=%%F"
    call :try_folder
)
if not defined jdk goto no_jdk
set "JAVA_HOME=%jdk%"

call "%jdk%\bin\java" "%java_age%" check "%root%" <nul
if not errorlevel 1 goto run

set "maven="
for %%M in (mvn.cmd mvn.exe mvn.bat) do if not defined maven set "maven=%%~$PATH:M"
if not defined maven goto no_maven
>&2 echo coffer: building...
rem Standard input and output belong to the command, which may be part of a pipe.
pushd "%root%"
call "%maven%" -q -B package -Dmaven.test.skip -pl coffer-cli -am <nul >"%log%" 2>&1
set "status=%ERRORLEVEL%"
popd
if not "%status%"=="0" goto build_failed
del "%log%"
call "%jdk%\bin\java" "%java_age%" renew "%root%" <nul

:run
"%jdk%\bin\java" %JAVA_OPTS% -jar "%jar%" %*
exit /b %ERRORLEVEL%

:no_jdk
type "%root%\build-tools\jdk-advice.txt" >&2
exit /b 1

:no_maven
>&2 echo coffer: building needs Maven, and mvn is not on PATH: https://maven.apache.org/install.html
exit /b 1

:build_failed
type "%log%" >&2
del "%log%"
>&2 echo coffer: the build failed
exit /b 1

rem Asks java itself, since what is on PATH may be a version manager's shim.
:try_java_on_path
set "candidate="
call java -XshowSettings:properties -version <nul >"%log%" 2>&1
for /f "usebackq tokens=1,2*" %%A in ("%log%") do if "%%A"=="java.home" set "candidate=%%C"
del "%log%"
if defined candidate call :try_jdk
exit /b

rem Such as JAVA25_HOME, which Maven heeds too.
:try_variable
if /i not "%variable:~-5%"=="_HOME" exit /b
set "candidate=%candidate:"=%"
call :try_jdk
exit /b

:try_folder
if "%folder:~0,1%"=="/" exit /b
set "folder=%folder:/=\%"
if "%folder:~0,1%"=="~" set "folder=%USERPROFILE%%folder:~1%"
if not exist "%folder%" exit /b
pushd "%folder%"
for /d %%H in (*) do (
    set "candidate=%%~fH"
    call :try_jdk
    rem Scoop keeps each program's versions one level further down.
    set "candidate=%%~fH\current"
    call :try_jdk
)
popd
exit /b

rem Takes the candidate as the JDK, if there is none yet and this one is new enough.
:try_jdk
if defined jdk exit /b
if not exist "%candidate%\bin\javac.exe" exit /b
if not exist "%candidate%\release" exit /b
set "version=0"
for /f "usebackq tokens=1,2 delims==" %%A in ("%candidate%\release") do if "%%A"=="JAVA_VERSION" set "version=%%~B"
for /f "delims=.-+" %%V in ("%version%") do set "version=%%V"
if %version% LSS %least% exit /b
rem A JDK for another processor can lie in the same folder as the native ones.
call "%candidate%\bin\java" -version <nul >nul 2>&1
if not errorlevel 1 set "jdk=%candidate%"
exit /b
