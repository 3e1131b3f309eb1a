//! Any RPC by its name, with its messages as JSON.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage, MessageDescriptor, SerializeOptions};
use serde_json::Value;
use tonic::Status;
use tonic::codec::{Codec, DecodeBuf, Decoder, EncodeBuf, Encoder};
use tonic::transport::Endpoint;

static PROTOS: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(lectern_api::DESCRIPTORS).unwrap());

/// Of a method that answers with this message.
#[derive(Clone)]
struct Dynamic(MessageDescriptor);

impl Codec for Dynamic {
    type Encode = DynamicMessage;
    type Decode = DynamicMessage;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        self.clone()
    }

    fn decoder(&mut self) -> Self {
        self.clone()
    }
}

impl Encoder for Dynamic {
    type Item = DynamicMessage;
    type Error = Status;

    fn encode(&mut self, message: DynamicMessage, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        message.encode(buffer).map_err(|error| Status::internal(error.to_string()))
    }
}

impl Decoder for Dynamic {
    type Item = DynamicMessage;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<DynamicMessage>, Status> {
        Ok(Some(DynamicMessage::decode(self.0.clone(), buffer).unwrap()))
    }
}

/// Unlike Lectern's own clients, it never waits and calls again.
#[derive(Clone)]
pub struct JsonCalls {
    /// By service: `kb`, `reader` and `reviewer`.
    pub addresses: BTreeMap<&'static str, String>,
    pub token: String,
}

impl JsonCalls {
    /// The method is such as `kb.Check`. The knowledge base is `default` unless the request names another.
    pub async fn messages(&self, method: &str, request: Value) -> Result<Vec<DynamicMessage>, Status> {
        let (package, name) = method.split_once('.').unwrap();
        let service =
            PROTOS.services().find(|own| own.package_name() == format!("lectern.{package}.v1")).unwrap();
        let method =
            service.methods().find(|own| own.name() == name).unwrap_or_else(|| panic!("no {method}"));
        let mut message = DynamicMessage::deserialize(method.input(), request).unwrap();
        if !message.has_field_by_name("kb") {
            let _if_it_has_one =
                message.try_set_field_by_name("kb", prost_reflect::Value::String("default".into()));
        }
        let mut request = tonic::Request::new(message);
        request.metadata_mut().insert("authorization", format!("Bearer {}", self.token).parse().unwrap());
        let channel = Endpoint::new(self.addresses[package].clone()).unwrap().connect_lazy();
        let mut client =
            tonic::client::Grpc::new(channel).max_decoding_message_size(lectern_api::MESSAGE_BYTES);
        client.ready().await.unwrap();
        let path = format!("/{}/{name}", service.full_name()).parse().unwrap();
        let mut stream = client.server_streaming(request, path, Dynamic(method.output())).await?.into_inner();
        let mut messages = Vec::new();
        while let Some(message) = stream.message().await? {
            messages.push(message);
        }
        Ok(messages)
    }

    /// The answer, or a list of a stream's several.
    pub async fn call(&self, method: &str, request: Value) -> Result<Value, Status> {
        let messages = self.messages(method, request).await?;
        Ok(match &messages[..] {
            [only] => serde_json::to_value(only),
            several => serde_json::to_value(several),
        }
        .unwrap())
    }

    /// With the fields that are false, zero or empty too.
    pub async fn whole(&self, method: &str, request: Value) -> Value {
        let options = SerializeOptions::new().skip_default_fields(false);
        let written = |message: &DynamicMessage| {
            message.serialize_with_options(serde_json::value::Serializer, &options).unwrap()
        };
        self.messages(method, request).await.unwrap().iter().map(written).collect()
    }

    pub async fn ok(&self, method: &str, request: Value) -> Value {
        self.call(method, request).await.unwrap_or_else(|status| panic!("{method}: {status}"))
    }
}
