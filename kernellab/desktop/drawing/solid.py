"""The geometry of the feature panel: its box, a plane cut to that box, and where to look from."""

from itertools import combinations, product

import numpy as np
from numpy.typing import NDArray

from kernellab.core.lifts import Lift
from kernellab.core.support.arrays import Array

GLANCE = 0.24  # the sine of the angle at which the plane is best seen


def is_flat(view: Lift) -> bool:
    return not np.ptp(view.points[:, 2])


def proportions(view: Lift) -> Array:
    """Of the drawn box."""
    return np.array([1.0, 1.0, 0.35 if is_flat(view) else 0.85])


def limits(view: Lift, sheet: Array) -> Array:
    """(2, 3): the low and high corners. A sheet can soar, so only its near part counts."""
    low, high = view.points.min(axis=0), view.points.max(axis=0)
    reach = 0.25 * (high - low)
    low = np.clip(sheet.min(axis=0), low - reach, low)
    high = np.clip(sheet.max(axis=0), high, high + reach)
    if abs(view.normal[2]) == 1:  # keep a level plane and its slab in view
        level = -view.offset * view.normal[2]
        low[2], high[2] = min(low[2], level - view.slab), max(high[2], level + view.slab)
    pad = np.where(high > low, 0.02 * (high - low), np.maximum(1, 1e-6 * np.abs(high)))
    return np.array([low - pad, high + pad])


def inside(vertices: Array, box: Array) -> NDArray[np.bool_]:
    return ((vertices >= box[0]) & (vertices <= box[1])).all(axis=1)


def clip(polygon: Array, box: Array) -> Array:
    """The part of a polygon that is in the box, cut face by face (Sutherland and Hodgman)."""
    if inside(polygon, box).all():
        return polygon
    for axis, (bound, sign) in product(range(3), zip(box, (1, -1), strict=True)):
        depth = sign * (polygon[:, axis] - bound[axis])
        if (depth < 0).any():
            kept = []
            for k, (vertex, here) in enumerate(zip(polygon, depth, strict=True)):
                if (here < 0) != (depth[k - 1] < 0):
                    kept.append(vertex + (polygon[k - 1] - vertex) * here / (here - depth[k - 1]))
                if here >= 0:
                    kept.append(vertex)
            polygon = np.array(kept).reshape(-1, 3)
    return polygon


def section(box: Array, normal: Array, offset: float) -> Array:
    """The corners, in order, of the part of the plane normal·p + offset = 0 that is in the box."""
    corners = np.array(list(product(*box.T)))
    found = []
    for a, b in combinations(corners, 2):
        da, db = a @ normal + offset, b @ normal + offset
        if np.count_nonzero(a != b) == 1 and (da < 0) != (db < 0):
            found.append(a + (b - a) * da / (da - db))
    if not found:
        return np.zeros((0, 3))
    polygon = np.array(found)
    size = box[1] - box[0]
    flat = np.delete((polygon - polygon.mean(axis=0)) / size, np.abs(normal * size).argmax(), 1)
    return polygon[np.argsort(np.arctan2(flat[:, 1], flat[:, 0]))]


def camera(view: Lift, box: Array) -> tuple[float, float, float]:
    """Elevation and azimuth, in degrees, that see between the classes; and the side looked from."""
    elevation = 35.0 if is_flat(view) else 15.0
    # The box is stretched when drawn, and a normal is stretched inversely.
    normal = view.normal * (box[1] - box[0]) / proportions(view)
    normal /= np.linalg.norm(normal) or 1.0
    azimuths = np.array([a for a in range(-180, 180, 2) if 14 <= a % 90 <= 76], dtype=float)
    up, around = np.radians(elevation), np.radians(azimuths)
    facing = np.cos(up) * (normal[0] * np.cos(around) + normal[1] * np.sin(around))
    facing += np.sin(up) * normal[2]
    best = np.argmin(np.abs(np.abs(facing) - GLANCE) + np.abs(azimuths + 62) / 400)
    return elevation, float(azimuths[best]), 1.0 if facing[best] >= 0 else -1.0
