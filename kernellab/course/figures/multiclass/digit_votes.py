"""One handwritten digit, the choice of each of the 45 SVMs, and the votes that these add up to."""

from typing import Any

import numpy as np

from kernellab.course.figures import Figure, multiclass
from kernellab.course.figures.drawings import draw_digit
from kernellab.course.figures.multiclass import DIGITS
from kernellab.lab.declarations import Setting
from kernellab.lab.formats import count
from kernellab.lab.jobs import Job
from kernellab.lab.readouts import Readout, Value
from kernellab.lab.runs import Trained
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import SQUARE, Scene
from kernellab.scene.layout import column, row

PICTURES = 60
PICTURE = Setting(
    "digit_picture", "Picture", "integer", 1, "figure",
    "Which of the validation digits is classified.", 1, PICTURES, 1,
)  # fmt: skip


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    trained = yield from multiclass.ten_digits(settings, session)
    k, model = (settings["digit_picture"] - 1) % len(trained.test_classes), trained.model
    x, truth = trained.points.X_test[k : k + 1], int(trained.test_classes[k])
    (i, j), values = np.transpose(model.pairs_), model.two_class_values(x)[0]
    chosen, votes = np.array(np.where(values > 0, j, i)), model.votes(x)[0]
    winner = int(votes.argmax())

    picture = scene.panel((0, 1, 0, 1), title=f"A handwritten {truth}", aspect=SQUARE, framed=False)
    draw_digit(picture.soft, x[0], (0, 1, 0, 1))
    table = scene.panel(
        (-0.5, 8.5, -9.5, -0.5), ("First class", "Second class"), "The choice of each SVM",
        aspect=SQUARE, x_ticks=dict(enumerate(DIGITS[:-1])),
        y_ticks={-d: DIGITS[d] for d in range(1, 10)},
    )  # fmt: skip
    centres = np.column_stack([i, -j])
    table.soft.squares(centres, 0.92, 0.1)
    table.part("choices").squares(centres[chosen == winner], 0.92, 0.35)
    table.part("choices").coloured("ink").text(centres, [DIGITS[d] for d in chosen], fit=(1, 1))

    bars = scene.panel(
        (-0.6, 9.6, 0, 11), ("Class", "Votes"), x_ticks=dict(enumerate(DIGITS)),
        y_ticks={n: str(n) for n in (0, 3, 6, 9)}, part="votes",
    )  # fmt: skip
    others = np.delete(np.arange(10), winner)
    bars.soft.bars(others, votes[others], 0.7)
    bars.bars([winner], [votes[winner]], 0.7)
    bars.text((winner, votes[winner]), str(votes[winner]), (0, 0.7), bold=True)
    scene.arrange(
        row(column(picture, bars), table, shares=(1, 1.4)),
        narrow=column(row(picture, bars, shares=(1, 2), stacks=False), table, shares=(1, 2)),
    )
    scene.paper = (6.5, 3.3)
    verdict = "which is correct" if winner == truth else "which is wrong"
    scene.remark("votes", f"The prediction is {winner}, {verdict}.")


def _highest_vote(trained: Trained[Any]) -> Value:
    X, regions = trained.points.X_test[:PICTURES], trained.fit.regions
    if not (regions and regions.by_vote and len(X)):
        return None
    return int(regions.scores(regions.values(X)).max())


FIGURE = Figure(
    "A handwritten digit, the class that each SVM chooses for it, and the votes",
    draw,
    {"choices": "purple", "votes": "purple"},
    needs=multiclass.TEN_DIGITS | multiclass.ONE_VS_ONE,
    settings=(PICTURE,),
    fit_measures={
        "highest_vote": Readout(
            "Highest vote",
            f"The most votes that a class gets, on the first {PICTURES} held-out points.",
            count,
            _highest_vote,
        ),
        "svms_trained": Readout(
            "SVMs trained",
            "The two-class models of which the model consists.",
            count,
            lambda trained: max(len(trained.fit.members), 1),
        ),
    },
    classes=10,
)
