"""Every editor's files, made from a workspace and from what the project already has."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import Any

from cudarig.bundle.plan import MARKER
from cudarig.errors import InputError
from cudarig.files.locations import TEMPLATES
from cudarig.ide import cmake, pycharm, visual_studio, vscode
from cudarig.ide.folder import Folder
from cudarig.ide.jsonc import Document
from cudarig.ide.settings_merge import Default, merge, plain
from cudarig.ide.workspace import Workspace

SETTINGS = ".vscode/settings.json"
LAUNCH = ".vscode/launch.json"
PROPERTIES = ".vscode/c_cpp_properties.json"
PRESETS = cmake.USER_FILE
# What was written last, by which the next run tells its own settings from the user's.
RECORD = ".vscode/cudarig.written"


def files_for(space: Workspace, folder: Folder, warn: Callable[[str], None]) -> dict[str, str]:
    """Each file's whole new text. Nothing is written here."""
    documents = {
        name: Document(folder.read(name), str(folder.root / name))
        for name in (SETTINGS, PROPERTIES, LAUNCH, PRESETS)
    }
    for name in (vscode.ENV_FILE, visual_studio.FILE, RECORD):
        if (text := folder.read(name)).strip() and MARKER not in text:
            raise InputError(
                f"{folder.root / name} was not written by cudarig, and would be replaced.",
                "Move it away. Nothing was changed.",
            )
    before = _record(folder)
    env_file = vscode.users_env_file(
        space, documents[SETTINGS].get().get(vscode.ENV_FILE_SETTING), warn
    )
    preset = cmake.free_name(folder, documents[PRESETS], warn)
    wanted = {
        SETTINGS: vscode.settings(space),
        PROPERTIES: vscode.c_cpp_properties(space),
        LAUNCH: vscode.launch(space, env_file, warn),
        PRESETS: cmake.presets(space, documents[PRESETS].get().get("version"), preset),
    }
    for name, version in json.loads(_template("formats.json")).items():
        wanted[name] = {"version": Default(version), **wanted[name]}
    for name, document in documents.items():
        merge(document, wanted[name], before.get(name), warn, with_notes=name != PRESETS)

    run = folder.read(pycharm.FILE)
    run = run if run.strip("\ufeff \r\n") else _template("cudarig.run.xml")
    origin = str(folder.root / pycharm.FILE)
    record = {"about": MARKER, **plain(wanted), pycharm.FILE: dict(space.variables)}
    return {
        **{name: document.text for name, document in documents.items()},
        vscode.ENV_FILE: vscode.env_file(space, warn),
        pycharm.FILE: pycharm.run_configuration(space, run, origin, before.get(pycharm.FILE), warn),
        visual_studio.FILE: visual_studio.property_sheet(space, warn),
        RECORD: json.dumps(record, indent=1) + "\n",
    }


def _record(folder: Folder) -> dict[str, Any]:
    return dict(Document(folder.read(RECORD), str(folder.root / RECORD)).get())


def _template(name: str) -> str:
    return (TEMPLATES / "ide" / name).read_text(encoding="utf-8")
