"""Generates, checks and grades on a Dask cluster, into a folder of parts that all workers share."""

from nonet.dask._generating import generate
from nonet.dask._parts import read
from nonet.dask._processing import check, grade

__all__ = ["check", "generate", "grade", "read"]
