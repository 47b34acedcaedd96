"""The tasks for a user's own source: build and ide."""

from __future__ import annotations

from pathlib import Path

from cudarig import api
from cudarig.cli.command import Flags, command, perform
from cudarig.cli.diagnose_task import show_diagnosis
from cudarig.cli.options import GPU, PREFIX, Option
from cudarig.cli.output import print_problem, show
from cudarig.cli.values import COUNT, FILE, FOLDER, Value
from cudarig.files.quoting import as_typed


@command(
    "build",
    [
        Option(
            "source", "The checkout: a folder with setup.py, pyproject.toml or CMakeLists.txt.",
            FOLDER,
        ),
        PREFIX,
        Option("debug", "Keep symbols and do not optimise, whatever the project's flags."),
        Option("cpu", "Build without CUDA."),
        Option("fix", "Mend known portability errors in the source, and build again."),
        Option("define", "K=V for CMake. Repeatable.", Value("K=V"), repeats=True),
        GPU,
        Option(
            "jobs", "How many compilers to run at once; as many as fit memory by default.", COUNT
        ),
        Option("cmake", "Build with CMake a checkout that is also a Python project."),
        Option(
            "build-dir", "Where objects and the log go; under the checkout's build/ by default.",
            FOLDER,
        ),
        Option("no-deps", "Install none of the packages that the project requires."),
        Option("verbose", "Show the build's whole output, and not only its progress."),
    ],
)  # fmt: skip
def build(flags: Flags) -> int:
    """Build a setuptools, pyproject or CMake checkout in an environment.

    Example: cudarig build --source ~/detectron2 --prefix ~/cuda113
    """
    built = perform(api.build, flags, _show_built)
    if built.error:
        print_problem(built.error)
    return built.exit_code


@command(
    "ide",
    [
        PREFIX,
        Option(
            "project", "The folder that you open in the editor; the current one by default.", FOLDER
        ),
        Option("spec", "A spec whose env: to add; the project's cudarig.yaml by default.", FILE),
    ],
)
def ide(flags: Flags) -> int:
    """Give VS Code, PyCharm, Visual Studio and CMake an environment's variables and paths.

    Example: cudarig ide --prefix ~/.cudarig/envs/cpu --project ~/src/my-extension
    """
    return perform(api.ide, flags, _show_settings).exit_code


def _show_built(built: api.Built) -> None:
    for fix in built.fixes:
        show(fix.diff)
    if built.undo:
        words = ["patch", "--binary", "-p1", "-d", str(built.source), "-i", built.undo]
        show(f"To undo: {as_typed(words)}")
    for path in built.artifacts:
        show(f"Built {path}")
    if built.modules:
        show(f"Loaded {', '.join(built.modules)}")
    if built.first_error:
        show_diagnosis(built)
    show(f"Log: {built.log}")


def _show_settings(settings: api.EditorSettings) -> None:
    for file in settings.files:
        name = Path(file).relative_to(settings.project).as_posix()
        show(f"{'wrote' if file in settings.changed else 'unchanged':<9}  {name}")
    show(f"Python: {settings.python}\nVariables: {', '.join(settings.variables)}")
