"""A lock turned into installers and activation scripts on disk."""
