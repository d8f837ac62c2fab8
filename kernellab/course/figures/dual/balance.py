"""The student's own multipliers on the widest margin, and whether Σαy = 0."""

from functools import partial

import numpy as np

from kernellab.course.figures import Figure, dual
from kernellab.course.figures.common import replaced, steady_box
from kernellab.course.figures.lines import draw_classifier
from kernellab.lab.jobs import Job
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.numbers import brief


def _remark(net: float, total: float) -> str:
    if net:
        larger, smaller = ("triangles", "circles") if net > 0 else ("circles", "triangles")
        effect = f"the margin would slide towards the {smaller}"
        return f"The {larger} have the larger total, so {effect}."
    if total:
        return "Balanced: Σαy = 0. So are many other choices."
    return "Balanced, but every α is 0."


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points, alpha, best, typical = yield from dual.read_multipliers(session, settings)
    total, net, box = float(alpha.sum()), float(alpha @ points.y), steady_box(settings)
    net = net if abs(net) > 1e-9 * total else 0.0
    arrows = dual.make_arrows(points, alpha, best.w, box, typical)

    plot = dual.add_plot(scene, settings)
    draw_classifier(plot, best)
    if net:
        start = best.nearest(np.reshape(box, (2, 2)).mean(axis=1))
        end = start - net * arrows.scale * arrows.normal
        plot.part("net").arrows(start, end, 3)
        plot.part("net").label(end, "Σαy", -0.3 * net / abs(net) * arrows.normal)
    arrows.draw(scene, plot, has_handles=True)
    arrows.add_handles(plot, dual.round_step(typical, 20), partial(replaced, alpha))

    classes = {"circles": alpha[points.y < 0], "triangles": alpha[points.y > 0]}
    longest = max(2.5 * typical, *(terms.sum() for terms in classes.values()))
    strip = scene.strip((0, longest, -1.6, 0.6), 3.1, pad=(6, 4, 0, 0))
    for row, (part, terms) in enumerate(classes.items()):
        pen = strip.part(part)
        pen.stacked_bar((0, -row), terms)
        pen.coloured("ink").text((0, -row), part.capitalize(), (-0.5, 0), align="end")
        at = terms.sum(), -row
        pen.coloured("ink").text(at, brief(terms.sum()), (0.5, 0), align="start", bold=True)

    scene.reading("net", "Σαy", net)
    scene.remark("net", _remark(net, total))


FIGURE = Figure(
    "Lagrange multipliers of your own on the widest margin, and whether they balance",
    draw,
    {"line": "ink", "street": "green", "forces": "purple", "circles": "blue",
     "triangles": "orange", "net": "red"},
    needs=dual.HARD_MARGIN,
    settings=(dual.PUSHES,),
)  # fmt: skip
