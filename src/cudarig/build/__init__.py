"""Builds a user's checkout in an environment, and mends the portability errors that it knows.

Start with `run.py`. `configuration.py` decides how to build, `python_project.py` and
`cmake_project.py` do it, and `source_fixes.py` edits the source for `--fix`.
"""
