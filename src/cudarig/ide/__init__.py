"""Gives VS Code, PyCharm, Visual Studio and CMake an environment's variables and paths.

Start with `read_environment.py`, which makes a `Workspace`, then `files.py`, which has each
editor's module spell it. `folder.py` replaces the files all together or not at all.
"""
