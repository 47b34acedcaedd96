"""What is known about versions, and the stack that follows from a request. No network.

Start with `check.py` and `resolve.py`. `model.py` is the schema of `matrices/`. Both tasks turn it
into `limits.py`, then `bans.py`, and look for a stack with `search.py`.
"""
