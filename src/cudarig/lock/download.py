"""Fetches and measures files."""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests
from requests.adapters import HTTPAdapter, Retry

from cudarig.errors import NotFoundError, OperationError
from cudarig.lock.sources import without_credentials

_TIMEOUT_S = 30
_CHUNK = 1 << 16
_ATTEMPTS = 4
_NOT_FOUND, _RANGE_NOT_SATISFIABLE = 404, 416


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
        raise OperationError(
            without_credentials(f"Cannot download {url} to take its checksum: {error}"),
            "Check the network and your proxy settings, then run this again.",
        ) from None
    return Measured(sha256.hexdigest(), md5.hexdigest(), size)


def sha256_of(path: Path) -> str:
    digest = hashlib.sha256()
    for chunk in _chunks(path.absolute().as_uri()):
        digest.update(chunk)
    return digest.hexdigest()


def fetch(url: str, target: Path, sha256: str | None, stop: threading.Event) -> None:
    """Resumes a cut transfer, now or on a later run. `target` appears only whole and checked."""
    part = target.with_name(target.name + ".part")
    failures = 0
    while failures < _ATTEMPTS and not stop.is_set():
        before = _size(part)
        try:
            _continue(url, part, stop)
        except requests.RequestException as error:
            problem = f"cannot download {url}: {_cause(error)}."
            if (
                not isinstance(error, requests.exceptions.ChunkedEncodingError)
                and _size(part) == before
            ):
                break  # The session has already retried what never began.
            failures += _size(part) <= before
            continue
        except FileNotFoundError:
            problem = f"{url} does not exist."
            break
        if stop.is_set() or not sha256 or sha256_of(part) == sha256:
            if not stop.is_set():
                part.replace(target)
            return
        problem = f"{url} does not match the locked sha256 {sha256}."
        part.unlink()
        failures += 1 if before else _ATTEMPTS  # What it was resumed from may have been the fault.
    if not stop.is_set():
        raise OperationError(without_credentials(problem))


def read_page(url: str) -> tuple[str, str]:
    """An index page's text, and the address that its links start from."""
    try:
        if url.startswith("file:"):
            return (_local(url) / "index.html").read_text(encoding="utf-8"), url
        with new_session() as session:
            reply = session.get(url, headers={"Accept": "text/html"}, timeout=_TIMEOUT_S)
        reply.raise_for_status()
    except OSError as error:
        status = getattr(getattr(error, "response", None), "status_code", None)
        kind = NotFoundError if status == _NOT_FOUND else OperationError
        raise kind(without_credentials(f"cannot read {url}: {_cause(error)}.")) from None
    return reply.text, reply.url


def _continue(url: str, part: Path, stop: threading.Event) -> None:
    if url.startswith("file:"):
        shutil.copyfile(_local(url), part)
        return
    headers = {"Range": f"bytes={_size(part)}-"} if _size(part) else {}
    with (
        new_session() as session,
        session.get(url, headers=headers, stream=True, timeout=_TIMEOUT_S) as reply,
    ):
        if reply.status_code == _RANGE_NOT_SATISFIABLE and headers:
            return
        reply.raise_for_status()
        with part.open("ab" if "Content-Range" in reply.headers else "wb") as file:
            for chunk in reply.iter_content(_CHUNK):
                if stop.is_set():
                    return
                file.write(chunk)


def _size(path: Path) -> int:
    return path.stat().st_size if os.path.isfile(path) else 0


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
    return Path(url2pathname(urlsplit(url).path))


def new_session() -> requests.Session:
    session = requests.Session()
    session.headers["Accept-Encoding"] = "identity"
    retry = Retry(total=3, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry))
    return session
