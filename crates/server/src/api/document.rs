//! The OpenAPI document, which also decides the fields that a command takes.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde_json::Value;
use std::collections::BTreeSet;
use std::sync::LazyLock;

static DOCUMENT: LazyLock<Value> = LazyLock::new(|| {
    let parts = [
        include_str!("../../openapi/paths.yaml"),
        include_str!("../../openapi/schemas.yaml"),
    ];
    yaml_serde::from_str(&parts.concat()).expect("a test reads the document")
});

pub(super) async fn serve() -> Response {
    static JSON: LazyLock<String> = LazyLock::new(|| DOCUMENT.to_string());
    ([(header::CONTENT_TYPE, "application/json")], JSON.as_str()).into_response()
}

/// The fields of the body that is posted to `path`.
pub(super) fn fields_of(path: &str) -> BTreeSet<&'static str> {
    let body = &DOCUMENT["paths"][path]["post"]["requestBody"]["content"]["application/json"];
    let (mut schemas, mut names) = (vec![&body["schema"]], BTreeSet::new());
    while let Some(schema) = schemas.pop() {
        let own = schema["properties"]
            .as_object()
            .into_iter()
            .flat_map(|all| all.keys());
        names.extend(own.map(String::as_str));
        schemas.extend(schema["allOf"].as_array().into_iter().flatten());
        schemas.extend(
            schema["$ref"]
                .as_str()
                .and_then(|to| DOCUMENT.pointer(&to[1..])),
        );
    }
    names
}
