#include "tools/serve/http/openapi.h"

#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "absl/strings/str_replace.h"
#include "google/protobuf/descriptor.h"
#include "tools/serve/http/route.h"
#include "tools/serve/http/schema_comments.h"

namespace nonet {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using Json = nlohmann::json;

struct Schemas {
  SchemaComments comments;
  Json by_name = Json::object();
};

Json SchemaOf(const Descriptor& message, Schemas& schemas);

Json SchemaOfOne(const FieldDescriptor& field, Schemas& schemas) {
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_MESSAGE:
      return SchemaOf(*field.message_type(), schemas);
    case FieldDescriptor::CPPTYPE_ENUM: {
      Json names = Json::array();
      for (int i = 0; i < field.enum_type()->value_count(); ++i)
        names.push_back(field.enum_type()->value(i)->name());
      return {{"type", "string"}, {"enum", names}};
    }
    case FieldDescriptor::CPPTYPE_BOOL:
      return {{"type", "boolean"}};
    case FieldDescriptor::CPPTYPE_INT32:
    case FieldDescriptor::CPPTYPE_UINT32:
      return {{"type", "integer"}};
    case FieldDescriptor::CPPTYPE_FLOAT:
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return {{"type", "number"}};
    case FieldDescriptor::CPPTYPE_INT64:
    case FieldDescriptor::CPPTYPE_UINT64:
      return {{"type", "string"}, {"format", field.cpp_type_name()}};
    default:
      return field.type() == FieldDescriptor::TYPE_BYTES
                 ? Json{{"type", "string"}, {"format", "byte"}}
                 : Json{{"type", "string"}};
  }
}

Json PropertyOf(const FieldDescriptor& field, Schemas& schemas) {
  Json property = SchemaOfOne(field.is_map() ? *field.message_type()->map_value() : field, schemas);
  if (field.is_map()) property = {{"type", "object"}, {"additionalProperties", property}};
  if (!field.is_map() && field.is_repeated()) property = {{"type", "array"}, {"items", property}};
  // In OpenAPI 3.0, whatever stands beside a reference is ignored.
  if (property.contains("$ref")) property = {{"allOf", Json::array({property})}};
  property["description"] = schemas.comments.Of(field);
  return property;
}

// Adds the message's schema to `schemas`, and returns a reference to it.
Json SchemaOf(const Descriptor& message, Schemas& schemas) {
  // "CageResponse.Set" is "CageResponseSet".
  const std::string name = absl::StrReplaceAll(message.full_name(), {{"nonet.v1.", ""}, {".", ""}});
  if (!schemas.by_name.contains(name)) {
    schemas.by_name[name] = {{"type", "object"}};
    if (const std::string comment = schemas.comments.Of(message); !comment.empty())
      schemas.by_name[name]["description"] = comment;
    for (int i = 0; i < message.field_count(); ++i) {
      const Json property = PropertyOf(*message.field(i), schemas);
      schemas.by_name[name]["properties"][std::string(message.field(i)->json_name())] = property;
    }
  }
  return {{"$ref", "#/components/schemas/" + name}};
}

// It leaves out the binary form, beside which a generated client would lose its types.
Json ContentOf(const Descriptor& message, std::string_view example, Schemas& schemas) {
  return {{"application/json",
           {{"schema", SchemaOf(message, schemas)}, {"example", Json::parse(example)}}}};
}

Json DailyParameters(bool is_picture) {
  const auto parameter = [](std::string_view name, std::string_view type, const Json& example) {
    return Json{{"name", name},
                {"in", name == "date" ? "path" : "query"},
                {"required", name == "date"},
                {"schema", {{"type", type}}},
                {"example", example}};
  };
  Json parameters = {parameter("date", "string", "2026-01-31"),
                     parameter("level", "string", "easy"), parameter("size", "integer", 9),
                     parameter("variant", "string", "killer,x")};
  if (is_picture) {
    parameters.push_back(parameter("solution", "boolean", true));
    parameters.push_back(parameter("width", "integer", 300));
  }
  return parameters;
}

Json OperationOf(const Route& route, const std::string& answer, Schemas& schemas) {
  Json operation = {{"operationId", route.name}, {"summary", route.summary}};
  if (route.request != nullptr)
    operation["requestBody"]["content"] = ContentOf(*route.request, route.example, schemas);
  if (absl::StrContains(route.path, "{date}"))
    operation["parameters"] = DailyParameters(route.response == nullptr);
  if (route.is_guarded()) operation["security"] = Json::parse(R"([{}, {"token": []}])");
  operation["responses"]["200"] = {
      {"description", "Success"},
      {"content", route.response != nullptr ? ContentOf(*route.response, answer, schemas)
                                            : Json{{route.content_type, {{"example", answer}}}}}};
  operation["responses"]["default"] = {{"$ref", "#/components/responses/Error"}};
  return operation;
}

}  // namespace

std::string OpenApiOf(std::span<const Route> routes,
                      absl::FunctionRef<std::string(const Route&)> example_answer) {
  Json document = Json::parse(R"({
    "openapi": "3.0.3",
    "info": {"title": "Nonet", "version": "1",
      "description": "A request may give an enum as the commands do: `hard` for `LEVEL_HARD`. It may name a cell, as `r1c1`, wherever it takes an index. Every JSON body can also be sent and received as application/x-protobuf."},
    "components": {
      "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
      "responses": {"Error": {"description": "A gRPC status code, and the field and cause",
        "content": {"application/json": {"schema": {"type": "object", "properties": {"error": {
          "type": "object",
          "properties": {"code": {"type": "string"}, "message": {"type": "string"}}}}}}}}}}})");
  Schemas schemas;
  for (const Route& route : routes)
    document["paths"][route.path][absl::AsciiStrToLower(route.method)] =
        OperationOf(route, example_answer(route), schemas);
  document["components"]["schemas"] = schemas.by_name;
  return document.dump(2) + "\n";
}

}  // namespace nonet
