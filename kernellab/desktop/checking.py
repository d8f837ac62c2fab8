"""`kernellab check`, and the quicker check that other commands make of what they hand out."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from kernellab.core.safeguards.errors import InputError
from kernellab.course import check as checking
from kernellab.course.experiment import run
from kernellab.course.scenario import Scenario
from kernellab.desktop.scenario_files import (
    SHIPPED,
    find_scenario,
    is_site_file,
    load_folder,
    shipped_sources,
    toml_files,
)
from kernellab.desktop.terminal import USER_ERRORS, explain, say, warn
from kernellab.lab.formats import plural
from kernellab.lab.jobs import finish
from kernellab.lab.runs import Refused


def _files(path: Path) -> list[Path]:
    """Return the path itself or, if it is a folder, its scenarios and its site's file."""
    if not path.is_dir():
        return [path]
    if not (found := toml_files(path)):
        raise InputError(f"{path} holds no .toml files.")
    return found


def check(arguments: Namespace) -> int:
    paths = [path for name in arguments.names or [SHIPPED] for path in _files(Path(name))]
    failed = 0
    for path in paths:
        try:
            if is_site_file(path):
                _check_site(path)
            else:
                failed += not _check_scenario(find_scenario(str(path)))
        except USER_ERRORS as error:
            warn(explain(error))
            failed += 1
    if failed:
        warn(
            f"{failed} of {plural(len(paths), 'scenario')} failed. A file must be valid, and each "
            f"claim must hold on its own seed and on at least {checking.ENOUGH_SEEDS} others."
        )
        return 1
    say(f"{plural(len(paths), 'scenario')} passed.")
    return 0


def _check_site(path: Path) -> None:
    """Check that a site loads, and that its notation suits the shipped scenarios' figures."""
    scenarios = load_folder(path.parent)
    ours = shipped_sources(scenarios)
    for scenario in scenarios:
        if scenario.source in ours and scenario.notation.pairs:
            finish(checking.draw_figures(scenario))
    say(f"{path.name}: {plural(len(scenarios), 'scenario')}, {len(ours)} of them shipped.")


def _check_scenario(scenario: Scenario) -> bool:
    say(f"{scenario.id}: {scenario.title}")
    reports = finish(checking.check(scenario))
    for report in reports:
        say(
            f"  {'ok  ' if report.passes else 'FAIL'}  "
            f"own seed: {'yes' if report.on_own_seed else 'no '}  "
            f"others: {report.on_others:2}/{checking.OTHER_SEEDS}  {report.claim}"
        )
    if not reports:
        say("  It makes no claims.")
    for step, question in scenario.asked.items():
        if question.caveat:
            say(f"  note  The question{f' in “{step}”' * bool(step)} {question.caveat}")
    for name, trained in finish(run(scenario)).runs.items():
        if isinstance(trained, Refused):
            say(f"  Case {name} has no model. {trained.error}")
    return all(report.passes for report in reports)


def warn_of_false_claims(scenarios: Iterable[Scenario]) -> None:
    """Warn of each claim that fails. It is no error, because the author may be halfway through."""
    for scenario in scenarios:
        try:
            failures = finish(run(scenario)).failures()
        except InputError as error:
            warn(f"“{scenario.id}” cannot be run. {error}")
            continue
        for claim in failures:
            warn(f"In “{scenario.id}”, on its own points, it is false that {claim}.")
