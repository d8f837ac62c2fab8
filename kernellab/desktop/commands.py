"""The commands `serve`, `build` and `figure`. Each returns its exit status.

Each imports what only it needs, so that none waits for matplotlib unless it draws.
"""

from argparse import Namespace
from functools import cache
from typing import TYPE_CHECKING

from kernellab.core.safeguards.errors import InputError
from kernellab.course.experiment import run_case
from kernellab.course.scenario import Scenario
from kernellab.desktop.checking import warn_of_false_claims
from kernellab.desktop.flags import given_settings, warn_of_unused_flags
from kernellab.desktop.scenario_files import find_scenario, load_folder, own_scenarios
from kernellab.desktop.terminal import report_written, say, warn
from kernellab.lab.data.sources import load_points
from kernellab.lab.jobs import finish
from kernellab.lab.kernels import make_kernel
from kernellab.lab.runs import Refused
from kernellab.lab.session import suits
from kernellab.lab.settings import DEFAULTS, GALLERIES, SETTINGS, complete
from kernellab.lab.wire import Settings

if TYPE_CHECKING:
    from kernellab.desktop.book_site import BookSite


def _book_site(scenarios: list[Scenario], address: str = "") -> "BookSite":
    from kernellab.desktop.book_site import BookSite

    return BookSite(scenarios, address)


def serve(arguments: Namespace) -> int:
    from kernellab.desktop import server

    scenarios = load_folder(arguments.scenarios)
    book_site = cache(lambda: _book_site(scenarios))
    warn_of_false_claims(own_scenarios(arguments.scenarios))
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
        scenarios = load_folder(arguments.scenarios)
        book = None if arguments.no_book else _book_site(scenarios, arguments.url or "").files
        build_site(arguments.target, arguments.scenarios, book)
        say(f"Wrote the site to {arguments.target}.")
    warn_of_false_claims(own_scenarios(arguments.scenarios))
    return 0


def _with_their_kernel(given: Settings, settings: Settings) -> Settings:
    """Return the flags, plus what goes with them: spectrum with strings, or a γ with digits."""
    if "dataset" not in given and load_points(settings).form == "strings":
        return given
    dataset = given.get("dataset", "towns")
    if dataset == settings["dataset"]:
        return given
    if dataset in GALLERIES:
        usual = {"kernel": DEFAULTS["kernel"]} if settings["kernel"] == "spectrum" else {}
        return usual | {"dataset": dataset, "edits": ""} | GALLERIES[dataset][1] | given
    return {"kernel": DEFAULTS["kernel"]} | given if settings["kernel"] == "spectrum" else given


def _with_suitable_defaults(given: Settings, settings: Settings) -> Settings:
    """Return the flags, plus a dataset that suits a given learner, or the reverse, if needed."""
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
    changes = case.changes | _with_suitable_defaults(given, scenario.settings | case.changes)
    trained = finish(run_case(case._replace(changes=changes), scenario.settings))
    # A refused model can be the lesson, and is drawn. A formula that cannot be read is an error.
    make_kernel(trained.settings)
    warn_of_unused_flags(given, trained.settings)
    if isinstance(trained, Refused):
        warn(f"Only the points are drawn. {trained.error}")
    test_points = trained.settings["test_points"] and not arguments.no_test_points
    with printing():
        picture = render(draw_figure(trained, test_points, arguments.panel), arguments.output)
    write_outputs({arguments.output: picture})
    report_written(f"Wrote {arguments.output}.", [arguments.output])
    return 0
