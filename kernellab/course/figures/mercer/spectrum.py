"""Every eigenvector of K, with its eigenvalue."""

from kernellab.core.gram import eigenvalues
from kernellab.course.figures import Figure, mercer
from kernellab.course.figures.common import numerals, padded, steady_box
from kernellab.lab.formats import number
from kernellab.lab.session import Session
from kernellab.lab.wire import Settings
from kernellab.scene.builder import Scene
from kernellab.scene.layout import row


def draw(scene: Scene, settings: Settings, session: Session) -> None:
    points, K = mercer.small_matrix(settings)
    values, n = eigenvalues(K), len(K)
    plot = scene.panel(padded(steady_box(settings), 1 / 12), points.axes, equal=True)
    mercer.draw_numbered(plot, points, K, settings)

    # Row k is centred on the height −k. The eigenvalues stand to the right of the n bars.
    box, middle = (-0.5, 1.5 * n - 0.5, 0.5 - n, 0.5), 1.25 * n - 0.5
    table = scene.panel(box, framed=False, pad=(0, 0, 0, 2.9))
    scene.arrange(row(plot, table, shares=(1.15, 1)))
    pen = table.part("eigenvectors")
    heading = "Entries of each eigenvector"
    pen.text(((n - 1) / 2, 0.5), heading, (0, 2.2), fit=(1.1 * n, 9), bold=True)
    pen.soft.text([(j, 0.5) for j in range(n)], numerals(n), (0, 0.7), bold=True)
    table.part("eigenvalues").text((middle, 0.5), "Eigenvalue", (0, 2.2), bold=True)
    for k, (vector, value) in enumerate(zip(mercer.eigenvectors(K), values, strict=True)):
        pen.coloured("line").horizontal(0.5 - k)
        mercer.draw_weights(pen, vector, -k, 0.475)
        written = table.part("negative" if value < 0 else "eigenvalues")
        written.text((middle, -k), number(value), fit=(n / 2, 1), size=1.4, bold=True)
        if value < 0:
            written.rectangles((*box[:2], -k - 0.5, -k + 0.5), 0.1)
    mercer.report_lowest(scene, values[-1])


FIGURE = Figure(
    "A few points, with the eigenvectors and eigenvalues of their matrix K",
    draw,
    {"points": "ink", "links": "ink", "eigenvectors": "purple", "eigenvalues": "green",
     "negative": "red", "verdict": "ink"},
)  # fmt: skip
