function Get-NvccRelease([string]$Folder) {
    $program = [IO.Path]::Combine($Folder, 'bin', 'nvcc.exe')
    [regex]::Match((Read-Program $program '--version'), 'release (\d+\.\d+)').Groups[1].Value
}

# The toolkit folder that a path means: the folder itself, its bin, or nvcc.exe.
function Get-ToolkitHome([string]$Path) {
    (Get-FullPath $Path) -replace '[\\/]bin([\\/]nvcc(\.exe)?)?$', ''
}

function Find-Toolkit([string]$Release) {
    $places = @((Read-CudaHome), $env:CUDA_HOME, $env:CUDA_PATH)
    $places += @(Get-Command nvcc.exe -ErrorAction SilentlyContinue | ForEach-Object { $_.Source })
    $standard = "$env:ProgramFiles\NVIDIA GPU Computing Toolkit\CUDA"
    if ([IO.Directory]::Exists($standard)) { $places += [IO.Directory]::GetDirectories($standard) }
    $places | Where-Object { [IO.Directory]::Exists($_) -or [IO.File]::Exists($_) } | ForEach-Object { Get-ToolkitHome $_ } |
        Where-Object { (Get-NvccRelease $_) -like $Release } | Select-Object -First 1
}

# One to fetch by hand is asked for only where nvcc is required.
function Test-InstallerWillDo {
    if (Find-Copy $Installer) { return $true }
    if ($Installer.ByHand) { return $NvccRequired }
    -not ($Offline -or (Get-HostProblem $Installer))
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
        Assert-PlainPath '-Nvcc' $Nvcc
        $named = Get-ToolkitHome $Nvcc
        if ((Get-NvccRelease $named) -like "$major.*") { return $named }
        Stop-Run 2 "$Nvcc is not a CUDA $major toolkit." 'Name another, or use -Nvcc auto or -Nvcc none.'
    }
    if ($NvccInPackages) { return [IO.Path]::Combine($Prefix, $ToolkitHome) }
    $found = Find-Toolkit $Cuda
    if ($found) { return $found }
    if ($Installer -and (Test-InstallerWillDo)) {
        Write-Line "NVIDIA's installer for nvcc will ask for administrator rights, and nothing else will. It adds no driver."
        Write-Line 'Without those rights, stop now and use -Nvcc PATH or -Nvcc none.'
        return $null
    }
    $found = Find-Toolkit "$major.*"
    if ($found) {
        Write-Line "warning: using the nvcc in $found, as no $Cuda is to be had."
        return $found
    }
    $script:NoNvcc = "No nvcc for CUDA ${Cuda}: this machine has no matching toolkit, and NVIDIA's installer is out of reach."
    if (-not $NvccRequired) { return $Prefix }
    Stop-Run 5 $NoNvcc @(
        "Use -Nvcc PATH to name a CUDA $major toolkit,"
        'or -Nvcc none to install everything but nvcc. Nothing was downloaded.')
}

function Get-ThisCommand { "`"$([IO.Path]::Combine($Bundle, 'windows', 'install.bat'))`" -Prefix `"$Prefix`"" }

function Write-HowToAddNvcc {
    if (-not $NoNvcc) { return }
    Write-Line "warning: $NoNvcc"
    Write-Line "  Only compiling .cu files needs it. To add it (or with a CUDA $($Cuda.Split('.')[0]) toolkit's folder in place of auto):"
    Write-Line "    $(Get-ThisCommand) -Nvcc auto"
}

function Install-Toolkit {
    Write-Line "      running $($Installer.Name)"
    try {
        $process = Start-Process -FilePath (Get-CachePath $Installer) -ArgumentList $InstallerArguments -Verb RunAs -Wait -PassThru
    } catch {
        Stop-Run 5 "NVIDIA's installer did not start: $_" 'Without administrator rights, use -Nvcc PATH or -Nvcc none.'
    }
    $found = Find-Toolkit $Cuda
    if (-not $found) {
        Stop-Run 5 "NVIDIA's installer ended with code $($process.ExitCode) and left no CUDA $Cuda." 'Use -Nvcc PATH or -Nvcc none.'
    }
    $found
}

# activate.bat reads this record in the console's code page, so what is inside the prefix is left
# to it: no record means the packages' toolkit, and a dot the prefix itself.
function Get-CudaHomeRecord([string]$CudaHome) {
    if ($CudaHome -eq $Prefix) { return , $Latin1.GetBytes(".`r`n") }
    if ($NvccInPackages -and $CudaHome -eq [IO.Path]::Combine($Prefix, $ToolkitHome)) { return }
    Assert-PlainPath "The toolkit's folder" $CudaHome
    $bytes = [Console]::OutputEncoding.GetBytes("$CudaHome`r`n")
    if ([Console]::OutputEncoding.GetString($bytes).TrimEnd() -ne $CudaHome) {
        Stop-Run 2 "cmd cannot spell $CudaHome in this machine's code page." 'Move the toolkit to a plainer folder.'
    }
    , $bytes
}

# The toolkit outside the prefix that an earlier run settled on.
function Read-CudaHome {
    $record = [IO.Path]::Combine($Prefix, $CudaHomeName)
    if ([IO.File]::Exists($record)) { [Console]::OutputEncoding.GetString([IO.File]::ReadAllBytes($record)).TrimEnd() -replace '^\.$' }
}
