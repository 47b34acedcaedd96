"""Makes this machine match a bundle.

Start with `installer.py`, which runs the bundle's own script. `named_toolkit.py` looks at `--nvcc
PATH` before anything is locked.
"""
