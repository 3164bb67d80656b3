//! Accounts and rated play. Browsers hold the token in a cookie, and scripts send it as a bearer.

use crate::app::{App, Shared};
use crate::problem::{Problem, Reply};
use crate::request::{Client, Fields, header_text, query_value};
use crate::socket;
use axum::extract::{FromRequestParts, RawPathParams, State};
use axum::http::{HeaderMap, StatusCode, Uri, header, request::Parts};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use hamle_arena::{Arena, Error, Player, Snapshot, Take};
use hamle_coach::Language;
use hamle_coach::nim::{Game, Opponent, View};
use hamle_nim::{Ending, Mode, Move, Position, Rules};
use serde::Serialize;
use serde_json::json;
use std::sync::Arc;

const COOKIE: &str = "hamle_token";

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route(
            "/accounts",
            post(|app, client, headers, fields| enter(true, app, client, headers, fields)),
        )
        .route(
            "/sessions",
            post(|app, client, headers, fields| enter(false, app, client, headers, fields))
                .delete(sign_out),
        )
        .route(
            "/me",
            get(async |me: Member| me.profile().await).delete(delete_account),
        )
        .route("/me/history", get(history))
        .route("/leaderboard", get(leaderboard))
        .route("/queue", post(queue).delete(unqueue))
        .route(
            "/invitations",
            post(async |me: Member| me.show(me.arena.invite(&me.player).await)),
        )
        .route(
            "/games/{id}",
            get(async |me: Member| me.show(me.arena.game(&me.player, &me.game).await)),
        )
        .route(
            "/games/{id}/join",
            post(async |me: Member| me.show(me.arena.join(&me.player, &me.game).await)),
        )
        .route(
            "/games/{id}/ready",
            post(async |me: Member| me.show(me.arena.ready(&me.player, &me.game).await)),
        )
        .route(
            "/games/{id}/resign",
            post(async |me: Member| me.show(me.arena.resign(&me.player, &me.game).await)),
        )
        .route("/games/{id}/moves", post(play))
        .route("/games/{id}/socket", get(socket::open))
}

/// A signed-in request.
pub(crate) struct Member {
    pub(crate) arena: Arena,
    pub(crate) player: Player,
    token: String,
    /// The id in the path, if it has one.
    pub(crate) game: String,
    /// With `?lang=`, snapshots come with words.
    language: Option<Language>,
}

/// Browsers always say where a request that changes something, or opens a socket, comes from.
fn require_own_origin(headers: &HeaderMap, behind_proxy: bool) -> Reply<()> {
    let host = header_text(headers, "x-forwarded-host")
        .filter(|_| behind_proxy)
        .or(header_text(headers, "host"));
    let is_own = |origin: &str| {
        origin
            .split_once("://")
            .zip(host)
            .is_some_and(|((_, own), host)| own.eq_ignore_ascii_case(host))
    };
    let is_foreign = headers
        .get(header::ORIGIN)
        .is_some_and(|origin| !origin.to_str().is_ok_and(is_own))
        || matches!(
            header_text(headers, "sec-fetch-site"),
            Some("cross-site" | "same-site")
        );
    if is_foreign {
        Err(Problem::new(StatusCode::FORBIDDEN, "foreign-origin"))
    } else {
        Ok(())
    }
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Box<Problem>;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let path = RawPathParams::from_request_parts(parts, app)
            .await
            .map_err(|_| Error::NotFound)?;
        let (headers, arena) = (&parts.headers, app.arena()?.clone());
        let bearer = header_text(headers, "authorization")
            .and_then(|text| text.split_once(' '))
            .filter(|(kind, _)| kind.eq_ignore_ascii_case("bearer"));
        let cookies = headers
            .get_all(header::COOKIE)
            .iter()
            .flat_map(|all| all.as_bytes().split(|&byte| byte == b';'));
        let cookie = cookies
            .filter_map(|one| {
                str::from_utf8(one)
                    .ok()?
                    .trim()
                    .strip_prefix(COOKIE)?
                    .strip_prefix('=')
            })
            .next();
        if bearer.is_none() && cookie.is_some() {
            require_own_origin(headers, app.config.behind_proxy)?;
        }
        let token = bearer
            .map(|(_, token)| token.trim())
            .or(cookie)
            .unwrap_or_default()
            .to_owned();
        let found = if token.is_empty() {
            Err(Error::NotSignedIn)
        } else {
            arena.player(&token).await
        };
        if let (Err(Error::NotSignedIn), Some(client)) = (&found, parts.extensions.get::<Client>())
        {
            app.by_address.charge(&client.address)?;
        }
        let player = found?;
        app.by_account.charge(&player.name().to_owned())?;
        let game = path.iter().map(|(_, id)| id.to_owned()).collect();
        Ok(Self {
            arena,
            player,
            token,
            game,
            language: query_value(&parts.uri, "lang").and_then(Language::from_tag),
        })
    }
}

