"""The bundle: a lock, with the installers and activation scripts that follow from it.

Start with `provision.py`, which goes from a request to the folder. `plan.py` decides what the
scripts do, `render.py` fills in `templates/`, and `pack.py` adds every locked file.
"""
