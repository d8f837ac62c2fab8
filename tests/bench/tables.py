"""Time and peak memory of importing a table."""

import random
import time
import tracemalloc

from kernellab.lab.tables.choice import choose
from kernellab.lab.tables.previews import preview
from kernellab.lab.tables.reading import read_table
from kernellab.lab.tables.selection import select


def sample(rows: int) -> bytes:
    rng = random.Random(0)
    lines = ["id,length,mass,depth,site,species"]
    for n in range(rows):
        numbers = f"{rng.gauss(40, 5):.2f},{rng.gauss(4000, 500):.0f},{rng.random():.4f}"
        lines.append(f'{n},{numbers},"North, upper",{rng.choice(["wren", "finch", "tit"])}')
    return "\n".join(lines).encode()


def load(data: bytes) -> None:
    table = read_table(data)
    choice = choose(table)
    preview(table, choice.inputs, choice.label)
    select(table, choice)


def measure(sizes: tuple[int, ...] = (10_000, 100_000)) -> list[dict[str, float]]:
    """For each number of rows: the file's bytes, the median time of three, and the peak bytes."""
    results = []
    for rows in sizes:
        data = sample(rows)
        times = []
        for _ in range(3):
            start = time.perf_counter()
            load(data)
            times.append(time.perf_counter() - start)
        # A run of its own, because tracing slows every allocation.
        tracemalloc.start()
        load(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        results.append(
            {"rows": rows, "bytes": len(data), "seconds": sorted(times)[1], "peak": peak}
        )
    return results


def report():
    for result in measure():
        print(
            f"{result['rows']:,} rows, {result['bytes'] / 1e6:.1f} MB: "
            f"{result['seconds']:.3f} s, peak {result['peak'] / 1e6:.1f} MB"
        )
