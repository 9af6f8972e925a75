#!/usr/bin/env bash
# Generates the schema's modules within the package. Usage: write_messages.sh PROTOC FOLDER
set -euo pipefail

"$1" --python_out="$2" --pyi_out="$2" proto/{constraint,puzzle}.proto
cd "$2/proto"
sed -i 's/^from proto import/from nonet.proto import/' ./*_pb2.py ./*_pb2.pyi
# protoc demands a runtime of its own version, but the code needs nothing that 4.25 lacks.
sed -i -e '/import runtime_version/d; /^_runtime_version\./,/^)/d' \
  -e 's/^from google.protobuf import descriptor_pool .*/from nonet.proto import POOL as _POOL/' \
  -e "s/_descriptor_pool.Default()/_POOL/; s/'proto\.\([a-z]*_pb2\)'/'nonet.proto.\1'/" ./*_pb2.py
sed -i -e '1i from nonet import _views' -e 's/^class \(Puzzle\|Step\)(/&_views.\1View, /' puzzle_pb2.pyi
