import burgage
import pytest

BOX = {"op": "add", "box": {"min": [0, 0, 0], "max": [8, 3, 6]}}


def rectangle(width, depth):
    return [(0, 0), (width, 0), (width, depth), (0, depth)]


@pytest.fixture(scope="session")
def house():
    return burgage.building(rectangle(11, 9), kind="house", floors=2, basement=True, seed=7)


@pytest.fixture
def world():
    world = burgage.World("empty")
    world.edit([BOX])
    return world
