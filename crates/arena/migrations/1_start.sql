-- The same text runs on SQLite and PostgreSQL. Times are milliseconds since 1970.
-- A released migration never changes: its checksum is stored.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    name_key TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    rating DOUBLE PRECISION NOT NULL,
    deviation DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    games_played BIGINT NOT NULL,
    rated_at BIGINT NOT NULL
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sessions_by_player ON sessions (player);

CREATE TABLE login_attempts (
    name_key TEXT PRIMARY KEY,
    attempts BIGINT NOT NULL,
    next_at BIGINT NOT NULL
);

CREATE TABLE queue (
    player TEXT PRIMARY KEY,
    joined_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);

-- A player is '' in an invitation that nobody has taken, and after deleting the account.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    player_a TEXT NOT NULL,
    player_b TEXT NOT NULL,
    name_a TEXT NOT NULL,
    name_b TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    version BIGINT NOT NULL,
    -- In game time, which stands still in an outage; 0 once the game has ended.
    deadline BIGINT NOT NULL,
    state TEXT NOT NULL,
    CHECK (player_a <> player_b OR player_a = '')
);
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline > 0;
CREATE INDEX games_by_player_a ON games (player_a, created_at);
CREATE INDEX games_by_player_b ON games (player_b, created_at);

-- The one waiting or live game of a player.
CREATE TABLE seats (
    player TEXT PRIMARY KEY,
    game TEXT NOT NULL
);

CREATE TABLE rating_events (
    game TEXT NOT NULL,
    player TEXT NOT NULL,
    opponent TEXT NOT NULL,
    number BIGINT NOT NULL,
    rated_at BIGINT NOT NULL,
    rating_before DOUBLE PRECISION NOT NULL,
    rating_after DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (game, player),
    UNIQUE (player, number)
);

-- One row. Game time is the database's time less paused_ms.
CREATE TABLE clock (
    beat_at BIGINT NOT NULL,
    paused_ms BIGINT NOT NULL
);
INSERT INTO clock VALUES (0, 0);

CREATE TABLE nodes (
    id TEXT PRIMARY KEY,
    beat_at BIGINT NOT NULL
);
