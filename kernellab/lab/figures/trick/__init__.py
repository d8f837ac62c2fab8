"""The figures of the topic trick."""

from kernellab.lab.declarations import CourseFigure, Setting

SETTINGS: tuple[Setting, ...] = ()
FIGURES: dict[str, CourseFigure] = {}
