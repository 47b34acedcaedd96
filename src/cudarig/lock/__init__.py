"""A stack pinned down to files with checksums. The only network code."""
