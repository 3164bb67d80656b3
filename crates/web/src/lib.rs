//! The files of hamle's web app, for a server to send or a build to write out.
//!
//! ```
//! let page = hamle_web::file("index.html").unwrap();
//! assert_eq!(page.media_type(), "text/html; charset=utf-8");
//! assert!(hamle_web::paths().any(|path| path == "js/main.js"));
//! ```
//!
//! This crate is a part of the `hamle` program, and its items may change in any release.

use rust_embed::{Embed, EmbeddedFile};
use std::borrow::Cow;

/// The files in `pages/`, which are served as they are.
#[derive(Embed)]
#[folder = "pages"]
struct SourceFiles;

/// The messages in `words/`, which the build script compiles to JavaScript.
#[derive(Embed)]
#[folder = "$OUT_DIR/pages"]
struct GeneratedFiles;

/// One file of the app.
pub struct File(EmbeddedFile);

/// The file at one of the [`paths`].
pub fn file(path: &str) -> Option<File> {
    SourceFiles::get(path)
        .or_else(|| GeneratedFiles::get(path))
        .map(File)
}

/// The path of every file, such as `js/main.js`.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    SourceFiles::iter().chain(GeneratedFiles::iter())
}

impl File {
    /// The value for a `Content-Type` header, with a charset if the file is text.
    pub fn media_type(&self) -> String {
        match self.0.metadata.mimetype() {
            text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
            other => other.to_owned(),
        }
    }

    /// A short hash of the content, in hexadecimal, for use as an ETag.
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
