"""Standalone files that run inside the box, with its own Python and without cudarig.

Start with `probe.py`, which collects the facts that `verify` judges. It, `exercise.py` and
`build_*.py` run from Python 2.7 on, the rest from 3.6. A `*_parts/` folder is joined into one
script.
"""
