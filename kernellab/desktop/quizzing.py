"""`kernellab quiz`: generated problems, as a question bank or on paper."""

from argparse import Namespace
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.desktop.scenario_files import notations_of_problems
from kernellab.desktop.terminal import report_written, warn
from kernellab.homework.lms.requests import WRITERS
from kernellab.homework.problems import KINDS, PREFIX
from kernellab.homework.problems.variants import make_bank
from kernellab.lab.formats import plural
from kernellab.lab.jobs import finish

SUFFIXES = {"moodle": ".xml", "qti": ".zip", "pdf": ".pdf"}
MAX_PRINTED = 2000  # problems


def _format(named: str | None, output: Path) -> str:
    implied = next((one for one, end in SUFFIXES.items() if end == output.suffix.lower()), None)
    if not (chosen := named or implied):
        raise InputError(
            f"Give --format, or end the name in one of {', '.join(SUFFIXES.values())}."
        )
    if chosen != implied and (implied or chosen == "pdf"):
        raise InputError(
            f"{output}: in the format {chosen}, the name must end in {SUFFIXES[chosen]}."
        )
    return chosen


def quiz(arguments: Namespace) -> int:
    from kernellab.desktop.outputs import write_outputs

    output, chosen = arguments.output, _format(arguments.format, arguments.output)
    kinds = [*dict.fromkeys(name.removeprefix(PREFIX) for name in arguments.kinds or KINDS)]
    count = (1 if chosen == "pdf" else 20) if arguments.variants is None else arguments.variants
    if chosen == "pdf" and count * len(kinds) > MAX_PRINTED:
        raise InputError(
            f"A PDF holds at most {MAX_PRINTED:,} problems. Ask for fewer kinds or variants."
        )
    bank = finish(
        make_bank(kinds, count, arguments.seed, notations_of_problems(arguments.scenarios))
    )
    if chosen == "pdf":
        from kernellab.desktop.printing import write_document
        from kernellab.documents import quizzes

        if arguments.key:
            write_document(quizzes.quiz_key(bank, arguments.seed, arguments.paper), output)
        else:
            write_document(quizzes.quiz(bank, arguments.paper), output)
    else:
        write_outputs({output: WRITERS[chosen](bank)})
        if arguments.key:
            warn("--key has no effect here. A bank always holds its answers.")
    made = f"{plural(count, 'variant')} of {plural(len(kinds), 'kind')} of problem"
    report_written(f"Wrote {output}: {made}.", [output])
    return 0