#[derive(Serialize)]
pub(crate) struct Shown {
    #[serde(flatten)]
    snapshot: Snapshot,
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
}

impl Member {
    async fn profile(&self) -> Reply {
        Ok(Json(self.arena.profile(&self.player).await?).into_response())
    }

    fn show(&self, snapshot: Result<Snapshot, Error>) -> Reply<Json<Shown>> {
        Ok(Json(self.shown(snapshot?)))
    }

    pub(crate) fn shown(&self, snapshot: Snapshot) -> Shown {
        Shown {
            view: self
                .language
                .and_then(|language| self.view(&snapshot, language)),
            snapshot,
        }
    }

    /// The same words, from the same rules, as in practice. The review waits for the end.
    fn view(&self, snapshot: &Snapshot, language: Language) -> Option<View> {
        let play = snapshot.play.as_ref()?;
        let rules = play.limit.map_or(Ok(Rules::default()), Rules::up_to).ok()?;
        let start = Position::new(
            &play.start[..],
            rules.with_ending(if play.misere {
                Ending::Misere
            } else {
                Ending::Normal
            }),
        )
        .ok()?;
        let mode = *Mode::ALL.iter().find(|mode| mode.id() == play.mode)?;
        let mut game = Game::new(
            mode,
            start,
            Opponent::Online,
            play.first != self.player.name(),
            0,
        )?;
        play.moves
            .iter()
            .try_for_each(|&Take { heap, take }| game.play(Move { heap, take }, language))
            .ok()?;
        let mut view = game.view(language);
        view.review = view.review.or_else(|| {
            snapshot
                .finish
                .map(|_| game.review(&Default::default(), language))
        });
        Some(view)
    }
}

fn cookie(token: &str, client: Client) -> [(header::HeaderName, String); 1] {
    let (seconds, secure) = (
        if token.is_empty() {
            0
        } else {
            Arena::SESSION.as_secs()
        },
        if client.uses_https { "; Secure" } else { "" },
    );
    [(
        header::SET_COOKIE,
        format!("{COOKIE}={token}; Path=/; Max-Age={seconds}; HttpOnly; SameSite=Strict{secure}"),
    )]
}

async fn enter(
    is_new: bool,
    State(app): Shared,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    fields: Fields,
) -> Reply {
    require_own_origin(&headers, app.config.behind_proxy)?;
    // Whoever runs the server may make accounts in bulk.
    let limit = if is_new && client.address.is_loopback() {
        &app.by_address
    } else {
        &app.passwords
    };
    limit.charge(&client.address)?;
    let (arena, name, password): (_, String, String) =
        (app.arena()?, fields.need("name")?, fields.need("password")?);
    let (status, token) = match is_new {
        true => (StatusCode::CREATED, arena.sign_up(&name, &password).await?),
        false => (StatusCode::OK, arena.sign_in(&name, &password).await?),
    };
    Ok((
        status,
        cookie(&token, client),
        Json(json!({ "token": token })),
    )
        .into_response())
}

async fn sign_out(Extension(client): Extension<Client>, me: Member) -> Reply {
    me.arena.sign_out(&me.token).await?;
    Ok((StatusCode::NO_CONTENT, cookie("", client)).into_response())
}

/// It takes the password, since a classroom's computers stay signed in.
async fn delete_account(Extension(client): Extension<Client>, me: Member, fields: Fields) -> Reply {
    me.arena
        .sign_in(me.player.name(), &fields.need::<String>("password")?)
        .await?;
    me.arena.delete_account(&me.player).await?;
    Ok((StatusCode::NO_CONTENT, cookie("", client)).into_response())
}

async fn history(uri: Uri, me: Member) -> Reply {
    let before = query_value(&uri, "before")
        .map_or(Ok(i64::MAX), str::parse)
        .map_err(|_| Problem::field("before"))?;
    Ok(Json(me.arena.history(&me.player, before).await?).into_response())
}

async fn leaderboard(State(app): Shared, Extension(client): Extension<Client>) -> Reply {
    app.by_address.charge(&client.address)?;
    Ok(Json(app.arena()?.leaderboard().await?).into_response())
}

async fn queue(me: Member) -> Reply {
    me.arena.queue(&me.player).await?;
    me.profile().await
}

async fn unqueue(me: Member) -> Reply {
    me.arena.unqueue(&me.player).await?;
    me.profile().await
}

async fn play(State(app): Shared, me: Member, fields: Fields) -> Reply<Json<Shown>> {
    let (ply, chosen) = (
        fields.need("ply")?,
        Take {
            heap: fields.need("heap")?,
            take: fields.need("take")?,
        },
    );
    me.show(
        me.arena
            .play(
                &me.player,
                &me.game,
                ply,
                chosen,
                app.sockets.lag(&me.player),
            )
            .await,
    )
}
