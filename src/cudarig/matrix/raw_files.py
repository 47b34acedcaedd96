"""Matrix files as plain data: their shorthands written out, and one laid over another."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any
from urllib.parse import quote

from cudarig.files.located import Located


def overlaid(base: Any, over: Any) -> Any:
    """Mappings merge key by key; anything else is replaced."""
    if not (isinstance(base, dict) and isinstance(over, dict)):
        return over
    merged = Located(base, over)
    merged.update({key: overlaid(base[key], over[key]) for key in over if key in base})
    return merged


def overlaid_by(key: str, base: Any, over: Any) -> Any:
    """Two lists as one, in which entries with the same `key` are merged."""
    if not (isinstance(base, list) and isinstance(over, list)):
        return over
    merged = list(base)
    positions = {_identity(entry, key): index for index, entry in enumerate(base)}
    for entry in over:
        identity = _identity(entry, key)
        position = positions.pop(identity, None) if identity else None
        if position is None:
            merged.append(entry)
        else:
            merged[position] = overlaid(merged[position], entry)
    return merged


def overlaid_component(base: Any, over: dict[str, Any]) -> dict[str, Any]:
    over = Located(over)
    if isinstance(over.get("releases"), list):
        releases = list(single_releases(over["releases"]))
        over["releases"] = overlaid_by("version", (base or {}).get("releases"), releases)
    merged: dict[str, Any] = overlaid(base, over)
    return merged


def single_releases(releases: list[Any]) -> Iterator[Any]:
    """`versions: [A, B]` stands for one release each, with the same fields."""
    for release in releases:
        if not (isinstance(release, dict) and isinstance(release.get("versions"), list)):
            yield release
            continue
        for version in release["versions"]:
            single = Located(release, {"version": version})
            del single["versions"]
            if "versions" in single.places:
                single.places["version"] = single.places["versions"]
            yield single


def with_recipes_applied(component: dict[str, Any]) -> dict[str, Any]:
    """`like: NAME` starts a build from that recipe. A name that is none is left for the schema."""
    written = component.get("recipes")
    recipes: dict[str, Any] = {}

    def applied(build: Any) -> Any:
        if _identity(build, "like") not in recipes:
            return build
        merged = overlaid(recipes[build["like"]], build)
        merged.pop("like")
        return merged

    def with_builds(holder: Any) -> Any:
        if not (isinstance(holder, dict) and isinstance(holder.get("builds"), list)):
            return holder
        return Located(holder, {"builds": [applied(build) for build in holder["builds"]]})

    component = Located(component)
    if isinstance(written, dict):
        for name, recipe in written.items():
            recipes[name] = applied(recipe)
        component["recipes"] = Located(written, recipes)
    if isinstance(component.get("releases"), list):
        component["releases"] = [with_builds(release) for release in component["releases"]]
    finished: dict[str, Any] = with_builds(component)
    return finished


def single_files(entries: Any) -> Any:
    """An entry with `under` lists many files of one folder, each as `name: sha256`."""
    if not isinstance(entries, list):
        return entries
    files = []
    for entry in entries:
        folder = _identity(entry, "under")
        if not (folder and isinstance(entry.get("sha256"), dict)):
            files.append(entry)
            continue
        for name, sha256 in entry["sha256"].items():
            file = Located(entry, {"name": name, "url": folder + quote(name), "sha256": sha256})
            del file["under"]
            if place := getattr(entry["sha256"], "places", {}).get(name):
                file.places |= {"name": place, "sha256": place}
            files.append(file)
    return files


def _identity(entry: Any, key: str) -> str | None:
    value = entry.get(key) if isinstance(entry, dict) else None
    return value if isinstance(value, str) else None
