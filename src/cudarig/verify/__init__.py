"""Examines a box and judges what it finds.

Start with `examine.py`. Only `box.py` and `trials.py` touch the machine. Each `check_*.py` turns
facts into findings, in the order of `checks.py`.
"""
