version: v2
modules:
  - path: .
    includes:
      - proto
lint:
  use:
    - STANDARD
  except:
    # The schema lives at proto/, like every other top-level part.
    - PACKAGE_DIRECTORY_MATCH
  # gRPC fixes the names in this one.
  ignore:
    - proto/grpc/health.proto
breaking:
  use:
    - PACKAGE
