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
-- Name: applause; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.applause (
    campaign_id uuid NOT NULL,
    "character" text NOT NULL,
    player text NOT NULL,
    id uuid NOT NULL,
    asked_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: fights; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fights (
    campaign_id uuid NOT NULL,
    number integer NOT NULL,
    place integer[] NOT NULL,
    title text NOT NULL,
    session integer NOT NULL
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
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 1, '95b9d435-d2d1-4999-86f6-2c3a1c7c6e91', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 2, '8a9cf3ec-ce34-414e-97d1-54f64f48b9ff', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 3, 'cf2bb341-69b7-4167-a964-2bfe67645745', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 4, 'fae27196-db0a-4ab2-8372-6ce0b32c52f8', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 5, '3cb7e145-09a6-4520-b2db-579cfb1fffe6', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 6, '99a55486-2474-4473-bf47-2c680a85ff5a', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 7, '2b6b8ddb-6a91-4a11-8eff-5b1d017d680d', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 8, 'e102c66d-7fab-4b59-a646-0bb3a4535980', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 9, 'fa96b912-5d97-4845-91ba-32722c3e979f', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 10, 'cc5133aa-12c1-4613-b703-ea2fbe930805', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 11, 'e01e7997-8289-4eb2-a45b-9394a2423572', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 12, 'd524de24-8254-4020-a4d5-ded6a46d8ba1', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 13, 'df020a79-99a8-4d5f-adeb-f42a9a477661', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 14, 'd33a77d2-20c7-444f-bc9d-529dc484e4d0', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 15, '83d518b6-1cfb-4723-8179-997e501291aa', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 16, '3ce43251-11f2-4e5e-81d6-875401bef319', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 17, 'f65b800f-c33d-4737-8f94-5b329f41a5de', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 18, '4d2b8c58-62cd-4ef4-864c-b692293c9b9a', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 19, 'c475f1f6-e098-40ac-b849-566a450d2a2b', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 20, 'eb7d502b-d313-4090-863f-79cdcf501e93', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 22, 'e339d79b-73b8-45f7-bb65-4435e2e744e2', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 21, '36722a60-d458-4088-a1bd-b479e95427bc', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 23, '76c45c66-7b87-48bf-b783-864781e49d95', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 24, '708ea52a-93c9-4bb2-b2b5-3a7ba8cb930a', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 25, 'e8b66374-7eb9-43c1-b66f-f41044693984', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 26, '83ef5d8e-4e5c-4f5d-bc8d-069dff5e16e8', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 27, '7abd93ec-e39b-4612-9480-ac016e0bf7a8', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 28, '66a377de-8325-4754-8d4a-5782fcba7694', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 29, '43acdd56-ad19-491c-90b2-482d9eab3cbc', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 30, '10cdf80f-32f4-4b4c-8841-b85799e68067', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 31, '0140141c-2aa8-490e-8573-ffe9aae058f2', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 32, 'fca7335c-505a-4455-a00d-b090293bf551', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 33, '473be14e-9722-462b-8726-6e304e77bc49', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 34, 'bb3ec391-a58f-48b4-a21d-6386ae6db927', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 35, '042f7c0c-5389-49aa-b64f-8ef4dd161d27', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 36, 'f2d7ca30-2e07-4b67-a43c-5b8d89e7844a', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 37, '6cd21eb6-10da-4f51-8cfe-eb86f00c8843', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 38, '916c08a7-695e-4fa2-b175-5ba2b6e1b291', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 39, '6863acf5-da56-4aee-af67-39e4efc19aaa', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 40, '06c7852b-0c5d-4fc6-8aff-de07e039836f', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 41, 'f52e7412-b4f6-48bb-a781-9aa9b9d2654a', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 42, '21981f83-803a-431b-8022-9b558d2fc90a', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 43, '64c935b3-cc43-4cc4-829a-40567c14e34f', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 44, '3d6a2ccb-2938-4dcd-8bc4-24760d9ad48c', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 45, 'b6d832ac-287e-44a3-91b4-a42f7ee34152', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 46, '4066901d-ac6f-4fc2-af14-eb7d689d77dc', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 47, '3c42caa7-9302-4631-b327-77e991f8ab83', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 48, '2f243d86-826b-47f7-a64d-3a1bce0c2e84', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 49, 'da13f0c7-5bfe-47ea-93b6-c177978c9377', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 50, 'f60190f0-5920-475c-b770-1e7521c6bfba', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 51, '0fb38ccf-8cd4-488c-99a2-8629ed394cc9', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 52, 'a45be3ca-2181-4083-87a0-db439d97d4e2', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 53, '0f92b9cb-5f5d-4ec9-b52f-6c888181b5b0', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 54, '11a10a0a-8099-4398-a1ce-bb53866b8639', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 55, 'da1e1895-783c-4b30-ac91-55ca87105978', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 56, '142d0e04-47c6-44a3-9305-14a7cd25b713', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 57, '79d0e28d-0e82-4de9-b619-049767d5d35f', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 58, 'd0532849-5f9d-499e-834b-75121bbd2055', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 59, '9a2279f5-0ed3-4bdd-adf9-2a35224e0c94', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 60, '1e3c563e-21e2-4ac9-96aa-c2593dddf778', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 61, 'd52cbb83-b37c-4542-a351-48e377afc6fc', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 62, '380eedf1-cdfd-4087-b0e4-d38ce8f2b474', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 63, 'b8a8f24f-d649-45ba-a099-e96eb7e748cf', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 64, '8ca9cc61-89d0-4d7a-b23f-73456484a1e8', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 65, '9c423232-b0df-4330-ba3d-021d5d381d02', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 66, '4f868d8f-825d-448e-9672-4ad7858ee875', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 67, '21603671-fe3d-4336-8f91-63235bf82726', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 68, '1a585bcd-efdd-43d6-ac2a-aa55c989100a', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 69, 'f5149f16-d7aa-4022-a878-313cc3bb2145', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 70, '2a496660-5a53-493e-b981-2214d9020a2a', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 71, '8f4f0615-fb4d-403d-9686-93c286c4eeb4', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 72, '4ee1d9f4-6852-43af-92c6-5d6d5e6f51a7', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 73, 'd99138a0-5a4a-4a12-b1f0-b161c608310c', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 74, '0c11176d-f393-4979-80ee-c2d4a87ffcc5', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 75, '1ea99423-3ecb-4001-a928-441ce21fb32d', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 76, '0cbb8a17-dc95-4c44-8ec0-4c34c78dd26c', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 77, '833a71a5-e07c-4b79-9dcd-122fcf071c1f', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 78, 'd2c34419-ebd4-46b3-82f0-cf68bb5a18ef', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 79, '0094066b-c65f-4929-a1e1-41f433cb0d92', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 80, '6f785600-ad6d-4708-a19e-23180ae9cdf8', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 81, '0eca287f-26ce-4362-bd9d-a706395fbace', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 82, '7f6d5c9f-59da-47f7-90c6-755fb31b90c6', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 83, '2abb2e59-920d-4f7d-a480-c3ef027f9da1', '{83}', 193, 194, false, NULL, 72, 83, 'chat.1', NULL, NULL, false, NULL, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 84, 'bb1a9265-7877-4130-b258-4a786b397244', '{84}', 200, 201, false, NULL, NULL, 84, NULL, NULL, 'b9ba3048-0478-488a-b0c8-c24cba0eb5ea', true, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 1, '54d4188a-e70b-4e17-ab2e-c9876e1b3439', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 2, 'a8ca8cb1-809e-4bc9-aed1-0af87e6fabaa', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 3, '535a7294-3b44-458f-8278-48ad3325a086', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 4, 'baf4269c-f5ff-4d15-a511-3b5550cf7102', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 5, '487aea9e-a443-4d2e-b152-1a9792f921a4', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 6, '70a1fcfc-3cad-46c1-9152-0d2c0d121578', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 7, 'c550e32d-0581-4458-ba8f-553407f26736', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 8, 'e4f49c1f-23ba-44ef-b20d-4514506cefc2', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 9, '826ed47d-512f-4494-a604-cc9f8597bbea', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 10, '1dda23c6-3a50-4bdb-8c41-0ca761ab492f', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 11, '80119080-3563-4f6a-aff2-bcd1ce2a6ee6', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 12, '9ffccf20-4ba0-4f5f-a244-ea8242a8299f', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 13, '0b7da353-2fce-465e-a12b-56e88d20e727', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 14, 'd41d1667-5069-4746-84ac-e0b770dd4cc7', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 15, '0d26f872-3b48-48cd-91bc-3e23d0d3fb86', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 16, 'd9cccfd9-1456-4974-9f8c-bc61b9709baa', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 17, 'd0af394a-362b-453b-a70c-914e29c84d4b', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 18, '111acfd9-1623-410d-9df3-aa6a5aa93411', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 19, '6765de34-c4ab-4ade-89f4-81f77333332c', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 20, '528dfb2f-1cd7-4005-995f-7a4330186cb9', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 21, 'e91e2fda-744d-4648-b313-2b42b17a3646', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 22, 'b94bd032-0fd8-472f-83fa-40bae8f06b6c', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 23, 'f565be95-23ab-4e8e-bd7e-c25c2ce57c98', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 24, '1d991739-99b0-49f5-b99d-ff9154fdce3b', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 25, 'aa9ebcd0-1550-4223-a8ae-fd21a6181461', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 26, '593bd39e-23ed-4e9c-8df6-d3584fddbcf5', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 27, '883546d1-d6a7-4920-b544-f26af53615c2', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 28, '19c720e6-26c2-4dff-928a-33dd2a856443', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 29, '2d139d3e-e5b9-4f75-b732-75f6cec78ea2', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 30, 'bccdc0b7-6900-4b3a-b783-93d35469b050', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 31, '945934f4-0ac4-4f8e-8b36-a7b5a19a2bbd', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 32, '2cf839b7-b904-4284-ae6a-0666956bdf3a', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '57db6158-6380-43fc-9320-5285a2407a25', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{51}', 'star', '{28}', 'true', '', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{52}', 'star', '{28}', 'false', '', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{53}', 'star', '{41}', 'true', '', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{54}', 'fight', '{26}', '[33]', '', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'robur', 'robur', 'robur', true, 203, 84, 72, 3, 72),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'cd3c395fbc1f76e56358a58b860e2c6e9b25c4831b4c3a67f0428e84e7576be4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a8eacd0f4106dddf3597cd887994020f9b05fc9eb201494735ddf59d92323fc4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '0679172acc85ebd63e428b446671a00ba1d355121a923c6e8b14d9a92d87a0aa'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '2f0aebade7b5dd717282c2c89e66821f553e5debec7e3f62a593a08591f98df4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'e0740f96251c6507ad56dbc4ad0c6b30312b78e788a4fa800cc9777f6b62381d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'cf88c39f5cb4cea0a8700335c199d6b26b6955faaa13dac2bd7934f09b0b1007'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '4df32a31791d6c045a7aae58185924e513132232acf8d7d7d5a2a7c069f9a3bf'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'b485184f163f68868e3e9393afb0e6870caf861d3bafc6d259e53f8fa30e398b'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '02703d9a08ff1c5086a568ebea9b4339cf32b91e59449e0c5599aaca2cd3fbb1');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '1.1', '{81}', 'epilogue', 'She never flew again.', true, 81, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 70, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 81),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 71, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', 72, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674');


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 1, '{26}', 'On the stairs', 1),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 1, '{16}', '', 1);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{38}', 'threshold', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{39}', 'threshold', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{40}', 'rescue', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{43}', 'threshold', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{44}', 'fate', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xe80f112d550752b2116b77576c5644298c08f2ca22ad88c9bcfc0851fbf664e2', '454dbd0a-0898-470b-88bc-c60bab7fc674', '2026-12-30 06:42:01.504174+00', NULL),
	('\x037959812e9a96d09b444c021cf9d3fdd89faa21ed2e5654281f1f3989b2f8de', '454dbd0a-0898-470b-88bc-c60bab7fc674', '2026-12-30 06:42:01.513863+00', 'Léa'),
	('\x9f4023d6e911dbc77c733fa91b002c910d0fbddcf0f924c73de9219efec740d4', '9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '2026-12-30 06:42:01.796746+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '1.1', 'Aïsha d’Ys'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '2.1', 'Tobias'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '3.1', 'Sailor 1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '3.2', 'Sailor 2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '5.1', 'Mistake'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '4.1', 'Vane'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '4.1', 'Captain Vane'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '55.1', 'Guard 1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '55.2', 'Guard 2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', 'Coat'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '62.1', 'The sawn beam'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '76.1', 'Mole'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '1.1', 'Ysolde'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '2.1', 'Bram'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '3.1', 'Joss'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '5.1', 'Courlis'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'fbad3e54-2d17-4fd7-8e6d-a048b6b2b50b', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 'b9ba3048-0478-488a-b0c8-c24cba0eb5ea', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '6cb35d2d-5aa5-41a6-9c0b-970de128f4de', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '57db6158-6380-43fc-9320-5285a2407a25', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'c9bba99fd9583ae7544653059a2d7328794fc0342e8d28cfacb4e9ef3c2c70ec'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '1dba9e055906eebfb3c7784bc2c2fba2088221b6852e14d05607362c6646ca05'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', 'cb1eb158c05488ac614719e6a8052e3a1f8db8a783b0021242e8c663ca05cda4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '6a91d32199d2cc3e89ad83e78db78282d1e3d28dba46a7571782af69f6e305ea'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ea88f3fe1743f081968a0b6633d96a4453b0ba64aabab837d9e082af776e6a2f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ed67597da9a73263d1c03b682be92419b7f9fd5b5152876b4a234091cafe56e1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ca4dd3636d17a477a49f5b86c0b4c65c0ac877ea6c192759969df1725a3edfd3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '996d99ed06c52538f0136ffc277072b15aae8c9f88130be1922cf5bc6a53ab15'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '2f09fe013c531c6ba33a023f8a3caa202402c6d4cf55f11edb3e9a7fc0bd4e07'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'ec9b658258e8e664cbf024cc8f3975fbbcb2f1d7af0fa1242bdf066763594edc');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:42:00.945269Z","data":{"name":"Untitled","system":"robur"}}', '\x80082fe0918a5fda67bd63a822024e108a650db6ce35d258e3d320dff0bb8222'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.945715Z","data":{"number":1,"place":[1],"id":"95b9d435-d2d1-4999-86f6-2c3a1c7c6e91","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a88176b45fa6583d726c24eab77b6801386f83df9ce4553de5d069b04ef9342'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.945715Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc2b9433e864287d824486ca819daf1415ce6412486f9da79ec7c5cc77d364179'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.958525Z","data":{"number":2,"place":[2],"id":"8a9cf3ec-ce34-414e-97d1-54f64f48b9ff","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe844f231540a5e836aa52379bad0f5a30deda101dd28bbd468436e57d8d51e7f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.958525Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x36b83813de60fad585ec465150b54539f5767977a5f0a5b480ad41107c9c0f10'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.965968Z","data":{"number":3,"place":[3],"id":"cf2bb341-69b7-4167-a964-2bfe67645745","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86b9a3e8517c8259a02f31b4c934ef2f6918bfeca1834dad5341ec759d0b5cee'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.965968Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x4fb17186b452b4afce60b569b232b505c06917e37e306808ceb2b09e0fb7e6f0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.965968Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x71fdc4b648c6f8f6b85dba392fc37abd6f8b9d5b1afdb0175715196e33509fc8'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.970067Z","data":{"number":4,"place":[4],"id":"fae27196-db0a-4ab2-8372-6ce0b32c52f8","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x398d85edc6454334e194efb0ebcea76a653daa5c6c7649341c3b73e6f56a0531'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.970067Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa6d4192c30b32b079ada57d051311307a32ecff7d8127f49cb84292a5717df26'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.974198Z","data":{"number":5,"place":[5],"id":"3cb7e145-09a6-4520-b2db-579cfb1fffe6","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc513bbd1fc5c43f72e7d650c8efacc5e8679ef3d2d48296edc5e74e8169dae9e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:00.974198Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8c4857e2b41449e37f47345cfa7e2eef50c8bbef8724204bba399f0b99e54986'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:00.977390Z","data":{"number":6,"place":[6],"id":"99a55486-2474-4473-bf47-2c680a85ff5a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d0e866b06a2b91128bfdfb5b1c7c917dc17cdde3afb648b316c626684ba2efb'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:00.977390Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd323084ab441916af558fc9dc943dc47927e5f98e9de7ec60e55a7da3b73fe45'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T06:42:00.977390Z","data":{"character":"5.1"}}', '\xb84ee75d3f451216354fd42fa871a8802c9d6d8ccbc79c53ba429896470a61ec'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.006716Z","data":{"number":7,"place":[7],"id":"2b6b8ddb-6a91-4a11-8eff-5b1d017d680d","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0fc19734642a3abb77388bc09277770a98dd722d1fc94e846a2c5de67ffb6c7'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:42:01.006716Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x3333ef7d70e43afacf2604311365567dfdb0648bc1e74d46309eb53b98ea72d7'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.008762Z","data":{"number":8,"place":[8],"id":"e102c66d-7fab-4b59-a646-0bb3a4535980","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xce93f9aa08a39fb54f4bd15987b471d041cc3cd63eb43f1ce683b1097880b0e1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:42:01.182722Z","data":{"character":"55.2","benched":true}}', '\x304867282f29a56e3906e47a290c8a1ed5bcf19e09e0867c8b8a1927199282c9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:42:01.008762Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x9fe6dd672ad990c5f8f239aaeca55959687fafca745634c2b121e94f711bc1b9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.010273Z","data":{"number":9,"place":[9],"id":"fa96b912-5d97-4845-91ba-32722c3e979f","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51c3e52414bc985aded014a3ac956ad1471b30ef67e3ce2b0b66485c4437d260'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:42:01.010273Z","data":{"rule":"nemesis_lock","on":true}}', '\xb4c9855ec10fbd66ee993be96b4f6d959e3266fb1037c17a5855811834d18100'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.010693Z","data":{"number":10,"place":[10],"id":"cc5133aa-12c1-4613-b703-ea2fbe930805","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e3ac6428d4c983c0d32d3fc08af8ee69667a3c0fb9b3f647bf7bddc468da87c'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.010693Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7e6dcbfed3b16094d9cb1f98b9d2e9600b4d1064c8c07000ff15dc4adbcc83ee'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T06:42:01.010693Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x1d702a18d726a824571815713d40a376e93235aa7341577abc057ce360812dad'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.025537Z","data":{"number":11,"place":[11],"id":"e01e7997-8289-4eb2-a45b-9394a2423572","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4ee0ef8c1fadb69bd669f2c6e4c055ba71b1e5a137e6a85a85db8b2eaa1075c'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:42:01.025537Z","data":{"rule":"zero_trait_out","on":true}}', '\xe2d846ffb7db423f0448ecdb49fe3ed12d48808f2a9ce571a6ec4664b1bfa3d4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.026268Z","data":{"number":12,"place":[12],"id":"d524de24-8254-4020-a4d5-ded6a46d8ba1","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2b4fccd06e393f86b32837cc3b7c055768d18d933ae35b9f326d9bd2c5293fc'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T06:42:01.026268Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xa56c323aa1fc59e0584d6b543bb3a946958fc936a8fbdfee805b8bf9fdadd5c0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.028513Z","data":{"number":13,"place":[13],"id":"df020a79-99a8-4d5f-adeb-f42a9a477661","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d219df79909206c916d3683fd55335751c332df9c4f43490ed3456aed76c460'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T06:42:01.028513Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x5242d0f9b652ff3cf8c4ea63c640385598dcf904a4cebda505d5aea25f82dcbd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.028513Z","data":{"gauge":"alice"}}', '\x59d4c3c9d02bb143b72dfa5b22d8b443c24ae9e3904816a413ba721d4ccea05b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.029497Z","data":{"number":14,"place":[14],"id":"d33a77d2-20c7-444f-bc9d-529dc484e4d0","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68816351bc50f5b2cc38227b4bcc4b7872d6dd6e7bef4b0155cee108c51556ef'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T06:42:01.029497Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xfecf9fe9c145d226ad0652f41f10c6dbf016af1bd2bb972fffb382fa46ffc056'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.029497Z","data":{"gauge":"alice"}}', '\xcd90cbb3207e17383053439cb8c08d3b5b8beae736bab1668bc436ce9819df55'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.029497Z","data":{"gauge":"vertigo"}}', '\xcf9c92828d203fd61873dc1920f25dbbb06f491ca51a1308228e2979f2ad7710'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.031773Z","data":{"number":15,"place":[15],"id":"83d518b6-1cfb-4723-8179-997e501291aa","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e8ed0af1226446b0da1a14b2a12bc36290167b84188c5a44ca914adbf347b6e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:42:01.031773Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xf189c81fb502ea0a027d338074d7187cd9d00cc280bfa0089ae1fc28b3497590'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.031773Z","data":{"gauge":"alice"}}', '\xebc85ed488447b8dd624de741fdaac76f14e710e12a506f90778284a4d806514'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.032642Z","data":{"number":16,"place":[16],"id":"3ce43251-11f2-4e5e-81d6-875401bef319","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3948c7b191e30b8eaeb0c3a8c0c5005a64da7209d43531c9d80a95649a391cd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:42:01.032642Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xd29bed29b2e7d5c1d8ea2e0019ab43f09dcdf4e5eec0bdb01e4900e6a1bb6bc0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.032642Z","data":{"gauge":"alice"}}', '\xd6c3c254471d8b20e5868f21689da23e8774f458ef7f9939bce85819c51c75b5'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.033315Z","data":{"number":17,"place":[17],"id":"f65b800f-c33d-4737-8f94-5b329f41a5de","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd912b848a856f2eb9cc96aaadf46f0c9391c6ad24a9065035bde3322019f9416'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.033315Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbc367db0fb2ada6c0d5443fda46c1b6d73fd012babb51ce093355127291fb212'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.118562Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x59bbc1c74672107097a8b2a36620412e430e1eecd20ebab0bd70ba9554c61acd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 203, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:42:01.435328Z","data":{"archived":true}}', '\xd040c93b71c6dc450363bd5df094f152b53088000a53461dda9b90327177e191'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T06:42:01.033315Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xe8d63931ac3db3543128bec9b4a4c7d44cbdad23e003d18b13f790ab7e56255f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.049139Z","data":{"number":18,"place":[18],"id":"4d2b8c58-62cd-4ef4-864c-b692293c9b9a","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6f2662cd1cdbd7cc7651f57bc3b5d75b14a787e03daf86f8505c1fd3161de5e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.049139Z","data":{"speaker":""}}', '\x568682f9baa9dd7ca1b9edcb39432504892932daafa077e72aa5c3fad0de3007'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.049795Z","data":{"number":19,"place":[19],"id":"c475f1f6-e098-40ac-b849-566a450d2a2b","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb65524174bd246cd6b557f0800d7b545b84b3bbe06e8b0bff04cd632d2104dce'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T06:42:01.049795Z","data":{"action":18}}', '\xefb181e5e9175baa3001eb1285caf1ce5425a408fca041fad08906ad865c57ec'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.060484Z","data":{"number":20,"place":[20],"id":"eb7d502b-d313-4090-863f-79cdcf501e93","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67ef9db5ada5504e0d6b4cb53fd439eaa163c1b18e182c8736892ac9c07d4865'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.060484Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xaafd8972f85315bd324aaade4d2e9e2b7d66ddea4e2d5393799f8839d47cbce0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.060484Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x21b3a69c6da4993026e7fb3c9503099de2dcb93622a6f0110c39dfb432bfcbbc'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.061842Z","data":{"number":21,"place":[21],"id":"36722a60-d458-4088-a1bd-b479e95427bc","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd87b2605b4c0ac3d336fca673b118d19ccc766bdf194fb36e7c5cb38382de74'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.061842Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xb986b7b60c60905e2723d8f1b8de752563bf5fddd5f6580df5d0666378c0b367'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.062460Z","data":{"number":22,"place":[22],"id":"e339d79b-73b8-45f7-bb65-4435e2e744e2","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc560455673906d1d06f3be2c050bd81dee7e6eabbad78ae15681f81d4607fb40'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.062460Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x1ce84549131a9d4ce691300eac825d74ea654a7ccc7df9b7fc75f2973dbde2ed'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.062859Z","data":{"number":23,"place":[21],"id":"76c45c66-7b87-48bf-b783-864781e49d95","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7fd9d95ffad63a61f673fe63c68ecfbcbac40306ac742fd7b5886e572258c4d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.062859Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0d3154350bb13c9f0c1202abdc3377e9f38419d9c2a20ce53e9e830822aa829f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.062859Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x06b9b349ef6581e4f612a5059ccf3015b26a0c729e4751a299eee82e87e95382'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.083950Z","data":{"number":24,"place":[24],"id":"708ea52a-93c9-4bb2-b2b5-3a7ba8cb930a","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09578fbd29be30612ae62d5226ea57ed9f195a200884b5811a841d6f6f7537d8'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:42:01.083950Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xddb2e11b6489ec72757a3393a9957f7771eaf3a3ab0e7dc9e7f7a0e5fdacd57d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.085860Z","data":{"number":25,"place":[25],"id":"e8b66374-7eb9-43c1-b66f-f41044693984","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58b0cc71deada2cb88c14db160fbdfafa324fbd00765e1363cc22ad4f0ef2e23'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T06:42:01.085860Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xf2cb3a2018907bdeba1118453e030f49002c00a846cdddb527dba9193ab0f74a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:42:01.085860Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xd3b135a2f306b16a40c4eca27576b7003295eda376c7dbcef3c4441ea8cde393'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:42:01.182722Z","data":{"character":"55.1","benched":true}}', '\x85180cd78eeffb4dfff9901aaa96b1672e10bfd0b6cfc2603759f4bb469aa3d9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.087154Z","data":{"number":26,"place":[26],"id":"83ef5d8e-4e5c-4f5d-bc8d-069dff5e16e8","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb038b9104fc0c99863428b34129d88ef212743b35624f331ef9ad4ec5d640633'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T06:42:01.087154Z","data":{"title":"On the stairs","lasting":true}}', '\x6d54d08d3db1ec28cb92ed4d1550bb3f7d5e9ff792e367480ac5fb7b8bbf9e9a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.087921Z","data":{"number":27,"place":[27],"id":"7abd93ec-e39b-4612-9480-ac016e0bf7a8","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d82db7295226ac57816e3277a9896266751fab08413e5f3fd7c924641ed6df3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T06:42:01.087921Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xc134b8d600690e1186f2355fd4c30f2c63631dc9441458acc8e1430a35adbb6b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:42:01.087921Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x9729ec7f235c7e3ba7b7796f8b46affba6186a77ceca11e94ccf88d93c981219'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.088656Z","data":{"number":28,"place":[28],"id":"66a377de-8325-4754-8d4a-5782fcba7694","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58b23e5e6df082ab056c981048ee1c9cd77ee15d5086cab1be9c8c46831c9a06'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T06:42:01.088656Z","data":{}}', '\x3762c3edbf24999d4ba0dbeaa92c57ff5f39d9cc1523cf3d3cb7600f98c33f99'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.088882Z","data":{"number":29,"place":[29],"id":"43acdd56-ad19-491c-90b2-482d9eab3cbc","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x719103629f6bf7360faf2011b213bec5ad36e9d9f1cacbf5011973a2e8265e3d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:42:01.088882Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x9f4968dcbc862028623b8995678fe764b00573ad689b501700b56df17c2c45cb'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.089436Z","data":{"number":30,"place":[30],"id":"10cdf80f-32f4-4b4c-8841-b85799e68067","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc1ec9ccd89f61737b336f9ee9d8a17fd678aa4ae1f1c8b5876a83381f811804'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T06:42:01.089436Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xe2e7bda00d1bdc6c0e5308a3dd4003de3076928d672e83b716f0dc9ffeaf1ae5'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T06:42:01.089436Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xe665f2e207e24b4f2132b7e104155a1835b6e970253e328f0670381ed2dbb006'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.090632Z","data":{"number":31,"place":[31],"id":"0140141c-2aa8-490e-8573-ffe9aae058f2","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9cdf9e14b718bcbf51c0811c56b354e0e5e1dbf6163a55a7573d1d1a2e9472c'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:42:01.090632Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xb79bd905174e21a06305c4f5bc941457ce4978ebad6ccd9fd11bc2c77dfddbfe'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.091089Z","data":{"number":32,"place":[32],"id":"fca7335c-505a-4455-a00d-b090293bf551","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2eb07eb0300200d5f16adeae54aac9776e34b069d14cb67d321e7a26d4bb9dc1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T06:42:01.091089Z","data":{"character":"2.1","use":"defence","target":null}}', '\x9db2d0d0199783b9f0f3e822b7e22975e8bb6385a617be6b190923fb1b608db4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T06:42:01.091089Z","data":{"character":"2.1"}}', '\x42926da25b3402c9e3198eb314c90049effe4d36bf4968785ff6a509e30504ec'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.091563Z","data":{"number":33,"place":[33],"id":"473be14e-9722-462b-8726-6e304e77bc49","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2e5e3070f9ef3bb59699b5d06625afc511802c553fa7ef3e90c1f37b21d6b3a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:42:01.091563Z","data":{"result":"won"}}', '\x8b23e70415e6329ffe81ee7b0f9415cd4756f52f33ea6f8c9329b23d182e876e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.092474Z","data":{"number":34,"place":[34],"id":"bb3ec391-a58f-48b4-a21d-6386ae6db927","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb167af1552147394fa018a7326af34e88067b16b91dea49fe7d8f9d876b1fade'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T06:42:01.092474Z","data":{"character":"1.1","trait":null,"points":0}}', '\xb28dec2e6263a750cfd4567717015b77959560f9f3ddef23e71902233e5fa1c8'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.092945Z","data":{"number":35,"place":[35],"id":"042f7c0c-5389-49aa-b64f-8ef4dd161d27","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe649adab15e0bdf81638a77661cfa61567338852e20fcb3d2101f1ebaea61268'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:42:01.092945Z","data":{"character":"3.1","fate":"retired"}}', '\xe343d366ffc1d82358f40679be56c672fcda789151694d7634b188c5dc7bc751'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:42:01.092945Z","data":{"character":"3.2","fate":"retired"}}', '\xffb36f451f0b25d5758ca1095a3bfa906f49a87e5121e35f0eaf57d4857edd3b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.093778Z","data":{"number":36,"place":[36],"id":"f2d7ca30-2e07-4b67-a43c-5b8d89e7844a","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x49df3c93b102e686f036e2e4fa408ce736358c10d84927f054aee972fa27db29'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:42:01.093778Z","data":{"character":"4.1","sheet":true}}', '\x202de4eab2218756b2b268e0551224815130c147874ccc325f144027a19ab372'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.102179Z","data":{"number":37,"place":[37],"id":"6cd21eb6-10da-4f51-8cfe-eb86f00c8843","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe87552690502bb60e6b99b2b053e3946cfedd7cfb5314f525d70dbe751ef3275'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T06:42:01.102179Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x2f0245ebcb26097f7ccd7b751cfc664a3a566e5c5475316babb41ec63bbb3cb9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:42:01.102179Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xfa877db865a6d13757ace4cca007d414c750bc7cc7865b238e2063034c8cb52b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.109441Z","data":{"number":38,"place":[38],"id":"916c08a7-695e-4fa2-b175-5ba2b6e1b291","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa59871abd3d5d9bebda4050ee2513c84992ce0420545275568076f793da8e7c1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.109441Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x3d20876946549dcac08a4815bea2bc3e173de068797dc55708723a7e0981455f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.110348Z","data":{"number":39,"place":[39],"id":"6863acf5-da56-4aee-af67-39e4efc19aaa","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93b801370b07a1f5b7bade9bcecbdcf19816d944b35b1986d9a311d80beb29f2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.110348Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x5d4a574b9e68af5aa1f732ba7487c6e5506fbbcd70103c37e2151a911af16998'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.111135Z","data":{"number":40,"place":[40],"id":"06c7852b-0c5d-4fc6-8aff-de07e039836f","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd7e23cd80356c72808510760faf8a5af8b16806d59c52dfd61c48cda0720dac'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T06:42:01.111135Z","data":{"character":"2.1","helper":"1.1"}}', '\x7e093976b8662c2ba4fbf25eb94126fffc2c48d250d0d3335c1fcd2fc4e49dc4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.111135Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xf8497be8a6cb96e02114b3e8ed06ad9e113978c6de2777020c524042d14ccbe9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.111798Z","data":{"number":41,"place":[41],"id":"f52e7412-b4f6-48bb-a781-9aa9b9d2654a","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8393d7d487f39b1d4abf126f3e236be46daf5aa7caf0bc8f6d63bd29faa3cfd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:42:01.111798Z","data":{"ends_fight":true}}', '\x0313bc47ce55da00df626b805823f30cb9e0ff7a14206dbaaaa519717c38c18c'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.112546Z","data":{"number":42,"place":[42],"id":"21981f83-803a-431b-8022-9b558d2fc90a","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8ac1c16267df593a35dd8f15e1d00322bae9f79c266d68b0f7a14e9e7bc731f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T06:42:01.112546Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x57cff15368c06b1bc9fe9e69015f3d3e294990e53076a2e60e496b433a15f9e7'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.112546Z","data":{"gauge":"alice"}}', '\xe12343a7b32b0b1c8e8dcbee451f612c60ac3b05a4a00690d1749bef74a7c45f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:42:01.112546Z","data":{"gauge":"vertigo"}}', '\x44c095ebc21ab2eaeab540f957491f4673e44e0e74f740cf2892c8be90e809af'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.116983Z","data":{"number":43,"place":[43],"id":"64c935b3-cc43-4cc4-829a-40567c14e34f","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf00b3556f1691ccb27cf9ccb4a824f0abcd6633b3d52f0db703977f6f72c8eb0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.116983Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x3575af0f10e90eb7705b05af04ee011c1b64912cc1dbee7b96bf4d75318de628'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.117597Z","data":{"number":44,"place":[44],"id":"3d6a2ccb-2938-4dcd-8bc4-24760d9ad48c","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd83f59a136f62e073abe3af6a5ae64f65aff531d3d96586a3dc35677d12a49e5'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T06:42:01.117597Z","data":{"character":"2.1"}}', '\xebbab5735bf96a26c0f06b4a801bd9a4c32b16c41dee23cbae1def5017d857fa'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.117959Z","data":{"number":45,"place":[45],"id":"b6d832ac-287e-44a3-91b4-a42f7ee34152","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1946f53975e465a5749e829d203b6a9ed4b5b4d0e9a41f24ea7a75395f1207ee'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.117959Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x491b0255ae95a9c5d6c25067b935e3d9cb2766e3f191bfe715ea6164baae1a2a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.118562Z","data":{"number":46,"place":[46],"id":"4066901d-ac6f-4fc2-af14-eb7d689d77dc","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb384c7d4788240450015fb2b25abb5ce14b3839a342f8027f1d3ad2b10d52f87'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:42:01.118562Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x124f65769114f24a9646d2c7e09ca1e6419e10860782238ddbff211d91dba317'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.132370Z","data":{"number":47,"place":[47],"id":"3c42caa7-9302-4631-b327-77e991f8ab83","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0041c29719e11d5448136fab1a58440056040eb5a3f0e20936b8f4e5c418944'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.132370Z","data":{"speaker":""}}', '\x97a680c0a3533fda08d6245dd0609749913ed57555d03bac375e981b322a2b14'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.133022Z","data":{"number":48,"place":[25,-48,48],"id":"2f243d86-826b-47f7-a64d-3a1bce0c2e84","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02272365867da1ab9b2aabf2ab083b4f0fdc002fe5f327cac8e3c0c26a9cbd69'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.133022Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9d770be9027a8443aee45ffe177d2342494bc2f8d3c9e5c06e2c667dfb6fd3b1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.133022Z","data":{"speaker":""}}', '\x71586743ed25a54361194a7cd7f9761770b546aff9cf1b397b0c01aa9489b7a5'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.151693Z","data":{"number":49,"place":[49],"id":"da13f0c7-5bfe-47ea-93b6-c177978c9377","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b932bfad94d2baee3d64f3ff233e4531101ef97c82c533d3e4bdfccd7ee551a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.151693Z","data":{"speaker":""}}', '\xf6196a25f48b8e9056ee80295f79cab65c7e263d30482c00a116f7f5a7c798e6'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.152872Z","data":{"number":50,"place":[50],"id":"f60190f0-5920-475c-b770-1e7521c6bfba","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd426c7a696173ee03b6a3c13dee7dd7742320bbd0465042bcc9e2eff7dd8933'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.152872Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x9c2e6b1c7277aada161305128c09f10210ceff6127881b1db708855bdd70d6dd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.166597Z","data":{"number":51,"place":[51],"id":"0fb38ccf-8cd4-488c-99a2-8629ed394cc9","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0a073f244a6d0afb8b6212c10fdb72dc133b3a5d8ff1d3bc2f2cfd713b2946a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 125, 'story.starred', '{"version":1,"at":"2026-12-30T06:42:01.166597Z","data":{"place":[28],"starred":true}}', '\x14dd8d6a63e88680e4bde39229f55552dec1e32958934320f636813731730422'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.170027Z","data":{"number":52,"place":[52],"id":"a45be3ca-2181-4083-87a0-db439d97d4e2","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccdf1137892a642417b63b89614bfc6f741cc892788294a193ddd4167ad729fd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 127, 'story.starred', '{"version":1,"at":"2026-12-30T06:42:01.170027Z","data":{"place":[28],"starred":false}}', '\xcfad314de86707d39eeaf092f69a11667518dcddd18b55baca2b4161e40dd3ca'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.172724Z","data":{"number":53,"place":[53],"id":"0f92b9cb-5f5d-4ec9-b52f-6c888181b5b0","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc86ef46d630e9c83e8fe0b0cc630fb988000f87cb4aedac0c8861ab0c1279755'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 129, 'story.starred', '{"version":1,"at":"2026-12-30T06:42:01.172724Z","data":{"place":[41],"starred":true}}', '\x38970bec088da1218f5b86ccc0cd1e011e298a1c00e08a2c1a317e45fa9503d9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.175438Z","data":{"number":54,"place":[54],"id":"11a10a0a-8099-4398-a1ce-bb53866b8639","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb50e837cffca2ea187972cab5ced7548e919d7c1961b582d3d51c6b825b7a5b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T06:42:01.175438Z","data":{"place":[26],"last":[33]}}', '\x2bda6e32c06afb117d81c1ae581fb33b0a136e65b1d3a791647550e996458e33'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.179937Z","data":{"number":55,"place":[55],"id":"da1e1895-783c-4b30-ac91-55ca87105978","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbdc2bd2d2541d5d36166af0e0c8ffb04f2383a97273394d039730ad6d218c78e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.179937Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x53a0cbe96c3313769b5b4eebf6eb3a2250dfd3943a9ec3470fc7225a168cf49d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.179937Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x4c7d30850d257f241169cc0c4ad87b6904214f15ede0e46645014b0dba22c0d1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.182722Z","data":{"number":56,"place":[56],"id":"142d0e04-47c6-44a3-9305-14a7cd25b713","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb615c9ed717e0dce7f09217fefba4e3c59a6a4dbba29bf74a6b9103780b14315'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.183360Z","data":{"number":57,"place":[57],"id":"79d0e28d-0e82-4de9-b619-049767d5d35f","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x89eaa0896c8ecb19fdbd3f4bf2cf7dc9c414a30979f79cb2087517425b40e657'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:42:01.183360Z","data":{"character":"55.1","benched":false}}', '\xbf19afbab92f4056135826057e84c136ae9b0e643bf57ce38fd4174a3cfb7527'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.183713Z","data":{"number":58,"place":[58],"id":"d0532849-5f9d-499e-834b-75121bbd2055","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x97839af5b45059547d752d66a2c648d9e03250ec7bd05f3e083d7809de576ded'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:42:01.183713Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x6c8a12f330c220fe0a9138d3863d29b0e628f460760c85288f153ec5214f2505'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.184423Z","data":{"number":59,"place":[59],"id":"9a2279f5-0ed3-4bdd-adf9-2a35224e0c94","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd2c3058005e06942969b1cf5eeda61c64754442ac6dcd8c7d6331d98dc5ee454'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 143, 'story.explained', '{"version":1,"at":"2026-12-30T06:42:01.184423Z","data":{"place":[58],"words":"They all bow."}}', '\x3821620088ed0e2f771b73aeeb321760365bcffba7d2d59e41736bdbee467720'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.189814Z","data":{"number":60,"place":[60],"id":"1e3c563e-21e2-4ac9-96aa-c2593dddf778","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef527dffabfba6508717e7ba6bdfb56389f821c98f428c1fef1d4dcd189a359f'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 145, 'lore.written', '{"version":1,"at":"2026-12-30T06:42:01.189814Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xb4007b2c2969085d41e5dfcf4b9cf9bb422801a4d48c59aa355ec06d11fee2d3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.195363Z","data":{"number":61,"place":[61],"id":"d52cbb83-b37c-4542-a351-48e377afc6fc","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x220d4d44752bcf038cecc193cb85f2c4182e021ef1ff496da8a348d8668bf7fa'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 147, 'lore.written', '{"version":1,"at":"2026-12-30T06:42:01.195363Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xd01386c5d1f9d097e9ca98b4d2242aa861c5cbc2699bee8fdc4a51923c228c70'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.198954Z","data":{"number":62,"place":[62],"id":"380eedf1-cdfd-4087-b0e4-d38ce8f2b474","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c5e9fdff3a395ee9143c83532a1c2733e27f95db9bb2765cbda97b5d1d5f844'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 149, 'lore.written', '{"version":1,"at":"2026-12-30T06:42:01.198954Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xb91eaa23a6968eba69f9ddf9ac1abbf72d1b6a6400f24a06a922517fa113c2a6'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.202893Z","data":{"number":63,"place":[63],"id":"b8a8f24f-d649-45ba-a099-e96eb7e748cf","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x087fefb5ff55d094f6590a7c124c69706a53398e1be01f815e6931f55451eacb'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T06:42:01.202893Z","data":{"item":"60.1","holder":"1.1"}}', '\x949d206c6b01dd9ae03be5b4b8def36dc8328ca925478b6c4d693554222324e0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:42:01.202893Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x540b127524b6542e09c38db5d8fd6acbb312a1ade8084a4e4f94f842118a1f4d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.209077Z","data":{"number":64,"place":[64],"id":"8ca9cc61-89d0-4d7a-b23f-73456484a1e8","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x511cb7c4eb89f0d248dc9fddaf43c21696d50409e5c59964b414cfbc8932b41b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T06:42:01.209077Z","data":{"item":"60.1","armour":2}}', '\xbf5a3702d86e89d85b9a377a20dc64996802a841ad1cb34710d29a1c9d1941b3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:42:01.209077Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xa40813094317fa8cc326c85b74ef158d94e7332cf91d15c0e437a407e4abf4ec'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.214634Z","data":{"number":65,"place":[65],"id":"9c423232-b0df-4330-ba3d-021d5d381d02","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53f47d6a22fc51149bf593276b96f4d06baf8d6b4834dc040b235e35e124a1ff'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 157, 'lore.described', '{"version":1,"at":"2026-12-30T06:42:01.214634Z","data":{"character":"1.1","for_gm":false}}', '\xf609eafddeab0027bfe7d42189a16227f66c8bb5898e7f447dd89e535171037a'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:42:01.518349Z","data":{"name":"Untitled","system":"reves"}}', '\x950b64bff6e9f14c46df5c4a4a9216ba63e17456ab275bd2226deabcac2584ac'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T06:42:01.552481Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x5420167708fa01f40b0997c877193c5ac344ad89ecd1e9e7719b1e77868be0a3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.275576Z","data":{"number":66,"place":[66],"id":"4f868d8f-825d-448e-9672-4ad7858ee875","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56d7f1afcaf2710d6d0cca0ddd69553a063b40414060bdd21c14120ca99b053b'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T06:42:01.275576Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x1eea3219a835b9335d563a73181d6224cd5d85c4b681dc88f6952979252f9eb7'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.283594Z","data":{"number":67,"place":[67],"id":"21603671-fe3d-4336-8f91-63235bf82726","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x592592f64013be0f0f67421c76aa62af3167d6a9ec6b394177a410a7b7480dd4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T06:42:01.283594Z","data":{"thread":"62.1"}}', '\xd4acd34040a9e088f5a17a490593a1ae0deb3a28b9d3d23647501d154409f64e'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.288768Z","data":{"number":68,"place":[68],"id":"1a585bcd-efdd-43d6-ac2a-aa55c989100a","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5dd78d7a2615d19b1e71edc364f0575c68ca4d0d4825fde7200b8aea5caf260'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:42:01.288768Z","data":{"character":"55.2","fate":"dead"}}', '\x2715a36f6d16d715b0fbeb327cda2af6812513771c521f9511c7a9ac3fe7eda4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.291651Z","data":{"number":69,"place":[69],"id":"f5149f16-d7aa-4022-a878-313cc3bb2145","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63aa3379de6023ed3233ae194873d6471081bc3e720d0e28e9504adee976a539'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T06:42:01.291651Z","data":{"character":"2.1","as_npc":true}}', '\xf02c9e9f585f5089f910e3d3c66eb419f5f748478bd68af8d5d6c8960efd8a30'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:42:01.291651Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xdb626e1367a79a2f9b9c5054de9d9de156805391979213e3500d642eae27c703'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.297793Z","data":{"number":70,"place":[70],"id":"2a496660-5a53-493e-b981-2214d9020a2a","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ff7119d8713a164a0b6fe5e7173e0bbae7164fc95811ec8f47680cd6d7d63f0'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T06:42:01.297793Z","data":{"place":[42]}}', '\x84df2a8fd4cb9643823cc99fd063c4588fac2007cfa16d203e00f8f24ced30bc'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.301447Z","data":{"number":71,"place":[71],"id":"8f4f0615-fb4d-403d-9686-93c286c4eeb4","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8b6537c48cfc7df22a14109551d8820b0ab712b554f369083e8572bef5e02ab'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T06:42:01.301447Z","data":{"place":[42]}}', '\x263b393a97a8b12f856e4142097ad0fb3a49a0c33116123d1f63f96bbbee6be9'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.303821Z","data":{"number":72,"place":[72],"id":"4ee1d9f4-6852-43af-92c6-5d6d5e6f51a7","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d7cdce1e90e225df3469bd106148389c82e4f3c073805ea3e3456bebb7dbe8a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:42:01.303821Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x671481f7b02aae9eee29be474993f2ffc8012ef687494c20a3332c5ff0ca26ac'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.306702Z","data":{"number":73,"place":[73],"id":"d99138a0-5a4a-4a12-b1f0-b161c608310c","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x188733c48c8c23e8601632a69ab65ea14e95a55577da3be11c5a04341c20c416'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:42:01.306702Z","data":{"reader":"Léa"}}', '\x264624d0ff831e30476a8e6d5b9a742a5594bd00f46f3e7b206fcbc67c75246d'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.307204Z","data":{"number":74,"place":[74],"id":"0c11176d-f393-4979-80ee-c2d4a87ffcc5","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd658d0e104f3008c760a6333fb9f183ce3f49638a71955a8eb4d35b23cfdc710'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.307204Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x99f1c6fcb46ad5733026b4bd9fa8e3e7200c8c104e20e6779f0226ad03ff73a4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.307773Z","data":{"number":75,"place":[75],"id":"1ea99423-3ecb-4001-a928-441ce21fb32d","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5476f5fb29be920c88d6c7822b7f4f15093828182c0ce73e80f85a4c200fdb1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:42:01.307773Z","data":{"reader":"Léa"}}', '\xa096e7fc5c81880e5110837bdea21fbd1997d83914249b5573cd32675828315a'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.552481Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x60b1ded91f0a413fd76cb8ca2c81edcfadf65f1121a244d4595160e6367a8ded'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.308043Z","data":{"number":76,"place":[76],"id":"0cbb8a17-dc95-4c44-8ec0-4c34c78dd26c","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x861e43a93e42d3b9b196e6740c11d9ee01756504e3c12ea76ec7e222626361cf'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.308043Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x756bc6f6ca645b1c0c08b2de5fa660916468d8d12c33dcbeb9a5f05cff35c9d2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.312001Z","data":{"number":77,"place":[77],"id":"833a71a5-e07c-4b79-9dcd-122fcf071c1f","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7ad3881a3945fdd4fdbe70c3837d1233ecd9f064c4c1c29e2f80143f7006cf4'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 182, 'lore.described', '{"version":1,"at":"2026-12-30T06:42:01.312001Z","data":{"character":"76.1","for_gm":false}}', '\x2c5f4c6e21a98e4f5d846314d49eabf94cdce658fa368ec1022dcf4c07e37006'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.314808Z","data":{"number":78,"place":[78],"id":"d2c34419-ebd4-46b3-82f0-cf68bb5a18ef","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x80be1c708d5716bac0d9e1ee50f088e1fc2b65ce4019bbe620dcdc07ab8b8af1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.314808Z","data":{"speaker":""}}', '\x70baaf19cd4c657064d5f1288c36d8627f995933d39a5fe53e302bdc63fd7e1a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.316711Z","data":{"number":79,"place":[79],"id":"0094066b-c65f-4929-a1e1-41f433cb0d92","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xbb5ca00e107491dec11d5ce936d7ef398d414681ce7115f170999f9a9b1578a2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:42:01.316711Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x2b97ae376195ffe1a69bd386475859beb05defbd6576c8651934d9fdce677f59'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.317905Z","data":{"number":80,"place":[80],"id":"6f785600-ad6d-4708-a19e-23180ae9cdf8","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x581aed03d2419eb4ff880bdba9417386c993c349bc3f534d95afb9bd6831d6f1'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:42:01.317905Z","data":{"character":"76.1","sheet":false}}', '\x53a45f0f3a0331e65c4f028a4cd2067aca389f16c1335dae2a603f7ee531b945'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.327434Z","data":{"number":81,"place":[81],"id":"0eca287f-26ce-4362-bd9d-a706395fbace","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbaf8ca523ca3d451497a048cfa4814ec14a5bc822e50300a48c0debef48aedd'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 190, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T06:42:01.327434Z","data":{"character":"1.1"}}', '\x85905f0c9b495187f24a2d2ed194b9b20ee409baa140d5adcce650226a98a4ff'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.331149Z","data":{"number":82,"place":[82],"id":"7f6d5c9f-59da-47f7-90c6-755fb31b90c6","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4281d9799973f9de13692dcfbb3ecb9ceee2a77342731c8e1037ed902516d58'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 192, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T06:42:01.331149Z","data":{}}', '\x310ac2807c27dbd5ddf9ac626d8cf78d1b8c7fbc2fd0980551a2d043f27b5dc3'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.333733Z","data":{"number":83,"place":[83],"id":"2abb2e59-920d-4f7d-a480-c3ef027f9da1","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":83,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36ab8ec2e986db57b35f9eb43542039aabd33fa4d19122dc009d3dace8a698c8'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 194, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:42:01.333733Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x2164c67f1a5e7123a05d186f56a1d1a4f0cddfb47fe80075e1269c9113fea197'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 195, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.355662Z","data":{"item":"588d6505-755a-486d-a24c-c2b3808bb869","title":"Spare","lines":["note secret -- Spare."]}}', '\x551ea3c130bf14c5839e2b8faa644c69c6a825c9cc59272dea676c96770d0e25'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 196, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.375795Z","data":{"item":"b9ba3048-0478-488a-b0c8-c24cba0eb5ea","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x0f39a9b70656723541b1f788e5a028db4db09db8ebcb281ea3b104e6378423f2'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.393509Z","data":{"item":"fbad3e54-2d17-4fd7-8e6d-a048b6b2b50b","title":"Storm","lines":["note secret -- Storm."]}}', '\xd2ce6cc37d3d1602ff4f565992dd6178f899343c57f55592278e4d1ed84b0545'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 198, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:42:01.402258Z","data":{"item":"fbad3e54-2d17-4fd7-8e6d-a048b6b2b50b","rank":0}}', '\x904c04e5e2c1be4b70d5fae4a285b355a4f3be2a9a82383236da5f42fb1b7f1a'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 199, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:42:01.417800Z","data":{"item":"588d6505-755a-486d-a24c-c2b3808bb869"}}', '\x68fae94354e4a451eb3be7a1310910126265ce7bfcdce730bdb6c84a57403518'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.428776Z","data":{"number":84,"place":[84],"id":"bb1a9265-7877-4130-b258-4a786b397244","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":84,"source":null,"by":"","prepared":"b9ba3048-0478-488a-b0c8-c24cba0eb5ea","held":false,"let_out":[],"shows":[]}}', '\xdfbc2867f3f6cbe191333f380ac8d0badda384283042d2787f2917b53fbf8552'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 201, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.428776Z","data":{"speaker":""}}', '\x2a3267594f8639662fa714f837e62cd1f738f5565aba19d5e3c6613726976e39'),
	('454dbd0a-0898-470b-88bc-c60bab7fc674', 202, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:42:01.433017Z","data":{"name":"robur"}}', '\xb6d0ba0d0891404398fc78f4623003d1b03cb5674abe4e6772dc6cea6204d56f'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.518771Z","data":{"number":1,"place":[1],"id":"54d4188a-e70b-4e17-ab2e-c9876e1b3439","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd95a4f8b78ee5d07a2eb85999839b8b9ef78820fec466044c6626e8041479a58'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.518771Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x99638683ba573b7fca1d8cecf09d30514e4824ed418f80868d329aa7dc73decd'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.523410Z","data":{"number":2,"place":[2],"id":"a8ca8cb1-809e-4bc9-aed1-0af87e6fabaa","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x215f418d3c1932eacf9f9820d1e50d5ae8851306abd3df791af822d584bffcbf'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.523410Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5fe28e5b9979d442f7331c777462e956015ea6170d243a68f0537913bf769e58'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.529047Z","data":{"number":3,"place":[3],"id":"535a7294-3b44-458f-8278-48ad3325a086","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7cbc6b23cc1358c6d7f67d4d3331bce02845b6293a3d7c9f7412e0a5026b7f8'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.529047Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x306868494b8337d25b11976b4a955d3ac8dfebc2073987e01457865b088427ea'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.533807Z","data":{"number":4,"place":[4],"id":"baf4269c-f5ff-4d15-a511-3b5550cf7102","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf6de2fdb38d5ae4a360b89af699f780c1e84532abc1f42c6b01965ada5bb40fe'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.533807Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9073ad823c06fe7cc90c6201c74a4f0413bf804f9d81ce9fad42e55652b3fbc5'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.537700Z","data":{"number":5,"place":[5],"id":"487aea9e-a443-4d2e-b152-1a9792f921a4","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8ebee6b365f9a887a9b01ae6cc2ff09b50d4ec1a681941aa702723a81eac83f'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.537700Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2e44d1d366e95e662b324c10f5f106d03438f24ba7956eac1751b86c1791600e'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:42:01.537700Z","data":{"character":"5.1","sheet":true}}', '\x48f10918b36ee9303301d11fac66b36b41dc3a7527d9397113919c22cacd2a68'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.542544Z","data":{"number":6,"place":[6],"id":"70a1fcfc-3cad-46c1-9152-0d2c0d121578","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c68d1bf7068d7576332f02acf1804fb03fc5fcbe9be474353695eec7ecd0852'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:42:01.542544Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x572603acfb5f14590ecf06b3044ed33d7fcf49adcc60f81648d374e106ba0a23'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.546339Z","data":{"number":7,"place":[7],"id":"c550e32d-0581-4458-ba8f-553407f26736","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3f918632e71d01f6e9bae21d466824f7be5d695ecf38c2de30faea90b07389f'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T06:42:01.546339Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xdc7b356d719e1b26bb751a8f73e2ea47e5cbb89f801b7cd4e30abd24944869cb'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.551739Z","data":{"number":8,"place":[8],"id":"e4f49c1f-23ba-44ef-b20d-4514506cefc2","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefdb676efc61ceee1d1077f4cb6c0a21e42953ecc58595805a9f43458d9570d3'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:42:01.551739Z","data":{"opposition":"margin"}}', '\xf0473cbbc1fa5118999df6c8af5fb0516917d01e9a3214ae4ad553e709867a8e'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.552481Z","data":{"number":9,"place":[9],"id":"826ed47d-512f-4494-a604-cc9f8597bbea","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe11b01db16701852a32c1698160bddc3bc31a2ba8894d4f60d0f37d6251ed8a6'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.574301Z","data":{"number":10,"place":[10],"id":"1dda23c6-3a50-4bdb-8c41-0ca761ab492f","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc3a1f96283dedb2223ff05e83730f3acf75bee2441440919587a2c9e0ac3e5ec'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T06:42:01.574301Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xeaca7f068a242d754283eb4c4999546d992d9f6ff10b9ac2a503be0a655ee1e0'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.575482Z","data":{"number":11,"place":[11],"id":"80119080-3563-4f6a-aff2-bcd1ce2a6ee6","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb947f1b1b392c96afa11a2c9cfdd11fd6186ac26f73e5d12713ed93fe8336fa1'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:42:01.575482Z","data":{"opposition":"margin"}}', '\xcb3c9bfc4ad1cb02d2301728ac51fead07fc68b9870b79c61770f5b0f58b6640'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.576024Z","data":{"number":12,"place":[12],"id":"9ffccf20-4ba0-4f5f-a244-ea8242a8299f","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2895f089ce72ac4ca3406ae32b2e3a2135b77a428f299663c98e0c39b1521cf2'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T06:42:01.576024Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x86984b9f077fcd5c704803891268b2af0c98f8316d1e172b4fddabda1395ec07'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.579154Z","data":{"number":13,"place":[13],"id":"0b7da353-2fce-465e-a12b-56e88d20e727","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xda5bcf1529d7c1f42c641d05783d2f9c5c1a6d4a9a5e1b3ce4c464457b080962'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.579154Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x99899531000cc79b0adbed85e9781f7c5505f55fbadbaf8c9f1d3c35610a0995'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.580113Z","data":{"number":14,"place":[14],"id":"d41d1667-5069-4746-84ac-e0b770dd4cc7","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f974f5b199dc2529d21bb827f874f676ec0a49005f8feef26c0387ee01a1ebb'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.580113Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xefb779abe5b35f190b24ec8e59bdec5de80596a2daa0f36a1f1b6d7703bba531'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.580663Z","data":{"number":15,"place":[15],"id":"0d26f872-3b48-48cd-91bc-3e23d0d3fb86","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc71dca3f94f9724c872f4ed14e35cdd0cd59e6fdbd3dcecb1e424cdabf3371bf'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.580663Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x73b7ed92986d4417f4ddb3a9a9f455bce20afae0e59fb01e6edccdf2335f10f2'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.580663Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xd2b80b99c9730016d70d351e2c6ba189313a50848c629f06f16ae8b41bccf482'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:42:01.580663Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x6b3c6c8ab4c1b644e67d900d54ea385472ee015b09d51e3b354ef6a9117ecae6'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.581650Z","data":{"number":16,"place":[16],"id":"d9cccfd9-1456-4974-9f8c-bc61b9709baa","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3992db531dd68bc29b159098ea82556c78e63c8ec76afc27daa7fe038d2e8e4'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.581650Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x5823f1d39ccaad48da115f0d2449fcba2924fdc620c3981067c8d38de7ad07ed'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.581650Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x833f2cdfef32f9af06c4bc15cf8d31be211e76d688e3b74b80c821860ee20538'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T06:42:01.581650Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x7d00223f8a4fc5414431d1df60430d24e266ded6ddcf582af78f498cfbdab9e9'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:42:01.581650Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x0304e3b931a503bf7b4ce22d6f91ac5e0ff565d8cb3903e501e24f473089a5a8'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:42:01.581650Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xfd574a7b639795b1eebf6b4635fa5b3d7683eff9183a515a5a65293439b1714e'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T06:42:01.723178Z","data":{"speaker":""}}', '\x486c6ee0736c1e5c617412e26ae27a3479b473cf9f906ea50c230540adfb41a7'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.583426Z","data":{"number":17,"place":[17],"id":"d0af394a-362b-453b-a70c-914e29c84d4b","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x81d17b9c12664d4ba04f606b4651acfa4bca431df24f0d92032aad265b874d37'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.583426Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x83add1149865be9af49d36cb4e3eba92dce55b6d67dbdc0dfc94f338a11be552'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.583426Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xf5c34cc3ebbcd7ec3f22ab108ac6c4f3f2a9f71d490abba6c085da6fc483bf99'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T06:42:01.583426Z","data":{"character":"1.1","outcome":"escaped"}}', '\x503d0802f729c1c86f655803177fd1a26e6a18d2fb171790ef57164a8fd92e98'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.584291Z","data":{"number":18,"place":[18],"id":"111acfd9-1623-410d-9df3-aa6a5aa93411","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb113c19d73c38eb4b94d0a95cae3c2c0e9effb1dab06d83513679b31710330bb'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:42:01.584291Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xff037e4ff97918976d1c166576aee0f0307db03b01bd74f2a71da38f794b91c9'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.585012Z","data":{"number":19,"place":[19],"id":"6765de34-c4ab-4ade-89f4-81f77333332c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x75e40f31652e94fab6692c6f7dfdf71d3b8b5494421a6253bc794eeb76fef0cc'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:42:01.585012Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2851d83f3671e25e6ee183be25d4a0a4410d2398d73edc669cf15755e27decb5'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T06:42:01.585012Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xfcb31938a6b3a4341e59465ff170aec2ce26d5ed8b01fe0ea5fbe231cad50724'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.609321Z","data":{"number":20,"place":[20],"id":"528dfb2f-1cd7-4005-995f-7a4330186cb9","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ccf684580fbb5389b3518ef3e4dd652b7107a85c680a0fd033df62300c62a32'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:42:01.609321Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xc2010c505c4acdcdb1541fd15c1bfaf840933fd8e54deb669c6732e65227f993'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.610634Z","data":{"number":21,"place":[21],"id":"e91e2fda-744d-4648-b313-2b42b17a3646","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1383e63888d4b53764ab024efe21aee150ed583c6466d771a2788003b980183'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:42:01.610634Z","data":{"result":null}}', '\x5ed198ff2b9e5a484ae9acfacdaccf638211343692f3d570c723c557e9fc9f96'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.611145Z","data":{"number":22,"place":[22],"id":"b94bd032-0fd8-472f-83fa-40bae8f06b6c","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7d50ccb775a4786e1460277e3e286d87a5e6c64f2e9afc68d8170f617020b99'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T06:42:01.611145Z","data":{"character":"1.1","levels":null}}', '\x28dc1d28b2c44b3e8e833b5a5556e1f20314576d098c9d2a5b9365ddaaad73be'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.611912Z","data":{"number":23,"place":[23],"id":"f565be95-23ab-4e8e-bd7e-c25c2ce57c98","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9eb1ab35592e2bb9f1273810e83136d6b3ff200ae6c02ff78d094a5d902701de'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.611912Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa1625c86c6095a76333d7c718f3a9a18cd5bad31ffd82a09d52b0116a048db9e'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T06:42:01.611912Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xba9f6fc217f3051f4ddc05ff0f928362f8c5afb660ecf99341adb2fdcf1c1816'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.612871Z","data":{"number":24,"place":[24],"id":"1d991739-99b0-49f5-b99d-ff9154fdce3b","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x421146eb25b44781ed60756b7731c1467bb1c90be26206c2fd0bbfaa208e1abd'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:42:01.612871Z","data":{"minutes":360,"rounds":0}}', '\x02dd0fefe65e7cb3547788852ccf8ec7c2243cf8aa39cfb4335adcc6d1ced954'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.613318Z","data":{"number":25,"place":[25],"id":"aa9ebcd0-1550-4223-a8ae-fd21a6181461","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3945cd17753f2a77e69f7b2b31ae23d0305b02d59dfed110c1ed9a6ed7bba627'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:42:01.728117Z","data":{"name":"reves"}}', '\x3cf07df3184e09a08d5f45a1d41a4df2fd85bfcda492d945e1877291c26bd7d2'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T06:42:01.613318Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xa81fa1495c7c37f18faed9d3c4bbe00c59cc92dcf18767a14b1672165d523a5a'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.613922Z","data":{"number":26,"place":[26],"id":"593bd39e-23ed-4e9c-8df6-d3584fddbcf5","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x068f0e8ee6fc381819770478031e63d248cf36021cd2e87af6c083f407f163e8'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.613922Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x8893ffb8022f10ac11f5cf296a77559f2f55854d65bf416e6c47074e022b7229'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.613922Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x50b8be7d42f4eaf8abbd572c6314383bba164d85f44a004b9aa63ecafcfa6105'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:42:01.613922Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xe2b54f3bf0f38fa5d816cff73e87181d6fc00bf61e127b264d6c34ceb6d5ef83'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T06:42:01.613922Z","data":{"character":"6.1","steps":1,"open":true}}', '\x3ab0e4744c71c490a9a9128b9d4920c89db8d58b83d911d78b0393f6665b9041'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.615130Z","data":{"number":27,"place":[27],"id":"883546d1-d6a7-4920-b544-f26af53615c2","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb21b50dea3d278b7f4cf0192eb3bdf53d3a6edbad7c5ded7a9db13259eb4b993'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:42:01.615130Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x77c96e943a6a0b79b90aff9e66dfc24169b6cc0c7a190bc9c3fcb547e90fee2e'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.615702Z","data":{"number":28,"place":[28],"id":"19c720e6-26c2-4dff-928a-33dd2a856443","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f3e305f13b09987e99e5067aefa016adf56f4e2972c1864294c4d0691ec52bd'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T06:42:01.615702Z","data":{"character":"5.1"}}', '\xcb88caf838963dba77172130ed03e090d260805cd1a779f3743c5551a877beec'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.616071Z","data":{"number":29,"place":[29],"id":"2d139d3e-e5b9-4f75-b732-75f6cec78ea2","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb63a995c63d79e9d322728279dc5dd5f9cf4e1c8bca9e22f7f43f68b283f5fb1'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:42:01.616071Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x630a5d57084a1d45a4d38e03ccc92766d6c076be1b47bbddfd93a4e3b5128ee5'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T06:42:01.616071Z","data":{"character":"5.1","levels":1}}', '\x2636a38cb36adbd3844a3681585ce59058aae29743acc5e74303a53bd80ef3b1'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:42:01.616071Z","data":{"minutes":1440,"rounds":0}}', '\x8c392984a0ac040c3d1f275de663c617b4b44d8291a29bb37de92b9d56ed4f51'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.616744Z","data":{"number":30,"place":[30],"id":"bccdc0b7-6900-4b3a-b783-93d35469b050","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb6b1c67fa7d87900af4b83cc25dfa7090b58393965647b4cb2632160c92381d'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:42:01.616744Z","data":{"ends_fight":true}}', '\x2cb60285f52fab9218614ab4ba2823158e42601ae8c699242f1d4a82f6112eff'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.618281Z","data":{"number":31,"place":[31],"id":"945934f4-0ac4-4f8e-8b36-a7b5a19a2bbd","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8483c5e697dcbff22e22010065409e3ab77815668a96aa85cbe64bb417479da'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:42:01.618281Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xad1f0471592072e8fb60b4a5bfad4438987161213879c67ffb2f430bbc451cdf'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.645487Z","data":{"item":"a7bcbd12-52cf-478b-b051-58315e01adba","title":"Spare","lines":["note secret -- Spare."]}}', '\x2da2e0fce6d32db72fb76090f03827b1f9c203b91b79ef8fd1b6abf56f54bd9c'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.669531Z","data":{"item":"57db6158-6380-43fc-9320-5285a2407a25","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x67341e82d68bce4f721d096540e4bdfa9dd790d3b75d7d8906a977b68392db3a'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:42:01.692051Z","data":{"item":"6cb35d2d-5aa5-41a6-9c0b-970de128f4de","title":"Storm","lines":["note secret -- Storm."]}}', '\x15684f07bb8221031e9ccdc1d28d676deafe2476f01b05c1128f9ca2febfb60f'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:42:01.703463Z","data":{"item":"6cb35d2d-5aa5-41a6-9c0b-970de128f4de","rank":0}}', '\x2a51999322c85faf100ba0bee7ae601ca3847d102a239c8db6ec934d45530858'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:42:01.711087Z","data":{"item":"a7bcbd12-52cf-478b-b051-58315e01adba"}}', '\xa881e71fa832d21b287ff1acee8b5d23a2f4cc6462b8b103260361ea80318013'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:42:01.723178Z","data":{"number":32,"place":[32],"id":"2cf839b7-b904-4284-ae6a-0666956bdf3a","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"57db6158-6380-43fc-9320-5285a2407a25","held":false,"let_out":[],"shows":[]}}', '\x73dc306c08c83b972456976c0c3287e3ce8ad8a8d8ded9b2e4d894b95bca2c91'),
	('9b5f28ed-0e8a-43e0-8816-8c953b9f4879', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:42:01.731155Z","data":{"archived":true}}', '\x958e5cc31e4c3ff42a15c524af702cf8ff390e2271a4b53493a127b8dae8d7d3');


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
-- Name: applause applause_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.applause
    ADD CONSTRAINT applause_pkey PRIMARY KEY (campaign_id, "character", player);


--
-- Name: campaigns campaigns_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.campaigns
    ADD CONSTRAINT campaigns_pkey PRIMARY KEY (campaign_id);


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


