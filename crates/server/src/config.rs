use hamle_arena::Arena;
use std::num::NonZeroUsize;

/// How a server is run.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Config {
    /// Without it, the routes of rated play answer 503.
    pub arena: Option<Arena>,
    /// Takes the client's address from the last entry of `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// The threads for long searches; by default one for each core.
    pub threads: Option<NonZeroUsize>,
}
