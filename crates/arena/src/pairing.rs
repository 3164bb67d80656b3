//! Pairs the players in the queue. Two are paired if their ratings are close enough, and the gap
//! that is allowed widens as they wait.

use crate::clock::{Clock, DAY_MS};
use crate::error::Error;
use crate::player::Player;
use crate::rules::Match;
use crate::transaction::Tx;

/// A player is removed from the queue this long after their last request.
pub(crate) const QUEUE_TIMEOUT_MS: i64 = 45_000;
/// The rating gap that a player accepts at once, on top of their rating's deviation.
const INITIAL_GAP: f64 = 100.0;
const GAP_PER_SECOND: f64 = 60.0;
/// Further games of one pair within a day are unrated, so that nobody can feed a friend points.
const MAX_RATED_GAMES_PER_PAIR: i64 = 20;

struct Entry {
    player: Player,
    rating: f64,
    /// The largest difference in rating that this player accepts.
    max_gap: f64,
}

/// `entries` are in order of arrival. Whoever has waited longest chooses first, and gets the nearest
/// rating. It is enough that one of the two accepts the gap.
fn pairs(mut entries: Vec<Entry>) -> Vec<[Player; 2]> {
    let mut pairs = Vec::new();
    entries.reverse();
    while let Some(first) = entries.pop() {
        let gap = |other: &Entry| (other.rating - first.rating).abs();
        let candidates = entries
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, other)| gap(other) <= first.max_gap.max(other.max_gap));
        if let Some((index, _)) = candidates.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))) {
            pairs.push([first.player, entries.remove(index).player]);
        }
    }
    pairs
}

impl Tx {
    /// Creates a game for each pair that the queue yields.
    ///
    /// The caller must hold the lock that [`Tx::heartbeat`] takes, and pass the clock that it returned.
    pub(crate) async fn pair(&mut self, clock: Clock) -> Result<(), Error> {
        sqlx::query("DELETE FROM queue WHERE seen_at < $1")
            .bind(clock.wall - QUEUE_TIMEOUT_MS)
            .execute(self.db())
            .await?;
        let query = sqlx::query_as(
            "SELECT id, name, rating, deviation, joined_at FROM queue JOIN players ON id = player ORDER BY joined_at LIMIT 500",
        );
        let entry = |(id, name, rating, deviation, joined_at): (_, _, _, f64, i64)| Entry {
            player: Player { id, name },
            rating,
            max_gap: INITIAL_GAP
                + deviation
                + GAP_PER_SECOND * (clock.wall - joined_at).max(0) as f64 / 1000.0,
        };
        let rows = query.fetch_all(self.db()).await?;
        for [one, other] in pairs(rows.into_iter().map(entry).collect()) {
            let count = sqlx::query_scalar(
                "SELECT COUNT(*) FROM rating_events WHERE player = $1 AND opponent = $2 AND rated_at > $3",
            );
            let games_today: i64 = count
                .bind(&one.id)
                .bind(&other.id)
                .bind(clock.wall - DAY_MS)
                .fetch_one(self.db())
                .await?;
            self.create_game(
                [Some(&one), Some(&other)],
                Match::paired(games_today < MAX_RATED_GAMES_PER_PAIR, clock.now()),
                clock,
            )
            .await?;
        }
        Ok(())
    }
}

#[test]
fn the_nearest_rating_within_reach_is_chosen() {
    let entry = |(name, rating, max_gap): (&str, f64, f64)| Entry {
        player: Player {
            id: name.into(),
            name: name.into(),
        },
        rating,
        max_gap,
    };
    let entries = [
        ("a", 1500.0, 300.0),
        ("b", 1790.0, 100.0),
        ("c", 1450.0, 100.0),
        ("d", 1000.0, 100.0),
        ("e", 2200.0, 450.0),
    ];
    let names: Vec<_> = pairs(entries.map(entry).into())
        .into_iter()
        .map(|[one, other]| one.name + &other.name)
        .collect();
    assert_eq!(names, ["ac", "be"]);
}
