//! Covers the differences between the SQL of SQLite and of PostgreSQL.

/// Joins string literals and keywords into a statement for the database in use. `$database` is
/// anything with an `is_postgres` field.
///
/// - `NOW` is the database's time, in milliseconds since 1970.
/// - `IN_JSON_LIST` tests whether a value is in the JSON array that is bound to `$1`.
/// - `LOCK` locks the selected rows, and `LOCK_GAMES` only those of `games`. Both are empty for
///   SQLite, where a transaction locks the whole database.
macro_rules! sql {
    ($database:expr, $($part:tt)*) => {
        if $database.is_postgres { concat!($(sql!(@postgres $part)),*) } else { concat!($(sql!(@sqlite $part)),*) }
    };
    // PostgreSQL's `now()` would give the time at which the transaction began.
    (@postgres NOW) => { "CAST(extract(epoch FROM clock_timestamp()) * 1000 AS BIGINT)" };
    (@sqlite NOW) => { "CAST(unixepoch('subsec') * 1000 AS INTEGER)" };
    (@postgres IN_JSON_LIST) => { " = ANY(ARRAY(SELECT json_array_elements_text(CAST($1 AS JSON))))" };
    (@sqlite IN_JSON_LIST) => { " IN (SELECT value FROM json_each($1))" };
    (@postgres LOCK) => { " FOR UPDATE" };
    (@postgres LOCK_GAMES) => { " FOR UPDATE OF games" };
    (@$any:ident $text:literal) => { $text };
    (@sqlite $lock:ident) => { "" };
}
pub(crate) use sql;
