"""A Jupyter notebook, in nbformat 4.5."""

import json

METADATA = {
    "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
    "language_info": {"name": "python"},
}


class Notebook:
    def __init__(self) -> None:
        self._cells: list[dict[str, object]] = []

    def _add(self, kind: str, source: str, **fields: object) -> None:
        cell = {"id": f"cell-{len(self._cells)}", "cell_type": kind, "metadata": {}}
        self._cells.append(cell | fields | {"source": source.splitlines(keepends=True)})

    def text(self, markdown: str) -> None:
        self._add("markdown", markdown)

    def code(self, source: str, **fields: object) -> None:
        self._add("code", source.strip(), execution_count=None, outputs=[], **fields)

    def written(self) -> str:
        document = {"cells": self._cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
        return json.dumps(document, indent=1) + "\n"
