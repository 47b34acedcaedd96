"""Standalone files that run inside the provisioned box. None imports cudarig."""
