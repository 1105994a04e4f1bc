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
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 1, '5764a283-c40e-495b-a28a-4ce031cee453', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 2, 'eb3cf0ce-84d0-495b-ae6f-0e8d56819645', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 3, '0c665b2e-bcfd-4475-be8a-80a4ad67b69b', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 4, '25328b53-5c1b-4ee6-b7e1-e0d5a7e8d545', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 5, '8bfcfce0-b6f5-4ae5-a504-cdd538f602e5', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 6, 'db327863-8f45-4049-9506-712b7a16d4cd', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 7, '7b4bf997-b898-424e-ab3f-66023fdaec58', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 8, '05389a98-2fe6-43c7-be22-33211f454629', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 9, 'd04faec7-d822-4732-9dbe-81640a237fb6', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 10, '5168ff15-e7dc-4377-8af1-82fd1544bc9d', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 11, '4045c1b9-7c53-4ed8-ba15-d31c428eb00e', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 12, 'a7e6c560-574d-4fd6-949d-04ff311b868f', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 13, '51349631-c82e-492c-b8c9-757884ba533f', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 14, 'a6a925df-87b6-4fd7-a29b-48207eae7b70', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 15, 'f60bd543-3b87-4a97-a0e7-b6ce80a3c554', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 16, 'f62be12e-250b-4785-b072-be8dffc923e0', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 17, '21b40f44-f5ca-4586-b3e6-1f5eb41346fd', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 18, 'c0dba328-c472-4ff0-8b4c-e297638371f1', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 19, '8bbd44d8-f408-48c8-95dd-6b022c30286b', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 20, 'df8637da-a7ae-4ae4-bc5f-de54aba1d967', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 22, '3d488fe4-7baf-49ba-93b6-f99a7808dc7d', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 21, 'e302b556-a990-4189-94bd-6de29d7561b6', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 23, '56f6217d-31bf-40af-9338-af0afd6c4e18', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 24, '14ef5449-b02c-4662-b9e2-32c0f177235a', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 25, 'acd0f29b-0da2-4904-9c18-4461441db277', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 26, '1d3220d4-503d-4495-b3d8-0c733ba4720c', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 27, 'e25614c5-243d-43ee-a485-146f9aedfae1', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 28, 'a97817b7-643d-476a-8624-1d151da21ab6', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 29, 'ba114e8d-b8d0-486d-8e53-5a1ac4c7c24a', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 30, '38390bcf-df1d-41b1-be7a-90f07019d205', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 31, '9d2f6831-c7c6-4c29-bd2b-b57ea7fd2156', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 32, 'cd9797a3-0793-421a-a43d-cbd50dc7c2e4', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 33, '58e72903-ef5c-4501-8478-cb1c4417e600', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 34, 'a1545500-6b3b-4580-afe8-20fceb0dba1c', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 35, '43bb7f84-a3e8-4bcc-ad63-ccd04cc36d20', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 36, '62ac2523-9875-484b-b55b-1709d6191545', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 37, 'd224d25d-ff8e-448c-a76f-d29cb2af31b9', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 38, '5f2550f3-3cc9-4cd9-bbac-3c50b92c8095', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 39, 'fbd6ac72-31ea-4e9e-afc9-504ae05407af', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 40, 'b001da8e-ed1c-4bd7-a251-94ff3ef1738e', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 41, 'ce686bb1-03a4-43b8-b580-e692e071389c', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 42, '8c7089c9-89ce-40d1-9565-6d98ce757d31', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 43, 'f9963969-9306-4108-a510-f7cd524ffb41', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 44, 'a6c15a31-9d24-40f9-89a5-ea2f6be1f67f', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 45, '1c5b7c92-770d-4248-bfeb-ec47e2f6fb04', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 46, '5b9155dc-9d19-444a-9077-45765a25f559', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 47, '1aab45ce-73b5-4409-a5b7-4de3c6ad3f1c', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 48, '3a9b6c26-884c-4c90-9eaa-45c45f8ebff2', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 49, 'b81f6a63-b5f4-4045-a09c-105ee5346668', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 50, 'eb983ab8-5085-4001-86ed-e2f38e6a0433', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 51, '1e917f35-7991-4399-a0de-ccc1ac4256bd', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 52, '85b705a6-c8bd-40f5-9f09-683d5b95ba42', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 53, '92368a5e-18b0-4328-932f-dcaa822a549e', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 54, '48dfd2f6-dc25-4cd4-851f-052fa71db811', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 55, 'cfcc831c-5222-4a82-a854-2d569194f4dc', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 56, '607c43c7-01b3-48c3-9417-d552d502470f', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 57, '481261a6-97a8-4083-99e9-c08ba4bc031b', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 58, 'a42958ad-5ea7-4c2c-a0c9-cdf1f5dc327c', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 59, '8edf9685-78ee-4742-9ea4-6b8c62638de0', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 60, '28f39fd1-600b-4cb2-a1e6-a2e19a339dc3', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 61, '085cf9f9-db19-48f7-89f7-1c162bffdf70', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 62, '6d2ef247-4846-4b3f-883f-947d91d6c929', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 63, '10274ec6-46ba-4e18-92ed-cfa26ef944ad', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 64, 'c300ff60-fe13-4dc5-914c-1cf14cf18a75', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 65, 'c5b41235-3f49-474c-a304-499bf8084251', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 66, 'dbeca90c-7e88-474a-bce2-a18aeeab8e68', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 67, '8305dbf3-50ce-4d39-a9d4-4b02f0bc0de7', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 68, 'a0abdce5-0258-42d9-add9-37ab4a29f600', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 69, '092a625f-4132-4a8e-9065-efc6da5d6636', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 70, '3346eb4d-c6e6-402f-868d-0411e9cadb26', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 71, '0f151843-77fc-4ec2-bcc6-68e8dd71edfd', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 72, '59ce9d18-306c-4873-af89-d8b89f23e78c', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 73, '1614886a-eb2e-4f67-b129-8f8f43c9d3a3', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 74, 'ce3241be-1cf3-4fd6-8900-9628ea038b6b', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 75, '6b0988f3-ff9f-4172-a6ad-4c2d0cdbe873', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 76, '56960a9f-342e-42c6-9b04-0ba6094b0941', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 77, '8f1fefb8-156b-42cb-bb43-12071efb7f52', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 78, 'ad7f97b7-fee5-4238-8077-6c80d40e6cdb', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 79, 'cbc78251-bdc9-4fd2-bca2-0997bd0268ff', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 80, '64b74a5d-fef2-475b-af60-c3ba2e1d9ec5', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 81, '7057a998-f67f-49e8-989b-6de64619205e', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 82, '31506db4-823d-4885-877e-af29480bc34a', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 83, '763b2cd7-5ebc-45c2-8e1a-4fb8a33296e1', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 84, '95bf151b-e167-4335-b5c0-c30387f948a3', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 85, '5e6a5781-5a02-4213-b51a-e913e0a39bb0', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 86, 'add1e588-e62d-4ea1-9ebe-9d2d41079afd', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 87, 'c2045b03-0abf-44c0-9728-e2b3fb5d06ce', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 88, 'f628383e-162f-4f7b-bdfa-5c3c4d17c46a', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 89, '849b816d-9529-4ff7-94f1-d670c59f1f68', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 90, '7d10dee0-fe94-45e7-ac72-17e51f8257d0', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 91, 'b5bc68cf-b37a-4ea7-a675-d5bb272b3c47', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 92, 'fe46e812-e186-438a-9766-afbe7bc28018', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 93, 'daa13373-c550-4fae-974f-a694daa702fd', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 94, '89a86a58-9807-4fb7-90a5-c7bf5db2b0ca', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 95, '6733a7d9-53d5-445d-842d-c45d1fb69bb4', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, '86158c04-2d32-4979-8468-98efb5d3c135', true, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 1, '290eafb9-e786-42a2-8d03-6a1724ad1038', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 2, '08fc3496-2925-4f79-b789-156e49feacce', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 3, 'b9ad4110-cc75-4083-bc27-e2e7eb0458e0', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 4, '90357fe1-c31f-4c61-bc33-26dca5076a30', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 5, 'e25735db-f71a-43c9-9d6e-2411f618c75d', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 6, 'a48c2a3e-b81f-408b-b442-3fa1c49130fd', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 7, 'aa5b474b-55ef-45db-8d74-e1118ac3cb41', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 8, 'c300fc90-4d1e-46f2-84d8-c88f955e2764', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 9, '88c82c46-2189-4fe3-91d7-7fde7d4caa2f', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 10, 'b40c9890-ae4e-4d14-98a3-39818dcf1b7e', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 11, 'b0b23fa5-fa03-4e89-bcdb-2caeb9f2105a', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 12, '3680912d-6fc0-4638-b95a-47c0da32186f', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 13, '491b488b-b9d1-4bdb-925f-04a4a3e85625', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 14, '65447064-7d33-4601-bdf2-784e693ebdff', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 15, '5eb72509-1e8f-4273-acd2-65013b83414b', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 16, '7185ff64-4af5-43d5-b4c1-4261aaa6d243', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 17, 'fd8b088d-d364-4edb-9656-10862f46dc94', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 18, '0a6eb5bc-158f-4da3-942b-d9bfa8afcf08', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 19, 'f7f8dc4e-70fa-459c-ba2d-1f77afd7a569', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 20, 'ee757c66-0adb-4971-bb03-96c4389a82c9', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 21, 'efc0e52b-68b6-49c6-934b-553d53c54337', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 22, 'bafa9804-3268-49ea-93a0-271745f56e45', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 23, 'c315209c-c126-4ee1-b91d-52a7de3a47c4', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 24, '8c0c88aa-ea04-4c31-8685-5dee2d1bfc7f', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 25, 'df9f9d58-88f4-419c-b252-25b85ebdbcf7', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 26, '84723d71-f741-4e6b-8d74-498c4be422e1', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 27, 'd3c45d66-41b8-448b-ad61-392dfc3b86ed', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 28, '6b46baa6-cb64-42c6-a6ee-91c4948c684d', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 29, '61827cba-ca2f-414a-ae9f-4c16a957559d', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 30, '34643b40-c11c-4811-a889-613a587e268b', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 31, '18f116a8-7c04-4af3-a746-c27cc5702be2', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 32, '67783340-c816-4d7b-b015-f0e22c9b20b0', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, '5a0612fd-888d-459b-ab43-25303c43a9ff', true, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 1, '01a4cf72-4f3e-47f4-bbdf-1f8ef5dbee6e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 2, 'd549740f-aa56-4fab-b04f-2cf0501644dc', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 3, '44d0d0c2-3dbf-4ca0-b461-4024dbeeb002', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 4, 'c61dbbe3-a24d-4709-a3a0-545823541e2f', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 5, 'a54ba91e-2554-45a5-9a3e-9894b828baaa', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 6, '9b850581-fc04-4918-aae0-b6a7f7bb52b5', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 7, '8b9a27b5-d8e3-4131-8eb9-7d5250d0a38f', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 8, 'c854bdef-80d7-4074-9179-9fc454ab45cf', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 9, '80245469-9d49-4031-9881-b14f774e36a4', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 10, '596b2802-46db-4ca0-b6fc-7652a4ac5f10', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 11, '961108c9-ec34-4752-b65d-442522f0067e', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 12, '20dd937d-ef38-4ff8-bb49-728f8ea8803a', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 13, '05141a90-cdbd-4c30-9e97-f24007cae6a5', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 14, 'b5a5f0c5-8778-4b23-af73-85da41628300', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 15, '02415d69-1685-48cf-876d-e53ff57a630e', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 16, 'a21a68ba-c264-48af-b1e9-0d191d5bccc7', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 17, 'f0b4c4c8-0fea-4bf4-894a-1739f7dcae24', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 18, '200f0bb5-cf78-4313-9ce8-89a5d9b2a9e1', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 19, 'ba150f45-6c54-454e-a309-454bcdfe4b4c', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 20, '21309b47-014b-48ba-b123-141504eb8fc5', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 21, '24db9377-a298-4367-a162-7891ad2e4d1a', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 22, '23c5556e-d1f1-4135-9543-8fa55efb0a44', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 23, 'd141248f-c020-41af-b1a0-f0f60c88ae45', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 24, 'c3e1e44e-29d0-44c3-a677-345473c38eba', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 25, '2b5c4715-f329-4f6b-ad10-11846d13f929', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 26, 'd14df35b-7102-417e-97ed-5b76955e833e', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 27, '4ef2c9b4-89a9-4282-9a8e-d50375a8f5a8', '{27}', 63, 64, false, NULL, 27, 27, 'chat.1', NULL, NULL, false, NULL, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 28, 'b059a302-8f25-4415-a91a-f7d0ce1a46da', '{28}', 71, 72, false, NULL, NULL, 28, NULL, NULL, 'cb45d005-f592-46bc-a1a3-27a6f62142fc', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{51}', 'star', '{28}', 'true', '', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{52}', 'star', '{28}', 'false', '', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{53}', 'star', '{41}', 'true', '', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{54}', 'fight', '{26}', '[33]', '', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'custom', 'custom', 'custom', true, 74, 28, 27, 3, 27, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{72}', '1.1', 'Léa', ''),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{85}', '', 'Léonie', 'Léa'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{85}', '1.1', 'Léonie', ''),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{5}', 1, '', '', '', '', 'gm'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{5}', 1, '', '', '', '', 'player'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{16}', 2, '', '', '', '', 'gm'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6d017ef098084f62c36ef0e097920519725567acdb7a2ef6448754b4a2c2d4e0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'df1f8c8f942bc980588491691a8ab855dd1e03bdc89c1cdac079f45fe9d69b3a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8f755e1ca1ec445d153db082253a5204b33884458d7be99686ba0e0c3fc773dc'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'b055a31b0d9a2dc8973b9989608269e03991c0041f965832a2cd1ef2eefd786f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e95a43db77afef56d40aed4dc161b7774f660745991a224f2d4e77beb123adb7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '70fb185025acb9175cb001e7387605f1ba5df7e7b90858cfb0862ae6373bf3ab'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'b9f976fa6a2eb9ba2bb14611c2221e39a5675903787ec1aad1e6a85d21f8b423'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6fda096f73df652b322d6e55c95efe90a0e602e49a932965338bda9e10ec29e3'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e3ce2ee1d3bd2a28bbda2c597190952b9314056cd07afc05f71c4b2b126960b6'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '16ed7073a790391e97f20e1834ef118ec8b7a16e1501fbf2dc4e5031f738b146'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'f89133b777def86eaf76c12fa2da59834ff5ba2b3b06ef862bdaac3f1a218f64'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e084b7d64f3185b7edd847df3fe1cc60f9542f306a22fae6879d2b9c1e52c099');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"faces":[17],"dropped":[],"sides":[],"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"faces":[3,12],"dropped":[0],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[9],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"faces":[2],"dropped":[],"sides":[],"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"faces":[42],"dropped":[],"sides":[],"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', 27, 27, 27, '{27}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', 28, 28, NULL, '{28}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{33}', 1, false, 'won'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{21}', 1, false, NULL),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 1, '{26}', 'On the stairs', 1, true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 1, '{16}', '', 1, false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{38}', 'threshold', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{39}', 'threshold', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{40}', 'rescue', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{43}', 'threshold', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{44}', 'fate', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x03549ace89678884b5096fc12f8c4864b3a88bf844a94df5b9d32a72b312f684', 'd2435b3f-582c-4409-8c5b-81cd01b5e59e', '2026-12-31 03:33:01.565927+00', NULL),
	('\xd81f234d2d1c468f0e3658559a5c2ec167984029bba50483e4af8dcb57523f5c', 'd2435b3f-582c-4409-8c5b-81cd01b5e59e', '2026-12-31 03:33:01.577321+00', 'Léonie'),
	('\xea72425267933db01f2f7e44090a99d7e00df636eeadad04acd337b63b42a69b', '274a0f6a-5e69-462c-a5d2-7418f4d554ca', '2026-12-31 03:33:01.854627+00', NULL),
	('\xd85c7f6bd4d37322f28f39819819afd655d2462c2a59733a02ccca58267e9951', 'd0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '2026-12-31 03:33:02.19525+00', NULL),
	('\x91e5f19891002a7cdce4b7feb7944bf185101a2d052bb7392a7f5dbb6da73134', 'd0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '2026-12-31 03:33:02.204443+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '1.1', 'Aïsha d’Ys'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '2.1', 'Tobias'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '3.1', 'Sailor 1'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '3.2', 'Sailor 2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '5.1', 'Mistake'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '4.1', 'Vane'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '4.1', 'Captain Vane'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '55.1', 'Guard 1'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '55.2', 'Guard 2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', 'Coat'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '62.1', 'The sawn beam'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '76.1', 'Mole'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '90.1', 'Storm'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '1.1', 'Ysolde'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '2.1', 'Bram'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '3.1', 'Joss'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '5.1', 'Courlis'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '6.1', 'Stylet'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '1.1', 'Ida'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '83dc13e7-a3f2-4ed2-bcbd-e78842cb5067', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '86158c04-2d32-4979-8468-98efb5d3c135', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 'bf687987-43f3-429f-8908-e3de2b6f60e7', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '5a0612fd-888d-459b-ab43-25303c43a9ff', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'd91fe04f-9cc9-4fa6-b912-07d7c22296f8', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 'cb45d005-f592-46bc-a1a3-27a6f62142fc', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', '{29}', 1, true, 1, '2.1', '', '34', 'best', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{6}', 1, true, 1, '1.1', 'Sam', '17', 'best', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{7}', 1, true, 1, '1.1', 'Sam', '312', 'best', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{9}', 1, false, 1, '2.1', NULL, '9', 'best', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{11}', 1, true, 1, '1.1', 'Sam', '2', 'best', true),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', '{26}', 1, true, 2, '1.1', 'Sam', '42', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '2941f72da8b8651c6cad2d0b101e7161a8c3fbd53b2a69571b33acbf365f3bef'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', 'de49c7210ac021c09b2f0c8680dcdd6fb334c41cdb7518d9b153e1d6cdc28078'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '7f0f5d018a6c0fd91de1ee3a470665502a0e5e1ee2314f0b3f16fa0e4bd9cb87'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '13ca0224d90652977518c2b8b8492c4eab78c192e7e763254db3b5a32e208a60'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'b33bb8631b10b2bc57bd86d96c35816ea5904413a5bee46195282c6ee9a5dc08'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'b2e9fac95da09099abdde102b9c666a5efa47dc6b5969d178d378fe529af4096'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '9fb5c08972ea0b8b3baa1900d9f85a351c3c747df2c1dd0dd9e71a3afb72120c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '8703fa301bd0c3816f64eb99a0a4e573be05122af8438d85a279eeed6015d460'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '3a933f4facd31383078940dcaf04607a043be4bd97736011073826476fef3dc0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', '38ad6f11d3558ae9541d1241768bada66a327a5ff8987c094840bef75bedfcba'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '5f32e4ba7184b531288c87b3f1762654fb13e3f29fc49ce1beb0c12ae97ac124'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '00aec7eb2ad8f13f4cb41bd17c27cd859d3cbce7b2e9353be4e8a2542860e19f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '225c85a16795b668321b6a1a0174367990113114649d25b4b06633a0a56a71f5');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:33:00.608153Z","data":{"name":"Untitled","system":"robur"}}', '\xa8b0c9490d8437537b3ed3a32c5bc95ec0a112d25ed078d930eed310c55fac71'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.608700Z","data":{"number":1,"place":[1],"id":"5764a283-c40e-495b-a28a-4ce031cee453","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa129725ea0bb27189d2ff0e0415638d2b2b6bf7dc7187e4e952d908b523d6a69'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.608700Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x33a5321766108ac653f97a7e9b6caf4994375c94650fbba4ea2c49ed14fe4a52'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.625397Z","data":{"number":2,"place":[2],"id":"eb3cf0ce-84d0-495b-ae6f-0e8d56819645","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11060775c7ee5905947a0133dcd8d7386c5049c57aba8a7bac278908c090f664'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.625397Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x71446cdf732751a0e6fe1d6e9de3fa3c443117a21bad34286360b4221ad391ea'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.634252Z","data":{"number":3,"place":[3],"id":"0c665b2e-bcfd-4475-be8a-80a4ad67b69b","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadde687fe1f7f73b97d872e4d061a89fe8ed580ba82dbaa024488f2b7905cc22'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.634252Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xaca98933890091b7fe081d8499df3ef299ec66c01d8e28f0a40737cfabb54fb2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.634252Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xebc96b2755e25a5cd3481d5d31b0f80d7ba6a773373e2cf2085665df1c94477b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.640772Z","data":{"number":4,"place":[4],"id":"25328b53-5c1b-4ee6-b7e1-e0d5a7e8d545","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc01c0a2a787ba3c2a840de395b5782f24f837066ffb3254cdd2258bbad1671be'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.640772Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x015e593c9c0ece0eb025e056d29dcf6af7cb6a8a577a002f1ad319e9938cdddf'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.647056Z","data":{"number":5,"place":[5],"id":"8bfcfce0-b6f5-4ae5-a504-cdd538f602e5","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb66f9b65c459a611eded318882b8c3e0b7cbafed1522ba32b7a9df419089bb23'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.647056Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xa8c8b6bdc3c1198c5f2bfef295e03b2af6742461c50cb5e90ca72c7b24932c2b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.652491Z","data":{"number":6,"place":[6],"id":"db327863-8f45-4049-9506-712b7a16d4cd","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17976cc6b4bd4b1f7e2e6a52f62446d9787abe5fd30545fa871dbdde928662e3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.652491Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xcd90c2b5328b54de20ca2dadbb22032d4c78b9b6f0569fc64d90ff528ede7ea5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:33:00.652491Z","data":{"character":"5.1"}}', '\x3d1e177b32b2b2eb6af7e5073d2ce320c98b88ac087302603c475223df8e7429'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.698259Z","data":{"number":7,"place":[7],"id":"7b4bf997-b898-424e-ab3f-66023fdaec58","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6318dce2e3af1d8d246fc5e02c43cc445f7db4709c279ad60c96fffecd95f5f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:33:00.698259Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xfe2c5536affee310fe8637e25bd44f80ee2f59803546049b4142a19ea107537f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.701416Z","data":{"number":8,"place":[8],"id":"05389a98-2fe6-43c7-be22-33211f454629","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d311e587647d96471db9504e545ff2759bd84b5d7af14879eb178225358fa5f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:33:00.984293Z","data":{"character":"55.2","benched":true}}', '\x2d4a0bd183558671ce337347f9e9a44e80272f035a9ebf3b3347574cf401889d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:33:00.701416Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xcc3969e54fba4af93816c827bff4cf88fa2ebb528f6fc0714fb9e66bde3e6709'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.704145Z","data":{"number":9,"place":[9],"id":"d04faec7-d822-4732-9dbe-81640a237fb6","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b538d75b639d345776debde0d0625c59ac4c403d79be9d741b7605cbdf3d374'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:33:00.704145Z","data":{"rule":"nemesis_lock","on":true}}', '\xbfb782602b2b028668f64ca58eb689a20b7deed1a192a5e9a8efa7a85f53ee5b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.705068Z","data":{"number":10,"place":[10],"id":"5168ff15-e7dc-4377-8af1-82fd1544bc9d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32f98a0ed9d1b23d32b87b8212c9b4279a608c7dcb73df4f8c9b6342b954df84'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.705068Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9db412fcb257e73d2d4823f0c913864ddac2214ba66962bbf22d798dbcd513e5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:33:00.705068Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xb0b121e67033958b2cf96e4a0a8beebcb02e42ed98f484943c427fff079eefc4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.727822Z","data":{"number":11,"place":[11],"id":"4045c1b9-7c53-4ed8-ba15-d31c428eb00e","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf23f754eca7cbf89f55d34059be8551c5b3e7e92d1b362e3c8a221ca8abf9c9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:33:00.727822Z","data":{"rule":"zero_trait_out","on":true}}', '\xdfe0426791039561ec817bfcb056d30ac15af91367a4e6131b749d5bd2f376b0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.728786Z","data":{"number":12,"place":[12],"id":"a7e6c560-574d-4fd6-949d-04ff311b868f","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9cfa6cb3dbf64892c2280321ea8d7a48f248e9a89dca573d0aecc5994db29288'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:33:00.728786Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x326db9035afc53afa0176caa59767328caec797d6ae0e991dddbe00316e88acf'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.732704Z","data":{"number":13,"place":[13],"id":"51349631-c82e-492c-b8c9-757884ba533f","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3baf37d76db7a0101cf2c4ef2d419ea07511a520d185bf1c0ce7ec9f02daf205'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:33:00.732704Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x12c35f6ed97fd68cc1a8e27de45c7a7178e8bd3b5f9ce5d76659bb27390b6cd6'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.732704Z","data":{"gauge":"alice"}}', '\x791bd4932b02a552eb804b40197e58686857a3124b9459abb2eabea8365eeb6e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.734674Z","data":{"number":14,"place":[14],"id":"a6a925df-87b6-4fd7-a29b-48207eae7b70","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x930df2f9070e63525b3c2bcfdb5611497d68c2a00052f4cd9792417ad8a40bd5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:33:00.734674Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xdae735caf5fca224ded45c67f2d83dece486f0cdbb6ceecd01472ac8eaa817b8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.734674Z","data":{"gauge":"alice"}}', '\xa7797a74aa45abf72f0208f743828c4ad5c91830539e26a1d80318b4d68ef3e7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.734674Z","data":{"gauge":"vertigo"}}', '\xae8156c2fef0a74ef677a870a147fc50a9de6ab929d921bb918fe897eae3d0f4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.738206Z","data":{"number":15,"place":[15],"id":"f60bd543-3b87-4a97-a0e7-b6ce80a3c554","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e7b142965e68f6f8739cbb8df58cb0a7c08f6aa7567787f612925dd3e9158b3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:33:00.738206Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x1b0e7029c5d59059e605ce7274d26d160cd6c3abd9699e638e8c681fcd63b492'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.738206Z","data":{"gauge":"alice"}}', '\x2a6528ae866cdac068fafd3b4215ffd138aa5d9e369c8071ab789bfe6353ffde'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.740273Z","data":{"number":16,"place":[16],"id":"f62be12e-250b-4785-b072-be8dffc923e0","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x96e4a37b27cb7cafdd1bdec08012e838b6c4594111621f303e7dc108c3f6b5b3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:33:00.740273Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x97d43c4c8a644170c9e4e694c63f878caab450458d9d5b4d232544b3d71de79f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.740273Z","data":{"gauge":"alice"}}', '\x30d7f8a1552d4cedf4022cb6f2ae4fd18c919d2d89943b05d42f8c9ee4787010'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.741991Z","data":{"number":17,"place":[17],"id":"21b40f44-f5ca-4586-b3e6-1f5eb41346fd","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3fb966cf0c4ae78b64a128a01cd7bdcc29acc85c78378163bb092c692b7a3b8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.741991Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2a29a14da7cdc801d24d3cc47b723d463ed10d373630e01f393755247763c71c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.887963Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x92cf34b077b9d157f08029d28799c0a9119bc38a526f803a5e4d8a680d80343e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:33:01.455614Z","data":{"archived":true}}', '\xcd28707dff30574a73052794e259d48b94b70f50dcc6e5fb9446af3d31de2e7d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:33:00.741991Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xf773fb4ffb863c946a8a650720f58d806f122c03231d6bcb7cdc837307b545f7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.764919Z","data":{"number":18,"place":[18],"id":"c0dba328-c472-4ff0-8b4c-e297638371f1","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3e153b2d0dfb55da4a9dea4392492dbe9660a398f0f353910c4d3195fd06bf3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:00.764919Z","data":{"speaker":""}}', '\xf8fc2b1e7fd67de82b141fd281a61def8e411d3fe4034cb41fea1e89c0b07a21'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.765886Z","data":{"number":19,"place":[19],"id":"8bbd44d8-f408-48c8-95dd-6b022c30286b","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb08dc0ecbec1f65cc38ed079d70fd1657774104e9b2089be9e712dac1bad8b69'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:33:00.765886Z","data":{"action":18}}', '\xc1c43f305fe74e5c79c4d7c65bf66f2e849f18734dbcb3465f42817437b7c9b8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.782035Z","data":{"number":20,"place":[20],"id":"df8637da-a7ae-4ae4-bc5f-de54aba1d967","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x15cff56a030201323ef4dc9d676b52fa2042a121b99bc3ec125950ac124fca0a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:00.782035Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x3a59490affa5f07f5c349d647026b90ac4ad0a283a1faba4c27d4c39014592ba'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.782035Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x78b8722be1d1d1ff04b801f466608630d9a2642fad089ccaae862d4dcec97bc7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.784141Z","data":{"number":21,"place":[21],"id":"e302b556-a990-4189-94bd-6de29d7561b6","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbf7bcd0a26999647b973cd1b34cfec3e0fb90411af3859708f6ab74e25d2715'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:00.784141Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x26267cd0971333f0436c7c2e5ddcc978e42dc2141622f6703e0b7d2474c644cf'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.785495Z","data":{"number":22,"place":[22],"id":"3d488fe4-7baf-49ba-93b6-f99a7808dc7d","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x032e54c4e0e6afb55d924c0dd3d0726f0a5ef33f192cfffde223428309ab3c5b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:00.785495Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xb4d8e4efdb208374690d228234643742d112f6f2ccf9e6eb5e8aa6f0f3cfd19a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.786670Z","data":{"number":23,"place":[21],"id":"56f6217d-31bf-40af-9338-af0afd6c4e18","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb9c06e28d88183a8f47f8d0e45269800b7154d5725a5257c70b3919b30a6382'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.786670Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x90b4270c67988614d5f9e793f42b212384acd53869dc853b38621c02693506e9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:00.786670Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x9708ab613494bb6a3e5d370daeaba5897a3c9ee8c88055f00868816e9904a5cf'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.823389Z","data":{"number":24,"place":[24],"id":"14ef5449-b02c-4662-b9e2-32c0f177235a","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x734fb67a53f023321fe32f2a955cc3e4a2eee1b70d39ff0abd3a6249de8d57b5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:00.823389Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x312ba08b5f08aeeda559e486834cdbe43c8e418b986fc18c8da51c8c2d097e14'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.826441Z","data":{"number":25,"place":[25],"id":"acd0f29b-0da2-4904-9c18-4461441db277","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca2c1e6c91ec05381834f70073d90b189c586828bcf6a250584e33f5329bbd50'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:33:00.826441Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x267d2147dbad676e7ef8133cdd5e9ba7e41801de9dbb5ef243c2d467f9dea2d0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:00.826441Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x97e57c8cbcde60141a16fe8dfc7e25c67554c5e7cb704d1ce0daec28dba0bf46'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:33:00.984293Z","data":{"character":"55.1","benched":true}}', '\xa4f3935503c964cb12afd7addbe52eae35cb23982e7bbce0d8858092557a15ee'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.829470Z","data":{"number":26,"place":[26],"id":"1d3220d4-503d-4495-b3d8-0c733ba4720c","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb007dc36077cd6cfc3ff0300c61ecba71c5edf687cd2e28aad2d11edd935183e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:33:00.829470Z","data":{"title":"On the stairs","lasting":true}}', '\x288eb59813e9ec04700d0965f6bb7728138ccc71b54ff47c8b58b6b31bb43005'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.831231Z","data":{"number":27,"place":[27],"id":"e25614c5-243d-43ee-a485-146f9aedfae1","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x721d69882fe89f7353554457781d01040c2ba65f94e30a0ca20dd84fe469d74d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:33:00.831231Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xb58088ccb07ca7631d3eacccaf9fa94e88166204e18b2462e67c090bb964c64f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:33:00.831231Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x39553ff2efa4227c567dc0a3fc806ea522ecfd800988686141a608c4a41ed893'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.833199Z","data":{"number":28,"place":[28],"id":"a97817b7-643d-476a-8624-1d151da21ab6","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x26fc95a11945e7f2f44e4947d24445cc27e0255614a68a8d866188a50d21f963'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:33:00.833199Z","data":{}}', '\x2301442c16f8781b8173068a8f1d6f1ca723278e37796b0b09014580afa8ef6a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.833882Z","data":{"number":29,"place":[29],"id":"ba114e8d-b8d0-486d-8e53-5a1ac4c7c24a","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f2c897f0edf6e1c4953e4ed56994a9c880ba514348a43c854bbd4a513bdb761'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:33:00.833882Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xc3e614163c8111a683546c78960dff8533bd73b868fd3ffa07cccc6c4d9b418e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.835432Z","data":{"number":30,"place":[30],"id":"38390bcf-df1d-41b1-be7a-90f07019d205","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x855459cfc905e5c4be009dfd46fd2b55f2d9701882a8b43dd98dfb7a6a53704c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:33:00.835432Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x6a95e6de2926922c34b1bb389d1a4e119d1dca2a70aebe60d78e9b2a88bdcb46'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:33:00.835432Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x3218c386760c6a14af82696085341f3ff0e5050eebe89f3a1a69b6104d555cfb'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.838479Z","data":{"number":31,"place":[31],"id":"9d2f6831-c7c6-4c29-bd2b-b57ea7fd2156","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4699055e072f19a7b7503c07132f2ecfafc9f1c43ecff2497670c98820b090bb'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:33:00.838479Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x26479ddce550120b96cd217382fcb180da1ff0cf64bf6965332a6251c6bc9b56'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.839650Z","data":{"number":32,"place":[32],"id":"cd9797a3-0793-421a-a43d-cbd50dc7c2e4","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e9861d209f5bbc0f66d826bad51b96a32b7b6699783b2f56ba20fe1816e92e6'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:33:00.839650Z","data":{"character":"2.1","use":"defence","target":null}}', '\xaa58d0bfa7924d320981d3624de61cfc65751f5ed766627a333768b13cefc498'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:33:00.839650Z","data":{"character":"2.1"}}', '\x50083eb5fce2b94c08120322d3e9446e5f23f2f32af76cd6de889a4975488ade'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.840821Z","data":{"number":33,"place":[33],"id":"58e72903-ef5c-4501-8478-cb1c4417e600","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5676ffc186bade3dce611d6395d029c0edf06e5e1208e1958ea5a22b12221db7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:33:00.840821Z","data":{"result":"won"}}', '\xdf8b7a193b72c6c5825e6d47724d2db51c5d9f66f381c9fc3c9d44d77cd1d17e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.842512Z","data":{"number":34,"place":[34],"id":"a1545500-6b3b-4580-afe8-20fceb0dba1c","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a8cc6facfe669d147864484aaebf376e4bfdf88adf840fac8aa3fcb2efb3ae0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:33:00.842512Z","data":{"character":"1.1","trait":null,"points":0}}', '\xdfb8f7e6f43dcb38a8f69af9fbd1e329bc249b67ab5c4cd4ba1125b4e06247c1'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.843753Z","data":{"number":35,"place":[35],"id":"43bb7f84-a3e8-4bcc-ad63-ccd04cc36d20","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcd75365cc62bc0e41baf53afbfc628022aeca1894a7d4cd677df23a87426c41'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:33:00.843753Z","data":{"character":"3.1","fate":"retired"}}', '\x4cb1881ab739fd85f15fab9b2eb842a0afddc5bb2bbeec0dc36ad9d8b3e44554'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:33:00.843753Z","data":{"character":"3.2","fate":"retired"}}', '\xe4815fce46508f911a67351b5317a612e487b3cbac3369212061f94ec1e05ce2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.845731Z","data":{"number":36,"place":[36],"id":"62ac2523-9875-484b-b55b-1709d6191545","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc475c5efaf7d9ae7a729a9d86bdc7bc14935a595a25d75cb938749428416060f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:33:00.845731Z","data":{"character":"4.1","sheet":true}}', '\xc26d2d0aafbdd0f9e2453f668cdf8d0c9f1d21e9335143f18722de74c38b851d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.857493Z","data":{"number":37,"place":[37],"id":"d224d25d-ff8e-448c-a76f-d29cb2af31b9","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1f6c130188206a0bb1999033cce68ecd7099e9337bbc84ab7c7fe8f1c89c904'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:33:00.857493Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x0f0a2b19ad756835515c7b89ace676feae7d8183cb86a8937f1c16b48eaf0624'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:33:00.857493Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x562917985a50ada486c069d3fa54f13813527bda9621f5878c718f04d4ddf1d4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.869384Z","data":{"number":38,"place":[38],"id":"5f2550f3-3cc9-4cd9-bbac-3c50b92c8095","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x119de33c1b0636a1f1e7220ec5cf6937859e61d0e08fb666ea984e0cd779e01b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.869384Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xd728691098749f5e6bbc9206bc1226ba40b917a02482aafbb75a4205747d90a9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.871069Z","data":{"number":39,"place":[39],"id":"fbd6ac72-31ea-4e9e-afc9-504ae05407af","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39a441d8e9198a8c86b96b30b3c4293190c4897f2c2f24b4a243da470edd5bf4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.871069Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x6e8de7f56c90c82e7eb1054a461d88f2bea96a78048c841c1027e694bb329cd6'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.872738Z","data":{"number":40,"place":[40],"id":"b001da8e-ed1c-4bd7-a251-94ff3ef1738e","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67a1fb9626f6d7c542777ecbd1f8b883fcb6ca54bd60ad1826049b96ff04dc50'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:33:00.872738Z","data":{"character":"2.1","helper":"1.1"}}', '\x1d6c741fa993c42f3a9c4efdde130402241101daf5d9d6af05d4aa0cf4151978'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.872738Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x5eacb141a2d225a5b1086c7619fdd28983a88fed8c06eb38b6f8fc7e39900065'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.874141Z","data":{"number":41,"place":[41],"id":"ce686bb1-03a4-43b8-b580-e692e071389c","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc92b8114f169172f6b08d1a6d0316d39ba6ad94da87f52908947f9770795f94b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:33:00.874141Z","data":{"ends_fight":true}}', '\xcefa71e5e7321f3244b6812aff159b61bbc298e9776a30308bfe1cd9dd9b293c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.875940Z","data":{"number":42,"place":[42],"id":"8c7089c9-89ce-40d1-9565-6d98ce757d31","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b877bd110b5ef2a46420d8a188e1f1e97c7d653eeb0b36452df2a294faedf05'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:33:00.875940Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x4e26780b37774eb6a6fcb665cf490d9acdd1727e878efd2a70f5f807bbaa5556'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.875940Z","data":{"gauge":"alice"}}', '\x6955afae9357e2a4e8a62a797b5afca68b4df22943b5df4bb7bbde96b7c1afa4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:00.875940Z","data":{"gauge":"vertigo"}}', '\x9fde0037e4f81db3934190bce23c620f22011d55cd1c36f2616484f37bc2cb3a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.883754Z","data":{"number":43,"place":[43],"id":"f9963969-9306-4108-a510-f7cd524ffb41","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf6fafe2a29242c33747459cd9d92a39992d18990a37ff39b1052b3226bdadab'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.883754Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x0986437bb0104ac23e34184d8d9ba1839d9222211eb9b4a39bc2d16423a99a04'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.885570Z","data":{"number":44,"place":[44],"id":"a6c15a31-9d24-40f9-89a5-ea2f6be1f67f","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f9478323371b6422338faf56ca51877b5f634ab9faf3bb9abb860feaa8a2802'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:33:00.885570Z","data":{"character":"2.1"}}', '\xf2645c7fa69893c9faabaaaa776fb46e9bde03c69b53252d67cca40b65246b7c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.886613Z","data":{"number":45,"place":[45],"id":"1c5b7c92-770d-4248-bfeb-ec47e2f6fb04","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xada6968daa89babd9177548509e5019a9da9dedfd83b8d9fad1a2c93c7ba3b1d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.886613Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x2ce78774e98dfec5a5e6caf7fc296e8199bc281ba3d761ceb10b73de17176abb'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.887963Z","data":{"number":46,"place":[46],"id":"5b9155dc-9d19-444a-9077-45765a25f559","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd5651abdf3b054800d37e15aa5176bd4ebb799b774c0a4cf897a3f12cd666d9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:33:00.887963Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xb011e8647df9d72ce5416139ea791a27df4e3a0fb2394c265a60a8679e41c34e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.909463Z","data":{"number":47,"place":[47],"id":"1aab45ce-73b5-4409-a5b7-4de3c6ad3f1c","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18eb51d57f78e4921e7449db96ed0b683d3f8c73abd8742ceaa583be5ab44942'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:00.909463Z","data":{"speaker":""}}', '\xe98f2cb045fdf52ac60c43434fe4cd937bea7d5dffa6882f7a0f0194d8d394d8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.910396Z","data":{"number":48,"place":[25,-48,48],"id":"3a9b6c26-884c-4c90-9eaa-45c45f8ebff2","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e0a56aa3ebd501cf339e104d5be10c77a3746f491313dbce42f7f36453102e9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.910396Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7cd8599f53bd360e488d05ff1194405ff674b06f465bd839aba83b601dff3ee6'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:00.910396Z","data":{"speaker":""}}', '\xcc77cdaee622bda600a82751699dfe73f039850ef2a3ef133572831f3c03cd84'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.939111Z","data":{"number":49,"place":[49],"id":"b81f6a63-b5f4-4045-a09c-105ee5346668","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9efc3fe26a12b32b5f093327b2a74d8eb5c0d287bc082dc8536d077214e28da'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:00.939111Z","data":{"speaker":""}}', '\xf1b41bf1641af387a4afaf64e841aaa99937e793f367151c02b9847b72bc8f23'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.940790Z","data":{"number":50,"place":[50],"id":"eb983ab8-5085-4001-86ed-e2f38e6a0433","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1bc572d5988fbb89feed56c4c3f6ca0b53c8d45aa41f5470e9b38cd030b72a7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:00.940790Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x60616ce0d3d4f67aa33097fca8be7765e331fd462e9fe3b81e26758e1b62a3e0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.958763Z","data":{"number":51,"place":[51],"id":"1e917f35-7991-4399-a0de-ccc1ac4256bd","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x89f106f2e71539ddd2f17e39e760554f44c722289eb8f90aa0282815f89b1faf'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:33:00.958763Z","data":{"place":[28],"starred":true}}', '\xc8dbde07d2ea20a34c10608ed849239a7273e870fcd1b71167eea32fa125df5e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.963676Z","data":{"number":52,"place":[52],"id":"85b705a6-c8bd-40f5-9f09-683d5b95ba42","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b3db0a551a1f2e66931f7e2d8cc2b5176642baa98cd7b277fd7f9041aa33089'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:33:00.963676Z","data":{"place":[28],"starred":false}}', '\x80785702df6a2a3a5bc04e4195caefef9ddfddf76555de158adb0e9a40ea7996'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.967512Z","data":{"number":53,"place":[53],"id":"92368a5e-18b0-4328-932f-dcaa822a549e","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x017bce2cfbde5dfa8315df41d23ff8f36b8ef20eb218ae583196f2aac57c203e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:33:00.967512Z","data":{"place":[41],"starred":true}}', '\xcc11d03a2492df01cd581f09eb0b6d1536dd7bf338b7dfb644344683065a2f5e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.972262Z","data":{"number":54,"place":[54],"id":"48dfd2f6-dc25-4cd4-851f-052fa71db811","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcee24e4821b6eca57ddb705c6b391923168e41967f593ddb9dc6f66a02844432'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:33:00.972262Z","data":{"place":[26],"last":[33]}}', '\xeebc79551c46eed566f2944c2cf200c8ed943cb364340f3732a8d7fe8e9b5b51'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.979388Z","data":{"number":55,"place":[55],"id":"cfcc831c-5222-4a82-a854-2d569194f4dc","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72df4046d3b207daaabe78bf57f4cbcbed4f7e384101e31f8a5948bb1aad2487'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.979388Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xb8769b5e678f7afd5b72dd9d6a179ddcca480fa1467ccd5d1d4ac56975ca915e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:00.979388Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x8cae3ebd666496a49409f24a17f7075e09fd9d660f322568f7b5b3fd1a76a1f0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.984293Z","data":{"number":56,"place":[56],"id":"607c43c7-01b3-48c3-9417-d552d502470f","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ec795da886b577c271ff70826b22d3ae7e35f54ade51347778ced92f2ad747f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.985807Z","data":{"number":57,"place":[57],"id":"481261a6-97a8-4083-99e9-c08ba4bc031b","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x532479f377aa022922e6d9fc91d4d4e033a41371ab133f8a738295d99d787388'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:33:00.985807Z","data":{"character":"55.1","benched":false}}', '\x434045488f996e616697f52da91ee92d1e6f2bb7a0a02b3adc16466c0d4a0ece'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.986744Z","data":{"number":58,"place":[58],"id":"a42958ad-5ea7-4c2c-a0c9-cdf1f5dc327c","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0eb02d5e3b5a7ccc47a32ead80d8c008bfcbedf81234644f4187cb5a6245005'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:00.986744Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x7ac20db12bb80cb8d7222dd10e18f494d53c9bf9dcba19c687b5b4ce29635dbc'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.988536Z","data":{"number":59,"place":[59],"id":"8edf9685-78ee-4742-9ea4-6b8c62638de0","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaef30f7a2454407c759e813ca45ab217b277b655531fe9b006324e2fe53e5e03'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:33:00.988536Z","data":{"place":[58],"words":"They all bow."}}', '\xf7447c461f5fe5ff0d60e1cd9ccd4f099da13c9db75d18339a6164d98a4751c4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:00.997155Z","data":{"number":60,"place":[60],"id":"28f39fd1-600b-4cb2-a1e6-a2e19a339dc3","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4a013891f93ea2fbd2b2267d364386a151d41edd4e8e369c588e38afda42cf3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:33:00.997155Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x27e44dfd800b3262f45c4563a94aa487d7f460bcdab81e12b926aed748a47b76'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.006090Z","data":{"number":61,"place":[61],"id":"085cf9f9-db19-48f7-89f7-1c162bffdf70","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01eb96d5e6f68837ad9931bfe72075023cb98c9ebd1d59297ddcfaa447989e99'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:33:01.006090Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x4425392317d43d28f72d8396d34e2a9b8f8de61859724e659800544de12f8cbc'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.012776Z","data":{"number":62,"place":[62],"id":"6d2ef247-4846-4b3f-883f-947d91d6c929","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x478435648a5d0dc023624bd452b8ff4f22bbad6200c0a0bd54333b37b4772f73'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:33:01.012776Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x4db931fcb939de120eba629405ca332ccbf7b5f5772c36c3384ef082e8739cda'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.019913Z","data":{"number":63,"place":[63],"id":"10274ec6-46ba-4e18-92ed-cfa26ef944ad","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf098c7b9023a9316225986756a69a0c82274bd74f22e5fcc11bde6eeff05b88'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:33:01.019913Z","data":{"item":"60.1","holder":"1.1"}}', '\x93d5f6dbebe47c6d480629a5b3e28674c29a31b84857d71c99f29b6047222403'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:33:01.019913Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x1d0f005ccbdb13ef92b98c712209caf1a41e26fb5ace923f70addea22d30615c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.032144Z","data":{"number":64,"place":[64],"id":"c300ff60-fe13-4dc5-914c-1cf14cf18a75","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0a2f0f7ee2e7b25473f0bcf08b67f95b9dbaafb333364c43059378e604a9396'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:33:01.032144Z","data":{"item":"60.1","armour":2}}', '\x3ca8559e5cc588a8a34f9b4bf3f688ac069df4ebc50d2bc00736131452a517b8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:33:01.032144Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xfb545c82dd51dc6d9ae93e151bacf79bf70603a99a22061301a94df71e3e2b88'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.042163Z","data":{"number":65,"place":[65],"id":"c5b41235-3f49-474c-a304-499bf8084251","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19ef033013e7714673d856992e0a9ba69fc517582a363715cea36fd959e0ce2a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:33:01.042163Z","data":{"character":"1.1","for_gm":false}}', '\xcfc76366e78572503a8c022f0a474a9fcdfabb5e3d61d14f060242e8fe47aa75'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:33:01.252708Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x96c6e79b6ccaf3a6900527e9abdc9b76265aec58087cdd0d29fc8b37cc886f88'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.142344Z","data":{"number":66,"place":[66],"id":"dbeca90c-7e88-474a-bce2-a18aeeab8e68","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc691c74eb4c2431ef3629363ef35265d591851289afcb01ce848a504888642d3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:33:01.142344Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xf936ac0053d45a171e3339a0fdc16647945d066ec99615ce0c12fd865580c1c5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.152853Z","data":{"number":67,"place":[67],"id":"8305dbf3-50ce-4d39-a9d4-4b02f0bc0de7","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe1d08401fb009c66356d1b85ab869aef28f621dae87b97be7196c509bd8d347f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:33:01.152853Z","data":{"thread":"62.1"}}', '\x89e71365121ddf668a5276037f920829231bec6b8afede357e102ad03f8d7d9c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.160251Z","data":{"number":68,"place":[68],"id":"a0abdce5-0258-42d9-add9-37ab4a29f600","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60afaa97c0b51b7c9810ffeab90bbee7468db3829826f1d1edbad580c5aacdb0'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:33:01.160251Z","data":{"character":"55.2","fate":"dead"}}', '\x686df1fc9ada33a3dddfe4144c1e33596fcffae3e702fe3f531cd32a1976d9c8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.164208Z","data":{"number":69,"place":[69],"id":"092a625f-4132-4a8e-9065-efc6da5d6636","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3de01f1bec778debb9e9b9144a3a54b2ceb51bb341d84dc595d73fadb8a7ff34'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:33:01.164208Z","data":{"character":"2.1","as_npc":true}}', '\x97837dfc57ccc50ba09f7c23e758b195eda81af3e003d8ac1c2e005367ecd229'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:33:01.164208Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x5377118f0f3468b15ac2ddc8d0a04c51a2dac4e310cd3fb26c515485c271d7da'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.173760Z","data":{"number":70,"place":[70],"id":"3346eb4d-c6e6-402f-868d-0411e9cadb26","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65ccfb6c31d39dfdc812841f1270ca6d77895ba36a0d0c81f5f17aec822c8a66'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:33:01.173760Z","data":{"place":[42]}}', '\xb8c47771f16b5d6bfcdd2d5d2ab23cf0dd94dbec787e02804827d293b99ded58'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.179145Z","data":{"number":71,"place":[71],"id":"0f151843-77fc-4ec2-bcc6-68e8dd71edfd","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa69546051b4765add9e482c03a8db82ec954c096c8f6a34ef37ce46e323e46e2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:33:01.179145Z","data":{"place":[42]}}', '\x1f3444143197954e33311b17a7a0f5bdc1e229b80554fc40c14ec8d528aa6f11'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.182845Z","data":{"number":72,"place":[72],"id":"59ce9d18-306c-4873-af89-d8b89f23e78c","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09d99942f0d15fcf54f507857fc6ea83859a8d3ebbf29a167abb5df1e5d145e4'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:33:01.182845Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x4cb41f807709b3b53199de97ff0f43d49405815f8fbad8a1e435eb15d3d290f5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.186906Z","data":{"number":73,"place":[73],"id":"1614886a-eb2e-4f67-b129-8f8f43c9d3a3","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1690abdc8c5e5dabbaa198bf1f517813dd6f2fa99ba4f3be8125cc66a846c7d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:33:01.186906Z","data":{"reader":"Léa"}}', '\xec6b3edd027a362ffdaf539efb3ad73ba840354154907c58cd61b15a83f95d80'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.187677Z","data":{"number":74,"place":[74],"id":"ce3241be-1cf3-4fd6-8900-9628ea038b6b","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa329c9449dc3403401bb83ef13a0d65d359d8d8438fc6253beebacea40a1a30a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:01.187677Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x81e6a1fa2a45177d353a4eb63651b91f7160ac7aa22a48484cf677e657d535e5'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.188777Z","data":{"number":75,"place":[75],"id":"6b0988f3-ff9f-4172-a6ad-4c2d0cdbe873","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x819c42b8eb0d3faac420a3af9441421e67563e7128b45459ecf74401384634b1'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:33:01.188777Z","data":{"reader":"Léa"}}', '\x12a643c56709263bed7db783c31498fef7ac7e58ae3c28a64ccb7d07ae90393c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:01.446374Z","data":{"speaker":""}}', '\x9fa3efb1bdce645a41f81a247eca0882e2ae5dbf4ee34be40b7e6726377c8ff2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:33:01.452485Z","data":{"name":"robur"}}', '\x2770748e9b64133b6e4561699649a55740da28ab90c624d25b8f15af3bf2d747'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.189290Z","data":{"number":76,"place":[76],"id":"56960a9f-342e-42c6-9b04-0ba6094b0941","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b6c3efa0dcd7444e549b3001ff6a1cc0cf2345e937b02a5ff70a3ed0482b2c9'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.189290Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xcf81bd00e18f677adbf5826019bd4ca2fa604d9155c88050a12d7a9040ff9515'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.195413Z","data":{"number":77,"place":[77],"id":"8f1fefb8-156b-42cb-bb43-12071efb7f52","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa865e9275b7fc09add4e9d8bdce93f343b0138c3b3d7edc45bcbb30e290f295'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:33:01.195413Z","data":{"character":"76.1","for_gm":false}}', '\x83e8e1551e97c1b7912952a0fdf4bfec2e124578ab120e40998fbbd63506dd0c'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.199846Z","data":{"number":78,"place":[78],"id":"ad7f97b7-fee5-4238-8077-6c80d40e6cdb","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x0b1a43807dce788d0d8d85db7dfbfd108502973e7a5bdb097c01eb8b68714180'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:01.199846Z","data":{"speaker":""}}', '\xc93046f1177f4eab71ef5dcb1433211e452ff3ccd936013d77d38e7f1220636b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.202822Z","data":{"number":79,"place":[79],"id":"cbc78251-bdc9-4fd2-bca2-0997bd0268ff","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x6e5c42685b42c7136c1e9335d93e1fa0067e81fa8c87b1b73ab673334a4e6a44'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:33:01.202822Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xbd9503d90241a77e4c37d52c5d539a6bf8405c2ee71738970a3443f598f8c389'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.205115Z","data":{"number":80,"place":[80],"id":"64b74a5d-fef2-475b-af60-c3ba2e1d9ec5","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xbb29a1b11f5b1f12ceba708fda448ce6de1ea565703b4a1f6ffb7c2d4a504849'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:33:01.205115Z","data":{"character":"76.1","sheet":false}}', '\xb43a35179e1a4e2fb6e28d432524873b2a92e3792b3c3a2ecd04abecb6df4f36'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.213089Z","data":{"number":81,"place":[81],"id":"7057a998-f67f-49e8-989b-6de64619205e","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcf0b3b9c57acd056ccbfad6d004688dcd143a388bce1e22bcc70a9936ccf5f2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:33:01.213089Z","data":{"character":"60.1"}}', '\xa5b3402550d2106b806608b6e285a1633eea894ea7603727661855170ad61f6e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.223518Z","data":{"number":82,"place":[82],"id":"31506db4-823d-4885-877e-af29480bc34a","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19600fe7476c94dbb5df7c8253639dd6b3d49de6d6d9f6ff7818f7383d4bfe2d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:33:01.223518Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x6196c5026c87aa4b62bbbe2f235a75392f952acedae82e59d4ffdd1e45cd7e51'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.230763Z","data":{"number":83,"place":[83],"id":"763b2cd7-5ebc-45c2-8e1a-4fb8a33296e1","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08cb12419183a8349455757406e161c8dc2eec00b3093740b0bbeac0142680dc'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:33:01.230763Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x1b59d472c262a270ee20373595117d1839d390a1976094a455cfd1b7ad123133'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.242397Z","data":{"number":84,"place":[84],"id":"95bf151b-e167-4335-b5c0-c30387f948a3","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5fdef51b1fa20daa0076bc79647aead3bd45178f6a1e8274925594f842fc9a7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:33:01.242397Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x33ccc303f555fba0fbe5423a184520c590bc9d7edcc4b421eb133bd0df127fa8'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.251233Z","data":{"number":85,"place":[85],"id":"5e6a5781-5a02-4213-b51a-e913e0a39bb0","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb0294b3a9012af59e9061c8529fed29a0c38b3ce397b14b3a36a02749a8e957'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:33:01.251233Z","data":{"was":"Léa","now":"Léonie"}}', '\xdfaff6b1f432a400963c62a42b95cfe4f0d91e8096b0877939f35ec8659a7b33'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.252708Z","data":{"number":86,"place":[86],"id":"add1e588-e62d-4ea1-9ebe-9d2d41079afd","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x52babab1b666c222bed6347219e741419f2c6a30eaad60034fc1b24b6186d489'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.257891Z","data":{"number":87,"place":[87],"id":"c2045b03-0abf-44c0-9728-e2b3fb5d06ce","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc82c66e4453b5dec9c0f28c896115a785db24b88c8eeb667583b339a6bf50a1'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:33:01.257891Z","data":{"character":"1.1","accepted":false}}', '\x19a15be7b6ec32b47b0bbab0c6a982f35355775591cc17b7d1b5ecc744bfd811'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:33:01.257891Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xfa3346d86d0d0aa4e22b67ecb999c393979aa49806682cad09afa602a9838ea2'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.259538Z","data":{"number":88,"place":[88],"id":"f628383e-162f-4f7b-bdfa-5c3c4d17c46a","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbba63d26f6de0f970c9440c599cbda09a24762daa4e387c2a06cc74a6b2d5d07'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:33:01.259538Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\xff13a6880e8858a6c4e9e140458040ac5487e1d7d7d0c2c7d6490b6618effccd'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.261888Z","data":{"number":89,"place":[89],"id":"849b816d-9529-4ff7-94f1-d670c59f1f68","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e10c91d733f086a5242899546bfa62cd0fedb5029340296ebe790c023a5fcda'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:33:01.261888Z","data":{"character":"1.1"}}', '\xdb0aac2c02feddf7f5226ac96064c546b5d54dd624cb0672e1ecf670b2394b6d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.264131Z","data":{"number":90,"place":[90],"id":"7d10dee0-fe94-45e7-ac72-17e51f8257d0","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a9a5ff83485826a64bb8fed7053f0b80e5a75bf7c2800d7d93f7e7424aa0707'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:33:01.264131Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x83c7f7d25a311a727cda04720d25588eedc265561f6746f1e14a5c0e85f06e4a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:33:01.264131Z","data":{"thread":"90.1","segments":4}}', '\x099fc925830ddf54ef31687052a334d957951c7cc64f9af7bb0abd39db61b2eb'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.271124Z","data":{"number":91,"place":[91],"id":"b5bc68cf-b37a-4ea7-a675-d5bb272b3c47","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7c77f3937e53a4d9ef110c48e564ae53daf8db94a9cb0e972c0212c78e6edf6'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:33:01.271124Z","data":{"thread":"90.1","requested":5}}', '\x5ec7d71b3714f10a1605e09db5d99e738b112eebf3d9ef48006d2a813aea474f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.281476Z","data":{"number":92,"place":[92],"id":"fe46e812-e186-438a-9766-afbe7bc28018","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b077aed904de539b9a2034e0b306f993b8eb666851abb25906c1e9449aaca82'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:33:01.281476Z","data":{"thread":"90.1","segments":6}}', '\x35d22891d506325fb6785002516f38be87d14ef792b1b84d25bd1cc75615aa3f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.291974Z","data":{"number":93,"place":[93],"id":"daa13373-c550-4fae-974f-a694daa702fd","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53177294ca9e3c970d99f40e2468b8d7141c4bdf0ca331d5ad99995014a0cfb7'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:33:01.291974Z","data":{}}', '\xd40f73d20fb4311eb06712db9f7aca83609514b2afc6dcc09b4f644a956b0ca3'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.294499Z","data":{"number":94,"place":[94],"id":"89a86a58-9807-4fb7-90a5-c7bf5db2b0ca","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7284135cf77ca30cf39a112d2bab2580d5a0c4e2a8b9c7794eb64f2511fe608a'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:33:01.294499Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x20e10920a0ed1547baf61a18d34d0e763c2eec9e3d746a7ae24f26dab6628f1e'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.334665Z","data":{"item":"88de1070-c501-4752-8066-c614602701ad","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x5b19bc1862a929dde68f1813fb3b6c54e983b82ea5497a77f2c1833fc41d457f'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.363382Z","data":{"item":"86158c04-2d32-4979-8468-98efb5d3c135","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xd27c8844fc1afc5a4d184b6689b52e4b1a3d8d337191ab5a22b90758bd755887'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.389108Z","data":{"item":"83dc13e7-a3f2-4ed2-bcbd-e78842cb5067","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x76b2fe41b85edc1cae98ae240e8e1429e0df29a6ba3d36bf8bef9ff3034ded88'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:33:01.400829Z","data":{"item":"83dc13e7-a3f2-4ed2-bcbd-e78842cb5067","notes":"Let them argue first."}}', '\x35c5db74e0e038055bae846f5fa01ac1a11602ae9d39f6dd3a4ef033e50ecd5d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:33:01.408531Z","data":{"item":"83dc13e7-a3f2-4ed2-bcbd-e78842cb5067","rank":0}}', '\x3e2d8ad1c676734661eefbb2ee3a76d1cf8b3ad0832fe0b8d92afc63c9e1f71d'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:33:01.418663Z","data":{"item":"88de1070-c501-4752-8066-c614602701ad"}}', '\xd70a069e1cf25ac3e0a965c387f3a1c6757d49a82d748e66ea687167de28c43b'),
	('d2435b3f-582c-4409-8c5b-81cd01b5e59e', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.446374Z","data":{"number":95,"place":[95],"id":"6733a7d9-53d5-445d-842d-c45d1fb69bb4","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"86158c04-2d32-4979-8468-98efb5d3c135","held":false,"let_out":[],"shows":[]}}', '\x6c23a99e74bcb56f23d4734527708c78fdd372213b1e8a61367d427d15433fab'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:33:01.581746Z","data":{"name":"Untitled","system":"reves"}}', '\xe6c750ad7cd433519358adc57cdb9d3fcb7920322c0f50b48b67ea0984eea2c4'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.582160Z","data":{"number":1,"place":[1],"id":"290eafb9-e786-42a2-8d03-6a1724ad1038","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20849bb77ed29499fd8bdf310eeae8196ae85a9e7939bdd75482d48956a6086b'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.582160Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xefdfbca9ae0f773159d230f075a44070b0f12af0f9de33a0079be7097c4a5421'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.588143Z","data":{"number":2,"place":[2],"id":"08fc3496-2925-4f79-b789-156e49feacce","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f68669a656d43a07dd838727d60216d340259b6b10de2d70d83377a622c0ac3'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.588143Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5ea1eaac47f8dcf25048964f9a889932fd3dabf97c5a5938f8816a0bd36dbcee'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.593392Z","data":{"number":3,"place":[3],"id":"b9ad4110-cc75-4083-bc27-e2e7eb0458e0","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5410cc7bd8d2c5335febca148e48ff290989fe4b505af575291dab8127b69899'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.593392Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xa09373c9730a14779460fcb5c4306af47187febec0e7780227153d003a433970'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.598431Z","data":{"number":4,"place":[4],"id":"90357fe1-c31f-4c61-bc33-26dca5076a30","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72d781eff81ead785d759150a73d2aedba0c1343839ee1e879f14721c604493f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.598431Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x1e51ae2cade5caddbf46cac7ba0330c816bf3c495361c2e0cba9d0d73ffd71af'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.602807Z","data":{"number":5,"place":[5],"id":"e25735db-f71a-43c9-9d6e-2411f618c75d","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44b60f813cf6ea48d77b1f0fac7ec8c8aae5e42d67982dcee88ecf3955c126f2'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.602807Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc5b1c23cf3091faa12ff31cd9386eff2ba0f2eab70b0e2cf8014dab9f1fe7a75'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:33:01.602807Z","data":{"character":"5.1","sheet":true}}', '\xd8bcff50643189f38085f9a82038782fec3711a3e40025cf69c86b8d0a64baac'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.608118Z","data":{"number":6,"place":[6],"id":"a48c2a3e-b81f-408b-b442-3fa1c49130fd","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb13e4908977092ccbd08ee3de266596d57fa85a7f8b9a0c0e9477368a21baf5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.608118Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x3868193e6772a5ba38b68ae9d3d2837c8389e1da1904d391f252619cbb33728c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.612679Z","data":{"number":7,"place":[7],"id":"aa5b474b-55ef-45db-8d74-e1118ac3cb41","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ce74d9310b5952cc133e1a2725fc7dc3319832aad100136ce6272ebadbc271b'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:33:01.612679Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x7b106a3eadeda939be97326f3fd800c3588b02e41dfc179038c094760336b0a4'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.618461Z","data":{"number":8,"place":[8],"id":"c300fc90-4d1e-46f2-84d8-c88f955e2764","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5225216196a96a70523c1304da158f406a07a3a14c7ecd9773506e9b2750c20d'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:33:01.618461Z","data":{"opposition":"margin"}}', '\xf36a3c3a3765805f4cbe4fd5edc105daecaee6737c91769fcc0cf2b4e3bfab6c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:33:01.647392Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x62e31d0bcd343a285cc8d3ddcea4f664013aae4ef7c1ac79956b8c89e558b712'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.619280Z","data":{"number":9,"place":[9],"id":"88c82c46-2189-4fe3-91d7-7fde7d4caa2f","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1872ac1ae05c408a7acfbd49703dd3fe01b022eed0e97d625ec7a74467679e5d'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:01.619280Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xef8810c1ea98a2c43ce7579bb11da61e5ac1536f4cb7ff73fbcd24b5dc7c01b4'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:33:01.619280Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x6267bffa9edfb8de20d07106eb2578a32a5b12d6116c4009a22335147c77ef7f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.639450Z","data":{"number":10,"place":[10],"id":"b40c9890-ae4e-4d14-98a3-39818dcf1b7e","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2609e98ef060a1ec68a5fdea80b973e7e0ec871b90d8ab9dbe8a0234984da334'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:33:01.639450Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xcafae3ccebd44e203dc43476ba81d9aba8d26288e0ab81c3c8ca4475fd1e920f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.640651Z","data":{"number":11,"place":[11],"id":"b0b23fa5-fa03-4e89-bcdb-2caeb9f2105a","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x15c3096adec7df17e4513157ac4fd4243a926c29bfa6a0ae477616d18518f52e'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:33:01.640651Z","data":{"opposition":"margin"}}', '\x553a2a7c2613fc29f7548942224d9a5b50f14be26aab7d792983076a68040cd2'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.641314Z","data":{"number":12,"place":[12],"id":"3680912d-6fc0-4638-b95a-47c0da32186f","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd44cd3e35dd09da75a313dc91cb4860e8c027cd5f9fb6cb5ee5ed3ab393c9414'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:33:01.641314Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x6efe5f63cc6811105d9bce464fb3940281b852311cfa1d4b7f888d3c4487312c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.644095Z","data":{"number":13,"place":[13],"id":"491b488b-b9d1-4bdb-925f-04a4a3e85625","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7332bfa7a5f32f28de56ca4fbc3fbc2026b8ec6781b11ffd7f0893ff9d4624ce'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.644095Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x1c1ca9cbdb24cab6b3a346959e540796eed5beb7019e4011f610daea46be644a'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.645182Z","data":{"number":14,"place":[14],"id":"65447064-7d33-4601-bdf2-784e693ebdff","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ca3a927a2d4caee85f89b04fe09e010d8d61bb28d93436572629323516f8ad5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.645182Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xf2eb4409a4092b15c21f694a0818d5069f902cfc61e39be78be9e7d24a033ceb'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.645923Z","data":{"number":15,"place":[15],"id":"5eb72509-1e8f-4273-acd2-65013b83414b","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x599ce75ee72abeb85446b1af95d10ffe7772ed170b5fc00853f50e1e19cd301f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.645923Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7008b6f5bbf2e1b6662ff6c652fcd325a705ee006df94a9a14d9124dea905cc5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.645923Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xfe1795e132e8f6ac758c00f589394bea60a0db4e4d828412000973531f86f88d'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:33:01.645923Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xc043b58ec8f1cd43f82b08592d4fe2a860062f077c2278e6974f74471218bca2'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.647392Z","data":{"number":16,"place":[16],"id":"7185ff64-4af5-43d5-b4c1-4261aaa6d243","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ebca39a92f44fafebbab9c9abb59efc772f301ccac7752f537fce181c35302f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.647392Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x8522ae9190d6aa81552236c9b70abf4e441c481052194b691e55238e20276748'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.647392Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x038b4eca541d9e8ca6d772a4f58bcb5915fe36c9eb779d6aca703f0cf01edf8f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:33:01.647392Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xae5c9407d438a369d27b2cda5d12ac5c3449991cc1f20683994ee9fe84b98f1e'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:33:01.647392Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x59db71704137dff8b22ec81bc6487f8fdc29efa7d07cfd206ab3ff0baaf31f69'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.649730Z","data":{"number":17,"place":[17],"id":"fd8b088d-d364-4edb-9656-10862f46dc94","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7c6d9c8acfe78b7b6a4ba96603ef870e293d2c36d1f6134567188b988dd12eb5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.649730Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7564be22d1f039f85b5e099604634abcab86f2afb74ee224154e27a2f510c318'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.649730Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x4fae0482957b68f2cb3952924f5eaa5c88096e9a22a6ecadc4e73fafb1f4f9d8'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:33:01.649730Z","data":{"character":"1.1","outcome":"escaped"}}', '\xee1337b90a4943cab0aa491609d5f1d6cbcaded49e751190e35b4d7478f3a6ef'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.651132Z","data":{"number":18,"place":[18],"id":"0a6eb5bc-158f-4da3-942b-d9bfa8afcf08","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2543fc79ea02b825d92be970629bae3b2714b559746930bc77b595155da3f7c6'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:33:01.651132Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x06475beae40342181caf41781995dc9cc6e4ce6bda23c6ee3bab283f647c1482'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.652175Z","data":{"number":19,"place":[19],"id":"f7f8dc4e-70fa-459c-ba2d-1f77afd7a569","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe41d16f11f3c55aeed03e350aff9856d2f5af4380afbeb434aed176e74450f6a'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:01.652175Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x11020c7140eb5b2ddac5a7ff58d96d0e48d812072ba8ec69aea3ca42ad181f88'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:33:01.652175Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xaf578943e46eebb56555438187caa5632326cca5d0bc3a3f8aad83f2f5795e40'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.678402Z","data":{"number":20,"place":[20],"id":"ee757c66-0adb-4971-bb03-96c4389a82c9","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d2b1651917f482ecb1c497e67a20d8abf61437568ffd511795e85fa0e2db60c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:33:01.678402Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x64ba7eeae968acef1af3d61486eef6f16eb42b0ed1f3bf242255e5e5e4520d27'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.679755Z","data":{"number":21,"place":[21],"id":"efc0e52b-68b6-49c6-934b-553d53c54337","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a5ce776e33725f5b59ba10a78fb637df96f46d2ef01f9f144351a4495bef68d'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:33:01.679755Z","data":{"result":null}}', '\xbc6e25256d9a496a53c2b3faa9e6e060f5b8a4e58a04939f6b02c3aabcc0b8b0'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.680406Z","data":{"number":22,"place":[22],"id":"bafa9804-3268-49ea-93a0-271745f56e45","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcfed820d18b3ee6da5a33bcd17a2efb44e0c2cadf0a563b917b1e841480e3180'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:33:01.680406Z","data":{"character":"1.1","levels":null}}', '\x9202cbda41f4a17386228bf192c220d056357ebbdadb2569eebe3eff5aefabed'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.681349Z","data":{"number":23,"place":[23],"id":"c315209c-c126-4ee1-b91d-52a7de3a47c4","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07dbb05c254658bfba9d3d52013ac82ae79eb8458d4420cd15566ec1a44aa33c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.681349Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xbd0963e66eba63da34b65797e9fc51c6a3e62743a7bc70d86b60d98ce35dfb07'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:33:01.681349Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x5822d2bab755e1554a9b891059653c46ee0f40712981d07c70f1bddbb97067c5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.682550Z","data":{"number":24,"place":[24],"id":"8c0c88aa-ea04-4c31-8685-5dee2d1bfc7f","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc40d18b6f3bed3191ba0031eaed57554fc294460ad656f6dab06fb19bd712efa'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:33:01.682550Z","data":{"minutes":360,"rounds":0}}', '\x3f4d1b244e00c5f7905211d2b8d92c4e5e74c9b39304c23f4ffcd1e010599c74'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.683137Z","data":{"number":25,"place":[25],"id":"df9f9d58-88f4-419c-b252-25b85ebdbcf7","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ccd8ef54bae84ceb673c3430a5e1585878936bcaefaf5529c3dca85e57f6aa1'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:33:01.683137Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xcf4eb5ed8d181b96726de12a3b0bb52575380daa751dfbc7cadf15a2515d1ea5'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.684129Z","data":{"number":26,"place":[26],"id":"84723d71-f741-4e6b-8d74-498c4be422e1","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x424afc7d3af18e8f7662910c426321510c027b26e30bb6ca4334471864584d5c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.684129Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xb23a490369e60878b44abd14c8e1e3b8a8092fdbf1466e0233940d378ec12e2e'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.684129Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x98b5dfd5cfa2f435dcd091272d1627eaf3522840a96b9211cb7ad6839ac7e40a'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:33:01.684129Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xd9f2ee681b465023f89c9765bb9f848eb20151caa1d5bd7190112bf48d942f65'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:33:01.684129Z","data":{"character":"6.1","steps":1,"open":true}}', '\x3036d968e7f172a943d38cfb4c4dd9c4dc5d223d3bb750f13f361a5ea4f2b598'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.685923Z","data":{"number":27,"place":[27],"id":"d3c45d66-41b8-448b-ad61-392dfc3b86ed","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ad06faffa92f8b2f32ec605a7cab6e5e001a02678462356145cb367d0d6cd13'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:33:01.685923Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xeae4e81c83652864e4feee82fcf2c8e8254c47096695dfc40e5f785c39b921d8'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.686812Z","data":{"number":28,"place":[28],"id":"6b46baa6-cb64-42c6-a6ee-91c4948c684d","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1c8d87fe6aced6c421df5eb889568412aa167c3155f428d70f0850619f5a56f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:33:01.686812Z","data":{"character":"5.1"}}', '\xeea09d6803032d4c9ef0710c73ed5ae4535009b2307fc9cd8e209bafb68a6929'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.687414Z","data":{"number":29,"place":[29],"id":"61827cba-ca2f-414a-ae9f-4c16a957559d","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7da67f0ea1c6ffe9cb79fb821d08c08a8382930da55ecc79923bce2d653b8a70'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:33:01.687414Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x535781fec29437fecf3d1730bb649c5bd454fedcf4df43c971a6d12855564eb7'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:33:01.687414Z","data":{"character":"5.1","levels":1}}', '\xe9cea49aa480453905cbcde1e7fd12b4709481acd0beb6ce378dbf207f4b4f32'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:33:01.687414Z","data":{"minutes":1440,"rounds":0}}', '\xbc8aaf17a68f79c7afe2b7565d0c644f78b4eb848258686490de883c2426bf2f'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.688640Z","data":{"number":30,"place":[30],"id":"34643b40-c11c-4811-a889-613a587e268b","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6bccd7e9cb63c038df0fe2ebaefab258bc9c094e83f4c6c72d00a75520ab7b48'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:33:01.688640Z","data":{"ends_fight":true}}', '\xae6f9f4dbd0fc4b13042c43133362938d1355765ccfd9ab51aae1927f5870a14'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.690280Z","data":{"number":31,"place":[31],"id":"18f116a8-7c04-4af3-a746-c27cc5702be2","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefafd25d73c7d984f8ec3188b654d5b48a846342f3d90b3eb9c65e5279966038'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:33:01.690280Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xf8ceae1ddb85048b8e94c444984f2da160e6c403bd81482c905302c5d9592f6a'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.715314Z","data":{"item":"5b5e25bc-d249-4306-af75-ff512b0d7e5a","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x41319799c417d71f9d9c8c971e93ea69da8b7d0406ee4254e2f6678107adba96'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.736865Z","data":{"item":"5a0612fd-888d-459b-ab43-25303c43a9ff","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb1b88adced5e170c67971314c20d9d97aa59a41430b9be00ee02ba0ec1b81a9c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:01.757719Z","data":{"item":"bf687987-43f3-429f-8908-e3de2b6f60e7","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xc7c7ce26489750f5f3c13eac98f986809f691dc11599f411a2f347babbbd55e2'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:33:01.767158Z","data":{"item":"bf687987-43f3-429f-8908-e3de2b6f60e7","notes":"Let them argue first."}}', '\x91f34c707eecab5849f5c62181efc138495fcb0627940e5b4657d7d845c0a3d0'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:33:01.772774Z","data":{"item":"bf687987-43f3-429f-8908-e3de2b6f60e7","rank":0}}', '\x6258aa3bf23f4f8da1f0bf23f3344bc4e24d0f63210f4605d921dec9a4d96201'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:33:01.779993Z","data":{"item":"5b5e25bc-d249-4306-af75-ff512b0d7e5a"}}', '\xbd8c49b8462b4f0db8fed20442eb3fd6d4ce986bdf4198b9a48a0def1ee71461'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.799299Z","data":{"number":32,"place":[32],"id":"67783340-c816-4d7b-b015-f0e22c9b20b0","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"5a0612fd-888d-459b-ab43-25303c43a9ff","held":false,"let_out":[],"shows":[]}}', '\x523117624495c0a3f0415eaa155ea1c2686d3fe44fff39c71ba63ce8dc143b2c'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:01.799299Z","data":{"speaker":""}}', '\x84ab6aae9cfcdb58021e6bb9bd6ec2b67fe6ffe06f60f651c38f9d4330c1c0fd'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:33:01.804302Z","data":{"name":"reves"}}', '\x8d90775795fc5df845186d06a383d5d47aff8fa597e7ad2842344bcb4e69c7a7'),
	('274a0f6a-5e69-462c-a5d2-7418f4d554ca', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:33:01.807243Z","data":{"archived":true}}', '\x397c50aac82ff007668c773d488c84c8eeaada2e5128ecf5831c1823e72536a1'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:33:01.923075Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x0ef8e98dbc9775f1a3be77c6560aee829ca7636244c572c96c1f962fca2306c7'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.924755Z","data":{"number":1,"place":[1],"id":"01a4cf72-4f3e-47f4-bbdf-1f8ef5dbee6e","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x637f429dbc1ab6911ded4f53754bff0ce9c39bb51dac7fbae7bc43b24f3ccd6e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.924755Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x15363870c6bf0c36ddb23802f44be8fb079c8fa69f515ded44ef9b54c07f44f6'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.929742Z","data":{"number":2,"place":[2],"id":"d549740f-aa56-4fab-b04f-2cf0501644dc","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4341e4441ce7cade5dbc5c4fa888b81f3153707c1e58c7da9af39ba57578f88'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:33:01.929742Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x9c5f3373d4cc5806e8409e186c90276f24ddbb4e3bde46c289dc2df58bfb3d75'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.934087Z","data":{"number":3,"place":[3],"id":"44d0d0c2-3dbf-4ca0-b461-4024dbeeb002","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c4616fa97515e385f226bd53f961b157fd9e5313993a463a14cf8fd79a31ab8'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:33:01.934087Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xf1d12e3698be001011f181fae4b4345fb48a90b4516bd091cca4a89095bc1f24'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.939383Z","data":{"number":4,"place":[4],"id":"c61dbbe3-a24d-4709-a3a0-545823541e2f","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec985387f81a748a70dc52d79cf8fa0dc5ee3ed1446e26377f8d7827801edfac'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:33:01.939383Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xa630aa2477bcb774f8cea2569c2f887b8c0c0dc95eca0403b447df9da68637cd'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.941911Z","data":{"number":5,"place":[5],"id":"a54ba91e-2554-45a5-9a3e-9894b828baaa","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19bd0ba106266722b924fbeb20a371ac55fdbba574c69c2aff0875cb48a45456'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:33:01.941911Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x1e1f7f1c54a2f31967fba45e2d162dd4a33f8662287542812292dc400761f8e1'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:01.941911Z","data":{"gauge":"dread"}}', '\xa3b6211294597bf08bcfc211380591ac58568c3abf9b81e381a1db7a3788a16d'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.943243Z","data":{"number":6,"place":[6],"id":"9b850581-fc04-4918-aae0-b6a7f7bb52b5","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc9fbb4c6003c7b60c1b0578453e9e38cf29a8489f7cf6f7874c5d89a4785dde'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:33:01.943243Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\x76ec836877648f01c5b38b3253d163986051b8ca76c1e4c60c9096af1e481b2b'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.944146Z","data":{"number":7,"place":[7],"id":"8b9a27b5-d8e3-4131-8eb9-7d5250d0a38f","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe2706fa832e47762bed3290a3c7cfade355585764e0e53001e8e65695435bc79'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:33:01.944146Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x25b3f64ed4fb6ac95cf3193ae85c39396478cb262ca5e00ba5874f2e39c7c536'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.944765Z","data":{"number":8,"place":[8],"id":"c854bdef-80d7-4074-9179-9fc454ab45cf","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x407bf01be525c1352dee9d0d322a7d763993d4fc688d06913e72dc991f01126c'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:01.944765Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\xc3f6835d4b1ba3a0330df5583d26508e15a76e33ea12572f20111e50e3d2cd98'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.946889Z","data":{"number":9,"place":[9],"id":"80245469-9d49-4031-9881-b14f774e36a4","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x196b60fc3f115ae0f40833b96e76a4e62bb57e1e5a23e6fbda1cf5f66a11cd4f'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:33:01.946889Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x592a20625e71513cf59d61e7436bbd5a90521584630f4ee191ef28d844e2f371'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:33:01.946889Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\xf3424aeafdc6faed9577e1cb411df2420b9767ee46b9f10af55bdd3b22278dfb'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.948096Z","data":{"number":10,"place":[10],"id":"596b2802-46db-4ca0-b6fc-7652a4ac5f10","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x339572ed8b16c703f27f18049ddde565bffa20d6afbcc4e39c4a1b39c6c58612'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:33:01.948096Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x6ea1ae242c2b786d99fd19d23b4dc1b260a62ba5ccaf46c6d429650c5a3c7d1b'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:33:01.948096Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xb9e4594fbb8a4e540356945344be814babc0f405af2907a6d1e4aa76b163efb7'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.950241Z","data":{"number":11,"place":[11],"id":"961108c9-ec34-4752-b65d-442522f0067e","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c4c2416ef4c57b92254a4a52308f06d71fdf036fd7a264485e281e3962faa2d'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:33:01.950241Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x5ec34ddeecf180a69a98cb57cd60fa452f1128eba0c0e8267a76aecb41c44958'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.951169Z","data":{"number":12,"place":[12],"id":"20dd937d-ef38-4ff8-bb49-728f8ea8803a","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x717d110d8577b6a3fda715eb078bc0c2d84ab4b72c6b9ef23a562e85b6669a3a'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:33:01.951169Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x6e6b5ad181879d4af24e7c880b505d23854e8aa31910747eff082c93e76ab2e0'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.951898Z","data":{"number":13,"place":[13],"id":"05141a90-cdbd-4c30-9e97-f24007cae6a5","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb69f35433d12f99bfffe7a1113a1b51d2473e6f0d65b25ded43a0821029d5577'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:33:01.951898Z","data":{"character":"1.1","use":"defence","target":null}}', '\xce0460833ddb70043f6c03efd7977e41e2d7099639058e343da2f8377839de76'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:33:01.951898Z","data":{"character":"1.1"}}', '\x78ba6076044285398e2d7ce064b96499dd82aa7db1d0697413537a655e6c210f'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.952633Z","data":{"number":14,"place":[14],"id":"b5a5f0c5-8778-4b23-af73-85da41628300","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc80a9be8fd611d6a7ad1cba27528f9e637ac1c16d3f1648f16dd8b0243d66828'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:33:01.952633Z","data":{"character":"1.1","trait":null,"points":0}}', '\xabf47b4d3f91c3bde3677684836c950b4ec3930b53a8a12e2ab17ec3d8fb729e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.953218Z","data":{"number":15,"place":[15],"id":"02415d69-1685-48cf-876d-e53ff57a630e","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb203cc5598a5a4c7d1e17ee4be91e35ec4b757679017eabcbc6a59719425ccaf'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:33:01.953218Z","data":{"rule":"zero_trait_out","on":true}}', '\x58c42be7a9fc06d888e51a419d9760f49070786afa189e076d9975fcf25c7008'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.953612Z","data":{"number":16,"place":[16],"id":"a21a68ba-c264-48af-b1e9-0d191d5bccc7","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x050cf0393c20cf7c72bb0073502eae205e1ac1ab15794ac000397f4504ffe589'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:33:01.953612Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xb062d8467c489e1b49fe115062daf09155874c8ee1b7259d0604876adbfbbcd3'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:33:01.953612Z","data":{"gauge":"dread"}}', '\xbafa36999012d87b5a4996cbe21231e812e37e4a029229aa087018ecb9458087'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.955676Z","data":{"number":17,"place":[17],"id":"f0b4c4c8-0fea-4bf4-894a-1739f7dcae24","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8f0089b141ccafdf7a13e797ee4971f9f772bb7080a0fd36094f95d0fc031d5'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:33:01.955676Z","data":{"character":"1.1","use":"glory","target":null}}', '\xcd3def3ca5ae2cdd352e6762382efae0b0f3d9c1af34ee3eb573a2f184a856f8'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:01.955676Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x9aeea8f5c11b51dde8606bbf0f77329e47516d04c43cefbd2dbabb544190f519'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.956649Z","data":{"number":18,"place":[18],"id":"200f0bb5-cf78-4313-9ce8-89a5d9b2a9e1","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5b4748674bae4e94ad956eb8cb7d11aa1ff48c98662e4d216a708165f239cdb'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:33:01.956649Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x9f0bea2e97ba1770d5ca5703ebd90a35fdc7de87d88cfc96f611acece70d09d0'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.958488Z","data":{"number":19,"place":[19],"id":"ba150f45-6c54-454e-a309-454bcdfe4b4c","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5bba51f151a6f5d8326e2efd092646a544772e1a4d805e503347c5dfb5994d46'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:33:01.958488Z","data":{"character":"1.1","accepted":true}}', '\x1489a291ca81855243b1e7c9010417c0f50224cc758125bdfc86dac5d5fc61ce'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:01.958488Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x3fba0ef1708f888b206d0c9ab54a9ec71034aae779399f1818e5f2b12a196773'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.959429Z","data":{"number":20,"place":[20],"id":"21309b47-014b-48ba-b123-141504eb8fc5","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x04e4b4884451bb43d2ac073ae537a75d66dbf8b9fa57afda60b5b3b8465b2634'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:33:01.959429Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x1b93a8bde98c1a455a309a97abf15605b7e5e81a4cd8ca4e72e1dfdff6ccb172'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.961449Z","data":{"number":21,"place":[21],"id":"24db9377-a298-4367-a162-7891ad2e4d1a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6734458b1a16262f5b2fd8580b8c83022be257e7cca8fc5741038af3b1b4099e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:01.961449Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe5655b4c2ec6a235cb4bfe2e331aaf7a72b8afd3284de6925e442ee28abafbc6'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:33:01.961449Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null}}}', '\x53ab5c22819957e66811579855abd7e2778b8775d9fb6705a8bae767e2317e44'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.982965Z","data":{"number":22,"place":[22],"id":"23c5556e-d1f1-4135-9543-8fa55efb0a44","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8b4dc45d8ec234415f2d91a624a7b9205765905cb630187fb071125840b416c'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:33:01.982965Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x249348e8addcfdfa483ec50786484d7dbdf5ac4a3ffdb89596270943d240d244'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:01.985952Z","data":{"number":23,"place":[23],"id":"d141248f-c020-41af-b1a0-f0f60c88ae45","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54e3c78b4210290d79b8b7be0aa7d6839f7f6123160a3dc643096884101eec83'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:33:01.985952Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x43f4e6190188f8b378a8c8700398f4e07364d48c5451b942e160b66502949df8'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:33:01.985952Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}}', '\x7558906ae70764e19703cca61a5bad90fe75839e744fbabd7e5b5b617a7dc537'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:02.003827Z","data":{"number":24,"place":[24],"id":"c3e1e44e-29d0-44c3-a677-345473c38eba","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9202d8ee6abffe0b853934b9d9c132c4d8403b0fd4b60b64c5b9a4360c38075a'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:33:02.003827Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x31cf8aec4f6ff7be98fef1cc3ce53630962a1c1844e19c5b2f5aa40c3765099e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:02.006802Z","data":{"number":25,"place":[25],"id":"2b5c4715-f329-4f6b-ad10-11846d13f929","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cfe407210123f6781bcab74f00f5907bd1d4b0a763b9d1e448ba8a729a4c3ea'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:33:02.006802Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x29f372130c02ede1386f2b53f30a2edf6a0811452c8116c09c9d9b6e8f0e5904'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:02.011542Z","data":{"number":26,"place":[26],"id":"d14df35b-7102-417e-97ed-5b76955e833e","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x30211eafb0487cd602c984e1fb55904301f1b149f3bb6af89506508d75a87e15'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:33:02.011542Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x43ccf08baeca773721dc09937646711907cad2db4eff638e38c739e77bb6f604'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:02.012396Z","data":{"number":27,"place":[27],"id":"4ef2c9b4-89a9-4282-9a8e-d50375a8f5a8","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":27,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd8c1b1e41be4f0c561813072f8d81de3a80fb08f984777024741e2ab668951a'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 64, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:33:02.012396Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x7b2b460ce3d3ba1d215c5741611ec4b90b92439bd7f90fbea4162cf81a91bf3f'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 65, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:02.032722Z","data":{"item":"66275285-701c-4801-a91b-4885fc062895","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x20127acf34adfb60e925dac0b88adbb69751feb17d8bdf9bd29aec20c965caf4'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 66, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:02.054536Z","data":{"item":"cb45d005-f592-46bc-a1a3-27a6f62142fc","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xbe94e791964814d3075fcd6220d60a9c9046e8f447655f63109391ad9951c788'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 67, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:33:02.075428Z","data":{"item":"d91fe04f-9cc9-4fa6-b912-07d7c22296f8","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xbee1d96cb48093396966cf0cba7e567ef00c413e4ed8bbb0bc50874b8d7e5fdc'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 68, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:33:02.086398Z","data":{"item":"d91fe04f-9cc9-4fa6-b912-07d7c22296f8","notes":"Let them argue first."}}', '\x0e37edeaebe41f71513bee1dcf16b572063e7656f0fd51dfa05d44d6181d056a'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 69, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:33:02.092924Z","data":{"item":"d91fe04f-9cc9-4fa6-b912-07d7c22296f8","rank":0}}', '\x3064913d71b99bb6ff1ed3393b6ec00b0296c887d5771924996160677e8b7f5f'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 70, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:33:02.101901Z","data":{"item":"66275285-701c-4801-a91b-4885fc062895"}}', '\xd934751e5aeb4522ca4fbd3910bc75690597e21781ec0e70a7d74341f347773f'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:33:02.123362Z","data":{"number":28,"place":[28],"id":"b059a302-8f25-4415-a91a-f7d0ce1a46da","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":28,"source":null,"by":"","prepared":"cb45d005-f592-46bc-a1a3-27a6f62142fc","held":false,"let_out":[],"shows":[]}}', '\x9a6acaea42d4a731fdeb50140715bc77bce57ece3edaed4ece015bdf4fbe0f4e'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 72, 'story.note-written', '{"version":1,"at":"2026-12-31T03:33:02.123362Z","data":{"speaker":""}}', '\xa4e26f4029c7cc396e548c820fbfeefd3af2fa16792329c6b6477b24da4ae791'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 73, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:33:02.129532Z","data":{"name":"custom"}}', '\x3530c3f4060924f69a7e64343568c0354b5ecb85828098fd6cf6eea7c8867773'),
	('d0d932f6-91c6-4ba7-b5a1-f960b0a46a1b', 74, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:33:02.132753Z","data":{"archived":true}}', '\x4dbce5976d6f19d31e4ce91dcc2324427f80413dbc3738e04ee92527f681c1b6');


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


