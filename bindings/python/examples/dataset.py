"""Writes 100 views of furnished rooms, with depth and instance labels: `dataset.py FOLDER`."""

import json
import sys
from pathlib import Path

import burgage
import numpy as np
from PIL import Image

folder, rng = Path(sys.argv[1]), np.random.default_rng(0)
folder.mkdir(parents=True, exist_ok=True)
for seed in range(20):
    width, depth = rng.uniform(9, 14, 2)
    house = burgage.building([(0, 0), (width, 0), (width, depth), (0, depth)], kind="house", floors=2, seed=seed)
    rooms = sorted((room for room in house.rooms if room.kind != "stairs"), key=lambda room: -room.area)
    for number, room in enumerate(rooms[:5]):
        # From just inside the door, towards the middle of the furniture.
        door = next(door for door in house.doors if room.index in door.rooms)
        doorway, middle = (door.hinge + door.latch) / 2, room.outline.mean(0)
        x, z = doorway + 0.4 * (middle - doorway) / np.linalg.norm(middle - doorway)
        target = np.mean([thing.at for thing in house.furniture if thing.room == room.index], 0)
        target[1] = room.level + 1.1
        picture = house.picture((x, room.level + 1.5, z), target, size=(320, 240), fov=65, hour=rng.uniform(9, 17))

        name = folder / f"{seed:02}-{number}"
        Image.fromarray(picture.colours).save(f"{name}.png")
        np.savez_compressed(f"{name}.npz", depth=picture.depth, labels=picture.labels)
        Path(f"{name}.json").write_text(json.dumps({"room": room.kind, "instances": picture.instances}))
