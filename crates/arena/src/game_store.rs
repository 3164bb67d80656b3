//! Creates and updates stored games, inside a transaction.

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
    /// Stores a new game and seats its players.
    ///
    /// The caller must hold the lock that [`Tx::heartbeat`] takes, and pass the clock that it returned.
    pub(crate) async fn create_game(
        &mut self,
        players: [Option<&Player>; 2],
        state: Match,
        clock: Clock,
    ) -> Result<Game, Error> {
        let id = random_id(12)?;
        let ids = players.map(|seat| seat.map_or_else(String::new, |player| player.id.clone()));
        let names = players.map(|seat| seat.map_or_else(String::new, |player| player.name.clone()));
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
            self.take_seat(player, &id).await?;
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

    /// The ids of the unfinished games whose deadline is at or before the game time `now`.
    pub(crate) async fn games_due(&mut self, now: i64) -> Result<Vec<String>, Error> {
        let query =
            sqlx::query_scalar("SELECT id FROM games WHERE deadline > 0 AND deadline <= $1");
        let mut ids = query.bind(now).fetch_all(self.db()).await?;
        // They are sorted here, because ORDER BY can make the query planner scan all games by id.
        ids.sort();
        Ok(ids)
    }

    /// Locks a game, applies `change`, and stores the result if it differs.
    ///
    /// It is stored even if `change` returns an error, because a refused move can still end the game
    /// on time. If the game ends, its seats are freed and it is rated.
    pub(crate) async fn update_game(
        &mut self,
        id: &str,
        change: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<Game, Error> {
        let query = select_games!(self, "WHERE id = $1" LOCK_GAMES).bind(id);
        let row = query.fetch_optional(self.db()).await?;
        let before = Game::from_row(&row.ok_or(Error::NotFound)?)?;
        let mut game = before.clone();
        let outcome = change(&mut game);
        if game.state != before.state || game.players != before.players {
            let has_just_ended =
                before.state.deadline().is_some() && game.state.deadline().is_none();
            if has_just_ended {
                self.free_seats_and_rate(&mut game).await?;
            }
            game.version += 1;
            self.store(&game).await?;
            self.changed.push(game.clone());
        }
        outcome?;
        Ok(game)
    }

    async fn free_seats_and_rate(&mut self, game: &mut Game) -> Result<(), Error> {
        sqlx::query("DELETE FROM seats WHERE player IN ($1, $2)")
            .bind(&game.players[0])
            .bind(&game.players[1])
            .execute(self.db())
            .await?;
        if game.state.rated
            && let Some(winner) = game.state.winner
        {
            game.state.ratings = Some(self.rate(game, winner, game.clock.wall).await?);
        }
        Ok(())
    }

    async fn store(&mut self, game: &Game) -> Result<(), Error> {
        let update = sqlx::query(
            "UPDATE games SET player_b = $1, name_b = $2, version = $3, deadline = $4, state = $5 WHERE id = $6",
        );
        update
            .bind(&game.players[1])
            .bind(&game.names[1])
            .bind(game.version)
            .bind(game.state.deadline().unwrap_or(0))
            .bind(serde_json::to_string(&game.state)?)
            .bind(&game.id)
            .execute(self.db())
            .await?;
        Ok(())
    }

    pub(crate) async fn command(
        &mut self,
        player: &Player,
        id: &str,
        command: Command,
    ) -> Result<Game, Error> {
        self.update_game(id, |game| {
            let seat = game.seat(player)?;
            let now = game.now();
            game.state.apply(seat, command, now)
        })
        .await
    }
}
