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
    player_changes integer DEFAULT 0 CONSTRAINT campaigns_player_revision_not_null NOT NULL,
    definitions text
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
    hidden_names text NOT NULL,
    notes text NOT NULL,
    is_scene boolean NOT NULL,
    cues uuid[] NOT NULL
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
    typed boolean NOT NULL,
    sides integer NOT NULL,
    dropped integer NOT NULL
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
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 1, 'e9ec89c0-5d56-429b-b11a-547035e340b5', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 2, '6a3c92dd-789b-47cd-83be-e4a6bfdf4b63', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 3, '0b22caa9-9ae6-4901-bb78-18f895a6031f', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 4, '292ed137-34ca-4966-b655-4475173f4b74', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 5, '180d31f3-0c76-41c2-b93e-61f256721b01', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 6, 'b81c3bd8-f9da-4249-a536-d7c893e62173', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 7, '86865d63-a596-4096-bf6d-cf025ff88d66', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 8, 'b7b01610-84b9-4d16-808e-5d87efcba889', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 9, 'cad4a36e-f7c6-4c37-bda9-5a07156927f7', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 10, '4f73f416-517a-40f7-88d7-703bfb12916e', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 11, '98446527-1ee4-4cea-9fe0-f2e74e7d67b5', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 12, '40c34778-d982-4dc8-943a-78026fe235e3', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 13, 'e6a219e7-21a5-4800-bcff-dd81aa754175', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 14, '53117a64-9e4a-4510-8105-e68e09b9a6e1', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 15, '5412501c-b1a7-4246-b871-a12b54a06070', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 16, '7e1cbc19-78ff-4600-aae4-9b7c33d07b49', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 17, '5fd8a218-8302-4c06-bb7b-7f83584e4e42', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 18, 'ec140c54-5986-403d-a279-a6c4df3653cf', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 19, '7b613577-63dc-48df-9900-779acd16c3a6', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 20, '34adb297-6473-4dc2-b846-ab138685ce25', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 22, '38241bff-c831-4d56-b5ed-34b42b7277f0', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 21, '2fed7732-45a9-4455-9d21-5e005ee9d55d', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 23, '49ba4723-0769-40da-b8dc-77d7fc9e3d27', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 24, '466ac032-7294-42bb-8097-ef74dec4204a', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 25, '3a3df3d4-d778-4c90-8e74-5277de7d6bba', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 26, 'c1b01b2c-ed27-49bb-918c-2c536fb7fc5b', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 27, '35b382a1-33be-4feb-9da3-31593a3fb245', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 28, '18c64086-7aaf-4504-a991-b34354d3d842', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 29, '5cda624a-f824-4bb0-afae-df6281473024', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 30, 'bc1473d7-d52a-4d99-8a51-54b6d5ecf933', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 31, 'efcf8b0c-1408-4aca-b373-29e719f3523b', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 32, '642e4ad2-7429-4af8-bbf5-2fd7f9f23f3d', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 33, '169d0707-c873-4dc9-8aef-9a87eb7a7b3a', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 34, '744b04c5-e9be-4e15-b3ae-d67a04e968ff', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 35, 'd4024a10-8126-4c53-9d1f-e246cf33744a', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 36, '3a7abf2a-efea-4062-bcd8-148101310063', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 37, '0fd08680-eee8-47c4-a916-fa59907ee4f3', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 38, '3baba446-7814-49c7-9937-2fbb4e71c33d', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 39, '72f828d9-aeac-4d2d-8e57-983a8b0dc63a', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 40, 'd60e6c73-2710-4751-a0c6-ec49c055d7a7', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 41, 'ef614f4f-ba87-47cc-b3fc-42cdb70276e8', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 42, 'f5e55687-9d6c-4e9b-9232-1248dc8f6133', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 43, '16fcb5b3-78b2-4707-bbf8-784f668c4fe8', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 44, '4c0d3df6-bc39-4645-9382-cc96c0ac2396', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 45, '93b800bb-b7af-4ccf-9d05-9d6bbdac8d7b', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 46, '38111c65-e361-4a01-aea8-cab028809f38', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 47, 'aed84921-b417-4d76-9beb-da2cfca14911', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 48, '6dad02c7-00d5-4949-a0fc-c442589fc852', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 49, '324876c5-4c0d-4423-b5ec-59ee68cdf289', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 50, 'ed45a741-ff04-4a2f-91a9-a49dfb63b131', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 51, '7a00e8d8-b3b8-4332-a4bf-5a8a8b48dfdd', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 52, '4342de25-36a3-42c6-8d1b-3e045f25b040', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 53, '54d062e4-d70e-435f-884e-e850f28f24ff', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 54, '0aa7543e-4351-4213-ad29-830a957b196c', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 55, '21043e60-6b91-4e1c-a351-e0171a5d9519', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 56, '23d9b55b-8716-4c31-a116-f25531a5e1d3', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 57, 'dc367e36-3d40-4274-af3b-84439fa24e37', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 58, '546eea42-4fcc-4c95-95de-ae03240f6fef', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 59, '7f8081ab-a478-4060-827c-eb78c667c6cc', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 60, '42b2e50a-7b94-4e39-816a-bfc904d187fa', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 61, 'bd589cb0-0336-46bd-ac61-59fb87e88105', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 62, '6594dca1-f54a-48e5-879d-c87c5bde1ff8', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 63, 'd62c3cec-f41a-4e9d-bf16-81efbd77c542', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 64, '4d85909a-588d-4e10-acb8-1260266beadf', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 65, '497fa7d2-9d6a-4185-848d-256a35f7ef0c', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 66, '6a624e33-cf6c-4a65-883c-6c6d7763dfa8', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 67, 'b31244f0-04df-4ce1-81d5-f3e870b80d55', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 68, '1485fa95-fdc3-40d5-ac8a-70d9373c007d', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 69, '114cfa76-aa3a-427b-a748-108c4dd59394', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 70, 'baabe75c-727b-4bcd-a9f0-23e3100912c3', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 71, 'afc30373-a542-4e59-888d-c29e3d86b364', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 72, 'cf79db07-39b4-4c21-a643-8bc16265978b', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 73, '8fe449be-2db9-4bbc-a7c9-989938cae2f4', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 74, '538b7df4-3176-4e6e-bbd2-5af4df5fc69d', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 75, 'ea2634b7-9fe9-416f-bdc2-d75b0c1b412f', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 76, '9a37c4d3-e148-45d1-8a23-79b14c4c03f7', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 77, 'a2b84cdd-82e7-4782-bf3a-706a884cd283', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 78, '227fb240-f541-4434-8953-d626cd1f0573', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 79, 'c7ada58c-2548-4e5e-a633-5d532ee5a8a6', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 80, 'fd711c70-2ee4-4c0c-b85f-eaefe2b79581', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 81, '93e67d64-232e-4eed-9226-5320268ebf53', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 82, '1387cf67-c8b9-4df1-b048-25c226eeecb6', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 83, '483e0b80-73cd-44ff-83d2-8f017d898065', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 84, 'cf7e9551-1633-4276-949a-418e9e2654d1', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 85, '56aedc5b-0e23-40b8-bfff-062757ab4268', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 86, '93e03efb-6cfe-4709-a27a-99247f02a92b', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 87, '77341692-a66c-4fdf-9dcb-b5cb6e1e0a28', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 88, '4d579740-95a0-4911-a6c6-63ee5504d1cd', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 89, '73909a7e-a663-4ac3-97f2-841bb4cc73a3', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 90, '1caf8a83-0b15-4d15-8472-02aeb55af10f', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 91, '7b89961f-b426-49c9-96ec-596b6339ed58', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 92, '45d85660-0802-4d52-a3de-510502f63e89', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 93, '19e4b41d-fed6-43c2-9385-b1e3c29e1b4d', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 94, '23c08d17-5dc8-4cdd-a954-da1f8a42d83d', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 95, '9832fe54-fa6b-479f-a98e-d3806fb2e64d', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, 'e86e7bdb-41b3-4055-ae2e-c3b5cd816a5c', true, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 1, '688826ef-cb1c-44a1-bb96-52aeb8906423', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 2, 'a4f08937-b648-4bee-a1fc-9b85b17609cf', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 3, '64fd9a57-2a96-45c0-8612-f84827af491f', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 4, '37755dc4-5aa5-4660-affe-c76a92bad69f', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 5, 'a166ce13-e430-479e-9531-10b9caf80d7f', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 6, '3b0ffd33-5e4d-45f1-b04c-b5c220bc759b', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 7, 'b530458f-6b21-4350-9db2-5e82b371d8d6', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 8, '6b24f01e-c71c-4602-953b-bfa9d05d7901', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 9, '82f1596f-3aba-4a65-8d7c-5974c3e85ee8', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 10, '631f50da-b7c9-461e-b0c1-e4fac23cbaa0', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 11, '902a9293-950a-4c76-8431-7d59c106fc6e', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 12, 'df5c61e5-b178-420f-8719-3467dc3ac603', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 13, 'e002de45-0dbf-463b-8592-b23fa72b0cb3', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 14, '6a7b9880-8c6a-42fd-8e8b-22c6fd2424cb', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 15, 'ce23d461-01da-4c13-bbca-94aedc073b6e', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 16, 'b8b1fd6d-2d38-4789-8359-efaf503cf369', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 17, '9a1606f9-b94b-4561-bcd0-910689365e2f', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 18, 'a71ee8dc-0f38-4bd0-b765-18dea5a3b9c3', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 19, 'f1c1c28a-5c16-41e5-832f-50032e5d093d', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 20, '0304d328-6904-40c3-b695-43a517dadc50', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 21, 'c9eceab6-5a8a-4c6a-87cb-51311cb7c1e1', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 22, '2bce2104-9584-472e-8799-3e4feb887c4d', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 23, '4c42a9f5-1741-4c11-b265-0617f4ec599e', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 24, '0368b3d0-bab9-432f-a506-d802f4804b35', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 25, '83ad05ab-147c-48ce-9e3c-e04b2c5f03fd', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 26, 'aa91e24c-baf3-4e56-b3e4-cf98c5789271', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 27, '897e9a43-2436-4e79-bb76-f11d9596b9cf', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 28, 'a907fc88-7d6f-4a2f-9164-3a42fda23e3f', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 29, 'c49b5494-24d3-4d3c-9f1b-28b520eb80f0', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 30, '975b5012-83be-4685-9da6-27f747c3819a', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 31, '0e8efd89-cbc1-40ed-b37c-11191755627a', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 32, '84b68679-4ab0-4e74-a7d4-cff4f8db1fda', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'f371501e-7a29-4058-a757-4ad10be530c8', true, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 1, 'f9ab3fb8-287b-4dcc-8cfb-7b817a661091', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 2, '5ce7b713-367a-4aeb-8f7c-abdd0a2d47c1', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 3, 'bdc8325b-2fad-4cc2-bb9b-3270d9400a09', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 4, '645acbe4-6d2e-470d-b388-22cfd77fb65d', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 5, '24017d97-974a-481a-bdc3-2e10ca50fae7', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 6, '381721f1-f376-4bcd-89da-7b098ca32c52', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 7, 'edb06112-ed02-4721-9226-53c3b2de1831', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 8, '6d9a7128-8a48-420a-8ba6-ee3f7e268a2e', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 9, '75240abc-84b3-49ba-ab21-da26c4924ef6', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 10, 'e4cebae0-564f-4efc-aae9-46bca4f251f9', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 11, '9cd35c86-f412-4fee-ade6-ef9fdf59ce18', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 12, 'c862f268-fdf7-4d77-8b6b-dccd90080012', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 13, 'c78b2fca-966b-4a09-8256-921669ada7a4', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 14, 'b5d0ed07-ca61-4299-baf3-5185786a8d2f', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 15, 'e950f7c6-12d8-45de-ab4d-a68c75901a53', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 16, '86b7e842-e34a-41e6-a943-dafb75cd69cc', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 17, '945e671d-9d31-4bde-b95e-82ae9bf43094', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 18, 'b5d741b2-47b1-495c-865c-75f2488b7fe4', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 19, 'f1825aaf-d9b9-42eb-b360-8727f1b00b80', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 20, 'e1900010-6143-4e83-a7b2-16f6eeeaf5a4', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 21, 'c8f544e2-707a-410d-929e-8e8d704c2832', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 22, 'cd53e89d-edff-4735-af38-520d97169ee3', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 23, 'aceafae7-b0fb-4001-a206-a2fbf5a1ca55', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 24, '354811c9-68b0-47fe-a980-7180db6e0e6e', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 25, 'd6c23b18-ae8d-469f-9d59-60b4ed15023b', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 26, 'f5f439f9-0f8d-4b17-8cb0-46cce276b511', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 27, '2add9298-44ea-464e-8193-58cc453d0822', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 28, 'f37fa118-340c-4cf2-8d9a-34be45b3c344', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 29, '48a6f6f1-b076-4d78-9ce2-9666d5e7099b', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 30, '84f87266-8462-445a-83ba-8722ffd31dc7', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 31, '49ccb61e-4fc0-4878-a562-ea5e584f439f', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, '7ec98bea-7b89-44f0-8026-ea43b2fd3508', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{51}', 'star', '{28}', 'true', '', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{52}', 'star', '{28}', 'false', '', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{53}', 'star', '{41}', 'true', '', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{54}', 'fight', '{26}', '[33]', '', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{72}', '1.1', 'Léa', ''),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{85}', '', 'Léonie', 'Léa'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{85}', '1.1', 'Léonie', ''),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{5}', 1, '', '', '', '', 'gm'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{5}', 1, '', '', '', '', 'player'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{16}', 2, '', '', '', '', 'gm'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '5fc06b991b4e335139a7a062644ce3fa3ae488dd93e8874b0cf3878cbf12a8a0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '425236e8ab82b04e6b49a8034f033974136819d4172a155dee3a6b47f9e21bc0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'c0ad3ec748edd2e49b7eb340aa19eeed328a3f1176e41bfda6201e4f39ca5aa4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ee6daae0f63bc5cbf64d4e1d24afdd3ae0fca8f3ee5eba375fb3a22f72cbf87c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'c8162f2af9f7d26adee97671404265cd3d33c03abe4dee15213142ee114b48e8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '8584a96cb29daec92455206b54c2887d61fed8f70f42fbfc35e959677daa867b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '16d932f4b4eb6dcea5790d0b2262933447dd60fd31f2ef3fa89085fec85f70e2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'd5979bda20e9796177891d9c9afb6e99f66e6769a37f0f4d412b2f6c5684dddf'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '904a0b5933dedb0357f5fa8e6cc8f99ca355682fd6bb8c6609fcfaeb7463bb7c'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'de92666763e72e24f90e4b3979549dbf274952a176d715c49eb61f8b332c3e7d'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '29c5f3b97294823b5755b093c81fa4682b16911ce7cbe980a86492dc570379a4'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '7c44ca166250f303b86d2f5746fc161a7822010d0d7bd1293712065392115550');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{33}', 1, false, 'won'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{21}', 1, false, NULL),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 1, '{26}', 'On the stairs', 1, true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 1, '{16}', '', 1, false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{38}', 'threshold', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{39}', 'threshold', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{40}', 'rescue', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{43}', 'threshold', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{44}', 'fate', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xa3070e221aa2f77e8f3d275ae378adeec01039c296edd65fa0e34320fe87b1f8', '7c9073ac-6723-4f08-9cd2-03cb68ecae63', '2026-12-31 03:46:47.613016+00', NULL),
	('\xc94c442b948bf7b28fe6e18b82cd066d3527a717e0f68f72fb68dca45ea6bf9f', '7c9073ac-6723-4f08-9cd2-03cb68ecae63', '2026-12-31 03:46:47.64089+00', 'Léonie'),
	('\xb7d6606c30b4d7f32a69005c4227fe8fc76394e806bc5aad6765baae685e8f0a', '80daaece-6a9c-4835-99c7-d61072449fc9', '2026-12-31 03:46:48.365041+00', NULL),
	('\x2bb2184ea5b0ec8c040bb81545e37951f4a9a78abb7682fff0e04115aa4476e0', 'b19d157b-6e29-44d5-b31a-491ef9855bfe', '2026-12-31 03:46:49.102381+00', NULL),
	('\xa7c792fd291b9b00d4ee66005c630910849dc36a97c1315defd8bec7faf4f7e5', 'b19d157b-6e29-44d5-b31a-491ef9855bfe', '2026-12-31 03:46:49.132604+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '1.1', 'Aïsha d’Ys'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '2.1', 'Tobias'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '3.1', 'Sailor 1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '3.2', 'Sailor 2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '5.1', 'Mistake'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '4.1', 'Vane'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '4.1', 'Captain Vane'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '55.1', 'Guard 1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '55.2', 'Guard 2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', 'Coat'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '62.1', 'The sawn beam'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '76.1', 'Mole'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '90.1', 'Storm'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '1.1', 'Ysolde'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '2.1', 'Bram'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '3.1', 'Joss'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '5.1', 'Courlis'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '6.1', 'Stylet'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '1.1', 'Ida'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '4fe7554f-4f5a-42d5-abe6-2029f96cc8b5', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 'e86e7bdb-41b3-4055-ae2e-c3b5cd816a5c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '6f31a01b-14e7-4763-95c9-843089a04210', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 'f371501e-7a29-4058-a757-4ad10be530c8', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '4c382992-9aa9-45f8-aa81-e5e33f5c47d3', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '7ec98bea-7b89-44f0-8026-ea43b2fd3508', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('80daaece-6a9c-4835-99c7-d61072449fc9', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '77324c8e045f8b7645f0d1fde6ea816f9bb234c8a1f5a14600f31702efd52fe7'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '8bc0d7b01fd48c31923976b2a746d2d0b13ba596a721573cbfd13903d62cc99e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', 'da8ce80a31ff65b036a48c982c2dd54795fa489c16c9a2ef36463f2f017ab6ad'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'cbe2128d72a4a88e9e6a0a7e25db28d77064a0df0f736f39eb4599b96cc96083'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c7c41e0f22280fca0ccfd1ea54c32a16276f4c842f1e21764d4da0327f5d5f38'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '2309cd2b15efe517fc2d3c78349d733946d63f1c01f09395e80c0897d4414fa9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '02f4b4e28c15c1528a107a5e2c70927600fab6f13b51b2d8fbf4990fe799cf0f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'fd38a0c3196d30caa17cfb5f5e651c364f7e2ee576d5e5aca12a6068d8d785db'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '58e94fab1143064fa94bf66cba6aff25cb69487dfbefbe4175a4227444d05d21'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', 'd88307835dde39150abacc48e5f51eafc8c8d8dce9bc4202e4b6d73a0d8f4732'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c179605ee7b3f66881fc75e8ce7c8ce3b1d299d619f0f0d7f690997dabf6f159'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '896af2c797957ce1e0d519caa1452936f137712f3f1f3dc62286327d088048c1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '1d83eceeb9b66086aaee27c0f3d3081102d11d909475b7a28a617ee22d789797'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '3d1d49baaf52539b4131816a9a075385583f2b3438b7521128a6869855e43744');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:46:44.786747Z","data":{"name":"Untitled","system":"robur"}}', '\x5dd26676087ff99e1b034e43bc4f78a6cd162fe6c28ab3e21172322be576bd50'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.787190Z","data":{"number":1,"place":[1],"id":"e9ec89c0-5d56-429b-b11a-547035e340b5","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9805d86da962e192dffc20d2ffb33c0326f20e5fe1b02f5f42d510a54f55afa'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.787190Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x25e2e92f8afb8d5205e3df66c4da64aeb86b579f68c7d39f8d3049aaa4502bf3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.829593Z","data":{"number":2,"place":[2],"id":"6a3c92dd-789b-47cd-83be-e4a6bfdf4b63","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x978830af8b472242a0bbe5561ad73d65cdf7ef3cb4d7dc320e347404edc9b084'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.829593Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\xdc12411e79626157490edae223288dc682749a34ed265fc7cc6ddd886b83d8a9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.853000Z","data":{"number":3,"place":[3],"id":"0b22caa9-9ae6-4901-bb78-18f895a6031f","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40c68107e08887753dae51d5228cb2aa29199a7fb165c92525275da137075f5e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.853000Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xd46de9197c2509e2ea22963fe1e6eef89f363a13dc783b8870892e5bfc444bf6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.853000Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x48911281f02593e6809895931032844ade6050e18ebe915de6fd79aa70562f05'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.866456Z","data":{"number":4,"place":[4],"id":"292ed137-34ca-4966-b655-4475173f4b74","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x551bb1d8769110b4be63acc3b75578ffeff9faef4a05f1873036debe240ec7b3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.866456Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x6bdbc3aa1d98b0e77eb3624ff1d5461e41b93514d60746e807a504b7f3e160ed'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.882698Z","data":{"number":5,"place":[5],"id":"180d31f3-0c76-41c2-b93e-61f256721b01","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea00daff869fd1925ff586d3fe780958532b035a345e8b89669e1fdfb5b28283'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:44.882698Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xfc21e1313ac823f1e83189efce2970e609a73bbbcde17c50fa6108841006381d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.896218Z","data":{"number":6,"place":[6],"id":"b81c3bd8-f9da-4249-a536-d7c893e62173","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4158d25de951a175227e2477002c6e51bd21425c76fd033e5b24b7ac31a57f1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:44.896218Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfbf741e9a98e6f9142088cb5922980916d4255ea326124b90263f6a8a186b9d7'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:46:44.896218Z","data":{"character":"5.1"}}', '\xbd788b18c324a0ccbdc9c61a46b6003207e861bc785f88b2739d43c3daa35d6e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.989406Z","data":{"number":7,"place":[7],"id":"86865d63-a596-4096-bf6d-cf025ff88d66","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc2602dc7963afe26bc3f7a82ce1522c68f48f31f898f3edd535bafea2796b27a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:46:44.989406Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x8347d4e5b524ae9d4a014a94324769a5611d9507108ddbc63ab31f8e66591608'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:44.996937Z","data":{"number":8,"place":[8],"id":"b7b01610-84b9-4d16-808e-5d87efcba889","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb659357902525c29a5e99ca59bb671d19dab75dd7549cc35dfad4c2d90b90b9d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:46:45.834660Z","data":{"character":"55.2","benched":true}}', '\x61c0e18c3863b08a9a6f7418a8f13dc913614011f28bbd054068f1d823c529d9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:46:44.996937Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xbb66ebb6e0d8fa9738b1406550ce4ee79e8e4f7bdf9654f40fa93e09c674e4aa'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.000874Z","data":{"number":9,"place":[9],"id":"cad4a36e-f7c6-4c37-bda9-5a07156927f7","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79898e5f494ef8c8f70cb610024b15648194cf478f4f9f6930a961516ad9e287'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:46:45.000874Z","data":{"rule":"nemesis_lock","on":true}}', '\xad91097ea885278e9f5b5da32e20d25aa31c0ccad2e25d490a073532509003f6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.001616Z","data":{"number":10,"place":[10],"id":"4f73f416-517a-40f7-88d7-703bfb12916e","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4946edecd270394e7a1f847959c82ca746443b4d453a051151a5a9d1f473142e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.001616Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbd656d95131bcd4630bb5856ab3da2f71096517fcc3f5d6bc168cc35b674a72e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:46:45.001616Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xbc5d672db1a1792b1a6f5cf5633a1cf65fb55c33bfbd4ac5f3c2b6f615892d4e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.064243Z","data":{"number":11,"place":[11],"id":"98446527-1ee4-4cea-9fe0-f2e74e7d67b5","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d0bc8d91bf842a6df71243d2dd8bfad07419e9d8e918bf22196c4aa6e84d898'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:46:45.064243Z","data":{"rule":"zero_trait_out","on":true}}', '\x06f981237c7531b30e81eee767db7fc515cf8e3f4eef26101ddb9ba9dafa5eee'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.065045Z","data":{"number":12,"place":[12],"id":"40c34778-d982-4dc8-943a-78026fe235e3","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4b3616506d3ab7078d5ef1ea0a47f85dc26e99c119e692385d33d56c46fbc5c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:46:45.065045Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x1dc7a0906dff9712b1b202cedc809c2efe7fc7a56adeca91e9af80f99164aabc'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.068412Z","data":{"number":13,"place":[13],"id":"e6a219e7-21a5-4800-bcff-dd81aa754175","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e4e795f64eceda0d45def18a52d94d654c51f3300453b725ade2e1e8909ec10'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:46:45.068412Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xb45a01e3e39c164bd6ebd2b6270334540ffaf47c4fdb2f4b0b744a4c39d35c01'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.068412Z","data":{"gauge":"alice"}}', '\xed1f642eb474d428362de7ee8e995b4284b1dd4f4d655693edb452dda854e1c6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.074868Z","data":{"number":14,"place":[14],"id":"53117a64-9e4a-4510-8105-e68e09b9a6e1","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b830077f46ae59688814e4184a8035ff8dc1991a1d7d5949a08b76df934fab9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:46:45.074868Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xb5d7cc518ea56b71ca7678c6fe33ad7fcd843a9854485aaa997290d58360ff79'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.074868Z","data":{"gauge":"alice"}}', '\x9293cfe3f7450d1e44e6b14974764e81a63f4de751e6be9354934770ebea4fd8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.074868Z","data":{"gauge":"vertigo"}}', '\x4588b961f5902598347f79b8f6032b0a20bbabcef3b6f12b55452d7488822e2e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.088864Z","data":{"number":15,"place":[15],"id":"5412501c-b1a7-4246-b871-a12b54a06070","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x886d9b30385a6db9269120300c98b5ae153235659d4b869f2468eecefdd656e2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:46:45.088864Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x4dad68c3105efc889f2369efedd4a868d07d30ea3c1f00d8984f08ac24290ea6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.088864Z","data":{"gauge":"alice"}}', '\x5e3521b1deb68ffc1492d7eb986242561dec382ba04d92f132f5948e65450dae'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.093773Z","data":{"number":16,"place":[16],"id":"7e1cbc19-78ff-4600-aae4-9b7c33d07b49","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1d724161d6527cee490c2b7895a52f1f247190777d8b42de84284ec83c7bd72'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:46:45.093773Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xbd45d81d985748cc1d93f8f6f5ffb6b6d04f92507afe19d5f2a8c9ac378d20d2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.093773Z","data":{"gauge":"alice"}}', '\x36620e0ad1468dab8e24a688efdf2faadf346aaaa00ae8f4427bcda470a03eab'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.102063Z","data":{"number":17,"place":[17],"id":"5fd8a218-8302-4c06-bb7b-7f83584e4e42","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a11449a6db3a380f663b3dba051d130c1223e4a21ea336b5fc14f3e0cf5dd29'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.102063Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd8ed95709db604029ee139a6353e2d1ac8cbb4f741c7a3ee7e9d321a92eb5bc6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.513980Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x56405890def55905a20496b26a18cef254732ff0706acfa8e6816a2bd6968ec0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:46:47.405415Z","data":{"archived":true}}', '\x15551a155d83e37297a65cd15463a1dd9fef0b2cf5eb1de6b682b6358d394d58'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:46:45.102063Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x463dbe0530836010a1606c2c39ca0105a75ec5023d1d55d54deba87d31e6c640'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.177339Z","data":{"number":18,"place":[18],"id":"ec140c54-5986-403d-a279-a6c4df3653cf","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa53a00a2fa3606840b339eec2e8619150f9ea4f85f0348e0bd9ee07de05b388f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:45.177339Z","data":{"speaker":""}}', '\xa258508c05a21ecc0503e7a8c3c74de15e84d90ad6c49da07df463c36acfe3ea'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.178051Z","data":{"number":19,"place":[19],"id":"7b613577-63dc-48df-9900-779acd16c3a6","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9647d6e01595f05996341ca4190f0147b21046dcb2a2ee256fc76d66cc9433f4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:46:45.178051Z","data":{"action":18}}', '\x52ed5cf51a14fe37374ac158c8f1a849119f7e1adcf817be4ad6fb35c7c44782'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.222523Z","data":{"number":20,"place":[20],"id":"34adb297-6473-4dc2-b846-ab138685ce25","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9189dcc4ef196412e0614d97992af234e6c86e67fe01594dbf29e2fae277f97'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:45.222523Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x603ddf382e0496953c8b2f8cf1f3cabb0bd72fe0842287e16e7a0c1dad288b4d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.222523Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x04f1a9fd7e70d3a29e4e215029f7da4a1e2f99e1169f9324e3b9032d4f4c719c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.226245Z","data":{"number":21,"place":[21],"id":"2fed7732-45a9-4455-9d21-5e005ee9d55d","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x447def3f793e8112aebc47b90c3320f48976473a382a0b72e2612273d804413d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:45.226245Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x1b0b7883dbe2013b27175d31ea528bbfa43a6cf3efbe05add0a3e1e7d54cb1ae'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.227648Z","data":{"number":22,"place":[22],"id":"38241bff-c831-4d56-b5ed-34b42b7277f0","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x27388727e818adb4443f3d0172532d7ec6598ffa06f179c7e5591cbf0c42f98e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:45.227648Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xbacdeb6934aafb04524595de23d53990ad6cc9020fc573997e962797ae84efe6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.234527Z","data":{"number":23,"place":[21],"id":"49ba4723-0769-40da-b8dc-77d7fc9e3d27","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07b5c1c3e920d041e9437a8b46d51def6a40aa110089a09055db48b7d0c23d63'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.234527Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x20a4a2ebe5c9a353bf3326038aac26099c2fc7409ade3d3f33404fb4a7e91723'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:45.234527Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xc6c75fff1c112e76f38042bfc8481068ee1f23cc48707d217f0052f3a3749fc4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.315667Z","data":{"number":24,"place":[24],"id":"466ac032-7294-42bb-8097-ef74dec4204a","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87626e6aa2d19c38677033de58508b455ba4448b7d20ca3d1c82f619db8dd666'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:45.315667Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xcddefa9206e4238ffe5cf8457db7c4453498d7cdaeb684002e33c974b493836b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.325016Z","data":{"number":25,"place":[25],"id":"3a3df3d4-d778-4c90-8e74-5277de7d6bba","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1446bd7f596bc1826ba7093c38b37321bc87e00681ca02e4173d80d21ce04018'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:46:45.325016Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x83a91b33d476a141d01c4b330eb1539efd0da36b844d4edcf2110095c3e03759'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:45.325016Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x278a39ce02254bffe380bab8c558371f2e4c9b39a534e736d676922b205c3f2c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:46:45.834660Z","data":{"character":"55.1","benched":true}}', '\xdd60bb0b43227c03797a4a550f872e5373f0251dffe2a6443d3ce00d0cd301fd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.334496Z","data":{"number":26,"place":[26],"id":"c1b01b2c-ed27-49bb-918c-2c536fb7fc5b","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95b56eeb08792d237405870c1d864540f936574d05a77afb59e316c1715a0c9a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:46:45.334496Z","data":{"title":"On the stairs","lasting":true}}', '\xf543dc5e7aff989659bb088646c94c7671da9be2a353b9cc9a843c5975d65c88'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.345111Z","data":{"number":27,"place":[27],"id":"35b382a1-33be-4feb-9da3-31593a3fb245","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9f28a7e7c3bef41e3c70da9b423718113673140d7e51f99e3db4f7d990c9411'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:46:45.345111Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x2bcbc547fff3067c023c37b42aae20aaee9f7e722926f4d5def978101a7e6dd3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:46:45.345111Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x2f5dacc27bff40654441ead4510711363ec26ee171519a2e3576edcfd0d6bb8f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.347583Z","data":{"number":28,"place":[28],"id":"18c64086-7aaf-4504-a991-b34354d3d842","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7543f91ce7b52943e355143e58f425ffe2059aa6946126814862b0c7de20bbfb'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:46:45.347583Z","data":{}}', '\xbd58d80b9a14d8a0e070db1d28a5141b3a8ae686478a93cbdab0b289e03f0777'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.352892Z","data":{"number":29,"place":[29],"id":"5cda624a-f824-4bb0-afae-df6281473024","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2da94357668e0a020f06ad61242cbc7d944ddf89e33aa34c38c17508b4caf7db'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:46:45.352892Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xb24bf24871d39c2e12570791fa1bc82ab1f8449e5acf040cc5624bdd9727580d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.354658Z","data":{"number":30,"place":[30],"id":"bc1473d7-d52a-4d99-8a51-54b6d5ecf933","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed8cd4333c91d09780cfd1ee9b535be598bb6d05d36ee62bda6ed7d1ba95c874'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:46:45.354658Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x6aaf0567d6d10cf2cad3046826f0ca585d9d88d7078bb93957ec94f46b66f0a5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:46:45.354658Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x0b93584da8999030885427979b609939129d22fb4a66fc78b16a53d851caff5c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.368730Z","data":{"number":31,"place":[31],"id":"efcf8b0c-1408-4aca-b373-29e719f3523b","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa14e130fc900c5b9e96dc10436c5c9b1f2fe40b2a502306752d4d56993375781'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:46:45.368730Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x2044e0187b11b0217f9b2fa2a92ab0655eda356b274f72b12207993de5d04efb'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.370696Z","data":{"number":32,"place":[32],"id":"642e4ad2-7429-4af8-bbf5-2fd7f9f23f3d","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f9cb7af0e70fb41cde1942aac87daf82141362688117964c8ceb2351c9f07ad'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:46:45.370696Z","data":{"character":"2.1","use":"defence","target":null}}', '\xc35fea173701485e13a8cd6e319a7c1fb24a991d88594c3596cc11a090a6ee30'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:46:45.370696Z","data":{"character":"2.1"}}', '\xeac324b4475a2514faf228ce84fb26cbc9d309229741ce04ce8089dea2c9f839'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.376065Z","data":{"number":33,"place":[33],"id":"169d0707-c873-4dc9-8aef-9a87eb7a7b3a","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbc49d58e790ecc863b27abe652d4da3da67c2ddc09fc457e82f5d2966ff321b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:46:45.376065Z","data":{"result":"won"}}', '\x4467291c6fe557b327f40dd8a02981a6640aa8394f9343d4df124bc53f849819'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.382543Z","data":{"number":34,"place":[34],"id":"744b04c5-e9be-4e15-b3ae-d67a04e968ff","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e7bbefa12c836e8fcb377c6349c37f4a65b872c224450da71f1f042a5fdfa3c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:46:45.382543Z","data":{"character":"1.1","trait":null,"points":0}}', '\xc88a9f4265f72f3c5565a90b28f0dbf8ff98e109f775380edd7d60dfc80c092c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.389927Z","data":{"number":35,"place":[35],"id":"d4024a10-8126-4c53-9d1f-e246cf33744a","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x276ce856f797fb6b59a37f972c1d25e2e205bc0a36c8bfd95d390a9ecd2e961d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:46:45.389927Z","data":{"character":"3.1","fate":"retired"}}', '\x5f1bfb51645002a4d0f2bdd6a07363567b6cc9f17b99f1782f719764fedf136e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:46:45.389927Z","data":{"character":"3.2","fate":"retired"}}', '\x68c3b1236286598c273660a55e6e0e3ff754e751af7a2ae88fb9ff95e27ffbe5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.399276Z","data":{"number":36,"place":[36],"id":"3a7abf2a-efea-4062-bcd8-148101310063","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a259fc92f4ea59b8c59bbb28b45229eb74c9582bf82077eaa19c879ff0b71be'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:46:45.399276Z","data":{"character":"4.1","sheet":true}}', '\x54609682eafe09c4f51df924d0b72798cfaa4898fb8673a82a416bbe6853fc7b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.433293Z","data":{"number":37,"place":[37],"id":"0fd08680-eee8-47c4-a916-fa59907ee4f3","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7319e2ef34b2e2bbee31f9185f03d517503accb358627e568622a51610c6e52'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:46:45.433293Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xe4c40fff7b52777367a419a7eb8f01e661dcbd52ec62ef4f107cee0c6100835b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:46:45.433293Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x468d241d44515cb20153065751edbae4fdf2943e0f428a44c25c5335be757d47'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.457837Z","data":{"number":38,"place":[38],"id":"3baba446-7814-49c7-9937-2fbb4e71c33d","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x556b9cbcbe149903b313f606e925dbf4cb4e4bdc8fbca45d96dc8d587af70c4d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.457837Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x0492fd63d8cfc5de1e238ff1dd9c31d71e1b7c92cd2cacf885022c954e4742ef'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.459750Z","data":{"number":39,"place":[39],"id":"72f828d9-aeac-4d2d-8e57-983a8b0dc63a","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3758bd66c6655ca59f2c45f2e17db786e610447ce9e0fb7850cd4d2768bd47d9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.459750Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xd2254c1723398bc815c3931dfc0215c8a3323a1d252f1e34b9a24f4751f62fa7'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.466785Z","data":{"number":40,"place":[40],"id":"d60e6c73-2710-4751-a0c6-ec49c055d7a7","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ac681ae3087c0fa12ea4fe3905530530cae1a84ead81b77c893cd4b8d03fc7b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:46:45.466785Z","data":{"character":"2.1","helper":"1.1"}}', '\xaf9fd4b5a014ae148df0327a4a8d22308e3913d39c394da4309b196a73fec061'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.466785Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x5ebb8ebe2cd4136208f16489c044345d907b85199dc2ba8b7441fc7579fe8169'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.476947Z","data":{"number":41,"place":[41],"id":"ef614f4f-ba87-47cc-b3fc-42cdb70276e8","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b5ca08445aae4a4e4bba1432b1c4c8db4118a076e208166ae41c1eead51ddd2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:46:45.476947Z","data":{"ends_fight":true}}', '\x6a2e48e9e4782bba096618a9f75e1a1ee691c06995e4c46c01eaae496860b758'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.483416Z","data":{"number":42,"place":[42],"id":"f5e55687-9d6c-4e9b-9232-1248dc8f6133","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x626b09672ad8d578bf409e769d4b5327ecde3219291f6c94ed64b792f9d45028'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:46:45.483416Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x943505443a082a468f75ae80d91abcaaf4b18d00f7de8c6e316f117e5ef552b1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.483416Z","data":{"gauge":"alice"}}', '\x00a3cc2e314878f0cfbfbb0cf21b01e6ac069734e97015abf38c5188f8aba841'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:45.483416Z","data":{"gauge":"vertigo"}}', '\xf45ca15cea7d30188ea404a99beb7635e3c68c72b8d7015ed872f992e637f36a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.502652Z","data":{"number":43,"place":[43],"id":"16fcb5b3-78b2-4707-bbf8-784f668c4fe8","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x554a53ce612e98cc36d2bc8ba584ab49397d324b8ac871370e8a25857d9fa00f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.502652Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x9589059e974ef69dc73fa1408ce771852248cf718f9b4dba2163d14ea9286209'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.512084Z","data":{"number":44,"place":[44],"id":"4c0d3df6-bc39-4645-9382-cc96c0ac2396","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73e0dbfee6b9ed10eac5e737bffc68851c9148592920392ce74991269c2de70d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:46:45.512084Z","data":{"character":"2.1"}}', '\x9f53dded4b2ee3dbdc2eda3e3cb028e83129c37a86c17def6418c7dee7b39c89'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.512980Z","data":{"number":45,"place":[45],"id":"93b800bb-b7af-4ccf-9d05-9d6bbdac8d7b","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c2cbd1356bc23c54363b43e84e643d375b7b7f29416bf6e7f67b63854ba1439'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.512980Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x16d5d9c1892a730ee084ac0fbd2e799e7cc137ef26a2af71df0d2cddd9fc5786'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.513980Z","data":{"number":46,"place":[46],"id":"38111c65-e361-4a01-aea8-cab028809f38","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22134545d1ad8e6e07bc48eb73ec68d58afc88bd04405cc0d79661c8d2605328'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:46:45.513980Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xb8dd4eefdc39f0f92f9019d68f9781bbedfe982adf03c311981b62d846b72865'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.589965Z","data":{"number":47,"place":[47],"id":"aed84921-b417-4d76-9beb-da2cfca14911","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60d46c134a7b55e2c17e028cdaf2ba106b61256661da0b530fb56c902669cf7f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:45.589965Z","data":{"speaker":""}}', '\x31bac163ebb94261083d73074750a2f6c6d66b48e8754d6a0257fe5244074954'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.590969Z","data":{"number":48,"place":[25,-48,48],"id":"6dad02c7-00d5-4949-a0fc-c442589fc852","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bf0b523691df99c7ee05b35c2c2caea48509ae857b41566d8a7920d052af0f6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.590969Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x16bec12e3e743a86010d21cd12f3acb86f1e9b29757ff54b92b80d3551eda9fd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:45.590969Z","data":{"speaker":""}}', '\x6ec4b91e1312ea9eb6ed2f72a162674949dd008b1f9edad6e5a5e2f4d0fac8e9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.698568Z","data":{"number":49,"place":[49],"id":"324876c5-4c0d-4423-b5ec-59ee68cdf289","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd18b60c314a434d6bc0b0a9ae34da394ae53aa468d3ee879349e5fb4866195d1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:45.698568Z","data":{"speaker":""}}', '\x0e00e786945e92b66d7ed536a870453503eafd3df9c04fd55a8b4102a7cc7233'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.700903Z","data":{"number":50,"place":[50],"id":"ed45a741-ff04-4a2f-91a9-a49dfb63b131","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcdf9766b18022845e7bf9ee741e6099d6914c1f70864916dd6618b85a09a5137'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:45.700903Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x3990ef4ad50cb292f973d05048566912bbaf1c950a6d8c9b295c1c7f40c6c49d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.763071Z","data":{"number":51,"place":[51],"id":"7a00e8d8-b3b8-4332-a4bf-5a8a8b48dfdd","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3eea8c50222f1b7aa4410cc1c75450dbd20008ce1545814fd18bacae71ac2943'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:46:45.763071Z","data":{"place":[28],"starred":true}}', '\xc00d833c1d5604c17fedc3233b2e2d57c02a3137f2cecb21804b8bb91adb7c21'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.775826Z","data":{"number":52,"place":[52],"id":"4342de25-36a3-42c6-8d1b-3e045f25b040","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5cc5d3a6469e364b1b1e0457dbc4970ae020abef57b3e51a778b13a9ff2c775'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:46:45.775826Z","data":{"place":[28],"starred":false}}', '\x2eed4bdec01d4629ff0ee50827e5bb3e2b384e7495d1684fda84b2e1552901e5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.791183Z","data":{"number":53,"place":[53],"id":"54d062e4-d70e-435f-884e-e850f28f24ff","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa365f46bae27004d47f7a20b715c38d5c997abda12ada2e7c5cb638dc7dfd1ef'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:46:45.791183Z","data":{"place":[41],"starred":true}}', '\xdd863a60b96a114d6a2674f86690fc4e322ae3270f7fb331a21b257025c00dd0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.807670Z","data":{"number":54,"place":[54],"id":"0aa7543e-4351-4213-ad29-830a957b196c","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a931a92e4ad46cee3538f0312c5028b9c484f54756ec9918a38ff31a65ac2f8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:46:45.807670Z","data":{"place":[26],"last":[33]}}', '\x4e7df00dcd2522d69bca357abce5e85cfe2f650de7ba74334e5813652839a489'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.819002Z","data":{"number":55,"place":[55],"id":"21043e60-6b91-4e1c-a351-e0171a5d9519","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfac2130e898e1595ce88f502c477cc98558a30f1428fdd32decf654b0a6e7d8b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:45.819002Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x1a326d1d225b15644b0082b85d68bf775069dafd46ec20da48de7d70a0b22755'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:45.819002Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xeca314b6ed55391a710febc9f186a3dba5a080d80dcabaadf2c10f021783b6ba'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.834660Z","data":{"number":56,"place":[56],"id":"23d9b55b-8716-4c31-a116-f25531a5e1d3","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63d1eb630e6eb2246953b9df7c2778301125405c4d2c920f5549c9b482fea212'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.843963Z","data":{"number":57,"place":[57],"id":"dc367e36-3d40-4274-af3b-84439fa24e37","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0ea0e6c990442d62c278e5c494c36a081f69604dfd2f3df3c530ddcf787baf2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:46:45.843963Z","data":{"character":"55.1","benched":false}}', '\x09da5b12e3f77520b96a3086838912a31d34a1153634b6367f8d42fe43c8cc9b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.845489Z","data":{"number":58,"place":[58],"id":"546eea42-4fcc-4c95-95de-ae03240f6fef","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16dacc573a326e6abf5b879c6902d4e5a15a02dcb2a787b1369d1f1bd5ecf757'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:45.845489Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x678b4fa031e6dfebdaf159cb7037547919849b4025eed3d74c9e1284a2b7c5ac'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.850293Z","data":{"number":59,"place":[59],"id":"7f8081ab-a478-4060-827c-eb78c667c6cc","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1097048221cdd842693b06aab61bd375b4c0aca42fa105ef2aaa2370180bb4e8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:46:45.850293Z","data":{"place":[58],"words":"They all bow."}}', '\x4870ab5016298568720ce840427af9b560d7f1f6b41dbbbb3ff9d6de87cf6675'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.874739Z","data":{"number":60,"place":[60],"id":"42b2e50a-7b94-4e39-816a-bfc904d187fa","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8c08de4b840f5ca49aa96f4ed2128147a3c987d55bdc0013991cf358903b1e5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:46:45.874739Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x20fb3f9bb39698fc58b356f998e2f265e40c0433a117542f5d8777a2df1f08fd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.909245Z","data":{"number":61,"place":[61],"id":"bd589cb0-0336-46bd-ac61-59fb87e88105","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x372360f8cfa2bf8c53a14bd98f8776d81fdd25bd7e81dcc2637ab62bf01b9a6a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:46:45.909245Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xe9d29cdfc6f78974bbbf9f0f2ed4394f5aa41427b75e8fcd686605be6af677e4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.933073Z","data":{"number":62,"place":[62],"id":"6594dca1-f54a-48e5-879d-c87c5bde1ff8","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f8565ba780e5ab846b6316e6a369d5a41461325004f617620a65b835106e6fd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:46:45.933073Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xb5ae7ee22946599e87ab7d3129c9577eeda6e65f0fc5a46e683c473d64ca18d8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:45.961873Z","data":{"number":63,"place":[63],"id":"d62c3cec-f41a-4e9d-bf16-81efbd77c542","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd58f4c6a545dfdc8551c1340f58ebb7d13b902fd7ef605521706d2c800095f57'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:46:45.961873Z","data":{"item":"60.1","holder":"1.1"}}', '\x68849b0b463ab7abf5b1526f10054ed870382c6f59c59b3a020c5c683efdd0dd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:46:45.961873Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x6c570881a0d7838db1ea2b6c24dd24cf5f61391c1c43674d71c724d77055c472'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.007135Z","data":{"number":64,"place":[64],"id":"4d85909a-588d-4e10-acb8-1260266beadf","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6558b931d9aeff6dc5db6578c5f30e0e6b1f0cba8fbf75318d0711fc2f4901b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:46:46.007135Z","data":{"item":"60.1","armour":2}}', '\x144542cb37b234153e7891afc539a9c45ef5768ed6edd4017584bec6f04777e1'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:46:46.007135Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x5c257b5f1bdb630bb189e806c60c18f9034537056331582aed08b0f71c453c42'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.050807Z","data":{"number":65,"place":[65],"id":"497fa7d2-9d6a-4185-848d-256a35f7ef0c","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x259c12d05f442feed998ecb932350238de2ecc59194920c2f96354eb929a564d'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:46:46.050807Z","data":{"character":"1.1","for_gm":false}}', '\x631acd9d94bec57d5aeaab590acaa7b6dc7c4719c5ee3ca63e6c7782d0a381f4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:46:46.773629Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x418b13c45f247b201b58452bd82429a415cce424695d70269c85a371e05e2681'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.352765Z","data":{"number":66,"place":[66],"id":"6a624e33-cf6c-4a65-883c-6c6d7763dfa8","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08fb6f4dc283ecbf34432bf731aca0b72911387f5bae3b3ba01286fdd63ecd2e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:46:46.352765Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xdce6851cddc112e986c0315590f399f67100e35ca3e8c470053d79402be76fac'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.391340Z","data":{"number":67,"place":[67],"id":"b31244f0-04df-4ce1-81d5-f3e870b80d55","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f59337723992241e712970295e5a22c64f5579985f6cb01594146778ede6ad4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:46:46.391340Z","data":{"thread":"62.1"}}', '\x2ab494f8baf314daaedccf3088952af04fb5f40b89fc39c2e35f1ad15d0ce9ca'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.432127Z","data":{"number":68,"place":[68],"id":"1485fa95-fdc3-40d5-ac8a-70d9373c007d","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x46a8446d6dd93d8739d66df170e351b8204205e6aab2ec75ab545d7029b05374'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:46:46.432127Z","data":{"character":"55.2","fate":"dead"}}', '\x20cf56c91ff269ed1469f2350df1acd996c1173bf547dee632f317649932ac2e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.440777Z","data":{"number":69,"place":[69],"id":"114cfa76-aa3a-427b-a748-108c4dd59394","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02f7018228d63d13aa3d0dad4e9920a16f31d881596e2ae203e065165d0a8975'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:46:46.440777Z","data":{"character":"2.1","as_npc":true}}', '\xa138d4ebf9b97ce8370ddb961f0c27a4fa15d57feffbc0c264432d98422f8d30'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:46:46.440777Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xb8d510b2959ef886e3943fb93c42c5b3ac8d1605952590dd63780b7334694061'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.477533Z","data":{"number":70,"place":[70],"id":"baabe75c-727b-4bcd-a9f0-23e3100912c3","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2b7cd54d9657962ff4928bbe14b813e269eb20e9a3a99aed1cc1e04dff9f0e2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:46:46.477533Z","data":{"place":[42]}}', '\xec82336e9fc6dc7dbd3d4304cb8a7151a00dda9b6edabcb2e0979f623f55d647'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.499060Z","data":{"number":71,"place":[71],"id":"afc30373-a542-4e59-888d-c29e3d86b364","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x824721d6a4824a034fddfa37a1eaf268e17cc9854ab1e2c4d0580d28d2d2a04f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:46:46.499060Z","data":{"place":[42]}}', '\x2589a539b525ef69f22a4af8b78b26b388b300f79314d576690886e2034169ff'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.512026Z","data":{"number":72,"place":[72],"id":"cf79db07-39b4-4c21-a643-8bc16265978b","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5133cb3e00b4a6d369b0f7cbdd5eda5c9baa8c449e90881df4311516da6ca218'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:46:46.512026Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x401c7d01d1555fd14b9ca2cc6820cc799687c1ee56b3a23c1345f3f07b6e7447'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.526312Z","data":{"number":73,"place":[73],"id":"8fe449be-2db9-4bbc-a7c9-989938cae2f4","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b510e8c3109c79b78c8ca5db74e4adcd17c7128af92bc94cbbc4fa39dfd48d2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:46:46.526312Z","data":{"reader":"Léa"}}', '\x34de23340e53a800dbee886f4e16fb90a4d7e7e5cb57420290826686422017bb'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.536610Z","data":{"number":74,"place":[74],"id":"538b7df4-3176-4e6e-bbd2-5af4df5fc69d","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95dfc2cdb68eafd1b99980bac608a24d398b23c1f9fafab613cb8cd7f9a1e0da'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:46.536610Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xbc0e0ac7067a7ce3d6fa9845bec0e5e03c168eab39fb56c1e644f77f852daa6a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.537982Z","data":{"number":75,"place":[75],"id":"ea2634b7-9fe9-416f-bdc2-d75b0c1b412f","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd69b570b1fbade1a84bbaf6a0e94911a460c8fe3245b8f8c702384c513d4b58'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:46:46.537982Z","data":{"reader":"Léa"}}', '\x796baa03d87ed720cf0c4bfd6d66dee0c337104b415f6c887d7c8d7d20b16fe3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:47.369486Z","data":{"speaker":""}}', '\x197e9fdbcc921a29867fc44695a8e2d5a209e6050253e3544b1e534a090247a0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:46:47.386465Z","data":{"name":"robur"}}', '\x11a37ec591502ecd81f21fe23fd64eea56a728c05453012c99037c80adc0bcea'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.538619Z","data":{"number":76,"place":[76],"id":"9a37c4d3-e148-45d1-8a23-79b14c4c03f7","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98da865752b367fe04ee4875d6db87101a9361a37266c82959a82e3be5c058ee'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:46:46.538619Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x2836f8aaf939b556f7c3af37587c10491a5a8c3d6617e3fe4fe4c42fb3688c63'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.554011Z","data":{"number":77,"place":[77],"id":"a2b84cdd-82e7-4782-bf3a-706a884cd283","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86759bf47b07fb3457538d0475457d3413ba4e42808f621701a4d14317281cb5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:46:46.554011Z","data":{"character":"76.1","for_gm":false}}', '\x6666689c784039c90fecde3d5b3ff663bea1ff1999265aa22b027e8dbd42c2e9'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.570215Z","data":{"number":78,"place":[78],"id":"227fb240-f541-4434-8953-d626cd1f0573","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x944e27664575745acefe4c118d0f95c50ddc3bc82345eeef78bb7ad812e6fac2'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:46.570215Z","data":{"speaker":""}}', '\xd97aee77ffaae7955f38da4e63fbbf005ab722106e2eefc737381a4c603470bd'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.585342Z","data":{"number":79,"place":[79],"id":"c7ada58c-2548-4e5e-a633-5d532ee5a8a6","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x25b84e9c878e99aa68ac4f28921340d2b485399b7ad45eadb807f1a1e257120c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:46:46.585342Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x8aff3256545e5bd9a7b64b606c0a926a0a6613dff61babdbb1dabfecdfb6ba7c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.593401Z","data":{"number":80,"place":[80],"id":"fd711c70-2ee4-4c0c-b85f-eaefe2b79581","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xfb634030757390858d7919cdbdf97ba1245f4c399da1a7ecd9ba8a9fabbcbb17'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:46:46.593401Z","data":{"character":"76.1","sheet":false}}', '\x7df04872797e3efacc28a46615374ecf3cfcfdf1e2a71dc2c098681054fb88f5'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.623147Z","data":{"number":81,"place":[81],"id":"93e67d64-232e-4eed-9226-5320268ebf53","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc95ae8c1d3599dc9b940148569846c786c9113d2de3b27d88e3002e9e1195319'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:46:46.623147Z","data":{"character":"60.1"}}', '\xedd409a78aa1d044c7eeb53f9e026d8c2dbd24171370a927cf14e2972a280028'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.664171Z","data":{"number":82,"place":[82],"id":"1387cf67-c8b9-4df1-b048-25c226eeecb6","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9742f81922f8cdd6a8d8ced078441c9a4b279b4e214994479a251bbf3758844a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:46:46.664171Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x46fef2617c17fcd26488161dd28f980de70a01cbd022b484e0e2a551e1141624'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.686612Z","data":{"number":83,"place":[83],"id":"483e0b80-73cd-44ff-83d2-8f017d898065","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82a0cd7713de8d5f37e6c7d95f767a840ac496aca2acb209030f6c80d7ac83ef'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:46:46.686612Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x4dabc93f439aef693ec209464458dd9f61a54ac1043c279c0d2d8fcf18687e76'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.733030Z","data":{"number":84,"place":[84],"id":"cf7e9551-1633-4276-949a-418e9e2654d1","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e174ff93b3509a89d4014ea84eb0e96c47a6142372bbbfe55f60a8d15721cec'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:46:46.733030Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x5b099a3c8e7b88209eb246c501715e649069196016233919b0227a26e3db1257'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.771843Z","data":{"number":85,"place":[85],"id":"56aedc5b-0e23-40b8-bfff-062757ab4268","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x260ded1449e4c79a600ea969b7a17fb8040cab8a992e12db008f1c0036c5d9e8'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:46:46.771843Z","data":{"was":"Léa","now":"Léonie"}}', '\xbe80764310da7e2faad0ed669cf8b525467b332d2500e13185ae916a42302d89'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.773629Z","data":{"number":86,"place":[86],"id":"93e03efb-6cfe-4709-a27a-99247f02a92b","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf60cc21a231349aba36dff4ef654ba29f784cca5dcb43d538e605ca445ecde89'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.791849Z","data":{"number":87,"place":[87],"id":"77341692-a66c-4fdf-9dcb-b5cb6e1e0a28","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9900a581cc95d9ccc0e3e0e04bcd29c30ba4cde22990c0ad5c4864666d0b8ff0'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:46:46.791849Z","data":{"character":"1.1","accepted":false}}', '\x9a461e5a82f6f78595f4447ff80c59a0871781c5e9c85ae12aa5ac6f3bcea542'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:46:46.791849Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xe463e2cc51de61c18936ec87526029dd0268e867fb77e7f353f3777b20e613c7'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.792970Z","data":{"number":88,"place":[88],"id":"4d579740-95a0-4911-a6c6-63ee5504d1cd","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x361b7729f5c77199a0a378de2ce5cc75603920ba4997c3dde546b6d51d8daa2a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:46:46.792970Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x92c93b4d125bbc7b001b7f14f61a7c9e751156ff1f2605a4f5208e92e3973a2b'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.798829Z","data":{"number":89,"place":[89],"id":"73909a7e-a663-4ac3-97f2-841bb4cc73a3","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbad5a4a057ab7c48b3a03861aa0afbd92873f8b5d6fc2a2edd224e06e7b67772'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:46:46.798829Z","data":{"character":"1.1"}}', '\x7187e8aa1ef87d75fc5c84e19fb7b183888796893a2213c1f07fca4aa851d520'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.811940Z","data":{"number":90,"place":[90],"id":"1caf8a83-0b15-4d15-8472-02aeb55af10f","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73ad40f4dd0db6c8bd859de74f51cc94f939d820e9712d777a9fb14f8e6345d6'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:46:46.811940Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x8251d792c0896d05ef75ac174d7b0cc4cfcb5ba872a5f183da5e572989ba8361'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:46:46.811940Z","data":{"thread":"90.1","segments":4}}', '\xff6353f6ff992ce82e6456a664a1a07e90d5f53d1008f6cd8d6a2787eca61e9f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.826773Z","data":{"number":91,"place":[91],"id":"7b89961f-b426-49c9-96ec-596b6339ed58","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee29f353b36a8f3fc7b10347ec6269723c197fa05d59f35dfaaf6d5a792ca18c'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:46:46.826773Z","data":{"thread":"90.1","requested":5}}', '\x82709a4e7085a58e47018dc447cefaec7c40ea01c4d00c37c83a36f961b4964e'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.862657Z","data":{"number":92,"place":[92],"id":"45d85660-0802-4d52-a3de-510502f63e89","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea28bf080934b4aa5225bb3be1a6c8045d77d8d3ca76aaeca753805d1f5ea5d3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:46:46.862657Z","data":{"thread":"90.1","segments":6}}', '\xf08e9034c35500421955db9d57415f7b40149ec5b7f575d8c8994ade4cf2ab43'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.903646Z","data":{"number":93,"place":[93],"id":"19e4b41d-fed6-43c2-9385-b1e3c29e1b4d","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa56a46015b0cedf9567ff58c0f50c3e6bd5ebe3332dab19cfbf3b8d3120f2647'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:46:46.903646Z","data":{}}', '\xd8bcd9aa6d91695fc5506138e63325ecef44ef86425979e5ad2ca1a93e9ae97a'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:46.909857Z","data":{"number":94,"place":[94],"id":"23c08d17-5dc8-4cdd-a954-da1f8a42d83d","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5fabc34443e5bf78f373231527622a96c5463e8b399619c14549c7abeeff778'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:46:46.909857Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x07597a6a9ca178cf22abf2f667a5b158c3c5c710ccdb59c5cb844c0129c5b067'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:47.015202Z","data":{"item":"06f3e5cc-302f-44cf-b854-e725e3999533","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x44ceeb2ab5769bdefdfd3a4e103edc25b8338092690cfb58b284d1eaf94d601f'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:47.105550Z","data":{"item":"e86e7bdb-41b3-4055-ae2e-c3b5cd816a5c","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xac9b751f282cee21e9ebb0cb333313a4c66ced9bcabc64f9892244915f80d4be'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:47.189635Z","data":{"item":"4fe7554f-4f5a-42d5-abe6-2029f96cc8b5","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xc600d396b5ba610b388b0ffdfe660dd6826dac438f7f522e71aad316bebba668'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:46:47.222185Z","data":{"item":"4fe7554f-4f5a-42d5-abe6-2029f96cc8b5","notes":"Let them argue first."}}', '\x7ff79d5c44e96df9f44ed9e14e2e5913c85b5b9cb7a0c22920491fd4e13febde'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:46:47.245984Z","data":{"item":"4fe7554f-4f5a-42d5-abe6-2029f96cc8b5","rank":0}}', '\x9e0b7679242b79c7f7cda0014750e1671760e13855cf93359bf19cb17c9c04a3'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:46:47.281622Z","data":{"item":"06f3e5cc-302f-44cf-b854-e725e3999533"}}', '\x77b458bee0a2d3d4d3a586c9e4ef8945d7b6c6341272a22137922d7da87ba1b4'),
	('7c9073ac-6723-4f08-9cd2-03cb68ecae63', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.369486Z","data":{"number":95,"place":[95],"id":"9832fe54-fa6b-479f-a98e-d3806fb2e64d","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"e86e7bdb-41b3-4055-ae2e-c3b5cd816a5c","held":false,"let_out":[],"shows":[]}}', '\xba522f8e2035772d25976215831bebd5b1e6ce1d7df3e4f4d4a0dfef14ddf548'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:46:47.657472Z","data":{"name":"Untitled","system":"reves"}}', '\x2bd8ba56f34fc70f8ba4534bb6db5ac25da329f2a24e6ded72444c8aff1fb6eb'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.657793Z","data":{"number":1,"place":[1],"id":"688826ef-cb1c-44a1-bb96-52aeb8906423","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xece1a0c5e8b33727c843348644bc447369360450616e320ede505fea1eac2314'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.657793Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x3b9932b3fd3b82f36db32bd5a835a37a04659c9a77f1a56f6485605ef89d3df2'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.673757Z","data":{"number":2,"place":[2],"id":"a4f08937-b648-4bee-a1fc-9b85b17609cf","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c81500719530f4eac9ce83e916c20b6560d403637d104863aacbe6bf33553d0'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.673757Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9b8d38a212c7a9d7a4d56024aa266145c08c30d892d41ac43b48df9e9fa88bf2'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.685185Z","data":{"number":3,"place":[3],"id":"64fd9a57-2a96-45c0-8612-f84827af491f","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab8d6d513cc200156ced2b487aea6870409d846594e0e2ae55ab33626783dbb4'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.685185Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf74870ab108959638db65e77c9d71e4362875fc3e6369228e7529b7c604022f0'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.698339Z","data":{"number":4,"place":[4],"id":"37755dc4-5aa5-4660-affe-c76a92bad69f","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4f900cf55150d430f3072a79221dc424c5adb3566133d5c5ba8dd17d9651d04'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.698339Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x0bda115d2972979905dccee4aea341a3cf73ade713162d5165340d72921e89ab'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.709396Z","data":{"number":5,"place":[5],"id":"a166ce13-e430-479e-9531-10b9caf80d7f","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd514ec614d856083e777addf922dfe73c05cb7816a80440b77517c0e7c20a3ce'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.709396Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4b96daa24b8f26a2b5415e199e7abc68f26ab72aa2152820b04a91cd47e0727f'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:46:47.709396Z","data":{"character":"5.1","sheet":true}}', '\xdf132b5f8942a9f37695ac5ef9b863a2bf19e0ed8593e0c2099b289acaa74a92'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.724666Z","data":{"number":6,"place":[6],"id":"3b0ffd33-5e4d-45f1-b04c-b5c220bc759b","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0f244d54a896b0f30439f90720cd920985027fdf2b8c7037281531b27e35688'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:46:47.724666Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xd0afc03d2c27d74194dd38a0df0a3a4f13d7e180875bf2002c68c3ba842c30f7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.734965Z","data":{"number":7,"place":[7],"id":"b530458f-6b21-4350-9db2-5e82b371d8d6","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5c11adf3c8828fdea407866c28b03b23cd044adbeab5b7da7e4a6c55aea6db5'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:46:47.734965Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xed6fcc4506c922db5c1d3121b2a3847ab4a5b3ba8236254ef60dfe7adb43d663'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.752277Z","data":{"number":8,"place":[8],"id":"6b24f01e-c71c-4602-953b-bfa9d05d7901","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeef977cdc2786e9b878e987cc0f3987867fcac74873b72f0c6418bd38b5e4271'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:46:47.752277Z","data":{"opposition":"margin"}}', '\x425f4b9d712fa4829cb5231f32d7b262d86a7a3897d46a4b0ca15f24aa294812'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:46:47.833036Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x44cc94d2c3bd2537f599b21846eb7910f5d40a72dcc671d97fa0e2bd0eccf2ef'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.752872Z","data":{"number":9,"place":[9],"id":"82f1596f-3aba-4a65-8d7c-5974c3e85ee8","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5020ad5459098bd424b1c48386953171e2d46195ba4c1ac61de30536c2fb1277'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:47.752872Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x494132e6d8652c61449f0581c7f90b33416bdee95b6df023f0cdd7714962d606'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:46:47.752872Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x96d086f46b44c97e013082336f6f65971d778eaba78a11bbe63cdccd626db93d'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.806771Z","data":{"number":10,"place":[10],"id":"631f50da-b7c9-461e-b0c1-e4fac23cbaa0","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3cd71cffbff8b7e823a13d566b5c061b9fa1b97a058f4399c5546fbe2b047d3e'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:46:47.806771Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x4e7a8310f47827b9db769abb3ce3dcdb05d726b78401bda082f6d9e6fbc44567'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.807640Z","data":{"number":11,"place":[11],"id":"902a9293-950a-4c76-8431-7d59c106fc6e","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1f396a1eb4898aa651fb9e982590b1a8fcce86c73e1a1d916cd89fbf69f74ea'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:46:47.807640Z","data":{"opposition":"margin"}}', '\x82448ff79b6589922b8ab70670d9ee2eb9f6228ca3341e7ee0c7743a3331c402'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.814910Z","data":{"number":12,"place":[12],"id":"df5c61e5-b178-420f-8719-3467dc3ac603","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x689505ab0b711a5a0aa458e20030c358c8c96996e0b7cb7eff98357a0afda7b7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:46:47.814910Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x79b3ead1125965a5e8358ad94f0a4c6a1dc0aec41c43ed7f3c29705503bb9103'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.819601Z","data":{"number":13,"place":[13],"id":"e002de45-0dbf-463b-8592-b23fa72b0cb3","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaff308bf043aac2747eb58f7c564cd18c21eb24320bd7b3fcf6d068aafb4555f'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.819601Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x4109c86d3c3d7ad462f461d638eefe8be497c7062b39ce49f08b3909de31dfc9'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.824785Z","data":{"number":14,"place":[14],"id":"6a7b9880-8c6a-42fd-8e8b-22c6fd2424cb","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x05e8efa6725ea2b4abc78ff3eebc123400dcfe72d9d8b642586d4f1da3121b5b'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.824785Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xdc9d8cc5d37b02b04ba38d37f5df39e49fc8649fda58a2885572d92282c760f7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.825416Z","data":{"number":15,"place":[15],"id":"ce23d461-01da-4c13-bbca-94aedc073b6e","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84ae22d14c572b99ed3dbbc767624bfcf3b87a421d6437ebb6115f2c7c429bf9'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.825416Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x30e3d8205325985ddb62635b555b101c2372128a8650c5c21ba9c74915aff1f8'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.825416Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x95f202c15f18c9c6eae0e5c6ff4499e394af0710d81a8791d08ea9e4ad172f4b'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:46:47.825416Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xec1df3568614178ce3d54d4dc1ac280367d623e36d6108a834cda2d7427444b7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.833036Z","data":{"number":16,"place":[16],"id":"b8b1fd6d-2d38-4789-8359-efaf503cf369","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeaf5025c8718d302609996fe356e97a86abeff15a24488f70da0c179d52d175f'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.833036Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xbe4010f77286c22494ddbc3830cfd658c7bafa2d2f44cd1762cba40c19dbd418'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.833036Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x9d4cb1674eb104d784b3d2d8805313b8f24a55ec04e85050f0d5fabaeddb80fd'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:46:47.833036Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x4e0668edc3ede21bfd128fbd0150eccfbf60304505875d522283c060ce6387da'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:46:47.833036Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x21c1998a5d80e01b1caac82c22c66ab133fd4873883daa307992c79d7cb912d5'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.837253Z","data":{"number":17,"place":[17],"id":"9a1606f9-b94b-4561-bcd0-910689365e2f","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68e2edf90920c5224ae588c03bc8714009cc929035373ea72c166605851da198'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.837253Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xaebff0bf786ccea7a54b36bb5876d0780ac6b7a27f109fe3595ba504ebb69094'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.837253Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xff5eadd353de2ca02d235b6156054a197f65fb9add0e3c9c067332b1a1afbd56'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:46:47.837253Z","data":{"character":"1.1","outcome":"escaped"}}', '\x674f8b46c36e06b0c64fa6137237240f091b54627adc73b729551b19d57e925c'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.838502Z","data":{"number":18,"place":[18],"id":"a71ee8dc-0f38-4bd0-b765-18dea5a3b9c3","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91a0e92416fefcd5213005f2d08451524326236d969bde613cc4f2c05abab9a0'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:46:47.838502Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x89afc252e2e7ba20b29b27a6f61c106df01fb4197cf7a1245ca0152de3037a2f'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.839224Z","data":{"number":19,"place":[19],"id":"f1c1c28a-5c16-41e5-832f-50032e5d093d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16f8eb4fded4a021b103acada5753dad24fe3b9ea55adaba84c85b3a4b8dfc84'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:47.839224Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf42bd3291562939de9c066a14be4f6c512fd2edd6b5923ae96ab6f0a18c8a2b2'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:46:47.839224Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x07bce2ed57578ddd61ab364b8f4b9c72418aa86925864fd9d09503a521b66aeb'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.897564Z","data":{"number":20,"place":[20],"id":"0304d328-6904-40c3-b695-43a517dadc50","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92664763ab8286cc83ebf3bf3c3201964e0ae31866ae9cfe38e13e43e09caaa4'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:46:47.897564Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x445cd00d2bed1cc3bf0d8ea73aa9a71bdf20173d89e37fa7b73581b0ac54223f'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.898576Z","data":{"number":21,"place":[21],"id":"c9eceab6-5a8a-4c6a-87cb-51311cb7c1e1","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a2540a96203d6c74716b5c436ffb48a2f491eb513d7699ea76cea34381306bd'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:46:47.898576Z","data":{"result":null}}', '\xa68694a8111c0d61af1d0e17e4ae605841dd66cd5c39face939ff014972f58be'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.898923Z","data":{"number":22,"place":[22],"id":"2bce2104-9584-472e-8799-3e4feb887c4d","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x951f90c18adfad4c0e71a9dd6922b463ef2ea06bcad134a44b08a0c5552a5c53'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:46:47.898923Z","data":{"character":"1.1","levels":null}}', '\xfdb1972e3af250f89363c70ff7f5accec5776b81fc66d0151fe52d8366256634'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.899495Z","data":{"number":23,"place":[23],"id":"4c42a9f5-1741-4c11-b265-0617f4ec599e","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x161ffd3034507eb7d0f4d16d44a0237eef4042d70effe5f18669026604e765b6'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.899495Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf710c2a59a83252937722b5a4c7e28cf3d22813361072b58198bad9eedd12b81'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:46:47.899495Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x604e8fa780038d17c6bce5ee486c8b80b2dfa9a025a410945714cf484e4114f4'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.913235Z","data":{"number":24,"place":[24],"id":"0368b3d0-bab9-432f-a506-d802f4804b35","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f6b1259d260acf10e6e5847d343c48ba56796134e5f08ed63d16a06c191c641'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:46:47.913235Z","data":{"minutes":360,"rounds":0}}', '\x63fee3867376929953ca047b15e902e681d87db7b763e9d2bb3213dfb1472379'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.914213Z","data":{"number":25,"place":[25],"id":"83ad05ab-147c-48ce-9e3c-e04b2c5f03fd","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0b3c20878a8c8394d6c69661eebd368cb6c42e2c08ac3e2c4768d3c094677dc'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:46:47.914213Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xd289c282dbaaed4154c540506c57caf7331fda2bba55b8db86bc9fc6b397f6be'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.915492Z","data":{"number":26,"place":[26],"id":"aa91e24c-baf3-4e56-b3e4-cf98c5789271","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a087d76b819ea2afc3449ca1fcb08b0aa402a3260fbf68738189ca1f5fd721b'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.915492Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x312fdf28feac2e2dcb72a2693f8503ccbd9a17d1dacf2eceee88ea3d119accf7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.915492Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xe25d01fc890c85db09efb64ad48c532f58d3458b9db855fa87fb92ec68584e6e'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:46:47.915492Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x0d5422da2c0ed0786915d9d4f4ac586b221b67c60a36b840ca3163e45eebeb9a'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:46:47.915492Z","data":{"character":"6.1","steps":1,"open":true}}', '\xccdc5812038ec16de07cb21337be65380ef1e340ce9dadb347d7982ca673dc47'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.921188Z","data":{"number":27,"place":[27],"id":"897e9a43-2436-4e79-bb76-f11d9596b9cf","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0af0c995fe691a0bb1e3d8a286180b912cfaeb2103254b4bbadd3886f1f7b18'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:46:47.921188Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x20630bce8c23ae42f2422d21b98fec773f28f52997a0623594793a84a716afd8'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.921934Z","data":{"number":28,"place":[28],"id":"a907fc88-7d6f-4a2f-9164-3a42fda23e3f","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3599495445fa8b78098e3a5dbd272032340f84f10f09929df6e18c9833469a4'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:46:47.921934Z","data":{"character":"5.1"}}', '\xc4bcb85097853076b7a1fbef953328adc7cbdab7c316ebab7fb5d69a6adbd738'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.927248Z","data":{"number":29,"place":[29],"id":"c49b5494-24d3-4d3c-9f1b-28b520eb80f0","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d0239edbe6f283b536f94e7e85d60dce4ec278934f2448254851d629d4c279b'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:46:47.927248Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x9f30bfaf0484d1d68d0d040fdf35a21209c233b0fe513526d01dce4d54374b03'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:46:47.927248Z","data":{"character":"5.1","levels":1}}', '\xd8cea91a5bb00d2188d30d65f45657a5be20bdf959b5bdcb7bdb6ae956df2142'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:46:47.927248Z","data":{"minutes":1440,"rounds":0}}', '\x4c90f1455311cae04fae0d350f20bd96fb905d11968de8983d234de716296214'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.928321Z","data":{"number":30,"place":[30],"id":"975b5012-83be-4685-9da6-27f747c3819a","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e29744867e16c1be8acd211c61a18b309d35134c1dbc75d449a6168a77a750a'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:46:47.928321Z","data":{"ends_fight":true}}', '\x97460e64faf89ce578499d47fa731c01df99814c3a4ee466057e4f57978fded8'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:47.934498Z","data":{"number":31,"place":[31],"id":"0e8efd89-cbc1-40ed-b37c-11191755627a","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b4d04747b245607baaaf014987e99ef14ff0459e4c4e55cfcb1b229e52219c7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:46:47.934498Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5fc515810803e02fc300af7ae5984d0168b14b66a0a2ac19f39c41802cc9c3a9'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:47.996734Z","data":{"item":"1ef2a639-c1a4-48d5-afdb-5a4f98c8d739","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x87d1a19dfc8635eb26c85dc1c72c6ff72f761b352a496b3affe7c129bd19c12b'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:48.052617Z","data":{"item":"f371501e-7a29-4058-a757-4ad10be530c8","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x6c76ae740ae09e87a317814fb72a44fb8161d47bad710b6f02ad1e397254dd07'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:48.105174Z","data":{"item":"6f31a01b-14e7-4763-95c9-843089a04210","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xad003bb5a2b2dc8eb92a088eca68f8bb3b0c8b756cba7c3bd2eccf00546bd035'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:46:48.132811Z","data":{"item":"6f31a01b-14e7-4763-95c9-843089a04210","notes":"Let them argue first."}}', '\x8bef2ccc00e1a27984bc4f8df0adcdf939e661e132e5a7943df7ba83d3a9730c'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:46:48.148267Z","data":{"item":"6f31a01b-14e7-4763-95c9-843089a04210","rank":0}}', '\xe1cbbae62aa80bb777d87d17d93056aa5a289c62581e478d2d93fbbf2239e3c0'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:46:48.173865Z","data":{"item":"1ef2a639-c1a4-48d5-afdb-5a4f98c8d739"}}', '\x9d6b59ef92b8f8300f0aa6807bdcff5fce6dc58f435ebd0dfdd33e48c040ead7'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.225021Z","data":{"number":32,"place":[32],"id":"84b68679-4ab0-4e74-a7d4-cff4f8db1fda","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"f371501e-7a29-4058-a757-4ad10be530c8","held":false,"let_out":[],"shows":[]}}', '\xce65e2703458902b86182cd7de6d18fefe3b4cdadcf44b2a64ca6197e9785aaa'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:48.225021Z","data":{"speaker":""}}', '\x699d11176bd7f35fd65d186cfcea14a9d008b43b9e08d3682c2afae1fac4d3ee'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:46:48.236084Z","data":{"name":"reves"}}', '\xb37af18f111bf3578eba0c05e2e5f95376bc916a16a8e9991b104a4c9f11c480'),
	('80daaece-6a9c-4835-99c7-d61072449fc9', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:46:48.247363Z","data":{"archived":true}}', '\x1ace8db3a6b5a030765c5359cb04559b9c3627a01294d11b5dc9e7e6032ec49f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:46:48.565656Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x4472e1e392f24b1c7e642f104272d10477eb9b3e6dd2c6859ff7d1df1e097d38'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.567376Z","data":{"number":1,"place":[1],"id":"f9ab3fb8-287b-4dcc-8cfb-7b817a661091","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2afc59c38c4a787659dae613aaaffcc53716114d7875d0151e02db3bf36d0d1b'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:46:48.567376Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbdf8b2ab70179a25c063feb142b3f67bce97b5e895c6bfaa7eea8e73bdb17f5d'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.579289Z","data":{"number":2,"place":[2],"id":"5ce7b713-367a-4aeb-8f7c-abdd0a2d47c1","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0db9f3869ea8ad7a30915e60385420954cdbb0c936344b28ea9e10b93550d86'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:46:48.579289Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x0cc7d7556e163b5970029c6afd169d6ef4b0f2b303a7716994ab3bd25f747e25'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.596370Z","data":{"number":3,"place":[3],"id":"bdc8325b-2fad-4cc2-bb9b-3270d9400a09","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc77c16d24bbd04471010144f416cd9df3d082e856c832ac35ebe9fecbef47e87'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:46:48.596370Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xb5838042a776bf996bedb8b9a4819571718cbe17f4e05ce721b4c0393de0c2f8'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.611568Z","data":{"number":4,"place":[4],"id":"645acbe4-6d2e-470d-b388-22cfd77fb65d","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x515e6f9de50b61682a3ed4cb6e77956bf215a67ed69232ba8b378409e88232c6'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:46:48.611568Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xeb9e8947cff3d5ae99644e43f392298295d1037778331a10453432d41696663f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.622742Z","data":{"number":5,"place":[5],"id":"24017d97-974a-481a-bdc3-2e10ca50fae7","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec17abb1a54fa790316f4701c52accbd52793464b7c4715efcbcf7290bd3adf9'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:46:48.622742Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x70cbf3495952956a31b5addd2d4edd87bba2d1092164a658b57beb640a3bbd22'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:48.622742Z","data":{"gauge":"dread"}}', '\x937d7a67abbda3117b162e3a89c2f5ecbdad660c2b95ca405ee58975717fb4e4'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.626188Z","data":{"number":6,"place":[6],"id":"381721f1-f376-4bcd-89da-7b098ca32c52","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8a99bdb90b5d468785f2615b1ec6d2462c77e46f9de147c3231b419c83a451b4'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:46:48.626188Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\xf81dd76a76f9b207c1b7e1ffa1e87dcf194483eceb288750f8fcc8ed96219735'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.629551Z","data":{"number":7,"place":[7],"id":"edb06112-ed02-4721-9226-53c3b2de1831","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39bb97ff7ae05102d99a5549dc691af71cfba30ff7f6ef817bfddabfdb1b7262'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:46:48.629551Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x4289aed4fd74406f7a2bedae79e87771ed3d4f981998ab5e81e2f59e65c49cdf'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.630402Z","data":{"number":8,"place":[8],"id":"6d9a7128-8a48-420a-8ba6-ee3f7e268a2e","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8907dcb288eba5e6e7b95280a999f026f1bc1335aac639edaf52f3cbff3784bd'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:48.630402Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x002620a6fa51372cc99cd40994e39e4c654beae89bc6400da1bffc961524c29f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.639150Z","data":{"number":9,"place":[9],"id":"75240abc-84b3-49ba-ab21-da26c4924ef6","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3a2a50683c7bf7900936d4a63f5baa1cb2db468dfa1da3171bfe575dcad51c2'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:46:48.639150Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x2e3852654e77ccc5e2dd91838a1e331c3823e52c94d0df65ccd8b8dd0357e94a'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:46:48.639150Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x7691391260026be069aa02b6be0eaf7b5d6547b8cabb061724241c235162afab'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.640785Z","data":{"number":10,"place":[10],"id":"e4cebae0-564f-4efc-aae9-46bca4f251f9","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0603229945d6dda9a522ddc7bc7268da6b4af0f8508627bbd761da14d9bd069'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:46:48.640785Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\xfdd0257e0572f721cbda9e3178f63c6f3783caa1654930dd9105d9224db77c91'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:46:48.640785Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x3abdc0460cc7a9150add996f2fdef4858d1a37b334c856333a214953022e5d76'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.653036Z","data":{"number":11,"place":[11],"id":"9cd35c86-f412-4fee-ade6-ef9fdf59ce18","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf4c42e70cb773073e59acf9250eb76ad1dd13570d80050074b7f05c3a83a2365'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:46:48.653036Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x0f0c8c9027e6fd7785e387465fe8b7e543fd1cdcffd3277266b7a6f10e36590c'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.654198Z","data":{"number":12,"place":[12],"id":"c862f268-fdf7-4d77-8b6b-dccd90080012","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5fff37b974383a46491b063239af6ccaa4e38134e274b39e64e72a05b86ed3b'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:46:48.654198Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xfb22e02d86a4db25e74f2d1438002ca778849a6f18dc18a7bb8480b145a5ccd2'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.654958Z","data":{"number":13,"place":[13],"id":"c78b2fca-966b-4a09-8256-921669ada7a4","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77d82da3a3a0cd441ea71912d49ee19e38273c66220051528a65c63fc7069b02'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:46:48.654958Z","data":{"character":"1.1","use":"defence","target":null}}', '\x2e832446d4e0bfb0c4b0218ff32ad6ef11af9bd74def6fe1b5bdea93fc3aa223'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:46:48.654958Z","data":{"character":"1.1"}}', '\x34544f9b37894f229922cccf4ac05386b821af8f553723e1de12465a4144c1b1'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.658552Z","data":{"number":14,"place":[14],"id":"b5d0ed07-ca61-4299-baf3-5185786a8d2f","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2dabaf6ffb513426ca911f81fdf4059bb32e0e717d29497a9207349591be3444'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:46:48.658552Z","data":{"character":"1.1","trait":null,"points":0}}', '\x8faf0cdbcc1e0e8d220f4c436721554cbec7cd63372b43930b93666ba88d8db1'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.659500Z","data":{"number":15,"place":[15],"id":"e950f7c6-12d8-45de-ab4d-a68c75901a53","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x28f8892b2571160aba15bfdd52e9e0ea99e3d6d7ed5480425553b62a08bd80eb'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:46:48.659500Z","data":{"rule":"zero_trait_out","on":true}}', '\x0a5cf06cbae76c4b699da6a2e3739af1406661e9feb6e4a1378dd27ca3401338'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.663104Z","data":{"number":16,"place":[16],"id":"86b7e842-e34a-41e6-a943-dafb75cd69cc","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcd7be59d102195eda6155b909dfc3c0bce99f68836ec2231109ab406272ff46'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:46:48.663104Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x706cb8df6240ce8b09b214e0d9a73264b0d392024ba057917ac6485c0cc976f0'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:46:48.663104Z","data":{"gauge":"dread"}}', '\x8835f22c1b6fc779119c35c4c39288c86efd32341bca61f5db23ee561187c4c4'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.670886Z","data":{"number":17,"place":[17],"id":"945e671d-9d31-4bde-b95e-82ae9bf43094","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x964e1b148a5ff1795fb3fbaf62c9519205dfb02b5bcc744935431e71c3ca9d34'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:46:48.670886Z","data":{"character":"1.1","use":"glory","target":null}}', '\xcf7b58a11b03fe74fa7ae213a198e9bbc43891e665a2c5701ffcf8320685b10f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:48.670886Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x4b92cebf9e4723083d122a6130d540b9a157775e1fc98f2611e982c39cf0248f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.672844Z","data":{"number":18,"place":[18],"id":"b5d741b2-47b1-495c-865c-75f2488b7fe4","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9f9ab3c0c249544bae7fe0f107ec9283bed56e5ecf94f54177e533ddcc04b77'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:46:48.672844Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x156625ed975d261418d79797cfb8a5fe6eabca108114a7624d662f2b2b1939fc'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.678098Z","data":{"number":19,"place":[19],"id":"f1825aaf-d9b9-42eb-b360-8727f1b00b80","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ab50e6b8043c5e1ff6719ef4989a58abf5e48ae5e859eea0636b71a074c63c3'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:46:48.678098Z","data":{"character":"1.1","accepted":true}}', '\x160521152a4ebc27e1b07fcc41a6591bd49d94af6c1fcb6b28647aa2baf85934'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:48.678098Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x2fb743c420c9e4056cfe90e8920b413ee4bed831689ea12449e59a3e7a271f7e'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.679176Z","data":{"number":20,"place":[20],"id":"e1900010-6143-4e83-a7b2-16f6eeeaf5a4","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x087811ac01976d292d17f1e4c515511e2dab0204f7b3c1377c6865b11d76b0bd'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:46:48.679176Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x6bf7713b12e79ec7943ec04a89ec59d66b456f7907a555fb0eecc05740561483'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.687576Z","data":{"number":21,"place":[21],"id":"c8f544e2-707a-410d-929e-8e8d704c2832","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1bf48a656ee595ad8d846a9f5ca840edd7e9dfa5ab7eacb02d646fdf9019b9b'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:48.687576Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbcb3cbbf3ec8ef0cda37a3b5d048ecd03a3bc91faae8df06499faa2b72212092'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:46:48.687576Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null}}}', '\xc3583ed0ef6b048e79c2c4f169e1ca2ac2fe52b096058d4288210810f3052139'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.736417Z","data":{"number":22,"place":[22],"id":"cd53e89d-edff-4735-af38-520d97169ee3","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41782ab4086fb6568be52d0a903577b55dc298b4b91d0a58da658177682e9f8b'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:46:48.736417Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x4ecf9a46c72d245503349f892cb54ccaf4556b0730051883100ef691d128f1ff'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.738654Z","data":{"number":23,"place":[23],"id":"aceafae7-b0fb-4001-a206-a2fbf5a1ca55","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6303b9a145802d9633a653d84bd02cdf83be5b8d70ad8b1acbb0ec5db27985d'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:46:48.738654Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x85afcc4ef5912916ba6a35344ad0951b0dbf73f66662d864cfa7a50e41381af9'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:46:48.738654Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xdc0e37eef80ecff085d5d76c989306f9919aaf970441c21b4fda39c269813933'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.770932Z","data":{"number":24,"place":[24],"id":"354811c9-68b0-47fe-a980-7180db6e0e6e","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x945d3f019b37644b918c282d8832cceae455dab9ae470be038a579c3868b9bf5'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:46:48.770932Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x4c4f60fa18d8da4e1c5ed658121ad1c1fb210bc510aa0a6aed8eaa8372ccb99c'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.778970Z","data":{"number":25,"place":[25],"id":"d6c23b18-ae8d-469f-9d59-60b4ed15023b","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x639d345b66a1ce8bbef597f93caf0ab187806707de5b92dc856c4b652d90ee2f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:46:48.778970Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x866b79458590ab61a3568f2f121ef3c37ae7273edca09fe893514fb3c4429d7f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.786086Z","data":{"number":26,"place":[26],"id":"f5f439f9-0f8d-4b17-8cb0-46cce276b511","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6d6fc2b4dd6da6edc875d3482b975d5b614782313dbbf160522e84ea9748617'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:46:48.786086Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x3051b15dd1667e715dc8d0bb566ad214411f6da725ddbb4877ecb40d4f2bdfca'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.788033Z","data":{"number":27,"place":[27],"id":"2add9298-44ea-464e-8193-58cc453d0822","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad2054ddfef43dd0586595fab22347a40cf5d5af19e74141a44255b55c1e162c'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:46:48.788033Z","data":{"character":"2.1","fate":"retired"}}', '\x058a09268f89868d779c54a503b5385e4bb5834721fd8494642b534c4d27a332'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.795033Z","data":{"number":28,"place":[28],"id":"f37fa118-340c-4cf2-8d9a-34be45b3c344","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ddfa03b5d7f659b1676c1d7e0b93a695053ba8c90925c1825bb594bf84ca87b'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:46:48.795033Z","data":{"character":"2.1","as_npc":false}}', '\x09dfa1805814fc3991273211f12268fb170f3a64d0124fb23d3f1442c1b63084'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T03:46:48.795033Z","data":{"character":"2.1"}}', '\xd5e5a549a5a5837e765e5db6638d72ca85a08cb93cc96669996f1c989fbfcb83'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:46:48.795033Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x18308819966c3444ad914d98d8eb49d803306c56b8e90f888353e53dd2d96817'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.817049Z","data":{"number":29,"place":[29],"id":"48a6f6f1-b076-4d78-9ce2-9666d5e7099b","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0510bfeb03f4ace6dcd7e607e5dd09d2ceffb557cbc5675f119174a5fcdd9073'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T03:46:48.817049Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\x6a5b572ac1efbf4df6e1e26d88419f775df40da3e252e9f38d948829e215a785'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.818067Z","data":{"number":30,"place":[30],"id":"84f87266-8462-445a-83ba-8722ffd31dc7","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17b64ce625700c479ae94ec1a0840bf5e7104f3845010ca20ba24af1a731ebc4'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:46:48.818067Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x08df463974522ec9399244599e450d14d638543d6df68529e591e1e788e8ba52'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:48.848205Z","data":{"item":"bd23c464-7e83-4f84-9153-df016d37a7fe","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xa1af3035bd1557f01bf9f6f54d4e0c1eeddbf4de419de066306f56c556d870d1'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:48.867844Z","data":{"item":"7ec98bea-7b89-44f0-8026-ea43b2fd3508","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x8965076c9af2c6509453dc034b02cee729a930b0d1c5518b23c20200a8957119'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:46:48.892519Z","data":{"item":"4c382992-9aa9-45f8-aa81-e5e33f5c47d3","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xa761ddaf754735d9b95f689cd683060da0bf2e16a9258d833cd347fc3511e745'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:46:48.905130Z","data":{"item":"4c382992-9aa9-45f8-aa81-e5e33f5c47d3","notes":"Let them argue first."}}', '\xad495e94248e6828d16e83c1ad1d9a943eb124c114157432c630a482ac19d2fa'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:46:48.915493Z","data":{"item":"4c382992-9aa9-45f8-aa81-e5e33f5c47d3","rank":0}}', '\x456afc2a5b8d931b049b4bbcfa9afe4062ae7b1ccf18f7c5fa5c50569da64044'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:46:48.928146Z","data":{"item":"bd23c464-7e83-4f84-9153-df016d37a7fe"}}', '\x9ffc869f38a3874ae74daedd9b1128a778ff150a536d5a0aa0844c984e810d18'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:46:48.959646Z","data":{"number":31,"place":[31],"id":"49ccb61e-4fc0-4878-a562-ea5e584f439f","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"7ec98bea-7b89-44f0-8026-ea43b2fd3508","held":false,"let_out":[],"shows":[]}}', '\xeb4f8f8bc298685a3d41c42aba2a961e490c28ae9110bd99872fc3818303fc8f'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T03:46:48.959646Z","data":{"speaker":""}}', '\x8a03cc1a0f61db8f7ed82c44845e9b4ea568b103a55eaff49854fda43212f041'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:46:48.969925Z","data":{"name":"custom"}}', '\xb4854b8b753167f784637955586e1b681eed0e642b58905dac3bd2a7261e1aa2'),
	('b19d157b-6e29-44d5-b31a-491ef9855bfe', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:46:48.973205Z","data":{"archived":true}}', '\x73cdeecde2c3ca0b596cbddbbabc13249a41e6da23f3dc2bd0ca0817799ea8cd');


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


