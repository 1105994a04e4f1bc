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
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 1, '58b861e3-02f3-4300-92a9-a70fc0f9102f', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 2, '745563ff-fb25-45dd-b047-7fd2fb3be4c5', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 3, 'fd36ccc3-a975-4f93-a65c-7b77eea4477d', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 4, 'd69f5436-979e-4899-9217-bde74a54949c', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 5, 'c25721cf-f0db-4974-b776-e38d44ac4851', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 6, 'e9161192-1bdd-494d-bd3d-44ec675acb97', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 7, '28d39cf9-05ac-4629-bd77-982feb4f503f', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 8, 'e2e8c85b-3135-4a36-9644-51fad7d0f87c', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 9, '6869b2cd-45d4-4d9c-a95e-944b7171bed0', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 10, 'fed3bee8-82aa-40d5-91bc-67a659aed602', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 11, '38d40ecf-482b-402e-b9d1-25a3111c9861', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 12, 'b2770736-0252-46a4-847f-be095292d64c', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 13, 'a39e61c1-6465-495e-919a-38cd960eeda4', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 14, '90fce566-7a04-48e1-8240-27bf3d94344d', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 15, '3fd2a755-dcd0-4f0a-a711-dacc62653c1f', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 16, '3ca95e34-4736-4375-b237-4fa5287ce672', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 17, 'cece3669-e346-4bed-a6ba-13611e6a279b', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 18, 'e1ba43cc-be17-4284-8196-a79dd7b66fa2', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 19, '775adebb-0b72-4ca7-bf15-e5c9c142e0a9', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 20, '48b3ce43-9bc8-4741-aa79-19938b3f9207', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 22, '99cc7713-3bb4-4eb9-a53b-031bb3d9010e', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 21, '295684ea-f2ee-4127-98d4-4c6ee4eae202', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 23, '280a3573-1a8f-4c18-9caf-a868b9e869e7', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 24, 'f5b90a7b-65e6-43a8-b4b5-a090c8848e23', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 25, '519cda95-35cc-48ed-a129-cb4e2b91f693', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 26, '9e12c5e0-cf92-4420-a54c-b90d8a7b1eb6', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 27, '47969929-4189-4f55-b371-85581c37640a', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 28, '4fe73dcc-68db-4bbd-bb68-4b685596f3f3', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 29, 'a27463b8-8e85-46de-9fe5-06580fa085a9', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 30, '7899e75b-c289-4148-84c7-3676f1604791', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 31, 'f3ed9334-8000-42a9-aeb2-09edde382eca', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 32, 'c604b9fe-5232-4b59-b2ab-450c243a1e79', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 33, 'd89730bb-012d-46f5-81f0-318d3340a2d2', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 34, '86cc5f10-6c7c-4445-ac79-1bc730fe0220', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 35, 'ccec00f7-0a91-4ebd-8888-d9fa694ddca1', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 36, '36bc5ee4-9888-46ef-b627-c862301bf115', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 37, '5a02708a-8645-4846-961c-952eddf0f9b8', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 38, '85864bbc-a0a9-439d-ae5b-a5ba723c9073', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 39, '435de093-3aa7-4052-8cdb-b27ba728bf7e', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 40, '3f6da773-6e1f-480f-a26e-940f7b62f9d4', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 41, 'ae07d7ad-5e97-4a3f-ac51-5d5cc1e9a017', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 42, 'ec2f1e95-7589-478d-bcb7-d8924f062d27', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 43, 'f8935dc2-21bf-4355-936c-6dfe63ffda91', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 44, 'e54511cb-02a4-4f72-9049-c65516662d46', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 45, '75382c02-8047-47d7-879a-d973ba2da52c', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 46, 'd244d2b6-e9c2-4b30-a37b-a8b36292df41', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 47, 'cdfeabc8-9d33-41bd-b69a-275d4caccbce', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 48, '2960ec3d-c070-4bd2-ad11-c34c11eff015', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 49, '49031884-b51a-4384-beb8-c7b3670cd46f', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 50, '9c769109-db49-4e7e-9541-c72c59238c96', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 51, 'd294a6d7-6434-4ea7-a776-65fd663ee183', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 52, '955b20ab-7cfd-46b0-a6cb-5de556825a8b', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 53, '621bd682-8909-423c-bc82-2d08831774d1', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 54, 'c1a03ccd-6695-48f2-b72b-d8a1add33400', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 55, '30f96dc0-ed1b-4f54-b523-efa1c7fd1e33', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 56, 'eb224530-d2a2-4480-a12b-fea911bbaaf1', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 57, 'beb2081c-a95a-4a4d-a04b-50e38c04b594', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 58, 'b902882d-32a2-4dc5-8677-ed1b18bfbdec', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 59, '5466c4a4-974b-4aa4-8e32-9c7c9a070aa8', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 60, '68967a83-6c66-4eb8-b2a2-ee4dcfb3d365', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 61, 'd8017d47-dc2d-4854-b0b5-774b1a5e14da', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 62, 'aa74885c-546e-42ca-8084-cef1e92f0ace', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 63, '546852f2-bacf-4888-8233-f60e6a6396c6', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 64, '43c9a226-90df-4828-b82d-63c4ab667591', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 65, '92ac0016-e121-47e7-ad34-3831256f9229', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 66, '6862b0a3-bc56-4100-819e-d8ef954e51c2', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 67, '78058d88-a327-47a4-974d-2c75a619c41f', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 68, '5b68967a-fa6a-4d05-881d-c04318c21f0a', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 69, '3e9ceccc-0f0b-4be3-8c04-a8805b830bbb', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 70, '22108043-fd08-408b-9e71-6d5fd07bd27d', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 71, 'dd014ebf-2513-4f0f-bb1c-3b514fe0c73a', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 72, '5f390664-741f-45e6-9abc-78be16bd6941', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 73, '6b8e23a1-5c3a-49d6-a9ee-0b54cea44df8', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 74, 'f1e1d177-cabc-42e2-8c74-8278734f1282', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 75, 'fcac4c06-b1b6-4de5-9ffc-30d133945306', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 76, '3a5bd7f8-a34b-435c-85a4-d22b36715b21', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 77, 'a1e01fa9-e302-4a59-acae-b8711efbb910', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 78, '82ee2e3f-1777-4f33-995a-37a7eab428b7', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 79, '96c94042-273a-40d5-b393-c48e945e437f', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 80, 'bec1ba41-f7c4-439f-bc5c-81911ac6e2bb', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 81, '9af53b66-0f30-4e6e-be77-2b85882a3baa', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 82, 'de05412a-9b6d-424e-9a14-7eaf7cebf2cc', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 83, 'c6ef6dca-4640-45d0-ab72-9f6b4e5f5330', '{83}', 193, 194, false, NULL, 72, 83, 'chat.1', NULL, NULL, false, NULL, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 84, 'f100bd73-d836-41ca-bff8-f6fedd24494a', '{84}', 200, 201, false, NULL, NULL, 84, NULL, NULL, 'f967ef41-58b2-43e5-beb8-ece883604c29', true, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 1, '134b5b96-fd9a-4c1d-86f4-3af4cdd267b7', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 2, '6ebbe7ec-950b-4051-b3c3-137fb1954cb9', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 3, '647b3eb3-0ab7-46be-8592-a08be9363df0', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 4, 'f1dade8c-c57d-45b3-a275-0be3fc4d5c79', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 5, '68ab9122-1b20-40bb-ae27-e4e3314826e4', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 6, '00dd04a4-3973-4d84-9816-e0499d0e6afc', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 7, 'eb7f65d5-b7ba-41ce-90f3-f1f3425b89c8', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 8, '6ff07064-6c5d-4f6c-a923-748386afe2d4', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 9, 'd403f279-ba77-4a0f-aa8d-9734e5003924', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 10, '7c032d81-de5e-49c7-b900-1da525dd5414', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 11, 'ddae3253-66de-4a35-94b9-f4c763166204', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 12, '117470f9-55a4-4a36-bcb0-27cfa775c4ad', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 13, '02e8c87c-ee3f-433f-a81a-2e0d1a167000', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 14, '081da6de-ce41-4bd7-8b71-5d9f08c32538', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 15, '85bbeeb1-f7e1-40fe-a19c-259e516ca9a1', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 16, 'f2bb644e-f60a-4951-bcfc-7f6ddf2915b2', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 17, '837ca3ef-5ce2-40d3-8234-a30830e6e946', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 18, 'a4f8b7a0-6be8-42dd-9961-cd0ac916ca31', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 19, 'dd79d8f5-fe81-4951-b1a5-0e105e2724cd', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 20, '7590fd05-7a4f-4de4-bedc-ce965aa74ebd', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 21, '238d73e7-6ee3-4a30-a2b2-24a3c217789a', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 22, '04191914-2db8-404f-9ee1-74368d9c981f', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 23, '3c4332fd-de16-454b-9d9d-276c50667330', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 24, '72874e67-8ee9-493f-a10e-d276d54298fe', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 25, '89f480e8-0d4a-4d52-85d7-1836d0893f36', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 26, '38c63d77-29b0-4473-abc6-7efb1ac30ab6', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 27, 'f9253c40-aa1f-447f-8e5d-88b4a21705ba', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 28, '905dfde4-774a-406d-b544-33012e4cb835', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 29, '5cef01d4-2326-40a1-beb2-52f527f823f2', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 30, 'be926bfe-7482-48cc-9a12-7236598fe840', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 31, '76e3a06c-e4a5-4a25-85de-6444bb6b2441', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 32, '86b8a087-5272-4416-a195-028f0417b5f1', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'a33e1dfd-3aae-42a3-a37c-5517877974a4', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{51}', 'star', '{28}', 'true', '', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{52}', 'star', '{28}', 'false', '', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{53}', 'star', '{41}', 'true', '', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{54}', 'fight', '{26}', '[33]', '', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'robur', 'robur', 'robur', true, 203, 84, 72, 3, 72),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '53f3ca7553c6fd0d49e9c8cd37bf2111778e64363c48010c5a5dd82c77cadaa4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a5909f39301661e0d33aed972a46124a74c4ee96074e2b9648c5c981ce962d88'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'b1d1fc8ed2d6616b4ed0a949057c773d03a54b37b42f6f00a72ce2b84f480d9f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '3bc818cd51d62ba317d079f508a025f9bc3519dbf57dde1fbad6a316d26ec8f5'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'd636ec7999e457e25b51818fd32b3ce1b9d0d8e75455c0f6ff30d64616a33279'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '078fdd01d72618236311707f598c3708e8cb23fe3dc675473db84c5bb884d257'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '9fc95ce4cba8a343348a59967e4abca0504b43194b3ae55ff438f0e8d13f9384'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'bb9fe3cabbde2927df02c7752cde676c00b21ddd6d26d9d0d7883bd7c52071e3'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '0c427e2b7d7e223115334a2f98684d2d9d415dd107f16c6c1658bcb22e8491a4');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '1.1', '{81}', 'epilogue', 'She never flew again.', true, 81, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view and has their sheet shown to all.","Vane se dévoile et voit sa fiche montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''and'':1A ''comes'':1A ''devoile'':2B ''et'':2B ''fiche'':2B ''has'':1A ''into'':1A ''montree'':2B ''sa'':2B ''se'':2B ''sheet'':1A ''shown'':1A ''their'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A ''voit'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view and has their sheet shown to all.","Vane se dévoile et voit sa fiche montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''and'':1A ''comes'':1A ''devoile'':2B ''et'':2B ''fiche'':2B ''has'':1A ''into'':1A ''montree'':2B ''sa'':2B ''se'':2B ''sheet'':1A ''shown'':1A ''their'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A ''voit'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 70, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 81),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 71, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', 72, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{33}', 1, false, 'won'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 1, '{26}', 'On the stairs', 1, true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{38}', 'threshold', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{39}', 'threshold', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{40}', 'rescue', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{43}', 'threshold', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{44}', 'fate', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xf96cf1f7062727982d676e569453b0f3e737f8638b3abe1718c26f1ba184ae4b', '99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '2026-12-30 06:54:45.395423+00', NULL),
	('\x145cf788a40063c7044162f5393638ab777a005bac2f9505d1f1e3c3dafece44', '99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '2026-12-30 06:54:45.40829+00', 'Léa'),
	('\xc16dffab9c645079c5455c8cd30163e5813a6d4e3b7f3be2673918c14639d0aa', 'a200843c-b627-45bb-8aab-4e937aaa05a7', '2026-12-30 06:54:45.843856+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '1.1', 'Aïsha d’Ys'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '2.1', 'Tobias'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '3.1', 'Sailor 1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '3.2', 'Sailor 2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '5.1', 'Mistake'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '4.1', 'Vane'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '4.1', 'Captain Vane'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '55.1', 'Guard 1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '55.2', 'Guard 2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', 'Coat'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '62.1', 'The sawn beam'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '76.1', 'Mole'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '1.1', 'Ysolde'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '2.1', 'Bram'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '3.1', 'Joss'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '5.1', 'Courlis'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'ea7cea88-7541-4c96-bae7-185486a6efbb', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 'f967ef41-58b2-43e5-beb8-ece883604c29', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '3e9d78c3-0e22-4596-8e84-8b5a9483fddd', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 'a33e1dfd-3aae-42a3-a37c-5517877974a4', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'f0f3bf4de2d7509fdc4238bed0f04f86fe3c833505e2279201376118d792e3f4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '6d8da069e3b9a4f1d90cdcf94a2866a9ba4dbe8970e7faef893b5e0fb9a794f5'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '873c15896f220f249b27cb1d160204c29cf4a1a41c4db8b1c3fa9adea07cd60f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9f9957f29724b457367ac8b684889e40feb242212e7c870e4109388b9efe7855'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'fd1ff098185bc515664a28b05d6a7105eea55fb3da21a71a95468c8aeda50f86'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '2f554b68355b53288131320b6145bba7b4aae8068ab01db44349e80340f53234'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '653e685937067e47402f1b65c11c7d8e69c27631bffd7df5fa4347c7da995bf4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '62fb82ec8f1a1426f115282ab429736a30ba92b16b6ac9dd452b2ead7edf0f1b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '1b688555bb030a0018b8e9905fd757f4be893928f162948afb90602e6dec7b40'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '146c1a17c86abee11be4cd3c23f8847e0356b263767673fcf45366f83f45175d');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:54:44.123556Z","data":{"name":"Untitled","system":"robur"}}', '\x6e616f6d5dfeb7a173705f0b211a984783ef4a8cfc082c3710d0f6cfa8ad1548'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.124246Z","data":{"number":1,"place":[1],"id":"58b861e3-02f3-4300-92a9-a70fc0f9102f","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x015d615901dc2242c212ffc9dfe8821a4c55b3f9beace1601c5c74691b4b9aef'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.124246Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x0a488c221be192296df7bd454701868ad2358fde7bfe40057bf852dd8682b652'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.152799Z","data":{"number":2,"place":[2],"id":"745563ff-fb25-45dd-b047-7fd2fb3be4c5","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x169a7db2b2c4807bc073595183dc6100c6c3bb6bede1e486d6fae295b4b4b8ed'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.152799Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x17192e9ce917ffdb6cc4d674f0afa3fee519ac794c0ca90b74a1748bf60d5d98'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.165767Z","data":{"number":3,"place":[3],"id":"fd36ccc3-a975-4f93-a65c-7b77eea4477d","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e6aee6a05527c1546c4b2fba613009db8af35196cfc28b7dcf1b5e9dc0c9a7c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.165767Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa5a19f888cf7efb1a2b425e35daa679d02077f6c3f4612b015fa5a7f3f5ac75a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.165767Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x3903dc1a460e372c223a1bd21f12895055c890fc0ff5c694b65a7adae2851206'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.174510Z","data":{"number":4,"place":[4],"id":"d69f5436-979e-4899-9217-bde74a54949c","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5e514d903014bdd186eb2bdfe0997a071ce758e3c0b05785b33022d9bcc1618'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.174510Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa8105a2c7de1e9e2a46ec4fb1e8dd15380ee17c85ff53e43fcea3058f394e396'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.185193Z","data":{"number":5,"place":[5],"id":"c25721cf-f0db-4974-b776-e38d44ac4851","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x13e90888272910b41ecff739c551bbda067087c0fe5a3c435d3c7fdbe2ecef7e'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.185193Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x108a41d9f293773c704c897a451a80efd7b16e221ddc1dc1226c0139fa160414'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.194651Z","data":{"number":6,"place":[6],"id":"e9161192-1bdd-494d-bd3d-44ec675acb97","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92db92882bdefa4f376d26438eda1f1738e87b057cd8efed3abbc1478ebf9de6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.194651Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x550764a946acf50a544b02c7bca4bc67d8b071dd80b7a9eb28ef0203e30b02e6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T06:54:44.194651Z","data":{"character":"5.1"}}', '\x5977fa0ada25c97a8573e3754108e91dcf92c45d864e348b6e38327d208a1755'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.262486Z","data":{"number":7,"place":[7],"id":"28d39cf9-05ac-4629-bd77-982feb4f503f","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf13e194ec183fec305bf16201a3b833144c5af0b0cf90df70cdc8acf2e2b9f8c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:54:44.262486Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xc335232a3733734daf7f97020f6fc62dfa463a9e0b2ef1b38bf29edd276a123d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.266448Z","data":{"number":8,"place":[8],"id":"e2e8c85b-3135-4a36-9644-51fad7d0f87c","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a70bdfd6d3e2ea5867eaca4813b3dae39b80ac3928c42e26dafa1176e721b53'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:54:44.725965Z","data":{"character":"55.2","benched":true}}', '\x35a071d16f6b48961b05a99eef69b564dab2cfd1d3542fe3ec1c180ac413e241'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T06:54:44.266448Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xbc362ca6aaff0562d6fd02221bbd1ce6507081f1c38f0525307ee36944c525c4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.271548Z","data":{"number":9,"place":[9],"id":"6869b2cd-45d4-4d9c-a95e-944b7171bed0","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5d9a0e2173b8e1c674eb244e1b48ca69da82a903e32b758f84c1f5a575a0293'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:54:44.271548Z","data":{"rule":"nemesis_lock","on":true}}', '\x474a9c7c5de81994316fac7da87ebd22a3a1725e2a61ca33c21adaa94257c8ec'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.272181Z","data":{"number":10,"place":[10],"id":"fed3bee8-82aa-40d5-91bc-67a659aed602","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x914389c1e4215ab7d5a34831204251b465167c62d556459d9f1ce70a289683dd'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.272181Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa70724829775c939f9ee57e4193bd8ce6af0fdc3bb21c7aef05594a5ecd857c0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T06:54:44.272181Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x5abae516675a35e5da6f5aaf9b31361b04c5a43806cf62af80d37d44bbe647e3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.306412Z","data":{"number":11,"place":[11],"id":"38d40ecf-482b-402e-b9d1-25a3111c9861","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe13f7672eb384c6d9183a68f9ab3d725b1cac113046856d40681a48ac6c1cb6d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T06:54:44.306412Z","data":{"rule":"zero_trait_out","on":true}}', '\x62b0503d39bad276f44a3d6d28ee7bac640921696674356a97e784a1d78f0d71'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.307093Z","data":{"number":12,"place":[12],"id":"b2770736-0252-46a4-847f-be095292d64c","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74bf669e94740401c65d44455ab6e83cff58af9f431f82de774a7608fde489dd'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T06:54:44.307093Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xceae6a86382b55c2ffd242de2cdc616f6e7912728aee4608f7f23d9350f52dca'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.313473Z","data":{"number":13,"place":[13],"id":"a39e61c1-6465-495e-919a-38cd960eeda4","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf7f9fc06858c614fe2a008bd9037833bd320be9134c12b981153461b6add0cb6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T06:54:44.313473Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x8322d3310a613d095ebacaba67bd2eac9752ba5828951af3ad00567c07c5378f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.313473Z","data":{"gauge":"alice"}}', '\xf0763efd96388db3a0d837e32db2f7cb380d88580fe22117639d537888a4f4ce'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.318644Z","data":{"number":14,"place":[14],"id":"90fce566-7a04-48e1-8240-27bf3d94344d","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ddf624673ee34520ce1c26d3aacae2decbe307bc765dc05f32cd1a8bf194a05'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T06:54:44.318644Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x75159396e8941466bb5993c05debcfa73347c8159905e8610cd9f2ed3778f740'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.318644Z","data":{"gauge":"alice"}}', '\xd251fb34bdf97fd2c517e7853cf592ad9e8f3b60296745fc57e4d27e44ec4d05'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.318644Z","data":{"gauge":"vertigo"}}', '\x44ba96604240ba25e7abfebff59b5f46f4bfa26ac2dc7bd9bd648a2ca57d5042'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.323630Z","data":{"number":15,"place":[15],"id":"3fd2a755-dcd0-4f0a-a711-dacc62653c1f","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x64805da17ee770f792922233c422fe681b03165b021874f81c0013159940346d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:54:44.323630Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x814b3a1e8cbe2d78668bc112b335ccdf657351ea34235108ac22a756cba5726d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.323630Z","data":{"gauge":"alice"}}', '\xc3d4eef2fbdf0ea0a747d679ff97d38829e8b605c2968ab72be7f8e39659bfec'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.328090Z","data":{"number":16,"place":[16],"id":"3ca95e34-4736-4375-b237-4fa5287ce672","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xddf90a640aab024dd9bd9a8186451b68fdeb001a15808b7752982013b4f4cc20'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T06:54:44.328090Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x62dba68b4f67c73689f472539d0a473b04be274fc89175a9662f8c5adc19c339'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.328090Z","data":{"gauge":"alice"}}', '\xb555b11ae6e79516e8d18e05d0d666a5981fdd0abb6ce8d2877d26a4a9242b70'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.330036Z","data":{"number":17,"place":[17],"id":"cece3669-e346-4bed-a6ba-13611e6a279b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa4e74546c2077f647bb9f876cf1e02729229a574363418be6bf2255a873ec78'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.330036Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5f755e7cb05cd9e4539df9f5028848b6eb3328cf0bfb902546e0e8133671bc84'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.553408Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6b2fd850ac822eca8ba1d8e46ab5912a3ac965ed5ac7ed1b94dda949db232259'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 203, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:54:45.252524Z","data":{"archived":true}}', '\x7034a5d7a9ae9f5db13261f30376ae7dee9ce40ef89865105ba2120f60de3622'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T06:54:44.330036Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xa654a460cee2c9ef5673308ab096a1a7e74b65a4bff35344ffdd5b8a389692f4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.363378Z","data":{"number":18,"place":[18],"id":"e1ba43cc-be17-4284-8196-a79dd7b66fa2","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdae88be67df0d404aa3449e8e7c4e7c3d3208d13842d2a460e70d87fd8ae7a5f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:44.363378Z","data":{"speaker":""}}', '\xd3a6703e509694ebdf89f3c3033db45c809fb30bb761ab6d8d63518c158bf08f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.364013Z","data":{"number":19,"place":[19],"id":"775adebb-0b72-4ca7-bf15-e5c9c142e0a9","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb94014643231ac1c673f583842ff5b1c7647ffdfc5e677c33747bba5fff8e5d8'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T06:54:44.364013Z","data":{"action":18}}', '\xdc653fa6ffcf5190357d60b6963a29cbd64b27490930f50ff3679f7a3961b6cb'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.391502Z","data":{"number":20,"place":[20],"id":"48b3ce43-9bc8-4741-aa79-19938b3f9207","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0b23ca4414c75ccd49b1b2b6c958b584fdba594b6a45b696ea9f50f2d3b28db2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:44.391502Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xbe96ee36c683842a6d52bfeb0e1a3844e6670721e1fd04113e21c35c27d0512e'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.391502Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x4da7eaa48b8d01c03ea7e566c5db6fed389ee5e2775e4f4054eb53ec870a9d6f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.392738Z","data":{"number":21,"place":[21],"id":"295684ea-f2ee-4127-98d4-4c6ee4eae202","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe408935c7995ed3eff090e95839121ffa3c1950d91403a4fd1b72ddc1429b4b6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:44.392738Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x8509e9f2b8c9b0024810cc7d07687bace083b399c17877ff0b0d3df980fec60c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.393304Z","data":{"number":22,"place":[22],"id":"99cc7713-3bb4-4eb9-a53b-031bb3d9010e","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x925288b1f341609aaf501798a1b961c3805db0c1d62ee9df8baf43e200d9a65a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:44.393304Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x2dc2a06fe0071324c5cb410f479d7d52df3445cbdf82d236a4c2032d0a87aa86'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.393703Z","data":{"number":23,"place":[21],"id":"280a3573-1a8f-4c18-9caf-a868b9e869e7","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54221b7d1cee3b50e6f00da4be3d528acf5a752d48c5cd9e6a31239bd6ad39c7'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.393703Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfef303e2f35a41cd244baa3b9ebe1e9708adc458aa1148808b7bc3ff2e7c69d4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:44.393703Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x1305985ab4c82f7475aa8a52452494350694b027d99fe35b3e7ef76a912f88e1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.449387Z","data":{"number":24,"place":[24],"id":"f5b90a7b-65e6-43a8-b4b5-a090c8848e23","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x184710d1c6457e361a9ca405dc4721290d432cc2317b984528588b2d82e7edae'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:54:44.449387Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x2c395fc5f97c660bcb0e9bdf6844f608baefaf9f5b3a2946e57be3c0ecc451f8'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.453614Z","data":{"number":25,"place":[25],"id":"519cda95-35cc-48ed-a129-cb4e2b91f693","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc2e915372876b57d64970e2f89ca3a14553e4159ff12829691e85ca2ccca73c1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T06:54:44.453614Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xae62e7ae5246c154578540a5d6b9d5f113d365602cd268493acf3518a5277aee'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T06:54:44.453614Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xb74f77f1d484a4c2ce3257dd99fb899acd1cbffc71888a2140ed6d900c35d075'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:54:44.725965Z","data":{"character":"55.1","benched":true}}', '\xe66d76f69104e66ecb9401884f26f51ca99b52c2bbffbf14f7d5f5c07ab0d4f4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.458530Z","data":{"number":26,"place":[26],"id":"9e12c5e0-cf92-4420-a54c-b90d8a7b1eb6","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x389fe1d92c52d26294b491f3d003dd9a585042fc8148c427bc4271908e8f2188'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T06:54:44.458530Z","data":{"title":"On the stairs","lasting":true}}', '\x4a9ec9054fa7b8e7e735297006eaa7b27f014919052b62af502dbacc040b92f1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.461079Z","data":{"number":27,"place":[27],"id":"47969929-4189-4f55-b371-85581c37640a","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9c09b2adc60d223ef43faf9cd2c244cc25eedde9faa8d923f8ed8d2af409aba2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T06:54:44.461079Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xa49d30a4d503bc04fa4ddefe3ae58d3c45b5f430b86cd6851c29ef1459adb87b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:54:44.461079Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x26ff0e91130b11da375aeb294935c4c7c72a2094896226320e5c8113ea383a5b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.463959Z","data":{"number":28,"place":[28],"id":"4fe73dcc-68db-4bbd-bb68-4b685596f3f3","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab5e6ccb46fe1602831c70c17fe43a29eaa09c11362522b03e02354aa82b0efd'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T06:54:44.463959Z","data":{}}', '\x6e3e2be5ec61717d2ee40384024beeb4ff8c8325e18f7467cb200920184acaf0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.464369Z","data":{"number":29,"place":[29],"id":"a27463b8-8e85-46de-9fe5-06580fa085a9","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44fec837c81dfa1fe603ef7eff0a7c71b2932ad10534355c865f4fcae68eb368'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:54:44.464369Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xddb1a9faa212836523009272334f6425e12a0b87803265623462eb071990784f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.465434Z","data":{"number":30,"place":[30],"id":"7899e75b-c289-4148-84c7-3676f1604791","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e654134a0d037fd1009fc0bdf6541be1b210dcd5b2bbc688379c552f021915b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T06:54:44.465434Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x653bc24c3b7471235178d0bc82a3853ac0b42ea8696e908752f185ec3f011b1a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T06:54:44.465434Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xfc332e32709297f4a39bbd975e9e455142e25542356590136b9b6c5f83a0ae40'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.471904Z","data":{"number":31,"place":[31],"id":"f3ed9334-8000-42a9-aeb2-09edde382eca","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5dc24ff2449aa534f980e57ca4ee36e17208f9d1392bfa3fdd42a73803341c9'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T06:54:44.471904Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xbf905daa7c306218fd2fa7a6a7198e8e51b4d10d5ec47fb56b69b681c98183a1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.472598Z","data":{"number":32,"place":[32],"id":"c604b9fe-5232-4b59-b2ab-450c243a1e79","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6bdac734427b3e119db3a6ec8ed950f7ca61a79fa9754f5c826fb0c043ca6fa'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T06:54:44.472598Z","data":{"character":"2.1","use":"defence","target":null}}', '\x99f0fc4efbd9ab20ec7bf34cb7e9fdb9b2f9e33b17912a8e79a6a5931368b209'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T06:54:44.472598Z","data":{"character":"2.1"}}', '\x7489718cf05bfd26843132f6f9618f6aa3709985727d1f900b781eed053a0573'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.473150Z","data":{"number":33,"place":[33],"id":"d89730bb-012d-46f5-81f0-318d3340a2d2","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee7d9cf73c3fe5f459a59c441578208bcfb71aba81ea4c9b0b68369afd218177'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:54:44.473150Z","data":{"result":"won"}}', '\x5b72094d8359a55cab44f6a02e3cad87aa438ecbf50865172f478230d161e55c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.477401Z","data":{"number":34,"place":[34],"id":"86cc5f10-6c7c-4445-ac79-1bc730fe0220","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcaea0707071f9069886b4265b78ad1b75cb6c15895834f6dae35023a4630dbe8'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T06:54:44.477401Z","data":{"character":"1.1","trait":null,"points":0}}', '\x425b172a7022c5b30226c3e0409f72904a0d52726eb82b7ff7502acce82173a3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.478213Z","data":{"number":35,"place":[35],"id":"ccec00f7-0a91-4ebd-8888-d9fa694ddca1","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe31d7e0ebfe73a04c54d4b7b404b75b79cd6348988e43a2d3ccadc89c3b0ed55'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:54:44.478213Z","data":{"character":"3.1","fate":"retired"}}', '\x2a4ec34c68bdf81bf0c080862984d22532b1c2a97eca8133b66be0f47a4a5351'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:54:44.478213Z","data":{"character":"3.2","fate":"retired"}}', '\xbfc07dec88919376d00a0db7b4da0e86572532439705a45411f00497f0db7911'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.481738Z","data":{"number":36,"place":[36],"id":"36bc5ee4-9888-46ef-b627-c862301bf115","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcc9f0901996c6c8f1da1ddc9dfb09fc96cb8d24fb09d4d8c59d0a01d575fd76'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:54:44.481738Z","data":{"character":"4.1","sheet":true}}', '\xdbb9becf1d0c6360a0c2e75aeef1d0147580e77e5eff50b57b5b330572e984f4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.503561Z","data":{"number":37,"place":[37],"id":"5a02708a-8645-4846-961c-952eddf0f9b8","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07141b94e5b39cead643fcb1b68c57e44577bfcc493e51bc639d5a1accdfe3e8'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T06:54:44.503561Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xe66c46d7400f755bb3260674aeeb9f43a1bff23551d82c1f4f8b06242d296bfc'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:54:44.503561Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x7ea4a3354bc0cd1e050ea04a6918d21d287c4f07f99647ba18baecb7738f6190'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.531475Z","data":{"number":38,"place":[38],"id":"85864bbc-a0a9-439d-ae5b-a5ba723c9073","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x15a835da4a290cb70293398fd4ed7dce96e712435b5268736ee979ed1dd3e8ba'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.531475Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x07c9c2458c8b75d06533b91dc6fb4247b966f927ed86cfe86c664b7871868f61'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.532367Z","data":{"number":39,"place":[39],"id":"435de093-3aa7-4052-8cdb-b27ba728bf7e","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8a8fa0ee55ce6b00a80cde71a1cebb507ed527a822ddc874e0c65cce6382e97'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.532367Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x3280b97c65fb92625423b5df7a40c079bed0bde4225e5881113b3e3f5c1feba2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.533128Z","data":{"number":40,"place":[40],"id":"3f6da773-6e1f-480f-a26e-940f7b62f9d4","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdef52b1dfad8791aca2d7467d20d436d145f3ed4289e7e1f5df9f3bd6cbf5af1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T06:54:44.533128Z","data":{"character":"2.1","helper":"1.1"}}', '\xa0072f738e6100b942438159e70d5fa79000ad377e7cf0b9612af46b48322a8e'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.533128Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xc7cec2e8d117785e834e0c6cff2f67a66cf301f98141d10a4b4e8bc69d54cb4a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.533720Z","data":{"number":41,"place":[41],"id":"ae07d7ad-5e97-4a3f-ac51-5d5cc1e9a017","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x81701dce674602dcc1b66b2d7a373126a05b86ace20e5481c22d7e9def7cc106'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:54:44.533720Z","data":{"ends_fight":true}}', '\xc3487ba49e8d8746c2c345d35541c204da8cda8af38b9c34977746475cbaa0cc'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.539064Z","data":{"number":42,"place":[42],"id":"ec2f1e95-7589-478d-bcb7-d8924f062d27","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f8e8265d61dfd26c9761b4d763985fefffca2e016d3417f6408f951b705717f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T06:54:44.539064Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x10ced742b5135832828a8b2d9613c5138dc107cc1b32388e42b167c83fffaae0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.539064Z","data":{"gauge":"alice"}}', '\xfa08a263fa4f72b7f9c9a23abd53233e5e6bce13681989322f89017b769abfa4'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T06:54:44.539064Z","data":{"gauge":"vertigo"}}', '\x10fe97237034d78013bd1c75c859321d5d3bee620088740b332cb3eaeaa4736d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.549740Z","data":{"number":43,"place":[43],"id":"f8935dc2-21bf-4355-936c-6dfe63ffda91","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf1ca102adf912ae950ee9a5e816095acf691aa4f9a6157fc99c89c7b9e1d113'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.549740Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xc0e5148c699ed7cb2b45bcbf34071890ce27bc730604d81dcb15c5b92ca49e4d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.552129Z","data":{"number":44,"place":[44],"id":"e54511cb-02a4-4f72-9049-c65516662d46","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x320559591ef55f35e0333db9ae238b4a05fadd29af9ace01f9e8a2e5742da1b9'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T06:54:44.552129Z","data":{"character":"2.1"}}', '\xc0c14da4ef9999789abbacead7fb37428ebcf3956a95a844ba33f55eb6807ddc'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.552726Z","data":{"number":45,"place":[45],"id":"75382c02-8047-47d7-879a-d973ba2da52c","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec9a5bde28fbfd803d938789497346e367b2a8d8a96118fcc545d337ce958030'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.552726Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x1ac581cda7d2f30f37d28ae81282f870b2cde5772f69cd6926119c3942f44099'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.553408Z","data":{"number":46,"place":[46],"id":"d244d2b6-e9c2-4b30-a37b-a8b36292df41","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf06fc346c65b5e1ae1c89de534543eb2f05d4a43bcaa30563d1ea1ae2279b1a2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:54:44.553408Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x5cf55583a7cb40d30f89359c4091e0eca73e179c3860d9d5f94f0ec2f50d858b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.592034Z","data":{"number":47,"place":[47],"id":"cdfeabc8-9d33-41bd-b69a-275d4caccbce","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfe52582d3f888d66559aea54a0c25f10d7ad07cf98afc07fbe03a6d3e2f9eecf'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:44.592034Z","data":{"speaker":""}}', '\x845e8ee376672e1a0c62a3b27c1f99085c3f8c8264a83130a411758db0f3278d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.592749Z","data":{"number":48,"place":[25,-48,48],"id":"2960ec3d-c070-4bd2-ad11-c34c11eff015","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4200f323152775843faf243e63886d817b8b6766cc11890104467d1a19211056'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.592749Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xcc9fb0260ed1b2b48ef2f3e986889f6bfe1acdbbf8e64acd07eaf3775642c14d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:44.592749Z","data":{"speaker":""}}', '\x868c8488a08011a3a3a77c09f5e06e57fe857442dd1cc378831a8e648da8c157'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.644149Z","data":{"number":49,"place":[49],"id":"49031884-b51a-4384-beb8-c7b3670cd46f","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf49eeda2223fce5e7688c57fc35b082a4c7e4c90c6d0c35b63422b2df1079c71'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:44.644149Z","data":{"speaker":""}}', '\x44536e6b2132277a2d0f9d076b8ecbbdb4275d3cf2adf951c446991420d65d3d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.650892Z","data":{"number":50,"place":[50],"id":"9c769109-db49-4e7e-9541-c72c59238c96","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x05057b87158a31a3c010f5de4d1a3e16ffd9a0ffd4c1c690170df467f7a89f8f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:44.650892Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x055066c69d29aaf5fc0ba082cd144208d140c0d61bed4c367d6e46f8a63ea970'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.683301Z","data":{"number":51,"place":[51],"id":"d294a6d7-6434-4ea7-a776-65fd663ee183","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x554d3ad95f40af4237ac7e197f57c3d4546df27b4df416591fc6c2a417e29a34'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 125, 'story.starred', '{"version":1,"at":"2026-12-30T06:54:44.683301Z","data":{"place":[28],"starred":true}}', '\x9a2098a2859764f51c8af7d884d2a1193385434d9f5834a2150ccf2a2122ac30'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.698116Z","data":{"number":52,"place":[52],"id":"955b20ab-7cfd-46b0-a6cb-5de556825a8b","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5d05272ba0494efe95e337be0f631f738a3bc956fa3a6ff96ea1eed7e903e75'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 127, 'story.starred', '{"version":1,"at":"2026-12-30T06:54:44.698116Z","data":{"place":[28],"starred":false}}', '\xba896d11fea785b5d5359a1334b21920b732d8f4637bccb6bef41969ad2a629d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.704671Z","data":{"number":53,"place":[53],"id":"621bd682-8909-423c-bc82-2d08831774d1","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4531de99009c4aee97744bbf1fb5a707f0972ffb4d2faa7f3f698b17120e1c3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 129, 'story.starred', '{"version":1,"at":"2026-12-30T06:54:44.704671Z","data":{"place":[41],"starred":true}}', '\x454ca4c2262942c61f9d5b903d02c448a7b9b9f478cbb18278b223ceb5e38c92'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.710719Z","data":{"number":54,"place":[54],"id":"c1a03ccd-6695-48f2-b72b-d8a1add33400","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7daa0b18b963144953bebddfdf499c53caf0488b8e759ee69b3c5a979d4d1f34'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T06:54:44.710719Z","data":{"place":[26],"last":[33]}}', '\xcffda44611c1fb75844b7a0fd40990eaebf53524bf33b206e990545398325b3d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.720511Z","data":{"number":55,"place":[55],"id":"30f96dc0-ed1b-4f54-b523-efa1c7fd1e33","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x75393c371a48da414e4423152c0933f002c7dca7ab91f6ece05c6e70280de5b9'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.720511Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xedee7701c5db0c3e9cc49b23ab5f8954f8d458aa8008dba9cc58bb2f6ae5761b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.720511Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x66d162d62f63dcdea64b128b95e498196b9ca906bc167ce2e11445ad13db86c3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.725965Z","data":{"number":56,"place":[56],"id":"eb224530-d2a2-4480-a12b-fea911bbaaf1","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d40ebb5e2a3bbe54296d89df959d87d504ea64c8afef2d8a2b086042a7469d1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.728478Z","data":{"number":57,"place":[57],"id":"beb2081c-a95a-4a4d-a04b-50e38c04b594","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95b812ace48d5cbb77b85ace9e81b2069f751a32f7f98d6ebf1aa8d5b99acea6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T06:54:44.728478Z","data":{"character":"55.1","benched":false}}', '\x7b09b4a8f8d7fe943d6facb7cfa0b2d1c1d7c2f00a96e430346265022dcfe77f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.728980Z","data":{"number":58,"place":[58],"id":"b902882d-32a2-4dc5-8677-ed1b18bfbdec","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17fe7b6e199e52a274909e96d9d033fda5232e79f550a471ed9b46903cb8d8c2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T06:54:44.728980Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x24bd9c84aa8d3608e18ba7b7560e4efa77204308df89cfff59d61e39fd599922'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.732148Z","data":{"number":59,"place":[59],"id":"5466c4a4-974b-4aa4-8e32-9c7c9a070aa8","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63de7cbae941463dc8b25f74e97082c71b9bb39b5e3036944bfcb5cf424f2340'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 143, 'story.explained', '{"version":1,"at":"2026-12-30T06:54:44.732148Z","data":{"place":[58],"words":"They all bow."}}', '\x00b25d910869c56460008734bd86ef03eb12d502b07e6e5a8c7e50af23501b81'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.743407Z","data":{"number":60,"place":[60],"id":"68967a83-6c66-4eb8-b2a2-ee4dcfb3d365","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x351a2343a36826c44c6c29e72fe2824f0c93f031425b19bbb6b14ea3ce85f97d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 145, 'lore.written', '{"version":1,"at":"2026-12-30T06:54:44.743407Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xece74c96fbce15ffc0b90a26bbe55a6e54017e093519a4dcd7c8505e41b50af6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.758280Z","data":{"number":61,"place":[61],"id":"d8017d47-dc2d-4854-b0b5-774b1a5e14da","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x352dfb063d839f1dfc55272bc86d5e149cebbac95d65d9c064b6ca4ed9969974'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 147, 'lore.written', '{"version":1,"at":"2026-12-30T06:54:44.758280Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x91cbfa72c584340e74c471ddd62dc4a7b0fdf0b284f81e5ac20a13431cc12e2b'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.768163Z","data":{"number":62,"place":[62],"id":"aa74885c-546e-42ca-8084-cef1e92f0ace","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44ac172883a15e6e7f2fd6d0d8b970fcc325006e311262df1c8d27b07374fd33'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 149, 'lore.written', '{"version":1,"at":"2026-12-30T06:54:44.768163Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x28ad032d312a8278e8a43f9b2954ec92f1356e51520e079b0ad1313ddd580229'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.778999Z","data":{"number":63,"place":[63],"id":"546852f2-bacf-4888-8233-f60e6a6396c6","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54d16cd72a540130eb7d222499a432aff75251232d2e798b23815d10b3e91a64'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T06:54:44.778999Z","data":{"item":"60.1","holder":"1.1"}}', '\xa2d490a88fc4a875f98404e5b07a84376b0c9f5df02b2b094c45e33561e81ddd'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:54:44.778999Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xaaed7d3ad4bf4abe41784667c4c0c5968070b4d7cbfe14b608c5ee0acd57b3c3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.793952Z","data":{"number":64,"place":[64],"id":"43c9a226-90df-4828-b82d-63c4ab667591","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe394e611fe72edee948f3fea24cfe844bbb8371a7a744f53cb2a826522e2e9ee'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T06:54:44.793952Z","data":{"item":"60.1","armour":2}}', '\xed4a3a2bee39e22e3e26baef118bb81e917adf45b82b4bfcd0eccd0af892841e'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:54:44.793952Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x0fbd79f835d87fb84f1b80be32b53d5f8ccddd97a044c9338ffa6147bdb23295'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.807484Z","data":{"number":65,"place":[65],"id":"92ac0016-e121-47e7-ad34-3831256f9229","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7e059828b205ddb390c24ce6e93c806b83e7f8b02e809ee0b0853a791986b82'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 157, 'lore.described', '{"version":1,"at":"2026-12-30T06:54:44.807484Z","data":{"character":"1.1","for_gm":false}}', '\x7d229eabe5739b1e4161bb0b715c40d432f33d3ae66d4ba7a0e706334311dba8'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T06:54:45.423092Z","data":{"name":"Untitled","system":"reves"}}', '\x5179a19e6468b9efdb294b105db65db792688e11efd3f3e30b703a39c705fab3'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T06:54:45.474253Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xd3fec2ee35db0513e3b7098c3ada0d36b23356fb0bb3f1b39bc98ada12cc45f0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.929276Z","data":{"number":66,"place":[66],"id":"6862b0a3-bc56-4100-819e-d8ef954e51c2","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb36fd5ec8e8f3a0f8e4511129a64db2099b04a3d914ddb4da260c17840548ccc'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T06:54:44.929276Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x0e142337412fbbab1e091daefe9acb2746b3cd822afef625ac9a7bbfab420504'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.941694Z","data":{"number":67,"place":[67],"id":"78058d88-a327-47a4-974d-2c75a619c41f","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb8bb2b1d630fb954502464badae383dde49ca38d0b1d2e811a0a74f1e2f8dd60'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T06:54:44.941694Z","data":{"thread":"62.1"}}', '\xbaf5cbeacb8d2fc232a9fa1386adeb9db6b93ff246af18563098e1fb01d9b0f0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.955500Z","data":{"number":68,"place":[68],"id":"5b68967a-fa6a-4d05-881d-c04318c21f0a","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ecd62c06e7288a14cbb3ce26bff56a954da2d0bc859dc43849dece51a3f3628'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T06:54:44.955500Z","data":{"character":"55.2","fate":"dead"}}', '\x3686bf000cea9dba502de9a7942459882d8b379d1e780292a7fc873034f5cb2a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.960076Z","data":{"number":69,"place":[69],"id":"3e9ceccc-0f0b-4be3-8c04-a8805b830bbb","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa54ae8ba9d1ec120123a289708bb5437679de089a219621d67c28917586440e'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T06:54:44.960076Z","data":{"character":"2.1","as_npc":true}}', '\x12eaaa192a02e6b9291eed29ad9f1a1f5f8e7f39819e3966028dee07d3795d2a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T06:54:44.960076Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x06f20122a6303f87ef8b548428725d4a75fa1642ce2053c69aa24d7a636ccb1f'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.974442Z","data":{"number":70,"place":[70],"id":"22108043-fd08-408b-9e71-6d5fd07bd27d","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x651a9a3c4f328c2be1b692153f0d4f81e7dab5de86843d2dfe088e3699c72b19'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T06:54:44.974442Z","data":{"place":[42]}}', '\x53023b8601b18b0757401e8e8ff71a0ad2154984aaa10d92d71fc3bd3696b223'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.982066Z","data":{"number":71,"place":[71],"id":"dd014ebf-2513-4f0f-bb1c-3b514fe0c73a","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0bd122178d3b5a95feac3f8d6181e48df7f3207b8842a721633f436de5961d39'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T06:54:44.982066Z","data":{"place":[42]}}', '\xf5fabd2ddbe8b26b786f9b4cd0b249fa70a9ac6095ea1c7e27b04bd4c8e0fc91'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.988332Z","data":{"number":72,"place":[72],"id":"5f390664-741f-45e6-9abc-78be16bd6941","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d785506ef0af35e8ea94338fd8628673796e88d223bd32451aff7fa70e549a2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T06:54:44.988332Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x7b8de6e93728b29868dd6377c1e97cd980f1f2fb54d8d26508b0e4b5a08d4084'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.996482Z","data":{"number":73,"place":[73],"id":"6b8e23a1-5c3a-49d6-a9ee-0b54cea44df8","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0dcd16fb600bd27bc4f9da9777f2479a709aa3389f01f33baa34ff06e17674f8'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:54:44.996482Z","data":{"reader":"Léa"}}', '\x421c3cc619e0b39ae44ea75e4a6160dcbacd8a27eb473eab21e840c2e2c93e34'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.996940Z","data":{"number":74,"place":[74],"id":"f1e1d177-cabc-42e2-8c74-8278734f1282","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c83850ddb40d7824b8984a5714891f4c7fba6ea20a6c3ae9b5ad22af7c3a344'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:44.996940Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x208d3e7b6cd91ffa85bfa79be0c469261d8c5b9ada110783c3d0a050f802693c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.997438Z","data":{"number":75,"place":[75],"id":"fcac4c06-b1b6-4de5-9ffc-30d133945306","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9707f0419e2c2ca135ac62572a5c01d101cd48fa54dcc907db2093f0a45e619d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T06:54:44.997438Z","data":{"reader":"Léa"}}', '\xdfd73f48bcd37d4f3458077bcd1efa041cf64d2a44cd6ceea1f330c292060398'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:45.474253Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1ed07f93c9d40403b8b506da86bb28c30c03e31865c00488b062b4a77319c678'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:44.997655Z","data":{"number":76,"place":[76],"id":"3a5bd7f8-a34b-435c-85a4-d22b36715b21","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5516a40b6e3d6277de5641011ea3e2270eaea7a49a250658a6706c3f4f08946d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T06:54:44.997655Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2e9ff5bb692b997609a486ebafeadfb1645a903a7062479a6bb7c4aad5efc761'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.005004Z","data":{"number":77,"place":[77],"id":"a1e01fa9-e302-4a59-acae-b8711efbb910","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86ffcf63fceacb52ef71f814911cbdb83c2e3efad198e0a122b64c25a947c085'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 182, 'lore.described', '{"version":1,"at":"2026-12-30T06:54:45.005004Z","data":{"character":"76.1","for_gm":false}}', '\xc756dbd54f7823a7fa707ed9ec640e01553065f2af057f4a193b6fc19d4fde02'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.011729Z","data":{"number":78,"place":[78],"id":"82ee2e3f-1777-4f33-995a-37a7eab428b7","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xf75ba2fafd3f83ca1ef1edade606143c7302b292714267164be26201ba90ebf3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:45.011729Z","data":{"speaker":""}}', '\xc88f1396ad77260a62e5876789de5064e08727143f2c55775275e5cd4e3a49c0'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.016944Z","data":{"number":79,"place":[79],"id":"96c94042-273a-40d5-b393-c48e945e437f","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x92889dc7162a66a36fc2c6a86f289200eb652c0b8edbcc30992410f4184fad2d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T06:54:45.016944Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xbef53ace8ae629b43bb8282085aeb9abb8e83d8d87e831ab41b888de6c988db2'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.020484Z","data":{"number":80,"place":[80],"id":"bec1ba41-f7c4-439f-bc5c-81911ac6e2bb","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xf6ac5d176fba4ba5ec60e99729b677980a6ae45b9a5e6c3a27b6f001b074b30a'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:54:45.020484Z","data":{"character":"76.1","sheet":false}}', '\x50612e0cf0b1691d4b7b082a9bb2513da7ca83702dbf3ce126b88f90fbba82d5'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.032523Z","data":{"number":81,"place":[81],"id":"9af53b66-0f30-4e6e-be77-2b85882a3baa","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c77f2e595858ecac76048471d064764d871fa4a2df84980fec5e8f369527f6d'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 190, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T06:54:45.032523Z","data":{"character":"1.1"}}', '\x9fe51550acb5f4582a40ea518949c807d52e92a6fada841de2182c3c0dcdf8cb'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.038624Z","data":{"number":82,"place":[82],"id":"de05412a-9b6d-424e-9a14-7eaf7cebf2cc","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44471217cb79398a8491b73313e0491019e6d5d3e9adb8fa1c45211558edcba3'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 192, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T06:54:45.038624Z","data":{}}', '\x68db398e3e8b705c24b1aabe40bf78bcc3b6fc5fe3b2eb9dff3df1ad2669161c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.043232Z","data":{"number":83,"place":[83],"id":"c6ef6dca-4640-45d0-ab72-9f6b4e5f5330","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":83,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8caed8522f32196843bf98a3bd2b166b6c7de5a4e26403ddca78af76bebc58ba'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 194, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:54:45.043232Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xd0de32f241f19b7fccc15b30c3b6a492959aede171b186fecfcf384c21430474'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 195, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.094313Z","data":{"item":"6eb55c0d-861d-4192-b489-13d99d1c7ed2","title":"Spare","lines":["note secret -- Spare."]}}', '\x2e880119b4882ed57812361f92df1f132d4947a0b107a1af7b886d8bc00c59cd'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 196, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.138748Z","data":{"item":"f967ef41-58b2-43e5-beb8-ece883604c29","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xbbe9888ae538eb0ac72151455dcf08aa6464dc41dd8f54ff7e2aa98341e244a7'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.176889Z","data":{"item":"ea7cea88-7541-4c96-bae7-185486a6efbb","title":"Storm","lines":["note secret -- Storm."]}}', '\xde8bc8efe5dc2fcfd171bf2a332b39134b7cdd4fdd4fe256bcfeeed6c20969b6'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 198, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:54:45.193804Z","data":{"item":"ea7cea88-7541-4c96-bae7-185486a6efbb","rank":0}}', '\xa6610f43e02b7d950b058945a735858009d744d2d062254d599d91fcfd4dfe94'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 199, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:54:45.211243Z","data":{"item":"6eb55c0d-861d-4192-b489-13d99d1c7ed2"}}', '\xbb6cc0cb342b56e8b1b040ab7df6a0e55470eb01532dab4f56f9e3d22e4b1a5c'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.239621Z","data":{"number":84,"place":[84],"id":"f100bd73-d836-41ca-bff8-f6fedd24494a","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":84,"source":null,"by":"","prepared":"f967ef41-58b2-43e5-beb8-ece883604c29","held":false,"let_out":[],"shows":[]}}', '\xe0d4190013da9e4259580b104d7b2ab0cd29e5bb505fa48916e2c7345040d8d1'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 201, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:45.239621Z","data":{"speaker":""}}', '\x0969ee5b17b750795ae4a67cbacdb0d8aec26908ceee3b79dccb64c3bc6c2105'),
	('99237f4f-6ca1-4ea9-83fa-e2a46cbbb6cf', 202, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:54:45.246827Z","data":{"name":"robur"}}', '\xaffdd137c1f949cce1f000fe03e8ae7ec3de50abbef0f2e80f44d86663bcee23'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.423818Z","data":{"number":1,"place":[1],"id":"134b5b96-fd9a-4c1d-86f4-3af4cdd267b7","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb43de389c2ca74f9f520f7da2828bb4091322f186b2e0be69140a707334e368'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.423818Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x963fec7cdb4c55a87be975d14f7707f6b6ebd0f066ea22fae99c5f075c316c79'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.428433Z","data":{"number":2,"place":[2],"id":"6ebbe7ec-950b-4051-b3c3-137fb1954cb9","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x733e08233dc85d89c98b71f05e5d54af99c30a6f7c854770ee1dba3a99746304'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.428433Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7b1b08b09965f2fb31b12a0cc73194ec89ce1dd7e0d274c685e87c5a66023773'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.436959Z","data":{"number":3,"place":[3],"id":"647b3eb3-0ab7-46be-8592-a08be9363df0","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa1aef8d6952eb94ed8bd46b01ae606da001c34fa1157bfb4f0dcade75f11ea27'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.436959Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb38d964c31fb32fce6928529709441c87e21d9eadf755e216bae42c86624996b'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.445053Z","data":{"number":4,"place":[4],"id":"f1dade8c-c57d-45b3-a275-0be3fc4d5c79","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a540c4490326e226c5959a1918551f5a64b11692af5e83a6adc1624d73317ac'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.445053Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xc0284055ec5b9c4b831073c221a0834a09e7069fd1428cce19f79ae5733ba040'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.451384Z","data":{"number":5,"place":[5],"id":"68ab9122-1b20-40bb-ae27-e4e3314826e4","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb145eed692c5403837bbb4fe65a3fc16542074ce9dcf11c734f91510c909d9d9'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.451384Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9029257b580bf7e1f6fbfb167178739d6cb1112a2380d443b83672ea898879b8'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T06:54:45.451384Z","data":{"character":"5.1","sheet":true}}', '\xce7fe9bee212bfbf6049d0747763b00e0a97e5fcc189686185f6b5950dfffe49'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.456915Z","data":{"number":6,"place":[6],"id":"00dd04a4-3973-4d84-9816-e0499d0e6afc","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e7ef98ca82425bcea695b386299cec6b3a232fbe8635c48f8e0e2923d88489a'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T06:54:45.456915Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xa032e4e2cc1c04e8dc635038efd459f4bede304ab43d6d6934fad3f3574eb6b4'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.464688Z","data":{"number":7,"place":[7],"id":"eb7f65d5-b7ba-41ce-90f3-f1f3425b89c8","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x837384f1d3032c1773ee748a66475697ca99adb104318ca109749acd923e26d2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T06:54:45.464688Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xaecee494162510f324159ed9bc97337a02890ef4b281c9920cb8bb062869069e'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.473765Z","data":{"number":8,"place":[8],"id":"6ff07064-6c5d-4f6c-a923-748386afe2d4","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4b401508015f1199a0b0b1736ce0b209aa712bf5efbe0681e07c105e1c41ed0'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:54:45.473765Z","data":{"opposition":"margin"}}', '\xc20e18b196b245951b23fc5e71c2f94f842d21f8682577fb5a968ab79b7df51f'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.474253Z","data":{"number":9,"place":[9],"id":"d403f279-ba77-4a0f-aa8d-9734e5003924","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7999d2eda32a41511b016a5b43537c217b9cfad8e775cf9e6f37b6f23612887'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.499244Z","data":{"number":10,"place":[10],"id":"7c032d81-de5e-49c7-b900-1da525dd5414","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc197ee94039d1e6a88eb0a686cedbd808317656fba5b4562df232ae23b90e0b2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T06:54:45.499244Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xd532c8dbefeb8177440de5a933fd9fd3a35d6d2e54073a19e117735339bf917f'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.500030Z","data":{"number":11,"place":[11],"id":"ddae3253-66de-4a35-94b9-f4c763166204","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb611b5d8265dbae124cb2cf3a4d0a0d54ff0ad8292fb2f75fb2920708daf1156'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T06:54:45.500030Z","data":{"opposition":"margin"}}', '\xf8e02f5f8a78de64f28d17444b6ebbc15ee36f9fe852ffbbe1ee24180f5e2a03'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.500303Z","data":{"number":12,"place":[12],"id":"117470f9-55a4-4a36-bcb0-27cfa775c4ad","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c8ed710daf006869ce46dd3a00c5e05f97e6839d05c23756f0d65772fd75fc2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T06:54:45.500303Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x1b3c6a7b84d05bb2ad987091756b0584c94c23e5f3fc77805eff3c2b7484ea98'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.504954Z","data":{"number":13,"place":[13],"id":"02e8c87c-ee3f-433f-a81a-2e0d1a167000","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01e28acd6e57b283eed9f75a4bdb3edd38dc9032b8c10340a9d62c33f199241c'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.504954Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe3aface3846915e238e0179996fee25ea6c87fef857d1c1a0231c0d1c1f35a06'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.505687Z","data":{"number":14,"place":[14],"id":"081da6de-ce41-4bd7-8b71-5d9f08c32538","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e24125ff38c2af995150e4340a483751f9ac09c3468280792e0545c168dbec6'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.505687Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x970e1c8ab9d035e1bac29e794faaf1ef4cf606ebffd07e4890abe52950de7d52'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.506038Z","data":{"number":15,"place":[15],"id":"85bbeeb1-f7e1-40fe-a19c-259e516ca9a1","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65498d19781f96dea466d7d50cbe7b2325eeb0ad136454e83939f1950732f5fa'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.506038Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x619bc213a1a5b66d2f9ae5da2af724d92ffc208abb8e4f49d90374762c23d8c2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.506038Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x750f03b62b8ae0330ff09683e81c0b5f240dbd8ab3e2b0673a7c8252b9564409'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:54:45.506038Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x681b1c91cfbf85f6cf636df3d51f07cfe4300168587cc9292620958ffe404f55'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.511047Z","data":{"number":16,"place":[16],"id":"f2bb644e-f60a-4951-bcfc-7f6ddf2915b2","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa665e8d6406d69be70665d9e3fddaa157bf813e2dbd133ebd63b4d0826a5f596'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.511047Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x93b144fa732739df62e451e721fe17fa2f273bf5737d70565488f090133ceb0e'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.511047Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x06f7a4c4bb4741a5e0a462b4ba30319d607e4a785ac7671d7330d537a135885b'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T06:54:45.511047Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x42f79c6346b1a00a36f610b6a2ba2efbef8625751a083e9220de4395eb836b29'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:54:45.511047Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x830314041e3bfc47b148390b9349d8138beb0b342e4ada8144f3430cbb0508f3'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:54:45.511047Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x8d7df55c9773e9435b6c63d00a057d5f8e9e700c543fba82ecf62a848f4db2d8'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T06:54:45.749685Z","data":{"speaker":""}}', '\xaf95c19584647082bb809e6d52190eedf565ad093679e29cad33bda60f41d041'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.512187Z","data":{"number":17,"place":[17],"id":"837ca3ef-5ce2-40d3-8234-a30830e6e946","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x897a1d7f3c8d8c95b5fa98679cf564b45b9f58a8e7aff32d68a0185b9e34c7df'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.512187Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x3db0d423ba7acca352d918cc913e1ff2e8ec5bccc75d6ddcc505b11212687caf'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.512187Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x56250e278a7d30be2c758a92ad25ab282e911cf9ce46a63408ee6c72a0b39fdd'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T06:54:45.512187Z","data":{"character":"1.1","outcome":"escaped"}}', '\xf5de0e47b2c94aeebc1e9ee3ac4764accb1a9cc434a7c9e3179c563d096693e7'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.512827Z","data":{"number":18,"place":[18],"id":"a4f8b7a0-6be8-42dd-9961-cd0ac916ca31","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fbfd4cca84cdb915293e5d6191f3b41179b744d63dc5c24dd1f9aa604f7b350'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:54:45.512827Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x4a80dbcbfca8d92a8fdc57093a1a2bcc2ba9f6184ce14177e36d984e9ea46c2c'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.513290Z","data":{"number":19,"place":[19],"id":"dd79d8f5-fe81-4951-b1a5-0e105e2724cd","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd02e524719871aea3f942f834c7805fb3f3ea0007b40831c555512bad58c50a'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T06:54:45.513290Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8930edf9d51e31665c345d11d62b32ac514ef95f90bca5502fa4cf402e049473'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T06:54:45.513290Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x7f6972f642720f1a5b9a923eb8793ffdd6f247970eea9e247ca5b7f30e25ea82'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.546037Z","data":{"number":20,"place":[20],"id":"7590fd05-7a4f-4de4-bedc-ce965aa74ebd","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57661a5060d7eaf0f15aa39f288ed31efffa92ffa7a24db0f8a9211b6cd8e918'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:54:45.546037Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xf8bc163bb7f2c0561159704816ab2f9f3fc3d98c7787a1dacb8b943209f42515'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.547125Z","data":{"number":21,"place":[21],"id":"238d73e7-6ee3-4a30-a2b2-24a3c217789a","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x854dd3271aaedc63036a96c4e65a4c03a3dec95070779f42730b849d4f6a25d8'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T06:54:45.547125Z","data":{"result":null}}', '\xad57aacefc91a6146755b5e760409aa221c8f480d5bb36269aaedc6a0ec7b669'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.547423Z","data":{"number":22,"place":[22],"id":"04191914-2db8-404f-9ee1-74368d9c981f","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fbfa0e342b906955f3cc23b0c299eca67815d398f9dbf2a54340dd0a2e14054'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T06:54:45.547423Z","data":{"character":"1.1","levels":null}}', '\x0f9d1e5b9b68c85d0ac48264e9d7b4f3a31b4ad6fedce2bb7895de4a2d573697'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.547910Z","data":{"number":23,"place":[23],"id":"3c4332fd-de16-454b-9d9d-276c50667330","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1935ab6cf605fc5933ca6f4a8238ea9f84a57d1d2a82a292ce53c7e933ad4e6'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.547910Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x0e350bc30401a433b1901c41089fe9ba431fba120a0ecb7008a60de3abba41c3'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T06:54:45.547910Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xd444e6251d236c20207ff4a1a5f97126b17c0ea3c3da16b3b702360e87f05c8b'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.548546Z","data":{"number":24,"place":[24],"id":"72874e67-8ee9-493f-a10e-d276d54298fe","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9733a68ea237be632160addb4b00baec79aac7d97aa60a701a1e9e9e9fa52747'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:54:45.548546Z","data":{"minutes":360,"rounds":0}}', '\x9d7074f8df26a65d5a1ed63459bb91e72ef72eb8d2eec8450823a5ae11cdfe94'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.548814Z","data":{"number":25,"place":[25],"id":"89f480e8-0d4a-4d52-85d7-1836d0893f36","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4f30b043d1f2f297162f79459e05b2908bca0054d96d21990bc0fb5fcc1e13e'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T06:54:45.758065Z","data":{"name":"reves"}}', '\xffa0720a9dc296d3e684060279787b78994df55030b3cf780b7f3f3f0e737612'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T06:54:45.548814Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x8beea5121cfd555f3fb9ecde527e6417a1fce429ced15c6cba009201fe910560'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.549249Z","data":{"number":26,"place":[26],"id":"38c63d77-29b0-4473-abc6-7efb1ac30ab6","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x715cf5fb797956a4397c141118d0e23b8425dd47ec6892d9f0630957e8a86ebf'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.549249Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x199eeeeebdd0d5e5160d57c66e61450109df30bb9346ab5264e8e24483608bf1'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.549249Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xc64453af528c0f5c8e50210e5f1c987512a1066f1a498032d35cabb31e4701e7'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T06:54:45.549249Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x63264355d368de7c44144fa75995dedf7c5a76fbb25f6795920d0b66e1a24828'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T06:54:45.549249Z","data":{"character":"6.1","steps":1,"open":true}}', '\xfdc2a6bdda27280b843a4e70d6e07343837af64a1bceadee54cb7b137ad906c0'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.550103Z","data":{"number":27,"place":[27],"id":"f9253c40-aa1f-447f-8e5d-88b4a21705ba","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9a2bdae004693601195213eed239b6f88b418b7fffeda2dd4dcfff8d8e8fc6eb'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T06:54:45.550103Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x94c712280307a6ac7a5262bd80b7f4d765a295db737721312e9258ec0efd9321'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.553410Z","data":{"number":28,"place":[28],"id":"905dfde4-774a-406d-b544-33012e4cb835","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20a608ee698bae5bf0cc4d0290648641d488a6ad86ef8466ab767ca085f185e9'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T06:54:45.553410Z","data":{"character":"5.1"}}', '\x4d7d581bf29d8a4a7b59cc3821a3e20cc8022db24d2c8ebce103304b7feea8cf'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.553710Z","data":{"number":29,"place":[29],"id":"5cef01d4-2326-40a1-beb2-52f527f823f2","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x400123f73f8c39fb11be6a37b1a4e342c0c19fb466e03b273941cb05fa89eb56'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T06:54:45.553710Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xab61c284bac54406703ef93358de8e6631abbc684d5150ac54c325c537ce6878'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T06:54:45.553710Z","data":{"character":"5.1","levels":1}}', '\xf5fdc3f5952bdfdfb0e707f5e4b93d391a07241f8bcfa77e83ed0b0df37eacb2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T06:54:45.553710Z","data":{"minutes":1440,"rounds":0}}', '\xa418a0066e3aea4539503c9954399f5ea6cf40d02e267e94355225139767d640'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.554271Z","data":{"number":30,"place":[30],"id":"be926bfe-7482-48cc-9a12-7236598fe840","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3ecf64d4b25dbe2791a95382bb07e9484e55661a6b39b93501cec199ef40a29'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T06:54:45.554271Z","data":{"ends_fight":true}}', '\xecbd622ed8377120dc9c9e94e7456e70d2982a2991b0287327d1573d0aa1b9c0'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.557082Z","data":{"number":31,"place":[31],"id":"76e3a06c-e4a5-4a25-85de-6444bb6b2441","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7f59d9d3b49218b4cfb8d83eea7821f2450d3fe4c1c70283ed7a8d8d9a6bf67'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T06:54:45.557082Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x58b72df5cbcdeaf1e8597e0618cfae2a79f6a088c04bf398da58097361eb4851'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.592946Z","data":{"item":"6e2de95f-7f7f-42eb-9718-d61830a532fc","title":"Spare","lines":["note secret -- Spare."]}}', '\x21e294057fd5a30a6bbd7dd248196eaedce7bdfac9dfe8b78eb111ac55b6a138'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.629264Z","data":{"item":"a33e1dfd-3aae-42a3-a37c-5517877974a4","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xff8ced6b03a7145c85b277cf57ee131de6199a018c177760515492f11c520188'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T06:54:45.668203Z","data":{"item":"3e9d78c3-0e22-4596-8e84-8b5a9483fddd","title":"Storm","lines":["note secret -- Storm."]}}', '\x1ac19b2eb457617326f343602affebb9ba7400817c6908193a073e6c3cc1095e'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T06:54:45.697756Z","data":{"item":"3e9d78c3-0e22-4596-8e84-8b5a9483fddd","rank":0}}', '\xa09f1a552b5568fcba64c591b3bbf8c92ddc497ca90a2ad496eda8877d9472b2'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T06:54:45.717633Z","data":{"item":"6e2de95f-7f7f-42eb-9718-d61830a532fc"}}', '\x222027f5df2d9e5835977487242d8eea1696d3f582b9e7a8eba64f8b43c058c1'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T06:54:45.749685Z","data":{"number":32,"place":[32],"id":"86b8a087-5272-4416-a195-028f0417b5f1","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"a33e1dfd-3aae-42a3-a37c-5517877974a4","held":false,"let_out":[],"shows":[]}}', '\x170e2cf51f9762e14dcebaa915bd9c608e606520ac1cc026cba60b3b8dbb80ef'),
	('a200843c-b627-45bb-8aab-4e937aaa05a7', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T06:54:45.763227Z","data":{"archived":true}}', '\xd2688718d2c3e4f27e54f03667d2af61c0966b39886dbc759296fe6183d01d1a');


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


