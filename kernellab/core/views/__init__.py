"""Ways to write feature space out: named directions, principal axes and finite stand-ins."""
