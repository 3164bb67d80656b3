//! The queue. Two players meet if their ratings are closer than a gap that widens as they wait.

use crate::clock::{Clock, DAY_MS};
use crate::error::Error;
use crate::player::Player;
use crate::rules::Match;
use crate::transaction::Tx;

/// An entry goes this long after its player was last heard from.
pub(crate) const QUEUE_MS: i64 = 45_000;
const FIRST_GAP: f64 = 100.0;
const GAP_PER_SECOND: f64 = 60.0;
/// Further games of one pair within a day are unrated, so that nobody can feed a friend points.
const RATED_PER_PAIR: i64 = 20;

struct Entry {
    player: Player,
    rating: f64,
    /// How far from their rating they accept an opponent.
    reach: f64,
}

/// The longest waiting choose first, and take the nearest rating.
fn pairs(mut entries: Vec<Entry>) -> Vec<[Player; 2]> {
    let mut pairs = Vec::new();
    entries.reverse();
    while let Some(first) = entries.pop() {
        let gap = |other: &Entry| (other.rating - first.rating).abs();
        let fitting = entries
            .iter()
            .enumerate()
            .rev()
            .filter(|(_, other)| gap(other) <= first.reach.max(other.reach));
        if let Some((at, _)) = fitting.min_by(|a, b| gap(a.1).total_cmp(&gap(b.1))) {
            pairs.push([first.player, entries.remove(at).player]);
        }
    }
    pairs
}

impl Tx {
    /// Needs the lock of [`Tx::beat`], whose clock this is.
    pub(crate) async fn pair(&mut self, clock: Clock) -> Result<(), Error> {
        sqlx::query("DELETE FROM queue WHERE seen_at < $1")
            .bind(clock.wall - QUEUE_MS)
            .execute(self.db())
            .await?;
        let query = sqlx::query_as(
            "SELECT id, name, rating, deviation, joined_at FROM queue JOIN players ON id = player ORDER BY joined_at LIMIT 500",
        );
        let entry = |(id, name, rating, deviation, joined_at): (_, _, _, f64, i64)| Entry {
            player: Player { id, name },
            rating,
            reach: FIRST_GAP
                + deviation
                + GAP_PER_SECOND * (clock.wall - joined_at).max(0) as f64 / 1000.0,
        };
        for [one, other] in pairs(
            query
                .fetch_all(self.db())
                .await?
                .into_iter()
                .map(entry)
                .collect(),
        ) {
            let today = sqlx::query_scalar(
                "SELECT COUNT(*) FROM rating_events WHERE player = $1 AND opponent = $2 AND rated_at > $3",
            );
            let today: i64 = today
                .bind(&one.id)
                .bind(&other.id)
                .bind(clock.wall - DAY_MS)
                .fetch_one(self.db())
                .await?;
            self.create(
                [Some(&one), Some(&other)],
                Match::paired(today < RATED_PER_PAIR, clock.now()),
                clock,
            )
            .await?;
        }
        Ok(())
    }
}

#[test]
fn the_nearest_rating_within_reach_is_chosen() {
    let entry = |(name, rating, reach): (&str, f64, f64)| Entry {
        player: Player {
            id: name.into(),
            name: name.into(),
        },
        rating,
        reach,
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
