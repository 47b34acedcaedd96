"""Pins a stack down to files with checksums. It is the only package that asks a registry.

Start with `model.py`, the lock's format, then `solve.py`, which drives `conda.py` (py-rattler),
`wheels.py` (uv) and `vendor.py`.
"""
