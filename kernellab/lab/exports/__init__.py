"""What a user can take away: the points as CSV, and code that rebuilds the model.

Users' text enters the code only through `repr`, as a string literal. It never enters a comment or
a Markdown cell, and a formula is written out from its tree.
"""
