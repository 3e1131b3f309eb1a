//! A message's JSON and its protobuf, each from the other.

use bytes::{Buf, BufMut, Bytes};
use lectern_api::{REQUEST_ITEMS, Reason};
use prost::Message;
use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor, Value};
use tonic::Status;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};

/// The fields that an answer has only on request. They are most of its size, and few callers read them.
const DETAILS: [&str; 8] = [
    "lectern.logic.v1.Sentence.term",
    "lectern.logic.v1.Location.mentions",
    "lectern.logic.v1.Location.headings",
    "lectern.logic.v1.Surrounding.span",
    "lectern.logic.v1.Surrounding.mentions",
    "lectern.logic.v1.VerdictRow.consulted",
    "lectern.logic.v1.VerdictRow.probes",
    "lectern.logic.v1.Coverage.crowded",
];
/// An item of a list may have about this many fields of its own.
const FIELDS_OF_AN_ITEM: usize = 4;

/// How a caller writes its messages, and wants them written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Encoding {
    CompactJson,
    FullJson,
    Protobuf,
}

/// Says whether an answer leaves the field out, unless its caller asks for detail.
pub fn is_detail(field: &FieldDescriptor) -> bool {
    DETAILS.contains(&field.full_name())
}

impl Encoding {
    /// Gives a caller's message as protobuf.
    pub fn read(self, descriptor: &MessageDescriptor, body: Bytes) -> Result<Bytes, Status> {
        if self == Self::Protobuf {
            return Ok(body);
        }
        // Some editors start a file with a byte-order mark, and an empty body is a request with no field set.
        let json = body.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&body);
        let json = if json.trim_ascii().is_empty() { b"{}" } else { json };
        if json.len() > REQUEST_ITEMS && values_in(json) > FIELDS_OF_AN_ITEM * REQUEST_ITEMS {
            return Err(Reason::TooLarge.status(format!(
                "the request's lists have over {REQUEST_ITEMS} items; send them in several"
            )));
        }
        let mut reader = serde_json::Deserializer::from_slice(json);
        let message = DynamicMessage::deserialize(descriptor.clone(), &mut reader)
            .and_then(|own| reader.end().map(|()| own));
        let unfit = |error| {
            format!("the body is no {} in JSON: {error}; /openapi.json describes it", descriptor.name())
        };
        Ok(message.map_err(|error| Reason::InvalidArgument.status(unfit(error)))?.encode_to_vec().into())
    }

    /// Gives a service's message as its caller wants it.
    pub fn write(self, descriptor: &MessageDescriptor, protobuf: Bytes) -> Result<Bytes, Status> {
        if self == Self::Protobuf {
            return Ok(protobuf);
        }
        let internal = |error: &dyn std::fmt::Display| {
            Reason::Internal.status(format!("an answer does not convert: {error}"))
        };
        let mut message =
            DynamicMessage::decode(descriptor.clone(), protobuf).map_err(|error| internal(&error))?;
        if self == Self::CompactJson {
            compact(&mut message);
        }
        Ok(serde_json::to_vec(&message).map_err(|error| internal(&error))?.into())
    }
}

fn compact(message: &mut DynamicMessage) {
    let mut details = Vec::new();
    for (field, value) in message.fields_mut() {
        match value {
            _ if is_detail(&field) => details.push(field),
            Value::Message(inner) => compact(inner),
            Value::List(items) => items.iter_mut().filter_map(Value::as_message_mut).for_each(compact),
            _ => {}
        }
    }
    details.iter().for_each(|field| message.clear_field(field));
}

/// Counts a text's values without making them, since one of three bytes can take hundreds in memory.
fn values_in(json: &[u8]) -> usize {
    let (mut count, mut is_in_a_string, mut is_escaped) = (0, false, false);
    for byte in json {
        count += usize::from(!is_in_a_string && matches!(byte, b',' | b'{' | b'['));
        is_in_a_string ^= *byte == b'"' && !is_escaped;
        is_escaped = *byte == b'\\' && !is_escaped;
    }
    count
}

/// A codec for messages that are protobuf already.
#[derive(Clone, Copy)]
pub struct AsBytes;

impl Codec for AsBytes {
    type Encode = Bytes;
    type Decode = Bytes;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self
    }

    fn decoder(&mut self) -> Self {
        Self
    }
}

impl Encoder for AsBytes {
    type Item = Bytes;
    type Error = Status;

    fn encode(&mut self, message: Bytes, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        buffer.put(message);
        Ok(())
    }
}

impl Decoder for AsBytes {
    type Item = Bytes;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Bytes>, Status> {
        Ok(Some(buffer.copy_to_bytes(buffer.remaining())))
    }
}
