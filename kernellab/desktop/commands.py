"""The commands for teachers. Each returns its exit status.

Each imports what only it needs, so that none waits for matplotlib unless it draws.
"""

from argparse import Namespace
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kernellab.core.safeguards.errors import InputError
from kernellab.course import check as checking
from kernellab.course.experiment import run, run_case
from kernellab.course.scenario import Scenario
from kernellab.desktop.flags import given_settings, warn_of_idle_flags
from kernellab.desktop.scenario_files import (
    SHIPPED,
    find_scenario,
    is_site_file,
    load_folder,
    own_scenarios,
    scenarios_in,
    shipped_sources,
    toml_files,
)
from kernellab.desktop.terminal import MENDABLE, explain, plural, report_written, say, warn
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import finish
from kernellab.lab.kernels import make_kernel
from kernellab.lab.runs import Refused
from kernellab.lab.session import suits
from kernellab.lab.settings import DEFAULTS, GALLERIES, SETTINGS, complete
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.desktop.book_site import BookSite


def _warn_of_false_claims(scenarios: Iterable[Scenario]) -> None:
    """Before a scenario is handed out. It is no error: its author may be halfway through."""
    for scenario in scenarios:
        try:
            failures = finish(run(scenario)).failures()
        except InputError as error:
            warn(f"“{scenario.id}” cannot be run. {error}")
            continue
        for claim in failures:
            warn(f"In “{scenario.id}”, on its own points, it is false that {claim}.")


def _own_scenarios(arguments: Namespace) -> list[Scenario]:
    return own_scenarios(arguments.scenarios) if arguments.scenarios else []


def _book_site(scenarios: list[Scenario], address: str = "") -> "BookSite":
    from kernellab.desktop.book_site import BookSite

    return BookSite(scenarios, address)


def serve(arguments: Namespace) -> int:
    from kernellab.desktop import server

    scenarios = load_folder(arguments.scenarios or SHIPPED)
    book_site = cache(lambda: _book_site(scenarios))
    _warn_of_false_claims(_own_scenarios(arguments))
    server.serve(
        host=arguments.host,
        port=arguments.port,
        open_browser=not arguments.no_browser,
        scenarios=arguments.scenarios,
        book=lambda name: book_site().get(name),
    )
    return 0


def build(arguments: Namespace) -> int:
    from kernellab.desktop.packaging import build_package
    from kernellab.desktop.site import build_site

    if arguments.scorm:
        build_package(arguments)
    elif arguments.lesson or arguments.homework:
        raise InputError("--lesson and --homework need --scorm. On a site, a link sets homework.")
    else:
        scenarios = load_folder(arguments.scenarios or SHIPPED)
        book = None if arguments.no_book else _book_site(scenarios, arguments.url or "").files
        build_site(arguments.target, arguments.scenarios, book)
        say(f"Wrote the site to {arguments.target}.")
    _warn_of_false_claims(_own_scenarios(arguments))
    return 0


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
        except MENDABLE as error:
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
    """The claims of the shipped scenarios are known to hold, but a notation may not suit them."""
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


def _with_their_kernel(given: Settings, settings: Settings) -> Settings:
    """Strings and the spectrum kernel come together, and digits bring a γ that suits them."""
    if "dataset" not in given and load_points(settings).form == "strings":
        return given
    dataset = given.get("dataset", "towns")
    if dataset == settings["dataset"]:
        return given
    if dataset in GALLERIES:
        usual = {"kernel": DEFAULTS["kernel"]} if settings["kernel"] == "spectrum" else {}
        return usual | {"dataset": dataset, "edits": ""} | GALLERIES[dataset][1] | given
    return {"kernel": DEFAULTS["kernel"]} | given if settings["kernel"] == "spectrum" else given


def _matching(given: Settings, settings: Settings) -> Settings:
    """As in the page, a learner that cannot use the scenario's data brings its own, and back."""
    if "dataset" in given or given.get("kernel") == "spectrum":
        given = _with_their_kernel(given, settings)
    wanted = settings | given
    if ("learner" in given) == ("dataset" in given) or suits(wanted, load_points(wanted)):
        return given
    if "dataset" in given:
        learner = complete({"dataset": given["dataset"]})["learner"]
        warn(f"The scenario's learner cannot use these data, so this is --learner {learner}.")
        return {"learner": learner, "test_points": True} | given
    usual = complete({"learner": given["learner"]})
    warn(f"This learner cannot use the scenario's data, so this is --dataset {usual['dataset']}.")
    return {key: usual[key] for key, one in SETTINGS.items() if one.stage == "data"} | given


def figure(arguments: Namespace) -> int:
    from kernellab.desktop.drawing.figure import draw_figure
    from kernellab.desktop.drawing.output import printing, render
    from kernellab.desktop.outputs import write_outputs

    scenario, given = find_scenario(arguments.name), given_settings(arguments)
    if arguments.case not in scenario.cases:
        cases = ", ".join(scenario.cases)
        raise InputError(f"This scenario has no case “{arguments.case}”. Choose from {cases}.")
    case = scenario.cases[arguments.case]
    changes = case.changes | _matching(given, scenario.settings | case.changes)
    trained = finish(run_case(case._replace(changes=changes), scenario.settings))
    # That no model exists can be the lesson, and is drawn. A formula that cannot be read is a slip.
    make_kernel(trained.settings)
    warn_of_idle_flags(given, trained.settings)
    if isinstance(trained, Refused):
        warn(f"Only the points are drawn. {trained.error}")
    test_points = trained.settings["test_points"] and not arguments.no_test_points
    with printing():
        picture = render(draw_figure(trained, test_points, arguments.panel), arguments.output)
    write_outputs({arguments.output: picture})
    report_written(f"Wrote {arguments.output}.", [arguments.output])
    return 0


def _named(arguments: Namespace) -> list[Scenario]:
    """Return the scenarios that the command names by their ids, their files or their folders."""
    scenarios: list[Scenario] = []
    for name in arguments.names:
        scenarios += (
            scenarios_in(Path(name))
            if Path(name).is_dir()
            else [find_scenario(name, arguments.scenarios)]
        )
    return scenarios


def slides(arguments: Namespace) -> int:
    from kernellab.desktop.slide_decks import write_slides

    write_slides(scenarios := _named(arguments), arguments)
    _warn_of_false_claims(scenarios)
    return 0


def worksheet(arguments: Namespace) -> int:
    from kernellab.desktop.printing import write_worksheet

    write_worksheet(scenarios := _named(arguments), arguments)
    _warn_of_false_claims(scenarios)
    return 0


def book(arguments: Namespace) -> int:
    from kernellab.desktop.book_printing import chosen_chapters, write_book

    chapters = chosen_chapters(arguments.names, arguments.scenarios)
    write_book(chapters, arguments.output, arguments.paper, arguments.url or "")
    return 0
