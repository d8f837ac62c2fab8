"""The tabs under the panels. Each is computed only while it is shown."""
