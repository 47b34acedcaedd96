import sys

from tests.support import run

PROGRAM = """
import sys
import cudarig.lock.conda_lock_file
print("conda_lock.conda_lock" in sys.modules, "requests" in sys.modules)
from conda_lock import __version__, main
print(callable(main))
"""


def test_conda_locks_program_is_loaded_only_for_one_who_asks_for_it():
    assert run(sys.executable, "-c", PROGRAM, check=True).stdout == "False False\nTrue\n"


def test_a_program_can_still_use_the_parts_of_it_that_were_put_off():
    program = "import cudarig.lock.conda_lock_file, conda_lock.lockfile\n"
    program += "print(callable(conda_lock.lockfile.parse_conda_lock_file))"
    assert run(sys.executable, "-c", program, check=True).stdout == "True\n"
