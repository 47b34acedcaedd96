"""Locking loads code on a second thread."""

import sys

from tests.support import run

# While one thread fills sysconfig's table, another finds it half empty, and then finds no uv.
WATCHING_SYSCONFIG = """
import os, sysconfig, threading
fill = sysconfig._init_posix
def watched(table):
    fill(table) if threading.active_count() == 1 else os._exit(99)
sysconfig._init_posix, sysconfig._CONFIG_VARS = watched, None
sysconfig._CONFIG_VARS_INITIALIZED = False
from cudarig.cli.program import main
main()
"""


def test_sysconfig_is_filled_before_there_is_a_second_thread(mirror, tmp_path):
    sources = ["--channel", mirror["channel"], "--index-url", mirror["index"]]
    request = ["provision", "--cuda", "11.3", "--os", "linux", *sources]
    done = run(sys.executable, "-c", WATCHING_SYSCONFIG, *request, cwd=tmp_path)
    assert done.returncode == 0, done.stderr
