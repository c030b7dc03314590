"""Furnished buildings and endless cities. Lengths are metres, Y is up, and the ground's plane is (x, z)."""

from ._arrays import Mesh, Picture
from ._building import Building, Door, Furniture, Room, building
from ._core import VERSION, NoWay
from ._world import World

__version__ = VERSION
__all__ = ["Building", "Door", "Furniture", "Mesh", "NoWay", "Picture", "Room", "World", "building"]
