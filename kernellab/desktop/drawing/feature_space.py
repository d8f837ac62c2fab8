"""The feature panel: the lifted points, the bent sheet that carries the raster, and the plane."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator
from mpl_toolkits.mplot3d.art3d import Poly3DCollection  # type: ignore[import-untyped]

from kernellab.core.datasets import Dataset
from kernellab.core.interop.lifting import AFTER_STEPS
from kernellab.core.lifts import NO_AXIS, NO_SPACE, Lift, lift
from kernellab.core.safeguards.errors import InputError
from kernellab.core.support.arrays import Array
from kernellab.core.support.estimator import Estimator
from kernellab.core.views.graphs import has_graph_lift, lift_graph
from kernellab.desktop.drawing import marks, solid, style
from kernellab.desktop.drawing.component import draw_component_space
from kernellab.desktop.drawing.contours import bands, boundary, crossed, margin
from kernellab.desktop.drawing.fitted import check_component, run_of
from kernellab.desktop.drawing.inspection import Inspection, inspect
from kernellab.desktop.drawing.line import draw_curve, draw_flat_lift, lifted_line
from kernellab.desktop.drawing.marks import Entries
from kernellab.desktop.drawing.views import can_lift, lift_of, lift_views, view_of
from kernellab.lab.jobs import finish
from kernellab.lab.learners.pca import component_space
from kernellab.lab.picture.lifting import choose_lift, flat_axes, has_lift, lifted_sheet
from kernellab.lab.picture.rasters import evaluate, grid_over
from kernellab.lab.picture.snapshot import has_field
from kernellab.lab.runs import Trained
from kernellab.lab.session import learner_of
from kernellab.lab.settings import check_value

SHEET = 161  # nodes a side
TILE = 2  # cells to a side of one piece of the sheet
MESH = 10  # cells between the lines that show its shape
PLANE: dict[str, Any] = {"facecolor": to_rgba(style.MUTED, 0.16), "edgecolor": style.MUTED}
# What the plane means, by the learner's kind of picture, where it does not part two classes.
PLANE_NOTES = {
    "enclosure": "The plane is the boundary, and the inside is where f(x) > 0.",
    "curve": "The plane, if in view, is where f(x) = 0. The points’ own y is not shown.",
}

# matplotlib does not sort surfaces that cut each other, so the layers are put in order here.
SHEET_LAYER, FAR_LAYER, PLANE_LAYER, NEAR_LAYER = 1, 3, 5, 7


def _nearest_lift(
    found: Inspection, asked: str, axes: Sequence[str] | None
) -> tuple[Lift, Trained[Any]]:
    """The view that was asked for, or else one that this model has, with the run that it lifts."""
    flat = view_of(found)
    if not (names := lift_views(found, flat)):
        raise InputError(NO_SPACE, "model")
    name = asked if asked in names else names[0]
    view, run = lift_of(found, flat, name, axes)
    reason = [f"This model has no view “{asked}”."] * (asked not in (name, "auto"))
    return view._replace(note=" ".join([*reason, view.note])), run


def _lift_without_classes(run: Trained[Any], asked: str, axes: Sequence[str] | None) -> Lift:
    """A view of a regression or a one-class SVM. Where φ leaves an axis free, y goes on it."""
    points, names = run.points, run.points.data.axes
    is_graph = points.on_line and not points.has_classes and has_graph_lift(run.kernel, 1)
    if is_graph and asked in ("auto", "named") and not axes:
        graph = lift_graph(run.fit.expansion, points.X, points.data.y, names[-1])
        return graph._replace(slab=getattr(run.model, "epsilon", 0.0) * graph.normal[2])
    has_sheet = points.has_classes and points.in_sight
    usual = "projection" if run.fit.psd and not has_sheet else "height"
    try:
        view = lift(run.model, usual if asked == "auto" else asked, axes)
    except InputError as error:
        view = lift(run.model, usual)
        view = view._replace(note=f"{error} {view.note}")
    if view.view == "height":  # its floor is the first two inputs
        floor = names[: min(points.inputs, 2)]
        view = view._replace(axes=(*floor, *view.axes[len(floor) :]))
    return view


def _has_y_axis(view: Lift, run: Trained[Any]) -> bool:
    """Whether this is a `lift_graph`, in which the points are at their y and the curve is at f."""
    return not run.points.has_classes and view.coordinates[2] is run.fit.f


def _note(view: Lift, run: Trained[Any], found: Inspection | None) -> str:
    """The view's own note, with the pair, the meaning of the plane and any doubt about the rows."""
    points, sentences = run.points, [view.note]
    if points.pair:
        sentences.insert(0, f"{points.pair.title(points.data.classes)}.")
    if view.normal.any() and not _has_y_axis(view, run):
        sentences.append(PLANE_NOTES.get(learner_of(run.settings).picture, ""))
    return " ".join([*sentences, *(found.notes if found else ())])


