"""What stands between the formulas and rounding error, overflow or bad input."""
