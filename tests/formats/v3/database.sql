--
-- PostgreSQL database dump
--


-- Dumped from database version 18.6
-- Dumped by pg_dump version 18.6

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: mark_projections_changed(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.mark_projections_changed() RETURNS trigger
    LANGUAGE plpgsql
    AS $_$
DECLARE
    mark text := 'UPDATE ' || quote_ident(TG_TABLE_SCHEMA) || '.campaigns SET layout = -layout WHERE layout > 0';
    campaign uuid;
BEGIN
    IF TG_OP = 'TRUNCATE' THEN
        EXECUTE mark;
        RETURN NULL;
    END IF;
    IF TG_TABLE_NAME = 'campaigns' AND TG_OP = 'UPDATE' THEN
        IF OLD.layout <> NEW.layout THEN
            RETURN NULL;
        END IF;
    END IF;
    FOREACH campaign IN ARRAY array_remove(ARRAY[OLD.campaign_id, NEW.campaign_id], NULL) LOOP
        PERFORM pg_advisory_xact_lock((('x' || translate(campaign::text, '-', ''))::bit(64) >> 1)::bigint);
        EXECUTE mark || ' AND campaign_id = $1' USING campaign;
    END LOOP;
    RETURN NULL;
END $_$;


--
-- Name: refuse_to_change_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.refuse_to_change_events() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
BEGIN
    RAISE EXCEPTION 'stored_events is append-only: record an undo or an amend instead';
END $$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: actions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.actions (
    campaign_id uuid NOT NULL,
    number integer NOT NULL,
    id uuid NOT NULL,
    place integer[] NOT NULL,
    first_version integer NOT NULL,
    last_version integer NOT NULL,
    is_undo boolean NOT NULL,
    struck_by integer,
    player_number integer,
    batch integer,
    source text,
    by text,
    prepared uuid,
    secret boolean NOT NULL,
    reveals integer,
    kept boolean NOT NULL
);


--
-- Name: alembic_version; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);


--
-- Name: annotations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.annotations (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    kind text NOT NULL,
    about integer[] NOT NULL,
    value text NOT NULL,
    words text NOT NULL,
    disclosed boolean NOT NULL
);


--
-- Name: campaigns; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.campaigns (
    campaign_id uuid NOT NULL,
    name text NOT NULL,
    name_key text NOT NULL,
    system text NOT NULL,
    archived boolean NOT NULL,
    version integer NOT NULL,
    gm_actions integer NOT NULL,
    player_actions integer NOT NULL,
    layout integer NOT NULL,
    player_changes integer DEFAULT 0 CONSTRAINT campaigns_player_revision_not_null NOT NULL
);


--
-- Name: castings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.castings (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    "character" text NOT NULL,
    player text NOT NULL,
    mends text NOT NULL
);


--
-- Name: chapters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chapters (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    session integer NOT NULL,
    title text NOT NULL,
    date text NOT NULL,
    scenario text NOT NULL,
    scene text NOT NULL,
    audience text NOT NULL
);


--
-- Name: characters; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.characters (
    campaign_id uuid NOT NULL,
    audience text NOT NULL,
    id text NOT NULL,
    place integer[] NOT NULL,
    name text NOT NULL,
    kind text NOT NULL,
    retired boolean NOT NULL,
    sheet text NOT NULL,
    name_key text NOT NULL,
    lore boolean NOT NULL,
    holder text,
    armour integer NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    campaign_id uuid NOT NULL,
    place integer NOT NULL,
    revised boolean NOT NULL,
    version integer NOT NULL,
    state_before text NOT NULL,
    seal text NOT NULL
);


--
-- Name: descriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.descriptions (
    campaign_id uuid NOT NULL,
    id text NOT NULL,
    place integer[] NOT NULL,
    kind text NOT NULL,
    text text NOT NULL,
    disclosed boolean NOT NULL,
    action integer NOT NULL,
    pc text NOT NULL,
    held boolean NOT NULL
);


--
-- Name: entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entries (
    campaign_id uuid NOT NULL,
    audience text NOT NULL,
    number integer NOT NULL,
    action integer NOT NULL,
    player_number integer,
    place integer[] NOT NULL,
    in_story boolean NOT NULL,
    retracted boolean NOT NULL,
    secret boolean NOT NULL,
    by text NOT NULL,
    verb text NOT NULL,
    category text NOT NULL,
    characters text[] NOT NULL,
    fallen text[] NOT NULL,
    fight integer,
    round integer,
    telling text NOT NULL,
    search tsvector NOT NULL,
    held boolean NOT NULL,
    wrote integer
);


--
-- Name: entry_allowed; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entry_allowed (
    campaign_id uuid NOT NULL
);


--
-- Name: fight_ends; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fight_ends (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    number integer NOT NULL,
    outlived boolean NOT NULL,
    outcome text
);


--
-- Name: fights; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fights (
    campaign_id uuid NOT NULL,
    number integer NOT NULL,
    place integer[] NOT NULL,
    title text NOT NULL,
    session integer NOT NULL,
    lasting boolean NOT NULL
);


--
-- Name: gauge_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.gauge_steps (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    ordinal integer NOT NULL,
    gm_number integer NOT NULL,
    player_number integer,
    disclosed boolean NOT NULL,
    session integer NOT NULL,
    "character" text NOT NULL,
    gauge text NOT NULL,
    cause text NOT NULL,
    requested integer NOT NULL,
    before integer NOT NULL,
    after integer NOT NULL,
    note text NOT NULL,
    held boolean NOT NULL
);


--
-- Name: inbox; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.inbox (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    reader text NOT NULL,
    session integer NOT NULL,
    text text NOT NULL,
    by text NOT NULL
);


--
-- Name: landmarks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.landmarks (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    reason text NOT NULL,
    disclosed boolean NOT NULL
);


--
-- Name: links; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.links (
    token_hash bytea NOT NULL,
    campaign_id uuid,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    player text
);


--
-- Name: COLUMN links.campaign_id; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.links.campaign_id IS 'null for the GM, who reaches every campaign';


--
-- Name: COLUMN links.player; Type: COMMENT; Schema: public; Owner: -
--

COMMENT ON COLUMN public.links.player IS 'null unless the link is a player''s seat';


--
-- Name: names; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.names (
    campaign_id uuid NOT NULL,
    audience text NOT NULL,
    place integer[] NOT NULL,
    id text NOT NULL,
    key text NOT NULL,
    first_word text NOT NULL,
    name text NOT NULL,
    whole boolean NOT NULL
);


--
-- Name: names_read; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.names_read (
    campaign_id uuid NOT NULL,
    id text NOT NULL,
    name text NOT NULL
);


--
-- Name: party_steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.party_steps (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    "character" text NOT NULL,
    gm_number integer NOT NULL,
    player_number integer,
    session integer NOT NULL,
    name text NOT NULL,
    colour_rank integer CONSTRAINT party_steps_seat_not_null NOT NULL,
    gauges text
);


--
-- Name: pictures; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pictures (
    campaign_id uuid NOT NULL,
    hash text NOT NULL,
    image bytea NOT NULL
);


--
-- Name: prep; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.prep (
    campaign_id uuid NOT NULL,
    id uuid NOT NULL,
    rank integer NOT NULL,
    title text NOT NULL,
    lines text[] NOT NULL,
    hidden_names text NOT NULL
);


--
-- Name: rolls; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rolls (
    campaign_id uuid NOT NULL,
    place integer[] NOT NULL,
    ordinal integer NOT NULL,
    disclosed boolean NOT NULL,
    session integer NOT NULL,
    "character" text NOT NULL,
    player text,
    faces text NOT NULL,
    keep text NOT NULL,
    typed boolean NOT NULL
);


--
-- Name: shelf; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.shelf (
    campaign_id uuid NOT NULL,
    id text NOT NULL,
    place integer[] NOT NULL,
    lore boolean NOT NULL,
    subject text NOT NULL,
    seal text NOT NULL
);


--
-- Name: showings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.showings (
    campaign_id uuid NOT NULL,
    action integer NOT NULL,
    by integer NOT NULL
);


--
-- Name: stored_events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.stored_events (
    originator_id uuid NOT NULL,
    originator_version integer NOT NULL,
    topic text NOT NULL,
    state text NOT NULL,
    hash bytea NOT NULL
);


