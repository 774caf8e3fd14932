//! JSON-RPC in the protocol's frames. The `lsp-server` crate stops at a bad frame, and this goes on with the next.

use std::io::{self, BufRead, Read, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use whichagent_words::Message;

use crate::mask;

const LENGTH_HEADER: &str = "content-length:";
/// The most bytes of one message. No file of that size is checked.
const MOST_BYTES: u64 = 256 << 20;

pub(super) enum Incoming {
    Request {
        id: Value,
        method: String,
        params: Value,
    },
    Notification {
        method: String,
        params: Value,
    },
    /// We ask nothing whose answer matters.
    Response,
    Bad {
        id: Value,
        failure: Failure,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Code {
    ParseError = -32700,
    InvalidRequest = -32600,
    MethodNotFound = -32601,
    InvalidParams = -32602,
    InternalError = -32603,
    ServerNotInitialized = -32002,
    RequestFailed = -32803,
}

/// Why a message cannot be served.
pub(super) struct Failure(pub(super) Code, pub(super) Message);

impl Failure {
    /// A parser may quote what it could not read.
    pub(super) fn text(&self) -> String {
        mask::sentence(&self.1.to_string()).into_owned()
    }
}

/// Each message, until the input ends.
pub(super) fn messages(mut input: impl BufRead) -> impl Iterator<Item = Incoming> {
    std::iter::from_fn(move || {
        let Some(length) = read_header(&mut input)? else {
            return Some(Incoming::Bad { id: Value::Null, failure: Failure(Code::ParseError, say!(wire_no_length)) });
        };
        let mut body = Vec::new();
        input.by_ref().take(length).read_to_end(&mut body).ok()?;
        Some(parse(&body))
    })
}

/// The length that the next header gives, if it gives one. `None` at the end of the input.
fn read_header(input: &mut impl BufRead) -> Option<Option<u64>> {
    let (mut length, mut has_begun) = (None, false);
    loop {
        let mut line = Vec::new();
        input.read_until(b'\n', &mut line).ok().filter(|read| *read > 0)?;
        let line = String::from_utf8_lossy(line.trim_ascii()).to_ascii_lowercase();
        if line.is_empty() && has_begun {
            return Some(length);
        }
        has_begun |= !line.is_empty();
        // What is left of a bad frame stands before the next header, on its line.
        if let Some((_, value)) = line.rsplit_once(LENGTH_HEADER) {
            length = value.trim().parse().ok().filter(|length| *length <= MOST_BYTES);
        }
    }
}

fn parse(body: &[u8]) -> Incoming {
    let mut message: Value = match serde_json::from_slice(body) {
        Ok(message) => message,
        Err(error) => {
            let failure = Failure(Code::ParseError, say!(wire_not_json, error = error.to_string()));
            return Incoming::Bad { id: Value::Null, failure };
        }
    };
    let mut take = |key| message.as_object_mut().and_then(|keys| keys.remove(key));
    let (params, is_response) = (take("params").unwrap_or_default(), take("result").or(take("error")).is_some());
    match (take("id"), take("method")) {
        (Some(id), Some(Value::String(method))) => Incoming::Request { id, method, params },
        (None, Some(Value::String(method))) => Incoming::Notification { method, params },
        _ if is_response => Incoming::Response,
        (id, _) => {
            Incoming::Bad { id: id.unwrap_or_default(), failure: Failure(Code::InvalidRequest, say!(wire_no_method)) }
        }
    }
}

pub(super) fn params<T: for<'a> Deserialize<'a>>(params: Value) -> Result<T, Failure> {
    let failure =
        |error: serde_json::Error| Failure(Code::InvalidParams, say!(wire_bad_params, error = error.to_string()));
    serde_json::from_value(params).map_err(failure)
}

pub(super) fn response(id: &Value, answer: Result<Value, Failure>) -> Value {
    match answer {
        Ok(result) => json!({ "jsonrpc": "2.0", "id": id, "result": result }),
        Err(failure) => {
            json!({ "jsonrpc": "2.0", "id": id, "error": { "code": failure.0 as i32, "message": failure.text() } })
        }
    }
}

pub(super) fn notification(method: &str, params: impl Serialize) -> Value {
    json!({ "jsonrpc": "2.0", "method": method, "params": params })
}

pub(super) fn request(id: u64, method: &str) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "method": method })
}

pub(super) fn send(messages: Vec<Value>, out: &mut impl Write) -> io::Result<()> {
    for body in messages.iter().map(Value::to_string) {
        write!(out, "Content-Length: {}\r\n\r\n{body}", body.len())?;
    }
    out.flush()
}
