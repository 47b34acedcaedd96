Set-StrictMode -Version 2
$ErrorActionPreference = 'Stop'
$ProgressPreference = 'SilentlyContinue'
if ($PSVersionTable.PSVersion -lt [version]'5.1' -or $ExecutionContext.SessionState.LanguageMode -ne 'FullLanguage') {
    Write-Error 'This needs PowerShell 5.1 or later, with no policy that constrains its language.' -ErrorAction Continue
    exit 2
}

$StackName = {{ plan.name | ps }}
$ToolsetName = {{ toolset_name | ps }}
# The Python that runs the engine, after the program that unpacks it. Neither enters the environment.
$Tools = @(
{% for file in toolset %}
    @{ Project = {{ file.name | ps }}; Name = {{ file.filename | ps }}; Url = {{ file.url | ps }}; Sha256 = {{ file.sha256 | ps }}; Bytes = {{ file.size }} }
{% endfor %}
)

# Every message passes through here, so none shows a URL's password, token or signature.
function Write-Line([string]$Text) {
    $Text = $Text -replace '(?<=://)\S*@' -replace '(://[^/\s]+)/t/[^/\s]+', '$1' -replace '(://[^?\s]+)\?\S+', '$1'
    [Console]::Error.WriteLine($Text)
}

function Stop-Run([int]$Code, [string]$Message, [string[]]$Next = @()) {
    Write-Line "cudarig: error: $Message"
    foreach ($line in $Next) { Write-Line "  $line" }
    exit $Code
}

# PowerShell's current folder is not the process's.
function Get-FullPath([string]$Path) {
    if ($Path -match '["\x00-\x1f]') {
        Stop-Run 2 "A path has a double quote or a line break in it: $Path" (
            'A backslash before a closing quote also causes this. Leave that backslash out.')
    }
    $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($Path)
}

function Get-Sha256([byte[]]$Bytes) {
    # Windows PowerShell's default is several times slower, and is forbidden under FIPS.
    $hasher = New-Object Security.Cryptography.SHA256CryptoServiceProvider
    [BitConverter]::ToString($hasher.ComputeHash($Bytes)).Replace('-', '').ToLowerInvariant()
}

function Test-Sound([string]$Path, $Tool) {
    [IO.File]::Exists($Path) -and (Get-Sha256 ([IO.File]::ReadAllBytes($Path))) -eq $Tool.Sha256
}

function Get-Login([Uri]$Url) {
    $user, $password = $Url.UserInfo -split ':', 2
    New-Object Net.NetworkCredential ([Uri]::UnescapeDataString($user)), ([Uri]::UnescapeDataString("$password"))
}

# Windows PowerShell knows the system's proxy but not these variables.
function Get-Proxy([Uri]$Url) {
    $named = [Environment]::GetEnvironmentVariable("$($Url.Scheme)_proxy".ToUpperInvariant())
    if (-not $named) {
        $proxy = [Net.WebRequest]::DefaultWebProxy
        if ($proxy -and -not $proxy.Credentials) { $proxy.Credentials = [Net.CredentialCache]::DefaultNetworkCredentials }
        return $proxy
    }
    foreach ($exempt in "$env:NO_PROXY" -split '[,\s]+' | Where-Object { $_ }) {
        if ($exempt -eq '*' -or ".$($Url.Host)" -like "*.$($exempt.TrimStart('*', '.'))") { return $null }
    }
    $address = [Uri]($named -replace '^(?!\w+://)', 'http://')
    $proxy = New-Object Net.WebProxy "$($address.Scheme)://$($address.Authority)"
    if ($address.UserInfo) { $proxy.Credentials = Get-Login $address }
    $proxy
}

