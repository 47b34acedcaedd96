"""Fetches and measures files."""

from __future__ import annotations

import hashlib
import re
import threading
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from cudarig.engine import records
from cudarig.engine.failure import Failure
from cudarig.engine.jobs import Stopped
from cudarig.errors import NotFoundError, OperationError
from cudarig.lock.sources import path_in, without_credentials
from cudarig.process.progress import silent

if TYPE_CHECKING:
    import requests

_TIMEOUT_S = 30
_CHUNK = 1 << 16
_NOT_FOUND = 404


@dataclass(frozen=True)
class Measured:
    sha256: str
    md5: str
    size: int


def measure(url: str) -> Measured:
    sha256, md5, size = hashlib.sha256(), hashlib.md5(usedforsecurity=False), 0
    try:
        for chunk in _chunks(url):
            sha256.update(chunk)
            md5.update(chunk)
            size += len(chunk)
    except OSError as error:  # requests' errors are OSErrors too
        raise _kind_of(error)(
            without_credentials(f"Cannot download {url} to take its checksum: {error}"),
            "Check the network and your proxy settings, then run this again.",
        ) from None
    return Measured(sha256.hexdigest(), md5.hexdigest(), size)


def sha256_of(path: Path) -> str:
    return records.sha256_of(str(path))


def fetch(url: str, target: Path, sha256: str | None, stop: threading.Event) -> None:
    """Resumes a cut transfer, now or on a later run. `target` appears only whole and checked."""
    from cudarig.engine.network import Network

    try:
        Network(silent, stop).download(url, str(target), sha256)
    except Stopped:
        return
    except Failure as failure:
        raise OperationError(failure.message, " ".join(failure.advice)) from None


def read_page(url: str, session: requests.Session | None = None) -> tuple[str, str]:
    """An index page's text, and the address that its links start from."""
    try:
        if url.startswith("file:"):
            return (_local(url) / "index.html").read_text(encoding="utf-8"), url
        with nullcontext(session) if session else new_session() as client:
            reply = client.get(url, headers={"Accept": "text/html"}, timeout=_TIMEOUT_S)
        reply.raise_for_status()
    except OSError as error:
        raise _kind_of(error)(without_credentials(f"cannot read {url}: {_cause(error)}.")) from None
    return reply.text, reply.url


def _kind_of(error: OSError) -> type[OperationError]:
    status = getattr(getattr(error, "response", None), "status_code", None)
    return NotFoundError if status == _NOT_FOUND else OperationError


def _cause(error: OSError) -> str:
    reply = getattr(error, "response", None)
    if reply is not None:
        return f"status {reply.status_code}"
    # Its own text repeats the path, where a token may stand without the host that marks it.
    return re.sub(r"(?<!^)(?=[A-Z][a-z])", " ", type(error).__name__).lower()


def size_of(url: str) -> int | None:
    """None where the server will not say: a size is for the reader, and no install needs it."""
    try:
        if url.startswith("file:"):
            return _local(url).stat().st_size
        with new_session() as session:
            reply = session.head(url, allow_redirects=True, timeout=_TIMEOUT_S)
        return int(reply.headers["Content-Length"]) if reply.ok else None
    except (OSError, KeyError, ValueError):
        return None


def _chunks(url: str) -> Iterator[bytes]:
    if url.startswith("file:"):
        with _local(url).open("rb") as file:
            yield from iter(lambda: file.read(_CHUNK), b"")
        return
    with new_session() as session, session.get(url, stream=True, timeout=_TIMEOUT_S) as reply:
        reply.raise_for_status()
        yield from reply.iter_content(_CHUNK)


def _local(url: str) -> Path:
    return Path(path_in(url))


def new_session() -> requests.Session:
    """Most locks need none, and the import is a tenth of an `add`."""
    import requests
    from requests.adapters import HTTPAdapter, Retry

    session = requests.Session()
    session.headers["Accept-Encoding"] = "identity"
    retry = Retry(
        total=3, connect=1, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504)
    )
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session
