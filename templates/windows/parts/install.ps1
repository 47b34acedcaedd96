$ActivationScripts = 'activate.bat', 'activate.ps1', 'cudarig_deactivate.bat'

function Get-Cache([string]$Given) {
    if ($Given -match '["\x00-\x1f]') { Assert-PlainPath 'The cache' $Given }
    if ($Given) { return Get-FullPath $Given }
    if ($env:LOCALAPPDATA -cmatch '^[ -~]+$') { return [IO.Path]::Combine($env:LOCALAPPDATA, 'cudarig') }
    [IO.Path]::Combine("$env:ProgramData", 'cudarig')
}

function Test-UpToDate {
    "$(Read-List ([IO.Path]::Combine($Prefix, $StampName)))" -eq $PackagesId -and [IO.File]::Exists("$Prefix/python.exe") -and
        -not [IO.Directory]::Exists("$State/previous") -and -not [IO.Directory]::Exists("$State/moving")
}

function Add-ToUserPath([string]$CudaHome) {
    $folders = @($LibraryFolders | ForEach-Object { [IO.Path]::Combine($Prefix, $_) })
    if ($CudaHome -ne $Prefix) { $folders += [IO.Path]::Combine($CudaHome, 'bin') }
    Set-UserPathEntries @($folders | Select-Object -Unique)
    Write-Line "      NVIDIA's libraries are on your PATH from the next sign-in"
}

function Install-Stack {
    Assert-Sealed
    Assert-Windows
    Assert-Folders
    Assert-Hardware
    $upToDate = Test-UpToDate
    $cudaHome = Select-Toolkit
    $files = @()
    if (-not $upToDate) { $files = $Downloads + $CondaFiles + $Micromamba }
    if ($cudaHome) { [void](Get-CudaHomeRecord $cudaHome) } else { $files += $Installer }
    Assert-Obtainable $files
    Assert-Space $files
    if ($upToDate) {
        Write-Line "$StackName is already installed in $Prefix"
    } else {
        Write-Line "Installing $StackName into $Prefix (download: $DownloadSize, less what is cached)"
    }
    if ($DryRun) {
        Write-HowToAddNvcc
        return Write-Line 'Dry run: the checks passed, and nothing was changed.'
    }

    $lock = Lock-Prefix
    try {
        Complete-Replacement
        if ($upToDate -and -not (Test-UpToDate)) { Stop-Run 2 "Another run has just changed $Prefix." 'Run this again.' }
        $upToDate = Test-UpToDate
        # Whatever can fail for want of a network or of rights comes before the old environment moves.
        if (-not $upToDate) { Write-Line '[1/4] downloads' }
        if ($files) { Update-Cache $files }
        if (-not $cudaHome) { $cudaHome = Install-Toolkit }
        if ($upToDate) { Update-Commands $cudaHome } else { Invoke-Replacement { Install-Environment $cudaHome } }
        if ($AddToProfile) { Add-ToProfile $PROFILE.CurrentUserAllHosts }
        if ($System -or [IO.File]::Exists("$State/path-entries.txt")) { Add-ToUserPath $cudaHome }
    } finally { $lock.Dispose() }
    Write-HowToAddNvcc
    Write-Line "Done. To use it, run $Prefix\activate.bat in cmd, or activate.ps1 in PowerShell."
}
