"""`kernellab build FILE.zip --scorm`: the site and one homework, for a course system to host."""

import zlib
from argparse import Namespace

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.outputs import write_outputs
from kernellab.desktop.scenario_files import load_folder, sources_of
from kernellab.desktop.site import site_files
from kernellab.desktop.terminal import report_written
from kernellab.homework.grading.totals import questions_in
from kernellab.homework.lms.scorm import Assignment, write_scorm
from kernellab.lab.formats import plural


def build_package(arguments: Namespace) -> None:
    target, scenarios = arguments.target, load_folder(arguments.scenarios)
    if target.suffix.lower() != ".zip":
        raise InputError(f"{target}: a SCORM package's name must end in .zip.")
    usual = [one.id for one in scenarios if one.in_lesson] or [one.id for one in scenarios]
    lesson = [*dict.fromkeys(arguments.lesson or usual)]
    if not (questions := questions_in(lesson, sources_of(scenarios))):
        raise InputError("This lesson asks no question, so it would have no score to report.")
    for one in scenarios:
        if one.id in lesson and any(question.is_written for question in one.questions):
            raise InputError(
                f"“{one.id}” has an open question, and a SCORM course has no room for written "
                "answers. Leave it out with --lesson, and set it by a link."
            )
    assignment: Assignment = {
        "lesson": lesson,
        # Students' answers are filed under it, so two packages must not share one by default.
        "homework": arguments.homework or f"lesson-{zlib.crc32(','.join(lesson).encode()):08x}",
        "predictions": arguments.predictions,
        "calculations": arguments.calculations,
    }
    write_outputs(
        {target: write_scorm(site_files(arguments.scenarios, has_book=False), assignment)}
    )
    asked = plural(len(questions), "question")
    report_written(f"Wrote {target}: a SCORM 1.2 package with {asked}.", [target])
