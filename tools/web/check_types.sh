#!/usr/bin/env bash
# Runs the TypeScript compiler, with types made from the schema. Usage: check_types.sh PROTOC
set -euo pipefail

# shellcheck source=tools/web/stage.sh
source tools/web/stage.sh
"$1" --es_out="$stage" --es_opt=target=ts,json_types=true proto/*.proto
cd "$stage" && tsc
