"""Scenarios: reading them, running them, testing their claims, and grading answers to them."""
