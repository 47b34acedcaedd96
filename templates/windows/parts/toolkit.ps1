function Get-NvccRelease([string]$Folder) {
    $program = [IO.Path]::Combine($Folder, 'bin', 'nvcc.exe')
    if (-not [IO.File]::Exists($program)) { return '' }
    try { [regex]::Match((& $program --version) -join ' ', 'release (\d+\.\d+)').Groups[1].Value } catch { '' }
}

# The toolkit folder that a path means: the folder itself, its bin, or nvcc.exe.
function Get-ToolkitHome([string]$Path) {
    (Get-FullPath $Path) -replace '[\\/]bin([\\/]nvcc(\.exe)?)?$', ''
}

function Find-Toolkit([string]$Release) {
    $places = @($env:CUDA_HOME, $env:CUDA_PATH)
    $places += @(Get-Command nvcc.exe -ErrorAction SilentlyContinue | ForEach-Object { $_.Source })
    $standard = "$env:ProgramFiles\NVIDIA GPU Computing Toolkit\CUDA"
    if ([IO.Directory]::Exists($standard)) { $places += [IO.Directory]::GetDirectories($standard) }
    $places | Where-Object { $_ -and (Test-Path -LiteralPath $_) } | ForEach-Object { Get-ToolkitHome $_ } |
        Where-Object { (Get-NvccRelease $_) -like $Release } | Select-Object -First 1
}

# Returns the toolkit's folder, or nothing when NVIDIA's installer has to supply it.
function Select-Toolkit {
    $major = $Cuda.Split('.')[0]
    if ($Cuda -and $Nvcc -eq 'none' -and $NvccInPackages) {
        Stop-Run 2 "nvcc is one of this bundle's locked packages." 'Run provision again with --nvcc none.'
    }
    # With no nvcc, CUDA_HOME still points here: unset, torch would take an nvcc of any version.
    if (-not $Cuda -or $Nvcc -eq 'none') { return $Prefix }
    if ($Nvcc -ne 'auto') {
        $named = Get-ToolkitHome $Nvcc
        if ((Get-NvccRelease $named) -like "$major.*") { return $named }
        Stop-Run 2 "$Nvcc is not a CUDA $major toolkit." 'Name another, or use -Nvcc auto or -Nvcc none.'
    }
    if ($NvccInPackages) { return [IO.Path]::Combine($Prefix, $ToolkitHome) }
    $found = Find-Toolkit $Cuda
    if ($found) { return $found }
    if ($Installer -and ((Test-AtHand $Installer) -or $Installer.ByHand -or (Test-Reachable $Installer.Url))) {
        Assert-Obtainable $Installer
        Write-Line "NVIDIA's installer will ask for administrator rights. It adds no driver."
        return $null
    }
    $found = Find-Toolkit "$major.*"
    if ($found) {
        Write-Line "warning: using the nvcc in $found, as no $Cuda is to be had."
        return $found
    }
    Stop-Run 5 "No nvcc for CUDA ${Cuda}: this machine has no matching toolkit, and NVIDIA's installer is out of reach." @(
        "Use -Nvcc PATH to name a CUDA $major toolkit,"
        'or -Nvcc none to install everything but nvcc. Nothing was downloaded.')
}

function Install-Toolkit {
    $process = Start-Process -FilePath (Get-Checked $Installer) -ArgumentList $InstallerArguments -Verb RunAs -Wait -PassThru
    $found = Find-Toolkit $Cuda
    if (-not $found) {
        Stop-Run 5 "NVIDIA's installer ended with code $($process.ExitCode) and left no CUDA $Cuda." 'Use -Nvcc PATH or -Nvcc none.'
    }
    $found
}
