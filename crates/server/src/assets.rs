//! The web app's files, embedded as they are written.

use crate::problem::{Problem, Reply};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::IntoResponse;

#[derive(rust_embed::Embed)]
#[folder = "web"]
struct Files;

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply {
    let path = Some(uri.path().trim_start_matches('/'))
        .filter(|path| !path.is_empty())
        .unwrap_or("index.html");
    let file = Files::get(path).filter(|_| method == Method::GET || method == Method::HEAD);
    let file = file.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "not-found"))?;
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/json",
    };
    // Weak, since compression changes the bytes.
    let hash: String = file.metadata.sha256_hash()[..10]
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    let tag = format!("W/\"{hash}\"");
    let is_known = headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known == &tag);
    let about = [
        (header::CONTENT_TYPE, kind),
        (header::ETAG, &tag),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok(if is_known {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else {
        (about, file.data).into_response()
    })
}
