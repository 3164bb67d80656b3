use crate::error::Error;

/// `length` random bytes, in hexadecimal.
pub(crate) fn random_id(length: usize) -> Result<String, Error> {
    let mut bytes = vec![0; length];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}

/// Anything else could not be a game's, and PostgreSQL refuses some texts outright.
pub(crate) fn checked_game_id(id: &str) -> Result<String, Error> {
    (id.len() <= 64 && id.bytes().all(|byte| byte.is_ascii_hexdigit()))
        .then(|| id.to_owned())
        .ok_or(Error::NotFound)
}
