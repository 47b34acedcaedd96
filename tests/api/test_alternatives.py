"""The vendors' hosts are put out of reach by a proxy that refuses every connection."""

import shlex

from tests.support import cudarig

NO_VENDORS = {"https_proxy": "http://127.0.0.1:9", "no_proxy": "127.0.0.1"}


def test_an_unreachable_vendor_file_is_named_with_commands_that_lock(server, mirror, tmp_path):
    places = ["--channel", mirror["channel"], "--index-url", mirror["index"]]
    places += ["--out", tmp_path / "a bundle", "--prefix", tmp_path / "env"]
    request = ["--cuda", "11.3", "--torch", "1.10.2+cu113", "--os", "linux"]
    done = cudarig("provision", *request, *places, "--install", env=NO_VENDORS)
    assert (done.returncode, "Fetch torch-1.10.2+cu113-cp39" in done.stderr) == (5, True)
    assert not [path for how, path in server.requests if how == "GET" and path.endswith(".bz2")]

    (command,) = (line for line in done.stderr.splitlines() if line.startswith("  cudarig "))
    *words, last = shlex.split(command)[1:]
    assert (last, words[words.index("--torch") + 1]) == ("--install", "1.10.2")
    assert cudarig(*words).returncode == 0
    assert "pytorch.org" not in (tmp_path / "a bundle/cudarig.lock").read_text()
