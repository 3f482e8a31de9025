# Builds Faanbook for faanbook.cmd if its sources have changed, and shows the build's progress.
Set-Location -LiteralPath (Split-Path $PSScriptRoot)

$jar = 'target/quarkus-app/quarkus-run.jar'
if ((Test-Path $jar) -and (Test-Path 'target/quarkus-app/postgres.jar')) {
  $built = (Get-Item $jar).LastWriteTime
  $sources = @(Get-Item pom.xml) + @(Get-ChildItem src/main, migrations -Recurse)
  if (-not ($sources | Where-Object LastWriteTime -gt $built)) { exit 0 }
}

New-Item target -ItemType Directory -Force | Out-Null
Write-Host 'Building Faanbook. The first build downloads its libraries, and takes a few minutes.'
Write-Host -NoNewline '  1/3 Fetching libraries '
$downloads = 0
cmd /d /c '.\mvnw.cmd --batch-mode -Dmaven.test.skip=true package 2>&1' | Tee-Object target/build.log | ForEach-Object {
  switch -Regex ($_) {
    'Downloaded from' { if (++$downloads % 10 -eq 0) { Write-Host -NoNewline '.' } }
    '\(default-compile\)' { Write-Host -NoNewline "`n  2/3 Compiling " }
    '--- quarkus:.*:build ' { Write-Host -NoNewline "`n  3/3 Packaging " }
  }
}
Write-Host
if ($LASTEXITCODE -ne 0) {
  Get-Content target/build.log -Tail 20 | Write-Host
  Write-Host "The build failed. Its whole output is in $PWD\target\build.log."
  exit 1
}
