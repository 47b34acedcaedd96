$BlockStart = '# >>> cudarig >>>'
$BlockEnd = '# <<< cudarig <<<'

function Write-Line([string]$Text) { [Console]::Error.WriteLine($Text) }

function Stop-Run([int]$Code, [string]$Message, [string[]]$Next = @()) {
    Write-Line "cudarig: error: $Message"
    foreach ($line in $Next) { Write-Line "  $line" }
    exit $Code
}

function Get-FullPath([string]$Path) {
    $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Path).TrimEnd('\', '/')
}

function Get-Prefix([string]$Given) {
    if ($Given) { Get-FullPath $Given } else { [IO.Path]::Combine($HOME, '.cudarig', 'envs', $Name) }
}

function Get-Entries([string]$Folder) {
    @(Get-ChildItem -LiteralPath $Folder -Force | Where-Object { $_.Name -ne '.cudarig-install' })
}

function Remove-Tree([string]$Path) {
    if (Test-Path -LiteralPath $Path) { Remove-Item -LiteralPath $Path -Recurse -Force }
}

# Replaces cudarig's block in the PowerShell profile; with no $Line, removes it.
function Set-ProfileBlock([string]$Line) {
    $path = $PROFILE.CurrentUserAllHosts
    $text = ''
    $encoding = New-Object Text.UTF8Encoding $true
    if (Test-Path -LiteralPath $path) {
        if (-not (Test-Path -LiteralPath "$path.cudarig-backup")) {
            Copy-Item -LiteralPath $path -Destination "$path.cudarig-backup"
        }
        $reader = New-Object IO.StreamReader $path, ([Text.Encoding]::Default), $true
        try { $text = $reader.ReadToEnd(); $encoding = $reader.CurrentEncoding } finally { $reader.Dispose() }
    }
    $text = [regex]::Replace($text, "(?s)\r?\n$BlockStart.*?$BlockEnd\r?\n", '')
    if ($Line) { $text += "`r`n$BlockStart`r`n$Line`r`n$BlockEnd`r`n" }
    [void][IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($path))
    [IO.File]::WriteAllText($path, $text, $encoding)
}

function Get-ProfileLine([string]$Prefix) {
    $script = [IO.Path]::Combine($Prefix, 'activate.ps1')
    ". '" + [Management.Automation.Language.CodeGeneration]::EscapeSingleQuotedStringContent($script) + "'"
}

# Through the registry, because setx cuts a long PATH short and .NET expands the %NAMES% in it.
function Edit-UserPath([string[]]$Add, [string[]]$Remove) {
    $key = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
    try {
        $old = [string]$key.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
        $kept = @($old -split ';' | Where-Object { $_ -and $Remove -notcontains $_ })
        $new = @($Add | Where-Object { $kept -notcontains $_ })
        $key.SetValue('Path', (($new + $kept) -join ';'), 'ExpandString')
        $new
    } finally { $key.Close() }
}
