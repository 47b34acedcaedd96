"""Finds a wheel of a source package that was built for this torch, CUDA and C++ ABI."""

from __future__ import annotations

from urllib.parse import quote, urlsplit

from packaging.version import Version

from cudarig.errors import NotFoundError, OperationError
from cudarig.lock.addon_facts import Publisher, addons
from cudarig.lock.download import measure, read_page, size_of
from cudarig.lock.event_loop import in_thread
from cudarig.lock.model import LockedFile
from cudarig.lock.project import Project, Source
from cudarig.lock.simple_index import Link, links_in
from cudarig.lock.solver_input import Supply
from cudarig.lock.source_packages.facts import SourceFacts
from cudarig.lock.wheel_tags import best_of
from cudarig.matrix.model import TORCH
from cudarig.process.progress import silent
from cudarig.versions import VersionRange, shorten

_NO_SUCH_FILE = (403, 404)  # S3 answers the first for a file that it lacks.


async def published_wheel(source: Source, supply: Supply, project: Project) -> LockedFile | None:
    facts, torch = source.facts, supply.stack.choice.get(TORCH)
    if source.line or not torch or not torch.built_for or torch.build.via == "conda":
        return None
    key = facts.name, facts.version, torch.tagged_label, supply.python
    same_stack = project.kept.parts.get(TORCH) == VersionRange(torch.tagged_label)
    for file in (
        f
        for f in project.kept.files
        if same_stack and f.name == facts.name and f not in project.kept.moved
    ):
        if file.version.partition("+")[0] == facts.version and (
            file.recipe or best_of([file.filename], supply.python, supply.newest_glibc)
        ):
            return None if file.recipe else file
    if key not in project.published:
        project.published[key] = None
        for publisher in (one for one in addons().publishers if facts.name in one.packages):
            if found := await in_thread(_ask, publisher, facts, supply, project):
                project.published[key] = found
                break
    return project.published[key]


def _ask(
    publisher: Publisher, facts: SourceFacts, supply: Supply, project: Project
) -> LockedFile | None:
    from cudarig.engine.network import Network, Unreachable

    values = _values(facts, supply)
    address = (publisher.page or publisher.wheel or "").format_map(values)
    try:
        Network(silent).probe(quote(address, safe=":/"), tries=1)
        if publisher.page:
            start = (
                f"{values['stem']}-{facts.version}+{(publisher.label or '').format_map(values)}-"
            )
            links = [link for link in links_in(*read_page(address)) if link.name.startswith(start)]
        else:
            links = [Link(quote(address, safe=":/"), None, "", False)]
        by_name = {link.name: link for link in links}
        if not (filename := best_of(by_name, supply.python, supply.newest_glibc)):
            return None
        url, sha256 = by_name[filename].url, by_name[filename].sha256
        if sha256:
            size = size_of(url)
        else:
            project.report(f"Fetching {filename} to take its checksum ...")
            measured = measure(url)
            sha256, size = measured.sha256, measured.size
    except (OperationError, Unreachable) as error:
        if isinstance(error, NotFoundError) or getattr(error, "status", None) in _NO_SUCH_FILE:
            return None
        host = urlsplit(address).netloc
        project.notes.append(f"{host} could not be reached, and may have a built {facts.name}.")
        return None
    return LockedFile(
        kind="wheel", name=facts.name, version=str(Version(filename.split("-")[1])),
        filename=filename, url=url, sha256=sha256, size=size, vendor=True,
    )  # fmt: skip


def _values(facts: SourceFacts, supply: Supply) -> dict[str, str]:
    torch = supply.stack.choice[TORCH]
    cuda, minor = torch.built_for or "", shorten(torch.version, 2)
    is_new_abi = any(torch.within(VersionRange(builds)) for builds in addons().cxx11_abi)
    return {
        "name": facts.name, "stem": facts.name.replace("-", "_"), "version": facts.version,
        "tag": torch.build.tag or "", "cuda": cuda, "cuda_major": shorten(cuda, 1), "minor": minor,
        "minor_digits": minor.replace(".", ""), "abi": str(is_new_abi).upper(),
        "python": "cp" + supply.python.replace(".", ""),
    }  # fmt: skip
