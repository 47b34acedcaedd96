"""What long work needs of its own process: a way to tell of progress, and signals.

`progress.py` has the callback that every task takes. `signals.py` changes a handler for a while.
"""
