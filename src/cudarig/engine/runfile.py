"""Takes the toolkit out of NVIDIA's runfile, without running the installer in it.

That installer wants an xterm on a desktop, and as root it repoints /usr/local/cuda. The layout is
that of nixpkgs' cudatoolkit recipe, which unpacks the file in the same way.
"""

from __future__ import annotations

import os
import re
import signal
import subprocess
import threading
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from .archives import BadArchive, Tree
from .contents import Contents, through_links
from .disk import remove_tree
from .jobs import Stopped
from .records import record_of, sha256_of

_NOT_THE_TOOLKIT = re.compile(
    r".*(nsight|samples|documentation|demo_suite|integration|nvidia.fs).*"
)


def unpack_toolkit(runfile: str, tree: Tree, into: str, stop: threading.Event) -> Contents:
    scratch = Path(tree.folder("scratch"))
    unpacked = _unpack(Path(runfile), scratch, stop)
    # Up to 10.0 the toolkit is a runfile inside the runfile; after that, a folder for each part.
    if inner := next(unpacked.glob("run_files/cuda-linux*.run"), None):
        parts = [_unpack(inner, scratch / "inner", stop)]
    else:
        folders = (path for path in sorted(unpacked.glob("builds/*")) if path.is_dir())
        parts = [path for path in folders if not _NOT_THE_TOOLKIT.fullmatch(path.name)]
    entries = [(f"{into}/{name}", path) for part in parts for name, path in _below(part)]
    tree.links |= {name: os.readlink(path) for name, path in entries if path.is_symlink()}
    for name, path in entries:
        # One part's include/ is a folder, where another's is a link to targets/.
        real = through_links(name, tree.links)
        if real.startswith(f"{into}/") and not path.is_symlink():
            target = tree.folder(real)
            os.makedirs(os.path.dirname(target), exist_ok=True)
            path.replace(target)
            tree.files[real] = record_of(target, sha256_of(target))
    remove_tree(str(scratch))
    if f"{into}/bin/nvcc" not in tree.files:
        raise BadArchive("it holds no nvcc")
    return Contents(tree.files, tree.links, {}, {}, {}, False)


def _unpack(runfile: Path, folder: Path, stop: threading.Event) -> Path:
    folder.mkdir(parents=True)
    log = folder / "log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            ["/bin/sh", str(runfile), "--keep", "--noexec", "--nox11"],
            cwd=folder, env={"PATH": os.environ.get("PATH", os.defpath), "TMPDIR": str(folder)},
            stdin=subprocess.DEVNULL, stdout=output, stderr=output, start_new_session=True,
        )  # fmt: skip
    while process.poll() is None:
        if stop.wait(0.05):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            raise Stopped
    if process.returncode:
        raise BadArchive(" ".join(log.read_text(errors="replace").split())[-300:] or "it failed")
    return folder / "pkg"


def _below(root: Path) -> Iterator[tuple[str, Path]]:
    for parent, folders, files in os.walk(root):
        Path(parent).chmod(0o755)
        for path in (Path(parent, name) for name in (*folders, *files)):
            if path.is_symlink() or path.is_file():
                yield path.relative_to(root).as_posix(), path
