//! Tells whether tokens still hold. Every socket asks before each snapshot, so the questions that are
//! waiting share one query.

use crate::connections::{Connections, in_time};
use crate::database::Database;
use crate::error::Error;
use crate::sql::sql;
use std::collections::HashSet;
use tokio::sync::{mpsc, oneshot};

const LARGEST_GROUP: usize = 1024;

struct Question {
    token_hash: String,
    answer: oneshot::Sender<Result<bool, Error>>,
}

pub(crate) struct Doorkeeper(mpsc::Sender<Question>);

struct Sessions {
    is_postgres: bool,
    connections: Connections,
}

impl Doorkeeper {
    pub(crate) fn start(database: &Database) -> Self {
        let (questions, asked) = mpsc::channel(LARGEST_GROUP);
        let sessions = Sessions {
            is_postgres: database.is_postgres,
            connections: database.for_play.clone(),
        };
        tokio::spawn(sessions.answer(asked));
        Self(questions)
    }

    /// The answer is read after the call began, so it knows of every token that ended before.
    pub(crate) async fn holds(&self, token_hash: String) -> Result<bool, Error> {
        let (answer, answered) = oneshot::channel();
        // If this fails, the question is dropped unanswered.
        let _ = self.0.send(Question { token_hash, answer }).await;
        answered.await.map_err(|_| Error::Busy)?
    }
}

impl Sessions {
    async fn answer(self, mut asked: mpsc::Receiver<Question>) {
        let mut group = Vec::new();
        while asked.recv_many(&mut group, LARGEST_GROUP).await > 0 {
            let alive = in_time(self.alive_among(&group)).await;
            for Question { token_hash, answer } in group.drain(..) {
                let holds = alive.as_ref().map(|alive| alive.contains(&token_hash));
                let _ = answer.send(holds.map_err(Error::clone));
            }
        }
    }

    async fn alive_among(&self, group: &[Question]) -> Result<HashSet<String>, Error> {
        let hashes: Vec<&str> = group.iter().map(|own| &own.token_hash[..]).collect();
        let query = sqlx::query_scalar(sql!(
            self,
            "SELECT token_hash FROM sessions WHERE token_hash" IN_JSON_LIST " AND expires_at > " NOW
        ));
        let alive: Vec<String> = query
            .bind(serde_json::to_string(&hashes)?)
            .fetch_all(self.connections.lease().await?.db())
            .await?;
        Ok(HashSet::from_iter(alive))
    }
}
