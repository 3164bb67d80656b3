//! Hashes passwords with Argon2id, in the PHC string format.
//!
//! Each thread reuses its working memory. The library's own `hash_password` allocates 19 MB for
//! every password, which fragments the heap until it holds hundreds of megabytes.

use argon2::password_hash::Error;
use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version};
use std::cell::RefCell;

thread_local! {
    static MEMORY: RefCell<Vec<Block>> = const { RefCell::new(Vec::new()) };
}

fn digest(password: &[u8], salt: &Salt, params: Params) -> Result<Output, Error> {
    let mut bytes = [0; Params::DEFAULT_OUTPUT_LEN];
    let argon = Argon2::from(params);
    MEMORY.with_borrow_mut(|memory| {
        memory.resize(argon.params().block_count(), Block::new());
        argon.hash_password_into_with_memory(password, salt, &mut bytes, memory)
    })?;
    Ok(Output::new(&bytes)?)
}

pub(crate) fn hash(password: &[u8]) -> Result<String, Error> {
    let mut salt = [0; Salt::RECOMMENDED_LENGTH];
    getrandom::fill(&mut salt).map_err(|_| Error::RngFailure)?;
    let salt = Salt::new(&salt)?;
    let params = Params::DEFAULT;
    let stored = PasswordHash {
        algorithm: Algorithm::Argon2id.ident(),
        version: Some(Version::V0x13.into()),
        params: ParamsString::try_from(&params)?,
        hash: Some(digest(password, &salt, params)?),
        salt: Some(salt),
    };
    Ok(stored.to_string())
}

/// Whether the password has the stored hash. `Output` compares in constant time.
pub(crate) fn matches(password: &[u8], stored: &str) -> Result<bool, Error> {
    let stored = PasswordHash::new(stored)?;
    let salt = stored.salt.as_ref().ok_or(Error::SaltInvalid)?;
    Ok(Some(digest(password, salt, Params::try_from(&stored)?)?) == stored.hash)
}

#[test]
fn hashes_are_those_of_the_library() {
    use argon2::{PasswordHasher, PasswordVerifier};
    let theirs = Argon2::default()
        .hash_password(b"right")
        .unwrap()
        .to_string();
    assert!(matches(b"right", &theirs).unwrap() && !matches(b"wrong", &theirs).unwrap());
    let ours = hash(b"right").unwrap();
    assert!(
        Argon2::default()
            .verify_password(b"right", ours.as_str())
            .is_ok()
    );
    assert_ne!(ours, hash(b"right").unwrap());
}
