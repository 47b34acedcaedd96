"""The completion task."""

from __future__ import annotations

from cudarig import api
from cudarig.cli.command import Flags, command, perform
from cudarig.cli.options import Option
from cudarig.cli.output import show
from cudarig.cli.values import one_of
from cudarig.files.locations import COMPLETION_SCRIPTS

SHELL = Option(
    "shell",
    "bash, zsh, fish or powershell; the one in $SHELL by default.",
    one_of(tuple(COMPLETION_SCRIPTS)),
    bare=True,
)


@command("completion", [SHELL])
def completion(flags: Flags) -> int:
    """Print the script that makes a shell complete tasks, flags and their values.

    Put one of these lines in the shell's start-up file:
      bash        eval "$(cudarig completion bash)"
      zsh         eval "$(cudarig completion zsh)"
      fish        cudarig completion fish | source
      PowerShell  cudarig completion powershell | Out-String | Invoke-Expression

    Example: cudarig completion --shell bash
    """
    return perform(api.completion, flags, lambda found: show(found.script.rstrip("\n"))).exit_code
