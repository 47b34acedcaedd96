function Get-CachePath($File) {
    $folder = 'unverified'
    if ($File.Sha256) { $folder = $File.Sha256.Substring(0, 16) }
    [IO.Path]::Combine($Cache, 'files', $folder, $File.Name)
}

function Test-Sound([string]$Path, [string]$Sha256) {
    if (-not [IO.File]::Exists($Path)) { return $false }
    if (-not $Sha256) { return $true }
    $stream = [IO.File]::OpenRead($Path)
    try { $hash = [Security.Cryptography.SHA256]::Create().ComputeHash($stream) } finally { $stream.Dispose() }
    [BitConverter]::ToString($hash).Replace('-', '') -eq $Sha256
}

function Get-SuppliedCopy($File) {
    [IO.Path]::Combine($Bundle, 'downloads', $File.Name), [IO.Path]::Combine($Cache, $File.Name) |
        Where-Object { [IO.File]::Exists($_) } | Select-Object -First 1
}

function Test-AtHand($File) { (Get-SuppliedCopy $File) -or [IO.File]::Exists((Get-CachePath $File)) }

function Test-Reachable([string]$Url) {
    if ($Offline) { return $false }
    try {
        $request = [Net.WebRequest]::Create($Url)
        if ($Url -like 'http*') { $request.Method = 'HEAD' }
        $request.Timeout = 20000
        $request.GetResponse().Close()
        $true
    } catch { $false }
}

# Stops the install before its first download if a file will not be obtainable.
function Assert-Obtainable($File) {
    $place = "Put it in $Bundle\downloads\ and run this again."
    $atHand = Test-AtHand $File
    if ($File.ByHand -and -not $atHand) {
        if (-not $File.Sha256) { $place += ' Add -AllowUnverified, as no checksum is known for it.' }
        Stop-Run 2 "$($File.Name) has to be fetched by hand." "Get it from $($File.ByHand)", $place
    } elseif (-not $File.Sha256 -and -not $AllowUnverified) {
        Stop-Run 2 "No checksum is known for $($File.Name)." 'If you trust your copy, add -AllowUnverified.'
    } elseif ($Offline -and -not $atHand) {
        Stop-Run 5 "$($File.Name) is not in the cache, and -Offline forbids fetching it." $place
    } elseif ($File.Vendor -and -not $atHand -and -not (Test-Reachable $File.Url)) {
        Stop-Run 5 "Cannot reach $($File.Url)" 'Check the network, or fetch that file elsewhere.', $place
    }
}

# Returns the path of a checked copy in the cache.
function Get-Checked($File) {
    $target = Get-CachePath $File
    [void][IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($target))
    $copy = Get-SuppliedCopy $File
    if ($copy) {
        if (-not (Test-Sound $copy $File.Sha256)) {
            Stop-Run 2 "$copy does not match the locked sha256 $($File.Sha256)." 'Fetch it again, or remove it.'
        }
        [IO.File]::Copy($copy, $target, $true)
        return $target
    }
    if (Test-Sound $target $File.Sha256) { return $target }
    Remove-Tree $target
    if ($Offline -or $File.ByHand) { Stop-Run 5 "The cached $($File.Name) is damaged." 'Fetch it again.' }
    Write-Line "      fetching $($File.Name) $($File.Size)"
    foreach ($attempt in 1..3) {
        try {
            (New-Object Net.WebClient).DownloadFile($File.Url, "$target.part")
            $problem = "it does not match the locked sha256 $($File.Sha256)"
            if (Test-Sound "$target.part" $File.Sha256) {
                [IO.File]::Move("$target.part", $target)
                return $target
            }
        } catch { $problem = $_.Exception.GetBaseException().Message }
        Remove-Tree "$target.part"
    }
    Stop-Run 5 "Cannot download $($File.Url): $problem" 'Check the network, then run this again.'
}

# PowerShell carries on after a program fails, so every one is started through here.
function Invoke-Program([string]$What, [string]$Program, [string[]]$Arguments) {
    $ErrorActionPreference = 'Continue'
    $global:LASTEXITCODE = -1
    & $Program @Arguments | ForEach-Object { Write-Line $_ }
    if ($LASTEXITCODE -ne 0) { Stop-Run 5 "$What failed with code $LASTEXITCODE." 'Its message is above.' }
}
