"""What the engine takes from a bundle, for a project that has none.

The scripts seldom change with a lock, and loading jinja2 would be a tenth of a small change.
"""

from __future__ import annotations

from pathlib import Path

from msgspec import structs

from cudarig.bundle.file_names import ONNX2TRT
from cudarig.bundle.plan import marked
from cudarig.convert.source import onnx2trt_source
from cudarig.engine.own_files import gets_onnx2trt
from cudarig.files import quoting
from cudarig.files.locations import TEMPLATES
from cudarig.files.remembered import remembered_in
from cudarig.lock import model
from cudarig.lock.lockfile import LOCK_NAME, dump_lock


def activation_files(lock: model.Lock, system: str) -> dict[str, bytes]:
    own = structs.replace(lock.platforms[system], files=(), notes=(), warnings=(), left_out=())

    def render() -> dict[str, bytes]:
        from cudarig.bundle.render import render_activation

        return render_activation(own, system)

    files = remembered_in("activation", (own, system, _makers(system)), dict[str, bytes], render)
    if gets_onnx2trt(own.stack):
        files[ONNX2TRT] = marked(onnx2trt_source()).encode()
    return files | {LOCK_NAME: dump_lock(lock).encode()}


def _makers(system: str) -> list[tuple[str, int, int]]:
    """The templates and the code that fills them, so that another cudarig renders anew."""
    code = (*Path(__file__).parent.glob("*.py"), Path(quoting.__file__), Path(model.__file__))
    found = ((path, path.stat()) for path in sorted((*(TEMPLATES / system).rglob("*"), *code)))
    return [(str(path), seen.st_size, seen.st_mtime_ns) for path, seen in found]
