"""The page's contour tracer, against the one that matplotlib uses."""

import itertools
import json
import subprocess

import numpy as np
import pytest
from contourpy import contour_generator

from tests.browser.driver import ROOT

TRACE = """
import fs from "node:fs";
import { traceLevel } from "./web/src/draw/contours.js";
const [field, level] = JSON.parse(fs.readFileSync(0));
traceLevel({ values: field.values.slice(0, 900), size: 30 }, 0); // it must leave nothing behind
traceLevel(field, level + 0.5);
console.log(JSON.stringify(traceLevel(field, level)));
"""


def shapes(lines):
    """Each line as its set of segments, whichever way it runs and wherever a loop starts."""
    rounded = (list(map(tuple, np.round(line, 9).tolist())) for line in lines)
    return {frozenset(map(frozenset, itertools.pairwise(line))) for line in rounded}


@pytest.mark.parametrize("level", [-1, 0, 1])
def test_the_lines_are_the_same_on_noise_full_of_saddles(level):
    values = np.random.default_rng(level + 1).normal(size=(40, 40))
    text = json.dumps([{"values": values.ravel().tolist(), "size": 40}, level])
    command = ["node", "--input-type=module", "--eval", TRACE]
    ours = json.loads(subprocess.check_output(command, input=text, text=True, cwd=ROOT))
    assert len(ours) > 50
    assert shapes(ours) == shapes(contour_generator(z=values).lines(level))
