"""Extracts of public data. The page fetches each only when it is chosen."""
