function Assert-Ready {
    if (-not [Environment]::Is64BitOperatingSystem) { Stop-Run 2 'This installer is for 64-bit Windows.' }
    foreach ($list in $Checksums.Keys) {
        if (-not (Test-Sound ([IO.Path]::Combine($PSScriptRoot, $list)) $Checksums[$list])) {
            Stop-Run 2 "$list is missing, edited or from another bundle." 'Run provision again, or copy the whole bundle.'
        }
    }
    if ($Prefix -match '[%!^&;"]') {
        Stop-Run 2 "The prefix has one of % ! ^ & ; in it: $Prefix" 'cmd and PATH cannot carry those. Choose a plainer -Prefix.'
    }
    if ($Cache -match '[^ -~]') {
        Stop-Run 2 "micromamba cannot use a cache path that is not ASCII: $Cache" 'Choose another -Cache.'
    }
    foreach ($inner in $Cache, $Bundle) {
        if ("$inner\".StartsWith("$Prefix\", 'OrdinalIgnoreCase')) { Stop-Run 2 "$inner is inside the prefix." 'Move it out.' }
    }
    if ((Test-Path -LiteralPath $Prefix) -and -not [IO.Directory]::Exists($State)) {
        if ([IO.File]::Exists($Prefix) -or @(Get-Entries $Prefix).Count) {
            Stop-Run 2 "$Prefix holds files that cudarig did not put there." 'Choose a new or empty -Prefix.'
        }
    }
    if (-not [IO.File]::Exists("$env:SystemRoot\System32\vcruntime140_1.dll")) {
        Stop-Run 2 'The Visual C++ runtime is missing, and micromamba needs it.' @(
            "Install Microsoft's Visual C++ Redistributable (x64), or Visual Studio's C++ build tools.")
    }
    if ($Driver -and -not [IO.File]::Exists("$env:SystemRoot\System32\nvcuda.dll")) {
        Write-Line "warning: no NVIDIA driver is installed. Using a GPU takes driver $Driver or later."
    }
}

function Move-Entries([string]$From, [string]$To) {
    [void][IO.Directory]::CreateDirectory($To)
    foreach ($entry in Get-Entries $From) { $entry.MoveTo([IO.Path]::Combine($To, $entry.Name)) }
}

# While an environment is being replaced the old one waits in 'previous', so that a failure, or the
# next run after a kill, can put it back.
function Restore-Previous {
    if ([IO.Directory]::Exists("$State/previous")) {
        foreach ($entry in Get-Entries $Prefix) { Remove-Tree $entry.FullName }
        [IO.Directory]::Move("$State/previous", "$State/moving")
    }
    if ([IO.Directory]::Exists("$State/moving")) {
        Move-Entries "$State/moving" $Prefix
        [IO.Directory]::Delete("$State/moving")
    }
    foreach ($leftover in 'discarded', 'Library') { Remove-Tree "$State/$leftover" }
}

function Install-CondaPackages {
    $archive = Get-Checked $Micromamba
    if (-not (Get-Command tar.exe -ErrorAction SilentlyContinue)) {
        Stop-Run 5 'tar.exe is missing, and micromamba comes as .tar.bz2.' 'It is part of Windows 10 1803 and later.'
    }
    Push-Location -LiteralPath $State
    try {
        Invoke-Program 'Unpacking micromamba (an old tar.exe cannot read bzip2)' tar.exe '-xf', $archive, 'Library/bin/micromamba.exe'
    } finally { Pop-Location }
    Move-Entries $Prefix "$State/moving"
    [IO.Directory]::Move("$State/moving", "$State/previous")
    [void][IO.Directory]::CreateDirectory("$Prefix/conda-meta")
    [IO.File]::WriteAllText("$Prefix/conda-meta/history", '')
    $env:CONDA_PKGS_DIRS = [IO.Path]::Combine($Cache, 'conda')
    $env:MAMBA_REGISTER_ENVS = 'false'
    $options = @('install', '--yes', '--root-prefix', [IO.Path]::Combine($Cache, 'mamba'), '--prefix', $Prefix,
        '--file', [IO.Path]::Combine($PSScriptRoot, 'explicit.txt'))
    if ($Offline) { $options += '--offline' }
    Invoke-Program 'micromamba' ([IO.Path]::Combine($State, 'Library', 'bin', 'micromamba.exe')) $options
}

function Invoke-Python([string]$What, [string[]]$Arguments) {
    # The user's pip settings could send a package elsewhere, or replace what conda put in.
    Get-ChildItem Env:PIP_* | ForEach-Object { Remove-Item -LiteralPath "Env:$($_.Name)" }
    $env:PIP_CONFIG_FILE = 'nul'
    $env:PIP_DISABLE_PIP_VERSION_CHECK = '1'
    $env:PATH = "$Prefix;$Prefix\Library\bin;$env:PATH"
    Invoke-Program $What ([IO.Path]::Combine($Prefix, 'python.exe')) (@('-I') + $Arguments)
}

function Invoke-Finish([string]$Step) {
    $script = [IO.Path]::Combine($Bundle, 'tools', 'finish.py')
    Invoke-Python "The last install step ($Step)" $script, $Step, ([IO.Path]::Combine($PSScriptRoot, 'layout.json')), $Cache
}

function Install-Environment {
    Write-Line "[1/3] $CondaPackages"
    Install-CondaPackages
    Write-Line '[2/3] wheels and vendor files'
    $wheels = @($Downloads | ForEach-Object { Get-Checked $_ } | Where-Object { $_ -like '*.whl' })
    if ($wheels) {
        Invoke-Python 'pip' (@('-m', 'pip', 'install', '--quiet', '--no-index', '--no-deps', '--no-warn-script-location') + $wheels)
    }
    Write-Line '[3/3] layout and activation'
    Invoke-Finish 'lay-out'
}

function Write-Activation([string]$CudaHome) {
    foreach ($script in 'activate.bat', 'activate.ps1') {
        [IO.File]::Copy([IO.Path]::Combine($PSScriptRoot, $script), [IO.Path]::Combine($Prefix, $script), $true)
    }
    # activate.bat finds what is inside the prefix by itself. cmd reads this file in its own code page.
    $record = "$State/cuda-home.txt"
    Remove-Tree $record
    if ($CudaHome -eq $Prefix) {
        [IO.File]::WriteAllText($record, ".`r`n")
    } elseif (-not $CudaHome.StartsWith("$Prefix\")) {
        [IO.File]::WriteAllBytes($record, [Console]::OutputEncoding.GetBytes("$CudaHome`r`n"))
    }
}

function Add-SystemPath([string]$CudaHome) {
    $folders = @($LibraryFolders | ForEach-Object { [IO.Path]::Combine($Prefix, $_) })
    if ($CudaHome -ne $Prefix) { $folders += [IO.Path]::Combine($CudaHome, 'bin') }
    [IO.File]::AppendAllLines("$State/path-entries.txt", [string[]]@(Edit-UserPath $folders @()))
    Write-Line "      NVIDIA's libraries are on your PATH from the next sign-in"
}

function Install-Stack {
    Assert-Ready
    $stamp = "$Prefix/conda-meta/cudarig-packages"
    $upToDate = [IO.File]::Exists($stamp) -and [IO.File]::ReadAllText($stamp) -eq $PackagesId -and
        -not [IO.Directory]::Exists("$State/previous")
    $cudaHome = Select-Toolkit
    if ($upToDate) {
        Write-Line "$Name is already installed in $Prefix"
    } else {
        foreach ($file in $Downloads + $Micromamba) { Assert-Obtainable $file }
        Write-Line "Installing $Name into $Prefix (download: $DownloadSize, less what is cached)"
    }
    if ($DryRun) { return Write-Line 'Dry run: the checks passed, and nothing was changed.' }

    try {
        [void][IO.Directory]::CreateDirectory($State)
        $lock = [IO.File]::Open("$State/lock", 'OpenOrCreate', 'ReadWrite', 'None')
    } catch {
        Stop-Run 2 "Cannot write to ${Prefix}: $($_.Exception.GetBaseException().Message)" 'Choose another -Prefix.'
    }
    try {
        Restore-Previous
        if (-not $upToDate) { Install-Environment }
        if (-not $cudaHome) { $cudaHome = Install-Toolkit }
        Write-Activation $cudaHome
        Invoke-Finish 'commands'
        if (-not $upToDate) {
            [IO.File]::WriteAllText($stamp, $PackagesId)
            [IO.Directory]::Move("$State/previous", "$State/discarded")
        }
    } finally {
        Restore-Previous
        $lock.Dispose()
    }
    if ($AddToProfile) { Set-ProfileBlock (Get-ProfileLine $Prefix) }
    if ($System) { Add-SystemPath $cudaHome }
    Write-Line "Done. To use it, run $Prefix\activate.bat in cmd, or activate.ps1 in PowerShell."
}

$Bundle = Split-Path -Parent $PSScriptRoot
$Prefix = Get-Prefix $Prefix
$State = [IO.Path]::Combine($Prefix, '.cudarig-install')
if ($Cache) {
    $Cache = Get-FullPath $Cache
} elseif ($env:LOCALAPPDATA -match '^[ -~]+$') {
    $Cache = [IO.Path]::Combine($env:LOCALAPPDATA, 'cudarig')
} else {
    $Cache = [IO.Path]::Combine("$env:ProgramData", 'cudarig')
}
$callersVariables = [Environment]::GetEnvironmentVariables()
try {
    [Net.ServicePointManager]::SecurityProtocol = [Net.ServicePointManager]::SecurityProtocol -bor 'Tls12'
    Install-Stack
} catch {
    Stop-Run 5 $_.Exception.GetBaseException().Message 'Mend the cause, then run this again.'
} finally {
    # Run from a prompt, a script shares the session's environment.
    foreach ($variable in @([Environment]::GetEnvironmentVariables().Keys) + @($callersVariables.Keys)) {
        if ($variable -match '^(PATH|PIP_.*|CONDA_PKGS_DIRS|MAMBA_REGISTER_ENVS)$') {
            [Environment]::SetEnvironmentVariable($variable, $callersVariables[$variable])
        }
    }
}
exit 0