--
-- Name: waiting_requests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.waiting_requests (
    campaign_id uuid NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    player text NOT NULL,
    id uuid NOT NULL,
    details jsonb NOT NULL,
    tonight boolean NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 1, '193081c6-2dfd-4343-b5d2-a80ab908602c', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 2, 'a6db5ff8-f861-4f90-b192-561dcc5c4b9a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 3, 'e00ef8d5-7a40-44d2-a276-5072cbd8c56f', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 4, '9178c442-f7df-44d8-ac54-f9ec5dc6eaca', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 5, '5530736c-034d-4cc0-8427-e676d30a6d60', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 6, '656b6df0-7af6-4322-b7c9-444c6dcec3a5', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 7, '370794d7-9110-44dc-b26f-6d84d7a7982c', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 8, '674b1faa-8b05-4b9a-9559-1a00f4cce070', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 9, 'c94b8876-6ba2-42fe-8cb2-958d9d58091b', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 10, 'd421ae1a-a3dc-4378-ab01-36d7895b8fd5', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 11, '408259aa-51ab-423d-8e4e-c08ee515a7d7', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 12, 'ce62c38f-a526-43e0-b6a6-6442723fd515', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 13, '519c0264-3749-4764-ab52-e6e9cf3e571b', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 14, 'f6193ce7-4c87-4d79-b264-27e7485ccd0b', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 15, '5494f093-6798-4dc6-804f-847c588c0b35', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 16, '97c8b26a-a8cc-4dbd-af7b-5941dabbd531', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 17, '0bc5bc75-ec3a-4d33-a158-0bc995b53235', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 18, '232ca235-c572-49c5-a372-0f938dc4917b', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 19, 'd7e4568e-85b4-44aa-8b47-c1cfb126c2c4', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 20, 'a67969e6-fcd7-435a-ab23-ae873562c562', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 22, '1e5e6675-3c85-4a56-943c-8a1643656f38', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 21, '289f3d94-484c-4779-a106-63db3218d1e3', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 23, '07b267c4-1807-43a1-9b4a-61ee7c64da86', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 24, 'f5d5dd1d-6f54-4687-a5fa-fa9247c059d7', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 25, '7b83d1f2-f62b-45ca-8476-21e7284c023c', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 26, '98065e44-fc3b-4392-bfa7-178c2324ca19', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 27, '8f85e450-aba1-456a-891d-5b56d90c24cb', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 28, 'f416d512-8223-4385-9a64-17d94b298a3b', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 29, '66c46927-e46a-4091-8ced-6682ebda26d0', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 30, '87cba22c-db12-4117-94a3-44271890c04f', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 31, '63c3c1c2-28ad-44db-9e92-4030eb0a4b3c', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 32, 'e5635969-c7fc-4295-a9a2-027e442a12d8', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 33, '1114e598-6a8d-41dc-9385-25848aa8bf1b', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 34, 'c95b9a69-a4de-421a-a4e5-208eb70495eb', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 35, '36a509b4-d1c0-4a5d-8213-49ebcb6d4c5b', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 36, 'cef3d837-25e2-4701-8721-e3b8b77724e1', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 37, '56a0e89e-ef6f-405f-895d-8f2f6b23d2e8', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 38, '1a0a2bb7-2720-4055-a28a-42fcabefabcf', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 39, '8b7f0be7-0d4b-4620-8a89-b58afda9a508', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 40, 'fb9464f7-7eb0-4464-a735-57a5b9d1dfd0', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 41, '0f1d69a6-b45a-42ff-b16e-491b40b150f6', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 42, 'cae511c5-7a11-4aad-9192-0276f0110461', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 43, 'feddb480-6f3e-44c5-9189-0ad58409f6cd', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 44, 'e8d28237-0e0b-452a-be22-5058fe0df4dd', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 45, '50e2eea4-7e31-41ef-a4f8-881add3cb3cc', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 46, 'a55dd7a6-48f5-4630-b21a-00cad21e9c20', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 47, 'c4186c5d-2402-4b73-964c-8c6de44b280e', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 48, 'ac26fa44-1f02-4339-90db-536f9b9abca2', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 49, '3cbf5be4-f584-4dbb-ba6a-afe03e88238e', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 50, '2d38d93e-5c0d-41a1-b4c8-a18d04c154d9', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 51, 'ca37bec3-82f7-4afa-a047-be39984cebbd', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 52, '9550276a-7f85-4424-9f3e-7f713cfc68d4', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 53, '04341a3b-aef7-40de-ae86-ed30433e9f6c', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 54, 'c4bdc954-2c1b-4a36-957a-0a8fe3b1804b', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 55, '3b5a9cbc-6867-41af-90a3-1040ce56be73', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 56, 'b0408639-3205-40aa-8f33-b1d30e6bc34e', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 57, 'e845e73a-ceb8-4821-a294-c86a6d4f8b01', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 58, '967403bf-8232-40c7-9311-0ba9f0852963', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 59, '0cb29151-a925-4f79-bb30-80e28a6e668e', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 60, '58ecb2fd-6990-47cc-aab6-725dd2bab7e0', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 61, '03d3f909-f834-4b7b-acb1-605b594e97f8', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 62, 'b3719525-5992-48e6-b8fc-a3dcc60c8f11', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 63, '83d2cdd8-ccd0-4001-87bb-64c845bc99fc', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 64, '5d66717d-1bd6-494e-b83a-81aa9c54cf5c', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 65, 'e80eb2b1-64ed-4afb-a232-7b2f8268bb02', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 66, '5aa38bad-638a-4cfc-97d0-a848b9de3f72', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 67, '23fae5ff-6959-4346-8eaf-f2980a1960fa', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 68, '702e37fc-28f0-48c8-a9e8-857b571f2b16', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 69, '8bfa49e9-2687-4f21-bfcf-2e3b13fe4e82', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 70, '0da71aff-ea3f-4c44-b2db-8f5282474920', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 71, '0f88317f-b217-4a9f-b892-c1d0432247ec', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 72, '3eb6ee16-ba47-4469-a241-3a301c6895a3', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 73, '815cef62-21a4-4eda-a6a7-d2395ac80154', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 74, '20097a08-4a9e-4d3a-81f3-ed594e38fbeb', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 75, 'a1f424af-0ce5-4521-94ac-88db3f8e77ac', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 76, 'dcf57ed8-948d-4378-8686-c1dc377045c5', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 77, 'bcafb79d-a462-45ca-9443-869a449c2016', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 78, '09d28843-c688-47fa-950b-145b24af52f7', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 79, 'ea8efc61-723f-4902-99bb-a29164f8d8b2', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 80, '9c044687-692f-4ff3-b0ba-51e1d27397ba', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 81, 'f0724600-df8b-4fa0-9a07-9fd9afdfc88e', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 82, 'f7453f0e-0e0a-4cb7-998d-6c90b1c34a8e', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 83, 'c0f602c9-078b-4a00-acf6-4a5c8e0e8290', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 84, '2bbeca9b-7327-46d1-b2f5-e53f2f218166', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 85, '1b76ac16-f38b-47dc-8e8a-4c5dbcc4b507', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 86, '0e66d4f8-f3c0-46dd-9377-5504695810ad', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 87, 'e8dc2525-68a0-427d-998a-65a055edca67', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 88, 'ff6b4844-522d-4be0-aec1-bd1a5947a97a', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 89, '2d44a6b1-6914-48e8-930c-3d0671e3b046', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 90, '56e836a4-00b2-439e-9d16-202be4a3de24', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 91, '6f9736a7-8a9a-435d-82f2-7d156c18a41b', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 92, '40289f5d-d302-4bf7-b6b8-9e87748e4513', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 93, 'ddc54fba-80c7-4876-ba46-746e034825a9', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 94, '3abb0754-d401-4f04-b0f8-1d94bd6eb48f', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 95, 'fa47f006-957e-4af9-a237-6e5e18be0fc3', '{95}', 224, 225, false, NULL, NULL, 95, NULL, NULL, '77f8b0f4-ddb7-4547-8ed4-32e003ddaa9e', true, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 1, 'd8105c80-7027-4a61-943c-12fb2ff306ed', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 2, 'f52aecc5-482e-437e-ba47-cc9d451acdc5', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 3, '7e7f1813-e765-4474-b307-55398c869066', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 4, '554c9fd4-0b92-4fea-9ea9-0f5fc847cf85', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 5, '0ec1617d-258b-413f-abc1-8ec445166ead', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 6, '235f6305-f637-459c-afc2-dd079f148928', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 7, 'c6229a5f-be31-4d1c-8fd2-f9ec73a7ffa5', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 8, 'cc301fa2-8be2-460d-b3ab-f142564b610d', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 9, 'f1e46fd5-ef0d-4b8c-a846-ee60811385e2', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 10, 'ee5ce542-4bdc-4507-afc6-532e8c75ed51', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 11, '871aca4a-221b-4521-937b-16506119c033', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 12, 'f504bb24-75b3-4c70-81df-8c785fa7fea5', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 13, '526343a9-cca0-494b-a8c8-5d320820a420', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 14, '401f4819-1fac-4689-a040-51cf25db9f32', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 15, '7a188e2e-ce69-412c-a718-39475ddeae82', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 16, 'aa49017a-7107-4df6-bc42-91dbf2275dc4', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 17, 'bbadf0ea-f07b-41b8-9fdd-0d02967bbbde', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 18, '0cde4048-d583-4235-839e-d15c2b00ede6', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 19, '8c016e8b-6885-450f-b461-313d7fbbe1aa', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 20, 'e2a9f7df-1748-4ccc-883d-ae10a0127fdc', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 21, '894086a2-77e2-4ae8-b08e-25dfcdd1225b', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 22, '30dd8f12-3a58-4412-89e4-c27c26776b5c', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 23, 'd4ab0703-80b6-4fae-a224-845f2b317d91', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 24, '9eeaba26-0162-4798-a5a6-858714283f0e', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 25, '0fd0dc21-67c3-4486-a0c7-670a79a7061c', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 26, '8edabd7b-cf3e-49f2-9d0d-0e76fe105a73', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 27, '06e320e9-4de9-4e3a-bd34-363c65997103', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 28, 'd6f1bb45-c885-4858-80e8-704c1d049584', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 29, '427b2276-8703-4ca0-b49e-096e3924bf62', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 30, 'f6a52150-8e4a-4c65-b3f9-4cd222c13a6d', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 31, 'c8397793-e65f-4252-90e3-97e5834bd3c0', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 32, '68e0be71-6818-4feb-8bf9-c82a308f0d1b', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '51207bb8-9972-44cf-8373-030389cfe6e1', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{51}', 'star', '{28}', 'true', '', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{52}', 'star', '{28}', 'false', '', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{53}', 'star', '{41}', 'true', '', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{54}', 'fight', '{26}', '[33]', '', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'robur', 'robur', 'robur', true, 227, 95, 81, 3, 81),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{72}', '1.1', 'Léa', ''),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{85}', '', 'Léonie', 'Léa'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{85}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '2dbf5a1ba7595c8bd0761e2ea6f69a19e1232cbec088cc65d59ccda363ef64f0'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '976dcae4286f53997c0fc885b9f3667cddccd0c239963e6b2dcb456afb2cf707'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '00c5815af277042e895e0e3fcd85d701e3394b1f4185813c43ddbc2cc87b44e3'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '38831c380f311ddd227bf0ac755c934486ce863da94f9614a1b0f78d4acf3f54'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'b16a53b1de7eb7de6528d40c36c8d83675685beeaa9225d646a135ba58ed5fe8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', 'aaf3a835fad260a8fe0612ce165c0a3de05cdb452aecf2c2677fbf19eb1592d5'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '91d5a79755600460ab399c13af6240dc5a6047eda572bc9115665e39c9e48d80'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '913c3d64bd3a9b74cfbea5514fb74d78208f175639bf72975b1c0888b2576614'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ecf634a375024d9a61899b13c13d36c737b5f28bf933aa1589e2aad7bf4b2a09'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '53a0c521a1643a7cba9b4f02bc1fb44fcf49c97f3be770f939291a7144c0d15d');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{33}', 1, false, 'won'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 1, '{26}', 'On the stairs', 1, true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{38}', 'threshold', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{39}', 'threshold', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{40}', 'rescue', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{43}', 'threshold', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{44}', 'fate', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x949609a65ef1d204a9c76c90d64d8143e0b0d02fc82a663c2cebe3be31eb3d90', '5e557104-583a-4a45-a4c7-c50f5bb26f13', '2026-12-30 20:01:19.232275+00', NULL),
	('\x90e804661ce1bd90275a89e8c92f5594382c6c4aa4ee4c7660959965be9fbb4b', '5e557104-583a-4a45-a4c7-c50f5bb26f13', '2026-12-30 20:01:19.258789+00', 'Léonie'),
	('\x2139cdfa27181ef07f735c64083b4b965e9aa1af7cafe0eb2c2a799c33f81b0a', 'bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '2026-12-30 20:01:19.855953+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '1.1', 'Aïsha d’Ys'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '2.1', 'Tobias'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '3.1', 'Sailor 1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '3.2', 'Sailor 2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '5.1', 'Mistake'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '4.1', 'Vane'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '4.1', 'Captain Vane'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '55.1', 'Guard 1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '55.2', 'Guard 2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', 'Coat'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '62.1', 'The sawn beam'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '76.1', 'Mole'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '90.1', 'Storm'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '1.1', 'Ysolde'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '2.1', 'Bram'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '3.1', 'Joss'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '5.1', 'Courlis'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 'aae56c1a-7fc1-4500-bf8e-15778aed34b2', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '77f8b0f4-ddb7-4547-8ed4-32e003ddaa9e', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 'c28fa9b8-7c49-4f27-94e9-528106f07575', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '51207bb8-9972-44cf-8373-030389cfe6e1', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '6a36b23579e125b6b8d4e97ae8e836c023b41d346ade466c0cc98f17fb8653d1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '523c28914b6c408e71e1dfd588496d8aee1e8806a0484c606fdd940d44e0ad45'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '0e40b71efcacdaf4ac448ac73e99e94d9863ad9e68a3a2564efc4f06b3bee13a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '9296a2403bc9547e7acd470973fdfe2a61eccd3596bc8c563fabfc5694b4a617'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '87141ea7566b8d4dac1092d4de86b2db1ecdf492075b4f4ee957859d9fc16390'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '97a7d04fb893bc054b12fb9996bb2a038bc961c3a0066707cda65722f2f7477f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '3a1a0ca05670aae06ac992d5a0a36f23efe7ae64d317583dfaedf2b2dcf0ae0b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'a7a771d834673056556ccf18e9f35a6a0bf088354509b5d7362cfe4f499ca603'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '863684ed4d457fbeb1e0b9cb80841d128fd21a61df4440ecb9e570f7d1ce7f89'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', 'adb9674eaab5e759855a26a29a3cc58cca1bad5cbed18778eeb20b067402d751'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '165a06013635ed87d0319c36d6f538d992d796ff3d1afcae3eb730e5f3926bb1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '0469740ce9596964feda05c13d0c85f0a431794c3494f51cc17448a2d696fc94'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'f0a68c20ddf161a8185a3ef5611e30ca2ecd25d6bd5cbea6fc5d768b62c76fbe');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T20:01:16.675757Z","data":{"name":"Untitled","system":"robur"}}', '\xabcc552b2928b3cc10d131d18347a257da7047151bc3825453a0efc46bbbe480'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.676409Z","data":{"number":1,"place":[1],"id":"193081c6-2dfd-4343-b5d2-a80ab908602c","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x59a1336a17b5c70b171f1ebda063a43d88215a2415e2b52ac9487750938ab9fe'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.676409Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x931b8382a43a678c2bdf68d47c7843a11d8fdf15f801339d1687c35c30abd8cc'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.717134Z","data":{"number":2,"place":[2],"id":"a6db5ff8-f861-4f90-b192-561dcc5c4b9a","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e9f03ec1bf715375ddd0e215beb62bb69fdb60e98893cc12909d2fc4c5a9d5e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.717134Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x814dcf1aabde9bf957c42dd73ba7b978a2e84a36f612de406ace9bed5bdc9802'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.739230Z","data":{"number":3,"place":[3],"id":"e00ef8d5-7a40-44d2-a276-5072cbd8c56f","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b75c35ec66f4fab535c0cf44560b7daa51606101e1737ac0738fdcfbf0a9375'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.739230Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x38ea5f12675545856a4b1091f85dee262c2d600a24b13168ed7073a266942ed7'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.739230Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8b795a4c807b1db89818dcc8a9d98f42ccb4766abf3a9801a1dcfe925dd32fd1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.766426Z","data":{"number":4,"place":[4],"id":"9178c442-f7df-44d8-ac54-f9ec5dc6eaca","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc628338c1951d11573bee0f735bd2732cb21f4d83e5c33cafc3c1eb20312fc1b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.766426Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa89a678e6bd8e9a3a408a246cc33ebd3111728cdfa3e04f45fbde41bc062b00b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.801364Z","data":{"number":5,"place":[5],"id":"5530736c-034d-4cc0-8427-e676d30a6d60","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa51aa183e2280bf01c16d2513e8663defb7bd82fa2439e0080d8d66448c67f02'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:16.801364Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa38557e6555aada8ac0da2dc30bed7ff4f6894b59f9d7d1a589561158b05f088'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:16.817828Z","data":{"number":6,"place":[6],"id":"656b6df0-7af6-4322-b7c9-444c6dcec3a5","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe323d09a901eac2e2806cd890dee73f813137010ead3270974a2b82db4ad58b9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:16.817828Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x414b53309649a2ddeb5f398978b65406d2f685b6b5eb14cce24871df0dd9197c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T20:01:16.817828Z","data":{"character":"5.1"}}', '\x675673418d32e3aff84e2316d0ef05072d50561263d05ef5861159c4adee0afd'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.022349Z","data":{"number":7,"place":[7],"id":"370794d7-9110-44dc-b26f-6d84d7a7982c","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5818a7ae49e0a340fc854d7a36dd12b459169f00698f6f213e7f13b306dee21d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T20:01:17.022349Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x35a0d7e8f2a4d611e967a3abed3ac46cb27bfd278c54205bbb8fa8ec0c5a10eb'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.033868Z","data":{"number":8,"place":[8],"id":"674b1faa-8b05-4b9a-9559-1a00f4cce070","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e1dd80fb34fe5842f4d293fe0a03f47ce1dc786578c88d7ff0523e4eebc3616'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T20:01:17.829861Z","data":{"character":"55.2","benched":true}}', '\xb5a7a6a4c6b2cc907309448f0301776549744f141ad0a85412f0486796a5fbd8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T20:01:17.033868Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xadad0d0ce833a2fcc5bf965567151ae2590d13b09201378a3a110a19150b2ffc'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.046327Z","data":{"number":9,"place":[9],"id":"c94b8876-6ba2-42fe-8cb2-958d9d58091b","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ed42d48eb2badcb1820300266bebbd892b6768574cb5d0324d24eb6d1912b78'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T20:01:17.046327Z","data":{"rule":"nemesis_lock","on":true}}', '\xa3512287a08b0d1a485477210f53e65dbc9678629ae1813328bfc6d804a6d749'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.051860Z","data":{"number":10,"place":[10],"id":"d421ae1a-a3dc-4378-ab01-36d7895b8fd5","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7effc42c0a1a6b3748bfc91b878b0c8882159b54a8ff1d4a538c0c37381f3a53'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.051860Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5f7a2c8c7e2831e0edf87736de192d50d11ce25a8580d9bd59ac25f2b17893ea'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T20:01:17.051860Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x4abce3995f453286c14a157ea0ed90cfe22a93a1646c9e268ad07ded97f4bfd5'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.149394Z","data":{"number":11,"place":[11],"id":"408259aa-51ab-423d-8e4e-c08ee515a7d7","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3372344834f1d0eccbeadb5544775ecb4ad112cd5aaab645413baa96671d8b7a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T20:01:17.149394Z","data":{"rule":"zero_trait_out","on":true}}', '\x8a0abde10501eb2daa8024ecf6a1c237ff38e5431f9a8492c3f1bc8cb0a62b72'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.150686Z","data":{"number":12,"place":[12],"id":"ce62c38f-a526-43e0-b6a6-6442723fd515","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8016867638a2535f4b863195e0f3a92b2a5946cf3434c1fd6e51f87dd341e253'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T20:01:17.150686Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xeba8a3db55698a5daed6ad9e9549f7922cfd8c1c546ec1ffa77bfba04d595ac1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.169019Z","data":{"number":13,"place":[13],"id":"519c0264-3749-4764-ab52-e6e9cf3e571b","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10337c833aa3130001fd4eb037a4d0789da2f12a4fe1284487af423b43cbe9b2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T20:01:17.169019Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xe3e697f94ef3df28e9723997fbb8fc93ae388121826921011939404ac3cdbb35'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.169019Z","data":{"gauge":"alice"}}', '\x12b0a473e85ee64c92321b6b1002f71347a3f44c65a6dc5ddcdb7335da85ed3a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.180834Z","data":{"number":14,"place":[14],"id":"f6193ce7-4c87-4d79-b264-27e7485ccd0b","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf12f22fbeb7ffc7469e07644fa6d13342eedaf1fb00f4e2e2360a6bddd4d1dc'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T20:01:17.180834Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xa6bdeb4a984a4b8935347c5f63e8c5b902dc349f9a5ad2cacf8c90d1217306a5'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.180834Z","data":{"gauge":"alice"}}', '\x9e0d274ae91626f924d9d91704f8ee44e8047bac213fa0b75504080ce303c44d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.180834Z","data":{"gauge":"vertigo"}}', '\x3ae72a4400e8b68b80c5c048b3869a3b8302573e408c040b7450cf826d7a0b6e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.196512Z","data":{"number":15,"place":[15],"id":"5494f093-6798-4dc6-804f-847c588c0b35","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c5c321b615fd48964ee4eaf08564260fac62992b9f51bc50b632cc6c2671946'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T20:01:17.196512Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xcaa163da73ff98f1e3605d7d6af6ebc1cb9ba80841d075e1fd2333547d3fc31f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.196512Z","data":{"gauge":"alice"}}', '\x8013e4e3d589dba4cfeaaaf1b13630ab6c6408e1842efa9352c5d8503536d563'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.206761Z","data":{"number":16,"place":[16],"id":"97c8b26a-a8cc-4dbd-af7b-5941dabbd531","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd2a769672a3a4810b61fad636eb56e8ab39569ec24d8de252cc2d4a9ee2f88ff'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T20:01:17.206761Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x43d959b9cc6b1a7695216c3d8601017e74aefa33f92c0a32a408759295843725'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.206761Z","data":{"gauge":"alice"}}', '\xa0198bd534c75145d429fa57a8c3e398551a4f262d8ae01fa2f795c5959f06a2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.214498Z","data":{"number":17,"place":[17],"id":"0bc5bc75-ec3a-4d33-a158-0bc995b53235","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84bef27c885ef5da387839dd7ee5171d8b26ea3472558e291a4d0dedcb1bbd44'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.214498Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8ebb4f9ac20eb487fa50a010b245235b1fb988b93497d5abf8647b9b31a3e026'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.567188Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x82aa09d3a7fa215e89e6fcbbaa1adba750c605f4a4c08101a5d841b425a96886'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T20:01:19.270960Z","data":{"name":"Untitled","system":"reves"}}', '\xce133ffc74129a3ac4a472c7e9e66b780c3c77179fd7e9ca2168ed265206981d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T20:01:17.214498Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x4e21080ae020fac23416c7788df00296409bd4834f5d4e263843e4ea5e82278d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.309994Z","data":{"number":18,"place":[18],"id":"232ca235-c572-49c5-a372-0f938dc4917b","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb453308bd9aed34316515dfac8e115e3f9dca0d33f2661d3356f6cede5d6b90'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:17.309994Z","data":{"speaker":""}}', '\x1c92daa348f5ebb26bade2be514cef2ef695c843dd25bac4fbcd0de18e9676ea'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.311117Z","data":{"number":19,"place":[19],"id":"d7e4568e-85b4-44aa-8b47-c1cfb126c2c4","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f4a7c86c70a9e25556195c2e1669c50a517e3100144a9c72bfad806f8fae560'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T20:01:17.311117Z","data":{"action":18}}', '\xd2cf5d8f493ab99a93493fe761dc82951c5d4f58ca8c49ec6e7bca8380ad647f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.368643Z","data":{"number":20,"place":[20],"id":"a67969e6-fcd7-435a-ab23-ae873562c562","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x737b5da55c680c166cc2a0194996d5f0db35ae3bba3b453e9b4fc989625825a6'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:17.368643Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xa3ee4aa559cbb0158d767e66965d1d7c6449f2e668ef517e11f422dd5a15eb3a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.368643Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xce3dbe00d4cdc02715c7f8bb9c73c033ee0ea4a390544db1a98472f834db8080'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.371454Z","data":{"number":21,"place":[21],"id":"289f3d94-484c-4779-a106-63db3218d1e3","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x468d63e64b56ea928001d57b87e5b42616f931a1f7b802dfc2c549efe6645031'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:17.371454Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x959d94a5ae3913685975969e92c322d5559f165a88f3379695d57ce70785a4f1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.373337Z","data":{"number":22,"place":[22],"id":"1e5e6675-3c85-4a56-943c-8a1643656f38","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbfc3593875838ab6dd62b4fbd7045a4d82f87455e3e249eef60d427ec10cb74'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:17.373337Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xc0483d87c4284b11bdafdec11a64980b458346f4966a100b7b38cb1499cf5d7b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.376681Z","data":{"number":23,"place":[21],"id":"07b267c4-1807-43a1-9b4a-61ee7c64da86","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06ebd19e80add77a1dd5d40b499beb2344a2dcf8d7674ec4ccfe5e21ce4a89e9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.376681Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1232621323d4568dca32b574540c2e2aa65769626d732f6a99a9ac4949a2c5d0'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:17.376681Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x9b4a1c5a837df9d1835af5c534967be52d42bb8837398024eb61ed3e7576aa3e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.471811Z","data":{"number":24,"place":[24],"id":"f5d5dd1d-6f54-4687-a5fa-fa9247c059d7","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a3663e39db682d9e6199c7bdef1ce064c273c046804cd72ebccd933958090a5'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T20:01:17.471811Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x452920e7085ba8c048764d7fe0a7c08352cd8d1dae5333a8414c384281f864bf'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.475849Z","data":{"number":25,"place":[25],"id":"7b83d1f2-f62b-45ca-8476-21e7284c023c","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51cccd54d964df7aabee2de52c108b88e508ab488552cba35043246b54a8b05e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T20:01:17.475849Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x8bb1b9e6b884ea02d9a0322964f92c9c608ce95e4f856cc6661abcde3e88a9f6'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T20:01:17.475849Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x7d16af250d74aee6c87ec2d2bef064266b021dfa1b4eba73a45ce23b14677125'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T20:01:17.829861Z","data":{"character":"55.1","benched":true}}', '\x951a55e9f027666a7fd2f55851717f60f2c1496a284f5aa430e94358a6aeaa13'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.485415Z","data":{"number":26,"place":[26],"id":"98065e44-fc3b-4392-bfa7-178c2324ca19","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ae7b3fc6862987c36f82bb15150d66a8d554ee8723fc3d674b7c6553eded16e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T20:01:17.485415Z","data":{"title":"On the stairs","lasting":true}}', '\x93431a00e418ba480bc5f6f14f57d5cbfbf6a8aa3be43ef435c57cefdada888c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.488039Z","data":{"number":27,"place":[27],"id":"8f85e450-aba1-456a-891d-5b56d90c24cb","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36ff40e763a0a8224bbc720dc55397933b60f54875c6b2b5e9711be91238718b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T20:01:17.488039Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xf4442aa44d1e3f2a0dd234e27b68fc3d67ad77d45ea799769a633cf21be3c41d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T20:01:17.488039Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x54a5225b886d70e225d43c1d59bd5f40db60afe6956cd4e2063cb02e3ab23857'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.490366Z","data":{"number":28,"place":[28],"id":"f416d512-8223-4385-9a64-17d94b298a3b","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0213f157b0f8e483c15481110c2b7121c840a2ee2a62eb9301e46965abd0cc5'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T20:01:17.490366Z","data":{}}', '\xacbeb1c875ec97ab8643fbaac830b5799771f7f44fb6255ce7f2316701919150'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.491141Z","data":{"number":29,"place":[29],"id":"66c46927-e46a-4091-8ced-6682ebda26d0","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf17e3f3e7af79d1f6a69d21d6fd511a27ad7edc928f68aa0ef192d0c809cbcc0'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T20:01:17.491141Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xba367ed447eb844636be6f1bd7ce3ae6cbcc6da8798c5086506eeea86eaa403d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.492768Z","data":{"number":30,"place":[30],"id":"87cba22c-db12-4117-94a3-44271890c04f","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x069c14693f480568cde90743f63ffe41729c62bc39f70a2c707a53781f13cc35'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T20:01:17.492768Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xf6eb93612507ad51b9ac6eda10ba139b9f9b272f551f557a396db9b52ca5a6dd'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T20:01:17.492768Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xf7b7f613fa937b3841d5e302d7ad3ff3a1443bedaeab49447c491c0d3d6b7d7e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.496484Z","data":{"number":31,"place":[31],"id":"63c3c1c2-28ad-44db-9e92-4030eb0a4b3c","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1110546c5a99ce23aa1202bf744fe39bd91453444087cd88f9c08847f7351e9f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T20:01:17.496484Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x384f9c45f80b8400d9d2b18cd903c47b797e8bf1e285fcb1fef6b44353996156'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.498052Z","data":{"number":32,"place":[32],"id":"e5635969-c7fc-4295-a9a2-027e442a12d8","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2193852aa57da1d633817ebd1425cc1e8255065474294ba580afc92996bc1b98'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T20:01:17.498052Z","data":{"character":"2.1","use":"defence","target":null}}', '\x1b6f21c7429d6bacf01f22028342e7998b018c7ebdced9e7b5499c47352ff50e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T20:01:17.498052Z","data":{"character":"2.1"}}', '\x957765cefcdef12f44cdd4c4c1640705cce1c5001d3c7040ef77af41b91fa5cf'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.499604Z","data":{"number":33,"place":[33],"id":"1114e598-6a8d-41dc-9385-25848aa8bf1b","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1ceeb8fb96aa7997badbbb03882d39204d49e927688e1b80c944b01051beb2c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T20:01:17.499604Z","data":{"result":"won"}}', '\x553688c81873d92bb36c0bc2542c0abbf12328be0b01b06f2d4ce0ce6784738a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.504854Z","data":{"number":34,"place":[34],"id":"c95b9a69-a4de-421a-a4e5-208eb70495eb","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2baa4cc68f6e023c7ce06142a125bd325b69ff5ae169f09cdbbf1d3299b77d1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T20:01:17.504854Z","data":{"character":"1.1","trait":null,"points":0}}', '\x0abad0e15d9c01ae72350546acb4a0eb366caca7e5027d8d304eea872ee7957f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.506565Z","data":{"number":35,"place":[35],"id":"36a509b4-d1c0-4a5d-8213-49ebcb6d4c5b","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb132f7f8dd5dca3ea59923b5a3f0358a6a29941c14cb36f00a3f438764fc5997'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T20:01:17.506565Z","data":{"character":"3.1","fate":"retired"}}', '\x27f592ce13a7e1f40ff9d8a0f454ea630f5ac01b7fff460bce1d8f79e7f841cd'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T20:01:17.506565Z","data":{"character":"3.2","fate":"retired"}}', '\x0673cf7dcb8b2534323bd5b5e1bcff7ff65c308a6c2c83b496ef5db8d0d1ce82'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.509060Z","data":{"number":36,"place":[36],"id":"cef3d837-25e2-4701-8721-e3b8b77724e1","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa65ff373d192a0bfc71e27b5e72b0632f4e24f9646dc01c25ab62159d093d4cd'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T20:01:17.509060Z","data":{"character":"4.1","sheet":true}}', '\x8211a5258d31596065724e6368b48f9a42f3aa4dc95fffe863ef413a7f676f14'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.526941Z","data":{"number":37,"place":[37],"id":"56a0e89e-ef6f-405f-895d-8f2f6b23d2e8","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd29b8d53852bcff5b71d26897a8df924f97f86d44a9b5f829abfe5fb1198c378'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T20:01:17.526941Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x60c2c8bf085fb4e1a149c3a2ceee8c210097f547d3c4d4aaa23e15ad1182f85a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T20:01:17.526941Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x99d670cfe5f639dd920e485266d946d779dfceb881bdb625fe4767e77d848865'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.543091Z","data":{"number":38,"place":[38],"id":"1a0a2bb7-2720-4055-a28a-42fcabefabcf","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbad955af981af29fea7040fd73fae46aedb3a7e17436e54bd3f5659d24d423df'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.543091Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x201df61ae084b30aee6b2a342d13867376231e0736a6e96b726c9e3f339b51ce'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.545260Z","data":{"number":39,"place":[39],"id":"8b7f0be7-0d4b-4620-8a89-b58afda9a508","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7f7bddea498279a30c49a389d4fb8311aa04e906759423fbf4746e463170ce9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.545260Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xcd1da9bc3dbd989d2bdc0bf885693eea53cdf772c9e0558f81505620f1f2a356'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.547460Z","data":{"number":40,"place":[40],"id":"fb9464f7-7eb0-4464-a735-57a5b9d1dfd0","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0debd7cb26b839488fe840b13fb340e239c4505887a442085bda2cd74b926c9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T20:01:17.547460Z","data":{"character":"2.1","helper":"1.1"}}', '\x4226f424c204792c3089dad834583b26a541dc45978e2ac946290d553ffeadce'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.547460Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xeef7da3c424e65a8929d402dc1ae97a0e740803096be5975638dd3a936773c4d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.549238Z","data":{"number":41,"place":[41],"id":"0f1d69a6-b45a-42ff-b16e-491b40b150f6","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2107a072066b9e774ab8ede421285d8f7fb6380b2471e0dcc3c54a0681d83fac'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T20:01:17.549238Z","data":{"ends_fight":true}}', '\x6d5654e9ca95494bf983ec4c9683a0d6f00d0cc6bf8e2a53f168f484960c6b27'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.551480Z","data":{"number":42,"place":[42],"id":"cae511c5-7a11-4aad-9192-0276f0110461","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc2e1341639a1accb3a03acbd0acf3662334c9819c01776d13fc66ea14afe7116'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T20:01:17.551480Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x020517cd191f17141c0b883f7f41b9a50422b52e07a65daa8e9af24287a639aa'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.551480Z","data":{"gauge":"alice"}}', '\x1c430f6d81e86b8a53ef2574950db68f2ce84c6f4ac842aaab5e76dbeefb7575'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T20:01:17.551480Z","data":{"gauge":"vertigo"}}', '\x6ca7a45aa9e225482b176e4ec0d38a540a9dd81ce5f012b916b541ce908c3fd1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.562187Z","data":{"number":43,"place":[43],"id":"feddb480-6f3e-44c5-9189-0ad58409f6cd","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe872a314964d793d739241aa6fea1a3c9d85cb66645b0c766ca69d891ef868ce'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.562187Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x12e0a3a0a8842ab7114aceb15a7cc1798d66005fc15013ea71ffd30f90bc1859'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.564094Z","data":{"number":44,"place":[44],"id":"e8d28237-0e0b-452a-be22-5058fe0df4dd","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc9cc01f64546b2acd646a6ede84469caeb20e75e54b31981dd3dc17bd52e584'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T20:01:17.564094Z","data":{"character":"2.1"}}', '\xa6e925584b1a22ec6566096b1c3a8dc987a1d73d5af5c9ddf17d517281d180a4'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.565391Z","data":{"number":45,"place":[45],"id":"50e2eea4-7e31-41ef-a4f8-881add3cb3cc","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e8c509aac363ca9f8b2dc45d92d5cf86230fac05d4a43ab392d63e31f45878e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.565391Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x5178c94d660799e13104bb17795f3b2933056e0a33659a49d7f07c192dfab42b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.567188Z","data":{"number":46,"place":[46],"id":"a55dd7a6-48f5-4630-b21a-00cad21e9c20","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x671e62265ef245e73061941193ae76955ef76b025bb881e7b4397f980b021cf7'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T20:01:17.567188Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xa0891baa3ffcfd9e22e3edb08133182b8461d99d35adcaade5dbcbc1e0148478'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.598043Z","data":{"number":47,"place":[47],"id":"c4186c5d-2402-4b73-964c-8c6de44b280e","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x291f99c077d0b6f54effd96914f0c1872c4fa0317e462726f07eb50d1c25f354'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:17.598043Z","data":{"speaker":""}}', '\xc55e6c73291a6c713031311a97c6fc23981f5c1e1c13211920185fbf8bf7d80c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.599127Z","data":{"number":48,"place":[25,-48,48],"id":"ac26fa44-1f02-4339-90db-536f9b9abca2","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9839f8c2aabf0128207e9a27d64cbe5c1e66a47241e8d0f9b71116de23f88d95'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.599127Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf350508f2908e68eb791f392547ce3f20dc7fb142dc3c4738f11d4df0232e9fb'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:17.599127Z","data":{"speaker":""}}', '\x5e0d8444122e5a3b8d546462cc279230f952247ff2b0acf98d8f21482556f561'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.684566Z","data":{"number":49,"place":[49],"id":"3cbf5be4-f584-4dbb-ba6a-afe03e88238e","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a5efe66de85f60286d329827389d9b6d98635bfe4303e1ef4af291813bb2f2f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:17.684566Z","data":{"speaker":""}}', '\x9cb99095f009de686956108ee97a5d1110af50baa572faf3c85d9b2e0a632d48'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.686669Z","data":{"number":50,"place":[50],"id":"2d38d93e-5c0d-41a1-b4c8-a18d04c154d9","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7eeab55c81369a478811cd97726a5cf7bcba2123288f38ae97c5e0d0e452472c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:17.686669Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x27179396e4d072a5797a7aa56b814eddfc5593d835f559e5a445d395a00e10b6'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.762586Z","data":{"number":51,"place":[51],"id":"ca37bec3-82f7-4afa-a047-be39984cebbd","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ea5d65146e37e8ba6b15e74c27e7f3f4bd4d657f8330e530f415bd9ff17cbce'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 125, 'story.starred', '{"version":1,"at":"2026-12-30T20:01:17.762586Z","data":{"place":[28],"starred":true}}', '\x055ff71c461d6a64e4f81c66f833d7d367d923b9daf030533b409e3f8abd8414'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.778561Z","data":{"number":52,"place":[52],"id":"9550276a-7f85-4424-9f3e-7f713cfc68d4","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84c90566511ae6cf8c8916b8050410f053888d63e31b021afd6f82a8b4a1cf24'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 127, 'story.starred', '{"version":1,"at":"2026-12-30T20:01:17.778561Z","data":{"place":[28],"starred":false}}', '\x5608450bef74fd6293b09a802b6a84974d0151b38445b286267238b95bcfebbf'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.804328Z","data":{"number":53,"place":[53],"id":"04341a3b-aef7-40de-ae86-ed30433e9f6c","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53913f1da59338926eea1c03b2e8dcf8a5153dbc98ce43971df54259bea6850a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 129, 'story.starred', '{"version":1,"at":"2026-12-30T20:01:17.804328Z","data":{"place":[41],"starred":true}}', '\xc37e5e4a84a0701b54e5d3ec779e0d29c9204ef99f4b6b7955616f345e8f4140'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.813090Z","data":{"number":54,"place":[54],"id":"c4bdc954-2c1b-4a36-957a-0a8fe3b1804b","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xda1e3a9751d04ddb2c3a97339a5b0547967fdcd005eb1c692bf5cad472bfa5cf'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T20:01:17.813090Z","data":{"place":[26],"last":[33]}}', '\x99035fc0039ec38aeec4220249dd2fc057c07476d137bf4ad780e970b630ade3'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.823836Z","data":{"number":55,"place":[55],"id":"3b5a9cbc-6867-41af-90a3-1040ce56be73","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38f5e7c8a3bf8ce1cde4f01057a4d5c3518bf96eb1b1573b3863b277dfe26ff9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:17.823836Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb28f573631e83f01881eaf30f9768bd99c8c7bf25b710d04e4d92444e38e84b7'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:17.823836Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xcee96c884535b3c878e752b9dda738484e467759d6fe84a8916c1248dede5058'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.829861Z","data":{"number":56,"place":[56],"id":"b0408639-3205-40aa-8f33-b1d30e6bc34e","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a2465a1c47fdec275918d3d462b1eb51d8475bd9105162cf3a8b8b96a66a9a7'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.831502Z","data":{"number":57,"place":[57],"id":"e845e73a-ceb8-4821-a294-c86a6d4f8b01","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65333433786e31dd325333c338a9a99417a364a769067959f8f5680dfb12a12e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T20:01:17.831502Z","data":{"character":"55.1","benched":false}}', '\x020ee562a7d7ad653bfbe971470aa749c3d891cb2bf0af7b76205caaced5924a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.836759Z","data":{"number":58,"place":[58],"id":"967403bf-8232-40c7-9311-0ba9f0852963","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9f4d7cea95af09af49e709329cbd6547e3958a87a028a10c54e7633dd44ab1f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:17.836759Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x398d53f4bc8de75bfdaa3673890b58301939a5ece8395f60126e6970b3ab7f56'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.838777Z","data":{"number":59,"place":[59],"id":"0cb29151-a925-4f79-bb30-80e28a6e668e","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4f5d590cd037a156e6b120fc64d675cea499c4526a487f2b5f858f30846aea2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 143, 'story.explained', '{"version":1,"at":"2026-12-30T20:01:17.838777Z","data":{"place":[58],"words":"They all bow."}}', '\xf1481fda371e10458c3dc2bc957cddfd70ec129d224ff8fee8311825b187aeab'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.857209Z","data":{"number":60,"place":[60],"id":"58ecb2fd-6990-47cc-aab6-725dd2bab7e0","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x315f06235b1e35fff0cd2f1e16bc5b641f55247a5202d829bc68a8a0b2493b12'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 145, 'lore.written', '{"version":1,"at":"2026-12-30T20:01:17.857209Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x9c0e31a56900675b3378a3b513ee047536c51773ea02d14d963ca9700dc8f76f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.872208Z","data":{"number":61,"place":[61],"id":"03d3f909-f834-4b7b-acb1-605b594e97f8","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0812178439cd300fee3369a69e90a3f7bb6c05d8a9406fffe88a99bbb3f4ffa0'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 147, 'lore.written', '{"version":1,"at":"2026-12-30T20:01:17.872208Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x5d7dfc9b726fa3a3c4e4c8aa2c85a06615c505e176467148a488f26d63523a79'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.880406Z","data":{"number":62,"place":[62],"id":"b3719525-5992-48e6-b8fc-a3dcc60c8f11","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x572a960cfc6423afc33dd76cf683db5185fd8bf0850e5dc10d637ef7a1bc820c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 149, 'lore.written', '{"version":1,"at":"2026-12-30T20:01:17.880406Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x4199de8b9b4dcfccf2ad346c1166a141aa6bcaa3a06d6999122718c40d95e47e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.890705Z","data":{"number":63,"place":[63],"id":"83d2cdd8-ccd0-4001-87bb-64c845bc99fc","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadb834db2988de284ea0aa9d65b6b44d099400c1f8c24f2d92a486b777f2b73c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T20:01:17.890705Z","data":{"item":"60.1","holder":"1.1"}}', '\x311684112b10f8d73f07274a3a5d53219361f706dcae9b8c3a75e6fbcadd8850'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T20:01:17.890705Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x94dbb471f44e47eb844a2f5cade5f5fa7e59ec09ab2ea014652456c75105009d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.909775Z","data":{"number":64,"place":[64],"id":"5d66717d-1bd6-494e-b83a-81aa9c54cf5c","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb23a618db904e0314928f737d6ee34f0442b349c0ff48a94ca50922007fed4e8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T20:01:17.909775Z","data":{"item":"60.1","armour":2}}', '\xb52f98e3452c29dbb9da7e03d5793b650c72b10c4dff5cd0d8d29f37583149fe'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T20:01:17.909775Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xf440a13d04cf5eb59cb99417cbf8770254334f3f18ae1a781915afe1488a4bfd'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:17.928551Z","data":{"number":65,"place":[65],"id":"e80eb2b1-64ed-4afb-a232-7b2f8268bb02","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x089dd0e4253eec2c777377b564ad8305312eb6ae028f9743efaa9a5e24824a7d'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 157, 'lore.described', '{"version":1,"at":"2026-12-30T20:01:17.928551Z","data":{"character":"1.1","for_gm":false}}', '\xa0ebe130169c9e7c9ef2844d4344566615abfe046ae2305ff3820eeb63a9b362'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 200, 'story.offer-made', '{"version":1,"at":"2026-12-30T20:01:18.371037Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\xf3360e74200b6a73b8a53cd4d55a686de38fbfbfb09fd838fb5d58d6810a46b4'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.128865Z","data":{"number":66,"place":[66],"id":"5aa38bad-638a-4cfc-97d0-a848b9de3f72","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb2397a1f6366826bc4dfd6c1463aaa8cfeccaa7f920c269a924c9e8c4e47c32'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T20:01:18.128865Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x476c764a13576922790e6efcbda1e8307c16a04e28afa3ef25ac00bf72b3e682'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.150770Z","data":{"number":67,"place":[67],"id":"23fae5ff-6959-4346-8eaf-f2980a1960fa","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7833a2bf3a48a6511614c6312688589336c0b2cff1d39c8624b7188b0257b86e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T20:01:18.150770Z","data":{"thread":"62.1"}}', '\xecd29f90e0d69b0a8abd8e729bb3ea27db77e34dbbaa9afa423b4041a0c4d052'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.167513Z","data":{"number":68,"place":[68],"id":"702e37fc-28f0-48c8-a9e8-857b571f2b16","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd393721722e204c8e8fbcbad851c991bf4f30c551bfc753910495baa0bd8711'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T20:01:18.167513Z","data":{"character":"55.2","fate":"dead"}}', '\x1756807078dd62c838d82a6e707b3398a43d4ead270cc67ef7d2378c5b26b144'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.174035Z","data":{"number":69,"place":[69],"id":"8bfa49e9-2687-4f21-bfcf-2e3b13fe4e82","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x142c51799978e2557586a43c17fc94048d10769d92186712a08d4f8aa503c2cc'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T20:01:18.174035Z","data":{"character":"2.1","as_npc":true}}', '\x55ad2bf327fe3b04c4dd26d8cf67e9599186c53a6856c67182892c7f0a3a6556'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T20:01:18.174035Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xe9f40906a4f1db942f38f05a25fc082569a428560ccc43ddb679891facc6d112'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.189336Z","data":{"number":70,"place":[70],"id":"0da71aff-ea3f-4c44-b2db-8f5282474920","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf209e67e2586706d655249bbae589ba66a85056660e38831452b3698576efdf'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T20:01:18.189336Z","data":{"place":[42]}}', '\x49b074ff5fe4a92d53338eeccf4513f31d9f8e4145e4ddbb5d73004406709663'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.195891Z","data":{"number":71,"place":[71],"id":"0f88317f-b217-4a9f-b892-c1d0432247ec","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11b905a704e1ed444552cc5223a9d1e7cca427d868a23ba5456f14c15d5eeac9'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T20:01:18.195891Z","data":{"place":[42]}}', '\x725e9186c8c4ef2a9cc42ed582e3fc28f5ba60de2d76e3b7d14cb6f1edf57833'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.201007Z","data":{"number":72,"place":[72],"id":"3eb6ee16-ba47-4469-a241-3a301c6895a3","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfba26c6667652599034ff4bfcf40f371cbb8daf84191dff13089f342f47e3e5c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T20:01:18.201007Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x158b1ae9f5ba33f23717cabdbdd24851188193336bf4f62b1277ba08a0b01fd3'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.206863Z","data":{"number":73,"place":[73],"id":"815cef62-21a4-4eda-a6a7-d2395ac80154","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ac69d9f22cea4fc0a0dde46ddc135c801bdfcba71385a172a4b013ed3891610'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T20:01:18.206863Z","data":{"reader":"Léa"}}', '\xb7f1044313bdf6c046e3e0cb756dda83d27d6823bf4fe6f1096f3aeaa0032c7f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.208054Z","data":{"number":74,"place":[74],"id":"20097a08-4a9e-4d3a-81f3-ed594e38fbeb","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54e363be0547f7f9f084499a7800f101c08fadb673d3f421a1691adb0b633fe8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:18.208054Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x964dc543f711c0391704406f38004992131b5057466b0af25a7e3fcbbc2b371b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.209301Z","data":{"number":75,"place":[75],"id":"a1f424af-0ce5-4521-94ac-88db3f8e77ac","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4393adbff5fbb93ac783c63e30483dba2d8312cc3fc3e55a944f8514895c5589'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T20:01:18.209301Z","data":{"reader":"Léa"}}', '\x03bf9cb926e6d58618a4865dfc305c30fa174f083d455c2a8e91e367eb0bbe45'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 227, 'campaign.archived', '{"version":1,"at":"2026-12-30T20:01:18.983795Z","data":{"archived":true}}', '\xd51d5c405ac9addb4237ddd1b3794a6d31cb0517baef78a4fa5e085d2762e12a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.209965Z","data":{"number":76,"place":[76],"id":"dcf57ed8-948d-4378-8686-c1dc377045c5","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb64da5c45f3a7ce9c6f31ce0399b74f660130f456cf9005e41b00edac7e636e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T20:01:18.209965Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbc0b5dcbc4e376d4d1ff2f7c810b56f676d2965e022c93c907f9a51083f8b039'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.217065Z","data":{"number":77,"place":[77],"id":"bcafb79d-a462-45ca-9443-869a449c2016","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x97a617d579c3e3ee9fa541424fb3bd101bc05e0e7632f151a8e0b5d8c5acb677'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 182, 'lore.described', '{"version":1,"at":"2026-12-30T20:01:18.217065Z","data":{"character":"76.1","for_gm":false}}', '\x78e3ed14355b7bade7790b60e6e7a3104987b8642ce08c000cf2343b3dcaa292'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.228134Z","data":{"number":78,"place":[78],"id":"09d28843-c688-47fa-950b-145b24af52f7","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xf7de6eec89c7553a3d6cef5aa0e96a7d096578bdac1899ced216c009d02849ed'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:18.228134Z","data":{"speaker":""}}', '\xf9d9bebe0a09db0e98dbe3eff619a0555fdb8c280043370f286c60a8703faaaa'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.240473Z","data":{"number":79,"place":[79],"id":"ea8efc61-723f-4902-99bb-a29164f8d8b2","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x197d718f3518dd1b6bafe2daccc1c43d984a51d10519fef7dcf8f5d506921e1c'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T20:01:18.240473Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x13d18b3cbcfd8b9739aabdea1a4d65f520a9edc74d1415579f9935e4a4809fc7'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.243412Z","data":{"number":80,"place":[80],"id":"9c044687-692f-4ff3-b0ba-51e1d27397ba","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x5e0b3280fe55d0b69070f9b93ee76d0d692202793e0b08787979be50eca71604'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T20:01:18.243412Z","data":{"character":"76.1","sheet":false}}', '\xc7ea0efd5ce0d7d4fee2a5fcf92c55844926a5b446aec1001632590e433f249f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.260444Z","data":{"number":81,"place":[81],"id":"f0724600-df8b-4fa0-9a07-9fd9afdfc88e","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc52ecf20cc11b122052e1457e516198978f89af9a7a1af68f80012d068099b28'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T20:01:18.260444Z","data":{"character":"60.1"}}', '\x4ade91bd51b44c4f19bbe065230e098ea5ea76104bd8bf29ad4f44d818cca5a1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.289919Z","data":{"number":82,"place":[82],"id":"f7453f0e-0e0a-4cb7-998d-6c90b1c34a8e","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82c0255d817db4b2a820306f180970d2650d1d8d6e344a86385d63f5474c996a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 192, 'story.tied', '{"version":1,"at":"2026-12-30T20:01:18.289919Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\xad63f23abe5e0a820983761ab7acae3c1e7061801171baef64c887996628af06'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.312864Z","data":{"number":83,"place":[83],"id":"c0f602c9-078b-4a00-acf6-4a5c8e0e8290","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc40a466db36a91d50e74e7f60e87e0f72ba468b84605d3af0d788d37c980d11'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 194, 'story.tied', '{"version":1,"at":"2026-12-30T20:01:18.312864Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\xb777a371335efe13da0b42505eee7e0fe823c007dcbbe4b624fbaeaacd0921ad'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.355558Z","data":{"number":84,"place":[84],"id":"2bbeca9b-7327-46d1-b2f5-e53f2f218166","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf38ce709a740d9e5efd2144e9eaf377811d6e7c619aa0f9cd586344d18676b42'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 196, 'story.untied', '{"version":1,"at":"2026-12-30T20:01:18.355558Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\xf22ff065673c8cfa9d455160204460fca15a5015db0523de64d5c2f7d3d1d0df'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.369009Z","data":{"number":85,"place":[85],"id":"1b76ac16-f38b-47dc-8e8a-4c5dbcc4b507","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43ce618a7596fdd05f1accfa99f01b97ef9a30173b023356167396b1a5744cd8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-30T20:01:18.369009Z","data":{"was":"Léa","now":"Léonie"}}', '\xecb6b144a90d2bc57dfd0739ca8c51626bcaf88b411a74da7653bfa4f5f68d58'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.371037Z","data":{"number":86,"place":[86],"id":"0e66d4f8-f3c0-46dd-9377-5504695810ad","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51a0714d8c2aaca9c428984f4b41f20cad6e68affd6bf10ae1fe97ace03277d8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.378103Z","data":{"number":87,"place":[87],"id":"e8dc2525-68a0-427d-998a-65a055edca67","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ef5ce8d0442c3fafe43fb001fb8eb1fa0b153aa9784e09d1ee4725708d40656'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-30T20:01:18.378103Z","data":{"character":"1.1","accepted":false}}', '\xb25b443090059c4dd4615fbfbff1f88bdd82ce7f3417029e9ee053cdee57d04a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T20:01:18.378103Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xdc10105e8360db4336366e640616d2001e9a5dffb4bf9b80afc74dfa55d30077'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.380530Z","data":{"number":88,"place":[88],"id":"ff6b4844-522d-4be0-aec1-bd1a5947a97a","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56c448b09763b6e425da0593bf9f4458ba4994185438793d711b7300eeac3315'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 205, 'story.offer-made', '{"version":1,"at":"2026-12-30T20:01:18.380530Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x1393e97cdb7093d9457afb508f4e0c897673d512146ca5859517eef4ccf91a63'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.383876Z","data":{"number":89,"place":[89],"id":"2d44a6b1-6914-48e8-930c-3d0671e3b046","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x107ebbd66ce6b3250c6b08da8b2c660b1eb3bbe9727976a8e181b49b3a3f72bc'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T20:01:18.383876Z","data":{"character":"1.1"}}', '\xb38595ca44ccd1a42185ca52ab03ca7247ce07606b10049fd1b5b4b0eada72df'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.386945Z","data":{"number":90,"place":[90],"id":"56e836a4-00b2-439e-9d16-202be4a3de24","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3a12f3825043bd9a1d08de1615b4f9f867f1bba769a431c4e8d1b4ef316da32'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 209, 'lore.written', '{"version":1,"at":"2026-12-30T20:01:18.386945Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xb45a74d1e45ae307d89cda304e2af1494f7f62fa705f10d5d07a5d4603feefa6'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-30T20:01:18.386945Z","data":{"thread":"90.1","segments":4}}', '\xbae58f4de2eb973b1fff11a5f8414c2c75caf0ed636d99484cb2cfc23942d87b'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.395444Z","data":{"number":91,"place":[91],"id":"6f9736a7-8a9a-435d-82f2-7d156c18a41b","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92fc7ce27839efe03257d07e15cf2662d037060e7222615d945459a6269b89ab'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-30T20:01:18.395444Z","data":{"thread":"90.1","requested":5}}', '\x48d84e01d118adbf8d3991675080dfd2d8d453ae1af232b42bd2bb4ee91424a1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.408872Z","data":{"number":92,"place":[92],"id":"40289f5d-d302-4bf7-b6b8-9e87748e4513","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0088a2cd6208bfe479ce4907890f73f71e8ee382230a3450e0c9b443646a3ad3'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-30T20:01:18.408872Z","data":{"thread":"90.1","segments":6}}', '\xecbd543f3edade6f907a1e79eea79d5f31bcb19c05b22fd9cd9296d4482205b1'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.421428Z","data":{"number":93,"place":[93],"id":"ddc54fba-80c7-4876-ba46-746e034825a9","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bbf27871def2977d5c7b0169b37f160ade202548a653be6f2240342e1b84136'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T20:01:18.421428Z","data":{}}', '\xb95bcfea3fec32aff6fc808214eb9d6bb3d191efc568bdd85ce32dc5c143924e'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.424446Z","data":{"number":94,"place":[94],"id":"3abb0754-d401-4f04-b0f8-1d94bd6eb48f","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x989014c8bc401412809b6fe8df25714316aef6336e0306cc7c105265dc5b341a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-30T20:01:18.424446Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x78072be2b93c98cc21929feb17221e57456b74c9f477839b60f9d43fc198ed2f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 219, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:18.521784Z","data":{"item":"a7730ebf-0bf8-4fd4-b0b1-0511780fec31","title":"Spare","lines":["note secret -- Spare."]}}', '\x29bf219aa4459832f2c8e66fe7ee6c8e31d1a69d36c407e095610b6875eadc40'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 220, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:18.602298Z","data":{"item":"77f8b0f4-ddb7-4547-8ed4-32e003ddaa9e","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x0a12cd9243a21561c05c1eb800a522a212f52eecbb0cce5ae28fd5984762a3d8'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 221, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:18.822600Z","data":{"item":"aae56c1a-7fc1-4500-bf8e-15778aed34b2","title":"Storm","lines":["note secret -- Storm."]}}', '\xfcfe72e657a284e405113c2f3701227331f1d848570bd29738615ab049c51d3a'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 222, 'prep.item-moved', '{"version":1,"at":"2026-12-30T20:01:18.852974Z","data":{"item":"aae56c1a-7fc1-4500-bf8e-15778aed34b2","rank":0}}', '\x08c49772a35f486ebc76132693cecb74862bed0d86840059e0162c7ed7524ac2'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 223, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T20:01:18.885641Z","data":{"item":"a7730ebf-0bf8-4fd4-b0b1-0511780fec31"}}', '\xd5cca7d718e7cd5ec26ae97b401505eaa45801f1b6adc731010213dbae11bf22'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 224, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:18.963015Z","data":{"number":95,"place":[95],"id":"fa47f006-957e-4af9-a237-6e5e18be0fc3","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"77f8b0f4-ddb7-4547-8ed4-32e003ddaa9e","held":false,"let_out":[],"shows":[]}}', '\x82a636480ee26f526f2e5ccaf41107d9b97b601116ecdc4721bb427040264f17'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 225, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:18.963015Z","data":{"speaker":""}}', '\xa3110c72da7e8776c98d2f87e89c5dbb5c186e5f67bc5b18c965f90f5b8de44f'),
	('5e557104-583a-4a45-a4c7-c50f5bb26f13', 226, 'campaign.renamed', '{"version":1,"at":"2026-12-30T20:01:18.979022Z","data":{"name":"robur"}}', '\x5bf74d5e5341c30660f886dec0f85dc26c316a0b1a851cb62e23ef0710a9986a'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.271499Z","data":{"number":1,"place":[1],"id":"d8105c80-7027-4a61-943c-12fb2ff306ed","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x873f23c302ac29b7ce29f5451306cc9f0ba4bc9cb2dd0128e0c879f96511b81c'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.271499Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8ef56f59018226dc2ae95d0bc091bcb77cde81f232fc4500ac83888586b49f73'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.278655Z","data":{"number":2,"place":[2],"id":"f52aecc5-482e-437e-ba47-cc9d451acdc5","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd05ff2b6db80fb327511ff12d85276a190d87a0e2edbb8cf708b9b8da68be348'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.278655Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x449be31fed77c7bd3fe4326040dc77fa5706d3d264686f6b8260f52b0baeaa4e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.291717Z","data":{"number":3,"place":[3],"id":"7e7f1813-e765-4474-b307-55398c869066","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x258f79e9fcaeb1983a62a76675fede869945c50a932ebee7378d919b1e2bad7e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.291717Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xe128166eed5ed1743759457101f867f27eeed1e0506b97278f35a0be556f4a18'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.305401Z","data":{"number":4,"place":[4],"id":"554c9fd4-0b92-4fea-9ea9-0f5fc847cf85","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e3dca6488af7b41de61689c90bcd16fb6d1ed695da25dde3dd35248b6a7871d'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.305401Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x273d0d518b2e7cd7594907f2305e57ad706c5087f851bdfd62329000431a1813'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.313911Z","data":{"number":5,"place":[5],"id":"0ec1617d-258b-413f-abc1-8ec445166ead","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d31d80409c1a38075a0d8718715b8eba6d88371892fc12bd90e9e032bae0828'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.313911Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x1232a6edf0d54ce3316d94003b551c6888d9830af42de36cb9833073814e592e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T20:01:19.313911Z","data":{"character":"5.1","sheet":true}}', '\x88550fcb95ba0124c362e33b6746c7abeaa159987c72167093eb74f8651407d7'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.326848Z","data":{"number":6,"place":[6],"id":"235f6305-f637-459c-afc2-dd079f148928","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9c96d17c66230bc9a914356037f2d25380bbdfd9d8596ecc41d83a3b678a53b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T20:01:19.326848Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x884b2ff0e98fa1755b0b69d7bc3a8fee27c38c0838ea77bbb37fbbd51c37ed2a'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.336745Z","data":{"number":7,"place":[7],"id":"c6229a5f-be31-4d1c-8fd2-f9ec73a7ffa5","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c3244f809b53be7736938d6494ba3952c2e0bd6f95c758d8eedb8b758fd2702'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T20:01:19.336745Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x903c70d7e2e7ffbfec3494185f36048822a615949a9f7fe087aa55d4f62b4672'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.344641Z","data":{"number":8,"place":[8],"id":"cc301fa2-8be2-460d-b3ab-f142564b610d","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d5e535c4a1fbf7d980e141dd5a55fcf66e691aca78dfbb18fd9d02e18c1042c'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T20:01:19.344641Z","data":{"opposition":"margin"}}', '\x4e5d8d0b293d52e988bf37c198b987b5bedc08103be249ba53ef1227ed8b6f57'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.345218Z","data":{"number":9,"place":[9],"id":"f1e46fd5-ef0d-4b8c-a846-ee60811385e2","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6d195839def7684d71533d37f50716f96f7115a56c5c9470e7b74fca09fb001'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:19.345218Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x3d8d97f5d892a4aa85076752e3abb4b74ca5aa913a318744e733278603b0b9fc'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T20:01:19.345218Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x36e9702891eff63a27a5c2f942d08112690c7e70ee5210f8ac1ad45b2362c683'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.380641Z","data":{"number":10,"place":[10],"id":"ee5ce542-4bdc-4507-afc6-532e8c75ed51","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16ede7720b0c9dfae68cf4a9bea85637da1ce0a59c48960c9089626095e8be4d'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T20:01:19.380641Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x17e016151b673be6ce37dc4f70f0443a9bb398a1eff15d1316367f36b1bf452a'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.381479Z","data":{"number":11,"place":[11],"id":"871aca4a-221b-4521-937b-16506119c033","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x694c391470a488257222d11829421020e3a2197377dce03cb927f161a6f32303'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T20:01:19.381479Z","data":{"opposition":"margin"}}', '\x572675e22e3ee8fb2ec5a5b7c5aafab6b0705e522e6d88a8b40c532c58130342'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.381837Z","data":{"number":12,"place":[12],"id":"f504bb24-75b3-4c70-81df-8c785fa7fea5","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1f318f2e09bf3c06dcb8cdf331c0d15922ea33ec5df5c84007ae19d2d683015'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T20:01:19.381837Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x5752df7e516f9bcdd4423bddaba41e3997e40c40c5f2a372d03ad74c94f4ded9'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.386576Z","data":{"number":13,"place":[13],"id":"526343a9-cca0-494b-a8c8-5d320820a420","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7cb5f4f4b676922552f17fe1993d9f5b87b53cb9dd881fbdfbf25ce087b05dc'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.386576Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7da1fa15b535bf4c98c73f56e412b9123a58c3383788b0a9d22261b11aca2157'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.387929Z","data":{"number":14,"place":[14],"id":"401f4819-1fac-4689-a040-51cf25db9f32","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x580b4b0eaf64f03676407974a35d7442d5f652a061faee434ae9d11ebc5c749b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.387929Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x0769d50421a887e27d585ce1423778382335dd4a7719a455106c711a3a433f3f'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.388653Z","data":{"number":15,"place":[15],"id":"7a188e2e-ce69-412c-a718-39475ddeae82","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba882e01a6e3487fe69249525a9c2b0e2e10130c0dd8ff70c15bbcb9501f997e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.388653Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x17fbc4eb8c35dd192c91ba7ec32ff10e8376d88a63f7af012a2a07e4a77cf0ca'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.388653Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf492152c08a42493536ba1ccc35bd264407043aa8bdcc152d388f55064c71d5e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T20:01:19.388653Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xe918f76a60172713bb35ef8c7a1f31a039607e3910ec51722fc04a8256520adf'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.389699Z","data":{"number":16,"place":[16],"id":"aa49017a-7107-4df6-bc42-91dbf2275dc4","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa91b1f70aeae2f43aa841e6fa02e2703f9a0818d03d66d82f5df7c2ea7342b56'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.389699Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x1ea90e0ff63f469cc416dad9d0a9c0fb9cbf6f6d3acbd3cfedce22f41c4cf8ab'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.389699Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x5d114c65f1855130719ee68072c404f103c2be87f9186c8f53848b5aeacd0291'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T20:01:19.389699Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x89039a93d9d368ab31b0a524df1cce34107967823502243d2cde4acbf9e909c1'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T20:01:19.389699Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe136d93d7555f1670b38c6757ba40a0e0e8605c6d0d350a7aec827e127711bf5'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T20:01:19.389699Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xe981a7ab79fd9feee7dee822ddb1125db25b182848de4e121059af2fb2d753b7'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.391401Z","data":{"number":17,"place":[17],"id":"bbadf0ea-f07b-41b8-9fdd-0d02967bbbde","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcda11dedbd6e6ef7568e7b9c1d3acc83fc7f24b0f237401c1d84042be74d3aa3'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.391401Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7c0eaa1ca7f376ceaefe401ebeb188d9348dbe4399d006249cf41e4d849d441b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.391401Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x98ef1b197dfba685bb77513233cca8738f7956a3ecdf12c39a295255957f19e2'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T20:01:19.391401Z","data":{"character":"1.1","outcome":"escaped"}}', '\x377e2bbbc10bb5449db6016004bdb6f7db878ebf8986c1fd3eefb29c679d4a69'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.392419Z","data":{"number":18,"place":[18],"id":"0cde4048-d583-4235-839e-d15c2b00ede6","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x470a95cd7a099d3fe7514b05b7c71da48833a1a213f48d0d6a3cef89e1827e8d'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T20:01:19.392419Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x02a385c53afa4f250f1b73300dec724b7e51c5d9a29f232fa03fed6a857f87fc'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.393549Z","data":{"number":19,"place":[19],"id":"8c016e8b-6885-450f-b461-313d7fbbe1aa","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82192a58786ef3f31a066c46cc12e4f67c896cdff3a82cb7f9533f9482120922'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T20:01:19.393549Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb53bff49c917befb18f97b2212449a8d1cd0b0c85003d3d606972b15d01018aa'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T20:01:19.393549Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x2113636f985723129cbb3c0b53cae624d76b9b0f855ef33a086b4509f3e6f5d7'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.450873Z","data":{"number":20,"place":[20],"id":"e2a9f7df-1748-4ccc-883d-ae10a0127fdc","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd35b59197d6bafa142cfd91ae3104756c4b2981470b811d39b0eacdf6e7c6b7c'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T20:01:19.450873Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x6d516ac6741e63820a6ae1bc7c87e4f67e77f7a4cba3cb1aebe8fd63a2c34186'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.454739Z","data":{"number":21,"place":[21],"id":"894086a2-77e2-4ae8-b08e-25dfcdd1225b","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb90847d95c24c3e4d985d55b483302ae8b8817d418d24de1d834717bc2dc1c4b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T20:01:19.454739Z","data":{"result":null}}', '\x8098fe9b62c38317b5b3d176c74cf6276622ceaa46087b4b1e6b35b170d9fcba'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.458867Z","data":{"number":22,"place":[22],"id":"30dd8f12-3a58-4412-89e4-c27c26776b5c","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51cafb208315330073d57718c5e7cf6f5ac9eb98c2b1b3f78d565884eb6fe78b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T20:01:19.458867Z","data":{"character":"1.1","levels":null}}', '\x74cb5b421346385a1801bc7ade6813073a6a6ea1fb5fbf559046cc75b8a4274a'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.460404Z","data":{"number":23,"place":[23],"id":"d4ab0703-80b6-4fae-a224-845f2b317d91","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff8911cca32c375307a4556daee67fd559729f9d405a1be00effd9d48dd38598'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.460404Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8070488b06a24ad4469e08e40691ecee775dd3e6df74efc066b173c8462030ae'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T20:01:19.460404Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x5e577365276c0cc6e7d9e566dd71e4f5951bcc9ccea58c1aeb335f25270f133a'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.462102Z","data":{"number":24,"place":[24],"id":"9eeaba26-0162-4798-a5a6-858714283f0e","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2dee064fea1c649b445759096b884decac834b9d15fa141e364b883732a73b38'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T20:01:19.462102Z","data":{"minutes":360,"rounds":0}}', '\x315cc45282abf3bbbd56305ba0d363bbd3f71a141a28c9e5b48a52d4af863b10'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.462899Z","data":{"number":25,"place":[25],"id":"0fd0dc21-67c3-4486-a0c7-670a79a7061c","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf457789626368ad795cf1b57fb2b51e3df4372f135aede50730b2959eda3c0e4'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T20:01:19.462899Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x86dd72d69f75bec16ff41bcd022de9384c4d1ad7f62bca4577eb20c8c50115c5'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.464908Z","data":{"number":26,"place":[26],"id":"8edabd7b-cf3e-49f2-9d0d-0e76fe105a73","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd440712449a50d29446f0b051cbd54585ed2003b542bb18315cd5c2d095c11e4'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.464908Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x8ee316da3fbe2ddf219b5646aca2408517b5dcfcde086d4b756ba32814c5b1ee'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.464908Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x11b83ebcdcd76f2aa6d479f849ba74600c37da6412687a00add0e2703dabeef6'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T20:01:19.464908Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xfc0ac15ae07281c9a1bafa6a19bf4648d69b618b50aef93aa799dad87fe174cf'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T20:01:19.464908Z","data":{"character":"6.1","steps":1,"open":true}}', '\x35a034dd9778af5b0276652d0318af5213618fc2994515e7ddb4f3da8cd1217e'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.467166Z","data":{"number":27,"place":[27],"id":"06e320e9-4de9-4e3a-bd34-363c65997103","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ca8db7d3e4364d56ae49d191bb1cb5ef29a78e9796b7c54e658be787b237d23'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T20:01:19.467166Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xb437720f6b94890c4d0dc64c764acbc0df76c7674982e2e46f91c18c79c55709'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.473707Z","data":{"number":28,"place":[28],"id":"d6f1bb45-c885-4858-80e8-704c1d049584","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4048b72283cd45e07c369d45990bb1f55f1126560f06e65babad6e11d1a5256d'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T20:01:19.473707Z","data":{"character":"5.1"}}', '\x079f353ad89d8c931453e0186214dd8fc3ba9876b22f920f25d2cb96f71b769d'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.474659Z","data":{"number":29,"place":[29],"id":"427b2276-8703-4ca0-b49e-096e3924bf62","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x94ecd5efa6a33ba54590a318bbc566bfb76dc4a5f429fc27fdec19c9daf8a2a8'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T20:01:19.474659Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xa6ff7d6396eb66786c2566ac1e35eb5cc939b45277ddbd811a7e2116ac84dbb5'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T20:01:19.474659Z","data":{"character":"5.1","levels":1}}', '\xe9700316a82e6663ee5d0588531e2c511353da1b2ef60c0cbe46ec538535f469'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T20:01:19.474659Z","data":{"minutes":1440,"rounds":0}}', '\x1c01665b94c701d243c5941f076900c8ff5f3d2e0ed544fa6fe99263b2a5433c'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.480348Z","data":{"number":30,"place":[30],"id":"f6a52150-8e4a-4c65-b3f9-4cd222c13a6d","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6757d6ca321a15b95d10be783b4eb4ba76d007d98b1ffa7b950e4966300435f0'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T20:01:19.480348Z","data":{"ends_fight":true}}', '\x6308bc4e951aef981e5eaf69fd6303a1aa8358ebd7cbe42597f67416e046e466'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.484377Z","data":{"number":31,"place":[31],"id":"c8397793-e65f-4252-90e3-97e5834bd3c0","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b00cad8c70ec1f1aaa06b092a3faa06279d42634be21c5980a088dfa8fb303b'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T20:01:19.484377Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xd51a23e6e609186736f21b84552c38940d107bf9ed35bea7486c26013d4067cd'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:19.543002Z","data":{"item":"53458775-68e4-4152-92bd-254d67b4bb23","title":"Spare","lines":["note secret -- Spare."]}}', '\xd7fe748ae6083b315135abb77d5168af17f2ae900b70cf451cd1a5ea670cf17f'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:19.594954Z","data":{"item":"51207bb8-9972-44cf-8373-030389cfe6e1","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xc7f36cbffed76e2ea98a9977679c190dcb22e4b06bac4d785006f9b078011bad'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T20:01:19.653697Z","data":{"item":"c28fa9b8-7c49-4f27-94e9-528106f07575","title":"Storm","lines":["note secret -- Storm."]}}', '\x63b95e704e8342e8badc43405f63b9b39a25f088527c2285ff9a8fdf91c55c41'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T20:01:19.676282Z","data":{"item":"c28fa9b8-7c49-4f27-94e9-528106f07575","rank":0}}', '\x0b22d1de1ef8f68dc9fda4add785453a500a20f6957135dcd686f18c3c76b7c0'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T20:01:19.693931Z","data":{"item":"53458775-68e4-4152-92bd-254d67b4bb23"}}', '\xe5145f0086bdd5454ca9c03a16909738382e55320d0b58f4cb7a03613a8edfd1'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T20:01:19.743346Z","data":{"number":32,"place":[32],"id":"68e0be71-6818-4feb-8bf9-c82a308f0d1b","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"51207bb8-9972-44cf-8373-030389cfe6e1","held":false,"let_out":[],"shows":[]}}', '\x65001d8035f94c7054b71af1f93096444a9b7706c57fdcc5449455aa90c1f309'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T20:01:19.743346Z","data":{"speaker":""}}', '\x2d953fa6e6a25a2cf3662df57ced67c53e54be8938b90452bfb87aefc67afb40'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T20:01:19.752011Z","data":{"name":"reves"}}', '\x419e5543726876ccab3425bbcc13cd027838cdf1c8f44de95e55311908353183'),
	('bc81bedb-dbd3-4ebc-ba74-b71e7d352d12', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T20:01:19.761193Z","data":{"archived":true}}', '\x7510125947de3e57fce1395c1eabe9ca8db4e92f8393ebe1885f8d19d4fc092a');


--
-- Data for Name: waiting_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: actions actions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.actions
    ADD CONSTRAINT actions_pkey PRIMARY KEY (campaign_id, number);


--
-- Name: alembic_version alembic_version_pkc; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);


--
-- Name: annotations annotations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.annotations
    ADD CONSTRAINT annotations_pkey PRIMARY KEY (campaign_id, place);


--
-- Name: campaigns campaigns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (campaign_id);


--
-- Name: castings castings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.castings
    ADD CONSTRAINT castings_pkey PRIMARY KEY (campaign_id, place, "character");


--
-- Name: chapters chapters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chapters
    ADD CONSTRAINT chapters_pkey PRIMARY KEY (campaign_id, audience, place);


--
-- Name: characters characters_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.characters
    ADD CONSTRAINT characters_pkey PRIMARY KEY (campaign_id, audience, id);


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (campaign_id, place, revised);


--
-- Name: descriptions descriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.descriptions
    ADD CONSTRAINT descriptions_pkey PRIMARY KEY (campaign_id, id, place);


--
-- Name: entries entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entries
    ADD CONSTRAINT entries_pkey PRIMARY KEY (campaign_id, audience, number);


--
-- Name: entry_allowed entry_allowed_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entry_allowed
    ADD CONSTRAINT entry_allowed_pkey PRIMARY KEY (campaign_id);


--
-- Name: fight_ends fight_ends_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fight_ends
    ADD CONSTRAINT fight_ends_pkey PRIMARY KEY (campaign_id, place);


--
-- Name: fights fights_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.fights
    ADD CONSTRAINT fights_pkey PRIMARY KEY (campaign_id, number);


--
-- Name: gauge_steps gauge_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.gauge_steps
    ADD CONSTRAINT gauge_steps_pkey PRIMARY KEY (campaign_id, place, ordinal);


--
-- Name: inbox inbox_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.inbox
    ADD CONSTRAINT inbox_pkey PRIMARY KEY (campaign_id, place);


--
-- Name: landmarks landmarks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.landmarks
    ADD CONSTRAINT landmarks_pkey PRIMARY KEY (campaign_id, place);


--
-- Name: links links_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.links
    ADD CONSTRAINT links_pkey PRIMARY KEY (token_hash);


--
-- Name: names names_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.names
    ADD CONSTRAINT names_pkey PRIMARY KEY (campaign_id, audience, place, id, key);


--
-- Name: names_read names_read_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.names_read
    ADD CONSTRAINT names_read_pkey PRIMARY KEY (campaign_id, id, name);


--
-- Name: party_steps party_steps_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.party_steps
    ADD CONSTRAINT party_steps_pkey PRIMARY KEY (campaign_id, place, "character");


--
-- Name: pictures pictures_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pictures
    ADD CONSTRAINT pictures_pkey PRIMARY KEY (campaign_id, hash);


--
-- Name: prep prep_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.prep
    ADD CONSTRAINT prep_pkey PRIMARY KEY (campaign_id, id);


--
-- Name: rolls rolls_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rolls
    ADD CONSTRAINT rolls_pkey PRIMARY KEY (campaign_id, place, ordinal);


--
-- Name: shelf shelf_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.shelf
    ADD CONSTRAINT shelf_pkey PRIMARY KEY (campaign_id, id, place);


--
-- Name: showings showings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.showings
    ADD CONSTRAINT showings_pkey PRIMARY KEY (campaign_id, action, by);


--
-- Name: stored_events stored_events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.stored_events
    ADD CONSTRAINT stored_events_pkey PRIMARY KEY (originator_id, originator_version);


--
-- Name: waiting_requests waiting_requests_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.waiting_requests
    ADD CONSTRAINT waiting_requests_pkey PRIMARY KEY (campaign_id, kind, subject, player);


--
-- Name: actions_by_batch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_batch ON public.actions USING btree (campaign_id, batch) WHERE (batch IS NOT NULL);


--
-- Name: actions_by_id; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX actions_by_id ON public.actions USING btree (campaign_id, id);


--
-- Name: actions_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_place ON public.actions USING btree (campaign_id, place);


--
-- Name: actions_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_player ON public.actions USING btree (campaign_id, by, number) WHERE (by IS NOT NULL);


--
-- Name: actions_by_reveal; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_by_reveal ON public.actions USING btree (campaign_id, reveals) WHERE (reveals IS NOT NULL);


--
-- Name: actions_kept; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_kept ON public.actions USING btree (campaign_id, number) WHERE kept;


--
-- Name: actions_prepared; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX actions_prepared ON public.actions USING btree (campaign_id, prepared) WHERE (prepared IS NOT NULL);


--
-- Name: annotations_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX annotations_by_subject ON public.annotations USING btree (campaign_id, kind, about);


--
-- Name: campaigns_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX campaigns_by_name ON public.campaigns USING btree (name_key);


--
-- Name: chapters_by_session; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chapters_by_session ON public.chapters USING btree (campaign_id, audience, session, place);


--
-- Name: characters_by_holder; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_by_holder ON public.characters USING btree (campaign_id, holder) WHERE (holder IS NOT NULL);


--
-- Name: characters_by_kind; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_by_kind ON public.characters USING btree (campaign_id, audience, kind, retired, place);


--
-- Name: characters_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_by_name ON public.characters USING btree (campaign_id, audience, name_key);


--
-- Name: characters_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_by_place ON public.characters USING btree (campaign_id, place);


--
-- Name: characters_in_play; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX characters_in_play ON public.characters USING btree (campaign_id, audience) WHERE ((NOT retired) AND (NOT lore));


--
-- Name: descriptions_by_action; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX descriptions_by_action ON public.descriptions USING btree (campaign_id, action);


--
-- Name: descriptions_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX descriptions_by_place ON public.descriptions USING btree (campaign_id, place);


--
-- Name: descriptions_pictures; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX descriptions_pictures ON public.descriptions USING btree (campaign_id, id, place) WHERE (kind = 'picture'::text);


--
-- Name: entries_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_place ON public.entries USING btree (campaign_id, place);


--
-- Name: entries_by_word; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_by_word ON public.entries USING gin (search);


--
-- Name: entries_secret; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entries_secret ON public.entries USING btree (campaign_id, number) WHERE (secret OR held);


--
-- Name: fight_ends_by_fight; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fight_ends_by_fight ON public.fight_ends USING btree (campaign_id, number, place);


--
-- Name: fights_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX fights_by_place ON public.fights USING btree (campaign_id, place);


--
-- Name: names_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX names_by_place ON public.names USING btree (campaign_id, place);


--
-- Name: names_by_subject; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX names_by_subject ON public.names USING btree (campaign_id, audience, id);


--
-- Name: names_by_word; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX names_by_word ON public.names USING btree (campaign_id, audience, first_word);


--
-- Name: shelf_by_place; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX shelf_by_place ON public.shelf USING btree (campaign_id, place);


--
-- Name: actions changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.actions FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.actions ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: annotations changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.annotations FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.annotations ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: campaigns changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.campaigns FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.campaigns ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: castings changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.castings FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.castings ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: chapters changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.chapters FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.chapters ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: characters changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.characters FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.characters ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: checkpoints changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.checkpoints FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.checkpoints ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: descriptions changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.descriptions FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.descriptions ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: entries changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.entries FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.entries ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: fight_ends changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.fight_ends FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.fight_ends ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: fights changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.fights FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.fights ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: gauge_steps changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.gauge_steps FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.gauge_steps ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: inbox changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.inbox FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.inbox ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: landmarks changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.landmarks FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.landmarks ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: names changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.names FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.names ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: names_read changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.names_read FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.names_read ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: party_steps changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.party_steps FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.party_steps ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: prep changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.prep FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.prep ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: rolls changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.rolls FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.rolls ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: shelf changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.shelf FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.shelf ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: showings changed_from_outside; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER changed_from_outside AFTER INSERT OR DELETE OR UPDATE ON public.showings FOR EACH ROW WHEN ((current_setting('hubris.writer'::text, true) IS DISTINCT FROM 'on'::text)) EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.showings ENABLE ALWAYS TRIGGER changed_from_outside;


--
-- Name: actions emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.actions FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.actions ENABLE ALWAYS TRIGGER emptied;


--
-- Name: annotations emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.annotations FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.annotations ENABLE ALWAYS TRIGGER emptied;


--
-- Name: campaigns emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.campaigns FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.campaigns ENABLE ALWAYS TRIGGER emptied;


--
-- Name: castings emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.castings FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.castings ENABLE ALWAYS TRIGGER emptied;


--
-- Name: chapters emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.chapters FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.chapters ENABLE ALWAYS TRIGGER emptied;


--
-- Name: characters emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.characters FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.characters ENABLE ALWAYS TRIGGER emptied;


--
-- Name: checkpoints emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.checkpoints FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.checkpoints ENABLE ALWAYS TRIGGER emptied;


--
-- Name: descriptions emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.descriptions FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.descriptions ENABLE ALWAYS TRIGGER emptied;


--
-- Name: entries emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.entries FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.entries ENABLE ALWAYS TRIGGER emptied;


--
-- Name: fight_ends emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.fight_ends FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.fight_ends ENABLE ALWAYS TRIGGER emptied;


--
-- Name: fights emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.fights FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.fights ENABLE ALWAYS TRIGGER emptied;


--
-- Name: gauge_steps emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.gauge_steps FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.gauge_steps ENABLE ALWAYS TRIGGER emptied;


--
-- Name: inbox emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.inbox FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.inbox ENABLE ALWAYS TRIGGER emptied;


--
-- Name: landmarks emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.landmarks FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.landmarks ENABLE ALWAYS TRIGGER emptied;


--
-- Name: names emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.names FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.names ENABLE ALWAYS TRIGGER emptied;


--
-- Name: names_read emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.names_read FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.names_read ENABLE ALWAYS TRIGGER emptied;


--
-- Name: party_steps emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.party_steps FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.party_steps ENABLE ALWAYS TRIGGER emptied;


--
-- Name: prep emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.prep FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.prep ENABLE ALWAYS TRIGGER emptied;


--
-- Name: rolls emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.rolls FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.rolls ENABLE ALWAYS TRIGGER emptied;


--
-- Name: shelf emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.shelf FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.shelf ENABLE ALWAYS TRIGGER emptied;


--
-- Name: showings emptied; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER emptied AFTER TRUNCATE ON public.showings FOR EACH STATEMENT EXECUTE FUNCTION public.mark_projections_changed();

ALTER TABLE public.showings ENABLE ALWAYS TRIGGER emptied;


--
-- Name: stored_events stored_events_are_immutable; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER stored_events_are_immutable BEFORE DELETE OR UPDATE OR TRUNCATE ON public.stored_events FOR EACH STATEMENT EXECUTE FUNCTION public.refuse_to_change_events();


--
-- PostgreSQL database dump complete
--


