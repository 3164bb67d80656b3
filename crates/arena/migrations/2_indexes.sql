-- No query may read more rows as accounts and games pile up.

CREATE INDEX players_by_rating ON players (rating DESC) WHERE games_played > 0;

-- The first column is the period of 16 days in which a rating turns provisional; see leaderboard.rs.
CREATE INDEX established_players ON players (
    (CAST((rated_at / 86400000 + (12100 - deviation * deviation) / (30177.874 * volatility * volatility + 0.001)) / 16 AS BIGINT)),
    rating DESC, deviation, volatility, rated_at
) WHERE games_played > 0 AND deviation <= 110;

CREATE INDEX rating_events_by_time ON rating_events (player, rated_at);
CREATE INDEX sessions_by_expiry ON sessions (expires_at);
CREATE INDEX login_attempts_by_time ON login_attempts (next_at);
