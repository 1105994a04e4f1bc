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
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 1, '8f4bfd47-d232-4e7f-9c51-ed6e0dcd6a9b', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 2, 'd4c08cdb-b23d-4fe2-8066-c7a14cfa87b0', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 3, '936a445c-1f80-43ac-8a05-d1c9dd4a7882', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 4, 'bf7b8f93-24e7-48ea-9b33-ce28caf94c0f', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 5, '0d51aa70-b4c2-4446-a4f5-99df63d649a6', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 6, '1b172daf-9e66-4586-814f-06e8165c5338', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 7, '2b8af9cc-dfdb-4a18-99c5-dc9c3ab547bf', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 8, 'a78633e7-a4f1-4ead-9782-645e99d50d55', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 9, '084f0a39-b639-4080-a65a-676759519332', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 10, 'c9655de0-0e0c-434a-9d52-a2fff00e2e73', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 11, '0cf9f974-344b-4b15-9e5e-a6f22ca8d6f2', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 12, '3b4ffb9d-3898-4839-98ff-538b9a93559e', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 13, 'a2b1fdfc-bfdc-4e33-b5df-6d175da159b0', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 14, 'ae1eaf6b-782a-4d59-a6b6-4e55c5e20fe9', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 15, '24a36d17-69ed-4d42-b11a-30cb4748248b', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 16, '4c2e48a0-996e-422c-b688-a81cdf3a5dbd', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 17, '767c6327-32a1-4500-8c29-27aa10b240e6', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 18, '1e31ecf0-d7a9-4880-a8b6-ac35e4b60a59', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 19, 'fdd3bcc0-c9d8-4e57-ae2d-5fa5395cb13b', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 20, '88e99063-2432-4ed8-940c-1d76a265f93e', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 22, '2a977b80-820e-458b-83c3-effe843cd1ab', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 21, 'be1f4056-8faf-4ad2-b4f1-3e27c2ce51a1', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 23, '584c839a-2a60-4575-8f52-6de22ae1bd17', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 24, '34ae9525-cbbe-4970-ae03-1edeae99f2dd', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 25, '0499f576-e77e-4174-ae98-29717fd3a0a4', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 26, 'dc69b439-8959-45da-af73-d104acf31198', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 27, '29247a9a-eaf8-4fca-b874-d6d0113dcebc', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 28, 'e472193a-38d4-4f05-9c73-86b99e39ff9b', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 29, '39aecc22-2d36-4f05-b286-ea42b4247e8f', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 30, '44991be5-e361-4b00-a118-8acffdfd541f', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 31, '45f3da7b-a5d3-4dc5-b039-50536c3a4691', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 32, '97808bdb-78b0-423f-bdbd-e15975a9735b', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 33, 'c63c4c12-27e4-42ab-a0e7-86df3fca09f9', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 34, 'cd87bec0-4dd8-41d3-82dc-72557f0ea362', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 35, '724b1a9e-f1ea-4073-8c8d-7db4a64d8f33', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 36, '22bc0690-b5ec-4431-8091-410effde3fad', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 37, '45604a18-c5bc-42eb-aa0d-febf5cadd6f2', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 38, '27ce9601-fbb5-478f-91b8-4a1384fdf5b1', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 39, 'bf4bb589-b937-4087-8bd2-1ad5eed00d0b', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 40, '7791fd3a-9d0e-4425-9eeb-78db65473ec8', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 41, '2d2ceec8-273c-471e-bfd5-867dd7ed579c', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 42, '63a312b0-bcac-409a-a717-4416ddaefa6d', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 43, '95b15f02-4caf-409c-b21c-846a8ae16216', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 44, '1ed82fda-a88f-4153-ab17-970ecf2872fb', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 45, '52d6f69a-d7cd-441e-8b82-d1dc4e9204c2', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 46, 'fd464760-937d-41b3-b671-ac59f729fbb0', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 47, '5d6d5eed-9bdc-4b03-ad95-c0dba88e3b48', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 48, '12dce80e-4ccd-4f7c-9d7a-51e4b283fa5c', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 49, 'be833de5-8028-4719-a475-f8caec3fd3f7', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 50, '391a6f19-27a5-4437-820e-5cf51eb9e017', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 51, '71e2137a-fe7d-4c85-b1a0-474c46bbbf3f', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 52, '9dd044e1-608e-4255-bcb3-5c8c180367a6', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 53, '572a1535-5fb3-4b88-9d54-35286564cbf8', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 54, '4b3b1d22-9820-4c84-b743-b2eadeb67de8', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 55, '0fae93a0-238f-4038-89c5-9bd95ded4b44', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 56, 'c81ae5b2-8bcd-4759-a1ef-dfc601810a2d', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 57, '60abb146-2036-4335-aa43-1f3f385e1021', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 58, '1b25e679-fc1e-4f2a-9e93-678a85e84041', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 59, 'a927bff2-d372-4304-9fa0-8e9644e82c13', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 60, '4eac19d3-67d6-46f0-8bbf-12cd2dcec863', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 61, '3864b2e3-ea0d-4e82-acad-20e11ac9bed2', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 62, 'a35edacd-bba4-44b9-bdec-3c6c814186d5', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 63, '888023ef-0f54-4652-9841-0fd54193d79d', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 64, 'b4e61e85-7941-416f-a00c-e761a79bf2e5', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 65, '7543b059-02f9-49ac-9a6b-72d2016a877a', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 66, 'ee83490c-5e6e-4aae-8dec-683461828bee', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 67, 'db1ea524-9289-4901-9cc0-f01b23d687d3', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 68, '02f80f53-ef2a-498e-8d0e-f8d610cdf89f', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 69, '9f7d2821-b9b2-4a52-844e-cc05eddcd646', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 70, '3f1e11b4-6299-4903-86b8-41a957722bbc', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 71, '4b77c947-7f9f-4faf-89a5-819cc11f1333', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 72, 'f889ea46-fe04-4f03-bb7e-579507fdacb4', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 73, '657adba5-a8c7-4252-84f7-97a00aac9229', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 74, 'fafb5469-2c85-444f-a335-476b3e4a9963', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 75, '37cfa729-b04d-49e5-b2b6-db7b8d6f02d8', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 76, 'b0198c9b-fcdd-4980-8bab-348b1e64a187', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 77, 'c9ed23ab-45d5-4543-a1ed-6489a5f896c7', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 78, 'bdecdbe6-f8b3-4d13-a60e-9a77c913725b', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 79, '65095da1-d168-4fde-abe0-a6fac2b3dd54', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 80, '82ba5f48-aa7a-4057-b1de-dd8ea0601f26', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 81, '56dbd486-3833-4a8b-a93c-e5acb793bd59', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 82, 'f4782f15-1b4e-4a2a-b0eb-45669d209432', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 83, 'c1295b0c-451c-40bf-8692-d7eb7c33dcf1', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 84, '73c7cd82-98c1-403e-b620-dec22df07185', '{84}', 195, 196, false, NULL, 73, 84, 'chat.1', NULL, NULL, false, NULL, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 85, '8407484b-3145-45b8-8880-3b1f0545fba4', '{85}', 202, 203, false, NULL, NULL, 85, NULL, NULL, 'cc2042d1-4ea6-441d-96b8-5df49406117c', true, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 1, '0370ae6b-5a84-453b-b6df-706e1052a0fd', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 2, '23481148-c1b9-4bea-bd21-01e7617bd9e2', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 3, 'e4ae34e1-6616-4d31-9448-0c89c5dda867', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 4, 'ee0e0996-2aa2-42a4-88f4-d8431bce249a', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 5, 'd15fc6fb-c27b-4291-befb-a6ab57e53e0e', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 6, 'd68f76a5-336d-4a18-a62e-4f18762a7480', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 7, 'cc1d96f6-1bbd-4096-9d52-a359ebb54964', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 8, '2b73e30a-7f2c-4181-99a0-886e03521c94', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 9, 'f1d1bdcb-0137-45a8-ab06-37237b457bf6', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 10, 'ea285fe6-b1c6-4940-8a8e-571fff8d2115', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 11, 'a471885f-46f4-4fab-b941-234b7b5f2bdf', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 12, '98056206-4a96-4069-b303-a2637353cb58', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 13, '993f66ad-d9c6-4083-be3c-af0951195c5f', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 14, '47b79c1c-ab03-40ff-a15a-2be373ce0498', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 15, '06352a35-a97c-47a6-88d4-90fb166d6175', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 16, '57bf4c68-a93e-4eff-b4ca-b61624c247b9', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 17, 'ab740625-4a54-4191-9493-4bf00440e092', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 18, '71204b82-f036-463b-af25-288185dac547', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 19, '80fe0c13-e7e4-4150-b5cc-02d1e754ba66', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 20, 'c9285a1a-bdee-4d89-88ee-dcc464450eee', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 21, 'ea43fee3-fde2-48cd-9a9c-903fe9bdce2b', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 22, '4a156310-b030-472f-bcfd-fe03fb1f0b9c', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 23, 'cc752587-999c-4156-abd8-259e5aee1605', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 24, '6e41d43c-093e-40d4-8b26-0ace0b3554ad', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 25, '80917f5d-1f5c-4e6c-bfb8-8c7acbbc732a', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 26, 'a31ccf6b-95cb-46dc-9050-89a1acab84b8', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 27, 'e2e8f2af-c2f0-44a3-b487-1ae047c7d241', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 28, 'ad445982-0e50-477e-ba13-8af23c6f0db9', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 29, 'c8fc7568-9685-427c-a711-98c90d9b96cb', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 30, '557e4f9d-a7d3-436a-b6ac-2c98da3a41fa', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 31, 'a185e1e7-dfaa-4a8a-99f3-f5ccda95d41d', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 32, '478a685d-16c3-4a43-ac69-ae89a56047ce', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '79bb10fc-e91f-46ee-91b5-03016ca5d040', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{51}', 'star', '{28}', 'true', '', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{52}', 'star', '{28}', 'false', '', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{53}', 'star', '{41}', 'true', '', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{54}', 'fight', '{26}', '[33]', '', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'robur', 'robur', 'robur', true, 205, 85, 73, 3, 73),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'e4eb1ae1350d5165d44d17968762ad84dea22de7c52e3d3fb88fa25307f8ceb6'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '486965af9df7c5864bc3d2ab296449121498d8900bd0a52fd6104d470e8de49e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '6432b3f9449f5cdf83bcf4887c98835e698a75e11c696cc7150817ab202f6bd0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '4f190ae1947ce5b0574b40f320e7e7ba43c848e02c663cdf1c0dd22f8ee5a8bb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'd309986ac8c83912c49daed511136684f65171ff08da24c87073b10bff680094'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'a7132b6f08b88049bf150f7e68e6d3dcb0f92136370a5ef90964bda2b021f097'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '303acc594f97e138db0977030db46b3f633db7bfd11311b0901c0bd3294db10a'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '94fbe00e2767f4e011782f941e8bdb4035b0cd4a97fd1bd95ada446b2de9735e'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'd359fbacb81341b9fdb31280cdbe3b8dc69a795fc713d01e5d4e3087c7d4b485');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '1.1', '{82}', 'epilogue', 'She never flew again.', true, 82, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 73, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 71, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 82),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', 72, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', 85, 85, NULL, '{85}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{33}', 1, false, 'won'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 1, '{26}', 'On the stairs', 1, true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{38}', 'threshold', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{39}', 'threshold', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{40}', 'rescue', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{43}', 'threshold', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{44}', 'fate', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x694c524e57e05bfd1cf4738a44fd122ebbbf3b835ae02e039409112417ce2f65', '772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '2026-12-30 07:30:32.232249+00', NULL),
	('\xf27375c93d18142bd51d9faa0f2aaa13879197cbd26db275a64834b857f027ff', '772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '2026-12-30 07:30:32.239325+00', 'Léa'),
	('\x5e5a05109c266c743b0ef33c96b1bdcccea6fe7686aaa13f14a4200e582dee8e', '422be983-ae59-49e2-8aa2-cddfcc8f790e', '2026-12-30 07:30:32.451673+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '1.1', 'Aïsha d’Ys'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '2.1', 'Tobias'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '3.1', 'Sailor 1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '3.2', 'Sailor 2'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '5.1', 'Mistake'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '4.1', 'Vane'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '4.1', 'Captain Vane'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '55.1', 'Guard 1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '55.2', 'Guard 2'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', 'Coat'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '62.1', 'The sawn beam'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '76.1', 'Mole'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '1.1', 'Ysolde'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '2.1', 'Bram'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '3.1', 'Joss'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '5.1', 'Courlis'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '2ab2727e-95bc-43ff-840a-ffa6945045ad', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 'cc2042d1-4ea6-441d-96b8-5df49406117c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 'beb819f8-ab8d-4c52-9b63-1ff4d93c1a4c', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '79bb10fc-e91f-46ee-91b5-03016ca5d040', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '08687aeb421f65ba0b0b0517b5a80f42bda72a8a58b4063f679464bd535b2c96'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '9d4ce546bc02ff1968f3341aa6c3dbcfd69969b4dd02a07a9ada417724a77982'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '431dd8fe4b456537b6c324c2cc889aea3d6a8d0d2e5c2c5e022ad927a2f19182'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '0874861431a0981a08343e488e557d280abde15124ab32f05fb41a5962ea809e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '190b01368d43b9cab0e2df3fb205b1b5cd3f4ce8cb2605a5d8d040935b3ebe41'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9637a03801bcb2f0f82e7a9d1ab5061de084967543be9784f2810b9ee974dbe8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'f0e8eeca7cfd5606afac8fccb9c4a6db9b67f18adbfb7235ce936b48203ce547'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c3ab7db2c6b1b6446319f843fbd1830eebb44d681f90930634b08a53dafdd5b8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'b873cfa71f520e696b4212d14d097bc2abc14551b5c1acfc721bd658cbafa228'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '19b18324b1dc1aeb78e18ae710320b01b0400b155a98d815aa94ece8763f41e5');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:30:31.690321Z","data":{"name":"Untitled","system":"robur"}}', '\x9b356a838d48a8a4497fd5be6d01b2700890f1ebe5d19d68fbb056051e66797d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.690683Z","data":{"number":1,"place":[1],"id":"8f4bfd47-d232-4e7f-9c51-ed6e0dcd6a9b","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f8d32d260f6cfcbb2a933241ed637fd18c672506e36764b7913525447817ec6'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.690683Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc5439580baea5feb24ca00363e4911cf954eeef9c4b89d7eacf53e2c0fe39794'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.699964Z","data":{"number":2,"place":[2],"id":"d4c08cdb-b23d-4fe2-8066-c7a14cfa87b0","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6cb673734a2a63e721839fe58f068cfa8d08802da404637e7342a8daacccc5f4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.699964Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x49b8cb563eeab27167cc15229df53d3f72e39538b2a49778612cc1d4e6a4a81d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.705664Z","data":{"number":3,"place":[3],"id":"936a445c-1f80-43ac-8a05-d1c9dd4a7882","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09ec56322bf2e62608763a84aca00022cbba7723fcb8aff7249684afd4f4f6e0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.705664Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x440e0fb3de99175de1a7ffa48498a0694e89e9d870008c321b3451d9092f9ba4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.705664Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb6bebb926a74f3f2bdf9cec73ba38957efb699fbddfb9b35373f39f1774022a9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.709202Z","data":{"number":4,"place":[4],"id":"bf7b8f93-24e7-48ea-9b33-ce28caf94c0f","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31ba2d395e5b34dce67f154e6c2046581709327896ea048c261fbc239dc42890'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.709202Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd7831b4f9ea8eabe78b6f9a69841f5b1035e95ec14c0a0d88d5f076f83f2b694'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.712888Z","data":{"number":5,"place":[5],"id":"0d51aa70-b4c2-4446-a4f5-99df63d649a6","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf832e50a2004965f485914da05a88e607f57ddb397cec91ad58fdf7d3ee5f9a1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.712888Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x9fdf3fd316b49deac11fdc8a705c978d7a94f0b0cb49d79c265771ddff618aa1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.716003Z","data":{"number":6,"place":[6],"id":"1b172daf-9e66-4586-814f-06e8165c5338","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5d736c9cf180158fd5866bf210ae4c004e9756be44cb3cb1af0199dfd3d353a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.716003Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4da4bbf2c7e60f84156c68b564189a97391022851e8932a3b10947cd1f63fd5e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:30:31.716003Z","data":{"character":"5.1"}}', '\x7a3f38fb31ffdee82c402d1fee19676116454ebbec6d79db6697d8789a56bdf0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.739140Z","data":{"number":7,"place":[7],"id":"2b8af9cc-dfdb-4a18-99c5-dc9c3ab547bf","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x774f3aa1c2b7a26e074e2cb750edef859b96da834af9fa20889f1c68bc3d702b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:30:31.739140Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x4f39e9583fd51bcdb7e19d407360b67c88da64c25296e92959dada43ccb450d9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.741056Z","data":{"number":8,"place":[8],"id":"a78633e7-a4f1-4ead-9782-645e99d50d55","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a8e6efdb8cb3c556d335eff92a2122f82c2b17da0ebab2a61b09c1f7d136e59'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:30:31.931830Z","data":{"character":"55.2","benched":true}}', '\xa685b5cd338345e75e537d995a3f42b2492f1b1146532cbb6fe4be7c7072cd14'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:30:31.741056Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xa34d216b58f7daff9f23a532adb7de517c9f0f7b0352ffbf9f5c2a3165981b59'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.742532Z","data":{"number":9,"place":[9],"id":"084f0a39-b639-4080-a65a-676759519332","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x984af38fb31d03bf71dcc6a55c6b38308895e177df7f5f27c83e3a7c27eab05b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:30:31.742532Z","data":{"rule":"nemesis_lock","on":true}}', '\xc08f07040f0187dcbe0f6b83ccb626e194bea5b2c94ac39bc627a8efaf20089d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.742919Z","data":{"number":10,"place":[10],"id":"c9655de0-0e0c-434a-9d52-a2fff00e2e73","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58be28513a3613997e32c214756d18e394ad5c4ba734ba8698cd9dfb20888b99'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.742919Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x97ec86caf6e61fe275fed66b607ce391e4e11b9cee8fc727d30c88774089b130'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:30:31.742919Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x3dd2bb89c947d23992ceb79c38e60270ac70f8ef3cb4e4ba0094d4adb0ca83cb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.756202Z","data":{"number":11,"place":[11],"id":"0cf9f974-344b-4b15-9e5e-a6f22ca8d6f2","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb972b4b8c6e2b0426a9ba92c9cdb3724e08285f708f56e09f8b514639111de5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:30:31.756202Z","data":{"rule":"zero_trait_out","on":true}}', '\xd21be27766144e48635c38496ab9b4cd1f56772a8fb10de08ae8fc3bd8a6a5de'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.756755Z","data":{"number":12,"place":[12],"id":"3b4ffb9d-3898-4839-98ff-538b9a93559e","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f7afaf11a33cca17ab9ba2087852f2414e5ebe6cc821acc713b7e6cd2e0a108'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:30:31.756755Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xe47a21cb03aebced7c916c4842ea45e224645beaa358a77ca986e31b30d9c1cd'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.758813Z","data":{"number":13,"place":[13],"id":"a2b1fdfc-bfdc-4e33-b5df-6d175da159b0","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb1c5b3cd7d1d394a32b126b179ecd96ba9767f0778e81c4d3c8083e682d42a1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:30:31.758813Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xd70c54f035b65cdccfcb6b1cd9984c36f550f56f3cca284941da2a049d655ccf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.758813Z","data":{"gauge":"alice"}}', '\x3958fd9345530893ff4c19fe78f57c464e7c0668e98eef9e968ece61bfb6c800'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.760392Z","data":{"number":14,"place":[14],"id":"ae1eaf6b-782a-4d59-a6b6-4e55c5e20fe9","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ddba9f2a74a6c157fbf992b8973412dad62c5c3d0b177ad1df0ddb1ec305715'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:30:31.760392Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xb8709353faf02f781af848c34a46dbaf6c22bbbcece0cbf949e4cd3c75f9fabb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.760392Z","data":{"gauge":"alice"}}', '\x1e37f09cf5bd5527ecff50b671d36d2035cf2762c6885ec043e3184773d314ae'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.760392Z","data":{"gauge":"vertigo"}}', '\x0190f775614e42bdda51ce47ef1147298903cf8a2d82343e49c137e2f313a2eb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.762300Z","data":{"number":15,"place":[15],"id":"24a36d17-69ed-4d42-b11a-30cb4748248b","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x985a4a5e7b5380f60338118052c7efc32bf9fdcf8e6e9e19c3c3dc8d4ce032fa'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:30:31.762300Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x71d4f1b412ebad66041340e577fbf506532256a28707c27ab9eb18511fb0b7e1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.762300Z","data":{"gauge":"alice"}}', '\x610709c24a7107a6a9f5febc049e94aa5be95da0694072e89f86b2f3788516e5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.763069Z","data":{"number":16,"place":[16],"id":"4c2e48a0-996e-422c-b688-a81cdf3a5dbd","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbed87f5d471c9ee39efbec69e625fa113deaa55ca918a3d2437a6b4d4f267d27'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:30:31.763069Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xb8af572cd359dd6d343b4f8c879c2bd5198cc50c43eb21802bab408b54ea1d0a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.763069Z","data":{"gauge":"alice"}}', '\xf1548502adfa7a6f24aaaa75c0dac11c1a07d4fb8d989730662c50a1b0c46c4e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.763653Z","data":{"number":17,"place":[17],"id":"767c6327-32a1-4500-8c29-27aa10b240e6","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f438b017825fa4b863dec896566e086e28e34de043115497c31ecc22305a436'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.763653Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9ec8cc5f7fdbc701625efb98ef3b03af40c84a9f606a18a2ebdc18f3c1155bf5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.860292Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6e8b09f123f93559c27041866c18c299d6fe95f9f07867efeabb302d38c6f014'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:30:32.262709Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x3dcb65123df873efac1485d1ce3cc8cd93ff2dc0e7a9b4b1a87d6b56c99017ca'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:30:31.763653Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xd1b721b6493970f149bda92a6d301befc934698311e4e7e9e9e884cf69b20f56'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.780361Z","data":{"number":18,"place":[18],"id":"1e31ecf0-d7a9-4880-a8b6-ac35e4b60a59","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x311bc859c11e642864a0ad362551d0288e06880e9dfd0549eec34efa6634ddd9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:31.780361Z","data":{"speaker":""}}', '\xa2e179dbf61bf2271b6c29f0f10ddcd0cd070419d5877bcafcb66b140e5051a0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.781335Z","data":{"number":19,"place":[19],"id":"fdd3bcc0-c9d8-4e57-ae2d-5fa5395cb13b","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf00a96742a68e7b1e1a3e5f9124c5999c9154784a92b3712e2576eb514408a88'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:30:31.781335Z","data":{"action":18}}', '\x0aee16035ff32bc7296fc9bf45a07ca2b42fe1e6b5c3222fb176b6a4c677bd72'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.793008Z","data":{"number":20,"place":[20],"id":"88e99063-2432-4ed8-940c-1d76a265f93e","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36dc8929901a315e0efed9aac44c6ec4b7f0e2d4b894fe7d6e1fd9996952c6a0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:31.793008Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x1fda3b5744b63e65e74be9a70411b77eae47b335c41aaf450b272851adf476de'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.793008Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x208a477a3bae3fe3d09f28b8ea2cf9710c9ad6af15c08d031a1a6ada52d545be'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.794672Z","data":{"number":21,"place":[21],"id":"be1f4056-8faf-4ad2-b4f1-3e27c2ce51a1","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9888f9c7129c13b2039d950539b5c322e0f81021f896ae3496c98a60f8df59ad'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:31.794672Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x37e2b4d0d5d4e1f23bd4033448b8245e634eb58137ada28c69dd63e38a012107'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.795430Z","data":{"number":22,"place":[22],"id":"2a977b80-820e-458b-83c3-effe843cd1ab","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef8bdc8b626e25bc2e458ed13d53f528045765858579eca10748a3ba4d01bdf0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:31.795430Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xec65abf91936f05111331372b682d3a0e3b622aedca5035f934be007e813f40d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.795993Z","data":{"number":23,"place":[21],"id":"584c839a-2a60-4575-8f52-6de22ae1bd17","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c84e1fe06f88b0311e8d959700dd431c774bb9de3c3443fa450b2f98ea293c1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.795993Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x38f873ad17e38e060576a373d135cd515b87d4a8fb31c97d087a4258796dd68a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:31.795993Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x0853ea2e1776cfa93b50f1320ceab3e7bc4ab913161d5dc359b967085738ccbf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.820596Z","data":{"number":24,"place":[24],"id":"34ae9525-cbbe-4970-ae03-1edeae99f2dd","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c646035ab4da01a6f8dd4c994f8ab025a8efd3960114e4bc53af3b6712ce3ee'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:30:31.820596Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xbe8176c008514ee8a97ae44994b5ce6d37674b8c92d36f22b13590fa5a5c473c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.822874Z","data":{"number":25,"place":[25],"id":"0499f576-e77e-4174-ae98-29717fd3a0a4","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x24f34ce835aed4dfb1391c67ffa2a27bb964687ca882858ea44bc7c1843d76b5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:30:31.822874Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x6325f49f60eb579edb09388cad7f3779fb44cfe230d7471e2aa5a00965937964'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:30:31.822874Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x5b3c57e5db4c56faa6c6a3fd9e11c11a527ad5c24d1f70afa1dde3bf93885bdf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:30:31.931830Z","data":{"character":"55.1","benched":true}}', '\x605586a48ca4a035e680fc8887a0a025bd8361edfb8920c523d2ff2f01d6d473'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.824408Z","data":{"number":26,"place":[26],"id":"dc69b439-8959-45da-af73-d104acf31198","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45af6308b75cab24f25ce205f4e4fcb6659da8661812abbc6c03740155dc5c9c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:30:31.824408Z","data":{"title":"On the stairs","lasting":true}}', '\xea8a03c5abc937ae18daf8a4bf65989487438d11949ddffa45eccb08226b8b15'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.825308Z","data":{"number":27,"place":[27],"id":"29247a9a-eaf8-4fca-b874-d6d0113dcebc","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1fac859b007aec36b0c24e920bf594acb178d84095712e827923e7d24b67115b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:30:31.825308Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x75915a93ea669ddeb30d8794583e9caf03d056b071c35b257e3bcaba9ab6ce28'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:30:31.825308Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x0062d50edcb4cdb4f45f4c6de27e259c54e7c59530ad0e40f2678381080fa3eb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.826554Z","data":{"number":28,"place":[28],"id":"e472193a-38d4-4f05-9c73-86b99e39ff9b","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93fef2bee6005f5ab0f8f3281c2b54be88065d8e297164edee9f50bbaed1b717'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:30:31.826554Z","data":{}}', '\xbd71f879ff9b7d7ba38dd3de579f2b9e17cec82f68db4cdb3509b79ba0b4e8e1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.826896Z","data":{"number":29,"place":[29],"id":"39aecc22-2d36-4f05-b286-ea42b4247e8f","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc50f1c8e24c9367030e1063d840be6e28b6dcdec52f625db957bee2a29e7483'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:30:31.826896Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x4e4d4b566a348c7d27b81052dc8d8f1551fe3b303aabd6029752dbb981891a08'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.827979Z","data":{"number":30,"place":[30],"id":"44991be5-e361-4b00-a118-8acffdfd541f","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3a37f8e0b6e34c2c95aa28a0a14975ba454e74ecbaa3fc5f8383758b84d7472'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:30:31.827979Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x75d8b67bf7cd83914e4abba10175c8c41363273aced98cd7c9b5f37beed533cc'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:30:31.827979Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x0d00d906e5c25112845835e9e3faf55164886959cef34f4d32a931ae530453ec'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.829486Z","data":{"number":31,"place":[31],"id":"45f3da7b-a5d3-4dc5-b039-50536c3a4691","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5dff7c531a2a46f298c9b039078d9c1fbcd111fe33ff9ba7c9b1f6d465dd6f33'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:30:31.829486Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xbf42870f0f3e6082b8153846159aaf3e9039f4e27aa60e3d6e407e2fdb8b122d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.830085Z","data":{"number":32,"place":[32],"id":"97808bdb-78b0-423f-bdbd-e15975a9735b","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x020efbb94479442bee32b83ae4904f14fbfcfc03f19331715e32e1fdb32a42d5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:30:31.830085Z","data":{"character":"2.1","use":"defence","target":null}}', '\x06445a6d8e40b4abfa5accdc3cd4702fe3545a29489ac46150272ecfadfb6691'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:30:31.830085Z","data":{"character":"2.1"}}', '\x542d1ccf307b1bd146d1bbfdbf4bae738c2b307cb949ce680630ca4f726782bf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.830609Z","data":{"number":33,"place":[33],"id":"c63c4c12-27e4-42ab-a0e7-86df3fca09f9","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56a089cc7e4898962ce30716a96b08824fc1e42bcaf01b6d4e90b67cb4c77bac'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:30:31.830609Z","data":{"result":"won"}}', '\x9e7c24ce562f27f06bc27ac30dec1b6636168a78fba0b4e3bfe6f64b4091bdcd'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.831333Z","data":{"number":34,"place":[34],"id":"cd87bec0-4dd8-41d3-82dc-72557f0ea362","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe46e57f6198b404205cbbcc6537dbd041742d7707a0fb3f838940cf602064dd5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:30:31.831333Z","data":{"character":"1.1","trait":null,"points":0}}', '\x0fb0199e2119d8f80836b15f35f2f27d6da64e86939948a0e7be9e4cfbfd0e75'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.831811Z","data":{"number":35,"place":[35],"id":"724b1a9e-f1ea-4073-8c8d-7db4a64d8f33","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d0ed6174be6fde265523ae2ce103d6f5d78ff4f999454c84ca7903d43bd57d9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:30:31.831811Z","data":{"character":"3.1","fate":"retired"}}', '\x1c233eb483094059a0d27612f0d57fecea30d89dd723210ea7aaf166fb347f95'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:30:31.831811Z","data":{"character":"3.2","fate":"retired"}}', '\x0bdaa24a58783cad6509619afac398ddc835a4d9794ec2ddf1d133318b8c9694'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.832713Z","data":{"number":36,"place":[36],"id":"22bc0690-b5ec-4431-8091-410effde3fad","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61522cd23e3f36e2d296848282056e687b52c7ac3c162cf0f0c12a3b9b1deaa4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:30:31.832713Z","data":{"character":"4.1","sheet":true}}', '\xc9b24aeb84145204909a6befdd210842db3902ac24d8c563cce0e76322685e7e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.840776Z","data":{"number":37,"place":[37],"id":"45604a18-c5bc-42eb-aa0d-febf5cadd6f2","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd49a96af7f051d7ea646f39429ee50f51686eb25ab03b1d4d4d5d19da7946391'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:30:31.840776Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x8072cc543c34243c52edc761f194bf688b399ad67f7d09fdbc1e22adda27f0f1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:30:31.840776Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x7f52bf6c01475a9cacc60d4586284ab93cf3e67d669ee70e71d1b8ebde0086ed'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.847805Z","data":{"number":38,"place":[38],"id":"27ce9601-fbb5-478f-91b8-4a1384fdf5b1","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7466e92a03a51b9f7e0175634473f7c9bc695c088fa16f1141c48bb314b164b3'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.847805Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x5410e024d9cdf0db1d2a4e668432a9e022ab0347ca7d5b16a87714aeaa65615a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.848611Z","data":{"number":39,"place":[39],"id":"bf4bb589-b937-4087-8bd2-1ad5eed00d0b","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5808ddd494e583f8f94acdc8e2515ae7b015438ebccb254102a813bf5c5ac35f'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.848611Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xa6167a24eed9afbfa23b8761bc8f768277ee0dce70d7d9b0b7c1627f95e2f54b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.849302Z","data":{"number":40,"place":[40],"id":"7791fd3a-9d0e-4425-9eeb-78db65473ec8","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a99102d9b6ba1c4b0bb1df5369a2ce9d66987f9c7071eb48598375aacbbd46b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:30:31.849302Z","data":{"character":"2.1","helper":"1.1"}}', '\x9f0b95244c5e36e151faf0341315d2d90b04fd079aa0bf17cf02b1d05aa579e4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.849302Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x90e371e3f5369d842136dc314445deebbb18d6aee556c6c8788e8762935058a2'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.849996Z","data":{"number":41,"place":[41],"id":"2d2ceec8-273c-471e-bfd5-867dd7ed579c","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b978c9f0f018f86ed1175db349f6b9f1309981f3ca9664a9a831e30d5b42b4c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:30:31.849996Z","data":{"ends_fight":true}}', '\x70b55531dce820cdd1497a78714de9e9523789d9646f687d24b356a9f9cfd1ee'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.850801Z","data":{"number":42,"place":[42],"id":"63a312b0-bcac-409a-a717-4416ddaefa6d","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x467ec6357dccf4b13cb4a3396b686d71d72c7520af10d5d7d1927c6548886ff7'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:30:31.850801Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x0aeb1544de5a894523d0b1df575d345b2c159bb31cd30c7288627ac83160c38a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.850801Z","data":{"gauge":"alice"}}', '\x4999e93d25a524b7026e04bb6b8346e1e1d047e00ba29f86bcc2eb6d08921e20'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:30:31.850801Z","data":{"gauge":"vertigo"}}', '\xf8f44fb99448efdcfc11f61f127b470df5d55cd5e72b38f8cb78bc3c8a6be403'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.857791Z","data":{"number":43,"place":[43],"id":"95b15f02-4caf-409c-b21c-846a8ae16216","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a3384cc73a158811bcc6bfcf81610a20a12357b326a192e72edb02b946a834e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.857791Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x585b393e0dd3a3fbf6714d21172a4ad6e5665c8c26bb3e2cde36b45397c77848'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.858827Z","data":{"number":44,"place":[44],"id":"1ed82fda-a88f-4153-ab17-970ecf2872fb","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c1e2cb83066fba76e44c6a084fca0cbeb75510826ce55b8af194dd16e90cefb'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:30:31.858827Z","data":{"character":"2.1"}}', '\x34480263da9e9a12b98d344e5e8d7e1756000cae19caac78f22a378d4fc2f4f8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.859436Z","data":{"number":45,"place":[45],"id":"52d6f69a-d7cd-441e-8b82-d1dc4e9204c2","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7356e007b49b8dd64ebd0b457447ae45b82c13be4c61fb23813fd34a0ca763c4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.859436Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x7894f76685abb3b2db3a8ed57e9612acee6b5b0bea2ffffdf27f4b3818a57c6d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.860292Z","data":{"number":46,"place":[46],"id":"fd464760-937d-41b3-b671-ac59f729fbb0","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc39d7edbf0fb087505e869b63876426c79c4bb5dd54031c4574ff80f6b9ca09d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:30:31.860292Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x1a4c72361381818d672777255b66cff2fa9e4c9844c59c2d96a1c045bb9a58c2'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.875120Z","data":{"number":47,"place":[47],"id":"5d6d5eed-9bdc-4b03-ad95-c0dba88e3b48","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8cf3a9c9c7e6a858b15fd559943edaec2fdf5fc086598e5daebfc432153179ad'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:31.875120Z","data":{"speaker":""}}', '\x76a5ed0e8728429d48333824703adc716a2521f4882c1d582d5a7aa393123e17'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.875713Z","data":{"number":48,"place":[25,-48,48],"id":"12dce80e-4ccd-4f7c-9d7a-51e4b283fa5c","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x204606662898f79475356fa70566eb3e594f1ab92de24515e25e0e0cb760b643'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.875713Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb6db9bab7e02bc3f35c4a9d8bc5a04399cfc5c8cca9fb216322f2340fedc7699'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:31.875713Z","data":{"speaker":""}}', '\xcc8e67c48e093eb2dc9161c629fd2d56a55a1445540a285c4337b298baccd902'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.899200Z","data":{"number":49,"place":[49],"id":"be833de5-8028-4719-a475-f8caec3fd3f7","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x074b7250b82072cb972423b4c682d9a8d203955d37ebbee1ea44f6d5319eea5f'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:31.899200Z","data":{"speaker":""}}', '\x54686e3bf8d7fd201676c8f158eb869bbd1be5b4ca3ca8b931a693b680fc8d02'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.900510Z","data":{"number":50,"place":[50],"id":"391a6f19-27a5-4437-820e-5cf51eb9e017","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5543fdee7f532c57ebdea9e305d89ab0705d1fa10b5ea294fdff52e73f68856'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:31.900510Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x834c9b964052679fecad3577a09f3189f51784063b70e2848556068af2fdeaa0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.912746Z","data":{"number":51,"place":[51],"id":"71e2137a-fe7d-4c85-b1a0-474c46bbbf3f","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd43e512efe5ad2d1a57d7d96ec7b50bafc204b31847c312c166d62bf02e35d9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:30:31.912746Z","data":{"place":[28],"starred":true}}', '\xb803bd32f700286bd7f6d9854049e79bebaa671c71066bae7a61be907eb42239'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.918101Z","data":{"number":52,"place":[52],"id":"9dd044e1-608e-4255-bcb3-5c8c180367a6","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2c85d0f600ad465f157e0202cc5c2c3d8eb048b6a0de9def313e2b6671abc2c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:30:31.918101Z","data":{"place":[28],"starred":false}}', '\x7358620228529c1a6a63e5d77c69bb992b057982ef84e89f314b67da24956959'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.921789Z","data":{"number":53,"place":[53],"id":"572a1535-5fb3-4b88-9d54-35286564cbf8","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08fcf08a27a04623c2410d55b7fd0a809737dd1ff853ebcd6a775928da3579d9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:30:31.921789Z","data":{"place":[41],"starred":true}}', '\x3ab19a514f14fde7e6e4e04b220ea6cafa4bca907d16d260cfa4453b5182e7a8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.924790Z","data":{"number":54,"place":[54],"id":"4b3b1d22-9820-4c84-b743-b2eadeb67de8","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7580228ff2cc084b17631745a2cd042a3a25ea4b2da6711df3c9da449b7c02ad'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:30:31.924790Z","data":{"place":[26],"last":[33]}}', '\x0d69eca2a99b76ba3918bdbba180852bd94a449fa04faba24f49006be7dbc745'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.929083Z","data":{"number":55,"place":[55],"id":"0fae93a0-238f-4038-89c5-9bd95ded4b44","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06c495800d8b28870f1d7052a9a3b01ec797054f397e712aefb5dcd937163b4c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.929083Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xf3b49bc3b24c9de39bc23795fe55fe30127bd4ce57dd1f84e27ec63d23418aa1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:31.929083Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbb7142961dee62d516d1313ce2f63bac2bc71a03e54c7d2276b42cc977887eda'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.931830Z","data":{"number":56,"place":[56],"id":"c81ae5b2-8bcd-4759-a1ef-dfc601810a2d","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x124d3f2a3dc7d9fd99a569b4862311574a988bafa3e11c0a04b121c9f31c5e41'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.932554Z","data":{"number":57,"place":[57],"id":"60abb146-2036-4335-aa43-1f3f385e1021","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x450830f2f99e9714666079370010d0721edfb47f6dbdbb46a4e6db8c67e76687'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:30:31.932554Z","data":{"character":"55.1","benched":false}}', '\x33349288030c2c9c2048dad32d4c74dd27d2ace67969efbd48643e9a8ff454b2'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.932976Z","data":{"number":58,"place":[58],"id":"1b25e679-fc1e-4f2a-9e93-678a85e84041","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee5dac4840fab7a6408881e96b13d4245b2550151781468fa2bbb2fe5acfaccf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:30:31.932976Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x15d47cbdba13d5d21bf54b41f5cf21350ec52fe00b8f535ff85291c1d9646e45'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.933678Z","data":{"number":59,"place":[59],"id":"a927bff2-d372-4304-9fa0-8e9644e82c13","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7ae01b6178c4a69abe3013c190a1d9c1df1c8e0c3bda19d9df7e769b19b4831'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:30:31.933678Z","data":{"place":[58],"words":"They all bow."}}', '\x62a3825af031030bc2b54177683bc6f8189caaab44dbb3a65d40430a68e73bc1'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.938027Z","data":{"number":60,"place":[60],"id":"4eac19d3-67d6-46f0-8bbf-12cd2dcec863","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1b790cb4a13cfe9163e8ebb7c3d0bb182787a42eaad0d8b94965ad68cf98d8c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:30:31.938027Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xb22fbcbed2f78741fe77ff8ccd0a2538104be9619b40a25631a8155530b7077e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.942973Z","data":{"number":61,"place":[61],"id":"3864b2e3-ea0d-4e82-acad-20e11ac9bed2","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4485bd70ae8a7c818cd265a86b65c07df152892bcae3bc5cd1ac7b324ffc0e66'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:30:31.942973Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xb753bfaa2ecdf73899fe77175c263593c9d61539778004733823e0c7df4c6a5a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.946333Z","data":{"number":62,"place":[62],"id":"a35edacd-bba4-44b9-bdec-3c6c814186d5","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3bdb4c0ba44adcad9d1b63eb2e731eea99e7dff71b2f7c47386e1dd24a8e1541'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:30:31.946333Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x6141cab255d2e27145dc87f70359f781bef01415d311310703beadc56622fea4'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.949838Z","data":{"number":63,"place":[63],"id":"888023ef-0f54-4652-9841-0fd54193d79d","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1eb7141a6d05154e725786dd47658565a79a96fb9e458eb0e7c7bb86493de9c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:30:31.949838Z","data":{"item":"60.1","holder":"1.1"}}', '\x89bc61e6a0aa911daf68edaad457c652617ef86431743183abac3a31122ad2d5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:30:31.949838Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x24f79090716ba08cceda751ddb201fd7dadff14fafea0fe1b9cefeb49be151ff'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.956374Z","data":{"number":64,"place":[64],"id":"b4e61e85-7941-416f-a00c-e761a79bf2e5","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58f40f6f1c7943d4413957a2ccfb7a1e134ef3c4880cec23884842cb08148d4e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:30:31.956374Z","data":{"item":"60.1","armour":2}}', '\x99c867b565cc7abf340fb8cd1b15a1b88048e9773036994fd3cc4cf77c061d6c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:30:31.956374Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x3f785241371e7f39a05c24be5be18ff870f03de9d9f0ffdf73f4d47641ff5872'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:31.962089Z","data":{"number":65,"place":[65],"id":"7543b059-02f9-49ac-9a6b-72d2016a877a","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69954c57db0193c69ed69b6a75989bb7a360b78a0c55469a9d3980ee4e44dd42'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:30:31.962089Z","data":{"character":"1.1","for_gm":false}}', '\xca361b7beaa1498962492265c9693ede9710d253324c085ec36e252789999506'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.285975Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xf9979728e136ad7085a37fe7e0da17ff384af8b6d55ce632e85bc1da3e69850e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.037105Z","data":{"number":66,"place":[66],"id":"ee83490c-5e6e-4aae-8dec-683461828bee","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7f76b85dc78bb94dc9c9304694266711de7892e64c9c90fb74bab91101349ff'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:30:32.037105Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xd185ab673f59f8c1872823516dc349ad6550c4134775d677522576c9a7575bf8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.046263Z","data":{"number":67,"place":[67],"id":"db1ea524-9289-4901-9cc0-f01b23d687d3","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x323d69d1fc2b0a07f139ede2463805f0caa5253c3ad63f3666b7a30ef4a47bcc'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:30:32.046263Z","data":{"thread":"62.1"}}', '\x72e42d44a41c7a7c96d5a7acca9f0bdf250d37522e356d3971897ce2b607bf53'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.052015Z","data":{"number":68,"place":[68],"id":"02f80f53-ef2a-498e-8d0e-f8d610cdf89f","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x52326541e8a4372ea97fc4a9e9a25fa411b57ce459c1fbf8ab53b4f32800e211'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:30:32.052015Z","data":{"character":"55.2","fate":"dead"}}', '\xe4c436f2345dd1b19526183065a6b2b606e12d2bcf058b4a7529c66a372227a9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.055212Z","data":{"number":69,"place":[69],"id":"9f7d2821-b9b2-4a52-844e-cc05eddcd646","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9186b9988df77cb39546da2054925b9c709cc05da332e0c7d25ad63f9abbd21'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:30:32.055212Z","data":{"character":"2.1","as_npc":true}}', '\xd3124465dfd2b1660a8581db8eaf3c17b4b3144db27ed564d72873812ef1dacd'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:30:32.055212Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x7b8e73c0c3336c49e813f59e11fa4393218a204111f3207c258c746a250f1abe'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.062267Z","data":{"number":70,"place":[70],"id":"3f1e11b4-6299-4903-86b8-41a957722bbc","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e500cb5588daaf5fbf971184264469c47f466e85049d323df7e7326b291a6c5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:30:32.062267Z","data":{"place":[42]}}', '\x35e0eadcd5b218369480eddc29beed34681082dd174cbd7c3435c2f6d4bb0f50'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.065428Z","data":{"number":71,"place":[71],"id":"4b77c947-7f9f-4faf-89a5-819cc11f1333","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x614739a4c7d396eca7ac88aae0910e2e0edf7c60a92a5c3abf192e7fd2e3208c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:30:32.065428Z","data":{"place":[42]}}', '\x06a5c035df58b28115b1f76eb1574629a8b31e91663e371832c5d1b63f27a1f7'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.067540Z","data":{"number":72,"place":[72],"id":"f889ea46-fe04-4f03-bb7e-579507fdacb4","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3ee48080c5a629ae275ce939ce2f3f4562aa0ed669013f46310a3a9647ba3114'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:30:32.067540Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x6c624196115c23b0d812ac3e03ff93dc4f48655eec2865de34bbf2c038eebb2e'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.069950Z","data":{"number":73,"place":[73],"id":"657adba5-a8c7-4252-84f7-97a00aac9229","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7da85cf3c404ea28dbd740a192967b59656941185aa795b2e7f0c13eb4d14c8'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:30:32.069950Z","data":{"reader":"Léa"}}', '\x5960ce4b6b6655464e566861349101b5a8493e1f605074749f93ecf650ab9b1f'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.070411Z","data":{"number":74,"place":[74],"id":"fafb5469-2c85-444f-a335-476b3e4a9963","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa92cfdf21dd2571498a5c27a53276ffc74a2f75db3584c0eef633bef4aecae28'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:32.070411Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xd6437016ef5d1cc239528d91dbfdf50c7c9e0ba743e5ad7795f20c79f03023f9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.070972Z","data":{"number":75,"place":[75],"id":"37cfa729-b04d-49e5-b2b6-db7b8d6f02d8","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fce8b58be1330aee759edf5b1133a8e755e4b923bce27ecb7064b2140850c22'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:30:32.070972Z","data":{"reader":"Léa"}}', '\x7d70b54f24fe6109668a6488427c95d4780a118d6668cb9e71585819f254640d'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.370208Z","data":{"item":"beb819f8-ab8d-4c52-9b63-1ff4d93c1a4c","title":"Storm","lines":["note secret -- Storm."]}}', '\x5092ae2cf6f98e98aaf0cf8e0f1b8f88636dae8a85e769f7014f33955b4d7b92'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.071209Z","data":{"number":76,"place":[76],"id":"b0198c9b-fcdd-4980-8bab-348b1e64a187","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x176184d13e6d0d88edeb46ececea2efdd7682535fa73f159326e277f147bd633'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.071209Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x1e2316c885335a2a2e6d401efa852bfe70482a65119e34d07640449e19113e36'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.074252Z","data":{"number":77,"place":[77],"id":"c9ed23ab-45d5-4543-a1ed-6489a5f896c7","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x237908befcbc572442425ec52c3c4907a879048cee2fbbf740437338aca06592'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:30:32.074252Z","data":{"character":"76.1","for_gm":false}}', '\x70c19294ba4fce4c13bdc70952e2a9765ae119b9b1d67c33831063d5b1318e15'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.076260Z","data":{"number":78,"place":[78],"id":"bdecdbe6-f8b3-4d13-a60e-9a77c913725b","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x3697325cfb9461570f4078f37a2afa149182dfaf1558c0dc8675aca343f23027'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:32.076260Z","data":{"speaker":""}}', '\x92c17b98ba280d2c63d160d7084ffb115a7632d0acaf2d7777d596f7c6bec2a5'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.077939Z","data":{"number":79,"place":[79],"id":"65095da1-d168-4fde-abe0-a6fac2b3dd54","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x9cdb9621d7499b29ecfa7967fabe34be6b6c56061b82a2f712b4ed65c1ddc44c'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:30:32.077939Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x84bc38d45520ea1c9e9915d3cb111d577496aaaaf8b3bcc4db17c76e0b98051d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.079078Z","data":{"number":80,"place":[80],"id":"82ba5f48-aa7a-4057-b1de-dd8ea0601f26","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x3725006bbcbe04a63c38122d1169d4b3ed284b8f16e290bb5f28ef94b22b6992'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:30:32.079078Z","data":{"character":"76.1","sheet":false}}', '\x497b10a3dfca216a5da55bbf897c15b3b130364c9081382c7bba66f2699884b7'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.083863Z","data":{"number":81,"place":[81],"id":"56dbd486-3833-4a8b-a93c-e5acb793bd59","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cea3c86967a7c41c76127b601201b60ce126abb349110e1dd842d993958f125'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:30:32.083863Z","data":{"character":"60.1"}}', '\x1b197fb933f8101f822d49679a2c0913eb1782636bff233a0c16203fd04e2e40'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.089244Z","data":{"number":82,"place":[82],"id":"f4782f15-1b4e-4a2a-b0eb-45669d209432","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfec70ac6057bb00a19f624470a4fc121461cde793a19d92cd88f329239eb3a6d'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 192, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:30:32.089244Z","data":{"character":"1.1"}}', '\x4332d2d8bffaf239bc0308619b2db2f45dff2532c879736f82369860e5bd85a0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.090481Z","data":{"number":83,"place":[83],"id":"c1295b0c-451c-40bf-8692-d7eb7c33dcf1","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f39a1c6b6d423184620f3b643df729243d4f869ada399decd9a4d66541551a9'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 194, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:30:32.090481Z","data":{}}', '\x088696fb45b2846b0a7fd05aa4a3b52ea6e43d48e06770d9e891850e2142687b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.092347Z","data":{"number":84,"place":[84],"id":"73c7cd82-98c1-403e-b620-dec22df07185","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":84,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x00431329ad174a740d2e36ca7c9afe6b8dcc4f9f3446a5a17cd0159ba16c440a'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 196, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:30:32.092347Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5e2dcf1bef4e8969921a9bb085cd74629973f1cf3556a491a3078d97bb365dbf'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.110891Z","data":{"item":"e4fbd56c-7e7f-4735-a6a1-3fc135bb99dd","title":"Spare","lines":["note secret -- Spare."]}}', '\xa4b2d5c201f9d961a5a875444227ff08b335bda9e8153cb9bbc9b6e79ea70433'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 198, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.128569Z","data":{"item":"cc2042d1-4ea6-441d-96b8-5df49406117c","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x3e7f0b42c6a1b49074b201289a9cf07a18372c86098230310480ef1f0c949c7b'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.143875Z","data":{"item":"2ab2727e-95bc-43ff-840a-ffa6945045ad","title":"Storm","lines":["note secret -- Storm."]}}', '\x1d372fed39b2feff0f5ce3a48c141e5e7befd2c3c104b7062825320211812d69'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 200, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:30:32.151617Z","data":{"item":"2ab2727e-95bc-43ff-840a-ffa6945045ad","rank":0}}', '\x83a9d1cb2e416ea0eb250a92fdb4577cf1d81be3966aad21380b33682aebdb01'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 201, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:30:32.160218Z","data":{"item":"e4fbd56c-7e7f-4735-a6a1-3fc135bb99dd"}}', '\xb12e00d17260757035f4189b6dac46a7c3abf7c3ec57838473682d19a9faac73'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:30:32.378690Z","data":{"item":"beb819f8-ab8d-4c52-9b63-1ff4d93c1a4c","rank":0}}', '\xd3c0fd9c576b32cf5f9ac3d40fbf12557b15845d881e0b6e44f06100947ff72f'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.168424Z","data":{"number":85,"place":[85],"id":"8407484b-3145-45b8-8880-3b1f0545fba4","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":85,"source":null,"by":"","prepared":"cc2042d1-4ea6-441d-96b8-5df49406117c","held":false,"let_out":[],"shows":[]}}', '\xa6612316b5d8556b2749d230a72f32e24589fae7e49eedde46a980bfdadaca06'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 203, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:32.168424Z","data":{"speaker":""}}', '\x986575c524b61f6a61349c36c23bec1c1866636d8459f5b2fee5b97bf78157f0'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 204, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:30:32.172048Z","data":{"name":"robur"}}', '\xd6392c3921ba082d14e1d2ba9f390b607f1df1d708a5cddca23a3f785fd29795'),
	('772fc5cd-0e47-453f-bba2-aec9abbf3eaf', 205, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:30:32.174714Z","data":{"archived":true}}', '\x8752e18ff6e25eed24440a6992b940e02bacefabe0d08cb6ec8496605038ac06'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:30:32.242939Z","data":{"name":"Untitled","system":"reves"}}', '\xedb0d46db90ae7bc16cca0a4cb96393067837099db8dfc7c5f371809905aacba'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.243230Z","data":{"number":1,"place":[1],"id":"0370ae6b-5a84-453b-b6df-706e1052a0fd","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x550b267a839cbb1ce5d95e50b2587c809e3ba57efc6907c4934279885e2d2d4e'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.243230Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x9fa4a59e4885c35d2fd15d78aa3e204845493eb1ce4ea334170cb6150a0311b9'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.246917Z","data":{"number":2,"place":[2],"id":"23481148-c1b9-4bea-bd21-01e7617bd9e2","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9dcc1fd181097cb9a39cbf1ea87c1f26d3c09c350f5b614fc5661482e412db05'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.246917Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x46120ba5b8246ea3b2c816c45990c6c247a76ab76c331e2ca6ff57e632cbba69'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.250487Z","data":{"number":3,"place":[3],"id":"e4ae34e1-6616-4d31-9448-0c89c5dda867","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea94fabfa107390ab18c3cdf4b48ed0f454bce28cb406a762cd528a640866b86'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.250487Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x02c58054f6a7eb90d7176c3a228faec4f1b1eb56e2ad6421bf78de2c32240d81'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.253418Z","data":{"number":4,"place":[4],"id":"ee0e0996-2aa2-42a4-88f4-d8431bce249a","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6568f756e4611f44260c539203c3c40a8242324250cc8e0f7cfa9a7eb613277'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.253418Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x605c85f242b9eedd98a57fe537216229cb1e6ec342f21b1c6dce7a2b2f5a2037'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.256467Z","data":{"number":5,"place":[5],"id":"d15fc6fb-c27b-4291-befb-a6ab57e53e0e","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe1443937959f0e5590a6af22679f9a7f93d23fdc338190581f2e7eae5e60a4d4'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.256467Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xe4b60a7002221f56a70828698e373f5599214f5f3acf62c0c0acdce382d53c87'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:30:32.256467Z","data":{"character":"5.1","sheet":true}}', '\x73dbbdef207518a8688747188a90f33881133b612c2156321a12c6a23d6b9c6e'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.260053Z","data":{"number":6,"place":[6],"id":"d68f76a5-336d-4a18-a62e-4f18762a7480","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6938bac26d8b02a76bf1807b927c4d671ba52fb8dab114957202cf2214d5960c'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:30:32.260053Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xd0b99a7e44507cd7449f08752cfa74624a5ea64d7de1ec1aa405b4b0953ca80a'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.262709Z","data":{"number":7,"place":[7],"id":"cc1d96f6-1bbd-4096-9d52-a359ebb54964","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d3af10dfe87e9f07bd05840abc53b8b95a32834ee3b6dd0aecb1353e2cea15a'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.266072Z","data":{"number":8,"place":[8],"id":"2b73e30a-7f2c-4181-99a0-886e03521c94","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa61e8eb1c9cb09a74ceef8e9e74ba8866d594f896a610e733baf252229b08fbe'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:30:32.266072Z","data":{"opposition":"margin"}}', '\xf1e71a586f975e413c4680d20583bcf075a3279b42d65cdee73d99d7dd01ce4d'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.266549Z","data":{"number":9,"place":[9],"id":"f1d1bdcb-0137-45a8-ab06-37237b457bf6","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5048b66f468843410671b8bf7b8e16d0d8f054b979bac52daba33ab6183440a3'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:32.266549Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x558a3a8e70f5c71e01370ee7c2a79f7e59b4b355c60152ba042b1bfe79e28871'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:30:32.266549Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x2e2b4025977be7879cb5e18273b4a9c4278bccefd3b0ee4ad6f1716f50a40c0e'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.280657Z","data":{"number":10,"place":[10],"id":"ea285fe6-b1c6-4940-8a8e-571fff8d2115","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfad56a34664a6b9cc2bf7397e92a8b867d59c476041d0f1aebac1ffd18a45a0d'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:30:32.280657Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xb5466cdcdaa23b81d1b9fb1090d9930689091514420392fdb0107679cb788e02'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.281505Z","data":{"number":11,"place":[11],"id":"a471885f-46f4-4fab-b941-234b7b5f2bdf","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bdfb84586eba05835f8fc8de8094c08923e07dd14f3a7716ed45ac77a0f49ab'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:30:32.281505Z","data":{"opposition":"margin"}}', '\x778b9694309e97fdbf2aa5cc96a0a395c84e826d1b59accc95289e809008a571'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.281978Z","data":{"number":12,"place":[12],"id":"98056206-4a96-4069-b303-a2637353cb58","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6c9fe9305113ca27e6cc812c2b38841ddf4a9865aef2684bd3518f96412e176'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:30:32.281978Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xf3fa02b295f55fd0755ed777da8b2a7d9d714750228c8b7624315334b3d1cf29'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.284204Z","data":{"number":13,"place":[13],"id":"993f66ad-d9c6-4083-be3c-af0951195c5f","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2bf9eb4d99501ba71da127d7f845f845eeba42c805b76766111b2359271f1a4'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.284204Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x2cf5afd4ae21b5d9f70f3a95d88e51f37d3905e7357bf8275768f7db4fa2def5'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.284858Z","data":{"number":14,"place":[14],"id":"47b79c1c-ab03-40ff-a15a-2be373ce0498","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5478fce6f1c57027b4e580db07041cba39f1231c2f079e2d036a16357b5c381b'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.284858Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x0327c3374cecf3343f8011cba8fb6f775d6bcce91bf51c82acd7fe64140850ef'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.285222Z","data":{"number":15,"place":[15],"id":"06352a35-a97c-47a6-88d4-90fb166d6175","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x402338f2718414c800ce3da3d6109c8c00aadf1d918f18ab1dfc4fbbe198d684'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.285222Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf10d2c5c5fb4bfa4cd49faa208727492bcc5290ed3ce4c07b3fd4c2b1e57dad2'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.285222Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xc5396544e458f4ca157c2b94f50a725b1f9330ee96917b7cdd128808fa5acca4'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:30:32.285222Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x45774cf2aefd3c0c3e19d99c6f07c6f874de972c89fc59501c6fb23e3181d665'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.285975Z","data":{"number":16,"place":[16],"id":"57bf4c68-a93e-4eff-b4ca-b61624c247b9","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7d634e0c8aab97fcb80dee83bd2b71ced764166422dcdcd3317725659901932'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:30:32.398592Z","data":{"item":"6a9b872d-06fc-451e-aed7-59d1d2d8e5c3"}}', '\x2c600add38ec29cbcf44703f1811ce7d703e94e5093da44cfa4ef5b58b6af6da'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.285975Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x50e99e628639f71832b1202c2e2871747f1f21e8fb008c2e1196aa981f3d5101'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:30:32.285975Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xfccab8c0d72fbf0d3d1eeeb62d49d872ab8bfcb84f473107b31dcf2e2201c88b'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:30:32.285975Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xcb84b39127941be0a31442245db0aa88a1952a80c228db80737bc8bf08dcf042'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:30:32.285975Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x0c76a6b441c5f569308972e34cd27d06630ce85a57bff031a86018a49edc0544'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.287562Z","data":{"number":17,"place":[17],"id":"ab740625-4a54-4191-9493-4bf00440e092","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4013f7730edefa96b312a5410f4ac2417f7b4671169ed46206352ad9249bec0'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.287562Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x18ee07eb4a280d409b03be908c2a830a05e24093c690a8e068eb4a2e1998b24a'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.287562Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x5c3a893a28234e5cfeda71f7eb48530971f635ec851a3c692d02b950dd929139'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:30:32.287562Z","data":{"character":"1.1","outcome":"escaped"}}', '\x1219222cbc304fca48334f1180ce0e7ab481fd8623fbe49623bc33add0fb3314'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.288458Z","data":{"number":18,"place":[18],"id":"71204b82-f036-463b-af25-288185dac547","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c574a0a2ff6250264534c2859b249d5d0de17e96bdeef1e24138f01e2409f9c'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:30:32.288458Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x987c6b8e8ce0dbe1b17fcbb7b84d9daf934eb42773a4165dbd4851ded061af03'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.288962Z","data":{"number":19,"place":[19],"id":"80fe0c13-e7e4-4150-b5cc-02d1e754ba66","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf702693373ba534a36db69a204d5d3289963c35732626a489f1f54b63f44dbab'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:30:32.288962Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd168917428dc513c30363d742942f22798ddcf82085e635b7aae296a3aba8b05'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:30:32.288962Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x1a2a162e4b03cd605dafce677fbf733796bf8152db9766efa18c5fbc9997b1b5'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.306636Z","data":{"number":20,"place":[20],"id":"c9285a1a-bdee-4d89-88ee-dcc464450eee","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e4b61d89c4f7e63e191403c62722b77b61a18904bc17479bad4ab7b09832856'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:30:32.306636Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x5310ddfd10896c8a9253dc6a658ed99f47d685658fa2cfe31fc965801456c3c5'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.307944Z","data":{"number":21,"place":[21],"id":"ea43fee3-fde2-48cd-9a9c-903fe9bdce2b","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x08b4f7df2ad49336a2ca869a9943b56da3fb1fa1386d9475a4642d4580a764e4'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:30:32.307944Z","data":{"result":null}}', '\x8fae0c41775bbda10221902b44bdf946688e7e026c1312a3275911ace3cdb7d5'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.308338Z","data":{"number":22,"place":[22],"id":"4a156310-b030-472f-bcfd-fe03fb1f0b9c","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc91a068445b06c77e7238e4a4bc9d8511934280a69663d7ff8d50cf7e34a4d5d'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:30:32.308338Z","data":{"character":"1.1","levels":null}}', '\xa153d37d280165e77847979b29b311e4410415ff8ea2660fad3a302a31c85c5f'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.308854Z","data":{"number":23,"place":[23],"id":"cc752587-999c-4156-abd8-259e5aee1605","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc627913cbc80b15ccd4eb287e92bbb5123eec285e3d339c89bfdea570b3b14b'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.308854Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xcce22107e937e6180a3b8ca2480c1c0d5d4094ce2c41f4b946c41b09219157c4'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:30:32.308854Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x0633a37b99d33324b51cf47799c3efe4cfad72d61d122f1454ee3b0b0c1812f6'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.309531Z","data":{"number":24,"place":[24],"id":"6e41d43c-093e-40d4-8b26-0ace0b3554ad","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ee5fa4777a6e862280fcb0971f28bdabc7061ba416567effbd7a44f96421a35'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:30:32.309531Z","data":{"minutes":360,"rounds":0}}', '\x60181ae2904692ca1ed198a9e607422c7b7a4a8e2005af4d705452dfedc79469'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.309904Z","data":{"number":25,"place":[25],"id":"80917f5d-1f5c-4e6c-bfb8-8c7acbbc732a","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d299c4fa6fce55770759d8335883cfc90674ac219530e5e443f53088a6b79e2'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:30:32.309904Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x9bfe19eb9907cff9a23420dd53215076e98e6d12a916a019780cbde48e62d680'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.310424Z","data":{"number":26,"place":[26],"id":"a31ccf6b-95cb-46dc-9050-89a1acab84b8","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92b29f5b83bc1e5ba2ea4f1630a770f2b8bc27b9b12e40fa4ca334fd14e5e303'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.310424Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x0046832913ef3b85a48f8037410904c16fb1420497e8ceb56199f55fc8fcee77'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.310424Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x4189acbac8564c559aaf3e7c673b1cead1fe329d42e1bf7ee566ca3dceb272ac'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:30:32.310424Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xf6148d89b54ac6178b08a0c937519d9edf0937b27857f904974f14dd66132ac8'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:30:32.310424Z","data":{"character":"6.1","steps":1,"open":true}}', '\xa81a76e08be576d57aeda5725f245df3964ba66ab319a25da3c86ad7f4687d9d'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.311437Z","data":{"number":27,"place":[27],"id":"e2e8f2af-c2f0-44a3-b487-1ae047c7d241","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa003d31f845294abb9d0db56bd35c7ba997bf27698fee27a5e7d720a2d7e1de6'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:30:32.311437Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x99424bbab53471f76a0d9781ddda0285c059e30e7027c67467652501fab7b4af'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.311934Z","data":{"number":28,"place":[28],"id":"ad445982-0e50-477e-ba13-8af23c6f0db9","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6c340148e50c28ce4eb89ecfb738b606b097c009c36ba38b83abf3c89c4eb87'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:30:32.311934Z","data":{"character":"5.1"}}', '\xc3f05f9ea0c1e21c52d843248fd827a4a97c018a282a6cf73fd67487a740b415'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.312219Z","data":{"number":29,"place":[29],"id":"c8fc7568-9685-427c-a711-98c90d9b96cb","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25da9943a0561d486e0711b83df719243c61d78fe9b1dfb691c4716de78e9cc0'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:30:32.312219Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xa7bc471650cb0e0c67daf0de9d451870a1eb2b3cca4e073cfbbcc45c65f7c066'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:30:32.312219Z","data":{"character":"5.1","levels":1}}', '\x1738fd36aa0884f8fc22fa51c99f187753970c61c7c07ead551377ad55c4ea94'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:30:32.312219Z","data":{"minutes":1440,"rounds":0}}', '\xf75260612d177ee8f122af5cbb6b90f7e82e103cfc7dd9473b9fa6c20684c787'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.312777Z","data":{"number":30,"place":[30],"id":"557e4f9d-a7d3-436a-b6ac-2c98da3a41fa","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea85308558913fec2240de62302cb42bc03b37dd9f465bbe342110170d920eff'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:30:32.312777Z","data":{"ends_fight":true}}', '\xe17f9c120139b3d8832d32b766ebe353b4e8983cd980774a9e0184253c499905'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.313953Z","data":{"number":31,"place":[31],"id":"a185e1e7-dfaa-4a8a-99f3-f5ccda95d41d","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78e53047521dc9a2f0424c6e80db4667d1463294977161129d772971af052eaa'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:30:32.313953Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x1bc2488945bcc837904491366a2f4f9434fd3af591e67286470bb534684b48da'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.335032Z","data":{"item":"6a9b872d-06fc-451e-aed7-59d1d2d8e5c3","title":"Spare","lines":["note secret -- Spare."]}}', '\xe233c0c5399e91419f180f8abbe1c8750179b7c1c2bd14381fa3e534216ac3a3'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:30:32.353221Z","data":{"item":"79bb10fc-e91f-46ee-91b5-03016ca5d040","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x734c406e0bd1cb8cb7a9874fc3894e4613f07981ce4583e53ccfdf013c1e7df3'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:30:32.408165Z","data":{"number":32,"place":[32],"id":"478a685d-16c3-4a43-ac69-ae89a56047ce","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"79bb10fc-e91f-46ee-91b5-03016ca5d040","held":false,"let_out":[],"shows":[]}}', '\xfc617fa6abec1819f3522bd2be39e87b5d3958231e9187e857203142ef67f6fa'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:30:32.408165Z","data":{"speaker":""}}', '\x4135c85e035b5ce6a74c71e0fac6dff023d47316a8618b3266d08d545500cf39'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:30:32.412123Z","data":{"name":"reves"}}', '\x26a5b22c5386247a531016b9f9c100176aebf370d8aa6175c95a2a14352a55a1'),
	('422be983-ae59-49e2-8aa2-cddfcc8f790e', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:30:32.414367Z","data":{"archived":true}}', '\xfe0ad21ccdd950a1437124f4fa9ed149e27703f1a53a35d2963fbb50a5475688');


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


