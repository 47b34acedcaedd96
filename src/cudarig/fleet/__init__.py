"""Verifies and installs many hosts at once, over ssh, and compares them.

Start with `jobs.py`, then `report.py`. Only `pool.py` and what it imports late need the fleet
extra.
"""
