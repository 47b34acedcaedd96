function Get-CachePath($File) {
    $folder = 'unverified'
    if ($File.Sha256) { $folder = $File.Sha256.Substring(0, 16) }
    [IO.Path]::Combine($Cache, 'files', $folder, $File.Name)
}

function Get-Sha256([IO.Stream]$Stream) {
    # Windows PowerShell's default is several times slower, and is forbidden under FIPS.
    $hasher = New-Object Security.Cryptography.SHA256CryptoServiceProvider
    try { [BitConverter]::ToString($hasher.ComputeHash($Stream)).Replace('-', '').ToLowerInvariant() } finally { $Stream.Dispose() }
}

function Test-Sound([string]$Path, [string]$Sha256) {
    [IO.File]::Exists($Path) -and (-not $Sha256 -or (Get-Sha256 ([IO.File]::OpenRead($Path))) -eq $Sha256)
}

# The path of a checked copy on this machine, if there is one. Each file is hashed once.
function Find-Copy($File) {
    if ($File.Copy) { return $File.Copy }
    $downloads = [IO.Path]::Combine($Bundle, 'downloads')
    foreach ($folder in [IO.Path]::Combine($downloads, 'windows'), $downloads, $Cache) {
        $supplied = [IO.Path]::Combine($folder, $File.Name)
        if (-not [IO.File]::Exists($supplied)) { continue }
        if (-not (Test-Sound $supplied $File.Sha256)) {
            Stop-Run 2 "$supplied does not match the locked sha256 $($File.Sha256)." 'Fetch it again, or remove it.'
        }
        return ($File.Copy = $supplied)
    }
    if (Test-Sound (Get-CachePath $File) $File.Sha256) { ($File.Copy = Get-CachePath $File) }
}

# Stops the install before its first download if a file will not be obtainable.
function Assert-Obtainable([object[]]$Files) {
    $place = "Put it in $([IO.Path]::Combine($Bundle, 'downloads')) and run this again."
    foreach ($file in $Files) {
        $copy = Find-Copy $file
        if ($file.ByHand -and -not $copy) {
            if (-not $file.Sha256) { $place += ' Add -AllowUnverified, as no checksum is known for it.' }
            Stop-Run 2 "$($file.Name) has to be fetched by hand." "Get it from $($file.ByHand)", $place
        } elseif (-not $file.Sha256 -and -not $AllowUnverified) {
            Stop-Run 2 "No checksum is known for $($file.Name)." 'If you trust your copy, add -AllowUnverified.'
        } elseif ($Offline -and -not $copy) {
            Stop-Run 5 "There is no sound copy of $($file.Name) here, and -Offline forbids fetching it." $place
        }
    }
    foreach ($file in $Files | Where-Object { -not $_.Copy }) {
        $problem = Get-HostProblem $file
        if ($problem) {
            Stop-Run 5 $problem @(
                "Nothing was downloaded. Fetch $($file.Name) elsewhere."
                "$place Or name a mirror:"
                "  $(Get-ThisCommand) -Mirror `"$($file.Url -replace '(?<=://[^/]*)/.*')=MIRROR_URL`"")
        }
    }
}

# Adds the rest of $Url to what an earlier try left in $Part.
function Receive-Rest([string]$Url, [string]$Part) {
    $stream = [IO.File]::Open($Part, 'OpenOrCreate', 'Write', 'None')
    try {
        try { $response = Open-Url $Url $stream.Length } catch {
            # There is no rest, so the checksum decides whether what is here is the file.
            if ("$_" -match 'answered 416') { return }
            throw
        }
        try {
            if (-not $response.Headers['Content-Range']) { $stream.SetLength(0) }
            $start = $stream.Seek(0, 'End')
            # Piece by piece, because Ctrl+C cannot stop one long call into .NET.
            $body, $piece = $response.GetResponseStream(), [byte[]]::new(1mb)
            while ($count = $body.Read($piece, 0, $piece.Length)) { $stream.Write($piece, 0, $count) }
            if ($stream.Length - $start -lt $response.ContentLength) { throw 'the connection was dropped' }
        } finally { $response.Close() }
    } finally { $stream.Dispose() }
}

function Receive-File($File, [string]$Part) {
    # Without a checksum, nothing would show that two halves do not belong together.
    if (-not $File.Sha256) { [IO.File]::Delete($Part) }
    if ($File.Copy) { [IO.File]::Copy($File.Copy, $Part, $true) } else { Receive-Rest (Get-SourceUrl $File) $Part }
    ([IO.FileInfo]$Part).IsReadOnly = $false
    if (-not (Test-Sound $Part $File.Sha256)) {
        [IO.File]::Delete($Part)
        throw "it does not match the locked sha256 $($File.Sha256)"
    }
}

function Add-ToCache($File) {
    $target = Get-CachePath $File
    if ($File.Copy -eq $target -or ($File.Sha256 -and (Test-Sound $target $File.Sha256))) { return }
    [void][IO.Directory]::CreateDirectory([IO.Path]::GetDirectoryName($target))
    $source = $File.Copy
    if (-not $source) {
        $source = Get-FirstUrl $File
        Write-Line "      fetching $($File.Name) $($File.Size)"
    }
    try { Invoke-Retrying { Receive-File $File "$target.part" } } catch {
        Stop-Run 5 "Cannot get $($File.Name) from $source : $_" 'Check the network and the disk, then run this again. It carries on where it stopped.'
    }
    [IO.File]::Delete($target)
    [IO.File]::Move("$target.part", $target)
}

# Stacks share the cache, so one run fills it at a time.
function Update-Cache([object[]]$Files) {
    $lock = Open-Lock $Cache
    if (-not $lock) { Write-Line "      waiting for another installer that is filling $Cache" }
    while (-not $lock) {
        Start-Sleep -Milliseconds 500
        $lock = Open-Lock $Cache
    }
    try { foreach ($file in $Files) { Add-ToCache $file } } finally { $lock.Dispose() }
}
