//! Asks a server of the test's own for texts, which is much quicker than a process for each.

use crate::support::server::Server;
use serde_json::Value;
use std::time::Duration;

pub(crate) struct Api(Server);

impl Api {
    pub(crate) fn start() -> Self {
        Self(Server::start())
    }

    /// `operation` is such as `nim/analyze`.
    #[track_caller]
    pub(crate) fn ask(&self, operation: &str, language: &str, body: &Value) -> Value {
        self.expect(200, operation, language, body)
    }

    #[track_caller]
    pub(crate) fn expect(
        &self,
        status: u16,
        operation: &str,
        language: &str,
        body: &Value,
    ) -> Value {
        let mut body = body.clone();
        body["lang"] = language.into();
        let path = format!("/api/v1/{operation}");
        let mut answer = self.0.post(&path, &body);
        // An optimised build answers faster than its rate limit allows.
        for _ in 0..100 {
            if answer.status != 429 {
                break;
            }
            std::thread::sleep(Duration::from_millis(200));
            answer = self.0.post(&path, &body);
        }
        assert_eq!(answer.status, status, "{body}: {}", answer.text());
        answer.json()
    }
}

/// A string, or a list of strings as lines. It must not be empty.
#[track_caller]
pub(crate) fn text_of(value: &Value) -> String {
    let text = match value {
        Value::Array(parts) => parts.iter().map(text_of).collect::<Vec<_>>().join("\n"),
        _ => value.as_str().unwrap_or_default().to_owned(),
    };
    assert!(!text.is_empty(), "{value} holds no text");
    text
}
