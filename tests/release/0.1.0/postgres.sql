SELECT pg_catalog.set_config('search_path', '', false);
CREATE TABLE public._sqlx_migrations (
    version bigint NOT NULL,
    description text NOT NULL,
    installed_on timestamp with time zone DEFAULT now() NOT NULL,
    success boolean NOT NULL,
    checksum bytea NOT NULL,
    execution_time bigint NOT NULL
);
CREATE TABLE public.clock (
    beat_at bigint NOT NULL,
    paused_ms bigint NOT NULL
);
CREATE TABLE public.games (
    id text NOT NULL,
    player_a text NOT NULL,
    player_b text NOT NULL,
    name_a text NOT NULL,
    name_b text NOT NULL,
    created_at bigint NOT NULL,
    version bigint NOT NULL,
    deadline bigint NOT NULL,
    state text NOT NULL,
    CONSTRAINT games_check CHECK (((player_a <> player_b) OR (player_a = ''::text)))
);
CREATE TABLE public.login_attempts (
    name_key text NOT NULL,
    attempts bigint NOT NULL,
    next_at bigint NOT NULL
);
CREATE TABLE public.nodes (
    id text NOT NULL,
    beat_at bigint NOT NULL
);
CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    password_hash text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games_played bigint NOT NULL,
    rated_at bigint NOT NULL
);
CREATE TABLE public.queue (
    player text NOT NULL,
    joined_at bigint NOT NULL,
    seen_at bigint NOT NULL
);
CREATE TABLE public.rating_events (
    game text NOT NULL,
    player text NOT NULL,
    opponent text NOT NULL,
    number bigint NOT NULL,
    rated_at bigint NOT NULL,
    rating_before double precision NOT NULL,
    rating_after double precision NOT NULL
);
CREATE TABLE public.seats (
    player text NOT NULL,
    game text NOT NULL
);
CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    player text NOT NULL,
    expires_at bigint NOT NULL
);
INSERT INTO public._sqlx_migrations VALUES (1, 'start', '2026-12-29 03:35:33.871843+00', true, '\xcb379fc14a655ce94ffbdf7e5cae23bdc350d89a613b9b35d8d73dc6a9d278c98d3da1475b7304764afe8138f8ee7cca', 132115283);
INSERT INTO public.clock VALUES (1798515335308, 0);
INSERT INTO public.games VALUES ('37e1f3ebdb61339568f7ee39', '05da8e93b423a0072f3aee46', '', 'Ayşe', '?2', 1798515334287, 5, 0, '{"status":"finished","rated":true,"ready":[true,true],"start":{"mode":"limit","heaps":[16],"limit":2,"misere":true,"starter":0},"moves":[],"clocks":[59837,60000],"since":1798515334319,"winner":0,"finish":"resignation","ratings":[{"before":1500.0,"after":1662.3108939062977},{"before":1500.0,"after":1337.6891060937023}]}');
INSERT INTO public.games VALUES ('4fadfd6cce0c066be4f988e3', '05da8e93b423a0072f3aee46', '329cd1fe6f34da43b6248533', 'Ayşe', 'Bora', 1798515334664, 22, 0, '{"status":"finished","rated":true,"ready":[true,true],"start":{"mode":"21","heaps":[19],"limit":3,"misere":true,"starter":0},"moves":[{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1},{"heap":1,"take":1}],"clocks":[59770,59706],"since":1798515335235,"winner":1,"finish":"last-stone","ratings":[{"before":1662.3108939062977,"after":1497.4508523142274},{"before":1500.0,"after":1731.884898995779}]}');
INSERT INTO public.games VALUES ('e0fb5bcbf929d4d720895258', '05da8e93b423a0072f3aee46', '329cd1fe6f34da43b6248533', 'Ayşe', 'Bora', 1798515335308, 5, 1798515395665, '{"status":"playing","rated":true,"ready":[true,true],"start":{"mode":"count","heaps":[28],"limit":3,"misere":false,"starter":1},"moves":[{"heap":1,"take":1},{"heap":1,"take":1}],"clocks":[59984,59976],"since":1798515335389,"winner":null,"finish":null,"ratings":null}');
INSERT INTO public.nodes VALUES ('0c7e37ff2d5fcd32', 1798515335082);
INSERT INTO public.players VALUES ('05da8e93b423a0072f3aee46', 'Ayşe', 'ayşe', '$argon2id$v=19$m=19456,t=2,p=1$dBiLrFsG/OHr8cTgdFBMcQ$CLzDzME9p94JZH0joj1w41qMit3Ea4/PsRjk3N+S1L4', 1497.4508523142274, 256.3451747338135, 0.060000161463078835, 2, 1798515335235);
INSERT INTO public.players VALUES ('329cd1fe6f34da43b6248533', 'Bora', 'bora', '$argon2id$v=19$m=19456,t=2,p=1$nB2/fmk7h6orOuPyBJtHpQ$GZ/WrIgHgq3RlpIeaYgdjv5/H+jNJB5e8HhkD+jPOOE', 1731.884898995779, 286.9272097693199, 0.06000036557179725, 1, 1798515335235);
INSERT INTO public.rating_events VALUES ('37e1f3ebdb61339568f7ee39', '05da8e93b423a0072f3aee46', 'bbfff861d2e2c55361a9c03c', 1, 1798515334482, 1500, 1662.3108939062977);
INSERT INTO public.rating_events VALUES ('4fadfd6cce0c066be4f988e3', '05da8e93b423a0072f3aee46', '329cd1fe6f34da43b6248533', 2, 1798515335235, 1662.3108939062977, 1497.4508523142274);
INSERT INTO public.rating_events VALUES ('4fadfd6cce0c066be4f988e3', '329cd1fe6f34da43b6248533', '05da8e93b423a0072f3aee46', 1, 1798515335235, 1500, 1731.884898995779);
INSERT INTO public.seats VALUES ('05da8e93b423a0072f3aee46', 'e0fb5bcbf929d4d720895258');
INSERT INTO public.seats VALUES ('329cd1fe6f34da43b6248533', 'e0fb5bcbf929d4d720895258');
INSERT INTO public.sessions VALUES ('088712273a1b3bb06401f6e42c78518dd9eac0344392fa2b4749c9a7280aceb9', '05da8e93b423a0072f3aee46', 1801107334148);
INSERT INTO public.sessions VALUES ('a86de58f6bc6d93c5b6801a6c962e10a357f4e1cdf52f03c21ba240f8242560a', '329cd1fe6f34da43b6248533', 1801107334626);
ALTER TABLE ONLY public._sqlx_migrations
    ADD CONSTRAINT _sqlx_migrations_pkey PRIMARY KEY (version);
ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.login_attempts
    ADD CONSTRAINT login_attempts_pkey PRIMARY KEY (name_key);
ALTER TABLE ONLY public.nodes
    ADD CONSTRAINT nodes_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_name_key_key UNIQUE (name_key);
ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.queue
    ADD CONSTRAINT queue_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.rating_events
    ADD CONSTRAINT rating_events_pkey PRIMARY KEY (game, player);
ALTER TABLE ONLY public.rating_events
    ADD CONSTRAINT rating_events_player_number_key UNIQUE (player, number);
ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (player);
ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);
CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline > 0);
CREATE INDEX games_by_player_a ON public.games USING btree (player_a, created_at);
CREATE INDEX games_by_player_b ON public.games USING btree (player_b, created_at);
CREATE INDEX sessions_by_player ON public.sessions USING btree (player);
