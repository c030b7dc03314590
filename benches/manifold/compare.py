"""Times `burgage edit` and Manifold on the same batch files: compare.py BURGAGE BATCH..."""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from manifold3d import CrossSection, Manifold, OpType

RUNS = 5

Step = tuple[OpType, Manifold]


def solid_of(edit: dict[str, Any]) -> Manifold:
    if cuboid := edit.get("box"):
        solid = Manifold.cube(np.subtract(cuboid["max"], cuboid["min"])).translate(cuboid["min"])
    elif prism := edit.get("prism"):
        # Manifold extrudes along Z, and burgage along Y.
        rings = [np.multiply(ring, (1, -1)) for ring in (prism["outline"], *prism["holes"])]
        solid = CrossSection.even_odd(rings).extrude(prism["top"] - prism["bottom"])
        solid = solid.translate((0, 0, prism["bottom"])).rotate((-90, 0, 0))
    else:
        solid = Manifold.hull_points(np.array(edit["hull"]["points"]))
    return solid.rotate((0, edit["yaw"], 0)).translate(edit["at"])


def clusters(steps: list[Step]) -> list[list[Step]]:
    """Parts the steps whose boxes never meet, which Manifold solves faster apart."""
    boxes = np.array([solid.bounding_box() for _, solid in steps])
    cluster = np.arange(len(steps))
    for i, box in enumerate(boxes):
        meets = (boxes[:i, :3] <= box[3:] + 1e-6).all(1) & (box[:3] <= boxes[:i, 3:] + 1e-6).all(1)
        joined = np.unique(cluster[:i][meets])
        cluster[np.isin(cluster, joined)] = i
    return [[steps[i] for i in np.flatnonzero(cluster == each)] for each in np.unique(cluster)]


def solve(steps: list[Step]) -> Manifold:
    """One batched boolean for each run of adds or cuts, and then the mesh."""
    solid = Manifold()
    for op, run in itertools.groupby(steps, key=lambda step: step[0]):
        solid = Manifold.batch_boolean([solid] + [shape for _, shape in run], op)
    solid.to_mesh64()
    return solid


def time_manifold(batch: Path) -> tuple[float, float]:
    """The best milliseconds, with the shapes made beforehand, and the volume."""
    ops = {"add": OpType.Add, "cut": OpType.Subtract}
    edits = json.loads(batch.read_text())["edits"]
    parts = clusters([(ops[edit["op"]], solid_of(edit)) for edit in edits])
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        solids = [solve(part) for part in parts]
        times.append(1e3 * (time.perf_counter() - start))
    return min(times), sum(solid.volume() for solid in solids)


def time_burgage(burgage: str, batch: Path, threads: int) -> tuple[float, float]:
    """The best milliseconds of fresh processes, with the shapes' making, and the volume."""
    with tempfile.TemporaryDirectory() as folder:
        glb = f"{folder}/solid.glb"
        line = [burgage, "edit", str(batch), "--world=empty", f"--threads={threads}", "--json"]
        reports = [json.loads(subprocess.check_output([*line, "-o", glb])) for _ in range(RUNS)]
        return min(report["ms"] for report in reports), trimesh.load_mesh(glb, process=False).volume


def main(burgage: str, *batches: str) -> None:
    print("| Scene | Manifold | burgage, one thread | Two threads |\n|---|--:|--:|--:|")
    for batch in map(Path, batches):
        theirs, expected = time_manifold(batch)
        row = f"| {batch.stem} | {theirs:.1f} ms |"
        for threads in (1, 2):
            ours, volume = time_burgage(burgage, batch, threads)
            if abs(volume - expected) > 1e-3 * expected:
                sys.exit(f"{batch.stem}: burgage made {volume:.3f} m³, and Manifold {expected:.3f}")
            row += f" {ours:.1f} ms, {theirs / ours:.1f}× |"
        print(row, flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
