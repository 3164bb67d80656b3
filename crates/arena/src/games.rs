//! Making and changing stored games, inside a transaction.

use crate::clock::Clock;
use crate::error::Error;
use crate::game::{Game, select_games};
use crate::ids::random_id;
use crate::player::Player;
use crate::rules::{Command, Match};
use crate::sql::sql;
use crate::transaction::Tx;
use std::time::Instant;

impl Tx {
    /// Needs the lock of [`Tx::beat`], whose clock this is.
    pub(crate) async fn create(
        &mut self,
        players: [Option<&Player>; 2],
        state: Match,
        clock: Clock,
    ) -> Result<Game, Error> {
        let field = |of: fn(&Player) -> &String| {
            players.map(|player| player.map(of).cloned().unwrap_or_default())
        };
        let id = random_id(12)?;
        let ids = field(|player| &player.id);
        let names = field(|player| &player.name);
        sqlx::query("INSERT INTO games VALUES ($1, $2, $3, $4, $5, $6, 1, $7, $8)")
            .bind(&id)
            .bind(&ids[0])
            .bind(&ids[1])
            .bind(&names[0])
            .bind(&names[1])
            .bind(clock.wall)
            .bind(state.deadline().unwrap_or(0))
            .bind(serde_json::to_string(&state)?)
            .execute(self.db())
            .await?;
        for player in players.into_iter().flatten() {
            self.seat(player, &id).await?;
        }
        Ok(Game {
            id,
            players: ids,
            names,
            created_at: clock.wall,
            version: 1,
            state,
            clock,
            read_at: Instant::now(),
        })
    }

    pub(crate) async fn games_due(&mut self, now: i64) -> Result<Vec<String>, Error> {
        let query =
            sqlx::query_scalar("SELECT id FROM games WHERE deadline > 0 AND deadline <= $1");
        let mut ids = query.bind(now).fetch_all(self.db()).await?;
        // With ORDER BY, a planner may go through all games by their ids.
        ids.sort();
        Ok(ids)
    }

    /// Locks a game and stores whatever `change` does to it, even if that then refuses. A game
    /// that ends here frees its seats and is rated here.
    pub(crate) async fn change(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<Game, Error> {
        let query = select_games!(self, "WHERE id = $1" LOCK_GAMES).bind(id);
        let before = Game::read(
            &query
                .fetch_optional(self.db())
                .await?
                .ok_or(Error::NotFound)?,
        )?;
        let mut game = before.clone();
        let verdict = change(&mut game);
        if (&game.state, &game.players) != (&before.state, &before.players) {
            if before.state.deadline().is_some() && game.state.deadline().is_none() {
                sqlx::query("DELETE FROM seats WHERE player IN ($1, $2)")
                    .bind(&game.players[0])
                    .bind(&game.players[1])
                    .execute(self.db())
                    .await?;
                if let Some(winner) = game.state.winner.filter(|_| game.state.rated) {
                    game.state.ratings = Some(self.rate(&game, winner, game.clock.wall).await?);
                }
            }
            game.version += 1;
            sqlx::query("UPDATE games SET player_b = $1, name_b = $2, version = $3, deadline = $4, state = $5 WHERE id = $6")
                .bind(&game.players[1]).bind(&game.names[1]).bind(game.version)
                .bind(game.state.deadline().unwrap_or(0)).bind(serde_json::to_string(&game.state)?).bind(id)
                .execute(self.db()).await?;
            self.changed.push(game.clone());
        }
        verdict.map(|()| game)
    }

    pub(crate) async fn command(
        &mut self,
        player: &Player,
        id: &str,
        command: Command,
    ) -> Result<Game, Error> {
        self.change(id, |game| {
            let seat = game.seat(player)?;
            let now = game.now();
            game.state.apply(seat, command, now)
        })
        .await
    }
}
