//! Identifiers of players, games, nodes and sessions.

use crate::error::Error;

/// Returns `length` random bytes, in hexadecimal.
pub(crate) fn random_id(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

/// Refuses text that cannot be a game's id before it reaches the database. PostgreSQL fails on some
/// text, such as a NUL byte, and that would be reported as an outage.
pub(crate) fn checked_game_id(id: &str) -> Result<String, Error> {
    if id.len() > 64 || !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(Error::NotFound);
    }
    Ok(id.to_owned())
}
