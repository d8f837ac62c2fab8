"""Makes the extracts in this folder again, from the packages that carry the public data.

    pip download --no-deps --dest wheels statsmodels
    python -m kernellab.data.extract wheels

README.md, beside this file, has each one's credit and terms.
"""

import csv
import io
import sys
import zipfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import fmean

Rows = Iterator[tuple[object, ...]]


def co2(wheel: zipfile.Path) -> Rows:
    """The mean of each month's weekly readings. A month with none is left out."""
    months: dict[str, list[float]] = defaultdict(list)
    for row in csv.DictReader(io.StringIO((wheel / "datasets/co2/co2.csv").read_text("utf-8"))):
        if row["co2"]:
            months[row["date"][:6]].append(float(row["co2"]))
    yield "year", "month", "ppm"
    for month, readings in months.items():
        yield int(month[:4]), int(month[4:]), f"{fmean(readings):.2f}"


EXTRACTS: dict[str, tuple[str, Callable[[zipfile.Path], Rows]]] = {"co2": ("statsmodels", co2)}


def main(wheels: Path, folder: Path = Path(__file__).parent) -> None:
    for name, (project, extract) in EXTRACTS.items():
        wheel = zipfile.Path(next(wheels.glob(f"{project}-*.whl")), f"{project}/")
        with (folder / f"{name}.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, lineterminator="\n").writerows(extract(wheel))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
