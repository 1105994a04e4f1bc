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
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 1, '7eb855b5-e533-46be-84e7-8e2d114ac6fc', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 2, '75deebc2-c444-4ebe-ac66-a4c8e45158d5', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 3, '696f3221-bfe3-4bde-8cc7-c6fd33941806', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 4, 'fa0b9342-8e33-4de2-8ce8-48052213d6fb', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 5, '29f5a1e5-2687-43e4-aad5-a8febc7cdc39', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 6, 'e6f7b84d-2ad5-4ec6-9179-1486a632c253', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 7, '6c96806a-dc24-4a43-b5e7-0d5b80d2d11d', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 8, 'ee4ea0bc-726d-42e5-8233-f71d7fb69682', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 9, 'cc455288-1ef5-4e53-8125-8c70635f70a3', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 10, 'b848859c-7d90-4528-a741-66b1b66ee2a0', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 11, 'be733d63-f16f-4cad-ad8b-7c27b31bda0d', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 12, '8b7dc63a-01da-4e87-90a0-eb8d70dde65a', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 13, '715cca9f-509f-4186-82ba-4176b9f22b32', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 14, '06e93add-6d3c-4909-a9b5-f6ffda6cab91', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 15, '4d7849b9-5e53-4f13-88b1-9e1e9b615ccc', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 16, '5d1f0b51-10cb-4e69-bef8-89136d5db53b', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 17, 'f4065ec5-2d65-44bd-8f21-9cb42bc6ff5c', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 18, 'e5409dab-93a9-4a71-be3a-37f4cbe3a38c', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 19, '753900b3-2604-4700-853f-fc3339367919', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 20, 'c4998278-9b6f-4499-819f-b0d8a6655c0b', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 22, '440f08d6-e903-498a-b461-89719cdbf05e', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 21, '0f713f9c-7f12-4cc0-bf7c-e7b3e47d46b8', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 23, '73698dbd-3eec-42e6-ad15-f3abd897cd25', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 24, 'f66dbd7e-23f0-4b06-bfba-484ee159e05f', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 25, '4ec2969c-16c2-4516-8e62-76c357721c78', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 26, 'c18fdb1e-b140-4605-85b1-92393ea59b53', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 27, 'af163033-9b6b-46bb-93b9-95d24c714f75', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 28, '9f8dd02e-aee5-4dd9-8c64-18c1be9483b6', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 29, 'b233e135-0ff5-4e13-b20a-72063da26531', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 30, 'a320f930-5df0-4a07-bc23-a30e412973a7', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 31, 'ac21ec41-9e17-4112-ab45-de34204f1dc2', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 32, 'c312d792-9eb7-4251-a0b9-49458627f2ed', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 33, '7792169f-3a48-4804-9bd6-c1424ddf46b1', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 34, 'b37a0597-a4f0-4747-ac1b-9a1636b2c739', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 35, '94ba0403-dc61-4666-b1f7-b7260201d699', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 36, 'b8d66179-90a8-461e-b3b0-0dd2042a8671', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 37, '5d4937c8-4535-4b5f-b1c8-935037a3df8c', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 38, 'fd7cc901-b645-486d-80a8-7a19e2eefb9c', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 39, 'b288bd15-ac1a-4bf1-9f5a-64385f22700d', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 40, '2637f577-8ade-41ed-b28b-6fd38f116362', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 41, 'e953b525-0d75-4711-8913-992ec402b48f', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 42, '58e0e8b7-cb39-4cf6-b766-e75f6ec9629f', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 43, '1eb2af63-d8a3-4072-8e7e-03200424a0ec', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 44, 'c8a052b4-08a1-4cf7-b4ca-ae377140d260', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 45, '4bb78271-5d27-44f8-9ff5-4b1a9a45a917', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 46, 'bf6e54ed-082b-4486-8803-cfb2538e503f', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 47, '15b73855-bf08-48c3-8bb3-dfb2e52646ad', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 48, '70e96692-e4fa-41c0-8291-f55aba6889a9', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 49, '1b75bbda-abbf-4564-a9e6-76f10dd1e11d', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 50, 'f91b00dc-267e-489e-bd29-06d58b8827a3', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 51, 'adb5d890-f59b-4728-912b-6b3aad4037ea', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 52, '95c72046-dfaa-4415-b202-016ce8693615', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 53, '2983223b-686d-4bdb-8832-d4f041c5178b', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 54, 'ee1a448b-ca1c-4d19-890f-b77a44ad3944', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 55, '8b3d8eb4-f9f0-43a6-ab3a-300ef8266008', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 56, 'cc0c2d1c-c115-47b3-af85-c6e7d1bc2b0b', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 57, '8f97fc0c-8575-4a70-aa12-e0c7b378abe7', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 58, '39ab269c-d3da-47a2-898e-cbf8f2a89834', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 59, 'c9d253cf-dcd3-4848-87ec-fc24c3e5cd0d', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 60, '2fe7b9d4-5606-4add-bedd-16d49eb3884f', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 61, '6f2feb10-bcaf-436e-9fb5-106ea63fe914', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 62, '33243541-f4e0-4dc4-bd6c-e7671e7f49eb', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 63, '6e994c38-77d5-41a9-82f8-946b31a81e77', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 64, '46f2a118-fbb5-49e6-ac9c-4fe34de4d253', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 65, 'caeccd31-9da7-411a-a95e-0d4e1c9b78fa', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 66, '2e470225-c5fb-47f9-9ce6-969097d81a56', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 67, 'b82abb6d-f0c8-446c-9c57-e6cf64bf6413', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 68, '00a7c535-09d5-4d91-899a-fc481341f7fd', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 69, 'c046993f-4e93-4104-950b-6dc3d2af14b9', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 70, 'f4c57e53-b734-4a12-83f0-73ccf3db2521', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 71, '1520f86b-033a-4f1f-8c04-35978e806a60', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 72, '55c21982-bd64-4a47-85b0-938a088ebdc7', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 73, 'fcafb922-99de-4a59-a9dd-ce33cfeac09e', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 74, '24613e5a-8b1d-42b1-ae19-edcfef7d4a60', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 75, 'a9bf31a1-fcae-451d-a2dc-35fd657f3444', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 76, '4ba4ceda-36a3-4589-a84e-335434a454ac', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 77, 'af6f56d0-a141-4b0e-9232-4cd0593ec554', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 78, '2019972d-dc49-4d8c-ac6e-aa9ec562fe8d', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 79, '5fddcdd7-ce73-4a14-9f07-acb258cbc773', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 80, '6a3ddaed-37bc-462f-8627-04b9d645ee50', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 81, 'f7edd210-81ed-44a6-b1ab-ac3a788049b1', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 82, 'c7e3789c-607b-4a33-a658-3f2d90dc15ff', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 83, '95c457f5-3ddd-4dad-8f0b-d150a4f23eae', '{83}', 193, 194, false, NULL, 72, 83, 'chat.1', NULL, NULL, false, NULL, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 84, 'e9a19040-cb27-419b-81f5-a719a0b544ac', '{84}', 200, 201, false, NULL, NULL, 84, NULL, NULL, '615b2a80-5a4a-4525-9d41-6b4b0ef36667', true, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 1, 'd2a9fa46-d4a7-4ee8-86c9-fed0850e221d', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 2, 'faae7bb0-13ea-465f-b389-15f24b7f613a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 3, '285cfe12-1aa4-49fb-9a29-508cc7a61af5', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 4, 'a3e63d36-03a7-4ee3-b34a-0b0ca0c4d7fa', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 5, '63150db5-e818-4f99-b137-ee43ac5b7d05', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 6, '29755b17-1e32-4391-b199-9028e9b4c309', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 7, '51878591-5467-46e2-b36e-5f19823f4133', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 8, '92e61e65-be5d-4f4c-872b-df601c1e7cd0', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 9, '7474b857-11d9-43b0-8fcd-fcc73f8e3440', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 10, 'a523c895-4384-431d-bcf2-9781b4cb3115', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 11, '3aa5b5fe-76ce-4d5e-a9e5-ced6c9ee9863', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 12, 'f07bce46-86f1-426b-bf6b-be7872a1de45', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 13, '2c9968f6-dd8b-493d-8467-f3b239796dcc', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 14, '5b9cdb6a-5726-4ab7-9f28-ddc7028e84f7', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 15, 'f5c47773-55aa-4d2f-912f-e6a2ad5fc499', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 16, 'd9780955-4fd0-4935-944a-8ab885409b17', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 17, 'f27d845f-268f-4466-acea-2d017fb1d3b0', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 18, '2633f775-b3d0-43b0-913d-8ed4ef6d6cce', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 19, 'fd6b4787-2e4c-4ebf-8782-9f8155c41e98', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 20, '508a974e-94d1-48a0-b0ac-2f571c92b7a4', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 21, '33b8d752-ec67-4d56-b793-922322df5b7f', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 22, '1061a0cb-9459-40c0-9f33-ad0c828bd750', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 23, '0a3dee65-0ed9-4fc9-9078-78c26e7950cb', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 24, 'ee8714c9-7caa-4276-b5e3-c9bd292ad8a0', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 25, '49416604-4029-44e6-a030-e8584fac7569', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 26, 'd7e95330-dcfa-4021-b632-bf6971f9cd46', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 27, 'a85185d5-bf8c-4d65-bb0c-3e064ae20b26', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 28, 'bcabd4e4-2746-4db7-8288-158b5eeee02e', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 29, '5e05b6d0-d636-4d61-af67-855f1a9801f7', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 30, '8e9e9f35-0693-4b89-8310-40ea7f16ac2b', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 31, '84b2359e-e4e5-4a0e-bc14-9505fd595682', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 32, '2206e0c1-7534-4860-944b-f038bcece901', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '8852705f-7aff-44be-a3fd-4c51a61061df', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{51}', 'star', '{28}', 'true', '', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{52}', 'star', '{28}', 'false', '', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{53}', 'star', '{41}', 'true', '', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{54}', 'fight', '{26}', '[33]', '', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'robur', 'robur', 'robur', true, 203, 84, 72, 3, 72),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '1cd1bf68353ae38e332ff5e6c2558ae2563373a432f8726b86632980144acdc4'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '55e5f2154a4e1f15551b9f7ab126f6282f789ab5d4d49de90797012673aba296'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '262dd954f9e551e9d441a7f78978d57c3ec92bd2fa92726cbf33214ba2a03646'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '8d27fb3605e796eb7222abe1a227b97930406c42d9feb4e03ceb100deac7c497'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '1702130a73f547c3cb5a976f84493b0111679a91a63e6406acf8327ac97db6bb'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '8c5d51480e4b13ff6027a56f85679479c40c2c1ef45b01d7a6191004a775552c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '83255add841aec0bcecd89a342d405d6233da98114b4694394c1ae804c63440e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '0ea330b36ab4c5aa6665281d29dfc35333517e93642d9c9f2d4d860c7877d302'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '9969d631314d3f2a255d82b8ba06f1dc9f7318fa79b60eeff8fdd59389b82e9a');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '1.1', '{81}', 'epilogue', 'She never flew again.', true, 81, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 70, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 81),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 71, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', 72, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{33}', 1, false, 'won'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 1, '{26}', 'On the stairs', 1, true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{38}', 'threshold', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{39}', 'threshold', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{40}', 'rescue', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{43}', 'threshold', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{44}', 'fate', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x30f4274c311467f6ef9a1db763213cee5ac5cd7a8d204134ad22baf95bf64ca5', 'da2f96c7-0ce1-484b-8b16-821c604e5d26', '2026-12-30 06:47:39.496947+00', NULL),
	('\x10b235c8c345ba8db782cbbd2814d418a9be4ff5d8e9589f0a2208a1923cd53b', 'da2f96c7-0ce1-484b-8b16-821c604e5d26', '2026-12-30 06:47:39.540227+00', 'Léa'),
	('\x847d46bc5e82322943a3f2233a9a89d5c60720242f537059d3a77645f957f408', 'bf515812-f600-4fbe-9049-4f8819d385d5', '2026-12-30 06:47:40.629449+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '1.1', 'Aïsha d’Ys'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '2.1', 'Tobias'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '3.1', 'Sailor 1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '3.2', 'Sailor 2'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '5.1', 'Mistake'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '4.1', 'Vane'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '4.1', 'Captain Vane'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '55.1', 'Guard 1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '55.2', 'Guard 2'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', 'Coat'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '62.1', 'The sawn beam'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '76.1', 'Mole'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '1.1', 'Ysolde'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '2.1', 'Bram'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '3.1', 'Joss'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '5.1', 'Courlis'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '7882005a-8b14-4023-b9ca-95e6eeb9fb2d', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '615b2a80-5a4a-4525-9d41-6b4b0ef36667', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '0a03221e-67c2-43a1-80e9-e4494454220a', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '8852705f-7aff-44be-a3fd-4c51a61061df', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('bf515812-f600-4fbe-9049-4f8819d385d5', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'ee84b93dd3814731974c3ae144d6314148319292c4f2828d623e3a2fa77fcf87'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'b2a4b20b2f67e11d176fd011fbfa9598c07d9f5349aa73028ebfcd6132a59856'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '93e780504e17f726df5102ae0a89a9f026d2f17572bc86f42cfbfbbdf65b6a01'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '613fd67073b2a031c389f7b273673f2e9e55a9acc1646b4e5e19a7ffaabeedea'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c56c5d9b204c1c784654a7feb8ae74bee906a3e94417b71ccb4d2a4059b11f3c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '1e1d35b6e0a7c9ccc9883ca34d8ba731975c6475e96fb3788c3b32d45e8c5dac'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '79acf8adda46ff9e40a4126b9551e09fea8ac95222632713da8441ffa706b98b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '40eeb769a51c591b7d3c7362d51da9a3ffd951ba7b01fc81b1152878f876dffb'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '230832fe430009deaf685ac78dfa16d2907395341d7bf804355a3300e955f4b7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '80fcb7c16aa10d2948dc48355825a3d3ef728c241abdb2f4fa715ae95bd975a1');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:47:36.410674Z","data":{"name":"Untitled","system":"robur"}}', '\x474c24c8f0a37954ee5f2af736d9ba4d11b742d9ef03c30ae47508013e611782'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.411277Z","data":{"number":1,"place":[1],"id":"7eb855b5-e533-46be-84e7-8e2d114ac6fc","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadfc08eedc4eb768a84335137ef0e30e648a811dffa55c89eb7dbc7d3c5a17e1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.411277Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x786889de50d2617c9825d311be8840b47eac491b8ccbd4591a2aa65cf992d968'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.524663Z","data":{"number":2,"place":[2],"id":"75deebc2-c444-4ebe-ac66-a4c8e45158d5","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xece7904f62ba883c4f071a8c12eb849531c7670fcfd87e13eedd0d16c71cfd75'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.524663Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe9020e986acbf8dddbcfb5454ba49dea87f2287cfd7c8a342d0e318c59ef960c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.570789Z","data":{"number":3,"place":[3],"id":"696f3221-bfe3-4bde-8cc7-c6fd33941806","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d4201c481a5321b9bbb66a2250e1f8582febbc7da4cbc4119f0bfb5eefcc4a6'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.570789Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd820fbf6db34fd47c65e48c80d05dd605e8cb5f90097ef18e9571e4d7a5e38b1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.570789Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xcc9e03f1814d53f674e1abb6c6f78a5cc81c5faf0a9eebcd960e2a250d87f71e'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.607201Z","data":{"number":4,"place":[4],"id":"fa0b9342-8e33-4de2-8ce8-48052213d6fb","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa80238839b40e5afc7219712a1cdec42e5d60900e80352721262f96ff20c4b27'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.607201Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7157ab7451742e8d7bd75304ee5d6f7f4431a7aef7932286d61adeece56eefda'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.647534Z","data":{"number":5,"place":[5],"id":"29f5a1e5-2687-43e4-aad5-a8febc7cdc39","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefc41a6b5f39d7a1b1fd8d10c8c5088102c467824851eb6430691bdea71152ec'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:36.647534Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xfbe0eab3a86b54940312f1dcbd230f2a8daa74dbb865c7cfb679aef03f74f5ac'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.694116Z","data":{"number":6,"place":[6],"id":"e6f7b84d-2ad5-4ec6-9179-1486a632c253","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x404bdfe974765d7e701bca5a3097a0427eccb4c3c309d9683362a2766627f6a3'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:36.694116Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x85c1da0e5fb9de9f1ff12deabbfc116adb6f2f10d6e99b2d734700ecf0661b4b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T06:47:36.694116Z","data":{"character":"5.1"}}', '\x29b2b4a40b1c38a71178bd83d48eb9f254347fcddc09a0abd05dc4f280050b44'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.931863Z","data":{"number":7,"place":[7],"id":"6c96806a-dc24-4a43-b5e7-0d5b80d2d11d","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc592db7935d44afdb465286945293b72fca291083d429beaddb4c4c8137f8d4c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:47:36.931863Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xa9e73f4114e7d31df1c0625a7e215c6dc5296165f88622f322f0f377a93520e9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.935611Z","data":{"number":8,"place":[8],"id":"ee4ea0bc-726d-42e5-8233-f71d7fb69682","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x194dbfc821115da3c86324d76bdec0f8f970c82a85fbe98bdc3d95568f1ff9b9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:47:37.818891Z","data":{"character":"55.2","benched":true}}', '\x2d49067f7e01a08490ca4145ec7ff7ed86f8d38c755575f1301811d9be91b0be'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:47:36.935611Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x6e3783b70ed5120edfb9213344b2e0d39c60127c43652830b787d88a0cf049aa'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.945302Z","data":{"number":9,"place":[9],"id":"cc455288-1ef5-4e53-8125-8c70635f70a3","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5dfc1f28c7a52b21a8ec8f8fc21b60d6c25d3acf2d31f67e82974ef83c110e5a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:47:36.945302Z","data":{"rule":"nemesis_lock","on":true}}', '\x2846242fdd1f02cda3e5385c3e8d01319d86f2ab99b8f0c95c5bab3d6d6e59d7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:36.945966Z","data":{"number":10,"place":[10],"id":"b848859c-7d90-4528-a741-66b1b66ee2a0","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7788bbd47d71130bfae2656f881a095f6e76b420d21661537349b69892427795'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:36.945966Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x86d4c25ccb61075e16a302954f03bf449c195d9e273b21b097152210c46689fc'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T06:47:36.945966Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x9c20b4dd4f3046b0b106c66aa717a6dfa0a85abe4bea9db948cfa0839cf4e228'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.021929Z","data":{"number":11,"place":[11],"id":"be733d63-f16f-4cad-ad8b-7c27b31bda0d","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7fa9dac785c22263ad012f2c0f00a956b5b0542470fc0e7ab1bf97bbd9336649'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:47:37.021929Z","data":{"rule":"zero_trait_out","on":true}}', '\x9ffa0bda737ee1b6967f3ae7bd4667286ea43aeef7c717b4db6e1f9b97bac3d4'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.024949Z","data":{"number":12,"place":[12],"id":"8b7dc63a-01da-4e87-90a0-eb8d70dde65a","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c6f1bdbc929561f54500874a43b60508084ec5bc1332f5318f6f9d3596c83f9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T06:47:37.024949Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xf02a7e8d72ffbad231fd75d64327589e0adf70a768edacd1bab4f1c56515f8fc'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.038785Z","data":{"number":13,"place":[13],"id":"715cca9f-509f-4186-82ba-4176b9f22b32","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadd75e39f07f6a15a6d91f8480847bb3e101a5ad9e56d87b2714854ab2406b33'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T06:47:37.038785Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xecdedd4c73618e38cb0ad1b880c30c730f36298abd580355ded4acaae11608ae'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.038785Z","data":{"gauge":"alice"}}', '\xda55e36e024da006df8cdded848c826c26240484a30a76c93e4d154e043f0b5a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.045023Z","data":{"number":14,"place":[14],"id":"06e93add-6d3c-4909-a9b5-f6ffda6cab91","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9075e0d6edf14dec7b4d6e1fe27eb874d065559987270821e7174e60a840e14f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T06:47:37.045023Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x0a1a1a63ecb1ebc31b6ed54ec1fbeea263e099a3a3baafb5a55d9d0c929458dd'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.045023Z","data":{"gauge":"alice"}}', '\xa9a4b846cbeabf321efeecb0cf767a0198be37726468f831ee43e4293a505e87'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.045023Z","data":{"gauge":"vertigo"}}', '\x8b5bb36e7900ad7cd8d413cce5fca3df6aaf5fdbc11a7476a70722588ea1bab2'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.059067Z","data":{"number":15,"place":[15],"id":"4d7849b9-5e53-4f13-88b1-9e1e9b615ccc","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f1b607d2bad63663ac7e6074ac7653c640dd7bb9e1accec855513c9820562ad'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:47:37.059067Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x11aaa8bb21d49693774fc88bbbbfa6962fe24f1f9254b9f594a3d30ebcc3c124'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.059067Z","data":{"gauge":"alice"}}', '\xeef1a1a8d4b60930f0ffbbe5692cbbbd0fe56b964ce5a21adad1ff8c2a8f1078'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.067477Z","data":{"number":16,"place":[16],"id":"5d1f0b51-10cb-4e69-bef8-89136d5db53b","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd3660f8a3ff6783a432a8219b01bf2567a8563dc88eecaf6494d7d6e30619d5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:47:37.067477Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xa9fc58f49404b320b996e29743dc9d4380953f79e149f0f2216c975b1fa48650'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.067477Z","data":{"gauge":"alice"}}', '\xa3e82a1eab5e8c16de9fc9dbffcd1e28e00656d70bef28351835624de10d884e'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.071419Z","data":{"number":17,"place":[17],"id":"f4065ec5-2d65-44bd-8f21-9cb42bc6ff5c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x274b404e838d7b40c5606213b0abf0309c934894f91ba80d1d52b21f2021eea7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:37.071419Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xcb09a4bb860dde1a018a8cb00e5c38eaef2a36ad8d29248d2a07f7346c395573'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:37.485261Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x23de403524ce343e80bc840767eebceef6b2e6d54735f3731048ebb0a0375421'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 203, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:47:39.233393Z","data":{"archived":true}}', '\x94034ae8f00faacc1cdbc9d260aa7e9a3522fe58ebe5351821b9da81f74aca31'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T06:47:37.071419Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xd24b05914e408fd788fbb8c879adf8dbc665cb9554f2eeb0c4fb02a48e8995aa'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.127694Z","data":{"number":18,"place":[18],"id":"e5409dab-93a9-4a71-be3a-37f4cbe3a38c","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x47d621f42da09b8838433cbf509e2b7c13d1fc1944a1ccccc0c2c34563d611a7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:37.127694Z","data":{"speaker":""}}', '\xf5f76e1cbf21c800ec4f81a4099759e54d7beec1d0ba8831fe75769259eec4d7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.128494Z","data":{"number":19,"place":[19],"id":"753900b3-2604-4700-853f-fc3339367919","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9d72a766b4a4edad3531eb6586a59f04eda2193a0cb4e7f5589d78f448ec766c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T06:47:37.128494Z","data":{"action":18}}', '\x3ff67a19cb300f294a96ac548cab8d9b250ae0e1a81b116d29dfc9a3b8ef4706'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.160596Z","data":{"number":20,"place":[20],"id":"c4998278-9b6f-4499-819f-b0d8a6655c0b","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x392832bb6bdc617587d71725a5cf79d0254408eb1ef55e9b272d38ee3d0df3ac'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:37.160596Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x9074b8839b6bd6ca11353a81e8541366cdac13ecfa8fff1747b98128abc3bd41'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.160596Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xfc4fc6ed0bdbdc2b04d9875803bb1dfc4accc0f2dc12d5341492deb0711a63ce'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.161931Z","data":{"number":21,"place":[21],"id":"0f713f9c-7f12-4cc0-bf7c-e7b3e47d46b8","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x169b4189f66a6e5452196574b9bd28b31cbd5e4485d086a7e50e40e7f00310d7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:37.161931Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x3058c296c582df7f47455ea6ec37c42a6d57de0f4b2bf2dee08de489b25c1e60'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.167163Z","data":{"number":22,"place":[22],"id":"440f08d6-e903-498a-b461-89719cdbf05e","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7df8a28e7fdf70ffbaa5320110a974ac8238f10c59ef3b7cc148259d6b17b04d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:37.167163Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x7fd78372f67b694a511029ca72e072070e42fb9ae9a9c58e1e79773728d88380'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.167809Z","data":{"number":23,"place":[21],"id":"73698dbd-3eec-42e6-ad15-f3abd897cd25","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72e0b7d2d272361ffb5dd205fcbfe813ad907c927add687fa3020899e360cd9b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:37.167809Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x3cdd416400e36efece984bec6ff45bfe498feeb0e30ce902801e9146ace37117'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:37.167809Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x6a26ae1b853643a8b9c8f34105dec3b2a0e4a36fefc18ad288d45fde5d9cc99c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.283256Z","data":{"number":24,"place":[24],"id":"f66dbd7e-23f0-4b06-bfba-484ee159e05f","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x52e5d9b91da3aa25000c2226e415f824cf00ac7c81a9f30121540b8a40da3c4d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:47:37.283256Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xa66a5afed4d1732d84817e2d1316378905bb4aaaea9e4e413bfdde81be7c884f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.291601Z","data":{"number":25,"place":[25],"id":"4ec2969c-16c2-4516-8e62-76c357721c78","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9a8a62dc1aad5c422fbe9513d41df1886aabe7a81e374daa2ee66c7e7538aa0'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T06:47:37.291601Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x4f5b0d99165f625b2879a9758555bf51e9f62623e8b2b545e18854aede4afb40'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:47:37.291601Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xa271ede6567a6702570d6c1e34aa63f514c258ff73024788a1cff9c1834839ec'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:47:37.818891Z","data":{"character":"55.1","benched":true}}', '\x12462c530cf89944c028ea4280e093b3fae3ba68d3b19218eebcd7471ed83422'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.297352Z","data":{"number":26,"place":[26],"id":"c18fdb1e-b140-4605-85b1-92393ea59b53","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d527ea89ed7d6be671a70297bcb2234915cfd09c00005a51a6d0c47ef118f3e'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T06:47:37.297352Z","data":{"title":"On the stairs","lasting":true}}', '\x742f7db118243c327c920b90bd03a313b89e612dae1a68594259703c178f752c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.303413Z","data":{"number":27,"place":[27],"id":"af163033-9b6b-46bb-93b9-95d24c714f75","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7878ffa6343b37e5f75e25cde369a905f01c2c3130b8f7c79e476e538a23cc89'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T06:47:37.303413Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xcf35a7fbea380efaa45f1eebb33a489ed2979701f3d42b2c6cebf35521fea634'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:47:37.303413Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x43c486d65b6f059b3d1b61f1df1182baf8c160081deab29b75a2e3dd65d2a864'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.304856Z","data":{"number":28,"place":[28],"id":"9f8dd02e-aee5-4dd9-8c64-18c1be9483b6","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d00832deacbbf298f39a19484a36735cd483c8d806ea8bce135bf50a541aee7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T06:47:37.304856Z","data":{}}', '\x561dc628d57099833eb57fcd01da9fde950c65afa324b9cf20a9a9e5e82ce5dc'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.305285Z","data":{"number":29,"place":[29],"id":"b233e135-0ff5-4e13-b20a-72063da26531","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5fe57a5885dbeec59b5889ec488d8d2ccc0a062557b5b6887638e2b568557242'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:47:37.305285Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x3aee32e60cf05ee76d698fb02064c665346f2b7029e2c901874b9d2dd28470af'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.306029Z","data":{"number":30,"place":[30],"id":"a320f930-5df0-4a07-bc23-a30e412973a7","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc32b17cb2c195983ff46ca643c0201df17ae665ca5158c6f9ae2c81f44b5336b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T06:47:37.306029Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x98e87d785e3f2345a42377e68a80f45aa70c1a025365e2b5ca3a511ed7aaba8a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T06:47:37.306029Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xea6bdbae634c0eb8eb639d3998e83e1cf2c9f7e29d629f2b1bbb2fe651edb3e8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.343754Z","data":{"number":31,"place":[31],"id":"ac21ec41-9e17-4112-ab45-de34204f1dc2","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08b1e87cce9833cf17be0aadf52a5f3cc84ace838fe75b6b519ce6bcdddcbc66'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:47:37.343754Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x02105b40fdc081e318d359d2ebacbeebce99f70705d76200aab4ed74e60a0548'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.344560Z","data":{"number":32,"place":[32],"id":"c312d792-9eb7-4251-a0b9-49458627f2ed","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a4bf798b36efaaab3908f9895e18d00b524c77cba59c01ae9cbdfd696ef3dce'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T06:47:37.344560Z","data":{"character":"2.1","use":"defence","target":null}}', '\xe269afef160109c08de00647e97b88f252cccdad4650f49edae64df4cb79b145'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T06:47:37.344560Z","data":{"character":"2.1"}}', '\x1faabccec82466c1f9b739ec9e9d7c1445c28eac41c77958186a99466a2985bd'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.345119Z","data":{"number":33,"place":[33],"id":"7792169f-3a48-4804-9bd6-c1424ddf46b1","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3af654280e5afb9d90c13ac3ad501f0fa8341c568fa1e8d7c9fb792eba886cb0'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:47:37.345119Z","data":{"result":"won"}}', '\x53d9775275c1e5209b85728a7ff6e5a8c3146d28b6c94462e015cbad78cd9b4d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.363115Z","data":{"number":34,"place":[34],"id":"b37a0597-a4f0-4747-ac1b-9a1636b2c739","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92b4552a31309712dc4d05d6dda8a9b6f8b46775adeb980900c15374b18f8d65'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T06:47:37.363115Z","data":{"character":"1.1","trait":null,"points":0}}', '\x1c80d4c0363a5c07e0b85509f1596e043a36ca45d3c8eddb710d4a664ee1c4dc'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.363970Z","data":{"number":35,"place":[35],"id":"94ba0403-dc61-4666-b1f7-b7260201d699","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3dd3ac6f7b3675f2d6da2d6ce1ea68567c33e5f684d6754815f53f4ad59b3a76'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:47:37.363970Z","data":{"character":"3.1","fate":"retired"}}', '\x5ee873a3fafc9ce0f72b23a4b568ce02d631969a74d54b5fb7c43d07ee5dd463'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:47:37.363970Z","data":{"character":"3.2","fate":"retired"}}', '\xeb80593894f97100c83569e83e89c272b5beee3ef803dab3fe0e4eb241dd685d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.365080Z","data":{"number":36,"place":[36],"id":"b8d66179-90a8-461e-b3b0-0dd2042a8671","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95091e54021d4fc020c5a6781b5dda29f110c250ea5492600cb2233b28a3e505'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:47:37.365080Z","data":{"character":"4.1","sheet":true}}', '\x8973c0fafd1e12910e02872a6d0cbd316b55456ef4676199ed515c4a1b917308'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.401912Z","data":{"number":37,"place":[37],"id":"5d4937c8-4535-4b5f-b1c8-935037a3df8c","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x382516344162f4c97ec36f27df698ceec630ae0de1afe955a85465186ecc0f5c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T06:47:37.401912Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x62f52e0183727ae139af7300c8f479a026a630aeeff64a6ecab0c747d26c07ab'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:47:37.401912Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x0ccdc47a5159b35464b6f14c7656901446be303af35e8a1c97a38bd0f6eb909f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.443629Z","data":{"number":38,"place":[38],"id":"fd7cc901-b645-486d-80a8-7a19e2eefb9c","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11373f3d7d4650716e167690371bb1d4d92219f2af99df11f9256062cb3a010b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.443629Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xa47ad35f7228c784b61f39a91eec82097998cc5a8b08494aaddb8b04ba97664c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.458913Z","data":{"number":39,"place":[39],"id":"b288bd15-ac1a-4bf1-9f5a-64385f22700d","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9294825216dcbd1ac1c9f46c8accf22eb963cec7692a1981a7c0da763af13410'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.458913Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xe595063e87a6c36755c6ce1be4e984a0df355e7f23364a87308fe1735fc73700'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.460082Z","data":{"number":40,"place":[40],"id":"2637f577-8ade-41ed-b28b-6fd38f116362","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4424f784232abb129ef7445ac59b1c77e0ccc4ebdea99773f7ddc934ea031201'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T06:47:37.460082Z","data":{"character":"2.1","helper":"1.1"}}', '\x4481536a30cd14fb058e433046447eb44ee18a3f4df4931242835421d1c8ad69'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.460082Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x54c1d7076409fe4fa09ae0a70a7be14b236da6920500e7d001c5f8bdc87a9d8b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.460851Z","data":{"number":41,"place":[41],"id":"e953b525-0d75-4711-8913-992ec402b48f","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb6f026a03f2227da0c5552f9713e3c2d60c62d349030220489581e38eb5dfae'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:47:37.460851Z","data":{"ends_fight":true}}', '\x4393301004daf43cfb0e2922df231234f0b9d44611b32334b159ce136f21ac5f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.462442Z","data":{"number":42,"place":[42],"id":"58e0e8b7-cb39-4cf6-b766-e75f6ec9629f","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31e20e556fbd6de98e1e5593f2d84ef432f44c6eb106a861fc242152ab3335f1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T06:47:37.462442Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x4ea3018a1fd9006f672066c08f704d7587129c3c26e36bff3dd350311d3f85b8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.462442Z","data":{"gauge":"alice"}}', '\x474675b14e788d82e15b78ddddcbaa11ad98084cee16cd9de5d10f139e964b50'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:47:37.462442Z","data":{"gauge":"vertigo"}}', '\x4fd539613f7a146616eec855610d2b41d61e7f4cc67d1fc3a9da2de6f4f5c64b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.483291Z","data":{"number":43,"place":[43],"id":"1eb2af63-d8a3-4072-8e7e-03200424a0ec","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb214dedbc10252b45bd59ab411a54d6b0742d9d0f78832d6d1101516fcc9599'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.483291Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xcfb6b2ec5f9ec713b0813431120961eb9ce3636b6771cb4746288f4cf4a46c22'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.484147Z","data":{"number":44,"place":[44],"id":"c8a052b4-08a1-4cf7-b4ca-ae377140d260","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa099c4c2c6ccf928b45c464c5718871af6dd5cb9ae8c3b94de1aca7e60d4aa82'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T06:47:37.484147Z","data":{"character":"2.1"}}', '\xae31e101b192b4b7479bc7b909b22fe01661c968b38568369a3fcea34e504dfc'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.484672Z","data":{"number":45,"place":[45],"id":"4bb78271-5d27-44f8-9ff5-4b1a9a45a917","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccf672308668da2802a35e6ad90ba2ad9b5667be1eb44633596b6adfaa04e633'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.484672Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x1a4bb4c37a436146b6f98befd14fe00e6475843ffa71d66dd85d0de68e54bab3'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.485261Z","data":{"number":46,"place":[46],"id":"bf6e54ed-082b-4486-8803-cfb2538e503f","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x29778a10b013c6f5b92881f8baff48946926a322989f2f83dc1df4e14b3818c8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:47:37.485261Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x4fb0eefaaf33b6b0a70345843a5b68a332f52697472a80820cfee9002852402d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.570667Z","data":{"number":47,"place":[47],"id":"15b73855-bf08-48c3-8bb3-dfb2e52646ad","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60e744523b1c3a88d560581646179838a5c4d158f16d133ce9579edcfeff0ed9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:37.570667Z","data":{"speaker":""}}', '\x3fe52b4d9f91b1ae0540a4408cddaf007f73d5cff4ad2b4fc0d9b8a1d3628925'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.571373Z","data":{"number":48,"place":[25,-48,48],"id":"70e96692-e4fa-41c0-8291-f55aba6889a9","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x928efd6bea6424575fac8c68b6b414e9476b172f10ecaf470b3b0397580eb3fe'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:37.571373Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf5aa93eed5ffba3b3d54fa1d8829baea454c3c971289c7a8746b7756c9b30296'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:37.571373Z","data":{"speaker":""}}', '\x3373f077431f316d139fee52e14cb3531bbbdcf21d2985e5aba18f2d56d7e424'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.676921Z","data":{"number":49,"place":[49],"id":"1b75bbda-abbf-4564-a9e6-76f10dd1e11d","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8ddb36a30038b7ee9a7535eff743bf08d0637eff27b5710a6c60b2dbe82e232'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:37.676921Z","data":{"speaker":""}}', '\xf760b3bb59083943c6fa7811150f2097c5d3e72026c11834e93073f3a12ab80d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.682826Z","data":{"number":50,"place":[50],"id":"f91b00dc-267e-489e-bd29-06d58b8827a3","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32c797b4eea7fa4703d8910f72a962a5c5eb8b5ece85004feeffb9948c017779'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:37.682826Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xb8750e113f069cd2c97634befd98b8c24a54e72dcaad584a7faa0c8d2b6388ef'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.745239Z","data":{"number":51,"place":[51],"id":"adb5d890-f59b-4728-912b-6b3aad4037ea","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x762d8f9296c9198874ee2901c33b761a60affc1a698193f0a33c31803e89b983'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 125, 'story.starred', '{"version":1,"at":"2026-12-30T06:47:37.745239Z","data":{"place":[28],"starred":true}}', '\x858e84c758c300dd8108cc0b3c95d4799bfd39975416b69927e93e15086f514f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.762733Z","data":{"number":52,"place":[52],"id":"95c72046-dfaa-4415-b202-016ce8693615","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x33dd11f43a326ac5bd7d38f9fe366697a7e4784f73598a7e2a9f6e6eac378513'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 127, 'story.starred', '{"version":1,"at":"2026-12-30T06:47:37.762733Z","data":{"place":[28],"starred":false}}', '\xb3694d4778f19dd6832bd8e80502db212708d554b5cb2550e9d7d3486a5890e1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.772012Z","data":{"number":53,"place":[53],"id":"2983223b-686d-4bdb-8832-d4f041c5178b","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeef1a0a20101b9f824fc39db08dd32ff1bbd8a2d9db26c77ff1062ac820f21aa'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 129, 'story.starred', '{"version":1,"at":"2026-12-30T06:47:37.772012Z","data":{"place":[41],"starred":true}}', '\xa527d62020425605a3746b1c5b503df32a37ab4fe45e9eff93df06bf67cf007d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.788239Z","data":{"number":54,"place":[54],"id":"ee1a448b-ca1c-4d19-890f-b77a44ad3944","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f92c8fefc3571cebb104e31fa39f889f0401144e4211ccaae3702c2d803d65f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T06:47:37.788239Z","data":{"place":[26],"last":[33]}}', '\xb3c1c2d38d8badaac797b80522b6a074372f59a4c17b4558de3850158dacdac6'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.811257Z","data":{"number":55,"place":[55],"id":"8b3d8eb4-f9f0-43a6-ab3a-300ef8266008","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63e8a7040c2678934c43a6eeb3d5ae00929caa616e3b70fc7de7d013a51f7fec'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:37.811257Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xaeb536ed9063b35513949dd2a394d774bced9a56a29a63e69ea6d9755aaec4af'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:37.811257Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x641c3867ae9966373d7775d9a01df545a71742421cf726769007edd3095f1b2c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.818891Z","data":{"number":56,"place":[56],"id":"cc0c2d1c-c115-47b3-af85-c6e7d1bc2b0b","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7be4cc8ba07390fb82483ea7b7c39126b04eb6a833f49de3ce0172e35fb05066'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.819519Z","data":{"number":57,"place":[57],"id":"8f97fc0c-8575-4a70-aa12-e0c7b378abe7","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58f11a940e8e034adcd9305078d2e5647ca2205b2b41297304c30f1f0f334d15'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:47:37.819519Z","data":{"character":"55.1","benched":false}}', '\x0829b9cf82e3bc3aadd57369f5abc930b3957623c566ad49dd411964fb6d20a7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.820106Z","data":{"number":58,"place":[58],"id":"39ab269c-d3da-47a2-898e-cbf8f2a89834","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0cf94a21ef765966c306352f2d45523c8729e8c9d04043de4a3f043837006d85'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:47:37.820106Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x077edcd0a77c8f818226aa1564b66c2ca7d1ca3f638a1afea3c2679149963e01'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.821773Z","data":{"number":59,"place":[59],"id":"c9d253cf-dcd3-4848-87ec-fc24c3e5cd0d","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4591897ee6a05b435cf2d909e9c4832c57602a90427a4056acf883679788d24f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 143, 'story.explained', '{"version":1,"at":"2026-12-30T06:47:37.821773Z","data":{"place":[58],"words":"They all bow."}}', '\x6a1ac393f5eb08c7731c21dfc91afcc082db88fd86b0bedd72614c8da63d83bd'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.856794Z","data":{"number":60,"place":[60],"id":"2fe7b9d4-5606-4add-bedd-16d49eb3884f","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x171e9ff61784070038ac46e79e588582dba7e907ab2a3e3cde4132029c904586'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 145, 'lore.written', '{"version":1,"at":"2026-12-30T06:47:37.856794Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x676a98643a279324099ae0113da64f7894b048e9390b9d59af6320e71e0ea117'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.887141Z","data":{"number":61,"place":[61],"id":"6f2feb10-bcaf-436e-9fb5-106ea63fe914","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a447d06eef3b28f13370e9cffff1dd551036a90f08a48d641fe5b20bca8cccf'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 147, 'lore.written', '{"version":1,"at":"2026-12-30T06:47:37.887141Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x895aa4bcead18ecd78a51e77d5e2eeb6b241fd0ff8a9f62a067f661613936fa5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.896128Z","data":{"number":62,"place":[62],"id":"33243541-f4e0-4dc4-bd6c-e7671e7f49eb","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87dcf66223dacd62b26a0dd7bebf4ee4adde164710a3fded4d94282ea15780d7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 149, 'lore.written', '{"version":1,"at":"2026-12-30T06:47:37.896128Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xab03f5aa2b2fdbd9eed9ab122dbec5057f301c01fa4c06fefb70bac93552188b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.920301Z","data":{"number":63,"place":[63],"id":"6e994c38-77d5-41a9-82f8-946b31a81e77","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36d29e5bbbab551e3fa7d380c3e93ca53721fe68450e86cce82ec77e4b962775'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T06:47:37.920301Z","data":{"item":"60.1","holder":"1.1"}}', '\xbc7ae86185ea08453fdc24bb623547da0f728a141c14d3295f1080e16d711fe7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:47:37.920301Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x5c7bda05d1c8e97df6a3b36e5cce8d629457db2b75534202bb086b70651299e5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.956966Z","data":{"number":64,"place":[64],"id":"46f2a118-fbb5-49e6-ac9c-4fe34de4d253","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8346c3f47dfb142d9b6339a049b343e80aeb60f769a138aacd29122802e08b6e'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T06:47:37.956966Z","data":{"item":"60.1","armour":2}}', '\x6bc5a232ec4533fc598a7c3fcb8d766af068bc2f752bc9f04111bf5e3c089bb8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:47:37.956966Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x966fcdf883f25594909a16a98f0e3f64f52fc8c6c75eae5eb778f8511cd70ecf'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:37.984614Z","data":{"number":65,"place":[65],"id":"caeccd31-9da7-411a-a95e-0d4e1c9b78fa","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf7b8b27a9bbe4fa55a361f8d53f6f9e3ed0a73157f90c6ef564362ea881719c3'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 157, 'lore.described', '{"version":1,"at":"2026-12-30T06:47:37.984614Z","data":{"character":"1.1","for_gm":false}}', '\x9a6433fb3a4af8269332b4ae8d6a0d1fde09dbb442d03d219db92bcd83db745e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:47:39.566639Z","data":{"name":"Untitled","system":"reves"}}', '\x47d1c83dd0ebe153d3675a97fb51442314dd658d3e5438245df1eaef0fe36b87'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T06:47:39.684214Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x73318c614e64cc63df779cb5b059ba993116be5a0056f2745f2900f769859cf5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.307240Z","data":{"number":66,"place":[66],"id":"2e470225-c5fb-47f9-9ce6-969097d81a56","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0844d8c1b6fbb6493e9676fa5705a5faa70e1c04630d04227535434f3454085'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T06:47:38.307240Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x83b553d2aeb28f7500a7234b4dc679b9f937dcffeb570ac4de3ad7fbd1e451a1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.355873Z","data":{"number":67,"place":[67],"id":"b82abb6d-f0c8-446c-9c57-e6cf64bf6413","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45252a556c2520b3342686fc0c452ccb4ce2061825630868cbb8d6ae90866ba9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T06:47:38.355873Z","data":{"thread":"62.1"}}', '\x95815d0130882e723d9339d282aa5ae83c48349705e2a30055208ee88c652605'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.386266Z","data":{"number":68,"place":[68],"id":"00a7c535-09d5-4d91-899a-fc481341f7fd","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07006871aeeb8c4fe9e94bf6a7c7f69f465dce7dbb125c18a11109b4496765a9'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:47:38.386266Z","data":{"character":"55.2","fate":"dead"}}', '\x40707e2b136904f48f5e9e416a096fe804e2d15226b44ed2c48e7b305ab02383'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.396119Z","data":{"number":69,"place":[69],"id":"c046993f-4e93-4104-950b-6dc3d2af14b9","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba7b61ab5bd8b5b7b5fc6654a0d995326149edc2cb8e00c5c78974412db0a2fd'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T06:47:38.396119Z","data":{"character":"2.1","as_npc":true}}', '\xffbcc7e72ff5fa30d1c9ddaf522090efb808b0a577e8c8acab53f97388c94bd7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:47:38.396119Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x22362f952e6730ca0ac8e0fe4ee196cb09cafc1a6b8c4afabe2bdf2f6fe2c484'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.452094Z","data":{"number":70,"place":[70],"id":"f4c57e53-b734-4a12-83f0-73ccf3db2521","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6d78964d035ccff38ecc3bbbfa70f23260a5d3e31f1c67816a847d414682c74'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T06:47:38.452094Z","data":{"place":[42]}}', '\x3cdd9b1f8327770025af0f1eec2a04cea1faa3866246581914e384e0eeb1e311'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.481270Z","data":{"number":71,"place":[71],"id":"1520f86b-033a-4f1f-8c04-35978e806a60","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdbd8e9582d018b0d55abefcacc9f4dd457ae35757556e6b99959aa197c739b17'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T06:47:38.481270Z","data":{"place":[42]}}', '\xc7e533b54a1dcb19e89a111528fb94cbe3a5ba94bda016eb87b6acae8b02070c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.500823Z","data":{"number":72,"place":[72],"id":"55c21982-bd64-4a47-85b0-938a088ebdc7","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8926b4cf0bb48fd940721afdcd85141d5db2cba336cafcbe1d2b8c2840ea5d3c'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:47:38.500823Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xfb73be0966078d1dcc418a95405c111e804dc6ef9757ffdd1b5781d39355e38a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.517488Z","data":{"number":73,"place":[73],"id":"fcafb922-99de-4a59-a9dd-ce33cfeac09e","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1fa530472d33381343b4326e3f001bf5cdd1db049d89793e72f8c3bd40d901b5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:47:38.517488Z","data":{"reader":"Léa"}}', '\x9a0a53922daa43af3b2bb7618416a78cb88893d7ba1198d8a65b448ecbaa8e19'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.518087Z","data":{"number":74,"place":[74],"id":"24613e5a-8b1d-42b1-ae19-edcfef7d4a60","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2722b4295f9c9fd6539fd9d5ee145ce93b9e9e2125e7f9bd6cff8d5ff3acfaf7'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:38.518087Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x3b500b55abbea9514d2aa1de6e80d25389b60a7937618cfc6a3a325847f2a890'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.527398Z","data":{"number":75,"place":[75],"id":"a9bf31a1-fcae-451d-a2dc-35fd657f3444","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x068f6a1224cf374eb7a2648764d0e6d5bbcd3a0f3fc1d6a2bf818412ca6289f5'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:47:38.527398Z","data":{"reader":"Léa"}}', '\x73ca02aa28594ca407363831d7ceb64c79cb799218be9984e9479d8fa038f5e3'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:39.684214Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0db1a8affd16a84ede6e1eab4a07338177a687415a11cc3934e1593bbb960136'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.527804Z","data":{"number":76,"place":[76],"id":"4ba4ceda-36a3-4589-a84e-335434a454ac","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee279f932ff6f7aa60c30501fa2a00af7413301752f07a697ef1cf2112711ca8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:47:38.527804Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc9d6613174adf959b10a8d932ef2c1c3b87180fe1033ecf10ca1ecd4e0617aa8'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.548076Z","data":{"number":77,"place":[77],"id":"af6f56d0-a141-4b0e-9232-4cd0593ec554","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x891dba57c709c9f931b3e1bf7eb182627bf360b857fae0de4238d2d984a07d21'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 182, 'lore.described', '{"version":1,"at":"2026-12-30T06:47:38.548076Z","data":{"character":"76.1","for_gm":false}}', '\x5f05f4a07f5babc5bffa2406c4dc90d4e6aac8de42bea55558884fc7b480e1ec'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.557403Z","data":{"number":78,"place":[78],"id":"2019972d-dc49-4d8c-ac6e-aa9ec562fe8d","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x53eef5dfbae9f7743ce467543273bf33339aaaf7552f04a3e2f249a470163a23'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:38.557403Z","data":{"speaker":""}}', '\x45429a265a8abb3bce4e163dbf45ec508184b7b1ad0866097cb218226c501f79'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.577086Z","data":{"number":79,"place":[79],"id":"5fddcdd7-ce73-4a14-9f07-acb258cbc773","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xeae3dd523231428b44fd252218b3bb6aec5ae5b81e607ef14e85d985be9af6a4'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:47:38.577086Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xcb6c3413ca2c579cb0f0bd69a6e4aa2cc710e6d9ad272a37f85739c146914cac'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.588112Z","data":{"number":80,"place":[80],"id":"6a3ddaed-37bc-462f-8627-04b9d645ee50","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x160f252f601fc31f87b1a858a0d8b1578b97a015b7ddae5aa79d91e9dff34dfd'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:47:38.588112Z","data":{"character":"76.1","sheet":false}}', '\x6352286d3db5cbbbb8fdc797a9d2a659f391f6e716a7c3fa5b46b80fa0052c46'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.619423Z","data":{"number":81,"place":[81],"id":"f7edd210-81ed-44a6-b1ab-ac3a788049b1","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45605b7fa301340c8c7076d6607cea64c6cb0b263a9f4348be827ed85f440c1a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 190, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T06:47:38.619423Z","data":{"character":"1.1"}}', '\x3ee5115ae45ed05aa0aa122deac911d4497cf0388c7aa00952d43bfee069af8b'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.639306Z","data":{"number":82,"place":[82],"id":"c7e3789c-607b-4a33-a658-3f2d90dc15ff","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6607e22ee23fe31a1c00c9b4cd30308ec1b19e9fff4c64a4ec6ab4e266b08678'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 192, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T06:47:38.639306Z","data":{}}', '\xe3d95a05b5c7db54b7181dde5760a3c588005ad6e00a5b36ebb1e8b7a382c4a1'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:38.666344Z","data":{"number":83,"place":[83],"id":"95c457f5-3ddd-4dad-8f0b-d150a4f23eae","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":83,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3345153119c508982fcdcd893df22e210817fd6ab7e97f84143287500eae7606'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 194, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:47:38.666344Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x3562f883df34ba25e603de67c8d2e4ad2081e043c6b18e427354440f7047923d'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 195, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:38.791094Z","data":{"item":"c655bbb0-aab2-42ec-b7e7-da72ea716dd7","title":"Spare","lines":["note secret -- Spare."]}}', '\x3bd3e07291f03f481f9d440c3128df2f65d9d86b82f51f8fccfa4b6aa8ab40e3'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 196, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:38.902728Z","data":{"item":"615b2a80-5a4a-4525-9d41-6b4b0ef36667","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xf38ff3936ca2c45839d5dbf4c550c2595d91a8d43ea1ad5753762bf24acdec77'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:39.001270Z","data":{"item":"7882005a-8b14-4023-b9ca-95e6eeb9fb2d","title":"Storm","lines":["note secret -- Storm."]}}', '\xf569991a6418fdaa1d4a1bc017dcb6520d2ee7f30b87e1141b957efe145b550f'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 198, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:47:39.058714Z","data":{"item":"7882005a-8b14-4023-b9ca-95e6eeb9fb2d","rank":0}}', '\x10df418c5a3458b913365907c8c232ca297428b17398c42ce5bfd1327c87a8e6'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 199, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:47:39.098530Z","data":{"item":"c655bbb0-aab2-42ec-b7e7-da72ea716dd7"}}', '\x8bcee04fe7c49d352aca22676b16610425f14deff7a9b0ccdcdf8275e030f318'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.170094Z","data":{"number":84,"place":[84],"id":"e9a19040-cb27-419b-81f5-a719a0b544ac","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":84,"source":null,"by":"","prepared":"615b2a80-5a4a-4525-9d41-6b4b0ef36667","held":false,"let_out":[],"shows":[]}}', '\x453469325d1cd6fdd9f9fda7a1e19481d408bed0c5848daedf0c6a4b27a7834a'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 201, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:39.170094Z","data":{"speaker":""}}', '\x2135498ed4819cab5a42c5582473837796982104511963a43e83286958ba34eb'),
	('da2f96c7-0ce1-484b-8b16-821c604e5d26', 202, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:47:39.205162Z","data":{"name":"robur"}}', '\xc91d391b51ca7433a26e0d2985989656aeb9f5c633147c36601949dfab089caa'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.567062Z","data":{"number":1,"place":[1],"id":"d2a9fa46-d4a7-4ee8-86c9-fed0850e221d","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54e9a73fc4ec1ea5503085f71070d6e9b05998dad5fa096d67b658b9f1e4f59a'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.567062Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x89892f50e9f47fd40a851c700df975c3816c9caeaaa924074dba9076c11984c5'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.579099Z","data":{"number":2,"place":[2],"id":"faae7bb0-13ea-465f-b389-15f24b7f613a","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd62d88d1ee0d57c8821830427efaba7065fca16736bcbf9d861e90c90d94a60'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.579099Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x635309c6067d92d9d8a3cf96b5fa3d3b450aaaf0662b9e745cc6263187d8bcf9'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.596529Z","data":{"number":3,"place":[3],"id":"285cfe12-1aa4-49fb-9a29-508cc7a61af5","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x297d3987bd4a78732a8f87c1bc23b9cc725ca27c4bc93f5c54c4bd92807dfbca'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.596529Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x302c5ea836fbdcfe043f6547d4c630f6c035f5c4e33a688358fde10b82821a0d'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.619630Z","data":{"number":4,"place":[4],"id":"a3e63d36-03a7-4ee3-b34a-0b0ca0c4d7fa","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb8834a2d9b9fd03820ac6419596208cec1c287a16512bb28230ae5ed84f8b87e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.619630Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9311b22126bdb8de18dc453f4b238c45b4e5c61b8c736151651713d01645c1cb'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.631376Z","data":{"number":5,"place":[5],"id":"63150db5-e818-4f99-b137-ee43ac5b7d05","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb19f6050dc08dc59525ab32e1738ccb1696169f811c112db8c370d790775dd80'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.631376Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xdf2f28b26d63eca22a4e646a7c27b709aa59d50e1395eb31fd876462b5cd71f7'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:47:39.631376Z","data":{"character":"5.1","sheet":true}}', '\xe82252062e3e60d02d304f450fa88d6314ea7ce3d0ccef272b1898a5a725a335'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.647239Z","data":{"number":6,"place":[6],"id":"29755b17-1e32-4391-b199-9028e9b4c309","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8159586a00f1783d2f2f58deacbc38c9eba8e5a9f6840391bcb5dba7529260b4'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:47:39.647239Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7fc9e60be7d4fea9dc8aaf6beb7d6b5b734d734c6e0f830bfce61bccebc968e0'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.668022Z","data":{"number":7,"place":[7],"id":"51878591-5467-46e2-b36e-5f19823f4133","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x265cb4f3ce574f6c0a2ff42775aa2aa7dc50ee1e09ab9d5b3bafa74fdc3801f2'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T06:47:39.668022Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x8aa9b690b629dbec409ae7304a6ff649e435a39aa2cac07c96ea6edd0d13172b'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.683650Z","data":{"number":8,"place":[8],"id":"92e61e65-be5d-4f4c-872b-df601c1e7cd0","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8413931fdd698b97c2e8bc89e58700ae75269d283518cdf6c2a9bd6231cc49c0'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:47:39.683650Z","data":{"opposition":"margin"}}', '\xd6240d1e927edfa6fcb2c05b559534fc4a88e8b66178a35f5b23c42585d33d2a'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.684214Z","data":{"number":9,"place":[9],"id":"7474b857-11d9-43b0-8fcd-fcc73f8e3440","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd79b294bcabfad9dbc70f7fc0cef13c3e748d641690f4869f7050d2709f3dc33'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.756090Z","data":{"number":10,"place":[10],"id":"a523c895-4384-431d-bcf2-9781b4cb3115","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe15a6fa4fac67d5af0026d49d2b8312a1a890f4b7deca2572e614d5b655b9a4c'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T06:47:39.756090Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x87e1be2974cef55556ba262df0f6a8e0064d9c332c45fa5614dbe8e03ff3a650'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.757018Z","data":{"number":11,"place":[11],"id":"3aa5b5fe-76ce-4d5e-a9e5-ced6c9ee9863","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacf6d958ed570620db7173a3c7b7fc97d83fbfe9cf41db4868b72ca44de23495'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:47:39.757018Z","data":{"opposition":"margin"}}', '\x797a983c08e06e878ed6899600c2521ccbe0fcbec6f0ac4865022de7bc9851e3'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.757320Z","data":{"number":12,"place":[12],"id":"f07bce46-86f1-426b-bf6b-be7872a1de45","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6bca1208ceac87d23f3892e2b1539ed0713ee2652b120be249f570c0e6847f72'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T06:47:39.757320Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xa8e4757de2d4ccc421a425a0b37e40a266e22f7e93cc6619bce211b783b92582'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.771073Z","data":{"number":13,"place":[13],"id":"2c9968f6-dd8b-493d-8467-f3b239796dcc","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd743c437eabf8a9b9d556f01a63a82c32b83ebe5978cc562fd298dadd5e3162'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.771073Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x89fdc575b206038f58fe2c90a337ec583a4656eb794eb1fb4442cdfa3423f50e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.772279Z","data":{"number":14,"place":[14],"id":"5b9cdb6a-5726-4ab7-9f28-ddc7028e84f7","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53db233d59d59864518404e388285425510fe531928034475ff93623412750e4'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.772279Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xf96e942cbbef119253cef7f9346c35f571211575f174f64cf50d5b9e36f52111'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.772697Z","data":{"number":15,"place":[15],"id":"f5c47773-55aa-4d2f-912f-e6a2ad5fc499","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd93db43d624eda511d928bf7e6e5ad4b14f45d34e5778502ee3cd6dcdc09c3ca'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.772697Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xfa65351976fd129bf0121f08c844153bdd97a5aee6fb8255ce2aee7310e5730a'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.772697Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xc54b80a2b41f9c5dd5580adb4b8660276b5ea71a85e5a07d81136393a78d7fde'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:47:39.772697Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x4fdc88643bc04290e95998d5aa857662b6a1f0bbbbb38d16678e68bdacf8dc3e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.773335Z","data":{"number":16,"place":[16],"id":"d9780955-4fd0-4935-944a-8ab885409b17","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb63d8532777c70c6bb87700613f5ae32f3e905a79c9cf51929433e519f86b912'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.773335Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xb9f1d9ffecbe635ca9c7367e8d0a2f9622762934d60ba57414d1554dd663bc35'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.773335Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x2b4f8072507b13c4aa18ca095dc58bab3d950bb3392ea1f8e4e8b759ec6e1c4f'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T06:47:39.773335Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xc74ff109caebdb97204883e98482f582e6c6c51242b628043b400fadd95d0a61'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:47:39.773335Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x38f6db6acc1b8f0b5f4199ba2d0ec337c4a9d2d123f0b961a675f47a81cbf595'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:47:39.773335Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xa8f70e9d20751a8092cd730e4cd1a56784301812029719a96bcad378e24f4fe0'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T06:47:40.389951Z","data":{"speaker":""}}', '\x3422bda0995f34d9c540a8b3c2605dcf60ef82ea522512e3f09e5a696ce7229b'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.778868Z","data":{"number":17,"place":[17],"id":"f27d845f-268f-4466-acea-2d017fb1d3b0","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0dc4deb6e70e05e4b827a2881ea50dd22b23e2fdd374b25909a901d88a6aa901'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.778868Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x3d01fb5fc20c474631e23c659882b0934685bc199ab04b096f01e10b141e90a0'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.778868Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xa23db6808c05bac1a46d1051ca738942fe9d38ee406c6324d169c890a76f49b3'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T06:47:39.778868Z","data":{"character":"1.1","outcome":"escaped"}}', '\xb7d0eaabb6a16c27023999e22a3f4cdacd5205a9f26ee89f1361f20bfae2a2d6'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.779891Z","data":{"number":18,"place":[18],"id":"2633f775-b3d0-43b0-913d-8ed4ef6d6cce","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32cf3fc97aa1dee047f0f280ede556891d804720da648aa95551d34439fda80c'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:47:39.779891Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xfd70ce0309344e3042dd78dc25a0d0d4081b22f788b2747a973e27cc327de2bc'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.780463Z","data":{"number":19,"place":[19],"id":"fd6b4787-2e4c-4ebf-8782-9f8155c41e98","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a41f6028db43a382ec7cb1eb3404fe3192080a335f3fff203b7f39eef1e039c'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:47:39.780463Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe2d1211d340cc27e7699836d6cfacc0a7768693cf5bffc8a8306bdeec4c3a9af'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T06:47:39.780463Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xf8100b5cf60bbfce8f89de223400b54fe6fbe9e3fdc998e34216405516251e6f'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.862904Z","data":{"number":20,"place":[20],"id":"508a974e-94d1-48a0-b0ac-2f571c92b7a4","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x571a233a3f2b90c14b3916678e3a0300c54a84dc7cf9c0278bfec824468dc533'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:47:39.862904Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x761f7712c1505ed2639937a0972388474718afa7b8d918ea3ea63b1ba083f494'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.864065Z","data":{"number":21,"place":[21],"id":"33b8d752-ec67-4d56-b793-922322df5b7f","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8d447c539c17430c5ee81ccbee2d0dfbc16606752656546f81b10bb94e1dffd'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:47:39.864065Z","data":{"result":null}}', '\x8c2400b28fcc0328c718edfd8a282f993a1d327a97a20d758837bbfbe4180fd7'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.864581Z","data":{"number":22,"place":[22],"id":"1061a0cb-9459-40c0-9f33-ad0c828bd750","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45c8dc89a042c455e1edf7a369eefffc74abe2fe8b65f238f30853053f030579'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T06:47:39.864581Z","data":{"character":"1.1","levels":null}}', '\x424b2f27cfd2e8f001315dbd500eb267af6a379d61e3da13e1f77b71803b5143'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.865151Z","data":{"number":23,"place":[23],"id":"0a3dee65-0ed9-4fc9-9078-78c26e7950cb","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd0f6536ce1ab1bc850c61796f3e59cd272aa5ae701f7d3f79160985ae1e29fb'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.865151Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x997623932859e7304505edafade5f6d67f7c99ae0e38f3a6d58bddc8648980a1'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T06:47:39.865151Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x4a03f6be94bd9aad85d694ee9381a55d1639e3085fe3216ce51ca7675b7ec475'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.866022Z","data":{"number":24,"place":[24],"id":"ee8714c9-7caa-4276-b5e3-c9bd292ad8a0","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd54aa6be33fba10995947a9783a9093c86f824ca99f19c98554040bb8d1d17a8'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:47:39.866022Z","data":{"minutes":360,"rounds":0}}', '\xadcf25964ac4d533c5a2b776bd70251bac5aa1625d50e03f5022eb7227187401'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.870830Z","data":{"number":25,"place":[25],"id":"49416604-4029-44e6-a030-e8584fac7569","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b313d8ccf7850dd7c7e43e5593a3334f57021e8c50fbde4e12f062818938021'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:47:40.411030Z","data":{"name":"reves"}}', '\x4d945c0e8d1417a42dde4b9a0b6b26685265f4af0a6d9b18f1d829df87634165'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T06:47:39.870830Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x912d1da73eec07b3c4b6bb5441b734ce4f6d3eb24b552a80ca1099eb0a4b30b1'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.871403Z","data":{"number":26,"place":[26],"id":"d7e95330-dcfa-4021-b632-bf6971f9cd46","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1f5252a623b86c43f691722c94791f53a9c93d6e0fce7022229cb6724c9fd73'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.871403Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x746b64e563220d1da5c0e17496c214cf8af5a302a141f1a06cdb1281e87e377d'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.871403Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x58935b111e839d5dbdbf435d1199befea10e1de9ae3c41af1ed2be94e4c53474'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:47:39.871403Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x2ca7ef141bb8717f2f84e0e7d1a7ebb6780e787646e9d8ed145ecf8b40716ce3'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T06:47:39.871403Z","data":{"character":"6.1","steps":1,"open":true}}', '\xf0db16a961ce5d1cd2833fa22e344096b3cf01b2b4866407af1b9eeee0462d82'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.872321Z","data":{"number":27,"place":[27],"id":"a85185d5-bf8c-4d65-bb0c-3e064ae20b26","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8301528c7555a266e6a57e8815f8ac3b05481c087b4fd1e09677c7e59066db8e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:47:39.872321Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x5eba9bff31d0f377296ed900b8002738e0ddb2285103b2a2190b85158f0a884c'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.872779Z","data":{"number":28,"place":[28],"id":"bcabd4e4-2746-4db7-8288-158b5eeee02e","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x83f261a7a64f37ad03f4046a5a3ff6a63004fb4edddbc4de2937f3a03b5ee32e'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T06:47:39.872779Z","data":{"character":"5.1"}}', '\xbc41d0214b22f601aa15bbe847331ff4f4b94fb0a6080e2c826113e99e6dadab'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.873055Z","data":{"number":29,"place":[29],"id":"5e05b6d0-d636-4d61-af67-855f1a9801f7","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff3fe80f506b094f68629f940b05f81b10004fa6b3be183c8020af923c0f10a1'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:47:39.873055Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x472805036f4cdbd2c33fc89b372094df410eb0ff9098cebf12be334ea007aa73'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T06:47:39.873055Z","data":{"character":"5.1","levels":1}}', '\xd43be856ab62a04c2c185e540923dd43600e0eb72fa57ad8cb228d4877f9cab0'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:47:39.873055Z","data":{"minutes":1440,"rounds":0}}', '\x744e4759bed9544a6ecb4a0f2440f8a12f5fc8ca65b7e4c36a99312dd5327924'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.873563Z","data":{"number":30,"place":[30],"id":"8e9e9f35-0693-4b89-8310-40ea7f16ac2b","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x215d3c250b3c95e44e6abd086b54bbbe4f32b210e6512f270cb9451bb461047a'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:47:39.873563Z","data":{"ends_fight":true}}', '\x1ee66d9ff38cd48186939291ecbcd2dfb504ed0663e515bef38e40e3530fd5c4'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:39.880676Z","data":{"number":31,"place":[31],"id":"84b2359e-e4e5-4a0e-bc14-9505fd595682","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x453de72018025bf77f4b596013e7548889e062394563a10015566a7b15ab56b9'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:47:39.880676Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x913b94bb635790f1df6ad6a9d72d8ae0c84f32b19acc66c08651181d2394e3b1'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:39.972221Z","data":{"item":"9bb9349b-3655-4b85-9f94-479905329a25","title":"Spare","lines":["note secret -- Spare."]}}', '\x23df8a6c0a68c4486a77381272e06612834c01bb25db1927fd1b9e0f9c1a6bb1'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:40.068380Z","data":{"item":"8852705f-7aff-44be-a3fd-4c51a61061df","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x3118b74da2bed1fd2fe9633e5b6f9307483344af4adbb48adc9e619c7ff96a83'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:47:40.199665Z","data":{"item":"0a03221e-67c2-43a1-80e9-e4494454220a","title":"Storm","lines":["note secret -- Storm."]}}', '\x7e123f7141d956ec6c8df97c884069a7900d4b85d2e241d1b7828cc23138afbe'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:47:40.260088Z","data":{"item":"0a03221e-67c2-43a1-80e9-e4494454220a","rank":0}}', '\x3ee127e5d3210e63ae82029433c6fa93d9ddf0454c69af448eca55f5ea7c30f2'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:47:40.320134Z","data":{"item":"9bb9349b-3655-4b85-9f94-479905329a25"}}', '\x11ac2522fdd009b2bcb29a6ad6ecd5f5a4c0f17fbe36285ddf76173b5e3b0cd6'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:47:40.389951Z","data":{"number":32,"place":[32],"id":"2206e0c1-7534-4860-944b-f038bcece901","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"8852705f-7aff-44be-a3fd-4c51a61061df","held":false,"let_out":[],"shows":[]}}', '\x1487d258a4e2bc8a70bb1262d65dbe9e37ef156dae9f732cd75958bf82fa3fc2'),
	('bf515812-f600-4fbe-9049-4f8819d385d5', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:47:40.424456Z","data":{"archived":true}}', '\x10b89ab6e8a5592a5d60a95997a3e13e66449369b2d19f7497ba24f7c12c053f');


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


