//! The stateless commands. Each answers with the JSON of the command line.

mod document;
mod lambada;
mod nim;
mod sheet;
mod sudoku;

use crate::app::{App, Shared};
use crate::problem::{Problem, Reply};
use crate::request::{Client, Fields, language_of};
use axum::extract::{FromRequest, Path, Request, State};
use axum::http::StatusCode;
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use hamle_coach::{Allowance, Language};
use serde::Serialize;
use std::sync::Arc;

/// One request, as a command sees it.
struct Call<'a> {
    fields: &'a Fields,
    language: Language,
    seed: u64,
    allowance: &'a Allowance,
}

type Command = fn(&Call<'_>) -> Reply;

pub(crate) fn routes() -> Router<Arc<App>> {
    let commands = [
        "/sudoku/{command}",
        "/lambada/{command}",
        "/nim/{command}",
        "/sheet/{command}",
    ];
    commands.into_iter().fold(
        Router::new().route("/openapi.json", get(document::serve)),
        |router, path| router.route(path, post(run)),
    )
}

async fn run(
    State(app): Shared,
    Extension(client): Extension<Client>,
    name: Result<Path<String>, axum::extract::rejection::PathRejection>,
    request: Request,
) -> Reply {
    app.by_address.charge(&client.address)?;
    let (name, game) = (
        name.map(|name| name.0).unwrap_or_default(),
        request.uri().path().split('/').nth(1).unwrap_or_default(),
    );
    let (command, is_long) = match game {
        "sudoku" => (sudoku::command(&name), false),
        "lambada" => (lambada::command(&name), false),
        "nim" => (nim::command(&name), false),
        _ => (sheet::command(&name), true),
    };
    let command = command.ok_or_else(|| Problem::new(StatusCode::NOT_FOUND, "not-found"))?;
    let usual = language_of(request.uri(), request.headers());
    let known = document::fields_of(&format!("/{game}/{name}"));
    let fields = Fields::from_request(request, &()).await?;
    let language = fields.named("lang", Language::from_tag)?.unwrap_or(usual);
    fields
        .refuse_others(&known)
        .map_err(|problem| problem.said_in(language))?;
    // Small enough for any JSON reader.
    let random = || getrandom::u64().map_or(0, |bits| bits >> 11);
    let seed = fields.get("seed")?.unwrap_or_else(random);
    let job = move |allowance: &Allowance| {
        command(&Call {
            fields: &fields,
            language,
            seed,
            allowance,
        })
    };
    app.workers
        .run(is_long, job)
        .await
        .map_err(|problem| problem.said_in(language))
}

fn json(report: impl Serialize) -> Reply {
    Ok(Json(report).into_response())
}

/// One report as it is, and several as a list.
fn one_or_list<T: Serialize>(reports: &[T], is_list: bool) -> Reply {
    match reports {
        [only] if !is_list => json(only),
        all => json(all),
    }
}
