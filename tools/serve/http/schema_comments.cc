#include "tools/serve/http/schema_comments.h"

#include <string_view>

#include "absl/strings/str_cat.h"
#include "absl/strings/str_join.h"
#include "absl/strings/str_split.h"
#include "google/protobuf/descriptor.pb.h"

namespace nonet {
namespace {

using std::string_view_literals::operator""sv;

constexpr std::string_view kCommentedSchema =
#include "tools/serve/http/commented_schema.inc"
    ""sv;

// Empty for null.
std::string CommentOn(const auto* descriptor) {
  google::protobuf::SourceLocation location;
  if (descriptor == nullptr || !descriptor->GetSourceLocation(&location)) return "";
  const std::string both = location.leading_comments + location.trailing_comments;
  return absl::StrJoin(absl::StrSplit(both, absl::ByAnyChar(" \n"), absl::SkipEmpty()), " ");
}

}  // namespace

SchemaComments::SchemaComments() {
  google::protobuf::FileDescriptorSet files;
  if (!files.ParseFromString(kCommentedSchema)) return;
  for (const google::protobuf::FileDescriptorProto& file : files.file()) pool_.BuildFile(file);
}

std::string SchemaComments::Of(const google::protobuf::Descriptor& message) const {
  return CommentOn(pool_.FindMessageTypeByName(message.full_name()));
}

std::string SchemaComments::Of(const google::protobuf::FieldDescriptor& field) const {
  const google::protobuf::FieldDescriptor& copy = *pool_.FindFieldByName(field.full_name());
  std::string comment = CommentOn(&copy);
  if (comment.empty()) comment = CommentOn(copy.message_type()) + CommentOn(copy.enum_type());
  if (comment.empty()) comment = CommentOn(copy.containing_type());
  for (int i = 0; copy.enum_type() != nullptr && i < copy.enum_type()->value_count(); ++i) {
    const google::protobuf::EnumValueDescriptor* const value = copy.enum_type()->value(i);
    if (const std::string meaning = CommentOn(value); !meaning.empty())
      absl::StrAppend(&comment, "\n- `", value->name(), "`: ", meaning);
  }
  return comment;
}

}  // namespace nonet
