"""What the page asks for a course system."""

from kernellab.lab.jobs import Job
from kernellab.lab.lms.moodle import write_moodle
from kernellab.lab.lms.qti import write_qti
from kernellab.lab.lms.scorm import Assignment, write_scorm
from kernellab.lab.problems.variants import make_bank

WRITERS = {"moodle": write_moodle, "qti": write_qti}


def bank(kinds: list[str], system: str, variants: int, seed: int) -> Job[bytes]:
    return WRITERS[system]((yield from make_bank(kinds, variants, seed)))


def scorm(files: list[bytes], names: list[str], assignment: Assignment) -> bytes:
    return write_scorm(dict(zip(names, files, strict=True)), assignment)
