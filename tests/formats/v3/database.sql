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
	('a5724991-278e-49f0-95f7-fcd07f840687', 1, 'd7cddcad-bdd3-4362-8da8-cbc665b0392c', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 2, '21fcedb5-b593-43dd-be86-1b201ea4422a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 3, 'e6277af9-519c-4d27-a719-8c2cb320051f', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 4, '5ebb7ea3-66ac-42cf-bac2-23e78accabdb', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 5, '7e70fbfd-516c-45e2-9f40-70b3705ac25a', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 6, '45b88ec9-e90a-4ee6-98b4-27a005f3ec24', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 7, '32bf6ccc-153a-4c12-8dab-3206e04395ac', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 8, '3799bd51-81cc-4c17-96aa-19c762305e6a', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 9, '69e56e12-197c-44d0-a69a-92b35cb0c8ca', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 10, 'f998d510-81cb-4e88-ae78-5c7a05addead', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 11, 'b02d75b6-ecdb-4d8d-bd52-57462ea87247', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 12, 'acd82dcb-0ac6-4e0d-9591-7878090c1756', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 13, '6a3f5a82-248b-4a5b-bd27-1c04ed897ff8', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 14, 'e4b9865b-785f-43a2-a263-82ebe26b0216', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 15, 'a0ca4347-99d7-4dff-9cb0-a11212f747de', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 16, '25644509-bbfd-4965-95a6-afbbdde1668e', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 17, '68d1019d-f1c1-4cc1-b7cb-790236bd3fc2', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 18, 'ca152ae8-c333-444c-9650-fe2d02a651b7', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 19, 'f08e6dad-db7d-4eee-a1f2-667e7bc4af42', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 20, 'a54fb630-60f0-4f4d-9095-b8a7ff990b1e', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 22, 'c73807ee-19d1-4b4b-a6bc-96cce26c19f5', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 21, 'c3b053f5-1adf-4a1d-b266-fdb10dca7c7b', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 23, 'd5b2e15a-1136-46b7-80a7-216fe863c809', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 24, '2ef70d87-df81-41fb-91d5-c6a0665dc679', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 25, '56104449-8eba-460a-bf5d-8df0bbc0108d', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 26, 'b1f5a97c-8089-418d-a433-778ffff7ab1c', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 27, 'ee4f3a41-9541-4c63-8c00-a2a18fac32a5', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 28, '4c900e89-7938-4076-98f6-009ec3917045', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 29, '0a87ce95-3b4e-4e6b-ab36-a1ab547dca57', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 30, 'b954ab27-7dea-409f-ae4d-cb4f42c8168f', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 31, 'b2ec3284-c210-4911-b7c6-819d92886bb5', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 32, '2094645b-a5ac-4a39-ad88-96b3aa87c5e2', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 33, '9dabcc74-3545-4878-a633-b7e1a90aa7ba', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 34, 'd9f9ebda-d0ce-45e4-bc67-9fd96035ba1f', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 35, '6a3ee33d-69c3-40a5-a313-28d399b25434', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 36, 'b7581b09-584d-4d46-b7df-3f71eb8829ec', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 37, 'd3fd2b14-5b9e-459f-b0ae-754b63b4cd6a', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 38, 'd298bb2b-8726-408b-afa8-f50e738ce15f', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 39, '3484b912-33ed-4ca6-bd5f-639548e69fa7', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 40, '22fad775-1234-4bd1-a975-a35cfc01c9d4', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 41, '1490bc9f-9a22-4ec4-897a-0474effaa8d0', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 42, '547bae58-cc56-428f-8fbb-0e3da5f987b8', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 43, '4cb3efda-a40b-4127-a050-ec768c0c06dd', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 44, '906422b9-4455-4205-b128-87664c4b297b', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 45, 'cd3d5ddd-c6d9-49cd-8bdb-ae69f0afc3c7', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 46, '483f0433-e9c0-44cb-a62f-083c3385057c', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 47, '0e889c9b-5344-4abc-be05-9e2ee1fb4068', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 48, 'f1fbb596-8ce4-4e6a-9dca-bb7eea60a055', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 49, '6b6e5c47-0458-4965-aa27-e4189211e0cc', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 50, '05fe0e23-2cf7-4766-8d56-c0a94dc59257', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 51, 'df185d00-99d8-4ec1-bca5-dbbb50063398', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 52, '8dce76c1-4cf1-4821-8074-4859398dd37d', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 53, 'aa565df1-ca0b-4529-8c16-aa0bc5d10af6', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 54, 'fea9193e-3134-439c-9156-35cedfe84233', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 55, '09867b42-d5d6-4299-9d8e-41bda2b172c7', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 56, 'a94f75d5-f7c9-4c89-aa7c-5dc8678b6626', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 57, '0a2fc6db-87f1-4d60-ba2e-6ad45cb20600', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 58, 'b19b1186-c9b2-4f35-a2aa-7e5cf2771004', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 59, '2a5201d3-5f71-4243-9fc3-f63c1aa754d3', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 60, 'd32fa2d8-d085-4763-b318-851933bd78b2', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 61, 'd5088908-4181-465b-99e0-932fb64c3cbc', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 62, 'f5c099c3-5b20-44b9-b54b-0485687d13e7', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 63, '7e7efbde-b961-4a80-8330-ca133fa12c63', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 64, '954e1389-2526-4a44-8eed-74198bb6feb0', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 65, 'b38c8261-9b4c-4df6-a3c8-206f831338e8', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 66, '65fa5a90-dbaf-4e5a-bca1-ff625fc65877', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 67, 'e216d178-b1b7-4b14-a505-736133fcd11b', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 68, '9ef6f5e2-490d-44aa-bc02-9ac9463f5f92', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 69, 'a418a35a-f584-4474-bdd5-6991b2b6ea2a', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 70, 'd8e7f485-5735-4174-b5f0-f10a433e7694', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 71, 'eb6e6118-23c4-42e4-acd5-7cb4caf8e874', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 72, '9ad8e13a-c57d-48d8-8575-05fab89cbad3', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 73, 'f5c494d5-147a-466c-984f-ebd70e122b7b', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 74, '4f0ea98b-e83d-46bb-98a8-178ee9f00161', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 75, 'fe8d57db-a30d-4a02-b9e4-22dde8cb5f18', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 76, 'eea8c96e-6094-45c5-8dbb-1e5d5f9e56dd', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 77, 'ae5861c9-c36d-437f-83be-32b39d767f2b', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 78, 'd8170753-c687-4520-8a89-e341d8b6c992', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 79, '6658f36b-0ab6-4e1f-a8b3-db3cec5393ec', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 80, '789152f8-28a1-4a5e-853d-833d09b8adec', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 81, '2d474600-8bcc-48b9-9a45-42944ce3ae04', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 82, 'a2fe5060-c221-4f88-abf7-72a9e3329620', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 83, '49256f84-2ce2-42e9-9db3-b3bb6be58901', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 84, 'b678de62-e31a-4752-b7a3-94db50bdc837', '{84}', 195, 197, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 85, '1b650428-4942-467e-a323-4a802fcdbb9c', '{85}', 198, 199, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 86, '69f4c564-d633-42af-98a4-7272f3fb4d03', '{86}', 200, 201, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 87, 'c43e9033-dea0-4b54-9f11-f79a13d05b33', '{87}', 202, 203, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 88, 'f9a0fce3-aaf3-4520-b35c-f5562bac4eab', '{88}', 204, 205, false, NULL, 77, 88, 'chat.1', NULL, NULL, false, NULL, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 89, 'd9d6749b-803a-4be6-8382-37178a58379d', '{89}', 211, 212, false, NULL, NULL, 89, NULL, NULL, 'ce47d4bc-0c41-423e-9c62-ccec420fa964', true, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 1, 'dda3d281-0f92-4337-a435-fdf490cf4db2', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 2, '1dc29df1-68a6-48c1-bff5-6cbf850ce5ec', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 3, 'd2d10780-3a72-4325-9cc3-8580d25d7d36', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 4, '13dba226-57ca-490e-a0fb-adf7827e10aa', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 5, 'c69ee498-3a0a-4df7-aef2-c416d746dcfd', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 6, '342e0d7b-d0d7-42c9-8210-9634d48d4099', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 7, '89cf5afb-24e8-4ab3-87ca-4f5aecf41791', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 8, 'b87a26d5-3b0c-4388-8c71-285056b54607', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 9, 'a5c8402a-da12-4e9f-a04f-164f94b5cd8e', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 10, '92a4a7c1-e374-48a0-b5bf-a08fb8132e70', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 11, '27086f79-db19-4954-b35a-587e8827a5d8', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 12, 'f59fc18e-9161-442b-a809-44bc46960266', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 13, '18e9299c-fb10-4587-98de-402bc478eb56', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 14, 'fd20a97a-2eb4-4c73-b9a0-9b2bfb308ff2', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 15, '28434a1a-0344-411d-9d95-3fb84cb7ec6e', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 16, 'd979ac3b-790d-4591-9afb-9d473196cee4', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 17, 'b4fd9292-0340-4256-a4bb-5975faaef3e5', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 18, 'f88b2802-efa1-4a28-b922-40df32d6841e', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 19, '612d3955-1149-447b-9d1e-b8320742ef30', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 20, '2ae88f91-b266-42d6-95d8-d9b2bbe6aa08', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 21, '37b9c228-3f1f-4b92-bca8-b21adf7fc91b', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 22, '622b6640-8c74-46e0-afd7-4b1060eb9e11', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 23, '7cd857c2-2940-458c-a9e7-30a7b885c7cc', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 24, '479b7b5d-3ea5-47f0-9972-210f2ef072d6', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 25, '3bbdd7e6-be07-4702-a8f7-f37a0643d87c', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 26, 'd7f27d79-d913-4324-b0bf-d4f9798ea5ff', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 27, '9ac210b5-7e79-4f96-8739-d290ba70f38a', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 28, '6894a93c-039b-434b-80b1-d05abb613526', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 29, '46186fb7-32e6-4870-b736-77a860069e83', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 30, 'a9b1c5b4-cb9b-4f9f-aea5-d544ae03c86a', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 31, 'bd84ff2f-911c-4eda-bc82-e0f9db0056c5', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 32, '50e9dee8-99b8-45e1-acb2-fb9eb850c97e', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '708c85b6-bee6-4073-a881-7d3ce8be0ef2', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{51}', 'star', '{28}', 'true', '', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{52}', 'star', '{28}', 'false', '', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{53}', 'star', '{41}', 'true', '', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{54}', 'fight', '{26}', '[33]', '', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 'robur', 'robur', 'robur', true, 214, 89, 77, 3, 77),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{72}', '1.1', 'Léa', ''),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{82}', '', 'Léonie', 'Léa'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{82}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8e9adb2c58d18a397d32975cfeedd1c11c24224c0d83e4dca4429165d2476487'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6faa077ac26fd3f3c2692b0d7ad85746b44729e832d81079ce5e9ebf0910274e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'd3ef2915e71d8fc3c970416b715366422125f31c4bac11ced250b95d57c9f9a5'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'e4c74ce8b71cb962de0fceb0ac9b89366b83f3327a74f6e21ce1cf9b27f7e703'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '17eb9de46982ffe6f9146ef693ad0ad6cfcaeb5f623ccb647fb254c3c8d15551'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '65230fbf042bdefd4997a121e25ab2992bb888ea6500c6e7e7c0b5d2d51f6e0f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'b8a9400681038da9aab7fcc34a5f0d19b3ab5da0cbed1692e05eb08666d637d2'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '6c870cf71974989596b8c3d7a751aa98b3314078f3605498fdc3201b2b671ca5'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'eb1795d7e42c91c1cc00dd719208a16a7a13455e41be7a71e60fd91ae30f81ae');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '1.1', '{86}', 'epilogue', 'She never flew again.', true, 86, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 71, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 72, 83, 72, '{83}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 73, 84, 73, '{84}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 85, 85, 74, '{85}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 74, 85, 74, '{85}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 86, 86, 75, '{86}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 75, 86, 75, '{86}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 86),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 87, 87, 76, '{87}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 76, 87, 76, '{87}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 88, 88, 77, '{88}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', 77, 88, 77, '{88}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', 89, 89, NULL, '{89}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{33}', 1, false, 'won'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 1, '{26}', 'On the stairs', 1, true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{84}', 0, 84, 73, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{38}', 'threshold', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{39}', 'threshold', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{40}', 'rescue', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{43}', 'threshold', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{44}', 'fate', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x1190d5a6aa7cc6c78b0f6a72e86005f28811938312d417e2ec91107948ccf0c4', 'a5724991-278e-49f0-95f7-fcd07f840687', '2026-12-30 08:15:01.051328+00', NULL),
	('\xa637406fee60a6c45e5fb11ec3a883d49a1000a045d866776b157b9445c76d1e', 'a5724991-278e-49f0-95f7-fcd07f840687', '2026-12-30 08:15:01.062437+00', 'Léonie'),
	('\x45085175367f0c73cf091877347a075eda29ff029eebcb5ce6fed2d6d00fe5da', '2a93634f-9268-4af4-96a4-c4f6659acc49', '2026-12-30 08:15:01.3216+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '1.1', 'Aïsha d’Ys'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '2.1', 'Tobias'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '3.1', 'Sailor 1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '3.2', 'Sailor 2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '5.1', 'Mistake'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '4.1', 'Vane'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '4.1', 'Captain Vane'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '55.1', 'Guard 1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '55.2', 'Guard 2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', 'Coat'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '62.1', 'The sawn beam'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '76.1', 'Mole'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '1.1', 'Ysolde'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '2.1', 'Bram'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '3.1', 'Joss'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '5.1', 'Courlis'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '8a290cba-a487-4c1e-ae9f-898454bd9ade', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 'ce47d4bc-0c41-423e-9c62-ccec420fa964', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 'e0bdc72c-4ed9-43de-9652-916fbc3a6a73', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '708c85b6-bee6-4073-a881-7d3ce8be0ef2', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('a5724991-278e-49f0-95f7-fcd07f840687', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '30a8843815e1e1703a95ee8c92603d4e937c7670a0c2153f68c60b4c9e0a11ec'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', 'f0f3efe245371a4e3e04a16cc6c83ae9c3ba35c3d4a3c8d1e50553bb423dc11c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '15d2bfb06fdcd3a42686024597861e8cc57979cd2843117c20373f410abe51d0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'fda1443f0c4ceea45d057f1821b500a0618a1f036b4cebe7e7674232fae09ca7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '390de5ced2cb8ccf96e1b6f6e20583a8d0dce38823bb395e381fccc912a3c3c2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '8770ce4addc1aeb98d96cafc8623e1b4f80adb58cf9a47ef7de0cedecc50d454'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '42011b030b2acd322eb6edb1dc9aeb3e3a60f578957eddadba602c243715fb28'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '5b61ca96b4b73a3eb87f16dc275613a6fca4219db0d2af4cba1d1539f99ea6c2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '9451e9eb98ff4e70877217d761d48650205c63c4fcfbc424643206865b2ec5c3'),
	('a5724991-278e-49f0-95f7-fcd07f840687', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', '72a80c85854509473eb388c38be089a5799de251689aa2708f7507cb56665950');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('a5724991-278e-49f0-95f7-fcd07f840687', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T08:15:00.288736Z","data":{"name":"Untitled","system":"robur"}}', '\x41746a41a54a8421bfd86c146fee6fa721d0ffedd4cdebe9894a320ee7b01fa5'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.289345Z","data":{"number":1,"place":[1],"id":"d7cddcad-bdd3-4362-8da8-cbc665b0392c","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x325b977ba138cc26eb2325240cd61a0af71cb49269983f88bb5dcd429343d466'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.289345Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2a6bb7cabd496bc076c8ca87e8300841180726ac416b49698e25e7bbc8ce8894'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.306020Z","data":{"number":2,"place":[2],"id":"21fcedb5-b593-43dd-be86-1b201ea4422a","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc117a9e7a2e1000aaa84392203b8777eea0b68c388a7df802d4349f3629a6b0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.306020Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd845dba79c9b20a4bf31097ca5aa1f2937d75a2e0fb747b0f68315ef9585a9d0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.316246Z","data":{"number":3,"place":[3],"id":"e6277af9-519c-4d27-a719-8c2cb320051f","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d1f09f49bfa5a0c06ae5750f7b6de4809b6dbdca32948f894f629c59adbf4fc'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.316246Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe784713ef656016ec5a4e479a24469560fdb06a7c28e18734e5c104a88c7bba6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.316246Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd929541dcebcfc5f45db62489b1c7299b7b77837306a9ab3cb6a03ed122edaf3'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.321611Z","data":{"number":4,"place":[4],"id":"5ebb7ea3-66ac-42cf-bac2-23e78accabdb","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x168e81555b40845f377e6c057f6205fa39fae3c9d01c25ff23da5f71fce9c592'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.321611Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x09e8c2a3516da5d72f5ce3f06f98b09ec381ac09f9a8de96161b2a7f2280d250'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.326633Z","data":{"number":5,"place":[5],"id":"7e70fbfd-516c-45e2-9f40-70b3705ac25a","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc558e0cbf0c62d777a79a284d4d84d1c4623b0a922a4e530c2ffd7a4213b2f0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.326633Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xf49fe9387e9f6677637c12b8b6941146b3ff2f80b6d1b90a749d227a3074ade0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.331041Z","data":{"number":6,"place":[6],"id":"45b88ec9-e90a-4ee6-98b4-27a005f3ec24","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c8bc623c264f2f13be219693b12812c6fd859c0c791fa292b0240d296ffc0db'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.331041Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0ca8f999996fb36fe7e984fa75a21c4f23beda903b4979235225bb14927021f0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T08:15:00.331041Z","data":{"character":"5.1"}}', '\xd49d4f2da4f7dedeb932e77dd9924c143368f5d60d9c3d75a8d096ab29d1be8e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.369394Z","data":{"number":7,"place":[7],"id":"32bf6ccc-153a-4c12-8dab-3206e04395ac","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4599d9f5c5a321b2b99c14b9c8fb548c7c2f4b047fd75ef1a8110ff929fb94ed'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T08:15:00.369394Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x03082f18b3aab4fa420043389e0976a57e4093bb03260614caaef4b1edbf0a66'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.372270Z","data":{"number":8,"place":[8],"id":"3799bd51-81cc-4c17-96aa-19c762305e6a","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b5c508f122ef76c65faa02dea0ac80b19849eabe7ded3d1dff7417a2cc9e59d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T08:15:00.614691Z","data":{"character":"55.2","benched":true}}', '\xf22a287be17de3c4babf3b459cea542ecd08692c27c18b422c7415953240ea13'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T08:15:00.372270Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xac74f6844903f282f01f4c0afbeb0803f18f69580c0dce84f3d8d5daffeb9fd3'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.374855Z","data":{"number":9,"place":[9],"id":"69e56e12-197c-44d0-a69a-92b35cb0c8ca","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4863cf2bfab4407bb69cd0e988e15aac274c36ebbea0107043cb5d385422d6f2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T08:15:00.374855Z","data":{"rule":"nemesis_lock","on":true}}', '\x76a646e7182fdb9d3ca21d505e34e6fd7c254646e9637da60d9ffcd71274efee'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.375524Z","data":{"number":10,"place":[10],"id":"f998d510-81cb-4e88-ae78-5c7a05addead","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7fd0e5717c44841d39a45a2d9effc605352650c082ab9c612adc4bf6e915df77'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.375524Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xba548f19729640c29268293c5aec702c08719355b9230b95f520ed2b7ce1251b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T08:15:00.375524Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xf44114c52e4ea72cd4a287baf6abf6dc9283cf21fa7ee3af4a91f66d6392aaaf'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.396208Z","data":{"number":11,"place":[11],"id":"b02d75b6-ecdb-4d8d-bd52-57462ea87247","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a16cb6c80a206622058879e21e7cd41f74a5a2984a034f11744be89aad4e090'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T08:15:00.396208Z","data":{"rule":"zero_trait_out","on":true}}', '\x3ca767e1a82ecd3e7b242b807e9c5146b4cbe936aa974f69862162184d5b9e69'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.397105Z","data":{"number":12,"place":[12],"id":"acd82dcb-0ac6-4e0d-9591-7878090c1756","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7c77c17bb38242b0c0ee4911c22f0a01bf20edd2bf13fabf5ddba3e4964369f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T08:15:00.397105Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x761757de533d001b6d859788caeb3eb9f1224ffd678b065b9b942d04f87c6b8c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.400677Z","data":{"number":13,"place":[13],"id":"6a3f5a82-248b-4a5b-bd27-1c04ed897ff8","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacf5edc124a6a1bb5116809e69ae1f8316da4fc10cbf07b83ef26e2c020a2d07'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T08:15:00.400677Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x578ee9a427db6249ff13f47c6eba50089b3c0135830d5f0ba716e79afe0950f0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.400677Z","data":{"gauge":"alice"}}', '\x3f3b850ddb111bfcbe3f1a9576580e15490cde37d63f789420c5276eba7d6926'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.402319Z","data":{"number":14,"place":[14],"id":"e4b9865b-785f-43a2-a263-82ebe26b0216","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa8d95e3ea25b881c950d3a3372bce820ad8b0a42150351173edc2d4e28e55c7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T08:15:00.402319Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xe328175777d1c7ec1bcd2541fab8608a8e825d50944063a30bf77527cee76b97'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.402319Z","data":{"gauge":"alice"}}', '\x7170b3c96385f0d1165e1415ca5354c28e7ca4895916aa091e0018821ad3b420'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.402319Z","data":{"gauge":"vertigo"}}', '\x9ad43435b03627e68128ba147e0b55d165b290906eb4719ff18910f469eee98c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.405559Z","data":{"number":15,"place":[15],"id":"a0ca4347-99d7-4dff-9cb0-a11212f747de","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb4476ce98051f34a1fe6ed416dc12dd509cca7d6bbb7db23526190076f76840'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T08:15:00.405559Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x720a785eaa6ab6fc5625f794b02145fcd198c5f7279f6f19f55f34aeb6b8f634'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.405559Z","data":{"gauge":"alice"}}', '\xfe7bdf381dff4588d017236a1f8d33363c63c82aea17f9ad009811d63fb5cf31'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.407054Z","data":{"number":16,"place":[16],"id":"25644509-bbfd-4965-95a6-afbbdde1668e","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4852a329a8db82257aea88577c9365f715dee167d5026d801c8cde1151faca84'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T08:15:00.407054Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x3837c8101ce478308c8cdbb44475c558c23b96c17dd890c37814f3ff9c440c8e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.407054Z","data":{"gauge":"alice"}}', '\x6c6aabb72317e52d120a7d4f9b01ccc81f6eb9f4061f9429dde12dc72b8800f2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.408196Z","data":{"number":17,"place":[17],"id":"68d1019d-f1c1-4cc1-b7cb-790236bd3fc2","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x962ae498252f5fdc6d496e56819d8c66bd27950493a6cf2b757f17d062f1914e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.408196Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x86f35ff9c9029a72e3f8ee94395669f828297c7060d17601e2903dd32db3dcb4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.533554Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x55f740f43be1d17b4e9d2f5bbe8a19eb3f455e2e4a5aa159c6bbc9e402faf475'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T08:15:00.408196Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x272beecdd7f4b79f017c7afaa4be8a49b4ac709f1cba177dc7f2d159096b566a'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.429230Z","data":{"number":18,"place":[18],"id":"ca152ae8-c333-444c-9650-fe2d02a651b7","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ce1c00634056d38a952e9fe5ab14f8f2d57dbb40722af93651f0d11d235f875'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.429230Z","data":{"speaker":""}}', '\x12b981da677eab066ef5f33c38442baf048237647ba6bcb38e6d1cb578c65e19'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.430306Z","data":{"number":19,"place":[19],"id":"f08e6dad-db7d-4eee-a1f2-667e7bc4af42","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x04f381d606863659c96b4f60a05c795f9c568021dba6ad5f39ae5abe79e6c5d4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T08:15:00.430306Z","data":{"action":18}}', '\x5ad1badfbbdfeedb8a8fd543655e6ff1cbb40e0155dbfd1a1069b5ec167c69ef'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.446054Z","data":{"number":20,"place":[20],"id":"a54fb630-60f0-4f4d-9095-b8a7ff990b1e","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb299c4ede2e8b4ae28a9963d6c514be4d940043264eea04458a4c523c0353b96'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.446054Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x3bf9ac7c2af73cb8b2dc3b8eca891e255bf11155e8b9545fa838f899cc329c12'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.446054Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xfb9bf445eaf5cfd85e97e49ccd7f623aceaa9542caf291d1295fd90dadbe8978'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.447881Z","data":{"number":21,"place":[21],"id":"c3b053f5-1adf-4a1d-b266-fdb10dca7c7b","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ed3336365228f0828930431175967db3582ec328a3eb484909cead3038a8957'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.447881Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xf0fd371a341b95bfb44aa49c5ce0dd25f2af42bd56c6debe18b08dde79a26f26'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.448756Z","data":{"number":22,"place":[22],"id":"c73807ee-19d1-4b4b-a6bc-96cce26c19f5","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x103ab52b4a7c061901d7baa1ae32f0d8ee08bd46c91e25d7ea131c4137aee052'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.448756Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x98c3d4fbf5bdf8ecd24a5f45d467e369d7549db61e278f4828067b4af211f601'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.449400Z","data":{"number":23,"place":[21],"id":"d5b2e15a-1136-46b7-80a7-216fe863c809","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe116cc9bc9467239e4f95dfba3ca77497142d0963a9979cafdb9606c2da8058e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.449400Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x01aba888fc61955e20e86deb825e684b849c208aade7a51657b53f3d4453a91b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.449400Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xd6ee11c01d37acec19169f4dd6751655759e8a7db4fde831b447ddc6a02d2994'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.478388Z","data":{"number":24,"place":[24],"id":"2ef70d87-df81-41fb-91d5-c6a0665dc679","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f64b0fd59c5409b1ddc8148a63d6c71f2d0c78a228d3f649c027cca86e25b88'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T08:15:00.478388Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x8e67dff24ed647a7f2420e815a42fea8c729f27c3db14d8c76c6e8b8abdfdbb5'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.481193Z","data":{"number":25,"place":[25],"id":"56104449-8eba-460a-bf5d-8df0bbc0108d","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9acf84b93683b153e26c7e46c08b6621d880f64b54ee3537c1dfdae7a0d7bf90'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T08:15:00.481193Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x16ee4682def08664f66919add788ddf2d0b9153b3cf9bdd9a864086c97f145e5'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T08:15:00.481193Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xa2206acacf19a86176ce5ecefdccce03601697e881d347e6e2e881cd57c4fe13'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T08:15:00.614691Z","data":{"character":"55.1","benched":true}}', '\xc88e42d9d0e860b63af3a884606a6b40c8dbb7432201288d2a850a1d1339f5bd'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.483593Z","data":{"number":26,"place":[26],"id":"b1f5a97c-8089-418d-a433-778ffff7ab1c","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb43d213f510f3b56803b4b99c2a82d626aa81b7997fc802d76e4f183dd8e2c2c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T08:15:00.483593Z","data":{"title":"On the stairs","lasting":true}}', '\x4837bf5232022a5a0944d2ee41b567975f0e4b7edede8ce53a6ada95e9a66f77'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.485035Z","data":{"number":27,"place":[27],"id":"ee4f3a41-9541-4c63-8c00-a2a18fac32a5","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x739b4259dfe98ddeeed52c62731e273c01115b3d19edd1db3d7bd5c80d8d6d30'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T08:15:00.485035Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xdf13f7f84cc089f0019fda1508d303c43ea5a0f1180732e02f5504d659f2342e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T08:15:00.485035Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xd079494cd5cbd5ba145d749a755b8faa528758111b4d09b7c1da1694dba87319'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.486535Z","data":{"number":28,"place":[28],"id":"4c900e89-7938-4076-98f6-009ec3917045","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6be13af95fa84154664fa6b25fc7939adb15d3cd6df87b8d59c9b170746fd611'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T08:15:00.486535Z","data":{}}', '\x762c19f91b482720309cecfd603f50bda59faf1c30db54906c65119da5388921'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.486917Z","data":{"number":29,"place":[29],"id":"0a87ce95-3b4e-4e6b-ab36-a1ab547dca57","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x003af2edf79bc611d0c9b0aed441e4548683f0aad66e5182fd3992601e72abb7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T08:15:00.486917Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x44d27c04956c10ef24224f73ff568e824694c0eaa8d638cbdcff707b078d736d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.487870Z","data":{"number":30,"place":[30],"id":"b954ab27-7dea-409f-ae4d-cb4f42c8168f","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1592535a36623f74929c753e61dab411be679e0ed5ef7dd1c4998f4d27e1fec6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T08:15:00.487870Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xe04d0952d07c3b3382f4a149473a5c61e5b81f20f4e12fa2fdf74a16833a2ba0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T08:15:00.487870Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xa92fa43ce66ea059400863af86ad8284b67ed239b90788cd5d68aab1439d2314'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.490274Z","data":{"number":31,"place":[31],"id":"b2ec3284-c210-4911-b7c6-819d92886bb5","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa895d914455f7bc6c9d4898392adc486ea9c63a69f44a093f6cb7c191cef1033'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T08:15:00.490274Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xf74e9c3eae7c13471b6047ddba4a823e7e1b8a05d0a8bbf5d8e67b844845f466'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.491097Z","data":{"number":32,"place":[32],"id":"2094645b-a5ac-4a39-ad88-96b3aa87c5e2","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x117e13ca1446d169b5869e0a34f9f6f1950ebc20318cc63a4f36e4ce379d332f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T08:15:00.491097Z","data":{"character":"2.1","use":"defence","target":null}}', '\x2e75e4210417804c698058efc4f156e7a65643abb13d6a68dd27d36e54bf7bd4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T08:15:00.491097Z","data":{"character":"2.1"}}', '\x72421539f8f340cb8979c00d999bf3ea774e0f28ff7de5c6d22da328a39ccda1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.491842Z","data":{"number":33,"place":[33],"id":"9dabcc74-3545-4878-a633-b7e1a90aa7ba","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f2118e37cba5320f72f526e5d3a4ae06479b738cdebc90101a1c8e737d01fea'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T08:15:00.491842Z","data":{"result":"won"}}', '\xc3a130e111c662d59b462da98b3858a6b00c1ae0b4e97586d1fe3c6c1f2507e7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.493257Z","data":{"number":34,"place":[34],"id":"d9f9ebda-d0ce-45e4-bc67-9fd96035ba1f","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07492d7a4aef370bdb9f0179fa33e903cf8cf9a867bb7330b4f391ee8f37133c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T08:15:00.493257Z","data":{"character":"1.1","trait":null,"points":0}}', '\x1c989e56c422911c5dc654ae49ecc959ef559aa779b905ce303fef417288f3e4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.494211Z","data":{"number":35,"place":[35],"id":"6a3ee33d-69c3-40a5-a313-28d399b25434","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9dc74ec0ce9e3b5610a4e7224f1a8d929f1315d7b54db3c8d12361c73678146d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T08:15:00.494211Z","data":{"character":"3.1","fate":"retired"}}', '\x06be8319b4b59e3002517527935c7bf24dc49a795fe8227d2aaddeb37572ca1f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T08:15:00.494211Z","data":{"character":"3.2","fate":"retired"}}', '\x13aff61b02183081c30f86859633c87441f0af50a9d8248351c5fbf442e5ae66'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.495658Z","data":{"number":36,"place":[36],"id":"b7581b09-584d-4d46-b7df-3f71eb8829ec","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x447c48af0186eefb07da6663974f188a58e4067a1465b5dfd1719bca9dc6ffd9'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T08:15:00.495658Z","data":{"character":"4.1","sheet":true}}', '\x123a6fa2b9718766b23ddbd37882a201cb953d09a38703ef5c83884eb69c61b9'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.506203Z","data":{"number":37,"place":[37],"id":"d3fd2b14-5b9e-459f-b0ae-754b63b4cd6a","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdbf0b05ea6d913ade0527a900fb79c49e83408aca597460bd5676762a56c9888'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T08:15:00.506203Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xead19c10d4a68c53fabe3790b73c44f49767f6e58055d31beeb72e5d570955b6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T08:15:00.506203Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xa2ab7aae105f6063ac5e9a98e4026a5bd176415ea22c0566600cfafabe500133'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.519866Z","data":{"number":38,"place":[38],"id":"d298bb2b-8726-408b-afa8-f50e738ce15f","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21e7457c0b74c9d4159eca01950aec70f22b86373c894582bc51925c589689d4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.519866Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xe5d46807d87cf41d5671d6fe025d941de4402799f56be894aab13d9c9031b028'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.521121Z","data":{"number":39,"place":[39],"id":"3484b912-33ed-4ca6-bd5f-639548e69fa7","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ed5a076661c8a4e125faa5e1a43623feaf621eafaad07a1dc1143200ead540d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.521121Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xa2fdd72d41142afd7ef6a9c620c022ea92c450cf226062cd0d133588a1dd88a0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.522351Z","data":{"number":40,"place":[40],"id":"22fad775-1234-4bd1-a975-a35cfc01c9d4","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99926772ba868cc9ec9aa2be39c8f63e69578c171665c81af71f1042f1a20105'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T08:15:00.522351Z","data":{"character":"2.1","helper":"1.1"}}', '\x7883aaf8d8a68e4dbb25035bcbaef820518ca0631443bd660d8c5b2130b3d52e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.522351Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x0fb945eabdc0e0bdf8616ec874b61aa68ed2d1ae03d7eecd45fb2b75bdf9140d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.523314Z","data":{"number":41,"place":[41],"id":"1490bc9f-9a22-4ec4-897a-0474effaa8d0","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac0b0d47c7b5641212c31f859b1e8a3fb6da8499ec68e02515eaaf43ec89ab06'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T08:15:00.523314Z","data":{"ends_fight":true}}', '\xcc867316fe86374e1f5734d09826de36dc370bf1c1bae8aecfa62982e326a5c7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.524575Z","data":{"number":42,"place":[42],"id":"547bae58-cc56-428f-8fbb-0e3da5f987b8","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b95089effdeb35fc56f63bcf318c8fdd4a053fe8c51f24b8248a84d435371e3'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T08:15:00.524575Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x59abfdf16d12abc397636dfb64738fb25d12d04eb4896d5b0f64d18d89c857a6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.524575Z","data":{"gauge":"alice"}}', '\xc79aea6f84b27bec3c463a074f051d9bafdc39dcf78f79482cb2513ecf574ba1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T08:15:00.524575Z","data":{"gauge":"vertigo"}}', '\xfc3632c7e8ac9fafb76396ff96c96554363f4bda5aeb1930744c73e1012e504b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.531002Z","data":{"number":43,"place":[43],"id":"4cb3efda-a40b-4127-a050-ec768c0c06dd","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c38b2f08bd03d5482cf86d51cf3e4c0b4d56b246f9580c1d98eed6a81935e9a'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.531002Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x49cda312c5bc341233f1c3154afcf1f2fa3920a7423454c27158ff2a175aed54'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.531988Z","data":{"number":44,"place":[44],"id":"906422b9-4455-4205-b128-87664c4b297b","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacf5cadffbf4b3e113f23db9d2fa5b3b985c5b0379d2cf8579b9ca9c5a30d2b1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T08:15:00.531988Z","data":{"character":"2.1"}}', '\xdbe8c4ef83520674a08f3d30a1531439d9f8f1ef5c0dfcfde67e24aca425b668'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.532584Z","data":{"number":45,"place":[45],"id":"cd3d5ddd-c6d9-49cd-8bdb-ae69f0afc3c7","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a6156e4db889c36eae70c5d0b6c47a7c4a5ac9f5ace2d02aeac75798b83b800'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.532584Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xd7671c6e840c35575e1f1bb981b16dc249da75af919e4c39deeadc19abcd9d26'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.533554Z","data":{"number":46,"place":[46],"id":"483f0433-e9c0-44cb-a62f-083c3385057c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9a9860aa9e85fabd18e7ab43b97fa965dac07e4d0a537eaa50b236d82bc14ac3'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T08:15:00.533554Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x843a7d2a300793df58c1a78de15150f6167c0b561d40328442e86924102d720f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.552585Z","data":{"number":47,"place":[47],"id":"0e889c9b-5344-4abc-be05-9e2ee1fb4068","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ca7697a8e81e2121629218f94dbc580217ec875c2aa0231e0c6488fba574c0f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.552585Z","data":{"speaker":""}}', '\xa74eb4c92136e2e9f40ea69ca0d2a22d3af373f6df271cd2bf571c6eb79a6af6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.553548Z","data":{"number":48,"place":[25,-48,48],"id":"f1fbb596-8ce4-4e6a-9dca-bb7eea60a055","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc08a439ba92ca72557f869a704f1c467aa255310831728b793fc01eb6a8cc0b2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.553548Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfe1aeac8686e4b573e894b9223fe7743a284d05d0661ea9895c9ac0441a58f32'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.553548Z","data":{"speaker":""}}', '\xc3bc6187f0488d21f759e60f4118073ef0fbfe4a552ee79dcec478bee2ff80ad'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.576096Z","data":{"number":49,"place":[49],"id":"6b6e5c47-0458-4965-aa27-e4189211e0cc","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x04fc4d756f477f78d5bc69cbf47daef5e28d04c490facd6cf8eca0a754b86ff7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.576096Z","data":{"speaker":""}}', '\x6a11b11978c3aa43ada1632a8476f115c904ea91635280517c05682543ade540'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.577301Z","data":{"number":50,"place":[50],"id":"05fe0e23-2cf7-4766-8d56-c0a94dc59257","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8051bad88f213ce6ac3b09c04be69e91f557453bcf64037c7083ad86ac760d20'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:00.577301Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x2cf16853f3fd384cc321885613c99f67c1b4f842208085022af9603677a6c254'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.592446Z","data":{"number":51,"place":[51],"id":"df185d00-99d8-4ec1-bca5-dbbb50063398","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99427aceb79b06c13091918677622b8e3f039541351028bbf27631ac719cfa9d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 125, 'story.starred', '{"version":1,"at":"2026-12-30T08:15:00.592446Z","data":{"place":[28],"starred":true}}', '\xa2b2c7f1feeb8624ac216888ece21d6b23c92218bf95560be1fc60ea7c890226'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.597190Z","data":{"number":52,"place":[52],"id":"8dce76c1-4cf1-4821-8074-4859398dd37d","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x411d4c5c8537d34ac116f4935f90cb0b0cebc1bd5c69e9de14e0d8a5314c0474'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 127, 'story.starred', '{"version":1,"at":"2026-12-30T08:15:00.597190Z","data":{"place":[28],"starred":false}}', '\xc2d12624513994f9ec2ee287d9f7d08a3b0631659b48bb3ea1504b7dc8c403a2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.600973Z","data":{"number":53,"place":[53],"id":"aa565df1-ca0b-4529-8c16-aa0bc5d10af6","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6240ee31baa44ed68530c619dffc75881bf3e5a4ff495be8cbaa322369b2c050'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 129, 'story.starred', '{"version":1,"at":"2026-12-30T08:15:00.600973Z","data":{"place":[41],"starred":true}}', '\x4fe15accdb58bd330a92ddcc1fe32b4153b90dadc46fd5d488d767560ee4b55e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.604885Z","data":{"number":54,"place":[54],"id":"fea9193e-3134-439c-9156-35cedfe84233","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6593bfbbc5e44b67f48c7d3578d74a98f13cce160d8624935f658f8c884678db'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T08:15:00.604885Z","data":{"place":[26],"last":[33]}}', '\x4bcd0ed57c6b856046a6798722cc0913fd895b402ab57be43a038eb3b8454c1d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.610902Z","data":{"number":55,"place":[55],"id":"09867b42-d5d6-4299-9d8e-41bda2b172c7","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc60d0bbb5be7e4a6f99275096f1e7b4ebfb7211f3b6e128c6b9c5e653bf9950b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.610902Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x10ccd96ed31bb9fb4a38096ea6aa91d8dddd70f807450a4db8ea0620d3d6d3d4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.610902Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x6e20c85e48b9d1e5301c2d8ae2678e41d32b80623e6b2de2d39f04d34f38a810'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.614691Z","data":{"number":56,"place":[56],"id":"a94f75d5-f7c9-4c89-aa7c-5dc8678b6626","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08f23fd893c561c66ab1501a53a04a4b91d63b97a485e891d4862a30461f09f1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.615713Z","data":{"number":57,"place":[57],"id":"0a2fc6db-87f1-4d60-ba2e-6ad45cb20600","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacf97897d5ace8bee69ca4692aeec59b4edb40e8295fde53c1fd8916eb0e7805'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T08:15:00.615713Z","data":{"character":"55.1","benched":false}}', '\x4a97e65381a55a0db0b720db895cb62de81f5040a029d7bef642f4f0a863bc3b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.616306Z","data":{"number":58,"place":[58],"id":"b19b1186-c9b2-4f35-a2aa-7e5cf2771004","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x880dca6c86ac7319f329ea387a9da3e6b4e3b94f7cc8ab0f5a062ffe742a8e83'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.616306Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xe125fff1df4059c5fbff9e66ede142cc42343da312c518d1f9ed3a348236c6a8'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.617297Z","data":{"number":59,"place":[59],"id":"2a5201d3-5f71-4243-9fc3-f63c1aa754d3","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x630260dbe8eb01fc116845027c57485ff84966bd4bb305eb5cb4b9289c6a7e6b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 143, 'story.explained', '{"version":1,"at":"2026-12-30T08:15:00.617297Z","data":{"place":[58],"words":"They all bow."}}', '\x1225402a9ae1978abd40176295f4cf3fc16c4210c53189b24cb44e0da437f561'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.624834Z","data":{"number":60,"place":[60],"id":"d32fa2d8-d085-4763-b318-851933bd78b2","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebe5ddfa832f78e732c8e292419c4be1263789d97da7907e2c1f53092a916360'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 145, 'lore.written', '{"version":1,"at":"2026-12-30T08:15:00.624834Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x369be83159e73907255a538959e55c7b26470d16b54758b4cf4a9d30db1d76b0'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.632429Z","data":{"number":61,"place":[61],"id":"d5088908-4181-465b-99e0-932fb64c3cbc","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x878294cd7c6426fceddb7c7a233ec06918fe26a9e85c64489a119cba1a761417'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 147, 'lore.written', '{"version":1,"at":"2026-12-30T08:15:00.632429Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x305c650a4b604e6d5aaa44306a5d48d6cc39c8e7de82f993226774aa6742d551'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.637701Z","data":{"number":62,"place":[62],"id":"f5c099c3-5b20-44b9-b54b-0485687d13e7","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe7be0570e83cc4744aa5e95ff6faf438b9816b32a670282c0a04b9e12989473'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 149, 'lore.written', '{"version":1,"at":"2026-12-30T08:15:00.637701Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xa5c1fb662bcfa9d48a580f57c78045764e29a9628755e32552b5e91ef352053d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.643007Z","data":{"number":63,"place":[63],"id":"7e7efbde-b961-4a80-8330-ca133fa12c63","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9676b6cdd217ef953e072fc05296b1959794b69a4700a79c42222cec84db9c81'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T08:15:00.643007Z","data":{"item":"60.1","holder":"1.1"}}', '\x9f5c69a8b69ff8acde4190d7b8ed0dfccfa3b3d5c5d9759ec439ec2024e93760'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T08:15:00.643007Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xab972a6647d9947d4b87252774bd1316a7f9ecd56e645f32cf91a744d938020b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.651404Z","data":{"number":64,"place":[64],"id":"954e1389-2526-4a44-8eed-74198bb6feb0","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ed22218d4c29145a51cfd635b06c79052ad6632d9019243320b133c16ac0d4d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T08:15:00.651404Z","data":{"item":"60.1","armour":2}}', '\xb3e0242e674fb25013671c3bb5458f6ea09d5e2128e456b131c79b761fccdb1d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T08:15:00.651404Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x37a06c2e26f7a06b1bba161bfceede91a0198e5627bc8e73682fa2dd3e23eb00'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.658824Z","data":{"number":65,"place":[65],"id":"b38c8261-9b4c-4df6-a3c8-206f831338e8","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f8496a37d3455f158785c99306d2804969898f34db57e731310bcffbeb645d6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 157, 'lore.described', '{"version":1,"at":"2026-12-30T08:15:00.658824Z","data":{"character":"1.1","for_gm":false}}', '\x181439b1953e4d4083c685128a53f44ae3d7700227610b5b073bb31b7c04732f'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:01.132586Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbd444686318136850e1d5791b319f87314a7e4b38e378fb22e9a261d71a0589f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.736716Z","data":{"number":66,"place":[66],"id":"65fa5a90-dbaf-4e5a-bca1-ff625fc65877","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ca07011fee1b1805aa1211cd8d4973902e6520cfc39b9fb5717f4027af0e168'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T08:15:00.736716Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xc4a83736e09af07598bd099fb91632dea629f6cf340b1bacfb3b0c7c7396cdb6'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.748393Z","data":{"number":67,"place":[67],"id":"e216d178-b1b7-4b14-a505-736133fcd11b","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x37f1a7facf6c92dd5940483643b2ea4102cad5963adcbbd8942601fc4e5c3671'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T08:15:00.748393Z","data":{"thread":"62.1"}}', '\xd9d45c993255bccfe86a7344860ae592fca8e8b9b6dab37775816987d33f6ae7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.756941Z","data":{"number":68,"place":[68],"id":"9ef6f5e2-490d-44aa-bc02-9ac9463f5f92","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ffa91c204c3cb045bd033a7f56b7a9fa8bbc97eea5a0a415199725d2bb7244b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T08:15:00.756941Z","data":{"character":"55.2","fate":"dead"}}', '\x011949de763d02ac784870897cdb1665a29e431d1723e12551db24f4f516b4dd'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.761052Z","data":{"number":69,"place":[69],"id":"a418a35a-f584-4474-bdd5-6991b2b6ea2a","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5ec12993b0ae98af531aa92563a3898f48a6bc697bb53798038308625aba8c4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T08:15:00.761052Z","data":{"character":"2.1","as_npc":true}}', '\x21d1f2582a3e3a5f71d273b60c96190bf40d7fd66db3ba3413b399edef5407c1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T08:15:00.761052Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x5fd01588d5b805584739b58967044e1c1b7a6068a2d929fe1f9ddd8a8b38c8d4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.770973Z","data":{"number":70,"place":[70],"id":"d8e7f485-5735-4174-b5f0-f10a433e7694","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x166bd52a67bd05cce25c2756a1b5c911642c5d850b87165ca127f5d016eb18c2'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T08:15:00.770973Z","data":{"place":[42]}}', '\xd8ca4f579ebc9f120b65009740f0e9310c7aa5a142f5c03448c1add43563c555'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.777138Z","data":{"number":71,"place":[71],"id":"eb6e6118-23c4-42e4-acd5-7cb4caf8e874","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa28db944966b4717ac0b494710aeec6ee1ffeea8a31cfd9d8486a8b0fb9cd295'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T08:15:00.777138Z","data":{"place":[42]}}', '\x58688500fd0d4cb5d4a3e1ec5f03d4c035a3934e5adf082d9d7daa9d31a0d762'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.780870Z","data":{"number":72,"place":[72],"id":"9ad8e13a-c57d-48d8-8575-05fab89cbad3","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0f6f850c1cb5ea303554d0bd81ba779727c873b0c1fe6a58d20b78e8081ae2b'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T08:15:00.780870Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x12128f8d12166d35d1be175e880c9c064d0881f6458f941145d876119e805702'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.785392Z","data":{"number":73,"place":[73],"id":"f5c494d5-147a-466c-984f-ebd70e122b7b","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaef5c0f787e6ed896b967910f21cc86be21e91e7d77b0363d7a7b96e11486a7c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T08:15:00.785392Z","data":{"reader":"Léa"}}', '\x06d7db121ee3b04a7ff7c938c04e7b3f58fb02601d195ed2faba08ade190dfdf'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.786077Z","data":{"number":74,"place":[74],"id":"4f0ea98b-e83d-46bb-98a8-178ee9f00161","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ccce1d1ca5ea5b570595f7751050561f4e7a288811a9f93a74b3f50c9da7b50'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.786077Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x311c255212e4593c7d62c4e87a046743409ccecf71f60164916f2bd5ab22ee62'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.786972Z","data":{"number":75,"place":[75],"id":"fe8d57db-a30d-4a02-b9e4-22dde8cb5f18","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0b1eaf71ac5037719f43c320a68968fcd505fc36f51b428aef970c04afa816fe'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T08:15:00.786972Z","data":{"reader":"Léa"}}', '\x048b62879c61371737da9b5550c054cb9decd214ec51e6cb9f3c296ed457ab0d'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.787359Z","data":{"number":76,"place":[76],"id":"eea8c96e-6094-45c5-8dbb-1e5d5f9e56dd","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a2ae03d58d4ceeeb88e03fdabe76fc1921ed13750698b92104d6f1bd607e46c'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T08:15:00.787359Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xcb17135bfa04129205cc68a27309911cef5e6cb9567e1ea3c249759ded422dc4'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.793524Z","data":{"number":77,"place":[77],"id":"ae5861c9-c36d-437f-83be-32b39d767f2b","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01f4c412979c62d25737cfc90c1cb6d29334fba4ecf5dd654d38359f32a2606e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 182, 'lore.described', '{"version":1,"at":"2026-12-30T08:15:00.793524Z","data":{"character":"76.1","for_gm":false}}', '\x82878040b7189c1a0ed4acefa1cd4e4f6bc91341d2b8c61bba1edbc516b3a277'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.797574Z","data":{"number":78,"place":[78],"id":"d8170753-c687-4520-8a89-e341d8b6c992","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x9b56a4b104f120ad5df34fe60f2104e3f2e0f1bae8143a4f5aa129593a0a00b8'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.797574Z","data":{"speaker":""}}', '\xfd12d0fac3c4c08849163e4832dcdd790316514902d27fc24cc37f5df739ace7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.800441Z","data":{"number":79,"place":[79],"id":"6658f36b-0ab6-4e1f-a8b3-db3cec5393ec","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x82d57aacb8cff76942a5f6ecfc7b0dfecd4ddb331d18eb068623d9707471dd0a'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T08:15:00.800441Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x05b3abad5aff208e8962be522307a027bb651a90c508d66cf5059d9a26371915'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.802240Z","data":{"number":80,"place":[80],"id":"789152f8-28a1-4a5e-853d-833d09b8adec","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x63098f91c3bf9120216fa2226bfb7c39f7c5ce1f9c778ee22850e87bcf4555da'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T08:15:00.802240Z","data":{"character":"76.1","sheet":false}}', '\xcf78c32bdf13cbf028954686a283133ac755b91c5752d135fd3b5b8109bace14'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.809403Z","data":{"number":81,"place":[81],"id":"2d474600-8bcc-48b9-9a45-42944ce3ae04","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x738a6c7cfc6794429e39ff33dac6e8f1cc2c43fd8697427d983e46331d9fa93e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T08:15:00.809403Z","data":{"character":"60.1"}}', '\xb3cb972dcc0e86feff1e6dfb14a2f2a561aed161e232a287f94d9da288117d09'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.820215Z","data":{"number":82,"place":[82],"id":"a2fe5060-c221-4f88-abf7-72a9e3329620","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f9dfd459bdc79156d3dc5829c13adb024ced8731c74349cb38cbf6a557292c1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 192, 'story.player-renamed', '{"version":1,"at":"2026-12-30T08:15:00.820215Z","data":{"was":"Léa","now":"Léonie"}}', '\xcf93ad307d8de64ba3f93a470f6c3a8a8b0a3eb1ff4d03ba17718cbcee598abf'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.821756Z","data":{"number":83,"place":[83],"id":"49256f84-2ce2-42e9-9db3-b3bb6be58901","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfaf6d099e63aa9e3cf0ed103706f2d4cf18279432535f74db50ec668bba0f09e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 194, 'story.offer-made', '{"version":1,"at":"2026-12-30T08:15:00.821756Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x54a68169954ce8e74d9e3980c305b51d6c2512016c1601b8e11122115f1294c1'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.824466Z","data":{"number":84,"place":[84],"id":"b678de62-e31a-4752-b7a3-94db50bdc837","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x497c8763eadb168e3fd81ee3f2c626e0c647fbb47c1515bbd6f58fb47f6e2937'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 196, 'story.offer-answered', '{"version":1,"at":"2026-12-30T08:15:00.824466Z","data":{"character":"1.1","accepted":false}}', '\xc5752bd08338442959b93d3d4d998c23fa8f12bd30507b0894061fa50998153e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 197, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T08:15:00.824466Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x104cae701f57f742e4e5ced9e27f9f707e8b4408428fc33420b5a55506b1741e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 198, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.826052Z","data":{"number":85,"place":[85],"id":"1b650428-4942-467e-a323-4a802fcdbb9c","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc3de0a6ce2f8092a0f174a3a3eb82d4b3cf9838ab157ecc464f296e22ee74dc'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 199, 'story.offer-made', '{"version":1,"at":"2026-12-30T08:15:00.826052Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\xbbd12faa241a9948224688bbe33ec4d6e87f3ba1722b7c9dc247d6e69c58acf5'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.828216Z","data":{"number":86,"place":[86],"id":"69f4c564-d633-42af-98a4-7272f3fb4d03","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x708775646c60a93d03f46d6be718ee84a9bb1bb0eb4a51970d700d8fb609b467'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 201, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T08:15:00.828216Z","data":{"character":"1.1"}}', '\x908b0d602dcc4f46a0c8b582054ea1a53bd79342a3399dc2d54436bbd3d79e2f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.830589Z","data":{"number":87,"place":[87],"id":"c43e9033-dea0-4b54-9f11-f79a13d05b33","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x834730deb51db8e16e9c4e7f0963d8de506e8181902ea20f9933f243cc6a8e32'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 203, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T08:15:00.830589Z","data":{}}', '\xf4c9b0899ead9166573c34b5a788c6b510acf86e8536d0755e8db6971c8bb3b7'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.836433Z","data":{"number":88,"place":[88],"id":"f9a0fce3-aaf3-4520-b35c-f5562bac4eab","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":88,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19ede297eedae6836840252213ef58f074d2c681f4c7f116bd8b6568ba2905ad'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 205, 'story.roll-logged', '{"version":1,"at":"2026-12-30T08:15:00.836433Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x18c5558363ab9ce2cdbace5f4e08b8803d089bf8e77c1bfdf20c8669eeb20e1f'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 206, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:00.871582Z","data":{"item":"cac0f27d-2aae-4915-82c1-3b9554b06adf","title":"Spare","lines":["note secret -- Spare."]}}', '\x29cbbb61d27ed936255528f4c01c0a2efb33656ed09ad8043cfd85c6ab531c45'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 207, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:00.895860Z","data":{"item":"ce47d4bc-0c41-423e-9c62-ccec420fa964","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xccfcf35fe3da28e3f9466e3bba147761dc212bd6af215b7e48f661d684b869f8'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 208, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:00.916972Z","data":{"item":"8a290cba-a487-4c1e-ae9f-898454bd9ade","title":"Storm","lines":["note secret -- Storm."]}}', '\xb1a05c972a17ea50a4007e95288e09763a4879c6b93ee1e455c1a6d3cbc9c705'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 209, 'prep.item-moved', '{"version":1,"at":"2026-12-30T08:15:00.926039Z","data":{"item":"8a290cba-a487-4c1e-ae9f-898454bd9ade","rank":0}}', '\xcdf34355f4f8429f345a60918d2dbeac2a70299b85e9b959cba6fc82d10e9540'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 210, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T08:15:00.937606Z","data":{"item":"cac0f27d-2aae-4915-82c1-3b9554b06adf"}}', '\xb199be4b0f6cf8e07e53189c7e0df3172172c7110e1f2c3033c408274ea4cd17'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:00.950612Z","data":{"number":89,"place":[89],"id":"d9d6749b-803a-4be6-8382-37178a58379d","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":89,"source":null,"by":"","prepared":"ce47d4bc-0c41-423e-9c62-ccec420fa964","held":false,"let_out":[],"shows":[]}}', '\x5b84943f475af18d85db431660a0d7523c12ce3186c564149f6bc1cf5bc79c8e'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 212, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:00.950612Z","data":{"speaker":""}}', '\x4625812b2de439ad2634cd94bc9efcac257cb4c8ceeeace7f7333359e7f7cdba'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 213, 'campaign.renamed', '{"version":1,"at":"2026-12-30T08:15:00.956758Z","data":{"name":"robur"}}', '\xeb74142052f59eabbf8be09d52ce8c320b816a7e6fef60751e4f9727188d78b8'),
	('a5724991-278e-49f0-95f7-fcd07f840687', 214, 'campaign.archived', '{"version":1,"at":"2026-12-30T08:15:00.960237Z","data":{"archived":true}}', '\x03bf6c0edf209db6cc1773b4b9c9e94b8f4d2f5d2f9a57dd8a56b608fc057890'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T08:15:01.067650Z","data":{"name":"Untitled","system":"reves"}}', '\x17bb69f9fb296c184faecfaa74a6e670a287c5264001b6920325ae8b9b9ad914'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.068077Z","data":{"number":1,"place":[1],"id":"dda3d281-0f92-4337-a435-fdf490cf4db2","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe40f3dea08e31002b77e52935970305f35293a12c77c74b71e6cb9eb2f2f9513'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.068077Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x75d4d12f5db4c71a5c210b9b65101f22290255d5f14cce0aa797c41ff0402e11'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.073624Z","data":{"number":2,"place":[2],"id":"1dc29df1-68a6-48c1-bff5-6cbf850ce5ec","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5798276524918cbe4efe28715d7cb5d832789a7983df6e804abc9b0e8a241c4'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.073624Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc1ed60a2c8f2cc981625b23eac4f4e684fe7a7d2fcbccb1d8ce5f698008de9ab'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.078085Z","data":{"number":3,"place":[3],"id":"d2d10780-3a72-4325-9cc3-8580d25d7d36","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x97015957c892d3e0ff5e99c35653f05d7dec71c5542ff032a07d5a013c44c15e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.078085Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb30a5b61280c4eb179e345bf0ec586ce546838c1bdb61b22228863cb99c73e48'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.082457Z","data":{"number":4,"place":[4],"id":"13dba226-57ca-490e-a0fb-adf7827e10aa","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4930a6e2bf841c4536fd74888960348dc6afd8a61ecf02708faa3cef6fac236'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.082457Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf0fcfad7f5fa27e386504c5b6dd9ac960a7888c362225a3a88f9c67506eb69fd'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.086191Z","data":{"number":5,"place":[5],"id":"c69ee498-3a0a-4df7-aef2-c416d746dcfd","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x112f2272bb640c00099b448b8a37db9ee0299534db546ef80720f8dcd778547e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.086191Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9effc85219904df9911b6ca99a3d7f67cef4019fc188333b66a124e464db1595'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T08:15:01.086191Z","data":{"character":"5.1","sheet":true}}', '\x345b25c38b91d495347cfa0df5b6f57928e6a9a84660c0e31458179b37fbe1f2'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.090872Z","data":{"number":6,"place":[6],"id":"342e0d7b-d0d7-42c9-8210-9634d48d4099","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d6ff5efe4259c47a5330864174afbafe21e0de2a7aa32973091cfac9cdd15c6'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T08:15:01.090872Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc42f96408a5f73135d5857f65a6e7c72530bd13fb1c68a6018cc20fcc2aa09e5'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.095076Z","data":{"number":7,"place":[7],"id":"89cf5afb-24e8-4ab3-87ca-4f5aecf41791","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ebe50abb5ff6b7319ccc8abb5c1fe2203df2cf2677b9abfca288a56ea390ce4'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T08:15:01.095076Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x4700b8ab530250c3561573445d4dd3c20cd8630373be826ff2438668e7cb1a46'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.100472Z","data":{"number":8,"place":[8],"id":"b87a26d5-3b0c-4388-8c71-285056b54607","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fbcac2bfeaeec7a9e464fb4ee765f163c7ac06e8b41b34d1909554090fafa83'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T08:15:01.100472Z","data":{"opposition":"margin"}}', '\x8095e0de9eb6efea9bd374571305a8e9e6638edfe083fdf6393e135b66cdd37b'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.101112Z","data":{"number":9,"place":[9],"id":"a5c8402a-da12-4e9f-a04f-164f94b5cd8e","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91edf9a2c844fbc484461e00cfaa3d1b2ef63eac9c5e8a1037de584bbc8be8db'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T08:15:01.101112Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x82ab6501443db6f4f00c19a720b8957299d5b35e95d5826e43e8209abb14d033'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T08:15:01.101112Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xc28a9a50bdfbc9592d0014bf10ee82f16bd392635a0b36cfd70764843df1bbf3'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.120418Z","data":{"number":10,"place":[10],"id":"92a4a7c1-e374-48a0-b5bf-a08fb8132e70","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b07338b3ba5dd4bbef61e14d2b7ec40da1d6d29ebf93dfe2281f6deaf88a6b2'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T08:15:01.120418Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x4c9ea06faa275bb51afdae75f2994822c0727f9b82c92e15d7fefb8e0a5e77a7'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.121565Z","data":{"number":11,"place":[11],"id":"27086f79-db19-4954-b35a-587e8827a5d8","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc72d1fd0f53256244a1c82fa43552ef48e8c0ace63e532e53fa4bca2677936cc'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T08:15:01.121565Z","data":{"opposition":"margin"}}', '\x7518e3ba0de06709297621f7e9acd9094282a487363d157d1ae71cacd0b7e867'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.122217Z","data":{"number":12,"place":[12],"id":"f59fc18e-9161-442b-a809-44bc46960266","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x963ebd96b98f940a2ec8273629de9ce6f193f6a4e36aa2dd3413a2080ab172b8'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T08:15:01.122217Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xe3191e42a57dbecc08baef07e8e4d582f4ffcb4d884e423c06e8f3a8a3dba29f'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.125426Z","data":{"number":13,"place":[13],"id":"18e9299c-fb10-4587-98de-402bc478eb56","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22fa6e5b92158a30a3e3475509491b8b5869f10e43e1ddfa30965f95c92197e6'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.125426Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa7bb567fa3553494cdd9c33ed5634e6afb9431d440b07fecdc833a15d61c7f84'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.126661Z","data":{"number":14,"place":[14],"id":"fd20a97a-2eb4-4c73-b9a0-9b2bfb308ff2","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22c6647bda0fd1bef51a8bfe2f89bb7fe88ded1d1494c0bd5c8527d08d1118df'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.126661Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xa430e866db02a6534f0b848e353309aafedbe893e023d63acf5057be68a44bc5'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.127375Z","data":{"number":15,"place":[15],"id":"28434a1a-0344-411d-9d95-3fb84cb7ec6e","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeec65fdd7821c388fd63a631cbffaacf77c82c58e6c44264c71a0022425d4348'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.127375Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x6d9ec73d86156b76f3439c2a41744a3592c9e8b4dd21ef449a0e0f2c9a203f23'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.127375Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x394b5f5b8fc1f795e7b96889f10e45871b7baef5a329859a12b81289c4c7eb47'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T08:15:01.127375Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xab44e0d252e083c47731c1645af46c2044b0848c82a6ab1eeca5504a6efa8d97'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.128652Z","data":{"number":16,"place":[16],"id":"d979ac3b-790d-4591-9afb-9d473196cee4","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x821f56780a25c099684e51d610e02c1070cb6b032585ae365d4a72ca944bd2d9'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.128652Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x4ce61d6118bc15bc1225fa731ffb88cd8cde7c810d08be810907f3f481e29dd4'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.128652Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x9f6c391180ef61cccf4f61f8d7a16da900335a044f5713fb2f83c1f525ce587c'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T08:15:01.128652Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xd8ac024fb9b5d30971956da044f3e0247f3ff33d9e08dcb3d185274e386331c9'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T08:15:01.128652Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x3a8275efc148d3f2879cda304c06d4f3f2a6ab4f0c9090492f8d59f2ee294470'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T08:15:01.128652Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x125c665b87e3c048437ef03e5e93c4ccfb7bb4ef24021901f259a1d51ef8f20c'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.130553Z","data":{"number":17,"place":[17],"id":"b4fd9292-0340-4256-a4bb-5975faaef3e5","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ab1c16f8297a0241e77483e03eb69ad5cdaed10a6cddb8beb4dcf9f4853e1e3'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.130553Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x25b303123fd28ba2de139fa01d07bb38751c59e59439d8aa5a77b49288cb5bbc'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.130553Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xc79f3f919faa12619f035faa144a8fdb00ca7520e002da88e8769c513c1a6d46'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T08:15:01.130553Z","data":{"character":"1.1","outcome":"escaped"}}', '\x5a5148dbda9781827b6992aea3a4b1112c4450923c283c41175e6804754e83c2'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.131731Z","data":{"number":18,"place":[18],"id":"f88b2802-efa1-4a28-b922-40df32d6841e","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4e010d2ddaaa5daec2f1945a0b9e737f71ad18d334dc8b4ceeb30ba44087d9c'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T08:15:01.131731Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x80823fbd0e8bcc2c347749a2e63dc6b1ce35fae676db0462d4bb0488a56ac902'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.132586Z","data":{"number":19,"place":[19],"id":"612d3955-1149-447b-9d1e-b8320742ef30","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e061e6a203286dc971d33726563638cf2d0adc14a53d63023bbdbcb6ba7c824'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T08:15:01.132586Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xee364a2b34bb5520a920215ed3a840a1a5d6240edd7bab52e6696dfbfd4c1cd4'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.154102Z","data":{"number":20,"place":[20],"id":"2ae88f91-b266-42d6-95d8-d9b2bbe6aa08","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf82fe6c4a1094fb70ea3b15761d67fdefa26e3f5952cbf9f8ec69af734c6d513'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T08:15:01.154102Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe23e1258dd4b7f8280716e93898f36c6584a0f10c5fb327e69d9753b0f90997e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.155371Z","data":{"number":21,"place":[21],"id":"37b9c228-3f1f-4b92-bca8-b21adf7fc91b","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74689f3e6acb5abfbc721d2c7f90709e75dc0abcf4ab5a01f32a808400462533'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T08:15:01.155371Z","data":{"result":null}}', '\xabeaa7ad92ae9dc819e4eca651f9810bf30cc50aafb8ee69e50edc05134946c4'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.155847Z","data":{"number":22,"place":[22],"id":"622b6640-8c74-46e0-afd7-4b1060eb9e11","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbc5a492304964a5af0ffaf2c30d3f8d8359310fcbace39d17a693107adc2357'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T08:15:01.155847Z","data":{"character":"1.1","levels":null}}', '\x53ea3be710111126a5478d9e8e90a4d161ee5d52325ee994d36ed01771c56529'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.156581Z","data":{"number":23,"place":[23],"id":"7cd857c2-2940-458c-a9e7-30a7b885c7cc","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ee8d52485567f8ed4776276404b3e4fb601508198f4d5576aa4469ad22d8c70'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.156581Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x17f68d5d619fc6889e6fe5d82faf446a4a9ba7f4cef79f9ac24066c6a444ecb7'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T08:15:01.156581Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x863e43555a672bca027da3fff56b1724599030d1e8dda26de73a78337222d8da'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.157475Z","data":{"number":24,"place":[24],"id":"479b7b5d-3ea5-47f0-9972-210f2ef072d6","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x788b47e8e5950576ba2b4ce3f4039f528a35bae208c4c7f74cfc311a225422a9'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T08:15:01.157475Z","data":{"minutes":360,"rounds":0}}', '\x86730b9e491f94ec8a1c7f698ee2b28a903149cecbe5acc8914a0b2cc74f6994'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.157873Z","data":{"number":25,"place":[25],"id":"3bbdd7e6-be07-4702-a8f7-f37a0643d87c","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x438f1f6aaa69eb79d52c714242d00ee5acb3e00516786799ef604ebc30d8df04'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T08:15:01.157873Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xfcdb5443985954591a5a82bed08fda155cc9a0f4a6b05c869b4df66b33b27970'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.158595Z","data":{"number":26,"place":[26],"id":"d7f27d79-d913-4324-b0bf-d4f9798ea5ff","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea997fd3c6d620df3b3577255303e2f8d7916596b507533881d2be219015455b'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.158595Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x260061100acb9ecca4a0278f24e2252bd4d44f78cc03f5d01a246af850584534'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.158595Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x8a762bf8229b5b9f5dee5d4072463c210f6f0fa5562fed99efe0ccfa7b454dfd'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T08:15:01.158595Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x903cc34fefaf082069b2ff8630e630abe30a5a79430f38da55490ddd9cc9e6de'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T08:15:01.158595Z","data":{"character":"6.1","steps":1,"open":true}}', '\x318a6de4d9422fcedfc9e0cd176f6305fe25adefc9a5fda51c5ddf2365be0921'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.159933Z","data":{"number":27,"place":[27],"id":"9ac210b5-7e79-4f96-8739-d290ba70f38a","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3b5bc63734df6eee68e54d3ee58caab1952b848de123a575fe1a1a401159e4e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T08:15:01.159933Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x8d60398b2f699660e0a4ad8415d14aefe3b1b862ec671ce25c213e343cd28917'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.160592Z","data":{"number":28,"place":[28],"id":"6894a93c-039b-434b-80b1-d05abb613526","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfef901e9ab4cd3e88056a58903e36ee58c388943e8ccedf5f99279527a724c26'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T08:15:01.160592Z","data":{"character":"5.1"}}', '\xd2691980f7de3bdf7be85da4f0c168543282751f62e42c96fba93941fb3a4382'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.160977Z","data":{"number":29,"place":[29],"id":"46186fb7-32e6-4870-b736-77a860069e83","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6088da6422bfdf18f967acf5152047fdd5f992ec49b049dee5dc5d51a56ae9e5'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T08:15:01.160977Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xdc0fa91b3c765ec02998bf7808a79cf22066fcd1f3be691916d879d5bde9ca33'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T08:15:01.160977Z","data":{"character":"5.1","levels":1}}', '\xa8a05724acbfd26891615def60fc9430ff70bd5f2e40bdc1e10b38a643a24a42'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T08:15:01.160977Z","data":{"minutes":1440,"rounds":0}}', '\xdafaf829423b9d336419d1d9914f5ab5a5aca36a49e2b0bf4351760c7eefc3c7'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.161755Z","data":{"number":30,"place":[30],"id":"a9b1c5b4-cb9b-4f9f-aea5-d544ae03c86a","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebfc9a9f6c08f8e9aa255588af18b78dfd70d14245559cfc2646bbff3e615412'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T08:15:01.161755Z","data":{"ends_fight":true}}', '\xd7a5d2fd7ea7c749b76ecb1e73167410125d104cf84bd0fd05f1d885cad4a78c'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.163374Z","data":{"number":31,"place":[31],"id":"bd84ff2f-911c-4eda-bc82-e0f9db0056c5","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5db83a0fa09f9fda1becdb524dc60c4213e3c96eb9cfee5ebf70a96a90ff3ad'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T08:15:01.163374Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xafbc111895fa141942f715b4885272264be01b1f9b192704634d662afa1aaa26'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:01.189312Z","data":{"item":"8e009989-507b-4038-a88c-c1917b85e940","title":"Spare","lines":["note secret -- Spare."]}}', '\xd8a26fa0b000d1700011b4edcf515733c3cf655bd3a54f4ceaab2796c7020f24'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:01.209618Z","data":{"item":"708c85b6-bee6-4073-a881-7d3ce8be0ef2","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x860d081a4bc064ea294b64fcd8ea030bf33514e6adc1f3b64157ddfe61eff874'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T08:15:01.228865Z","data":{"item":"e0bdc72c-4ed9-43de-9652-916fbc3a6a73","title":"Storm","lines":["note secret -- Storm."]}}', '\x6c5e9f402a406063c7fc338e324ab3b357b198c6bd3abd713fb4708a1ab0135e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T08:15:01.238725Z","data":{"item":"e0bdc72c-4ed9-43de-9652-916fbc3a6a73","rank":0}}', '\x47284d270fdbbb46a9446ced09c85b3afa9c71378ba33ed2f0d4725be604a09e'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T08:15:01.247073Z","data":{"item":"8e009989-507b-4038-a88c-c1917b85e940"}}', '\x46adbc460982fcc8b8b38e09d9e5a997301881dfdedafa98a3b1c7d6b903cafd'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T08:15:01.258021Z","data":{"number":32,"place":[32],"id":"50e9dee8-99b8-45e1-acb2-fb9eb850c97e","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"708c85b6-bee6-4073-a881-7d3ce8be0ef2","held":false,"let_out":[],"shows":[]}}', '\x825eb35a1712214be4eeaca9b07a8bf33b956bba639a301a28d75ec3465d2832'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T08:15:01.258021Z","data":{"speaker":""}}', '\x620b0807c5c411bf7defdae2f111cc492a8347d6d51e40547b42ef444946e14f'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T08:15:01.262648Z","data":{"name":"reves"}}', '\xfae3ce10fdbcbc7e7721bcf7d250ce03ddc2bb10e8f4a42f8ceb012536939dc1'),
	('2a93634f-9268-4af4-96a4-c4f6659acc49', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T08:15:01.265725Z","data":{"archived":true}}', '\xcd05d16f6672cfc495430b283a09ecd790e9501495c946fa053df0865e22f7d3');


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


