//! An open transaction. The modules that write to the database each add their statements to [`Tx`].

use crate::clock::{Clock, Pulse};
use crate::connections::Lease;
use crate::game::Game;
use sqlx::AnyConnection;
use std::sync::Arc;

pub(crate) struct Tx {
    pub(crate) is_postgres: bool,
    pub(crate) lease: Lease,
    pub(crate) pulse: Arc<Pulse>,
    /// Announced after the commit.
    pub(crate) changed: Vec<Game>,
    /// When somebody joined the queue. All who join in one transaction are paired together, at its end.
    pub(crate) joined_at: Option<Clock>,
}

impl Tx {
    pub(crate) fn db(&mut self) -> &mut AnyConnection {
        self.lease.db()
    }
}
