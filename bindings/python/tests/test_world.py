import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import burgage
import numpy as np
import pytest
from conftest import BOX
from PIL import Image

DOWN = [0, -1, 0]
HOLE = {"op": "cut", "box": {"min": np.array([3, 1, 2]), "max": [5, 4, 4]}}
VILLA = """<osm version="0.6">
<node id="1" lon="11.0" lat="49.0"/><node id="2" lon="11.0002" lat="49.0"/>
<node id="3" lon="11.0002" lat="49.0001"/><node id="4" lon="11.0" lat="49.0001"/>
<node id="5" lon="10.999" lat="48.9999"/><node id="6" lon="11.001" lat="48.9999"/>
<way id="7"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/>
<tag k="building" v="house"/><tag k="name" v="Villa"/></way>
<way id="8"><nd ref="5"/><nd ref="6"/><tag k="highway" v="residential"/></way></osm>"""


def depth(world):
    return world.cast_rays([4, 10, 3], DOWN)[0]


def command(*words):
    script = Path(sys.executable).with_name("burgage")
    return subprocess.run([script, *words], capture_output=True, text=True, check=False)


def test_rays_follow_edits_undo_and_a_pickle(world):
    assert world.cast_rays([[4, 10, 3], [40, 10, 3], [4, 200, 3]], DOWN, 100.0).tolist() == [7, np.inf, np.inf]
    world.edit(HOLE)
    copy = pickle.loads(pickle.dumps(world))
    assert (depth(world), world.undo(), depth(world)) == (9, True, 7)
    assert (world.undo(), world.undo(), depth(world)) == (True, False, np.inf)
    assert (world.redo(), depth(world)) == (True, 7)
    assert (depth(copy), copy.undo(), depth(copy)) == (9, True, 7)


def test_a_bad_batch_changes_nothing(world):
    with pytest.raises(ValueError, match="edit 1.*raduis"):
        world.edit([HOLE, {"op": "add", "sphere": {"raduis": 1}}])
    assert depth(world) == 7


def test_what_is_cut_loose_falls(world):
    assert world.edit({"op": "cut", "box": {"min": [-1, 1, -1], "max": [9, 2, 7]}}, collapse=True) == pytest.approx(
        [48]
    )


def test_a_save_is_shared_with_the_command_and_has_one_writer(tmp_path):
    save = tmp_path / "mine.save"
    with burgage.World("empty", save=save) as world:
        world.edit([BOX])
        world.edit([HOLE])
        assert depth(pickle.loads(pickle.dumps(world))) == 9
        assert command("undo", "--save", save).returncode == 1
    assert json.loads(command("undo", "--save", save, "--json").stdout)["applied"] == 1
    assert depth(burgage.World(save=save)) == 7
    assert command("--version").stdout.split() == ["burgage", burgage.__version__]
    assert command("export", "--radios").returncode == 2


def test_a_route_needs_a_way(world):
    assert np.allclose(world.route([1, 3, 1], [7, 3, 5])[[0, -1]], [[1, 3, 1], [7, 3, 5]], atol=0.2)
    world.edit({"op": "cut", "box": {"min": [3, -1, -1], "max": [5, 4, 7]}})
    with pytest.raises(burgage.NoWay):
        world.route([1, 3, 1], [7, 3, 5])


def test_a_city_far_out_has_ground_where_its_street_is():
    city = burgage.World("city", seed=3)
    point, _ = city.street_near((1e9, -1e9))
    assert city.cast_rays(point + (0, 1.5, 0), DOWN)[0] == pytest.approx(1.5, abs=0.02)
    mesh = city.mesh(point[::2], 5, lod="ground")
    assert np.abs(mesh.origin - point)[::2].max() <= 0.5 and np.abs(mesh.vertices[:, ::2]).max() < 600


def test_a_map_has_names_a_credit_and_ids_that_agree(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "villa.osm").write_text(VILLA)
    town = burgage.World(map=tmp_path / "villa.osm")
    report = town.export(tmp_path / "villa.usda", "Villa", 5)
    [villa] = report["buildings"]
    assert villa["id"] == "way/7" and town.credit in (tmp_path / "villa.usda").read_text()
    door = villa["doors"][0]
    (x, z), (across, along) = np.add(door["hinge"], door["latch"]) / 2, np.subtract(door["latch"], door["hinge"])
    target = np.array([x, villa["rooms"][door["rooms"][1]]["level"] + 1.5, z]) + report["origin"]
    picture = town.picture(target + (along, 0, -across), target, size=(33, 33), quality="low")
    assert picture.instances[picture.labels[16, 16]]["id"] == door["id"] and "OpenStreetMap" in picture.credit
    with pytest.raises(LookupError, match="Palace"):
        town.find("Palace")
    with pytest.raises(FileNotFoundError):
        burgage.World(map=tmp_path / "none.osm")


def test_ctrl_c_stops_a_long_export_and_leaves_no_file(tmp_path):
    # The timer's thread can run only if the export has let go of the interpreter.
    city = burgage.World("city")
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
        city.export(tmp_path / "city.glb", radius=2000)
    assert not (tmp_path / "city.glb").exists()


def test_the_command_writes_depth_and_labels_beside_a_picture(tmp_path):
    save, depth, labels = (tmp_path / name for name in ["mine.save", "depth.npy", "labels.png"])
    with burgage.World("empty", save=save) as world:
        world.edit([BOX, {"op": "place", "prop": 5, "model": "fridge", "at": [4, 3, 3]}])
    view = ["--eye", "4,2,10", "--target", "4,2,0", "--size", "64x48", "--depth", depth, "--labels", labels]
    report = json.loads(command("shot", "--save", save, "-o", tmp_path / "a.png", "--json", *view).stdout)
    metres, numbers = np.load(depth), np.asarray(Image.open(labels))
    label = {row.get("id", row["kind"]): row["label"] for row in report["labels"]}
    assert metres.shape == numbers.shape == (48, 64) and np.array_equal(np.isinf(metres), numbers == 0)
    assert np.allclose(metres[numbers == label["added"]], 4) and 6 < metres[numbers == label["#5"]].mean() < 7


def test_the_manual_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = (Path(__file__).parents[3] / "docs" / "python.md").read_text()
    for block in manual.split("```python")[1:]:
        subprocess.run([sys.executable, "-c", block.split("```")[0]], check=True)
    assert {"kitchen.xml", "mine.burgage", "street.glb"} <= set(os.listdir())
