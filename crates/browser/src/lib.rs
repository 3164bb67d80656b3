//! The operations as WebAssembly. A worker calls [`answer`] where a served page would post to the API.

use hamle_coach::Language;
use hamle_ops::{Allowance, Answer, Entry, Error, Limits};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// What the server would have sent.
#[wasm_bindgen]
pub struct Reply {
    media_type: &'static str,
    bytes: Vec<u8>,
}

#[wasm_bindgen]
impl Reply {
    /// A refusal is `application/problem+json`.
    #[wasm_bindgen(js_name = mediaType)]
    pub fn media_type(&self) -> String {
        self.media_type.to_owned()
    }

    /// The content. It frees the reply.
    #[wasm_bindgen(js_name = intoBytes)]
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}

/// Runs an operation such as `sudoku/solve` on a JSON object. A phone gets a server's limits
/// on work, but none on time: to stop a search, end its worker.
///
/// # Errors
///
/// If there is no such operation, or `fields` is no JSON object.
#[wasm_bindgen]
pub fn answer(operation: &str, fields: &str, language: &str) -> Result<Reply, String> {
    let entry = operations().find(|entry| entry.name() == operation);
    let entry = entry.ok_or_else(|| format!("there is no operation {operation}"))?;
    let fields = serde_json::from_str(fields).map_err(|error| error.to_string())?;
    let answer = entry
        .call(fields, Language::from_tag(language).unwrap_or_default())
        .and_then(|call| call.run(&Allowance::default(), Limits::Tight));
    Ok(match answer {
        Ok(Answer {
            media_type, bytes, ..
        }) => Reply { media_type, bytes },
        Err(error) => refusal(&error),
    })
}

/// The linker leaves out whatever these do not need.
fn operations() -> impl Iterator<Item = &'static Entry> {
    let games: Vec<&[Entry]> = vec![
        #[cfg(feature = "sudoku")]
        hamle_ops::table::SUDOKU,
        #[cfg(feature = "scan")]
        hamle_ops::table::SCAN,
        #[cfg(feature = "lambada-and-nim")]
        hamle_ops::table::LAMBADA,
        #[cfg(feature = "lambada-and-nim")]
        hamle_ops::table::NIM,
        #[cfg(feature = "lambada-and-nim")]
        hamle_ops::table::COURSE,
        #[cfg(feature = "sheets")]
        hamle_ops::table::SHEET,
    ];
    games.into_iter().flatten()
}

fn refusal(error: &Error) -> Reply {
    let problem = json!({
        "code": <&str>::from(error.code()),
        "detail": error.notice().text(),
        "field": error.field(),
        "line": error.notice().line(),
    });
    Reply {
        media_type: "application/problem+json",
        bytes: problem.to_string().into_bytes(),
    }
}
