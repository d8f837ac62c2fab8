"""Quicker routes to the same answers. Each is tested against its plain twin."""
