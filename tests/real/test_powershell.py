"""PowerShell 7 on Linux parses the Windows scripts. Windows PowerShell 5.1 cannot run here."""

import asyncio

import pytest
import rattler

from cudarig.lock.sources import find_sources
from tests.support import run

pytestmark = pytest.mark.real
PARSE = """
$errors = $null
$tree = [Management.Automation.Language.Parser]::ParseFile($env:SCRIPT, [ref]$null, [ref]$errors)
$errors | ForEach-Object { $_.ToString() }
$tree.FindAll({ $args[0].GetType().Name -match 'Ternary|PipelineChain' }, $true) |
    ForEach-Object { $_.Extent.Text }
'parsed'
"""


@pytest.fixture(scope="module")
def pwsh(room):
    async def install():
        channel, virtual = find_sources("conda-forge").channel, rattler.VirtualPackage.detect()
        records = await rattler.solve([channel], ["powershell"], virtual_packages=virtual)
        await rattler.install(records, room / "pwsh", room / "packages", show_progress=False)

    asyncio.run(install())
    return [room / "pwsh/bin/pwsh", "-NoProfile", "-Command"]


@pytest.mark.parametrize("name", ["install", "uninstall", "activate"])
def test_a_script_parses_without_operators_new_in_7(pwsh, bundle113, room, name):
    variables = {
        "SCRIPT": bundle113 / f"windows/{name}.ps1",
        "HOME": room,
        "DOTNET_ROOT": room / "pwsh/lib/dotnet",
        "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT": 1,
        "POWERSHELL_TELEMETRY_OPTOUT": 1,
        "POWERSHELL_UPDATECHECK": "Off",
    }
    done = run(*pwsh, PARSE, env=variables)
    assert done.stdout == "parsed\n", done.stderr
