//! The OpenAPI description of every RPC, made from the protos and their comments.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use lectern_logic::words::capitalised;
use prost_reflect::{FieldDescriptor, FileDescriptor, Kind, MessageDescriptor, MethodDescriptor};
use serde_json::{Map, Value, json};

use crate::PROTOS;
use crate::connect::messages::is_detail;

const ABOUT: &str = "Every RPC of Lectern's three services, by the Connect protocol. A field that is false, zero or empty is \
    left out of an answer, and a 64-bit integer is a string.";
const STREAMED: &str = "Each message goes in an envelope of the Connect protocol.";

/// The description, as JSON.
pub static DOCUMENT: LazyLock<String> = LazyLock::new(|| {
    let mut schemas = Schemas::default();
    let methods = Vec::from_iter(PROTOS.services().flat_map(|service| Vec::from_iter(service.methods())));
    let path =
        |method: &MethodDescriptor| format!("/{}/{}", method.parent_service().full_name(), method.name());
    let paths = Map::from_iter(
        methods.iter().map(|method| (path(method), json!({"post": operation(method, &mut schemas)}))),
    );
    schemas.0.insert("Error".into(), error());
    let document = json!({
        "openapi": "3.0.3",
        "info": {"title": "Lectern", "version": env!("CARGO_PKG_VERSION"), "description": ABOUT},
        "security": [{"token": []}],
        "paths": paths,
        "components": {"securitySchemes": {"token": {"type": "http", "scheme": "bearer"}}, "schemas": schemas.0},
    });
    format!("{document:#}\n")
});

fn operation(method: &MethodDescriptor, schemas: &mut Schemas) -> Value {
    let service = package(method.parent_service().package_name()).to_owned();
    let mut description = comment(&method.parent_file(), method.path());
    let mut kind = "application/json";
    if method.is_server_streaming() {
        (kind, description) = ("application/connect+json", format!("{description} {STREAMED}"));
    }
    let detail = json!({
        "name": "detail", "in": "query", "schema": {"type": "string", "enum": ["compact", "full"]},
        "description": "`full` adds the fields that an answer leaves out for brevity.",
    });
    let failure =
        json!({"description": "It failed.", "content": {"application/json": {"schema": reference("Error")}}});
    let mut responses = Map::from_iter([(
        "200".into(),
        json!({"description": "It succeeded.", "content": {kind: {"schema": schemas.message(&method.output())}}}),
    )]);
    responses.insert("default".into(), failure);
    let is_shared =
        PROTOS.services().filter(|own| own.methods().any(|own| own.name() == method.name())).count() > 1;
    json!({
        "operationId": if is_shared { format!("{}{}", capitalised(&service), method.name()) } else { method.name().into() },
        "tags": [service],
        "description": description,
        "parameters": [detail],
        "requestBody": {"required": true, "content": {kind: {"schema": schemas.message(&method.input())}}},
        "responses": responses,
    })
}

/// The schemas of the messages and enums that have been met, by name.
#[derive(Default)]
struct Schemas(BTreeMap<String, Value>);

impl Schemas {
    fn message(&mut self, message: &MessageDescriptor) -> Value {
        if message.full_name() == "google.protobuf.Timestamp" {
            return json!({"type": "string", "format": "date-time"});
        }
        let name = short_name(message.package_name(), message.name());
        // It is entered first, since a message may hold itself.
        if !self.0.contains_key(&name) {
            self.0.insert(name.clone(), Value::Null);
            let properties =
                Map::from_iter(message.fields().map(|field| (field.json_name().into(), self.field(&field))));
            let description = comment(&message.parent_file(), message.path());
            self.0.insert(
                name.clone(),
                json!({"type": "object", "description": description, "properties": properties}),
            );
        }
        reference(&name)
    }

    fn field(&mut self, field: &FieldDescriptor) -> Value {
        let mut schema = match field.kind() {
            Kind::Message(entry) if field.is_map() => {
                json!({"type": "object", "additionalProperties": self.kind(entry.map_entry_value_field().kind())})
            }
            kind if field.is_list() => json!({"type": "array", "items": self.kind(kind)}),
            kind => self.kind(kind),
        };
        // Nothing may stand beside a reference.
        if schema.get("$ref").is_some() {
            schema = json!({"allOf": [schema]});
        }
        let mut description = comment(&field.parent_file(), field.path());
        if let Some(choice) = field.containing_oneof().filter(|choice| choice.fields().len() > 1) {
            let fields = Vec::from_iter(choice.fields().map(|own| format!("`{}`", own.json_name())));
            description += &format!(" At most one of {} is set.", fields.join(", "));
        }
        if is_detail(field) {
            description += " An answer has it only with `detail=full`.";
        }
        schema["description"] = description.into();
        schema
    }

    fn kind(&mut self, kind: Kind) -> Value {
        match kind {
            Kind::Message(message) => self.message(&message),
            Kind::Enum(own) => {
                let name = short_name(own.package_name(), own.name());
                let meanings = own.values().map(|value| {
                    format!("\n- `{}`: {}", value.name(), comment(&own.parent_file(), value.path()))
                });
                let description =
                    comment(&own.parent_file(), own.path()) + "\n" + &String::from_iter(meanings);
                let values = Vec::from_iter(own.values().map(|value| value.name().to_owned()));
                self.0.insert(
                    name.clone(),
                    json!({"type": "string", "enum": values, "description": description}),
                );
                reference(&name)
            }
            Kind::Bool => json!({"type": "boolean"}),
            Kind::String => json!({"type": "string"}),
            Kind::Bytes => json!({"type": "string", "format": "byte"}),
            Kind::Double | Kind::Float => json!({"type": "number"}),
            Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => json!({"type": "integer", "format": "int32"}),
            Kind::Uint32 | Kind::Fixed32 => json!({"type": "integer", "format": "int64", "minimum": 0}),
            Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 | Kind::Uint64 | Kind::Fixed64 => {
                json!({"type": "string", "pattern": "^-?[0-9]+$"})
            }
        }
    }
}

fn error() -> Value {
    let text = |description: &str| json!({"type": "string", "description": description});
    let detail = json!({"type": "object", "properties": {"type": text("Its message's full name."), "value": text("That message, in base 64.")}});
    json!({"type": "object", "description": "Why a call failed.", "required": ["code", "message"], "properties": {
        "code": text("The code of gRPC, in lower case, such as `not_found`."),
        "message": text("What is wrong and what to do, for a person."),
        "reason": text("A stable word for programs, such as `TERM_NOT_FOUND`."),
        "details": {"type": "array", "items": detail},
    }})
}

/// Gives a name by itself, unless two packages have it.
fn short_name(own_package: &str, name: &str) -> String {
    let messages = PROTOS.all_messages().filter(|own| own.name() == name).count();
    let is_shared = messages + PROTOS.all_enums().filter(|own| own.name() == name).count() > 1;
    if is_shared { capitalised(package(own_package)) + name } else { name.into() }
}

fn package(full_name: &str) -> &str {
    full_name.trim_start_matches("lectern.").trim_end_matches(".v1")
}

fn reference(name: &str) -> Value {
    json!({"$ref": format!("#/components/schemas/{name}")})
}

fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let mut locations = file.file_descriptor_proto().source_code_info.iter().flat_map(|info| &info.location);
    let text = locations.find(|own| own.path == path).map_or("", |own| own.leading_comments());
    Vec::from_iter(text.split_whitespace()).join(" ")
}
