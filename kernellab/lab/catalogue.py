"""What the page knows before Python has started."""

import math
from typing import Any

import numpy as np

from kernellab.core.datasets import SHAPES, make_dataset
from kernellab.lab.jobs import Data
from kernellab.lab.lessons.presentation import describe_scenario
from kernellab.lab.lessons.scenario import Scenario
from kernellab.lab.readouts import READOUTS
from kernellab.lab.settings import SETTINGS
from kernellab.lab.tables import MAX_BYTES


def _plain(value: Any) -> Any:
    """As JSON can hold it. Arrays here only place dots, so seven digits are plenty."""
    if isinstance(value, np.ndarray):
        return [float(f"{number:.7g}") for number in value.tolist()]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return "inf" if value == math.inf else value


def _thumbnail(dataset: str) -> list[list[int]]:
    """A few points as [x, y, label], on a square from 0 to 100."""
    data = make_dataset(dataset, n=44, noise=0.1)
    every = len(data.y) // 44
    X, y = data.X[::every], data.y[::every]
    return np.column_stack([100 * (X - X.min(axis=0)) / np.ptp(X, axis=0), y]).astype(int).tolist()


def _first_picture(scenario: Scenario) -> Data:
    described = describe_scenario(scenario)
    described["points"] |= {"test_xy": [], "test_labels": []}
    return described


def catalogue(scenarios: list[Scenario]) -> Data:
    return _plain(
        {
            "settings": {key: setting._asdict() for key, setting in SETTINGS.items()},
            "readouts": {name: {"label": r.label, "help": r.help} for name, r in READOUTS.items()},
            "thumbnails": {name: _thumbnail(name) for name in (*SHAPES, "penguins")},
            "scenarios": [_first_picture(scenario) for scenario in scenarios],
            "most_table_bytes": MAX_BYTES,
        }
    )
