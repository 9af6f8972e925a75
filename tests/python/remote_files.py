"""A file system for fsspec whose files live in another process, and are reached over a socket."""

import os
from multiprocessing.managers import BaseManager, DictProxy

import fsspec

_FILES = {}


def _files():
    return _FILES


class Server(BaseManager):
    pass


Server.register("files", _files, DictProxy)


class RemoteFileSystem(fsspec.AbstractFileSystem):
    protocol = "remote"

    def __init__(self, port, **options):
        super().__init__(**options)
        server = Server(("127.0.0.1", port), b"key")
        server.connect()
        self.files = server.files()

    def ls(self, path, detail=True, **_):
        path = self._strip_protocol(path)
        entries = {}
        for name in self.files.keys():  # noqa: SIM118 (a proxy has no iterator)
            if name == path or name.startswith(f"{path}/"):
                child = "/".join(name.split("/")[: path.count("/") + 2])
                entries[child] = {
                    "name": child,
                    "size": 0,
                    "type": "file" if child == name else "directory",
                }
        if not entries:
            raise FileNotFoundError(path)
        return list(entries.values() if detail else entries)

    def cat_file(self, path, **_):
        return self.files[self._strip_protocol(path)]

    def get_file(self, path, local, **_):
        with open(os.fspath(local), "wb") as file:
            file.write(self.cat_file(path))

    def pipe_file(self, path, value, **_):
        self.files[self._strip_protocol(path)] = value

    def rm_file(self, path):
        self.files.pop(self._strip_protocol(path), None)


fsspec.register_implementation("remote", RemoteFileSystem)
