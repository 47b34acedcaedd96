"""The tasks that only read the matrix: check, resolve and matrix."""

from __future__ import annotations

from functools import partial

from cudarig import api
from cudarig.cli import matrix_views
from cudarig.cli.command import Flags, View, command, perform
from cudarig.cli.options import GPU, MATRIX, Option, os_option, request_options
from cudarig.cli.values import FILE, version_of


@command("check", request_options(default_os="this machine's"))
def check(flags: Flags) -> int:
    """Judge whether the versions named go together, offline.

    Example: cudarig check --torch 1.10.0 --setuptools 61 --gpu "RTX 3060"
    """
    return perform(api.check, flags, matrix_views.show_checked).exit_code


@command("resolve", [*request_options(), Option("explain", "Say why each version was chosen.")])
def resolve(flags: Flags) -> int:
    """Complete a request to a whole stack, offline.

    Example: cudarig resolve --gpu "RTX 3060" --driver 470.182.03 --explain
    """
    return perform(api.resolve, flags, matrix_views.show_resolved).exit_code


@command(
    "matrix",
    [
        Option("cuda", "Show only this CUDA version or range.", version_of("cuda")),
        Option(
            "torch", "Show only what goes with this torch version or range.", version_of("torch")
        ),
        GPU,
        os_option("both"),
        Option("html", "Write the grids of CUDA against torch and TensorRT to this page.", FILE),
        MATRIX,
    ],
)
def matrix(flags: Flags) -> int:
    """Show what is known about each CUDA release, offline.

    Example: cudarig matrix --gpu "RTX 3060" --html matrix.html
    """
    with_builds = bool(flags["cuda"] or flags["torch"])
    view: View[api.Known] = partial(
        matrix_views.show_known, page=flags["html"], with_builds=with_builds
    )
    return perform(api.matrix, flags, view).exit_code
