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
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 1, 'b7db3800-5c6b-49d8-b466-c3cae34e1d59', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 2, '9dda1cb8-b084-4d62-802d-570c857e4537', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 3, 'ad91e88c-ba70-4ff1-8eaa-fae4358a99bf', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 4, 'e9c80b6c-6db3-4c8f-b1a6-680df0acb423', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 5, 'dae0ffdc-f767-4f89-b977-d5c8c10afd5e', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 6, '6bef4264-ad93-4dc9-a83d-0e20951934de', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 7, 'e9c69fea-73b8-4195-b435-3f918e18a690', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 8, '9c0f3e11-89e3-4385-bf4d-17a1e4fe911d', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 9, '7495c624-5ea6-4f2e-aa9b-a8fc3e556a1d', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 10, '8b72b54e-b858-4ca9-b314-9e080fe1daad', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 11, '596c3a6c-79da-4a1f-a57e-9a46b4f82118', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 12, '312758b6-31c7-48bb-9c53-6ba60225a86c', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 13, '3109c96b-f358-4e4e-9fb3-e63403ea6eef', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 14, '70c3b73a-0de3-4c16-88ee-01603bd38ef1', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 15, '176b5226-ea9b-48d9-906c-97681a8e3258', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 16, 'be5acd43-a1e6-4cfa-bfe6-e8fbbc05bf3b', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 17, '36795fdf-f03a-41c0-8268-b3e1bc321500', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 18, '7d2d8bd8-3d3e-426d-b167-f20751619ec0', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 19, 'd757d6b8-3479-470c-aa4c-6ac4684dd466', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 20, '95bd1385-4244-4209-99c6-b07992819b09', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 22, '7db8a2c0-4b65-4353-bf40-32ff56db1c5e', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 21, 'c90d789a-51a4-4a05-a924-2ad8053d02b8', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 23, '857a6319-3435-493e-99bc-32207bc7a723', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 24, '09fbf7ef-a1de-41a0-9092-e1c2bc958a94', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 25, 'bb0f9442-192b-40fc-857b-9d9238cea407', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 26, '58879a06-47ad-45de-a062-9eecd4002829', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 27, 'e3f4eb1f-2844-47fd-b390-88abf104a4af', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 28, '6806b5fa-93f0-42eb-b50f-ea02e91c737a', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 29, '4128e42b-164b-44fc-ad1b-56e76163fe93', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 30, '58e481c4-72e5-4416-bde7-c7bd7405f0ad', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 31, '902abf65-1acd-4187-932d-02d8b111cfd5', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 32, 'dd167913-2759-45c0-bb12-27c27821b4cf', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 33, '67f12b4e-892e-46f2-a6ea-c23b9931e5f4', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 34, '6306253b-39f2-4b29-8356-c5e9d4f0eace', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 35, '76972ee2-2053-4528-8f1b-623454e5172b', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 36, '4e0cb33f-722a-42f5-8d22-4d13cb4432bc', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 37, 'b762e318-6df5-4724-9adb-87dd9ab45fd0', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 38, '67172fbe-ff32-4653-98f6-ed3c64c93dcc', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 39, '87649573-ab34-47f3-a865-b0d10ede4afa', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 40, '6a901c8f-1154-486c-b2c8-3f352f75ecd1', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 41, 'd0e299dc-4faa-4e5d-9252-87aa5054f26b', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 42, 'ac5f246b-72d1-405f-b237-29e26b69666d', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 43, '578370e3-bdda-4488-928c-69700b4c2f6d', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 44, 'e32b583b-6b07-4b0f-9126-16a59a8639a8', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 45, 'b4d6ae34-1e20-4dc0-94a9-dbcc8ad7c712', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 46, '4178aa8e-655b-4708-a36c-90a13ad9ee02', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 47, '0b68014e-fe90-443f-8242-4abfaf200439', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 48, 'ad227463-0c52-49b4-b49c-b9a949c0e943', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 49, 'f9ccdf5a-9bae-492b-9543-6dbedd40b511', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 50, 'a71781c7-89b5-4700-a4a4-b26f098c0bc4', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 51, '9517d480-184d-44e5-8009-276d5b201451', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 52, '50e1adc5-82f7-45b2-95d9-e4b384037f80', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 53, 'c10f4c6d-14a1-47e5-b2af-64ff55694b6b', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 54, 'a54b7764-b2a7-41fb-af51-3a5d4709d9b3', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 55, '865a84bc-5d01-4d87-814c-db0eca758b3d', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 56, '576c877e-105a-443e-9b90-2024916a5672', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 57, '74eefea3-115a-4107-900c-350228b5fc66', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 58, 'aa24a9bc-99b4-453e-8b8c-444ab9700cd6', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 59, 'b0643f90-90be-4df3-bfe6-1c7ae9a3abcd', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 60, '72eda556-7d46-4e00-b986-466ec08e0721', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 61, 'c780fe46-9500-42db-9ca5-5963ee61fc13', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 62, 'a61f53e8-d2d3-4f02-8454-829844225165', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 63, '8e261245-4d03-4984-b864-00a412825408', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 64, '805fe0c5-1887-4fb6-8c3c-bc3cb9a55c16', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 65, 'f8f361e8-4df7-49e5-9dd1-989ea5c41bbd', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 66, '52973d60-90df-44c0-bdab-95bdc843b281', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 67, '1bda6243-a9ae-4c87-9682-243d10fe319c', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 68, '27cab996-cc76-4838-b69c-b7e3337082e8', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 69, '34b24738-d597-4632-b7b6-cd85cc85b7c3', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 70, '8d0521bb-0235-475d-9eea-08110dceaaa0', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 71, '12965f15-3282-4fa3-a590-6ee75a18a050', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 72, '9c72dc12-d8fc-470c-b758-a1751d18281e', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 73, '1f097649-2eaf-4dbd-ba8d-3d37c2cb9c59', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 74, 'f4caca17-6db4-4b3f-8047-07b8734f4bc7', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 75, 'a42c446b-4cf5-4ca5-87f5-8611c82d1e24', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 76, '4d460f69-cef4-43ea-9ee2-e10d6ff14376', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 77, '9dcf5390-0763-4a2b-a145-23bdc962490c', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 78, 'a2732b82-8957-4738-bf89-ddca930ea6dc', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 79, '33bfa009-f360-4a24-8d77-0880d20624d7', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 80, '06bd55a0-d275-46a1-93b1-6060f1cbebd1', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 81, '9d1ce3f8-fa9e-4055-b4fa-21f1f44e464d', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 82, '94562a29-79d7-47a5-be33-4cd5d454a42a', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 83, 'bc195937-81a6-4da9-ad57-b3c70ed98ac4', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 84, 'e212b7b8-621b-45db-ac00-950a292f0d9d', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 85, '52780c75-80b2-4807-aecc-f15f06788056', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 86, '4dcc3073-bfee-41a9-bba1-8608f62b3b98', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 87, '326b5f75-af07-4440-8751-ae31d2cc3450', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 88, '67563cae-58e4-474d-8d2c-958bb56351c2', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 89, 'ce0e3790-0d30-4428-a242-b62ab214735b', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 90, '9295bdec-c03b-40c7-9fe2-4e663cbd1ba4', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 91, '79da70a8-f4aa-4cce-9ba5-6a65b37703f2', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 92, '6070a24d-2ca3-4971-93ac-0833c69684cb', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 93, '9b344731-9346-44ce-872a-09b3a4234eae', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 94, '80f9065d-dac8-48a4-bdf6-e180cfd8e57a', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 95, 'e711717a-d8bb-4858-ae49-5ee59076f9cf', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, 'd6d54a2a-96dc-4f7f-a8c6-6d7a182c6d09', true, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 1, 'd836e4ba-c63e-44a0-a78a-338ebabac4b4', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 2, '51c4c337-169b-4cfc-806d-f29c63692910', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 3, 'ba2ba9b5-5297-485f-96b9-298edfc1a4b5', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 4, 'ece1285f-4f7f-4657-b0ed-8193d22fb7bd', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 5, '1b3ee9d1-d1e4-4e0f-9518-b411f5e20010', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 6, 'ac5730b3-d57f-4f67-8cbf-5f0be0e960d8', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 7, 'eb62929e-6347-4816-9c23-031b0f12f0b8', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 8, '877d2f44-7796-4322-bd6a-04ed3752c8fe', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 9, '06fd488e-84c8-4794-b235-d7d92e2558ea', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 10, '812dd52d-b99d-467f-b7a1-d1878f3ec44c', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 11, '726b652f-71a3-470a-a9e1-fa5948429910', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 12, 'ebd66f16-7080-4030-97fa-0d2027bd16a6', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 13, '1a5be55d-bedb-42e9-860b-ce901e8f8cfd', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 14, 'd93ab1b1-187e-4cfe-9c9b-55c81259ae01', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 15, '56c2a03c-e4b9-488e-966e-03ccda2d8669', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 16, 'd891fd5b-8665-4b58-9f98-a88b7b9222fd', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 17, 'f3bfb105-50d5-4ce9-8307-ffa3cc0a9a51', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 18, '709b07d3-9896-4a5e-a085-f15ba4c86bd3', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 19, 'e94a88d6-70df-499e-b93b-506e2a6b0ae3', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 20, '41e8e3c9-8d3c-4d7f-bbeb-51d2a1afdda9', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 21, 'c336a2af-3d6b-4a79-ae64-15b886af6485', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 22, '132c7c4e-9c5a-43df-b236-dc4b509caa48', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 23, '4982a77d-fae5-4d60-82f5-6d8bfe82996c', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 24, '33738220-a6c0-48a3-b36c-9a17b0158aa8', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 25, '05c9e802-57fa-408b-ac93-d9d25331b474', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 26, '9da15cf2-1068-4d5b-a87c-c8303708e502', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 27, '5afed391-9227-440c-953f-0752619ea7b7', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 28, '63baacb7-ea7f-4ec0-920c-589520a3eb99', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 29, '18c51e82-bc86-40f6-96f4-ee9fff22365e', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 30, 'd5c3569d-237d-45d6-a329-565dccba7a39', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 31, '85425359-3efb-4605-964e-3e5e85b3019c', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 32, '9bfc99f3-5f8f-48de-a3b3-3441102eeeac', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'acb23fa3-5bdf-4417-87de-f45c11f7d2da', true, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 1, 'ecb66898-4856-4a45-a567-283ba149ebac', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 2, 'bf0d2c86-46cd-4fd9-a674-0290c99f51f3', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 3, 'a4407c57-21ff-4e63-ba75-2495701dd058', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 4, '9da49240-d7b5-4a50-a9bb-68be2dfb2239', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 5, '02eba8a3-0b28-4acb-9ba5-171696c13ed0', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 6, '7fb294b0-866b-4edc-8179-614820bb1ab0', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 7, '08f85501-4960-4f75-919e-230443127a4b', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 8, '3fec84e7-a91b-41bc-8872-6c8cb76e98f9', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 9, '40bdfe8d-b4f6-4779-81d9-4d2ff2478207', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 10, '87babc4e-3867-43eb-9374-b3e41e3f02da', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 11, '30ab862a-ddde-486c-a79e-89ef14c8ed04', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 12, '4b5163a2-e1f3-49a9-be54-2b3e5bf16798', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 13, 'e0d54554-cc0c-457b-bd01-fdb368af173f', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 14, 'bfd8c806-50e9-44aa-b497-0b755ef941f4', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 15, '7ccc6500-1868-448f-a85d-fc7dbd0f5cbb', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 16, 'b6a813bc-ab35-472b-8063-f2152be491ff', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 17, '027ce1e3-7edc-495d-a56f-882abd129e16', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 18, 'b575e2b5-a1e0-481d-b20d-d23fa704f111', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 19, 'ec8ec645-948f-4a31-afd4-5a078fd2e506', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 20, '561224c4-eb65-4917-b217-5463a6ef646d', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 21, 'b769e323-fa59-4154-9f5c-2b4c5ea9b60f', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 22, 'db32a267-f0b5-43f2-aadf-c0d5abebc3a3', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 23, '383ac2b1-f341-4fb0-9310-01f4c098a5e7', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 24, 'b9bec80e-1781-491b-a783-20341ec4b1de', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 25, 'a0eb5ffa-3b37-47a9-8f39-1b9db82c064e', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 26, '5ad57a1c-35ca-4dbd-a366-fbefd583382f', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 27, 'd07dd20a-4627-4ab2-9234-f6c387d01b0f', '{27}', 63, 64, false, NULL, 27, 27, 'chat.1', NULL, NULL, false, NULL, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 28, '400c7d6e-121e-4143-b5f1-5fa474ee0d7e', '{28}', 71, 72, false, NULL, NULL, 28, NULL, NULL, '6cbd1810-ffa8-4391-954c-d789c9b85b67', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{51}', 'star', '{28}', 'true', '', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{52}', 'star', '{28}', 'false', '', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{53}', 'star', '{41}', 'true', '', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{54}', 'fight', '{26}', '[33]', '', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'custom', 'custom', 'custom', true, 74, 28, 27, 3, 27, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{72}', '1.1', 'Léa', ''),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{85}', '', 'Léonie', 'Léa'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{85}', '1.1', 'Léonie', ''),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{5}', 1, '', '', '', '', 'gm'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{5}', 1, '', '', '', '', 'player'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{16}', 2, '', '', '', '', 'gm'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '33ec7bebf4eb8d18f86a7d3635ae0830a2d19544b12affc0aa1e90987941115c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '9e4e222f1eb03de88c90820646de4052120ed64b8ee148e94ff8ad89e0ca67e2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8ce4918fdbcf3afb3b68223ba0b836bf40374e300fceec4e90b857ae5b0e8594'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '0059c538d83540ea56e49561f00ca0a62b128ce6d22a8a4f6b79ea2fd94c578a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1c016f905b668b37989f3b4b320c777c7b8ad2dec5e6976262d85ef4608c9b01'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '6b701ac581149911cb481c6d9ccbf6df7422ff7c70c14c94583e0047b8e04404'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8f5d04bb3a6c70f56ef5e940438d4d4de8717f381dadb5e56ac0ca96f035c67d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'c0c98283b83c3b1129b92d4eb179bee9657a1e2d1fadd9051db668466af31032'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ddd9305c9524b415fa74095bf170aecc2907d238d935489cb2fb55e1095f242c'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6afddf4d1c455b50eab9ee60977f4bd916b6c33415c089ea7fbb9ad23629eda5'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1b4e34effe35e50f94163c17cb0db981fb2044846ccb4c64c02d79c5ee733520'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1b0528b9aed53438a55f8e0d05b065f59e027750d711a8cc14baff2e9307600f');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[9],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', 27, 27, 27, '{27}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', 28, 28, NULL, '{28}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{33}', 1, false, 'won'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{21}', 1, false, NULL),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 1, '{26}', 'On the stairs', 1, true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 1, '{16}', '', 1, false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{38}', 'threshold', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{39}', 'threshold', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{40}', 'rescue', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{43}', 'threshold', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{44}', 'fate', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x79064ba441806a810adc051b4b94412ff9d27ffd86112890274094c58a000a91', 'edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '2026-12-31 03:26:17.255417+00', NULL),
	('\xc12ec2c998ab78130fe1483792e971d8425c5847406efcf46474ce48d373766d', 'edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '2026-12-31 03:26:17.277382+00', 'Léonie'),
	('\xa0768460f8b2a253d15aabbbe55848deaa66e88f070b4bfb33d18bfd9f0e5db2', 'cbb39780-e86e-4450-a47e-bc479ef87171', '2026-12-31 03:26:17.988489+00', NULL),
	('\xbd33d3e4c08674d3a7e2c995e716865e29a6e486e7d96c6fc1e62d9cb787844f', '11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '2026-12-31 03:26:18.645616+00', NULL),
	('\xcc0d49ce24a5ee8caa2de142676408b4248b67772c3af376776748682bdc1b38', '11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '2026-12-31 03:26:18.655098+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '1.1', 'Aïsha d’Ys'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '2.1', 'Tobias'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '3.1', 'Sailor 1'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '3.2', 'Sailor 2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '5.1', 'Mistake'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '4.1', 'Vane'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '4.1', 'Captain Vane'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '55.1', 'Guard 1'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '55.2', 'Guard 2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', 'Coat'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '62.1', 'The sawn beam'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '76.1', 'Mole'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '90.1', 'Storm'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '1.1', 'Ysolde'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '2.1', 'Bram'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '3.1', 'Joss'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '5.1', 'Courlis'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '6.1', 'Stylet'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '1.1', 'Ida'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'd69d0f55-ced5-4c33-a35c-56bd4c8d06cd', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 'd6d54a2a-96dc-4f7f-a8c6-6d7a182c6d09', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '05910b7e-23f6-42ad-b741-b00c7937d4bb', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 'acb23fa3-5bdf-4417-87de-f45c11f7d2da', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '977267ba-a91f-40f7-a2fe-209523476bbc', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '6cbd1810-ffa8-4391-954c-d789c9b85b67', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('cbb39780-e86e-4450-a47e-bc479ef87171', '{29}', 1, true, 1, '2.1', '', '34', 'best', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{6}', 1, true, 1, '1.1', 'Sam', '17', 'best', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{7}', 1, true, 1, '1.1', 'Sam', '312', 'best', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{9}', 1, false, 1, '2.1', NULL, '9', 'best', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{11}', 1, true, 1, '1.1', 'Sam', '2', 'best', true),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', '{26}', 1, true, 2, '1.1', 'Sam', '42', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '730469b5cd8fc7709a44a70cebf1f4a0603775f4a2bc5cd1cc6f7e38c8ef5009'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '3ce95b371489568bb1717e7e617bed04db59f97662313bfd8763f847681eeb6a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '4d44bbcbdb1b45ae145063b931b17e82e9e3087a88033d64c72e74ecfd93fcd3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '0704037b2db64a40429fcbb55eb6861406d32a14545fb6a5643d7a364e95d588'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '7dde73c3052fc887d0d6864f49a89c67ea9a3e75402e128f93de0448ef67a892'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '322d0a8fa8def1840103aff04550f138a4da35ae250bbdfc5fd6b7757d48656d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '1f57804e16379113e87b1a6afb656c6f5a275d4eb29171e63aef90bf2f7272b2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '4637416860a0c8ac74ba51429d59682c744bc9b86e96559536f30607dd510ff3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'f3c33f70602e33dcca729e5c9da117348f59bee8d8f92d75b6ffd96a90343214'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', 'd6cf14f72dcbd7b434c0a1d89d8bb5c4bb2cf2cbd1cf9cd23c5f30b5b8f1421a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '4ebe752fd30beeee0b78d245c9ec8a3683cc4c6eb8775be3c3206aabedfa90b5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'fd57d167300fc3d33c5df65eeb78d884ede2bea8f298d2ae7550170693fcc00c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '4aca71b372529752e9f7eaf5472e9be20286fb6da992da0eef88dfb51d195498');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:26:15.350996Z","data":{"name":"Untitled","system":"robur"}}', '\x72be70cd0dc5e2d7401e683b1c979500ef77182d83b688c530891d8ee2d533e7'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.351397Z","data":{"number":1,"place":[1],"id":"b7db3800-5c6b-49d8-b466-c3cae34e1d59","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf667ec2fece7d72972aeacf4135da5ba769b13efaf236d0ec696fd7bc5058b46'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.351397Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\xca4560ace20b2b1dca27963224e7cc2ecee38b1eb64c50d28964549797fe4e5a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.381259Z","data":{"number":2,"place":[2],"id":"9dda1cb8-b084-4d62-802d-570c857e4537","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd2dc5a1bfe0a7fa5fc79b99a4272f29987c80e305dc0a0464ad2798ac84ca294'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.381259Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x01f18c995cfe0a1474210462f7a529f46978f33ddf31aeab139291b0ef3daf37'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.397217Z","data":{"number":3,"place":[3],"id":"ad91e88c-ba70-4ff1-8eaa-fae4358a99bf","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8934b2452e27f5fed0b74c59b85814798d51c45b4e3997c487fe2cc9c08bd21'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.397217Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x2d9ecf791cef138b12fb42e91c0553eddf0f5e4aae26818c78f4f6c58bab8994'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.397217Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x485c02303939663848bc8e492012bfc93f4caf0a6c9831d95ced0e672e3e8f2e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.406628Z","data":{"number":4,"place":[4],"id":"e9c80b6c-6db3-4c8f-b1a6-680df0acb423","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe47072f627d0b182661397c9226e7b63cc16f6ba5fe75b2e03d347bee65dc9ca'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.406628Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x624878110e64ef58a7f7b8fe4ed035a1884932b517f569f36fcd93601af4a32b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.418157Z","data":{"number":5,"place":[5],"id":"dae0ffdc-f767-4f89-b977-d5c8c10afd5e","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x059d271232de5720c9245284fa4ad3a3dc018c97f12133480341827f81a851f5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:15.418157Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x0ae1272dcaa6e1af0324461855925cebcc4bb8dce36b68b81c5d4e0105027c43'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.432282Z","data":{"number":6,"place":[6],"id":"6bef4264-ad93-4dc9-a83d-0e20951934de","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea0b079d99064f956f3db24299fd13e93cb5bdb0ab1e2ee6acb02f149e415142'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:15.432282Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9f95a4a220ced0a4bf3b6d02e239aa157f8a7b28e9ffddb156565203a8cd5e52'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:26:15.432282Z","data":{"character":"5.1"}}', '\x0561f738dd2190f7cb4e10fad68afc8071fd88450c27681840eb75b19838a5c8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.530424Z","data":{"number":7,"place":[7],"id":"e9c69fea-73b8-4195-b435-3f918e18a690","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x925b0fcca65d16102ce5bb0a3855996dc8cff318fe9a444c775d28b44aa0d105'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:26:15.530424Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x009d08a73acf2a35c667a18b00d2168bbec78184b2afd379fb8c5c9100211536'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.534968Z","data":{"number":8,"place":[8],"id":"9c0f3e11-89e3-4385-bf4d-17a1e4fe911d","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ea3489c7f7024f1c5e7e6e7aa5aa4211fd252d3fca1e4404713a627e3b1be1a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:26:16.182715Z","data":{"character":"55.2","benched":true}}', '\x10709ae3eac42fdc0a111200925908c1205067da55b179d4a1b095cb0def3982'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:26:15.534968Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x5e53f66b30cfa7f4bb2cf5acf77b32e3eea0b5e4200e01f338756ae3ef5e21da'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.546618Z","data":{"number":9,"place":[9],"id":"7495c624-5ea6-4f2e-aa9b-a8fc3e556a1d","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9f026537bf3d528e6762b3d0cca5a70aad4007ee32f6c8ad65874568ad7980eb'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:26:15.546618Z","data":{"rule":"nemesis_lock","on":true}}', '\xb3d21e4e9d929c9870664e41ce5313c2d1af4db793e37811df582aa67067a675'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.547328Z","data":{"number":10,"place":[10],"id":"8b72b54e-b858-4ca9-b314-9e080fe1daad","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf38a53f2a9895b849a4515572bd5b1ff1dd6bee0669cd53a4087a5a26dad029f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:15.547328Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x139aaed9df6b2e2ec54fc8b7569871db95d5fc5ac47616fba711703b12abf99a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:26:15.547328Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x849c3cf3274a1da5b10a58a3b2873d71b2e8ae5ea7084e233eb15d3ca862c9ab'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.610540Z","data":{"number":11,"place":[11],"id":"596c3a6c-79da-4a1f-a57e-9a46b4f82118","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50920ad0da1818af97b4e26c5c0b075856522fd149fbd88ddd3919a572dd32e7'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:26:15.610540Z","data":{"rule":"zero_trait_out","on":true}}', '\xdaad8a322057ea69157da8d0a788a76e84ebe7226bcffc0b5cb81a1addf0fe7e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.611354Z","data":{"number":12,"place":[12],"id":"312758b6-31c7-48bb-9c53-6ba60225a86c","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c94d4c40cdcf36ad191efbb5e380748416e3ba74e5f43607e2664e34bcd9e1e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:26:15.611354Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xeb1a4b6586504d04a8c53477820c1a20b0d4d11b76704893dd0d03f743c62247'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.620421Z","data":{"number":13,"place":[13],"id":"3109c96b-f358-4e4e-9fb3-e63403ea6eef","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17bc8a4630da8faff3cd74d2fd2b957361b99cd27b299f523ea0f5ce193b3585'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:26:15.620421Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x26c767adc545a9e54afc97875fb4750d4a58116b3be4a135e74d9550c30afdca'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.620421Z","data":{"gauge":"alice"}}', '\x11b1288c4efd906dfe6ed285835c574c7e73787aae91262d8be550c4a64e7941'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.626790Z","data":{"number":14,"place":[14],"id":"70c3b73a-0de3-4c16-88ee-01603bd38ef1","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0821a41a65b969bb6de9cd2a228971ac2e10b216b2b1235446c416fc795ee73'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:26:15.626790Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xedf90803e1dca556d406e046c2be642cc6306f541beed08fd79e86094dc87ec4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.626790Z","data":{"gauge":"alice"}}', '\x359dfc759b45849c2b720194a0f71e299353e787309935b6982e5d2a98a9c514'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.626790Z","data":{"gauge":"vertigo"}}', '\x9624d2ae9c5839f6d1983827d1f41bc32df3f018dfd01d070700719e640e3d0b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.638921Z","data":{"number":15,"place":[15],"id":"176b5226-ea9b-48d9-906c-97681a8e3258","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc4f7ca5c94d9b0aefc9d4c0790f0dc409459d784c2237ef646e1124e9fc0868'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:26:15.638921Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xc4a92bd1e2197f610714a602b3779ffbc651069c57a9a1d2c04ab3bfd22ef863'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.638921Z","data":{"gauge":"alice"}}', '\x243e6b5457df9eb03bfb846fc75e305fe790625292cea427e6d428b4d8315ba5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.642674Z","data":{"number":16,"place":[16],"id":"be5acd43-a1e6-4cfa-bfe6-e8fbbc05bf3b","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e4f36e1709b8cd9efdb1322f1c3b9a58618300f043300b56c05971bcee9e89b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:26:15.642674Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x751cd3f9a568512cd892bc23af06e4ac8e0045b9dc251ff3f8295daea54614f4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.642674Z","data":{"gauge":"alice"}}', '\x1402e0e078b29e91f4cfc321c2463cd5eda216da7b19ed4519461154cbd694a9'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.647386Z","data":{"number":17,"place":[17],"id":"36795fdf-f03a-41c0-8268-b3e1bc321500","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1cd4f42c1fba384d84fbbda8a4470fc7e928ee58f966ca2e915275b8a909e53f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:15.647386Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa45f1e1ae33e7cf00334681fd8ad9802e4ec14da0e1a20ebb0cb4dedc3c7bbe8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:15.986286Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5c1952c1781454d4ccfbcd9532b6986feb2246116ee88e0e0ab5a4523a6c6043'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:26:17.077473Z","data":{"archived":true}}', '\x92ab319d75e9b4d6a7cdc55dd244ca504e27eb4dd4cc602dc427e3b4ed9bc9a2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:26:15.647386Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x3431005604d635d7cd8313f430bc7350d288c133f89987c1f23617fa71c0da2d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.696820Z","data":{"number":18,"place":[18],"id":"7d2d8bd8-3d3e-426d-b167-f20751619ec0","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x770c69e24f65957e9c680e4810e999d075a28d71dff1c5a7d07de0516a0cbe79'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:15.696820Z","data":{"speaker":""}}', '\x7f25902f2cdaaee9f6925f56eef339972103cb0edfaa3b3ba3682ed1708e7378'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.697545Z","data":{"number":19,"place":[19],"id":"d757d6b8-3479-470c-aa4c-6ac4684dd466","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x242986d1410e22ffc35a538f40ec9d651fb67186cebf7a65f77ca9be4ae63ec6'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:26:15.697545Z","data":{"action":18}}', '\xa44b95688fa95c71613fe5b2972be1b7ad642c8bf57106deb0d48a020939e012'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.747428Z","data":{"number":20,"place":[20],"id":"95bd1385-4244-4209-99c6-b07992819b09","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c4564a181ed6cfde9d356d8ad515ef72046a3b76d7dfd1bfc638e809fbbc69e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:15.747428Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x399bd6a7e3bc5fa01acd4ba5d9b72c670ca8bb6af6d3f64147c3be90788c59c4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.747428Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x94970009d93d89162563c1174bbf2cc69ae761c7944c24aee023ca1f2a2196e0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.750313Z","data":{"number":21,"place":[21],"id":"c90d789a-51a4-4a05-a924-2ad8053d02b8","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32a311862f0fbb129f2d0c4b3a5ac067d8fa9203612f848012bc59c1f9882889'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:15.750313Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x1435395696a0a8770508d4ae26be99e6314514af6382abb39fa63db438f7269d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.751292Z","data":{"number":22,"place":[22],"id":"7db8a2c0-4b65-4353-bf40-32ff56db1c5e","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa630ef2460615a0d2a2d64aa6f2cfc84e87b144f988625a9194e588e0bc6e183'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:15.751292Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xd8f6bacd212746f1acc567cfa8ee6aaaec097910021fd65150d92f515295a159'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.757644Z","data":{"number":23,"place":[21],"id":"857a6319-3435-493e-99bc-32207bc7a723","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x986c7886041d3e03391f53548a7c1186fb0ef99b84090d8b676cd5ac0a4253f3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:15.757644Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xaec74c704ec7dd14ea2fd9ae8eeb6ff2c855890d19a4bc56429ef2176c56563e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:15.757644Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xc0fe29caaaff6adc0ac70339637379fd3c9c8e4fba01612d2c64154342c00e0a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.849260Z","data":{"number":24,"place":[24],"id":"09fbf7ef-a1de-41a0-9092-e1c2bc958a94","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9cc50fb51d495277842462782653f2fc74d75c5a8cbd8d57b23804b4aeaa42d2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:15.849260Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x67ca50e622c3eae7f339b279a791ffbbabf2e1413eb8d53bdc08d7d41c0f8983'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.854530Z","data":{"number":25,"place":[25],"id":"bb0f9442-192b-40fc-857b-9d9238cea407","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5408510bc906b57852ab1a7c044ebd0f0ff59a1c7a273243fd5383ec2da4121'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:26:15.854530Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x09971282e0e461ade1d29bcf538c459aa7c13f4ba1304e18acfdb36790fd2648'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:15.854530Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x5ed094abdcd261e22116396ccf33e4750e76e70831c2e87d74679e31f3f7b344'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:26:16.182715Z","data":{"character":"55.1","benched":true}}', '\x44be73cebecc9cb56d9892fbe38bc0f028bb8195b0deccadf48d4304b23a2d87'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.859515Z","data":{"number":26,"place":[26],"id":"58879a06-47ad-45de-a062-9eecd4002829","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57ebe66ac600fd7cc0d8b0274f83b5b1a64df16c46fb986181749f4921c7e04f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:26:15.859515Z","data":{"title":"On the stairs","lasting":true}}', '\x60f28b85720a703b4f60dc523e5f907ebd104eb6024589567581ac5bb72ed9d9'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.864841Z","data":{"number":27,"place":[27],"id":"e3f4eb1f-2844-47fd-b390-88abf104a4af","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a7a5179850694ad6c6e8958cc46e46d4020d77f3a75b33d0ea171bdefbef4ad'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:26:15.864841Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x3faacd70c24a2a10453238738300cacbfc6a9618ee6f68d0c951fc75639a9141'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:26:15.864841Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x1c7bc827e0e52328cf21ddfaf58e73ffea93070316fed6e75a590ddcb8ff1d52'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.868591Z","data":{"number":28,"place":[28],"id":"6806b5fa-93f0-42eb-b50f-ea02e91c737a","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6919527014080d0e268dd56e913eba94129ea6559b128f843f3e7391f43e675f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:26:15.868591Z","data":{}}', '\xc15f7bc60c8e32733b34643c7c9891d9d64497464d80360de88ace3a5b45e900'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.869166Z","data":{"number":29,"place":[29],"id":"4128e42b-164b-44fc-ad1b-56e76163fe93","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadb83110ba03bc7bb3cac543c06d7667c1f7457abdfad6b39b812a6b9ddb6d37'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:26:15.869166Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x346094b56a7f02fd6d3d13101b15f250e6cbfe26b054ca5a8588fcb223d01b2c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.870110Z","data":{"number":30,"place":[30],"id":"58e481c4-72e5-4416-bde7-c7bd7405f0ad","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf26f516cd1835a73d1d7088f7645c477a179b17d5543c9191e5a2c6e2cbd67d3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:26:15.870110Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xc9639f9eaf8d95bfc01d7b09ebd021d0da4aab5760162e3ae182b662fba02e57'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:26:15.870110Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xfc48b02c55a911e2cb5c029d167a77fcab200b10bcd8d1a66051a7af5b23b2aa'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.875656Z","data":{"number":31,"place":[31],"id":"902abf65-1acd-4187-932d-02d8b111cfd5","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1d9191fa87367bb20cfdbb963b4d3cfd89c1e25571362bac38229d0d1a47b871'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:26:15.875656Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x984849572b4c7e27de064f8a69250ddd48ba28c3e1deb35cc835a0b0c09cdc93'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.876798Z","data":{"number":32,"place":[32],"id":"dd167913-2759-45c0-bb12-27c27821b4cf","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17cb6e72cb56e60428b6c2bd642c7ef4256926561b7521770bb50dd1b35a8471'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:26:15.876798Z","data":{"character":"2.1","use":"defence","target":null}}', '\x4ac8464556ab04651e8fb5060ec268b0f98df1f57f35ccf2c7250c7ea7d9069b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:26:15.876798Z","data":{"character":"2.1"}}', '\x7b76b446cba50925cfeef98a0a99d385d52c9b4b865cf8635f4809b4e9336c76'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.877619Z","data":{"number":33,"place":[33],"id":"67f12b4e-892e-46f2-a6ea-c23b9931e5f4","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6467c6fff151732114197c74672701bab0d49b3e0e273cb349bf304989a5eef'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:26:15.877619Z","data":{"result":"won"}}', '\xbc74e5872a4d7e5b2aed3239bb47890b2dfe6d5d14612f5b6e22ff02f4f16ad7'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.881738Z","data":{"number":34,"place":[34],"id":"6306253b-39f2-4b29-8356-c5e9d4f0eace","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcab8b7609e56d5cfa1143f2fd6a076c06194efbe86287e2ae9ff5f7f5c9b7715'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:26:15.881738Z","data":{"character":"1.1","trait":null,"points":0}}', '\xc510b7b7a39d7b4b5e3e29ec4dccb221878c5ce1ceef242bcc9cf7ad2bbe9e0b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.882824Z","data":{"number":35,"place":[35],"id":"76972ee2-2053-4528-8f1b-623454e5172b","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8398d8e798f2379d828eafe86395c8cb806d9039d86a735ba8f62178b87388a2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:26:15.882824Z","data":{"character":"3.1","fate":"retired"}}', '\x758d9f54f03cfb04e428f59ab7943c90858c6e4b0fab5b754916b55877df9ff5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:26:15.882824Z","data":{"character":"3.2","fate":"retired"}}', '\x6cd4d76bfd57c6642018115fc3cc3f728059010b4d6d62505ca9481a3fe82e53'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.892605Z","data":{"number":36,"place":[36],"id":"4e0cb33f-722a-42f5-8d22-4d13cb4432bc","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1fc711939b1b30ac89295eb03f68afbce26066a0d751e6365970707256fe3c4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:26:15.892605Z","data":{"character":"4.1","sheet":true}}', '\xc03a96fdf09ae2c58d013de4b631f84983f910484a7f96f3fd3c3e48c9131291'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.913374Z","data":{"number":37,"place":[37],"id":"b762e318-6df5-4724-9adb-87dd9ab45fd0","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93395e74efd43f96e813c2fb62999149d97b02b5c58d24a482e5f4e50681dd74'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:26:15.913374Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x12414ef2a325f6a07d07df874588074725af72dcd14761864f6416cb431c9865'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:26:15.913374Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xaaa507d371170c8b95345154a6277d428026cf95ca9d2919289c2c211e581d9e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.946640Z","data":{"number":38,"place":[38],"id":"67172fbe-ff32-4653-98f6-ed3c64c93dcc","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa812386dc3db17d9dff4dd516cdf8957df9c39262f9ad2577380ffa2a122046d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.946640Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x4e4caefa2a20dd56b871ff44259207603139c469eb8b871a10745b66be5f886c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.952482Z","data":{"number":39,"place":[39],"id":"87649573-ab34-47f3-a865-b0d10ede4afa","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2e9b58fdd7ba2abdc015a936f34c4eace3293944053440e9364b25813426b70'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.952482Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x33fb64978eff6f94f006e3b85610a6fecbaeb9fd9d2cbb0692c38fc6bbd2d577'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.953990Z","data":{"number":40,"place":[40],"id":"6a901c8f-1154-486c-b2c8-3f352f75ecd1","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14249dafb759bd1c6fa1f737423e221b635cd31dd78422fb55eb352ebf43d706'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:26:15.953990Z","data":{"character":"2.1","helper":"1.1"}}', '\x356dd51e31f694016276d06c1f29f36a200f0cc71fa8280ad91e47e22dbdf904'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.953990Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x298962203672132abff392e242a2d85f95197c5f2e1c2d39f17258b857828dbd'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.958859Z","data":{"number":41,"place":[41],"id":"d0e299dc-4faa-4e5d-9252-87aa5054f26b","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x675fc17d6d003a35b6f1f7892cd2db8a84e1a131a4aa6dbd128c081365670017'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:26:15.958859Z","data":{"ends_fight":true}}', '\xab6ffeefb5a11c7e76599979bf0708bb2032b33b6b7effa126cbd5084d85d6e8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.963489Z","data":{"number":42,"place":[42],"id":"ac5f246b-72d1-405f-b237-29e26b69666d","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6806c8260fc4fe109fea9e73bf23630e6e313aff24cac746956b78be23d929b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:26:15.963489Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xf95bba53521949cea0d31c66bfd7f85b0402e81f3ce7595c4fad44b26a2b977a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.963489Z","data":{"gauge":"alice"}}', '\x1446db24bb674a19e168dd14fb7a8b6321aa937dba8b1a141fdcc897f2678908'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:15.963489Z","data":{"gauge":"vertigo"}}', '\xc4cadb5a5a6df46c793a62f7287b1b6eabfbda5a43ef313cd70364a53415a43c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.983581Z","data":{"number":43,"place":[43],"id":"578370e3-bdda-4488-928c-69700b4c2f6d","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ebcb8f0b7e604ab87316c5207006b979608810df386bb4b16a7815f859ee278'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.983581Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xa6037b94b5fe23984022834b6a11e581b3d2e22da3c4945c44be2a11ea5986e9'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.984803Z","data":{"number":44,"place":[44],"id":"e32b583b-6b07-4b0f-9126-16a59a8639a8","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9525030eb898d6f117e88d02e96ac54b98bf0f8cf462c2a6be459a766dd6048'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:26:15.984803Z","data":{"character":"2.1"}}', '\xd7c4cda9d1e80b9d888ee470fe25425e089f2bbb2f41708aa5041bae2030765b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.985452Z","data":{"number":45,"place":[45],"id":"b4d6ae34-1e20-4dc0-94a9-dbcc8ad7c712","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3363932df197882366247b5f079a7b08d2a04dba7ce72d79d41af6970b222a65'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:15.985452Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xf29f1f9479fd976dbc64da766943a49b44f0bd03fe6dfa734f6219ebd168dd68'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:15.986286Z","data":{"number":46,"place":[46],"id":"4178aa8e-655b-4708-a36c-90a13ad9ee02","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a9a09d5ab09acd201637f2a38d02de0f641a1c2f7e2adf092eecbb1b0ba8ae4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:26:15.986286Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x8acea21a9d02c1a859ed77f68ea8e00963536852c1dcbe7c4fb0d01ef035681d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.040550Z","data":{"number":47,"place":[47],"id":"0b68014e-fe90-443f-8242-4abfaf200439","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x343a6e50397787936d869b2dce2199482668e1ad8edac10625217bcdb8aeb4c3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:16.040550Z","data":{"speaker":""}}', '\x54d3aeb2d8913ecc4e7a4ac9d6a5049c6bdf84a3a075cfe1b4036bbb7e7a888a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.041230Z","data":{"number":48,"place":[25,-48,48],"id":"ad227463-0c52-49b4-b49c-b9a949c0e943","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd9c404f11c176c48b54312629a71487d116b8d7076a4b7c45368a58ebd7b519'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:16.041230Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xaef56dfcb938ee206398d8142bf76f8b716abb6e141b549e6929d86bdb0990b3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:16.041230Z","data":{"speaker":""}}', '\x5147b117544bd082da28a6251b961eae1b18c9c8bbe4d152bcceacc54c300e30'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.119801Z","data":{"number":49,"place":[49],"id":"f9ccdf5a-9bae-492b-9543-6dbedd40b511","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcef1f6a5a1f131a5e63618b9d5aeead4f67f0f8dd86dcab7f8c5ddcc15c2b782'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:16.119801Z","data":{"speaker":""}}', '\xfbdfd162260a435e0520ac0ce0cd8fd5104ccadda497b262fdbf1c6524f254e4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.122575Z","data":{"number":50,"place":[50],"id":"a71781c7-89b5-4700-a4a4-b26f098c0bc4","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ffc3b7ace8792c3894f46a94e885436185e50ac50d963bbbe6da0d5f15b73e5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:16.122575Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x1e784eca657ae62d9cf13ff3a8e8e1586c2d320cf867d9db8626d60a44dcd99f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.155227Z","data":{"number":51,"place":[51],"id":"9517d480-184d-44e5-8009-276d5b201451","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d6e0634b1588fb07a982f2a2b46de90d0b01ebef82f9200f23f54168b93f615'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:26:16.155227Z","data":{"place":[28],"starred":true}}', '\xe340e43224cd57fe566e5b8a3163ffcbb1811d734d1e786aedbd3282d3de4a35'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.160739Z","data":{"number":52,"place":[52],"id":"50e1adc5-82f7-45b2-95d9-e4b384037f80","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c082cabdb500544052ed369e10ef69c30ff8d5a352d15cadb204eab464e9b56'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:26:16.160739Z","data":{"place":[28],"starred":false}}', '\xc56f5084f0281b46370329ca03b1524d2ed57076e126d1ac5988981c00be22c9'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.164287Z","data":{"number":53,"place":[53],"id":"c10f4c6d-14a1-47e5-b2af-64ff55694b6b","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc03c03a0d08c96d195632a9d02dbf0145e492152be4f7c57476cb2cf40dc77e9'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:26:16.164287Z","data":{"place":[41],"starred":true}}', '\x83cc22d0be8d49e2348d6dbfef33c1456c2cea81307b620cdf54fafaf33f9add'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.168167Z","data":{"number":54,"place":[54],"id":"a54b7764-b2a7-41fb-af51-3a5d4709d9b3","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20f5f56e2ce799283c8a21afe573700c200b55236e37778778abf6da81445f11'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:26:16.168167Z","data":{"place":[26],"last":[33]}}', '\xabf2f15b33b55bd875435c24dbec86c0cca09f6b3226462b82b746d78c3a4a74'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.176409Z","data":{"number":55,"place":[55],"id":"865a84bc-5d01-4d87-814c-db0eca758b3d","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe33c8ae8afe37427f5832846b466fabe8c24f1e379e05a8e3b6a0d0ba2b86f0f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:16.176409Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x153542540a18524264602b2303c292c463ddac4a9658dd4304dbb5d1ebe9ef4b'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:16.176409Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x37ca0d73e5612cbc4aa0a65fa822e8dc45d241e87a60f26f8ac5b289e7e3c4eb'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.182715Z","data":{"number":56,"place":[56],"id":"576c877e-105a-443e-9b90-2024916a5672","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06f79209dec5b797bf1758bd15dac185e250d77f1eb685bf857bfe331c03cc5c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.183666Z","data":{"number":57,"place":[57],"id":"74eefea3-115a-4107-900c-350228b5fc66","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad35bf4829f65840cc86b31379974807c9772679842a99074c2f19a70213c30f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:26:16.183666Z","data":{"character":"55.1","benched":false}}', '\xefa78700b7117d308be43c97cb25b9fad12073788e16dc17a837c6dbf52c9f6e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.185337Z","data":{"number":58,"place":[58],"id":"aa24a9bc-99b4-453e-8b8c-444ab9700cd6","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1aa71d98f5517ece7a90b99243e0e6e210f1f55ea31d1e93d07a7d77cd510561'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:16.185337Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x443cbefc4cab6d998afd53e2ce89f38e1ea033d3b1e372f1ae98238ffb6d00ad'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.186499Z","data":{"number":59,"place":[59],"id":"b0643f90-90be-4df3-bfe6-1c7ae9a3abcd","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d7f672b2e56706e39e07e46ffd5deb99c868698c2dbd0171831e6f61777bee3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:26:16.186499Z","data":{"place":[58],"words":"They all bow."}}', '\xba1d36d2e4a693cbc3cb0e2e09e65c81d5c7ccc22c8966aeb5009cb9da11a7f0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.199191Z","data":{"number":60,"place":[60],"id":"72eda556-7d46-4e00-b986-466ec08e0721","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25c88784cec5851f9d4648369ac143281ed2a905bab13881d08536c8da6d0e67'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:26:16.199191Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xe1a33a39e3b22a623c7346603b7e0ba560ef618d0443ccd507d6d9df3143c3fc'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.215573Z","data":{"number":61,"place":[61],"id":"c780fe46-9500-42db-9ca5-5963ee61fc13","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e4103349849027c36ee19a4ed3efde0a374861a6261dbb9c523c45b092863d3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:26:16.215573Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x9620695647005422f610124a92b9d1939d3ae0a990b29dbfc58eaec5f9859b4c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.229045Z","data":{"number":62,"place":[62],"id":"a61f53e8-d2d3-4f02-8454-829844225165","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc23fb9d2d80b81e30a891807ef85834eb02d6fd0b1a43d3b32b001bafddebd77'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:26:16.229045Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x0fd1f0de53fa11ea3d102cd26925e032aaeebfea110b27ec7a9462743d1f338d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.242198Z","data":{"number":63,"place":[63],"id":"8e261245-4d03-4984-b864-00a412825408","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad52a5cf82e2bc9e55424000870fabd5d40a4cd9d7ec0a91a30f9900559f0203'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:26:16.242198Z","data":{"item":"60.1","holder":"1.1"}}', '\x6dc947cf7f9db8bbe281e5f55ad5eb0c1aa5f2ebe92ca1a2d673a4f781477ed8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:26:16.242198Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x3d3fc15673740b7d2fdeee843a87bc0e74d3bc65cb44ad831a531e64876422fa'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.260327Z","data":{"number":64,"place":[64],"id":"805fe0c5-1887-4fb6-8c3c-bc3cb9a55c16","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec26969379c144083c0913721b79ca863c280aee89f69c83c74e339c4a6a8d62'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:26:16.260327Z","data":{"item":"60.1","armour":2}}', '\xc15bafda1acbb326c1b551918939480ae29e0183bd32cfa5a4042b7f2f81f5cb'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:26:16.260327Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x647b8662f02f1f393fdeaf27eaa121d3b030bf2b4c82ff8f96df60e37d8d65c1'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.269542Z","data":{"number":65,"place":[65],"id":"f8f361e8-4df7-49e5-9dd1-989ea5c41bbd","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0e7c436f1278fc3c49bc8ea6aa206f635ebeb96672d4b6d68603b79eb539d13'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:26:16.269542Z","data":{"character":"1.1","for_gm":false}}', '\xfa72dd1385debaf32c9dadb5b312c3bc0ce029f68dcd9957ec1d7a93cd40b60c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:26:16.662100Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x09ac649d43f96aa8a881097609fbbad91c4e965744ecdfd9cbdb8b079c795b66'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.384321Z","data":{"number":66,"place":[66],"id":"52973d60-90df-44c0-bdab-95bdc843b281","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4eb3f13680b83b23e623bd05d95de3fb06944d7dfdf4f33d10f990ff69175f0d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:26:16.384321Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x829fce0852de3a18436d6ffb735dcfcf76934f5b88a1b0abca4478117b2f9778'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.402612Z","data":{"number":67,"place":[67],"id":"1bda6243-a9ae-4c87-9682-243d10fe319c","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf53de53189b20a63460e189b37c3e7c1b6853f3435a6375f6cdadfb0e43bad1'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:26:16.402612Z","data":{"thread":"62.1"}}', '\x43783e7f8a74e9f5c939542786aac68beda3eeebb0ca988bad4d6f26f3a7d3ae'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.418930Z","data":{"number":68,"place":[68],"id":"27cab996-cc76-4838-b69c-b7e3337082e8","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x59b3f91a1fba23fea30eba73afb2492e04bd9be9323b458f1c7b1890cad8b362'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:26:16.418930Z","data":{"character":"55.2","fate":"dead"}}', '\xd2aa763087d7528b707237b04fa0781e22a992af2ca7fc4e8ab5feb8d5515f7c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.429464Z","data":{"number":69,"place":[69],"id":"34b24738-d597-4632-b7b6-cd85cc85b7c3","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11a7fd1afea5ce5d914ac28c1a996a847b31dbaf8fbfde7b6aacd430b62b7aba'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:26:16.429464Z","data":{"character":"2.1","as_npc":true}}', '\x1a73a47e85c953915db96c18b342b33d31a430839ed16eb4085cb34eab60318a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:26:16.429464Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x2faa51968174467bdca6569923eaa00c393dc41ff092816a47955ff408d826a0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.453317Z","data":{"number":70,"place":[70],"id":"8d0521bb-0235-475d-9eea-08110dceaaa0","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9813ea10d597ce25794cf9a70c5bb13c47d15debfe25d74fd7196696baad7086'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:26:16.453317Z","data":{"place":[42]}}', '\x37fa6840217be82bb4b195c34095dbbe9ecd5aab9f2a06b15784e5b27d0a0868'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.464477Z","data":{"number":71,"place":[71],"id":"12965f15-3282-4fa3-a590-6ee75a18a050","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x505a0d1e0d354be0ace148e16e707da7acea50be775e7c5436dd3b03762cb706'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:26:16.464477Z","data":{"place":[42]}}', '\x2332239161b5c2a84176c9ab928fea4b529b24711934c41cd07846c3987a2520'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.470257Z","data":{"number":72,"place":[72],"id":"9c72dc12-d8fc-470c-b758-a1751d18281e","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1925dcc1857841f48d88e44aedfb67d4590b05f95276e8a69608eeaff8020c80'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:26:16.470257Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x777a255598e5dee0f8628b355de6ae39a9af851224e9bdba9af8b54fd9a7b7e2'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.475159Z","data":{"number":73,"place":[73],"id":"1f097649-2eaf-4dbd-ba8d-3d37c2cb9c59","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b0d49b1323d725ce3a137a2e2371f795e3cd940d2e9135d682732dae65b1413'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:26:16.475159Z","data":{"reader":"Léa"}}', '\x95c9aa1d644364c7351e6e102bdea6ccf5118a63c288339998eeb41cf5521f56'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.476762Z","data":{"number":74,"place":[74],"id":"f4caca17-6db4-4b3f-8047-07b8734f4bc7","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3cba4ab0fbc8bf7f014e2bb79858b9228ba0b065351351e811db36174b5ed946'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:16.476762Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xaadff914ca6e65f9a2588d80d664ca35ca94bcd5be241dd6f6984aad46290d44'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.477779Z","data":{"number":75,"place":[75],"id":"a42c446b-4cf5-4ca5-87f5-8611c82d1e24","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8c812306275ddc8ef73f2d9bb83540699bbda6c986915b85e856d837435be87'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:26:16.477779Z","data":{"reader":"Léa"}}', '\xdfa2c7b963fe80c389bb29c8d6f8f56a12a02858bc18d8400c4130deab24b350'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:17.051014Z","data":{"speaker":""}}', '\x2abb2bf80820d2a8a5bda88464813c4fd8687d06e698f20a0a13b9498b92d067'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:26:17.067378Z","data":{"name":"robur"}}', '\xc7d5de46754ca6cada70faf6a67e9d3f446d31f8fbcee3682d7cc5ba2675534f'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.478215Z","data":{"number":76,"place":[76],"id":"4d460f69-cef4-43ea-9ee2-e10d6ff14376","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe68d16920a480e07538160e1c6c1cf1cd28ceb661312e28b0971066098d66d83'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:26:16.478215Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xac01bf0cd55edf23b9c6c1df304d02bf6fcf7d02039b2dfb2c8e72cac99ac5bb'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.491444Z","data":{"number":77,"place":[77],"id":"9dcf5390-0763-4a2b-a145-23bdc962490c","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87c953f36e1fab12e08a6db3f69131280c67f41f6721d8e904891f8d422e2c52'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:26:16.491444Z","data":{"character":"76.1","for_gm":false}}', '\x21419562c3a6a4c6b5834bea64347aafa387ffa98a53b4ad83e6dc2ee889ac8e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.502778Z","data":{"number":78,"place":[78],"id":"a2732b82-8957-4738-bf89-ddca930ea6dc","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x4466c24027a4da912815bdfab28e6b1397ac3ac87269675ba5d006edb8079a7a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:16.502778Z","data":{"speaker":""}}', '\x51abf97e1400eb40c10c38a170b5cec725cd8ebdc75ffdabeb6c4168fdc3b041'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.511349Z","data":{"number":79,"place":[79],"id":"33bfa009-f360-4a24-8d77-0880d20624d7","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x6f932569a3232c4de4264ec4f9d7e6c00cf7d496a81313408bb2657a844458e0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:26:16.511349Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x85cacb03034d24ef278f189aca9f60292db7345459dea0a3c5cb97a479bbdc7e'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.518872Z","data":{"number":80,"place":[80],"id":"06bd55a0-d275-46a1-93b1-6060f1cbebd1","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x502a2e552cdeccdf371716a137839c6da7d09f5c4d7f0df092cf02ba2f724fd8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:26:16.518872Z","data":{"character":"76.1","sheet":false}}', '\xd0a0fbc02588fed805213fb518518bb34ce7efae9e1d0ce8cce80d4b09258f40'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.545043Z","data":{"number":81,"place":[81],"id":"9d1ce3f8-fa9e-4055-b4fa-21f1f44e464d","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe908de03516e0e7ff96aa34c401291fd01ebed37bd4bcae4104ad3f77b0ea71'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:26:16.545043Z","data":{"character":"60.1"}}', '\xf081542b9102329897e245dd0f9a9e30accdbbefa6397872579d79cc5de56d23'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.572746Z","data":{"number":82,"place":[82],"id":"94562a29-79d7-47a5-be33-4cd5d454a42a","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9a29df3ca28919da9de830190c5e18984da946e402376c50d0e1cd030516c320'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:26:16.572746Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\xa5897e8d70232c17dedebdf875cfdbbab66d435816bb83807fea78226a8c72e4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.597894Z","data":{"number":83,"place":[83],"id":"bc195937-81a6-4da9-ad57-b3c70ed98ac4","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x80e83ea59201c91b3cca3f62f1e8bc2616644897d856ad2f883f1c524e49a820'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:26:16.597894Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x0c22ed4931e2876d1f59a0a46b5a700b0bb133fc3eb13b81822e86256e65a1be'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.628944Z","data":{"number":84,"place":[84],"id":"e212b7b8-621b-45db-ac00-950a292f0d9d","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e9547d7b8a692180974e31212dcb490a3db9e4fa2358591b65058be81370010'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:26:16.628944Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x6075d4647c47bff12992681f7e320cb706247ddf0f36f31b6cce6acd90ad8081'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.661000Z","data":{"number":85,"place":[85],"id":"52780c75-80b2-4807-aecc-f15f06788056","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2063dae3c1d5a7bbc6bee82f51d12dcecbad48850610c649a634aabc4c98d27c'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:26:16.661000Z","data":{"was":"Léa","now":"Léonie"}}', '\x13ca20b2ba64100e670b332aa5c8f9ea8b892d7b5ea136d09c0f41890e9030c4'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.662100Z","data":{"number":86,"place":[86],"id":"4dcc3073-bfee-41a9-bba1-8608f62b3b98","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9845fed65b59ef77665ece7e3606442e6c0366fd3196e5eaf8c2555b8e9acd78'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.672317Z","data":{"number":87,"place":[87],"id":"326b5f75-af07-4440-8751-ae31d2cc3450","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1588829ed2cbf7b83a3624291209b643660e2c6bd159fa561c32f61f2b263c63'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:26:16.672317Z","data":{"character":"1.1","accepted":false}}', '\xbcc1df53258975a97de574ec9530095b42a9c8e9f6c2ee1e96faaed8ceb394db'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:26:16.672317Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xffcf561a62b18f0ddbe9af053c82d026bb12c4bf3be56af0e09feb18d640f085'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.673618Z","data":{"number":88,"place":[88],"id":"67563cae-58e4-474d-8d2c-958bb56351c2","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1d1d13d94a47791b78c05c819340add62ae5b01edd4969deff67861f8751c9a'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:26:16.673618Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x5a13dbc2889ea45393ef0b2e97ab2953bbb739dfa91fb2c9ea0fd0e4f98d945d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.678402Z","data":{"number":89,"place":[89],"id":"ce0e3790-0d30-4428-a242-b62ab214735b","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa402e3cd8f23a9274ab1abd0309b53818049ebe545261de1d34f88780e928ea0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:26:16.678402Z","data":{"character":"1.1"}}', '\x03af18f5dcb5f75ebbd1dfd4573297c4b1fbdf448e939a17d3ce0282da2bfce5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.684566Z","data":{"number":90,"place":[90],"id":"9295bdec-c03b-40c7-9fe2-4e663cbd1ba4","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07e3c281fbf246f5f73be114e8f47380d037c522bdc09c74ff396d5ddc607fc7'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:26:16.684566Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x2b9553773d729f4539c2aebab024f1626543515783bbdc3725c8a94d48c43ed3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:26:16.684566Z","data":{"thread":"90.1","segments":4}}', '\x201a1be02e9fb9ad27ba23cda3847c896933b8d160b5db4e72fb87490f62ae51'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.698037Z","data":{"number":91,"place":[91],"id":"79da70a8-f4aa-4cce-9ba5-6a65b37703f2","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb4a9b3143903d3685b38037433a962d2b292794b2d29e9bde24d94ec5e00fe0'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:26:16.698037Z","data":{"thread":"90.1","requested":5}}', '\xec30610870c9104ed3447e7f8696ce2152474be4a17e23cf15f6253ff82aaae1'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.720703Z","data":{"number":92,"place":[92],"id":"6070a24d-2ca3-4971-93ac-0833c69684cb","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2741eb83f656739fbeedbcdb6152931bfe8c961b14eb0ed471770f656f59bdaa'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:26:16.720703Z","data":{"thread":"90.1","segments":6}}', '\xc0ffa2a67843bbf6ab0b338908e79c02e1fbf4c5fc4e53d44c7b0c77730189b7'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.741024Z","data":{"number":93,"place":[93],"id":"9b344731-9346-44ce-872a-09b3a4234eae","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa0fe3b7f7cb5be747afa975d388205a352c5a132c9ea6c1e906deb7bbcd24d01'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:26:16.741024Z","data":{}}', '\x80f187199ae76a3ef0da7c7d184f90fd2d24f06e27a29d946cb2e6cc74ee78f5'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:16.745285Z","data":{"number":94,"place":[94],"id":"80f9065d-dac8-48a4-bdf6-e180cfd8e57a","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb7bd761b9fc0f1ec468b3e642f32dafd1764049ceb7e7e1843ffc96f2c64390'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:26:16.745285Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x45b146932f4555a970213fcde577a34fbb690177533315e640175659d6123239'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:16.812038Z","data":{"item":"b13935eb-e332-469d-901d-e37c2611ed13","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x9b64441aab687092462e9ae13c6eaf95940d4065c7cbeac2a82eca78a751634d'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:16.865480Z","data":{"item":"d6d54a2a-96dc-4f7f-a8c6-6d7a182c6d09","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb0dd6c6fbd57e492bc76ab516e89d1ccb502e511c92517ccc2e430882de8f6f8'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:16.910450Z","data":{"item":"d69d0f55-ced5-4c33-a35c-56bd4c8d06cd","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x269ebcdba383aac9ddd030196f6b125ec8c9103c5637701834c2e15fb3f755d3'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:26:16.944994Z","data":{"item":"d69d0f55-ced5-4c33-a35c-56bd4c8d06cd","notes":"Let them argue first."}}', '\x9a8c4f3561a24847bd436a7b324d9ac0b966f47cfeab4e89948cd810db7f4e55'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:26:16.973302Z","data":{"item":"d69d0f55-ced5-4c33-a35c-56bd4c8d06cd","rank":0}}', '\xd0e1a3dbafdc9490c33b810afe18ab7da659e32f7b2ac8450e7babeb24132745'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:26:17.001416Z","data":{"item":"b13935eb-e332-469d-901d-e37c2611ed13"}}', '\x101c8834c74f148ebc5ccfde51d1bf8df5b1d9c6e7604f71f85fa6a84e8fd935'),
	('edc53ce7-c34a-4d8f-a340-af3b3b9871cf', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.051014Z","data":{"number":95,"place":[95],"id":"e711717a-d8bb-4858-ae49-5ee59076f9cf","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"d6d54a2a-96dc-4f7f-a8c6-6d7a182c6d09","held":false,"let_out":[],"shows":[]}}', '\x59a57982fd48d63b8e4c5236433a4e6d8bdc8edb29e16c28fbc2fc53b1ed13ee'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:26:17.285449Z","data":{"name":"Untitled","system":"reves"}}', '\xd30230764c71b820be677b811ec848ad95f9c06bb64b22badc9f988629fd90a4'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.285812Z","data":{"number":1,"place":[1],"id":"d836e4ba-c63e-44a0-a78a-338ebabac4b4","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee58270d3466509314962f554e2321722049569d7e35e8eeff6602cbd85ed815'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.285812Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x993dc8fe3acd9a0b92bae823422615b353ab4cb5a49f4dd7fe9199a0e6813a33'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.292705Z","data":{"number":2,"place":[2],"id":"51c4c337-169b-4cfc-806d-f29c63692910","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x80570dfc53aadcc0cb08dcd571679bc5484ccd9e9c946d0db9fcebe1a928b0a7'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.292705Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xa3e82cba1b2fe25044525ba8fce6c52af123f62dac379281aa97a6c1796383b9'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.301227Z","data":{"number":3,"place":[3],"id":"ba2ba9b5-5297-485f-96b9-298edfc1a4b5","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe564b29a5aacb51c364f83556d06c6533f97f53355f090cd021ff61ae1e3c078'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.301227Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x3fc06e6a02c3b906329ccdd0580c08f38e99276304bd8911dc17a6f351ea866f'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.308470Z","data":{"number":4,"place":[4],"id":"ece1285f-4f7f-4657-b0ed-8193d22fb7bd","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e7ab2408ec1d6bc27817b22af03df7db2a3839f09fb403c21e0ca5f8df3ed6f'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.308470Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc0b4ef4ec63115ed96d82a56ca38204283f979668b07ff6adae73175b421a049'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.316141Z","data":{"number":5,"place":[5],"id":"1b3ee9d1-d1e4-4e0f-9518-b411f5e20010","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d8792e5620b4465e67a8dc002e588e56592fd999f9886f87e5ff0838ad47e94'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.316141Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5f9590cae0c2c8c56e9244dd7f5e52d6e3a66de36da91fb3108b713ec49b566f'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:26:17.316141Z","data":{"character":"5.1","sheet":true}}', '\x58f86d2a2601a842ff022ae26f6770bb14ebf6c4c0588b2066bef08ccf449944'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.327162Z","data":{"number":6,"place":[6],"id":"ac5730b3-d57f-4f67-8cbf-5f0be0e960d8","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3abf618b5d6ddbbd478cc9ad3fd7a1dd39a70770c45048667b679ece272cdbc9'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:26:17.327162Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4b80236f4c40fbfd936a2c52d923758c6956e9046ac6ae83086f5549ec53230e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.336938Z","data":{"number":7,"place":[7],"id":"eb62929e-6347-4816-9c23-031b0f12f0b8","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96ed4c0bc7aeaab1ea6a19e297c213cc8a7cc4931f206513f3e0a2847c476a0e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:26:17.336938Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x2385ecf12e7fbca530ac449bcab0cac05c3ad52650281b409e15adb2c700ddb5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.348941Z","data":{"number":8,"place":[8],"id":"877d2f44-7796-4322-bd6a-04ed3752c8fe","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ece79df60c472e5a2f0548dd431eab8096c93c1c150b1c9345531d5908dfec4'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:26:17.348941Z","data":{"opposition":"margin"}}', '\x070a65dbcf04dd7a3be8a81a48cddcae47f8588542e4866f0ee4fd1c583225a5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:26:17.407564Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x38ac58bb5a9bbabd3aeab875e4bec9fe92528f9c8df26abba3d64740c996b377'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.349810Z","data":{"number":9,"place":[9],"id":"06fd488e-84c8-4794-b235-d7d92e2558ea","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x30ab2681ac3ebee3d96777423007659d069f4196c243ccdeffc0bac12b1d08be'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:17.349810Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xad4d51f9968ccb2979c58a3944b962c35518ab47521910cf33f1f36ba6d1fad1'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:26:17.349810Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xc4378eed58b9133ef4f18f3108d5644d1e860353882d3163d4e89735cc1a1a46'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.395219Z","data":{"number":10,"place":[10],"id":"812dd52d-b99d-467f-b7a1-d1878f3ec44c","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc52ecda521efda3ce210564e3255c04e1a38c5e2ddabc5243d1ed0997670ba8d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:26:17.395219Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xb267a19cef70ed37c4999229167a1d1f2f08e6e38e4dbccc50f5a554e554a746'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.396146Z","data":{"number":11,"place":[11],"id":"726b652f-71a3-470a-a9e1-fa5948429910","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1dd083017ae655c74d4eaec086d21d78a6ed36d13c0e34ca18c872476feb4dc5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:26:17.396146Z","data":{"opposition":"margin"}}', '\x79270553758dd2d1786d0d4a79e14bdfb8e09fade38929173450111656ad05b3'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.396555Z","data":{"number":12,"place":[12],"id":"ebd66f16-7080-4030-97fa-0d2027bd16a6","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bd2798ba8912e911ffc8c1c58412d688d076a3d38c62822c51fbf47eded126e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:26:17.396555Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x28c310b8407301e6663944643e12152f2782b844d3f619f31e581f15e74664b9'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.402379Z","data":{"number":13,"place":[13],"id":"1a5be55d-bedb-42e9-860b-ce901e8f8cfd","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cfc1d6ed5077a18954108d2e02df12c4fe5db861e577ac922e11fd9b7ccfc37'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.402379Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x4fc586639a4b4af36ef9436c7ad11e8b0cd1f8cf3d7a83a901ef9b5c13293d0a'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.403350Z","data":{"number":14,"place":[14],"id":"d93ab1b1-187e-4cfe-9c9b-55c81259ae01","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41e586a6a37c93da1846e9b42738647c570ab6bf5d69bef8b5eb23bf3a8c1a3a'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.403350Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xc3a84ad4fedad47751fe2af83bf47d68e4cd8b599c666e23a0182134fae2df1c'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.406225Z","data":{"number":15,"place":[15],"id":"56c2a03c-e4b9-488e-966e-03ccda2d8669","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9319eebc4d2dd43691d0cf7a36cdba6ce92bf29e55a68b7c2627d62ddcd56819'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.406225Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xdab1b8bc4fac5cb474e190a51bb895b8f7ac241ec574c2ec3b941735bc398905'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.406225Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x4b539c879a8c80db308bc4d558083b6af2c3bc90f5aec4e2701ea1b812dc3bcb'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:26:17.406225Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xf22aefaf174cdf9c3dc0751e11a75290d0286116efb5935a8cc89cf625d1dae2'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.407564Z","data":{"number":16,"place":[16],"id":"d891fd5b-8665-4b58-9f98-a88b7b9222fd","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7782a8876a492748d493cff9dc165ce0a1460f4b6d6ca085f829204ac495259d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.407564Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x5ed5af7978c8847e2a150c02688f9b33be0d461cc64a7089cb0bf92800b44d8e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.407564Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x4af06111adb86240bcb3648b4d263baefbbb79530fecb338dc74b3a56e6028dd'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:26:17.407564Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x29147288d19ef1d919ff80ba3b7552bad285e91442095b3a7b584ef727f44a8f'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:26:17.407564Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x25c825e6a2dc4754f7f2d74462e2ef9e10a5c533eef92c147135b000f90d1b48'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.410860Z","data":{"number":17,"place":[17],"id":"f3bfb105-50d5-4ce9-8307-ffa3cc0a9a51","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5bbc48f76d7f2a087b6b29c6704771dcfbf5c277d09bc525e6591a226674e28c'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.410860Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x479c1bdaaeaf00d53b63e749937c906813a9b4c089ecfdeec487a201b6d1c332'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.410860Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x296c75e0ab532b9c1b28e5f81236886c39ecf9c40577ae3c8c63fc9ed08a78ce'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:26:17.410860Z","data":{"character":"1.1","outcome":"escaped"}}', '\x83dd10df16baf1b5c785a7140f5e2a1466abd98c5432a1173639efa3d0cae5f0'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.416763Z","data":{"number":18,"place":[18],"id":"709b07d3-9896-4a5e-a085-f15ba4c86bd3","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d3fe20a387ff13a2aece3eb8d5dc0e01aaf23d831887ffb48778f3c58a8ef17'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:26:17.416763Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x0f6fce7c9dec9ad2ba41d80ecc4808498fa28befe5ae283fd31570cd18d84d96'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.417824Z","data":{"number":19,"place":[19],"id":"e94a88d6-70df-499e-b93b-506e2a6b0ae3","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf4a40d2a6194018ddde3f61083d54ebdbd2bd321f7abab42a4bc68937b7d72be'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:17.417824Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc64f5b67d35188dc39d833567f0efc3186613ce699f29b9322da7630d3eae0a7'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:26:17.417824Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x6fbc4f722b16d5f658c860052af0aa9bc940f1af1dc22d4dfb841296dd2c0e49'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.474918Z","data":{"number":20,"place":[20],"id":"41e8e3c9-8d3c-4d7f-bbeb-51d2a1afdda9","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67bd0c14024ef3b60103fd4d02cba59fbe317f22fa281a504ceea0ea374a6180'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:26:17.474918Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1a3efe042ccfc0312c8ff6e58b60f2a1869600f733fd4ce32e97820386044335'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.477138Z","data":{"number":21,"place":[21],"id":"c336a2af-3d6b-4a79-ae64-15b886af6485","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x802fafc71c5453d4292a0b7bbc5a5142e80a68345870a596ff6c92ab6840d4f5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:26:17.477138Z","data":{"result":null}}', '\xf43a08c2f3b981a05033cf3e2d7bd6226e73dbdcd8250198111908480d333539'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.477619Z","data":{"number":22,"place":[22],"id":"132c7c4e-9c5a-43df-b236-dc4b509caa48","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42f1c8fb58d35ff47887fa5364bd6f22d1a5c3c73424f8120004460352731ed8'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:26:17.477619Z","data":{"character":"1.1","levels":null}}', '\x5a43f18f58d4a1b5d248d6b322c4ffad32ac25e5e1506a5b2ef98e6a705e80d1'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.478353Z","data":{"number":23,"place":[23],"id":"4982a77d-fae5-4d60-82f5-6d8bfe82996c","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a85793cba576baf5901659b13b3901458cb94191bfab2c768d298c47b487f52'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.478353Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x122650ad4918abc051c062f74a22244a8dafb340226042bbd434305ca51e35f5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:26:17.478353Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xa8d629f504fc34c48ec3bd3452c485366555aabcff2a032ab88b29ef276bb610'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.483069Z","data":{"number":24,"place":[24],"id":"33738220-a6c0-48a3-b36c-9a17b0158aa8","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x442f72a9981dd6f4de238ac6e4a228b229c1c3277b94c8ef5b021c829a38e1da'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:26:17.483069Z","data":{"minutes":360,"rounds":0}}', '\x8b2c13b961799df1892fc42ca30589a5bf2e7a41df2ba43743e452fcb466661e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.486973Z","data":{"number":25,"place":[25],"id":"05c9e802-57fa-408b-ac93-d9d25331b474","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68e1e59130ea6d3690125b3dd500988c0bc41274f3a2a2a5a7577a992e9f9e04'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:26:17.486973Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x0da1f54e146b92d0f1c763c6a87a6bdcefa09d926b360a1ccba78f51e3b4ddbd'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.487971Z","data":{"number":26,"place":[26],"id":"9da15cf2-1068-4d5b-a87c-c8303708e502","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x979d87437b231c391ee0b20856cca2e6d45c5c6d93a6dacfb1b2ccba89b521b3'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.487971Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x5771ede78d31c90e7c64209ec07dad82eb19ecba60103a69a0ed14941ac8a479'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.487971Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x5b432b5e70e828c7918de3dd77cfd3b6eeda330d99574fc4e48dbd9338a3677d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:26:17.487971Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x5d0f1f259780868e54dd8a75847f89b915aa40ff28a9c01c518c5431cbc911fc'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:26:17.487971Z","data":{"character":"6.1","steps":1,"open":true}}', '\xa0985842f582620ccc6d6d83fbc353d81eaa0390b26175b3e7c3508e0208b67d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.493198Z","data":{"number":27,"place":[27],"id":"5afed391-9227-440c-953f-0752619ea7b7","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea8c74a8cd27db3164bbee207a22b0e0c9347015b8be4b1aa973e4a3292cdda7'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:26:17.493198Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x324a5f2b8125289bff4402b214b071685bac653c80661bce4310dae5b005561a'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.494119Z","data":{"number":28,"place":[28],"id":"63baacb7-ea7f-4ec0-920c-589520a3eb99","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcee8c4f2efe07f099513e2b0cecdacf2add12c1ac3c761844fd13fc7021294d5'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:26:17.494119Z","data":{"character":"5.1"}}', '\xd2f5a24ee422062af26409e30fc517083f0da891051a87224dbcaff952e6d2d3'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.494564Z","data":{"number":29,"place":[29],"id":"18c51e82-bc86-40f6-96f4-ee9fff22365e","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x135b0310834d795bd2fe95877a8e5f765b4a5a89701bf31a128864cf5b76892f'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:26:17.494564Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xe50d8d4f1ad554c4a08296073bea577da11622f2a9748dd2917aca2f2d9ee33d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:26:17.494564Z","data":{"character":"5.1","levels":1}}', '\x0efd51b14da3c774c6ef880345831c3187f786bdbf6d913865a8da78ebff4557'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:26:17.494564Z","data":{"minutes":1440,"rounds":0}}', '\x795ffd5fc0b628c3d9a5a2d9c1dce44bfaa78a254321eb71dd84bc38012ec174'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.495390Z","data":{"number":30,"place":[30],"id":"d5c3569d-237d-45d6-a329-565dccba7a39","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87b31f165b0ca7584a15dfe8a2a052cf8e08031e4532d66e09260d9320c0520e'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:26:17.495390Z","data":{"ends_fight":true}}', '\xf321fac0267fafabc74eb55607b83623bb6926ad65a84bf9817d90e2738dd174'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.500433Z","data":{"number":31,"place":[31],"id":"85425359-3efb-4605-964e-3e5e85b3019c","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fd3290d9c4b20222ab6a48590f184bfcb518e2cc5f4b0bcb8809cd4b6af2e4c'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:26:17.500433Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x33ff2992d204d97ac104bb0d2e122e10e41f7349a94719e4cd423b6a3e9cf286'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:17.560634Z","data":{"item":"3c99dda1-e35f-4343-9d3b-630f72668f09","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x7eb5da90c2ef2f2415da9ddfa5a27c3d00c62e877ce397e9195ff067d9f39340'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:17.621590Z","data":{"item":"acb23fa3-5bdf-4417-87de-f45c11f7d2da","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xd0466f5d08ff80b99177bee9b65e536b5b4a83db21ab46855b2d15b7afe67074'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:17.672774Z","data":{"item":"05910b7e-23f6-42ad-b741-b00c7937d4bb","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x409419cbc308cec0f7988b6508d972ffc3507c5fd44d132fed160df6f0534229'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:26:17.706573Z","data":{"item":"05910b7e-23f6-42ad-b741-b00c7937d4bb","notes":"Let them argue first."}}', '\xfa61502e154d7181558e80dd9508d02cbc553cb2a4210428eb25e82756d84d9b'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:26:17.722769Z","data":{"item":"05910b7e-23f6-42ad-b741-b00c7937d4bb","rank":0}}', '\x04f13fef07a6956b470f955a649490b5e797d1f1cd1bab3f6fae88d3ecf2203d'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:26:17.758190Z","data":{"item":"3c99dda1-e35f-4343-9d3b-630f72668f09"}}', '\x5bdad053bd9cd06a66590a49e57aee02e388fefc57f8ba5100badbcb7de45386'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:17.807287Z","data":{"number":32,"place":[32],"id":"9bfc99f3-5f8f-48de-a3b3-3441102eeeac","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"acb23fa3-5bdf-4417-87de-f45c11f7d2da","held":false,"let_out":[],"shows":[]}}', '\x8a82229398c1670cc3e20355a2d1dc380ccab0947a2e851d6a0c6e3787342a23'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:17.807287Z","data":{"speaker":""}}', '\x8df4909239d72660cff3e895d8c71734a9bb774a99f3229e3c85f837370c54fc'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:26:17.822545Z","data":{"name":"reves"}}', '\x8c6db4a848a00becb4163612d3361576f0bd6e56b8e654a1c86ec4e5cafad6df'),
	('cbb39780-e86e-4450-a47e-bc479ef87171', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:26:17.837339Z","data":{"archived":true}}', '\xdf9ae4b7aceb14a27205c1d32211fd63db6f4d1806474b914a8c8efa665905fe'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:26:18.091563Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\xfa991765fe0dee87badfbf048d8b7a947dfbdfb31a57aa5ce9c738f6aa89cef8'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.093432Z","data":{"number":1,"place":[1],"id":"ecb66898-4856-4a45-a567-283ba149ebac","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3892af582840c52f206061d8aa459c95cf81e2569eb1dbc9378abb629b6bdb23'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:26:18.093432Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xcd316f6d8b5fe893a02d6e65db889bae7bb9ccee82058c4f42f62c48de597b91'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.103487Z","data":{"number":2,"place":[2],"id":"bf0d2c86-46cd-4fd9-a674-0290c99f51f3","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ded84499241715d5eccb326948d7a2935bc66d6f707ec69e86f0de3a0e4806d'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:26:18.103487Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc13a211394c2cd8b807a3a25579595e5ef49e62c99e899dc1b98257f5656a1e0'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.110362Z","data":{"number":3,"place":[3],"id":"a4407c57-21ff-4e63-ba75-2495701dd058","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e4361e484f21283a83f1d549da144ccaca8593c18dd5f4effa21bc35b23375c'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:26:18.110362Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\x4864ab0af2228197c5c5d36ff8af1d729aca5ebb77284198a5eca47552ac7aa6'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.124684Z","data":{"number":4,"place":[4],"id":"9da49240-d7b5-4a50-a9bb-68be2dfb2239","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14adaa5caa670c81331c358fa5b4384e8bfc3d2078d7046a18fb606d3ec7acbb'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:26:18.124684Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\x7185468854ec49fa36719d7bd8886a91d86775757b3db043b69d4da7331ddfb1'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.132350Z","data":{"number":5,"place":[5],"id":"02eba8a3-0b28-4acb-9ba5-171696c13ed0","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e11398aaf1fc8d5c2255fc10df45ccec36915b053c605a387592143b27eacdb'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:26:18.132350Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xef0373b5e1af4122fda7ae379277048ee155438e080d078dcba0b25e23328de0'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:18.132350Z","data":{"gauge":"dread"}}', '\xb209386c1e44ae38ab92515316d3728ff0ffc5878669e87394b16f8d397d7750'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.136385Z","data":{"number":6,"place":[6],"id":"7fb294b0-866b-4edc-8179-614820bb1ab0","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd779190144e2bed2668707fda059c61d322a5322519cab997f2911be6d1cc052'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:26:18.136385Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\xae6e8af2ed818ebb87612f0ed7d77661bb504958bd77bf4c76b56b028b95d2a1'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.137365Z","data":{"number":7,"place":[7],"id":"08f85501-4960-4f75-919e-230443127a4b","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe97d0dffdb17129d8094393ed57bf5060a82632496e7c1cff4a25748a4ae3304'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:26:18.137365Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x612777db4b1ccc3d3d5362299b56da0fdb828a37bc00903fba04b5ad6b85c3fe'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.137995Z","data":{"number":8,"place":[8],"id":"3fec84e7-a91b-41bc-8872-6c8cb76e98f9","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6eb01a3d6a909ef8728a21fd4b6524b9bd25286c6974a5450ceedb42d782a585'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:18.137995Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x99e68bc28686ed72a0de476fe82fb3bc32185e19cf513beebf4fcdf97ad5570e'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.143460Z","data":{"number":9,"place":[9],"id":"40bdfe8d-b4f6-4779-81d9-4d2ff2478207","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cd870f9320dbf6a7835f86a33f3c96e29de19ba680661f84e810c8060983055'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:26:18.143460Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\xfb2f1c7ca3381dca788dafd26100cd6d624bbcfe4941b7d456e8772f38f6d04f'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:26:18.143460Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x799f1553dd752f8d62ae8d035cc3fae96e7ebf268a79cf99767b0fced1695de3'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.149163Z","data":{"number":10,"place":[10],"id":"87babc4e-3867-43eb-9374-b3e41e3f02da","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45b19200daa94a540cf1b27ac590584d4cfc2aa932aae8b0ff777a5fdb414d76'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:26:18.149163Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x76b1568ec93a8731842fe484908479ff6caf2725a9f0652d6baf4f685aac40b4'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:26:18.149163Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xcfb1c0047045dcb2b252c172087b9aa8db190b9b533087c5a445e703cde96041'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.154543Z","data":{"number":11,"place":[11],"id":"30ab862a-ddde-486c-a79e-89ef14c8ed04","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3d39743338c1f9e33b6ba6e1e5e1aa7534e871be1ff184d4d23650b48450e52'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:26:18.154543Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x64e63f5c5a962f0eebd1d9f54ecdad3d96029c4f5d8382a1592fab297a73b7eb'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.155633Z","data":{"number":12,"place":[12],"id":"4b5163a2-e1f3-49a9-be54-2b3e5bf16798","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf48202593712735c918622967b878bbace94e0ca1d9c19fdfbaeab32f8041cc0'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:26:18.155633Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x600ba99f5201d95bcb4d551b42224f569e551b3633420303b42adf50ba658428'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.160146Z","data":{"number":13,"place":[13],"id":"e0d54554-cc0c-457b-bd01-fdb368af173f","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3cb53fe364e4a444efd10b606c3f1919e005a85d016e2b5d26f78fed676c010'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:26:18.160146Z","data":{"character":"1.1","use":"defence","target":null}}', '\x15500aeec4ec4f5b60ba7a3b293731cf6877affb8baa7e3dd356438cb86a91e4'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:26:18.160146Z","data":{"character":"1.1"}}', '\x9be1b7b6bd6ba69b8bf4706bfd1a03b937abf65019523ae48973aec41b518b7e'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.161070Z","data":{"number":14,"place":[14],"id":"bfd8c806-50e9-44aa-b497-0b755ef941f4","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4dd1d53c53e84b1641ef91bb7fd2c686999b1d03c6b89c91928a3894a8fb8359'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:26:18.161070Z","data":{"character":"1.1","trait":null,"points":0}}', '\xbbc97f0d5ba8b3579d7822f2bf1f80e44617569747cfdad8a8e71f84172c5bd2'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.161712Z","data":{"number":15,"place":[15],"id":"7ccc6500-1868-448f-a85d-fc7dbd0f5cbb","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdec580613e11deae83ce960e1af80470e65ed04011400af7e783761f2ed8abac'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:26:18.161712Z","data":{"rule":"zero_trait_out","on":true}}', '\x2fa22bf2290df9c442eb1da82f304536dc9f617efa90aa8c1396c5e77d0b4fbb'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.162131Z","data":{"number":16,"place":[16],"id":"b6a813bc-ab35-472b-8063-f2152be491ff","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5341e38c406382a03ba59113fb1109e0e7ca532987251b763c2abe3ba76413c5'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:26:18.162131Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x4e55e535261c4e9951dbb21125fd032ce6a4753124b8b0268e6833a0bd4a1dec'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:26:18.162131Z","data":{"gauge":"dread"}}', '\x6bc6577cfd993c932ca27252561ae9f603901c682447822cfed81451a4790e76'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.167337Z","data":{"number":17,"place":[17],"id":"027ce1e3-7edc-495d-a56f-882abd129e16","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f9595de154d7699abe8d4b12204e61fbce7704c9f4f804c5b766e8964788a2e'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:26:18.167337Z","data":{"character":"1.1","use":"glory","target":null}}', '\x872620d754e19302a2ec854c6a80e26d6aaeae4334be7567e51299927abf560d'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:18.167337Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x2a8aa89d3af3f00a49db0100255267f96ff2150df12f9512456e20248cdc3a35'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.169137Z","data":{"number":18,"place":[18],"id":"b575e2b5-a1e0-481d-b20d-d23fa704f111","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8f3c57c20ac82dbb1127e7cc2a44082b78720201d31adee3141fcae3689c1b9'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:26:18.169137Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\xea2409cb4ea6599b1fbb83a3160b2b3e1fd9ea5da2defe8bb1a2541249135577'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.173958Z","data":{"number":19,"place":[19],"id":"ec8ec645-948f-4a31-afd4-5a078fd2e506","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7eb4ad979f42201885a2699e24fcc22caa9a03ccefe737f8135d9d2f9d1b12a1'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:26:18.173958Z","data":{"character":"1.1","accepted":true}}', '\xb3a2e7151688356c73e0d84b7d41c0e402be9ce932afd36fe8cfe3332179d836'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:18.173958Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x655a52a8c3cd9b06799f1a2d3c5dbe306c043836663b208d5742283cbee1a066'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.175085Z","data":{"number":20,"place":[20],"id":"561224c4-eb65-4917-b217-5463a6ef646d","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf5b7479c81993c9801729be1e1dc1bb3f1ee0672563b3575a3942215b149416'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:26:18.175085Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x349033dd2d964cda7d8d3e5ef6bb0cadc0b3d00b3334365afc9183cec6e42fef'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.182426Z","data":{"number":21,"place":[21],"id":"b769e323-fa59-4154-9f5c-2b4c5ea9b60f","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c90b507b9366e07c4451b155a0d54bf4bff2d1c61327c8e76c81c283a4ec873'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:18.182426Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6d5114c68196d87661d547799785fb9b8d666a86cd69bb58e161bb01f46ec368'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:26:18.182426Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null}}}', '\x683013780f97a1482ba39241ecdbdce6b9372366f223ada819ee59e6eef153e1'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.213461Z","data":{"number":22,"place":[22],"id":"db32a267-f0b5-43f2-aadf-c0d5abebc3a3","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0cb79149ae70be6ee851472c1f2a0b5bc3c4c872fe8debd8b7924300206bf57'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:26:18.213461Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x3843a32387dd904ecf3b53269eda647f17730881c6fb82e6e53dce578626d4ad'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.217740Z","data":{"number":23,"place":[23],"id":"383ac2b1-f341-4fb0-9310-01f4c098a5e7","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f9f73c35b4a934239e15b81056cb29be2c9115e5db84521cd1b80058af749f9'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:26:18.217740Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8bd64e70c268f4d622c123061d0822757d4f3d47bb9ad83d56f42249dd80ed11'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:26:18.217740Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}}', '\x123ee6a7ffb4d41c8b46e0a6ccc6cdfa1816417dfb5e6176e392b80200f6b625'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.244651Z","data":{"number":24,"place":[24],"id":"b9bec80e-1781-491b-a783-20341ec4b1de","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f9c268cc5d4711b0ce57cef26ffb36f32e34bc7f94d0a54bf9c1e7078f7e283'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:26:18.244651Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\xc0fe84ebbea636a3a76c15f90f9aaa392e20af080498815a10e54e9bcbd671b4'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.249937Z","data":{"number":25,"place":[25],"id":"a0eb5ffa-3b37-47a9-8f39-1b9db82c064e","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7aecbb3d3bd8d8ed2e4d61a9df681a7301f908911b6a3d9cb1659b893f36bb45'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:26:18.249937Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xec7fb4528d77338fd109d25dafd526b5ac46c6f07dd0ed23c51866630409cdd4'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.256631Z","data":{"number":26,"place":[26],"id":"5ad57a1c-35ca-4dbd-a366-fbefd583382f","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf026ff0fe670b35e80fb6231e89eeed7ca66f98be65251a08cc68c4ade03c2d5'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:26:18.256631Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\xa1d483a06e4a96eeb4db9ddf84872d3962cd813a225d1e348af0c5670acb4329'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.257480Z","data":{"number":27,"place":[27],"id":"d07dd20a-4627-4ab2-9234-f6c387d01b0f","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":27,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba827f83d0a334f86f0091622eeab9f872c751afc86199adbc4bc573f1c8b253'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 64, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:26:18.257480Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x33c34a7bce07e11fbe8574f113bf1453d4321c9d22ac4c7dc350ea3eb2f24545'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 65, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:18.302756Z","data":{"item":"ce8eced6-9dcc-45c4-9576-2b5d59735980","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x0b4491a5f06dadaca39ce138966c8e8094f2dedfe623ad469fef709a4a773480'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 66, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:18.331976Z","data":{"item":"6cbd1810-ffa8-4391-954c-d789c9b85b67","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x33416628dd9c56c25f9a429a0f33afdbc895d6dad819f6854ca1406e4da3010c'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 67, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:26:18.353823Z","data":{"item":"977267ba-a91f-40f7-a2fe-209523476bbc","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x03e6b16e8fe67a105a6eafff2c82b1fb4cfc30397eaa1a4816609bc84342cb9d'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 68, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:26:18.366651Z","data":{"item":"977267ba-a91f-40f7-a2fe-209523476bbc","notes":"Let them argue first."}}', '\x6d8f11851ed8cfb6704f5a97b44fdcca420d4e44804a6764b31ca1b85a8794e0'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 69, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:26:18.381780Z","data":{"item":"977267ba-a91f-40f7-a2fe-209523476bbc","rank":0}}', '\xb18c3be8dc9c84eaa3405473f4111ed8f4373336a0c131604b65d1ac2b6ee28d'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 70, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:26:18.401755Z","data":{"item":"ce8eced6-9dcc-45c4-9576-2b5d59735980"}}', '\x486bfda25d6b159f2bb96d4d2a66b5ff6e718ff6161a54a8fa11c24bbe841ed1'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:26:18.451640Z","data":{"number":28,"place":[28],"id":"400c7d6e-121e-4143-b5f1-5fa474ee0d7e","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":28,"source":null,"by":"","prepared":"6cbd1810-ffa8-4391-954c-d789c9b85b67","held":false,"let_out":[],"shows":[]}}', '\xfdbf555d2029fcacae388964d7e765252509b91cf260f2ee86dd221720ed16d3'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 72, 'story.note-written', '{"version":1,"at":"2026-12-31T03:26:18.451640Z","data":{"speaker":""}}', '\x4e17b6dc8047917acfba13b61d9e2a9495331688993381f4bc7dee45078e8359'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 73, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:26:18.476583Z","data":{"name":"custom"}}', '\x466133ee0bf37091eec1138a66d879f0e1a0f12f025a3c463a15688dfeee9225'),
	('11f9a2be-8cd4-41fd-96dd-c7c4e69a6f2f', 74, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:26:18.490348Z","data":{"archived":true}}', '\x1158241fdb277399da33fb8083289f80a7847cbec9e0f07c59f5d8cfa9b6f909');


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


