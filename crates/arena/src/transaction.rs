//! An open transaction. The modules that write to the database each add their statements to [`Tx`].

use crate::clock::{Clock, JumpDetector};
use crate::connection_pool::PooledConnection;
use crate::game::Game;
use sqlx::AnyConnection;
use std::sync::Arc;

pub(crate) struct Tx {
    pub(crate) is_postgres: bool,
    pub(crate) connection: PooledConnection,
    pub(crate) jump_detector: Arc<JumpDetector>,
    /// The games that this transaction has changed. Their watchers are told after the commit.
    pub(crate) changed: Vec<Game>,
    /// The clock's reading when a player joined the queue in this transaction. If it is set, pairing
    /// runs once just before the commit, for all who joined.
    pub(crate) pending_pairing: Option<Clock>,
}

impl Tx {
    pub(crate) fn db(&mut self) -> &mut AnyConnection {
        self.connection.db()
    }
}
