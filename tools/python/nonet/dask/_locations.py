"""Files and folders on any file system that fsspec knows."""

import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Self

import fsspec
from fsspec.implementations.local import LocalFileSystem

from nonet._inputs import FilePath
from nonet._native import InputError

type StorageOptions = Mapping[str, Any] | None


@dataclass(frozen=True)
class Location:
    system: Any
    path: str

    @classmethod
    def of(cls, address: FilePath, options: StorageOptions) -> Self:
        if isinstance(address, os.PathLike) or "://" not in address:
            return cls(LocalFileSystem(), os.path.abspath(address))
        try:
            return cls(*fsspec.url_to_fs(address, **(options or {})))
        except (ImportError, ValueError) as error:
            raise InputError(f"{address}: {error}") from None

    @property
    def is_local(self) -> bool:
        return isinstance(self.system, LocalFileSystem)

    def __truediv__(self, name: str) -> Self:
        return replace(self, path=f"{self.path.rstrip('/')}/{name}")

    def __str__(self) -> str:
        return self.path if self.is_local else str(self.system.unstrip_protocol(self.path))

    def exists(self) -> bool:
        # Other machines write here too.
        self.system.invalidate_cache()
        return bool(self.system.exists(self.path))

    def is_folder(self) -> bool:
        return bool(self.system.isdir(self.path))

    def files(self) -> list[str]:
        """Those below it, at any depth, by their paths from here."""
        self.system.invalidate_cache()
        start = len(self.path.rstrip("/")) + 1
        return sorted(path[start:] for path in self.system.find(self.path))

    def read(self) -> bytes:
        return bytes(self.system.cat_file(self.path))

    def write(self, content: bytes) -> None:
        """A worker that is killed leaves no half of a local file, or of an object in a store."""
        self.system.makedirs(self.path.rpartition("/")[0], exist_ok=True)
        if not self.is_local:
            self.system.pipe_file(self.path, content)
            return
        draft = Path(self.path).with_name(f".{uuid.uuid4()}.tmp")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)

    def remove(self) -> None:
        with suppress(FileNotFoundError):
            self.system.rm_file(self.path)

    @contextmanager
    def as_local_file(self) -> Iterator[Path]:
        """An error from within names it, and not its copy."""
        if not self.exists():
            raise InputError(f"{self}: there is no such file")
        if self.is_local:
            yield Path(self.path)
            return
        with TemporaryDirectory() as folder:
            copy = Path(folder, self.path.rpartition("/")[2])
            self.system.get_file(self.path, str(copy))
            try:
                yield copy
            except InputError as error:
                raise InputError(str(error).replace(str(copy), str(self))) from None
