//! Output. Results go to standard output and all else to standard error, and users' text stays text.
//!
//! A command prints results with [`out!`], and remarks with [`note`]. It passes whatever a person or a model wrote
//! through [`safe`], so a title that holds an escape character is shown as `\u001B`, and cannot command the terminal.

pub mod gutter;
pub mod progress;

use std::io::{self, Write};
use std::path::Path;
use std::sync::LazyLock;

use anyhow::Result;
use console::{StyledObject, style};
use lectern_api::Reason;
use lectern_api::logic::Sentex;
pub use lectern_review_client::text::{count, flowed, safe};
use prost_reflect::{DescriptorPool, DynamicMessage, SerializeOptions};
use tonic_types::StatusExt;

/// The output cannot be written, most often because its reader has gone.
#[derive(Debug, thiserror::Error)]
#[error("cannot write the output")]
pub struct Closed(#[source] pub io::Error);

/// `println!` that reports a closed pipe instead of panicking.
macro_rules! out {
    ($($argument:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($argument)*).map_err($crate::show::Closed)
    }};
}
pub(crate) use out;

/// Prints one named row of a record. The value must already be safe.
pub fn field(name: &str, value: &str) -> Result<()> {
    Ok(out!("  {} {value}", style(format!("{name:<9}")).dim())?)
}

/// Prints a user's text as one named row of a record, unless it is empty.
pub fn field_if_any(name: &str, text: &str) -> Result<()> {
    if text.is_empty() { Ok(()) } else { field(name, &safe(text)) }
}

/// Gives a user's text, safe and in bold.
pub fn bold(text: &str) -> StyledObject<String> {
    style(safe(text)).bold()
}

/// Gives the items with commas between them.
pub fn joined(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// Gives the figures that are not 0, as in "3 added, 1 removed".
pub fn figures<N: Copy + Into<u64>>(figures: &[(N, &str)]) -> String {
    let figures = figures.iter().map(|&(number, what)| (Into::<u64>::into(number), what));
    joined(figures.filter(|(number, _)| *number > 0).map(|(number, what)| format!("{number} {what}")))
}

/// Gives a stored line after its handle, as in `#12 [(person Ada) DefaultContext]`.
pub fn sentex(sentex: &Sentex) -> String {
    format!("#{} {}", sentex.handle().unwrap_or_default(), safe(&sentex.line))
}

/// Gives a document's id, shortened if it is a path under the current folder.
pub fn document(id: &str) -> String {
    let relative = std::env::current_dir().ok().and_then(|here| Path::new(id).strip_prefix(here).ok());
    safe(relative.and_then(Path::to_str).unwrap_or(id))
}

/// Gives a time in this machine's zone, or nothing if there is none.
pub fn time(timestamp: Option<prost_types::Timestamp>) -> String {
    let instant = timestamp.and_then(|timestamp| jiff::Timestamp::from_second(timestamp.seconds).ok());
    let Some(instant) = instant else { return String::new() };
    instant.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%Y-%m-%d %H:%M:%S %Z").to_string()
}

/// Prints a message as protobuf's canonical JSON, with every field present.
pub fn json<M: prost::Name>(message: &M) -> Result<()> {
    Ok(out!("{}", serialized(message, serde_json::ser::PrettyFormatter::new())?)?)
}

/// Gives a message as JSON on one line, for a stream of messages.
pub fn json_line<M: prost::Name>(message: &M) -> Result<String> {
    serialized(message, serde_json::ser::CompactFormatter)
}

fn serialized<M: prost::Name>(message: &M, formatter: impl serde_json::ser::Formatter) -> Result<String> {
    static POOL: LazyLock<Option<DescriptorPool>> =
        LazyLock::new(|| DescriptorPool::decode(lectern_api::DESCRIPTORS).ok());
    let descriptor = POOL.as_ref().and_then(|pool| pool.get_message_by_name(&M::full_name()));
    let descriptor = descriptor.ok_or_else(|| anyhow::anyhow!("{} has no descriptor", M::full_name()))?;
    let mut serializer = serde_json::Serializer::with_formatter(Vec::new(), formatter);
    let options = SerializeOptions::new().skip_default_fields(false);
    DynamicMessage::decode(descriptor, message.encode_to_vec().as_slice())?
        .serialize_with_options(&mut serializer, &options)?;
    Ok(String::from_utf8(serializer.into_inner())?)
}

/// Prints a remark on standard error.
pub fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{}", safe(text));
}

/// Prints each remark on standard error.
pub fn notes(texts: &[String]) {
    for text in texts {
        note(text);
    }
}

/// Prints an error and its causes on standard error.
pub fn error(error: &anyhow::Error) {
    let _ =
        writeln!(io::stderr(), "{} {}", style("error:").for_stderr().red().bold(), safe(&explained(error)));
}

/// Gives an error and its causes on one line, with advice if a server gave it or could not be reached.
pub fn explained(error: &anyhow::Error) -> String {
    let mut causes = Vec::new();
    for cause in error.chain() {
        let Some(status) = cause.downcast_ref::<tonic::Status>() else {
            causes.push(cause.to_string());
            continue;
        };
        causes.push(match std::error::Error::source(status) {
            Some(cause) => unreachable_server(&lectern_runtime::error::root_cause(cause)),
            None if status.code() == tonic::Code::Unimplemented => {
                "the server does not offer this service; check which address LECTERN_SERVER names".into()
            }
            None => match commands_that_help(status) {
                Some(commands) => format!("{} ({commands})", status.message()),
                None => status.message().into(),
            },
        });
        break;
    }
    causes.join(": ")
}

fn unreachable_server(cause: &str) -> String {
    let way_out = if cause.contains("invalid peer certificate") {
        "check LECTERN_TLS_CA, and that the certificate is for the host in the address"
    } else if cause.contains("Connection refused") || cause.contains("lookup address") {
        "start it again; if LECTERN_SERVER is set, check it, or unset it to use the local stack"
    } else {
        // A server that refuses a handshake often just hangs up.
        "start it again, or check LECTERN_SERVER; a server with TLS needs https://, and may need LECTERN_TLS_CERT"
    };
    format!("cannot reach the Lectern server ({cause}); {way_out}")
}

/// Names the commands that help with an error. A service words its errors for any caller, so it names none.
fn commands_that_help(status: &tonic::Status) -> Option<String> {
    let info = status.get_details_error_info()?;
    if info.reason == Reason::KbNotFound.as_str() {
        let name = info.metadata.get("kb").map_or("NAME", String::as_str);
        return Some(format!("`lectern kb list` shows them, and `lectern kb create {name}` makes one"));
    }
    let commands = [
        (Reason::ContextNotFound, "`lectern context list` shows them, and `lectern context add` makes one"),
        (
            Reason::SentexNotFound,
            "`lectern find` shows handles, and `lectern why` explains one that was removed",
        ),
        (
            Reason::DocumentNotFound,
            "`lectern document list` and `lectern document sources` show what there is",
        ),
        (Reason::JobNotFound, "`lectern jobs` lists them"),
        (Reason::ProposalNotFound, "`lectern review list` shows them"),
        (Reason::RowNotFound, "`lectern review show` lists them"),
        (Reason::NothingApplied, "`lectern log` shows it"),
    ];
    let (_, commands) = commands.into_iter().find(|(reason, _)| reason.as_str() == info.reason)?;
    Some(commands.into())
}
