"""`burgage bake`: its tileset, its shards, Ray, and the page in Chromium."""

import io
import json
import os
import shutil
import subprocess
import sys
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import burgage
import numpy as np
import psutil
import pytest
from PIL import Image
from playwright.sync_api import sync_playwright

BAKE = [sys.executable, "-m", "burgage.bake"]
COUNTRY = ["--seed", "7", "--at", "2500,2500", "--radius", "520", "--lod", "shells"]
CESIUM = Path(__file__).parents[3] / "target/cesium/package/Build/Cesium"
LON, LAT = 11.0, 49.0


def bake(folder, *words):
    return subprocess.run([*BAKE, "-o", folder, "--json", *words], capture_output=True, text=True, check=False)


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def wait_for_a_record(folder, process):
    while not any(folder.glob("tiles/*/256_*.record")):
        assert process.poll() is None
        time.sleep(0.01)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    folder = tmp_path_factory.mktemp("whole")
    done = bake(folder, *COUNTRY)
    report = json.loads(done.stdout)
    assert done.stderr.startswith("about ") and report["skipped"] == 0
    assert report["bytes"] == sum(path.stat().st_size for path in folder.rglob("*.glb"))
    return folder


@pytest.fixture(scope="module")
def village(tmp_path_factory):
    """Five houses, 3 km from the anchor, and their tileset."""
    folder = tmp_path_factory.mktemp("village")

    def house(number, x, y):
        ring = [[LON + x + dx, LAT + y + dy] for dx, dy in [(0, 0), (16e-5, 0), (16e-5, 9e-5), (0, 9e-5), (0, 0)]]
        tags = {"building": "house", "building:levels": 2, "name": f"<b>Number {number}</b>"}
        return {
            "type": "Feature",
            "id": f"h{number}",
            "properties": tags,
            "geometry": {"type": "Polygon", "coordinates": [ring]},
        }

    houses = [house(number, 0.04 + 3e-4 * number, 0) for number in range(5)]
    (folder / "town.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": houses}))
    place = ["--footprints", folder / "town.geojson", "--anchor", f"{LON},{LAT}"]
    assert bake(folder / "tiles", *place, "--at", "2980,-5", "--radius", "60").returncode == 0
    report = burgage.World(footprints=folder / "town.geojson", anchor=(LON, LAT)).export(None, (2980, -5), 100)
    return folder / "tiles", report


def corners(tile):
    box = np.array(tile["boundingVolume"]["box"])
    return box[:3] - box[3::4], box[:3] + box[3::4]


def test_each_tile_holds_its_children_and_errs_more(whole):
    seen = set()

    def visit(tile, base):
        children = [(child, base) for child in tile.get("children", [])]
        if "content" in tile:
            seen.add(path := (base / tile["content"]["uri"]).resolve())
            if path.suffix == ".json":
                children = [(json.loads(path.read_text())["root"], path.parent)]
        assert children or tile["geometricError"] == 0
        for child, below in children:
            (low, high), (least, most) = corners(tile), corners(child)
            assert (low <= least).all() and (most <= high).all() and child["geometricError"] <= tile["geometricError"]
            visit(child, below)

    visit(json.loads((whole / "tileset.json").read_text())["root"], whole)
    assert set(whole.resolve().rglob("*.glb")) <= seen and all(path.exists() for path in seen)


def test_shards_and_a_killed_bake_give_the_same_bytes(whole, tmp_path):
    assert bake(tmp_path, *COUNTRY, "--shard", "2/3").returncode == 0
    with subprocess.Popen([*BAKE, "-o", tmp_path, *COUNTRY, "--shard", "0/3", "--threads", "1"]) as killed:
        before = len(list(tmp_path.rglob("*.record")))
        while len(list(tmp_path.rglob("*.record"))) == before and killed.poll() is None:
            time.sleep(0.01)
        killed.kill()
    assert not (tmp_path / "tileset.json").exists()
    next(tmp_path.rglob("128_*.glb")).write_bytes(b"cut short")
    report = json.loads(bake(tmp_path, *COUNTRY).stdout)
    assert report["skipped"] > 0 and report["tiles"] > 0 and files(tmp_path) == files(whole)
    assert json.loads(bake(tmp_path, *COUNTRY).stdout)["tiles"] == 0


