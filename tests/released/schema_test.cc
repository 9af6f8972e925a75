#include <fstream>
#include <tuple>

#include "google/protobuf/descriptor.h"
#include "google/protobuf/descriptor.pb.h"
#include "gtest/gtest.h"
#include "proto/book.pb.h"
#include "proto/game.pb.h"
#include "proto/service.pb.h"
#include "proto/web.pb.h"

namespace nonet {
namespace {

namespace pb = google::protobuf;

void ExpectValuesKept(const pb::EnumDescriptor& then, const pb::EnumDescriptor* now) {
  ASSERT_NE(now, nullptr) << then.full_name();
  for (int i = 0; i < then.value_count(); ++i) {
    const pb::EnumValueDescriptor* value = now->FindValueByName(then.value(i)->name());
    EXPECT_TRUE(value != nullptr && value->number() == then.value(i)->number())
        << then.value(i)->name();
  }
}

auto ShapeOf(const pb::FieldDescriptor& field) {
  return std::tuple(field.number(), field.type(), field.is_repeated(), field.has_presence());
}

void ExpectFieldsKept(const pb::Descriptor& then, const pb::Descriptor* now) {
  ASSERT_NE(now, nullptr) << then.full_name();
  for (int i = 0; i < then.field_count(); ++i) {
    const pb::FieldDescriptor* field = now->FindFieldByName(then.field(i)->name());
    ASSERT_NE(field, nullptr) << then.field(i)->full_name();
    EXPECT_EQ(ShapeOf(*field), ShapeOf(*then.field(i))) << field->full_name();
  }
}

// `tools/lint buf` compares far more, but needs a program that the tests do not install.
TEST(ReleasedSchema, KeepsItsNamesNumbersAndTypes) {
  std::ifstream image("tests/released/v1.1.schema.binpb", std::ios::binary);
  pb::FileDescriptorSet files;
  ASSERT_TRUE(files.ParseFromIstream(&image));
  pb::DescriptorPool released;
  for (const pb::FileDescriptorProto& file : files.file()) released.BuildFile(file);

  for (const pb::Descriptor* message :
       {v1::Puzzle::descriptor(), v1::BookSpec::descriptor(), v1::SavedGame::descriptor(),
        v1::CheckRequest::descriptor(), v1::Constraint::descriptor(), v1::Board::descriptor()}) {
    const pb::FileDescriptor& now = *message->file();
    const pb::FileDescriptor* then = released.FindFileByName(now.name());
    ASSERT_NE(then, nullptr) << now.name();
    for (int i = 0; i < then->message_type_count(); ++i)
      ExpectFieldsKept(*then->message_type(i),
                       now.pool()->FindMessageTypeByName(then->message_type(i)->full_name()));
    for (int i = 0; i < then->enum_type_count(); ++i)
      ExpectValuesKept(*then->enum_type(i), now.FindEnumTypeByName(then->enum_type(i)->name()));
  }
}

}  // namespace

}  // namespace nonet
