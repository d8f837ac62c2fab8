"""A small exercise worked as on paper: in fractions, wherever they can be proved exact."""
