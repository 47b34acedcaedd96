"""The tasks that write a bundle: provision and pack."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from cudarig.cli.command import Flags, View, command, perform
from cudarig.cli.options import (
    MIRROR,
    ON_HOSTS,
    SOLVING,
    UPDATE,
    Option,
    os_option,
    request_options,
)
from cudarig.cli.values import FILE, FOLDER, TOOLKIT, URL
from cudarig.files.locations import USUAL_BUNDLE

_BUNDLE = f"The bundle's folder; {USUAL_BUNDLE} by default."


@command(
    "provision",
    [
        *request_options(),
        Option("out", _BUNDLE, FOLDER),
        UPDATE,
        Option("frozen", "Fail rather than make or change the lock."),
        *(
            Option(
                f"{name}-archive", f"Your copy of NVIDIA's {name} archive; one per OS.",
                FILE, repeats=True,
            )
            for name in ("tensorrt", "cudnn")
        ),
        Option("install", "Then install the bundle here or on --hosts, and verify it."),
        Option("prefix", "Where --install puts it; ~/.cudarig/envs/cuda-X.Y by default.", FOLDER),
        Option("ignore-hardware", "Let --install go on with an old driver or an unfit GPU."),
        Option(
            "nvcc",
            "auto (fail without one), none, or the path of a CUDA toolkit. By default, nvcc is "
            "installed if it can be had.",
            TOOLKIT,
        ),
        *SOLVING,
        Option("quick", "After --install, verify without importing or compiling."),
        *ON_HOSTS,
    ],
)  # fmt: skip
def provision(flags: Flags) -> int:
    """Resolve, lock and write a bundle of installers.

    With no request, the one in the bundle's cudarig.yaml is used.

    Example: cudarig provision --cuda 11.3 --install
    """
    import cudarig.api.bundles as bundles
    from cudarig.cli.bundle_views import show_locked, show_outcome

    on_locked = None if flags["json"] else partial(show_locked, updated=flags["update"])
    out = Path(flags["out"] or USUAL_BUNDLE)
    view: View[bundles.Provisioned] = partial(show_outcome, out=out, prefix=flags["prefix"])
    return perform(bundles.provision, {**flags, "on_locked": on_locked}, view).exit_code


@command(
    "pack",
    [
        Option("bundle", _BUNDLE, FOLDER),
        os_option("all that the bundle has"),
        Option("channel", "URL of a conda-forge mirror to use in place of the lock's.", URL),
        Option("index-url", "URL of a package index to use in place of the lock's.", URL),
        MIRROR,
        Option("allow-unverified", "Also take files for which no checksum is known."),
    ],
)  # fmt: skip
def pack(flags: Flags) -> int:
    """Gather every locked file into the bundle, so that it installs with --offline.

    Example: cudarig pack --bundle cudarig-bundle --os linux
    """
    import cudarig.api.bundles as bundles
    from cudarig.cli.bundle_views import show_packed

    view: View[bundles.Packed] = partial(show_packed, bundle=Path(flags["bundle"] or USUAL_BUNDLE))
    return perform(bundles.pack, flags, view).exit_code
