"""Finding scenarios on disk: the shipped ones, a teacher's folder, or one by name.

A folder's site.toml can add the shipped scenarios to its own, and give them all a notation.
"""

import json
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from kernellab.core.safeguards.errors import InputError
from kernellab.course.chapter import StepView
from kernellab.course.fields import error_prefix
from kernellab.course.notation import OUR_NOTATION, Notation, read_notation
from kernellab.course.offers import MARKED, as_scenario
from kernellab.course.scenario import MAX_BYTES, Scenario, decode, read_scenario
from kernellab.course.toml_reading import parse_toml, require_whole_commands
from kernellab.desktop.picture_files import load_picture
from kernellab.homework.problems import require_kind
from kernellab.homework.problems.notation import notations_by_kind, require_distinct_symbols

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the scenarios inside the package. In a checkout they are beside it.
SHIPPED = (_PACKAGE if (_PACKAGE / "scenarios").is_dir() else _PACKAGE.parent) / "scenarios"
SITE_FILE, SITE_FORMAT = "site.toml", 1
SITE_NOTATION = "\n\n# The notation of the site\n[notation]\n"


class SiteOptions(NamedTuple):
    shipped: tuple[str, ...] = ()  # the ids of ours that the site has, besides its own
    notation: Notation = OUR_NOTATION


def read_limited(path: Path, limit: int) -> bytes:
    """Read at most one byte past the limit, so that a huge file can be refused quickly."""
    with path.open("rb") as file:
        return file.read(limit + 1)


def is_site_file(path: Path) -> bool:
    """Return whether it holds a site's options. A scenario of the same name has an id."""
    if path.name.lower() != SITE_FILE or not path.is_file():
        return False
    with error_prefix(f"{path}:"):
        text = decode(read_limited(path, MAX_BYTES), MAX_BYTES, "file")
        return "id" not in parse_toml(text, "site's file").values


def has_site_file(folder: Path) -> bool:
    return any(map(is_site_file, folder.iterdir()))


def site_options(folder: Path | None) -> SiteOptions:
    """Return what the folder's site.toml says, if it has one."""
    if folder and not folder.is_dir():
        raise InputError(f"{folder} is not a folder.")
    if not (folder and (path := next(filter(is_site_file, sorted(folder.iterdir())), None))):
        return SiteOptions()
    with error_prefix(f"{path}:"):
        top = parse_toml(text := decode(path.read_bytes(), MAX_BYTES, "file"), "site's file")
        require_whole_commands(text)
        top.values.setdefault("format", SITE_FORMAT)
        top.require_version("format", SITE_FORMAT, "file")
        ours = [one.stem for one in scenario_paths(SHIPPED)]
        if isinstance(top.get("shipped", default=False), bool):
            wanted = ours if top.values.get("shipped") else []
        else:
            wanted = [*top.choices("shipped", ours)]
        without, notation = top.choices("without", ours), read_notation(top.table("notation", {}))
        top.finish()
        require_distinct_symbols(notation)
    return SiteOptions(tuple(name for name in wanted if name not in without), notation)


def _with_site_notation(scenario: Scenario, notation: Notation) -> Scenario:
    """Append the notation to the scenario's source, so that the page and the records have it."""
    if not notation.pairs or _has_field(scenario, "notation"):
        return scenario
    rows = [f'"{old}" = {json.dumps(new, ensure_ascii=False)}' for old, new in notation.pairs]
    rows += [] if notation.in_words else ["in_words = false"]
    return read_scenario((scenario.source + SITE_NOTATION + "\n".join(rows) + "\n").encode())


def load_file(path: Path, notation: Notation | None = None) -> Scenario:
    """Return a scenario with its pictures. Its site's `notation` is by default its folder's."""
    if notation is None:
        notation = site_options(path.parent).notation

    def with_picture(scene: StepView) -> StepView:
        return scene._replace(picture=scene.picture and load_picture(scene.picture, path.parent))

    with error_prefix(f"{path}:"):
        scenario = read_scenario(read_limited(path, MAX_BYTES))
        for kind in scenario.end.problems:
            require_kind(kind)
        require_distinct_symbols(scenario.notation, scenario.end.problems)
        return _with_site_notation(scenario, notation).with_scenes(with_picture)


