"""A reproducible provisioner for GPU environments."""
