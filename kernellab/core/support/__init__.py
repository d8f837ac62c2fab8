"""Plumbing that teaches nothing about kernels: arrays, seeded draws, splits and parameters."""
