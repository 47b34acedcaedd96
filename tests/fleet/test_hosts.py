"""Lists of hosts, known_hosts files, and the flags' errors. No test here opens a connection."""

import json
import sys

import pytest

from cudarig.errors import InputError
from cudarig.fleet.hosts import Address, address_of, parse_hosts
from cudarig.fleet.known_hosts import known_keys
from tests.support import cudarig, run


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("gpu-1", Address("gpu-1")),
        ("al@corp@gpu.lab:2222", Address("gpu.lab", "al@corp", 2222)),
        ("ssh://beef:22", Address("beef", None, 22)),
        ("[fd00::1]:22", Address("fd00::1", None, 22)),
        ("root@fd00::1", Address("fd00::1", "root")),
        *((text, None) for text in ("-oProxyCommand=x", "a;b", "$(x)", "a:0", "a:70000", "@local")),
    ],
)
def test_addresses(text, address):
    assert address_of(text) == address


def test_a_list_and_a_file_as_windows_saves_it(tmp_path):
    assert parse_hosts("a, b,,a c") == (("a", "b", "c"), None)
    (tmp_path / "hosts").write_text("# GPUs\r\na\r\n\r\nb:22  # new\r\n", encoding="utf-16")
    assert parse_hosts(str(tmp_path / "hosts")) == (("a", "b:22"), None)
    (tmp_path / "hosts").write_text("a\nb port=1\n")
    with pytest.raises(InputError, match="line 2"):
        parse_hosts(str(tmp_path / "hosts"))


def test_patterns_markers_and_damage_in_known_hosts(tmp_path):
    (tmp_path / "known").write_text(
        "@cert-authority * ssh-rsa CA\nshort\n|1|bad ssh-rsa HASH\n# gpu1 ssh-rsa COMMENT\n"
        "GPU*,!gpu2 ssh-rsa ANY note\ngpu1 ssh-rsa OLD\n[gpu1]:2222 ssh-rsa PORT\n"
        "@revoked * ssh-rsa OLD\n"
    )
    files = [str(tmp_path / "absent"), str(tmp_path / "known")]
    assert known_keys(files, "gpu1") == ["ssh-rsa ANY"]
    assert known_keys(files, "[gpu1]:2222") == ["ssh-rsa PORT"]
    assert known_keys(files, "gpu2") == []


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("verify --hosts hosts.txt", 2, "Cannot read hosts.txt"),
        ("verify --hosts ,", 2, "names no host"),
        ("verify --hosts a --timeout nan", 2, "--timeout nan"),
        ("verify --hosts a --html no/such/page", 2, "Cannot write"),
        ("verify --hosts a --facts f", 1, "neither"),
        ("verify --html page", 1, "goes with --hosts"),
        ("verify --hosts broken.py", 2, "'oops' is not defined"),
        ("verify --hosts local.py", 2, "not reached by ssh"),
        ("verify --hosts exits.py", 2, "it calls exit(0)"),
        ("verify --hosts local.py --html ./local.py", 2, "--html would replace"),
        ("verify --facts local.py --junit local.py", 2, "--junit would replace"),
        ("provision --cuda 11.3 --hosts a", 1, "goes with --install"),
        ("provision --cuda 11.3 --os windows --install --hosts a", 1, "Linux hosts"),
    ],
)
@pytest.mark.thorough
def test_wrong_use(tmp_path, words, code, message):
    (tmp_path / "broken.py").write_text("oops")
    (tmp_path / "local.py").write_text("hosts = ['@local']")
    (tmp_path / "exits.py").write_text("raise SystemExit(0)")
    done = cudarig(*words.split(), "--json", cwd=tmp_path)
    assert done.returncode == code
    assert message in json.loads(done.stdout)["error"]["message"]


def test_without_the_extra_nothing_is_solved(tmp_path):
    program = "import sys; sys.modules['pyinfra'] = None; import cudarig.cli.program as p; p.main()"
    words = ["provision", "--cuda", "11.3", "--install", "--hosts", "a"]
    done = run(sys.executable, "-c", program, *words, cwd=tmp_path)
    assert done.returncode == 2 and "cudarig[fleet]" in done.stderr
    assert not any(tmp_path.iterdir())


def test_a_group_that_pyinfra_passes_over_is_named(tmp_path):
    (tmp_path / "mixed.py").write_text("spares = ['b', ['c', {}]]")
    assert '"spares"' in cudarig("verify", "--hosts", tmp_path / "mixed.py").stderr