def plot_feature_space(
    model: Any,
    ax: Axes | None = None,
    *,
    X: Any = None,
    y: Any = None,
    view: str | Lift = "auto",
    axes: Sequence[str] | None = None,
    note: bool = True,
    data: Dataset | None = None,
    components: tuple[int, int] = (1, 2),
    pair: object = None,
) -> Axes:
    """Draw a lift of the model on 3-D axes. `view` and `axes` are as in `lift`, or `view` is one.

    A model of scikit-learn's needs its X and y.
    As on the page, a view that the kernel lacks gives way to one that it has, and the note says so.
    A line that lifts to a curve in two dimensions is drawn flat, unless `ax` is 3-D.
    PCA's points are drawn flat, along two `components`, in the colours of the classes of `data`.
    Of many classes, `pair` names the two that are lifted, or the one against the rest.
    """
    is_plain = isinstance(model, Estimator) and X is None
    found = None if is_plain else inspect(model, X, y, data=data, pair=pair)
    run = found.machine_run("feature space") if found else run_of(model, data, pair=pair)
    chosen = None
    if run.settings["learner"] == "pca":
        if ax is not None and ax.name == "3d":
            raise InputError("Component space is flat. Give axes that are not 3-D.", "ax")
        across, up = (check_component(model, number, "components") for number in components)
        run = replace(run, settings=run.settings | {"component": across, "against": up})
        chosen = component_space(run, steady=False)
    elif run.fit.convergence == "far":
        pass  # its plane would mislead, so there is only the notice
    elif isinstance(view, Lift):
        chosen = view
        if found and found.adapted.parts.steps:  # it takes the user's rows, and so has no sheet
            run = replace(run, points=run.points._replace(form="columns"))
    elif found and can_lift(found):
        chosen, run = _nearest_lift(found, check_value("view", view), axes)
    elif learner_of(run.settings).target != "classes":
        chosen = _lift_without_classes(run, check_value("view", view), axes)
        if found and found.adapted.parts.steps:
            chosen = chosen._replace(note=f"{chosen.note} {AFTER_STEPS}")
    elif has_lift(run):
        asked = {"view": check_value("view", view), "axes": ",".join(axes or ())}
        chosen = choose_lift(replace(run, settings=run.settings | asked))
    is_flat = bool(flat_axes(chosen, run.points)) if chosen else run.points.on_line
    if ax is not None and ax.name != "3d" and not is_flat:
        raise InputError('Feature space needs 3-D axes, as from fig.add_subplot(projection="3d").')
    target: Any = style.new_axes(ax, (5.6, 5.2), projection=None if is_flat else "3d")
    if not chosen or run.fit.convergence != "finished":
        marks.draw_notices(target, run)
    if not chosen:
        target.set_axis_off()
        return target
    draw_feature_space(target, chosen, run)
    if note:
        inches = target.get_position().width * target.figure.bbox.width / target.figure.dpi
        text = "\n".join(style.wrap(_note(chosen, run, found), max(inches, 2), 8))
        look = style.literal(8, style.MUTED, ha="center", va="top")
        drop = 0.03 if target.name == "3d" else -0.13
        Axes.text(target, 0.5, drop, text, transform=target.transAxes, **look)
    return target


