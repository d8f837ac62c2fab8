"""The figures of the topic infinite."""

from kernellab.lab.declarations import CourseFigure, Setting

SETTINGS: tuple[Setting, ...] = ()
FIGURES: dict[str, CourseFigure] = {}
