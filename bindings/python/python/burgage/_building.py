"""One building, apart from any world."""

import json
import operator
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from typing import Any, Literal, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _core, _inputs
from ._inputs import Merge, Path


@dataclass(frozen=True, eq=False)
class Room:
    """`kind` is its family, and `type` its exact name. `outline` is (n, 2), and `level` the height of its floor."""

    index: int
    kind: str
    type: str
    storey: int
    level: float
    height: float
    area: float
    outline: NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Door:
    """It joins two `rooms`, where `None` is the street. A bare doorway has no `id` and no `opens_by`."""

    index: int
    id: str | None
    rooms: tuple[int | None, int]
    storey: int
    hinge: NDArray[np.float64]
    latch: NDArray[np.float64]
    height: float
    opens_by: float | None


@dataclass(frozen=True, eq=False)
class Furniture:
    """A piece of furniture, a lamp or a small thing. Its `id` is the same in files and in labels."""

    index: int
    id: str | None
    kind: str
    type: str
    room: int
    at: NDArray[np.float64]
    yaw: float
    kilograms: float | None
    joints: int


Record = TypeVar("Record", Room, Door, Furniture)


def _records(kind: type[Record], rows: list[dict[str, Any]]) -> tuple[Record, ...]:
    def value(row: dict[str, Any], name: str) -> Any:
        given = row.get(name)
        return tuple(given) if name == "rooms" and given else np.array(given) if isinstance(given, list) else given

    names = [field.name for field in fields(kind)][1:]
    return tuple(kind(index, *(value(row, name) for name in names)) for index, row in enumerate(rows))


class Building(_arrays.Scene):
    """A furnished building. Make one with `burgage.building`."""

    def __init__(self, brief: dict[str, object]) -> None:
        self._brief = brief
        self._made = _core.Building(brief)

    @property
    def _native(self) -> _core.Building:
        return self._made

    def __reduce__(self) -> tuple[Any, ...]:
        return Building, (self._brief,)

    def __repr__(self) -> str:
        return f"<burgage.Building: {self.report['type']}, {self.report['floors']} floors, {len(self.rooms)} rooms>"

    def _repr_svg_(self) -> str | None:
        return self._made.plan(0)

    @cached_property
    def report(self) -> dict[str, Any]:
        """All that `burgage building --json` says of it, windows, stairs and lifts included."""
        return dict(json.loads(self._made.report()))

    @cached_property
    def rooms(self) -> tuple[Room, ...]:
        return _records(Room, self.report["rooms"])

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        """The first is the front door."""
        return _records(Door, self.report["doors"])

    @cached_property
    def furniture(self) -> tuple[Furniture, ...]:
        return _records(Furniture, self.report["furniture"])

    def plan(self, storey: int = 0) -> str:
        """The plan of a floor, as SVG. A basement is -1."""
        svg = self._made.plan(storey)
        if svg is None:
            raise IndexError(f"there is no floor {storey}")
        return svg

    def mesh(self) -> _arrays.Mesh:
        """All of it as one mesh, with doors shut."""
        return _arrays.mesh(*self._made.mesh())

    def route(self, room: Room | int, start: Room | int | None = None) -> NDArray[np.float64]:
        """(n, 3) points on the floor that lead into a room, from the street or from another room."""
        points = self._made.route(None if start is None else _number(start), _number(room))
        if not points:
            raise _core.NoWay(f"there is no way to room {_number(room)}")
        return np.array(points)

    def save(
        self,
        path: Path | None,
        *,
        floor: int | None = None,
        room: Room | int | None = None,
        fixed: bool = False,
        compress: bool = False,
        merge: Merge | None = None,
        maps: Path | None = None,
    ) -> dict[str, Any]:
        """Writes .glb, .usda, .usdc, .usdz or .xml (MJCF), and gives the report.

        `floor` or `room` writes that alone. `fixed` keeps loose things where they are. `maps` is a
        folder for ROS occupancy maps.
        """
        if floor is not None and room is not None:
            raise ValueError("give a floor or a room, not both")
        number = None if room is None else _inputs.whole(_number(room), "room", 0, len(self.rooms) - 1)
        output = {"path": path, "maps": maps, "merge": merge, "compress": bool(compress), "fixed": bool(fixed)}
        return dict(json.loads(self._made.save(output, floor, number)))


def _number(room: Room | int) -> int:
    return room.index if isinstance(room, Room) else room


def building(
    outline: ArrayLike,
    *,
    holes: Iterable[ArrayLike] = (),
    kind: str = "house",
    floors: int | None = None,
    basement: bool | None = None,
    seed: int = 0,
    style: Path | None = None,
    lod: Literal["shells", "rooms", "full"] = "full",
) -> Building:
    """Plans and furnishes a building on an outline of (x, z) corners, with `holes` for courtyards.

    `burgage style kinds` lists the kinds. `style` is a file or a built-in name. What is left as
    `None` is chosen by the style and the seed.
    """
    rings = {
        "outline": _inputs.ring(outline, "outline"),
        "holes": [_inputs.ring(hole, "a hole") for hole in holes],
    }
    chosen = {
        "floors": None if floors is None else operator.index(floors),
        "basement": None if basement is None else bool(basement),
        "seed": _inputs.seed(seed),
        "style": _inputs.style(style),
    }
    return Building({**rings, **chosen, "kind": kind, "lod": lod})
