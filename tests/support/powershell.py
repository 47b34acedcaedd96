"""PowerShell 7 for Linux, which parses the Windows scripts and runs their portable functions."""

import asyncio
import functools
import subprocess
from dataclasses import dataclass
from pathlib import Path

import rattler

from cudarig.lock.sources import find_sources
from tests.support import run

START_OF_MAIN = "# Nothing has run up to here"
SETUP = """
$Bundle, $Cache = 'bundle', 'cache' | ForEach-Object { "$PWD/$_" }
function Get-Copy($Url, $Sha256) {
    $tool = @{ Project = 'my-project'; Name = $Url -replace '.*/'; Url = $Url; Sha256 = $Sha256 }
    [IO.File]::Copy((Get-Tool ($tool + @{ Bytes = 1mb }) $PWD), "$PWD/copy")
}
"""


@dataclass
class PowerShell:
    home: Path

    def run(self, script: Path, *arguments, env=None, **options) -> subprocess.CompletedProcess:
        variables = {
            "HOME": self.home,
            "DOTNET_ROOT": self.home / "pwsh/lib/dotnet",
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1,
            "POWERSHELL_TELEMETRY_OPTOUT": 1,
            "POWERSHELL_UPDATECHECK": "Off",
            **dict.fromkeys(["HTTP_PROXY", "http_proxy", "NO_PROXY", "no_proxy"], ""),
            **(env or {}),
        }
        command = [self.home / "pwsh/bin/pwsh", "-NoProfile", "-File", script, *arguments]
        return run(*command, env=variables, timeout=120, **options)

    def installer(self, folder: Path) -> "Installer":
        return Installer(self, folder)


@dataclass
class Installer:
    """Runs the install.ps1 of `folder`/bundle with other code in place of its last call."""

    powershell: PowerShell
    folder: Path

    def __call__(self, code: str, *options, env=None) -> subprocess.CompletedProcess:
        text = (self.folder / "bundle/windows/install.ps1").read_text(encoding="utf-8")
        script = self.folder / "script.ps1"
        script.write_text(text[: text.index(START_OF_MAIN)] + SETUP + code, encoding="utf-8")
        return self.powershell.run(script, *options, env=env, cwd=self.folder)


@functools.cache
def install_powershell(folder: Path) -> PowerShell:
    home = folder / "powershell"

    async def install():
        channel, virtual = find_sources("conda-forge").channel, rattler.VirtualPackage.detect()
        records = await rattler.solve([channel], ["powershell"], virtual_packages=virtual)
        await rattler.install(records, home / "pwsh", home / "packages", show_progress=False)

    asyncio.run(install())
    return PowerShell(home)
