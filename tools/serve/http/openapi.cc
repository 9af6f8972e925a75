#include "tools/serve/http/openapi.h"

#include <span>
#include <string>
#include <string_view>

#include <nlohmann/json.hpp>
#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "google/protobuf/descriptor.h"
#include "tools/serve/http/route.h"

namespace nonet {
namespace {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using Json = nlohmann::json;

Json SchemaOf(const Descriptor& message, Json& schemas);

Json SchemaOfOne(const FieldDescriptor& field, Json& schemas) {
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

// Adds the message's schema to `schemas`, and returns a reference to it.
Json SchemaOf(const Descriptor& message, Json& schemas) {
  const std::string name(message.name());
  if (!schemas.contains(name)) {
    schemas[name] = {{"type", "object"}};
    for (int i = 0; i < message.field_count(); ++i) {
      const FieldDescriptor& field = *message.field(i);
      if (field.is_map()) {
        schemas[name]["properties"][std::string(field.json_name())] = {
            {"type", "object"},
            {"additionalProperties", SchemaOfOne(*field.message_type()->map_value(), schemas)}};
        continue;
      }
      const Json one = SchemaOfOne(field, schemas);
      schemas[name]["properties"][std::string(field.json_name())] =
          field.is_repeated() ? Json{{"type", "array"}, {"items", one}} : one;
    }
  }
  return {{"$ref", "#/components/schemas/" + name}};
}

Json ContentOf(const Descriptor& message, Json& schemas) {
  return {{"application/json", {{"schema", SchemaOf(message, schemas)}}},
          {"application/x-protobuf", Json::object()}};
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

Json OperationOf(const Route& route, Json& schemas) {
  Json operation = {{"operationId", route.name}, {"summary", route.summary}};
  if (route.request != nullptr) {
    Json& content = operation["requestBody"]["content"] = ContentOf(*route.request, schemas);
    content["application/json"]["example"] = Json::parse(route.example);
  }
  if (absl::StrContains(route.path, "{date}"))
    operation["parameters"] = DailyParameters(route.response == nullptr);
  if (route.is_guarded()) operation["security"] = Json::parse(R"([{}, {"token": []}])");
  operation["responses"]["200"] = {
      {"description", "Success"},
      {"content", route.response != nullptr ? ContentOf(*route.response, schemas)
                                            : Json{{route.content_type, Json::object()}}}};
  operation["responses"]["default"] = {{"$ref", "#/components/responses/Error"}};
  return operation;
}

}  // namespace

std::string OpenApiOf(std::span<const Route> routes) {
  Json document = Json::parse(R"({
    "openapi": "3.0.3",
    "info": {"title": "Nonet", "version": "1"},
    "components": {
      "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
      "responses": {"Error": {"description": "A gRPC status code, and the field and cause",
        "content": {"application/json": {"schema": {"type": "object", "properties": {"error": {
          "type": "object",
          "properties": {"code": {"type": "string"}, "message": {"type": "string"}}}}}}}}}}})");
  Json schemas = Json::object();
  for (const Route& route : routes)
    document["paths"][route.path][absl::AsciiStrToLower(route.method)] =
        OperationOf(route, schemas);
  document["components"]["schemas"] = schemas;
  return document.dump(2) + "\n";
}

}  // namespace nonet
