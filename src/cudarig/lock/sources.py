"""The conda channel and package index to use, from the user's own conda and pip settings."""

from __future__ import annotations

import configparser
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from cudarig.errors import InputError


@dataclass(frozen=True)
class Sources:
    """A bare channel name, or no index, leaves the address to rattler's and uv's defaults."""

    channel: str
    index: str | None = None


def find_sources(name: str, channel: str | None = None, index: str | None = None) -> Sources:
    for flag, value in (("channel", channel), ("index-url", index)):
        if value and "://" not in value and not Path(value).is_dir():
            raise InputError(f"--{flag} {value} is neither a URL nor a folder.", "Give its URL.")
    return Sources(_as_url(channel) or _conda_mirror(name), _as_url(index) or _pip_index())


def without_credentials(text: str) -> str:
    """Removes user:password@ and conda's /t/TOKEN/ from every URL in `text`."""
    text = re.sub(r"(?<=://)[^/\s]*@", "", text)
    return re.sub(r"(://[^/\s]+)/t/[^/\s]+(?=/)", r"\1", text)


def _as_url(value: str | None) -> str | None:
    return Path(value).resolve().as_uri() if value and "://" not in value else value


def _conda_mirror(name: str) -> str:
    alias = os.environ.get("CONDA_CHANNEL_ALIAS") or os.environ.get("MAMBA_CHANNEL_ALIAS")
    if alias:
        return f"{alias.rstrip('/')}/{name}"
    home = Path.home()
    named = [Path(os.environ[key]) for key in ("CONDARC", "MAMBARC") if os.environ.get(key)]
    usual = [home / ".mambarc", home / ".condarc", home / ".conda/.condarc"]
    for path in [*named, *usual, home / ".config/conda/.condarc", Path("/etc/conda/.condarc")]:
        settings = _condarc(path)
        mirrors = _entry(settings.get("mirrored_channels"), name)
        if isinstance(mirrors, list) and mirrors:
            return str(mirrors[0])
        base = _entry(settings.get("custom_channels"), name) or settings.get("channel_alias")
        if isinstance(base, str):
            return f"{os.path.expandvars(base).rstrip('/')}/{name}"
    return name


def _entry(mapping: object, name: str) -> object:
    return mapping.get(name) if isinstance(mapping, dict) else None


def _condarc(path: Path) -> dict[str, Any]:
    try:
        settings = yaml.safe_load(path.read_bytes())
    except OSError:
        return {}
    except yaml.YAMLError:
        raise InputError(f"{path} is not valid YAML.", "Mend it, or pass --channel.") from None
    return settings if isinstance(settings, dict) else {}


def _pip_index() -> str | None:
    for key in ("UV_DEFAULT_INDEX", "UV_INDEX_URL", "PIP_INDEX_URL"):
        if os.environ.get(key):
            return os.environ[key]
    settings = configparser.RawConfigParser(strict=False)
    try:
        settings.read(_pip_config_files(), encoding="utf-8")
    except (configparser.Error, UnicodeDecodeError) as error:
        raise InputError(
            f"pip's settings cannot be read: {without_credentials(str(error))}",
            "Mend them, or pass --index-url.",
        ) from None
    for section in ("install", "global"):
        for key in ("index-url", "index_url"):
            if settings.has_option(section, key):
                return settings.get(section, key)
    return None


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
