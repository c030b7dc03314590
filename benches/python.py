"""Times the Python package, which should be a release build: `pip install ./bindings/python mujoco`."""

import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import burgage
import mujoco
import numpy as np


@contextmanager
def timed(label: str) -> Iterator[None]:
    began = time.perf_counter()
    yield
    print(f"{label:<52}{time.perf_counter() - began:8.3f} s")


def house(seed: int) -> burgage.Building:
    return burgage.building([(0, 0), (11, 0), (11, 9), (0, 9)], kind="house", floors=2, seed=seed)


def faces(seed: int) -> int:
    return len(house(seed).mesh().faces)


with timed("1,000 furnished houses as arrays, one by one"):
    total = sum(map(faces, range(1000)))
with timed("the same on two threads"), ThreadPoolExecutor(2) as pool:
    assert sum(pool.map(faces, range(1000))) == total

rng = np.random.default_rng(0)
flats = burgage.building([(0, 0), (24, 0), (24, 14), (0, 14)], kind="flats", floors=5, seed=7)
city = burgage.World("city")
report = city.export(None, radius=60)
for label, scene, rooms, origin in [
    ("a block of flats", flats, flats.report["rooms"], np.zeros(3)),
    ("a city's building", city, report["buildings"][0]["rooms"], report["origin"]),
]:
    eyes = np.array([np.insert(np.mean(room["outline"], 0), 1, room["level"] + 1.2) for room in rooms]) + origin
    origins, ways = rng.choice(eyes, 100_000), rng.normal(size=(100_000, 3))
    for turn in ["the first time", "again"]:
        with timed(f"100,000 rays in {label}, {turn}"):
            scene.cast_rays(origins, ways, 100.0)

with tempfile.TemporaryDirectory() as folder:
    for ending in ["usda", "usdz", "xml"]:
        with timed(f"a house, made and written as .{ending}"):
            house(7).save(Path(folder, f"house.{ending}"))
    with timed("MuJoCo loads it"):
        model = mujoco.MjModel.from_xml_path(str(Path(folder, "house.xml")))
with timed("and runs its first 10 s"):
    mujoco.mj_step(model, mujoco.MjData(model), round(10 / model.opt.timestep))
