"""Meshes, pictures and rays, which buildings and worlds have alike."""

import json
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core, _inputs


@dataclass(frozen=True, eq=False)
class Mesh:
    """Triangles, as `trimesh.Trimesh(mesh.vertices, mesh.faces)` takes them."""

    vertices: NDArray[np.float32]
    """(n, 3), relative to `origin`."""
    faces: NDArray[np.uint32]
    """(m, 3), anticlockwise from outside."""
    normals: NDArray[np.float32]
    """(n, 3)."""
    colours: NDArray[np.uint8]
    """(n, 3), in sRGB."""
    origin: NDArray[np.float64]


def mesh(arrays: tuple[NDArray[Any], ...], origin: ArrayLike) -> Mesh:
    vertices, faces, normals, colours = (array.reshape(-1, 3) for array in arrays)
    return Mesh(vertices, faces, normals, colours, np.asarray(origin, dtype=np.float64))


@dataclass(frozen=True, eq=False)
class Picture:
    """One view. Rows run from the top."""

    colours: NDArray[np.uint8]
    """(height, width, 3), in sRGB."""
    depth: NDArray[np.float32]
    """(height, width), in metres along the view; the sky is `inf`."""
    labels: NDArray[np.uint32]
    """(height, width): a key of `instances`, or 0 for the sky."""
    instances: dict[int, dict[str, Any]]
    """The `kind`, `class` and `id` of each label, and a prop's `model`."""
    credit: str | None
    """The notice that must go with a picture of a map."""


class Scene:
    """What can be looked at."""

    @property
    def _native(self) -> _core.Building | _core.World:
        raise NotImplementedError

    @property
    def credit(self) -> str | None:
        """The notice that must go with any picture or model of it, if it comes from a map."""
        return None

    def cast_rays(self, origins: ArrayLike, directions: ArrayLike, length: float = 100.0) -> NDArray[np.float64]:
        """The metres along each ray to what is drawn, or `inf` if nothing is within `length`.

        Both arrays are (n, 3), or one of them is a single row for all.
        """
        starts, ways = _inputs.rows(origins, "origins", 3), _inputs.rows(directions, "directions", 3)
        if len(starts) != len(ways) and 1 not in (len(starts), len(ways)):
            raise ValueError(f"there are {len(starts)} origins and {len(ways)} directions")
        return self._native.cast_rays(np.ascontiguousarray(np.hstack(np.broadcast_arrays(starts, ways))), length)

    def picture(
        self,
        eye: ArrayLike,
        target: ArrayLike,
        *,
        size: tuple[int, int] = (640, 480),
        fov: float = 60.0,
        hour: float = 15.5,
        quality: Literal["low", "medium", "high"] = "high",
    ) -> Picture:
        """Draws a view of `size` (width, height), with `fov` degrees from its top to its bottom."""
        width, height = (_inputs.whole(side, "a side of size", 1, 8192) for side in size)
        ends = {"eye": _inputs.point(eye, "eye", 3), "target": _inputs.point(target, "target", 3)}
        shot = {**ends, "size": [width, height], "fov": fov, "hour": hour, "quality": quality}
        colours, depth, labels, table = self._native.picture(shot)
        instances = {row.pop("label"): row for row in json.loads(table)}
        shape = (height, width)
        return Picture(colours.reshape(*shape, 3), depth.reshape(shape), labels.reshape(shape), instances, self.credit)
