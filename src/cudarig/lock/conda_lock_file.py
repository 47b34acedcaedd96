"""conda-lock.yml, made from conda-lock's own models so that its readers accept it."""

from __future__ import annotations

import yaml

from cudarig.lock.entries import comments_on
from cudarig.lock.lazy_import import import_lazily
from cudarig.lock.lockfile import digest_of
from cudarig.lock.model import Lock, LockedFile, Platform

# These two would import Poetry, git and requests: most of conda-lock's time to load.
import_lazily("conda_lock")
import_lazily("conda_lock.lockfile")

from conda_lock.lockfile.v1.models import HashModel, LockMeta  # noqa: E402
from conda_lock.lockfile.v2prelim.models import LockedDependency, Lockfile  # noqa: E402
from conda_lock.models.channel import Channel  # noqa: E402


def render_conda_lock(lock: Lock, source: str) -> str:
    platforms = list(lock.platforms.values())
    further = (file.url or "" for p in platforms for file in p.of_kind("conda") if file.vendor)
    channels = [*(p.channel for p in platforms), *(url.rsplit("/", 2)[0] for url in further)]
    left_out = [file for p in platforms for file in p.files if file.recipe or file.path]
    content = Lockfile(
        package=[
            _dependency(platform, file)
            for platform in platforms
            for file in platform.of_kind("conda", "wheel")
            if file.url and not file.fetch_by_hand
        ],
        metadata=LockMeta(
            content_hash={platform.subdir: digest_of(lock) for platform in platforms},
            channels=[Channel.from_string(url) for url in dict.fromkeys(channels)],
            platforms=[platform.subdir for platform in platforms],
            sources=[source],  # micromamba rejects an empty list.
        ),
    )
    content.alphasort_inplace()
    # The same text as conda-lock's writer gives, which takes several times as long.
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(content.to_v1().dict_for_output(), Dumper=dumper, sort_keys=False)
    return "\n".join([*comments_on(left_out), text])


def _dependency(platform: Platform, file: LockedFile) -> LockedDependency:
    assert file.url is not None
    present = {other.name for other in platform.of_kind("conda")}
    specs = (spec.partition(" ") for spec in file.depends)
    return LockedDependency(
        name=file.name,
        version=file.version,
        manager="conda" if file.kind == "conda" else "pip",
        platform=platform.subdir,
        dependencies={name: versions for name, _, versions in specs if name in present},
        url=file.url,
        hash=HashModel(md5=file.md5, sha256=file.sha256),
        categories={"main"},  # The writer drops a package that has no category.
    )
