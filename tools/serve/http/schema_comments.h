#ifndef NONET_TOOLS_SERVE_HTTP_SCHEMA_COMMENTS_H_
#define NONET_TOOLS_SERVE_HTTP_SCHEMA_COMMENTS_H_

#include <string>

#include "google/protobuf/descriptor.h"

namespace nonet {

// The comments of the service's schema, each as one paragraph.
class SchemaComments {
 public:
  SchemaComments();

  std::string Of(const google::protobuf::Descriptor& message) const;
  // A field that has none takes that of its type, or else that of its message. The values of an
  // enum follow, if they have comments.
  std::string Of(const google::protobuf::FieldDescriptor& field) const;

 private:
  google::protobuf::DescriptorPool pool_;
};

}  // namespace nonet

#endif  // NONET_TOOLS_SERVE_HTTP_SCHEMA_COMMENTS_H_
