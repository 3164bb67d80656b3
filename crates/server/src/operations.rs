//! A route for each entry in the table of operations.

use crate::app::{App, Shared};
use crate::body::fields_of;
use crate::outbox::Outbox;
use crate::problem::{Problem, Reply};
use crate::request::{Client, language_of};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::{Extension, Router, routing::post};
use hamle_coach::Allowance;
use hamle_ops::{Answer, Limits, operations};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::collections::BTreeSet;
use std::net::IpAddr;
use std::sync::Arc;

/// A file has no room for warnings, so they come in this header.
pub(crate) const WARNINGS: &str = "hamle-warnings";
/// Proxies refuse much longer headers.
const LONGEST_WARNINGS: usize = 3000;

pub(crate) fn routes() -> Router<Arc<App>> {
    let games: BTreeSet<&str> = operations()
        .filter_map(|entry| entry.name().split('/').next())
        .collect();
    games.into_iter().fold(Router::new(), |router, game| {
        router.route(&format!("/{game}/{{operation}}"), post(run))
    })
}

async fn run(State(app): Shared, Extension(client): Extension<Client>, request: Request) -> Reply {
    app.by_address.charge(&client.address)?;
    let name = request.uri().path().trim_start_matches('/');
    let entry = operations().find(|entry| entry.name() == name);
    let entry = entry.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "not-found"))?;
    let usual = language_of(request.uri(), request.headers());
    let asker = client.asking_for(entry.name(), request.headers());
    let call = entry.call(fields_of(request).await?, usual)?;
    let language = call.language();
    let job = move |allowance: &Allowance| Ok(call.run(allowance, Limits::Tight)?);
    let answer = app.workers.run(asker, entry.is_long(), job).await;
    answer
        .and_then(|answer| respond(answer, &app.outbox, client.address))
        .map_err(|problem| problem.said_in(language))
}

fn respond(answer: Answer, outbox: &Outbox, address: IpAddr) -> Reply {
    let mut warnings = String::new();
    for warning in &answer.warnings {
        let encoded = utf8_percent_encode(warning, NON_ALPHANUMERIC).to_string();
        if warnings.len() + encoded.len() > LONGEST_WARNINGS {
            break;
        }
        if !warnings.is_empty() {
            warnings.push(',');
        }
        warnings += &encoded;
    }
    let warnings = (!warnings.is_empty()).then_some([(WARNINGS, warnings)]);
    let bytes = outbox.hold(address, answer.bytes)?;
    Ok(([(header::CONTENT_TYPE, answer.media_type)], warnings, bytes).into_response())
}
