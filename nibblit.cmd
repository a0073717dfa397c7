@echo off
rem Runs Nibblit from this checkout, and builds it first if the jar is missing or older than the source.
setlocal
set "NIBBLIT_ROOT=%~dp0"
set "NIBBLIT_JAR=%~dp0target\nibblit.jar"
set "NIBBLIT_LOG=%~dp0target\launcher.log"
set "NIBBLIT_JAVA=java"
if defined JAVA_HOME set "NIBBLIT_JAVA=%JAVA_HOME%\bin\java.exe"

if defined JAVA_HOME (if not exist "%NIBBLIT_JAVA%" goto no_java) else (where /q java || goto no_java)
if not exist "%NIBBLIT_JAR%" goto build
rem cmd cannot compare the times of files.
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:NIBBLIT_JAR).LastWriteTime; Set-Location -LiteralPath $env:NIBBLIT_ROOT; exit @(@(Get-Item pom.xml, docs\lesson.md) + @(Get-ChildItem src\main, src\assembly -Recurse) | Where-Object LastWriteTime -gt $built).Count" < nul
if errorlevel 1 goto build

:run
"%NIBBLIT_JAVA%" -XX:+UseSerialGC "-Dnibblit.roms=%NIBBLIT_ROOT%roms" -jar "%NIBBLIT_JAR%" %*
exit /b %ERRORLEVEL%

:build
where /q mvn || goto no_maven
echo Building Nibblit... 1>&2
if not exist "%NIBBLIT_ROOT%target" mkdir "%NIBBLIT_ROOT%target"
pushd "%NIBBLIT_ROOT%"
call mvn -B -q -Dstyle.color=never -Dquick -Dmaven.test.skip package < nul > "%NIBBLIT_LOG%" 2>&1
set "NIBBLIT_BUILD=%ERRORLEVEL%"
popd
if "%NIBBLIT_BUILD%" == "0" goto run
type "%NIBBLIT_LOG%" 1>&2
echo nibblit: the build failed. It takes a JDK of version 17 or later. 1>&2
exit /b 1

:no_java
echo nibblit: cannot find Java. Install a JDK, version 17 or later, and put its bin on PATH or set JAVA_HOME to it. 1>&2
exit /b 1

:no_maven
echo nibblit: cannot find mvn. Nibblit builds itself with Apache Maven: install it and put it on PATH. 1>&2
exit /b 1
