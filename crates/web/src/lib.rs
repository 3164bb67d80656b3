//! The files of hamle's web app, for a server to send or a build to write out.
//!
//! ```
//! let page = hamle_web::file("index.html").unwrap();
//! assert_eq!(page.media_type(), "text/html; charset=utf-8");
//! assert!(hamle_web::paths().any(|path| path == "js/main.js"));
//! ```

use rust_embed::{Embed, EmbeddedFile};
use std::borrow::Cow;

#[derive(Embed)]
#[folder = "pages"]
struct Written;

/// What the build makes of `words/`.
#[derive(Embed)]
#[folder = "$OUT_DIR/pages"]
struct Compiled;

/// One file of the app.
pub struct File(EmbeddedFile);

/// The file at one of the [`paths`].
pub fn file(path: &str) -> Option<File> {
    Written::get(path).or_else(|| Compiled::get(path)).map(File)
}

/// The path of every file, such as `js/main.js`.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Written::iter().chain(Compiled::iter())
}

impl File {
    /// What it is, with the encoding if it is text.
    pub fn media_type(&self) -> String {
        match self.0.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        }
    }

    /// Hex digits that change whenever the bytes do.
    pub fn hash(&self) -> String {
        self.0.metadata.sha256_hash()[..10]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// The content.
    pub fn into_bytes(self) -> Cow<'static, [u8]> {
        self.0.data
    }
}
