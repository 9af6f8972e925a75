#!/usr/bin/env bash
# Generates the schema's modules within the package. Usage: write_messages.sh PROTOC GRPC_PLUGIN FOLDER
set -euo pipefail

"$1" --python_out="$3" --pyi_out="$3" proto/{constraint,puzzle,service}.proto
"$1" --plugin=protoc-gen-grpc="$2" --grpc_out="$3" proto/service.proto
cd "$3/proto"
sed -i 's/^from proto import/from nonet.proto import/' ./*_pb2*.py*
# protoc demands a runtime of its own version, but the code needs nothing that 4.25 lacks.
sed -i -e '/import runtime_version/d; /^_runtime_version\./,/^)/d' \
  -e 's/^from google.protobuf import descriptor_pool .*/from nonet.proto import POOL as _POOL/' \
  -e "s/_descriptor_pool.Default()/_POOL/; s/'proto\.\([a-z]*_pb2\)'/'nonet.proto.\1'/" ./*_pb2.py
sed -i -e '1i from nonet import _views' -e 's/^class \(Puzzle\|Step\)(/&_views.\1View, /' puzzle_pb2.pyi