# At most $Most bytes, or a little more.
function Read-Url([string]$Text, [long]$Most) {
    if ($Text -notmatch '^https?://') {
        if ($Text -like 'file:*') { $Text = ([Uri]$Text).LocalPath }
        return , [IO.File]::ReadAllBytes((Get-FullPath ($Text -replace '[\\/]$', '/index.html')))
    }
    $url = [Uri]$Text
    $request = [Net.WebRequest]::Create(($url.AbsoluteUri -replace '^(\w+://)[^/]*@', '$1'))
    $request.Proxy, $request.Timeout, $request.ReadWriteTimeout = (Get-Proxy $url), 20000, 20000
    $request.Accept = 'text/html, */*'
    if ($url.UserInfo) {
        $login = Get-Login $url
        $pair = [Text.Encoding]::UTF8.GetBytes("$($login.UserName):$($login.Password)")
        $request.Headers['Authorization'] = 'Basic ' + [Convert]::ToBase64String($pair)
    }
    $response = $request.GetResponse()
    try {
        # Piece by piece, because Ctrl+C cannot stop one long call into .NET.
        $body, $piece, $all = $response.GetResponseStream(), [byte[]]::new(1mb), [IO.MemoryStream]::new()
        while ($all.Length -le $Most -and ($count = $body.Read($piece, 0, $piece.Length))) { $all.Write($piece, 0, $count) }
        , $all.ToArray()
    } finally { $response.Close() }
}

