"""The connection to a conda channel, which can start to read the index before a solve needs it."""

from __future__ import annotations

import asyncio
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

import rattler
from rattler import exceptions
from rattler.networking import MirrorMiddleware
from rattler.networking.middleware import RetryMiddleware

from cudarig.errors import InputError
from cudarig.files.locations import MATRICES
from cudarig.lock.event_loop import in_background
from cudarig.lock.network_settings import has_usable_home, users_network
from cudarig.lock.sources import find_sources, without_credentials
from cudarig.lock.uncached_index import Indexes, read_uncached

_TIMEOUT_S = 120

Source = rattler.Channel | rattler.SparseRepoData


class Connection(NamedTuple):
    channel: rattler.Channel
    url: str
    url_with_login: str
    client: rattler.Client
    gateway: rattler.Gateway
    ahead: Future[Indexes] | None = None

    async def sources(self, subdirs: Sequence[str]) -> list[Source]:
        """The indexes in hand, or else the channel.

        It waits for the reading: a query that joined one which fails would not be told why.
        """
        read = await asyncio.wrap_future(self.ahead) if self.ahead else {}
        return [read[name] for name in subdirs] if read.keys() >= set(subdirs) else [self.channel]


_reading: dict[str, Connection] = {}


def connect(address: str) -> Connection:
    """One that has read ahead is handed out once, so no later solve sees an old index."""
    # rattler writes a channel's URL into its cache, so it is given none with a secret.
    channel = channel_at(without_credentials(f"{address}/").rstrip("/"), "--channel")
    url = without_credentials(channel.base_url).rstrip("/")
    with_login = address.rstrip("/") if "://" in address else url
    if with_login in _reading:
        return _reading.pop(with_login)
    client = _client(url, with_login)
    return Connection(channel, url, with_login, client, rattler.Gateway(client=client))


def read_ahead(lock: Path) -> None:
    """For a lock that is about to be made again, if its channel is still the user's own.

    Reading the index takes longer than all the rest, and needs no Python. Any fault is left for
    the solve to meet and report.
    """
    with suppress(Exception):
        platforms = list(json.loads(lock.read_bytes())["platforms"].values())
        locked = platforms[0]["channel"]
        if (connection := _users_own(locked.rpartition("/")[2])).url == locked:
            names = {f["name"] for one in platforms for f in one["files"] if f["kind"] == "conda"}
            _start_reading(connection, [platform["subdir"] for platform in platforms], names)


def read_ahead_of_first_lock() -> None:
    """As `read_ahead`, for this system. It cannot wait for the matrix to load."""
    with suppress(Exception):
        settings = (MATRICES / "settings.yaml").read_text(encoding="utf-8")
        [name] = re.findall(r"^channel: (\S+)", settings, re.MULTILINE)
        _start_reading(_users_own(name), [str(rattler.Subdir.current())], {"python", "pip"})


def _users_own(name: str) -> Connection:
    with users_network():
        return connect(find_sources(name).channel)


def _start_reading(connection: Connection, subdirs: list[str], names: set[str]) -> None:
    if has_usable_home():
        ahead = in_background(lambda: asyncio.run(_read(connection, ["noarch", *subdirs], names)))
        _reading[connection.url_with_login] = connection._replace(ahead=ahead)


async def _read(connection: Connection, subdirs: list[str], names: set[str]) -> Indexes:
    with suppress(Exception):
        if indexes := await read_uncached(connection.channel, subdirs, connection.client):
            return indexes
    with suppress(Exception):
        platforms = [rattler.Subdir(subdir) for subdir in subdirs]
        await connection.gateway.query([connection.channel], platforms, names, recursive=False)
    return {}


def channel_at(address: str, key: str) -> rattler.Channel:
    try:
        return rattler.Channel(address)
    except exceptions.InvalidChannelError as error:
        message = without_credentials(f"{address} is not a conda channel: {error}")
        raise InputError(message, f"Give the channel's URL with {key}.") from None


def _client(url: str, with_login: str) -> rattler.Client:
    """The password goes in a header, and the token into each address as it is asked for."""
    parts = urlsplit(with_login)
    if without_credentials(f"{with_login}/") == f"{with_login}/":
        return rattler.Client.default_client(max_retries=2, timeout=_TIMEOUT_S)
    login = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    headers = {"Authorization": f"Basic {b64encode(login.encode()).decode()}"}
    with_token = parts._replace(netloc=parts.netloc.rpartition("@")[2]).geturl()
    steps = [RetryMiddleware(2), MirrorMiddleware({f"{url}/": [f"{with_token}/"]})]
    return rattler.Client(steps, headers if parts.username else None, timeout=_TIMEOUT_S)  # type: ignore[arg-type]
