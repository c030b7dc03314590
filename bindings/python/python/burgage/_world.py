"""A whole world, with its edits."""

import json
import os
import threading
from collections.abc import Iterable, Mapping
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _arrays, _core, _inputs
from ._inputs import Lod, Merge, Path


class World(_arrays.Scene):
    """An endless city, a real place, or nothing but what you add.

    `map` is OpenStreetMap data and `footprints` is GeoJSON; `elevation` is one raster or several, and
    `anchor` the (longitude, latitude) of the origin. With `save`, each edit is written to that file
    at once, and nobody else can write to it until the world is closed.
    """

    def __init__(
        self,
        kind: Literal["city", "empty", "galaxy"] | None = None,
        *,
        seed: int | None = None,
        style: Path | None = None,
        map: Path | None = None,
        footprints: Path | None = None,
        elevation: Path | Iterable[Path] | None = None,
        anchor: ArrayLike | None = None,
        save: Path | None = None,
        threads: int | None = None,
    ) -> None:
        rasters = [elevation] if isinstance(elevation, str | os.PathLike) else elevation or []
        source = {
            "kind": kind,
            "seed": None if seed is None else _inputs.seed(seed),
            "style": _inputs.style(style),
            "map": None if map is None else _inputs.existing(map),
            "footprints": None if footprints is None else _inputs.existing(footprints),
            "elevation": [_inputs.existing(path) for path in rasters],
            "anchor": None if anchor is None else _inputs.point(anchor, "anchor", 2),
            "save": None if save is None else os.path.abspath(save),
            "threads": None if threads is None else _inputs.whole(threads, "threads", 1, 256),
        }
        self.__setstate__((source, None))

    def __getstate__(self) -> tuple[dict[str, Any], bytes]:
        save = self._source["save"]
        return {**self._source, "save": save if save and os.path.exists(save) else None}, self._native.log()

    def __setstate__(self, state: tuple[dict[str, Any], bytes | None]) -> None:
        self._source = state[0]
        self._world: _core.World | None = _core.World(*state)
        # An edit is checked against the world that it is then committed to.
        self._editing = threading.Lock()

    def __repr__(self) -> str:
        given = ", ".join(f"{key}={value!r}" for key, value in self._source.items() if value not in (None, []))
        return f"burgage.World({given})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the save."""
        self._world = None

    @property
    def _native(self) -> _core.World:
        if self._world is None:
            raise ValueError("the world is closed")
        return self._world

    @property
    def credit(self) -> str | None:
        """The notice that must go with any picture or model of it, if it comes from a map."""
        return self._native.credit()

    def edit(
        self, edits: Iterable[Mapping[str, Any]] | Mapping[str, Any] | Path, *, collapse: bool = False
    ) -> list[float]:
        """Applies edits wholly or not at all: a list of them, one, a whole batch, or a batch's file.

        With `collapse`, solid that they part from the land goes too, and each part's volume is returned.
        """
        with self._editing:
            if isinstance(edits, str | os.PathLike):
                return self._native.edit("", _inputs.existing(edits), collapse)
            if isinstance(edits, Mapping):
                batch = dict(edits) if "edits" in edits else {"edits": [edits]}
            else:
                batch = {"edits": list(edits)}
            return self._native.edit(json.dumps(batch, default=_plain, allow_nan=False), None, collapse)

    def undo(self) -> bool:
        """Takes back the last call of `edit`, and says whether there was one."""
        with self._editing:
            return self._native.undo()

    def redo(self) -> bool:
        """Applies again what was last undone, and says whether there was any."""
        with self._editing:
            return self._native.redo()

    def find(self, name: str) -> NDArray[np.float64]:
        """The (x, z) of something on the map: a name, a street and a number, or an id such as `way/42`."""
        return np.array(self._native.find(name))

    def street_near(self, at: ArrayLike | None = None) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """A point in the street nearest to (x, z) or amid the nearest city, and the (x, z) way that the street runs."""
        point, heading = self._native.street_near(None if at is None else self._ground(at))
        return np.array(point), np.array(heading)

    def route(self, start: ArrayLike, end: ArrayLike) -> NDArray[np.float64]:
        """(n, 3) points of a walk that follows the edits, or else `NoWay`.

        An end is (x, y, z), an address, or (x, z) or a name on the map for the pavement there.
        """
        return np.array(self._native.route(self._end(start), self._end(end)))

    def mesh(self, at: ArrayLike = (0, 0), radius: float = 50.0, *, lod: Lod = "full") -> _arrays.Mesh:
        """Each structure that comes within `radius` of (x, z), whole, as one mesh."""
        return _arrays.mesh(*self._native.mesh(self._ground(at), radius, lod))

    def export(
        self,
        path: Path | None,
        at: ArrayLike = (0, 0),
        radius: float = 50.0,
        *,
        lod: Lod = "full",
        fixed: bool = False,
        compress: bool = False,
        merge: Merge | None = None,
        maps: Path | None = None,
    ) -> dict[str, Any]:
        """Writes the same as `Building.save` does, and gives the report of its buildings, from its `origin`."""
        output = {"path": path, "maps": maps, "merge": merge, "compress": bool(compress), "fixed": bool(fixed)}
        return dict(json.loads(self._native.export(output, self._ground(at), radius, lod)))

    def _ground(self, at: ArrayLike) -> list[float]:
        return self._native.find(at) if isinstance(at, str) else _inputs.point(at, "at", 2)

    def _end(self, end: ArrayLike) -> str | list[float]:
        if isinstance(end, str):
            return end if end.startswith("@") else self._native.find(end)
        return _inputs.point(end, "an end", 2 if np.shape(end) == (2,) else 3)


def _plain(value: object) -> object:
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    raise TypeError(f"an edit cannot hold a {type(value).__name__}")
