"""Figures, worksheets and charts, drawn with matplotlib."""
