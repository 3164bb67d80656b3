//! The routes of accounts and online Nim. Each hands its request to the arena.

use crate::app::AppState;
use crate::auth::{Session, require_same_origin, set_cookie};
use crate::body::JsonBody;
use crate::problem::{Problem, Reply};
use crate::request::Client;
use crate::route::Route;
use crate::shown_snapshot::ShownSnapshot;
use crate::socket;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, Query, State};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::IntoResponse;
use axum::{Extension, Json};
use hamle_arena::{History, Profile, Standing};
use hamle_nim::Move;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::post("/accounts", sign_up)
            .summary("Sign up")
            .public()
            .takes::<Login>()
            .status(StatusCode::CREATED)
            .gives::<Token>(),
        Route::post("/sessions", sign_in)
            .summary("Sign in")
            .public()
            .takes::<Login>()
            .gives::<Token>(),
        Route::delete("/sessions", sign_out)
            .summary("Sign out")
            .status(StatusCode::NO_CONTENT),
        Route::get("/me", profile)
            .summary("Get the player's profile. This also keeps their place in the queue")
            .gives::<Profile>(),
        Route::delete("/me", delete_account)
            .summary("Resign any live game and delete the account")
            .takes::<Password>()
            .status(StatusCode::NO_CONTENT),
        Route::get("/me/history", history)
            .summary("List the player's past games and rating changes")
            .query::<Paging>()
            .gives::<History>(),
        Route::get("/leaderboard", leaderboard)
            .summary("List the fifty best players")
            .public()
            .gives::<Vec<Standing>>(),
        Route::post("/queue", queue)
            .summary("Join the queue for a rated game. The place expires 45 seconds after the last `GET /me`")
            .gives::<Profile>(),
        Route::delete("/queue", unqueue)
            .summary("Leave the queue")
            .gives::<Profile>(),
        Route::post("/invitations", invite)
            .summary("Create an unrated game that anyone with its id can join")
            .gives::<ShownSnapshot>(),
        Route::get("/invitations/{id}", invitation)
            .summary("Say whether an invitation is still open. One that has lapsed is an error")
            .public()
            .gives::<Invitation>(),
        Route::get("/games/{id}", game)
            .summary("Get one of the player's games, or an open invitation")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/join", join)
            .summary("Accept an invitation, and cancel the player's own open one")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/rematch", rematch)
            .summary("Ask for an unrated rematch of a game that has ended. Both players must ask")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/ready", ready)
            .summary("Say that the player is ready. Once both are, the position is chosen and the clock starts")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/resign", resign)
            .summary("Give up a live game, or abort a waiting one")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/moves", play)
            .summary("Make a move. A repeat is harmless, a stale or early move is 409, an illegal one 422")
            .takes::<NumberedMove>()
            .gives::<ShownSnapshot>(),
        Route::get("/games/{id}/socket", socket::open)
            .summary("A WebSocket that sends the game now and after every change, until it ends")
            .query::<socket::Options>()
            .status(StatusCode::SWITCHING_PROTOCOLS),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = json!({ "name": "pupil", "password": "eight or more" }))]
struct Login {
    name: String,
    password: String,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = json!({ "password": "eight or more" }))]
struct Password {
    password: String,
}

/// A session token, to be sent as `Authorization: Bearer TOKEN`. It is also set as a cookie.
#[derive(Serialize, JsonSchema)]
struct Token {
    token: String,
}

#[derive(Serialize, JsonSchema)]
struct Invitation {
    /// It is false once someone has accepted it.
    open: bool,
}

#[derive(Deserialize, JsonSchema)]
struct Paging {
    /// Lists only games created before this time. For the next page, pass the `created_at` of the
    /// last game of this one.
    before: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = json!({ "ply": 1, "heap": 1, "take": 2 }))]
struct NumberedMove {
    /// The move's number among the moves of both players, from 1.
    ply: u64,
    /// The heap to take from, counted from 1.
    heap: usize,
    /// The number of stones to take.
    take: u64,
}

type GameReply = Reply<Json<ShownSnapshot>>;

async fn sign_up(
    State(app): AppState,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    login: Reply<JsonBody<Login>>,
) -> Reply {
    require_same_origin(&headers, app.config.behind_proxy)?;
    // Requests from the server's own machine get the looser limit, so that its operator can create
    // accounts in bulk.
    let limiter = if client.address.is_loopback() {
        &app.address_limiter
    } else {
        &app.password_limiter
    };
    limiter.check(&client.address)?;
    let arena = app.arena()?;
    let JsonBody(login) = login?;
    let _permit = app
        .password_scheduler
        .acquire(client.flow("sign-up", &headers))
        .await?;
    let token = arena.sign_up(&login.name, &login.password).await?;
    let cookie = set_cookie(Some(&token), client);
    Ok((StatusCode::CREATED, cookie, Json(Token { token })).into_response())
}

