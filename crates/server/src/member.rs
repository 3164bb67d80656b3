//! A signed-in request. Browsers hold the token in a cookie, and scripts send it as a bearer.

use crate::app::App;
use crate::problem::{Problem, Reply};
use crate::request::{Client, asked_language, header_text};
use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::{HeaderMap, HeaderName, StatusCode, header, request::Parts};
use cookie::{Cookie, SameSite};
use hamle_arena::{Arena, Error, Player, Snapshot};
use hamle_coach::nim::{Game, Opponent, View};
use hamle_coach::{Allowance, Language};
use hamle_nim::{Ending, Mode, Position, Rules};
use schemars::JsonSchema;
use serde::Serialize;
use std::sync::Arc;
use std::time::Duration;

pub(crate) const COOKIE: &str = "hamle_token";

pub(crate) struct Member {
    pub(crate) arena: Arena,
    pub(crate) player: Player,
    pub(crate) token: String,
    /// The id in the path, if it has one.
    pub(crate) game: String,
    /// With `?lang=`, snapshots come with words.
    language: Option<Language>,
}

/// Browsers always say where a request that changes something, or opens a socket, comes from.
pub(crate) fn require_own_origin(headers: &HeaderMap, behind_proxy: bool) -> Reply<()> {
    let forwarded = header_text(headers, "x-forwarded-host").filter(|_| behind_proxy);
    let host = forwarded.or(header_text(headers, "host"));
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
        return Err(Problem::new(StatusCode::FORBIDDEN, "foreign-origin"));
    }
    Ok(())
}

fn bearer_token(headers: &HeaderMap) -> Option<String> {
    let (kind, token) = header_text(headers, "authorization")?.split_once(' ')?;
    kind.eq_ignore_ascii_case("bearer")
        .then(|| token.trim().to_owned())
}

fn cookie_token(headers: &HeaderMap) -> Option<String> {
    // Another program on the same host may have set a cookie that is no ASCII.
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    let own = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == COOKIE)?;
    Some(own.value().to_owned())
}

/// The header that stores a token, or for `None` drops it.
pub(crate) fn set_cookie(token: Option<&str>, client: Client) -> [(HeaderName, String); 1] {
    let lifetime = token.map_or(Duration::ZERO, |_| Arena::SESSION_LIFETIME);
    let cookie = Cookie::build((COOKIE, token.unwrap_or_default()))
        .path("/")
        .max_age(lifetime.try_into().unwrap_or_default())
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(client.uses_https);
    [(header::SET_COOKIE, cookie.to_string())]
}

impl FromRequestParts<Arc<App>> for Member {
    type Rejection = Box<Problem>;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let path = RawPathParams::from_request_parts(parts, app)
            .await
            .map_err(|_| Error::NotFound)?;
        let arena = app.arena()?.clone();
        let token = match (bearer_token(&parts.headers), cookie_token(&parts.headers)) {
            (Some(token), _) => token,
            (None, Some(token)) => {
                require_own_origin(&parts.headers, app.config.behind_proxy)?;
                token
            }
            (None, None) => String::new(),
        };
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
            language: asked_language(&parts.uri),
        })
    }
}

/// A game now.
#[derive(Serialize, JsonSchema)]
pub(crate) struct ShownSnapshot {
    #[serde(flatten)]
    snapshot: Snapshot,
    /// The game in words, if `?lang=` asks for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    view: Option<View>,
}

impl Member {
    pub(crate) fn shown(&self, snapshot: Snapshot) -> ShownSnapshot {
        let view = self
            .language
            .and_then(|language| self.view(&snapshot, language));
        ShownSnapshot { snapshot, view }
    }

    /// The same words, from the same rules, as in practice. The review waits for the end.
    fn view(&self, snapshot: &Snapshot, language: Language) -> Option<View> {
        let play = snapshot.play.as_ref()?;
        let rules = play.limit.map_or(Ok(Rules::default()), Rules::up_to).ok()?;
        let ending = if play.misere {
            Ending::Misere
        } else {
            Ending::Normal
        };
        let start = Position::new(&play.start[..], rules.with_ending(ending)).ok()?;
        let mode = *Mode::ALL.iter().find(|mode| mode.id() == play.mode)?;
        let opponent_first = play.first != self.player.name();
        let mut game = Game::new(mode, start, Opponent::Online, opponent_first, 0)?;
        for &chosen in &play.moves {
            game.play(chosen, language).ok()?;
        }
        let mut view = game.view(&Allowance::default(), language);
        if view.review.is_none() && snapshot.finish.is_some() {
            view.review = Some(game.review(&Allowance::default(), language));
        }
        Some(view)
    }
}
