"""Generates, checks, grades and explains on a Dask cluster, into a folder of parts."""

from nonet.dask._generating import generate
from nonet.dask._parts import read
from nonet.dask._processing import check, explain, grade

__all__ = ["check", "explain", "generate", "grade", "read"]
