"""Starts the engine beside this file. install.sh and install.ps1 run it."""

import os
import sys

sys.path.insert(0, os.path.dirname(os.path.abspath(__file__)))  # noqa: PTH100, PTH120
from engine.main import main

code = main(sys.argv[1:])
os._exit(code)  # All is written. Freeing the records one by one would only take time.