function Get-Source($Tool) {
    $url = $Tool.Url
    if ($Tool.Name -notlike '*.whl') {
        if ($Channel) { return $Channel.TrimEnd('/') + ($url -replace '.*(/[^/]+/[^/]+)$', '$1') }
    } elseif ($IndexUrl) {
        $page = "$($IndexUrl.TrimEnd('/'))/$($Tool.Project)/"
        $link = [regex]::Match([Text.Encoding]::UTF8.GetString((Read-Url $page 20mb)), "[^`"']*$([regex]::Escape($Tool.Name))[^`"'#<]*(?=[`"'#])")
        if (-not $link.Success) { throw 'the index does not list it' }
        $url = (New-Object Uri ([Uri]$page), ([Net.WebUtility]::HtmlDecode($link.Value))).AbsoluteUri
    }
    # The longest match wins.
    foreach ($rule in $Mirror | Sort-Object { $_.IndexOf('=') } -Descending) {
        $from, $to = $rule -split '=', 2 -replace '/$'
        if ($url.StartsWith($from, [StringComparison]::Ordinal)) { return $to + $url.Substring($from.Length) }
    }
    $url
}

# The path of a checked copy.
function Get-Tool($Tool, [string]$Draft) {
    foreach ($folder in "$Bundle/downloads/windows", "$Bundle/downloads", $Cache) {
        $path = [IO.Path]::Combine($folder, $Tool.Name)
        if (Test-Sound $path $Tool) { return $path }
        if ([IO.File]::Exists($path)) { Stop-Run 2 "$path does not match the locked sha256 $($Tool.Sha256)." 'Fetch it again, or remove it.' }
    }
    if ($Offline) { Stop-Run 5 "$($Tool.Name) is not here, and -Offline forbids fetching it." 'Run cudarig pack on the bundle.' }
    $path = [IO.Path]::Combine($Draft, $Tool.Name)
    foreach ($attempt in 1..3) {
        $problem = "it does not match the locked sha256 $($Tool.Sha256)"
        try { [IO.File]::WriteAllBytes($path, (Read-Url (Get-Source $Tool) $Tool.Bytes)) } catch {
            # A malformed URL is not repeated: its password cannot be found and hidden.
            $problem = $_.Exception.GetBaseException().Message -replace '(?s)^Cannot convert.*', 'the URL is malformed'
        }
        if (Test-Sound $path $Tool) { return $path }
    }
    Stop-Run 5 "Cannot download $($Tool.Name): $problem" 'Check the network, or name a mirror with -Channel and -IndexUrl.'
}

# Windows PowerShell's own quoting loses quotes and backslashes, so each argument is spelt for C.
function Invoke-Program([string]$Program, [string[]]$Arguments, [string]$Folder, [hashtable]$Variables = @{}) {
    $start = New-Object Diagnostics.ProcessStartInfo
    $start.FileName, $start.WorkingDirectory, $start.UseShellExecute = $Program, $Folder, $false
    $start.Arguments = @($Arguments | ForEach-Object { '"' + ($_ -replace '(\\*)"', '$1$1\"' -replace '(\\+)\z', '$1$1') + '"' }) -join ' '
    foreach ($name in $Variables.Keys) { $start.EnvironmentVariables[$name] = $Variables[$name] }
    $process = [Diagnostics.Process]::Start($start)
    $process.WaitForExit()
    $process.ExitCode
}

function Expand-Entry([string]$Zip, [string]$Pattern, [string]$Path) {
    $archive = [IO.Compression.ZipFile]::OpenRead($Zip)
    try {
        [IO.Compression.ZipFileExtensions]::ExtractToFile(@($archive.Entries | Where-Object { $_.FullName -like $Pattern })[0], $Path, $true)
    } finally { $archive.Dispose() }
}

function Expand-Toolset([string]$Draft) {
    Add-Type -AssemblyName System.IO.Compression.FileSystem
    $unpacker, $packages = @($Tools | ForEach-Object { Get-Tool $_ $Draft })
    Expand-Entry $unpacker '*/bin/cmake.exe' "$Draft/cmake.exe"
    foreach ($package in $packages) {
        Expand-Entry $package 'pkg-*.tar.zst' "$Draft/package.tar.zst"
        if (Invoke-Program "$Draft/cmake.exe" '-E', 'tar', 'xf', '../package.tar.zst' "$Draft/toolset") {
            Stop-Run 5 "Cannot unpack $package." 'Check that the disk has room.'
        }
    }
    # Python looks for its modules' DLLs beside them.
    foreach ($library in [IO.Directory]::GetFiles("$Draft/toolset/Library/bin", '*.dll')) {
        [IO.File]::Copy($library, "$Draft/toolset/DLLs/$([IO.Path]::GetFileName($library))", $true)
    }
}

# Returns the engine's exit code. A dry run leaves nothing behind, so its toolset is only lent.
function Start-Engine([string]$Task, [string[]]$Options, [bool]$IsDryRun) {
    $os = [Environment]::OSVersion
    if ($os.Platform -ne 'Win32NT' -or $os.Version.Major -lt 10 -or -not [Environment]::Is64BitOperatingSystem) {
        Stop-Run 2 "This installer is for 64-bit Windows 10 or later, and this is $($os.VersionString)."
    }
    # Zero leaves the choice to Windows, which has TLS 1.2 on. An older .NET names a list without it.
    if ([int][Net.ServicePointManager]::SecurityProtocol) {
        [Net.ServicePointManager]::SecurityProtocol = [Net.ServicePointManager]::SecurityProtocol -bor [Net.SecurityProtocolType]::Tls12
    }
    $toolset, $parent = [IO.Path]::Combine($Cache, $ToolsetName), $Cache
    if ($IsDryRun) { $parent = [IO.Path]::GetTempPath() }
    $draft = [IO.Path]::Combine($parent, "draft-$([IO.Path]::GetRandomFileName())")
    try {
        if (-not [IO.File]::Exists("$toolset/python.exe")) {
            Write-Line "Setting up the installer's own Python in $parent, once"
            try { [void][IO.Directory]::CreateDirectory("$draft/toolset") } catch { Stop-Run 2 "Cannot write to $parent." 'Choose another -Cache.' }
            Expand-Toolset $draft
            if ($IsDryRun) { $toolset = "$draft/toolset" } elseif (-not [IO.Directory]::Exists($toolset)) { [IO.Directory]::Move("$draft/toolset", $toolset) }
        }
        $Options += '--cache', $Cache, '--profile', $PROFILE.CurrentUserAllHosts
        if ($Prefix) { $Options += '--prefix', (Get-FullPath $Prefix) }
        $start = '-I', '-S', '-B', "$Bundle/tools/start.py", $Task, 'windows', $StackName, $Bundle
        # Logins go by variables, as anyone can read a command line.
        $logins = @{ CUDARIG_CHANNEL = $Channel; CUDARIG_INDEX_URL = $IndexUrl }
        Invoke-Program "$toolset/python.exe" ($start + $Options) (Get-FullPath '.') $logins
    } finally { if ([IO.Directory]::Exists($draft)) { [IO.Directory]::Delete($draft, $true) } }
}

$Bundle = [IO.Path]::GetDirectoryName($PSScriptRoot)
if ($Cache) { $Cache = Get-FullPath $Cache } else { $Cache = [IO.Path]::Combine("$env:LOCALAPPDATA", 'cudarig') }
# Through a .bat, a list arrives as one word.
$Mirror = @($Mirror -split ',(?=\w+://)' | Where-Object { $_ })
