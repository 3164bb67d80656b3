//! Statements that read differently in SQLite and PostgreSQL.

/// A statement for the database of `$on`. `NOW` is its time, and `LOCK` locks the rows selected.
macro_rules! sql {
    ($on:expr, $($part:tt)*) => {
        if $on.is_postgres { concat!($(sql!(@postgres $part)),*) } else { concat!($(sql!(@sqlite $part)),*) }
    };
    // `now()` would be the start of the transaction.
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
