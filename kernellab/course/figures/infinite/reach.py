"""The RBF model's boundary, and how it does on the held-out points, by which γ is chosen."""

from kernellab.course.figures import Figure
from kernellab.course.figures.common import few_points, grid_values
from kernellab.course.figures.infinite import MAX_POINTS, RBF_SVM, add_plot, nodes_for
from kernellab.lab.formats import percent
from kernellab.lab.jobs import Job
from kernellab.lab.picture.rasters import too_fine
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene


def draw(scene: Scene, settings: Settings, session: Session) -> Job[None]:
    points = few_points(settings, MAX_POINTS)
    trained = yield from session.trained(settings)
    size = nodes_for(points, settings["gamma"])
    values, box = yield from grid_values(trained.fit.f, points, size)
    learnt = (trained.fit.values > 0) == (points.y > 0)
    right = (trained.fit.f(points.X_test) > 0) == (points.data.y_test > 0)

    plot = add_plot(scene, points)
    plot.part("boundary").decision(values, box)
    plot.part("missed").crosses(points.X_test, ~right, size=0.4)
    plot.part("test").points(points.X_test, points.data.y_test, size=0.18, opacity=0.65)
    plot.part("training").points(points.X, points.y)

    scene.reading("training", "Training accuracy", learnt.mean(), percent)
    scene.reading("test", "Validation accuracy", right.mean() if len(right) else None, percent)
    notices = too_fine(values, box, trained)
    scene.remark("boundary", " ".join(notice["text"] for notice in notices))


FIGURE = Figure(
    "The boundary of an SVM with the RBF kernel",
    draw,
    {"boundary": "ink", "training": "ink", "test": "ink", "missed": "red"},
    needs=RBF_SVM,
)
