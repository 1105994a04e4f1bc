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
    resumed boolean NOT NULL,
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
-- Name: posts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.posts (
    campaign_id uuid NOT NULL,
    webhook text NOT NULL,
    session integer NOT NULL,
    wish text NOT NULL,
    state text NOT NULL,
    language text NOT NULL,
    message_id text,
    edition integer,
    trouble text,
    due_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    campaign_id uuid NOT NULL,
    key text NOT NULL,
    address text
);


--
-- Data for Name: actions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.actions VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 1, '34001473-fbd3-4ae3-b69a-22b47bfa843e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 2, '6e09c8a5-a17b-439b-86e7-928b818fa683', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 3, '8ae41b38-0214-4c9a-b0f7-474f3b28e644', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 4, 'f7e253e4-6a22-4da9-bd19-b1526e89ca9c', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 5, '4c983119-34dd-43f5-becb-ae2f1a1ab385', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 6, '61aaa70f-a4a5-4f13-a1fb-6b8f63cb9743', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 7, '1a4d6996-c68c-4607-90f2-287fe63ce787', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 8, 'e148f961-cb8b-4b71-84d2-6f3a52f020cd', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 9, '49c63f90-0ad4-49af-b59d-19596cb4b289', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 10, 'd00801b3-ba22-4088-9310-347d3f64af5c', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 11, '00070a00-5ef1-4683-8aec-e814c604244a', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 12, '0ee9aa84-0627-4ffd-8015-aa8d209c540f', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 13, 'a80ededa-109a-44e1-8aa9-0dd50a19e22a', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 14, 'fcfda864-029d-4476-b6c2-d0a1825a4ec2', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 15, '775e1176-f4cf-437e-af98-03949ae43f16', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 16, 'fc883251-9b40-496c-aecc-3434babb904f', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 17, '3bbb91a8-ada0-45a6-a7ad-df9b632ebeb8', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 18, 'cde91e37-33e5-47ed-a1e3-744da0cfe77b', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 19, 'bf58b944-a2f5-4d79-a23a-3393eb7fb62a', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 20, 'b46272f8-605c-4fac-b9fc-b0ca2a9f30dd', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 22, '4974b82d-0611-4e22-afb2-b5896787362f', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 21, 'ad468924-803f-4b1a-a616-578e62b1e95f', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 23, '4fd188fc-e26e-4d30-bc82-811af0c4b814', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 24, '0d41ffb1-314b-43af-bd1d-09dd6102c5ee', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 25, '6f4891c8-667b-41eb-ab3b-0dbb4f42e72f', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 26, '323bd194-e1fc-46bf-9eb6-b4bf8e0ce115', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 27, 'ed6f734a-d375-4269-a1ff-4870aafbab55', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 28, '29cead2e-0cd7-45db-8954-71b0af45d3e6', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 29, '80f0e72f-5d8b-4fb3-92d3-67238fbfc598', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 30, 'ec0a695d-783a-4546-bf5f-85683764bac5', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 31, '2db48904-78da-4a7c-aa18-4528b7ebd7fd', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 32, 'ad9c0517-df28-401d-bc93-74bc562113a1', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 33, '3239a546-c7fb-4859-814a-3336b1efc7c0', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 34, '1530eb77-a634-4d56-97f6-a3bf44bec034', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 35, '6123404c-ee27-4059-9807-5197a54d2291', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 36, '933a4634-be69-4a9a-a10e-5ddc9105e169', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 37, 'dd6fd15d-d72e-4779-a453-5d2507919b59', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 38, '3f4c4976-2199-4ac4-9eaf-95962e558513', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 39, '297ab9ee-4018-4379-ac94-6d1c109f9dcf', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 40, 'f9c37b15-34e8-427a-80ea-af036a2a1046', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 41, '11cd69f3-e2fe-44c3-a3c6-e0ced33d36ee', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 42, 'a34e7d73-057f-4052-b12e-87feb24dcffa', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 43, '61bc4456-b716-40be-af59-f249ebda33bb', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 44, '6b05897b-cb2b-4368-b7ff-8e51b581c07f', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 45, '0793ae28-baff-45e7-b759-435a21960563', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 46, 'b7e8e959-fab0-4aae-96fb-352c79a6fb92', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 47, 'c7dde75b-c016-40e3-8c9a-4d3343a968ed', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 48, 'f7153169-56f3-4a11-a512-5244d40d960c', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 49, '05a43a98-f077-414c-a9e7-90941045294f', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 50, '13fe707e-2c04-4eb0-a666-ffcb4317eb80', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 51, '0ee1d387-9977-4596-ba91-70fe69682651', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 52, '73512152-637d-4679-bb95-5ab7d313b94a', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 53, 'f3ec4930-9d88-4689-819b-720b994d5aa8', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 54, '399d6213-a190-4bd0-a324-8403028a6d65', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 55, '1bbd5037-7613-4099-a87a-7305ab49a288', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 56, 'd434ab81-26da-472c-8ad7-95661fb8ab70', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 57, '207f4a3e-265d-49e7-8d56-040ecb62d7f4', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 58, 'b2241974-9db1-4329-863d-1f416bfcae9c', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 59, 'a5e846e2-b351-4471-8cac-f150e9f97213', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 60, 'c45cd53e-a14a-40a7-aac8-474eff9266cc', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 61, '152ea1d0-a944-40ee-8628-8b803777e3f2', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 62, 'cd753cfe-1109-4f08-a5e3-03528501066e', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 63, 'f7dd6226-6680-4527-a45e-9c593546d2ca', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 64, '15943164-b721-4ffe-b674-2ad2f887b7c0', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 65, '2a8a13c0-fcad-48ab-a66f-a2860719dc45', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 66, '23c85b37-d3fc-4a76-927d-56e7fb07a4ff', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 67, 'aa6e4bea-d907-4660-af8b-40312b716c21', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 68, 'b5e6d5a1-d767-408f-bf03-3874baa53803', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 69, '0c157e77-5b92-4811-98ac-4240d9d39655', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 70, '8ef9fa1d-dca4-4d1b-bfc3-b177b3123b5b', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 71, 'cac913a7-c72d-464a-bb3a-e44aba637806', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 72, 'a0089ae4-5260-47ab-9e32-931693c5dd92', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 73, '463cd696-c9b5-4704-9b1a-0f57955a9fe3', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 74, 'b9761a98-9414-4bdd-902a-ab220f8c35a4', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 75, '7c67e8ac-011d-4e26-9d4b-490304fd04af', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 76, '8fa53452-1014-4b43-bf2f-74d830518522', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 77, '5446170c-5671-4fcb-ab3b-dff205b37281', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 78, 'cffe5101-5ba9-468e-afb2-e944592620ed', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 79, 'a5858caf-f396-4673-8aec-e61393600c09', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 80, 'e3e78289-1920-4fcf-8e0a-d981e788da7b', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 81, '88ee31a2-8292-418b-ba4c-38bd7aebaef7', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 82, '58073d8b-522a-4a7b-bc6e-98547cc628c4', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 83, '7207a988-6b77-4e4c-8098-6818b857d61b', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 84, '7951a822-5781-4f46-9605-ef0e2fdf5f77', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 85, '55887288-a7ea-4793-b90c-d1b8ffbaaaa8', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 86, '1c4d9301-25b3-4b21-9a1a-d6f516575e4d', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 87, '5ac88f3c-894b-4937-bd15-6671f2d0a97a', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 88, 'd6bd9cec-37dd-4b68-99a3-5a0e498d74a9', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 89, 'df05d22e-3148-4137-9390-a4c5f6ea3a01', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 90, 'e906a7f6-b795-45e7-8626-8683ef793990', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 91, 'c82ebfd1-c264-4d4c-bddf-db66e583e634', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 92, '51a76776-9074-43bd-af43-e5f3f62e14f1', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 93, 'a80ee6f3-36ca-4bfe-b8b4-aca238d8d906', '{93}', 215, 217, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 94, '6db84b49-f11f-4c47-bb8a-801d97bffdf1', '{94}', 218, 219, false, NULL, 81, NULL, NULL, NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 95, '9578d568-d514-486d-babb-3281f2d31e66', '{95}', 220, 221, false, NULL, 82, 95, 'chat.1', NULL, NULL, false, NULL, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 96, '3e0a4bb2-1ae1-400b-9206-0de8d8fc2e50', '{96}', 228, 229, false, NULL, NULL, 96, NULL, NULL, '60d54c9f-5895-41df-9fd4-65e03fe81fb6', true, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 1, '16307eb5-5f8e-4b41-9a58-664227b00865', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 2, '23522d7d-25a6-4749-9e99-06c912e2fdc6', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 3, '6ac58e33-a9ce-4fc8-9477-48421b7302b4', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 4, '23ef03c6-94cb-4272-9d25-ade8a4a0a0ea', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 5, '293b5df4-e8d9-4023-a3db-66f22f27fdb8', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 6, '34039f5e-4541-49ef-a72f-947e5106ea1e', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 7, 'a0121b29-d5ed-494b-8461-1ca5bdc8db39', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 8, '6f16697e-fa6c-4c99-9c48-eb10c0176fbc', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 9, '19055945-9602-4327-89a5-ce6fa7ffb05e', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 10, '01b31f25-cd6a-4128-bb66-65d971a146b3', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 11, 'c87e600f-c2d7-4e6b-8049-05b1761ce181', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 12, '00fe3056-1324-4bc7-be45-f56a6b90a0a1', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 13, '5c56ab9c-b51c-42ef-a8b5-2989c6d203e3', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 14, 'a643d888-67ef-4db4-9cd7-839e1755defe', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 15, '65a78656-dbf8-4014-a5b1-df10d7953031', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 16, '55db0b51-1919-4e34-8e59-c11d7b254157', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 17, '89786add-48f7-4532-b6f7-df46d8ad6bb1', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 18, '7212302f-4e4b-4531-91e5-cb8276751207', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 19, '745e9607-c0a1-40f4-b96b-8872c19bb413', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 20, '5aa7ae7d-1bcc-48ec-b63f-00b6ff3c1a20', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 21, 'af6a873e-80dc-48b6-a27d-2646a8ca2b9c', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 22, '08c681a6-3180-4e09-b551-7911b9005e99', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 23, 'ce1c7ca3-593c-43a2-8590-d6b79be5e231', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 24, '5a6f3bcd-5906-4513-bb18-e44de9c7cc18', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 25, '4252c60f-bf45-465d-94f5-ad721741d356', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 26, '67a1fd63-6eaf-425a-a424-90201d12417e', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 27, '91ad089d-0d34-44d9-bb31-3c2958307922', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 28, '8d279639-4e7e-47de-9142-195c3facdb79', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 29, '7d6c380b-d56c-47e0-b7d6-abda45125d85', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 30, '3cd30d26-faa3-40d7-98d3-70f487893abc', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 31, '91e8a40a-f218-4daf-bc48-16a05b53b15b', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 32, '4ec3db39-3fe2-4014-bc8f-4b705ba93769', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'dd48c45d-783b-4a5e-a31e-5faa0c44e3bd', true, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 1, 'c9ec5feb-583a-4c51-8ce6-fc1f1efe94ab', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 2, '5993339f-a7f7-41d3-9d53-53810908f10d', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 3, '90d9352e-f0b0-4576-8a79-f562a90d3f0f', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 4, '1b0cdb0b-d9ab-4159-baff-197741cb640b', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 5, '0ebca5e7-8192-4a69-9de1-2df3c355afc4', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 6, 'c0035e8a-70df-4d94-9594-e137546ca895', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 7, 'ba4fc6af-7457-4db1-85d4-e2aef8fb3532', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 8, 'de5ea503-099f-4023-a167-cb75fc18d779', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 9, '97ff5912-8656-47be-a002-68a57deffc33', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 10, '582c2cf7-0170-4b3c-a4e9-0309f655fb90', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 11, '92873e1a-2867-4f49-b80f-f09094834139', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 12, '62072e1f-9a2d-4c58-bc92-a155a2f085f5', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 13, 'e2bae453-dde0-41e5-b2b2-96c75a473396', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 14, '5d0cddf9-b563-4999-869f-8e8727c99691', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 15, 'd6eb9a8a-b7df-46d0-a967-f22591d849a5', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 16, '22d06a41-11bc-4fae-aac4-30073c236fd1', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 17, '787001eb-8100-489d-84a2-f02e44a336a6', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 18, 'bed10bc3-e203-46af-8019-e0df0530ceba', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 19, '526a0cd1-7540-4f4b-a7c9-26c98d9c10f1', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 20, 'd464579c-04a7-48e2-939f-2c74d16277ad', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 21, '7d46ab98-f7bb-4296-aded-01a1ac894e25', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 22, '3fd08572-1a8d-413f-a661-13cf91b1af28', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 23, '097b055a-fad1-45c7-9cf9-abf6f7acc739', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 24, '37e5c985-272a-4b50-ad12-f97a6e3f7f26', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 25, 'a5262ea0-7240-4b8a-aac9-f3a4c98c55d1', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 26, '277f04dc-27aa-4a56-bb67-b6b534c8a396', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 27, 'd241bd11-ee56-4bf3-9b85-d2de95ab4394', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 28, '961d561a-daaf-4001-867d-761ef22fb115', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 29, '30a10ea8-e44e-471f-b000-cf33ee7c1feb', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 30, '95d348e3-f2a5-4d6a-be11-3b8a74290be7', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 31, '63d31a32-47c0-41ce-8a2e-07b09abd9762', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, 'ecab93b3-5a1b-44b4-bcb4-1410380b07b7', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{51}', 'star', '{28}', 'true', '', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{52}', 'star', '{28}', 'false', '', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{53}', 'star', '{41}', 'true', '', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{54}', 'fight', '{26}', '[33]', '', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 'robur', 'robur', 'robur', true, 231, 96, 82, 3, 82, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{72}', '1.1', 'Léa', ''),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{85}', '', 'Léonie', 'Léa'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{85}', '1.1', 'Léonie', ''),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{5}', 1, '', '', '', '', 'gm'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{5}', 1, '', '', '', '', 'player'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{16}', 2, '', '', '', '', 'gm'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '3723449287832341f6507ee172212ded6db80f5ad77bbc0ecf2a5a08aa7b7550'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '06164846bb629dc7c1b974a4f8be31ec58d68c9d99d917f7115d2fc35d996037'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '837abc07dd88045b0acb8da46c42d84d0af9583027d6ba6b35b2a67cb1fa6849'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '8bb2e90a5bf1b5cfdafea2e46f24b9452ac0354580061b6de4ec8e87214b8254'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '112c515a305202877ca5361bfd6489d43e0086c863b91c97cfee0c9f5c3eab7d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null,"aliases":[]}}}', '815347ba69350b29a01c055e790add92d4e03726da8456c67a91a79efd08b3c4'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'f1ed2f364dd332b107af42e23a8285284590003af051eb6480bc8b81fab53f9e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}},"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'ac980d8aa869966ef89a1a7a685e9701137d93ad699f0c859b5808465a1c4004'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '2730a6b200b4e1b8c83d36ee4b9fd62723324b11d160b806ccc4a84372d10d06'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'ba4dabb009ce49add23164c4d60293adc53d132596e34bd0ed5c59cc5a0b8767'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false,"paused":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'e0e6045f153ff11bc4c0d4f11edfbdaa06a4970c13c68017bf1898a93eb81214'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'c12439ccb9ea30d3d8dd0ecbd8e682263c499535b12b287edaf0b8186ba86c3c');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"A wrong turn"}', '''a'':1A,2B,4 ''scene'':1A,2B ''turn'':1A,2B,4 ''wrong'':1A,2B,4', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."],"quoted":""}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."],"quoted":""}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 80, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 81, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 95, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', 82, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', 96, 96, NULL, '{96}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 3d6.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 3d6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d20'':1A,2B ''3d6'':1A,2B ''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''dice'':1A ''du'':2B ''from'':1A ''game'':1A ''go'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''the'':1A ''to'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{33}', 1, false, false, 'won'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{21}', 1, false, false, NULL),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{16}', 1, false, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 1, '{26}', 'On the stairs', 1, true),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 1, '{16}', '', 1, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{38}', 'threshold', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{39}', 'threshold', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{40}', 'rescue', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{43}', 'threshold', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{44}', 'fate', true),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x70492e09bd5cb9aaeb8b0d8b62f337f5358dad42129cd83c24503dab9d7c876c', '8ac3322c-2323-4720-8534-779e49ba4367', '2026-12-31 05:08:53.64521+00', NULL),
	('\x3f388fc79b687b8d932645e36948b655e0e2d184a2c24370f7666e075a460b83', '8ac3322c-2323-4720-8534-779e49ba4367', '2026-12-31 05:08:53.671023+00', 'Léonie'),
	('\x7c3e701927abd9ebd1cc9577168000b21557a210bdbc18561ef6fab981549d75', '192f1be5-d7e5-4465-a760-d38af9dac50a', '2026-12-31 05:08:54.262251+00', NULL),
	('\x2f8545d7eabe5091c77fe067f7cbae5448256db85b61663c33f78ceebed1d549', '9ce1ad5c-1561-470f-b640-2d392bcaec11', '2026-12-31 05:08:54.878041+00', NULL),
	('\x78441c4d76a4f81daebaf9a0bab7f178c55f18999ac2826898b38cfff29e240d', '9ce1ad5c-1561-470f-b640-2d392bcaec11', '2026-12-31 05:08:54.896444+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true, false, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'out', '{55}', '', 'guard', 'guard', 'Guard', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true, false, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true, false, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'out', '{79}', '', 'mole', 'mole', 'mole', false, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'gm', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('8ac3322c-2323-4720-8534-779e49ba4367', 'player', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true, false, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '1.1', 'Aïsha d’Ys'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '2.1', 'Tobias'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '3.1', 'Sailor 1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '3.2', 'Sailor 2'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '5.1', 'Mistake'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '4.1', 'Vane'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '4.1', 'Captain Vane'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '55.1', 'Guard 1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '55.2', 'Guard 2'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', 'Coat'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '62.1', 'The sawn beam'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '76.1', 'Mole'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', 'Storm'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', 'The Gale'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '1.1', 'Ysolde'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '2.1', 'Bram'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '3.1', 'Joss'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '5.1', 'Courlis'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '6.1', 'Stylet'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '1.1', 'Ida'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: posts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '76e5822c-a5ab-4183-9678-4393e81924bf', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60d54c9f-5895-41df-9fd4-65e03fe81fb6', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'f5bdac99-35fe-4793-a938-57fb51fd1de8', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 'dd48c45d-783b-4a5e-a31e-5faa0c44e3bd', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '87b82368-a7eb-42f6-bff1-35a60e280d05', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 'ecab93b3-5a1b-44b4-bcb4-1410380b07b7', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('8ac3322c-2323-4720-8534-779e49ba4367', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'e88970b6c33185a039cc87ab62bb4d433a0893535ca0edd4ccd46ddaf293c7ef'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'fb057ede929d058f8671b4de66910cd496447fab6685338bcb33dd951ee13198'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null,"aliases":[]}', 'bce12d1c294a9b79855dd5ea436d2c595e2fd0eb311ca2c027fbb755b69d935a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '15091ee09f1082ac6fc16f9cd6cf28cc200f3deb89a2e07b7e829a331b87e620'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '753e8801c90063a9d13e24a0bd74e2a09059950f36afd2994be8aeaabb7c8f0e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'cad64677346e6aafe314cdead8e89e1d259f7a1ee4d59749d53d94cb0e9ca90b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'cf123065043e1a664cc09c859458f499bf9f4c931a73d00be1aada30b3c3f667'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '12cd8b9dcb16dfa48c86be41cf2715317c3bbd4d1d28419192c012c869c9293e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '8197dc581260477cdb432f6cf309b1f72bb1804477fc2f8e0232a820d96eb99f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null,"aliases":[]}', '86e25d9af1a58adbeaf48b926765f768592226ba595a40f485e5bbc96fd6aeeb'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '20a9c67b1ba84da074ea099b2768bc8c309e65c44be7003b5936295632f57227'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '209f32effdb46ab689ea813535e1913ed89afbe3d9a37f196a5d608af536b584'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'ac57ea0326e72dc741197160604fd2ee8b3c4de9915e6d16b968e44f1982b023'),
	('8ac3322c-2323-4720-8534-779e49ba4367', '90.1', '{93}', true, '{"id":"90.1","name":"Storm","kind":"faction","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":["The Gale"]}', '30491b1c6fa48e55284759f55bd104b6b6c3ae713db34ca528c23594d515b966'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'f36f18e8cb56f59e2a21b3c7704b111b53b82178b3e0516b5c28a88d51bbea9f');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('8ac3322c-2323-4720-8534-779e49ba4367', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T05:08:52.170126Z","data":{"name":"Untitled","system":"robur"}}', '\xce902bfd32a8870fdfd4cff0bd59bf3e03c96a3b3eae5716fba7483ed5dc82b1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.170660Z","data":{"number":1,"place":[1],"id":"34001473-fbd3-4ae3-b69a-22b47bfa843e","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22593a4b2cdd986c25195a231e71dadacbffd8e85fc3f081277fd170bd10dad1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.170660Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x4cd863c34f55016c63042c18ddd192bd3021f43d70f87606a167f55cf2a5e6b5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.195892Z","data":{"number":2,"place":[2],"id":"6e09c8a5-a17b-439b-86e7-928b818fa683","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a493078732c2768a4290b957ef15dee5c9f8bf4e879d2154b761ba588a7cc78'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.195892Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x12fb229251550200f01bf2f5a45db389517a4abdb95630bf4c33645fff6d178a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.212374Z","data":{"number":3,"place":[3],"id":"8ae41b38-0214-4c9a-b0f7-474f3b28e644","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4cee91248263d952a336cd07b67e029f8c8fb032d6978af229cf227e7dc88cc9'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.212374Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x1f90baca98c27f2b76ceb56af0200fbac690a9344a1ba200f904688734bd80fe'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.212374Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xff13172aeafe3205d4db051719263ed50a6252a4ebaaee811588ff7a0e0bf412'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.219179Z","data":{"number":4,"place":[4],"id":"f7e253e4-6a22-4da9-bd19-b1526e89ca9c","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x409d915a113894769abce5296c343ca69593acf87455c7b92ac078724ad185a8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.219179Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xb31bffb8547dc57946874264a7f1c76560386d316e2d013444bf41b416d28058'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.225565Z","data":{"number":5,"place":[5],"id":"4c983119-34dd-43f5-becb-ae2f1a1ab385","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa79e918f971d878f584e672a406da58a594c67d9db511f04d653c6d65c9a5cec'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.225565Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x3b061bb4d36fbc040772eb764c576a1ec6e632b8bd50497b354a6302197a09b0'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.231195Z","data":{"number":6,"place":[6],"id":"61aaa70f-a4a5-4f13-a1fb-6b8f63cb9743","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0367c6ab56690435ffd7c1e44e481a3c40ef29ba51bb43c95ef0a1aaa724173e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.231195Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe538fb0ac94296d393d1370f6931e802daf593258d0cb1620b7cb7e191f2500a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T05:08:52.231195Z","data":{"character":"5.1"}}', '\xe03c3a48ef24d4870a861ac5ddccd80a77a538cc931fb29c68d42c76c9005d86'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.266329Z","data":{"number":7,"place":[7],"id":"1a4d6996-c68c-4607-90f2-287fe63ce787","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x302716c77d3261456ce930f4ad8b55c50aab70963c2d3238be907d607b9f78d8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T05:08:52.266329Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xa812fd120150798fc76991a2db0a3a2a399ac0d880905f0fa1bf5963b84a80ba'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.268641Z","data":{"number":8,"place":[8],"id":"e148f961-cb8b-4b71-84d2-6f3a52f020cd","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ef9f77fa0db5497b8cc3fdf0b53ce98402eb437e55b4c0e895288937bd3df3d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T05:08:52.569678Z","data":{"character":"55.2","benched":true}}', '\x12109e0edb61de58044bdb81ee792ad1dfaf8d877d4d7c5137ddf07cd1921cbd'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T05:08:52.268641Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x891805e6e6060047d50ced1890a0bc09c1ab39d7486414f59144a29438a159c5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.270769Z","data":{"number":9,"place":[9],"id":"49c63f90-0ad4-49af-b59d-19596cb4b289","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe351319635873ac2667fc8d0c034aefe5a26e89f698116eda49aec2664338c70'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T05:08:52.270769Z","data":{"rule":"nemesis_lock","on":true}}', '\xba8edf6c9be19398706cc5bee157c4d4a507d62aaa7986726b9fa67431e991e6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.271425Z","data":{"number":10,"place":[10],"id":"d00801b3-ba22-4088-9310-347d3f64af5c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8cdd739f22fca352ac2f9ab068b5ca0e162defc36fdfbb7a55d0039c5f62e98'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.271425Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7d5d0357e2213a8ce8280aafab46edc3f48ed3de2c56985a0ccfdeb97d8a163e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T05:08:52.271425Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x8db2cd395df66170cdef174b1af9bd28d8a8af0a33049b959c8ea8bc10ef7b8a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.290218Z","data":{"number":11,"place":[11],"id":"00070a00-5ef1-4683-8aec-e814c604244a","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6a5fd8bb747e78fb5cb6dab2567e94ff740352f88dc2bdab45ac51ad2aa2566'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T05:08:52.290218Z","data":{"rule":"zero_trait_out","on":true}}', '\x0808d4172304b2f889faa9bb17941300e8f8f61c44eea26781304d07ec527fd1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.290949Z","data":{"number":12,"place":[12],"id":"0ee9aa84-0627-4ffd-8015-aa8d209c540f","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b280fbedf662e1f0a3ee02e88a40ebc4be291fd2a869ed12b03ddaea621cde3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T05:08:52.290949Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xf40934453c7240da35af914158cbf54f9f05b386cff87368a3510741864124f8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.294937Z","data":{"number":13,"place":[13],"id":"a80ededa-109a-44e1-8aa9-0dd50a19e22a","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40c2dd344218a6dbcad41e7c25ea667394a6ea12263eeedf33255c445f14fd40'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T05:08:52.294937Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x36ad7280afd357b7c67ceb2c112c3f3a9b36cc7095e0f0574ea6a98787542d1a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.294937Z","data":{"gauge":"alice"}}', '\x8d1bf765cf62afc256b3667d73b57a6c0d403c9ec8348c9fd5e4866d1b27dc57'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.296570Z","data":{"number":14,"place":[14],"id":"fcfda864-029d-4476-b6c2-d0a1825a4ec2","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6fc40cbfff83a576556c011e463c96ee850266c4c8f95192dfb13a3dc29bd0b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T05:08:52.296570Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xbff610d54bb3bb2f7d128e299c99c2962ca6a81dff80e788c4291a005bf64326'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.296570Z","data":{"gauge":"alice"}}', '\x91a1db4542e3c3caec2c75c3b14500d32658c5e70aaf6cfa2660b8a475232f3f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.296570Z","data":{"gauge":"vertigo"}}', '\x2a47771aebe06057b8be86e8b3860759c76f1e5bfd1888d5a86de81f6c0691eb'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.299445Z","data":{"number":15,"place":[15],"id":"775e1176-f4cf-437e-af98-03949ae43f16","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31614151535f492016f57b01cda8956c3b8cb907ec5d7780c8ed52c52734e9ee'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T05:08:52.299445Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xa188b60c265f7a624c36ec6d9ec89216abfee786a65d3fc03185814a407062fe'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.299445Z","data":{"gauge":"alice"}}', '\x48ab2d53ceb6b86852442029c84eb93c9f00b79ac52169aea7f8ac1fc73e4f2c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.300939Z","data":{"number":16,"place":[16],"id":"fc883251-9b40-496c-aecc-3434babb904f","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e54cdbe646418ab8fbe4c5ef09d13c01891750773b93c332f94bdab40f285b6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T05:08:52.300939Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x93189ed3d726ff4fcba750ab919d884d2dd2a0926ea4dd1611e444a0a1d5c068'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.300939Z","data":{"gauge":"alice"}}', '\xaba512ffc1c97a1147e4061b9a499ff90a797b6d1661a4a588cecd18f9e37853'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.302125Z","data":{"number":17,"place":[17],"id":"3bbb91a8-ada0-45a6-a7ad-df9b632ebeb8","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcfe50b707a167ad55822297c2489596cb606348eb34274bd501a47e43c99c775'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.302125Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8ddfcb1eaee3a772524a285b9dae3083593c40959fc2eb4bf56dc4fd092a49e1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.489315Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xac2f6c4b98d8b4222f1dbb99abd2f29e333ee5956f862841a2f77a6a58197b37'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 227, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T05:08:53.359799Z","data":{"item":"bbcbb5c3-6b85-4817-8d89-88f4b3f1cabb"}}', '\x93da1a607cc10ffd96d4511718b639fa1c3717f9485ff8c5ae346d8b68b41212'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T05:08:52.302125Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x54debca3d50facce80a231c983a06d7dff966eeb501cf23be139f0431de1d13c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.345018Z","data":{"number":18,"place":[18],"id":"cde91e37-33e5-47ed-a1e3-744da0cfe77b","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcea08b314e056c917b95e16cf10f7007c003acb2119bec3dd3db79d59962fe9d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:52.345018Z","data":{"speaker":""}}', '\x124272a249ec4cff38f732836598182461b8b0a4147cacaa7b75fb8645def47c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.345734Z","data":{"number":19,"place":[19],"id":"bf58b944-a2f5-4d79-a23a-3393eb7fb62a","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5bab8518dbb2514394fb5727f563bd219e5e2fda018878a61db061bfcb5113d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T05:08:52.345734Z","data":{"action":18}}', '\xc4a90128a85e64abfa403e312e85af5c265dca1ee038f0a5718c40ab2ce50d17'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.376794Z","data":{"number":20,"place":[20],"id":"b46272f8-605c-4fac-b9fc-b0ca2a9f30dd","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3110385dd9458b579812f96425e9f055606cb07024fdcfca3787b295f6ae2c6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.376794Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xe8d018d9ee66d39c6e902370c8aba2e068934f15d684139e41488a38d154d7a3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.376794Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xac78fede14154403366666b04f5d80e4d59ebcb7f51eb50b66cef4980b96fbd3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.378380Z","data":{"number":21,"place":[21],"id":"ad468924-803f-4b1a-a616-578e62b1e95f","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73993a1ebda74d01d8a921aeab7bbba066db61a5894057a45a331f7fa5d90045'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.378380Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x4b07b4c8092351adcd853380adbc279a0ff5d542ba9ab773612a95119c62db33'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.379248Z","data":{"number":22,"place":[22],"id":"4974b82d-0611-4e22-afb2-b5896787362f","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea50452a2210254e006154d41b19589d3346f88fcf1c54efd129e222043a0de8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.379248Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x0b43d84837e7685423902a3bcd07034559e3557b8473bccdba29ff4c93ba17a1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.384143Z","data":{"number":23,"place":[21],"id":"4fd188fc-e26e-4d30-bc82-811af0c4b814","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c9fee94fc69a269bbf073ef114b364d3d90a47b0ed6b4151ad47854501aa981'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.384143Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x452c4241195f640d9a1996dbaf71291601bb99d84f9e3d9a106f9d46d9c14419'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.384143Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x05f49ee3c4b335430117dc21585e2cde57ed92f9cfc8359b8c622051e82e0cfc'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.428665Z","data":{"number":24,"place":[24],"id":"0d41ffb1-314b-43af-bd1d-09dd6102c5ee","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaaf9ec265f5537a1935ba65e7bfc74c0982908f60d769b30831eae5438f38451'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:52.428665Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xf1c94d5b8c8ad988aebbbd8109d783daa8431a18cbad24db023617306e465c33'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.431061Z","data":{"number":25,"place":[25],"id":"6f4891c8-667b-41eb-ab3b-0dbb4f42e72f","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd0e6b2cfbf4ee7e9b7e81f8ebc2469c3f4918f1a2897075b5f0ff1464b515f6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T05:08:52.431061Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x4631a7302818d3f671aa0789c99197023e171ae5e5f4c971c9b337d7ecbde3e2'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:52.431061Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x6d0b7aca399c3b2ee82fcfe9fe95e5be01133b13734be3ad02cf0f33f999c3f1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T05:08:52.569678Z","data":{"character":"55.1","benched":true}}', '\x5a7eabf76a3515e0987784edd266be71234bbcb9bf431b855e361aad583c42b9'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.433306Z","data":{"number":26,"place":[26],"id":"323bd194-e1fc-46bf-9eb6-b4bf8e0ce115","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9c0bff6b11d2b90a2716033dd793ffb4f2af221b948ec7fa5e1256f57204d49'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T05:08:52.433306Z","data":{"title":"On the stairs","lasting":true}}', '\x79fbd34a2c3af4fb031addedf2125fe23e701deb7483b9cb68e377e76cddc0c6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.434841Z","data":{"number":27,"place":[27],"id":"ed6f734a-d375-4269-a1ff-4870aafbab55","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3e98a407049f827801a0a2bc2e54d0a3fc6c077a59d06510f376f40fe778229'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T05:08:52.434841Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x06a04f5e13eb2be4889cbdbe6093cb01c1afe18a2c1a5ec1fec14adb62f21c02'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T05:08:52.434841Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x353dd0f9f9664bfe0a1674ced198980b2326b5cf18540747c8e802c13d2f426e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.436301Z","data":{"number":28,"place":[28],"id":"29cead2e-0cd7-45db-8954-71b0af45d3e6","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb6a9ce9ed1c3c75064a620462ba3aff1dd6ccd03ac1190c65aa16dbac0f00cd'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T05:08:52.436301Z","data":{}}', '\x33282a7bc29b4191846992f557c3e75d633c128f1580d06ce6e65a2124a40147'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.436727Z","data":{"number":29,"place":[29],"id":"80f0e72f-5d8b-4fb3-92d3-67238fbfc598","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55a024a5eb21425a24f834313acc07c4deaf881eae20d69ef856e43dccd13893'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T05:08:52.436727Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x77fb2d6f8c7d9c4f051726719e543d4016cc73a29f3dd7e98a77423adb307b65'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.437678Z","data":{"number":30,"place":[30],"id":"ec0a695d-783a-4546-bf5f-85683764bac5","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x378f75eb44cdf74ff24e8bd8fb91ddb97501eee057e7c5540b231a2456f11d02'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T05:08:52.437678Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x74b62a67b77b61001a4b11350fe2258fc62967f49116e055f4a26e7f636c665f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T05:08:52.437678Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x521b74f74b73e849d337b2fd17fdb2e33484855ebc2100dc7ba714bee97979a0'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.439998Z","data":{"number":31,"place":[31],"id":"2db48904-78da-4a7c-aa18-4528b7ebd7fd","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c0f10d12229ffcbec8f4be7e224ee3d4edee424b665ec371f3203f3756c2bb1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T05:08:52.439998Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x4f66a1338f3e571e19a2bf77e21b28c6cfeafc544db9eeeb182b11d0849b4e6e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.440852Z","data":{"number":32,"place":[32],"id":"ad9c0517-df28-401d-bc93-74bc562113a1","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8635c9157d4e94f9cad0214ad2bcb92f043a5404cdee13df4118474cff8a0b4e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T05:08:52.440852Z","data":{"character":"2.1","use":"defence","target":null}}', '\x579c534bfbff1c97d3a5ff236b6312e66315b27bea697a29f5636f44c959a964'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T05:08:52.440852Z","data":{"character":"2.1"}}', '\xea1b724c847338a14bbb66fa93f533ff0de7c445d43bfee93d85242705faedca'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.441672Z","data":{"number":33,"place":[33],"id":"3239a546-c7fb-4859-814a-3336b1efc7c0","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x257d7c710904c590a91775a3d96d9d699db086b5e0aea68bbd44abc4014ba496'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T05:08:52.441672Z","data":{"result":"won"}}', '\x5400374b2f1e880cd6e24c2514c6e25765b55c48d2c6c46db953e35c67425863'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.443092Z","data":{"number":34,"place":[34],"id":"1530eb77-a634-4d56-97f6-a3bf44bec034","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ccd2dbf1f066db22800b7457704aacd0a41a85fb55dfec9b6e5af429e29bbfd'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T05:08:52.443092Z","data":{"character":"1.1","trait":null,"points":0}}', '\xa045d46fd8e40cef2d853fffa4b153b4372f0f0b460a06ffb956d1fa24273309'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.444006Z","data":{"number":35,"place":[35],"id":"6123404c-ee27-4059-9807-5197a54d2291","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8faa4f7b05e7b01291edcd18d9be9e8a9e3d69a7cac47c8473a12a45a512065'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T05:08:52.444006Z","data":{"character":"3.1","fate":"retired"}}', '\xfa637e80150674709cde08932800001d77d8c5ed1e04bc3940c06e6099aeb237'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T05:08:52.444006Z","data":{"character":"3.2","fate":"retired"}}', '\xc3cce845bb1b50a367b8cdcf2596bf8100ba65ed0850f0e85e32d1d69b57daff'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.445722Z","data":{"number":36,"place":[36],"id":"933a4634-be69-4a9a-a10e-5ddc9105e169","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd764b04dbc41af0f844e9c52668f23029964242eb7d008a752b2b82e39e62c13'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T05:08:52.445722Z","data":{"character":"4.1","sheet":true}}', '\x31360bd4def9490ae7f7169edd1dac4d8f9f91e195688c19e0786fba9cd336a7'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.457701Z","data":{"number":37,"place":[37],"id":"dd6fd15d-d72e-4779-a453-5d2507919b59","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8ce9d8fd04fb2de3a369fcd5711d65c2a4f39b2e46b0da20d8a2efb1b5a24b9'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T05:08:52.457701Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x51ec26434df752e35d4d854c02a24918798fe29dd9ac47db5f937486b55c11f6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T05:08:52.457701Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xd84486e0c114138074694650bebf23a1bbbf59f304f30815ab35312a574c9288'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.474592Z","data":{"number":38,"place":[38],"id":"3f4c4976-2199-4ac4-9eaf-95962e558513","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd90915df2f7a05bb04ccdfb46dda6cdb01ab024fc0934e08099bbcc6a07ee866'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.474592Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x9cbc182c23b13a93988dc0447ff85f99feb5e3a3f03f51a87d7fc75f8d3cb6f1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.475722Z","data":{"number":39,"place":[39],"id":"297ab9ee-4018-4379-ac94-6d1c109f9dcf","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf16c706f428c601527b5203baa7834913ae0cb922f4bbe2b34176c58576fc424'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.475722Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x2c083fc847505a901ad8e8ac7eb8db0e5d9aae19283b5738477e601e10f0fc02'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.476865Z","data":{"number":40,"place":[40],"id":"f9c37b15-34e8-427a-80ea-af036a2a1046","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58b0e97485a96d901f1155127a102b9b17d538780cc47e28151f6b2474c3057b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T05:08:52.476865Z","data":{"character":"2.1","helper":"1.1"}}', '\x4c9d6a26e7fea4dcbc73da97442c903a71807da8dae2d3dc29b7993dfdeaaf3e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.476865Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x72609924607fbf86e7125c0bd8e212e7220b150d0356fb0026f020c1d3c24e08'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.477713Z","data":{"number":41,"place":[41],"id":"11cd69f3-e2fe-44c3-a3c6-e0ced33d36ee","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72aed1dc3b68a6fe261827f26984ec278bc3967ddfbd8fd92e904ca35e7f9a29'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T05:08:52.477713Z","data":{"ends_fight":true}}', '\xce73502eb3ecf5bfea053da54142438a61ea982561e8d5b82fb756db2ad20457'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.479021Z","data":{"number":42,"place":[42],"id":"a34e7d73-057f-4052-b12e-87feb24dcffa","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcad0f1927715c21a171e8383330d0f402e889bf506bef0f40a1d47ea9c9ad92e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T05:08:52.479021Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xde357eec18258fe227a657bb660bab1922a500a02aabb937d882afd8a617fff4'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.479021Z","data":{"gauge":"alice"}}', '\x54bc776232d7b6a113d83061f0551c4b8b4fe03e3ca2fdc021070638c83a2ba0'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:52.479021Z","data":{"gauge":"vertigo"}}', '\x456fe74e14564eb5f99b4f42e6ad569427919abf34702c6f78b82ca8d09f98a9'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.485489Z","data":{"number":43,"place":[43],"id":"61bc4456-b716-40be-af59-f249ebda33bb","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa879d2b7038f23099ca8216f4bfcea7c1ed5ddd0f403ac470a7293d4908ac3e8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.485489Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xd17287ec8ecd0865bf26d5e3a06dacf364f46884934759796eb2804246c4d9a9'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.486604Z","data":{"number":44,"place":[44],"id":"6b05897b-cb2b-4368-b7ff-8e51b581c07f","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ca0f09d10a5b8da580b200fe277e683d1598637e4dc601f47cba368b309ac2d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T05:08:52.486604Z","data":{"character":"2.1"}}', '\xb1584f798c92b7439ed2bee925779df0bc849221cd5fb211f81c68413da93e44'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.488276Z","data":{"number":45,"place":[45],"id":"0793ae28-baff-45e7-b759-435a21960563","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5639ed0fbb21aa7f376547741926f0a36b5eafd87cfc30ea4aa36db121df1fe7'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.488276Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xe561ba7e9d7dc8954ecde30c95b2b6ebb34ab5b76b375aebbc3f1d1cb2667eab'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.489315Z","data":{"number":46,"place":[46],"id":"b7e8e959-fab0-4aae-96fb-352c79a6fb92","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb90b17ac46528068b1c6613752d15922ebba9c646805baa01289bdfa9bb4856f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T05:08:52.489315Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x493e8008483c09f42ee8194f1c0c134ecf5f14656b6693dd34db210d8d57523e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.507500Z","data":{"number":47,"place":[47],"id":"c7dde75b-c016-40e3-8c9a-4d3343a968ed","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19325401ca09471347f0f3f8c8841a98e8f1d30dc85db24edd5ee9a26cc7241f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:52.507500Z","data":{"speaker":""}}', '\x5834af6475f0ce4a2c3c2f76d64035eb641edb1a8d2716ddcb9bb65493fc490c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.508196Z","data":{"number":48,"place":[25,-48,48],"id":"f7153169-56f3-4a11-a512-5244d40d960c","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5fc70a29d7ff2fa8349f9bb5c9ae4e68f5cedbbcbc27c2993d73cdd9eceddb05'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.508196Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5c18cc542f7c5ff3076913608c1f27660dfcad02106005e211b0a1cbcbc2260e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:52.508196Z","data":{"speaker":""}}', '\x01f53b09cfba5208b841fa0d0ecb1f85cedf6a4563483d46fe93464b8b1e879a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.531701Z","data":{"number":49,"place":[49],"id":"05a43a98-f077-414c-a9e7-90941045294f","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b5e11e0321032fb60ef6454ecfdd10aff30fe327a3f9b019092d8d958c702c3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:52.531701Z","data":{"speaker":""}}', '\x9433fac47f8778a575dc004a8b03d016dbfff330962b25eac6158214df1b53ff'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.533122Z","data":{"number":50,"place":[50],"id":"13fe707e-2c04-4eb0-a666-ffcb4317eb80","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6fb64a41146820678ee1f234aa5b461d4c06ad14d0eebdb437e082a6e67ac23'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:52.533122Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x45696df2d97c578e1d03bab06f60ee4693783ad134c7d07674298155fbf6d1e8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.547947Z","data":{"number":51,"place":[51],"id":"0ee1d387-9977-4596-ba91-70fe69682651","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x159204bbf8dda032f28694d19c3191fd4230a52c85ef9ff4757b6032ab46ac0b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 125, 'story.starred', '{"version":1,"at":"2026-12-31T05:08:52.547947Z","data":{"place":[28],"starred":true}}', '\x6906fedeed10d890254b091ff92736775f4243f7fde4f0373bbe2c425eecd292'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.552052Z","data":{"number":52,"place":[52],"id":"73512152-637d-4679-bb95-5ab7d313b94a","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccb0cb7ab4c844f3eac11e7868a05e8d0721e5d06b20c7c1f5ab9075ad75d7aa'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 127, 'story.starred', '{"version":1,"at":"2026-12-31T05:08:52.552052Z","data":{"place":[28],"starred":false}}', '\x0351aedac4a867c23d99821e95632029cb8aa90ac08b74adb8866697406b3ed2'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.555220Z","data":{"number":53,"place":[53],"id":"f3ec4930-9d88-4689-819b-720b994d5aa8","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x619b0fb4f894c9b1623d37f866dcddbf3fea4530cd535759485b40826e4a7ad3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 129, 'story.starred', '{"version":1,"at":"2026-12-31T05:08:52.555220Z","data":{"place":[41],"starred":true}}', '\x4e1750218a0f37a7bcc884a8cbdf7d9452aba65eaa6af4edc487bde854b4204a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.559013Z","data":{"number":54,"place":[54],"id":"399d6213-a190-4bd0-a324-8403028a6d65","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x609fbfca523b0ecd0ade3a8a57983852923d831bb17c6b0e2c4b205e9f1c1cff'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T05:08:52.559013Z","data":{"place":[26],"last":[33]}}', '\x6e6e8ba794b3b951ef527a8bb15baf14d6f694849b2e58fd822cf2f8ecfc6667'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.564707Z","data":{"number":55,"place":[55],"id":"1bbd5037-7613-4099-a87a-7305ab49a288","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ac02759d863fa269b9647a065c4de591089f86421eb3b2c430ca2e22122f848'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.564707Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x190e6ec9c18463b8d9132fc6947df72c3e2d504ddde5e37932182ac9c1422523'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.564707Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xbcfe345667d0098a76ae3f163b2026f293fccfee4fd1c96c361bdbfb0972fef4'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.569678Z","data":{"number":56,"place":[56],"id":"d434ab81-26da-472c-8ad7-95661fb8ab70","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6030e1010ea8d45f993df201dd06b19a6ce06a7ecaad3b4d53b15c5cd5946ed'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.570901Z","data":{"number":57,"place":[57],"id":"207f4a3e-265d-49e7-8d56-040ecb62d7f4","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3bb175354ffafc1bdd3d23a2ad1e020b126b9515295c414f3e5f5403abca995a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T05:08:52.570901Z","data":{"character":"55.1","benched":false}}', '\xedf3624b0561f2150328252814f5b1658884164d5d6cce23a9e8bfd53de7d464'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.571528Z","data":{"number":58,"place":[58],"id":"b2241974-9db1-4329-863d-1f416bfcae9c","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba107fc37f7917d49623a771904165fb942988f4845c9cea33a2701490182bce'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:52.571528Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x53652eb4d86fdc29e1ad1cd4d30e5a0c0ecae052e48e49b0f4d3b5232ce38e6e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.572607Z","data":{"number":59,"place":[59],"id":"a5e846e2-b351-4471-8cac-f150e9f97213","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea8d9a23ddc5fea278d39c32cdb848d9da7d6d878c4040481098caee950f826d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 143, 'story.explained', '{"version":1,"at":"2026-12-31T05:08:52.572607Z","data":{"place":[58],"words":"They all bow."}}', '\x3da4aeb9e6bbaba52fb18035963f6ce1bfb1393f2a1bc98f6180bca5e6f35360'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.586676Z","data":{"number":60,"place":[60],"id":"c45cd53e-a14a-40a7-aac8-474eff9266cc","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe18f042b8e06d57f7494db6dfa4e54da8192047922d65a715f579dcda76b7474'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 145, 'lore.written', '{"version":1,"at":"2026-12-31T05:08:52.586676Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xfadc76d9142ad695ca035a47f55b6ccc725426de30a78f4df41fc6d3ac342e1f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.608281Z","data":{"number":61,"place":[61],"id":"152ea1d0-a944-40ee-8628-8b803777e3f2","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a6ee9382c118e49d8e311096eac953b7747a65897e95591f060cb28b98c7335'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 147, 'lore.written', '{"version":1,"at":"2026-12-31T05:08:52.608281Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x67087f77b8512d7347bd6a26ca490f0370ade7da01f1659dfaac200fe841f05c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.624784Z","data":{"number":62,"place":[62],"id":"cd753cfe-1109-4f08-a5e3-03528501066e","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b85f588621e3a25cf0e318a8a152feb6e31bc8d2e0bb68cde422c7f9c40865f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 149, 'lore.written', '{"version":1,"at":"2026-12-31T05:08:52.624784Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x3c4e7c1969ea0c2970acb2eb7423080e1806b0a4196dadef9d2668a9c0e8f8d0'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.634943Z","data":{"number":63,"place":[63],"id":"f7dd6226-6680-4527-a45e-9c593546d2ca","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16eea2f45badfd3778d6b89556055331b2fa7bfacb40287f84bace6e0155628f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T05:08:52.634943Z","data":{"item":"60.1","holder":"1.1"}}', '\x23171bdb87a6ab41f245ec367a85fa3eee29ee2762f934962eff6650b568012f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T05:08:52.634943Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xc4f1dfa7f112fef2a4968ea5113c92d4a8887e2212dfb437feb25e8fe96838d5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.667108Z","data":{"number":64,"place":[64],"id":"15943164-b721-4ffe-b674-2ad2f887b7c0","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x606a0a7cf75207a6978e97bb7d9c7c869d89160574760ccf46998ccba7330354'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T05:08:52.667108Z","data":{"item":"60.1","armour":2}}', '\x5f93e71205dc8f435675f6d73cb3edcc7e155111f14cc6cf8b68b9930513bf1a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T05:08:52.667108Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xeb5abce80eba16e0bd91fc630510e5549428cb5046b793d10a429b8d7d40e9ef'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.690151Z","data":{"number":65,"place":[65],"id":"2a8a13c0-fcad-48ab-a66f-a2860719dc45","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1336c64c1400fc4bcf5dce35417a16199d39c00627549b8ced45b627409c99d3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 157, 'lore.described', '{"version":1,"at":"2026-12-31T05:08:52.690151Z","data":{"character":"1.1","for_gm":false}}', '\x71395ab779e12a669ef85dd240fed55ae1aeca201c6dc07cfde75461215413d7'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T05:08:53.023158Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x39cc0ad20e5285e4d58546e9de27027424f45cff830fc785f28d156cf1846838'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.728543Z","data":{"number":66,"place":[66],"id":"23c85b37-d3fc-4a76-927d-56e7fb07a4ff","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8dbfb19428c15b8b6d619d8e9b75407fae1b348fc13fe39c7f0b6ab61c4355b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T05:08:52.728543Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x104553275dd62ea7a45e1211a89874e865fecc3f1f2b600d7bc982d9d43fd62c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.749046Z","data":{"number":67,"place":[67],"id":"aa6e4bea-d907-4660-af8b-40312b716c21","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf59a34bb2520ad37045852df6bc9c2e1ed44700a31ba86bca7bb6ca4cbe3685b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T05:08:52.749046Z","data":{"thread":"62.1"}}', '\xfdc094dc5dcff288ca09c9dacdf9b3afa32e7d57cc75fd38a09ad05617869a4c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.770226Z","data":{"number":68,"place":[68],"id":"b5e6d5a1-d767-408f-bf03-3874baa53803","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22e24ca40030dc05350d1e5cced5650ef3ede4b6035d6909793271863fbef0fc'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T05:08:52.770226Z","data":{"character":"55.2","fate":"dead"}}', '\xe50865d0dfb3887235d5872b937b726f163e5a45891323fbba0850e42d03bae5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.777567Z","data":{"number":69,"place":[69],"id":"0c157e77-5b92-4811-98ac-4240d9d39655","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4fa4ff523488fe9568e37557a8bd1fd4a66d4f7e478e337539053ecdf8ae30e3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T05:08:52.777567Z","data":{"character":"2.1","as_npc":true}}', '\x3d67744571ff3b6d3b7625eacded270753f9975f6cb5f61e40f8178f336e78c5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T05:08:52.777567Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xf5c2b348885abba1bfc668137748ba649450d1cbe099d051cb86de0ebfa1ca8e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.805505Z","data":{"number":70,"place":[70],"id":"8ef9fa1d-dca4-4d1b-bfc3-b177b3123b5b","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcfbe4d0719be72cea51d08857b2b214c68a35c0539a94b370a2a6a531087c7cb'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T05:08:52.805505Z","data":{"place":[42]}}', '\xda6470f596062b4650e2f5b804743db5449eda401cfdf0cac3084badbddd497b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.820900Z","data":{"number":71,"place":[71],"id":"cac913a7-c72d-464a-bb3a-e44aba637806","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcd120b7cf70031cde26edc568d6c2686f984637f54e2511923a0311d568e3b3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T05:08:52.820900Z","data":{"place":[42]}}', '\xdbd82b2d2365491314bc727570d36b50b1f54a8f1d41fac26447b713e94623f5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.825333Z","data":{"number":72,"place":[72],"id":"a0089ae4-5260-47ab-9e32-931693c5dd92","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x092cb4c77b81ab2b86dde3e5c1d903a04f2146466f4ba6f902ab49cdac8847e5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T05:08:52.825333Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x1e500aa296ece3a33199b0ddf6b0d66045ed134d618629a7c31f945c1ef545d1'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.839153Z","data":{"number":73,"place":[73],"id":"463cd696-c9b5-4704-9b1a-0f57955a9fe3","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc65f270d528eb6032c37c04a5ead36c131a07e3229cab516fa793c76b6dd396c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T05:08:52.839153Z","data":{"reader":"Léa"}}', '\x4d536e86669416e0ee33c64d40632fab5c0917ed8caa5f4aa33cc8c08e848e8a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.840205Z","data":{"number":74,"place":[74],"id":"b9761a98-9414-4bdd-902a-ab220f8c35a4","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0115c596da841619862bf3914a092a5de30d7757cf21edd044b7ad3cffad1a4a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.840205Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xdef9385cbb1dd3afeef5f7c64965b06cb2b08229c4ce0624290155990d799786'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.841569Z","data":{"number":75,"place":[75],"id":"7c67e8ac-011d-4e26-9d4b-490304fd04af","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c464e65cd5cf7339a88b202277d43b786110649c1e0d0f0ab9421f78c444e33'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T05:08:52.841569Z","data":{"reader":"Léa"}}', '\x913844dfc1b9c195155dc84bca02519b1fef1629671c51d7c52733a13f93e493'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 226, 'prep.item-moved', '{"version":1,"at":"2026-12-31T05:08:53.342404Z","data":{"item":"76e5822c-a5ab-4183-9678-4393e81924bf","rank":0}}', '\x51d609ce1d8c01a95f2ae3888b0e72fe755d0254955b847e5a3a187697eef937'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.842251Z","data":{"number":76,"place":[76],"id":"8fa53452-1014-4b43-bf2f-74d830518522","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf15cfd4dcd2b749c6b4a1923a15160d7ad392e2e32c71cb507e906a1249505a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T05:08:52.842251Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x6ea84ef89fcc737a2a04d6a33f8c0203a75b3ab48a0b90bb8627b02c8b6ecc7f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.854180Z","data":{"number":77,"place":[77],"id":"5446170c-5671-4fcb-ab3b-dff205b37281","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18a80e43a9dd6f84d87cc8ccd20965d8712d0d06dfd0626895624e08e8cff6a3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 182, 'lore.described', '{"version":1,"at":"2026-12-31T05:08:52.854180Z","data":{"character":"76.1","for_gm":false}}', '\xa56fff7f6cc30c5c185bb2c1cfba188207402a561ffed1603dac3fff6e2c17e6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.861174Z","data":{"number":78,"place":[78],"id":"cffe5101-5ba9-468e-afb2-e944592620ed","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x3eb63bf40202581fe5065c84e02b4c5332568bb0a741cad10c12831d1a17723f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:52.861174Z","data":{"speaker":""}}', '\xf5484252022fd52b8b0cef393fba8b1564693b914ceeb3339a7f69c3ae597f29'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.867374Z","data":{"number":79,"place":[79],"id":"a5858caf-f396-4673-8aec-e61393600c09","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x2615ab5cf9811ea4097503d87a9be4ad429509b9b3dd5b258350394ee6305381'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T05:08:52.867374Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x9ce943f7ee789ae496f1a0f22a6090f9a9bc57782441202b81c363a3b4d38766'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.873755Z","data":{"number":80,"place":[80],"id":"e3e78289-1920-4fcf-8e0a-d981e788da7b","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x79959d1d3e50dbd69cdaefe27bc02237b1e55fce072e3fb402a5095097568efd'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T05:08:52.873755Z","data":{"character":"76.1","sheet":false}}', '\xf9cc04eb3cf01697b7f11961331916e4e3e9df8024021ad1cb21138a1499ba40'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.885483Z","data":{"number":81,"place":[81],"id":"88ee31a2-8292-418b-ba4c-38bd7aebaef7","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8128e6091d515f31ee385f112abcca19d77f6bba664fcc7f397922118b7cd9e3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T05:08:52.885483Z","data":{"character":"60.1"}}', '\x3ad1c3090377538fd78ecbd26b90369e99acb9575c0196358f7ea6d864ab6d99'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.918401Z","data":{"number":82,"place":[82],"id":"58073d8b-522a-4a7b-bc6e-98547cc628c4","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x987e24b72c838f63dc4eb4c6225b5d37483b05577ca90fe018a8cdf13da0b8e8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 192, 'story.tied', '{"version":1,"at":"2026-12-31T05:08:52.918401Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x9929b7c9e101346bc1feea81d546436f24720c2b1e9a80554b96de2ed21043c5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.952704Z","data":{"number":83,"place":[83],"id":"7207a988-6b77-4e4c-8098-6818b857d61b","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2da11a798710aa018e8213702f0890e55a7982cf9ca1f3f6c3868c3565350cda'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 194, 'story.tied', '{"version":1,"at":"2026-12-31T05:08:52.952704Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x1eeb2fd6540325720292f595e4cfcabaee696b9d7237e7436141b0bbcf0d70e8'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:52.994839Z","data":{"number":84,"place":[84],"id":"7951a822-5781-4f46-9605-ef0e2fdf5f77","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadbfcf844fabaa0d070779243cf2f5a0d27bb9e5c66118566e2653694865044a'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 196, 'story.untied', '{"version":1,"at":"2026-12-31T05:08:52.994839Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x7cc53af00e3b8ecca5005c302aa972beb5ba602ffd375ce0831b2d3a0550895f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.022025Z","data":{"number":85,"place":[85],"id":"55887288-a7ea-4793-b90c-d1b8ffbaaaa8","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d4c0d55b06f76e3b0bf31d807448ea8fe2c96d654e4f19c7ae61a3d4a58e7bb'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T05:08:53.022025Z","data":{"was":"Léa","now":"Léonie"}}', '\xf2d31f033c61f9f98390172ba44e872258f0cb3a252843f62b1a59f8fea44838'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.023158Z","data":{"number":86,"place":[86],"id":"1c4d9301-25b3-4b21-9a1a-d6f516575e4d","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9026606eebc75c172d5df9bd821e9ea313c4b6b8cec3c6c294ae85476a5f2f4'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.031479Z","data":{"number":87,"place":[87],"id":"5ac88f3c-894b-4937-bd15-6671f2d0a97a","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x27f1d005208b70492b5f97f4eddcb17a1f221fa0413b57326750cc562f0d8666'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T05:08:53.031479Z","data":{"character":"1.1","accepted":false}}', '\x63c5d3882559fbaf926faa665f98fa4c42fd2555bf1ffdac7b522e7c51b674e6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T05:08:53.031479Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x53bba7da411dedd7ec13b74cd7ad45777514d1b7cc9c5b8cde8de7c9cc840281'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.032804Z","data":{"number":88,"place":[88],"id":"d6bd9cec-37dd-4b68-99a3-5a0e498d74a9","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x084155c6f580e045a6930898d4d67b079139b196cc548b59ddb86f23234b9876'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T05:08:53.032804Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\xb84c04fa468b84621356250ad853c339e7f48e16893954c162385f8269ee0b48'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.040870Z","data":{"number":89,"place":[89],"id":"df05d22e-3148-4137-9390-a4c5f6ea3a01","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd470972701adbe8394447ea1859369cc01f58dbec78409a28b252931d7685b17'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T05:08:53.040870Z","data":{"character":"1.1"}}', '\x6078564fb1f4e00ca803bd6a7a3032e2a033c1862bd7796288309777fd03bcb6'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.043370Z","data":{"number":90,"place":[90],"id":"e906a7f6-b795-45e7-8626-8683ef793990","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb5492a145a9e8337fea4873df39823dd545e86d3f77fb581f1a5d97063274df7'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 209, 'lore.written', '{"version":1,"at":"2026-12-31T05:08:53.043370Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xdc362dc524cfab7c78083a516c6d05e62a7b8bf1e72bd45823a16407913e9c68'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T05:08:53.043370Z","data":{"thread":"90.1","segments":4}}', '\x8509793163905d99f8edf10f39aa8244dd37b42d0f427072ef0e0301c6eb1a04'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.059441Z","data":{"number":91,"place":[91],"id":"c82ebfd1-c264-4d4c-bddf-db66e583e634","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x202c32c9edb4c39619856c9b16c4aa102588763699870ea33a8aaf026c4ecb0b'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T05:08:53.059441Z","data":{"thread":"90.1","requested":5}}', '\xb0b02ebb7ea9439f31733664f0ae3f6450bb09771938659921ecd3095179db47'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.089608Z","data":{"number":92,"place":[92],"id":"51a76776-9074-43bd-af43-e5f3f62e14f1","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x83cb1453b6b4274dbb5f45d1cf2ada3cc6cfc3cf027354ed301761cfed07ef91'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T05:08:53.089608Z","data":{"thread":"90.1","segments":6}}', '\x5a22994c64038b6365e0c78461b6175bfff0ff9e86aa0051d011eacc54a4e01c'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.113969Z","data":{"number":93,"place":[93],"id":"a80ee6f3-36ca-4bfe-b8b4-aca238d8d906","line":"sheet Storm alias=\"The Gale\" kind=faction","command":{"verb":"sheet lore","arguments":{"who":"90.1","alias":["The Gale"],"kind":"faction"},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x133f8993ea307e1e80be02a6d7cc4ded876b3515d61579849a407f7d462d2f63'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 216, 'story.alias-given', '{"version":1,"at":"2026-12-31T05:08:53.113969Z","data":{"character":"90.1","alias":"The Gale"}}', '\xe3e81e2247cfb82b96213ae10beb1833bdbc0d60c74901e09e3fa7c956145cd0'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 217, 'lore.kind-changed', '{"version":1,"at":"2026-12-31T05:08:53.113969Z","data":{"character":"90.1","kind":"faction"}}', '\xb246bf05feb1ecdad8c3df73ac4f54165c109793f2398515c37f9691ec6d793d'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.145459Z","data":{"number":94,"place":[94],"id":"6db84b49-f11f-4c47-bb8a-801d97bffdf1","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c18e18dad409234f3ae82bd1662d5b2b8f68b57d5d77cd7699e529b56ec57cf'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 219, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T05:08:53.145459Z","data":{}}', '\x015d8ff478dc8ee1b569cc01eae4961e959370eb0541f926064db9055b847339'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 220, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.153946Z","data":{"number":95,"place":[95],"id":"9578d568-d514-486d-babb-3281f2d31e66","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":95,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06d19ead2d9598738eaf8f67d9b5039c65146d8c43878042985cd722d79e1746'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 221, 'story.roll-logged', '{"version":1,"at":"2026-12-31T05:08:53.153946Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xe4fa9f34f0506d81de7a7ee75ed944388d56033860059e8b12e1419f2f5cdf93'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 222, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:53.211500Z","data":{"item":"bbcbb5c3-6b85-4817-8d89-88f4b3f1cabb","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xaec7a1355ce116813586a57d2e49ca480a3a2842a428335144a2979712287c74'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 223, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:53.258467Z","data":{"item":"60d54c9f-5895-41df-9fd4-65e03fe81fb6","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x5ce014d439ce81ea97e37f710fadbc56803dade60004eac707585184e7dbd005'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 224, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:53.305146Z","data":{"item":"76e5822c-a5ab-4183-9678-4393e81924bf","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x9342a2b24615a3b0816a2853bd1958e338b00ccb2727df823cd741853f4a5cb3'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 225, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T05:08:53.325147Z","data":{"item":"76e5822c-a5ab-4183-9678-4393e81924bf","notes":"Let them argue first."}}', '\xafbf084f21aae29111dda49630083d2c49efb4fe30159fa674410edb12045af5'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 228, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.413391Z","data":{"number":96,"place":[96],"id":"3e0a4bb2-1ae1-400b-9206-0de8d8fc2e50","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":96,"source":null,"by":"","prepared":"60d54c9f-5895-41df-9fd4-65e03fe81fb6","held":false,"let_out":[],"shows":[]}}', '\x6732ee4df61687a6003a47f6f70c8a6be294bb0f4cb5c4ff73444b870f985971'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 229, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:53.413391Z","data":{"speaker":""}}', '\x8b6255f3386551f67e928b3649b25cb73c67f876920a7a262a791c6728fb973e'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 230, 'campaign.renamed', '{"version":1,"at":"2026-12-31T05:08:53.428341Z","data":{"name":"robur"}}', '\x75b761b6a53225156ee866a7518cd545dc208efc7a5de88949064a8ef956c69f'),
	('8ac3322c-2323-4720-8534-779e49ba4367', 231, 'campaign.archived', '{"version":1,"at":"2026-12-31T05:08:53.436939Z","data":{"archived":true}}', '\x748068b1c8ead4506985cc04ccab00d8526583eb4eee4c58881c365939131ef7'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T05:08:53.679080Z","data":{"name":"Untitled","system":"reves"}}', '\xeb0007863258cb07dc8b23f1c99dac419a1b72a13fab98fb96c7f3e47ba5b36f'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.679576Z","data":{"number":1,"place":[1],"id":"16307eb5-5f8e-4b41-9a58-664227b00865","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xddbc72bdeb41e25d36639fe0968b727c5559b186fc6f14c1c3a9a224cd5836b8'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.679576Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x00862096ceb2c8ca13f4ac864cd4165de185b7d03198be8c0c6301f783c83682'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.702012Z","data":{"number":2,"place":[2],"id":"23522d7d-25a6-4749-9e99-06c912e2fdc6","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd55953e36d7299cced6a7e34e396cf1886babe18bb37a2c2e162fd3e78d67a2a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.702012Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x482a0b079429742b9c30a876ad349757c25fcd9803073624f724a876b7aa9384'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.719235Z","data":{"number":3,"place":[3],"id":"6ac58e33-a9ce-4fc8-9477-48421b7302b4","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f012e2be64e7e66ef6d739d0559d5315fe7ee18a2eed9739f9335e8da1362ba'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.719235Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x94f8dafb803a40fff3450ddde63662e99e7addffe35e0dd7bdf93c7f9f38251a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.737753Z","data":{"number":4,"place":[4],"id":"23ef03c6-94cb-4272-9d25-ade8a4a0a0ea","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f9674140aae2a9fc0fb358f7ad14ebdd6553f328f85176564c01e20cb8d2973'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.737753Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7e790b3514097b665aa04d6a885111b765ce8c210bd4574f2182304e65e4d294'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.755282Z","data":{"number":5,"place":[5],"id":"293b5df4-e8d9-4023-a3db-66f22f27fdb8","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5eabfce1f1c49500d4da8684fcd51c668e4c9904c29806241700e07e4cfa2a2'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.755282Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xdbf3a463e1fe0ab1c0a5740416b0a0b9765884af63af4759a1c9d39493eac264'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T05:08:53.755282Z","data":{"character":"5.1","sheet":true}}', '\x37aacaa62ed5ee3fc148b1b34b197eeb9ca31306b88a0abd464a35a056b54f59'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.765052Z","data":{"number":6,"place":[6],"id":"34039f5e-4541-49ef-a72f-947e5106ea1e","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x492353e2b0665f4dfa6102b0e8fdfada751330f6962fc69664796a2759ed7bb5'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T05:08:53.765052Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf335550c0665fd41e8a86c67901a74d390ae62459597954436e53bf327ce923f'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.785898Z","data":{"number":7,"place":[7],"id":"a0121b29-d5ed-494b-8461-1ca5bdc8db39","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63a856c565cc95514581435da00cc3c7aa85de0710a4c012ec80d03d46cfc293'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T05:08:53.785898Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x7905d97c8d25b8782d601762d6d0c884531deef691546b69e51d1919f872e485'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.799702Z","data":{"number":8,"place":[8],"id":"6f16697e-fa6c-4c99-9c48-eb10c0176fbc","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbab903b7f6cf6daf48abda2600dc30e692e6d19ce250ebb71c0e7b3ed6bee52a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T05:08:53.799702Z","data":{"opposition":"margin"}}', '\xb8ef901866177b2ec8c50d756f15bfc0698145a207b69b719bdc99784af74941'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.801055Z","data":{"number":9,"place":[9],"id":"19055945-9602-4327-89a5-ce6fa7ffb05e","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e27a7c24a43170df596f4ef2d3bf64ea31d14de2bb64a12781f1f2043b71368'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:53.801055Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x3eb59b0ac9b2b1e6e4157f56418166535e48384cbd72f8ddf4c4c527cc231671'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T05:08:53.801055Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xf04763400141e20da01dfb6662daaa403ca1bfbda19d92335ba934eb4e0966b3'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.834604Z","data":{"number":10,"place":[10],"id":"01b31f25-cd6a-4128-bb66-65d971a146b3","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0197fdc19e71ceba812e51dd8b0760c6bc3ad0bcc84ca1328f11ce7fa3038fe1'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T05:08:53.834604Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x1e656e74590c0cc3d34069c90f1be0d28baf98f3d76a47921c410a28e33bfce5'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.835964Z","data":{"number":11,"place":[11],"id":"c87e600f-c2d7-4e6b-8049-05b1761ce181","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef2e1db6be733003b3664a3951a6f6269cc67593ab49af576f47dd04dcc8c70c'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T05:08:53.835964Z","data":{"opposition":"margin"}}', '\x3d5968b8e32233730a5904306e1881b84ba91e3bd2cbb5e4d2186c9f881f0201'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.836703Z","data":{"number":12,"place":[12],"id":"00fe3056-1324-4bc7-be45-f56a6b90a0a1","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88b4e9549bde20b471fda8701fec2aa9bb21ee838eadb75a16c6c4d6eb79f784'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T05:08:53.836703Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x04aef500d4e77c03381a57349079718b262fc5ea84f33728cd7d89cf6bcd8888'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.840206Z","data":{"number":13,"place":[13],"id":"5c56ab9c-b51c-42ef-a8b5-2989c6d203e3","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf358ccb138ef68b9b646d8875988c03dc86aea42d90ad3a734a34aa2f3aab5a7'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.840206Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x233f350c464e190b14b1e378f4a6034e93a3355470fb0aaad1e5116c550bb5c7'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.841588Z","data":{"number":14,"place":[14],"id":"a643d888-67ef-4db4-9cd7-839e1755defe","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16c993389a479d843802f15242c04bb9935eee9a1ce54df0418cf268681e3a8a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.841588Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xeb089710227842b3f730a8155a068cc20702f5d9cf531a3b7dbf3a76fdb85c40'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.842508Z","data":{"number":15,"place":[15],"id":"65a78656-dbf8-4014-a5b1-df10d7953031","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbdd1ea3daae9fe5f758bceb85a95ff86badaf6f1afa0fef933dc29d463945bec'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.842508Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xec969e87393a8ba580fb47a9fdba3c0ae619c684a6b97b50664e21aaf2a5bcec'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.842508Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xda9f747af341b5102e8d2a148408754af9e70d00f5be5c798ca92b05ae9917b9'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T05:08:53.842508Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x1ba5470976748dd6b130b0cfb9eb35810f95cd445bb6a3689f7221656b325239'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.845218Z","data":{"number":16,"place":[16],"id":"55db0b51-1919-4e34-8e59-c11d7b254157","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb088a264ab555c6a4524014ebf7d16fe4860f6c9f22edfb4393653507bd9f47'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.845218Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x6e5ac628781c9c6faab3238efc156d0643284dde14af62b0f0f4b118012d83d9'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.845218Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xaf9f07f4189e86bf9dfdc6270c3759d0db19aa36726b5de092b705e97ed7ddb8'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T05:08:53.845218Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x5745153c304c415d551a00fe614ca4e0720a047f045f541169df948bd5cd3811'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T05:08:53.845218Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xac4d424335934662586200a86b6ef3da35a7c30689c7610b0e1ea7d4b92a1b19'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T05:08:53.845218Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x887346ca7bcc48959dcb768efdbf0a1d2cd061d821ad7b347d6414dd30b22ae8'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.848792Z","data":{"number":17,"place":[17],"id":"89786add-48f7-4532-b6f7-df46d8ad6bb1","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe95c4f352428463b2c5cc0d0f65a24cc7165d6d75525117e9b57803cc07b120c'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.848792Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf458d12595f9689be56e45596f62e7ab53960801e3d7aba0b62a5a9d21489365'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.848792Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x8ad7667a653a4694772234a66ca3ad1d3ae0b8e1ce74d2ea12bf245cc816680a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T05:08:53.848792Z","data":{"character":"1.1","outcome":"escaped"}}', '\xd0b066302a52254884ed7f92a5c8c87d9a2094950d5443010e6990fe7ae7104b'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.850633Z","data":{"number":18,"place":[18],"id":"7212302f-4e4b-4531-91e5-cb8276751207","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ff66c0eddcfb58cfc09491b37f55044c83a7bf115ef03b0b69a605919f903da'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T05:08:53.850633Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xd6f37ab9d674b469b7f27c3c64920f5d5ba7d12357e0866e8f44e523c23ddc69'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.851965Z","data":{"number":19,"place":[19],"id":"745e9607-c0a1-40f4-b96b-8872c19bb413","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x878c2830dfde4b08ccf316ca8959b48d5c10befff2bc7360c1d1a145136cf90e'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:53.851965Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4fb7d56693ae96a72afd575ac050789ad056899fed087dd1f102daa54dd1f265'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T05:08:53.851965Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x1a1699b1b8ec06eae81592be8f4625c12ec51c929dfacbab91273e064bc45fc6'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.883964Z","data":{"number":20,"place":[20],"id":"5aa7ae7d-1bcc-48ec-b63f-00b6ff3c1a20","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe39f85fb50f334f7e9e243fb1ce043024cbb06eaa7263379da351de2527fc3ed'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T05:08:53.883964Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1d450a4fe6e0052998735982a2a42a230f818adcbdfd412e45c1ecbf3fe6e7f1'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.885557Z","data":{"number":21,"place":[21],"id":"af6a873e-80dc-48b6-a27d-2646a8ca2b9c","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9393d311c6b304e1fa5c8535355517d06e8f269efc7ccfaa42dee869beab31f3'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T05:08:53.885557Z","data":{"result":null}}', '\xf99062155ce01a95003bb30e7738388ab46325993369749b296a65b9ab8d2ef7'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.886227Z","data":{"number":22,"place":[22],"id":"08c681a6-3180-4e09-b551-7911b9005e99","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fbc85f1ec18ae5cf5c93f22ccfb7cfe93f49591f2f5a3f16805614182e761b8'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T05:08:53.886227Z","data":{"character":"1.1","levels":null}}', '\xcf86533abd6ee169c37084f9526cd2c3ca2e62f9df3290e7bdee6c0d310f1643'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.887305Z","data":{"number":23,"place":[23],"id":"ce1c7ca3-593c-43a2-8590-d6b79be5e231","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5f5d5aef5e859863cd054929af8d325221166d05bd608c556461ec0e08a3057'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:53.969079Z","data":{"item":"02b833a1-c0a6-4136-be94-d5a9a43258b6","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xafffdc859ddc2cfa519ae79a779f4267c700da69c7a858fba075c78fb6bcaff9'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.887305Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8b5c201878644734e121ffea6378a01aa20abe8cf7cdbc19a3fc860f8fe03f85'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T05:08:53.887305Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xd103b042c2880f9688e9fef8394ee9ee0a3c65db01764c011528cfae6fcf636f'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.893919Z","data":{"number":24,"place":[24],"id":"5a6f3bcd-5906-4513-bb18-e44de9c7cc18","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x81272d2c5e95e948abe4e898b9f9b2cc84ee2b2bdb826263b016945e37143cd9'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T05:08:53.893919Z","data":{"minutes":360,"rounds":0}}', '\x26ab6f876a5dccd880ac704b08d73a95351e4d72202d039e77963b748db2a97a'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.894815Z","data":{"number":25,"place":[25],"id":"4252c60f-bf45-465d-94f5-ad721741d356","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0169bcb9f1539e15b00600d98006742c1bffab9a3a9e678d3d87d016438bfeaa'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T05:08:53.894815Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x9e37a79285fc66046854c98d17d9243a6309cb43b3f5f551d42b719a8b56c57b'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.896030Z","data":{"number":26,"place":[26],"id":"67a1fd63-6eaf-425a-a424-90201d12417e","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3431f4469289fab5af95ecd255e68cdd551e05e042addba853fd071d363bc66'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.896030Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xab3394f54cc2c7326074cb6be7f7876175177a1f62546645cf9461a607dbf13c'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.896030Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x2d02d8da06572600987e15b67f43ce7bb8a1407ace39fe2fa0ba3a95cc25a3ae'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T05:08:53.896030Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x686d192d8509bb84f2ba123511276232e666f850ef35de398f60e6eccd7e7aaf'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T05:08:53.896030Z","data":{"character":"6.1","steps":1,"open":true}}', '\xce7e60100f8bcc998108606b03b7e7ca8e4273dd02ac473d6694ac76c8c9c2d6'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.902249Z","data":{"number":27,"place":[27],"id":"91ad089d-0d34-44d9-bb31-3c2958307922","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f922e2d77c86ab8d820d21cc58aad77b911ed1eecad7edf00096b6bf583361d'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T05:08:53.902249Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xec5bf438e3227fba3009bef739184ae02a9b97015d0e97a20ac002d7caf30e6e'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.903552Z","data":{"number":28,"place":[28],"id":"8d279639-4e7e-47de-9142-195c3facdb79","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbfe9c48cde061370099e90a2a0f7f835907b99b34bfd97a805f64cfd32ddb5bc'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T05:08:53.903552Z","data":{"character":"5.1"}}', '\xa338344e2e9eeef12adb9c3609eaca2aaeb0e0b9ce8e3d966d266416f01813ef'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.912906Z","data":{"number":29,"place":[29],"id":"7d6c380b-d56c-47e0-b7d6-abda45125d85","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b48b91c577818a65010e05707ae472d627d917a318c45b95aa6b989dc2042c3'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T05:08:53.912906Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x9c238e3933999f191da1b4c782ed9fc8698823b46de74a686740551e14eb2570'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T05:08:53.912906Z","data":{"character":"5.1","levels":1}}', '\x164ce3e22ace0a5baeefc26a84d42b76d6bccbe4ac88cd9efb6afe8cd48f70a2'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T05:08:53.912906Z","data":{"minutes":1440,"rounds":0}}', '\xb853be7d9009d8085bd91864d05de60f1d72875972e0dd294300e4a85f106761'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.914525Z","data":{"number":30,"place":[30],"id":"3cd30d26-faa3-40d7-98d3-70f487893abc","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd90feccf1e6981dab96760644278c3febc441f522983cf7a46760bd30e3a46ed'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T05:08:53.914525Z","data":{"ends_fight":true}}', '\xfb57461bc5cc0f81dad6b7a01f368944ac9f15e738b5ec036c1fa2b74253f0f8'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:53.924515Z","data":{"number":31,"place":[31],"id":"91e8a40a-f218-4daf-bc48-16a05b53b15b","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb012f2ddfc3b0b2cabbf5c390c2c2b85c3909b898eb0f585e73792ee121e6b17'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T05:08:53.924515Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xf2697451a7c6cdf89cba5e42ce99c69011454fb103e67c2372d99f9c8c5b653f'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:53.999721Z","data":{"item":"dd48c45d-783b-4a5e-a31e-5faa0c44e3bd","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb3cf594b756bf6a2458818346d422ca95b86933ea4ecb24c617a525503d75985'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:54.027725Z","data":{"item":"f5bdac99-35fe-4793-a938-57fb51fd1de8","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x02edc6c2a1c09b0a3ba982fa65dc7c8733d9a3d01cc5bf242e8969151351cebe'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T05:08:54.040997Z","data":{"item":"f5bdac99-35fe-4793-a938-57fb51fd1de8","notes":"Let them argue first."}}', '\xd7daa1297e26ad54fa765aacf8be525b251d5591cf178bf7dfadb355021c27ce'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T05:08:54.048765Z","data":{"item":"f5bdac99-35fe-4793-a938-57fb51fd1de8","rank":0}}', '\x7638f50518656e3b42dc872e48ba60eea3cf879018cb58a96a26a37fc2594955'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T05:08:54.058494Z","data":{"item":"02b833a1-c0a6-4136-be94-d5a9a43258b6"}}', '\x97cf75ac827120d669b2bc31a38c5536e72523f1f47e8ea6501484405f1c7711'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.116187Z","data":{"number":32,"place":[32],"id":"4ec3db39-3fe2-4014-bc8f-4b705ba93769","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"dd48c45d-783b-4a5e-a31e-5faa0c44e3bd","held":false,"let_out":[],"shows":[]}}', '\xdac7b4e7d171abc7bf792c0c580135b3a3aded4b945aee072c1832b70613bb71'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:54.116187Z","data":{"speaker":""}}', '\x084f1b8fac3eaba3a989323e5026c2479489892dd0195686d0b2ddde3ac3229c'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T05:08:54.125443Z","data":{"name":"reves"}}', '\x8721c9c27372e2e55411ad747fe1fbc19c1c08c79b93da405beb6057f154e313'),
	('192f1be5-d7e5-4465-a760-d38af9dac50a', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T05:08:54.129581Z","data":{"archived":true}}', '\x6cdfebafb20d8d324d8378982f48f9c0329ed65f1d2c276ae465c662fd3fa912'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T05:08:54.376820Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x5c85f295b6d145e8f6806c1d8b72cd156d7cfec2fdfd07ae2f4662fed4272a59'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.379083Z","data":{"number":1,"place":[1],"id":"c9ec5feb-583a-4c51-8ce6-fc1f1efe94ab","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x476d96a3519b79c588699a4e6fa6fca78444bf834fa5e3306a0783fadf074a6d'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T05:08:54.379083Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xfeb737f6de489022f4e5b00c4bebb5f991377b5200a62f9d2b1d1f660bbb0800'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.391351Z","data":{"number":2,"place":[2],"id":"5993339f-a7f7-41d3-9d53-53810908f10d","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4e2a45b824e748bdf5cbe29185eac5ab65bbbc15cb08f63b354fae4117c1513'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T05:08:54.391351Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3599e1d10664cd5568c0d7fc2cf2760dd4f4568707b612d676d9c36d92bd217e'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.405655Z","data":{"number":3,"place":[3],"id":"90d9352e-f0b0-4576-8a79-f562a90d3f0f","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf017ac3250c3986f2d54dc9cd6fb2ff6e1eaf5fd25bcb40623299516b6e01101'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T05:08:54.405655Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xf4b879f26699e37caa3935f55b5a6f754ea7b891b6f2905f371e2ec9e202cff4'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.421029Z","data":{"number":4,"place":[4],"id":"1b0cdb0b-d9ab-4159-baff-197741cb640b","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e7b870d82032b72a98f0307749a442c9e2af3164e0487d305fba7d0bff720dd'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T05:08:54.421029Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xcc0611dbec8d802279b4ddf9f579d7a1c3686230b32342cfeaffea104e4d6ef8'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.424581Z","data":{"number":5,"place":[5],"id":"0ebca5e7-8192-4a69-9de1-2df3c355afc4","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x119ce8ecc1e037c536e712a78ae2c9b430e02c54a6e37b69eeb4a82ebd9f009c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T05:08:54.424581Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x0d9e978ccb6871db18533b202fa0cdd04774e963ba7aa9dda490211d8988544b'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:54.424581Z","data":{"gauge":"dread"}}', '\xe003cd5a550cef29b31b490ebe26154ab704eca1229283db02d33837610fa886'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.428501Z","data":{"number":6,"place":[6],"id":"c0035e8a-70df-4d94-9594-e137546ca895","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0edd0e33f5c3241d6d07f9d3146d1999a04c70a28759f74cc12895dd81a9eec8'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T05:08:54.428501Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\x0b4be86388853d6465aed59a047c82c50a89fa73cf2127fad7d09405c6c418da'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.431993Z","data":{"number":7,"place":[7],"id":"ba4fc6af-7457-4db1-85d4-e2aef8fb3532","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06171d355871e5415a6fc381f61ab43dab35fad82ee689f4eab4c2f2e6858f56'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T05:08:54.431993Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x8417f404d01a60a571344a84b9db2a0c99bf75371e29ed671f0279215ce78d22'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.433014Z","data":{"number":8,"place":[8],"id":"de5ea503-099f-4023-a167-cb75fc18d779","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x355d03f16428bfa6c50d80a311032ef2dd98e87206ebb55f05804448edc757a4'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:54.433014Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\xeace19051362bde42889e6416d424236f2f6ae2f5a450bfdb24e8cc2b30e8638'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.441161Z","data":{"number":9,"place":[9],"id":"97ff5912-8656-47be-a002-68a57deffc33","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfe090b22637451c488db9dbc835a9e4f8f75e88eff779660c5272a8e5d88fe23'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T05:08:54.441161Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x9fec0d792195661e104660a1dcfdf26a3c7bcb048f3c3652cd0127290755d34f'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T05:08:54.441161Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x0ad7091acd8e4e80b7a73721ec5b63d30707aa65621fb6baeaaaae30a0d3e33c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.442623Z","data":{"number":10,"place":[10],"id":"582c2cf7-0170-4b3c-a4e9-0309f655fb90","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x003b087ef5d95d4dc0d5f6e69b0406032d976e307e8d383b7642bbfe43b276ed'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T05:08:54.442623Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x4cec51b41a5ce6ba893166de871eb670fd3d2771c322b205a63cd0c42605af75'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T05:08:54.442623Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xcb209505d6d8583cd1b47e5813f5738dd9e6c0b27eddd0b0cbac6fa350008130'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.448315Z","data":{"number":11,"place":[11],"id":"92873e1a-2867-4f49-b80f-f09094834139","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe071b4727fb72d86a5c99127b7e9fd871df5959b6eddaaf9b392a131c6821d66'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T05:08:54.448315Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x25bce347ba85366d544de03f0ede54d86279edfefd4cd16872c749b61c088d09'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.449578Z","data":{"number":12,"place":[12],"id":"62072e1f-9a2d-4c58-bc92-a155a2f085f5","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x507d898b48a2ba9e755cf7a488ccde0f1bb76ebb976e7d9053c8e11652f2cf02'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T05:08:54.449578Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xb65441a327f5759d4e64e8896a067351a58c7c81c46392df5c7542037edc8321'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.450456Z","data":{"number":13,"place":[13],"id":"e2bae453-dde0-41e5-b2b2-96c75a473396","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x378f595b3413a0fb645c8ab649bf05d877a7504c1c2a994c21242958853fb818'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T05:08:54.450456Z","data":{"character":"1.1","use":"defence","target":null}}', '\x24798128a3a30138392e064eb093f68563778e5424b1bb40bb33f4e6f5eb0dca'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T05:08:54.450456Z","data":{"character":"1.1"}}', '\xd18c90b9fbc9f2a2dfccfe91448679cf4f4ee830e779b7c1939e638a319af5e8'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.451221Z","data":{"number":14,"place":[14],"id":"5d0cddf9-b563-4999-869f-8e8727c99691","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa713afb6b959c58345bdb22614eecbc54dc65e95659c196eae5915192ef1a71b'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T05:08:54.451221Z","data":{"character":"1.1","trait":null,"points":0}}', '\x475913b720f03739c8343f5175f07293edeef3ecf837c14ef43d67e0ba4cde9c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.451910Z","data":{"number":15,"place":[15],"id":"d6eb9a8a-b7df-46d0-a967-f22591d849a5","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9efb2358149bfbb654cfcc3b27a4ee992c5973c17173f7d7b875fabaf37211e0'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T05:08:54.451910Z","data":{"rule":"zero_trait_out","on":true}}', '\x21399c44b934f5cd759fdadcf5795197e2c0db2fcd58234ff8812b5d5b18e5e2'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.452330Z","data":{"number":16,"place":[16],"id":"22d06a41-11bc-4fae-aac4-30073c236fd1","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35c25e80ac1be5d0f745fc8a06802cc92d6cca9c438bb38bf4a7f71394b8d3f5'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T05:08:54.452330Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x7e79641210607377e0306d78826c82be9b275607a5549556cac2444719a0a76c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T05:08:54.452330Z","data":{"gauge":"dread"}}', '\x47f50e7952ee6e654dba508881c803d15095da3620f59c0b1625c08506f8e8da'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.454422Z","data":{"number":17,"place":[17],"id":"787001eb-8100-489d-84a2-f02e44a336a6","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c61310258680390589c1acc12d03af0a95a4d712e12883fcaebed969fa5ed95'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T05:08:54.454422Z","data":{"character":"1.1","use":"glory","target":null}}', '\x011f54fee30a658a213339b803d53cdc2866b9f354d455154ecd382f06c5d9c6'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:54.454422Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x0187f0e00b48b951cd292e6940568f2efd7f316dca671279120a4f664199915c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.455628Z","data":{"number":18,"place":[18],"id":"bed10bc3-e203-46af-8019-e0df0530ceba","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9fd56eeec9e9df726cfad9f538579435e632f680e278b36a962e3365713b555'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T05:08:54.455628Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x4da5f7d6e66e89ca25830746c0698eb6f2aaa071bbedf64224363514c41f6e5a'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.457731Z","data":{"number":19,"place":[19],"id":"526a0cd1-7540-4f4b-a7c9-26c98d9c10f1","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b118e3eb32530514a3ab996445f2d9e19004316b97c3bb9fb81860b961009b1'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T05:08:54.457731Z","data":{"character":"1.1","accepted":true}}', '\x0a7ae59386683aa9d1f6ae34ca14763b828a1339dc3420811b8ca41b2add8c89'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:54.457731Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x5213f526fe16cb1f6794889247cf0778bb4dbbd01d2fd88b8d76bdd494a5ea6d'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.458726Z","data":{"number":20,"place":[20],"id":"d464579c-04a7-48e2-939f-2c74d16277ad","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8488a1faddf275a007ad53f5b79493426a9e3c8b15912250826b2cf5ca21bc3d'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T05:08:54.458726Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x97d7d56766412bc34006edd8bf974757829e04e6a4dbf1fa2742068d27857e5d'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.460955Z","data":{"number":21,"place":[21],"id":"7d46ab98-f7bb-4296-aded-01a1ac894e25","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfe17a3a95a041a5b416cfa98f27df2a9c772c785f36c96f21728c1b34db2da02'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:54.460955Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6fe7dc475da8e9f8d8bac841d01de24ec8ab4a21b019d0bc43c63478fbe19cfd'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T05:08:54.460955Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x1f6273f65acada127dfc5b3c092a9dcb1da840a49bca0ca0b6bb785221f610eb'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.499636Z","data":{"number":22,"place":[22],"id":"3fd08572-1a8d-413f-a661-13cf91b1af28","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe98ce2ad4e62d3e7cd5af76fb46ad6cd0e5873f61acc5339f3b06b486b128f0f'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T05:08:54.499636Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x4e0a34dd36741185ecbb459e26bd6dc264d95409f5166c03dc8f28d9b2b203fb'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.502415Z","data":{"number":23,"place":[23],"id":"097b055a-fad1-45c7-9cf9-abf6f7acc739","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa114215af67bf502b05d528d81f082a9a673c006f598ac0ea2fe77e3d5009969'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T05:08:54.502415Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8c0d90e2031951395ea932bec36f2d7ea0753113393a21c761e71e834324e8a3'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T05:08:54.502415Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xf8cdc33c4f30fd6611db6320fafb002aee089ec4c2778fd4b6110036cad1bf11'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.541623Z","data":{"number":24,"place":[24],"id":"37e5c985-272a-4b50-ad12-f97a6e3f7f26","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99c9e4d2aa78e1d951c294e7db0d73f04ce02957dff1a9467a44b9521d523856'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T05:08:54.541623Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x0f817e891e12387c07dbee09723785ba999fb258a6d73b4fa827c6bfc9f8490a'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.549720Z","data":{"number":25,"place":[25],"id":"a5262ea0-7240-4b8a-aac9-f3a4c98c55d1","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea7b0c77e5011a0166a68e8a95cba7fcc765fecb48a1b3a0a532ba22183faefc'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T05:08:54.549720Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x8566985850d78fa2d519e89a48e90e8041f0ad645bfc6d93f887c324b02e2256'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.562174Z","data":{"number":26,"place":[26],"id":"277f04dc-27aa-4a56-bb67-b6b534c8a396","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x03cbf57f607d41d741a2da59ed7332ffb5a3570db62921b3f5c7bdfc902c5ab3'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T05:08:54.562174Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x38472f105765087cfe45f7f9a24e9f9e46ffbd4e5d3449ccb737dd20439c3811'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.563126Z","data":{"number":27,"place":[27],"id":"d241bd11-ee56-4bf3-9b85-d2de95ab4394","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9af89845eb8cd32d03707c41dc0e406117765353fa0b3209bd9eda58806be48c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T05:08:54.563126Z","data":{"character":"2.1","fate":"retired"}}', '\xd22d8e3406fef6e1976259b643f3ff0c6c14915d4d1a4f82db25ca2542b1a717'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.568361Z","data":{"number":28,"place":[28],"id":"961d561a-daaf-4001-867d-761ef22fb115","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a32b6809afa65c35a71db0dcae5ffa0a48e8f5736ad76bf8fdc15d1e5b958de'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T05:08:54.568361Z","data":{"character":"2.1","as_npc":false}}', '\xdfee504ba5a5a9d1f001d9328ff2ac1664064cfb60c44479263ff9b93d71dd71'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T05:08:54.568361Z","data":{"character":"2.1"}}', '\xe5a19bb6d383f1bc384ba8e2361bb32a14f803389486390c92dd4de493528f3c'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T05:08:54.568361Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xa5d5d4892b2234e19db5fb8167e7c1fcaaf8d92830959dc40e1e591d03b1e80a'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.581691Z","data":{"number":29,"place":[29],"id":"30a10ea8-e44e-471f-b000-cf33ee7c1feb","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x130ccd86629105a75b93183ee3bf19780b2cb9fe1859a7f4c03b81a7d7d4c597'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T05:08:54.581691Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\x7f071a66206bf7bb469cfd9e8cf0516e98637a7386e240de4cd82f9f371cb7e8'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.582844Z","data":{"number":30,"place":[30],"id":"95d348e3-f2a5-4d6a-be11-3b8a74290be7","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb775b5120fbdbf0945a9c66ed8899d551a3f3cf7ec1a969f6a97444c91819cc7'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T05:08:54.582844Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xf58be654d138158d72fa9aa3de40460952044ea610ff5b526f243f19c5f49cf8'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:54.619265Z","data":{"item":"ec62196f-6eb4-48b1-a196-3c2d6abba9dd","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x95d747d5f4b26852c4894c9200f2125edac7aaadd3c975b0661ef627d88ffabe'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:54.657227Z","data":{"item":"ecab93b3-5a1b-44b4-bcb4-1410380b07b7","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xbb487847eede7c5ea09c74bd0ccf2f613b3842092ecf8cbd750899f9655952c7'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T05:08:54.693169Z","data":{"item":"87b82368-a7eb-42f6-bff1-35a60e280d05","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x6cd38db3cd0869486a228c83484e226c07df036bb13ed045a514cdfad8f316cb'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T05:08:54.702592Z","data":{"item":"87b82368-a7eb-42f6-bff1-35a60e280d05","notes":"Let them argue first."}}', '\x8ab1e7cc65263374b2d09d0290669c78f4052cc07bdce010a494f637269f4637'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T05:08:54.709277Z","data":{"item":"87b82368-a7eb-42f6-bff1-35a60e280d05","rank":0}}', '\x5cf88fdeee910482a463bd6ea809472d276d9c6de949a456043cb5598561b6dd'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T05:08:54.717864Z","data":{"item":"ec62196f-6eb4-48b1-a196-3c2d6abba9dd"}}', '\x123f696fd039b815bf828d2228d788c95bbdd0f596c342e0679e969c0c6deb6a'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T05:08:54.756433Z","data":{"number":31,"place":[31],"id":"63d31a32-47c0-41ce-8a2e-07b09abd9762","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"ecab93b3-5a1b-44b4-bcb4-1410380b07b7","held":false,"let_out":[],"shows":[]}}', '\x0d5b87de85636bc9887bc33753e97e7fd75d304e3d0358c67b8ea11bf8cf2a9a'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T05:08:54.756433Z","data":{"speaker":""}}', '\x8229a0e15d4474f1f12c31f3a43f00d952fb2799a7c77fd81f0a71222148fe10'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T05:08:54.762681Z","data":{"name":"custom"}}', '\x210456b5c9ecc0bbdac44c502e08b247573339105dead0f128765dd33ee3238e'),
	('9ce1ad5c-1561-470f-b640-2d392bcaec11', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T05:08:54.772139Z","data":{"archived":true}}', '\xc8b9782e882c8de6619fb6ee02b40f5e055466b585ca05a16e96e5762030dc00');


--
-- Data for Name: waiting_requests; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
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
-- Name: posts posts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.posts
    ADD CONSTRAINT posts_pkey PRIMARY KEY (campaign_id, webhook, session);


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
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (campaign_id);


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


