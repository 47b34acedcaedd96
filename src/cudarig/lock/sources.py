"""The conda channel and package index to use, from the user's own conda and pip settings."""

from __future__ import annotations

import configparser
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from cudarig.engine.credentials import without_credentials as without_credentials
from cudarig.errors import InputError


@dataclass(frozen=True)
class Sources:
    """A bare channel name, or no index, leaves the address to rattler's and uv's defaults."""

    channel: str
    index: str | None = None


def find_sources(name: str, channel: str | None = None, index: str | None = None) -> Sources:
    for flag, value in (("channel", channel), ("index-url", index)):
        if value and "://" not in value and not Path(value).is_dir():
            raise InputError(
                f"--{flag} {value.rpartition('@')[2]} is neither a URL nor a folder.",
                "Give its URL.",
            )
    return Sources(_as_url(channel) or _conda_mirror(name), _as_url(index) or _pip_index())


def path_in(url: str) -> str:
    from urllib.request import url2pathname  # It loads the HTTP client, which most locks spare.

    return url2pathname(urlsplit(url).path)


def _as_url(value: str | None) -> str | None:
    return Path(value).resolve().as_uri() if value and "://" not in value else value


def conda_setting(key: str) -> Any:
    return next((settings[key] for settings in _condarcs() if key in settings), None)


def pip_setting(key: str) -> str | None:
    if value := os.environ.get("PIP_" + key.upper().replace("-", "_")):
        return value
    settings = configparser.RawConfigParser(strict=False)
    try:
        settings.read(_pip_config_files(), encoding="utf-8")
    except (configparser.Error, UnicodeDecodeError) as error:
        raise InputError(
            f"pip's settings cannot be read: {without_credentials(str(error))}", "Mend them."
        ) from None
    for section in ("install", "global"):
        for spelling in (key, key.replace("-", "_")):
            if settings.has_option(section, spelling):
                return settings.get(section, spelling)
    return None


def _conda_mirror(name: str) -> str:
    alias = os.environ.get("CONDA_CHANNEL_ALIAS") or os.environ.get("MAMBA_CHANNEL_ALIAS")
    if alias:
        return f"{alias.rstrip('/')}/{name}"
    for settings in _condarcs():
        mirrors = _entry(settings.get("mirrored_channels"), name)
        if isinstance(mirrors, list) and mirrors:
            return os.path.expandvars(str(mirrors[0]))
        base = _entry(settings.get("custom_channels"), name) or settings.get("channel_alias")
        if isinstance(base, str):
            return f"{os.path.expandvars(base).rstrip('/')}/{name}"
        # Many mirrors' own instructions list the channel by its URL.
        channels = settings.get("channels")
        for channel in map(str, channels if isinstance(channels, list) else ()):
            if "://" in channel and channel.rstrip("/").endswith(f"/{name}"):
                return os.path.expandvars(channel).rstrip("/")
    return name


def _condarcs() -> Iterator[dict[str, Any]]:
    home = Path.home()
    named = [Path(os.environ[key]) for key in ("CONDARC", "MAMBARC") if os.environ.get(key)]
    usual = [home / ".mambarc", home / ".condarc", home / ".conda/.condarc"]
    return map(
        _condarc, [*named, *usual, home / ".config/conda/.condarc", Path("/etc/conda/.condarc")]
    )


def _entry(mapping: object, name: str) -> object:
    return mapping.get(name) if isinstance(mapping, dict) else None


def _condarc(path: Path) -> dict[str, Any]:
    try:
        content = path.read_bytes()
    except OSError:
        return {}
    import yaml

    try:
        settings = yaml.safe_load(content)
    except yaml.YAMLError:
        raise InputError(f"{path} is not valid YAML.", "Mend it.") from None
    return settings if isinstance(settings, dict) else {}


def _pip_index() -> str | None:
    uvs = os.environ.get("UV_DEFAULT_INDEX") or os.environ.get("UV_INDEX_URL")
    return uvs or pip_setting("index-url")


def _pip_config_files() -> list[Path]:
    """In pip's own order: a later file overrides an earlier one."""
    named, home = os.environ.get("PIP_CONFIG_FILE"), Path.home()
    if named == os.devnull:
        return []
    if os.name == "nt":
        roots = [os.environ.get("PROGRAMDATA"), home, os.environ.get("APPDATA")]
        files = [Path(root, "pip/pip.ini") for root in roots if root]
        files.append(Path(sys.prefix, "pip.ini"))
    else:
        user = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
        folders = ["/etc/xdg/pip", "/etc", home / ".pip", user / "pip", sys.prefix]
        files = [Path(str(folder), "pip.conf") for folder in folders]
    return [*files, *([Path(named)] if named else [])]
