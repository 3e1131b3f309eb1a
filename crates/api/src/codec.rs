//! Protobuf, with a request's items counted before it is decoded. An item of two bytes can take hundreds in memory.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::LazyLock;

use prost::Message;
use prost::bytes::Buf;
use prost::encoding::{DecodeContext, WireType, decode_key, decode_varint, skip_field};
use prost_types::field_descriptor_proto::{Label, Type};
use prost_types::{FieldDescriptorProto, FileDescriptorSet};
use tonic::Status;
use tonic::codec::{Codec, DecodeBuf, Decoder};
use tonic_prost::ProstCodec;

use crate::{DESCRIPTORS, REQUEST_ITEMS, Reason};

/// The fields of each message, by its full name with a dot in front.
static FIELDS: LazyLock<HashMap<String, Vec<FieldDescriptorProto>>> = LazyLock::new(|| {
    let mut fields = HashMap::new();
    for file in FileDescriptorSet::decode(DESCRIPTORS).unwrap_or_default().file {
        for message in &file.message_type {
            fields.insert(format!(".{}.{}", file.package(), message.name()), message.field.clone());
        }
    }
    fields
});

/// The codec of all the generated clients and servers. It refuses a request that has too many items.
pub struct Counting<Sent, Received>(PhantomData<(Sent, Received)>);

impl<Sent, Received> Default for Counting<Sent, Received> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Sent: Message + 'static, Received: prost::Name + Default + 'static> Codec for Counting<Sent, Received> {
    type Encode = Sent;
    type Decode = Received;
    type Encoder = <ProstCodec<Sent, Received> as Codec>::Encoder;
    type Decoder = Self;

    fn encoder(&mut self) -> Self::Encoder {
        ProstCodec::<Sent, Received>::default().encoder()
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Sent, Received: prost::Name + Default> Decoder for Counting<Sent, Received> {
    type Item = Received;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Received>, Status> {
        if !Received::NAME.ends_with("Request") {
            return Received::decode(buffer).map(Some).map_err(|error| Status::internal(error.to_string()));
        }
        let damaged = |cause: &str| {
            Reason::InvalidArgument.status(format!("the request is no {}: {cause}", Received::NAME))
        };
        if buffer.remaining() > REQUEST_ITEMS {
            let count = items(&format!(".{}", Received::full_name()), buffer.chunk());
            if count.ok_or_else(|| damaged("it does not decode"))? > REQUEST_ITEMS {
                let message =
                    format!("the request's lists have over {REQUEST_ITEMS} items; send them in several");
                return Err(Reason::TooLarge.status(message));
            }
        }
        Received::decode(buffer).map(Some).map_err(|error| damaged(&error.to_string()))
    }
}

/// Counts the items in all the lists of an encoded message, or gives `None` if it is damaged. No request holds a
/// message that can hold itself, so the recursion is only as deep as the protos.
fn items(message: &str, mut bytes: &[u8]) -> Option<usize> {
    let (fields, mut count) = (FIELDS.get(message)?, 0);
    while !bytes.is_empty() && count <= REQUEST_ITEMS {
        let (number, wire) = decode_key(&mut bytes).ok()?;
        let field = fields.iter().find(|field| field.number() as u32 == number);
        let is_list = field.is_some_and(|field| field.label() == Label::Repeated);
        let (Some(field), WireType::LengthDelimited) = (field, wire) else {
            skip_field(wire, number, &mut bytes, DecodeContext::default()).ok()?;
            count += usize::from(is_list);
            continue;
        };
        let length = usize::try_from(decode_varint(&mut bytes).ok()?).ok()?;
        let content = bytes.split_off(..length)?;
        count += match field.r#type() {
            Type::Message => usize::from(is_list) + items(field.type_name(), content)?,
            Type::String | Type::Bytes => usize::from(is_list),
            // Packed numbers, each of which ends in a byte without its high bit.
            _ => content.iter().filter(|byte| byte.is_ascii()).count(),
        };
    }
    Some(count)
}
