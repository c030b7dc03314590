"""The files, read by MuJoCo and by OpenUSD."""

import re
import subprocess
import sys
from pathlib import Path

import burgage
import mujoco
import numpy as np
import pytest
import yaml
from conftest import rectangle
from PIL import Image
from pxr import Usd, UsdGeom, UsdLux, UsdPhysics, UsdShade, UsdValidation

EXAMPLES = Path(__file__).parent.parent / "examples"
FREE, HINGE, SLIDE = (int(getattr(mujoco.mjtJoint, f"mjJNT_{kind}")) for kind in ["FREE", "HINGE", "SLIDE"])


def loaded(path):
    model = mujoco.MjModel.from_xml_path(str(path))
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    return model, data


def z_up(points):
    return np.asarray(points)[..., [0, 2, 1]] * (1, -1, 1)


def run(model, data, seconds):
    mujoco.mj_step(model, data, round(seconds / model.opt.timestep))


def test_a_house_rests_in_mujoco_even_awake_and_its_doors_open(house, tmp_path):
    house.save(tmp_path / "house.xml")
    model, data = loaded(tmp_path / "house.xml")
    model.opt.enableflags = 0
    for thing in house.furniture:
        if thing.kind in ["chair", "mug", "fridge"]:
            body = model.body(f"building-0/{thing.type}{thing.id}")
            assert np.allclose(body.pos, z_up(thing.at), atol=1e-3) and body.subtreemass[0] == pytest.approx(
                thing.kilograms
            )
    assert (model.jnt_type == FREE).sum() > 30 and (model.jnt_type == SLIDE).sum() > 3
    before = data.xpos.copy()
    run(model, data, 1)
    assert np.abs(data.xpos - before).max() < 0.01 and data.contact.dist.min() > -0.005

    doors = [(data.joint(f"door:building-0/door{it.id}"), it.opens_by) for it in house.doors if it.opens_by]
    for joint, degrees in doors:
        joint.qfrc_applied = 20 * np.sign(degrees)
    run(model, data, 2)
    assert np.mean([np.degrees(joint.qpos[0]) / degrees > 0.7 for joint, degrees in doors]) > 0.85


def test_colliders_are_where_the_walls_are_drawn_in_a_turned_building(tmp_path):
    turn = np.array([[0.8, 0.6], [-0.6, 0.8]])
    bare = burgage.building(rectangle(18, 12) @ turn, kind="office", floors=2, lod="rooms")
    bare.save(tmp_path / "bare.xml")
    (model, data), rng, gaps = loaded(tmp_path / "bare.xml"), np.random.default_rng(0), []
    colliders = np.array([0, 0, 0, 1, 0, 0], np.uint8)
    for room in bare.rooms:
        eye = bare.route(room)[-1] + (0, 1.2, 0)
        for way in rng.normal(size=(30, 3)):
            way /= np.linalg.norm(way)
            hit = mujoco.mj_ray(model, data, z_up(eye), z_up(way), colliders, True, -1, None)
            gaps.append(abs(hit - bare.cast_rays(eye, way)[0]))
    assert np.mean(np.array(gaps) < 0.002) > 0.85


def test_a_lift_goes_to_the_floor_that_it_is_called_to(tmp_path):
    flats = burgage.building(rectangle(20, 13), kind="flats", floors=6, basement=False, lod="rooms")
    flats.save(tmp_path / "flats.xml")
    model, data = loaded(tmp_path / "flats.xml")
    name, levels = model.actuator(0).name, sorted({room.level for room in flats.rooms})
    data.ctrl[0] = levels[2] - levels[0]
    run(model, data, 10)
    assert name.startswith("lift") and data.joint(name).qpos[0] == pytest.approx(data.ctrl[0], abs=0.01)


def test_a_floor_or_a_room_comes_alone_and_things_can_be_fixed(house, tmp_path):
    kitchen = next(room for room in house.rooms if "kitchen" in room.kind)
    upstairs = {room.index for room in house.rooms if room.storey == 1}
    for section, rooms in [({"floor": 1}, upstairs), ({"room": kitchen}, {kitchen.index})]:
        house.save(tmp_path / "part.xml", fixed=True, merge="nothing", **section)
        model, _ = loaded(tmp_path / "part.xml")
        names = {model.body(body).name for body in range(model.nbody)}
        written = {thing.room for thing in house.furniture if f"building-0/{thing.type}{thing.id}" in names}
        assert written == rooms and FREE not in model.jnt_type and HINGE in model.jnt_type


def test_a_dug_street_has_colliders_where_it_is_drawn(tmp_path):
    city = burgage.World("city", seed=1)
    point, _ = city.street_near()
    city.edit({"op": "cut", "sphere": {"radius": 2}, "at": point + (3, 0, 0)})
    report = city.export(tmp_path / "street.xml", point[::2], 1, lod="shells")
    model, data = loaded(tmp_path / "street.xml")
    for eye in point + [(0, 1, 0), (3, 1, 0)]:
        start, colliders = z_up(eye - report["origin"]), np.array([0, 0, 0, 1, 0, 0], np.uint8)
        hit = mujoco.mj_ray(model, data, start, np.array([0.0, 0, -1]), colliders, True, -1, None)
        assert hit == pytest.approx(city.cast_rays(eye, [0, -1, 0])[0], abs=0.005)


