//! The web app's files over HTTP.

use crate::problem::{Problem, Reply};
use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::IntoResponse;

pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Reply {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let file = hamle_web::file(path)
        .filter(|_| method == Method::GET || method == Method::HEAD)
        .ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "not-found"))?;
    // Weak, since compression changes the bytes.
    let tag = format!("W/\"{}\"", file.hash());
    let is_known = headers
        .get(header::IF_NONE_MATCH)
        .is_some_and(|known| known == &tag);
    let about = [
        (header::CONTENT_TYPE, file.media_type()),
        (header::ETAG, tag),
        (header::CACHE_CONTROL, "no-cache".to_owned()),
    ];
    Ok(if is_known {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else {
        (about, file.into_bytes()).into_response()
    })
}