async fn sign_in(
    State(app): AppState,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    login: Reply<JsonBody<Login>>,
) -> Reply {
    require_same_origin(&headers, app.config.behind_proxy)?;
    app.password_limiter.check(&client.address)?;
    let arena = app.arena()?;
    let JsonBody(login) = login?;
    let _permit = app
        .password_scheduler
        .acquire(client.flow("sign-in", &headers))
        .await?;
    let token = arena.sign_in(&login.name, &login.password).await?;
    Ok((set_cookie(Some(&token), client), Json(Token { token })).into_response())
}

async fn sign_out(
    State(app): AppState,
    Extension(client): Extension<Client>,
    session: Session,
) -> Reply {
    session.arena.sign_out(&session.token).await?;
    app.sockets.recheck_tokens(&session.player);
    Ok((StatusCode::NO_CONTENT, set_cookie(None, client)).into_response())
}

/// This asks for the password again, because a classroom's computers are often left signed in.
async fn delete_account(
    State(app): AppState,
    headers: HeaderMap,
    Extension(client): Extension<Client>,
    session: Session,
    JsonBody(Password { password }): JsonBody<Password>,
) -> Reply {
    let _permit = app
        .password_scheduler
        .acquire(client.flow("sign-in", &headers))
        .await?;
    session
        .arena
        .sign_in(session.player.name(), &password)
        .await?;
    session.arena.delete_account(&session.player).await?;
    app.sockets.recheck_tokens(&session.player);
    Ok((StatusCode::NO_CONTENT, set_cookie(None, client)).into_response())
}

async fn profile(session: Session) -> Reply<Json<Profile>> {
    Ok(Json(session.arena.profile(&session.player).await?))
}

async fn history(uri: Uri, session: Session) -> Reply<Json<History>> {
    let Query(Paging { before }) = Query::try_from_uri(&uri)
        .map_err(|_| Problem::invalid("bad-field").with("field", "before"))?;
    let before = before.unwrap_or(i64::MAX);
    Ok(Json(session.arena.history(&session.player, before).await?))
}

async fn leaderboard(
    State(app): AppState,
    Extension(client): Extension<Client>,
) -> Reply<Json<Vec<Standing>>> {
    app.address_limiter.check(&client.address)?;
    Ok(Json(app.arena()?.leaderboard().await?))
}

async fn queue(session: Session) -> Reply<Json<Profile>> {
    session.arena.queue(&session.player).await?;
    profile(session).await
}

async fn unqueue(session: Session) -> Reply<Json<Profile>> {
    session.arena.unqueue(&session.player).await?;
    profile(session).await
}

async fn invite(session: Session) -> GameReply {
    let snapshot = session.arena.invite(&session.player).await?;
    Ok(Json(session.shown(snapshot)))
}

async fn invitation(
    State(app): AppState,
    Extension(client): Extension<Client>,
    id: Result<Path<String>, PathRejection>,
) -> Reply<Json<Invitation>> {
    app.address_limiter.check(&client.address)?;
    let Path(id) = id.map_err(|_| hamle_arena::Error::NotFound)?;
    let open = app.arena()?.is_invitation_open(&id).await?;
    Ok(Json(Invitation { open }))
}

async fn game(session: Session) -> GameReply {
    let snapshot = session
        .arena
        .game(&session.player, &session.game_id)
        .await?;
    Ok(Json(session.shown(snapshot)))
}

async fn join(session: Session) -> GameReply {
    let snapshot = session
        .arena
        .join(&session.player, &session.game_id)
        .await?;
    Ok(Json(session.shown(snapshot)))
}

async fn rematch(session: Session) -> GameReply {
    let snapshot = session
        .arena
        .rematch(&session.player, &session.game_id)
        .await?;
    Ok(Json(session.shown(snapshot)))
}

async fn ready(session: Session) -> GameReply {
    let snapshot = session
        .arena
        .ready(&session.player, &session.game_id)
        .await?;
    Ok(Json(session.shown(snapshot)))
}

async fn resign(session: Session) -> GameReply {
    let snapshot = session
        .arena
        .resign(&session.player, &session.game_id)
        .await?;
    Ok(Json(session.shown(snapshot)))
}

async fn play(
    State(app): AppState,
    session: Session,
    JsonBody(NumberedMove { ply, heap, take }): JsonBody<NumberedMove>,
) -> GameReply {
    let chosen = Move { heap, take };
    let lag = app.sockets.lag(&session.player);
    let snapshot = session
        .arena
        .play(&session.player, &session.game_id, ply, chosen, lag)
        .await?;
    Ok(Json(session.shown(snapshot)))
}
