//! Serves each stateless operation of `hamle-ops` at `POST /GAME/OPERATION`.

use crate::app::{App, AppState};
use crate::body::{read_json_fields, read_with_picture};
use crate::byte_budget::ByteBudget;
use crate::problem::{Problem, Reply};
use crate::request::{Client, language_of};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::post;
use axum::{Extension, Router};
use hamle_ops::{Allowance, Answer, Limits, operations};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::Arc;

/// A response that is a file, such as a PDF, carries its warnings in this header.
pub(crate) const WARNINGS: &str = "hamle-warnings";
/// Warnings beyond this many bytes are left out, because proxies refuse long headers.
const MAX_WARNINGS_BYTES: usize = 3000;

pub(crate) fn routes() -> Router<Arc<App>> {
    let games: BTreeSet<&str> = operations()
        .filter_map(|entry| entry.name().split('/').next())
        .collect();
    games.into_iter().fold(Router::new(), |router, game| {
        router.route(&format!("/{game}/{{operation}}"), post(run))
    })
}

async fn run(
    State(app): AppState,
    Extension(client): Extension<Client>,
    request: Request,
) -> Reply {
    app.address_limiter.check(&client.address)?;
    let name = request.uri().path().trim_start_matches('/');
    let entry = operations().find(|entry| entry.name() == name);
    let entry = entry.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "not-found"))?;
    let default_language = language_of(request.uri(), request.headers());
    let flow = client.flow(entry.name(), request.headers());
    let (fields, _reservation) = if entry.name().starts_with("sudoku/") {
        read_with_picture(request, &app.picture_budget, client.address).await?
    } else {
        (read_json_fields(request).await?, None)
    };
    let call = entry.call(fields, default_language)?;
    let language = call.language();
    let job = move |allowance: &Allowance| Ok(call.run(allowance, Limits::Tight)?);
    let answer = app.workers.run(flow, entry.is_long(), job).await;
    answer
        .and_then(|answer| respond(answer, &app.response_budget, client.address))
        .map_err(|problem| problem.localized(language))
}

fn respond(answer: Answer, budget: &ByteBudget, address: IpAddr) -> Reply {
    let mut warnings = String::new();
    for warning in &answer.warnings {
        let encoded = utf8_percent_encode(warning, NON_ALPHANUMERIC).to_string();
        if warnings.len() + encoded.len() > MAX_WARNINGS_BYTES {
            break;
        }
        if !warnings.is_empty() {
            warnings.push(',');
        }
        warnings += &encoded;
    }
    let warnings = if warnings.is_empty() {
        None
    } else {
        Some([(WARNINGS, warnings)])
    };
    let bytes = budget.response(address, answer.bytes)?;
    Ok(([(header::CONTENT_TYPE, answer.media_type)], warnings, bytes).into_response())
}
