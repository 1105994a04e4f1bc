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
	('96ddd8d4-a852-4413-b549-3f5283aae260', 1, 'a0229d63-09cd-47f4-a794-0446cc1d7dcc', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 2, 'cc5133e9-b681-474f-bf63-eddd95584dd7', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 3, '2906cfa1-1ef9-4abf-881e-d71143db8795', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 4, '3f997397-5fc5-48e9-af20-65dcec6d3ed6', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 5, '85013883-10e8-452a-bd87-fbd2cefbb82a', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 6, 'd51f3968-beeb-435e-b7d5-fbf0c764c0aa', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 7, 'af789bdf-1883-451b-9ae2-87ef8d3f668c', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 8, 'ea1e4743-aae9-46c2-803c-756f8a852b2e', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 9, '94f140f7-d6fc-4e38-87ef-c39f46eb6d71', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 10, '027fac4e-e650-4f34-b6c4-a63dc6a6c7c1', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 11, '78c21c65-ab69-455b-a52a-fc1128d82d0b', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 12, 'b6133ede-bef9-4878-9522-94857f7b3969', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 13, 'a6cc4b9a-54c1-4d22-a62b-ce2358fd7105', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 14, 'fa94fe70-203d-4cc5-9031-0f702beca83a', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 15, 'f7cb75a6-d24c-4a4d-8efc-274883a650a1', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 16, '55a676aa-4d5d-4e0b-8e4b-d33ca755ad98', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 17, 'd8c3d6e8-738f-4947-902e-863106177e69', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 18, '151b2763-de74-4b9d-bf73-ecf42c0aa4cd', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 19, 'fb5a701d-a8d8-4306-a674-22e5da463814', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 20, '2f724fc7-9ba9-4e4d-8b35-0cd456b38195', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 22, '98ca3b23-3b6f-4740-858f-479c6d5cef00', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 21, '51d1af60-db95-457c-a9c0-4760a3a276c1', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 23, '0b2a76a5-2989-480f-a649-3b2edd0ac8de', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 24, '83c9dc63-cca9-433c-9b4e-e3d1ab366ed7', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 25, 'a1dede01-35d7-4574-afe6-8bcbcfcc5be3', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 26, 'ff04f6ee-b3d9-4970-81d3-2bd5ff6726c0', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 27, '6bc2de1b-ede3-491b-ab8a-573ea1fbc47e', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 28, '071a4ed7-b3a4-4b23-a275-03aa82bb5b03', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 29, 'b0538e94-990a-414a-900d-70617245d887', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 30, 'fcf53087-3989-454f-925c-f132fd936951', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 31, '55c19ba4-6f2e-4e11-affb-199a2814fabb', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 32, '395de88e-fe9d-45c3-98b2-736fcb856235', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 33, '3831f41d-6deb-4735-a68c-408b492e8352', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 34, 'f96fc724-6bfc-4dc1-bc78-f84c94a748fc', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 35, 'c3d44847-d12b-4b43-bbcb-8985b272864a', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 36, 'f5355eda-0de9-40cc-afc5-8e2d123530c6', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 37, '16a61469-d135-4962-8fbc-bbc83cb67c6a', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 38, '629c0db7-fe07-47ce-a52f-05542426a959', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 39, '37633ca0-a106-4101-8ff1-9986d4a38499', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 40, '8202d7f8-c7f5-4af5-a790-7bd6228897ab', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 41, 'f636b586-b855-4541-8f94-b1f917f864e7', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 42, '5cdad63d-a4a8-413d-bc72-a82483e1f69e', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 43, '5ba00762-5fea-46bd-aa05-d9bef52ed6f6', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 44, 'e23a9091-d060-4d74-bef0-8eb75de731c2', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 45, '8c06ee22-0644-4fc4-a76d-8b42b527fcca', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 46, '194a8927-7703-423c-8423-d582f1566225', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 47, '713fc366-2f47-4408-8e51-973eaed3071c', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 48, 'e8f0fe90-90dd-4204-9c18-569982e18147', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 49, '1c7ba641-d3c2-4db6-84c9-f32faafa0dfd', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 50, '6eb51a0e-27ba-4648-9b7a-c85c8155c3a0', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 51, 'b0f49f70-af3e-4ea3-baf0-df5c238c7bf9', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 52, '10161a7b-c0c7-4211-8af7-9dd8d3b70053', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 53, '6de0f3f2-d47e-4a30-9470-6da070109ad6', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 54, '3dd55a90-7cd8-4a43-aa9b-2ac0aa4cc79c', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 55, 'c3e382ff-8cd8-4583-b680-49a5620d2760', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 56, '3808e71d-adf8-4e83-a747-b47bfa9201c1', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 57, 'd2b7b04d-0a28-4d89-861d-4c204fc06362', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 58, 'dd109561-937f-4ea3-b642-00bd9ee058fd', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 59, '27a5aad7-5d6c-4901-bc86-152221eb1b4a', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 60, '61470ca0-17b4-42d9-8e31-b5072b5cc0be', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 61, 'eafc0d15-cda7-45ae-8c59-6b10421fbd6e', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 62, 'b1579f6e-934f-49da-a777-93526502c19f', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 63, '65339822-5794-4fbe-a2e0-1f0d857927b8', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 64, '1208e866-e6a8-4200-9062-4be35648fef5', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 65, 'cbd8fa3c-0b6e-4eb1-a20c-02ead3a8f5d8', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 66, '8907554b-6d26-4933-9924-4bc13738a433', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 67, '50ecbff7-3fdd-416f-815f-9ae70f242f5a', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 68, '10869edf-4661-49fe-9e50-06a402638232', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 69, 'aa9df99b-faf2-43e7-a15a-ecae2ae6fbe4', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 70, 'f75d4796-e273-4635-80ac-26b6dffdab2c', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 71, 'dc7efdec-fae2-4982-b37d-50ef4f1ea85d', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 72, '9ca42fd0-5293-4e30-9712-bcef37b68939', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 73, '6b391f1e-022d-4fc7-b3a7-5d5051b1c092', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 74, 'daeb50a2-8724-4b54-a18d-92acfd5fdbb0', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 75, 'c3e550d2-c71b-4b49-ad6b-dacb6450473c', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 76, '067a32c0-dbea-427f-8102-f52384af46c0', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 77, 'd2ebbaaf-e2ff-4fea-b013-cdbc1f9e288f', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 78, '80fbd262-152d-4f7a-a2c8-5efcbcc2f87f', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 79, 'e44eafaa-e131-47b8-9d48-b723f1c98ffd', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 80, '71eef026-86a8-4c29-9e29-6f678f55e80c', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 81, '15773573-d09a-4563-987c-dd997a5b4d4b', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 82, 'e3a81989-f1db-465f-8ce5-fae8b05dcab6', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 83, 'c9234c56-62dd-4ad7-a335-5f4fde5a4314', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 84, '17608c5c-23f9-4b2c-a192-208ff5f1a02d', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 85, '9876dad6-f694-4c04-aa22-b5e595083448', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 86, '21a1e7ee-5b1f-4a06-a651-bd7baec53401', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 87, 'b9583b56-0e66-4a1a-8796-3e53fdf3bfa6', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 88, '97699e20-04a5-424b-8637-898e520561e3', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 89, '54d2c642-97a2-4edc-9f9b-3de49cfe7c87', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 90, 'e1493f00-516f-4eef-abb6-0f299f70a363', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 91, '46f0d5dc-0097-4b88-b711-09e1dd8bad00', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 92, '82c62d59-80a9-4da9-a9e2-03801616456a', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 93, '5ddfff4f-b18d-4b06-9143-6997a11d82dc', '{93}', 215, 216, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 94, 'c973ddf6-86da-4f04-9898-3d29af6417e7', '{94}', 217, 218, false, NULL, 81, 94, 'chat.1', NULL, NULL, false, NULL, false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 95, '69ac632f-cd6e-4e41-adbc-0f78585f1cd7', '{95}', 225, 226, false, NULL, NULL, 95, NULL, NULL, '647b4838-42f1-498e-bf12-f3f57b818be3', true, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 1, '24a26b38-2d37-4fe8-acc6-b160eb04116c', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 2, 'fa64b886-5a07-41d8-a2cc-8db8b9bbd99a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 3, '72eac008-03d2-443f-bb6b-98e945928479', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 4, 'ee386f8c-93dd-4f47-9ee9-d6dd7985e770', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 5, '2276b437-ecf1-49a9-80fb-dd96d18e7897', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 6, '5aa3bcd5-5f6d-44b1-b81f-cc27319e7197', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 7, '2f15a9a3-bfc8-4054-95e2-ac7910c92f80', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 8, '66422f1e-b73a-4c84-848f-86ba12cf7f8d', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 9, 'f1385102-c112-4066-abad-5f1eb70a8d71', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 10, 'c38c35f0-4d96-4322-80c7-2eda2d4e180f', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 11, '897f162d-2ded-4acf-a881-0ea92142e714', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 12, 'c240fd2b-abe5-4a65-8b84-a259e5d57ebc', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 13, '3661ea2e-749d-491e-852a-6b65c07bc1d6', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 14, 'd94bcf60-23d5-481d-bf7b-3e21cef8df91', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 15, '1d958518-c3f9-48c2-9bb9-2689d9cb63b1', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 16, 'df757767-34f4-4cca-b3cf-30bc6ec18ec3', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 17, '057ea257-7a43-4e8f-ac6a-7efaea74d8d3', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 18, 'a93fa832-bfad-42a5-a6e1-eb47d8f5d55c', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 19, 'bfb10af4-cb43-4f7b-8bfa-65177f9d4a62', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 20, '78fe324a-b447-4623-9783-07c9528d9111', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 21, 'd87fea8c-531e-402f-b553-1d42bb5a5e0b', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 22, '530ec875-20bc-4638-9173-d2ef6a3e2c90', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 23, '9c5fee58-533a-44fc-9184-44db1992c2e7', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 24, '735e2fa0-749f-48a2-8ff3-58fe24e3c03a', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 25, '77e38281-c169-4b04-8dbc-99675a34771e', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 26, '131bcd5d-0f2e-4d98-a1d8-988f6a0321ff', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 27, '53cadf0c-f851-4db5-ae34-7e59ed5a91dc', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 28, '08aea063-4541-446c-84c4-2f4b5f0129a2', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 29, '48caafaf-18cd-4b12-a77b-0f5858b6c9c5', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 30, '92fb7fad-c149-46a7-a7a9-e45a2a2fcf6d', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 31, '30838ee7-ed3e-4083-bfdc-5b2743e2b81a', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 32, '45568026-7f39-458a-ae97-b90d5c4400d9', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, '3801976a-601c-4677-ab1e-ed3ec4334ce9', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{51}', 'star', '{28}', 'true', '', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{52}', 'star', '{28}', 'false', '', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{53}', 'star', '{41}', 'true', '', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{54}', 'fight', '{26}', '[33]', '', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'robur', 'robur', 'robur', true, 228, 95, 81, 3, 81),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{72}', '1.1', 'Léa', ''),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{85}', '', 'Léonie', 'Léa'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{85}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '90.1', '{90}', 'Storm', 'thread', false, '{"name":"Storm","kind":"thread","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":{"filled":4,"segments":6}}', 'storm', true, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'fa28130fcc3a94db589435dc47f2f69171c5bc017a863e6c9cad53443b8f8eb0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'fba95fd3594b4913c429b841a8694cbcaa7056f0c3e3463414d90101bd108459'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '8f74156b733a82051316dcc2629364aff5a7dce43953d30c70d8ddd1421ccf68'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '5fbf813d227d07de36aab887338fb24b8af19a202239e21b4a8d515556279b26'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '1a862c451a0aac50370d2de8a5c883e15e7085f206102841aaf0ade85255c86d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null}}}', '209939b4031446eea4756ec5baf33f806680c44eda7dcfcbf561d02e1d304b8b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'b84f6b0e97335e370fedf41ad73a9acc8f5fed5063ec4590e080db753ec66e28'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '9066a8c32e144ec5c464df02664363a20602759f4c40f90ce6449c7cab163a06'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '5c55535c13cd6f5efd3fbafdc2c2c410aa19da00c254e7886046e742c8e99eb9'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', 'fc4850bd9f39f68f0a50cad76c60791b2d2b65f85afea21992a5f3fd3a2db917');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 80, 93, 80, '{93}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', 81, 94, 81, '{94}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', 95, 95, NULL, '{95}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{33}', 1, false, 'won'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 1, '{26}', 'On the stairs', 1, true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{38}', 'threshold', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{39}', 'threshold', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{40}', 'rescue', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{43}', 'threshold', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{44}', 'fate', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x1c8c64739daf0cdb2f766cc426d1d7742473a46471bddc71c1e4ef29093562c3', '96ddd8d4-a852-4413-b549-3f5283aae260', '2026-12-31 03:15:20.728611+00', NULL),
	('\x45cf62a7551867a9d94378a6204454988c019a18d9c2a7aafe678a0a406baab8', '96ddd8d4-a852-4413-b549-3f5283aae260', '2026-12-31 03:15:20.744948+00', 'Léonie'),
	('\xae70fb66d926dcc5a15b58a9797eea5317ef5ab0604d7118ffc56aa45d15e539', '2aa62e52-bab4-4b63-8284-5697b2de6880', '2026-12-31 03:15:21.19319+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '1.1', 'Aïsha d’Ys'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '2.1', 'Tobias'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '3.1', 'Sailor 1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '3.2', 'Sailor 2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '5.1', 'Mistake'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '4.1', 'Vane'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '4.1', 'Captain Vane'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '55.1', 'Guard 1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '55.2', 'Guard 2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', 'Coat'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '62.1', 'The sawn beam'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '76.1', 'Mole'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '90.1', 'Storm'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '1.1', 'Ysolde'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '2.1', 'Bram'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '3.1', 'Joss'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '5.1', 'Courlis'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 'c8081311-511f-4ba7-97be-e9f23741a351', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '647b4838-42f1-498e-bf12-f3f57b818be3', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '8ff6fdf0-b88f-4e09-9ab6-96b099b4deb8', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '3801976a-601c-4677-ab1e-ed3ec4334ce9', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '1e7db168e4ec358fe015b4edad863f811020444c1a174e04a68b5f522a3a8b78'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null}', '7c17abd2eb0bb3dbf3ba5bb88c740276aef5b7a49978a468cbee9d2b2ae4507c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null}', '00f1c5c501fba84652da314ce6d8cb3b7594aadf493fc9d44a0d2cefd916ba65'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '742fa7122ed8929b464ad9b09be676854d2b7e65de1c16964376152626176b93'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c498d31fcc42e509f84b215a4944f838de5a292e117cfcaf39bed4b3ea70d48d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '285de0727ee52afdc1e0f6d9313890d61b76f5eba9551c0e95113124d83b631f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '31a4f7e6651ed3d79588beb2d5193d95d4d969ce3c0a0edae7ba47f5027c871b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '8a13ac8d52fa06aa892bf40e95af02fa989d22c5f6b922439daf73d906d8851a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'c8d238303621424b26dc99e50b79fa966e52bd1ea336f9edd09ecdc58f244ff7'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null}', 'f6f09f1336320bb68d9bc0fd313ae0d433b7e2c3706cc12fe6f59665cc3ef538'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'aaa737fa4c4cee2a29afe93df6a659063d71035141102a6c09eb7cd063b4447c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', 'e2d7378736f06a5f41fbeeb43cb05ef5eb5302fb3e94140016f8822b39386d48'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}', '5677cb1c769d252ceb38ece6204db5a34eb0277f000d60eb6afff179ff901043');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('96ddd8d4-a852-4413-b549-3f5283aae260', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:15:19.666761Z","data":{"name":"Untitled","system":"robur"}}', '\x9dd857d6d6b716a99e45e5f4b0f80cffc031841b92c06022e7a3ea3d739c1cc8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.667115Z","data":{"number":1,"place":[1],"id":"a0229d63-09cd-47f4-a794-0446cc1d7dcc","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x128967c0a54fd5131faeeeb6097b2fa6977f765395475a004fb909eaa3b2fe5f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.667115Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x20cd87ee58b0264415f91d33d017a405a83f1aa701535acbffec30699be07cc1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.678346Z","data":{"number":2,"place":[2],"id":"cc5133e9-b681-474f-bf63-eddd95584dd7","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cb486a79288ee6665e152f36dcfde509f0e6f08edd5a9bb755ff1337955ac9b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.678346Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x72ce4732ea043e32579f87a2e687b507096918a0421dfc1b02ff96d774821eb0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.684907Z","data":{"number":3,"place":[3],"id":"2906cfa1-1ef9-4abf-881e-d71143db8795","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf3a012631dd31e944d5ed618dd74763771423a71dda1cb40ca18b759e0f02e2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.684907Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x95d5fe4d256987b1f2fb51718f8a16927741f44306d5c831f678d7a57024df9b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.684907Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x1e0bc2d2c9569230cfba3cff2b1973c2f7466930a40e2d74494fed75c99a3c81'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.689450Z","data":{"number":4,"place":[4],"id":"3f997397-5fc5-48e9-af20-65dcec6d3ed6","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e46cc8cd2ee65da774bd949ae8a8c244692b27d7d4b46cf098ac0956c9f9bc6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.689450Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7dc76611fd1e7dd762d15877ccf6b8a2077dc2724946659cdc85d7d4f2a1e900'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.693835Z","data":{"number":5,"place":[5],"id":"85013883-10e8-452a-bd87-fbd2cefbb82a","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1925381582ccaa387f9f1c27f7800ee1364004f9a5d3b0c0c667b413794e16da'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.693835Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x30a89291485c8268331dd18745549461ff50dd51640c02d7f8171d1fcaf5a472'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.697341Z","data":{"number":6,"place":[6],"id":"d51f3968-beeb-435e-b7d5-fbf0c764c0aa","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e4645c98d496129004e681a22e6a997dc5874eab8ad9180907b39d467a1c81b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.697341Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4dd785dd31c5fd4081c9916f292f516204a193a03b04288d3849a913a98e6173'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:15:19.697341Z","data":{"character":"5.1"}}', '\xb81b078005e2052a4259628030080aad0f7bcca06feca47f9dc33c53af8dd9f8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.728182Z","data":{"number":7,"place":[7],"id":"af789bdf-1883-451b-9ae2-87ef8d3f668c","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ba4b954c3d074080a89f4e4df5509beeeb717928ce54574df4be7590bfd8cee'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:15:19.728182Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x4002ff92453eb3e60a12a41624d9c93b86c815b705d5629356b16e767652ce3b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.730252Z","data":{"number":8,"place":[8],"id":"ea1e4743-aae9-46c2-803c-756f8a852b2e","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xade6c6ffe2f6c729c08da2bf860555f341114e8dacea3f882aea01d9c3888388'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:15:19.981626Z","data":{"character":"55.2","benched":true}}', '\x9c3a84578a134b158628f4a2a83553a044dfddb0f387bf19b028a8f1d1e56f96'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:15:19.730252Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x013a1688cac5b89263fe2ba21367b335c538b4209c1ebcfaed9e2b36a16ec737'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.732226Z","data":{"number":9,"place":[9],"id":"94f140f7-d6fc-4e38-87ef-c39f46eb6d71","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf34966cee7b85f8136eeb025450a02ad1ea623c49a333b0a02b09886a533c821'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:15:19.732226Z","data":{"rule":"nemesis_lock","on":true}}', '\x1808e9d767577486d2b3f4daa5e6e3fc4c82ffb698fcf12f0271eb7ad34c069d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.732773Z","data":{"number":10,"place":[10],"id":"027fac4e-e650-4f34-b6c4-a63dc6a6c7c1","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8f504efbfc858664df87b3352dfc31651e1b5ba61e26e734b4f8575a69e37e1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.732773Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1b2e6ad42cfc8f9e90189d23f83d73f662f1148472d09cddc221c8c686b47599'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:15:19.732773Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x5c61fd81a68bf657720fabe8aafeb6621791085f4f05dae8a173929ea018e784'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.750394Z","data":{"number":11,"place":[11],"id":"78c21c65-ab69-455b-a52a-fc1128d82d0b","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf043056cc4c19cfd4d8c6b5cb48249cf1ed853b4b01394214dd964d7dc11ad7'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:15:19.750394Z","data":{"rule":"zero_trait_out","on":true}}', '\x462b895c02d763eb9dcb09b0fd6eb8f72aea85b2b5054754c66dc87cf9ed1f56'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.751036Z","data":{"number":12,"place":[12],"id":"b6133ede-bef9-4878-9522-94857f7b3969","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6e37a0df05a8bfa3128191d48907bdf9279824bfdf7278d78bb3fc109041553e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:15:19.751036Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xe98837cbe6725ac46e39e878e9ebd9e438ac7c88a7a4bb54fc3545b1546f684f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.753620Z","data":{"number":13,"place":[13],"id":"a6cc4b9a-54c1-4d22-a62b-ce2358fd7105","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec5dc5a86873130ec5749897f4c831ce4ac09d8484d4e7c38bf65f8e6b9a9f05'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:15:19.753620Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x66b45b1b34fe017e63c68b72a171c5122ff164e542ef48559c0abcb99843b024'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.753620Z","data":{"gauge":"alice"}}', '\x36ee66a523a7f40376d1cf8e2b8d96fc8458c1213361e70e8d9920636a027dda'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.754864Z","data":{"number":14,"place":[14],"id":"fa94fe70-203d-4cc5-9031-0f702beca83a","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c954196b837f368dc4d387287cd47dae3fcc97c1abfffc1e091a7b56cc9b35b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:15:19.754864Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xf0b8dda38b7443073d80511e85f1ddeee06f124a12be6973c7cae2b57ad35577'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.754864Z","data":{"gauge":"alice"}}', '\x588099e43f9fe2da9269881fddda88464ab26705d88a0372faf42b00c682f383'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.754864Z","data":{"gauge":"vertigo"}}', '\x6f6754528c17373c80f86ac035d4912f3b2a97ba98d3714b528aa2a0ae7d3065'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.757244Z","data":{"number":15,"place":[15],"id":"f7cb75a6-d24c-4a4d-8efc-274883a650a1","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8721e24d55e364639cd663e0b225591d6bf749334f614158ae1495a7573382b6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:15:19.757244Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x72411cc296d3904e4169cc697ab1dc57941bc453893090d2113412282fbeb622'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.757244Z","data":{"gauge":"alice"}}', '\xb5f27a006c0e33717694a500b9dfd3fe943051167c963a0af3fbe46bd720e7c2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.758356Z","data":{"number":16,"place":[16],"id":"55a676aa-4d5d-4e0b-8e4b-d33ca755ad98","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb633f9e313a5b2079f7b94160f5a04874adad09b4ce5d7e8c88deb39d7ae798'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:15:19.758356Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xc47528f031e0cea2258491841bf2f2b7b24a3d0e72f6a2c91c58bddd81140fbc'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.758356Z","data":{"gauge":"alice"}}', '\x57b17a67ec845fba56e1e5e0bdda283cd1e0e4c893f611ff477f8b842593d05a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.759307Z","data":{"number":17,"place":[17],"id":"d8c3d6e8-738f-4947-902e-863106177e69","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x386963bf96c67667b713b41f77185f5c40c024e6d2a793e0593b367a60b253f4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.759307Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8329553edc9fd1f8ff4df48759fdbb0540612aaccc2ae1e6a03350b9aa5d37f9'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.896613Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x57c1035f84df988c32d07ae2e7e862b23a38004bfad54f21c98181a7d55fd9ef'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 228, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:15:20.573110Z","data":{"archived":true}}', '\xa253f2741e5859ac4ac9d1eed4d629af0229d8c91e757d71d0afdf33028d72d2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:15:19.759307Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x31b7f93e468aa4c30c7849edd62d7e09dd2afc9768e289c75dbee31c1dc57979'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.776597Z","data":{"number":18,"place":[18],"id":"151b2763-de74-4b9d-bf73-ecf42c0aa4cd","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb5393d3e2a1c04975db4f9ad1f6e52d7b120d6aeff68fd70ed403076fbbc3052'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:19.776597Z","data":{"speaker":""}}', '\x75d2583f2ab9bb8fae9a30b61365523be395c14b1ac6bf7e5df4d64f9794cd8b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.777216Z","data":{"number":19,"place":[19],"id":"fb5a701d-a8d8-4306-a674-22e5da463814","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ac13765834b6bcc605efc86b714250c061a8da50b6013bbe0106c101126447f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:15:19.777216Z","data":{"action":18}}', '\x963fce0a8f4549b39fab62b395bc6ba10f0aa15d4974f368d37ef50a81d40a47'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.790003Z","data":{"number":20,"place":[20],"id":"2f724fc7-9ba9-4e4d-8b35-0cd456b38195","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe2f07e4afe5669f50ad4b98b2ce95dccdfc3823107676655728d72feafd67a54'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:19.790003Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x703761511a86152f2af4998d9cf8be786b3db1f93f613bcb87e0da3a644275af'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.790003Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xf27ed14d16aacedf241199333f7e61f85672455f1e7ef66917267b7ed9828876'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.791319Z","data":{"number":21,"place":[21],"id":"51d1af60-db95-457c-a9c0-4760a3a276c1","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x767c20e99f8f718afa3bbc1036728cac700cfb9e76eeb2dc86433754b4c19f6a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:19.791319Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x6a15f19fdaf21bf808f976da36ea3da8b35d3a02254628fb315965079e3e3684'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.792036Z","data":{"number":22,"place":[22],"id":"98ca3b23-3b6f-4740-858f-479c6d5cef00","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf935d3bab6f852881e0ba58acdce9371f5a99ff61200a9d968932f8a1f741a44'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:19.792036Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x4c9c521a21a0eda4f3e78b5994c69284edb085af1a036b08f70a5d77db028cc6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.792590Z","data":{"number":23,"place":[21],"id":"0b2a76a5-2989-480f-a649-3b2edd0ac8de","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x55c68432f841c731d8cfea0d1648bd94b6047d28d35f8a134216e7b400c7123c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.792590Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7b348c3ccc6b0add43e493c976853975cd807a6360f7873d65d634498da6b3ac'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:19.792590Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x4fe4767d82abd3a4fe05a6f5636de24780b201ce60c19c5c176612730d7db66a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.828610Z","data":{"number":24,"place":[24],"id":"83c9dc63-cca9-433c-9b4e-e3d1ab366ed7","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6fc53995ba03016d39e93212c4e761de1387b38ee6e165f29c481e986c4f39a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:15:19.828610Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xa76179b3648f0547bdcd9c58761f2a502071509abe385e8c53dec8c288f71ca3'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.832118Z","data":{"number":25,"place":[25],"id":"a1dede01-35d7-4574-afe6-8bcbcfcc5be3","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f2b70f9d8f6489389677d14cc65f66ee6beeac5e32a55a52cd6e10b72bfff19'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:15:19.832118Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x93eff47680afeaa4d3ca8ef75bb4f92547708e0f965c40d41d11872406a7cadb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:15:19.832118Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x90a5dd0cb14daa64537d694083476ab7fb550830a65a0b43d8d2d27103bce32b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:15:19.981626Z","data":{"character":"55.1","benched":true}}', '\xf55e814d6f0e52cc5617c12b72a584b3bca752e76fe687f8f80117b5078a10a0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.836968Z","data":{"number":26,"place":[26],"id":"ff04f6ee-b3d9-4970-81d3-2bd5ff6726c0","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8d0d55f9c361c735deeefc9c587b0e31709a666d6b50a046514995189c3ec05'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:15:19.836968Z","data":{"title":"On the stairs","lasting":true}}', '\xb025634ae847b3b8d81916a07702b96c6a3042c2ecb48429f4f988b35228e4eb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.838340Z","data":{"number":27,"place":[27],"id":"6bc2de1b-ede3-491b-ab8a-573ea1fbc47e","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8b48d50af58bf740c9e268774a6bee29370c0905a2082b8b469df509ebcd19e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:15:19.838340Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x0d15376de2730d94b6e5ac277027d3a3c80084cc984fdf95dc7f2fcee39a9a5b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:15:19.838340Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xed5f83568bd8262b04d0c58019ab150673c4fa4d5d2d919be62ffa7bca589655'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.839555Z","data":{"number":28,"place":[28],"id":"071a4ed7-b3a4-4b23-a275-03aa82bb5b03","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5da65ec628a7c73e69d6d24b19169b83c3e80f52c773fe4edfba0d54f73d9444'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:15:19.839555Z","data":{}}', '\xc4cae92007851d43fc1ad1c51ea3d988019645654b6bde1d2be17dc2923896a3'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.844127Z","data":{"number":29,"place":[29],"id":"b0538e94-990a-414a-900d-70617245d887","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f3aacda6755e3220dc28bd1deb0c09d0a0bc9a3e3c58c15348dc672be4cb151'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:15:19.844127Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x431d211e5e36c46f1e738bc9b7cb27036ff90ed48a1378a4579eb400208630d8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.845194Z","data":{"number":30,"place":[30],"id":"fcf53087-3989-454f-925c-f132fd936951","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x490b1ebc650e6675a75227edf73d60fdb6a0cdf15ec95620bdbe27989ab39141'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:15:19.845194Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xc28e873b619037d4f56977f7032a2f4751ab0d90d10be3c039c911efc5504019'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:15:19.845194Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xc0cf40d0f2a16e9e57aa84a6eeb3a554dd97ef37f7ec6d393fdfd4d8adf2db24'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.847218Z","data":{"number":31,"place":[31],"id":"55c19ba4-6f2e-4e11-affb-199a2814fabb","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x883cef9a7130dd019db53d8f7408e981446d0851c97c9a3a7d6c4d287029cc36'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:15:19.847218Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xb69810eced00869900e42b423a5ed83b7ebd808478e8fd80ac8061839bce9e40'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.852130Z","data":{"number":32,"place":[32],"id":"395de88e-fe9d-45c3-98b2-736fcb856235","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e2ffb03b82f3c9b4c2e06fdb4ef8e1c26f283c2df285471359795c9159eb1c2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:15:19.852130Z","data":{"character":"2.1","use":"defence","target":null}}', '\xad608ecc8128eaf049d5ec3e0ca38dcddaae1936c0164e503cfe0779408d364e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:15:19.852130Z","data":{"character":"2.1"}}', '\x9bd7b5c6d2f05238bd9a2a7fd20f3b043069824725723a8b1a054861ac5eeabd'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.853113Z","data":{"number":33,"place":[33],"id":"3831f41d-6deb-4735-a68c-408b492e8352","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x593c72c25c6e086e036afd69027b485ba29ea1d63f26a0f1df8bea1b3da33475'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:15:19.853113Z","data":{"result":"won"}}', '\xfde774037e9a7338fd4c1781535a7523cf8482f02f797cdfc73974b313bba9d8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.854491Z","data":{"number":34,"place":[34],"id":"f96fc724-6bfc-4dc1-bc78-f84c94a748fc","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b80e902d7079f0a9d6dc8dfed5e6eeb55dea115ff2cd386ca7f03b019509c4b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:15:19.854491Z","data":{"character":"1.1","trait":null,"points":0}}', '\xc5bd9918b1e9358a483d05c25fc03520d99fc2aeea280580710333aec39b5196'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.855284Z","data":{"number":35,"place":[35],"id":"c3d44847-d12b-4b43-bbcb-8985b272864a","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcd7416666e56d6e6333921a0cbea479ade6c63f84c0b13688e17c019851ad4c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:15:19.855284Z","data":{"character":"3.1","fate":"retired"}}', '\x8bb399b7ac3e51d0be2ef9f178d3ac30cbc035fa55d9eb413259288d4bc79292'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:15:19.855284Z","data":{"character":"3.2","fate":"retired"}}', '\x93a9848e2f6985eeb3d2b89b90588f4e0c774b401b6b2a475f1596142eda9f34'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.859793Z","data":{"number":36,"place":[36],"id":"f5355eda-0de9-40cc-afc5-8e2d123530c6","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xafccae068ac431afb0a79b71174123bdc72ee764327c87067ff953f062affcf0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:15:19.859793Z","data":{"character":"4.1","sheet":true}}', '\xeda18d4d12b7bac54ff67b0e8c9cbafc47a3d44459c91e2d99da75b953ff5d02'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.876212Z","data":{"number":37,"place":[37],"id":"16a61469-d135-4962-8fbc-bbc83cb67c6a","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8602300811bccee5c7375813d1b7c6d6895d152862f5dd125bfa1b323f9537a4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:15:19.876212Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xb2c1825a755b2fb51f92eb0eaa8085a88ce51a611e2fb25907addf7483bf50ca'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:15:19.876212Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x6b8aae6c94876a7a8ab92352cdec81996c634455192439d612eae0918d3b2ee2'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.884901Z","data":{"number":38,"place":[38],"id":"629c0db7-fe07-47ce-a52f-05542426a959","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xecc534e0e8de1c570d1d887d903816f82e71dcdb64230cb508212ee07abba334'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.884901Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x34c12e478d1ed576a7dc1490549482bb379eca0078547bef2e264ec2201ba1b4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.885890Z","data":{"number":39,"place":[39],"id":"37633ca0-a106-4101-8ff1-9986d4a38499","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x505d0a84622658b5ea32eef718e94ecb860c0877a367ff2d387a98d75054226d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.885890Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x795af58920f60b61470a5ab5f7a3ec12afaccf94bfc0511998be7c8edfb2c053'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.886797Z","data":{"number":40,"place":[40],"id":"8202d7f8-c7f5-4af5-a790-7bd6228897ab","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x90183c89fac14d9030e353251067294cd939a01cf89718cabbbff54c507b6e15'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:15:19.886797Z","data":{"character":"2.1","helper":"1.1"}}', '\x6d11a53409b2d9d36f3526cffde8259dc85225ccbecb089c532c26e336259e8e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.886797Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x4666f9eb452d63c20bdbd92017fb100aa80024b11a8cbd866abf109c1908f766'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.887584Z","data":{"number":41,"place":[41],"id":"f636b586-b855-4541-8f94-b1f917f864e7","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44a3027826be2e637516c7443c53861b751b87065cd9264e3fa15dad92b3e82d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:15:19.887584Z","data":{"ends_fight":true}}', '\x8da0be8a1198016ed1ec506dfa2324fcc621ff0fa377682bfbc3c2edc460338c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.888657Z","data":{"number":42,"place":[42],"id":"5cdad63d-a4a8-413d-bc72-a82483e1f69e","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7cc4267ac13e29bccb8bc3887c42580b2842bca2a86088cbe96c3634d83ee04'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:15:19.888657Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x720365f63a90bcfbe600e1e0739a386f3686034902aea74125b8bc7276d9fd37'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.888657Z","data":{"gauge":"alice"}}', '\xb7d8e065f7c7e0af00776f6817267458dae1cebf7af4f208dc299e4175cabc0d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:15:19.888657Z","data":{"gauge":"vertigo"}}', '\x8d87dc18ad677c4693daeff75962b0aea6b7770608ddfe2bde3dd824e4ab2a79'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.894236Z","data":{"number":43,"place":[43],"id":"5ba00762-5fea-46bd-aa05-d9bef52ed6f6","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7141f911e4a90fbed194aeb802da4361bef597b9acb54e3045881be46fa53f87'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.894236Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xb51e82723c60420cd34b597154a039ac53dfbd87626d889a5effc66be289bed8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.895174Z","data":{"number":44,"place":[44],"id":"e23a9091-d060-4d74-bef0-8eb75de731c2","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54cfce83922d24e41103a6cf68b6ebb8694c33951f7e2fe0c5125a1064b0f70b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:15:19.895174Z","data":{"character":"2.1"}}', '\x962bd1143b569957666d772417f949a80e1d0ac70f2820e30e49b8f67523733f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.895725Z","data":{"number":45,"place":[45],"id":"8c06ee22-0644-4fc4-a76d-8b42b527fcca","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd51520339a6bb35b09936e33b7e6bfa5560cab0a9eb3ae43cf97672dd02e3223'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.895725Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x96a72c9e0efb5f8c1fe527c6417d7c914cea84acbad87edb42701a64e5905559'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.896613Z","data":{"number":46,"place":[46],"id":"194a8927-7703-423c-8423-d582f1566225","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3707d90d96a169cdddf67f993713b6ffce99641bdc7c2b32b8bc1036554fef9b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:15:19.896613Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x08d72e3447bc93eeef85c495903570c98529b8682c779813eb4637a8bc328c21'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.912263Z","data":{"number":47,"place":[47],"id":"713fc366-2f47-4408-8e51-973eaed3071c","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b556f76152fb264f5399a24a6d74d58a081e6b4e3ff9fece7bd32d879912147'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:19.912263Z","data":{"speaker":""}}', '\xa50856e87d5ea0bbf3e3e9b31ab66affb9f2d3c280d48196e9fdcf64e500c448'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.912869Z","data":{"number":48,"place":[25,-48,48],"id":"e8f0fe90-90dd-4204-9c18-569982e18147","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd75c90dae9c0b01ba98e01b88e48cc01948b0166907de4e499c519ae1aa44156'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.912869Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xcad86977af256cc8615ae803b93047b20c25f99d80ac2d28c3d7413dbe9afb34'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:19.912869Z","data":{"speaker":""}}', '\x3dcf67d1a312f60c04dc2d79ecaf730ff3a50ba2a5ddee04d6dc379a43e4d9ad'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.932751Z","data":{"number":49,"place":[49],"id":"1c7ba641-d3c2-4db6-84c9-f32faafa0dfd","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1be89cb69c6c4340c97fed80687b7a66e47cdab657fe0c86e158e2950fc29884'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:19.932751Z","data":{"speaker":""}}', '\x32f89ce1027c9be7d55f833ff3eedcca0749b3666f42ab71e2d0a390d6efd4e4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.933959Z","data":{"number":50,"place":[50],"id":"6eb51a0e-27ba-4648-9b7a-c85c8155c3a0","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbcda4647d6e76fe0f8531e7acaed5f996f261bf033a0b8c9afa713fd386f387'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:19.933959Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x2aaaaff7a36339f3fb4f16ed198c5f2812e325b45b9d1c9f700a7b6113d509dd'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.947056Z","data":{"number":51,"place":[51],"id":"b0f49f70-af3e-4ea3-baf0-df5c238c7bf9","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8b0d356cd8b40827be052f363a0087f1758260ae9f157cf1baf1fba8fc75ea6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:15:19.947056Z","data":{"place":[28],"starred":true}}', '\xba6656f2443f0f8b7e659f4307bf75cb736ec228429e61ccb0e39b24325e52c0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.950551Z","data":{"number":52,"place":[52],"id":"10161a7b-c0c7-4211-8af7-9dd8d3b70053","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7191f2a5d4b494340e63bf49f18da1cc8f8ebe1b1ca2621fd3074c6c76f763d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:15:19.950551Z","data":{"place":[28],"starred":false}}', '\x36c68f7d24325dd786b40b4fcf027678245d297bfb26c2746addcc6484c1600b'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.955260Z","data":{"number":53,"place":[53],"id":"6de0f3f2-d47e-4a30-9470-6da070109ad6","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc989d1aa2d530aaf648d1785cc91b71a59c5c4cd56301c60a0c3a87737b419c7'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:15:19.955260Z","data":{"place":[41],"starred":true}}', '\x291c892a58038569356d41bd282cedebebd9a876a523372e2b58053f6d8a88df'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.962228Z","data":{"number":54,"place":[54],"id":"3dd55a90-7cd8-4a43-aa9b-2ac0aa4cc79c","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa38e0cdff332ad6e99ef854c46c340ede7f26a924359b9c3771e4ebdd434aca4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:15:19.962228Z","data":{"place":[26],"last":[33]}}', '\x4b5b7c83749748842b9b8f7f42636b235824ec616f45fa62507195c417bcc9de'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.973825Z","data":{"number":55,"place":[55],"id":"c3e382ff-8cd8-4583-b680-49a5620d2760","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x333945f52222b3e7a7a06731f2e135c8d347262701edc3cf81a6f5a6d2cc1982'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.973825Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x527568587cc0db8070574e76fcf6927341eae7b3a2f3228cb3d3e9725c889c03'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:19.973825Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x50ae3f185e609c652d1f735390275141e4b1bdf88d70ee82efcfb920bd1ddb3f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.981626Z","data":{"number":56,"place":[56],"id":"3808e71d-adf8-4e83-a747-b47bfa9201c1","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67c2bd1ef4141a0904004e74da1d0aa376cad8c99a1828b2ba867d346f368b79'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.982453Z","data":{"number":57,"place":[57],"id":"d2b7b04d-0a28-4d89-861d-4c204fc06362","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69f68e5521b266bbfe53260020194a60e63ffe2af2717b2da53aeed9ffe4dcd4'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:15:19.982453Z","data":{"character":"55.1","benched":false}}', '\x43333a575f963b0aecf53568317f38e1088ff080e0d9c0dada3fe14592421606'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.982990Z","data":{"number":58,"place":[58],"id":"dd109561-937f-4ea3-b642-00bd9ee058fd","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf6a24fb5d9017cb97cb04023f24130825f1a87bcf46361b4d77120d832626ac6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:19.982990Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xc3c6617a4bb58d8b544242f29fa90739b6d4fc8da3ea03c96a427fd5e905cb39'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.984224Z","data":{"number":59,"place":[59],"id":"27a5aad7-5d6c-4901-bc86-152221eb1b4a","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x700f1fb23c0ac099be2b3a6e7431187c34a8b2241dbf340106ca3aa818ab60e6'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:15:19.984224Z","data":{"place":[58],"words":"They all bow."}}', '\xa98c257c323c42014f7af419ce74104c1d810ede35429f524461c6783c4c2ec3'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:19.996565Z","data":{"number":60,"place":[60],"id":"61470ca0-17b4-42d9-8e31-b5072b5cc0be","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfcd69172a62f4b78f54d3bc4a1d8bbb80de1f672284f902966c94769e11de510'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:15:19.996565Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x2ebcea60163def45cbc2db43ce829ec71e65dadc3c8616468455169c1e142a35'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.012612Z","data":{"number":61,"place":[61],"id":"eafc0d15-cda7-45ae-8c59-6b10421fbd6e","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2e5e167ceacea3de98ab2dfa0968f9d5a36e0c08911f31465a84f7f73d0ca7a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:15:20.012612Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x7c81f7fd02b7790137234fa7c3da17af8cc8383766e5258e7312f89050337da0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.020589Z","data":{"number":62,"place":[62],"id":"b1579f6e-934f-49da-a777-93526502c19f","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcc71bd2ac2640d2a0bdacf4d8db7aa34daa4b55141752e1d33bd5f5e7366bfb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:15:20.020589Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x2fcfbac8c933e8df07ba907e25109d5042051ffbaa0f45c7ab46653e835a9a02'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.034067Z","data":{"number":63,"place":[63],"id":"65339822-5794-4fbe-a2e0-1f0d857927b8","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c94a78a2e4226ad0f47c6a856db9ac487cb0d337c4f0631e9b48be9cad1e252'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:15:20.034067Z","data":{"item":"60.1","holder":"1.1"}}', '\xa99af860812c66374c37a794c940b7a3a61055a6e542d4d9810ec295c770fc36'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:15:20.034067Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xaefa8349f9c81c77dd37984f0c6067eb095443c50bf65eb34c3e2a2ccca35fbb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.049135Z","data":{"number":64,"place":[64],"id":"1208e866-e6a8-4200-9062-4be35648fef5","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x445e445adcb944f570bc202a93419f3aa0e77186e7f9539c60cdc7c36e8031d8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:15:20.049135Z","data":{"item":"60.1","armour":2}}', '\xee58fabda168071af538b418eaad6e4f5b8a0fae0044e9a0ed19796c54be542f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:15:20.049135Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x93c3edb4c14b96251215a87e021fc53cd3dcba6c8df2e6d7aee368449d504577'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.059746Z","data":{"number":65,"place":[65],"id":"cbd8fa3c-0b6e-4eb1-a20c-02ead3a8f5d8","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd9bd84bd2b47a9f4ca78628d9bb69afcfae636de799d307d467df309a1af065'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:15:20.059746Z","data":{"character":"1.1","for_gm":false}}', '\x9a84be3f2266c88003d0980ab23f8d33afe79f24322ca7e1efd264e3cadc0dae'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:15:20.271089Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x61ca6f46f27cf2b1df8e92a86e7d181d38a889a1629b1e11a23a5f8deda7d0ab'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.188065Z","data":{"number":66,"place":[66],"id":"8907554b-6d26-4933-9924-4bc13738a433","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe0924041eab7a457607d7b2b5f41844591fb58fa2acd9e95944b6c97c5aa9737'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:15:20.188065Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x2a23f3fed6e204545a68cbf08c5a16cffead4e5854c3a3730e181ef8ac1a6b77'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.195417Z","data":{"number":67,"place":[67],"id":"50ecbff7-3fdd-416f-815f-9ae70f242f5a","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ce6e3af8542e295276bf22f509818ba180d92276c81e52c44683a337b183586'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:15:20.195417Z","data":{"thread":"62.1"}}', '\x9546f04895842a53594ea18115c929db452d5e6baf2780f012791b9658e756a8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.201116Z","data":{"number":68,"place":[68],"id":"10869edf-4661-49fe-9e50-06a402638232","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaec33f025eeee167373ec6985b4b757cb95e21dc706d183b0e6404a6301c6f4e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:15:20.201116Z","data":{"character":"55.2","fate":"dead"}}', '\xf11ceb2afc6fbd91551456ce8f436e34ba7687b4302203e29dcc09e8fba2215f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.204003Z","data":{"number":69,"place":[69],"id":"aa9df99b-faf2-43e7-a15a-ecae2ae6fbe4","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5bf670a243816ca8a13b4c956484c9aa470ed0798ca979e7b2a0e15775f8b32f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:15:20.204003Z","data":{"character":"2.1","as_npc":true}}', '\x0e7e5eee2cce0d12ddd779b13dfe4906ad965ab3f2690c79154e4a0b48ea7503'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:15:20.204003Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\xafaac7197aa19c51f154ba5438fd044cfa74a147a70c0caaad16d5d0eae44b05'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.210532Z","data":{"number":70,"place":[70],"id":"f75d4796-e273-4635-80ac-26b6dffdab2c","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x446e7fdfeef3a3e9b79fcf20524e305607eb8c75f4986c5faf7f8d34b16fadf8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:15:20.210532Z","data":{"place":[42]}}', '\xf25deb2c28b941de4a2cf47c563ab4cf350ceb68c5f530e71783a3b656c9595a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.214054Z","data":{"number":71,"place":[71],"id":"dc7efdec-fae2-4982-b37d-50ef4f1ea85d","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1fb418fdaff5e9b084988add2c8d8bd8852f1089b687ccb251d36d636ab87713'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:15:20.214054Z","data":{"place":[42]}}', '\x065813a267b872427016dbeb63b278296bbd825c43a48b6363a1e331c08d707f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.216612Z","data":{"number":72,"place":[72],"id":"9ca42fd0-5293-4e30-9712-bcef37b68939","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x90d80ae8692fea2e2c90e74b1a4613af9b657594d54b4490083f9892ca80ae19'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:15:20.216612Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x958e5c7d34d3f04acea978e4bc946468193b62b6bdf5ca3bda3608d707efb020'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.219576Z","data":{"number":73,"place":[73],"id":"6b391f1e-022d-4fc7-b3a7-5d5051b1c092","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2158567d3c3cb2ab4d44ff9f8cc23e9aa3d871724788b212c6db3ea6b00d3a1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:15:20.219576Z","data":{"reader":"Léa"}}', '\xa6ec53d492b305c224131692994d7ec9af8e4c3d0a387870806a407771edac35'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.220130Z","data":{"number":74,"place":[74],"id":"daeb50a2-8724-4b54-a18d-92acfd5fdbb0","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79b4f49cc9bb3bd49bf0f22408da4525b9d2b251f30d4e3f2757e43626c0bece'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:20.220130Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xb7a8b74d935f4b7abecc6b6bb5f53e39201b786e0ce35c13faf6604236098bef'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.220779Z","data":{"number":75,"place":[75],"id":"c3e550d2-c71b-4b49-ad6b-dacb6450473c","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08d6dfb4416cddcfc054b3ef9cd7748b2d0203e002abafec5c2457a1d1dd0053'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:15:20.220779Z","data":{"reader":"Léa"}}', '\x09851c46f8b077975d3fe4d7351b75f39ab8b8679226ff7ea9459f2117447d4d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 226, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:20.557047Z","data":{"speaker":""}}', '\x2042953f462563d28dc76e7fa4802bc643920168be82e9fb196c5b29030ac9ae'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 227, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:15:20.569252Z","data":{"name":"robur"}}', '\xfbb15fa0945098b987734555772c28a1b73247f4ca6418ad8946a5403c17e8aa'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.221115Z","data":{"number":76,"place":[76],"id":"067a32c0-dbea-427f-8102-f52384af46c0","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf32ff02af8a2f98a424387e07011b1626b2a2e6225507cb2d0e119f99f61c85'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.221115Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xef9a9264edf69fcf3364f8a8f5c208f30c845449d77ccf3255726bae374f1622'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.225077Z","data":{"number":77,"place":[77],"id":"d2ebbaaf-e2ff-4fea-b013-cdbc1f9e288f","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc89fc55eec9549e7abc2f989b6d3406ccbae8503527af6814d14f2c4401b90c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:15:20.225077Z","data":{"character":"76.1","for_gm":false}}', '\xab77e3d0ebde46bbaa1c407d44bc3297dab28c3400084ed7789d927114890e00'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.227882Z","data":{"number":78,"place":[78],"id":"80fbd262-152d-4f7a-a2c8-5efcbcc2f87f","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x78440d5abe1dbe4f1dff338689d70328056f75d1e62e7d27bf61c12320f82bfc'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:20.227882Z","data":{"speaker":""}}', '\x19394e1894eaed6b3354542867866afc4ab5276c77d9ee209fc59eb5a813d899'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.229860Z","data":{"number":79,"place":[79],"id":"e44eafaa-e131-47b8-9d48-b723f1c98ffd","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x2f6990306e2b0cd26a9a7bfc4104f1e74ad75be0527d32c3cb57fe670dc42816'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:15:20.229860Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x03494606e8879591b29b213e6b2e3e87fa6d035b6097cdc54bc969393d477a5c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.231274Z","data":{"number":80,"place":[80],"id":"71eef026-86a8-4c29-9e29-6f678f55e80c","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x4ea72e913f2baffe7c63ed312d70b6358a8d707d580f5975f9bd959d16fc3a9d'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:15:20.231274Z","data":{"character":"76.1","sheet":false}}', '\xcd22d91bbf62b390babcf6a275b8ff0491dea2eacd6fb84edbca7c3c3a261784'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.236728Z","data":{"number":81,"place":[81],"id":"15773573-d09a-4563-987c-dd997a5b4d4b","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x03c49204ca50dccf3e773540a111b1971ab25bd25d28a548ba879c90669265e8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:15:20.236728Z","data":{"character":"60.1"}}', '\x18c5170a5b174699b6fa81fc23c16f9381b0cc2ca985ffe297135f953c077655'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.243292Z","data":{"number":82,"place":[82],"id":"e3a81989-f1db-465f-8ce5-fae8b05dcab6","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4635133ae4bb55303b59412ee91fd01c6d87b3ca262a069ecc3885527fd722c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:15:20.243292Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x9951142f94b92f873ece757f1efb24b358203606616693900029ee39e62c3f6a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.248025Z","data":{"number":83,"place":[83],"id":"c9234c56-62dd-4ad7-a335-5f4fde5a4314","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdadb614d1a8b5d0ab5e1ec36de67ca2bec1c3e85a6a779a98aafa33cae67e73a'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:15:20.248025Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x3ee2253b8b68ebdeee8dd4ec22c199a5526f10b3a6ef6b3a16fe20e320135fa1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.255986Z","data":{"number":84,"place":[84],"id":"17608c5c-23f9-4b2c-a192-208ff5f1a02d","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x912a49e2a5bf3af74563fcf064a704e08948c923f031f1d5eaf41e96882b1cef'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:15:20.255986Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x55e0bc103656a3c0617985ccdc93df0b9ebce86f30484500c5fcd8fe480e8c8c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.270156Z","data":{"number":85,"place":[85],"id":"9876dad6-f694-4c04-aa22-b5e595083448","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe1484b8167329baeac941f4ec329145d17fa0c27d5b768fcf07b2eb9dabaf719'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:15:20.270156Z","data":{"was":"Léa","now":"Léonie"}}', '\xddbaa8811db9c2d36fd81a8e9c5149c7eaf7029827acceb7a1be00984bfb9235'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.271089Z","data":{"number":86,"place":[86],"id":"21a1e7ee-5b1f-4a06-a651-bd7baec53401","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87adb46b3c7a7050fe2cc54137dfdd3bfcc3329d59cd3cf54ba8d0cd96f24d15'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.279050Z","data":{"number":87,"place":[87],"id":"b9583b56-0e66-4a1a-8796-3e53fdf3bfa6","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbfaa1cbe9720a0d30cbef02b5475fac6403f3fa4a57d3a8007ce1fcf18b52605'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:15:20.279050Z","data":{"character":"1.1","accepted":false}}', '\x6b82c05feae4b7fa54ca8bd9b023f8d8d4143e7408fc038772fdcd83c52c9875'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:15:20.279050Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xd4b5494042d83246fa0293dffa584e708278edac7934f1e48312580f0d489f38'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.284330Z","data":{"number":88,"place":[88],"id":"97699e20-04a5-424b-8637-898e520561e3","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x008e0f4af640ce92cf828554bde2fe980dee5bd2893e6ea878d26775a5a4bfcb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:15:20.284330Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x643e1500fc685fef98b9f19f7f59773a661af1d65033a48b5826371a5eb45e56'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.286168Z","data":{"number":89,"place":[89],"id":"54d2c642-97a2-4edc-9f9b-3de49cfe7c87","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1657ea1b6d4d2907e210264bc2bcf980cad4ae515a07080a308f10d280a7c614'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:15:20.286168Z","data":{"character":"1.1"}}', '\x947d3385e3ff6bccb0d0dfa3fe72ebc41d6f56243fd33bd6bce684e75afa4422'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.292551Z","data":{"number":90,"place":[90],"id":"e1493f00-516f-4eef-abb6-0f299f70a363","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07eea42acd957666020d38a6609a927b58a0f751935d3980076d6df35d4c71c8'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:15:20.292551Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xc0ab2c2bd5dfe4dee0dd60a89f959ca481e4565dcf41d916ae12b79d583525fd'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:15:20.292551Z","data":{"thread":"90.1","segments":4}}', '\x4ace3b32d04136992365e860ac3f890fa4ce93c5c45aaaab34aaee882485f4bf'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.301423Z","data":{"number":91,"place":[91],"id":"46f0d5dc-0097-4b88-b711-09e1dd8bad00","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd225a8e8678a95d8e0bb5177f3796d07d61446deba038f85de57cf0a6577104c'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:15:20.301423Z","data":{"thread":"90.1","requested":5}}', '\xa3bd1b72fef15f6df44cf88cc7f9fb03622a599f475f721600f3fe4913f37d48'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.317008Z","data":{"number":92,"place":[92],"id":"82c62d59-80a9-4da9-a9e2-03801616456a","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43d3bdd2ebee24d2e89ff71ff4cd51b5c8436cdbe41dbd6a9a3892ac93a50e18'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:15:20.317008Z","data":{"thread":"90.1","segments":6}}', '\xb39a94da977a6f8d89dc46440357e9708e9973b61113899790d05f9cf18a93ee'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.333709Z","data":{"number":93,"place":[93],"id":"5ddfff4f-b18d-4b06-9143-6997a11d82dc","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x126eb00a65cb6d19b2dc3daed1acc38aa28e1a4639faf7405d11ed4b49592455'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 216, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:15:20.333709Z","data":{}}', '\x4cc3ebe87f298bb7242959828769c0c9bcb515551dd26dedfbe9516b0a391f68'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 217, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.336184Z","data":{"number":94,"place":[94],"id":"c973ddf6-86da-4f04-9898-3d29af6417e7","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":94,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8512fc7adcd3066de22e12e6b8e73b4cce0fbabff1e66156d3796337128d87fb'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 218, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:15:20.336184Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xcd794ebe272160c3ab721126a04a470474d6d10cc7b7e47b1bcfd371af1bfa8f'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 219, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:20.383864Z","data":{"item":"ed240276-ff93-4340-9af7-38ce962cf68f","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x343b2f4ddf0a02cc88598707576a053556bb2210b867028238a872e5f8488d2e'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 220, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:20.427722Z","data":{"item":"647b4838-42f1-498e-bf12-f3f57b818be3","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xf3b9c12e7bd2685361d108e654ebcb59288b230bd704c4c4f469c135e13f22c1'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 221, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:20.471935Z","data":{"item":"c8081311-511f-4ba7-97be-e9f23741a351","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xff41990e109a90fe64bfbd4197adcf340cf63b2369c76c2081dcd7834705ebf3'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 222, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:15:20.488467Z","data":{"item":"c8081311-511f-4ba7-97be-e9f23741a351","notes":"Let them argue first."}}', '\xeb4b9add52c85e84436a83c570c9ad1c95ec1b712eb7d216c8330c5d6ca9cdb0'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 223, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:15:20.506462Z","data":{"item":"c8081311-511f-4ba7-97be-e9f23741a351","rank":0}}', '\x017fc6beaaffc4c70ea617fab09454439b4927e22a3d7c3068e307e3b385e898'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 224, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:15:20.523204Z","data":{"item":"ed240276-ff93-4340-9af7-38ce962cf68f"}}', '\xcc70fd7d5c23ea5f7df4c4b7abe8c0733459ae44f660c8a69e1363d5ac9e8f20'),
	('96ddd8d4-a852-4413-b549-3f5283aae260', 225, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.557047Z","data":{"number":95,"place":[95],"id":"69ac632f-cd6e-4e41-adbc-0f78585f1cd7","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":95,"source":null,"by":"","prepared":"647b4838-42f1-498e-bf12-f3f57b818be3","held":false,"let_out":[],"shows":[]}}', '\xaa2b106527b02819ac427d9161d837a4332dfcfb471368965491aedeba3961d3'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:15:20.756896Z","data":{"name":"Untitled","system":"reves"}}', '\x6be3905194c5369e96a2a01020d4bd19f70a123950697af41f86db50713df7a1'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.757194Z","data":{"number":1,"place":[1],"id":"24a26b38-2d37-4fe8-acc6-b160eb04116c","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd721dfd8491ddec3693efcb5254aa610b028d633c14c6eea4328ab93c94210a6'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.757194Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8910ca0b0c1e1a35eb23e574554c51888c834873b523313b6461eb01b35befdd'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.762785Z","data":{"number":2,"place":[2],"id":"fa64b886-5a07-41d8-a2cc-8db8b9bbd99a","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x62d7bf88cf8d76affb9094cf8f59f64c97690abe1540472df51793f19d950867'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.762785Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc51065c48ecb2dbc6e6b1fa1761e2565d1b5bbcd0b9123c5db41c73f2630787e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.770979Z","data":{"number":3,"place":[3],"id":"72eac008-03d2-443f-bb6b-98e945928479","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x970b1140c64cedb3a37afa0a70ebb9555739032e53e89a2ba4ef0ef19cd6cb3f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.770979Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf093aeadb7d9c72d84de483e604b6f88fcd73a42293ba7e19059de14571f1429'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.777223Z","data":{"number":4,"place":[4],"id":"ee386f8c-93dd-4f47-9ee9-d6dd7985e770","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c7870c5392117f4d5fff3b874738ad83910275c5d87f217bc9ad82c712d8c48'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.777223Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x95a23939a891c5a83d39c3eecebd9e72eb90d7a064d91c310aae77bb3a536eaf'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.786477Z","data":{"number":5,"place":[5],"id":"2276b437-ecf1-49a9-80fb-dd96d18e7897","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5919db62db07bd1f2f122c7924e0afdd63ba9b45becaf516bcc7af9a9824591'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.786477Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xfec423859aa96c9f3283abfedd4aa91506c2b016916fa38baf11dc9629f8d207'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:15:20.786477Z","data":{"character":"5.1","sheet":true}}', '\xbbcb6d6fa053125568d11393cfa2c9cd89227781523b679bdc1ed96b15dac10a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.794006Z","data":{"number":6,"place":[6],"id":"5aa3bcd5-5f6d-44b1-b81f-cc27319e7197","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14a4d2d84f04fa6a6b13eb71ef09a4af5c51aeeccd0892dfd69c4dcd5c98f79f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:15:20.794006Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5bd740c8fc5c2f6d7f995243a390813cc029249d49c807fccb7ffa720188f624'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.797494Z","data":{"number":7,"place":[7],"id":"2f15a9a3-bfc8-4054-95e2-ac7910c92f80","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4c94340ebdd80fc21ecee986b46a0666aead9659aa32f8619e1bee6dbd7bbae'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:15:20.797494Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xe53c94c936da415c298fc3138da58fbe9d09f8875915798b4b26a3de0f232612'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.804583Z","data":{"number":8,"place":[8],"id":"66422f1e-b73a-4c84-848f-86ba12cf7f8d","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4663109e9a1b629ea2deed317edddf0a58b842b22a45395f312f16f5302c0cc2'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:15:20.804583Z","data":{"opposition":"margin"}}', '\x2a7f55b11280c38c5821b62bd3d95e3b13c2523f20e261085286f656001fba5a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:15:20.846612Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x597bded61e47535d2b2754d258732acc9452ea60853597ab64a0d8b36f9b99c9'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.805085Z","data":{"number":9,"place":[9],"id":"f1385102-c112-4066-abad-5f1eb70a8d71","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86531eca5fc9c3faf25c763e28b1cc2c2b5fab9ba46f88d08f42ef53b440a329'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:20.805085Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x671780de477687fb4c547c3d19e51aa026aa38899cf2f03ceeb9ada0d11710b0'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:15:20.805085Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x169c3b7fb06f964578d964669db7954fc8e51b048df49e7cd8f5c19bec6ed71a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.837302Z","data":{"number":10,"place":[10],"id":"c38c35f0-4d96-4322-80c7-2eda2d4e180f","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ef2a1f40a8d90ece6943f916e5a8040f910211bf091257c6d2aa06b0b570bb1'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:15:20.837302Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xb4fcc1a0675f6c1f4221a23e4d275d645e2517a55e60d43a29fe6279dcbbb00f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.838078Z","data":{"number":11,"place":[11],"id":"897f162d-2ded-4acf-a881-0ea92142e714","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3472113b33d20d89fb7e46d6fc64fadcbef08a11502849a7fbb648c4da4a62fc'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:15:20.838078Z","data":{"opposition":"margin"}}', '\x768d2ec74b3384846e4f02a23dcd92424c5445b1a58fe46ab1b8644d7c67ab69'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.838426Z","data":{"number":12,"place":[12],"id":"c240fd2b-abe5-4a65-8b84-a259e5d57ebc","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7a11c30d8014b0e1376d8b20f3d43f9170a302916f80985b8c0853eea3667f4'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:15:20.838426Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xb06a1d18f893795c246f1fa3f39f10b8b56a4851dbd4984cedf8d78150d00a7a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.844352Z","data":{"number":13,"place":[13],"id":"3661ea2e-749d-491e-852a-6b65c07bc1d6","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe899127b1dad7a5e185cf26e188e4d5f14d9fba8ad7facebf28f3d97d15ef812'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.844352Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xba3743c6bf82553d1c1b57be7d21f040c6a2dd0adf965fa41f35029ab3bcf146'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.845205Z","data":{"number":14,"place":[14],"id":"d94bcf60-23d5-481d-bf7b-3e21cef8df91","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeeba266f2d3dffad80460a331619ab0d333ab5ab5c789bddd0773ed123f7e1e5'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.845205Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xa315e029f73be85ad90ff3170814a195fbcade0203b52dd139a1f94f9b3ad6d5'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.845681Z","data":{"number":15,"place":[15],"id":"1d958518-c3f9-48c2-9bb9-2689d9cb63b1","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeea440fd018a0de7bc7684ef8c681a0050d186dfe683828496346a912fb7ba42'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.845681Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x9cbc959f105cfebfdf6defc0cc2f5c4f4982bbb3cd60893656333a235114c3b6'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.845681Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x9467fff03f249cb71ecfe291dd01f1ed9867efd0e9f985d4d1cf5dcfa060f90b'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:15:20.845681Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x5b66c73cffec54cdf14605ed714492e66793bf9a781d0e4c4052f889edc47e9a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.846612Z","data":{"number":16,"place":[16],"id":"df757767-34f4-4cca-b3cf-30bc6ec18ec3","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x633728e5cf602a06aee2a395d77761b7e309027f3917389ac0a1b75fc8ac7044'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.846612Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x2beead2d79ce44c05da802ceab2bef08473d1291f8e01fbe4adb75fdad8a3dca'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.846612Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x1f2ecc0cebc2ebaeb56177d2e2c2b6a40c2ddae06418c957b46279c60dd0f455'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:15:20.846612Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x75e9843facfc9c253f4cefa429650a3cf2336f31d0861607d98c369bf19165e3'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:15:20.846612Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x9b733a11afd5b929fc1972e8e13508b5866ec6cd28b02fbfc5491ea81f049371'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.852258Z","data":{"number":17,"place":[17],"id":"057ea257-7a43-4e8f-ac6a-7efaea74d8d3","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc7dba7dcf7749bc7a13146170223e8991d20314fc21eb104feb0d43f5116900'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.852258Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x4c2a51b2f969e370b8f3fd1e290ae3c8cc389a6eaf5b069c4c23b077c8c1a348'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.852258Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x679c6c1d913fc19c10362808b18eb13e222e9eeb219bcfbc503f487a741cccc0'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:15:20.852258Z","data":{"character":"1.1","outcome":"escaped"}}', '\xa3b093a5904c2b7ffa1e7717c3590ab307ffcc8516931d02246995f39813918a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.853442Z","data":{"number":18,"place":[18],"id":"a93fa832-bfad-42a5-a6e1-eb47d8f5d55c","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac5e92488c56700675ebb2c325c189e803c64e56a4c1927ccf606daff45d23cc'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:15:20.853442Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1f953dbafa695030b118a64ca40cb86a446a9d2f6ce8133a800ace1f4035276e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.854185Z","data":{"number":19,"place":[19],"id":"bfb10af4-cb43-4f7b-8bfa-65177f9d4a62","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d52f66ef156425dd39af9f8a6ee56a1e058ffc7d7a2aad10d29e319d1d836d4'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:15:20.854185Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x68191ffae0598a7436046a2859d31a7d097254eada6f27d12d7598e452a13334'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:15:20.854185Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null}}}', '\x3dc41dd354c0191caff182c91f0dd0966b315f655071801fe21ea1828aa6d578'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.885739Z","data":{"number":20,"place":[20],"id":"78fe324a-b447-4623-9783-07c9528d9111","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ac05dfffb87f9aa8c09e8e2c5dd20bfba74570cba6b1143698db9b203db8e0e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:15:20.885739Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1810ca13ad2d107b2960b2fb686bf5018fddcf0abb63e42a474d3e01392755ab'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.886681Z","data":{"number":21,"place":[21],"id":"d87fea8c-531e-402f-b553-1d42bb5a5e0b","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc56b7dd175219dd9dfe3de2edf0f830bcab295bbc411fbcdc3198f2c2cdf1a5'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:15:20.886681Z","data":{"result":null}}', '\xba666152447c183e7e58f1fb5b952bee0b9ae6b85ed5e0bdffa505d9b64c1a6c'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.887024Z","data":{"number":22,"place":[22],"id":"530ec875-20bc-4638-9173-d2ef6a3e2c90","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf213f0de8328d9b44a637eacffca90422c662969f2deb098fb08fbefe657c6f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:15:20.887024Z","data":{"character":"1.1","levels":null}}', '\x6729133bbf899f09a2b0663c0595cee061c28f2bd87d0e2782e400e75c8c2d12'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.887595Z","data":{"number":23,"place":[23],"id":"9c5fee58-533a-44fc-9184-44db1992c2e7","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x855717211ebbae94b19e9e27820acf96336e6f14ecd86ea3be10becd47f3981e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.887595Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8b363fe70ac50108e120ca07d4370c48863ceb58bece6587ce8445485995ae48'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:15:20.887595Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xb5f4cbbe9bc527f3d98eca0c1ccc242af466c51c61efcba304ebb1f76ac8fd77'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.892726Z","data":{"number":24,"place":[24],"id":"735e2fa0-749f-48a2-8ff3-58fe24e3c03a","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc31f653b0076ff95c99dc4b03d6e224afec623907ffacca2eda0684b9eb6dd55'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:15:20.892726Z","data":{"minutes":360,"rounds":0}}', '\x02cb7850636a13cb8e9160325a0dc284af3106eea466f40ce451ddc7917073c1'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.893194Z","data":{"number":25,"place":[25],"id":"77e38281-c169-4b04-8dbc-99675a34771e","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e4d9701eacdb0757212411d2973869ce92d93e27db97b140ba84f4a2d295a06'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:15:20.893194Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x22f5009f635159a3632d9389fbde97b5200c053325e252e8ee00dec3138050a3'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.893837Z","data":{"number":26,"place":[26],"id":"131bcd5d-0f2e-4d98-a1d8-988f6a0321ff","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf071a30800a6a6f0742e73bc49b651c1e895b07343223ea92b5f20efc223af35'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.893837Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x1d19723c6db612038b201325f6c515e5288b88a797c7468961dbf3cfeefd3746'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.893837Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x0f953400dea32227dab1d5df00e0e60e852f7c64cf33a58c191614b1a5084ebe'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:15:20.893837Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xdf4994c99224c295299e2f5ff4ffa9f0e06581bf9080e67be8a86f42acf4668b'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:15:20.893837Z","data":{"character":"6.1","steps":1,"open":true}}', '\x96d7bf9befdb7ea14ab88785bc4ee039e69324c59516d4286fea978a75229e0e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.895002Z","data":{"number":27,"place":[27],"id":"53cadf0c-f851-4db5-ae34-7e59ed5a91dc","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45e1000fc030a8b5eeb619f14e7c8b0b44154e11f5e1611c20c5737211bd612f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:15:20.895002Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x284b510dfc7374c4a3d79c7fefd6f8b20d997922a64272ae92fe39cb2d4192e3'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.895617Z","data":{"number":28,"place":[28],"id":"08aea063-4541-446c-84c4-2f4b5f0129a2","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1cc02eb3442a07d77bd50188a470c37c57f54c7267e674417aacfd3c0d0557b9'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:15:20.895617Z","data":{"character":"5.1"}}', '\x078e0b859dfbe4b4d6911c594b7503495c333382deb2f47826b50d767d616e5e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.900259Z","data":{"number":29,"place":[29],"id":"48caafaf-18cd-4b12-a77b-0f5858b6c9c5","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61fa6888e39b027a0be00ee213e59e29eb9546a8a556e49ca6416a92c3a3dc7a'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:15:20.900259Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xf0ebe982025f69d5a5f681742d928149a7e1c1b41e49e450782cfab4e38118aa'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:15:20.900259Z","data":{"character":"5.1","levels":1}}', '\x7e0c7fd7cc6a65efa0b7e171c1a763d0184e900a066a2f9762b8903a76f74565'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:15:20.900259Z","data":{"minutes":1440,"rounds":0}}', '\xf47eb50d024960f433bdf861927162ae5cccc97493ecb0092372efc3e9434a45'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.901185Z","data":{"number":30,"place":[30],"id":"92fb7fad-c149-46a7-a7a9-e45a2a2fcf6d","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42bee51097b4a1d48bb8770e666dce2c37a311861c6d42f215fbbf3c4de5cf0e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:15:20.901185Z","data":{"ends_fight":true}}', '\xc9f3578c59c77f785c50fbb6763eda1afad9ac5dc8aef8ee74026b7b034f936c'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:20.904281Z","data":{"number":31,"place":[31],"id":"30838ee7-ed3e-4083-bfdc-5b2743e2b81a","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb0a2c9af9d6321aac91464273488b8980d070cdf8d08ad006ddd6f9bd0d3673'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:15:20.904281Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x46d22c1cf7e239f9284a8ca2602997bbef3f04835cb2fccf60a9bd32b944b5e6'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:20.946631Z","data":{"item":"b0c3c471-ccbf-49b2-9d33-35620caad0c0","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x7d917c5086570f5f9bfddf7a62c1ae9fe938b86094ab1771e3244951a9329988'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:20.986470Z","data":{"item":"3801976a-601c-4677-ab1e-ed3ec4334ce9","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x83df02cc744efe8c190ab8b7a1ab93a31cf0ab330239334f1fbcf9efa96d4439'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:15:21.020455Z","data":{"item":"8ff6fdf0-b88f-4e09-9ab6-96b099b4deb8","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xfd0a03adaeee05a20207a8bad618934a93e04b37a4e038b3129c33fce146110e'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:15:21.040829Z","data":{"item":"8ff6fdf0-b88f-4e09-9ab6-96b099b4deb8","notes":"Let them argue first."}}', '\x84b5c0b121aae94d9f5309e87dc6270ad315e0dccd2a745bce8ce1998a432c73'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:15:21.053141Z","data":{"item":"8ff6fdf0-b88f-4e09-9ab6-96b099b4deb8","rank":0}}', '\x602a92c6070c52b8bc35a646a277ed2ede0a2507ed5b82fcc5b3193ad1f49c15'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:15:21.064784Z","data":{"item":"b0c3c471-ccbf-49b2-9d33-35620caad0c0"}}', '\xf657cdfccd800530d0ef48f916372adadc0e4b641c4cbd43327c6c023e5c7263'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:15:21.095241Z","data":{"number":32,"place":[32],"id":"45568026-7f39-458a-ae97-b90d5c4400d9","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"3801976a-601c-4677-ab1e-ed3ec4334ce9","held":false,"let_out":[],"shows":[]}}', '\x90112acb748f60a6293ea7700e230b3cbb057b411f624c3ba58468f28fa9ad9d'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:15:21.095241Z","data":{"speaker":""}}', '\xc0d19614966f7ccadc0ffa998909a93fc46d4523eb5f9eec02cbd751a6fd6f64'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:15:21.109094Z","data":{"name":"reves"}}', '\x2841e969ed432b3bddf2e0cffb9977467de6d2465695e1a2282edcf29144308f'),
	('2aa62e52-bab4-4b63-8284-5697b2de6880', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:15:21.113187Z","data":{"archived":true}}', '\x0ba9f862c64166e7ea99352e51482df22394f129ac3bf5b6196f7e8a8d10e6af');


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


