"""The command line: flags in, text or JSON out. The work is done by `cudarig.api`.

Start with `tasks.py`. `command.py` turns errors into exit codes, and the `*_views.py` print results
for a person. No other package imports invoke.
"""
