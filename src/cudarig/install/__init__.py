"""Makes this machine match a bundle.

Start with `installer.py`, which calls `cudarig.engine`. `named_toolkit.py` looks at `--nvcc
PATH` before anything is locked.
"""
