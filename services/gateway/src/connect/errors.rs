//! A failed call, as the Connect protocol says it.

use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use base64::Engine;
use base64::prelude::BASE64_STANDARD_NO_PAD;
use lectern_api::Reason;
use lectern_api::client::status_name;
use prost::Message;
use serde_json::{Value, json};
use tonic::{Code, Status};
use tonic_types::StatusExt;

/// A status, with that of HTTP which goes with it.
pub struct Failure {
    status: Status,
    http: StatusCode,
}

impl Failure {
    /// Makes a refusal that HTTP has a status of its own for.
    pub fn new(http: StatusCode, reason: Reason, message: String) -> Self {
        Self { status: reason.status(message), http }
    }

    /// Gives its code, message and details. Its reason stands beside those too, so that a script need not decode them.
    pub fn body(&self) -> Value {
        let status = &self.status;
        let details = tonic_types::pb::Status::decode(status.details()).unwrap_or_default().details;
        let info = status.get_details_error_info();
        let details = details.iter().map(|own| {
            let kind = own.type_url.rsplit('/').next().unwrap_or_default();
            let mut detail = json!({"type": kind, "value": BASE64_STANDARD_NO_PAD.encode(&own.value)});
            if let Some(info) = info.as_ref().filter(|_| kind == "google.rpc.ErrorInfo") {
                detail["debug"] =
                    json!({"reason": info.reason, "domain": info.domain, "metadata": info.metadata});
            }
            detail
        });
        let code = if status.code() == Code::Cancelled {
            "canceled".into()
        } else {
            status_name(status.code()).to_lowercase()
        };
        let reason = info.as_ref().map_or("", |info| &info.reason);
        json!({"code": code, "message": status.message(), "reason": reason, "details": Vec::from_iter(details)})
    }
}

impl From<Status> for Failure {
    fn from(status: Status) -> Self {
        // What no service said is about the way to one, and may name its address.
        let status = match status.get_details_error_info() {
            None if matches!(status.code(), Code::Unavailable | Code::Unknown) => {
                tracing::warn!(error = status.message(), "a service cannot be reached");
                Reason::PeerUnreachable
                    .status("the gateway cannot reach one of Lectern's services; try again".into())
            }
            _ => status,
        };
        let http = match status.code() {
            Code::Cancelled => 499,
            Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => 400,
            Code::Unauthenticated => 401,
            Code::PermissionDenied => 403,
            Code::NotFound => 404,
            Code::AlreadyExists | Code::Aborted => 409,
            Code::ResourceExhausted => 429,
            Code::Unimplemented => 501,
            Code::Unavailable => 503,
            Code::DeadlineExceeded => 504,
            Code::Ok | Code::Unknown | Code::Internal | Code::DataLoss => 500,
        };
        Self { status, http: StatusCode::from_u16(http).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR) }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let mut response = (self.http, Json(self.body())).into_response();
        if let Some(delay) = self.status.get_details_retry_info().and_then(|info| info.retry_delay) {
            response.headers_mut().insert(RETRY_AFTER, (delay.as_secs_f64().ceil() as u64).into());
        }
        if self.http == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
