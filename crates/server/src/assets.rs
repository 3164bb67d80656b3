//! Serves the web app's files.

use crate::problem::{Problem, Reply};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::IntoResponse;

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let not_found = || Problem::new(StatusCode::NOT_FOUND, "not-found");
    if method != Method::GET && method != Method::HEAD {
        return Err(not_found());
    }
    let file = hamle_web::file(path).ok_or_else(not_found)?;
    // The ETag is weak, because compression changes the bytes that are sent.
    let etag = format!("W/\"{}\"", file.hash());
    let is_cached = headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|cached| cached == &etag);
    let response_headers = [
        (header::CONTENT_TYPE, file.media_type()),
        (header::ETAG, etag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    Ok(if is_cached {
        (StatusCode::NOT_MODIFIED, response_headers).into_response()
    } else {
        (response_headers, file.into_bytes()).into_response()
    })
}