def draw_feature_space(ax: Any, view: Lift, run: Trained[Any]) -> Entries:
    """The plane or the line that the points lie on travels with them, as a sheet or a curve."""
    if view.view == "components":
        return draw_component_space(ax, view, run)
    if ax.name != "3d":
        return draw_flat_lift(ax, view, run)
    ax.computed_zorder, points = False, run.points
    if _has_y_axis(view, run):
        return _draw_graph_lift(ax, view, run)
    if not has_field(run):
        box = solid.limits(view, view.points)
    elif points.on_line:
        nodes, f = lifted_line(view, run)
        box = solid.limits(view, nodes)
        draw_curve(ax, _polyline([nodes], box)[:-1], f, run, SHEET_LAYER)
    else:
        sheet = lifted_sheet(view, points, SHEET)
        box = solid.limits(view, sheet.reshape(-1, 3))
        _draw_sheet(ax, sheet, box, run)
    plane = _draw_plane(ax, view, box, run.fit.has_margin)
    side = _draw_frame(ax, view, box)

    near = side * (view.points @ view.normal + view.offset) >= 0
    area = marks.mark_area(len(near), 0.7)
    entries: Entries = []
    for own, layer in (~near, FAR_LAYER), (near, NEAR_LAYER):
        rows = points.pair_rows[own]
        entries += marks.draw_ringed_points(ax, view.points[own], run, area, rows, layer)
    return entries + plane


def _draw_graph_lift(ax: Any, view: Lift, run: Trained[Any]) -> Entries:
    """The fitted curve in its plane, with the faces of any tube, and from each point its error."""
    nodes = lifted_line(view, run)[0]
    box = solid.limits(view, nodes)
    line = _polyline([nodes], box).T
    (curve,) = ax.plot(*line, color=style.BLUE, linewidth=1.8, zorder=PLANE_LAYER + 1, gid="curve")
    fitted = np.column_stack([view.points[:, :2], np.clip(run.fit.values, *box[:, 2])])
    errors = _polyline([*np.stack([view.points, fitted], axis=1)], box).T
    (error,) = ax.plot(*errors, color=style.MUTED, linewidth=0.6, zorder=FAR_LAYER, gid="errors")
    area = marks.mark_area(len(fitted), 0.7)
    entries = marks.draw_ringed_points(ax, view.points, run, area, zorder=NEAR_LAYER)
    entries += [(curve, "Curve"), (error, "Error"), *_draw_plane(ax, view, box, view.slab > 0)]
    _draw_frame(ax, view, box)
    return entries


def _polyline(lines: Sequence[Array], box: Array) -> Array:
    """The lines as one, broken by NaN between them and wherever they leave the box."""
    joined = np.vstack([np.vstack([line, np.full(3, np.nan)]) for line in lines])
    return np.where(solid.inside(joined, box)[:, None], joined, np.nan)


def _lift_paths(sheet: Array, paths: Sequence[Array]) -> list[Array]:
    """From positions on the grid to the sheet. Interpolating keeps a contour on the drawn sheet."""
    positions = np.vstack(paths)
    cells = np.minimum(positions.astype(np.intp), SHEET - 2)
    (column, row), (u, v) = cells.T, (positions - cells).T[:, :, None]
    below = (1 - u) * sheet[row, column] + u * sheet[row, column + 1]
    above = (1 - u) * sheet[row + 1, column] + u * sheet[row + 1, column + 1]
    return np.split((1 - v) * below + v * above, np.cumsum([len(path) for path in paths])[:-1])


