//! Writes docs/api.md from the protos' own comments, and from the roles that the access test proves.

use lectern_api::Reason;
use lectern_api::client::status_name;
use prost_reflect::{
    DescriptorPool, EnumDescriptor, FieldDescriptor, FileDescriptor, Kind, MessageDescriptor,
    ServiceDescriptor,
};

use super::require_current;
use crate::access::role_for;

const OPENING: &str = "# API reference

This is generated from [the protos](../proto/lectern) by `LECTERN_TEST_UPDATE=1 cargo test reference`.
[Running Lectern](running.md#calling-the-api) shows some calls, and [Access](access.md) covers tokens and roles.
On the reader and the reviewer, the roles `propose` and `review` need `read` beside them.
";

fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let places = &file.file_descriptor_proto().source_code_info.as_ref().unwrap().location;
    let place = places.iter().find(|place| place.path == path).unwrap();
    Vec::from_iter(place.leading_comments().split_whitespace()).join(" ").replace('|', "\\|")
}

/// `lectern.kb.v1.Change` is `kb.Change`.
fn short(full_name: &str) -> String {
    full_name.trim_start_matches("lectern.").replace(".v1.", ".")
}

fn link(full_name: &str) -> String {
    let anchor = short(full_name).replace('.', "").to_lowercase();
    match full_name.starts_with("lectern.") {
        true => format!("[{}](#{anchor})", full_name.rsplit('.').next().unwrap()),
        false => full_name.into(),
    }
}

fn type_of(field: &FieldDescriptor) -> String {
    let name = match field.kind() {
        Kind::Message(entry) if field.is_map() => {
            return format!(
                "map of {} to {}",
                type_of(&entry.map_entry_key_field()),
                type_of(&entry.map_entry_value_field())
            );
        }
        Kind::Message(message) => link(message.full_name()),
        Kind::Enum(values) => link(values.full_name()),
        scalar => format!("{scalar:?}"),
    };
    match field.containing_oneof() {
        Some(_) if field.field_descriptor_proto().proto3_optional() => format!("optional {name}"),
        Some(choice) => format!("{name}, as the `{}`", choice.name()),
        None if field.is_list() => format!("list of {name}"),
        None => name,
    }
}

fn section(full_name: &str, about: String, columns: &[&str], rows: impl Iterator<Item = String>) -> String {
    let (rows, rule) =
        (String::from_iter(rows.map(|row| format!("| {row} |\n"))), "---|".repeat(columns.len()));
    let table =
        if rows.is_empty() { rows } else { format!("\n| {} |\n|{rule}\n{rows}", columns.join(" | ")) };
    format!("\n### {}\n\n{about}\n{table}", short(full_name))
}

fn service(service: &ServiceDescriptor) -> String {
    let file = service.parent_file();
    let rows = service.methods().map(|method| {
        let streamed = |is_stream| if is_stream { "stream of " } else { "" };
        let request =
            format!("{}{}", streamed(method.is_client_streaming()), link(method.input().full_name()));
        let response =
            format!("{}{}", streamed(method.is_server_streaming()), link(method.output().full_name()));
        let (role, about) = (role_for(&method).as_str(), comment(&file, method.path()));
        format!("`{}` | {role} | {about} | {request} → {response}", method.name())
    });
    section(service.full_name(), comment(&file, service.path()), &["RPC", "Role", "Does", "Messages"], rows)
}

fn message(message: &MessageDescriptor) -> String {
    let file = message.parent_file();
    let rows = message
        .fields()
        .map(|field| format!("`{}` | {} | {}", field.name(), type_of(&field), comment(&file, field.path())));
    section(message.full_name(), comment(&file, message.path()), &["Field", "Type", "Holds"], rows)
}

fn enumeration(values: &EnumDescriptor) -> String {
    let file = values.parent_file();
    let rows = values.values().map(|value| format!("`{}` | {}", value.name(), comment(&file, value.path())));
    section(values.full_name(), comment(&file, values.path()), &["Value", "Means"], rows)
}

#[test]
fn the_reference_is_what_the_protos_say() {
    let pool = DescriptorPool::decode(lectern_api::DESCRIPTORS).unwrap();
    let messages =
        pool.all_messages().filter(|own| own.full_name().starts_with("lectern.") && !own.is_map_entry());
    let enumerations = pool.all_enums().filter(|own| own.full_name().starts_with("lectern."));
    let reference = format!(
        "{OPENING}\n## Services\n{}\n## Messages\n{}\n## Enumerations\n{}",
        String::from_iter(pool.services().map(|own| service(&own))),
        String::from_iter(messages.map(|own| message(&own))),
        String::from_iter(enumerations.map(|own| enumeration(&own))),
    );
    require_current("docs/api.md", &reference);
}

#[test]
fn the_reference_of_errors_has_every_reason() {
    let page = std::fs::read_to_string(super::in_checkout("docs/errors.md")).unwrap();
    let head = "| Code | Reason | Means |\n|---|---|---|\n";
    let row = |own: &Reason| {
        format!("| `{}` | `{}` | {} |\n", status_name(own.code()), own.as_str(), own.meaning())
    };
    let rows = String::from_iter(Reason::ALL.iter().map(row));
    require_current("docs/errors.md", &format!("{}{head}{rows}", page.split(head).next().unwrap()));
}
