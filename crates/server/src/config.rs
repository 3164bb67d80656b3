use hamle_arena::Arena;
use std::num::NonZeroUsize;

/// A server's settings.
#[derive(Clone, Default)]
pub struct Config {
    /// The database of rated play. Without it, those routes answer 503.
    pub arena: Option<Arena>,
    /// Whether to take the client's address from the last entry of `X-Forwarded-For`.
    pub behind_proxy: bool,
    /// How many long searches one address may run at once. The default is the number of cores.
    pub threads: Option<NonZeroUsize>,
}
