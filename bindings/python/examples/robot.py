"""A wheeled robot drives in MuJoCo from the front door of a house to its kitchen: `robot.py FOLDER`."""

import sys
from pathlib import Path

import burgage
import mujoco
import numpy as np

ROBOT = """<mujoco><worldbody><body name="base"><freejoint/>
<geom type="cylinder" size=".13 .03" mass="5"/>
<geom pos=".1 0 -.044" size=".035" condim="1" priority="1"/><geom pos="-.1 0 -.044" size=".035" condim="1" priority="1"/>
<body pos="0 .09 0"><joint name="left" axis="0 1 0" armature=".01"/><geom size=".08" mass=".3"/></body>
<body pos="0 -.09 0"><joint name="right" axis="0 1 0" armature=".01"/><geom size=".08" mass=".3"/></body>
</body></worldbody><actuator><velocity joint="left" kv="2"/><velocity joint="right" kv="2"/></actuator></mujoco>"""

house = burgage.building([(0, 0), (11, 0), (11, 9), (0, 9)], kind="house", floors=2, seed=7)
kitchen = next(room for room in house.rooms if "kitchen" in room.kind)
house.save(path := Path(sys.argv[1], "house.xml"), floor=0)
# MuJoCo has Z up. The robot starts on the threshold, since it cannot climb the step from the street.
route = [np.array([x, -z, y]) for x, y, z in house.route(kitchen)]
route = route[next(i for i, point in enumerate(route) if point[2] >= kitchen.level - 0.01) :]

spec = mujoco.MjSpec.from_file(str(path))
start = spec.worldbody.add_frame(pos=route[0] + (0, 0, 0.1))
spec.attach(mujoco.MjSpec.from_string(ROBOT), frame=start, prefix="robot/")
model = spec.compile()
data = mujoco.MjData(model)
for door in house.doors:
    if door.storey == 0 and door.opens_by is not None:
        data.joint(f"door:building-0/door{door.id}").qpos = np.radians(door.opens_by)

mujoco.mj_forward(model, data)
base = data.body("robot/base")
for goal in route:
    while np.linalg.norm((way := goal - base.xpos)[:2]) > 0.08:
        ahead, left, _ = base.xmat.reshape(3, 3).T @ way
        turn = np.arctan2(left, ahead)
        data.ctrl[-2:] = 8 * (abs(turn) < 0.3) + np.array([-3, 3]) * turn
        mujoco.mj_step(model, data, 5)
        if data.time > 120:
            sys.exit(f"stuck at {base.xpos.round(2)}")
print(f"in the {kitchen.kind} at {base.xpos.round(2).tolist()} after {data.time:.1f} s")
