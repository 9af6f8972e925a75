"""The messages of `nonet.v1`."""

from google.protobuf.descriptor_pool import DescriptorPool

# In the default pool, they would clash with a caller's own copy of another release's schema.
POOL = DescriptorPool()
