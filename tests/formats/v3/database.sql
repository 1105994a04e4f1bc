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
	('90b1473e-32e9-4add-8734-1660b1f95b58', 1, 'bfcac26e-1c75-4ebb-9548-1cc3526dfc65', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 2, 'cd173344-a74c-4878-b312-d1ae72238304', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 3, '5a1a9023-587b-4d8d-9ce7-b455fb1d13e7', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 4, '01071482-3383-4171-a8d7-9b31c9d865e6', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 5, '546bf9bd-f14f-47bf-bea6-b6a5792e64fd', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 6, '8bae5f5d-1c47-4134-8c4d-16b0251d3673', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 7, '8099eb44-9e51-4a9c-90ea-3cf8e2d4f70c', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 8, 'fcacd48c-8ab7-46f1-a29f-2150b77c2bd0', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 9, '37e13266-6a47-436d-9a39-b65e4ddd8de8', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 10, '357e71b4-d59c-45f4-9cd9-27f14743495b', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 11, '9135f56d-9137-4eb9-abcd-2b05b1034ff7', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 12, '7ec847dd-c72f-4a37-af47-58b87b622564', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 13, '52e3d5c3-7328-401a-9247-8fff3b6fbd7f', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 14, 'd3c73437-c2d6-4975-a90a-73c4a47f95da', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 15, '5ad33adf-f7e0-44c5-ab67-d382fc291628', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 16, '4bfa5dc9-f07d-492c-8cbf-6436828f8564', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 17, '10fe5173-e721-45a0-93d1-ad649dd038ea', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 18, '8e0df56e-e044-4f5a-a5c6-b8caba685c04', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 19, '384b6d59-6cc6-4bcf-b7eb-a19aab4ed6c1', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 20, '042a29f0-5b0f-4ff1-b90f-f631b38eeba2', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 22, '1bc5dbe7-d950-4184-96f7-31f5e38db311', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 21, 'c42c8b1b-dd72-43fb-8417-5e40babe1fe7', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 23, 'b2849bff-dbe0-4cdc-a0ae-c2e2b66d502a', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 24, '5215b7c4-26cf-42ac-833e-031a6ac9d1f9', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 25, '6e116a44-edbe-4daf-aab7-c23c389125a8', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 26, 'c2bf891a-3567-4075-bbd0-80b285c20cc8', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 27, '94616027-6d29-42a6-bb90-6d8abbff5239', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 28, '7b283ebe-58c7-4f85-9f5a-90ab419b8f4d', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 29, '8071f840-f398-49a0-9553-ab42ccec9ab0', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 30, '68724589-d3fc-48d6-98b0-0e8a90848c71', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 31, 'e683b36a-9f0b-42e7-9f1f-e41e09b92210', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 32, 'e2b35795-9d43-4b8c-b272-74e87da43a94', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 33, '150b45b2-fbcd-40cf-930e-900f1f541ec8', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 34, 'ba6e9ecc-d35d-4661-8f7e-ecf4cc0c5f27', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 35, 'd821ba5f-57fc-4aea-97bf-73eb5be4c98e', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 36, 'cc93b15d-d4a3-4093-8481-bde93d7b73e1', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 37, '4a24b928-6c42-4047-a895-4d980aff4029', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 38, '396ded1b-b34c-4075-b4d4-b48e71b62b87', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 39, 'd088328d-5bc8-4040-bb3c-0611246ab82f', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 40, '52bd280f-2150-4793-8549-89ce35c0be0a', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 41, 'aa72c4c2-49d2-47ad-a072-aaf989877d98', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 42, '271cc0d3-40cd-4bcf-a300-62d9d8951dcb', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 43, '4af5c3ad-feb8-4590-8f73-35e9d81abc40', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 44, '866a98a8-e9ac-4d5a-a6f2-d648cb9087b0', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 45, '80568cc1-7545-4cf8-a961-1e45d47a5a7b', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 46, '29fe686d-5bb5-409d-8c39-a71b4fd645d8', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 47, '82d4ddf1-a347-4688-8829-8693e9010568', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 48, '86aafbc8-c201-4330-b9a6-4fb58b3dbe09', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 49, 'cef3aeeb-b820-42bd-a832-152435ef9b99', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 50, '62a02a6e-3a8d-4972-a001-d3bd251dfd31', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 51, 'cdbfa136-f20b-4068-b7aa-15de4a234d5b', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 52, '0df2dde9-b22a-472f-8a09-6426a8cd2f76', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 53, 'fcaa623d-e500-426d-9aee-22b52aed0054', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 54, '22bf4b62-3a61-4b49-bbe7-64569d76afe1', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 55, '1907c4bc-85e3-4c39-8392-6fe7082bcf54', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 56, 'cbcbdc1b-62c9-4f6f-a833-5f34774ed875', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 57, 'fe76199f-2533-403c-90df-ee9509b72759', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 58, '478db09d-88c1-411c-914e-15d2850e1795', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 59, 'ac24c1d2-29b0-4686-a139-b00846aac208', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 60, '39ba8da0-6075-4f3b-ab7e-779bc12be255', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 61, 'b9ecc172-a163-464a-b9fa-9f3cd919814e', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 62, 'cba0e39f-2791-4db0-b764-02ccc2689197', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 63, '8e38bbe3-bd7c-401d-8d1c-19dfffbb78e5', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 64, '6cf4b371-d3cf-4b40-a4cb-934769bc3c6b', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 65, 'f7b17165-174e-457f-962a-640d465585a3', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 66, '9c7ca78e-ed23-4c2a-90a7-78465053345f', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 67, '9dc80a6e-fa7e-4d5f-8d98-95064d666cca', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 68, '020682aa-2757-4c34-b30a-922d029e2609', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 69, 'fa33e4d1-d407-4e8b-bc77-e80cba821155', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 70, '06978c99-c372-4861-89f8-6e1895987144', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 71, 'aeeccc3a-80d4-4b00-b4d1-14e8a98b008a', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 72, '9c1d037e-39bc-4409-b47e-31008c1cf580', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 73, '2e7ebd3f-eee2-4ba5-aace-0b8818b1e97f', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 74, '256188f1-79b9-4e90-8f3c-8ed9403cf586', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 75, '6f46d683-6117-4f4a-96db-b07a3640ceec', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 76, '4d8ae8a5-7e1f-4226-88e0-85469856a1ef', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 77, 'ce74fa11-3297-40c0-af56-02a5aa297d41', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 78, 'd8fe8345-7c84-4083-98d4-0671f8970445', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 79, '01f57976-8ea7-48e2-98f8-119ae6dc93a9', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 80, 'f77935db-7329-4391-92ab-59b41670a40a', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 81, 'fb60483e-baab-4a8c-9e84-acb36c0a3ca8', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 82, '176522e3-4da2-46fb-8ae0-aed82a72fc74', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 83, 'be635e55-ec34-46e7-9477-a43da88bb987', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 84, '3a8f34fb-2bbe-447b-88d7-50512e4b8478', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 85, '8a10910d-4649-43c7-8e7f-cbcac1f68366', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 86, '22866fbd-ce06-41ba-b96f-38aa159f2680', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 87, '874453e0-3ae8-47ae-9999-29f642ae0572', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 88, 'dc56528e-39c8-4981-b4b7-68c67570922b', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 89, '3e15bdbd-0398-4c73-a582-ca5ca4853c82', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 90, '6d810afa-8777-4207-bcbe-53f3b587c048', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 91, 'b625f08f-033c-4934-beec-dc455d423d75', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 92, 'aa9d2873-30a4-4a0d-aa09-7fac74b5a476', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 93, 'e3f675e7-8a65-4ea0-99a2-c727c3f25a40', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 94, '8b11bf7b-52e9-472b-8e92-8a17f952cf66', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 95, '6c7d358a-bb6d-43df-a143-5ad832d1e211', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, 'ed316ec3-0fa3-4bc0-999a-fd1776a70eb4', true, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 1, '11a49f4e-8fc2-4b7a-93dd-cf8553178840', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 2, 'cc692049-2df4-45fe-97d6-b5e7ea6967da', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 3, '1e9a2a96-f42c-4b76-b331-64b8f610ecae', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 4, '367b1868-6ed4-4350-bf1c-04807768a075', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 5, 'dab6a9ea-83c0-41df-9106-7011cdc17877', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 6, 'dbb49cb6-937a-4020-9aae-4b6eefc5b582', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 7, 'cb6b468f-e025-40e6-8ebe-7d13c52ae590', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 8, 'dec90952-4b0b-4adc-b765-1edafe57733e', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 9, '6213445a-a571-4077-8bea-e0cd5908c0cd', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 10, '0dfa38e9-3473-43ed-a708-bc6704983c5f', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 11, '321d0e31-0759-44a8-9c0f-3a7b992a6457', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 12, '094ecf82-43ab-467a-ad11-dd74b7c8d5d5', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 13, 'ae2a1b5c-3e8c-42a8-aea1-b3cc5b81479d', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 14, 'f1e9135f-37b6-4d80-a339-a8f3ebef02a8', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 15, '95ca6130-ba0c-472d-a766-2b7e646222cb', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 16, 'd5e967e0-03f0-471d-9a82-a812ec9ce64a', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 17, '6463c205-5881-4eb0-9ecc-7cea7998401f', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 18, '2be025b2-b91f-49f8-bda0-d4593042a9fe', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 19, 'ace8d5aa-6fd2-4550-b250-2ceb67227397', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 20, 'abe56361-46de-40c0-a8e2-313260635de2', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 21, '450c5617-3adc-4df8-96b1-3bcff585626c', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 22, 'fe057f66-4cf1-445e-9def-a37be89394c2', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 23, '9de0a6ff-7c15-41c1-8fd6-3b5ec91b3738', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 24, 'd16ccdb1-ebd4-4227-98ac-5647b1621324', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 25, '2a5faa01-ef3a-4cbb-9f99-5c682d3300f3', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 26, 'ddacc139-7af4-42e0-b4f6-b0f0b1d998bb', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 27, 'b85337a4-3ad3-48ff-8e2a-76df7d4068e2', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 28, '6a03aa05-8f8b-4e5e-a68c-bd0eb597b983', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 29, 'f92debd1-058e-4cd5-9b46-6a0262987f26', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 30, '4ceeac87-27cf-40c0-814f-e83ccd252f44', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 31, '16edf30c-d74a-4889-b978-fff20815f570', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 32, '52584175-2dd5-427d-90a8-9a8315bf2bf2', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, '1f389fc6-af06-4182-8a25-cc5414e45764', true, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 1, 'c2e5835c-fda7-40d8-8b11-c141bac84198', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 2, '6c31db25-9cf5-469b-b981-870dfd17a05b', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 3, '7d22de4e-501e-4ffe-a798-37c3053ec344', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 4, '89f310c3-ed2a-4f1b-84b8-665f24c5e8cc', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 5, '7535d4be-a098-4c4a-a20d-303e4e3d823f', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 6, '8a1c2d0b-a9b4-480d-88e6-b79c0d225acd', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 7, '48f63969-7125-4f57-a6e6-3ec8b681e22e', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 8, 'acbc3e50-a46c-41a0-9031-07885f2963d0', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 9, 'c6c8724b-3f60-4fb9-bc62-9c6de2495e1f', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 10, '26e2e181-0d36-4241-8a0d-6d0a09c50ce8', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 11, '5caeae4b-692b-442f-a660-47ef887560e0', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 12, '81b95177-0078-4b20-a0d8-df06e27f2566', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 13, '7b265492-3f4e-412a-adef-bc9722a4caf8', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 14, 'f5638da7-771d-4872-88fc-457e4088f41c', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 15, '06a21ac0-1687-41ee-816d-5a3d9de2ba8a', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 16, 'd318bcea-ea3b-4f1c-9cef-8e15b778a6aa', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 17, '04ea4c89-d351-4230-941c-74cc08d92e58', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 18, '6be29d8d-80b6-4532-8f55-b9cc2999f481', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 19, '11ed573b-2fb5-4830-8b2b-5fed9e34402e', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 20, 'a5316170-fd06-4a51-8bd8-9aac7ab8fa6d', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 21, '254ba3ec-c058-433c-b597-77be4fb63dae', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 22, '8f3a1a38-423a-453e-80bc-836eb930acd6', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 23, '7a37035e-77f5-4a8f-af9b-069998ea9cb3', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 24, '48f9b269-e845-42bf-9003-8bf4018c7aac', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 25, 'ceb3f549-000c-47f3-aaa1-608b93172b82', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 26, 'd0470009-3e84-4139-a4d4-0d214ed533c2', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 27, '3a138004-ccf5-40d7-81ff-a6168e709f64', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 28, 'd3c8e8df-443d-4380-a7e4-55654d94624e', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 29, '81e69c7c-b364-4654-b779-c04dee4baf91', '{29}', 69, 70, false, NULL, 29, 29, 'chat.1', NULL, NULL, false, NULL, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 30, '9c20beb8-4f2d-4eb7-8253-48d9c3df4e8a', '{30}', 77, 78, false, NULL, NULL, 30, NULL, NULL, '9a490f6c-19cc-4d18-b1d9-72d705ae3dd0', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{51}', 'star', '{28}', 'true', '', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{52}', 'star', '{28}', 'false', '', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{53}', 'star', '{41}', 'true', '', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{54}', 'fight', '{26}', '[33]', '', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'custom', 'custom', 'custom', true, 80, 30, 29, 3, 29, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{72}', '1.1', 'Léa', ''),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{85}', '', 'Léonie', 'Léa'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{85}', '1.1', 'Léonie', ''),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{5}', 1, '', '', '', '', 'gm'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{5}', 1, '', '', '', '', 'player'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{16}', 2, '', '', '', '', 'gm'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '891e78e3c70cfef73f74028b71b8961835d05d1d48ae0b04fcd390ece296c075'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ba75442cb18e867ed3b9784fa953f67efc0e8897b9cd8fe3c6fdbec6fafd0631'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'f6e7bfd447f1e4fffd79254446ebff879fc5591d7d8dbeef61e31b392ad0ca1e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1d12edbbd24aef0c719793b3146e3dcf41cc9264187888a7d59739cb6c2f2120'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'c70483d6ffdcf6c3025d0152f8a16c6ba5be6ed9687baa1ee004be571822aa96'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '98fcdd6aa6666240699c377d92fb905f8e417728e3991fc7d9f4ee02c7347208'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'ca4cfeb26bf60d31e29baf243998343399c8445d495bc6556b2b4f9b836afc94'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '61f19145e0c74480a9029287578fe4ef20a4032718fcd7a3d78ada71d8efd588'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '690365cfe156a7da6077c5a1520f68c83859e596f0d466d715f0c5baf575e903'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'a69fe292fe777b638d3bb108dc827b2791eb7bd392fe712ce3639dce6d9716f9'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '17ab56544899678546217b51ecc15364c286748458534a68803a5205d0259415'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'd1f414abbaaf98692d9cf2ce5ca8b8657842c9d7255018d282d1712e7b1127e6');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[9],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', 29, 29, 29, '{29}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', 30, 30, NULL, '{30}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{33}', 1, false, 'won'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{21}', 1, false, NULL),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 1, '{26}', 'On the stairs', 1, true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 1, '{16}', '', 1, false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{38}', 'threshold', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{39}', 'threshold', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{40}', 'rescue', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{43}', 'threshold', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{44}', 'fate', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xff11f60f5287012de25410eeea44a98af783941bc0a4c65ea0aa331fdf87d2ad', '90b1473e-32e9-4add-8734-1660b1f95b58', '2026-12-31 03:43:37.600971+00', NULL),
	('\xdef9f31738fd3ede436d2ae3bec45d1bba02c5bafd4b5695625db683570eb317', '90b1473e-32e9-4add-8734-1660b1f95b58', '2026-12-31 03:43:37.622212+00', 'Léonie'),
	('\xa258984719232c5c7c55dac4c08e28031f352447b2d7217dd9ca1f747900d078', '1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '2026-12-31 03:43:38.503842+00', NULL),
	('\x2d1a9676142ed61500bc6e7fe9dc29381c0e03f69495792a90b3ec73a71f00ed', 'bf5e16d9-e37d-4bca-9f43-8b607e579f83', '2026-12-31 03:43:39.489838+00', NULL),
	('\xf31d8d1f9b27ce713842934035eb3df0089eb7fb933d2af63092d0bec726e0c1', 'bf5e16d9-e37d-4bca-9f43-8b607e579f83', '2026-12-31 03:43:39.519448+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '1.1', 'Aïsha d’Ys'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '2.1', 'Tobias'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '3.1', 'Sailor 1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '3.2', 'Sailor 2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '5.1', 'Mistake'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '4.1', 'Vane'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '4.1', 'Captain Vane'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '55.1', 'Guard 1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '55.2', 'Guard 2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', 'Coat'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '62.1', 'The sawn beam'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '76.1', 'Mole'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '90.1', 'Storm'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '1.1', 'Ysolde'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '2.1', 'Bram'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '3.1', 'Joss'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '5.1', 'Courlis'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '6.1', 'Stylet'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '1.1', 'Ida'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '399d5359-88ad-4eab-b3eb-2d1105f39f56', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 'ed316ec3-0fa3-4bc0-999a-fd1776a70eb4', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '50576fdc-710c-42c0-91bc-ba4c7b5a8345', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '1f389fc6-af06-4182-8a25-cc5414e45764', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 'e408c1a3-6d49-4e72-bfea-486ce86d55b1', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '9a490f6c-19cc-4d18-b1d9-72d705ae3dd0', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', '{29}', 1, true, 1, '2.1', '', '34', 'best', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{6}', 1, true, 1, '1.1', 'Sam', '17', 'best', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{7}', 1, true, 1, '1.1', 'Sam', '312', 'best', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{9}', 1, false, 1, '2.1', NULL, '9', 'best', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{11}', 1, true, 1, '1.1', 'Sam', '2', 'best', true),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '{26}', 1, true, 2, '1.1', 'Sam', '42', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '4bde39ac70b97e269de93714c5997f7d903d196364425e6ba22a8f32f93a5571'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', 'bf39b9a57c286bd12e5e5bf48e3190d63fbaf394c275de4b939c49b94ea34c28'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '43911aa32c8e8844fa2e1118f0856ce969652a32ab70343b016449f79bc27bce'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c793248cb817e97e9426ca24698c5cd95594a3376932936c2b3044499487b79a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '7c3005cd5cb4a6b7b1b6b472769ba24ec1d9dbcf799923b67b40bc26c1096995'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '082e44f8ce3466b21b8c42c7414b30844884d93c1c5ef2a8063f4c284a60e21f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c882691b24192d51695c56b690ab77829053a6929af54d5c445785d2ccefd9cf'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '4d5a2c44c00cbf26a59ce12001cf74af19b3bec2d91e4e2193cfe1551674c960'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '69261ded515231a39f232d5671703f12804884ccb7f5afdc9574688f35215910'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', 'dc2409a92d9f722868c973c75783b23cef232d1bdf312ed5d9d40b5b5ba8c81c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '62b87fea7b1b01bede1f4ce8ba0f09ef8100c715a34d753ecd73f106cdeab202'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'f18a69727cdbc5cee5a0c367228cb592434b2b602eb612fe76b1a261f7590896'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'ea1ff8bfb3a85d09569c7de2a757e5c61de5575fb127b7d94c1d368aa8874862'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '5b1ea56704b57d704bb861f1edb6c3c3cf8e4c641c205d74140511b2194e142e');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('90b1473e-32e9-4add-8734-1660b1f95b58', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:43:35.722374Z","data":{"name":"Untitled","system":"robur"}}', '\xc217e65f1226718ed1c4137709b039155e7798fe3371c188e6dcfa651ffe5602'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.722914Z","data":{"number":1,"place":[1],"id":"bfcac26e-1c75-4ebb-9548-1cc3526dfc65","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1babab8c45b70cd0716d0175f9e6019c26428e031e45c3a6497c3f9510b7e44f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.722914Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x6755a4e953cc20b448d04e8019487db20f1d4f1a1789dfa7a4e2193cbc65552e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.746969Z","data":{"number":2,"place":[2],"id":"cd173344-a74c-4878-b312-d1ae72238304","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x052990aa675ae952f1666ca08dfea24e14e2dca656e28f688b1b98f95dcd1a6f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.746969Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x9427b5f7704e558cdf03b9b5e2e5ac8bf630657aaab7af383fe7373cec61fcb2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.764840Z","data":{"number":3,"place":[3],"id":"5a1a9023-587b-4d8d-9ce7-b455fb1d13e7","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf764c9925460e710d50570d8cb2848c36f21601961b4895a844fc123071a3efb'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.764840Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x3d8374fab99e918a4da5c23456480c592780e68ab56f76f2f0e5919ee0fe78f0'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.764840Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xc5300327b95728cf77f81e2d110bbe6c381127bc029bef82cea7c049f44a8284'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.774189Z","data":{"number":4,"place":[4],"id":"01071482-3383-4171-a8d7-9b31c9d865e6","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb359caa3c149d4c0e6ba9aa4b57eff3b1701c2b5723bdcf1bfdf0339c2961d6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.774189Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xebfb69004ac6c8cc3c0790495f5e3eb4df534554c55c2a67b3bbb62ed7a8c322'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.783672Z","data":{"number":5,"place":[5],"id":"546bf9bd-f14f-47bf-bea6-b6a5792e64fd","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92b41510cbd75d77afd395684ee6614f2d55e0e02e0234ca723e32c29f6eee82'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:35.783672Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x95b2c7c41a24f34ba1bfa47534cd3b0a9fcd3de00404f8863e6210d97c519e94'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.791294Z","data":{"number":6,"place":[6],"id":"8bae5f5d-1c47-4134-8c4d-16b0251d3673","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf4b5f38cb24bbbb058513b1f5ca84be64ba97a6c880f0b1bf35cc66b502cbea0'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:35.791294Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe666d3ab600e4fd84b5cbbbcaa5faf164aaaf70c1330227eb492c24c91aa0096'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:43:35.791294Z","data":{"character":"5.1"}}', '\x93046f87e72a456934d0837820b3f1db579b2693181e8f9b8dd64925d47fd988'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.864960Z","data":{"number":7,"place":[7],"id":"8099eb44-9e51-4a9c-90ea-3cf8e2d4f70c","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5f0e844d9fb19af7323a42ed5be9ad7300d0a597043f7550d322505d9019274'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:43:35.864960Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xf4fb063423f60c3f0c56358fe5dad80aba36bb69cdceef504a715f437de22c14'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.867295Z","data":{"number":8,"place":[8],"id":"fcacd48c-8ab7-46f1-a29f-2150b77c2bd0","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f70dbf313003456ad9d481759e944a2879b81376f582e98d41ff7f5477acb70'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:43:36.371002Z","data":{"character":"55.2","benched":true}}', '\xa49c582fb21f5ebab0ce5444e8b24bc9ecb892c63cbaca339c02d30e0e9a0da3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:43:35.867295Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xd18e908d804ad70963480ef4f3e850581da5f00585037774d76a407428277ba1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.873826Z","data":{"number":9,"place":[9],"id":"37e13266-6a47-436d-9a39-b65e4ddd8de8","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x853fbcc571a9aba9f0c77308dcc7a4f0ded9e4c29eccb9f697ff765c14a49cdd'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:43:35.873826Z","data":{"rule":"nemesis_lock","on":true}}', '\xd8e723542d34c4a96973bf340e8823072f2783bffe1c78528811df33232ed91e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.874467Z","data":{"number":10,"place":[10],"id":"357e71b4-d59c-45f4-9cd9-27f14743495b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2257c19be56a792650521855a0863146de3c7cdef1bc094df7ff4468a524cc5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:35.874467Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1e1d3ba0d25e3ea5f87fd246db4ceee3725715f41634d4d82d6824f8bd4d2f62'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:43:35.874467Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xa820905287ada2e08bd8c9138f533320b5494053ed48c5d1cd3ff1a1e3719ba3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.916189Z","data":{"number":11,"place":[11],"id":"9135f56d-9137-4eb9-abcd-2b05b1034ff7","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50641795f0f7425ec07fd7bd8c16641739f124bc1b7e9c4142d6d96b0034c947'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:43:35.916189Z","data":{"rule":"zero_trait_out","on":true}}', '\xb3f50e5f16f90697cf0cca615f4b266f4f63994e6f4faaec28837372b3595c1c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.916940Z","data":{"number":12,"place":[12],"id":"7ec847dd-c72f-4a37-af47-58b87b622564","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc82059e98c201c519b2152c01020135e2e85cc1efc993389bfc54dd08e65de97'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:43:35.916940Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x639b05d5a5e5651d26cd9f591443e222b9669c1b6ae2b23f39b16aa25ff06a57'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.920742Z","data":{"number":13,"place":[13],"id":"52e3d5c3-7328-401a-9247-8fff3b6fbd7f","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f03aa6d17336071d3e4c138fd541881e57041ae751544c17710507760f5db5b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:43:35.920742Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x76433015e1c33466999c2a0d82fefefc4ed5b742233599a2483600ea0aac8f34'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:35.920742Z","data":{"gauge":"alice"}}', '\x430b2c4f603f3a00467d138d09fb28d66291827cf06e2f1ca920c5f387719b2a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.924996Z","data":{"number":14,"place":[14],"id":"d3c73437-c2d6-4975-a90a-73c4a47f95da","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ff6a366df73223afb2f78a4556bbe7f8c06349cf2973b9a222ca567186ecc6b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:43:35.924996Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xd8e5312fef00af5f36bf4debc77629305e743b7f321aabe23ab8c416ee5e1f8e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:35.924996Z","data":{"gauge":"alice"}}', '\xaef1252ad0d52ab4d6e421252003b24c18d65cfb73b14375b4a552a44adfd3a6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:35.924996Z","data":{"gauge":"vertigo"}}', '\x50dc0fe1dc2f14299bacde3f8955e3068c14899b76978152989faa6eddc65358'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.930124Z","data":{"number":15,"place":[15],"id":"5ad33adf-f7e0-44c5-ab67-d382fc291628","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69f5ddd2ec4c26fea3e882e07941483beed309b3a9e90a4a55d384697acb4244'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:43:35.930124Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x306c073c611615e816389ceec5c98c5f4ed1097d33e0f95e45d62145e5c88fa7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:35.930124Z","data":{"gauge":"alice"}}', '\x09515fa4f87ab10d625d0791e62754e8b2fdbd1d896a5c1cf01ba205b47c53bd'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.936688Z","data":{"number":16,"place":[16],"id":"4bfa5dc9-f07d-492c-8cbf-6436828f8564","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x574e52c940b6b751d465944678c7637f979dd573a3af23b22e6a10b2623a8c01'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:43:35.936688Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xb1c3490788aee30c58f7d099f8a47efe183abc5009fbcceff7c2c0487e61c095'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:35.936688Z","data":{"gauge":"alice"}}', '\x609573945e2c72407f1802897a4f6bb25424547210355996202ff383d1d7d0e5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.938141Z","data":{"number":17,"place":[17],"id":"10fe5173-e721-45a0-93d1-ad649dd038ea","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c9d938f07115ebb7d377701f15a346a7f9e03ad99c5feb16d1c9487e061ed7f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:35.938141Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xea8d0a46c6103ecb0c137860e5bd3ad44f2e8bc69192ee45fc8f10eeb6f4beab'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:36.184136Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfd3af38e55c582d308543fde45f0b90d0d1c7a9dde77606fd297f39e04c4056f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:43:37.365202Z","data":{"archived":true}}', '\xd99bc14cef2dc2e601b98bdc354780e2d74d2dca5cb2068dbfb584ee12d81d8a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:43:35.938141Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x15210c711406db47dca2245ff4407f842366f551ad3b8c654cf12285fdaf48a9'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.980634Z","data":{"number":18,"place":[18],"id":"8e0df56e-e044-4f5a-a5c6-b8caba685c04","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac3badcda8e93ebb9128e389e373c6209ef38cd37ffbb90d1bbf6a788579bb62'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:35.980634Z","data":{"speaker":""}}', '\x2e59cefb757cfc5c0b38633108e41602b14806702bba2eef528510d4a9dfaa8b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:35.981373Z","data":{"number":19,"place":[19],"id":"384b6d59-6cc6-4bcf-b7eb-a19aab4ed6c1","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5626fab42c8926d2ca026e79f12a803428541148002a7d198c20f482c7d31e56'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:43:35.981373Z","data":{"action":18}}', '\xf552ab456d6a5fb8b4d9798bf118d449e014e5201c5af827382bf024e09b7ef6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.016559Z","data":{"number":20,"place":[20],"id":"042a29f0-5b0f-4ff1-b90f-f631b38eeba2","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d6b0a940e05486996f4ef4d4e171ded88f816427d931f596bec345257936afa'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.016559Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x754e8c9b0d1dde6c783eff48a8cd30e32ce322b320eca270ef6633afdb0ca2a0'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.016559Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xe4649db5aac9c19cf3b44849647142703ca616ca17c26d9b05f09c7e2187650a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.018081Z","data":{"number":21,"place":[21],"id":"c42c8b1b-dd72-43fb-8417-5e40babe1fe7","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e430f8869ef1c94f532261ef44d6d21948e24093e5c64e412af6dc260cd020a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.018081Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x5037882f67762379199bb51bc8bd9dd2e42d3527d8f5c13844258d885c22fc80'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.018922Z","data":{"number":22,"place":[22],"id":"1bc5dbe7-d950-4184-96f7-31f5e38db311","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb51ae603d5edcd35c3b9e7c95b71d046998a939e8f4468e8055b5df2974f2f2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.018922Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xb3e1daa61bfdb676b55179aa267b81913989f95316317404927ef05d72362452'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.019587Z","data":{"number":23,"place":[21],"id":"b2849bff-dbe0-4cdc-a0ae-c2e2b66d502a","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6603fe8947c677522d528a0c9710c217115ccf5249c24024af14a57ffb47ba52'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:36.019587Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0a977d8cb49bef039defdcfa5f96f9624bfd42cba8ba27d1665944a6d3edac4b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.019587Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x4cbbeee64f34f20687612ebc6972df82025dc998c474be8f650437316615709d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.081132Z","data":{"number":24,"place":[24],"id":"5215b7c4-26cf-42ac-833e-031a6ac9d1f9","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca8b7e8c43cd3ef85cd65e6ac2705ca744bc09fc151f71565c89d6554a6e10f3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:36.081132Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x555eb34d16ae6bf5af493ec67f7bbe4ab73c7fafa6ce16a49fabd75dcd48430c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.083457Z","data":{"number":25,"place":[25],"id":"6e116a44-edbe-4daf-aab7-c23c389125a8","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ec2e3102724147e731fc89e132115ba28bb708fb2d354e6cb81335e1aed2687'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:43:36.083457Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x89a328cd712a4673c657448a6d0781ff3fc32ce469282d0e31956f841ccd9ca3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:36.083457Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xbb11ff24fcdf1aac97b20b1dd853a25bc7d6992c582a3593d30c147b41918675'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:43:36.371002Z","data":{"character":"55.1","benched":true}}', '\x5278a820ce88969d4524d772873721bc9bbfbcf618779bc31d53f41d4b5b7dcb'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.089174Z","data":{"number":26,"place":[26],"id":"c2bf891a-3567-4075-bbd0-80b285c20cc8","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ffaec68424446b459e0a68808140432c11e19be477fec30348de0d7b17a812d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:43:36.089174Z","data":{"title":"On the stairs","lasting":true}}', '\x0ed20c9628ba99f2806f2516d067c1bb1b11f135ca8ea0c832b11b079cef408e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.092613Z","data":{"number":27,"place":[27],"id":"94616027-6d29-42a6-bb90-6d8abbff5239","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0029e8e095c3b70e5dd505ee3ba3ad947a22a3c62efac58be295b2f1232ea0a7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:43:36.092613Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xe5d97125eb9ed2848ed66f7c6bc67d0a4d41baf8339302597314bb4f13415f6b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:43:36.092613Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xf6bc84d2dd251c70554efe76d9498c68354d82004be0a2c8fca39286d8ae9c5d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.096471Z","data":{"number":28,"place":[28],"id":"7b283ebe-58c7-4f85-9f5a-90ab419b8f4d","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14bf7752a11fa3b0a2978c1621f5bc1e04d8475c269ff31869308dad56404f86'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:43:36.096471Z","data":{}}', '\x8d79462340f12c2f511e07f6e713ee3af5f99f138c678f53467130abc256e925'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.097049Z","data":{"number":29,"place":[29],"id":"8071f840-f398-49a0-9553-ab42ccec9ab0","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde0a856320e694c9ecbe9ac0dc600629c44f125ef3cc0bac750aadfd3b89cf5e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:43:36.097049Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x8b430573de9fd5aeb48e4ab2e24edc6db76d311b151f2451ccbc83a2811c627c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.098071Z","data":{"number":30,"place":[30],"id":"68724589-d3fc-48d6-98b0-0e8a90848c71","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc672735e8acee6cf5cd59e0e7ac00d13181d1f9ea09dc0a31098884c85c807d7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:43:36.098071Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xa11e1cd57eca27cc4d8e6173bde27e436f2a5230b7135b2d4e006ff18b91c847'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:43:36.098071Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xcc7835a1c32e16534cc8d95f68867a6176df4d7834afa75f44941fa7a5039d83'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.104175Z","data":{"number":31,"place":[31],"id":"e683b36a-9f0b-42e7-9f1f-e41e09b92210","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c96a06d60b8dc0fcc0c59be8a593e434f3dc3bf63984d1c7b5167e1f86e09bf'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:43:36.104175Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x8b019bc6f5ff0a2c3f175f7648c183f40e13ac1c3fc12c68d704ad77ab259622'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.105105Z","data":{"number":32,"place":[32],"id":"e2b35795-9d43-4b8c-b272-74e87da43a94","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeda7b4232ff1635b2a7ad947112713e33657acf594b944e0b6e636f59156b9f6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:43:36.105105Z","data":{"character":"2.1","use":"defence","target":null}}', '\xb11d5be5050db8b1619893ab154aeb155ca6e2efd7263147a433ed4bf3c33858'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:43:36.105105Z","data":{"character":"2.1"}}', '\xcc219b0356c0701bbaecc9bd775482ec7ce10f3e065c5b402483a451134d35c9'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.105890Z","data":{"number":33,"place":[33],"id":"150b45b2-fbcd-40cf-930e-900f1f541ec8","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x783a091ea414514c2577c626f4d3335a53f0ac9a1ad4546a79fba1e1f5dc5cae'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:43:36.105890Z","data":{"result":"won"}}', '\xcbc44117cbd8ec7860715b71486fb382a6a3d79400b8fa55c0579f1999af5e0d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.111075Z","data":{"number":34,"place":[34],"id":"ba6e9ecc-d35d-4661-8f7e-ecf4cc0c5f27","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa039bc8f55365601003edbcee1b911358238276457ce158feecb0312d455dffc'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:43:36.111075Z","data":{"character":"1.1","trait":null,"points":0}}', '\xa21c935ee96e21e3b44015fcc171c7fcb2c51239ec66ac8f2c0336008082f58f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.112420Z","data":{"number":35,"place":[35],"id":"d821ba5f-57fc-4aea-97bf-73eb5be4c98e","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23f819ad056f93af5d63bf8a9e6239ce1e62ce2b1bbc16446b212998fbd94c55'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:43:36.112420Z","data":{"character":"3.1","fate":"retired"}}', '\x8c0b5c15c17f6d802edfaac74868dbaa7ac3b9bba0e7ebfd1fc0ecc4adcd1f4e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:43:36.112420Z","data":{"character":"3.2","fate":"retired"}}', '\x34653c641dd8d569685b5327c2571b45f1c9d1be61dccd9cafd9d54a672ef337'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.117588Z","data":{"number":36,"place":[36],"id":"cc93b15d-d4a3-4093-8481-bde93d7b73e1","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x03ebdb58d2218c0a4b1ad4bf8050e2b1b4549f8e6fa6bb6a39f54d5e975b3f74'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:43:36.117588Z","data":{"character":"4.1","sheet":true}}', '\x430f7188a3c1ad9ae5dc1232b6c0823232b40848b3b1e7a519698ab4f51fdd5e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.140950Z","data":{"number":37,"place":[37],"id":"4a24b928-6c42-4047-a895-4d980aff4029","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdbd1ae88829589f5cac27a2d481362411ec14f5785debcdcfe27174a76f724ac'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:43:36.140950Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x0ce1fbf65addd12447921160d631fc4d8f0a17cd9159d485f82583effc07acae'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:43:36.140950Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x5430a787888784bbf4cd9ed2918030eb55c602f39ef7af170f11eaff7300f9a6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.157885Z","data":{"number":38,"place":[38],"id":"396ded1b-b34c-4075-b4d4-b48e71b62b87","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcdc4b050e821b49a336cc9e4b5648cf75bcaf263e1c8ec9eafa306e43a1f42b2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.157885Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x7190fd0217055a5f8a922f218a0980cb46462abdee64d53d9cb3a9230cb60cf7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.158977Z","data":{"number":39,"place":[39],"id":"d088328d-5bc8-4040-bb3c-0611246ab82f","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef819a67642f017b9c0b7f80909f6cfee05381063f329911a548e2f4f554d735'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.158977Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x4759ffe9f083124b9110c2f51706955d4f8a467528e2d9f5e501c9970184f54f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.164282Z","data":{"number":40,"place":[40],"id":"52bd280f-2150-4793-8549-89ce35c0be0a","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbbd643dd4dea755d141cf418b9231cfee420fdd31cb1ae8052851d0b2dfd7e3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:43:36.164282Z","data":{"character":"2.1","helper":"1.1"}}', '\xb7a27277a35899a654a8bd980dd3488752705dbd646733de0c6ffde200a5d1c2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.164282Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x98b01fefacb35b603d662d559b19f5a17dc4c350c0c4aad1df6c50f0adc2611d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.165422Z","data":{"number":41,"place":[41],"id":"aa72c4c2-49d2-47ad-a072-aaf989877d98","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x146d0c53084ae282649d49e025fd6dd0f04ccba06ad491bd01cd85b91ba0898f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:43:36.165422Z","data":{"ends_fight":true}}', '\x4d4dc3364bfd679353f13b8da2e722b20ccecc005fed7201212d3c362a02cfac'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.166793Z","data":{"number":42,"place":[42],"id":"271cc0d3-40cd-4bcf-a300-62d9d8951dcb","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67cf8236315cced58e66b781dfbfc1f5a08b96cc9db6180cbeb5f8206c02a3bb'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:43:36.166793Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xe396b7bd2acedbff9b01994ec67342304480576ac1ecfdbe4fdd30f95634579b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:36.166793Z","data":{"gauge":"alice"}}', '\x9f47e232e252128013c17a98970f5104f22b32782c2d829b95924c0d8a578c34'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:36.166793Z","data":{"gauge":"vertigo"}}', '\xe898b5a1a90374371ce1686ebadef4faab636b535a5ed710511721a209c32f55'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.181634Z","data":{"number":43,"place":[43],"id":"4af5c3ad-feb8-4590-8f73-35e9d81abc40","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65f0b31b65aad02173ff53f80563f0e03279be5c40d46c44ce808936aaebc14b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.181634Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x881ae9a2d3ac9b41f9c6583b5450d0edece73703f17292d00a933af016556838'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.182680Z","data":{"number":44,"place":[44],"id":"866a98a8-e9ac-4d5a-a6f2-d648cb9087b0","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xafe7045fec13c48ce10631d2c32a79f045a4d08f4b9c3b04a008d3de2d03fa80'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:43:36.182680Z","data":{"character":"2.1"}}', '\xcaaa1b69463de96c44e7ca11af9d3f5bfa2315d15cd380b3594115b64b225620'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.183267Z","data":{"number":45,"place":[45],"id":"80568cc1-7545-4cf8-a961-1e45d47a5a7b","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7fe839f72a5a609df3af6b354ba0e20ce3cbd3909426144199ed0f066c2e4c93'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.183267Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xa14ccd6a8d171623b20728e51b3d613b72b0fe8525aabe14db367acf0b1950a6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.184136Z","data":{"number":46,"place":[46],"id":"29fe686d-5bb5-409d-8c39-a71b4fd645d8","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6161d9afe6489ffae65c7fb101c75ff4ac5f4b4be2538f84f634ce1870210deb'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:43:36.184136Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x3c432ceaeae4e82062adf55a6910c35522c34c3acfe9b9da07768c7ec6691b7a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.223044Z","data":{"number":47,"place":[47],"id":"82d4ddf1-a347-4688-8829-8693e9010568","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1cbef4246226d655556dbf3288e6b87233df1c153a317f242fd9e6beb96c478e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:36.223044Z","data":{"speaker":""}}', '\x8187d3fef1c152a82ff29736b2d7db92f29d709cf5222c6d00b7f8edec043422'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.223718Z","data":{"number":48,"place":[25,-48,48],"id":"86aafbc8-c201-4330-b9a6-4fb58b3dbe09","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f0acc01637f3c2130680d2479df4f2f62653a63f8cbd6c094bc22288bb50c47'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:36.223718Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc5d4f453d3d78bad94594a81ae143e2fd3bb622d7eac447f348356984f48c5d8'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:36.223718Z","data":{"speaker":""}}', '\xd11bd53670bfe7a8bb9bd00b969eb1b7d85d57e75702338f806b917209497c27'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.280406Z","data":{"number":49,"place":[49],"id":"cef3aeeb-b820-42bd-a832-152435ef9b99","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe97b1ff8ad040f0bff45451f30f513dd94403b1b83a988a11961a3eadedb3db7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:36.280406Z","data":{"speaker":""}}', '\x98ed125084e80bbf33be537b203a4af32f56018332324e50b0699892a6df31d7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.281822Z","data":{"number":50,"place":[50],"id":"62a02a6e-3a8d-4972-a001-d3bd251dfd31","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe28639295325d136cf93d9ee5f2d5d23a7276bd18628a574b1de83465e3b8e69'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:36.281822Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x2ca0bc392d017cdb291783b5fee540f0d20fb76ea67012de9b2128ad2c86205d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.322799Z","data":{"number":51,"place":[51],"id":"cdbfa136-f20b-4068-b7aa-15de4a234d5b","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5896ae0c364a3d48e7ca716eda116fb0afaa5d824591b8b1571d0940a55279b4'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:43:36.322799Z","data":{"place":[28],"starred":true}}', '\xe0b5d3f47658b61a8ced48715df8ded2e84092949a834e4fc3d842f68f6379f6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.333425Z","data":{"number":52,"place":[52],"id":"0df2dde9-b22a-472f-8a09-6426a8cd2f76","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8a6983915635528592613db56ead8e28317004310647ee0362a61451ba175fb3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:43:36.333425Z","data":{"place":[28],"starred":false}}', '\x957c09b5dd732aac31257818e4c06c3a052872745b0b744e5b61561ddc25377b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.342104Z","data":{"number":53,"place":[53],"id":"fcaa623d-e500-426d-9aee-22b52aed0054","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9a885d955c6903b34cda2cb5df718d0c459e96781ebb597558e0bbcccca0515'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:43:36.342104Z","data":{"place":[41],"starred":true}}', '\xf2c796870fdb3aa8c239c0f0de081022b7e72d721ce95462cbc67c2e4768d52c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.351681Z","data":{"number":54,"place":[54],"id":"22bf4b62-3a61-4b49-bbe7-64569d76afe1","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20f7dba95876c9f9f869c9c1fb650731e8f3e75f8b11049ee4ad2c2eb14e8656'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:43:36.351681Z","data":{"place":[26],"last":[33]}}', '\xae74344205c737bff1d873ef12ef4ba732aac1b267ec0afe799b4fb9a1d8c9a7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.362641Z","data":{"number":55,"place":[55],"id":"1907c4bc-85e3-4c39-8392-6fe7082bcf54","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa188fe1e82c88d7df20c4d2d876ae570fdd8fe9b2f8c6092fc061a3862ab4dfa'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:36.362641Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xb187efac078b18962abcd011c5575d16debfe367d08961a05bca096ef2b87cfc'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:36.362641Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x18993c2935418eed5db7ffe3ccc9b79cf42dfe4b95110a60af7cac932dc633c2'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.371002Z","data":{"number":56,"place":[56],"id":"cbcbdc1b-62c9-4f6f-a833-5f34774ed875","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x415d68dc6f567d27a985ed446d5174fa42dd3670115ed2382435624c299d798b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.376227Z","data":{"number":57,"place":[57],"id":"fe76199f-2533-403c-90df-ee9509b72759","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d48376f8d8f3fb2bbb36d10e321753ad6b73471b85ae33661cd00e9f8d615ab'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:43:36.376227Z","data":{"character":"55.1","benched":false}}', '\xd2457e7837f796e9a7f15630ff109df736b5a0841e4c4dc9e7e3b826d3d15d47'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.377150Z","data":{"number":58,"place":[58],"id":"478db09d-88c1-411c-914e-15d2850e1795","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3743ce69f8b37da5edfbe3ce6a9a1627f260a83c3e6605d3d8fca50dcbd43dab'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.377150Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xae130eff8e9e2dac09019fb4f433d43c8e84906c94b6af2c480c7a8b91d266bd'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.378230Z","data":{"number":59,"place":[59],"id":"ac24c1d2-29b0-4686-a139-b00846aac208","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x33ae9cf145b04ad7108ab919c46b0c0250c01738d241ddf4a3b73c5c804f8c2a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:43:36.378230Z","data":{"place":[58],"words":"They all bow."}}', '\x1f18e3652a02dfbb431aee8e5b4cdc4679a79394809c815d816dd8b5f3286b52'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.395009Z","data":{"number":60,"place":[60],"id":"39ba8da0-6075-4f3b-ab7e-779bc12be255","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b87df1c2d1edb40962e9f422c3aad6d8f56351349a1bdbd9f3415be16d46b13'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:43:36.395009Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xb4d943766023c74aa32ae93c6f99e6bff501d69a77ebcc63b7f3f1139c83ae8b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.417213Z","data":{"number":61,"place":[61],"id":"b9ecc172-a163-464a-b9fa-9f3cd919814e","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08a0604f4add0f45f73d0b1226faa3587ccd0665baa3da9edd1721333723b898'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:43:36.417213Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x510ce4445662cb94c3eb531b7c96733f6efe1492c84825706c7a1498759976ff'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.433892Z","data":{"number":62,"place":[62],"id":"cba0e39f-2791-4db0-b764-02ccc2689197","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02547865752392bde2b04c5770f3f7dfbec28382bf2ca221b8cd0f9cf4908bf1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:43:36.433892Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xddef8d7646650a7896ac778d03c5625c26bbe60e0115e6963d1edb116a3353de'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.450670Z","data":{"number":63,"place":[63],"id":"8e38bbe3-bd7c-401d-8d1c-19dfffbb78e5","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a161aa69771a12fa61bd80451098a76b1093dc4f2c75c47b73803356a9ac6e5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:43:36.450670Z","data":{"item":"60.1","holder":"1.1"}}', '\xb87c5298e440e6af1305e144707b8b3ec75914c821c9e0638fd90225a436649e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:43:36.450670Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xcf74dd430a409e2fb8655db2df4f73321fe4e795fa799f1e50a8813433aa528f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.471882Z","data":{"number":64,"place":[64],"id":"6cf4b371-d3cf-4b40-a4cb-934769bc3c6b","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf8df9928c5da01adccce4bd2b884f3eef8bb50200ca7b3843a705ae57d622f3'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:43:36.471882Z","data":{"item":"60.1","armour":2}}', '\xd50f3963ef8fda21255e7b707fec9fe14e836c49b62045bfa04dcfc409c5ee56'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:43:36.471882Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x192c8782717594ed79d2a0ed39d941c4c95901627ed1f3276469d6086936237e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.491839Z","data":{"number":65,"place":[65],"id":"f7b17165-174e-457f-962a-640d465585a3","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e39a9c0c9f7f4a901358a5b9fc8c2e5672a50728339fb09ec24f0ee6f717d99'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:43:36.491839Z","data":{"character":"1.1","for_gm":false}}', '\x8ab9c5e939b2a0a2c964e54d15659f660261f9e4053718cb991dd6f937f30d28'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:43:36.889607Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x2c822593a1a58bbf1d986b73b0e7bda855d0783d840730bfe59463c4d037a3cf'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.664813Z","data":{"number":66,"place":[66],"id":"9c7ca78e-ed23-4c2a-90a7-78465053345f","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e0fec7b1b4d4e74a2a6b2914a72d805c3c99ec4792e06f27463845361949a40'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:43:36.664813Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x92b42bcdbc567214e923bcbe77549cf15b517a0d1cba1e82d05715b2fe55a6d1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.683674Z","data":{"number":67,"place":[67],"id":"9dc80a6e-fa7e-4d5f-8d98-95064d666cca","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02d7673afe3979750cfc5b2e3913ba9828ae64864c3340cf538d62dccddd4e37'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:43:36.683674Z","data":{"thread":"62.1"}}', '\x210a1d4d34af26781921d06dcd0bf584881f2a39cceb03917080725f0685782a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.701392Z","data":{"number":68,"place":[68],"id":"020682aa-2757-4c34-b30a-922d029e2609","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5e05e9215591fa39850e5d45c26d649a59a829cb64463e05fe4e30c623a55a4'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:43:36.701392Z","data":{"character":"55.2","fate":"dead"}}', '\x100771e08f92657d68c0d8b28264b735c0937ece4a4884534f514e427776575e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.706566Z","data":{"number":69,"place":[69],"id":"fa33e4d1-d407-4e8b-bc77-e80cba821155","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c7393712d62b62244d0f3663afba94941d699c2afb3bc41168f2c198cfc1300'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:43:36.706566Z","data":{"character":"2.1","as_npc":true}}', '\x0c29f4047ce431d4698c22ff4d83ff01f7f6c6f15a1d1ba3e2426275c28f5b59'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:43:36.706566Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x2998e9e0f1e36ffd84c3f7879f52e126604352206b04b50bc69d7de9b1e99376'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.729634Z","data":{"number":70,"place":[70],"id":"06978c99-c372-4861-89f8-6e1895987144","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d4329385ce9c0fa87ba9729df3162da9c6235650cf165fde0c9d19c3818c827'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:43:36.729634Z","data":{"place":[42]}}', '\x1d395aeb27f24fc1e4be638eed60ce5654b81cdeab925912a890f2006b44e2be'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.739592Z","data":{"number":71,"place":[71],"id":"aeeccc3a-80d4-4b00-b4d1-14e8a98b008a","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb02b7f5c92d19373da121a9b5297ccfbd507a45972b89fc395955d9e5252a6b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:43:36.739592Z","data":{"place":[42]}}', '\x0448df73b02297a2df32cae246582e2e5dff1ba9a96f3be05d2f76b082c69b1d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.748416Z","data":{"number":72,"place":[72],"id":"9c1d037e-39bc-4409-b47e-31008c1cf580","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08ce2f8052a066a6c78d8fbb3fca886a254d97c076ce0a7dfcc8f1ddd7fb2bfd'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:43:36.748416Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x5c54d7829092b9cde269b6b850642376e381b5e62a446b8afc29136b739172f7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.757250Z","data":{"number":73,"place":[73],"id":"2e7ebd3f-eee2-4ba5-aace-0b8818b1e97f","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88bdf15883bfffd8c125c77585cae42b70b5ba412136c4ce876555f35e951699'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:43:36.757250Z","data":{"reader":"Léa"}}', '\xe7766fc48fa4ce8a5c27bf5b45e6b82ff331ea097b00e8b583b6edb2989fc96e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.757903Z","data":{"number":74,"place":[74],"id":"256188f1-79b9-4e90-8f3c-8ed9403cf586","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc2b06563642c3f9a32c608b8a480459880d11fcaca6d7843f966817a4c0dfb01'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.757903Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x0deaf9e8724bae3092dbcb3ee8239f60db41e7ae2461df1556d9feda4b536305'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.758668Z","data":{"number":75,"place":[75],"id":"6f46d683-6117-4f4a-96db-b07a3640ceec","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc334cd2b82ae9448dfdb2e99bcc5aee9e4f5504350fdfc5b9300fc144cac70d4'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:43:36.758668Z","data":{"reader":"Léa"}}', '\x2cf25aa5d8bb0797f82f2adaf9565d4f882dd1c54166b02c3ac5870f65ec6be5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:37.329653Z","data":{"speaker":""}}', '\x980ca52a6897d7b13b3a4eaec2063222ff04c4ae287791cccb11d7fe89340d01'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:43:37.351416Z","data":{"name":"robur"}}', '\x0844dafbacfe7e3e7fece172009c5287c8a13ec0442ecc70ed5b77425579f9c6'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.759042Z","data":{"number":76,"place":[76],"id":"4d8ae8a5-7e1f-4226-88e0-85469856a1ef","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab33f491299984ff823e9473114044d79bb1ba2eaa9f51b5c689a9de99b2887a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:43:36.759042Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xf828e51d3a83ecdcf9620b3e88c38a329e902a859385795e2d877f29c15907d1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.773302Z","data":{"number":77,"place":[77],"id":"ce74fa11-3297-40c0-af56-02a5aa297d41","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56c86ceacd691b2499b099babdb04d11b42cc0e5881896618e8be81657e87b0d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:43:36.773302Z","data":{"character":"76.1","for_gm":false}}', '\xc79f7285680876b194580dd434676a63be2bf4eb77721159da53c37057fea131'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.778258Z","data":{"number":78,"place":[78],"id":"d8fe8345-7c84-4083-98d4-0671f8970445","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x2c9d95b3d6ebfbc793a0120e7af1f7d1b681c1ced1434d175c51b2e700cd85ed'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:36.778258Z","data":{"speaker":""}}', '\xc76908347896e03bd8699a0044fd17fed7dd84db7ec93fdb1ae504d62868027f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.784552Z","data":{"number":79,"place":[79],"id":"01f57976-8ea7-48e2-98f8-119ae6dc93a9","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x9bbdf08c9106615c37b949312a6490e58c712c314d8f7ec028f4a6d525cd9b44'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:43:36.784552Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x5c6e0b92ead784c2e4d8060f4bac0b784b5a074df7d1cc7b586b50213ace9252'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.788801Z","data":{"number":80,"place":[80],"id":"f77935db-7329-4391-92ab-59b41670a40a","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xe9251451f27894ec578d50f059519a874b582680c21f89c7ba81e110834efbf1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:43:36.788801Z","data":{"character":"76.1","sheet":false}}', '\x4bc483d19c3a9d084983e861e32115638f8cef413e6dfe7b8147f37a5aa14c30'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.801428Z","data":{"number":81,"place":[81],"id":"fb60483e-baab-4a8c-9e84-acb36c0a3ca8","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa3dfbc35999eb0aa20c0fbda97eb9e066c6346d8c90fd5c919af9beac1df98d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:43:36.801428Z","data":{"character":"60.1"}}', '\x21e7011bc70080a30bb44b8da9bc92d637a1ab0627e8fc1a57a269b502d056b7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.821902Z","data":{"number":82,"place":[82],"id":"176522e3-4da2-46fb-8ae0-aed82a72fc74","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6e70838b5f24f69691aa7fe31af61f0e24ac55f4a8e0daea4cbe6040cb857f1'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:43:36.821902Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x8b61384bbfe3858dc533f3266bdc3081af4a6d6aba760adc094b294a8b2e489f'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.834999Z","data":{"number":83,"place":[83],"id":"be635e55-ec34-46e7-9477-a43da88bb987","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9853d539979ae62e3ac6e232e5c6e1a8a4167d70e96b1dbfafab5ba0dc4af2c8'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:43:36.834999Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x4ec2426021717c75b33fe2536a26a74eadf8667d656d3d0cab7d53d6697738bd'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.864510Z","data":{"number":84,"place":[84],"id":"3a8f34fb-2bbe-447b-88d7-50512e4b8478","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a73f30b1bb1839b85c73517ec18abb004c48ae18b63b6c5a9764c3d09b489a7'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:43:36.864510Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x13524c8e2c2d7440e0241347fe68f332ec214bba1064c02f251fabe9c647539c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.888537Z","data":{"number":85,"place":[85],"id":"8a10910d-4649-43c7-8e7f-cbcac1f68366","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x971ae851ca4e7cf741b84142b5becc32d10916e4d07e366e3efa9bebe036a568'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:43:36.888537Z","data":{"was":"Léa","now":"Léonie"}}', '\x7b5104fff4c01e5322a86dcbff3e8e14c29cf982d82d64bb2027e6fd9450d903'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.889607Z","data":{"number":86,"place":[86],"id":"22866fbd-ce06-41ba-b96f-38aa159f2680","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3de05445d8cd531e8c65237f8068460134d9eba16453f6d4db7fd2ae6ee79b85'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.900125Z","data":{"number":87,"place":[87],"id":"874453e0-3ae8-47ae-9999-29f642ae0572","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20ec7a85b5eb5ab867769600c3c4c41ec8651bdf4088057939bb0d405482240a'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:43:36.900125Z","data":{"character":"1.1","accepted":false}}', '\xa6341a54a974936354d8424ad33bb7601724239d05a367aa69b9fc1f7edb3eab'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:43:36.900125Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x77c4a04b175fb58a5ff352f0cba497736af6b0f30a609f09be17fc6fd9d4e660'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.901243Z","data":{"number":88,"place":[88],"id":"dc56528e-39c8-4981-b4b7-68c67570922b","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3dc9dc4d69735910aecf56ce3e6cd06ddd98f75ef0607e8982ca60681ca10d78'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:43:36.901243Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\xc342e9f204117d13d9aa7f328f45d8823890c6c2696f5bc351226680c4a4981e'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.908882Z","data":{"number":89,"place":[89],"id":"3e15bdbd-0398-4c73-a582-ca5ca4853c82","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b36b331f2e5198a5e29d9b2f24c23e63b1bbfd83faa65d8a3da0d2a6428431c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:43:36.908882Z","data":{"character":"1.1"}}', '\xc97641a894173c99174e6236b00647415fa6c5d727afad6304cf34848a365517'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.911406Z","data":{"number":90,"place":[90],"id":"6d810afa-8777-4207-bcbe-53f3b587c048","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x97be23f1dcceb828305948f646241b090409a8ae5ecdbed4ad0891499b4f5d47'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:43:36.911406Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xcc55bf1adadd4436ee867be2d9bf49dea29345352aa314759f56f317c7d29940'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:43:36.911406Z","data":{"thread":"90.1","segments":4}}', '\xd706686a9d7fb954b534ab6be94ff6021fdeab0eb63a00fb916a2cc7ca4f3e3b'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.926613Z","data":{"number":91,"place":[91],"id":"b625f08f-033c-4934-beec-dc455d423d75","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf21ae2c5ed4aeda7a5b151f8cc6fc31491eb58bd4e276bbb13b91062724fa863'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:43:36.926613Z","data":{"thread":"90.1","requested":5}}', '\x935ed5c135e2ce199590f9bb36181e340c9c17173ca0f9909737f5075d85fe5c'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.947731Z","data":{"number":92,"place":[92],"id":"aa9d2873-30a4-4a0d-aa09-7fac74b5a476","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65a2ce5ea96ee530dd64a2fe85588c5a14b7fa663a52c4914db113b2e32082eb'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:43:36.947731Z","data":{"thread":"90.1","segments":6}}', '\xcfa8cfb44992ec1a20dfbe72b43aba35d2ffbbdc74fb84c8331eafcf9781e0f8'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.971246Z","data":{"number":93,"place":[93],"id":"e3f675e7-8a65-4ea0-99a2-c727c3f25a40","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2dc2e8587e8124150761f71b4bc1f7266fd1fdae4ed3ad57fa20fd3c3757152'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:43:36.971246Z","data":{}}', '\x9144995fb920871428ca20556d457df1a3b81bd15e69c1d18ffff4c93cc3d823'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:36.977405Z","data":{"number":94,"place":[94],"id":"8b11bf7b-52e9-472b-8e92-8a17f952cf66","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58adf995c62db504c0cfed65ad98db9d396e170c3894f5f716c04c52cffe4c02'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:43:36.977405Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x02a94e2cc7119d0d44ee54df0c5099b62e9ca8b4f0f05dce202efb75ef415de5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:37.044285Z","data":{"item":"6e4cb129-6589-419b-adf8-a7765854e664","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xe80ffa5ebd8675a7843cb810911ff9e3d049b3a84f5984f2bdaae510c46a4b14'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:37.115333Z","data":{"item":"ed316ec3-0fa3-4bc0-999a-fd1776a70eb4","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x550ed75bd62638d839febe78059d52cd9849aef36db105a36c8b8aa0fb79f2b5'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:37.182026Z","data":{"item":"399d5359-88ad-4eab-b3eb-2d1105f39f56","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x1ebda27356102678260adee528c745fa3d773c1138f7593d1f53f136c1f72775'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:43:37.209850Z","data":{"item":"399d5359-88ad-4eab-b3eb-2d1105f39f56","notes":"Let them argue first."}}', '\xde4a49d8ab96b384f41cf5c9fa40efbcb7f5970fbfa3af15c97b214ce599a827'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:43:37.225003Z","data":{"item":"399d5359-88ad-4eab-b3eb-2d1105f39f56","rank":0}}', '\x76fc82abde4f8eceb557588db8e91cd6ad1c8d3df4b13cfb68342b8b325e7e9d'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:43:37.251234Z","data":{"item":"6e4cb129-6589-419b-adf8-a7765854e664"}}', '\xe92d5975f6d6fd7feb3d170aa34e93328b0c73c756db043c818a8019ccf24131'),
	('90b1473e-32e9-4add-8734-1660b1f95b58', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.329653Z","data":{"number":95,"place":[95],"id":"6c7d358a-bb6d-43df-a143-5ad832d1e211","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"ed316ec3-0fa3-4bc0-999a-fd1776a70eb4","held":false,"let_out":[],"shows":[]}}', '\x2c08250dba99818f57d207d94d7b2da7df37a425c531bb37367254645d804395'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:43:37.633627Z","data":{"name":"Untitled","system":"reves"}}', '\xcaf2ba3f57af18aeb8bbfaa2999d4fec13c104ade5ca4d3cb81f096d2c6b4fd3'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.635918Z","data":{"number":1,"place":[1],"id":"11a49f4e-8fc2-4b7a-93dd-cf8553178840","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x47c785beecfd994ebfadd5f092d5ef25db0ab452c225f2fc114058b5229733d7'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.635918Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x07afff368145a533d3be0b1735ae729c7c5c151ef40b86b187647afaa8eee119'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.649939Z","data":{"number":2,"place":[2],"id":"cc692049-2df4-45fe-97d6-b5e7ea6967da","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0589b288727fe6821f2aec1e3bd80c30330230f733ca129eb185ae11b52576ad'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.649939Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x055e5cc1660281b955f606226117a753cee304f66840b0779951885ea271bacd'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.657834Z","data":{"number":3,"place":[3],"id":"1e9a2a96-f42c-4b76-b331-64b8f610ecae","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x897448bf2c0e7d2ef9ce4f4e8ace8f1854837494a248aef29bdef3e69dc1228b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.657834Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4d6161c18da80742fb4cd856270b1e72126441632d2aac6927b9ba743e51bd1f'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.670535Z","data":{"number":4,"place":[4],"id":"367b1868-6ed4-4350-bf1c-04807768a075","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x557cb12270c13077932ba68b1db6b116a55e3156d8d5cffe13b04c9def049a89'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.670535Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9753d1dcc725e5f1df0fa6a4b0a1f9f015093af179ecf13f070c42a484ba3ba1'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.683201Z","data":{"number":5,"place":[5],"id":"dab6a9ea-83c0-41df-9106-7011cdc17877","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4235b9fde243915f2dede0e43c21736c05ce2cade362649fce290a94e8d2085'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.683201Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x6ffb7bce45dbe0eccef585bc97a10483468402f1b6c3c299782cbd93bda29aa7'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:43:37.683201Z","data":{"character":"5.1","sheet":true}}', '\x2a1d6e47409d66ed61064d9a26dffec1fb1ba6b8980bb0d7e851aeee7b5b0b2c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.700615Z","data":{"number":6,"place":[6],"id":"dbb49cb6-937a-4020-9aae-4b6eefc5b582","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ddfc0c019bd39010ca917a7d9b37449efb1a0f7987bcf4f90288fdc62482ae4'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:43:37.700615Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x24c06107f9e31ef4ced6c8ad6e71a8b5cb5f29fb49924a5508144e02e57a534b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.714281Z","data":{"number":7,"place":[7],"id":"cb6b468f-e025-40e6-8ebe-7d13c52ae590","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cff5095c1f4b3e7dd405ae01eba68802188a7f4e9bf8b2edc988ed9a74b670a'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:43:37.714281Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x0448feef9f48324e97742bf4112aa083acb8dcf5af7e25d669d1ea106ef38c26'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.739974Z","data":{"number":8,"place":[8],"id":"dec90952-4b0b-4adc-b765-1edafe57733e","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf37d7b4b437f0e76c651663213afb14a0074216e67738da33fa007554477d4c5'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:43:37.739974Z","data":{"opposition":"margin"}}', '\x1f739ca020fdd7d0228acd3c665143a6cda64a92a25e9b184744e6c700e96471'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:43:37.796657Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x2f82df6384c70b246669d1cc5d1f96d3ef93bb4491178169805cba5766bc61f5'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.740829Z","data":{"number":9,"place":[9],"id":"6213445a-a571-4077-8bea-e0cd5908c0cd","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x15eb567e6c16e1bfbf1b689f2135d2cb6848cb907c937237cae4d7fdf39ea64b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:37.740829Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9539e742e513c1117a04ca2e74f11b5304e87bdff563aea1e90ed300420f5502'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:43:37.740829Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xe6f436fd2e15c5aa8b6399cf20c2b7258b4eadbf9cd42274169ecb560621644f'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.784565Z","data":{"number":10,"place":[10],"id":"0dfa38e9-3473-43ed-a708-bc6704983c5f","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd036a841712f14219bdc8af2a7a48ce981573679b6d9ebf233c4153700e99aa0'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:43:37.784565Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xf00112acfa42db947620f7ee4945f813fe3f27058ad2310a92cf09249a3ef21c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.785863Z","data":{"number":11,"place":[11],"id":"321d0e31-0759-44a8-9c0f-3a7b992a6457","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58f0ada585b02685f0f575fb2ee8f556ad2a1e9c7eb97b3999dacc75a1d53e40'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:43:37.785863Z","data":{"opposition":"margin"}}', '\xd36b4deb87bbdafd6c2a8ea4474309d2b17808152dad90abf66d78148f15434d'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.786569Z","data":{"number":12,"place":[12],"id":"094ecf82-43ab-467a-ad11-dd74b7c8d5d5","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21bb68180a42b44402271fea4517c49e84c1c9c2ce4546cef1d4c5b62b8d1d42'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:43:37.786569Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x9aff8cec1298d86df3fe807c11e40c708e4b0ae89745dd5fb4363a14cc250d51'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.792025Z","data":{"number":13,"place":[13],"id":"ae2a1b5c-3e8c-42a8-aea1-b3cc5b81479d","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x915463220f81ac08b9f51a61f9e3661fd20efaab62dd376be91bbaf52e6da6c9'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.792025Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xbea3af911090ee5b767348117853eead039aac7c9ab687d0d9d811f6815a31d7'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.794316Z","data":{"number":14,"place":[14],"id":"f1e9135f-37b6-4d80-a339-a8f3ebef02a8","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9605b84b5352be65f6efd992a003ee944576455ef957fa39dd1046e3c635cc1d'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.794316Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xdf4a00ef9f13a2e7a125f4bd636373e159d7e41002a0d9e67e82b972d6c9f744'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.795213Z","data":{"number":15,"place":[15],"id":"95ca6130-ba0c-472d-a766-2b7e646222cb","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec0f21732d21d6872f48ee686649f3a2011fe4df7fe0cea8a2c750645f8e34ae'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.795213Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa41ec210d36cba33214bf762db99fc1a198bc82c3d87e0891c7feceb95f675db'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.795213Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf0a414222d9018f6f39213379a3e3931249e669bcc967ef211a788e97e151061'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:43:37.795213Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xaa3bf1ea21b7c43c710b1eaf8698fdf75d71a46515e47f67a1dc0dc2fbf69eec'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.796657Z","data":{"number":16,"place":[16],"id":"d5e967e0-03f0-471d-9a82-a812ec9ce64a","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa669b4a12d7cc374677ee026896bd332ed460aafd42fd4895ac13d02626d2a62'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.796657Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x6975c13381485e0bf5c5ad6614fe21335dc588dc205d674be4bf224ce1b8d5ac'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.796657Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xabb36b7464beb8d22270e0fff3de87332c7bdfb3303b308764837b3c1065d429'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:43:37.796657Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xece8ae202faf48cd590d46392c465f48cedcd854df257f837a74f7b43553875b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:43:37.796657Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x337214d022feacec3a0df54aab164d6706012823ab8e2c336fb402cf458933b8'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.799017Z","data":{"number":17,"place":[17],"id":"6463c205-5881-4eb0-9ecc-7cea7998401f","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1514745277d11de4e1987b13bf2383711f6df245cc7b3d933a672f5cdaa1f99c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.799017Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xd5f3325770cc455abfa201494f4d116640733ea0ba9594ea8887743952406471'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.799017Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xad64aa075b17e6942811fe2f43b83024c64661d72bb8caeb3efed592b51ac42f'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:43:37.799017Z","data":{"character":"1.1","outcome":"escaped"}}', '\xd7cd273240101e23639af1cc5c22a9379d9d48a0acbd8a00ca5e21b463d8168c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.800718Z","data":{"number":18,"place":[18],"id":"2be025b2-b91f-49f8-bda0-d4593042a9fe","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2b124ccfe79312e207fb83bc5ecd521269560696f2c58d869a231b77c802fbb2'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:43:37.800718Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xf039e26933b36a0d01308ed1d6d53096c1d35b2c8c1274a89459bcd5257147c2'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.801894Z","data":{"number":19,"place":[19],"id":"ace8d5aa-6fd2-4550-b250-2ceb67227397","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8238322a92fec37e84a16b6f2dcdc34e5406b30ce0689d3e5a4e1d517341ecd'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:37.801894Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x23b903215851edccb53b8ba5e98a368540f6d9c9ff0709a123e603d6d23e2cf6'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:43:37.801894Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xf0a1b6a4317ff92fe80b72b45aee85314c6e46b6395fd4847616b339b53b5f44'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.866358Z","data":{"number":20,"place":[20],"id":"abe56361-46de-40c0-a8e2-313260635de2","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x30bc3fd877252d2dd4a5c5e15e79bdecd892a0312c0dd60e7d95e4a46024a3d4'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:43:37.866358Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x736301636e610ebd593354774517f9095aa2e39a9e4759ab22d484ebbdcb8dc5'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.868066Z","data":{"number":21,"place":[21],"id":"450c5617-3adc-4df8-96b1-3bcff585626c","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd156deb7a033db9f897391856b510fcbfb801ab76e814ec5cf5642f510bedb73'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:43:37.868066Z","data":{"result":null}}', '\xbd60053cf70411819592c6e1d4aa67df006a1a01444021d163134766cb528955'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.868767Z","data":{"number":22,"place":[22],"id":"fe057f66-4cf1-445e-9def-a37be89394c2","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x533ddb5c590997a743b4aded36d4d2481219d99a4810463126a738a5224f227c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:43:37.868767Z","data":{"character":"1.1","levels":null}}', '\x963e22e1bb0dc4b6086fc06fad7383fb8a03145226707994300344213830ba91'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.869882Z","data":{"number":23,"place":[23],"id":"9de0a6ff-7c15-41c1-8fd6-3b5ec91b3738","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f8018c17942386819535c6c2a8726088fa84b7538e3215f900b52f002a57c9b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.869882Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x13f40e74f2038c6470511ab440dba5326b7a4ba63520b8465c3211701a9a2e4e'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:43:37.869882Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xa150d8d7b04f50645f6adc9b1521b05bde1792eb6e5919d8f691f2be31d6df8c'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.871224Z","data":{"number":24,"place":[24],"id":"d16ccdb1-ebd4-4227-98ac-5647b1621324","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x71dc6bc2f4bf04bc497db2e5ba6a1ebfe71ec17b9a18549b40f10ffb188d2dfc'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:43:37.871224Z","data":{"minutes":360,"rounds":0}}', '\x229133b0d443d60cd2078369d3166ec7d88bd3043c4dc8875fa200fe7c09a6dd'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.871947Z","data":{"number":25,"place":[25],"id":"2a5faa01-ef3a-4cbb-9f99-5c682d3300f3","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x698899d9d8b2954517b17d606ab190c4196a01f2c9482260b0b650e326d2c945'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:43:37.871947Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x93d76da367b914a54a20d9fcd150184fa21fa89a9c4e14dc363f08a005c99a21'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.872973Z","data":{"number":26,"place":[26],"id":"ddacc139-7af4-42e0-b4f6-b0f0b1d998bb","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6053b9db566c9964c25d0a713ea1e59fba7bcd08f2c658baf0f4cdabf052fa3'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.872973Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xf6a88bc385a8042d714338d58a1fb68e2524e614ec1b39b638551fe6eb515103'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.872973Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x6afea6d66d78ac14f399fda48fc786b7708c6925c54a1b09ca02e0f239c1820f'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:43:37.872973Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x75400344167e67b64756a6af2bef2c1c5771fbc38b759401b2634bbe1acd9cdd'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:43:37.872973Z","data":{"character":"6.1","steps":1,"open":true}}', '\xce1cce866deee339912d72fe25ef600a28bf475a3ca47d840aeffdb7019046b3'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.874825Z","data":{"number":27,"place":[27],"id":"b85337a4-3ad3-48ff-8e2a-76df7d4068e2","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd5dfbbe0bfbf5888471538a3ddcb96406df2357e6b7a46337167c03056965ca'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:43:37.874825Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x75c872a6e9341aaeb4540add42bc68d4b81d47cd21b504b77c5796450535aaa0'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.876090Z","data":{"number":28,"place":[28],"id":"6a03aa05-8f8b-4e5e-a68c-bd0eb597b983","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7192cab083cb40faa949abfe9184bde87283ed31284a42347fe1ab7b5db812e8'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:43:37.876090Z","data":{"character":"5.1"}}', '\xdabeeff7824b2520f8ce20456976986c5e93ca89cb68c435dcedfe31c9ba57e3'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.876745Z","data":{"number":29,"place":[29],"id":"f92debd1-058e-4cd5-9b46-6a0262987f26","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e319c146edea58d94f1c82d088a87dc34b5feacdca0d33b0f0e0ecbb471ba4b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:43:37.876745Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x041314bda7fc82aaab851fee4f53e9d273cb41b66580ba8849e85d6a46c4ffe7'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:43:37.876745Z","data":{"character":"5.1","levels":1}}', '\x3042f30aa0dd454e4209dc7e52606ce57f07a67fd7e93929827dda2614581e23'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:43:37.876745Z","data":{"minutes":1440,"rounds":0}}', '\x178f72462dd93fbefe8df0c2c7b4fbc1668b622f38c143459adfcc2fe16dd061'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.877936Z","data":{"number":30,"place":[30],"id":"4ceeac87-27cf-40c0-814f-e83ccd252f44","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4f7ece8abf234da78b877ec930943af4641ab5e60467d9d11fb5b55d005b6b7'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:43:37.877936Z","data":{"ends_fight":true}}', '\x6c5b4c2b8f4a9dc8ab28ef104ab0f74090624501812644f2d398c10ba89d4ee9'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:37.879800Z","data":{"number":31,"place":[31],"id":"16edf30c-d74a-4889-b978-fff20815f570","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb12c0d52303eead604e31c6caf900c7218922bd5d309435a96d5d1e00f37638'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:43:37.879800Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x0f4c5b1e48b15328de91a8bc2b8306c0aaf3b67f263fec5e37d4bae5d880e364'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:37.926886Z","data":{"item":"67d8c2e6-e3b5-4c00-8622-582a320a7585","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xec9468a04d2cbe83fcf9314e6306bfd3698c2988a8f12b651022fc09b6a53868'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:37.980737Z","data":{"item":"1f389fc6-af06-4182-8a25-cc5414e45764","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x91f806f44aa030b236271691c85c427dba0fc60cae495e198ed441337d9a0b05'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:38.028341Z","data":{"item":"50576fdc-710c-42c0-91bc-ba4c7b5a8345","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x79dd5ca1a919de9dab170995124cd7bc057bb431b0d388a3e12e47caefee45b0'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:43:38.057482Z","data":{"item":"50576fdc-710c-42c0-91bc-ba4c7b5a8345","notes":"Let them argue first."}}', '\xd26631aecbeb4e6300ebd2272f03b2a9f45f8b5c88de26eecd7c10c172ec5bc5'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:43:38.083501Z","data":{"item":"50576fdc-710c-42c0-91bc-ba4c7b5a8345","rank":0}}', '\x7c36df6e6835af9eea07ef5ae072329b14667e39d9600a03debb31551548efae'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:43:38.116944Z","data":{"item":"67d8c2e6-e3b5-4c00-8622-582a320a7585"}}', '\x914a57edb4d71c070be8a4b128879261c063f55d4aef84f9f8642c719c17da0b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.242515Z","data":{"number":32,"place":[32],"id":"52584175-2dd5-427d-90a8-9a8315bf2bf2","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"1f389fc6-af06-4182-8a25-cc5414e45764","held":false,"let_out":[],"shows":[]}}', '\x1dbd6409b1e2a830f426c5c976921ec020bbcb53b5e57810a2702545aa25e45b'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:38.242515Z","data":{"speaker":""}}', '\xa4cc22110a1ab19fd8900effd7bcf5f48e4923fcd9f1a700d5e32f6046fb97a1'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:43:38.267690Z","data":{"name":"reves"}}', '\xe4e9ac0b9e25ec8b74fc6d9ab6925c583a1415586724c3459c6b6bef37d857e6'),
	('1918d3de-eb95-4b9e-aef4-5352ad6f7e3f', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:43:38.282292Z","data":{"archived":true}}', '\x7886b7d233cb3f3713a3191c9b408b64ea668f0eafcbf213e99d9c7d5e2728ad'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:43:38.689531Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\xe7d62fc05020350c401326447376ea48a1c5839a04eba6cdad546170556ebbe6'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.691187Z","data":{"number":1,"place":[1],"id":"c2e5835c-fda7-40d8-8b11-c141bac84198","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x802d1cae16bbdcb92c9c4000671b75c9d4b87edf0f265105e8f2acd33c262cec'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:43:38.691187Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x51582327cde6b252980a076fe036d62396a9328dddd70597509538920d28480e'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.700801Z","data":{"number":2,"place":[2],"id":"6c31db25-9cf5-469b-b981-870dfd17a05b","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x03adb4f6afabab89c0f3cd9e2098493b6dcb71cd5c7f71fdd486169ff91d970e'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:43:38.700801Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8d01acc25461ca219db219dd353ddf93ba7193b3f4615ee80835fc12f0921cbc'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.707370Z","data":{"number":3,"place":[3],"id":"7d22de4e-501e-4ffe-a798-37c3053ec344","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x29888c861f99daaf69e0a1e0b67b4e3877cff1ac2ea3b3b0b2d07af43517811c'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:43:38.707370Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\x969c7baec566ff85928bd0e5eb870db99b7ba5154783f502ac8ae8f22dbd62e2'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.722750Z","data":{"number":4,"place":[4],"id":"89f310c3-ed2a-4f1b-84b8-665f24c5e8cc","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc68a7085d4d133daa2c3a44feaed5c418ca60eb3fd12b48cc71037a9cd3fa1c8'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:43:38.722750Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\x9c2343dd96a3b2200ea19adeb2fcb81836d21f3c7f250f95415d0f22a441ba7b'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.725576Z","data":{"number":5,"place":[5],"id":"7535d4be-a098-4c4a-a20d-303e4e3d823f","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9109431b6ae65b56f062b7cfd9422b8792d1c6aa480e7639da6eff7cfeca02b8'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:43:38.725576Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x4366f29c97db0d0c64f0f02128e00103d205e2549eadfa89f21966b8bd8806bc'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:38.725576Z","data":{"gauge":"dread"}}', '\x5e955ad0a95f55a62a19ae6bb6390e0577665668db07f08789aa1f1be6ca75c1'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.729051Z","data":{"number":6,"place":[6],"id":"8a1c2d0b-a9b4-480d-88e6-b79c0d225acd","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad1d5faec488068be04526199d8436a57815160b9db71658d44d9dc3c0ec777d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:43:38.729051Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\xa988ded66c9c1e33ea3f95a2fff8eea6e172782f7013cb891780895673b73ecc'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.732099Z","data":{"number":7,"place":[7],"id":"48f63969-7125-4f57-a6e6-3ec8b681e22e","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9273cd822b873b29a62bd32de1c1fdb2704e5caad12ecdf85ffe36046ea83040'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:43:38.732099Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x2f05d4055aa3a2518b608f01333334d347be4ca192afa17b343fcf7d258a8eee'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.733078Z","data":{"number":8,"place":[8],"id":"acbc3e50-a46c-41a0-9031-07885f2963d0","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01c4ce9c542b1863866208689c49bd4d08bee9f3ec6146a26685125c4c49fba9'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:38.733078Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x2e47e6499040fc1ad10cc0c154a7ba4302695772d9ec372456b80fa2657304c4'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.743136Z","data":{"number":9,"place":[9],"id":"c6c8724b-3f60-4fb9-bc62-9c6de2495e1f","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d3d6bf6c6b547e390db4afbce358adcfe1c6488fa07012e633c5ae126c5e4e1'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:43:38.743136Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x48d606b125257f470c455285dcb8d4627f5c88945992fa1848e8f72d4adc7928'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:43:38.743136Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x681747804c2c2dcab6cb44474362cdeb1606cc77bb73de2047f1ac48c557cacc'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.747636Z","data":{"number":10,"place":[10],"id":"26e2e181-0d36-4241-8a0d-6d0a09c50ce8","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbd293dcd2d8d832f8f983c6a655fcdd99c6cb254cd3eda14561bc1aafc81a3dc'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:43:38.747636Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x8ac93ecbdffc97466fa2ef8db287e10912e28cce4ba6b7c8f4dab6bc054789a4'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:43:38.747636Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xbc07cef46ec3006a56676de75b7230262e0f15f05b2b41d733ff9fe978598332'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.754215Z","data":{"number":11,"place":[11],"id":"5caeae4b-692b-442f-a660-47ef887560e0","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58717f9f14e65747299220e5e7885e546a376feb65eab2c80284060860487779'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:43:38.754215Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\xd7f29b02862345791c9997a222a95255760f3c4c17fc5defe33672e3eea86e49'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.755298Z","data":{"number":12,"place":[12],"id":"81b95177-0078-4b20-a0d8-df06e27f2566","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x852c9e8de9e2ebe680c070f4c617abf7b5a11478ae6142696cf555fcaba68a3a'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:43:38.755298Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x34ad4acfe0778d0900b806c907bc7c6adc113b7ca97408409add246123139b8d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.760353Z","data":{"number":13,"place":[13],"id":"7b265492-3f4e-412a-adef-bc9722a4caf8","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee0459c68fffa85a3438de8a59bdf3067bed73701965eb1d3f128574f0e5b377'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:43:38.760353Z","data":{"character":"1.1","use":"defence","target":null}}', '\x1eb086606b3e516cd62b5f878395124574b2c1f457505b8c03ab5901d6380ddb'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:43:38.760353Z","data":{"character":"1.1"}}', '\xeedb61bcdae1e7f399b591add720ff20379cfb7d43cb6791183e6101f15e5c44'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.761362Z","data":{"number":14,"place":[14],"id":"f5638da7-771d-4872-88fc-457e4088f41c","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc087fa25f3d3c49bf2c5cbbdd068e5c96d7cc9e8494b1340cb6bb045e9ccc32c'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:43:38.761362Z","data":{"character":"1.1","trait":null,"points":0}}', '\x62a93282ac16ce8f44e6f227ccd90ace03ec9ad7ebf45a6cc19f6750c9f23396'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.762085Z","data":{"number":15,"place":[15],"id":"06a21ac0-1687-41ee-816d-5a3d9de2ba8a","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x85597a6e82df7ab711c3c1627f530086aece140396c81d6b6fda83138e116885'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:43:38.762085Z","data":{"rule":"zero_trait_out","on":true}}', '\xd6728b340e9c7a75af859393f8627af003796fe47d23fd11a6c6ad1abcba1a4b'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.762507Z","data":{"number":16,"place":[16],"id":"d318bcea-ea3b-4f1c-9cef-8e15b778a6aa","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78db07f712dc4f541dc9afa06643b082c1f7bd7a847c51971b82b9b5cc171c4d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:43:38.762507Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x0db9b83d28c9b583b2953f02c021f08a21023ab59ada42e8ab6ce11dc2849364'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:43:38.762507Z","data":{"gauge":"dread"}}', '\x80b444fa8af5c60d069106f502381cc82ee3bf78b4655dace7f7c9b9912eed39'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.768345Z","data":{"number":17,"place":[17],"id":"04ea4c89-d351-4230-941c-74cc08d92e58","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10fa3876664ee8a263dfd8f027e0b3c71fa7c2754b61a6639ee36658db1bcf99'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:43:38.768345Z","data":{"character":"1.1","use":"glory","target":null}}', '\x6125f03fe979127332bd0970fb2b2aa4b5a9c8717ff445599996329307e80425'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:38.768345Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x058ad7a318b47be3ba052dcb39d935d45b91a10c4d61521f637f43533d3cbdb3'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.769560Z","data":{"number":18,"place":[18],"id":"6be29d8d-80b6-4532-8f55-b9cc2999f481","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x609d5d73f18863333b0478e423fb860e3687c2447c9d1a4586fa16c0965be2f6'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:43:38.769560Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x253fa8865d6de9aeb48047383e052a0e8f93201dc6b9c5aee1a4eaf1bcf32393'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.776903Z","data":{"number":19,"place":[19],"id":"11ed573b-2fb5-4830-8b2b-5fed9e34402e","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x722c99d651c6535d71aff585bcc350137311e5dc12e395f2e74e6853b00b344d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:43:38.776903Z","data":{"character":"1.1","accepted":true}}', '\x3ef6e41ea4e37afec990c661aa8bd0eb3771bc7450512dc17f648334bf1338f4'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:38.776903Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x0d73e330892cfa80963b08ec515d66e82b47b270efc8ff3dd567a76e093a378c'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.778410Z","data":{"number":20,"place":[20],"id":"a5316170-fd06-4a51-8bd8-9aac7ab8fa6d","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x732c05a1adc5aa3639446bc041c4d898819cd4b811186bfb3b6233e4ebfdc7be'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:43:38.778410Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\xb2451da34f1951c9b5edae282be697e505ad02d7fd81c7e96f0ab7b9f1bc183f'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.783633Z","data":{"number":21,"place":[21],"id":"254ba3ec-c058-433c-b597-77be4fb63dae","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42cff443b9ccd43afdb289b2baff31b7b9db344c1be51a5bf1824d619770a56d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:38.783633Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5551c31dab984d83d52053f67a9165aac0b7482af496838443aaa277abd8cfd1'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:43:38.783633Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null}}}', '\x4362b7c1cf4c3684878126ec805ec3cc3a8de5b9394916b9731be9666934060d'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.841114Z","data":{"number":22,"place":[22],"id":"8f3a1a38-423a-453e-80bc-836eb930acd6","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f89b5d2928663b76740aec33e82fa1329bca6cefbf42de8e206700a6ac434a8'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:43:38.841114Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x78028a2cd8fe6ec3a0ada022965809c40cda158b29dd3b09e9b42e000c51c928'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.849002Z","data":{"number":23,"place":[23],"id":"7a37035e-77f5-4a8f-af9b-069998ea9cb3","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e0e802e5a79435d1fd5c9905754aae3a2af080cc26b461458fced2b19613356'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:43:38.849002Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf8b87be867ab2c649bfb4e6a0c6f9aa346c28ba3de31008891dbaf980ce7c1bb'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:43:38.849002Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xe0415a5f900c382f65f9b11d801dc05db51138b0e38899ec53ad6a100ca0278e'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.908260Z","data":{"number":24,"place":[24],"id":"48f9b269-e845-42bf-9003-8bf4018c7aac","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe619418d5f8bd41c6e40bb3b566a82ea957d71fc9b7c2bfe885e111b9827aa51'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:43:38.908260Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x6e5f32c13ebbb0ea6101ab52d79eeb7b262ec352ab512eb86962c09d45d6292c'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.914424Z","data":{"number":25,"place":[25],"id":"ceb3f549-000c-47f3-aaa1-608b93172b82","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd434dd2a686b457a8b55c17ff3b1d217f2eeb240713d2ae1e8e6d0e941071160'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:43:38.914424Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x3bc408f8245e3cf084aacd82e67c7b8620a340adeb074f7fae5eeba9818a3423'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.930842Z","data":{"number":26,"place":[26],"id":"d0470009-3e84-4139-a4d4-0d214ed533c2","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x723ce450914977dc54ac212cb55d6803a97b6a7d20d8b2b6da1c978c5c92e879'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:43:38.930842Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x52a4847e2046bdfd2a24c68456aacba265d660d15e7cd937a6bc0952b7272429'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.931695Z","data":{"number":27,"place":[27],"id":"3a138004-ccf5-40d7-81ff-a6168e709f64","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41e8c4ffc059d90ccd0bc92ddb936b3724f2628aec5a31c26513bd199eb71acd'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:43:38.931695Z","data":{"character":"2.1","fate":"retired"}}', '\x54d5986a1f0abf6af9fa334b4b3f6bbe4a931b0b51cfa402a6fe244d0589af1f'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.937671Z","data":{"number":28,"place":[28],"id":"d3c8e8df-443d-4380-a7e4-55654d94624e","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa07ebb447c4722bd4e5e330b359020574ce7a5342393ac3bec2b7c3b0d1b0d0'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:43:38.937671Z","data":{"character":"2.1","as_npc":false}}', '\x5e098ccdd05806969a45792d040bed734dfd6800da37b4bb31900200fe30d134'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T03:43:38.937671Z","data":{"character":"2.1"}}', '\x09066644c7ff42b4d735e0480add66ab9fb41369c95a46231177b04034f4dc38'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:43:38.937671Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x094c681a96e25b26f2ce82b3367f237874a3ea88e2db783fbcf810cd991137fd'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:38.969047Z","data":{"number":29,"place":[29],"id":"81e69c7c-b364-4654-b779-c04dee4baf91","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":29,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b5566d10f607499e041d3329428ff334857478962d9e0d25667b9305c6110fe'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 70, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:43:38.969047Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x3bc090e500932bc7b57dbd92cc3cbf8a57cc5d10b97659b8b8b682775185518e'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 71, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:39.021278Z","data":{"item":"21c04a57-120a-420c-8923-5b6a5eb60f93","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x7a9740a70168e44cf36c35944f46f2973f6e6b2482dbdb39d1e882fd7be9477b'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 72, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:39.082462Z","data":{"item":"9a490f6c-19cc-4d18-b1d9-72d705ae3dd0","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xf6d8c08a54d67e0e6a6f165ad6b1b3dea273c5704253f0b843173f7922d65553'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:43:39.157745Z","data":{"item":"e408c1a3-6d49-4e72-bfea-486ce86d55b1","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x9fa5841cb3d1823300d722deda0c5f791d62ca4c2ed26a9d4dd31e88c92b1327'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 74, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:43:39.196426Z","data":{"item":"e408c1a3-6d49-4e72-bfea-486ce86d55b1","notes":"Let them argue first."}}', '\x3b24452cee9ea6a8809358f684b58893dcba71cde1604fcde356bfd9cf7cd2b6'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 75, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:43:39.221709Z","data":{"item":"e408c1a3-6d49-4e72-bfea-486ce86d55b1","rank":0}}', '\x208f8b66039d501c56603efd098d3fa30588751eec867790a42cc8ade7c104b4'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 76, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:43:39.250024Z","data":{"item":"21c04a57-120a-420c-8923-5b6a5eb60f93"}}', '\x785c0d94a1ce95d3b246279957262c70218fbdfba3595e063ce0f7ad4feb2fdb'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:43:39.316306Z","data":{"number":30,"place":[30],"id":"9c20beb8-4f2d-4eb7-8253-48d9c3df4e8a","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":30,"source":null,"by":"","prepared":"9a490f6c-19cc-4d18-b1d9-72d705ae3dd0","held":false,"let_out":[],"shows":[]}}', '\xeffc4c147abfbb2e603cc778c4fd882e94be9d29090797c953e46542447df385'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 78, 'story.note-written', '{"version":1,"at":"2026-12-31T03:43:39.316306Z","data":{"speaker":""}}', '\x8b3ec1fcd21a9189cd2224213d25728c00094229934b7083a181e3408b3c3823'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 79, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:43:39.331447Z","data":{"name":"custom"}}', '\x27dcc19e23498259e9aa71865afb302a0e656cd74f7c150903e3f06f0bc66342'),
	('bf5e16d9-e37d-4bca-9f43-8b607e579f83', 80, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:43:39.344046Z","data":{"archived":true}}', '\x567242f3693c0efe932520e088df9d26ba65fc61ac8a0b5bff8de5d972a937dc');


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


