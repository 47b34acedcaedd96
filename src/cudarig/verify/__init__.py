"""Examines a box and judges what it finds."""
