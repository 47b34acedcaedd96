"""What needs no solver does not pay for loading one."""

import sys

import pytest

from tests.support import run


@pytest.mark.parametrize("arguments", [["--help"], ["check", "--cuda", "11.3", "--gcc", "10"]])
def test_no_solver_or_client_is_imported(arguments):
    done = run(sys.executable, "-X", "importtime", "-m", "cudarig", *arguments, check=True)
    modules = (line.split("|")[-1].strip() for line in done.stderr.splitlines())
    packages = {module.partition(".")[0] for module in modules}
    assert "cudarig" in packages
    assert not packages & {"conda_lock", "rattler", "requests"}


@pytest.mark.parametrize(("forbidden", "is_kept"), [("", True), ("1", False)])
def test_what_a_task_loads_is_compiled_only_once(tmp_path, forbidden, is_kept):
    variables = {"PYTHONPYCACHEPREFIX": tmp_path, "PYTHONDONTWRITEBYTECODE": forbidden}
    run(sys.executable, "-m", "cudarig", "resolve", "--cuda", "11.3", env=variables, check=True)
    assert any(tmp_path.rglob("search_space.*.pyc")) == is_kept


def test_a_lock_can_begin_before_rattler_the_templates_and_the_http_client_load():
    script = "import sys, cudarig.bundle.provision, cudarig.lock.solve; print(*sys.modules)"
    loaded = set(run(sys.executable, "-c", script, check=True).stdout.split())
    assert "cudarig.lock.planning" in loaded
    assert not loaded & {"rattler", "jinja2", "conda_lock", "http.client"}


@pytest.mark.parametrize("words", [["--help=add"], ["help", "add"], ["--help=add", "check"]])
def test_a_task_is_found_wherever_the_words_name_it(words):
    assert "cudarig add" in run(sys.executable, "-m", "cudarig", *words, check=True).stdout
