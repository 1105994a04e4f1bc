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
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 1, '431e0feb-5247-4bc8-899e-6c562b81b2e9', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 2, '2c41d381-fc0e-445e-a251-2330bb615443', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 3, 'f4fdd891-772f-43bb-9cf8-df9b6830c51e', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 4, '8ab920ce-9d1c-4cdc-ab87-aedcfbce58dd', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 5, '57716cff-81f2-40ec-8341-a76c8c5777d4', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 6, '214f9b63-8378-47cf-b26a-39053e8b4712', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 7, '53acf6c2-588a-4a21-ab26-8e81b5bbb109', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 8, '1c33c9c3-5380-46c9-bca6-b6ff5992f406', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 9, '0042cfce-5e56-4540-b5dd-37127c063804', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 10, '80711c48-e227-4ee9-8bcd-ed94f463b029', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 11, '7c54a09c-c96e-499e-8c9c-056dc2f23ebd', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 12, 'f245602e-38f6-4440-9f9c-785bfa569167', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 13, '06f8a396-0fb7-42e4-93aa-8af22dbe9942', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 14, 'c8665eb7-dc23-4e2b-ae84-e7aa8322ccb2', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 15, '4b2d4118-1a39-404e-959d-ed2cd9f33f39', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 16, '4dea0619-4c2b-42ac-a00d-7809a75c6b87', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 17, '5271346a-1348-412c-a302-351957819ff0', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 18, '035887d1-e857-4925-938f-d57ea8763ddc', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 19, '5c5515e1-3c9c-4ad7-be68-e88ee66920e4', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 20, '6a1efc2b-0d8b-4511-9b0a-8e8812b5317d', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 22, '583138dc-34a6-4fc6-ae0c-318a0aaaf287', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 21, '9e67eb2a-2dfb-44cf-9f08-755bfa08b5db', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 23, '18aa699e-9fae-451a-8968-a0a0ae625cb3', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 24, 'dd49b569-6917-462c-af82-883ca798ed7f', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 25, 'a229125e-5eb0-45b4-9fff-ac6c9fb1fca7', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 26, 'bef2a862-a004-4284-a46b-0d61f50a7525', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 27, 'c109bba4-70b2-4b0a-a063-b40d381ad351', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 28, 'ccd9c2c7-20b7-49ad-ad87-605967eca705', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 29, '08580ad7-9d7b-4a5c-a134-0b3820c2292b', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 30, '6cdb97f7-4f48-4e29-8a83-67d607ccb15c', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 31, 'add39b04-a85f-4846-ae76-f33701ef5c40', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 32, '3696b9c5-0efe-4f06-82fa-8583c7615673', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 33, 'ee510c7c-f996-4aef-96ce-fb7ca31c5771', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 34, 'c7ad8cb4-3739-4e38-91ac-88ba3458b2ec', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 35, '0240b863-c334-4083-aae7-405fbe0180e1', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 36, '9d0cbd74-bd44-4549-a27a-a7cf465a397e', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 37, '0da00cb5-d8db-4a45-91a7-aae84685fb64', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 38, '2c0ea157-d9ac-45d1-84ab-12f3980daabe', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 39, '86be7f7d-4ba6-48a9-bbb7-a7841cb19515', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 40, 'be721983-e9c8-4fa5-8b12-dfd2e62c140a', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 41, '1ba7f086-0a38-41ec-b37a-56c3bb35c23d', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 42, 'ccd3122d-d9b8-4545-bb09-00050e2c542f', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 43, '68203208-ebfe-4813-b30f-84f3e70dcfdf', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 44, 'b58fab78-3c0e-4b25-aad7-8dfeac4cefa6', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 45, 'b009e11e-1d2d-4844-887e-bb025e5dbe0f', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 46, 'f22ce892-1fdc-4686-af4a-457b62e58a42', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 47, 'cae549e7-884c-4c19-8784-3f8c623b2156', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 48, '6d0c091b-6eee-4830-b8da-17c90c139c63', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 49, 'e193e60b-1599-49a6-a06e-c6486b2f9e25', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 50, '37ba195b-99f3-4b84-8ae9-fa11f1a8c048', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 51, '3a6429af-a7a1-465e-b233-4689673e78ef', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 52, '022a5d01-bb12-48ed-8ef0-884b4fbae686', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 53, 'd0863afb-72f7-4354-b765-23539346286c', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 54, 'd3a0d03b-1837-4acd-80c3-72b2e5f79270', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 55, 'da255b06-4a8b-4d6e-8a33-50eb28d4a2ad', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 56, 'df23e681-cb9b-496d-ab1f-8379b3140e10', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 57, '5f2f3cf9-57a2-4e28-a652-57ff699fd89e', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 58, '3c594e59-95c9-4e78-b15d-6ae6d6f6a154', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 59, 'dbccf7a3-e8be-481a-9e53-9e55dabb1bb8', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 60, '5df101d3-2973-4f02-8012-568bb65be19e', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 61, '281fb70f-8201-4aef-a6ec-d0b9e4606447', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 62, '78989d9c-aff0-4045-9a8c-2e0c933f2954', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 63, 'bd7663ff-fc5d-42f4-8228-773593ccf218', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 64, '58080c57-e4a3-4011-9faa-c2d0a62628fc', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 65, 'bab7c7ee-f20c-429f-8935-e9e71dbab9bc', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 66, '89c6f3fb-3f16-4515-8322-a50ee2138afc', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 67, 'd347af5b-b6c9-4c1f-b7ba-18c9c6bb9cdb', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 68, '3e8959d8-6c8a-4179-a795-fd5cec8e8869', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 69, '5610ef0c-c8ad-49f9-ba5d-d76eeb569648', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 70, 'c4f881d7-d834-43e2-8d9a-fc0d106f24fb', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 71, 'ea42ce5a-f364-4c2f-98ac-aaeea0ec4f02', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 72, '334fabfb-88ea-4d83-bdbe-4490ed9bc442', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 73, 'f59836e2-7bc0-448b-8ecb-dcbf2ff74cb3', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 74, 'a3e7c2b6-87cc-467a-ae0b-c6d2472cb4e8', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 75, '4951727d-cc0e-494f-b79b-eaf651ad116f', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 76, '8b558a4c-763e-451c-bc64-437bcca52361', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 77, '8303eaa1-dfed-41fa-a53f-2963673cc5d5', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 78, 'a9766b52-6101-4548-b3d4-39be97469a91', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 79, '0ef1de54-fd87-4991-a23c-02971c229c82', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 80, 'da3e4608-c772-4e98-bde1-4b396934e2cc', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 81, 'ef1f7dba-a346-4872-a31a-f2816d064950', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 82, '214569a3-a82e-42f3-b5d6-a24451898113', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 83, '585052e3-77ed-40f6-8a9b-8198303b9a96', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 84, '408b3698-5951-43d3-b2db-812e5e0a0c8c', '{84}', 195, 196, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 85, '1398c7fb-976d-4c01-a5c1-c002e923e5a8', '{85}', 197, 198, false, NULL, 74, 85, 'chat.1', NULL, NULL, false, NULL, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 86, '900531b6-a6aa-4b13-aea3-d8e5cf90169c', '{86}', 204, 205, false, NULL, NULL, 86, NULL, NULL, 'adf58ca5-3f1e-4f9b-966b-edcd82b13e47', true, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 1, 'a1053b0b-fa87-4e27-a4fd-9e5bd8058d7a', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 2, 'b76102e0-c3d0-4b62-b7ee-9bcd472fdc7b', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 3, 'a8cf4d05-472a-4e28-9830-16e3aedbc187', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 4, 'fe444e54-1424-4d4d-b85a-32861e348fbe', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 5, '83cefceb-b9d0-4c10-a740-0a04dc87eedf', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 6, '576098c3-c10d-47f7-a688-24aeeb91e2c8', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 7, '7f6d4dd1-a8bd-4fc6-b187-aacdb1447cd6', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 8, 'c33067c8-51b7-4a41-b9d1-e23de265c36b', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 9, '71077dd5-2531-4068-97ff-560cfc34b014', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 10, 'e938c68a-0e6e-4bf6-8a87-efe585731f5e', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 11, '798e85b4-7bff-4515-9276-2a4ba8c53bc9', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 12, '190c9627-17bf-42d0-837f-b976982d9aa5', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 13, '7c9bbcfd-445e-4daa-aad4-fd329d45057e', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 14, 'c9cd92df-5ab5-4660-98ef-997dcf585ade', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 15, '286e80b2-0d3e-4469-9407-f169f5b5cfe3', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 16, '6aad9d0f-ecd4-4e8b-ae66-20335cb61042', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 17, 'bdc42b42-8e85-4eb0-9484-bef43ddfc004', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 18, '2726d4ea-20b4-467f-ae41-ca1752d008aa', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 19, '48aab38d-91fd-425e-b188-2af6ee822fd9', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 20, 'ed3357a7-6194-437b-8962-21661f92dd86', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 21, 'c3e323e0-4dae-43b7-96e7-d8f64b6d7ca7', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 22, '261b59c6-d83f-44fd-bcfc-0c4737b63822', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 23, '79b55140-79c0-4fab-b44e-8fd928179eb5', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 24, '911d2d99-d3c5-4852-8397-70a3174cfc03', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 25, 'fb8f60ef-2f2b-4d00-bf0a-545fb3347ee6', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 26, '57d58a26-59ee-41bd-a6e8-560e95f3496f', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 27, '44bcd62a-0dcf-470e-b2d4-9d9c524e101e', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 28, 'eb9e3e7b-e760-494f-a580-ce183bda4d71', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 29, '6826b179-2e6e-49c7-a8e0-b8cc1c7f66d5', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 30, '6bcb6d1b-f4ec-4e57-9435-f997e419374f', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 31, '00153ef2-daa2-4a41-bb4f-7d3fa56afc85', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 32, 'bf1d18f0-810e-402b-96f6-7a05b584c402', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '4fd2c827-b0fb-4906-b2ac-983b9c1f75d2', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{51}', 'star', '{28}', 'true', '', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{52}', 'star', '{28}', 'false', '', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{53}', 'star', '{41}', 'true', '', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{54}', 'fight', '{26}', '[33]', '', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'robur', 'robur', 'robur', true, 207, 86, 74, 3, 74),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{72}', '1.1', 'Léa', ''),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{82}', '', 'Léonie', 'Léa'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{82}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '44e50335218e71027da66568623086e2f34da1b994495f4a61bb044d13a673a1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'c4959fbcecfc378da24d07d83141f6d2354dad95ce149659bd678327ab8cfb61'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'bcfc852e063098a93f20e53f014a59a23d9e0dcd90492e905e66445efa60b155'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'e3632f11becc63db482a1a048fe572212ff2c7a12b7552008511de15919910e4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '7c7e461e8edaa911659c24327cf03c2759e2a9430924b7fa43c65bfc586b212f'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '80d3a00252c6a057d7ec2e24838f77c73d94c77cd871dec018ddbec8fa686ff5'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '00b416daf96c36ab32c6d4bc08c78f056346347daaba77a36b0e2ee90d7ca138'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '95e7da9450c7c777fdbd967bbbaf4f9d892bf1bb7a2d5291c20bc57cad294915'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f7bfd43a788b82558639201a4da3c0e6d11202f68f3d96e5d5dd267ed6e7c967');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '1.1', '{83}', 'epilogue', 'She never flew again.', true, 83, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 73, 84, 73, '{84}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 85, 85, 74, '{85}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 71, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 72, 83, 72, '{83}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 83),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', 74, 85, 74, '{85}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', 86, 86, NULL, '{86}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{33}', 1, false, 'won'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 1, '{26}', 'On the stairs', 1, true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{38}', 'threshold', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{39}', 'threshold', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{40}', 'rescue', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{43}', 'threshold', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{44}', 'fate', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xde4ad4d8b1a75711a144e6ce8ff696fd0f98aff181e9722b5b2f4db335acef11', 'b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '2026-12-30 07:58:42.117929+00', NULL),
	('\x231be1352efa6d44b5e6248fb7d1f09df6ec30733c8cea8d52e9a8abd60b4731', 'b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '2026-12-30 07:58:42.174285+00', 'Léonie'),
	('\x9a6389dd808aae39e7ca13f60b8a942e884d21cd0c6f33e02bee39281909f89d', '6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '2026-12-30 07:58:42.74974+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '1.1', 'Aïsha d’Ys'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '2.1', 'Tobias'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '3.1', 'Sailor 1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '3.2', 'Sailor 2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '5.1', 'Mistake'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '4.1', 'Vane'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '4.1', 'Captain Vane'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '55.1', 'Guard 1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '55.2', 'Guard 2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', 'Coat'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '62.1', 'The sawn beam'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '76.1', 'Mole'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '1.1', 'Ysolde'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '2.1', 'Bram'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '3.1', 'Joss'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '5.1', 'Courlis'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'c671b2f7-6c7a-4229-b046-1a452f3bb070', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 'adf58ca5-3f1e-4f9b-966b-edcd82b13e47', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 'c1071c7b-c89d-4d0a-a5f0-af8973df9fb7', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '4fd2c827-b0fb-4906-b2ac-983b9c1f75d2', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '5b0537a6072291a519f1ada70e8edb879ce00421b1c9f39d4f5f0986b48d0ad4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '08a26125fac3182eb8a7a2414573ea27827af086a02b26dbcda7a6c6804ed9f9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', 'b950d0c7f8252e544f89873661f306cfec30becf44f9b46d5014088950a8928e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '5437fee021b73ef1e250b07f9abdcf8ce1aa54f51ba2f97cd6a1a54dbc15d3b7'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '94cf27466dced0f07a7516fd417435bb77bbd028d06d16c4460c8ae7f8fcea1c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '2711b4a5d567a6dfddee11cc97e26113197ce5346323b355f7d370b0325baf5e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'f291881e72d7c82e1e304f1bc16a84417410d2b6da03feff8f124ad71a822806'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '366eba4ed6b569dfe6f6c67fb80e5409585b1cf3bbde9c55ccbe075e56fc72f3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'f1dd0bf89e2819d808de47f5e982c75b1aa16e3319d3bd774079b85f8d53aa19'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'ead40b52db8271b4c91893343e6ac5e326d450bb4782aeb36d592204c5ff413f');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:58:40.626678Z","data":{"name":"Untitled","system":"robur"}}', '\x8ab1b6b4ce5cd663fc0e8456c8df7c6bb7e94fb55691e9b3341b4e80c1136807'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.627376Z","data":{"number":1,"place":[1],"id":"431e0feb-5247-4bc8-899e-6c562b81b2e9","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c24aa54da1692530d5a7db760e009b143c489e10b551ecb19dc1b0b51a85301'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.627376Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x06c3ba1d2a3e6a9ef112a751ada320f43f01f37ad821886ea5079b253f02f034'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.667918Z","data":{"number":2,"place":[2],"id":"2c41d381-fc0e-445e-a251-2330bb615443","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6eac02b4dbf39c5170cbc3a358c528d0f868289fd3221aa1bcdf84c9f3ff8fe5'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.667918Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x89c322671cdd223d4e99dd70c9397d72fab5cff882f9b2b2e7fabe78f519d973'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.704088Z","data":{"number":3,"place":[3],"id":"f4fdd891-772f-43bb-9cf8-df9b6830c51e","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb27383a5792c3eb33101bbff80270a60ab0c4b1b16c7300f66a6bf272ba4b305'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.704088Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x4f8fa8587375bdd4f59e1fd696ee5634500abc16c7892226e08f4299404a08d4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.704088Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe595fc9a86a03f148068301c64b8f0b2624880c1a4f73561a6f358d86e0977c0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.725331Z","data":{"number":4,"place":[4],"id":"8ab920ce-9d1c-4cdc-ab87-aedcfbce58dd","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf975fff6f02cca6bdcce2bd5c73b68860dac4782039b517154071f8e506b3f59'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.725331Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x159525d05a34e120e495b9cc1f6d8613154aec5c2680a691b1f536b10961119c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.752172Z","data":{"number":5,"place":[5],"id":"57716cff-81f2-40ec-8341-a76c8c5777d4","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2bc489150e34fe40751b902d049d10c12f4a5b4eccdbf519726412793730f031'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:40.752172Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe013eed71de3deb3781623bc7670bd89c41f8dd53a3ae1b44473b5aef49c78a9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.762940Z","data":{"number":6,"place":[6],"id":"214f9b63-8378-47cf-b26a-39053e8b4712","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x04acd1094ef3f5ad5966ff808f1756f81b663841da05628f25b1534596e82bfc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:40.762940Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x77f1a1cb16a6a25a39a73a102a6ca2777df0a22042a97fc861f51c7b345abd75'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:58:40.762940Z","data":{"character":"5.1"}}', '\xbc9de35670a2d70043364750ceafb78e46cbe8cb091fa5a26560b6e7cccff313'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.829858Z","data":{"number":7,"place":[7],"id":"53acf6c2-588a-4a21-ab26-8e81b5bbb109","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8ede7016ebda7ce9444c5c4dd38beb2b72fbf7cbbe877e005cbc9f713cb82dc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:58:40.829858Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x0cdb3e81f64363b7e2d3baedee1f9cf262174440d760224a3e600ba6af2ca63c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.833164Z","data":{"number":8,"place":[8],"id":"1c33c9c3-5380-46c9-bca6-b6ff5992f406","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd97923eef36f3fed7d588ffb14a02beab9880f129085960f5c82748585b0025'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:58:41.132267Z","data":{"character":"55.2","benched":true}}', '\x2e940467316ff7f9f209f5da02c5f8ed1f26ee77370f0cdeb7befc93a2a422ab'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:58:40.833164Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x99f89bdd1602ce7da502f6e843a232f67e78421f3db8f9d598e10e15c86ca02c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.836488Z","data":{"number":9,"place":[9],"id":"0042cfce-5e56-4540-b5dd-37127c063804","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7fecb2eded7797ff61b7331058256ef2d185087561e2484bfda32627895ae505'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:58:40.836488Z","data":{"rule":"nemesis_lock","on":true}}', '\xa09509ee6ac5cb87db9500970c911acd88643ea4866bb6ce888a77c9d59d751a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.837386Z","data":{"number":10,"place":[10],"id":"80711c48-e227-4ee9-8bcd-ed94f463b029","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0abc0a7db040515104150a77edc7e820fe21aa5d2df58eb3787e0fb53139f3e0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:40.837386Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbb39d7e2294f20f2a005d2f74f65aef4c6f52530531b9f37a47c4e07c90a68fa'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:58:40.837386Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xdf60520e9f4b1d8641c2169c2c943346bf434579554edd45549b735126573f33'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.861858Z","data":{"number":11,"place":[11],"id":"7c54a09c-c96e-499e-8c9c-056dc2f23ebd","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab4f908eb4f7dd2230e9175d837706d1248bc9c795f98eed8c52a4562155da03'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:58:40.861858Z","data":{"rule":"zero_trait_out","on":true}}', '\xae6315b42270874363dd547c17b52263631823a0f9a595f6121ccf576af01814'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.862951Z","data":{"number":12,"place":[12],"id":"f245602e-38f6-4440-9f9c-785bfa569167","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x963b6fbf3eb17c9d81a37955e9c674175329be06e1f93230c1127e8189812128'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:58:40.862951Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x383e8fdf8b999d86bf374b1e1b31237f404125c6f2926ae4c7b9932ca464319f'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.868194Z","data":{"number":13,"place":[13],"id":"06f8a396-0fb7-42e4-93aa-8af22dbe9942","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf1ba0535ad846dddb19d0e53b3c23e1a579ea40c2e1da2f6bfaf9505871a496'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:58:40.868194Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x8dd735914ffcf09b6489955276a261267b5f4e7493ca2b7b3b6ee0748717dee4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:40.868194Z","data":{"gauge":"alice"}}', '\xdf81b6c7009a5c38ba0b55808b1ab07b6303a867d207732a533615cac5a6b77c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.870474Z","data":{"number":14,"place":[14],"id":"c8665eb7-dc23-4e2b-ae84-e7aa8322ccb2","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1005b0e9afe7d91df87ccf686c5b7525061f901fa55b7ecaa31f06cc70e885af'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:58:40.870474Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x20c4e38765453453be65a1228201dcee196133eb6c857cc16b097379e358f1c0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:40.870474Z","data":{"gauge":"alice"}}', '\xc05bd7b5652b5da123d172fa56a7d0b58aa3128c180c897ae88ae35a53157839'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:40.870474Z","data":{"gauge":"vertigo"}}', '\x41a92249be0a36a7a9aa5b2f1e0fb0f2e2b856a9063062db46bbfa8cada1c8e9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.874714Z","data":{"number":15,"place":[15],"id":"4b2d4118-1a39-404e-959d-ed2cd9f33f39","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x304f5ec8b91f9f45288ecc1de35d147a03b66450a043713320ee7646ac5ee194'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:58:40.874714Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xa1b23eed6d44c258d1c51887bbe228eead9a4a788c51a57bd1ec5ff599382625'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:40.874714Z","data":{"gauge":"alice"}}', '\xf76e7d9482e07457bdb7a4c34547b1ae9ede78412bbf2b799fbd25c1948f0027'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.876438Z","data":{"number":16,"place":[16],"id":"4dea0619-4c2b-42ac-a00d-7809a75c6b87","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x76ece05f975b2d817031291e0a68c9d34cad549cd5963bb9268ce072b15bdf51'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:58:40.876438Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x092099ee6775920c9de65c18634178df0c32c451674790775b25cd13ed24e4aa'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:40.876438Z","data":{"gauge":"alice"}}', '\xd071091bcf2c31b25aa6f75d7801a3bdd2a48daefb013b49c2d4de40df14ebf2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.877759Z","data":{"number":17,"place":[17],"id":"5271346a-1348-412c-a302-351957819ff0","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe32dd3421437efb3410a26d4f6acc920483bd16dc68654be5c84a4f1cddfdede'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:40.877759Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x45727228548552a7140a88137cc42bfe2b8b84f026ba7210c98cd2f93900292d'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:41.042873Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x11a60417c35acec376c9a770befebd1e22dbdf861cf36e694a510373a053962d'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:58:42.262059Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x23114e3306fd81aed2969046eaa68bab62fa4630f3eb477c279e96d63ae9d151'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:58:40.877759Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xab9dcf5b7789d3a4009a727abdd2efb9e7fa1f1bcedbdcb039c53666df1a0077'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.908169Z","data":{"number":18,"place":[18],"id":"035887d1-e857-4925-938f-d57ea8763ddc","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf915b8348c687285a9a5cad9aa22d9ff194a4bb4678b9b82874db59f248cddfe'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:40.908169Z","data":{"speaker":""}}', '\x8d951a24b4a0780484023020d329531f6303fad0d565dc2032733fcda386f9ac'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.909360Z","data":{"number":19,"place":[19],"id":"5c5515e1-3c9c-4ad7-be68-e88ee66920e4","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3cbdc3e458279a4591fa78b3e57f301af86e71916b16285416558e8b677ce771'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:58:40.909360Z","data":{"action":18}}', '\xb56bce29ea79a8610de9fee572edddbca042639079b74d025c442ba3eb734dd9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.931113Z","data":{"number":20,"place":[20],"id":"6a1efc2b-0d8b-4511-9b0a-8e8812b5317d","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x174c51224b2934e5fbd5ab96922ac3031b114f89dee58de3d47e6927b16bf371'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:40.931113Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x6b47f894e23a66794ae129bcb8bbfb0b6dbbecb4eb02a2ab85ef6bd58248e9db'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:40.931113Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x08ca12f4618f8ecc3c80e8eb6fb9891e023e53915c895e30fec507f069d32863'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.933479Z","data":{"number":21,"place":[21],"id":"9e67eb2a-2dfb-44cf-9f08-755bfa08b5db","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c348d9fb7a64a390225a570fc68a1a5a7d56b433a244211584b7f24d81c2107'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:40.933479Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xb5986a47295582a13efef55c9578a40cad2be6c3905ff22e94f5c5e22e572813'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.935021Z","data":{"number":22,"place":[22],"id":"583138dc-34a6-4fc6-ae0c-318a0aaaf287","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38182e6fa9a21144f570cb2d8b6275ab714ebf51549bffe8e3fbfe465c93b319'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:40.935021Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x351d62861338662eb5e01a21c9f92cdd82c6ab579f1d24dad446806c58439afd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.936093Z","data":{"number":23,"place":[21],"id":"18aa699e-9fae-451a-8968-a0a0ae625cb3","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x074d41f57a70a8a1c121a127d4b6a05b81fce90c6e4804e3695076ee93339af0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:40.936093Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7646fc1712142a7d43177b3731f25aebfc085fc0178dc2acee9db96ba466b3d2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:40.936093Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x5a9f967c0263f29c71cf1ca2008fdfc50a0552cf07b3287c3df34d32539cfebe'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.974202Z","data":{"number":24,"place":[24],"id":"dd49b569-6917-462c-af82-883ca798ed7f","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f9ec6685c4ea18b6d1460061cf786f8d130ab6c85e28c6e2deea9f87c33bef4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:58:40.974202Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xd8411d6a61d5c9d8e75ed57dd669801a74f4144a4a1172e6ca15f387aceaa2b8'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.977880Z","data":{"number":25,"place":[25],"id":"a229125e-5eb0-45b4-9fff-ac6c9fb1fca7","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b492e93e0bdc0ea71d52e562e717ac312b2a5c4a5befcacf0eeb7f20282b5fd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:58:40.977880Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x0ff876717bf93952e075aecb9700f8f2e40854e2017824f77f2af82472378e5a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:58:40.977880Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xf11d760f146b21d78b8857936d5fa92198f9d2699b48642885c479e3446a55f1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:58:41.132267Z","data":{"character":"55.1","benched":true}}', '\x2075933305f0b0528002491338a4afc8f2592eea21efa62ec7950b17014d2310'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.980886Z","data":{"number":26,"place":[26],"id":"bef2a862-a004-4284-a46b-0d61f50a7525","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd19cbd4776b78ddc763efb6be3263631dff194d06a994ac7fe166b040458ffb0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:58:40.980886Z","data":{"title":"On the stairs","lasting":true}}', '\xe58bf11a164f2dea4934dc495957d72bd1deab42bb5d6199e15b373903f9d76d'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.983197Z","data":{"number":27,"place":[27],"id":"c109bba4-70b2-4b0a-a063-b40d381ad351","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c956f6e965fa402bb48a208e5730d011577f73467bd9b5f53289cf32a9edbcd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:58:40.983197Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x68e1ed99af71f3205cda537ef7b1fc58ee6e98def2f9430f3ca38aeb03c1041e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:58:40.983197Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x1a677c1a752fc79456b53f2646023c11a62fde6752b9e998af4657e3e2742314'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.984914Z","data":{"number":28,"place":[28],"id":"ccd9c2c7-20b7-49ad-ad87-605967eca705","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5c495bb43af2d41fce00cfb7ad8d71b37eb98ae2e8b6a8b86d4887d62a5133e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:58:40.984914Z","data":{}}', '\x5415ea3f75dfb6cdc1145ee794f964a6c534c9638bd5ab965666fe69dba0ff84'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.985394Z","data":{"number":29,"place":[29],"id":"08580ad7-9d7b-4a5c-a134-0b3820c2292b","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7017ebe5c4cd9b4827638b649dc44fc2cdc8e32b200414a74213614f6e714bcb'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:58:40.985394Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x8e5ecf5373bd1fee0eda36ff662dfc421fadc376678f3990955250197970007a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.986799Z","data":{"number":30,"place":[30],"id":"6cdb97f7-4f48-4e29-8a83-67d607ccb15c","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82e4e9601fffb4088321ae7adac69b69f9c2bd8d4a8b805b861c69c5ad585caa'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:58:40.986799Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x5669a994d5b2a46bcf3931c4f3d32805357551c0bc0a102d376f40e28d76522d'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:58:40.986799Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x8244c6f197a6d70c986b816abb4cb7280710808c75611d9410b57cadaf54bdeb'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.990602Z","data":{"number":31,"place":[31],"id":"add39b04-a85f-4846-ae76-f33701ef5c40","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcad94099f317a6a70d015bbe59c3100fe2c553719d4c9d8d60c1d6a7ccc6f14a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:58:40.990602Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xc991c04925e5e6946ca6307611eb3769aab738ddda84d3f09867b4ba8076912d'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.991658Z","data":{"number":32,"place":[32],"id":"3696b9c5-0efe-4f06-82fa-8583c7615673","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72c7f07f774ddc1df6ca45bf10286b70cfeb7d8012e856b686b8b2ce217e0b76'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:58:40.991658Z","data":{"character":"2.1","use":"defence","target":null}}', '\x5d7a6d5e544c47351a065dcb464ab240027a0962682fb496c27e6d43d524b1ac'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:58:40.991658Z","data":{"character":"2.1"}}', '\x6571abe7a4063659b899d88568c1c2542358bfc2d406e43bf8ce2b1099bf3561'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.992408Z","data":{"number":33,"place":[33],"id":"ee510c7c-f996-4aef-96ce-fb7ca31c5771","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45a704e30273d8105a71a967626a5d9ab6ddf422f8e82ff6d9a6eb74f6223b04'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:58:40.992408Z","data":{"result":"won"}}', '\xce51fa642b791ea69cd45e56bfc3f28b3aab871896e14df3786ed39e1765d7fd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.994288Z","data":{"number":34,"place":[34],"id":"c7ad8cb4-3739-4e38-91ac-88ba3458b2ec","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2691c81f6cb42e427dd2fcf4b4fbacd9544c679c5f968a10a78ad6cfdb192d7a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:58:40.994288Z","data":{"character":"1.1","trait":null,"points":0}}', '\xdcaff8a4349cea448c785067d1f0186355aa3494b7c7b74fb49e1729e7944af1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.995095Z","data":{"number":35,"place":[35],"id":"0240b863-c334-4083-aae7-405fbe0180e1","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9af4f6590a6fe63829af092bc8fb001489bebf7228b5fd956b9aa6797c2340fc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:58:40.995095Z","data":{"character":"3.1","fate":"retired"}}', '\x3dfb4b5e9c13712e5520cbb7b352255aafa9241a0ac3ab34a60fd0c577635496'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:58:40.995095Z","data":{"character":"3.2","fate":"retired"}}', '\x0c4e86c7025601ad738cfa99c59dfbc50f6f81dd3de195f2d49e645fdf514ade'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:40.996470Z","data":{"number":36,"place":[36],"id":"9d0cbd74-bd44-4549-a27a-a7cf465a397e","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x46c3c4943cc570cb4524e1642a1d53cba572316f03b5c7775b9afa5af373919d'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:58:40.996470Z","data":{"character":"4.1","sheet":true}}', '\x1dae2e82a0d62ebdbb15e297a901fe0a148fdf512e4ba2052b3259bdc96e6b40'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.009897Z","data":{"number":37,"place":[37],"id":"0da00cb5-d8db-4a45-91a7-aae84685fb64","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55eb197ba076b4271ca92f216de8d0aecec80f992818331e5e4e9c2a70e45713'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:58:41.009897Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x2f75efd2c107c77c2b82622372d4ac566e6e671c45f2608f64752c55572dcfa9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:58:41.009897Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xc46b8ab89a6597e00fabf6e6a21dcae1a61c66a08beb36db9af065db20cde6e3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.026731Z","data":{"number":38,"place":[38],"id":"2c0ea157-d9ac-45d1-84ab-12f3980daabe","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x782c63892467f3516eff1899143bff831cef247219eb0c59552d713236e9d0d1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.026731Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x28782a1ad1f72881f32198d2147cc6bd6ff4a7a39860d7b1a36b1c7305a556d4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.027927Z","data":{"number":39,"place":[39],"id":"86be7f7d-4ba6-48a9-bbb7-a7841cb19515","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc19b9298428208d7c36c46169bb8bdce384ae3404f31817830224bdc9c47a09'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.027927Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xfc8f33bf692529016055f782020f8420cc43e7850561452a12f7170a8dc0405a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.028978Z","data":{"number":40,"place":[40],"id":"be721983-e9c8-4fa5-8b12-dfd2e62c140a","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ddb99c21377739b1c53be753eb08376b3bff3a8a9d67d84aa37c133f161e194'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:58:41.028978Z","data":{"character":"2.1","helper":"1.1"}}', '\xb7ac89228437cb35de3b858142028142d01f96319b3fa4aefed61f70ed776b97'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.028978Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x902d4132e11adca62ddd7f1f25a76252607523ebf50387907315dd18ab555167'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.029820Z","data":{"number":41,"place":[41],"id":"1ba7f086-0a38-41ec-b37a-56c3bb35c23d","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4015cd340bc829e09dd965fd89bd3b1ffe9c4aeac610a0bb2e4d2291a666f534'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:58:41.029820Z","data":{"ends_fight":true}}', '\x64871dc8c435867978b062da3cdab057c38ec4a3a2144170abea28b9aba0eb42'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.031573Z","data":{"number":42,"place":[42],"id":"ccd3122d-d9b8-4545-bb09-00050e2c542f","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91283f2641f978b79d559961d53bc031b93286247e896a2ba36eb4b937906f2a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:58:41.031573Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x0977fab4719500790941a591880890889456c7b5185848da272b34b7d45333cd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:41.031573Z","data":{"gauge":"alice"}}', '\xefb9146b0dfd56a9bfb65b4322fc27ba80779d981cf261c1668f8e18cf4beaa7'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:58:41.031573Z","data":{"gauge":"vertigo"}}', '\x87b28d82815f433c1bd3fec28c004895def7bb687e04afff043a128cac6d1313'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.040028Z","data":{"number":43,"place":[43],"id":"68203208-ebfe-4813-b30f-84f3e70dcfdf","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68c26dbd2278a4526906f1c2e8cf1405ebe0fcc298c6da868b22db52d424b990'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.040028Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xcf0e111825b70f6b1ef4ccc91e10b468c77db5147ca1e24eb11576b4278b4407'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.041181Z","data":{"number":44,"place":[44],"id":"b58fab78-3c0e-4b25-aad7-8dfeac4cefa6","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20cd7e3d4fdb37b06eaf02bf0c10a4b90c483a0421efa91bec2dfc40be5a0f65'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:58:41.041181Z","data":{"character":"2.1"}}', '\x0ce39b062acbc26417dc61488f7f2c1e2d41ab170ded9bde1bf77bb9625852d1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.041784Z","data":{"number":45,"place":[45],"id":"b009e11e-1d2d-4844-887e-bb025e5dbe0f","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8a1afc31301e36feb1641aeb9346fc20359de39db92dffef7d4666833894d75'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.041784Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x9e3c68543aa2d05b4458166ec66c5e7bcc43f94e670952dd7cf4d7c0ee701b48'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.042873Z","data":{"number":46,"place":[46],"id":"f22ce892-1fdc-4686-af4a-457b62e58a42","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe82e0dd2863a4d68578d1a8dd40389d93906736fd23039fd073f02ddd988d78e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:58:41.042873Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xedf26f9bef24d2f610c38b38903a3f65e8632e89ace92a35439ab42a0774dac9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.067206Z","data":{"number":47,"place":[47],"id":"cae549e7-884c-4c19-8784-3f8c623b2156","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99e69ece50a446070a8c669c04431a47f324105a7984d2257545a077e132734a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:41.067206Z","data":{"speaker":""}}', '\xbfbbdc81c23b2c859f6146f60ef798989a850650de8718ceb9b564e6a0ddd3f0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.067930Z","data":{"number":48,"place":[25,-48,48],"id":"6d0c091b-6eee-4830-b8da-17c90c139c63","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88e4af32000e2b2eb998cd2c3469a103529793b01b103de0812bd1af566141aa'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:41.067930Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x73628b771b341982b2151b09f8927e7e17533ebfc5a55b33eabaf939c066d1d7'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:41.067930Z","data":{"speaker":""}}', '\xabc829f31350515ceae414b88cc984a18f75c2d3e6ac65389094499ab4a0a0a3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.092897Z","data":{"number":49,"place":[49],"id":"e193e60b-1599-49a6-a06e-c6486b2f9e25","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c92fca8a471c2db663148aea952fedf0f9759d2a64a78c6292c6c07d284141c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:41.092897Z","data":{"speaker":""}}', '\x49ec64b55a0116e7bdfe9bb4eb88be033b9f3a629d49a16f78b63e88e0c27e61'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.094669Z","data":{"number":50,"place":[50],"id":"37ba195b-99f3-4b84-8ae9-fa11f1a8c048","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36335fe5945b7286ba47dd08068787a7e19e7ca6ce8fcfbd89d7cf1f601754b4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:41.094669Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x8958aa60847ead28554d02daa7bf957e77deef89e359e9ccf037017c8f082fc1'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.111640Z","data":{"number":51,"place":[51],"id":"3a6429af-a7a1-465e-b233-4689673e78ef","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbadc1d63ca62d26fcd7dbac853acc601f90ddfd8643703b910e1e4504c26dae2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:58:41.111640Z","data":{"place":[28],"starred":true}}', '\x5a5e9505745adc41b0ec33a47219f3e08b36cc6a80158167c471b8edcc43d070'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.115983Z","data":{"number":52,"place":[52],"id":"022a5d01-bb12-48ed-8ef0-884b4fbae686","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x636b09507fa8008adbe561fe9183e56fa5906c29cc6382cd8c89e0ed8e184b8a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:58:41.115983Z","data":{"place":[28],"starred":false}}', '\x56adf855505f744926a1cce9225335ee04634967508aeb6c4076dfdf1cdfcadb'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.119156Z","data":{"number":53,"place":[53],"id":"d0863afb-72f7-4354-b765-23539346286c","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9ca507f51ed8298ba808650b16c3410053ea5fa767474bc56c7540987231d74'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:58:41.119156Z","data":{"place":[41],"starred":true}}', '\x2a15c179205c8e73ad2da646fa97d37444e59b9668719588439b8674f04c8f7c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.122799Z","data":{"number":54,"place":[54],"id":"d3a0d03b-1837-4acd-80c3-72b2e5f79270","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20805df015322c97fcddeadbadde035b8ec009f833c2a8e2c55ed4ec5fc1ae6c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:58:41.122799Z","data":{"place":[26],"last":[33]}}', '\x31f49fdc68690c34f64e5047f212b7869870edabbd88f373e5f4416d73eb43ed'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.128575Z","data":{"number":55,"place":[55],"id":"da255b06-4a8b-4d6e-8a33-50eb28d4a2ad","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee3e048d6be2673312b7b77addd00df29ea22536f4c721226ffab9f232b33f32'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:41.128575Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xce2e85c95d8f096346be7c19e11d9bffb0203743a2550e9579b2c76cbea9a732'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:41.128575Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7a9fa9c2313db5735d907499289d7bd8db46f8b0f988c0ed9ca3ee04ab36f840'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.132267Z","data":{"number":56,"place":[56],"id":"df23e681-cb9b-496d-ab1f-8379b3140e10","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cbc223a6c1527d34ee998182def1cc0fe2e9dea6a7d3ae88a86acbd2481cf9e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.133119Z","data":{"number":57,"place":[57],"id":"5f2f3cf9-57a2-4e28-a652-57ff699fd89e","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x62e9ad2027a4df26f6de46e4c5b33ae8a315c71fb97dd50dee818933343525da'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:58:41.133119Z","data":{"character":"55.1","benched":false}}', '\x3dbe6e462387a0817d72191aa24018a27573b875f7584663bd61a49146f331dc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.133713Z","data":{"number":58,"place":[58],"id":"3c594e59-95c9-4e78-b15d-6ae6d6f6a154","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x791d0cc327d50212cba010ad65bc6044bec6bc476a62ebf492d54953abced8c2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:58:41.133713Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xc651699fb518475d76ceddd8707b5e703a62f565e67b03077cb42ad3303e9635'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.134633Z","data":{"number":59,"place":[59],"id":"dbccf7a3-e8be-481a-9e53-9e55dabb1bb8","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x493677cd9983f29fba58ebf9ea2a6f70fdc11e2e7e2e2b85645594d5c99030df'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:58:41.134633Z","data":{"place":[58],"words":"They all bow."}}', '\xb7899e1a923c0b5c08588e9f31f22f9f99061b43a637c194d7294060d2af33bf'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.142187Z","data":{"number":60,"place":[60],"id":"5df101d3-2973-4f02-8012-568bb65be19e","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc343ae4ed7c8e6a3e8e3f688eca7edf9d642c939339e99e0e9125820f32f99bc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:58:41.142187Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x169348cb2bbeb7ab90e67a0e17c98839be85c430317d4470ace3bfa47929b7ae'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.150550Z","data":{"number":61,"place":[61],"id":"281fb70f-8201-4aef-a6ec-d0b9e4606447","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7235c2dd0a63f7fa57e7f0e62fd28d8c7c3252c3490ebc9e77126aa0c273f64b'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:58:41.150550Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x280add0627a80818251df67b060a3ac3fac53b5fb6092362d473c91272061fb0'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.156045Z","data":{"number":62,"place":[62],"id":"78989d9c-aff0-4045-9a8c-2e0c933f2954","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x695d185c7e971b78dd9500b1e3421681db70e0f86f3619df670f05c25efe333b'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:58:41.156045Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xfe43f5e816fbe83cd92bdcc929ffdf43a2ff41e3e1c6141e819878e6556ca7ac'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.162036Z","data":{"number":63,"place":[63],"id":"bd7663ff-fc5d-42f4-8228-773593ccf218","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb89863cc496f80ac9e3add45ec65bbf67edddda165a8548a1ca062b7e55f5780'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:58:41.162036Z","data":{"item":"60.1","holder":"1.1"}}', '\x0629366dd68d4c022ace53ea8937f23c609fe9aeeed188d1869a63da910a9241'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:58:41.162036Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x67e8af6f9b603a266325bbb164b412f14fd121bed7fe59d97cb244046b2fe4b2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.172302Z","data":{"number":64,"place":[64],"id":"58080c57-e4a3-4011-9faa-c2d0a62628fc","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbfde18f5fe3719f5c3415d2abd8a9e315e3a06dfa17923afb87f66de3036c4ae'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:58:41.172302Z","data":{"item":"60.1","armour":2}}', '\xb0ecf71b557ace435cc8bf96f8ede9e99206a34b02d68c23d96300c7b92540dd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:58:41.172302Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xeaa864a2540e249048ad7aab0439ac6d29b5a966073fd9780dbb0c1d37a11fe3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.180438Z","data":{"number":65,"place":[65],"id":"bab7c7ee-f20c-429f-8935-e9e71dbab9bc","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5dfaf3fa20667f9edd579dba6978c0e7120256114b5ed2ad326f55eaf717a93'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:58:41.180438Z","data":{"character":"1.1","for_gm":false}}', '\xd6ba1d3d2fe9134d43b172862844b22ea06c6df7e3057e24d73e6f949669f6cb'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 201, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:41.717599Z","data":{"item":"c671b2f7-6c7a-4229-b046-1a452f3bb070","title":"Storm","lines":["note secret -- Storm."]}}', '\x66dea36d17b18cf48407100fb42d69d1cdba75a45e42ef2e12390e0a698c735a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.260924Z","data":{"number":66,"place":[66],"id":"89c6f3fb-3f16-4515-8322-a50ee2138afc","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1202712e70e4d7bdf798720523102980d6865c6f6e4a4789808b6c9b205adda3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:58:41.260924Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x141404d1e3075640ffece7f0050202fa0a1cbef295c5b922bcd514328fb125d4'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.300116Z","data":{"number":67,"place":[67],"id":"d347af5b-b6c9-4c1f-b7ba-18c9c6bb9cdb","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf92b431f87f1589989da63d6f67c72ff938c872d8386efd1b6db6ff9040a9630'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:58:41.300116Z","data":{"thread":"62.1"}}', '\xd71296dfe2c1fba0ba542536e51dbf852875bfa9600e8099adcf2c383ac3855a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.317675Z","data":{"number":68,"place":[68],"id":"3e8959d8-6c8a-4179-a795-fd5cec8e8869","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc554a4102604e80007259feb52f0d22bf9a56f34c24f821cc0fa472eb45d22d7'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:58:41.317675Z","data":{"character":"55.2","fate":"dead"}}', '\x965a74fad5f7955dc65a93c0d52e41eada27e2c1b1e1cf847373256a14076993'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.325899Z","data":{"number":69,"place":[69],"id":"5610ef0c-c8ad-49f9-ba5d-d76eeb569648","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f0a28572f934bd658e4d4db756ac6d32afb6b3c9405a65f739b50cb57d8e81a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:58:41.325899Z","data":{"character":"2.1","as_npc":true}}', '\xeed9619a7d7ba101f27b11141bef89cfa7f5bb6dae957bf1bf8a042a9e9f6fdd'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:58:41.325899Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x5239d52bac7a93457bd28fc81a885bb73cfc70fd94925ffd9ceb9c4b5ac18325'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.352237Z","data":{"number":70,"place":[70],"id":"c4f881d7-d834-43e2-8d9a-fc0d106f24fb","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77c014799bfe78710720b3d217668ee4ee0435523b7ef342f401bc2541e1f375'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:58:41.352237Z","data":{"place":[42]}}', '\x697f4abd765b10a0c228d618e3dcf39f977760691e146fb07b99bf2a402d7fa6'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.359057Z","data":{"number":71,"place":[71],"id":"ea42ce5a-f364-4c2f-98ac-aaeea0ec4f02","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x334426874a8833b0ee60364cf42e5f63b7b6124552dc2d4cbadae3900c353cd5'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:58:41.359057Z","data":{"place":[42]}}', '\xb3d8fd02a89a61ac2319a17b7c604bf1a7b7f8c9748df423c8935d5a00c9d5f9'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.364859Z","data":{"number":72,"place":[72],"id":"334fabfb-88ea-4d83-bdbe-4490ed9bc442","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1091fb5a875475b2a749dcfc027555ac244b0ce835e99cfc9cab55f985a1420'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:58:41.364859Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xad07e872359518d2d2d091825fd831c828f7a9703c665be17e05eb08b076bc80'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.373563Z","data":{"number":73,"place":[73],"id":"f59836e2-7bc0-448b-8ecb-dcbf2ff74cb3","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbdbcaba9c3eb05e2fa55d0bd094b6e07be306292f4f52359a48cda18a371d033'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:58:41.373563Z","data":{"reader":"Léa"}}', '\xc31c49374d761415080d7a40420c0c1f4726959bf91e17a02eb9296cb65c0d0c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.378614Z","data":{"number":74,"place":[74],"id":"a3e7c2b6-87cc-467a-ae0b-c6d2472cb4e8","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98dcc6f1c557d1122c0efcad4e180413fec716c30e7646682e8ff5f74664dd24'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:41.378614Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x5fd896f3dd5350a1eda4fab8c5e1e0071c77666c5b3ee1f690c69660a2a1d279'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.379563Z","data":{"number":75,"place":[75],"id":"4951727d-cc0e-494f-b79b-eaf651ad116f","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ebadc999c780d28299e0bd8fbe010d4084458d35fb61f85433fef64a2134a69'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:58:41.379563Z","data":{"reader":"Léa"}}', '\x98f02c85a2945b0befcaa7f7b01720ebb262e999747453ce1ad3c430a964046a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 202, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:58:41.751414Z","data":{"item":"c671b2f7-6c7a-4229-b046-1a452f3bb070","rank":0}}', '\x463b36e7f5ac37f39a48c599d5058bebdf63ad5c33980401007051e81122750e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.379891Z","data":{"number":76,"place":[76],"id":"8b558a4c-763e-451c-bc64-437bcca52361","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf0c5c859d29ba63a464fccaa530ec4ea1ee847b714f4e537e7ed8c9a7467933'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:58:41.379891Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3417e1dafc2841cf3c366c11e1e6a36543885ef827156e840ce1ab3a8a65c541'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.389766Z","data":{"number":77,"place":[77],"id":"8303eaa1-dfed-41fa-a53f-2963673cc5d5","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06b86b5c274a2d6d1b0714c58b0a0031b20f3dd3b208f8c12e81e47b2e43a9dc'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:58:41.389766Z","data":{"character":"76.1","for_gm":false}}', '\xadf35f55dc35303f82160d5a47d5a0fd2d7a1607ec04e511e5a9f1d7f61a9d66'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.400246Z","data":{"number":78,"place":[78],"id":"a9766b52-6101-4548-b3d4-39be97469a91","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x40307569c4a44e8eb5de82624891f9d3433d5d08ebbfd6903f0458639ceadb12'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:41.400246Z","data":{"speaker":""}}', '\xae02f1140e4161d8938e33e1f72208507aa02986519dbba623986db4a7322e34'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.410600Z","data":{"number":79,"place":[79],"id":"0ef1de54-fd87-4991-a23c-02971c229c82","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xc41ade7bd4afcc92417e479d3c4e891c297990e4b56d06edb9273b0f35adc7b8'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:58:41.410600Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x66a41a304a2bea4441bfa1f3522cf9d4b6fa2367af288761fe6131b0d4956d8a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.415910Z","data":{"number":80,"place":[80],"id":"da3e4608-c772-4e98-bde1-4b396934e2cc","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xcbeb530e6285c5c3f69d010d34cb5ae7518e362f44279465bd80b5e7e88e0236'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:58:41.415910Z","data":{"character":"76.1","sheet":false}}', '\x1759a504c985bdeddd8015f96e54cd17d38bafa1e5ebec735dc581d74079463a'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.436862Z","data":{"number":81,"place":[81],"id":"ef1f7dba-a346-4872-a31a-f2816d064950","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f187b1c1a68297073566c248a7810760b468288f70ddcd4667cead488764284'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:58:41.436862Z","data":{"character":"60.1"}}', '\x9d92360792bb4f072552ebceaff728af761b26a12d4b204de705fc38a4a8b7a2'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.468313Z","data":{"number":82,"place":[82],"id":"214569a3-a82e-42f3-b5d6-a24451898113","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x313231c10cac78c13e17393f3486ba3ee06fca487ca48806bc08751fa2098e84'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 192, 'story.player-renamed', '{"version":1,"at":"2026-12-30T07:58:41.468313Z","data":{"was":"Léa","now":"Léonie"}}', '\xfb784a8dd06bd0edaa7dc7ac2d20b0e3153647abe5cb562ef72bb566f3f5e498'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.469914Z","data":{"number":83,"place":[83],"id":"585052e3-77ed-40f6-8a9b-8198303b9a96","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bff045f2f15f79f22a88563e10d53401d621b6d7a63cec950691e6e896d4e0e'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 194, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:58:41.469914Z","data":{"character":"1.1"}}', '\xa14f478cc88f7af2ce471492c83a4a27bc54a57b53f2f6e666c4ef416b3b1b20'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.479591Z","data":{"number":84,"place":[84],"id":"408b3698-5951-43d3-b2db-812e5e0a0c8c","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x521ddcebaf57dd9456a2c2b58c8e64e4d1bc25a111a0524eb868c9d376c3e402'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 196, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:58:41.479591Z","data":{}}', '\x73c6f0f147990d17cbf0ab9878d1bfb9682480da165ba058b2c3d12880c307f3'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.495652Z","data":{"number":85,"place":[85],"id":"1398c7fb-976d-4c01-a5c1-c002e923e5a8","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":85,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa312be86fd3a8bf31380323a6394df83d151ae8e0442c20feac0f24503348ee8'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 198, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:58:41.495652Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xfaf1de489911c89e604d534720bc19ec91b41177f329d117dd2468ce543bb816'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:41.591301Z","data":{"item":"09d6bd2f-ad8a-49e3-b8df-1ad01c680b0c","title":"Spare","lines":["note secret -- Spare."]}}', '\x74c4d07eabd5251841f0474e98f793db60d4c113f110147cf4fd410a5084da70'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 200, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:41.669882Z","data":{"item":"adf58ca5-3f1e-4f9b-966b-edcd82b13e47","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xee9b26ec6ec9cd51ed66e2a1531e9817b12374733d3bf0ffff02b6ee0dba624c'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 203, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:58:41.793467Z","data":{"item":"09d6bd2f-ad8a-49e3-b8df-1ad01c680b0c"}}', '\x41f450c9875fc2f5115c95e13863e192253a60691a72e30853c6b44a5b2587f7'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:41.849258Z","data":{"number":86,"place":[86],"id":"900531b6-a6aa-4b13-aea3-d8e5cf90169c","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":86,"source":null,"by":"","prepared":"adf58ca5-3f1e-4f9b-966b-edcd82b13e47","held":false,"let_out":[],"shows":[]}}', '\x654a4c9748505c07a4367360ba25e1ee12c6563d957c2fec390839d106ed6ce6'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 205, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:41.849258Z","data":{"speaker":""}}', '\xe66b1cc529c61053b7223c69e8bdb8b697e4ae84798c8687b6519d5d39b51c90'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 206, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:58:41.860867Z","data":{"name":"robur"}}', '\x9000d507d2395b746be023238937110ef983c01a230156670c8d628de55a3d71'),
	('b0922a71-1e9a-44bf-ad79-d5bec1f6436e', 207, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:58:41.869024Z","data":{"archived":true}}', '\xccff4e57c7197921286ff47c7921b53bc9f8f93fc71ed8ba22f7b779a0756e4c'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:58:42.199412Z","data":{"name":"Untitled","system":"reves"}}', '\x38d7ea0e235f3edba7ac4bb1f0de0373a3eaeb3de42896ae0da565284a49b456'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.199931Z","data":{"number":1,"place":[1],"id":"a1053b0b-fa87-4e27-a4fd-9e5bd8058d7a","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57ae5eb16fe75df15924245b6a55517f08e5753c6364c4f0cc8592e59543926d'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.199931Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x92a34ab2a998ca550e94c626664a1bf7621a51ea24318e114e46b6406ca4bcac'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.222695Z","data":{"number":2,"place":[2],"id":"b76102e0-c3d0-4b62-b7ee-9bcd472fdc7b","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbecd9be83bb9fbc53a0b1c14f5a379fdb8d0b9c209c6a5f348d9a5094ec6ef1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.222695Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x62e0363f30cbef7df1d176c22bde6d28cdde84dcf421cd23f725d7ef44862eab'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.239697Z","data":{"number":3,"place":[3],"id":"a8cf4d05-472a-4e28-9830-16e3aedbc187","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d912eeba64fee7d3719011a4bc49579e0a8a359c9d8db3e6ad49659517428d4'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.239697Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5794d69bfe4ba864f5e47c4e3599506e39c4293e93088fca6640c578e3caa098'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.246370Z","data":{"number":4,"place":[4],"id":"fe444e54-1424-4d4d-b85a-32861e348fbe","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9566a7eb0adcf6462446d4405e1d6740d544693b825e88d43a24a14ce6d2318'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.246370Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xdffc5fe8306bb7edaa38cacd85afc90d53c0c05c0efb3c5f3d4b30240bf52229'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.251457Z","data":{"number":5,"place":[5],"id":"83cefceb-b9d0-4c10-a740-0a04dc87eedf","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91c2ee77cf1c57d3c32c975b473df441575f724165251ab241bcdfd446001774'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.251457Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x96d761fb6ccdb2cf3c9aaa1ac343cf37bd7e8a72f248895953280cc83f7714d8'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:58:42.251457Z","data":{"character":"5.1","sheet":true}}', '\x9fc4fe4bfc129333ec95600d0a73ba0d6c242d08a48de707904177bb565c38c0'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.257543Z","data":{"number":6,"place":[6],"id":"576098c3-c10d-47f7-a688-24aeeb91e2c8","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb58f7abaa10cd552022047b8812ebbf6627261062212e7254720eb3402d0be71'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:58:42.257543Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8fe1ffe7b02f4b9b717875a820417cc9b2ef642450f63ebb26366f0ac0dcd4f1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.262059Z","data":{"number":7,"place":[7],"id":"7f6d4dd1-a8bd-4fc6-b187-aacdb1447cd6","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb463a90a15f2781e26f80d4ee2dc65976eeacafab9e1b207b620510bfb05a9b1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.268682Z","data":{"number":8,"place":[8],"id":"c33067c8-51b7-4a41-b9d1-e23de265c36b","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc21519dcc24b2ecb3ca36eeadad07626a5188022e6b9da91de87a28b7f90b474'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:58:42.268682Z","data":{"opposition":"margin"}}', '\x8589ebbe5bf404161befcc05bf3feb2ea96b80bd9bc1371b19706adfc830fd2e'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.269451Z","data":{"number":9,"place":[9],"id":"71077dd5-2531-4068-97ff-560cfc34b014","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x306f7dea48db7362cc5acb06f0567df43a4a43735b183031a74117241ded622b'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:42.269451Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xeb6ec009ba608db0bdffa3ec57e422fcff53d0af386684cb05179fb3b6fe174f'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:58:42.269451Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x1542ce725be3910f042c14d48020a29ef79e9f95ba0f68affc2a2ad4e88dab0c'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.289880Z","data":{"number":10,"place":[10],"id":"e938c68a-0e6e-4bf6-8a87-efe585731f5e","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcece3af65a21fc4973558f004b2bdea6c0d6ddbf62556f2d90f2f527adb4d69e'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:58:42.289880Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x55bf74c82e887c62a44bb5c91ead112cf83d99ba1953fd544f435d9703744214'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.290988Z","data":{"number":11,"place":[11],"id":"798e85b4-7bff-4515-9276-2a4ba8c53bc9","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc570930a2ea83b6bd9e39c24f7b7cb2037e0fe3045309c8dce3c62e0ce5910b7'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:58:42.290988Z","data":{"opposition":"margin"}}', '\xcc83e8edfbe32604ff7c6cef247863dd88771fe2b852b3b6e97a5e37bcbc0f18'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.291331Z","data":{"number":12,"place":[12],"id":"190c9627-17bf-42d0-837f-b976982d9aa5","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1bac0f533dbc894a810ea64b55977c93d02a38581ca1fa068ad766840ac7db6d'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:58:42.291331Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x2be13d5967a5b6b38101b9220af4ce9f764e8b114a9a412a622668f439c39682'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.294435Z","data":{"number":13,"place":[13],"id":"7c9bbcfd-445e-4daa-aad4-fd329d45057e","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f1537fe7d7f398a48f46f391d953c91b9fe35797bb10c9c28e1328714d6916b'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.294435Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7faf35156796d1c04e53e92d881bd998a86ef56baf53f1646807e1497f7d327d'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.295311Z","data":{"number":14,"place":[14],"id":"c9cd92df-5ab5-4660-98ef-997dcf585ade","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x109b798e3c921669ed9bde17e7759ac39900b01142018ccdecad46a270b430bd'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.295311Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x4696eafdf707de4ce986e6515c58b41d7c2199a4d604cf4a4527e18b16d9f3ef'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.295711Z","data":{"number":15,"place":[15],"id":"286e80b2-0d3e-4469-9407-f169f5b5cfe3","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x081781b982d59bdea1d06b9f9f8f5c8479e510f9979ed14afa1c0bb435f09973'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.295711Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x0c00574e9d240da5b75bb05bd7956e52433ea5ca7b97d3c270f2423b7f569011'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.295711Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x39534dd3ab90456422bfb54c17d2a1e6d2e3a2116d5f60126347557c0a1efd9c'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:58:42.295711Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x06c56b3d97dacb5bb8d63f0828b0ab0800d497001bfb2d1710263e22c68c94b4'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.296509Z","data":{"number":16,"place":[16],"id":"6aad9d0f-ecd4-4e8b-ae66-20335cb61042","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9aca68dbe2ead55d1b8545d48ae8f5fd4e93d41b1357280eee316a90b9257b6'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:42.355899Z","data":{"item":"9275fef6-e75b-4924-94c6-57595c300cbc","title":"Spare","lines":["note secret -- Spare."]}}', '\x0081b150823c618360fc8c6d3352c603d203390073c33dba4f8f48774625b0b3'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.296509Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xde1e9e950473ce9e4cc4617dc194f3c03acc5b224d912eaf3a2dd3ca1b7e6a0f'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.296509Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xb5fc800d4771ce99f443a11018599b86443cb4c95c35a5c7ffb7e1941d3a81cc'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:58:42.296509Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xd72e8ac2e580840ebe4f4c85108f563d89cd80352067c8da205ea7b84c640428'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:58:42.296509Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xba2662f8c90e9ea6ea8629d1fe9c179c07bd3fac52df9eaa1eb9d5673590e8a6'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:58:42.296509Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x5586e559828a2bff8eb1fc79c33017b1e9f0a4eb556be473fe5fab422e911a54'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.297758Z","data":{"number":17,"place":[17],"id":"bdc42b42-8e85-4eb0-9484-bef43ddfc004","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98735e623da46d1d0bb6582dfa6171e565e4bcb60351d4319730f5c58b8ac533'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.297758Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa538b150898fc32d9bacc0e967bde50e0e662d660719aff402ee298c49459d1d'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.297758Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x92b5503c3dad44427e7e704d24230ceeaeb189f9a5e3cc3b261ea7a8d1371be0'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:58:42.297758Z","data":{"character":"1.1","outcome":"escaped"}}', '\x4678de62307f6d9a9f05ee0f6f260fa3e2ab5bdc2bc44ec9a06d0747b9b255f9'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.298954Z","data":{"number":18,"place":[18],"id":"2726d4ea-20b4-467f-ae41-ca1752d008aa","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c7b7b8fc9875208ed3c94ef43084588b09e7ace98546ad6425113d6d3960ee8'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:58:42.298954Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe9d86330fb5ea45d3fed808b234fe1ed83a9dbb082a95df20d617508abc70e06'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.299574Z","data":{"number":19,"place":[19],"id":"48aab38d-91fd-425e-b188-2af6ee822fd9","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d802a4cf7fda45c764c50f437f7ac157baebd56ec42e1b7eff78b908034b056'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:58:42.299574Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x92c88bedcb95f9cdb88f328c0f6c08b9ab1f07badc886816f67f77c1d5f99829'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:58:42.299574Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x5cdcef54c34f4abce5e57c5cf425485a0e2522c6fba36820326539fcc5412a3e'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.322286Z","data":{"number":20,"place":[20],"id":"ed3357a7-6194-437b-8962-21661f92dd86","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf604c69cae7af240fc0adfc7ef6bc3a8425014be64382f1c5227ce8a147cb363'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:58:42.322286Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1da7cde616daf2c31a8a1b63b51045405cdb74715637a8bd4f3785dfdd08bff1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.323557Z","data":{"number":21,"place":[21],"id":"c3e323e0-4dae-43b7-96e7-d8f64b6d7ca7","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb254906994112052a55f845458eab41045074126913a20d39bd80b56f6b6f07'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:58:42.323557Z","data":{"result":null}}', '\x65951c572c1451615b497800b8c07a05f0ce413c52b8d289ec427bd1c6374dd2'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.324067Z","data":{"number":22,"place":[22],"id":"261b59c6-d83f-44fd-bcfc-0c4737b63822","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e26203fdf1b775afc42c67d8eacce6676d3a499d310500ede788b228301279c'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:58:42.324067Z","data":{"character":"1.1","levels":null}}', '\xadbdd5e304cc749191b9ad2344e0ea382f57280e719a6ca2ff3ab914055f9b81'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.324662Z","data":{"number":23,"place":[23],"id":"79b55140-79c0-4fab-b44e-8fd928179eb5","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x769cc88ae009cbe64bfff83dc2fbc60fe50a49ec9d43c9a9b532770e7ec9fcd1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:42.393160Z","data":{"item":"4fd2c827-b0fb-4906-b2ac-983b9c1f75d2","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x273139ddb333b5c1e94c3c8a02aee4b529b31d2387a096932b18b5801bcd6507'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.324662Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xbc22dc6b80eab0256fc6b9887d529d767cd569fd03b531521443cfa41b3865bd'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:58:42.324662Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x7584531c6f0c32fccb94a5ad8e41a1d6b62d74a73932d609f160955a3ab04b11'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.325421Z","data":{"number":24,"place":[24],"id":"911d2d99-d3c5-4852-8397-70a3174cfc03","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98d6bb87fce8e6c53fa2756c47d254da819ab244cc6e25a87308b81e78be97c3'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:58:42.325421Z","data":{"minutes":360,"rounds":0}}', '\x60879580df213bff64e045e93bd86cf17d161bb10e188a0ea2fd1e5fa1c2b559'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.325726Z","data":{"number":25,"place":[25],"id":"fb8f60ef-2f2b-4d00-bf0a-545fb3347ee6","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x882ffecf31a1125dd7f78017709f459ddf2e9321e2875b02a1cd5446ebd7d1d0'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:58:42.325726Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x4f94e4686e09ae8f8dc98f5ebe7221d84efe9119d3dd48d7acabcc1c93b809e3'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.326320Z","data":{"number":26,"place":[26],"id":"57d58a26-59ee-41bd-a6e8-560e95f3496f","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x214e8059b008d3031a64f40b896a9b9a8f2920616cad85fdf7646bfadcf935b5'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.326320Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x3101735691cd404636a242efe9b58e6654e15df7f60cc117dce35f35cd52a279'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.326320Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x554932553839621512ddff3a4fd7bb177adf83c16605feca1bc0a23f293f5528'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:58:42.326320Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xe304ca9f44582fa329a20026b179bdb02de00dc8be042a2b7cdb83982275b4c6'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:58:42.326320Z","data":{"character":"6.1","steps":1,"open":true}}', '\x86023111e739bdcb64dae7d52621408144bf83a41d144359a50d4e0720066359'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.327375Z","data":{"number":27,"place":[27],"id":"44bcd62a-0dcf-470e-b2d4-9d9c524e101e","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x492ba65fe37a40e7ef0f8ce3a5c7a9ef6d31eedd525d6557b1973a76cef18d2e'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:58:42.327375Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xc1c2d2d77f05506d25dbd47f52ded1f6785ada395bfbcbd6a485c0a0515a71a0'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.327854Z","data":{"number":28,"place":[28],"id":"eb9e3e7b-e760-494f-a580-ce183bda4d71","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4859ae284ca25b05a95352595f1746792da62a4b9bb3bf88b467979ec170baba'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:58:42.327854Z","data":{"character":"5.1"}}', '\x21b6a9da2dbb5a7bb451177ae4f5896734a750d608cfd9b7be3b6c9e5abcde3e'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.328141Z","data":{"number":29,"place":[29],"id":"6826b179-2e6e-49c7-a8e0-b8cc1c7f66d5","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9c808ff190063208e2e34ce0e36ef88be01c4a96b1447cc312c7843f94d04e3'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:58:42.328141Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xdc48ead77405f4cea6c3e174af6b9335051146e6d7aef6636765301f31329867'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:58:42.328141Z","data":{"character":"5.1","levels":1}}', '\x4aa530b3f118834300554c5a374659731faad694b6f78c2360903c3d606c38bb'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:58:42.328141Z","data":{"minutes":1440,"rounds":0}}', '\x1ff6c04eb5e28d27ec391e9c5b3c36c2d99142f1251a473484d9366aa38cb7a1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.328692Z","data":{"number":30,"place":[30],"id":"6bcb6d1b-f4ec-4e57-9435-f997e419374f","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb28a020366a3ffcb8d59a78582a282a79f84beba9bace6ea753752a170f57be1'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:58:42.328692Z","data":{"ends_fight":true}}', '\xf73b9dab0c00529c3b5917f8615ee0b634160758a70fea8db0cc5c64be43e930'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.330071Z","data":{"number":31,"place":[31],"id":"00153ef2-daa2-4a41-bb4f-7d3fa56afc85","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x783586e447246978f01f2cb314143cedbed9acd1b83d25f579c2362757c05bcd'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:58:42.330071Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xa65148a6bacfcbfd9dae2a112beab2b1acf0936ceea6e5b4245aba8fac740dfc'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:58:42.419600Z","data":{"item":"c1071c7b-c89d-4d0a-a5f0-af8973df9fb7","title":"Storm","lines":["note secret -- Storm."]}}', '\x64d7f814c2a74992b546e221808693410bee2b402aaedfddc765e2e365c53970'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:58:42.460595Z","data":{"item":"c1071c7b-c89d-4d0a-a5f0-af8973df9fb7","rank":0}}', '\xde785ced1cc95253af959d59cbed77d93121fcf00c17f5ba43a63c3e4bf2567b'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:58:42.505301Z","data":{"item":"9275fef6-e75b-4924-94c6-57595c300cbc"}}', '\x9b8074161d2796892c0ae59b92998adf846c49524745a51196656a020bed1a36'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:58:42.556534Z","data":{"number":32,"place":[32],"id":"bf1d18f0-810e-402b-96f6-7a05b584c402","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"4fd2c827-b0fb-4906-b2ac-983b9c1f75d2","held":false,"let_out":[],"shows":[]}}', '\xec1d1b00162715c20b6c0847e3d8e53df5cb8e420ccc0bf0e0b8e362fe317c3f'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:58:42.556534Z","data":{"speaker":""}}', '\x61d4ef2f42d1233bcb24a3ccc38c309086e87d1b4f7263dc319c084b9fa1e4f9'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:58:42.574792Z","data":{"name":"reves"}}', '\x7e2a5124c3d2e5e5bd82806c54b3d8c8fd8418a3835559708dabbd59b831a42c'),
	('6f2168c3-5cec-45a6-80c4-0de46a1d7fe5', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:58:42.589590Z","data":{"archived":true}}', '\x178f5b6f449d018f5070ecd59c8de48b13cba5c1660253b93206fef6e1409af2');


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


