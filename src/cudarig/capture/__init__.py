"""Turns a box into the request that makes another like it.

Start with `describe.py`. Only `evidence.py` touches the machine. `suppliable_pins.py` moves what
was found to versions that cudarig has, and `gaps.py` lists what a request cannot say.
"""