def toml_files(folder: Path) -> list[Path]:
    files = (p for p in folder.iterdir() if p.is_file() and not p.name.startswith("."))
    return sorted(p for p in files if p.suffix.lower() == ".toml")


def scenario_paths(folder: Path) -> list[Path]:
    return [path for path in toml_files(folder) if not is_site_file(path)]


def load_folder(folder: Path | None = None) -> list[Scenario]:
    """Return every scenario of a folder's site, or else the shipped ones, in teaching order."""
    folder = folder or SHIPPED
    options, found = site_options(folder), dict[str, Scenario]()
    for path in scenario_paths(folder):
        scenario = load_file(path, options.notation)
        if scenario.id in found:
            raise InputError(f"{path}: another file already has the id “{scenario.id}”.")
        found[scenario.id] = scenario
    for name in options.shipped:
        path = SHIPPED / f"{name}.toml"
        if name in found:
            found[name] = _in_place_of(load_file(path), found[name])
        else:
            found[name] = load_file(path, options.notation)
    if not found:
        raise InputError(f"{folder} holds no .toml scenario files.")
    # Among ours, a chapter that does not say where it belongs comes last, and not first.
    if options.shipped:
        return sorted(found.values(), key=lambda s: (not _has_place(s, options), s.order, s.id))
    return sorted(found.values(), key=lambda one: one.order)


def scenarios_in(folder: Path) -> list[Scenario]:
    """Return a folder's own files, as its site has them. With none, return the whole site."""
    site, ids = load_folder(folder), {load_file(path).id for path in scenario_paths(folder)}
    return [one for one in site if one.id in ids] or site


def _has_field(scenario: Scenario, key: str) -> bool:
    return key in parse_toml(scenario.source, "scenario").values


def _has_place(scenario: Scenario, options: SiteOptions) -> bool:
    return scenario.id in options.shipped or _has_field(scenario, "order")


def _in_place_of(ours: Scenario, own: Scenario) -> Scenario:
    """Return the teacher's scenario, in our one's place in the course unless it names another."""
    order = own.order if _has_field(own, "order") else ours.order
    return own._replace(order=order, part=own.part or ours.part)


def shipped_sources(scenarios: Collection[Scenario]) -> set[str]:
    """Return the texts of those that are kernellab's own, in whatever notation their site has."""
    ours = {one.source for one in load_folder()}
    return {one.source for one in scenarios if one.source.partition(SITE_NOTATION)[0] in ours}


def own_scenarios(folder: Path | None) -> list[Scenario]:
    """Return the scenarios of a folder's site that are not kernellab's own."""
    if not folder:
        return []
    ours = shipped_sources(scenarios := load_folder(folder))
    return [one for one in scenarios if one.source not in ours]


def notations_of_problems(folder: Path | None) -> dict[str, Notation]:
    """Return the notation in which the site in `folder` sets each kind of problem."""
    return notations_by_kind(load_folder(folder), site_options(folder).notation) if folder else {}


def find_scenario(name: str, folder: Path | None = None) -> Scenario:
    """Load a scenario from its file, or find it by id among the site's or the shipped ones."""
    if Path(name).is_file():
        return load_file(Path(name), site_options(folder).notation if folder else None)
    known = {scenario.id: scenario for scenario in load_folder(folder)}
    if name not in known:
        raise InputError(f"“{name}” is not a file, nor one of: {', '.join(known)}.")
    return known[name]


def sources_of(scenarios: list[Scenario]) -> dict[str, str]:
    """Return the source of these and of the exercises, by id. A later duplicate wins."""
    exercises = [read_scenario(as_scenario(name)) for name in MARKED]
    return {scenario.id: scenario.source for scenario in exercises + scenarios}
