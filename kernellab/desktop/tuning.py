"""`kernellab fit --tune`: choose settings on the training rows, and say how they were chosen."""

from typing import Any, NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.progress import finish_with_progress
from kernellab.lab.data.points import Points
from kernellab.lab.formats import number, percent
from kernellab.lab.session import learner_of
from kernellab.lab.tabs.compare import AccuracyMap, cells_of, search_grid
from kernellab.lab.wire import Settings

MAX_ROWS = 2000  # more are sampled, since the search trains 270 models
TEST_SHARE = 0.25


class Tuning(NamedTuple):
    scores: AccuracyMap
    cells: list[Settings]  # the settings of each score
    best: int  # the place of those that were chosen
    is_error: bool  # or else each score is an accuracy

    @property
    def chosen(self) -> Settings:
        return self.cells[self.best]

    def as_json(self) -> dict[str, Any]:
        scores = self.scores["scores"]
        return {
            "chosen": self.chosen,
            "measure": "error" if self.is_error else "accuracy",
            "score": scores[self.best],
            "folds": self.scores["folds"],
            "rows": self.scores["used"],
            "grid": [
                cell | {"score": score} for cell, score in zip(self.cells, scores, strict=True)
            ],
        }

    def heading(self) -> str:
        used, total = self.scores["used"], self.scores["total"]
        measure = "Root mean squared error" if self.is_error else "Accuracy"
        sample = f"a sample of {used:,} of " if used < total else ""
        folds = f"{self.scores['folds']}-fold cross-validation"
        return f"{measure} in {folds} on {sample}the {total:,} training rows"

    def table(self) -> list[list[str]]:
        """The scores in rows and columns, with a star on the one that was chosen."""
        write, columns = number if self.is_error else percent, self.scores["columns"]
        texts = ["–" if score is None else write(score) for score in self.scores["scores"]]
        texts[self.best] = f"*{texts[self.best]}"
        rows = [[" \\ ".join(self.chosen), *(f"{x:g}" * bool(self.scores["key"]) for x in columns)]]
        for k, down in enumerate(self.scores["rows"]):
            rows.append([f"{down:g}", *texts[k * len(columns) : (k + 1) * len(columns)]])
        return rows

    def conclusion(self) -> str:
        chosen = ", ".join(f"{key} = {value:g}" for key, value in self.chosen.items())
        return f"* Chosen: {chosen}. The held-out rows played no part, and are tested once, below."


def tune(settings: Settings, points: Points, given: Settings) -> Tuning:
    """Search the settings that were not `given` as flags."""
    learner = learner_of(settings)
    if learner.sweep and not len(points.data.y_test):
        cause = "--tune needs held-out rows to test its choice on."
        advice = "Give a larger --test-share, such as 0.25, or add rows."
        raise InputError(f"{cause} {advice}", "test_share")
    found = finish_with_progress(search_grid(settings, points, MAX_ROWS, given))
    if found["best"] is None:
        advice = "Standardise the inputs, or try --kernel rbf."
        raise InputError(f"No setting in the search gave a model. {advice}", "kernel")
    return Tuning(found, cells_of(found, settings), found["best"], learner.target == "numbers")