@pytest.mark.parametrize(
    ("other", "named"), [(["--seed", "8"], "seed"), (["--seed", "7", "--style", "dutch"], "style")]
)
def test_a_folder_of_another_world_is_refused(whole, other, named):
    before, done = files(whole), bake(whole, *COUNTRY[2:], *other)
    assert done.returncode == 1 and named in done.stderr and files(whole) == before


def test_ray_survives_a_killed_worker(whole, tmp_path):
    quiet = {**os.environ, "RAY_USAGE_STATS_ENABLED": "0"}
    words = [*BAKE, "--ray", "local", "--shards", "3", "-o", tmp_path, *COUNTRY]
    with subprocess.Popen(words, env=quiet) as driver:
        wait_for_a_record(tmp_path, driver)
        shard = next(it for it in psutil.Process(driver.pid).children(recursive=True) if "--shard" in it.cmdline())
        for process in [shard.parent(), shard]:
            process.kill()
    assert driver.returncode == 0 and files(tmp_path) == files(whole)


class Files(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


def test_the_page_shows_a_town_from_the_air_and_a_room_from_within(village):
    folder, report = village
    house = next(building for building in report["buildings"] if building["id"] == "h2")
    room = max((room for room in house["rooms"] if room["storey"] == 0), key=lambda room: room["area"])
    eye = np.insert(np.mean(room["outline"], 0), 1, room["level"] + 1.6) + report["origin"]
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    with sync_playwright() as playwright, server:
        flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        page, errors = browser.new_page(viewport={"width": 480, "height": 320}), []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.route(
            lambda url: url.startswith("https:"),
            lambda route: route.fulfill(path=CESIUM / route.request.url.split("Build/Cesium/")[1]),
        )

        def look(start, target):
            ends = {"eye": start, "target": target}
            view = "&".join(f"{name}={','.join(map(str, point))}" for name, point in ends.items())
            page.goto(f"http://127.0.0.1:{server.server_port}/#{view}")
            still = "window.calm = window.tileset?.tilesLoaded ? (window.calm ?? 0) + 1 : 0, window.widget?.scene.requestRender(), calm > 5"
            page.wait_for_function(still, timeout=120_000)
            page.evaluate("calm = 0")
            pixels = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
            assert len(np.unique(pixels.reshape(-1, 3) // 16, axis=0)) > 25
            return page.evaluate("tileset._selectedTiles.map(tile => tile.content.url).join()")

        assert "inside" not in look(eye + (0, 70, 50), eye)
        page.mouse.click(240, 160)
        picked = dict(line.split(": ") for line in page.text_content("#picked").splitlines())
        assert [picked[key] for key in ["id", "kind", "address"]] == [house[key] for key in ["id", "kind", "address"]]
        assert (
            float(picked["height"]) == pytest.approx(house["height"], abs=0.06) and picked["name"] == "<b>Number 2</b>"
        )
        # Cesium's own geodesy finds the house at its footprint, on the ellipsoid's curve.
        found = "Cesium.Cartographic.fromCartesian(widget.scene.pickPosition(new Cesium.Cartesian2(240, 160)))"
        place = page.evaluate(found)
        assert np.degrees([place["longitude"], place["latitude"]]) == pytest.approx(
            [LON + 0.04068, LAT + 45e-6], abs=1e-4
        )
        assert 2 < place["height"] < house["height"] + 0.3
        assert "inside" in look(eye, eye + (1, -0.2, 0.6))
        assert errors == []
        server.shutdown()
