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
    whole boolean NOT NULL,
    known boolean NOT NULL,
    alias boolean NOT NULL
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
	('d0697891-c422-47f6-981d-7de5652f2439', 1, 'ae348f77-e2d7-4fbe-9125-74ce5fb3d6d9', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 2, '32706196-73c0-4632-b5e9-21ec95e02b11', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 3, '46f88b9f-6acc-46dc-9f37-aced0b20029d', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 4, '37741b51-8e4f-45ed-ba62-d9e921db4f2a', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 5, 'eced9e73-f50d-422d-8246-ef899179fb1c', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 6, 'cf140b3a-eada-49c4-bb9b-352cf96234a4', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 7, '3ff2e452-9907-40c5-9db3-84e8b172cd44', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 8, 'f90b20d8-9483-44c1-a437-790f7db9019d', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 9, 'ce30547c-75e7-45e3-ace8-7f5a44859f40', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 10, 'eaff6927-bb65-4c2b-8866-310f92476969', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 11, 'aa49128f-df41-49b1-b3be-08784f0c1d9f', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 12, 'f25ce9e8-1896-401e-963f-275dc609f20a', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 13, '4865d18c-8df2-4748-8cbc-93b192447c67', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 14, '36b41c98-7a0e-4df5-a47f-ac45db8097e1', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 15, '0f06bbb3-e36a-4163-8200-6de1091e6364', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 16, '0cf8ecde-c20e-450f-8896-79d7352aee14', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 17, 'c4893fef-8ebb-40f8-8401-fa3b8dcd6b68', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 18, '6e73b9d0-cc37-4575-8308-15429658ee56', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 19, '3940595e-9330-4717-8990-684a03c2d93a', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 20, 'b8aa18fd-1736-4e55-8d42-d0980af26392', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 22, 'aa02fbb3-6f62-4393-9db5-d58fc84f8947', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 21, '2abf760b-dea9-407f-a32c-0140f06e759d', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 23, '790c2a6c-cd43-43ac-ba1b-ab49c7bbd988', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 24, '5c3fdc5c-8b79-4353-96ef-f14a218049bc', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 25, '4fc0d7a5-1ba9-46bf-a475-dc1b98787fc1', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 26, 'ea008b03-1929-4403-98ed-895df6fa1091', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 27, '989f8055-f15c-471a-88ae-bfb08cdf0405', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 28, '9e15affb-e106-42b8-9e82-f16a37a1bc1f', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 29, 'd2769b14-3b6e-4aeb-906f-70ab8f316884', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 30, '0d3321dd-8a7c-4c1d-bedc-2c709796fba7', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 31, 'b591a6b5-50cc-4e79-826c-b3a81179c592', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 32, '762b04ae-15a6-4fa9-aa6e-0c3e073ebccb', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 33, 'ab7062ed-fc0d-49ca-bd49-6cedc2e49dd0', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 34, 'e9827c52-00ad-454c-ac9d-f85468c6d2bc', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 35, '503f5ed6-40e1-4852-af19-5b6ab2532a14', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 36, 'dc6e871c-90b2-4ebd-8ed5-e5e2f9aed153', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 37, '04c4108b-d99b-4db4-b06b-e0c9c1217d21', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 38, '069709db-672b-40a8-9097-877c890fef34', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 39, 'aa97633e-23c3-4f2f-83e7-e7e190c527bc', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 40, 'f8ebb78f-d221-4900-875e-cbab09b838d7', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 41, '590b6dff-48b0-4ef5-81e7-cb5312987fc7', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 42, '857b9ace-fa12-4b1d-8209-4d14e79af57b', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 43, 'c7fb273f-d6c8-4905-98c5-98e6ccca62e3', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 44, 'fe9798fa-d7f2-4e88-9f59-b8355184f453', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 45, '78500d36-b9ba-47ba-9f1f-e30c40ae4e15', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 46, '48ed7b9e-f1d6-4ec2-8b70-a830f1a914ad', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 47, '0b0ad309-3326-415b-9002-ee4ecf73a682', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 48, 'dac39603-1c11-428f-923d-4d461f8194d3', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 49, 'fd6210a7-1db7-4295-9057-34ccc2f5d3e4', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 50, 'da420690-64ad-4dc1-9393-1e700dd16e0e', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 51, 'e5b6d617-249b-4144-ac16-027c12612bb5', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 52, '2d1d51fd-6f48-4890-bcae-3ad3884f9d96', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 53, '97473c38-3d80-417e-abe8-5dfb81405218', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 54, '4a7a5b24-a357-4be1-844b-76961474eca5', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 55, '9cf006ae-489e-49e7-bebe-a5a29f41fe4c', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 56, '78d3ab15-d596-4c6e-9165-e7c71bac1dfc', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 57, '020650bb-4810-49a6-8303-bc0aeb3851ed', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 58, 'd5038972-e04d-41f9-b514-c220c9bca9b3', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 59, '70f427f9-80eb-4f7c-9677-6dff50575431', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 60, 'cc6d7fd0-02b0-4051-9ddb-b5388e26b520', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 61, 'ba0db9b3-8ad4-44da-8174-514c54b0f0cb', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 62, 'd64a6b0a-5415-4679-9533-7c327dabf2dd', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 63, '240bedc9-2e9e-4413-b8ee-b5bba67932c5', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 64, 'ddab9463-a26f-407c-b436-220085aae34a', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 65, 'cc0a39b4-a0b9-4849-b482-956a6642f06d', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 66, 'e3e4e39d-dbd1-41aa-a297-78a449969cb4', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 67, '8f1f070b-95d7-433b-a3f7-909a58aea1dd', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 68, '1c2be484-9808-455c-b14a-182d65ad2968', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 69, '6fb5056e-465d-47d1-9994-08d01b1279e1', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 70, '2e003a24-4553-40b6-845e-13e66b7cf644', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 71, 'ad31b9d4-eb74-4bfa-8d81-3a74f0f05f1f', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 72, 'f353632e-6168-4036-957c-6c994f5d0c83', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 73, '72f656d6-1c9a-410b-9043-0ee24d6f0dff', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 74, '1b1a48bc-2049-4e79-bc3a-5551d6ac2da6', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 75, 'b0dcd50f-e136-48b9-b16d-2d0ab8afd66e', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 76, '2740fb03-04ff-4472-9de8-4d986ccac7ae', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 77, '1cf36671-4464-4433-947f-083e4a964a51', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 78, '271f8cce-ea5a-4e35-b5b8-d63c0e51fd78', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 79, '125d9db2-5858-48e6-9148-9540a058abf3', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 80, 'a286229b-2a9a-4aef-b42e-99edbafd3061', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 81, '441898f1-fcc5-485d-bd14-85f7ba14aa3e', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 82, '85257bd3-c1e7-4f56-9d61-eaed66f8fe78', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 83, '9365ba1b-22ea-4654-b4ac-3c2be0bed4d3', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 84, '425d7d62-13de-43ef-91ce-4398078ce28b', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 85, 'fba09bd2-a7ed-4545-bd0d-3fbe5f1cd506', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 86, '9294e59c-8d35-46f8-a789-4f05973ee69d', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 87, '043ca006-0449-4084-9eb9-41a7ee08654b', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 88, '81c208b4-1a8f-4f85-8ac5-5a2b672f12b6', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 89, '56840493-7a73-4ed7-a830-14c076fb14c7', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 90, 'a31c55e0-9838-427a-bafa-68c007817be2', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 91, 'd1d72157-012f-4715-b091-683b4cee2262', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 92, '8d9416f7-72ae-418d-b739-a4cef21b5a50', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 93, '9621a27d-0306-4e35-8cd3-d2c264434064', '{93}', 215, 217, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 94, '7503ad49-9b79-4281-bcdb-8b9b2b721258', '{94}', 218, 219, false, NULL, 81, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 95, '097452a2-0ec5-499b-834d-36ed6488e317', '{95}', 220, 221, false, NULL, 82, 95, 'chat.1', NULL, NULL, false, NULL, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 96, '2c4a14a1-af88-4917-9a94-1a94f57e0bde', '{96}', 228, 229, false, NULL, NULL, 96, NULL, NULL, 'e2bf17db-7aa0-4e5e-8f3c-e5583a3dbde6', true, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 1, 'bfc83878-600b-4abe-a157-46241e0d917e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 2, 'ee64e8e6-e42a-40d9-be20-6a45b595e0ea', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 3, '8fb2b8d0-b559-4a34-8c42-ae40518f7ac9', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 4, 'b26b4c13-69c8-4036-83ba-a47a925b1f6d', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 5, '1c86a178-62ee-4ca8-9641-00ec111e01b8', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 6, 'd867c3a8-f3e3-48f0-a3ab-e2f433aa79b3', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 7, 'aefcad88-1c22-4705-a3fa-753337cb2f90', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 8, '552a4336-be7f-4320-8887-32ec84641f2f', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 9, '73ac0ba4-5cf1-48ec-8789-7ab1eb21f608', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 10, 'd284c92f-2e4a-4b21-afe4-5858819a3929', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 11, '84fda80a-9fc4-4505-a19c-dd552cb40a5a', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 12, '92118096-f0de-44d7-afb8-428679cff13d', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 13, '62cc94fb-0cd9-42b9-98d6-a6be04cf7dc0', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 14, '465605b1-ea32-49c2-84a1-5fe0f49f3253', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 15, '14cd0bec-3b56-429c-bc86-f01e1514acc7', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 16, '1978c284-4b58-48d3-92af-e5463662a984', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 17, '9a64cbbc-7b36-4d42-bac2-9c75e10440fd', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 18, '88fc711a-9c65-42b0-b372-bc5f0dc3ca81', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 19, '449be170-f967-458c-bfbe-3b82b64dfe54', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 20, '17416387-c266-44b8-8854-e40e538a4391', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 21, 'f46d9d0d-c341-4169-9eb5-cf928a30ed8c', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 22, 'c0cb4d0a-1f55-43af-9d27-a06fb98576b3', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 23, '32399c08-5ef2-40a4-814a-b93c732857fb', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 24, '761e77f5-b2bd-4b03-af11-c18526773afe', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 25, 'a707ae00-e6aa-41dc-afa4-b7e6f5dbda9d', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 26, 'e71509fe-53d8-465f-a244-a956ce159249', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 27, 'b59d7dbd-9091-44ec-8f86-63fc9b826504', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 28, '07732cd1-a461-49d2-9218-3ca8887537ec', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 29, '91e690da-a2f2-4b35-88a4-f7a926366a2b', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 30, 'e3b7df93-a74f-4936-9213-64c9e24dcc3d', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 31, '15ebaa64-6d8f-468b-b367-e7abb0e50c19', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 32, 'ebec1eef-f117-49ea-a870-d3228db38930', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'bea40e5a-f9fd-4134-9de6-dfcf03a7d7ca', true, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 1, 'b846692f-50fa-4fb9-99c2-cc132f2e7822', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 2, '62511794-56b0-4e55-9953-d2db961abaf1', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 3, 'bc5fd074-94b5-42ff-99ac-df3f601ab96b', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 4, '831ddda8-b3aa-4d7e-9304-1228c4ea155a', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 5, 'f193bc68-04ec-4d70-81b0-460651ffb3b0', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 6, '4c10cadf-5162-4156-9cee-b6bc924b297a', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 7, '9c1583ae-acc2-4e0e-9f64-6c1935631eda', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 8, 'fbb4e30c-d02a-470b-bc2f-62eef51f43e7', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 9, 'deda92f4-153d-43e6-993e-dcb6db330bc3', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 10, 'a5dba4b0-9b66-40ce-92c8-9404aea7c0c6', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 11, '299817d9-1cdf-43b4-ba6d-7271c5ebd1b9', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 12, 'efab564c-f32c-42e0-8911-ca010a9308cf', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 13, '8a2e0726-998d-477e-b0ae-eefea92b6ea0', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 14, '9471b214-c61e-4475-af1a-a005b06d99b3', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 15, '70bbe925-aa45-4354-8878-465e87411169', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 16, 'fa84df80-eb55-420c-9afc-450f1e64cf1e', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 17, '9a8f0e8d-41cc-41f0-bfb0-138b1ee8a8ee', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 18, '0f915c3a-615f-4470-8cc8-f582774d2806', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 19, '150b1416-e730-41f0-b6f9-8d64d9d9ca52', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 20, '09124a93-4dac-4b43-a152-b13c62971274', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 21, '1f88c0f9-9a1f-43ee-b27f-639b156ef17d', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 22, '62fba702-5067-449a-9597-b323793322be', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 23, '60929c7d-070c-4504-b9d4-48f18bba5324', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 24, 'b135d249-11f3-4a41-b459-e04c4dcd6216', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 25, '8c29eb25-f759-4817-935b-f2b17f0d545b', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 26, '848b3483-7efa-4f43-bfa4-d3325a065d3a', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 27, '21051328-5716-4766-ae59-4777d33c9cef', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 28, '2899f433-6040-4224-b978-9cc2c5a553bd', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 29, '0559db15-7225-433d-b522-a8e86c2ab08c', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 30, '3bb4c173-0e96-4f84-ae8b-cf39d615a9cf', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 31, '2eeed4ce-f533-495a-9c4b-ad5239524ca8', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, 'be3464b8-0d46-4c32-8dde-3ecd4eb002bd', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{51}', 'star', '{28}', 'true', '', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{52}', 'star', '{28}', 'false', '', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{53}', 'star', '{41}', 'true', '', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{54}', 'fight', '{26}', '[33]', '', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'robur', 'robur', 'robur', true, 231, 96, 82, 3, 82, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{72}', '1.1', 'Léa', ''),
	('d0697891-c422-47f6-981d-7de5652f2439', '{85}', '', 'Léonie', 'Léa'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{85}', '1.1', 'Léonie', ''),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{5}', 1, '', '', '', '', 'gm'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{5}', 1, '', '', '', '', 'player'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{16}', 2, '', '', '', '', 'gm'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '5226a37552eb8af26abedea28c5f51235596630d31894cfb87aa037ff2f0925d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '7b747cf1b26585ef0a64ae50b7024dec7818bb477e59a825ce2262d250f977f1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '4f18fbd5c92d9e26214a9e35f772ae4c1c2402ba2074102317aca0624e55a605'),
	('d0697891-c422-47f6-981d-7de5652f2439', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'ac54f3397fdb5e9aee274779053375b20a4b17677231505d10606491fc58d471'),
	('d0697891-c422-47f6-981d-7de5652f2439', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '86f7694c9cdfe0e8e1affc6d339b77634837743533124963fe7f5b6a34c2bf1a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null,"aliases":[]}}}', '8a56a5ee12f058c10b9d0c03db48de975266d184e5f764703c18b86f3cf867ca'),
	('d0697891-c422-47f6-981d-7de5652f2439', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '00935d88196b88b6fd7132b9d83c7ede64137c1c1c6d7864c4cbae2924dc3d40'),
	('d0697891-c422-47f6-981d-7de5652f2439', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}},"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '50d9504b2d7bb10e0b1a228bccc66efaa897224187cb908b4450e0796986cb99'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '5d14d4ddc97e766d63cb862fbe52be0eba4e70adf3775b9fafd253a4e80f4931'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'e996eb2584a05410c69876331c7446299cb9fa5fd084067d1a1234cc60f0deb4'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '39fa0b1a3440f1df98503370e5f173a76a2b548a3dab70e81c291a5e0c79ec9d'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'f7eafdd813c325e2188084e75f72bace95b813619fe95154891d00eaae2dcb21');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"A wrong turn"}', '''a'':1A,2B,4 ''scene'':1A,2B ''turn'':1A,2B,4 ''wrong'':1A,2B,4', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."],"quoted":""}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."],"quoted":""}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 80, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 81, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 95, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', 82, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', 96, 96, NULL, '{96}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 3d6.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 3d6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d20'':1A,2B ''3d6'':1A,2B ''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''dice'':1A ''du'':2B ''from'':1A ''game'':1A ''go'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''the'':1A ''to'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('d0697891-c422-47f6-981d-7de5652f2439'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{33}', 1, false, 'won'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{21}', 1, false, NULL),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 1, '{26}', 'On the stairs', 1, true),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 1, '{16}', '', 1, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('d0697891-c422-47f6-981d-7de5652f2439', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('d0697891-c422-47f6-981d-7de5652f2439', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{38}', 'threshold', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{39}', 'threshold', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{40}', 'rescue', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{43}', 'threshold', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{44}', 'fate', true),
	('d0697891-c422-47f6-981d-7de5652f2439', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xd1c4fa44f25680f48fc1f6eed6f1149cc7526fbf4d70a0cd36000cd0f2e250de', 'd0697891-c422-47f6-981d-7de5652f2439', '2026-12-31 04:18:49.054213+00', NULL),
	('\xd5067a6d60fe12a6b387b421ac6a22741f180279c1432a3c7df5fda5ba84aa09', 'd0697891-c422-47f6-981d-7de5652f2439', '2026-12-31 04:18:49.096127+00', 'Léonie'),
	('\x8844818c993e4032948d67e7d14995cd6b3d21921248f401ff423764dbd456a5', '39e2f326-cdbd-447e-b2bf-47a8f7a74067', '2026-12-31 04:18:50.396682+00', NULL),
	('\xf0aaf05524e677e2d907f353fa245b515db8a1d05a3bfbcecc8204a084de398b', '2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '2026-12-31 04:18:51.5335+00', NULL),
	('\x8938e653796ffa778d6f640ffd901cfef6d2dfe56977f1f9eb241913f075e8ee', '2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '2026-12-31 04:18:51.568257+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true, false, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'out', '{55}', '', 'guard', 'guard', 'Guard', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true, false, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true, false, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'out', '{79}', '', 'mole', 'mole', 'mole', false, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('d0697891-c422-47f6-981d-7de5652f2439', 'gm', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('d0697891-c422-47f6-981d-7de5652f2439', 'player', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true, false, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '1.1', 'Aïsha d’Ys'),
	('d0697891-c422-47f6-981d-7de5652f2439', '2.1', 'Tobias'),
	('d0697891-c422-47f6-981d-7de5652f2439', '3.1', 'Sailor 1'),
	('d0697891-c422-47f6-981d-7de5652f2439', '3.2', 'Sailor 2'),
	('d0697891-c422-47f6-981d-7de5652f2439', '5.1', 'Mistake'),
	('d0697891-c422-47f6-981d-7de5652f2439', '4.1', 'Vane'),
	('d0697891-c422-47f6-981d-7de5652f2439', '4.1', 'Captain Vane'),
	('d0697891-c422-47f6-981d-7de5652f2439', '55.1', 'Guard 1'),
	('d0697891-c422-47f6-981d-7de5652f2439', '55.2', 'Guard 2'),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', 'Coat'),
	('d0697891-c422-47f6-981d-7de5652f2439', '62.1', 'The sawn beam'),
	('d0697891-c422-47f6-981d-7de5652f2439', '76.1', 'Mole'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', 'Storm'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', 'The Gale'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '1.1', 'Ysolde'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '2.1', 'Bram'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '3.1', 'Joss'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '5.1', 'Courlis'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '6.1', 'Stylet'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '1.1', 'Ida'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0697891-c422-47f6-981d-7de5652f2439', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 'b4f03c05-7a6d-41cb-a9fb-120858ccbc17', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('d0697891-c422-47f6-981d-7de5652f2439', 'e2bf17db-7aa0-4e5e-8f3c-e5583a3dbde6', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'a1fa5271-baa8-4926-a9cb-2339f04df0b3', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 'bea40e5a-f9fd-4134-9de6-dfcf03a7d7ca', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'a6523901-366d-404a-a6cb-f93e5c8ab9b0', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 'be3464b8-0d46-4c32-8dde-3ecd4eb002bd', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('d0697891-c422-47f6-981d-7de5652f2439', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('d0697891-c422-47f6-981d-7de5652f2439', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '51e014069d81045914c6d614194f28cd517ef89ec52bbf79d8cc2cccad484600'),
	('d0697891-c422-47f6-981d-7de5652f2439', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '11da54ef2128c00be4e2b82386201cf1eca8e9248cc50829e76057e1c527ec5d'),
	('d0697891-c422-47f6-981d-7de5652f2439', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null,"aliases":[]}', 'b5dc38da9d1d2d0d313c49a67bf7645082c47ce246a08396b83b7b6f62b89792'),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '1817cbf26ee8f8942c22045e71914b53d5f3ce3f1d001ab21ee534fdb1ed63c0'),
	('d0697891-c422-47f6-981d-7de5652f2439', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '714cf51402773f774f60afde891f99ef8c380d95739017f5a15a7340b04573b8'),
	('d0697891-c422-47f6-981d-7de5652f2439', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'c684e2efe209203d4d651f07498d426139dbc3a46edc1b60b3f083c36fd30018'),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '2bbc6e21d4716c2e9f33cefe507334e7d90105b615d63b0c87b7d3eb4fc6e5a5'),
	('d0697891-c422-47f6-981d-7de5652f2439', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '1e00f1a448f6acff7f6c7c1811156c233c5ebd254b533da9e4010a4f81c38e86'),
	('d0697891-c422-47f6-981d-7de5652f2439', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '3978927f0e69688cd2773598a7b1a3e2b086de5a1c7f51fb14f894faec440fe7'),
	('d0697891-c422-47f6-981d-7de5652f2439', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null,"aliases":[]}', '39dff4a35126a8f72b77486564828c54542bef9034a32bc34567e710293be236'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'c02a8b4f6bf288a078fba4ee1f87f736ba3bf60f6e69379e534a5909334484fd'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '2cdbc16b35c27477365a3e716de5be20ae76cfd301f8a7d3ae1002682270a961'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'c6ea25adae90a498e4727a348aa2bece8a85e6d8ee641a1537d73c660a3879d3'),
	('d0697891-c422-47f6-981d-7de5652f2439', '90.1', '{93}', true, '{"id":"90.1","name":"Storm","kind":"faction","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":["The Gale"]}', '4ef0c2ad1096a7702f625798bfcb5e0d2ac825165b4a6b98141c9740ba125120'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '33c86b5cabedc7bbba66e440a34dacc44e8a9fc36054e89b280519a6dec41197');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('d0697891-c422-47f6-981d-7de5652f2439', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:18:45.567480Z","data":{"name":"Untitled","system":"robur"}}', '\x36238a47a3998aabe8bc2bbef63a2881009be9f5af9f4279a047817df39d814e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.568132Z","data":{"number":1,"place":[1],"id":"ae348f77-e2d7-4fbe-9125-74ce5fb3d6d9","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xce99ed971b7ae09daf12b1f209966cd2e08c91c1967c9c2d4ee09aed054f61a4'),
	('d0697891-c422-47f6-981d-7de5652f2439', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.568132Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\xb70b8a8b9e80234bad7f057244b518276932971d90b72d2e7b08f7350bdf000e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.636479Z","data":{"number":2,"place":[2],"id":"32706196-73c0-4632-b5e9-21ec95e02b11","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a9b44eed5363269ff06e2435d556fe570f3701dde960a1776dca63bc0a715dd'),
	('d0697891-c422-47f6-981d-7de5652f2439', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.636479Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\xa4c6dc21c965a7a6613071277a1de630f407e025c93796558c37eaed13f1f6b7'),
	('d0697891-c422-47f6-981d-7de5652f2439', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.680475Z","data":{"number":3,"place":[3],"id":"46f88b9f-6acc-46dc-9f37-aced0b20029d","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31c08128eab21aa7a70d2a29f63f5552fd256f9eebaeea41560d1f270b315e6b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.680475Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x3b2716e1c29cb5c8395dfaaa00ffe9c1636d1ab771a11dae3c168975048f22c9'),
	('d0697891-c422-47f6-981d-7de5652f2439', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.680475Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x0b5a4d8bb39c9c201eecf865b789511f3b554126e59fdea1e5891512626ee60b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.713977Z","data":{"number":4,"place":[4],"id":"37741b51-8e4f-45ed-ba62-d9e921db4f2a","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8c0c17c75aef69a83aee9c500fac48126bb4fed2abe3bbaa63088b0dc73bef0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.713977Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x525899c101985e379a594835736efc10e84f5c39cdfd770d882c6e72042871c1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.742236Z","data":{"number":5,"place":[5],"id":"eced9e73-f50d-422d-8246-ef899179fb1c","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x025eadd72e2b81f605c9616e19326699520aaf4b7b63074d2866b0be029c39be'),
	('d0697891-c422-47f6-981d-7de5652f2439', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:45.742236Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x50379a3e0f23a4115d983230ef0b152b932fd85c921aa2b41309501bea235f89'),
	('d0697891-c422-47f6-981d-7de5652f2439', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.766805Z","data":{"number":6,"place":[6],"id":"cf140b3a-eada-49c4-bb9b-352cf96234a4","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fe21242443542f647c8f2ec89bc011fcd2f2e145371e6f7c5ae4e94d4fa77e6'),
	('d0697891-c422-47f6-981d-7de5652f2439', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:45.766805Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd09bf4f2ec2e2a5340ad467a1e4ebe9b35f553a33d433a9f510463621ab932a0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T04:18:45.766805Z","data":{"character":"5.1"}}', '\x7204bbb20bf1bbb709db73606d22d826fdd5e9d249fd977a099b80030b61b71c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.932897Z","data":{"number":7,"place":[7],"id":"3ff2e452-9907-40c5-9db3-84e8b172cd44","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0cb26c2f879c065bb2e1eb8923bb3b3b3483037f09efde4c279e28619c74abd'),
	('d0697891-c422-47f6-981d-7de5652f2439', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:18:45.932897Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x9c1911d0dff89fcb05feab0b3d421ee3432d62c9d6d3a9da0c39cb08a1bdaec3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.941492Z","data":{"number":8,"place":[8],"id":"f90b20d8-9483-44c1-a437-790f7db9019d","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf28c4d34cb0bee69c8ee59c0489ded102620692bf0c36d2eec418e28145c467f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:18:46.825248Z","data":{"character":"55.2","benched":true}}', '\x0cf9f3d98699cf001dafd576929ef4d64117870e71d312f144eaf4d00911616c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:18:45.941492Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xa9ef6ef87cd1e58e6b128d6f704973080b533396f990d15c201ddbb22003cb2e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.945917Z","data":{"number":9,"place":[9],"id":"ce30547c-75e7-45e3-ace8-7f5a44859f40","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f4b53758027a7c01bdced7e27f812942a33f214f63b4b188d14fd874f2c7e03'),
	('d0697891-c422-47f6-981d-7de5652f2439', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:18:45.945917Z","data":{"rule":"nemesis_lock","on":true}}', '\x15581d6019470fd0581ddcb11831ef416dddb215aa19c036ce39c62161e6641e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:45.946915Z","data":{"number":10,"place":[10],"id":"eaff6927-bb65-4c2b-8866-310f92476969","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02f1d73f496a09ce4096ec036e4f64f079b3014fb7da708972c28f87d6f6d817'),
	('d0697891-c422-47f6-981d-7de5652f2439', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:45.946915Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7b71751dd14d1f80b40350e1721f5ba0f248e6e3b1959af3aa264f66329cbb3d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T04:18:45.946915Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x7453d9f4d583b9eace11ba78838b3a94d5211116efdb0bc43ec2e471553dcf3e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.034587Z","data":{"number":11,"place":[11],"id":"aa49128f-df41-49b1-b3be-08784f0c1d9f","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c1f428a2362e18bc80330376708cc92021cc9ecb0198f2ce350dae145c8482b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:18:46.034587Z","data":{"rule":"zero_trait_out","on":true}}', '\x1c81f8aac1355b77c5bc336d1db20206cd4c9868aae75eb58b168fbf25c39aaa'),
	('d0697891-c422-47f6-981d-7de5652f2439', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.035592Z","data":{"number":12,"place":[12],"id":"f25ce9e8-1896-401e-963f-275dc609f20a","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2dcfd4654bced9a1642191530ed947e32696996e00c6985cb47bfa47d92b94a4'),
	('d0697891-c422-47f6-981d-7de5652f2439', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:18:46.035592Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x44b4dc9d2db9dbbbca677734e3ca4850011f78402704c84f435960c5813ec464'),
	('d0697891-c422-47f6-981d-7de5652f2439', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.050647Z","data":{"number":13,"place":[13],"id":"4865d18c-8df2-4748-8cbc-93b192447c67","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14c4779765493522b1c3fcede72dcdb434293bd860a89dc8dd6c2a1a34674f69'),
	('d0697891-c422-47f6-981d-7de5652f2439', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T04:18:46.050647Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x71e03dda9464d3c62913196aa4874b5221de4c45c5306b4effe4d298387b676a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.050647Z","data":{"gauge":"alice"}}', '\xe3f4d4c575a98c77e397978aa6168be314bd9fc06196dbcf292c854145d5b89d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.055756Z","data":{"number":14,"place":[14],"id":"36b41c98-7a0e-4df5-a47f-ac45db8097e1","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9bbf1aa23ed749558f373991c81c34b5f502e9cee7f6bc069c128472c53e177'),
	('d0697891-c422-47f6-981d-7de5652f2439', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T04:18:46.055756Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x802e89d28edac6d00f5a4862b99384e9ec3d379ee85acbe3f36d9ef1b5d33031'),
	('d0697891-c422-47f6-981d-7de5652f2439', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.055756Z","data":{"gauge":"alice"}}', '\x4be7089853e51187dfe7ba2b56561ec632770d493a3c182b712e3b0d591958ab'),
	('d0697891-c422-47f6-981d-7de5652f2439', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.055756Z","data":{"gauge":"vertigo"}}', '\x81f7eb88e749164227d9a6ac508a0104351a45f89833a5faed8530ca6fffec10'),
	('d0697891-c422-47f6-981d-7de5652f2439', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.068997Z","data":{"number":15,"place":[15],"id":"0f06bbb3-e36a-4163-8200-6de1091e6364","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78d2772e16aba1361ca429d286c47c978dfcb5b5ca197bba33f2d8d8a9bcef4f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:18:46.068997Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xf4c2fbab019f9635cc431af0b6f7122cd0373d07c5868defaa9bcbd987420ac6'),
	('d0697891-c422-47f6-981d-7de5652f2439', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.068997Z","data":{"gauge":"alice"}}', '\xd3edbfd03f4a7142b9191f96a1d996aa302adcef47fd7d88d69ec3cd3afe625e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.073065Z","data":{"number":16,"place":[16],"id":"0cf8ecde-c20e-450f-8896-79d7352aee14","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f457c8e621485c297b782fcf1eb837ce30a56f38e402307c4d262d9b824d611'),
	('d0697891-c422-47f6-981d-7de5652f2439', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:18:46.073065Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x5b4769aef0f8a2ec4cbc7eb11da381897236c60a8d5e31ef55e4c4273d1a6e4d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.073065Z","data":{"gauge":"alice"}}', '\xfa9d3580a585c3199802372386a9e9255ddbb273a8e11ec91b168d56c6ff8c09'),
	('d0697891-c422-47f6-981d-7de5652f2439', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.075280Z","data":{"number":17,"place":[17],"id":"c4893fef-8ebb-40f8-8401-fa3b8dcd6b68","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7bce9cbc1fbc7613c019fd3b7ed1dc62f14c1892c81308925eadc6e40efb224'),
	('d0697891-c422-47f6-981d-7de5652f2439', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:46.075280Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xee1fe60ccfe55ec2b62f4b8a330056c5fb70e5cff7ad400af03c91b4cca313b6'),
	('d0697891-c422-47f6-981d-7de5652f2439', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:46.619958Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb897365de2adb3016496c654f5b556ca873f0010291a2c7fc819457dfee1d9f9'),
	('d0697891-c422-47f6-981d-7de5652f2439', 227, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:18:48.512651Z","data":{"item":"191fa566-8161-40db-9343-a2dbddf68306"}}', '\xeffeadc99eb47370f125efdcea5dd269178a1ee6b790dac41b0e7d991c9ba23e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T04:18:46.075280Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xcb09ada874692961b33998c933ef55ea2216023687063b22c8de744f1da30537'),
	('d0697891-c422-47f6-981d-7de5652f2439', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.167396Z","data":{"number":18,"place":[18],"id":"6e73b9d0-cc37-4575-8308-15429658ee56","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x668fc6160bcc44c6e4b7a846fc50b26eb947a99298fe12eaaf313045c03373b8'),
	('d0697891-c422-47f6-981d-7de5652f2439', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:46.167396Z","data":{"speaker":""}}', '\x9de848c42e2347f8b0340a837c101f98962dedd5ef0b3885ca969e8ee6d55c58'),
	('d0697891-c422-47f6-981d-7de5652f2439', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.168701Z","data":{"number":19,"place":[19],"id":"3940595e-9330-4717-8990-684a03c2d93a","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa314b6418f0e0bb982a5efc9af10d2018a812a6dfaa5df7fe21be2e25595040c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T04:18:46.168701Z","data":{"action":18}}', '\xe80f1daf0c696e8e03c6092b1cccadb65e419467f5d7e415858be223814f5e9a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.260795Z","data":{"number":20,"place":[20],"id":"b8aa18fd-1736-4e55-8d42-d0980af26392","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e39475e5c6e36000f2eb60a640bc7fa9b6dc6b7825f7e80a71de0f569fe7385'),
	('d0697891-c422-47f6-981d-7de5652f2439', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:46.260795Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xb5beb17a1bb91442256c37d24eaa3548bc29e980aeab416ef56e28d309f13dbe'),
	('d0697891-c422-47f6-981d-7de5652f2439', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.260795Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x2582bd9cb59b4e8350fc5b779f1a6cf627f910a00204a11b421d1bb3ad86a720'),
	('d0697891-c422-47f6-981d-7de5652f2439', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.263608Z","data":{"number":21,"place":[21],"id":"2abf760b-dea9-407f-a32c-0140f06e759d","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4a52370a74a85cc5d47a5f93ff1da669ed42c3f2340f4d00c7a5ac261c9b7fa'),
	('d0697891-c422-47f6-981d-7de5652f2439', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:46.263608Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x8947398551122dd6c63a95dfdcec006788393faddaef03e768303d6d42e653cc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.271119Z","data":{"number":22,"place":[22],"id":"aa02fbb3-6f62-4393-9db5-d58fc84f8947","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc46de8015e82449a9f66e0ff6dba5f828db0728efacc576f0b58efad3c828d55'),
	('d0697891-c422-47f6-981d-7de5652f2439', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:46.271119Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x51535c470944ae4be00ec8c3ffb7ba73aea94e0b5deb185f831b7bd5649be1b0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.285087Z","data":{"number":23,"place":[21],"id":"790c2a6c-cd43-43ac-ba1b-ab49c7bbd988","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9872a58b56c0f07bb43e9434071cde85443f98923d547b32abced96bc79f95c5'),
	('d0697891-c422-47f6-981d-7de5652f2439', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:46.285087Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x921173355e184ba63cb834a76bfa569a6204200ff1bbe38886cd8e267f10b379'),
	('d0697891-c422-47f6-981d-7de5652f2439', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:46.285087Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xef9e76827f12ad48c04872b6cf3ec2854c2f5bf8bd3faff473ee7b4a4d0d73ff'),
	('d0697891-c422-47f6-981d-7de5652f2439', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.442689Z","data":{"number":24,"place":[24],"id":"5c3fdc5c-8b79-4353-96ef-f14a218049bc","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x66636516063b797ae991a67c5d3608921eef57dc26be73065c5ba20da0a5fffb'),
	('d0697891-c422-47f6-981d-7de5652f2439', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:46.442689Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x7ee8ec98421f869fa67fafb8553d7943e6065beb9f5fc6fa8c4f0c832fddb05c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.457770Z","data":{"number":25,"place":[25],"id":"4fc0d7a5-1ba9-46bf-a475-dc1b98787fc1","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f6167888954679a3348688d88eee526ae22abd17a5d4c280d5d15761e1bec58'),
	('d0697891-c422-47f6-981d-7de5652f2439', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T04:18:46.457770Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x3eed45f6089742708b356d3aab0507a0e6e5fc57ce35509d6c824ca9d2fdac1f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:46.457770Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x58ac70d750a90f56161563d23e4cee5d15721a10a86a6481bc8cb88459a27b91'),
	('d0697891-c422-47f6-981d-7de5652f2439', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:18:46.825248Z","data":{"character":"55.1","benched":true}}', '\xf2cb9f3c23eea470d995618cc589562cb772fcaaa675f04c63d7435b9eca76a2'),
	('d0697891-c422-47f6-981d-7de5652f2439', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.462493Z","data":{"number":26,"place":[26],"id":"ea008b03-1929-4403-98ed-895df6fa1091","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ac17b5dd8846cec5c3d37e4e0007b76b8e7db79cc82c037b62791d40d8c29c1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T04:18:46.462493Z","data":{"title":"On the stairs","lasting":true}}', '\xac40ad0c29b4078bf6718d1bb5747732cf0f3acceaf5020306fc9730bdde3fcf'),
	('d0697891-c422-47f6-981d-7de5652f2439', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.468234Z","data":{"number":27,"place":[27],"id":"989f8055-f15c-471a-88ae-bfb08cdf0405","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5274f4e356e85d3806b2e9542b29e8a7782c7c78480056fed4ad50e6eaa3795'),
	('d0697891-c422-47f6-981d-7de5652f2439', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T04:18:46.468234Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x5aef29841eccb71a180cf435adf6401620167537834de005c057aeed58b7fc80'),
	('d0697891-c422-47f6-981d-7de5652f2439', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:18:46.468234Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x0413f64efe24725f12800dbeabc71acb30bb99228357e09541b41483e57ac6bc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.469764Z","data":{"number":28,"place":[28],"id":"9e15affb-e106-42b8-9e82-f16a37a1bc1f","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x676032523afcc39d9ff958ec7625ff3921d7f2aae7e07ffedfd83d5d23500c80'),
	('d0697891-c422-47f6-981d-7de5652f2439', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T04:18:46.469764Z","data":{}}', '\xcbf5d0d30270f0ffa843e98e8171969a69bbdb7874131752c8fb73daca941376'),
	('d0697891-c422-47f6-981d-7de5652f2439', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.470194Z","data":{"number":29,"place":[29],"id":"d2769b14-3b6e-4aeb-906f-70ab8f316884","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe54f16d5f956d0cc5beaccc5d25fed29058a2ef2ff1223336114c918e080fe62'),
	('d0697891-c422-47f6-981d-7de5652f2439', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:18:46.470194Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x90a388b0637594f822b0d5f45d271d1b061752c921a973bc80103640fe0df625'),
	('d0697891-c422-47f6-981d-7de5652f2439', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.471128Z","data":{"number":30,"place":[30],"id":"0d3321dd-8a7c-4c1d-bedc-2c709796fba7","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17f3bf59039cdc6de577a40d0a27c4f4ec21a129a2385b07f091db179c35e454'),
	('d0697891-c422-47f6-981d-7de5652f2439', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:18:46.471128Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x6b1ddd5119febf426026a5e090ecbf890cbdb56b31b8af15bfb6000b0231aff3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:18:46.471128Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x40026594ddf066e9680088002e3c7de4792cb6ba06fe38e574cc78b500f99901'),
	('d0697891-c422-47f6-981d-7de5652f2439', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.478095Z","data":{"number":31,"place":[31],"id":"b591a6b5-50cc-4e79-826c-b3a81179c592","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a001feea4d3e014b8408139faee2d401ff53c185994ef6304201cd754581bc1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:18:46.478095Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x44eebdf49752c1087c8737f5babd87108b2dbe5b86fed8f61bb5126b4dac4b38'),
	('d0697891-c422-47f6-981d-7de5652f2439', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.479033Z","data":{"number":32,"place":[32],"id":"762b04ae-15a6-4fa9-aa6e-0c3e073ebccb","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35d886e227a0ee4b028c66792c66fb661d31597fdec6b8cc69e0732bb824c310'),
	('d0697891-c422-47f6-981d-7de5652f2439', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:18:46.479033Z","data":{"character":"2.1","use":"defence","target":null}}', '\xbf73b196ec6d46d925518fd3430b8786302989e1d26554b36d3550baf3f8f5ce'),
	('d0697891-c422-47f6-981d-7de5652f2439', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:18:46.479033Z","data":{"character":"2.1"}}', '\xd0fb40d8acc0c0fc34d1a8146b40d8f4b680d7e6a1727c0afcabee8f2eb5b6a0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.483325Z","data":{"number":33,"place":[33],"id":"ab7062ed-fc0d-49ca-bd49-6cedc2e49dd0","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f09beb0a1dfb2955f2461d4b4dc849f9c234e37511c8ddf734583dc166df2b1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:18:46.483325Z","data":{"result":"won"}}', '\xc7972a4b699ffd542ef4f6feaa7610598b5220a67d2ca23caff119451d5e650e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.488012Z","data":{"number":34,"place":[34],"id":"e9827c52-00ad-454c-ac9d-f85468c6d2bc","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3293503e57809b41880229e7ccc0e9eddffe95a8e73ad7dfdc28e23f3265fc16'),
	('d0697891-c422-47f6-981d-7de5652f2439', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T04:18:46.488012Z","data":{"character":"1.1","trait":null,"points":0}}', '\x3f38eaef08c5c1d4ca862b520e4a1a815012137a51a6f48a1999c0d5857fb8d9'),
	('d0697891-c422-47f6-981d-7de5652f2439', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.489074Z","data":{"number":35,"place":[35],"id":"503f5ed6-40e1-4852-af19-5b6ab2532a14","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbb5d7325d112e0ceebd956ac8b2a3b1865018905107baf393c42bec602440dc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:18:46.489074Z","data":{"character":"3.1","fate":"retired"}}', '\x79ac9e8a95047e0354546c1c09ad4d3531223ba674c49b7c706fcf156b84f008'),
	('d0697891-c422-47f6-981d-7de5652f2439', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:18:46.489074Z","data":{"character":"3.2","fate":"retired"}}', '\xccdc1f21417c46159c9ecfbb8c88d1ed3b657da16248a9cf170d6f41f9a0c852'),
	('d0697891-c422-47f6-981d-7de5652f2439', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.490977Z","data":{"number":36,"place":[36],"id":"dc6e871c-90b2-4ebd-8ed5-e5e2f9aed153","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x12e3d72ab44c6946f0bf0b7af6740f6255fdabbae399bd766ef5fa9a2ceb7789'),
	('d0697891-c422-47f6-981d-7de5652f2439', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:18:46.490977Z","data":{"character":"4.1","sheet":true}}', '\x974a7ecb5e669706b264248779c927bc9b6b38c5f641e20210d30105b7d54142'),
	('d0697891-c422-47f6-981d-7de5652f2439', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.529043Z","data":{"number":37,"place":[37],"id":"04c4108b-d99b-4db4-b06b-e0c9c1217d21","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8df4a34c0626600bc644c222f66235d35f49ff1c963cf6542771b5ad7f47ef41'),
	('d0697891-c422-47f6-981d-7de5652f2439', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T04:18:46.529043Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xcb87fbf6f4926b168aa16bda88e40b72f89bc538627de2f4fb6ee2eb50aa1c06'),
	('d0697891-c422-47f6-981d-7de5652f2439', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:18:46.529043Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x189a2556badd69da9b6863c582d11fffcd09e88839ef77005b4670c6dede3645'),
	('d0697891-c422-47f6-981d-7de5652f2439', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.585525Z","data":{"number":38,"place":[38],"id":"069709db-672b-40a8-9097-877c890fef34","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07026955f60346e7a36ba2cd08dc61cbf8757504a579aac680ce32b1829f9315'),
	('d0697891-c422-47f6-981d-7de5652f2439', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.585525Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xb77ea7742b06b646739d270d2a2af2a2595e1ab67adafd0552d0ffb36e4118d3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.589182Z","data":{"number":39,"place":[39],"id":"aa97633e-23c3-4f2f-83e7-e7e190c527bc","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1940caa41b0def2d573e519616911c5e15d0a81cb77e41deb567b715319db20'),
	('d0697891-c422-47f6-981d-7de5652f2439', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.589182Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x17de49587243eb01aca108abfc25f5764643ab05874f39c5b2bb2534b2b6d6fb'),
	('d0697891-c422-47f6-981d-7de5652f2439', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.590664Z","data":{"number":40,"place":[40],"id":"f8ebb78f-d221-4900-875e-cbab09b838d7","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdce6fc0fcee254cf0eb211dedd1a423f9577c182017ad6443b44e20edd8f2b68'),
	('d0697891-c422-47f6-981d-7de5652f2439', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T04:18:46.590664Z","data":{"character":"2.1","helper":"1.1"}}', '\x05205ab619f8c9a4799d12464d320cf1cdfc4ac4a159d012729bd700152b6683'),
	('d0697891-c422-47f6-981d-7de5652f2439', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.590664Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x08bb8cfe0be38d7dfbb67b7f3f60827cf8d6f8ad2ead4261f8aa117cbdd9a674'),
	('d0697891-c422-47f6-981d-7de5652f2439', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.591705Z","data":{"number":41,"place":[41],"id":"590b6dff-48b0-4ef5-81e7-cb5312987fc7","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25fbffaf5fba031dd3321a4993896fe3ef3d2cb0ecc31d7446b957eea78fffb3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:18:46.591705Z","data":{"ends_fight":true}}', '\x7f2807d8166a9616d42e949812c05ccf4a046e1e2353605b92af9059d03b04b6'),
	('d0697891-c422-47f6-981d-7de5652f2439', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.597489Z","data":{"number":42,"place":[42],"id":"857b9ace-fa12-4b1d-8209-4d14e79af57b","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb64fa4f99b8d62d9f0d04ffded9f93ed6ca1e0e9ef5d1e6d42fac4643d8a2d0d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T04:18:46.597489Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x322b867bc2887b23f03643c584df8beb5a170681b3cba3f3398733d9d98ace22'),
	('d0697891-c422-47f6-981d-7de5652f2439', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.597489Z","data":{"gauge":"alice"}}', '\x63b511549928340155cddabb0d1e3d9e87da7f0ce4644652c295f0f36a10befe'),
	('d0697891-c422-47f6-981d-7de5652f2439', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:46.597489Z","data":{"gauge":"vertigo"}}', '\x1b2a4c75cbb21c41c7ed62f4b9c3ef2f5f893c7dcf4f06f8ce5acd14d33cfeb3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.613159Z","data":{"number":43,"place":[43],"id":"c7fb273f-d6c8-4905-98c5-98e6ccca62e3","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb9f264be55fa8e7de097756a10ab58b3ed23234f6bb0e8bfc42485d5ebb1c26c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.613159Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x956a2adc5aee07de40444cc8d572e1883864f1a43ed5a5c811f1089eb510e134'),
	('d0697891-c422-47f6-981d-7de5652f2439', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.614296Z","data":{"number":44,"place":[44],"id":"fe9798fa-d7f2-4e88-9f59-b8355184f453","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42a55197d45aeed2edfaac95709edec1f99d15ad6b778f9b55c5951428c44383'),
	('d0697891-c422-47f6-981d-7de5652f2439', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T04:18:46.614296Z","data":{"character":"2.1"}}', '\xd6635f840cbafc3be51a37e6ebd308731b77a4cac12363b24dd36ed484f3bb5f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.614939Z","data":{"number":45,"place":[45],"id":"78500d36-b9ba-47ba-9f1f-e30c40ae4e15","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5be13056aa371b77950555e15b2cb234d8a29c82dd8fb6d595b0f2ff11e98b99'),
	('d0697891-c422-47f6-981d-7de5652f2439', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.614939Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xf8f3a762ee9a33e2d39ec9c98f5157eedcba4cfc90ba1864f0c5fc8a24c982e1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.619958Z","data":{"number":46,"place":[46],"id":"48ed7b9e-f1d6-4ec2-8b70-a830f1a914ad","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe83606f791c7d6bafea8618c7a21634e1779456019bb2902917699512590b015'),
	('d0697891-c422-47f6-981d-7de5652f2439', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:18:46.619958Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xfa50bb4c30617cc761360f7e13f49249394666a4abd9cb203c22f49255983d41'),
	('d0697891-c422-47f6-981d-7de5652f2439', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.657710Z","data":{"number":47,"place":[47],"id":"0b0ad309-3326-415b-9002-ee4ecf73a682","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1af5b563d03f14114c42eda187e96875d91b029a7f118afcab3edef24e901c98'),
	('d0697891-c422-47f6-981d-7de5652f2439', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:46.657710Z","data":{"speaker":""}}', '\xa640b401f35bde092aa85e1a8d1e1fb3aa7134a0b31c302dc064be068156bb58'),
	('d0697891-c422-47f6-981d-7de5652f2439', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.658410Z","data":{"number":48,"place":[25,-48,48],"id":"dac39603-1c11-428f-923d-4d461f8194d3","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef948b138a0ffb4ce5d3cf1a80aaf038e4977f16337969541f08ccdaf3a125dc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:46.658410Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x934c015d7be22af30032223b8cb4cc521c1de101e9b26438fb0e636f410f718b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:46.658410Z","data":{"speaker":""}}', '\xa4899f048024b8d75ec912c63f9c5c434845810af2d12e71e4ba6b7bfb758538'),
	('d0697891-c422-47f6-981d-7de5652f2439', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.723764Z","data":{"number":49,"place":[49],"id":"fd6210a7-1db7-4295-9057-34ccc2f5d3e4","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9442b2ab321d5714370aa0d621ea3fee999d9d00d458107783d3f5cb78c7c52e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:46.723764Z","data":{"speaker":""}}', '\x0005b861dda397327d146cc1e1e63f210e8e94c42a6a194e6c01aa2614d95ee7'),
	('d0697891-c422-47f6-981d-7de5652f2439', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.728427Z","data":{"number":50,"place":[50],"id":"da420690-64ad-4dc1-9393-1e700dd16e0e","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x28a87667bf4bc6d4819cf61f9be31216d44d46cefae3961b57cef8874f6e0062'),
	('d0697891-c422-47f6-981d-7de5652f2439', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:46.728427Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x88273d717e285eb94a7ed9b6454954178013b4d83b239f8c0cd3fe40289ca36a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.766846Z","data":{"number":51,"place":[51],"id":"e5b6d617-249b-4144-ac16-027c12612bb5","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32c6294c8bc7b7ca3a25716211407e15e503f53c95deb49e8615337e18b37d41'),
	('d0697891-c422-47f6-981d-7de5652f2439', 125, 'story.starred', '{"version":1,"at":"2026-12-31T04:18:46.766846Z","data":{"place":[28],"starred":true}}', '\x7a70338eec625bb7038e164e4e5c7b22794e925de9b80b7679ca40e4cb6d62db'),
	('d0697891-c422-47f6-981d-7de5652f2439', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.776772Z","data":{"number":52,"place":[52],"id":"2d1d51fd-6f48-4890-bcae-3ad3884f9d96","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf7d87c9c7e0c3f5da8232736d7f1d98bb21fbf5c33dc8687e73149a14ce0484'),
	('d0697891-c422-47f6-981d-7de5652f2439', 127, 'story.starred', '{"version":1,"at":"2026-12-31T04:18:46.776772Z","data":{"place":[28],"starred":false}}', '\x7590a2280f7d8d933e4bc00d99d43ea2c9313be8bb86206caea449e22ea0027c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.783858Z","data":{"number":53,"place":[53],"id":"97473c38-3d80-417e-abe8-5dfb81405218","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe820f6f6f8eed99221e451decb4fb39737119373756b08143b994c74a4263543'),
	('d0697891-c422-47f6-981d-7de5652f2439', 129, 'story.starred', '{"version":1,"at":"2026-12-31T04:18:46.783858Z","data":{"place":[41],"starred":true}}', '\xeca8f695541c90260f292140747c4e57e2ab498369cc1d0b8f9ed84178fe1609'),
	('d0697891-c422-47f6-981d-7de5652f2439', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.793882Z","data":{"number":54,"place":[54],"id":"4a7a5b24-a357-4be1-844b-76961474eca5","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e8c0ae1c935be0d5224d975579df88e9d6aa0d98ee5c539521dfb2917c28363'),
	('d0697891-c422-47f6-981d-7de5652f2439', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T04:18:46.793882Z","data":{"place":[26],"last":[33]}}', '\xf28479e20050e457d0608309d16b43feb6746772bd17250b3461ee8fbdc81bc1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.811754Z","data":{"number":55,"place":[55],"id":"9cf006ae-489e-49e7-bebe-a5a29f41fe4c","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x46e4d661bef00c61359807bbc1339c731ca0933c4063067bc2221115ce459dcd'),
	('d0697891-c422-47f6-981d-7de5652f2439', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:46.811754Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xd9b90c9c44aefa7578fd7d072c25fdba72d268738a078cefe5b03a16e5843478'),
	('d0697891-c422-47f6-981d-7de5652f2439', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:46.811754Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x316a9118904d2e93ff7650f7ca68eee03bee7412cf0cb4f2fbd3f7e6a4f9da1f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.825248Z","data":{"number":56,"place":[56],"id":"78d3ab15-d596-4c6e-9165-e7c71bac1dfc","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd62573a1539b9d5fa56eeb0ff7ec9a4347d40e9df217e678846fb73f65ad9a48'),
	('d0697891-c422-47f6-981d-7de5652f2439', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.826552Z","data":{"number":57,"place":[57],"id":"020650bb-4810-49a6-8303-bc0aeb3851ed","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84aba80fd60d768553b34e48f95f2623ff75bf72b4a2dc6e562429cef5f3ef0c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:18:46.826552Z","data":{"character":"55.1","benched":false}}', '\xdcef5e795efc20bcfa957f77ba4dcc13e3d9a204db33ea69cffe5390a002b1bd'),
	('d0697891-c422-47f6-981d-7de5652f2439', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.827206Z","data":{"number":58,"place":[58],"id":"d5038972-e04d-41f9-b514-c220c9bca9b3","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc74978a42f4b5e90ddf960ed188abfe62cedb6a075ac6b20ffd759469cc78ce3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:46.827206Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x171b7a3deb2e47e243c0bacd35cd002727827e627c3baaa0d86b9f1f9e6901b7'),
	('d0697891-c422-47f6-981d-7de5652f2439', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.833167Z","data":{"number":59,"place":[59],"id":"70f427f9-80eb-4f7c-9677-6dff50575431","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa8197df6a04b69d89e4d1a32e95f2c9061c0d8642de09f1a4c9b35ff4b56777'),
	('d0697891-c422-47f6-981d-7de5652f2439', 143, 'story.explained', '{"version":1,"at":"2026-12-31T04:18:46.833167Z","data":{"place":[58],"words":"They all bow."}}', '\x2c462dabcff3e15aa5a92c7f7a12c7eb12df5329299fe2e58210483bdbff41a3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.847570Z","data":{"number":60,"place":[60],"id":"cc6d7fd0-02b0-4051-9ddb-b5388e26b520","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf85302ca28cf65912b7e4aa48c82b4462b2bb936e45b77b4041de6df04b7dfc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 145, 'lore.written', '{"version":1,"at":"2026-12-31T04:18:46.847570Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xdfaadfdc8bb66cfd7880314bc2223a0b1285ad949a601adca8a1a9c1a200c168'),
	('d0697891-c422-47f6-981d-7de5652f2439', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.870996Z","data":{"number":61,"place":[61],"id":"ba0db9b3-8ad4-44da-8174-514c54b0f0cb","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x695d368ff7f69f4646f0c55d469252d799d69b353f72c8a1135ce17930d2eb09'),
	('d0697891-c422-47f6-981d-7de5652f2439', 147, 'lore.written', '{"version":1,"at":"2026-12-31T04:18:46.870996Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x1d88944d871eb0b60beb4df8963783c6756c8168502f546246b9b0a5a20d9009'),
	('d0697891-c422-47f6-981d-7de5652f2439', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.885456Z","data":{"number":62,"place":[62],"id":"d64a6b0a-5415-4679-9533-7c327dabf2dd","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74e572bc4eb0b86952c05b8bcff96dc7b31744e5987c985979416bfbcb87a646'),
	('d0697891-c422-47f6-981d-7de5652f2439', 149, 'lore.written', '{"version":1,"at":"2026-12-31T04:18:46.885456Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x98c925c17b661b83b50eb0df40a3c4f2d44aa85d8a0cea90a482825fe941dd26'),
	('d0697891-c422-47f6-981d-7de5652f2439', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.903745Z","data":{"number":63,"place":[63],"id":"240bedc9-2e9e-4413-b8ee-b5bba67932c5","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x671812f6df8512e9d0b7e32b1de01a6c4d540cad374ff80d860444ce459ab32b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T04:18:46.903745Z","data":{"item":"60.1","holder":"1.1"}}', '\xa47f618b45fe946ed91a197d2eab2356b4abeb5cc56d90dd3ce9e4af6fc5e715'),
	('d0697891-c422-47f6-981d-7de5652f2439', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:18:46.903745Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x84d4550532c9dadbd41c4944b4443bdbf11f21d604637880a0a544a5bf8d4a81'),
	('d0697891-c422-47f6-981d-7de5652f2439', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.953578Z","data":{"number":64,"place":[64],"id":"ddab9463-a26f-407c-b436-220085aae34a","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7278280fd226cc8a7f8b17404a3a16ae780f569ab00412cf393f418526de3e4a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T04:18:46.953578Z","data":{"item":"60.1","armour":2}}', '\xeae58c0b7652665a400576b38f8fd4223eb860f299ce3dd4046acf77e09ef154'),
	('d0697891-c422-47f6-981d-7de5652f2439', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:18:46.953578Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x73ed65ebccc651febf7384c6db088e4b4f514938287513cba0364a20ffb8a425'),
	('d0697891-c422-47f6-981d-7de5652f2439', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:46.986378Z","data":{"number":65,"place":[65],"id":"cc0a39b4-a0b9-4849-b482-956a6642f06d","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1af157972f8bf4d2400ba635b1ab134906674b3ea1b985700dd714bc6cdfbf5'),
	('d0697891-c422-47f6-981d-7de5652f2439', 157, 'lore.described', '{"version":1,"at":"2026-12-31T04:18:46.986378Z","data":{"character":"1.1","for_gm":false}}', '\x7703169522d56bcf02381bc9a0b1344f0c2700ae14248ee86ed6739031b63cb2'),
	('d0697891-c422-47f6-981d-7de5652f2439', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:18:47.829859Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\xcedd3bdd503315386da74aa3c395eae21a6c48008ad8f9efc78b5068175d1c33'),
	('d0697891-c422-47f6-981d-7de5652f2439', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.183054Z","data":{"number":66,"place":[66],"id":"e3e4e39d-dbd1-41aa-a297-78a449969cb4","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf18a18cbc272cce0fc5b9a1f3d6e46592e5ad052b4cef3ea56b96a086bea1be'),
	('d0697891-c422-47f6-981d-7de5652f2439', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T04:18:47.183054Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x5b3806053e33e0efccc54d6dd51972c4bba8dec98a287e520098304757a598fe'),
	('d0697891-c422-47f6-981d-7de5652f2439', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.229372Z","data":{"number":67,"place":[67],"id":"8f1f070b-95d7-433b-a3f7-909a58aea1dd","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbde619c7fc4d4c828745878ec605e4bda38df2405e8bb57587386070b50568c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T04:18:47.229372Z","data":{"thread":"62.1"}}', '\x9cdc01dc6392c2d8174c38c5c0204d229be1d8bb6bb710d98ddaa3525734c601'),
	('d0697891-c422-47f6-981d-7de5652f2439', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.254866Z","data":{"number":68,"place":[68],"id":"1c2be484-9808-455c-b14a-182d65ad2968","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcfa2d92b5c27a89fe7f0c71c3e3cb0e41d7f00cbfe9e51bcd99abf52d04b5e3b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:18:47.254866Z","data":{"character":"55.2","fate":"dead"}}', '\x73299114968cd3c4767b927ede457b71987968dface0d2fe6eb250f425bc4299'),
	('d0697891-c422-47f6-981d-7de5652f2439', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.275229Z","data":{"number":69,"place":[69],"id":"6fb5056e-465d-47d1-9994-08d01b1279e1","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e1df7d2678a009e4697524063630e1c6b3e43d1071baf413cb23f80941cbe0f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:18:47.275229Z","data":{"character":"2.1","as_npc":true}}', '\xa00d8bbb7bbcc0f330e6b90b03e0d80ddee4e9b0d18a94bffb965864d71eac2e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:18:47.275229Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x11c99540ac63601a2db595d3d6fac0bca2807832ffc993c60113426d506df226'),
	('d0697891-c422-47f6-981d-7de5652f2439', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.335375Z","data":{"number":70,"place":[70],"id":"2e003a24-4553-40b6-845e-13e66b7cf644","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5bc4d1cb8c9e70b59560d1b05a920ba9f235feccf4be1e61162476f3ac2ee4b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T04:18:47.335375Z","data":{"place":[42]}}', '\x25e4ced75ef70c421745fb06f7b9414100c15a36cb1098317a53eca5e63836be'),
	('d0697891-c422-47f6-981d-7de5652f2439', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.358698Z","data":{"number":71,"place":[71],"id":"ad31b9d4-eb74-4bfa-8d81-3a74f0f05f1f","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x05f3162a114bbd0e64d9a33fcb5607db34d3fb1a1a110c16ea51ece74a457803'),
	('d0697891-c422-47f6-981d-7de5652f2439', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T04:18:47.358698Z","data":{"place":[42]}}', '\xbc467dfc1304f005e71ec9d48b79c82014588f14428632fbc5eee9bc57b90582'),
	('d0697891-c422-47f6-981d-7de5652f2439', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.378003Z","data":{"number":72,"place":[72],"id":"f353632e-6168-4036-957c-6c994f5d0c83","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ad37fa09f38f42a3165901ac6ad957644a2c3882a108bdf3b495d2839985cbb'),
	('d0697891-c422-47f6-981d-7de5652f2439', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:18:47.378003Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x77ef72351ef53c7112dde40f1cddc3b8914a24e344d29e3d9389bf32f5dd97fd'),
	('d0697891-c422-47f6-981d-7de5652f2439', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.403059Z","data":{"number":73,"place":[73],"id":"72f656d6-1c9a-410b-9043-0ee24d6f0dff","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x388ac2a85a997f433b92e0f0bb6a0d1d9c5a5a3d9f89e8ead428eafc6f85dd03'),
	('d0697891-c422-47f6-981d-7de5652f2439', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:18:47.403059Z","data":{"reader":"Léa"}}', '\xef6ce8a2e1a4a245e29801ca011be39f640b86ce5e569adeceff6f46199b6b5f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.411266Z","data":{"number":74,"place":[74],"id":"1b1a48bc-2049-4e79-bc3a-5551d6ac2da6","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x431c1a54b1bdca2cad75a6301a7a96d542e955bbe30692e47d666186d592c309'),
	('d0697891-c422-47f6-981d-7de5652f2439', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:47.411266Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xfe2f6085128179e003b73b8874df9bb1fa1df52e8729fb7d7569b2bc4c520141'),
	('d0697891-c422-47f6-981d-7de5652f2439', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.414821Z","data":{"number":75,"place":[75],"id":"b0dcd50f-e136-48b9-b16d-2d0ab8afd66e","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ef1312483959954f56097719933b2219b3d1f47edc03437a0cd4dd8b3339eb8'),
	('d0697891-c422-47f6-981d-7de5652f2439', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:18:47.414821Z","data":{"reader":"Léa"}}', '\x1917978ec14d8160bb161bf2d02777321514d1d1770580dd7e61d5ddeceb85c7'),
	('d0697891-c422-47f6-981d-7de5652f2439', 226, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:18:48.487058Z","data":{"item":"b4f03c05-7a6d-41cb-a9fb-120858ccbc17","rank":0}}', '\x4d003e568cfab3b10fcaad4e545652f22ddd778862d9ee38cc89602ab722e12e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.415563Z","data":{"number":76,"place":[76],"id":"2740fb03-04ff-4472-9de8-4d986ccac7ae","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd9b74ad1270a1e12a75ca76870bdd580355c5ae9457d684a282fb90d2be92cfe'),
	('d0697891-c422-47f6-981d-7de5652f2439', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:18:47.415563Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x8a0ad63c81d6d40372054b32fb7c2d8c72209fb16582755f4b09eb27bff92f64'),
	('d0697891-c422-47f6-981d-7de5652f2439', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.440934Z","data":{"number":77,"place":[77],"id":"1cf36671-4464-4433-947f-083e4a964a51","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77d2ab9ee4c471cf6cb4049801c27df373559de1c8778e2fe5b9c99938ebd7fb'),
	('d0697891-c422-47f6-981d-7de5652f2439', 182, 'lore.described', '{"version":1,"at":"2026-12-31T04:18:47.440934Z","data":{"character":"76.1","for_gm":false}}', '\x046f1f2960e8e870654a4768bab16df963f78349719f7931aa47d492f643fe0d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.465381Z","data":{"number":78,"place":[78],"id":"271f8cce-ea5a-4e35-b5b8-d63c0e51fd78","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x3f78f5fc9cd2e5266cd3756055ae2a49ee0acdc56254842c52d4a85ff66d34f0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:47.465381Z","data":{"speaker":""}}', '\xf04eac0e5fd6138b715bb0d1b896216a236be6c1359956e615095bf78ce6949d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.479153Z","data":{"number":79,"place":[79],"id":"125d9db2-5858-48e6-9148-9540a058abf3","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x7b1d1a6bf3b4731f664d85ad551bb6454a9bb840aa6d14d140074b32bd0f28b3'),
	('d0697891-c422-47f6-981d-7de5652f2439', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:18:47.479153Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x96031d1bdded6670020e756276af15aa54f7d42d86a8037255f738aa4938d36b'),
	('d0697891-c422-47f6-981d-7de5652f2439', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.484212Z","data":{"number":80,"place":[80],"id":"a286229b-2a9a-4aef-b42e-99edbafd3061","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x755f55477e99531c28f4ea5dd6faebb4f2ca80e509ee436a01b19dc7caeded98'),
	('d0697891-c422-47f6-981d-7de5652f2439', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:18:47.484212Z","data":{"character":"76.1","sheet":false}}', '\xbff3136a1ca73eededaa14a5af88191453fa443e5c458e6c14c88d1798bdf667'),
	('d0697891-c422-47f6-981d-7de5652f2439', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.510640Z","data":{"number":81,"place":[81],"id":"441898f1-fcc5-485d-bd14-85f7ba14aa3e","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6e5ccecbac3a7f30f4a560f57f24601a975dac84f7257335fc21372f6ff3b5d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T04:18:47.510640Z","data":{"character":"60.1"}}', '\xefe7078bca57ffd92cd019cb3138fbc284474d109070ce83d706e4e0b8c40e9f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.566846Z","data":{"number":82,"place":[82],"id":"85257bd3-c1e7-4f56-9d61-eaed66f8fe78","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b591786ebe5e1df4328455e11706a77956e71a3452af802a74b5ef6105fa171'),
	('d0697891-c422-47f6-981d-7de5652f2439', 192, 'story.tied', '{"version":1,"at":"2026-12-31T04:18:47.566846Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x565b49e3f4b2b3a8efd77c9c66aad60eecd0e9aaa19da410aea60de5665944c2'),
	('d0697891-c422-47f6-981d-7de5652f2439', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.628868Z","data":{"number":83,"place":[83],"id":"9365ba1b-22ea-4654-b4ac-3c2be0bed4d3","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98e4d85bcad016dedc85311776a0997a0f9eb70681bf7a82f4dcd707903f6593'),
	('d0697891-c422-47f6-981d-7de5652f2439', 194, 'story.tied', '{"version":1,"at":"2026-12-31T04:18:47.628868Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\xdb1410699a33e091a45d486000b0566114846d55324028b2c021acc9c197605e'),
	('d0697891-c422-47f6-981d-7de5652f2439', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.746484Z","data":{"number":84,"place":[84],"id":"425d7d62-13de-43ef-91ce-4398078ce28b","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd52d64222b5c870cbd7ca305cce9d629f5d80cf559e96cbe44e34dab19670e98'),
	('d0697891-c422-47f6-981d-7de5652f2439', 196, 'story.untied', '{"version":1,"at":"2026-12-31T04:18:47.746484Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\xb43fd77f131b489d0b94451585a49921f7c946f84c6d57c9347acbc2f4ee1f67'),
	('d0697891-c422-47f6-981d-7de5652f2439', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.822652Z","data":{"number":85,"place":[85],"id":"fba09bd2-a7ed-4545-bd0d-3fbe5f1cd506","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0b07d58483f18a53b6b956bb5ff17780e8b97cd27b98057849f01107c624661'),
	('d0697891-c422-47f6-981d-7de5652f2439', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T04:18:47.822652Z","data":{"was":"Léa","now":"Léonie"}}', '\x8f78ff26cdb33f19482a164affbe1ce11f73e7c4830d25aa67390e1162a3db2f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.829859Z","data":{"number":86,"place":[86],"id":"9294e59c-8d35-46f8-a789-4f05973ee69d","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3394710419265f4c02f2bfc71e889745fa8693314baa828bbdc2286064c62c85'),
	('d0697891-c422-47f6-981d-7de5652f2439', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.850339Z","data":{"number":87,"place":[87],"id":"043ca006-0449-4084-9eb9-41a7ee08654b","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6c019a25125b6c8977c2d356895a145b29a8f4a9b9c3a11a3f24bb476a77744'),
	('d0697891-c422-47f6-981d-7de5652f2439', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:18:47.850339Z","data":{"character":"1.1","accepted":false}}', '\x4d0a567bad0cfe8f018438131f71eab815655e5bdc1de2fa3d2dce10f810c45a'),
	('d0697891-c422-47f6-981d-7de5652f2439', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:18:47.850339Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x0ab2b5ff747b5fceb76d5f22b930a46b1997d234e49139622a96865b4f34d3ba'),
	('d0697891-c422-47f6-981d-7de5652f2439', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.858703Z","data":{"number":88,"place":[88],"id":"81c208b4-1a8f-4f85-8ac5-5a2b672f12b6","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3822e93e48c64211bc94103fbb5bbe954f7fb51fec19d9341fa8204737a6976d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:18:47.858703Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x21c95e18f12c04420a75e4a5d7ba09cf2d5a005564a7b5abf8a16aeb4300a283'),
	('d0697891-c422-47f6-981d-7de5652f2439', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.869832Z","data":{"number":89,"place":[89],"id":"56840493-7a73-4ed7-a830-14c076fb14c7","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed479c58cbd2f8cd92d45740fd7cc4bcf0532dbc4c45cfee00dc9efe928eeda1'),
	('d0697891-c422-47f6-981d-7de5652f2439', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T04:18:47.869832Z","data":{"character":"1.1"}}', '\x14476896aba741792b03181c5a03365bc27270e8366cd2ccab617be54f94a4dc'),
	('d0697891-c422-47f6-981d-7de5652f2439', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.885284Z","data":{"number":90,"place":[90],"id":"a31c55e0-9838-427a-bafa-68c007817be2","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb5799395675230dbd595673f5f7c36ea542e7e52be1dbc1972cfe5fbe5317bf'),
	('d0697891-c422-47f6-981d-7de5652f2439', 209, 'lore.written', '{"version":1,"at":"2026-12-31T04:18:47.885284Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xeb4c4c01432c4a0383ba83b6b37b866ff15bc380cf558c0f153cacd43f381cc0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:18:47.885284Z","data":{"thread":"90.1","segments":4}}', '\xc93efcbd039bd99f6754524854bd4b7cd6623b4b51283319acbfb1b8fcf31e8c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.915169Z","data":{"number":91,"place":[91],"id":"d1d72157-012f-4715-b091-683b4cee2262","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0d6c8d36efb48565db7b8468b48e79834f73bb8773973bdfd8306f6ae3c6443'),
	('d0697891-c422-47f6-981d-7de5652f2439', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T04:18:47.915169Z","data":{"thread":"90.1","requested":5}}', '\x26bd9c779fcf0e507990762d46831a1f6983450ffe5652676527f8dbb73a2ed4'),
	('d0697891-c422-47f6-981d-7de5652f2439', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:47.985839Z","data":{"number":92,"place":[92],"id":"8d9416f7-72ae-418d-b739-a4cef21b5a50","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8f8438a62d2ab20c4f8d64b0692aa2735fbdb57e6e82eef43b4c80634ec85f8'),
	('d0697891-c422-47f6-981d-7de5652f2439', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:18:47.985839Z","data":{"thread":"90.1","segments":6}}', '\x8628beb8badb0d49c944579de86fdcb5d8bfb29b254688f670cd9246333f9293'),
	('d0697891-c422-47f6-981d-7de5652f2439', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:48.072731Z","data":{"number":93,"place":[93],"id":"9621a27d-0306-4e35-8cd3-d2c264434064","line":"sheet Storm alias=\"The Gale\" kind=faction","command":{"verb":"sheet lore","arguments":{"who":"90.1","alias":["The Gale"],"kind":"faction"},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x26a2a1e021db4754cd47f8e3fd2a082126e9e10930490e34e02a9b762f6ed030'),
	('d0697891-c422-47f6-981d-7de5652f2439', 216, 'story.alias-given', '{"version":1,"at":"2026-12-31T04:18:48.072731Z","data":{"character":"90.1","alias":"The Gale"}}', '\x420087a0fcb7f3c7a8c3b863a65ef4d2301ddcc9ad8471711d2ce09186629263'),
	('d0697891-c422-47f6-981d-7de5652f2439', 217, 'lore.kind-changed', '{"version":1,"at":"2026-12-31T04:18:48.072731Z","data":{"character":"90.1","kind":"faction"}}', '\xcd9ab3507bdd70a7e3d27415973d53564b655fee6ba8c3d512942146ab7102b0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:48.133355Z","data":{"number":94,"place":[94],"id":"7503ad49-9b79-4281-bcdb-8b9b2b721258","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58d7e37c57ffe0961516f2e17e4cfd1190f5e98a581a1d72eea535ebfaee9da0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 219, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T04:18:48.133355Z","data":{}}', '\x3e0b1eae9ef4298b7c7cdc31a1988fd9a980c1fa784f951251928594b12d1cc2'),
	('d0697891-c422-47f6-981d-7de5652f2439', 220, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:48.149616Z","data":{"number":95,"place":[95],"id":"097452a2-0ec5-499b-834d-36ed6488e317","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":95,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44711007f3e0142ed97885a3fd84a9b17d6129082b21922cac9d05a56492b08f'),
	('d0697891-c422-47f6-981d-7de5652f2439', 221, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:18:48.149616Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xd8cbfa39c4026d69fa7fe3250f40b2c1ce91ef59533087c88557ad01db271206'),
	('d0697891-c422-47f6-981d-7de5652f2439', 222, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:48.242597Z","data":{"item":"191fa566-8161-40db-9343-a2dbddf68306","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x78d8a7c3568cf0a808d1bcffe2a41efc036dcaddfec6a57d4b292a3eb0956e91'),
	('d0697891-c422-47f6-981d-7de5652f2439', 223, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:48.313084Z","data":{"item":"e2bf17db-7aa0-4e5e-8f3c-e5583a3dbde6","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xd475c9a62ccb9d14d44b609c73977f629d8319f30269bf1d411f8272e4b6de7d'),
	('d0697891-c422-47f6-981d-7de5652f2439', 224, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:48.395176Z","data":{"item":"b4f03c05-7a6d-41cb-a9fb-120858ccbc17","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x2050d5f01f3e9957258799ba2b9d7328cf14557f509c7859fc7748adf8b4f870'),
	('d0697891-c422-47f6-981d-7de5652f2439', 225, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:18:48.449307Z","data":{"item":"b4f03c05-7a6d-41cb-a9fb-120858ccbc17","notes":"Let them argue first."}}', '\x92b5db17ab6da9df453edb6df1b1a7e87316e8376f3c5008888f2da77034dcfe'),
	('d0697891-c422-47f6-981d-7de5652f2439', 228, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:48.619625Z","data":{"number":96,"place":[96],"id":"2c4a14a1-af88-4917-9a94-1a94f57e0bde","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":96,"source":null,"by":"","prepared":"e2bf17db-7aa0-4e5e-8f3c-e5583a3dbde6","held":false,"let_out":[],"shows":[]}}', '\xcf4e03383e38af60f1df88756a8e30a4b5278029bb946621eec5a4e0eb2a893c'),
	('d0697891-c422-47f6-981d-7de5652f2439', 229, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:48.619625Z","data":{"speaker":""}}', '\x59aff15c26f07ef93f5d7d9027b81cf6216ac646add1e3ca88a5bb966f6bc7b0'),
	('d0697891-c422-47f6-981d-7de5652f2439', 230, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:18:48.649611Z","data":{"name":"robur"}}', '\x701fd227cbdaee2b65c506c58496105c8d2393f4af0884d82b3e3116c3d10873'),
	('d0697891-c422-47f6-981d-7de5652f2439', 231, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:18:48.673226Z","data":{"archived":true}}', '\x6008056dcfaf1465d5bb9c8251f24ec3a93f7076777d594f310c7562db5e0376'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:18:49.116443Z","data":{"name":"Untitled","system":"reves"}}', '\xe6a8e19fd9571fd9241816a4085440cba35ca09d422c38a49a8f8f7acce3269f'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.116815Z","data":{"number":1,"place":[1],"id":"bfc83878-600b-4abe-a157-46241e0d917e","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc467589e33b73483111bf74aa107e52ca8faa1baea936e46baec9f7d66c91fbf'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.116815Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc6291e83600b4671331974a7e9a1fbc03478b5de29fbedf03b1fcf71e86dc3a7'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.139429Z","data":{"number":2,"place":[2],"id":"ee64e8e6-e42a-40d9-be20-6a45b595e0ea","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc37b71b118a3cae538c914e766e004af00659c48caf325284cd1cef6d44fd557'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.139429Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2dd27df3d8a295a5ec48d677f68d1b47cd894b6820442f5df883d1c2744ad9f9'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.162665Z","data":{"number":3,"place":[3],"id":"8fb2b8d0-b559-4a34-8c42-ae40518f7ac9","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x304e4e1866b8622ef51863844a2611da6027306831052c8ef30a34118d6ff87c'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.162665Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x691c944c149ca39daf2936c41a84058bf49cff377d02c04a796e02e8f3554fc7'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.193646Z","data":{"number":4,"place":[4],"id":"b26b4c13-69c8-4036-83ba-a47a925b1f6d","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7396d80bf84d6bc185f388b24fed13a2bedca05dbbbbef88f89c79a7af4e7d83'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.193646Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xfde05de31ecfde4067969bfbc63de20603e53170a1f65d324deeef990e8e6bd9'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.220638Z","data":{"number":5,"place":[5],"id":"1c86a178-62ee-4ca8-9641-00ec111e01b8","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60a7a3fd0cd98a8880be991096c21d3ebccb7f4d3a021274b5ee3eafc3b937c2'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.220638Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x89837f92aba5d9545a556dee72adb775dc2415ea4bd0659d0af49a1dd25f17aa'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:18:49.220638Z","data":{"character":"5.1","sheet":true}}', '\xad07cb76f6473f97436b5a206b39680b2f026526023751389657bccfe834ce97'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.245216Z","data":{"number":6,"place":[6],"id":"d867c3a8-f3e3-48f0-a3ab-e2f433aa79b3","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa49a715f8855a1a24a783427fce8b3aa1e07763a8e1f5985954bd02c61a328e5'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:18:49.245216Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x913150ac67f85c267e562ff338f87164a5cfb7d69463ce5b002a2c0c8156ffc1'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.281150Z","data":{"number":7,"place":[7],"id":"aefcad88-1c22-4705-a3fa-753337cb2f90","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5af3983ecbfc28cc2a8e84667143a56c5b4a2cdf686131d7035e63322c6f8309'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T04:18:49.281150Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xa511a49fb798509d2cbfcb127b7f37a776c8f5d29617e3f9c5d6b5571fc3f2d3'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.309796Z","data":{"number":8,"place":[8],"id":"552a4336-be7f-4320-8887-32ec84641f2f","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98d4fd6e0c7689e8dd8642db015ac85324952bb94060374e7f0ee7e73edb6502'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:18:49.309796Z","data":{"opposition":"margin"}}', '\x8392855aa2b5e0bf0ab62de7a11281a2c0577842ed59ada5242190c1beac95bd'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.310691Z","data":{"number":9,"place":[9],"id":"73ac0ba4-5cf1-48ec-8789-7ab1eb21f608","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfda9092e49d8c58770b90a39427e650489178662dd08e30dc7f73a49abe73284'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:49.310691Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4644f568d19af756b980ca8941174b9bf1cda33c07334811c9f30da8a6317ec6'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T04:18:49.310691Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xd437ad52a5828f7b721e6dd944138376c853350fae77c757fcec4e6c83321bf0'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.408427Z","data":{"number":10,"place":[10],"id":"d284c92f-2e4a-4b21-afe4-5858819a3929","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42b2991971282df4667efd5cf1142488986cddc9e573088f7eac3b3b7c5f17b1'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T04:18:49.408427Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xc94c00f6d59d9050c7846ccb92ddcb7601e39753e45758ab35806542b89f3a77'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.409566Z","data":{"number":11,"place":[11],"id":"84fda80a-9fc4-4505-a19c-dd552cb40a5a","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x24c8a27f35054ede843c7b92fafae9f1d45030da775d1ecea9ef51dab4471a4a'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:18:49.409566Z","data":{"opposition":"margin"}}', '\x524b84fc06c017964f8c4518f8461b24c035cab9d577ac607a6851b6ef4ce32e'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.413627Z","data":{"number":12,"place":[12],"id":"92118096-f0de-44d7-afb8-428679cff13d","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd292e9d835827b7e493630ffb3c292cfdab3c8f94619a006f3c0f3e945e4491'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T04:18:49.413627Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xb126efdb5dbf0c5386f47cc07bb0a33570c2d998dc3ea4d7daa081a9dcb45852'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.424513Z","data":{"number":13,"place":[13],"id":"62cc94fb-0cd9-42b9-98d6-a6be04cf7dc0","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x919ce8606109f406a93801336c1ac8e3fa44b3137132da23889459b3c96f3e2d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.424513Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xfd5a04cf82e13b62fb03f75d6e1989f82368c658ac7eb13b157687ff9bc2e353'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.425594Z","data":{"number":14,"place":[14],"id":"465605b1-ea32-49c2-84a1-5fe0f49f3253","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb63fc2e819711ec73374c1dde97ecfdc9bf0b061c8fb9d52445ca5baa6306877'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.425594Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xf5986c72c746bda948b7c413c82ee242c59f7e8ed526cbee40a6b0af892d93d5'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.439142Z","data":{"number":15,"place":[15],"id":"14cd0bec-3b56-429c-bc86-f01e1514acc7","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc45e5e61298e21e7a4d7f82e8d09ce85e7538acd9df9e1eb94e2630d7dc26d16'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.439142Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x37c74aa17f216ac4b36c4c51ddb14c0377fb5923a66b5e4590124b73534de4da'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.439142Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x59bd582f98ea5d4a18458f7c3f28dd0b28c427c8b50690917108fd8f85dd3b95'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:18:49.439142Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x2852e381ba64d127d82f73854d9f3b88c5d3b8fa81c53f558b225783d56e2b2e'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.443531Z","data":{"number":16,"place":[16],"id":"1978c284-4b58-48d3-92af-e5463662a984","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x757d8048b5e8ef8c68684d827de9784f8e4588f497d524c7d584734160f4f6fd'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.443531Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x0b2d93943ad0503b2d14585ff9b7ecefb6714533ff5340aeb806532c362cd854'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.443531Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xbe7b02d6214baba45a0f893b1e8247350f468f8f0ec4da1d57743b4041e84d62'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T04:18:49.443531Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xdbf06d76a3cbceaacfa24ec2fd15bbc9043b21780da8a812b2f4b5dd0499a5f5'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:18:49.443531Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x24bb80de7db54d4b23538c5e4ef271bfff5bcd73a877c31cbfe14ea569c7f51e'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:18:49.443531Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x6ab41cd432d76e7242088015dc01859e8f15ee022bad922efaaade683001b594'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.454403Z","data":{"number":17,"place":[17],"id":"9a64cbbc-7b36-4d42-bac2-9c75e10440fd","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab6a6a506b3cbf2c4bd9df4ba68143c14ecb3825f5c3b0a4ac076acbe37cc75f'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.454403Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xc5e7e8ee8270064e93333843a1c0af366e17e938c01781cfa430d150e6f45993'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.454403Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x2f05624e6adb7ef8f12c64d040852f387ae30b75652a8261b47fea156d9a1f8f'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T04:18:49.454403Z","data":{"character":"1.1","outcome":"escaped"}}', '\x1a1066dd37560c3cbe47049bd3041e5b8ba0c621f6b85350c07569bd915d6f0d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.461081Z","data":{"number":18,"place":[18],"id":"88fc711a-9c65-42b0-b372-bc5f0dc3ca81","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa960f4eabb9a27d5fe3c8abdcb2ec0b0a4277686eec4dd99f440d6c3146d0016'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:18:49.461081Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1280ebb0b2ffabdbfe2b7c18c5a4f6a3d17413bd3c6bf3e8cb1e32701215a485'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.462234Z","data":{"number":19,"place":[19],"id":"449be170-f967-458c-bfbe-3b82b64dfe54","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0292acfe95ca5a11410a1ff61d06558a0c45cc11e7caa580e9e78c0d91ba16f7'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:49.462234Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1daa5110f2375ef89f5a46c6d489fa9167c2d268d4a9a7fc93246c6a90590fa2'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T04:18:49.462234Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x630cdcb3a355f05741abe86406e5d5dafe7bc15031089add60f44ed9399cc7df'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.558389Z","data":{"number":20,"place":[20],"id":"17416387-c266-44b8-8854-e40e538a4391","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9e521b2751724886aeda1521e25b5c490747266f6b28e3c2be3d8a1e980cc2f'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:18:49.558389Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xf7cdbfadb8f3122d1eba57612e73c0138ea9798c95fd67c248360effbafd910d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.559526Z","data":{"number":21,"place":[21],"id":"f46d9d0d-c341-4169-9eb5-cf928a30ed8c","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38927256b6ab1de3e4b900e6df19550f05cfb7fe950027c66db11fdd90b0fb3d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:18:49.559526Z","data":{"result":null}}', '\x2593943bb0f80759eacfe15de30e826a4d3ae66fa302c3cb6278cafdbfba81bd'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.564863Z","data":{"number":22,"place":[22],"id":"c0cb4d0a-1f55-43af-9d27-a06fb98576b3","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x208d8e6e2a15e7235fbe478dd58559ccffde62aa5026cb1106cf27f3b7bc4723'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T04:18:49.564863Z","data":{"character":"1.1","levels":null}}', '\x3a6bf6a5e67566b8e4cef80959ca63d0c419e70939bd28ac1bb3dd7f2119d767'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.572114Z","data":{"number":23,"place":[23],"id":"32399c08-5ef2-40a4-814a-b93c732857fb","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4447b45c9b8786d765519ce6d27ade96d010d8b82e0ad8df9167ed3a6e9f109'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:49.700401Z","data":{"item":"2e391202-c30f-460d-b346-75a2ceff2a8c","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x30383f7310878bb1d44cdd89c97fda1dc0260041577a36c23a1a7b4ee9b69939'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.572114Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x1c905231fd9f8824832a772f3bad80dda2bbcc84f71fbd0176376b647a88f50e'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T04:18:49.572114Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xd24c2803a0ba16251be8216035ca789a42ba7e7fa57dc91360063120cc501a52'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.573331Z","data":{"number":24,"place":[24],"id":"761e77f5-b2bd-4b03-af11-c18526773afe","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50e0e6d8fb6ff7e0f7c2aca2033c59a9a3c09894f6aba23468f730872230128a'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:18:49.573331Z","data":{"minutes":360,"rounds":0}}', '\x7030e567bd07cd5061b8d6ba0b72281a10856d1953094b61fc9bfda95b25884e'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.573819Z","data":{"number":25,"place":[25],"id":"a707ae00-e6aa-41dc-afa4-b7e6f5dbda9d","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b196d6aa44dc98768d8d832a8c2747b6bfed4dcd52448ddb2f3776f1074b50d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T04:18:49.573819Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x2115745a893820a539dc6037de464ef5bfd63389b978ca9e227eda201b0dc6a7'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.574498Z","data":{"number":26,"place":[26],"id":"e71509fe-53d8-465f-a244-a956ce159249","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x64cff75ccb599a53956f00cd818323d42eb61732ec029443f64a85c3a2cff85d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.574498Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x3efd75d45b948c39b0aa419680d89745f549c75161265e0593b32fb16871e633'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.574498Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x120bc6c66750eb1a29bdac55c6670a3ca706b4620d7b602332699c2f66636014'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:18:49.574498Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x9d9313066fdaca6bbac6c53bd7d1cc688d229b79f5c54888d42b5ed236179b51'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T04:18:49.574498Z","data":{"character":"6.1","steps":1,"open":true}}', '\x9e3e86da53305a9cea7286cad948b42181fdac196d5b03e2a598787a4b4120a3'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.588016Z","data":{"number":27,"place":[27],"id":"b59d7dbd-9091-44ec-8f86-63fc9b826504","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfe78c0d43ec88ba4776c3dbc0970a42d0327366e5fd882e1d9fba8ef5fa9e42c'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:18:49.588016Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xf222325c7872e52cf040a0d5ac96e9bf6398b4cecc20d81fdcbaf4267aff5479'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.589129Z","data":{"number":28,"place":[28],"id":"07732cd1-a461-49d2-9218-3ca8887537ec","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x589f3ac86348424785767bcdc0c890dcf010524632b5f293471e467002048352'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T04:18:49.589129Z","data":{"character":"5.1"}}', '\x76acae30c4aa046bbceccb79e9162cd1b69a65d939196f8665366680be4a2d24'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.593530Z","data":{"number":29,"place":[29],"id":"91e690da-a2f2-4b35-88a4-f7a926366a2b","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e01eac5aa272eacc18b332b41a845077aececc47a7b1fbd985b6f3d3e31f6ca'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:18:49.593530Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xf24c3a96071d0dece69fe70b51b65a1bdc95afc48d1984fba6d8a532f9d86f0d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T04:18:49.593530Z","data":{"character":"5.1","levels":1}}', '\xacf528577fc9a54a6aa46824fc5b1918023d4b10077ee4082537ce0d6968e2df'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:18:49.593530Z","data":{"minutes":1440,"rounds":0}}', '\x2dd132acb2386d2646f7cf99b6b9982e47ce7f40ecdd34b1839fc4b416fa7eb8'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.594820Z","data":{"number":30,"place":[30],"id":"e3b7df93-a74f-4936-9213-64c9e24dcc3d","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe65bc565f0266364fe048b3f8b3515d80ebe645fd2d4b7418bce73249b6a685'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:18:49.594820Z","data":{"ends_fight":true}}', '\xdcc9655a5fdc0b081d90658c25057b1344a46275e0a422f39578139d7dc6b171'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:49.603755Z","data":{"number":31,"place":[31],"id":"15ebaa64-6d8f-468b-b367-e7abb0e50c19","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8a3ee2819fff7848ae859a50426dee5b02794db08f530040b6f4556927c820bc'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:18:49.603755Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x1c7dbfa5efddeba7b95a1e724c0523b5d0d513a1468abc8ef8c509c17abbc10b'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:49.806583Z","data":{"item":"bea40e5a-f9fd-4134-9de6-dfcf03a7d7ca","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb13f91d1c6ed41351e9c1ef37c366a5ca4e7ff1c9b81c0fb6272fe1c44bc4259'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:49.920671Z","data":{"item":"a1fa5271-baa8-4926-a9cb-2339f04df0b3","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xdd8106e6673dd5bbef9be1b76682628e8c5207fe769f449499e112fe0aec3c59'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:18:49.978996Z","data":{"item":"a1fa5271-baa8-4926-a9cb-2339f04df0b3","notes":"Let them argue first."}}', '\x24802c699c32a0d190083799619442f8e565c583abec0e077e3f8dd74e5fabfc'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:18:50.017276Z","data":{"item":"a1fa5271-baa8-4926-a9cb-2339f04df0b3","rank":0}}', '\x1f6fa1bf14f01d14128b2582b68c89d8dd07bfe84af754a5921f2588ad5a342d'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:18:50.063673Z","data":{"item":"2e391202-c30f-460d-b346-75a2ceff2a8c"}}', '\x55b511ba208c97dd7239925697e33f00f30814b496cfd4c6515241b76400b466'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.170430Z","data":{"number":32,"place":[32],"id":"ebec1eef-f117-49ea-a870-d3228db38930","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"bea40e5a-f9fd-4134-9de6-dfcf03a7d7ca","held":false,"let_out":[],"shows":[]}}', '\x512b944b6e05cff1f8779322b879ebef4972044ba80f0e3c17088bd3de4d2718'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:50.170430Z","data":{"speaker":""}}', '\x979ed999ea1e449f775a17be5d91371823575135fb5e176f7569dd33b0e514a6'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:18:50.188478Z","data":{"name":"reves"}}', '\x8fb74031f1b5e6525163a498ca39a0664871caef8243576d851a375ccb686be8'),
	('39e2f326-cdbd-447e-b2bf-47a8f7a74067', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:18:50.203561Z","data":{"archived":true}}', '\x9f8795f04ae4a1cb8a20dae1e59bb9f334e3758d0b8f9526679f0afcf1a82d19'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T04:18:50.618000Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x1a8b547f44e3ddab3c9eee4093d67760b57204d87b5f74401a0dbef825a798ca'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.619710Z","data":{"number":1,"place":[1],"id":"b846692f-50fa-4fb9-99c2-cc132f2e7822","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8396ac2695e23be34918fa709a21fa337cf13c57e2fc2a3104b372a7ea870498'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:18:50.619710Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x4a575b9341ef87ba65fe0dc3211eeb7b648fda3f2831c6b1c26a6805cbe520b5'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.643047Z","data":{"number":2,"place":[2],"id":"62511794-56b0-4e55-9953-d2db961abaf1","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x135a47958e9c333a358c292b7b7ab81e88f8eb24b63f152c40fcc3daca55ce5d'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:18:50.643047Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3dd1798bf2394df0c424b418bfe738326adbd1477c9597ff49b5530381d4634e'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.666115Z","data":{"number":3,"place":[3],"id":"bc5fd074-94b5-42ff-99ac-df3f601ab96b","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f39952490eac59b6d485ec66ec6dab75429b715d36d9ebe616afe35ee87451b'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:18:50.666115Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\x538b09f0ad7e4a24454ee7afb3bf6e213e6c23fc5019a6f444c3841603c2c938'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.694735Z","data":{"number":4,"place":[4],"id":"831ddda8-b3aa-4d7e-9304-1228c4ea155a","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96e293d61d9efa675f0f8bf0427cb87957d206a122c669235b02f2f92a95a541'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:18:50.694735Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\x70ab11103a10925fce584643b55e2ab973f077cc82a7f47991b34052db34bc03'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.700582Z","data":{"number":5,"place":[5],"id":"f193bc68-04ec-4d70-81b0-460651ffb3b0","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2bd3f4b5903fb62871074a4fc3d1c9dd5dc5cc99317c00a8dca6aa1026685451'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T04:18:50.700582Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xc3a9ab0080edce3d62e82419f05c6e733d5f012d324d7d41eddefcd895368472'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:50.700582Z","data":{"gauge":"dread"}}', '\xaf01c13f18d73b3634852972b4337f24d7418e84920687f79929c301968c0850'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.705533Z","data":{"number":6,"place":[6],"id":"4c10cadf-5162-4156-9cee-b6bc924b297a","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb899c0899354a8d8ced6b1deb873b82344488297c05d428856469c5fd7c17c19'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:18:50.705533Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\xe498b29210c170452d0ad81be50ceb790a8e15ce385a4045c40143bcfd890a18'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.709647Z","data":{"number":7,"place":[7],"id":"9c1583ae-acc2-4e0e-9f64-6c1935631eda","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa00731fc4a8e418008c854b69985222ae29e68f1cc463469a5e4b2ea4bcbad6d'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:18:50.709647Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x9fcea4be77234e9d2542e629280a9d062161c8d3b86681dc2370bada85a73ff9'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.710715Z","data":{"number":8,"place":[8],"id":"fbb4e30c-d02a-470b-bc2f-62eef51f43e7","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5188a36f481560c57b450656c7c4e5d19f73a2ab6fd456673e3b3fe7b658b8e'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:50.710715Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x4f9a9d1dfb51905196a0f6cc979c477d1198887669ea548eb5a9a38e92d1c2a1'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.717111Z","data":{"number":9,"place":[9],"id":"deda92f4-153d-43e6-993e-dcb6db330bc3","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8600d8d445ac700b8de5446c2651025077797c47eef549e0bc092d41eb877098'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:18:50.717111Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x28c01ab2e97de99e12050f82b4b4ace4f2658b1319acb15a1f79905d13cce024'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:18:50.717111Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\xe63959a4131d35e657038a36e54501a76f9cb8275f948750f11ed423de388494'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.720703Z","data":{"number":10,"place":[10],"id":"a5dba4b0-9b66-40ce-92c8-9404aea7c0c6","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b9079355f4f330bfa50c6fcc0f1bfb6e01a332b830a72372144c2d5343521db'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:18:50.720703Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x3572195311d00024659dc4d463868b5c40d8f23a4d8481197155312ce50113a5'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:18:50.720703Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x5a2910bd4445f4790993a9a0ca9d32a31b52201dbf66fe423571e2d71e242089'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.728016Z","data":{"number":11,"place":[11],"id":"299817d9-1cdf-43b4-ba6d-7271c5ebd1b9","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7449354c77f93ae3bb99a2ff769e1f4c9d605d98bf79c1b8f2cd9e595f04d2f7'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:18:50.728016Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x096f7143a90af32eca3b1d4c5c6270fbfcc25a0dd0014f14d8652bebec78cc3b'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.729212Z","data":{"number":12,"place":[12],"id":"efab564c-f32c-42e0-8911-ca010a9308cf","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa61d3cf883a7823f9b59d647294a143f30130c7f18155da1c45abb0ee7a37d78'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:18:50.729212Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x71571fad152efd7f39903bb86560aaa3bd6532265c77613ff7a2beec1ee54358'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.730037Z","data":{"number":13,"place":[13],"id":"8a2e0726-998d-477e-b0ae-eefea92b6ea0","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a3b530f9d34fc87e93147f49890534748fc65fceb7782422d16a8bff016e7f7'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:18:50.730037Z","data":{"character":"1.1","use":"defence","target":null}}', '\x85530f0c140a8cf9d18e7bb077d445cae558741d408e89b9cadcf3f22273f1b5'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:18:50.730037Z","data":{"character":"1.1"}}', '\x4bab3a2962dbb4e559bedcc620b8a406b51ffb360374564ac045ae86a7077c45'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.734730Z","data":{"number":14,"place":[14],"id":"9471b214-c61e-4475-af1a-a005b06d99b3","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50fac0a9d9e42230d258142f245abb63d07948f9626ce9ef035e9afdd8c1b6fe'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T04:18:50.734730Z","data":{"character":"1.1","trait":null,"points":0}}', '\x68c2c4137ca493194cba7427f66224e8ba2d7468edc3db549002c836f52d4a95'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.735754Z","data":{"number":15,"place":[15],"id":"70bbe925-aa45-4354-8878-465e87411169","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bb0eb3a1df6d3b2125a278594acd4d47bd83df5c46c8c7113ccb42d506c72cb'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:18:50.735754Z","data":{"rule":"zero_trait_out","on":true}}', '\x8735adb26a6066039a9f15ce6f599304dc6eb3c7d0bf3e9ea518b4d02905ceae'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.736258Z","data":{"number":16,"place":[16],"id":"fa84df80-eb55-420c-9afc-450f1e64cf1e","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd116b434cd3624c9a6daa5ebb6937e67ed18734f598b1c4b29e54f8b7169b408'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T04:18:50.736258Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x1c46e0f16176e8aef57e62ff0006e1a358697aff23bf2581dfd9d31c613833a0'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:18:50.736258Z","data":{"gauge":"dread"}}', '\x00b5e7749acb351065a9325843851a019c6218ebd7ef7120481e9509cb7b8748'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.743605Z","data":{"number":17,"place":[17],"id":"9a8f0e8d-41cc-41f0-bfb0-138b1ee8a8ee","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0e94cce9f785d02557bf38e60129820435dc227ce721b5c07b879f774751de3'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:18:50.743605Z","data":{"character":"1.1","use":"glory","target":null}}', '\x423c17df5db0ec8a2778aab0d5e99e9a36fd8bbc8624ff53b421d6fa0f5c03c6'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:50.743605Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\xf5b3fb75fb5ba52e8b5e042960e2a3acf63bf73e7005226de1ef8b3c2124d605'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.747000Z","data":{"number":18,"place":[18],"id":"0f915c3a-615f-4470-8cc8-f582774d2806","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6ce587907e44194a099ed6ee9d0b5a77b358806173eb687b6dfefe6c4ec9f45'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:18:50.747000Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x08ded050529f8ccad11e396fc36fb8e7e582e282103d0ae13f590e413ab4b11a'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.757256Z","data":{"number":19,"place":[19],"id":"150b1416-e730-41f0-b6f9-8d64d9d9ca52","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d27ba61f63f81b54d6fd4ac04c53f46c8fdbb3c2db22f433f2655afe933fc0e'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:18:50.757256Z","data":{"character":"1.1","accepted":true}}', '\x379f4f5daba0d484f8558b37daf6a764860df62f4bffa3e67ee4fb5781147fab'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:50.757256Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x0e18a086538be107aa9f4357039f75845a9e73a868702f625757194e5f332cd2'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.762977Z","data":{"number":20,"place":[20],"id":"09124a93-4dac-4b43-a152-b13c62971274","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd60ff178ac51c9dfc36bd6cade75a06d50bb1e0c8f57ba8bde5d8f32a923acc4'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:18:50.762977Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\xeeb390083ed728d26b5576143aac6ca6b7ef9fdccf6e58932f410927aace1762'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.767918Z","data":{"number":21,"place":[21],"id":"1f88c0f9-9a1f-43ee-b27f-639b156ef17d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99249ac88655ba2f08a7d105659d55bf9cd34be8f5be2284ff296d2609bca44b'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:50.767918Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd80a2a3e343c1cc4bb79a2082c0b5d9f831f16fdbdcb772998c3ec936237b3d0'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:18:50.767918Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xec88a5de851245b0d2a0a85e6e5a8553f93157e80d08f4004809962cced19c07'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.823480Z","data":{"number":22,"place":[22],"id":"62fba702-5067-449a-9597-b323793322be","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7145d81eaf0a09943c4931bc6859b4c310d8258a7eaec2c3573f94cd2df9821'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:18:50.823480Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x973bddfabe69838d90eac6d0cc53eecb48060ef0ecc6592913caae72ff984c9f'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.827085Z","data":{"number":23,"place":[23],"id":"60929c7d-070c-4504-b9d4-48f18bba5324","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe812be3697956f05bed661909d6f0980d7c2f38f03e89dc7170f7e669677a685'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:18:50.827085Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xffbabc6bf7037cbe2e9b358a2e2a15bca33608597a967f82a80f819a6bc82d17'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T04:18:50.827085Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xac48596fce18a8ab5c95ae3ff18d7484b8c1e2713deaff2f42c8319812279183'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.884545Z","data":{"number":24,"place":[24],"id":"b135d249-11f3-4a41-b459-e04c4dcd6216","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd2723e910484c411f94cfe073055de3f25f824cb0f557524f17b7507f94e46f'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:18:50.884545Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x039d36bdb39188bcb3cf02fdea93e382cf2d74eb74113a55dc9d1809550835d5'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.893139Z","data":{"number":25,"place":[25],"id":"8c29eb25-f759-4817-935b-f2b17f0d545b","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0cb0be2d96bf6f352a402964b8afc0a26c44cd224e88503e6bac0eee3d7108d8'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:18:50.893139Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x4138a0fb22f940525b48195476f9318569ba11fff02996a67fb42853bbefe224'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.907635Z","data":{"number":26,"place":[26],"id":"848b3483-7efa-4f43-bfa4-d3325a065d3a","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ca9163c8a0b323392d76785b33fa19afcf61eff79a50a934816336b385a7cff'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:18:50.907635Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\xa685a7d26d5d43b1df8ac002e930bb76e63b2adc4a222575fe59277354c77e1f'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.908962Z","data":{"number":27,"place":[27],"id":"21051328-5716-4766-ae59-4777d33c9cef","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39ba66ff7992ccf94df323bf9a9c93e8e80d44d6afeb26196ab85399de794fa0'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:18:50.908962Z","data":{"character":"2.1","fate":"retired"}}', '\x332cde2f6bf6c047435b77bf6967372676cc236ca63b5eba8df2b2411b6f5ab4'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.914407Z","data":{"number":28,"place":[28],"id":"2899f433-6040-4224-b978-9cc2c5a553bd","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd7fba90c03609153d8ce93def60c6569b00ea66b74925c024ba4b7f8e99759b'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:18:50.914407Z","data":{"character":"2.1","as_npc":false}}', '\x2ef47c9d07f8aa5dcc7fdb58ab6eac0cc868bba7721f5ce1e00aeccfb63f5587'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T04:18:50.914407Z","data":{"character":"2.1"}}', '\xc7f0e5d9f3b541f2e274b0d8404fd5b1b3126209b1c61d5032b3ef6e336f34ea'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:18:50.914407Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x4f5e845901c6dc800412a19a2142ede5fc1ff28d4f84cc08495d6851f0559b55'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.949480Z","data":{"number":29,"place":[29],"id":"0559db15-7225-433d-b522-a8e86c2ab08c","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd1425d3b8ad182d49eacba3eafeaa9caa763213e9eb58fbcf4e085d76176afd'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T04:18:50.949480Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\x99bf0085ef9d8fbb843ad1352ac91b6ba83e27e03b4babf244e9e6334397708d'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:50.950737Z","data":{"number":30,"place":[30],"id":"3bb4c173-0e96-4f84-ae8b-cf39d615a9cf","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x708c96d010cc813feee8ee09d1d71a5eef7c294b82b15a8bb6e9e260961ee073'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:18:50.950737Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5d4f4c3d20e29e13fcf9fcd8d41807b45b0f881a5eef5cab49bcd8d6a309d9a1'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:51.016125Z","data":{"item":"144c9e3e-b582-4d89-bef4-f00f6c45c48e","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x23bb01cfc98c266cf2d2aea4c822cb413a2d4e01bbabaaa19d130e8b8f80e7e0'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:51.081262Z","data":{"item":"be3464b8-0d46-4c32-8dde-3ecd4eb002bd","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xa50b73007ebdfd3f6e005a9775e2008e49c542e7b36e91078a04f60ff4b4d250'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:18:51.142872Z","data":{"item":"a6523901-366d-404a-a6cb-f93e5c8ab9b0","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xe5868e98a2b152f0080717ce4b3cce9017b5261304d9cd498d7ad6847683a295'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:18:51.181083Z","data":{"item":"a6523901-366d-404a-a6cb-f93e5c8ab9b0","notes":"Let them argue first."}}', '\xbe24edd0e8e923d0593f0629517f2bf660bc512d74a088e2d2d08bafa8a04e57'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:18:51.206477Z","data":{"item":"a6523901-366d-404a-a6cb-f93e5c8ab9b0","rank":0}}', '\xd674e5007265b83fefd12b0edeaef6b4992b963f2062d9211022df3393b7a604'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:18:51.247812Z","data":{"item":"144c9e3e-b582-4d89-bef4-f00f6c45c48e"}}', '\x5dd1913ed143950a37ab9c30deb6bf0291a904cbe42ab5d0670a147fcbaeef8c'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:18:51.314341Z","data":{"number":31,"place":[31],"id":"2eeed4ce-f533-495a-9c4b-ad5239524ca8","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"be3464b8-0d46-4c32-8dde-3ecd4eb002bd","held":false,"let_out":[],"shows":[]}}', '\xad4069a034095801f8b838b06047ead6f85618ef5a002067852db66c0aa838a5'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T04:18:51.314341Z","data":{"speaker":""}}', '\xc6e0c218ef8dd5fe1e6f6bd682ab6efea8d03b72f59b339caacae29f9a6a567f'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:18:51.337239Z","data":{"name":"custom"}}', '\x527563d1ae04a7d04f01f095fa3bce6ccbdf6febb8556b8ecf79266a99d33470'),
	('2e3b1b2f-bbc5-4d8c-8a0f-5d8a571319cd', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:18:51.346928Z","data":{"archived":true}}', '\xd176493bbfb6eb41e24525cd33adb7707c9a6bad3bb8ecc3f8ce6ace98617670');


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
-- Name: names_of_aliases; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX names_of_aliases ON public.names USING btree (campaign_id, audience, key) WHERE (alias AND whole);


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


