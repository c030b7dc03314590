import multiprocessing
import pickle
import re
import xml.etree.ElementTree as ET

import burgage
import numpy as np
import pytest
import trimesh
from conftest import rectangle


def test_a_building_has_rooms_a_mesh_and_a_plan():
    flats = burgage.building(rectangle(24, 14), kind="flats", floors=5, seed=7)
    assert isinstance(flats.rooms[0].kind, str) and flats.rooms[0].outline.shape[1] == 2
    assert {room.storey for room in flats.rooms} >= set(range(5))
    mesh = flats.mesh()
    assert len(mesh.faces) == flats.save(None)["triangles"]
    assert mesh.colours.shape == mesh.normals.shape == mesh.vertices.shape
    assert np.allclose(trimesh.Trimesh(mesh.vertices, mesh.faces).extents, [24, flats.report["height"], 14], atol=4)
    assert ET.fromstring(flats._repr_svg_()).tag.endswith("svg") and flats.plan(4) != flats.plan(0)


def test_a_mesh_keeps_its_millimetres_on_a_map_grid():
    near, far = (burgage.building(np.add(rectangle(8, 6), at), floors=1).mesh() for at in [0, (500_000, 5_400_000)])
    assert not near.origin.any() and np.ptp(far.vertices, axis=0).max() < 20 and np.abs(far.vertices).max() < 1020


def test_rays_agree_with_every_triangle_tried_in_turn(house):
    rng, mesh = np.random.default_rng(1), house.mesh()
    origins, ways = rng.uniform([-2, 0, -2], [13, 6, 11], (150, 3)), rng.normal(size=(150, 3))
    a, b, c = mesh.vertices[mesh.faces].astype(float).transpose(1, 0, 2)
    normals = np.cross(b - a, c - a)
    expected = []
    for origin, way in zip(origins, ways / np.linalg.norm(ways, axis=1, keepdims=True)):
        front = normals @ way < 0
        along = ((a - origin) * normals).sum(1)[front] / (normals @ way)[front]
        points, inside = origin + along[:, None] * way, along >= 0
        for p, q in [(a, b), (b, c), (c, a)]:
            inside &= (np.cross((q - p)[front], points - p[front]) * normals[front]).sum(1) >= 0
        expected.append(along[inside].min(initial=np.inf))
    assert 60 < np.isfinite(expected).sum() < 150
    assert np.allclose(house.cast_rays(origins, ways), expected, atol=1e-3)
    assert house.cast_rays(np.zeros((0, 3)), np.zeros((0, 3))).shape == (0,)


def test_a_picture_has_depth_and_the_ids_of_the_report(house):
    bed = next(thing for thing in house.furniture if thing.kind.endswith("-bed"))
    eye = house.route(bed.room)[-1] + (0, 1.6, 0)
    picture = house.picture(eye, bed.at, size=(161, 121), fov=90)
    assert picture.colours.shape == (121, 161, 3) and picture.colours.std() > 10
    assert picture.depth[60, 80] == pytest.approx(house.cast_rays(eye, bed.at - eye)[0], abs=1e-4)
    seen = {row.get("id"): row["class"] for row in picture.instances.values()}
    assert seen[bed.id] == bed.kind and {"floor", "wall"} <= {row["class"] for row in picture.instances.values()}
    assert set(np.unique(picture.labels)) - {0} == set(picture.instances)


def fingerprint(building):
    return building.save(None)["fingerprint"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_building_goes_to_other_processes(house, method):
    with multiprocessing.get_context(method).Pool(1) as pool:
        assert pool.apply(fingerprint, [house]) == fingerprint(house)
    assert pickle.loads(pickle.dumps(house.rooms[2])).area == house.rooms[2].area


@pytest.mark.parametrize(
    ("given", "error", "words"),
    [
        ({"outline": [(0, 0), (9, 9), (9, 0), (0, 9)]}, ValueError, "cross"),
        ({"outline": [(0, 0), (9, np.nan), (9, 9)]}, ValueError, ""),
        ({"outline": [(0, 0, 0)]}, ValueError, "give (n, 2)"),
        ({"holes": rectangle(2, 2)}, ValueError, "a hole has 1"),
        ({"kind": "hovel"}, ValueError, "house"),
        ({"kind": 3}, TypeError, ""),
        ({"floors": -1}, ValueError, "1 to 100"),
        ({"seed": -1}, ValueError, "seed is -1"),
        ({"lod": "ground"}, ValueError, "shells"),
        ({"style": "nowhere.toml"}, FileNotFoundError, "nowhere.toml"),
        ({"style": "gothick"}, (ValueError, OSError), "gothick"),
    ],
)
def test_a_bad_brief_is_named(given, error, words):
    with pytest.raises(error, match=re.escape(words) or None):
        burgage.building(**{"outline": rectangle(9, 9), **given})


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda it, folder: it.save(folder / "a.obj"), ValueError, ".usdz"),
        (lambda it, folder: it.save(folder / "no" / "a.glb"), OSError, "no folder"),
        (lambda it, folder: it.save(folder / "a.xml", floor=9), ValueError, "-1 to 1"),
        (lambda it, folder: it.save(folder / "a.xml", compress=True), ValueError, ".glb"),
        (lambda it, _: it.route(999), IndexError, "999"),
        (lambda it, _: it.plan(7), IndexError, "7"),
        (lambda it, _: it.cast_rays([0, 0, 0], [[1, 0, 0], [0, 0, 0]]), ValueError, "ray 1"),
        (lambda it, _: it.cast_rays([0, np.inf, 0], [1, 0, 0]), ValueError, "ray 0"),
        (lambda it, _: it.cast_rays(np.ones((2, 3)), np.ones((3, 3))), ValueError, "2 origins"),
        (lambda it, _: it.cast_rays([0, 0, 0], [1, 0, 0], np.nan), ValueError, "length"),
        (lambda it, _: it.picture([1, 1, 1], [1, 1, 1]), ValueError, "same point"),
        (lambda it, _: it.picture([1, 1, 1], [0, 0, 0], fov=500), ValueError, "500"),
    ],
)
def test_a_bad_call_is_named_and_leaves_no_file(house, tmp_path, call, error, words):
    with pytest.raises(error, match=re.escape(words)):
        call(house, tmp_path)
    assert not list(tmp_path.iterdir())