def _same_length(faces: Sequence[Array]) -> Array:
    """Repeat last vertices. matplotlib would pad with uninitialised memory, which can overflow."""
    steps = np.arange(max(map(len, faces)))
    return np.array([face[np.minimum(steps, len(face) - 1)] for face in faces])


def _draw_sheet(ax: Any, sheet: Array, box: Array, run: Trained[Any]) -> None:
    """Contour f in the input plane, in small tiles, and lift the outlines."""
    f = finish(evaluate(run.fit.f, grid_over(run.points, run.points.box, SHEET)))
    flat = Figure().add_subplot()
    levels, tints = bands(f, run.fit, marks.side_tints(run))
    filled = flat.contourf(f, levels, nchunk=TILE).get_paths()
    tiles = [
        (np.asarray(outline), tint)
        for band, tint in zip(filled, tints, strict=True)
        for outline in band.to_polygons()
    ]
    faces = [solid.clip(face, box) for face in _lift_paths(sheet, [tile for tile, _ in tiles])]
    colours = [tint for face, (_, tint) in zip(faces, tiles, strict=True) if len(face)]
    if colours:
        surface = Poly3DCollection(
            _same_length([*filter(len, faces)]), facecolors=colours, linewidths=0
        )
        # Thousands of translucent tiles show their seams in a PDF viewer. An image does not.
        surface.set(zorder=SHEET_LAYER, rasterized=True, gid="sheet")
        ax.add_collection3d(surface)
    for name, levels, look in crossed(f, [boundary(run.fit), margin(run.fit)]):
        paths = [path for level in flat.contour(f, levels).allsegs for path in level]
        lines = _polyline(_lift_paths(sheet, paths), box)
        ax.plot(*lines.T, zorder=2 if name == "Margin" else PLANE_LAYER + 1, gid=name, **look)
    mesh = _polyline([*sheet[::MESH], *sheet.swapaxes(0, 1)[::MESH]], box)
    ax.plot(*mesh.T, color=style.MUTED, alpha=0.3, linewidth=0.3, zorder=SHEET_LAYER + 1)


def _draw_plane(ax: Any, view: Lift, box: Array, has_faces: bool) -> Entries:
    plane = solid.section(box, view.normal, view.offset)
    if not len(plane):
        return []
    ax.add_collection3d(
        Poly3DCollection([plane], linewidth=0.7, zorder=PLANE_LAYER, gid="plane", **PLANE)
    )
    for shift in (-view.slab, view.slab) if has_faces else ():
        face = solid.section(box, view.normal, view.offset + shift)
        look = style.MARGIN | {"linewidth": 0.5, "alpha": 0.7}
        ax.plot(*np.vstack([face, face[:1]]).T, zorder=SHEET_LAYER + 1, gid="face", **look)
    return [(Patch(linewidth=0.7, **PLANE), "Plane")]


def _draw_frame(ax: Any, view: Lift, box: Array) -> float:
    """Set up the axes and the camera. Return the side of the plane that it is on: −1 or +1."""
    ax.set(xlim=box[:, 0], ylim=box[:, 1], zlim=box[:, 2], proj_type="ortho", facecolor="none")
    ax.set_box_aspect(solid.proportions(view), zoom=0.96)
    ax.grid(False)
    size = 9 if max(map(len, view.axes)) < 16 else 7.5
    for axis, name in zip((ax.xaxis, ax.yaxis, ax.zaxis), view.axes, strict=True):
        style.name_axis(axis, name, 1.9, size)
        axis.labelpad = -3 if len(name) < 8 else 0
        axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axis.pane.set(facecolor="none", edgecolor=style.RULE, linewidth=0.6)
        axis.line.set_color(style.RULE)
        if name == NO_AXIS:
            axis.set_ticks([])
            axis.label.set_visible(False)
    ax.tick_params(color=style.RULE, labelcolor=style.MUTED, labelsize=7.5, pad=-1)
    elevation, azimuth, side = solid.camera(view, box)
    ax.view_init(elevation, azimuth)
    return side
