"""Runs other extraction libraries beside Lectern. docs/quality.md has the method."""
