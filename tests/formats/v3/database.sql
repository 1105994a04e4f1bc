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
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 1, '8147f84c-7bb0-46d8-9c8f-9e2d924cbc59', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 2, '13cd733a-3209-4518-a9fc-5a574eefd3d2', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 3, 'e86ab9ef-b978-4ba8-bf84-d044af7db28a', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 4, '7a09cd08-782d-4962-b93a-4b41006ce446', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 5, '581ce7b6-6c8e-4ba7-bfdc-9e3c70a2d159', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 6, '8a94ce1e-b893-4c18-9c8e-854f1c31fae6', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 7, 'bd8f00cc-a4e2-4e0c-a627-ba928d3d97ea', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 8, '61d1276a-12a0-4a8b-b63a-73a60ed5183b', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 9, '83c60d55-b71f-426b-b2b1-d342623250e0', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 10, '910113cd-7b99-4f8d-9650-6b853f752d44', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 11, '4a3a4408-7e27-4e25-8584-7670161b5434', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 12, '1a46e3fb-7c88-4ec2-8d9b-44718ba9f788', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 13, '2a76c534-e730-49a4-abad-d95695ea8acb', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 14, '439564e5-caeb-4027-9bcb-8ef0c79bb4bb', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 15, 'eb816290-66f8-4406-a8e7-95c0e156f4bb', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 16, 'd8f45a67-d9ab-4e40-86f9-32c494d76b13', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 17, 'a08a7c8f-7b20-4321-820c-7c305a448582', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 18, '425251d7-34ff-4b43-8593-eaca20849ee6', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 19, 'ee240d1e-565e-463b-afc3-e4505419666a', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 20, 'cbd6d2e9-b441-428d-9729-3ed24f691533', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 22, '6cfa0104-9f7b-4539-b707-3108e1f3ee88', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 21, '6ca71750-4a90-4b6b-8a37-88fb8be98d90', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 23, '98df3842-3342-4c82-803d-44016db8328a', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 24, '76701c27-e460-40b8-a1c0-bea894215ac6', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 25, 'fce9e69e-7a4c-4f64-8502-4fdcb8686951', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 26, 'acbde2c4-cc78-48af-8a58-5532fa26147c', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 27, '95dde254-53df-41ec-b18f-4f0fdb94b1da', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 28, 'b499b963-f86a-4350-b103-74cbcf7c8b24', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 29, 'd62a5102-ffcf-4c87-b45a-4de1ced0f862', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 30, '06338bc2-8c06-478b-b9a3-20b48c999486', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 31, '5fb8b8f8-e87d-40ee-91ba-9cfd7738f430', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 32, '44c82037-d76a-49a6-b40a-568b29a1481b', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 33, 'd14729f7-dd47-4fb8-a713-667845dc7fff', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 34, 'd17ff841-e63b-44a7-93af-0b5c1fdacdfa', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 35, '60da334c-7183-493b-9748-3fbb1fddb843', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 36, '6126724b-72ec-4776-b9a3-0966aad64d88', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 37, '71d2a80f-e129-4d9b-b953-f48a5313a27f', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 38, 'a8684db4-06b1-4682-8f49-9e0d4d1e4665', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 39, 'dae06312-d0a5-4600-8e6d-73efacc9eab5', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 40, '88e4a63b-f33b-4b79-b296-90bed28f4682', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 41, '76460c5d-7c1a-476f-a2d8-3a52efb843ba', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 42, 'cceb34d1-fd8d-45da-a4da-3259deb817ec', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 43, 'b48131c5-09d1-4960-9a91-47350982311d', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 44, '023eeb7d-ff92-4cdc-a416-f1fa0b068a72', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 45, 'd6db48a8-0136-41d8-b470-58e09790347b', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 46, '8d66282a-f0b4-433e-b1c1-e14f1f2bdb03', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 47, 'a4a70064-273c-46de-97a8-57a2b6108a65', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 48, '2cc5b227-56db-41d3-9f9f-379b904765e2', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 49, '6e7091e6-340c-4914-a84c-c5eff8748601', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 50, '3051a5c5-f391-40f0-9f7a-cbcaf970143e', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 51, 'b8974100-3020-4c89-b697-e3dd729b72b2', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 52, '0683de44-1595-4971-b1b0-ce8bd4380350', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 53, 'f498fdf8-f8b0-45fd-b1db-8907d5a42c31', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 54, '1a7d6e82-435e-4969-9c7f-6764d0921444', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 55, '50d3ff6a-6cf5-4228-a680-6e66e74bed3b', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 56, '21a8a09a-6afd-45d8-9ef9-0657c1c96449', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 57, '1c37ac25-d011-400d-9f58-8f4026354573', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 58, '5394f00b-5f4f-458d-94af-1f05f2d0458e', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 59, '84fcf2fa-13a9-459c-963c-03614c857f19', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 60, '0c12c72f-8a46-4396-8da1-c19541f113d9', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 61, '37bc9086-5a6d-43d8-ba78-420d6a58adfc', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 62, 'f77bcf12-a20d-42b3-bc13-c624b53c70e6', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 63, '11f21847-1827-4486-bfab-1f544a7828ef', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 64, '9d9a90ba-5c0b-46cf-bb28-ac7c2c981daf', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 65, '214a3dab-f620-48f8-8db2-c7e046a25da9', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 66, '3af63597-c41d-4b38-893b-768f631bc28b', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 67, '6e792187-36ed-4a4b-970f-edbdd95da578', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 68, 'c92f1d4b-7be0-40d6-8ab6-e6d616c4ecde', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 69, '524c6b0f-8079-4358-b6e6-3d2f2974d9e3', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 70, '7896e5af-ee49-4af7-adf8-6b65cf45945a', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 71, '36f82ca6-bf30-423d-a784-e5f75c3d15ab', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 72, '3759e232-1857-452a-be18-1d29f9a7da46', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 73, 'b5f7ca19-3c90-4292-96b3-0f1392f1d49f', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 74, '44da9ad3-b9a4-4098-a8ac-f8631419b36e', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 75, '9ec011d8-b0ca-4f44-bc37-1e34d33bfcd8', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 76, 'a2f67de0-039b-4abd-ab1f-08149c2b7edc', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 77, '61b6f54b-6aa1-4800-ab78-83af97dde1c6', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 78, '19190eb3-6d9b-4358-8b7e-11d14b1aa63c', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 79, 'ad06c318-f81a-4b0d-8750-24dfa985f98e', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 80, 'd42207a2-a55d-4e9a-8c57-25a7a8bac2b8', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 81, '864de64b-1e0e-4276-a36b-a8f867eb727b', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 82, 'ddc27d44-bfe7-4116-b06d-2bd976b72439', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 83, '068762b5-b85c-4106-905f-7467d52bb4f3', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 84, '0c93ed5a-8030-4cfc-a0f6-7e4373c6bbf4', '{84}', 195, 196, false, NULL, 73, 84, 'chat.1', NULL, NULL, false, NULL, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 85, '8b31d824-c614-4e9f-9c69-0ced3fe7056c', '{85}', 202, 203, false, NULL, NULL, 85, NULL, NULL, 'db7e3c6d-5749-440a-b6c1-dd63fbd30946', true, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 1, '2a9baf7e-9f2c-4eff-ad1b-d7ff76fa8b90', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 2, '1b002bc8-db65-4fb7-ae54-59dcd41e398b', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 3, '6c2180db-84e0-4b05-a1ea-ec63def75b3f', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 4, '55f71233-6b26-4c9e-9cf4-fd852ed3a311', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 5, '545db7aa-4b70-4296-b7c7-a1d7cca8d9fa', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 6, '3631aea4-f640-4302-8a85-63c15a3875e1', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 7, 'd5aa9af4-3ee7-4c7b-984e-f73903b9308d', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 8, 'bd7b0593-8c88-400c-95c7-e9e2ecd9c51d', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 9, '12ef2bef-1b57-462f-b1d7-0ad596d292ed', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 10, '9237e73c-b4a6-487f-b6a6-474d5e542868', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 11, 'fe3604ca-d037-4f3c-b860-9f97a8c264b9', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 12, '841315d5-18ff-4777-a3cb-7af4a4402625', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 13, '84b568e0-cad6-48a4-aaab-01ef5a710d09', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 14, 'd4ec81f6-14b8-4c25-8ff8-c36974268aad', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 15, 'c6a37ef4-4361-4fec-9bee-22c826708115', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 16, 'a5553e65-3bad-4725-9f0d-62a2156f3fd8', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 17, '4dafaf82-1970-4c70-b2f5-3ec407b97eef', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 18, 'e25a4092-2bd5-4e24-bcb5-6a64b489e9f2', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 19, '64e90344-4076-4c23-9200-9e0c352fe553', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 20, 'c5b90ee5-ddf2-4f34-9d4c-74aa89017659', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 21, '424e80a5-8f8b-42d1-abf7-fb5c0beedf43', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 22, 'afb29685-5b9b-47f4-bd37-0d4206b6e5cd', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 23, 'b5cd1c70-700c-4f00-8299-f02ce3e37b5e', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 24, 'c0072123-a7ed-4579-84c1-72967a3bed27', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 25, 'd5b49784-b6a7-4e46-8313-6a6ca055695b', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 26, 'b2c3bfd2-9ea5-4cad-8ee9-8d414aacf651', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 27, '6fb28c72-0c35-4ad7-8b85-161a29166ada', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 28, 'cf3d7f32-56b7-4f48-b353-03ccbaa2cedb', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 29, '1315a744-b838-496c-b8a3-ecf28272ad4e', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 30, '70a3467e-63a9-4764-8750-28a8af1c8e23', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 31, '8a6e721c-9718-49dd-b0d0-d051b638deea', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 32, 'cddcdc13-380a-4585-915d-1b9cc9527c9b', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'e5121c86-fa65-479d-976c-3eb192f5fd37', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{51}', 'star', '{28}', 'true', '', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{52}', 'star', '{28}', 'false', '', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{53}', 'star', '{41}', 'true', '', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{54}', 'fight', '{26}', '[33]', '', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'robur', 'robur', 'robur', true, 205, 85, 73, 3, 73),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{72}', '1.1', 'Léa', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '29d3defb154dee86c1e967f7ac0bee2a03d453601563ab2bff56c6dee136b359'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '4f10a6b3048c7d3a1878a632bb0a1f275ff121396fcc44c918b22152e5ac06e8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'e0363c242c6ad11ce819b9c702aef4b00599102fb4a6089a5a7eb9f1e2e7b456'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '638880f68a404aa4fb13e3b61479d8d1ed6e3e33d7af8e1a32600fc3c30e4a4d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '8f643ea663a7e49b07f97151f6773efc176f94dd431782b01d97e9729164a8a6'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '5eaf98bbb56b82a74e69a6e6e2b1c22f93185a2905b1e4ef59943ef633b1450f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'c5e6565baf96648eb1fd09f27bb222e3db1d8800268b60327d9dca769afe45c4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '990b245ddd47dd4f2ed2d5884d0dca3da8d65d3c81674b377618ee7657632b62'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '192c4525abb908aa234d69ebb8fa48fd906e1618a60074d80f12a41445ce2077');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '1.1', '{82}', 'epilogue', 'She never flew again.', true, 82, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 73, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 71, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 82),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', 72, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', 85, 85, NULL, '{85}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{33}', 1, false, 'won'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 1, '{26}', 'On the stairs', 1, true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{38}', 'threshold', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{39}', 'threshold', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{40}', 'rescue', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{43}', 'threshold', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{44}', 'fate', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x87ed44e46db23a1153980b5f3c8b7887b7e0eaa6a1b28252191af76c110da762', 'f9c4b1cd-f422-424b-afed-e90c28c4b502', '2026-12-30 07:40:50.729646+00', NULL),
	('\xaa4443d87b17ccb3aa687b977b330044ffc745efb5bdfb6a0a02cc49b3f0b263', 'f9c4b1cd-f422-424b-afed-e90c28c4b502', '2026-12-30 07:40:50.739907+00', 'Léa'),
	('\x72f7e83bf360a0a448b63e2362d8b1ef6608e24fb08ed9585fbbdced0c51355e', '8c129ff2-db66-49bb-ab40-306acb80692a', '2026-12-30 07:40:51.042714+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '1.1', 'Aïsha d’Ys'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '2.1', 'Tobias'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '3.1', 'Sailor 1'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '3.2', 'Sailor 2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '5.1', 'Mistake'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '4.1', 'Vane'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '4.1', 'Captain Vane'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '55.1', 'Guard 1'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '55.2', 'Guard 2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', 'Coat'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '62.1', 'The sawn beam'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '76.1', 'Mole'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '1.1', 'Ysolde'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '2.1', 'Bram'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '3.1', 'Joss'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '5.1', 'Courlis'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '74f44d85-226f-4921-b1ea-52292660e98a', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 'db7e3c6d-5749-440a-b6c1-dd63fbd30946', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '7ce0fa1d-fb24-438e-bcd5-ca4aeb8a665a', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 'e5121c86-fa65-479d-976c-3eb192f5fd37', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('8c129ff2-db66-49bb-ab40-306acb80692a', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '0f8d178196a3f4a1356004d871bae33345f9423be9fdb131623870f3b25eeb68'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'c51569c356fcc672a8c4a88050d82b7e1b54b8094757814f8ddb97c1f46c7096'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', 'd548c8cea1e614166be953abc269f2bc94a8aca27ad5135677a42dddedaffd40'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'e98dad96197696d32ec10ed242c879e0917448a69ac0fcfdd410e39fa23e8845'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '069db32dcf4e91bd132c1599fabde5453cdaaae2c2efaacfe32b618995fcef5b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9924a0020357a8e2629919c976bc6aac57d15463b520e0f51cc72848672f7531'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'a5cc494d8ecbeeb3d25f61e0b55b8c79ab59e7f94df96fabe65d251d532d3c99'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '198e95b5d4196ea65d2b1c4b10ae18ae99ef0b0bf5837547168422128f10ad7e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '11bde440b836d453410a12b1a4b720abe669777ac7087f175c401d64ed6b2db8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '519f71ff0e39be5ff2df815de22c213e7bf90ce3768c425f1ca9ab8dbcdf6b2a');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:40:49.871941Z","data":{"name":"Untitled","system":"robur"}}', '\x24d06f7607a2b2b12374a8cb6ae26f907a490abb28ee5fb178eb8269527404c9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.872313Z","data":{"number":1,"place":[1],"id":"8147f84c-7bb0-46d8-9c8f-9e2d924cbc59","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa46f85cdb3021a67dac853fd71229e54cc046fe7ea68b43d1db3dcce9ffbec88'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.872313Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8d3637c4c05cf1b94be460fe0047f861be7efc8c4e06c45eb276bfd8333f59a4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.891301Z","data":{"number":2,"place":[2],"id":"13cd733a-3209-4518-a9fc-5a574eefd3d2","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd77a697847fae491c6477d5508b9f60b5f9ca7754c7664c6c388ebfdb801c47'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.891301Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xab47e4d6f8961814094aac14db87cee69cff292e708f2830c08f71517ddc652e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.897884Z","data":{"number":3,"place":[3],"id":"e86ab9ef-b978-4ba8-bf84-d044af7db28a","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb4072f9c9f53fa29391894b7959df877fe434417a11723bd161c9eb3e90ab81'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.897884Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xce57b57797a71e633599686432879791abcb301ce0f6215292811df294020aee'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.897884Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xdb8a8089b092c7a6218246e1ce6cf1c58ef68ea0dde04eec69366df73fcc8db0'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.904069Z","data":{"number":4,"place":[4],"id":"7a09cd08-782d-4962-b93a-4b41006ce446","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d6006ac0c1d28ae3bc9684f56e474d91d0d8602e9a3ca7c3e055505ac6e6c46'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.904069Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x1916c455e127312b12d6daf8bb43d7e41b731a0414f74683c6fd2f16063ac769'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.909907Z","data":{"number":5,"place":[5],"id":"581ce7b6-6c8e-4ba7-bfdc-9e3c70a2d159","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x64d6dffb8a0b19bae7d1636953bef2ea04fc4cc33b9b81f81e1012b034d2af7c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:49.909907Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x6bd070604828314e39d749bad9433172ae6a4a5431616fc513d1d935857ac83c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.915517Z","data":{"number":6,"place":[6],"id":"8a94ce1e-b893-4c18-9c8e-854f1c31fae6","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ac4f1f3d2ea8ed8c522b2b033ccc0e617986d27acd505c309dc0d942796d5fc'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:49.915517Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7bee5fbe0e272743a3fb24f43eebc131cafb6b7dcfbb769b1bde624fb142729e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:40:49.915517Z","data":{"character":"5.1"}}', '\x108499b5fbe4f17b8370c0e3a726570db68ea2c0d1e64d8f07c69bd3a80ec380'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.957635Z","data":{"number":7,"place":[7],"id":"bd8f00cc-a4e2-4e0c-a627-ba928d3d97ea","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3415c80e2bb2e7e93ad3d17b23bb3bbbfd375eff8ecffe84d93757945cfb6576'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:40:49.957635Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x953eb28370ae556ee63d5d626d110babc86a77f74c0674da15df9407e3ce7c53'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.959742Z","data":{"number":8,"place":[8],"id":"61d1276a-12a0-4a8b-b63a-73a60ed5183b","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7f863c0f67117ea5ac2f5369c77103098998e7ada69959a0b17df91cb12149d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:40:50.229882Z","data":{"character":"55.2","benched":true}}', '\x6929882f202cae8ed1c9fae0a6cb3f6ea535213bf7598a5af7670c4d16cc0ee7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:40:49.959742Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x34c10937cb0e8b6f2a78ef8f079d72339138af024b1cfd481c49ebb6ccdc5184'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.961325Z","data":{"number":9,"place":[9],"id":"83c60d55-b71f-426b-b2b1-d342623250e0","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x763f7af0ba73b9443388c1eeb7ecf5a6cd3a9dbf3f3830d534272bd7b4a98d4d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:40:49.961325Z","data":{"rule":"nemesis_lock","on":true}}', '\x2823ebce60a0f5bffc1985a88972de6babc9e7223eeed6ece9b288312031e4d0'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.961792Z","data":{"number":10,"place":[10],"id":"910113cd-7b99-4f8d-9650-6b853f752d44","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3138bb5d743807acb2857e81b09f9f227eb64569bf4fdc4a0dfef1109ef1a85'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:49.961792Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xee9b9a80e8bfca6f68be37fca29b5df7e9d2e9a0c31574e183f6435a1a81016f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:40:49.961792Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x1eba73fb3787cb8113eddaf84bad6c1f490440e22bf2f40b85d70eb4051705e7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.988048Z","data":{"number":11,"place":[11],"id":"4a3a4408-7e27-4e25-8584-7670161b5434","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc2b1388226011414a5ff5a5c053f6f4d03681cb756eeb2bf43480df8037c06d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:40:49.988048Z","data":{"rule":"zero_trait_out","on":true}}', '\xb3681872ea693fa244c0f6733c669a673cf5d2923a1bc698910c438486c26930'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.988755Z","data":{"number":12,"place":[12],"id":"1a46e3fb-7c88-4ec2-8d9b-44718ba9f788","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3ded55bb836713b32d2d14777547ac2978bb631b968c8fafed6ed4d2675dbc8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:40:49.988755Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x403c2e24dc6786610741923051b9f7534ac7f3eda21c07ee22bdc23aa8df9860'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.991340Z","data":{"number":13,"place":[13],"id":"2a76c534-e730-49a4-abad-d95695ea8acb","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96d1ad04886042322c23a5b7731b196472b1593e5f5e3b93b102ccc4bf2d201c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:40:49.991340Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x131c92192c6fda2b2351d3cf40af5ff70c953392d953ef2fab3506c935eb99e4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:49.991340Z","data":{"gauge":"alice"}}', '\x8db43340a28f8004c11a88727fed36b92a297a61cba28684e6a0b706cc65acbe'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.992446Z","data":{"number":14,"place":[14],"id":"439564e5-caeb-4027-9bcb-8ef0c79bb4bb","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe51fbc95d0f3e7c217dc77e9f18c481775af6f8ee3f1af808f75710dfc815f8b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:40:49.992446Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x5425107c94d121aa963c3b4d0ee7742ef63117354314afea2cbcc7936735e6b4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:49.992446Z","data":{"gauge":"alice"}}', '\xe945297e52f3997f78f8fdbdd6b9780e36ad2c692edd7212623d99b971f100bd'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:49.992446Z","data":{"gauge":"vertigo"}}', '\x63e72c45642fcb23c50f27d847a599a6b887903428ebc78aa39ea9be32f08bab'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.994786Z","data":{"number":15,"place":[15],"id":"eb816290-66f8-4406-a8e7-95c0e156f4bb","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9579b54bb2689d7c52fd919b49607aba2fc9404b6a31c87b45af0c0f649ba43b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:40:49.994786Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x36471f316d2f7df355a352214af46a697587899a5bcde6422bf2831ef8f40c6f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:49.994786Z","data":{"gauge":"alice"}}', '\xa07c52b35a36aa561d6f1caa5c648a3986a1c175f302d77568f6eff7dcbec1a8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.998776Z","data":{"number":16,"place":[16],"id":"d8f45a67-d9ab-4e40-86f9-32c494d76b13","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9923ad7e4664601fc4609739d662b265359948924bc366f2be39d8c685218038'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:40:49.998776Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xeef3f4ab23f0ea363f9cc378b4c79ba71c4447dd4f030d06d508b5816e1afced'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:49.998776Z","data":{"gauge":"alice"}}', '\xeaf4a299f85dcba8c6402b4b152b981b32e6172da8a0ca6cc7ea35bcb7812732'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:49.999971Z","data":{"number":17,"place":[17],"id":"a08a7c8f-7b20-4321-820c-7c305a448582","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5cb4369a8f0fb3f82dec533b041897e2869dc7337bcdce86a173c5ecc7ebb394'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:49.999971Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x97d5af1ee507f784d74ba4b46e6eb6ee508a44fa30adea33740cb2c30c61d3ad'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.140070Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0ba2f80183dbae3b5c5ea3a4939296d11e3351bc7fd2af10b58da765f36f274a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:40:50.772891Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xa4c0cacdc3e362a1382e2558aac55e19c3de0a727b349b9b11685e86febb8059'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:40:49.999971Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x3684e5064c4ca2777225f6b8ef3432eb3d29166fc7f07502881ec0788c712fa2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.022385Z","data":{"number":18,"place":[18],"id":"425251d7-34ff-4b43-8593-eaca20849ee6","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd34d5abd769e67f261ba43121f605f4760f34a7aa77d6fb8c640f1bfc48a6657'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.022385Z","data":{"speaker":""}}', '\x34f0f522de85da88ef0153620bf2ccc4b4c1ad7bbc8834b9f58d8f79f91179e6'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.023038Z","data":{"number":19,"place":[19],"id":"ee240d1e-565e-463b-afc3-e4505419666a","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c66857c773a9cc8d691c1ed5d350f1b5c2040c13436a1dab8f058877d214b3f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:40:50.023038Z","data":{"action":18}}', '\xf8518c5637f18242e9e0c0de6721422448e47f248415e4ae627dd06d02bf733d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.038823Z","data":{"number":20,"place":[20],"id":"cbd6d2e9-b441-428d-9729-3ed24f691533","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb19fb06e02d41281ccf53db5e4cd884959be5dff410159669c982baaad36de7f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.038823Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x1e90862a34df5a0b5bd7ee722ef43071c2ddf60d1bb0654bfc9a29bb69426365'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.038823Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x7421734ac0abbd16eaaa4343f02fd14a88336c9103fd43db9822610802012fed'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.040167Z","data":{"number":21,"place":[21],"id":"6ca71750-4a90-4b6b-8a37-88fb8be98d90","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8676597a81a52c2b54aa32e858fb38e541c1ff516748f12a788b92bc9db1ac2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.040167Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x52731ddd98cf6dc3015c86ead58080d6a0cf6f478149654b0d119630eb64605a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.040792Z","data":{"number":22,"place":[22],"id":"6cfa0104-9f7b-4539-b707-3108e1f3ee88","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1342c3504c4cd6e2e52aa839660a3fb8fdcb4e785b116af5bcfaf2eb14260f50'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.040792Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xf2729f34bd9c976c42a79cc78bef9619ada3a4506ef74cb9ff976d3a15dd9131'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.041229Z","data":{"number":23,"place":[21],"id":"98df3842-3342-4c82-803d-44016db8328a","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60bd70847426874700f2d46b26fde2610aa7a602ca43035055dedefc2feafa23'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.041229Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x900c34e8f7552390142f2bbe690dbe2997987729c3ec79acc7827eeb0313d0e8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.041229Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x8a8f2fed1a9fc0415dd6100b4fe47e8fb2cd2246a5ca53dfea14ace7d4c50652'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.080113Z","data":{"number":24,"place":[24],"id":"76701c27-e460-40b8-a1c0-bea894215ac6","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3059971a5a2bfe92821ca152b16a1235e39d880cc1a72f31b5b4a81bbdf8740e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:40:50.080113Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xffe64d7f3bd4cd6d717001108a0ba2c183960760ca0c3cbfe7aed284307a13fb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.087440Z","data":{"number":25,"place":[25],"id":"fce9e69e-7a4c-4f64-8502-4fdcb8686951","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd077377de44b946ff97a4b00027e26ab2a0144a179ff257dd25670362d43e43'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:40:50.087440Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x7b9fa33d318b2812392578e1d6b5f26dfddc974af544aaa14e5597001a5c16a7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:40:50.087440Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x6824d00178cd084a208ade93d24413b40ba232d99c47be2076ee0a0aad874882'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:40:50.229882Z","data":{"character":"55.1","benched":true}}', '\x170f3a872d064ce4892d433e082197533fbf13ea2ebc25ba27aeaa19e26e0c41'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.089328Z","data":{"number":26,"place":[26],"id":"acbde2c4-cc78-48af-8a58-5532fa26147c","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2034f5a988c8f648f53aa5028546bd8593253cc9638117d448120098695dc377'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:40:50.089328Z","data":{"title":"On the stairs","lasting":true}}', '\x940f8c0cf197e29d4bcb7cae2f512c5c307226996f53f78f01ae0ebc435cd7bc'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.090716Z","data":{"number":27,"place":[27],"id":"95dde254-53df-41ec-b18f-4f0fdb94b1da","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc421c744bc3a523bc2632ee712a21ea84fbebdfcd9abc4b04f4d4fdfd6f06d59'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:40:50.090716Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xf7515ab1e753cd32db5d7b89c14e201e7d7a6c0b96b2d1ed1c217f09e3b9da9a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:40:50.090716Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xfd10d718e3590b90e5b064b5639abd442367443885ccfad073ac42c164dbdd69'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.091799Z","data":{"number":28,"place":[28],"id":"b499b963-f86a-4350-b103-74cbcf7c8b24","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4084ba353f790f39d06bedf1001d6c487456933f6ceee06e1bb56bc8fed2d19'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:40:50.091799Z","data":{}}', '\x017ce26493a1e5e7e507ab3a4d7cd10fa843c529c5d757eca5fe746086f62db9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.092069Z","data":{"number":29,"place":[29],"id":"d62a5102-ffcf-4c87-b45a-4de1ced0f862","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x24d8f22eb1c0ed14eee567624b3097d82a147ef9b4566e4b18fe6d8689df6666'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:40:50.092069Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xa8799767077dc5dd90b61273d565dffda551a456aca8e00e67c952cd354a4ed9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.092721Z","data":{"number":30,"place":[30],"id":"06338bc2-8c06-478b-b9a3-20b48c999486","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa7b003f18df6f3220d6cef8bbd9e12a2bdd8323feb172703e3fa28b5b0cb87a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:40:50.092721Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xf6bcaf4bb131782a94241badf6880e5ee670a1bc2f2e0657b10f144619f52cf9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:40:50.092721Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x51a223306250b49d9cd394d5d925347b4770a0f07a72500439b53d895d3cc4c6'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.094413Z","data":{"number":31,"place":[31],"id":"5fb8b8f8-e87d-40ee-91ba-9cfd7738f430","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x503649259f8c0eacef03756b6a51d7dd415a4f8943e4803f4c286f0402f12764'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:40:50.094413Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x38b5a1c0fe374524e3571b9c43e2f763497ef68cbbe8ec3e858e2769f26244a7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.094967Z","data":{"number":32,"place":[32],"id":"44c82037-d76a-49a6-b40a-568b29a1481b","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0ef85c88ef4ed6d5fb98a804c96da5bf7b60e169b19e3153a22ec5972c1bce4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:40:50.094967Z","data":{"character":"2.1","use":"defence","target":null}}', '\x8ef050017a2c4ae1072a5e64cad2256da6edba76c1a0714838dca73d950c2ceb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:40:50.094967Z","data":{"character":"2.1"}}', '\x79b3445608b4bea30022f22af17853c6383ca2c961ab06dbe0e966bc281e98ea'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.095486Z","data":{"number":33,"place":[33],"id":"d14729f7-dd47-4fb8-a713-667845dc7fff","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x235066af229370654dc6ca7865bd54aff7b2b888116fa981a20251839280f1d4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:40:50.095486Z","data":{"result":"won"}}', '\x406a6320dfc43710678885604dcf06ad724a44edabd09e636eb5ec465a0c223d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.096753Z","data":{"number":34,"place":[34],"id":"d17ff841-e63b-44a7-93af-0b5c1fdacdfa","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x915234dc82fb2e8ee0399af9b852ca340244b6efe1ce7d7c76c91d66eee667f6'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:40:50.096753Z","data":{"character":"1.1","trait":null,"points":0}}', '\x3fefd217814d54f7f3e2df3810f7456552b3c01c65ccd57dd1e217afed472c16'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.097394Z","data":{"number":35,"place":[35],"id":"60da334c-7183-493b-9748-3fbb1fddb843","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb23e4861683cf030b5f7b89f5cc2c7f90674b15c0060a88a219d38029fd2a6d4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:40:50.097394Z","data":{"character":"3.1","fate":"retired"}}', '\xc1d94b0ed3f6aa292f3e6e774a340421aa07382a956dbfceb35f4b067e96a331'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:40:50.097394Z","data":{"character":"3.2","fate":"retired"}}', '\x288adf539b08856737342172bcf72200121554018ef1d563cc6e883e062dc877'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.100428Z","data":{"number":36,"place":[36],"id":"6126724b-72ec-4776-b9a3-0966aad64d88","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98ec21cc1d0ad900b8c6ed2c8077623531609f442ebfca0de57ddcc8a5308ed7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:40:50.100428Z","data":{"character":"4.1","sheet":true}}', '\x238129b70ad772ef5496ad124f8d0803920ea3dac7a97c8ef90039f98c7ccf6e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.114778Z","data":{"number":37,"place":[37],"id":"71d2a80f-e129-4d9b-b953-f48a5313a27f","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4515ad0b7955d865e5f59d618743c2d30ae08acaeecdbbe5441aa0015d950b47'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:40:50.114778Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x3c8ece220176d8cf7a97209cc357b4254993e848aa506a16cf2baed07e22f210'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:40:50.114778Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xb40462bea0e425ed3e38f837883745f8ebb5126cb97ea67ad6e27f5e7f6295a2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.126623Z","data":{"number":38,"place":[38],"id":"a8684db4-06b1-4682-8f49-9e0d4d1e4665","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a754e0be3f83d9406e142cbd20f656bb20ec7b110837ab1da5ca25f3d2aa63c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.126623Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x66f29455c982c64d06e59519f7956154c345fe6b8c9f1a554d9a49111dc69295'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.127714Z","data":{"number":39,"place":[39],"id":"dae06312-d0a5-4600-8e6d-73efacc9eab5","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfeeeb745bf6e8cb853711fbc9c5c78ca617b966016f2b74488382abe49c9b04a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.127714Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xa0a43d34306d07cb4a6085c04a51d3f35d68c389097a37991c3571970672bc66'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.128548Z","data":{"number":40,"place":[40],"id":"88e4a63b-f33b-4b79-b296-90bed28f4682","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0ce19a059267b03ae5f555158e7be45cc2466df50e10c06320bd13c45ce6b0d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:40:50.128548Z","data":{"character":"2.1","helper":"1.1"}}', '\xb7cb1264bcd58ba7a4a7ac54fe5a81c9751a5f7ecf7756283660138de16a906d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.128548Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x4fb008d7bd33ace46075f9552f815b4cb22deb30c73746af19f7e19d0217d40a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.129172Z","data":{"number":41,"place":[41],"id":"76460c5d-7c1a-476f-a2d8-3a52efb843ba","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa742b91d6c2532e1301b490775cfc43ed74847c9ea202255172b96d3bcfb1c85'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:40:50.129172Z","data":{"ends_fight":true}}', '\xd982794fad2965a50a63e60dedb342b9cf163b09b0d71856961418ea0a0d5c04'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.130332Z","data":{"number":42,"place":[42],"id":"cceb34d1-fd8d-45da-a4da-3259deb817ec","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba1c54fc8da7a4fea5c24ca4340aee271374a1592cc6116181a8aeb84db3cd14'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:40:50.130332Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x743b08d782ddbaa315f4aa745ed5de54ce8120f9278f2a20fae815c681e2e920'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:50.130332Z","data":{"gauge":"alice"}}', '\x67f1ad7e8b5f169c5978e627adffaceda4a1b21e7bd2298681ef6a3eceb2578a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:40:50.130332Z","data":{"gauge":"vertigo"}}', '\x81b704ddb13704715550a67436ed3ff46f31a0aa6e5aa28c5239f6c8182b29ea'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.137990Z","data":{"number":43,"place":[43],"id":"b48131c5-09d1-4960-9a91-47350982311d","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86c009ed4e4c241e7596cadb47a61d0282ec6430b4decfd8642f2e1261eacc95'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.137990Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x0d8aa57277d8b42b9d7d85a48ba5dcfe42733e56a578409a914879712d7b11cd'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.138954Z","data":{"number":44,"place":[44],"id":"023eeb7d-ff92-4cdc-a416-f1fa0b068a72","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84a6b022a7f7e8f0c15b168bfd027378c163e12b7be68a5a7ed18c1f9ad453eb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:40:50.138954Z","data":{"character":"2.1"}}', '\xc42736ef9eb3ef09d50b51480aaa4fe7828897e903710839da670fb8198c5a22'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.139433Z","data":{"number":45,"place":[45],"id":"d6db48a8-0136-41d8-b470-58e09790347b","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x980f8b18695f74e04dccf4cad41a8afcaf0df98a45eadf79dc6d97a87270ace1'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.139433Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xdd62c8d5bff6472c8e1fefc2021ed14b155d354312084e8d090c4737f9727ae8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.140070Z","data":{"number":46,"place":[46],"id":"8d66282a-f0b4-433e-b1c1-e14f1f2bdb03","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac27e5160aa66f2060a71cd043525d645639404548acb388f52f7be82b8b4c9a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:40:50.140070Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x820c41a9653f99367dc61d48517174d3bb61d27b880b93e43a458a64c173918d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.162635Z","data":{"number":47,"place":[47],"id":"a4a70064-273c-46de-97a8-57a2b6108a65","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8ae5dd783b59e88d1fea7bc56be59217e5037bed3b6a0d047b295287a7026db'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.162635Z","data":{"speaker":""}}', '\x5f395f52203959d035fdd2b8dacd1f18170272ba9a38aa1154f6231cda9295c9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.163267Z","data":{"number":48,"place":[25,-48,48],"id":"2cc5b227-56db-41d3-9f9f-379b904765e2","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a2dfa19018809fbc4fbfc09e0b654ae6a616f425b3b2706702afcf816e7e7ea'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.163267Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x38a8f20d33e999670bd8e4e605afce4e36133ce50704c4cf9c28b72008fcab78'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.163267Z","data":{"speaker":""}}', '\x0d262818273cc98d303cb7f603a3ca4b443ca69b746f329945c6ed20de8345f3'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.190870Z","data":{"number":49,"place":[49],"id":"6e7091e6-340c-4914-a84c-c5eff8748601","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccc715721f43511a7698b0c0a5e31d13bb5249320053dc629e79c1d208eaab00'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.190870Z","data":{"speaker":""}}', '\x7d866ed1de56ab32b4181239df357ea3b83736f588e7d9e4784e0f72e3e2bec8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.192043Z","data":{"number":50,"place":[50],"id":"3051a5c5-f391-40f0-9f7a-cbcaf970143e","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb5edea28655d94f2abb9dcb1b91f65a3be255bb1e584400b0b4ddbff13c34857'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.192043Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x09b1acfdaea0250119a8e18d4108e2bafa0645054c8014c54a2c2906d2125f11'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.208723Z","data":{"number":51,"place":[51],"id":"b8974100-3020-4c89-b697-e3dd729b72b2","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4395f7b67ea4ee7934b62ddd7e45e4a497d27ab66134437ee06102999feed2f8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:40:50.208723Z","data":{"place":[28],"starred":true}}', '\x8c1ddd3fda2682fdf78bacd23ff4585e4768aa8a1fdc850702978205dec452a4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.215256Z","data":{"number":52,"place":[52],"id":"0683de44-1595-4971-b1b0-ce8bd4380350","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e4158d110dbff4cb9eaf0cde0ca5dcdbd1fcf5592f3c1c7181369d9e903997a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:40:50.215256Z","data":{"place":[28],"starred":false}}', '\x4f73b431b199c8b23131187c997903982683a3b3ddb02226d521bc6db47207d8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.217725Z","data":{"number":53,"place":[53],"id":"f498fdf8-f8b0-45fd-b1db-8907d5a42c31","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b5ed6c650e24deb31490a79b6e09d6b0c890f260941bd5967c5685f4d50e0a8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:40:50.217725Z","data":{"place":[41],"starred":true}}', '\x1cf826bdc56aee372591dfd1c0c16f67abd58a9f759813b814d8261e487b267c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.223212Z","data":{"number":54,"place":[54],"id":"1a7d6e82-435e-4969-9c7f-6764d0921444","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b4ab9c3aad28f3a352dc33977873ed39f41988587078ab2aff30a74e2b9cfb8'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:40:50.223212Z","data":{"place":[26],"last":[33]}}', '\xb0528823f60dbb179848c108bfb9c71b3c7976c7dc6b7b5c62981517f782003a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.227337Z","data":{"number":55,"place":[55],"id":"50d3ff6a-6cf5-4228-a680-6e66e74bed3b","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5fcb6f25b0b2c1bc89390f306f1980d271ef91fe32ec026ac290f8f3faf8875'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.227337Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc76ae68f167577c937f3a238b0778771524a349bc1f4f5f6a951f1c0000ad725'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.227337Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x27ed597e961569f5b6ced9acbb3cfc90c8d3a13b047bd7c723044d3e8d2858e9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.229882Z","data":{"number":56,"place":[56],"id":"21a8a09a-6afd-45d8-9ef9-0657c1c96449","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x797f65af63021e66d23ccb195a538448693c93c73dc9c51e90f169291831d015'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.230639Z","data":{"number":57,"place":[57],"id":"1c37ac25-d011-400d-9f58-8f4026354573","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5dc1215d6f8087a7290d6bdfc0f93146126d0a8e243835c34e2720bfa0804a26'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:40:50.230639Z","data":{"character":"55.1","benched":false}}', '\xce4ce279c2adadd207cf35fdece30596e1b9066afd02ac649f07ac1b9273a3b4'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.231056Z","data":{"number":58,"place":[58],"id":"5394f00b-5f4f-458d-94af-1f05f2d0458e","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x888cf3fe203a28249d629c7c0ccd18ab32810534440c36afada8ddf9d47f45df'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:40:50.231056Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xc8488f5f36db5870a997a7cc04c8a8f5ed24f8af27fe93b5a04a7ef019ee9098'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.231791Z","data":{"number":59,"place":[59],"id":"84fcf2fa-13a9-459c-963c-03614c857f19","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4770831c87156bb935e8641deee51a6e5d246410b1a35aae0747cec7a172b3ed'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:40:50.231791Z","data":{"place":[58],"words":"They all bow."}}', '\x81bc21eefa6c36a52ce73ef2367c2444b34613284731a19328837adc859ff289'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.240389Z","data":{"number":60,"place":[60],"id":"0c12c72f-8a46-4396-8da1-c19541f113d9","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32cfa0bca288d5bf4c3a4f960527edab8768255f9ef0553ef7ae21cc12bbcdcb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:40:50.240389Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xc7a4bce7b57f400e4598644f0b26f9d2a9fa3a2ee22c02e93e87176a67dac106'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.247983Z","data":{"number":61,"place":[61],"id":"37bc9086-5a6d-43d8-ba78-420d6a58adfc","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb40f8ed1930d3245fb991c8ebc3065433be276a828c343074cde62d360966d28'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:40:50.247983Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x90859d304806191d53a74a3ec235d9ffbfa0568698ec4c9307d225c876d26d90'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.251457Z","data":{"number":62,"place":[62],"id":"f77bcf12-a20d-42b3-bc13-c624b53c70e6","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0cd6dfdda5429d7c03e54aeb65cc64160a88c14393aa045610500651c7038007'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:40:50.251457Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x6e864efd061bc09794a016e9555af0c5d5af0f1765ec1cf0f2881515a9690f36'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.258504Z","data":{"number":63,"place":[63],"id":"11f21847-1827-4486-bfab-1f544a7828ef","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0f1ffa9a8b6f84111fc7b2d21cef2de2a9b4f81cf263fafb4a48707320d2275'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:40:50.258504Z","data":{"item":"60.1","holder":"1.1"}}', '\x007dfb41014c5d7d41217ca104a5295d94c88ccc1504ab16f3ba478cff8c0039'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:40:50.258504Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x647f8b33b0c7258ea8ebf0bceb843e6a6b70fff4281d0da70e796b6950fbf42d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.268239Z","data":{"number":64,"place":[64],"id":"9d9a90ba-5c0b-46cf-bb28-ac7c2c981daf","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f66bdc7c56239778acf69b3364d15b9ffbff4ed63434ee63bc77a2cda1fe80b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:40:50.268239Z","data":{"item":"60.1","armour":2}}', '\x7f00572bfa473d56851d6122826bb8b3c1a6310bf5e946a86fb53e9bcd738d61'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:40:50.268239Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xd999a7f224da7dd866a3307355a84e2674cc3fe1267da59cbcaadd26d694657a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.278641Z","data":{"number":65,"place":[65],"id":"214a3dab-f620-48f8-8db2-c7e046a25da9","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbddb3ea36a61bf37aa32c54adfc595d4ce9fe79f251d530104aef2451e2dce7d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:40:50.278641Z","data":{"character":"1.1","for_gm":false}}', '\xb789d9ba10a2efabff35be2e138a3869d74940f0b4c6e5c59b666f4860633c11'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.803622Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x638f8f5a08d8093eaf55b571bec377e0fe864fed7c26e7f0abf1170df796fece'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.366401Z","data":{"number":66,"place":[66],"id":"3af63597-c41d-4b38-893b-768f631bc28b","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf9a63ce2529f37edf3fdc16c528d4e569ca99848a870218fe672b638b2bef76'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:40:50.366401Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x7104922a710da013b1e9208a56e8304d954be5f3252c94e26483c377f8713c1e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.380287Z","data":{"number":67,"place":[67],"id":"6e792187-36ed-4a4b-970f-edbdd95da578","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd971c96444074a8902c3e9a1485d298153eb42460ea48c99d893c21ede3f534b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:40:50.380287Z","data":{"thread":"62.1"}}', '\x00a7826be57a863e18f365bf54e977db2c375c5a45ad8c4a848c79de3271e1ae'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.387102Z","data":{"number":68,"place":[68],"id":"c92f1d4b-7be0-40d6-8ab6-e6d616c4ecde","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x547fa778a7fb0f8ab45b688f944f7fd185a73bd57eaf59d85320afc26ac5227f'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:40:50.387102Z","data":{"character":"55.2","fate":"dead"}}', '\x0d200928b7c2bf0840018f8ba8c1311fc6268af384a22e357d99907d2a9927ce'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.396344Z","data":{"number":69,"place":[69],"id":"524c6b0f-8079-4358-b6e6-3d2f2974d9e3","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1fa58723c177169d3d4846760514546453f755bf2f93c3410e3269cfbaee0f5'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:40:50.396344Z","data":{"character":"2.1","as_npc":true}}', '\xe1463a2ce373559b217a4b382bff6dfa668801f3cf95b80d1986640162e95162'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:40:50.396344Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xba48b7637ce7fd9c436f485df81bae11e4d76fc78f56cd73d34b8e78340337ce'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.404730Z","data":{"number":70,"place":[70],"id":"7896e5af-ee49-4af7-adf8-6b65cf45945a","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84edc25385998712bbaa1a3415d448480b10680442ecb80fc46d2943001f1a99'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:40:50.404730Z","data":{"place":[42]}}', '\x999ba1a02c6e1f88ede5e6f85761b3e5315230cdb27dd627eb91151075556687'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.410008Z","data":{"number":71,"place":[71],"id":"36f82ca6-bf30-423d-a784-e5f75c3d15ab","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6bea22f32d92492a5d9eb79b9eecb6278d11389139797f1163cbca2745ac21cb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:40:50.410008Z","data":{"place":[42]}}', '\xf312c5e6f12d7c4fe08cd8f82ecaec6fda5fccf2a3bb5a95904cf2a2a2cb0eaf'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.413137Z","data":{"number":72,"place":[72],"id":"3759e232-1857-452a-be18-1d29f9a7da46","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xffde879df4160e71d8a77d1bae3613bb5426769850cedb19ac112a07ded72256'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:40:50.413137Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x4e76e1ffb7732bf0bf021a306673d02a270806c980eeacc09abbae1465c6a2f1'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.420261Z","data":{"number":73,"place":[73],"id":"b5f7ca19-3c90-4292-96b3-0f1392f1d49f","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9119d6685c4e19b49b7a2df9d273b1914f01e1573e70912c1af9549f002f2d75'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:40:50.420261Z","data":{"reader":"Léa"}}', '\x8e1f49961b266f7ebec83f535873eafaf5d2d56c64578064711c17319ecb558a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.420933Z","data":{"number":74,"place":[74],"id":"44da9ad3-b9a4-4098-a8ac-f8631419b36e","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14d11e52161f7a92eb1c8fc5488cf4731748d87d4dded96fbf50f0b506f7f52b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.420933Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xa156e5de7115828e0354da03a4856119b4a6a441cf6166f1821dfca366cdfe2c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.421732Z","data":{"number":75,"place":[75],"id":"9ec011d8-b0ca-4f44-bc37-1e34d33bfcd8","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8380a2b027927e0836d9e4479e7f9e96857b6abe6e889aa22b64cc952523a58c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:40:50.421732Z","data":{"reader":"Léa"}}', '\x758fb75a852d1722ac1cdcdef67d31f202d68036fe1d73ebafcad35aad9a1eaa'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.915420Z","data":{"item":"7ce0fa1d-fb24-438e-bcd5-ca4aeb8a665a","title":"Storm","lines":["note secret -- Storm."]}}', '\x91cc719623eb097b196356ce4b5719533dc33774c4924762e211322207efdefb'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.422113Z","data":{"number":76,"place":[76],"id":"a2f67de0-039b-4abd-ab1f-08149c2b7edc","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf548d653546fb4954d48598c57987a8f59aeba57ad89295dded9dd368dcec259'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.422113Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3d994339906c67d7fdaff87196f2687a30df4f3127f1eb44cde7a98dbddeffd2'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.431765Z","data":{"number":77,"place":[77],"id":"61b6f54b-6aa1-4800-ab78-83af97dde1c6","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf85564a440caee1379ce816ede6a53062ac22ec0fb3080ae0975c2f7b073ea2d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:40:50.431765Z","data":{"character":"76.1","for_gm":false}}', '\x107f6ad07ba0a0cddc3dba07c8e1540da0e661a131a2147ea5c0ed2b50c0f98b'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.435129Z","data":{"number":78,"place":[78],"id":"19190eb3-6d9b-4358-8b7e-11d14b1aa63c","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x8bc87463d93f1c942e2aebde01f98417400c2b3e2f264cb400c0e2a5ffef91a9'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.435129Z","data":{"speaker":""}}', '\x8952b7c23222e1c822c6fbb27525dc0f6c3406f8f119172c582ce83b775eb58c'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.439990Z","data":{"number":79,"place":[79],"id":"ad06c318-f81a-4b0d-8750-24dfa985f98e","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xffe787c73036252f64e9a884b2c01216ba0ae658f3660f7ae145f2b6d73b1c34'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:40:50.439990Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xd59d6ddabdfa0f0357b8cc99391dfc9267f78f450871ac73a16b55f8180b0411'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.441654Z","data":{"number":80,"place":[80],"id":"d42207a2-a55d-4e9a-8c57-25a7a8bac2b8","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x53cf49aff4dcb3bb5dbf494d991888b3890e6e59f4d1432073d04b42dc6c06f1'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:40:50.441654Z","data":{"character":"76.1","sheet":false}}', '\x3bf127818c64a8e9baae5be5a1b367afd8fca250ec354a7bd401ac7e04e7bc19'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.455205Z","data":{"number":81,"place":[81],"id":"864de64b-1e0e-4276-a36b-a8f867eb727b","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b73a4840226311e310dab863e0a00dc2d23fdae11ee2ba03c59ad0101966169'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:40:50.455205Z","data":{"character":"60.1"}}', '\x80c90ec92ca5e8af9418af29b57118ee55e1cc39952bb42e6f50be41c5b32b66'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.464260Z","data":{"number":82,"place":[82],"id":"ddc27d44-bfe7-4116-b06d-2bd976b72439","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14a85d0ae9cbdd124a50f35820c531db6165dffb19286ced6787702d6f722ee6'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 192, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:40:50.464260Z","data":{"character":"1.1"}}', '\xa7ed2563c191f73d975f5fceb3a8a03658f41b3d486553a355b5ca603b502f26'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.468472Z","data":{"number":83,"place":[83],"id":"068762b5-b85c-4106-905f-7467d52bb4f3","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e00436740c0f3978b4d8379360658e7986a221960812d837fd3ed512f80a970'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 194, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:40:50.468472Z","data":{}}', '\xb0099d16b5c03023261a10ef57b2790f65babd46b65da6148913497bd1a04b50'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.472341Z","data":{"number":84,"place":[84],"id":"0c93ed5a-8030-4cfc-a0f6-7e4373c6bbf4","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":84,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84da085ecd90ddc43587c1553d1a4acb845f430f1f510b271fbb02639885a691'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 196, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:40:50.472341Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x16db21d88ce7a08c3e97319876b2931ad472ff4ccc5ba67aceec01eb9ff0928d'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.524852Z","data":{"item":"d1b3d27e-b867-4fef-8854-3a316a084f20","title":"Spare","lines":["note secret -- Spare."]}}', '\x2f1106e79953c211f8b6683c3d687dae5b4553a5f9917e166499dffe91b5f865'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 198, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.560006Z","data":{"item":"db7e3c6d-5749-440a-b6c1-dd63fbd30946","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xe57679e7ba05ae5f4fddee89119a0fe6066d5ef9ddfab7340a6487711f282617'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.582966Z","data":{"item":"74f44d85-226f-4921-b1ea-52292660e98a","title":"Storm","lines":["note secret -- Storm."]}}', '\x87df1ef8d03a10facc62d8eb6c06db4fe230b41dae9ebf911697c8073690d7e7'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 200, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:40:50.595463Z","data":{"item":"74f44d85-226f-4921-b1ea-52292660e98a","rank":0}}', '\x00c249094f22438ce3679427301abd6bf94968d39daced9821969d7fd744bf9a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 201, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:40:50.605186Z","data":{"item":"d1b3d27e-b867-4fef-8854-3a316a084f20"}}', '\x0bf14ca3d9691065a24b0421456dea7ee74a695cd5046180e3a872baa2edb6cd'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:40:50.927693Z","data":{"item":"7ce0fa1d-fb24-438e-bcd5-ca4aeb8a665a","rank":0}}', '\xff50e40ee3ca5f6233e062f010742c69b12c7fb9dfc441361f3fc3e11627dd6a'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.623079Z","data":{"number":85,"place":[85],"id":"8b31d824-c614-4e9f-9c69-0ced3fe7056c","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":85,"source":null,"by":"","prepared":"db7e3c6d-5749-440a-b6c1-dd63fbd30946","held":false,"let_out":[],"shows":[]}}', '\x0cef1152817acedcf1c9ca9726524e51e6f06bb979da3a3ca40017eb6831830e'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 203, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.623079Z","data":{"speaker":""}}', '\xded7215553bd315c57281e8cb2e7160203a8d8b6cc45250e2323a8689e329825'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 204, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:40:50.627970Z","data":{"name":"robur"}}', '\x820b4fcd80da76023518b26a6a852729a45f26fad47e199eb89c97af476c9bcd'),
	('f9c4b1cd-f422-424b-afed-e90c28c4b502', 205, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:40:50.631642Z","data":{"archived":true}}', '\xc09499e366b61c5c85055ad472d7d5657ad8f16e3d22c8fd8f4225780c141a4b'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:40:50.747017Z","data":{"name":"Untitled","system":"reves"}}', '\x702437d6bdc9ede1b35952ec80c7f9a7d1d576be6a48ed6c7e84911a63f280c7'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.747372Z","data":{"number":1,"place":[1],"id":"2a9baf7e-9f2c-4eff-ad1b-d7ff76fa8b90","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ed0e6288e90aff13513d8327a0b13334ad8a49445674c9946cd938af6a34571'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.747372Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8ddddd315950a57b6c75a2afffb2b03f67d70c3113bbb2d02b4b1953decbf586'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.751241Z","data":{"number":2,"place":[2],"id":"1b002bc8-db65-4fb7-ae54-59dcd41e398b","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb05be611a348a820ca42b51a653e1cce9c0a7f3ae65239800ce2e8e2f1734082'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.751241Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x3fe9c8e61988b5c9868eb026caea3c772f8f1d7ed22d3dd382792e90f0eb40a8'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.754733Z","data":{"number":3,"place":[3],"id":"6c2180db-84e0-4b05-a1ea-ec63def75b3f","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40138c896be0f2fbadff060a79df26c1aabcd2799936f58819d548413cc4f7f4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.754733Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xeaec83e6bd0f860bd0f905a6c88429c3d93e670c7202215864ec52ba2bde05ae'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.759955Z","data":{"number":4,"place":[4],"id":"55f71233-6b26-4c9e-9cf4-fd852ed3a311","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73e0d4381afee5de3f86381a383a214107d29abddcf9e7f1b5f1133464478d4e'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.759955Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x980e3cd463298232012eaa2fdca08553ac77493ebfeb08cc4d9004e1842a6440'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.762901Z","data":{"number":5,"place":[5],"id":"545db7aa-4b70-4296-b7c7-a1d7cca8d9fa","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c0bd5f99ee062c8c7e080ffd7eaadfd4e0d90d7b21ecdf6b09d9b36bee135c4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.762901Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5b838ad450cf7f9ef1840b1be07750d1492fb0568619fd8f54be6436b415505e'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:40:50.762901Z","data":{"character":"5.1","sheet":true}}', '\x676d34fadf5fae6028465331aa8fe4d71902fa3484753ef60f7fd5289207bddb'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.766967Z","data":{"number":6,"place":[6],"id":"3631aea4-f640-4302-8a85-63c15a3875e1","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4121b972bc4d845cf45a085e1c4ccbfb682e10d9653ea813edbb76297baba5e0'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:40:50.766967Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf3ebc38cc1b107f70056aa960f99d99794f0c36a47b684bb6c0e0d78d30f4aa9'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.772891Z","data":{"number":7,"place":[7],"id":"d5aa9af4-3ee7-4c7b-984e-f73903b9308d","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb5712588ea246dfd2b1e830b53775b755f36fad02afa2075ba1cec32f2713cb8'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.777670Z","data":{"number":8,"place":[8],"id":"bd7b0593-8c88-400c-95c7-e9e2ecd9c51d","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa65d8ad9a830ee027b054f777d3823df51ced5ca8202f2c8f5539d3f803d69ed'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:40:50.777670Z","data":{"opposition":"margin"}}', '\x70ac466d535117c4fddacedb63cef482334e37fe6f76259d62ce26ea1a1a2fa2'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.778298Z","data":{"number":9,"place":[9],"id":"12ef2bef-1b57-462f-b1d7-0ad596d292ed","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5e4dacf689990eee7695c005d45d3304b0c761ffb3500e6ba21f49767a8f11d'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.778298Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbfe8a936663c5597503b1b16e38dafa65903d5b2dc8ae0499faa4e9d46e3be86'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:40:50.778298Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xfe3c7f09f06b18e12925fde07d091fa0acea0994474ce711c0105ff8be2faa71'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.798537Z","data":{"number":10,"place":[10],"id":"9237e73c-b4a6-487f-b6a6-474d5e542868","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0110280df17d3736a96347c9767581a1dc3957080e5358fae83454f441c7d794'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:40:50.798537Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xfaaf9266ee8bbebc5f1ab718865e2650538236bd282aa275294d66e6cf1932b6'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.799305Z","data":{"number":11,"place":[11],"id":"fe3604ca-d037-4f3c-b860-9f97a8c264b9","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc885550b07c9a0c0487a84ddefee463fb1c1be2ed0c80d3c15c23c7fbdd3cec1'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:40:50.799305Z","data":{"opposition":"margin"}}', '\xca2b69a55b1c156532b9a289770ce43f90d57f791aa1d1ba003e5d5c23291eaf'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.799649Z","data":{"number":12,"place":[12],"id":"841315d5-18ff-4777-a3cb-7af4a4402625","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0143b40fb7e83de08985d686fe73ac43e64e972cab9ff788fe5890e032d7b74'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:40:50.799649Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x3e42ef6d7a66c53e231d5cfbfde0a4b31ab9e983584a72fcfb4549e346f428c4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.801449Z","data":{"number":13,"place":[13],"id":"84b568e0-cad6-48a4-aaab-01ef5a710d09","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab7227183249fc04cf17300419795c010073857e34041dd2618e27e8a6a4c1b1'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.801449Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb3bd73fa029a83809897d42f3a743e4524ffa342822c503d48f372f2e7dbd79a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.802235Z","data":{"number":14,"place":[14],"id":"d4ec81f6-14b8-4c25-8ff8-c36974268aad","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf17ba2b7c0425066a96187590dbac519d2a30f413f01dcff4bbab71c962bc1e2'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.802235Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x41a1496c6d36b3a8fd324ac3557b5efe6ae5d82ad8dfb4692ddb906f80b53829'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.802655Z","data":{"number":15,"place":[15],"id":"c6a37ef4-4361-4fec-9bee-22c826708115","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3ab0eecd781f75559a7b02d54583d9e5b56bb5c5dbb751a7250aa18b42b51f9'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.802655Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x153d4670afa4b6d0106fa715f061597885734e25672b18e44c5d38b459f2aaea'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.802655Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x29572512761625962845b139428f6041cc8651c3dc22e3357e50e7ab0873ff33'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:40:50.802655Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x37b23f5ed0a6ddd0472b9ba469026f524d5caedac9a32a3cab301963042f4de9'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.803622Z","data":{"number":16,"place":[16],"id":"a5553e65-3bad-4725-9f0d-62a2156f3fd8","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x34328292cdd7a8fda59496954fe30ca8736d8ad6ab006122ac38c0f112556583'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:40:50.937426Z","data":{"item":"64a8cd91-f011-4ac5-a829-59e5c1955516"}}', '\x0c0285823743202afdb937034b4c24f1904151c425bed5f00247bf2cbac999bb'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.803622Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x5e7d5533c9ff87daa71af400a7e7748c1ae844797f33208bea9be4ef154d0c35'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:40:50.803622Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x0fd30c9a0e9e267ba8bd903c51b66549e56327944c751cfc38140b036df9c0e0'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:40:50.803622Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xfed0035be26e0b6fae8854f4f73c149b4fa07edc1fa6b738cbea2be7224c11fe'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:40:50.803622Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xae330850425db1d44d75870aa9fb4d45139f93d00d0b78cc72bb9422286fc8c8'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.804849Z","data":{"number":17,"place":[17],"id":"4dafaf82-1970-4c70-b2f5-3ec407b97eef","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78fd39b5c1a6a2f9379cfc7902071c2d8ebc0ea3176a511a3c53f04e84956ef0'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.804849Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x822afefcf54cd28091b265ee61c66c0091d53d6aa4a91cce1549fb1648ffbae6'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.804849Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xb0646780505893e2701838ed2e95c873d067713414894c1b4490294e6729b6d6'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:40:50.804849Z","data":{"character":"1.1","outcome":"escaped"}}', '\x38f25626b4e499a152138db407c3d7355b9f29d2c0d3649136f234f028f60f1c'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.805553Z","data":{"number":18,"place":[18],"id":"e25a4092-2bd5-4e24-bcb5-6a64b489e9f2","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6fb8e1b4c29cdcc49b23f488c2888cdba84e05453c2a21650ed7b6ceccf18320'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:40:50.805553Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1711fdfb5e834655491ec238857b48ba5ef1eb99a745f042ba7d740015e91c8a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.806087Z","data":{"number":19,"place":[19],"id":"64e90344-4076-4c23-9200-9e0c352fe553","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa82d44fc1a282b14f49f7a79cb735a5b452026b97306282ddf63e6577e69f24'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:40:50.806087Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x82df1a8e05c5f3e1ad083604ff8883a2ccac1301ed42dea575da873a582c750c'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:40:50.806087Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x5c144db8e8cc7774317b1d36e6c379907341619e1e14b0a7ea123c291481b93b'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.829564Z","data":{"number":20,"place":[20],"id":"c5b90ee5-ddf2-4f34-9d4c-74aa89017659","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23ad6e54301c2112a2de0194969531b3eaa6c9c67e8a94f9a4728e7a5b22f272'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:40:50.829564Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x554fbdc46539cb8578d1717ce67915c41806848d19bebf747d93fd9e63eba8ab'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.830546Z","data":{"number":21,"place":[21],"id":"424e80a5-8f8b-42d1-abf7-fb5c0beedf43","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b8571310eee2dcf25ecb1cb970d579f5c38daf3c38687af9837828a54fddf9b'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:40:50.830546Z","data":{"result":null}}', '\x64bced42c31bdc31628fff19284a6127592f567b71ae5e6f675b78d9fbae082d'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.830851Z","data":{"number":22,"place":[22],"id":"afb29685-5b9b-47f4-bd37-0d4206b6e5cd","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32791e999952fef6b228e8ce09c9c522bbecf3c88b558f7cdfc3e2f64a7c81dc'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:40:50.830851Z","data":{"character":"1.1","levels":null}}', '\xa49a544f92c6714d0f21550024d90c3301cffe04561dd63357c0ae807cb38d06'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.831321Z","data":{"number":23,"place":[23],"id":"b5cd1c70-700c-4f00-8299-f02ce3e37b5e","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0fdf214c4339d31f4b99acd631c9681f9a257a9ee2a35eb62afe6e665300b99d'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.831321Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8b23c06a46ba413841c2a52cbc926d2f6bf3600bde4a5746b588abdacaa4d80e'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:40:50.831321Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x0984c5adb274ece08e6c889fbf23a2c233a23182ad4445f49e169a43eec8d7a3'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.831958Z","data":{"number":24,"place":[24],"id":"c0072123-a7ed-4579-84c1-72967a3bed27","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44b9431d03e6ad7f839c86e73ce41d48a83afb79edad61b4ee20678c17e7cae6'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:40:50.831958Z","data":{"minutes":360,"rounds":0}}', '\xc7cb2901601a348e5acc4816de82da3ba54381a74ca5c550b6fd882a0b04deaf'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.832238Z","data":{"number":25,"place":[25],"id":"d5b49784-b6a7-4e46-8313-6a6ca055695b","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3db9ef015d3b05abc3361ccf40db045d2fb1abe30fcb31492a963b828fa4717'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:40:50.832238Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xdf83a3a23fe859f6624077afb4f361e56b607cd5ccfcb7903eff5ee5954a2471'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.832695Z","data":{"number":26,"place":[26],"id":"b2c3bfd2-9ea5-4cad-8ee9-8d414aacf651","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65c4358be2f7f160ddd9fb55bb8b9fce8be0e7fb96ecabfcf6a958fe0988e1da'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.832695Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x9477d3b82dd11df8f02b8de8b24b08f109366ab951ebcf8a4cf2dbbefa82ff7e'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.832695Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x13d45b29bcd4d7b3c699f8fe3c644fa5eafe02d96948e1ce5c89fa8a3a014e00'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:40:50.832695Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xbdc4e3d0cafb7f06e8569a8b0af0c553ea9131c980b29c9dde459306555a83d0'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:40:50.832695Z","data":{"character":"6.1","steps":1,"open":true}}', '\xe6824c26aa4223bdb366b4de278c7834ff322fa0aae226818889210bc989f28b'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.833596Z","data":{"number":27,"place":[27],"id":"6fb28c72-0c35-4ad7-8b85-161a29166ada","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5dea760a86ea0f18068fe4e495c528f2fe76aec66443c7ac694118fe4c16360'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:40:50.833596Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x257dc8053884a690e20dd34103f6fc4a4e2ab6f3274eb4503c5db04ae38b3eb3'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.834029Z","data":{"number":28,"place":[28],"id":"cf3d7f32-56b7-4f48-b353-03ccbaa2cedb","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cb30cb7206339d3d2c7611ac00e046d0ed8835d75ebb618e484797ba8bdacad'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:40:50.834029Z","data":{"character":"5.1"}}', '\xa67adaedd3cc50c2e7026090b8b0e74fe0fc5a2ade305335690fb45669cf69e4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.838533Z","data":{"number":29,"place":[29],"id":"1315a744-b838-496c-b8a3-ecf28272ad4e","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88f0007251eab39a077c5df99e0fb0cc6bcf9314f068f6d85c9321c327802a55'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:40:50.838533Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xf27d776e8b60e142d262fbbcd6a843f8dad1191e3db69c97d5e6a3152d63ecbf'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:40:50.838533Z","data":{"character":"5.1","levels":1}}', '\xe92e27387e41f2d8bd8317f4f56704c0b14c7dc00fa702b38fa6c8aa7d7332d3'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:40:50.838533Z","data":{"minutes":1440,"rounds":0}}', '\x11edcd8d7330c5262179c22dada3e55aca1e4431ab15e495b98ddc9e32e6f55a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.839234Z","data":{"number":30,"place":[30],"id":"70a3467e-63a9-4764-8750-28a8af1c8e23","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbdbe45320da2443654514e813cd3a68567aa3342853e9eb8aca2f36bec32cce'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:40:50.839234Z","data":{"ends_fight":true}}', '\x758691d33413714baed6a9968d82088c942cc05e24c588960aff90056102b94a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.840457Z","data":{"number":31,"place":[31],"id":"8a6e721c-9718-49dd-b0d0-d051b638deea","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84592291153705b4c6f372377ba6f70a2989fe0458302ada7c5622c37648935a'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:40:50.840457Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x103663bdd38e67d0d25f1ab82a6b96c19fb126d2fd051d132e21a9a1a4d76372'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.867424Z","data":{"item":"64a8cd91-f011-4ac5-a829-59e5c1955516","title":"Spare","lines":["note secret -- Spare."]}}', '\x07e95d8ca8b08c5ab34c52ead1debbe784d0c1c7b8f715258582daf18b9f1bb4'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:40:50.888146Z","data":{"item":"e5121c86-fa65-479d-976c-3eb192f5fd37","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x9a6df58fe7a234cda1d1a95d1df2ee162a94934d3542828230e92656a31df874'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:40:50.956587Z","data":{"number":32,"place":[32],"id":"cddcdc13-380a-4585-915d-1b9cc9527c9b","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"e5121c86-fa65-479d-976c-3eb192f5fd37","held":false,"let_out":[],"shows":[]}}', '\x14045c7fe20d82c917ac517ff2b36e70cfb339ce999326c2f40b9b043129749e'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:40:50.956587Z","data":{"speaker":""}}', '\x9f768559c19a8ae76112408ade93d248d9d23f504345d7bbfd7fdb554fe0d3c7'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:40:50.964870Z","data":{"name":"reves"}}', '\x9c48829a247d6da3a32b66411ea2582b0d0d4a816cafc7398023b8d6e71d7e6d'),
	('8c129ff2-db66-49bb-ab40-306acb80692a', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:40:50.972046Z","data":{"archived":true}}', '\x885255e03c741fc214b2bdea5bee67f50c1a41dfbe23cc1dbdd13f6c0f902457');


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


