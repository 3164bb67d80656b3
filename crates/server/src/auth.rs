//! Authenticates requests. Browsers keep the session token in a cookie, and scripts send it as
//! `Authorization: Bearer`.

use crate::app::App;
use crate::problem::{Problem, Reply};
use crate::request::{Client, header_text, query_language};
use axum::extract::{FromRequestParts, RawPathParams};
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, StatusCode, header};
use cookie::{Cookie, SameSite};
use hamle_arena::{Arena, Error, Player};
use hamle_coach::Language;
use std::sync::Arc;
use std::time::Duration;

pub(crate) const COOKIE: &str = "hamle_token";

/// An extractor for routes that need a signed-in player. It also applies the rate limits.
pub(crate) struct Session {
    pub(crate) arena: Arena,
    pub(crate) player: Player,
    pub(crate) token: String,
    /// The `{id}` in the path. It is empty if the route has none.
    pub(crate) game_id: String,
    /// The language of `?lang=`. If it is given, games are also described in words.
    pub(crate) language: Option<Language>,
}

/// Refuses a request that a page on another site made, which guards against cross-site request
/// forgery. Browsers send `Origin` with every request that changes something or opens a socket. Scripts
/// send neither that nor `Sec-Fetch-Site`, and are let through.
pub(crate) fn require_same_origin(headers: &HeaderMap, behind_proxy: bool) -> Reply<()> {
    let mut host = header_text(headers, "host");
    if behind_proxy {
        host = header_text(headers, "x-forwarded-host").or(host);
    }
    let is_this_host = |origin: &str| match (origin.split_once("://"), host) {
        (Some((_scheme, origin_host)), Some(host)) => origin_host.eq_ignore_ascii_case(host),
        _ => false,
    };
    let is_foreign = headers
        .get(header::ORIGIN)
        .is_some_and(|origin| !origin.to_str().is_ok_and(is_this_host))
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
    let (scheme, token) = header_text(headers, "authorization")?.split_once(' ')?;
    scheme
        .eq_ignore_ascii_case("bearer")
        .then(|| token.trim().to_owned())
}

fn cookie_token(headers: &HeaderMap) -> Option<String> {
    // Another program on the same host may have set a cookie that is not ASCII, which
    // `HeaderValue::to_str` would refuse.
    let lines = headers
        .get_all(header::COOKIE)
        .iter()
        .map(|line| String::from_utf8_lossy(line.as_bytes()));
    let cookie = lines
        .flat_map(Cookie::split_parse)
        .flatten()
        .find(|cookie| cookie.name() == COOKIE)?;
    Some(cookie.value().to_owned())
}

/// The header that stores a token in the browser, or for `None` deletes it.
pub(crate) fn set_cookie(token: Option<&str>, client: Client) -> [(HeaderName, String); 1] {
    let lifetime = if token.is_some() {
        Arena::SESSION_LIFETIME
    } else {
        Duration::ZERO
    };
    let cookie = Cookie::build((COOKIE, token.unwrap_or_default()))
        .path("/")
        .max_age(lifetime.try_into().unwrap_or_default())
        .http_only(true)
        .same_site(SameSite::Strict)
        .secure(client.uses_https);
    [(header::SET_COOKIE, cookie.to_string())]
}

impl FromRequestParts<Arc<App>> for Session {
    type Rejection = Box<Problem>;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Reply<Self> {
        let path = RawPathParams::from_request_parts(parts, app)
            .await
            .map_err(|_| Error::NotFound)?;
        let arena = app.arena()?.clone();
        let token = match (bearer_token(&parts.headers), cookie_token(&parts.headers)) {
            (Some(token), _) => token,
            (None, Some(token)) => {
                // A browser adds cookies by itself, even to a request that another site makes.
                require_same_origin(&parts.headers, app.config.behind_proxy)?;
                token
            }
            (None, None) => String::new(),
        };
        let found = if token.is_empty() {
            Err(Error::NotSignedIn)
        } else {
            arena.player(&token).await
        };
        // A request without a valid token has no account to count against, so its address pays.
        if matches!(found, Err(Error::NotSignedIn))
            && let Some(client) = parts.extensions.get::<Client>()
        {
            app.address_limiter.check(&client.address)?;
        }
        let player = found?;
        app.account_limiter.check(&player.name().to_owned())?;
        let game_id = path.iter().map(|(_, id)| id.to_owned()).collect();
        Ok(Self {
            arena,
            player,
            token,
            game_id,
            language: query_language(&parts.uri),
        })
    }
}
