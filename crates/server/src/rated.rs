//! Accounts and rated play.

use crate::app::Shared;
use crate::body::Typed;
use crate::member::{Member, ShownSnapshot, require_own_origin, set_cookie};
use crate::problem::{Problem, Reply};
use crate::{request::Client, route::Route, socket};
use axum::extract::{Query, State};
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
            .summary("The player. Asking keeps a place in the queue")
            .gives::<Profile>(),
        Route::delete("/me", delete_account)
            .summary("Resign any live game and delete the account")
            .takes::<Password>()
            .status(StatusCode::NO_CONTENT),
        Route::get("/me/history", history)
            .summary("Past games and ratings")
            .query::<Paging>()
            .gives::<History>(),
        Route::get("/leaderboard", leaderboard)
            .summary("The best fifty")
            .public()
            .gives::<Vec<Standing>>(),
        Route::post("/queue", queue)
            .summary("Look for a rated game. The place lapses 45 seconds after the last `GET /me`")
            .gives::<Profile>(),
        Route::delete("/queue", unqueue)
            .summary("Stop looking")
            .gives::<Profile>(),
        Route::post("/invitations", invite)
            .summary("An unrated game for whoever gets its id")
            .gives::<ShownSnapshot>(),
        Route::get("/games/{id}", game)
            .summary("A game of one's own or an open invitation")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/join", join)
            .summary("Take an invitation, and cancel any open one of one's own")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/rematch", rematch)
            .summary("Another, unrated game for the players of one that has ended. Both must ask")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/ready", ready)
            .summary("Confirm. When both have, the game is drawn and the clock starts")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/resign", resign)
            .summary("Lose a live game or abort a waiting one")
            .gives::<ShownSnapshot>(),
        Route::post("/games/{id}/moves", play)
            .summary("Move. A repeat is harmless, a stale or early move is 409, an illegal one 422")
            .takes::<NumberedMove>()
            .gives::<ShownSnapshot>(),
        Route::get("/games/{id}/socket", socket::open)
            .summary("A WebSocket that sends the game now and after every change, until it ends")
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

/// It is also set as a cookie.
#[derive(Serialize, JsonSchema)]
struct Token {
    token: String,
}

#[derive(Deserialize, JsonSchema)]
struct Paging {
    /// A game's `created_at`.
    before: Option<i64>,
}

#[derive(Deserialize, JsonSchema)]
#[schemars(example = json!({ "ply": 1, "heap": 1, "take": 2 }))]
struct NumberedMove {
    /// Its number among the moves of both players, from 1.
    ply: u64,
    heap: usize,
    take: u64,
}

type Shown = Reply<Json<ShownSnapshot>>;

async fn sign_up(
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    login: Reply<Typed<Login>>,
) -> Reply {
    require_own_origin(&headers, app.config.behind_proxy)?;
    // Whoever runs the server may make accounts in bulk.
    let limit = if client.address.is_loopback() {
        &app.by_address
    } else {
        &app.passwords
    };
    limit.charge(&client.address)?;
    let arena = app.arena()?;
    let Typed(login) = login?;
    let _turn = app
        .hashing
        .take(client.asking_for("sign-up", &headers))
        .await?;
    let token = arena.sign_up(&login.name, &login.password).await?;
    let cookie = set_cookie(Some(&token), client);
    Ok((StatusCode::CREATED, cookie, Json(Token { token })).into_response())
}

async fn sign_in(
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    login: Reply<Typed<Login>>,
) -> Reply {
    require_own_origin(&headers, app.config.behind_proxy)?;
    app.passwords.charge(&client.address)?;
    let arena = app.arena()?;
    let Typed(login) = login?;
    let _turn = app
        .hashing
        .take(client.asking_for("sign-in", &headers))
        .await?;
    let token = arena.sign_in(&login.name, &login.password).await?;
    Ok((set_cookie(Some(&token), client), Json(Token { token })).into_response())
}

async fn sign_out(State(app): Shared, Extension(client): Extension<Client>, me: Member) -> Reply {
    me.arena.sign_out(&me.token).await?;
    app.lines.ask_for_tokens(&me.player);
    Ok((StatusCode::NO_CONTENT, set_cookie(None, client)).into_response())
}

/// It takes the password, since a classroom's computers stay signed in.
async fn delete_account(
    State(app): Shared,
    headers: HeaderMap,
    Extension(client): Extension<Client>,
    me: Member,
    Typed(Password { password }): Typed<Password>,
) -> Reply {
    let _turn = app
        .hashing
        .take(client.asking_for("sign-in", &headers))
        .await?;
    me.arena.sign_in(me.player.name(), &password).await?;
    me.arena.delete_account(&me.player).await?;
    app.lines.ask_for_tokens(&me.player);
    Ok((StatusCode::NO_CONTENT, set_cookie(None, client)).into_response())
}

async fn profile(me: Member) -> Reply<Json<Profile>> {
    Ok(Json(me.arena.profile(&me.player).await?))
}

async fn history(uri: Uri, me: Member) -> Reply<Json<History>> {
    let Query(Paging { before }) = Query::try_from_uri(&uri)
        .map_err(|_| Problem::invalid("bad-field").with("field", "before"))?;
    Ok(Json(
        me.arena
            .history(&me.player, before.unwrap_or(i64::MAX))
            .await?,
    ))
}

async fn leaderboard(
    State(app): Shared,
    Extension(client): Extension<Client>,
) -> Reply<Json<Vec<Standing>>> {
    app.by_address.charge(&client.address)?;
    Ok(Json(app.arena()?.leaderboard().await?))
}

async fn queue(me: Member) -> Reply<Json<Profile>> {
    me.arena.queue(&me.player).await?;
    profile(me).await
}

async fn unqueue(me: Member) -> Reply<Json<Profile>> {
    me.arena.unqueue(&me.player).await?;
    profile(me).await
}

async fn invite(me: Member) -> Shown {
    Ok(Json(me.shown(me.arena.invite(&me.player).await?)))
}

async fn game(me: Member) -> Shown {
    Ok(Json(me.shown(me.arena.game(&me.player, &me.game).await?)))
}

async fn join(me: Member) -> Shown {
    Ok(Json(me.shown(me.arena.join(&me.player, &me.game).await?)))
}

async fn rematch(me: Member) -> Shown {
    Ok(Json(
        me.shown(me.arena.rematch(&me.player, &me.game).await?),
    ))
}

async fn ready(me: Member) -> Shown {
    Ok(Json(me.shown(me.arena.ready(&me.player, &me.game).await?)))
}

async fn resign(me: Member) -> Shown {
    Ok(Json(me.shown(me.arena.resign(&me.player, &me.game).await?)))
}

async fn play(
    State(app): Shared,
    me: Member,
    Typed(NumberedMove { ply, heap, take }): Typed<NumberedMove>,
) -> Shown {
    let chosen = Move { heap, take };
    let lag = app.lines.lag(&me.player);
    Ok(Json(
        me.shown(
            me.arena
                .play(&me.player, &me.game, ply, chosen, lag)
                .await?,
        ),
    ))
}
