"""Flags in, text or JSON out. The only importer of invoke."""
