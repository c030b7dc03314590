"""What callers give, checked and put in the forms that the native part takes."""

import operator
import os
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Path: TypeAlias = str | os.PathLike[str]
Lod: TypeAlias = Literal["ground", "shells", "rooms", "full"]
Merge: TypeAlias = Literal["nothing", "trim", "things"]


def point(given: ArrayLike, name: str, axes: int) -> list[float]:
    array = np.asarray(given, dtype=np.float64)
    if array.shape != (axes,):
        raise ValueError(f"{name} has the shape {array.shape}; give {axes} numbers")
    return [float(number) for number in array]


def rows(given: ArrayLike, name: str, axes: int) -> NDArray[np.float64]:
    array = np.atleast_2d(np.asarray(given, dtype=np.float64))
    if array.ndim != 2 or array.shape[1] != axes:
        raise ValueError(f"{name} has the shape {array.shape}; give (n, {axes})")
    return array


def ring(given: ArrayLike, name: str) -> list[list[float]]:
    corners = rows(given, name, 2)
    if len(corners) < 3:
        raise ValueError(f"{name} has {len(corners)} corners; give 3 or more")
    return [point(corner, name, 2) for corner in corners]


def whole(given: int, name: str, least: int, most: int) -> int:
    if not least <= operator.index(given) <= most:
        raise ValueError(f"{name} is {given}; give {least} to {most}")
    return int(given)


def seed(given: int) -> int:
    return whole(given, "seed", 0, 2**64 - 1)


def existing(path: Path) -> str:
    """It is absolute, so that a pickle opens from any folder."""
    os.stat(path)
    return os.path.abspath(path)


def style(given: Path | None) -> str | None:
    """A file, or else the name of a built-in style."""
    if given is None:
        return None
    return existing(given) if os.path.isfile(given) or os.path.splitext(given)[1] else os.fspath(given)