@pytest.mark.parametrize("ending", ["usda", "usdc", "usdz"])
def test_usd_is_valid_and_has_physics_looks_and_labels(house, tmp_path, ending):
    house.save(tmp_path / f"house.{ending}")
    stage = Usd.Stage.Open(str(tmp_path / f"house.{ending}"))
    context = UsdValidation.ValidationContext(UsdValidation.ValidationRegistry().GetOrLoadAllValidators())
    assert [error.GetMessage() for error in context.Validate(stage)][:5] == []
    prims = list(stage.Traverse(Usd.TraverseInstanceProxies()))
    by_id = {prim.GetAttribute("burgage:id").Get(): prim for prim in prims if prim.HasAttribute("burgage:id")}
    fridge = next(thing for thing in house.furniture if thing.kind == "fridge")
    place = UsdGeom.Xformable(by_id[fridge.id]).ComputeLocalToWorldTransform(0).ExtractTranslation()
    assert np.allclose(place, z_up(fridge.at), atol=1e-3)
    assert list(by_id[fridge.id].GetAttribute("semantics:labels:class").Get()) == ["fridge"]
    meshes = [prim for prim in prims if prim.IsA(UsdGeom.Mesh) and not prim.HasAPI(UsdPhysics.CollisionAPI)]
    assert all(UsdShade.MaterialBindingAPI(mesh).ComputeBoundMaterial()[0] for mesh in meshes)
    files = [prim.GetAttribute("inputs:file").Get() for prim in prims if prim.HasAttribute("inputs:file")]
    assert files and all(file.resolvedPath for file in files)
    assert len(stage.GetPrototypes()) > 20 and any(prim.IsA(UsdLux.SphereLight) for prim in prims)
    parsed = UsdPhysics.UsdPhysicsLoadStageFromPrimRange(stage, ["/World"])
    hinges = parsed[UsdPhysics.ObjectType.RevoluteJoint][1]
    assert len(hinges) > len([door for door in house.doors if door.opens_by])
    assert all(
        hinge.isValid and hinge.limit.enabled and 0 in (hinge.limit.lower, hinge.limit.upper) for hinge in hinges
    )


def test_the_maps_are_free_along_a_route_and_occupied_under_a_bed(house, tmp_path):
    burgage.building(rectangle(9, 9), floors=3, lod="rooms").save(None, maps=tmp_path)
    house.save(None, maps=tmp_path)
    assert {path.name for path in tmp_path.glob("*.yaml")} == {f"building-0-floor-{it}.yaml" for it in (-1, 0, 1)}
    about = yaml.safe_load((tmp_path / "building-0-floor-1.yaml").read_text())
    cells = np.asarray(Image.open(tmp_path / about["image"]))[::-1]

    def shade(point):
        column, row = ((z_up(point)[:2] - about["origin"][:2]) // about["resolution"]).astype(int)
        return cells[row, column]

    bed = next(it for it in house.furniture if it.kind.endswith("-bed") and house.rooms[it.room].storey == 1)
    door = next(door for door in house.doors if bed.room in door.rooms and door.opens_by)
    assert {shade(point) for point in house.route(*door.rooms)} == {254}
    assert shade(bed.at) == 0 and cells[0, 0] == 205


def test_what_is_placed_in_a_room_is_in_its_map_and_can_be_picked_up(tmp_path):
    city = burgage.World("city", seed=1)
    at = city.street_near()[0][::2] + 12
    report = city.export(None, at, 8, lod="rooms")
    building = report["buildings"][0]
    room = max((room for room in building["rooms"] if room["storey"] == 0), key=lambda room: room["area"])
    spot = np.insert(np.mean(room["outline"], 0), 1, room["level"])
    spot += report["origin"]
    city.edit({"op": "place", "prop": 1, "model": "storage-box", "at": spot})
    report = city.export(tmp_path / "room.xml", spot[::2], 1, lod="rooms", maps=tmp_path)
    node = next(it["node"] for it in report["buildings"] if it["id"] == building["id"])
    about, spot = yaml.safe_load((tmp_path / f"{node}-floor-0.yaml").read_text()), spot - report["origin"]
    column, row = ((z_up(spot)[:2] - about["origin"][:2]) // about["resolution"]).astype(int)
    assert np.asarray(Image.open(tmp_path / about["image"]))[::-1][row, column] == 0
    assert re.search(r'freejoint name="free:added-\d+/storage-box#1"', (tmp_path / "room.xml").read_text())


@pytest.mark.parametrize("name", ["robot.py", "dataset.py"])
def test_an_example_runs(name, tmp_path):
    said = subprocess.run([sys.executable, EXAMPLES / name, tmp_path], check=True, stdout=subprocess.PIPE, text=True)
    assert len((EXAMPLES / name).read_text().splitlines()) < 50
    if name == "robot.py":
        assert "kitchen" in said.stdout
    else:
        views = [np.load(path) for path in tmp_path.glob("*.npz")]
        assert len(views) == 100 and np.median([len(np.unique(view["labels"])) for view in views]) > 12
