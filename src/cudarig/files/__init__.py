"""Reads people's files, spells text for the files that cudarig writes, and finds its own.

Start with `text.py`, where bytes become text, and `yaml_files.py`. `quoting.py` keeps a user's text
from becoming code, and `locations.py` says where the matrices, templates and cache are.
"""
