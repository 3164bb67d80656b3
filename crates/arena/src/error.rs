/// Why a request to the arena failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The name is not 2 to 32 letters, digits, spaces and `._-`.
    #[error("a name has 2 to 32 letters, digits, spaces, dots, dashes or underscores")]
    BadName,
    /// The password is not 8 to 256 characters.
    #[error("a password has 8 to 256 characters")]
    BadPassword,
    /// Another account has this name, or one that differs only by case.
    #[error("the name is taken")]
    NameTaken,
    /// No account has this name and password.
    #[error("the name or the password is wrong")]
    WrongLogin,
    /// After several wrong passwords, this many seconds must pass.
    #[error("too many attempts; wait {0} seconds")]
    TooManyAttempts(u64),
    /// The token is unknown or has expired.
    #[error("not signed in")]
    NotSignedIn,
    /// There is no such game or account.
    #[error("not found")]
    NotFound,
    /// The player is not one of the game's two players.
    #[error("not your game")]
    NotYours,
    /// The invitation has expired, or its host has cancelled it.
    #[error("the invitation is over")]
    Lapsed,
    /// The player has another game, or someone else has taken the invitation.
    #[error("the seat is not free")]
    Seated,
    /// The game has not begun, or has ended.
    #[error("the game is not being played")]
    NotPlaying,
    /// The move's number is not the next one.
    #[error("the game has moved on")]
    Stale,
    /// It is the opponent's turn.
    #[error("it is not your turn")]
    OutOfTurn,
    /// The rules forbid the move.
    #[error("the move is illegal")]
    Illegal,
    /// Too many passwords are waiting to be hashed, or too many writes to be stored.
    #[error("too busy")]
    Busy,
    /// A later version of hamle has written the database.
    #[error("the database is newer than this program")]
    NewerDatabase,
    /// The database failed or did not answer. A write may still have been stored, and can be repeated.
    #[error("{0}")]
    Storage(String),
    /// The database is empty, or another program's.
    #[error("this is not a database of hamle")]
    ForeignDatabase,
    /// Another server is already using this SQLite file.
    #[error("another server is using this database")]
    AlreadyServed,
}

macro_rules! storage_errors {
    ($($source:ty),*) => {$(
        impl From<$source> for Error {
            fn from(error: $source) -> Self {
                Self::Storage(error.to_string())
            }
        }
    )*};
}

storage_errors!(
    sqlx::Error,
    sqlx::migrate::MigrateError,
    serde_json::Error,
    std::io::Error,
    getrandom::Error
);
