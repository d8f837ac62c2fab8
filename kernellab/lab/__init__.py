"""The lab: settings and scenarios in, plain data for the page and the figures out."""
