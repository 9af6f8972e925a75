#!/usr/bin/env bash
# Builds the container image, as an OCI archive. Usage: image.sh IMAGE PATCHELF ARCHIVE VERSION
#
# Its one layer has the release archive and the toolchain's C library, and no shell.
set -euo pipefail

image=$1
patchelf=$2
archive=$3
version=$4
staging=$(mktemp -d)
trap 'rm -rf "$staging"' EXIT
tree=$staging/tree
layout=$staging/layout
root=$tree/opt/nonet
# shellcheck source=tools/package/borrow.sh
source tools/package/borrow.sh

mkdir -p "$tree"/{opt,etc,lib64} "$layout/blobs/sha256"
tar -xzf "$archive" -C "$tree/opt" --no-same-owner
sysroot=x86_64-conda-linux-gnu/sysroot
for library in ld-linux-x86-64.so.2 lib{c,m}.so.6 lib{dl,resolv,nss_files,nss_dns}.so.2 libpthread.so.0 librt.so.1; do
  install -m 755 "$toolchain/$sysroot/lib64/$library" "$tree/lib64"
done
borrow_licences "$sysroot/lib64/libc.so.6"
printf 'root:x:0:0::/root:/nonexistent\nnonet:x:1000:1000::/tmp:/nonexistent\n' >"$tree/etc/passwd"
printf 'root:x:0:\nnonet:x:1000:\n' >"$tree/etc/group"
chmod -R u=rwX,go=rX "$tree"
# Any user can write these, since `--user` may name the owner of a mounted folder.
install -d -m 1777 "$tree"/{tmp,data,state}

pack() { tar --create --sort=name --owner=0 --group=0 --numeric-owner --mtime=2026-01-01Z "$@"; }
digest_of() { sha256sum "$1" | cut -d ' ' -f 1; }

# Stores a file as a blob, and prints the fields of its descriptor.
describe() {
  local digest
  digest=$(digest_of "$1")
  cp "$1" "$layout/blobs/sha256/$digest"
  echo "\"mediaType\": \"application/vnd.oci.image.$2\", \"digest\": \"sha256:$digest\", \"size\": $(stat -c %s "$1")"
}

pack -C "$tree" data etc lib64 opt state tmp >"$staging/layer.tar"
gzip -3 -n <"$staging/layer.tar" >"$staging/layer"
cat >"$staging/config" <<END
{
  "created": "2026-01-01T00:00:00Z",
  "architecture": "amd64",
  "os": "linux",
  "config": {
    "User": "1000:1000",
    "Entrypoint": ["/opt/nonet/bin/nonet"],
    "Cmd": ["serve"],
    "Env": ["PATH=/opt/nonet/bin", "HOME=/tmp", "XDG_STATE_HOME=/state", "NONET_PUBLISHED=1"],
    "WorkingDir": "/data",
    "ExposedPorts": {"8080/tcp": {}, "50051/tcp": {}},
    "Labels": {"org.opencontainers.image.title": "Nonet", "org.opencontainers.image.version": "$version"}
  },
  "rootfs": {"type": "layers", "diff_ids": ["sha256:$(digest_of "$staging/layer.tar")"]},
  "history": [{"created": "2026-01-01T00:00:00Z", "created_by": "//tools/package:image"}]
}
END
cat >"$staging/manifest" <<END
{
  "schemaVersion": 2,
  "mediaType": "application/vnd.oci.image.manifest.v1+json",
  "config": {$(describe "$staging/config" config.v1+json)},
  "layers": [{$(describe "$staging/layer" layer.v1.tar+gzip)}]
}
END
cat >"$layout/index.json" <<END
{
  "schemaVersion": 2,
  "mediaType": "application/vnd.oci.image.index.v1+json",
  "manifests": [{
    $(describe "$staging/manifest" manifest.v1+json),
    "annotations": {"io.containerd.image.name": "localhost/nonet:$version", "org.opencontainers.image.ref.name": "localhost/nonet:$version"}
  }]
}
END
echo '{"imageLayoutVersion": "1.0.0"}' >"$layout/oci-layout"
# Docker reads this in place of the index, unless it keeps its images in containerd.
cat >"$layout/manifest.json" <<END
[{"Config": "blobs/sha256/$(digest_of "$staging/config")", "RepoTags": ["localhost/nonet:$version"], "Layers": ["blobs/sha256/$(digest_of "$staging/layer")"]}]
END
pack -C "$layout" blobs index.json manifest.json oci-layout >"$image"
