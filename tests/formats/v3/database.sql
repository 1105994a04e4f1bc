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
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 1, '19be25af-8199-418e-8af8-43573d01a4e9', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 2, '1e810d39-ee9f-492e-a4bf-25bafea7cd52', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 3, 'a64acdf9-480d-4c1b-86fd-f285e514593b', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 4, '922c3bde-f5b2-452d-9111-ff74544b21d3', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 5, '6b3c85da-4ac8-4762-ad3e-5d92dbffc39f', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 6, '93e6a706-3f71-4522-ad63-493118763a10', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 7, 'aa5b759c-0b49-46e8-bfa5-6c4daf6fca60', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 8, '7651436c-38dc-41eb-ad31-e7e16e365c47', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 9, '62bc2d16-f57d-48de-b1f1-e50d7f7a0843', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 10, 'f73f2e58-0a47-4e45-a7c5-6598f89a2896', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 11, '19803d89-c716-4620-ad75-a23b071e7192', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 12, 'c54cec16-704f-4389-8d75-c1aae20e1358', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 13, '64a4e37e-2a91-4bc2-af41-7c55bb227576', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 14, '4a0977ae-00f4-4169-868c-d75d510b2db7', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 15, '0b7d9be0-0fbd-4f02-bd88-c29c3314e811', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 16, '4ad41664-9990-49ed-97a1-7b7fddace637', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 17, 'fa9dc84e-360b-4661-82d7-eaa153ab0556', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 18, '3d497623-ad6f-4b3d-ae14-0f5efabca69d', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 19, 'e3e7bacd-79c2-42d6-ba22-a6910004936e', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 20, '23724d45-efad-46d3-b665-a9bf35452b84', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 22, 'baaf5de6-a664-4b19-9763-18a5abd390f4', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 21, '2b143bec-b684-4e5f-a601-0b4cf919755e', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 23, '27fb111e-435e-4ab9-954a-ab1c8e0e3613', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 24, 'b37f5bb3-a639-4cfe-be14-c3297eee277e', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 25, '15b644f9-199f-4900-ac8e-fb490ab30bbe', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 26, '0c461f50-4355-484b-8b2b-6801763974ab', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 27, '42eecce5-e4d8-403c-9033-325a7ab33d41', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 28, 'f47c1c93-33f3-4f2c-ae0b-7d274f539118', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 29, '0cf9ceb2-be4f-44fa-8fcb-1a5bfc40488c', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 30, '70308815-848d-4676-8fff-236ba497c9f0', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 31, '2f05219a-d3d4-4d38-8def-6ede0020ccd0', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 32, '87a3a38d-0744-4f85-93a3-5a2b59cc4320', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 33, '41cadb96-f224-4489-aa41-760d033d43d9', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 34, 'd12da27c-62ff-4c32-b7c5-9efb54e88fc7', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 35, 'bdbaad09-48e6-4cea-8b8c-cdf20a60dbed', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 36, '672f0154-1538-4f0f-9829-58ae92f45c9c', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 37, 'dd87b44a-c597-4dea-8a88-e94e7981d8e3', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 38, '48d637da-ca03-4832-99e6-e5ff8521c84b', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 39, '346defec-dd92-4b6f-919c-55b3fc5ef05d', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 40, 'a70d899b-129c-4b2a-a47d-20c478c0faf2', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 41, 'b24913b1-9582-4534-82ca-ba684fc3aa67', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 42, 'e04d38c0-a510-4c93-81cd-fe82715d66f7', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 43, 'd57a369c-18f1-4147-82e4-c89caa8de015', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 44, '5e473cfb-d393-44e1-b269-29e8b7395293', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 45, 'ddc71bc2-2078-4d77-ba14-1c8d7424be27', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 46, '76fc22e1-c2eb-4fe4-87be-3dce45ec0922', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 47, 'c1b10f4c-da5c-47f8-a0a9-d43fe523bfb1', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 48, '40784e67-cd95-4dfe-9e1f-79896f492a7f', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 49, '3f38ed42-d6ae-40f3-9d66-e5b26b51bbd8', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 50, '49a91a59-a1ef-4f24-bf91-8cc33692b368', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 51, 'fdc49715-077c-4b93-89c7-1ad6ea610cfc', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 52, '86d73083-d0a4-4216-a567-9be078055d24', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 53, '45a2ef98-6731-4384-bac1-672e9cbe42f3', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 54, 'fb5de0a8-551c-4f5a-936f-a2c9008e79fc', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 55, '8400a709-965b-45c8-b7a3-7add0f15f3e6', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 56, 'bc6c6c92-ed53-4961-ab27-0f2a05537e06', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 57, 'ffdbb605-4950-4035-93e5-403757c9e0c8', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 58, 'bd176635-33a1-4176-824e-ca31b83b66ed', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 59, '39d73c3b-6b99-45b6-a150-945d54bd3718', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 60, '570b16b1-fa2a-4f8b-a200-7b4c4214b66a', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 61, '48edbe05-7263-482f-88b2-115135a2b8d3', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 62, '94c2e7d8-f79d-4309-b26f-99d8cb1adc44', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 63, '0401088a-3be8-4e63-97b0-0ec8a73a14d8', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 64, '04f37de7-9bfe-42fd-a85c-eade19c8c109', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 65, 'aea999a0-59e1-405f-90b0-b80575905a3f', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 66, '473c057d-b1eb-4109-89e0-789ec1cd3c5a', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 67, '9e07d793-83aa-4773-8177-00b417a7e4db', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 68, '86b31f5b-f0fb-41d9-a48b-64bcac3cb1d4', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 69, 'eef7888c-e8a3-4498-8510-c914953dc34d', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 70, 'af7635ab-8ea9-4416-8f68-bc147e34ec8f', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 71, 'dd8b74d8-08ea-416f-8c9b-ed3c04bc553e', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 72, '5efb5928-7925-425a-bb5b-cb545364d706', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 73, '71d54eeb-09a6-47dd-ad04-0bb247fc05db', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 74, 'ca17bd64-0a14-4219-8583-4fa677d1557a', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 75, '97630071-13fd-44ed-b9e6-19e58004e091', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 76, '4bf8a77e-d0f5-4901-9c5f-6a02eb3669f9', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 77, '0b2ae1ae-9f4f-461f-a9b8-f36bfd2722cb', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 78, 'eb5695e2-8808-4dab-b867-529bb943499c', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 79, '863ed612-1181-4725-bbfe-90b0d1efcb13', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 80, 'b2ac14bc-4fa6-4e7e-ab70-d9cc5750a298', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 81, 'dfb0cb26-478b-4d20-91c4-24558d5f0dd5', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 82, '765d9d69-1b46-4fc1-a79e-0ec622c24879', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 83, 'c00841c5-ad23-411f-bb18-33998b57717a', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 84, '05cf9fc8-21b9-4f98-931f-eab469826905', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 85, '0fd24170-01bf-4940-aa01-1cbbf4b06305', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 86, 'b078e4ac-bece-420f-9bf7-98c6f8ab1a1b', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 87, '9fc4eb38-0d89-459a-9222-41c113deb37f', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 88, '46d3262e-309a-4e54-b4e2-fa6eff5f216d', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 89, '064a41aa-89ca-46f8-839b-33c28df150cb', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 90, '259cbf03-ae7a-48e2-b981-1437319a1eae', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 91, 'b1ec23e0-5414-435c-93ec-4add7c7dacd8', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 92, 'a22f209e-146d-4266-a81e-170dbe0cca12', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 93, 'a98500c1-b39f-4799-8257-6ad5b152c8ce', '{93}', 215, 217, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 94, 'ccb57021-f720-438e-a42b-32542d2d70bb', '{94}', 218, 219, false, NULL, 81, NULL, NULL, NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 95, '72c9ba4d-c6d1-492d-9c0e-ebb37a282be7', '{95}', 220, 221, false, NULL, 82, 95, 'chat.1', NULL, NULL, false, NULL, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 96, 'd726d76b-962f-4359-8258-28b45ef1c130', '{96}', 228, 229, false, NULL, NULL, 96, NULL, NULL, '4c5ca8ff-6393-4928-a6d0-cb0b83e45632', true, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 1, '5938fd70-8448-45d8-b45b-73bfdc9c02fd', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 2, '4952abe6-60f0-4ffe-9b15-b3cd7b14623d', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 3, '6cc05e20-9899-4e9a-b311-d358685dac0b', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 4, '6cfee1a0-7b02-4f98-96bd-677155bac50d', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 5, '122815eb-6bb4-4738-bfb5-3e5a651b936e', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 6, '043e8044-10f5-4ffd-8f02-d9db39056a80', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 7, 'b53c136d-99bf-4117-9c80-1cde1927dc9d', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 8, 'e177e310-189f-4e6a-913e-d21d5dbca8cc', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 9, '03fdf6a3-3071-457c-b46b-67acaeba2199', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 10, 'c5875387-b642-4b1e-adcd-410c61128ba1', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 11, 'e6f43d53-9e7d-4d8a-87a7-742143732a01', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 12, '8e5c84cd-a79d-4695-a659-82195bf67b29', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 13, '0b5994d6-8797-47d7-b291-97667ff897e3', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 14, 'b7ed8820-6e4f-40bf-b316-8b9d20cbc617', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 15, 'e19dbe6d-4b90-4569-9900-e33187b55266', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 16, '1d70f058-ad81-4786-8f76-939dcbf2d8e9', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 17, '37bb7073-49ef-400d-9eaa-d8df93cbb0cd', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 18, 'aadadf2f-ba5f-43b2-b29f-5d625d849d83', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 19, 'c4aa80ff-b71b-45f4-855e-234cef4293e4', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 20, '39a3d34a-da19-4a0e-bc60-ef9e091e2b2e', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 21, '7440dbca-d11a-4b68-93d5-74ce64a2bf7e', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 22, 'e7a36c2a-ea41-4eff-9bb8-f0b5a31e71ee', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 23, '52e5d0ac-732e-4627-88fe-cb5fe0f66fd4', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 24, 'e10d4f36-0484-4934-9e2b-a026a7a84c07', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 25, 'd2c0dda5-eaf0-4140-884c-14176ec9e912', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 26, '3f14b660-5cb6-4216-a0e4-61478356d374', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 27, '5f685ce9-cff1-457d-899c-1c1ef67161aa', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 28, '2188d53d-501a-4636-b672-9107ffbc09b6', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 29, '9b9772a3-bba4-4cb0-a6b1-e791a04d6576', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 30, '96b1ff3e-ad40-4ca5-a031-9cb780bb6320', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 31, 'd89fd88b-ed7a-4846-bf26-7dac2ac883d6', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 32, '52f201cc-6630-47ca-8e75-17404c72befa', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'bf0cda09-adf8-49bb-ac02-3beddd0284d0', true, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 1, '1cf67772-7ae6-4f62-b2b0-70f7333cc929', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 2, 'cdb2d417-9f99-4341-9069-c46d0ce037d3', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 3, '26c1e54e-1d50-4225-be6f-8998adba753a', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 4, 'a9643f16-11c2-48e0-a4e4-ad853c3b093d', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 5, '5239ed69-4dad-435e-8ac9-3ceabdd3b541', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 6, 'a6a2ec5c-724f-449c-beb1-f439fa9fbaf4', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 7, '51ea942e-0b2e-4a27-bfd2-ddbebcab478b', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 8, 'eff6b937-ad6b-47d2-b07e-0f25d37a278c', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 9, '9307f0ec-424b-4c71-8000-398286ea7b4c', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 10, 'bececf60-3a9b-4e07-97ad-2e8f67ec7681', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 11, '2c4c5615-f309-4834-861a-78d9300d338c', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 12, '7d60140c-bcfa-43d8-80a6-d6c8a1bf071c', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 13, '17a5bf1a-243e-4753-abe7-891af8961809', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 14, '0f387e2e-fc70-4fe3-be27-d51207ffd42e', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 15, '528e3d06-20de-47a8-a291-5dd649f6192f', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 16, '70d1f4da-b36d-49f4-8932-241fb36a9563', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 17, 'd8fec097-ca2e-4128-933d-1e92ce373e5e', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 18, 'ff85a8b1-0e1e-4fde-83ac-7f3d4e3ea77a', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 19, 'cf014b0b-4eb4-426f-8603-682bb2fd85ce', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 20, '3264b3dd-7785-4d7c-b631-24db8d8eed1d', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 21, '7ab14d1f-4fab-46cf-b037-d5d8aeab0c38', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 22, '6dd9c489-57e7-49fd-9331-a93468227244', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 23, '36ca3f75-5700-4008-956c-556509e3bcbe', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 24, '96c55911-7fee-4731-bcb5-5a6d895aeed5', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 25, '166793fc-dfaa-4c15-9fb9-c3898a1c5097', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 26, '477f4472-028f-49b9-af11-80e24fe5dafa', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 27, '2553f527-8ad5-4127-a969-f7d408c2b385', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 28, '0f38b83b-d307-4813-a9d9-8dcd461e3380', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 29, '42e20fbc-0f15-4ac9-ae6c-8d068a2f6697', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 30, 'b88d87ae-e0b0-4132-b8e3-48b828e16b9a', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 31, '36ce4be4-4c08-48fd-aed3-4048a8a140ed', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, '39e6362a-a980-46c9-a9e6-bb067f30be80', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{51}', 'star', '{28}', 'true', '', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{52}', 'star', '{28}', 'false', '', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{53}', 'star', '{41}', 'true', '', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{54}', 'fight', '{26}', '[33]', '', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'robur', 'robur', 'robur', true, 231, 96, 82, 3, 82, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{72}', '1.1', 'Léa', ''),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{85}', '', 'Léonie', 'Léa'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{85}', '1.1', 'Léonie', ''),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{5}', 1, '', '', '', '', 'gm'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{5}', 1, '', '', '', '', 'player'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{16}', 2, '', '', '', '', 'gm'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '92f42c4b0d209ad9a307b54f398237d0ba7e2ba28ba7b1a2221ac0d90a89a64b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '80b0f069bd0a076422e773b0fec4d511269f578f2c8aaf84b724bd3201ea0e7c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '40ec187e91e45dceab202d73a2fa3ed61aefb47726b8b88805e619070c955edf'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'aa3153e5bb24cae13945549aeaebe813113b231cbdb988bcb6df6c23e934e647'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '39576508ce001cde3d6a0785edd71e79430243f41bb353042fbfdce4e99f4a0d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null,"aliases":[]}}}', '3e91ac764ae62e3b3fc53770b1142297d15038bf901625030bb8d97ac2fb9163'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '21da4cac98c2535f53680abe4d657491b39da96b7b0ce8588cd9c2ec8e22f091'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}},"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '1257e86c13ce8e00728ffae94f4c9ecac4ed41cdc2223deb16d28c224bad2735'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '649f64b87f232f21d01bf62b08259831ed569c5284688ead340c260890016e44'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '0b1ebf6f35598bfed493c10311bf9b4d0672f2575e472913321de597e52e04c0'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'd36bd162f8a367f2ae086a9c199e0c6d4255682185657133e864e85dfc869736'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '58c86a713308e138cd4d203542665ec5958382f4d64c0f60ab104cdb6e7cf428');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"A wrong turn"}', '''a'':1A,2B,4 ''scene'':1A,2B ''turn'':1A,2B,4 ''wrong'':1A,2B,4', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."],"quoted":""}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."],"quoted":""}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 80, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 81, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 95, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', 82, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', 96, 96, NULL, '{96}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{33}', 1, false, 'won'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{21}', 1, false, NULL),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 1, '{26}', 'On the stairs', 1, true),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 1, '{16}', '', 1, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{38}', 'threshold', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{39}', 'threshold', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{40}', 'rescue', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{43}', 'threshold', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{44}', 'fate', true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x914884d76969b4245cff9681fa81f191c877c72e6bad50ef7f34f88f75670589', '5a2bcfa7-f056-4bfb-abc9-050e167592b9', '2026-12-31 04:12:16.465236+00', NULL),
	('\x7c8e8206d572351c7821c614054bd0d1fb2398e84730a33c36498c5553081836', '5a2bcfa7-f056-4bfb-abc9-050e167592b9', '2026-12-31 04:12:16.495866+00', 'Léonie'),
	('\x659d09569d0418ec200e1978965a811c1453f52c81c61362105aee92e9bca79d', '2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '2026-12-31 04:12:17.798828+00', NULL),
	('\xd300e6bbf646dc71fe49b3d14713155dbae10eb7b8efefbd52ee19333d5f4287', 'f5ffc73e-8001-4c79-af0e-ee0e2171323a', '2026-12-31 04:12:19.018695+00', NULL),
	('\xc3b9b685212963e186a859c8074352e77a5918c666a15ca0c07cbe79608f7479', 'f5ffc73e-8001-4c79-af0e-ee0e2171323a', '2026-12-31 04:12:19.045978+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true, false, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'out', '{55}', '', 'guard', 'guard', 'Guard', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true, false, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true, false, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'out', '{79}', '', 'mole', 'mole', 'mole', false, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'gm', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'player', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true, false, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '1.1', 'Aïsha d’Ys'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '2.1', 'Tobias'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '3.1', 'Sailor 1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '3.2', 'Sailor 2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '5.1', 'Mistake'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '4.1', 'Vane'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '4.1', 'Captain Vane'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '55.1', 'Guard 1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '55.2', 'Guard 2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', 'Coat'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '62.1', 'The sawn beam'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '76.1', 'Mole'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', 'Storm'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', 'The Gale'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '1.1', 'Ysolde'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '2.1', 'Bram'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '3.1', 'Joss'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '5.1', 'Courlis'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '6.1', 'Stylet'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '1.1', 'Ida'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '0d91ef56-2beb-4708-ad36-5c312368cd11', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '4c5ca8ff-6393-4928-a6d0-cb0b83e45632', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'ef6e053e-607f-4df8-af89-94684296402c', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 'bf0cda09-adf8-49bb-ac02-3beddd0284d0', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '188a6d61-da46-4a9c-a484-e1d09e4941fa', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '39e6362a-a980-46c9-a9e6-bb067f30be80', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '78e41502f77406eec98dd0ddfb5220782e7d353f7e7b34317581fb0f0f55493d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '0f95c2f27c850bcee64ddf3aa5bbbb221edaac2137e0ea17502f7a9f010eb8c5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null,"aliases":[]}', 'f88969f853d46f23f17c1882c50251017f9514dab2f06d9f11f1b6ad431486df'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'cac5e3b7981b91cb769ef9144b9e528fbf83e7e38afbd2feb0958538582c0ba2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '6dd822eacfe4c6d432be90e87f78a58894fbe2cdff30e2627b852bf15b3f226a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '39b6d173ea3f5e7a71f12a1983abd1569593bd44844c17021531ed861d400808'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'dc7673ea2d69d01e7757d19229702dab126a9237854eeb2bc92a9aef93636848'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '44f58e7e540d922ae8e6303d478294afad4ea2357ade72fe3e5d206e2ec876c2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '55ce40de45053880018ef99796d9cc1141f43ccee4e19a4a79f4738ce53ca9dd'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null,"aliases":[]}', 'ab632c83180f51b742e0b85caec1a960ce758a24134b02feb5b28cc3c573ce4b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'a922e97e1d7bd364c75218634932671685cb76df777f009c84a7348426d29ff6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '3e18ffc3e0cdd0d5708cd519a2394894a465062f84de6a2ef5afbb53c1ae3a3f'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '6b92b65fc87c8bf2f3e579e651b4b4eab6f7a6b6cd89208adb90f57eedc9cee4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', '90.1', '{93}', true, '{"id":"90.1","name":"Storm","kind":"faction","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":["The Gale"]}', 'df706886caee21b444e96a0d148dc1438ca5fd183103dfdb509e8078aff2b290'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '0ee5c2a662b819b763d59a819d33c8cfa68d2c14ac4b4e673f755ede673029bc');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:12:13.451187Z","data":{"name":"Untitled","system":"robur"}}', '\xa7f54a47f7864599ce5fa0b3cc18bfb5d9b185756a8292ac16f425d585a7d780'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.451924Z","data":{"number":1,"place":[1],"id":"19be25af-8199-418e-8af8-43573d01a4e9","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95d04a2b5e062ec004f4a5a62f47e550b282a0af2cf1064a17795da0a300b8df'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.451924Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x589cc36eabd49257e143240837562807310f8313ae7921946a3dbe653efd7d70'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.503081Z","data":{"number":2,"place":[2],"id":"1e810d39-ee9f-492e-a4bf-25bafea7cd52","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6edfab1d2a2e9e9e9bd5d672a90c246cfc23678bac9519be0573a6ec05bd0f97'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.503081Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x6ffb952636c319db517addb96f921e567779d541da03e6b640f8d14f18d5c47d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.522931Z","data":{"number":3,"place":[3],"id":"a64acdf9-480d-4c1b-86fd-f285e514593b","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b19e0331100826c2ba454a16f2fa5d998526237d0edfafe1c1fd87a60bdd327'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.522931Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x6948954eef3375589b9ff9c0400371d5a5101e1d4e1a4eee607a731124ff632c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.522931Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x179f8092443f5e49a96413c5821a3a70226eeb325e018f45f48937c1e1ac5db4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.539203Z","data":{"number":4,"place":[4],"id":"922c3bde-f5b2-452d-9111-ff74544b21d3","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b87a216bfea0ec90bdc1b0a13092d270a1b3798658d0c1e2d310a2fe84a25e7'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.539203Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x2932beef4e5e8ae7477164f2274a7f670a44b4304604884c83fa610b6686f80f'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.560674Z","data":{"number":5,"place":[5],"id":"6b3c85da-4ac8-4762-ad3e-5d92dbffc39f","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e4c8860ea60aee6384f2568e0052f6df03b54111b4e0753fef257a8589f9243'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:13.560674Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x6049d4469309c66c11268590b17c9a3f498c456aabf07ccc849d006f074e7488'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.583286Z","data":{"number":6,"place":[6],"id":"93e6a706-3f71-4522-ad63-493118763a10","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x628e3074f83125429ee91c8e887e9a3999ca4cee70bb99c0ee967512a5aedb78'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:13.583286Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc299b31def967e3b51d6cf0b8ec5754a19f8adc60ede5258ffe71c4a748dfa20'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T04:12:13.583286Z","data":{"character":"5.1"}}', '\x627c2079b8dc5d445d8d9aca943bdb55aa57690225abd9567fccac390f24494d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.718968Z","data":{"number":7,"place":[7],"id":"aa5b759c-0b49-46e8-bfa5-6c4daf6fca60","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4c17e93d5bff7905fd2ac7c5debf2636f24713f76063d437f9b866854ad19e9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:12:13.718968Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xd4129070cf3aa15df7de7c407b0cd62f0c7b7b9be4dc9f4181addfddf7c63fa1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.723292Z","data":{"number":8,"place":[8],"id":"7651436c-38dc-41eb-ad31-e7e16e365c47","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3672859877a4e3552c1e1bd8c9b55fa864cefe799702cac6f37cc06b920fe2f4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:12:14.544066Z","data":{"character":"55.2","benched":true}}', '\xaf87c84a453cefee36e1b992cfb86b864820dd0d9caa55871318949d9feca293'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:12:13.723292Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x29fc39bbf3d74f2e52d2a5107dd3b2e145d59128be11721e53d5d71beda0bc99'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.729451Z","data":{"number":9,"place":[9],"id":"62bc2d16-f57d-48de-b1f1-e50d7f7a0843","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86685f3cea415a4ea30fae145d4762d5196182755b3c5adafd1df54ab5d5e7ce'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:12:13.729451Z","data":{"rule":"nemesis_lock","on":true}}', '\x13080b5b8c6e5e91fe07b64c79b62a5d29e3dcc489b3fe1e19a9e75a7b86b2f8'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.730182Z","data":{"number":10,"place":[10],"id":"f73f2e58-0a47-4e45-a7c5-6598f89a2896","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57dea1010bb852084f7ae94cbde629fda42e5f3c0bc65e2a85d804bd54fc14b0'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:13.730182Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb9778cfecd15c309f9595c798711c7066b307778cd55894d7cf5943f83c0cf46'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T04:12:13.730182Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xfd3e934fcdddf59384bad53eca780423670957162ec0002dee8f8369f8f2d814'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.781424Z","data":{"number":11,"place":[11],"id":"19803d89-c716-4620-ad75-a23b071e7192","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43818a2a54aab84422641ae3887a83fa0d8c68ca5a2bc7eee55ebcc5a6d81ef7'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:12:13.781424Z","data":{"rule":"zero_trait_out","on":true}}', '\xa2065293d957a1e965875f646bc5f44571a2b9786b95c7cd008de27faf86385c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.782398Z","data":{"number":12,"place":[12],"id":"c54cec16-704f-4389-8d75-c1aae20e1358","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe25a0fb39e4c796de33a633e3e3be7f5ec1e7f12b0130c65d480dbfbe565ca3b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:12:13.782398Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x501bf4931aa45a67e7fbdfb5ea8b044b754a0d956e6775ed26d4a16ebdc647af'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.793005Z","data":{"number":13,"place":[13],"id":"64a4e37e-2a91-4bc2-af41-7c55bb227576","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4512e742c7e25bb3855c5e40ee20f05babe1fb4e18aecf8a5dce329d25eb3fc1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T04:12:13.793005Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xeac3714fb29afbc484442ed814c7fff1a917adb21ba41de6ca9b40b74c8e99cb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:13.793005Z","data":{"gauge":"alice"}}', '\xd8458b491f63ac9c7dc2721ad6c16c75ec4389a152d805c512efe971cafa6a9a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.799033Z","data":{"number":14,"place":[14],"id":"4a0977ae-00f4-4169-868c-d75d510b2db7","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60fc7c081a6a9565a89319dc085665a5d968c8d4dcfc59dcc728b972989948a5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T04:12:13.799033Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x801e7eb9862988518f51b75a7a69af4bbda32690b6b2693b04603e3016250ffe'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:13.799033Z","data":{"gauge":"alice"}}', '\x9d3e787c3132bb816a1f324c8b9000a7c62e1be128de1d5a518271ea6de79cb0'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:13.799033Z","data":{"gauge":"vertigo"}}', '\x57dd49a7f2c1a05ae34918cc50b07d6889eb36a6b6df4b5e4ca56ea6241cbd36'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.810209Z","data":{"number":15,"place":[15],"id":"0b7d9be0-0fbd-4f02-bd88-c29c3314e811","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7817b9e4fa6b28b6d2c2a36f962910998ff306cdab10351eb311db4cf707b17a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:12:13.810209Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x32552754672cd9eebacc2db651f8662059729100fcb20a1ddb2af4a53d295008'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:13.810209Z","data":{"gauge":"alice"}}', '\x6696e9b00f6756991e8282f78418c3177b9a9e9ef374092661d66db1a340bacb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.816359Z","data":{"number":16,"place":[16],"id":"4ad41664-9990-49ed-97a1-7b7fddace637","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb6962676492b1cd959c70fdf48c3b460cb5949357494f6d73ce106f4978eeef'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:12:13.816359Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xf6d4be441e59c0e7b75a477d3f504be387b30db5971a7d7c1a5d158b2e909552'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:13.816359Z","data":{"gauge":"alice"}}', '\x2164c6f412d7049b08cbf709ea7d9c8f2e7e8c1d8a67187bdec811d6edd178f9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.820983Z","data":{"number":17,"place":[17],"id":"fa9dc84e-360b-4661-82d7-eaa153ab0556","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x070521b0faf066e1b3529521aed89e12148196b654fac8085e9fc626965e8cc9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:13.820983Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x68eb356da6238d4c1aa3278285c9d97a311861cea7d52e59d7a3f4ffac62c4d6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:14.294885Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd6ebaa02b9795540d18e626b007186da9f6ce85392c4fb298f569c05859ed730'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 227, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:12:16.060620Z","data":{"item":"28302926-d340-41ad-8c6b-7585350e220c"}}', '\xb296f7a582a638514654ba159f870ace2dd9b4ad4b70737c34666de7b9e64e15'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T04:12:13.820983Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x4dc343a0e1bfeae6ec5ee0f8ea31553612064b84b553a98bfdea8b15173118a6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.900712Z","data":{"number":18,"place":[18],"id":"3d497623-ad6f-4b3d-ae14-0f5efabca69d","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8921febdc4cbd4dccac0b9739472e0dd2e30b8e34bd8976812b6a32df1425c17'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:13.900712Z","data":{"speaker":""}}', '\xb401f1bd0a9aca39c3c7917daf9222b0b7ad01264349adf95c20ac0cdb971133'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.901841Z","data":{"number":19,"place":[19],"id":"e3e7bacd-79c2-42d6-ba22-a6910004936e","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d6e16b3a3e3e630b369b58fc244df8284877b2369f4d6492d458b2c3edfcd56'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T04:12:13.901841Z","data":{"action":18}}', '\x7d232680b7c6f87576320f4961b55a9106cea882988d114e10506a4ee39d9265'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.960053Z","data":{"number":20,"place":[20],"id":"23724d45-efad-46d3-b665-a9bf35452b84","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7fefe686488ce5d94ba3163f18982ffdd7b5be859125d6e213bad00eaab75ba'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:13.960053Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xb7490ec1ea0860fa74358d60989d9f73959d3139bf6ce866bb5f345d020883f6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:13.960053Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x3ea346bfdaf15259f103ed5725e72adfd1781fb997feefa9de50c2fab8d32164'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.962679Z","data":{"number":21,"place":[21],"id":"2b143bec-b684-4e5f-a601-0b4cf919755e","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ac050afb005381dffe2f0736a414975b20ada2ac94e7d76d336673d519ec4fb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:13.962679Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x4f49a50dc0643d9d1a4c716909ddb03b571b7b6f9cc17ff78859694d6ff840b2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.968346Z","data":{"number":22,"place":[22],"id":"baaf5de6-a664-4b19-9763-18a5abd390f4","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7bc66facf01987d67fb5b430f81f51dbe60f62120c70ddb6335af698812f86c8'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:13.968346Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x4fc43f0ea87bbf4384d11531a970a651e541ca1b7db1552f4946e16b2fe9bb39'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:13.969938Z","data":{"number":23,"place":[21],"id":"27fb111e-435e-4ab9-954a-ab1c8e0e3613","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8fbeaf2080ae7fbc53c8ad8e1548f3fea7a7c4fbf286623615eb062bf69ac8bb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:13.969938Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xcc8237ba353efe22f0eb9d3ffde94a546550d07c7faea02e80fb7573f9bbdd94'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:13.969938Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xa2b21d7cc8dbea3253414175d43cdd703d6d29fb071fc9ddad788d9384a86130'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.050395Z","data":{"number":24,"place":[24],"id":"b37f5bb3-a639-4cfe-be14-c3297eee277e","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0d9172a1685ee0dd7ad98f115d75f5aec6433c66db736f1d79fa72bfc721409'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:14.050395Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x7c487f5df3b6c7ddc98ba9c01db4f4bf97dcccb2f5987ce582ff7951ea83c2a8'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.055344Z","data":{"number":25,"place":[25],"id":"15b644f9-199f-4900-ac8e-fb490ab30bbe","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3d5b4dd0868c9dcc4bc7b500e9e6752d01eed83ae62f10c674e15777ef3ae5e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T04:12:14.055344Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x703d8bd6c68d1c57397c51c3a15158934faf9491d228d31e0949dec8cb5af039'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:14.055344Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xcc51b83ed26827f01e303f65ac5888fdd2939b4af253c39e358c38cba01bb736'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:12:14.544066Z","data":{"character":"55.1","benched":true}}', '\x87afd2a3f8b70140e24a9338179229406ad57354fe137c0d32dc69e43ead1648'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.061860Z","data":{"number":26,"place":[26],"id":"0c461f50-4355-484b-8b2b-6801763974ab","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c14634470ab79ff401e6039190140fb278d5c381ef85d17d350f75cfd2b5904'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T04:12:14.061860Z","data":{"title":"On the stairs","lasting":true}}', '\x1ecfaf6e6f5752e14042cb4ffa8a08c927334c41c627dc162325129eab0a8289'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.064328Z","data":{"number":27,"place":[27],"id":"42eecce5-e4d8-403c-9033-325a7ab33d41","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8abcc434b1fed10636430855c58866000cc38978b1297f19c697050162186047'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T04:12:14.064328Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x225ee01569541f84f41148ddb621afa39f09de31c7e626014ee795ad028dd4eb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:12:14.064328Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xdef8cd3fa38ef552dc9e6c695cbf4f8bd638a138f6cbc250eb86fb80c6b25635'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.066751Z","data":{"number":28,"place":[28],"id":"f47c1c93-33f3-4f2c-ae0b-7d274f539118","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50ed0d64f3113e3947acf96da9fbe9d900cf5f5b177b39b07acd11ed4152fb37'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T04:12:14.066751Z","data":{}}', '\xf3194350224308f8ccf121740e0679e983386c696694b4a45d7362be7401e43c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.067539Z","data":{"number":29,"place":[29],"id":"0cf9ceb2-be4f-44fa-8fcb-1a5bfc40488c","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef43c40d0ab9428de2f01223441c59442925f75229558af08100fc7b19f6dae9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:12:14.067539Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x645e0eea3e9cfadb61b886c9f7503a2b409ba1f23ea9471c448f05886743c0f4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.069153Z","data":{"number":30,"place":[30],"id":"70308815-848d-4676-8fff-236ba497c9f0","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x91feccf62e9d9eee95be0d1c77fb15b7e0e9f868fd1754c51645c1f48af87fa3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:12:14.069153Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x6470434607fb3419531e5799d6de3cc4950c63e66cf07f5e845d489c5facb53e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:12:14.069153Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xe21f68f0a3ab956f73e169fe9ee8e88d5460cf08a0e2e1330d18750fc9f54599'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.072677Z","data":{"number":31,"place":[31],"id":"2f05219a-d3d4-4d38-8def-6ede0020ccd0","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a99e3cc8b0d60bd04a9c52e1745188be57710246034a8d4d4fe98fcd23dc546'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:12:14.072677Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x927856762844507862cf19ae4ed0b79c8a83fda8b024c8769a9ed968032e015a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.074097Z","data":{"number":32,"place":[32],"id":"87a3a38d-0744-4f85-93a3-5a2b59cc4320","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd05ace8cc92a4b03db9651524b4c2cbd464367913d189a86b76222956c16760d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:12:14.074097Z","data":{"character":"2.1","use":"defence","target":null}}', '\x4629ca4835f84660b0c9ac20427cee2c6ff91df37b145864317ae3c78d323ec3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:12:14.074097Z","data":{"character":"2.1"}}', '\x7cc1b0c965b9af2fdcf47f435265b47876bc2a9c7c63ccce1b479cca8c1eb783'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.075480Z","data":{"number":33,"place":[33],"id":"41cadb96-f224-4489-aa41-760d033d43d9","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0b870f401728122abbb9be97a16dc4808ece10a0e7ba540b834cc6ada8940f3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:12:14.075480Z","data":{"result":"won"}}', '\xeebb2b3d08e3486831a0e4459f8691e93efb98b020bf6f22955b1034fd213a28'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.077579Z","data":{"number":34,"place":[34],"id":"d12da27c-62ff-4c32-b7c5-9efb54e88fc7","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8ed847592b48ecf1f5e192310f093be36f21ee45b89b71ee0def8c794a0368ec'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T04:12:14.077579Z","data":{"character":"1.1","trait":null,"points":0}}', '\x765dd347c113e071aa99c2dfb39d8ce9f56c1e681eadeb3fc4dbb6549b234918'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.078745Z","data":{"number":35,"place":[35],"id":"bdbaad09-48e6-4cea-8b8c-cdf20a60dbed","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3300840adecdc2839769689bf8f3eb2f8c00142740662f1fbf8cd9b8a13c4b01'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:12:14.078745Z","data":{"character":"3.1","fate":"retired"}}', '\x83bdf58a7e04178ebb04c7008db361c82514a82656f8f5e7bb43e05af59f9519'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:12:14.078745Z","data":{"character":"3.2","fate":"retired"}}', '\xd9e6eb4dd713f3da4f153adf9abbbaa09aead034b5a4c5a064a8311516bea60a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.081574Z","data":{"number":36,"place":[36],"id":"672f0154-1538-4f0f-9829-58ae92f45c9c","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2673abf6b1c7b6d654a888ba448500be32f0bf2ca6982f1c4f9677729d34193c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:12:14.081574Z","data":{"character":"4.1","sheet":true}}', '\x54e7ec7b9fa024089f7256a4177b1b50ee9fab5c605b7fab9e8cde15ae4c9aa6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.127857Z","data":{"number":37,"place":[37],"id":"dd87b44a-c597-4dea-8a88-e94e7981d8e3","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0fabc3d45b886b1d54e2f39c232b6532bbd621dfbaec4c7a3e9477dde9563f24'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T04:12:14.127857Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xfea19138d3ba9951db5a9282d486f17a7d6a865a59a110d9b4740e550d7c8710'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:12:14.127857Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xf0c6623210d4884e41aebcc26bad74c5de6fa3daf286f2aa8f1f80720eb80a6e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.225862Z","data":{"number":38,"place":[38],"id":"48d637da-ca03-4832-99e6-e5ff8521c84b","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4cdeee49097fb8d2ce8fd2dc8ed8b17806b815184d6ecc3cec1d32c31bcdb0a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.225862Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xeeaa322b53c575f0ae00985a9504142f4022b4dfc18b92e0b014c5b1ce59d734'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.235842Z","data":{"number":39,"place":[39],"id":"346defec-dd92-4b6f-919c-55b3fc5ef05d","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe67b91f048db5bdf26a3f9b9cd02e05a32ace2c19962f0963c3294955944ddb5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.235842Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x8b7c8559df65f0d1b5fbad0c8c9481e5b5be5451929a563593561186ea31237e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.238426Z","data":{"number":40,"place":[40],"id":"a70d899b-129c-4b2a-a47d-20c478c0faf2","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a99c17c934b562836bbfd48a08dd51b1034ffc5d92191e6a1062cbf18bd5e90'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T04:12:14.238426Z","data":{"character":"2.1","helper":"1.1"}}', '\xe77646086374b264ca38a5a301e88593c3601090a537d74428ae141a7801cc35'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.238426Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xc3cd27f03ea22b9fea4a84897cbe22eacd4c9c479f53995d9ceada8d3edf7e1c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.252700Z","data":{"number":41,"place":[41],"id":"b24913b1-9582-4534-82ca-ba684fc3aa67","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2888d59835bcb0b91338f93c1f57c1ded1f7b5e7148f302aeaec7c0b87d58e70'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:12:14.252700Z","data":{"ends_fight":true}}', '\x9edb4dfe83f571a9949f7777af944f713463780b6f976fd1e8c1611ea215e2b3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.257627Z","data":{"number":42,"place":[42],"id":"e04d38c0-a510-4c93-81cd-fe82715d66f7","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02bfcf231fc2d91246951f3006e5aac6c6c09b633ca2bfcbd7be4dc3b36e35a4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T04:12:14.257627Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xafede7abc8f969244334c3fb29b4ce45f792b44401910f0dc2bcb877fd4e6ce6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:14.257627Z","data":{"gauge":"alice"}}', '\x547fc82e4de0224d5480b34b5c56d90f1497ece85eee264d1c16c47059eaac46'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:14.257627Z","data":{"gauge":"vertigo"}}', '\x7dcce52922df97cd8634aea20ff44acecbfdeb5d7ac9b88d913967f38bdca69d'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.281244Z","data":{"number":43,"place":[43],"id":"d57a369c-18f1-4147-82e4-c89caa8de015","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9cd7909f7cc7bfd803f762bc2316ae9ca150a9aeb25eab7e54a42e37ee389e84'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.281244Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x96561ababe2a36a56a9d51945c5cfb63cba2ec3bb343344275397beda1a683cd'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.283153Z","data":{"number":44,"place":[44],"id":"5e473cfb-d393-44e1-b269-29e8b7395293","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x12ce061276d5cf57e2b1af20365d5514529fa517c1d77fcf25e49ce11cd05429'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T04:12:14.283153Z","data":{"character":"2.1"}}', '\xe91085c6915e1275e84b9f069bcdf3acf3b2eebd091d8dd511fd74b1773b6472'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.292834Z","data":{"number":45,"place":[45],"id":"ddc71bc2-2078-4d77-ba14-1c8d7424be27","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5490aa18d94a963393a138c1be3146ee6fc14658513339fd07130d78affdd567'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.292834Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x6381ea7e244ffacbd726fe556605bcbb905d3cfed98eb0e5a530f76ccd9db62e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.294885Z","data":{"number":46,"place":[46],"id":"76fc22e1-c2eb-4fe4-87be-3dce45ec0922","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x076d481c9cc2dac0cefeb50665c9ebdc3605614b1000948e3ad0873588f24b7b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:12:14.294885Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xca8eeb97ab227fe9bcf2154841f92d3001f58784945e28abaf78f22a47a8013c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.354897Z","data":{"number":47,"place":[47],"id":"c1b10f4c-da5c-47f8-a0a9-d43fe523bfb1","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd665c06eea7a677d033742cc3466b4a2cd2c76f94cf5f30a9caf0e1c2fa4542'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:14.354897Z","data":{"speaker":""}}', '\x767bbf1a89d318dc1c20d66fedd9331d2bc5f7273a2696b7a497532224476a29'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.357521Z","data":{"number":48,"place":[25,-48,48],"id":"40784e67-cd95-4dfe-9e1f-79896f492a7f","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca4a031b2159b89a7ee8d79a8081cbb847e29a4dccaab30fe26128275fa753e5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:14.357521Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf8ed7446387226dd901935a2124a92509fa4b4ec72a9951016e98755d5899e2a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:14.357521Z","data":{"speaker":""}}', '\x8ad7b01be6806d234d7c29622b5bdbbc18c0ff6c5d702d648b4d5db90227f955'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.427020Z","data":{"number":49,"place":[49],"id":"3f38ed42-d6ae-40f3-9d66-e5b26b51bbd8","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6cc9fe316a11057d3db5b293246072d4bf1e093757cea9f658355fb86410c071'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:14.427020Z","data":{"speaker":""}}', '\x6572d0bce31fa61ae45bed0924c52a19901055ea11a61a1356d4076e87c50257'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.428435Z","data":{"number":50,"place":[50],"id":"49a91a59-a1ef-4f24-bf91-8cc33692b368","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f912d238ceb200b995572c93a2f33c69dda7236ae7bc3bce921dc8e0adfbd4c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:14.428435Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x92355c02f345f46880904881c2bbd1e4ab94289b6b90f100f7214fc2b7a0956c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.477072Z","data":{"number":51,"place":[51],"id":"fdc49715-077c-4b93-89c7-1ad6ea610cfc","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc976cdba6062b800393048c6026a43c2f8eb9c46dd42534cf9f3edb1c228c5cc'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 125, 'story.starred', '{"version":1,"at":"2026-12-31T04:12:14.477072Z","data":{"place":[28],"starred":true}}', '\xe0d45287652a0ad1267861fe2c96b83e1441132674314460feb0d3d3ec5f58c1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.489042Z","data":{"number":52,"place":[52],"id":"86d73083-d0a4-4216-a567-9be078055d24","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87b5e859aa668e824e09325814eada2160fe9e8c9da7b7387d327a0eecd75c24'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 127, 'story.starred', '{"version":1,"at":"2026-12-31T04:12:14.489042Z","data":{"place":[28],"starred":false}}', '\x1977963215202b36f1d796e82a8db605f88dc096581fa28551585211f2514d8c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.500395Z","data":{"number":53,"place":[53],"id":"45a2ef98-6731-4384-bac1-672e9cbe42f3","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb2222f580180a4c6d0630b885f2c24739b07a0f796b0a066be4a392cea345c7'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 129, 'story.starred', '{"version":1,"at":"2026-12-31T04:12:14.500395Z","data":{"place":[41],"starred":true}}', '\x0515ccbf41e754057f55382bff8d5cb7b258925c5d79c8f533a60271f63d294b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.513027Z","data":{"number":54,"place":[54],"id":"fb5de0a8-551c-4f5a-936f-a2c9008e79fc","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf323edfccb5e50575f89ccff6fe7294b1f4c277d3a831ab4e68a778932ac41c5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T04:12:14.513027Z","data":{"place":[26],"last":[33]}}', '\xc4621c678d910411ce7114115d542b8ca5209f1c9ffc28b830503f424213e1d8'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.531257Z","data":{"number":55,"place":[55],"id":"8400a709-965b-45c8-b7a3-7add0f15f3e6","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x257e00c696b4dd483e58ed50ee0086913e64e0d3d9bb02326526e0e90152106c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:14.531257Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xecf035ba5deceb4cf3286e14d0dc4b124c6f9c513672a8f4ef64f44d8441d0bb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:14.531257Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x559afb10847d5dc0f3fc04b80a106af03e6dae518d7f12881d9ace7369fc2cb4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.544066Z","data":{"number":56,"place":[56],"id":"bc6c6c92-ed53-4961-ab27-0f2a05537e06","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6751807ae9a9eca013b160534a8f6b9fb38865ba141731d4d7ca0ca64416aebd'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.545420Z","data":{"number":57,"place":[57],"id":"ffdbb605-4950-4035-93e5-403757c9e0c8","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x538aa4c83eb7e2026b3b279f1aaed624d2e107a0dccba36f85180572bf45b0ba'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:12:14.545420Z","data":{"character":"55.1","benched":false}}', '\x50288fa765dccd2ab71377bc66ba1af14a1e6342413e42cbab4667b752d93d1b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.546100Z","data":{"number":58,"place":[58],"id":"bd176635-33a1-4176-824e-ca31b83b66ed","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcfa3b8dfbecb45fc23257f657cf6e7e318fa425af5a1fefa8c0a9d084e727322'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:14.546100Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x0b9f1eb1b33a58726d01cfbee203f62915f37bb3671e1a415a250c88bb9f2f22'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.547143Z","data":{"number":59,"place":[59],"id":"39d73c3b-6b99-45b6-a150-945d54bd3718","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xec633bb6abd8c9f5c99f5dc33a01582c1d6e66634f6d3d865deb21d0a2e76d56'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 143, 'story.explained', '{"version":1,"at":"2026-12-31T04:12:14.547143Z","data":{"place":[58],"words":"They all bow."}}', '\x574942f58f008faf17c5fbb20f177d58d25161498713cb06de87db2a147ea9de'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.576629Z","data":{"number":60,"place":[60],"id":"570b16b1-fa2a-4f8b-a200-7b4c4214b66a","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x054aaf814d75a9654a85812f122b115fef3a59f244558e3bdcc2bca36405dc60'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 145, 'lore.written', '{"version":1,"at":"2026-12-31T04:12:14.576629Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x7f80b3de90f7f0741f818437c7ac7eec3c7e351b11ca649c34f8e385ac3766f4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.613188Z","data":{"number":61,"place":[61],"id":"48edbe05-7263-482f-88b2-115135a2b8d3","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87c5b6cb7e6ca7a5e0ada256c267de146151c948def9169a7bfce04e7bc086c2'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 147, 'lore.written', '{"version":1,"at":"2026-12-31T04:12:14.613188Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x552b8b035ad5bf9b4a9677f65c1d942663b800cf7e872284d4e44651536c1afa'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.636814Z","data":{"number":62,"place":[62],"id":"94c2e7d8-f79d-4309-b26f-99d8cb1adc44","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x898a72297ffecb5ce0bbffb52c9839065f0b1102c2d80376370cea5c128de96e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 149, 'lore.written', '{"version":1,"at":"2026-12-31T04:12:14.636814Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x66af424e791f04d98af38a310b20fcce53638aa8ce25510ec59282ef67559fde'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.661871Z","data":{"number":63,"place":[63],"id":"0401088a-3be8-4e63-97b0-0ec8a73a14d8","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25eb65e2bd76227c4ac5561c4bf55921074bdc489e56ee1493012710bd55ffe9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T04:12:14.661871Z","data":{"item":"60.1","holder":"1.1"}}', '\xc10e307f072834d9b24a94c029567130850e703f4f6e55162dd0a9548a095393'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:12:14.661871Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x2ac71e9a44b7d2aa2edb7f135f5f8bb0844cada362a260421f52b3b18c998531'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.724942Z","data":{"number":64,"place":[64],"id":"04f37de7-9bfe-42fd-a85c-eade19c8c109","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x495edd2f2296a41cb62df4a8932b61bc7c9a7edb10f8cfb3416830693151eb58'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T04:12:14.724942Z","data":{"item":"60.1","armour":2}}', '\x6ad077695be348a4cc160ab2c930d8c54794c5d2de88489b3df809d2b514d8a9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:12:14.724942Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x47bd5c9c4d076113be79cbcd2ceffd1dfce3aad8eaf7ec93b62a42c319d389bc'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.757522Z","data":{"number":65,"place":[65],"id":"aea999a0-59e1-405f-90b0-b80575905a3f","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ea163fb65f6493b08301f3b242c3590c0ad2f3988b6c82caeaa2675a68bbbdf'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 157, 'lore.described', '{"version":1,"at":"2026-12-31T04:12:14.757522Z","data":{"character":"1.1","for_gm":false}}', '\xaf89a68255f3112463cdd4aa5bebb1a01d1cac7fab90a36fcb14de4d3f92dd3c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:12:15.450281Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\xe8a0ec7c8821ab0e4eccbf0739c0a08e2605911c3398306acbed7db51df57c32'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:14.984861Z","data":{"number":66,"place":[66],"id":"473c057d-b1eb-4109-89e0-789ec1cd3c5a","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6868436205c54f83fc9daa81700987fc15306f588116016d6d4dfebb4f907a3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T04:12:14.984861Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xd37400daa236af531f465e8bf74ed581264fe2b6b288e27ba0bc1f445a896613'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.020868Z","data":{"number":67,"place":[67],"id":"9e07d793-83aa-4773-8177-00b417a7e4db","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3431ef6491f83ada65f0c121d8b8d2729aa297c6796a97c214e732f6dc6c08dd'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T04:12:15.020868Z","data":{"thread":"62.1"}}', '\x90c4b61f9ec753094525ff46d979194ca817d132282d166b02608bcba6d99e33'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.053766Z","data":{"number":68,"place":[68],"id":"86b31f5b-f0fb-41d9-a48b-64bcac3cb1d4","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ee651c1a5d9095f4f5ab8616e6327aa958f5c91894808e1de1afbe17ae45062'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:12:15.053766Z","data":{"character":"55.2","fate":"dead"}}', '\x5cebbc62675eee57f26e3834eb654917c77d8e70d1f83e6a8588493f2976f3cf'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.067317Z","data":{"number":69,"place":[69],"id":"eef7888c-e8a3-4498-8510-c914953dc34d","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef47f1ba82c92f19e9c69ced61fc17d88812a96af01ca7e8ca8701b7a6139f57'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:12:15.067317Z","data":{"character":"2.1","as_npc":true}}', '\xabf95f4282be6089ac76a318ae6284281ce516ae57d3fd2d2bcf9ab7cc58c213'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:12:15.067317Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xf78a4ff80f106425b90b19db7d856357296449acab6bcb1ad5cb0cd1c13a33ee'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.116239Z","data":{"number":70,"place":[70],"id":"af7635ab-8ea9-4416-8f68-bc147e34ec8f","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6290ae9de34e14372585737f6fffd54f7087ec92584f5f72753084b0e067ec95'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T04:12:15.116239Z","data":{"place":[42]}}', '\x7b1089b3a893b527eeca7677bcf2f3660c4271f9a487669099653fd00d71f3a9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.130332Z","data":{"number":71,"place":[71],"id":"dd8b74d8-08ea-416f-8c9b-ed3c04bc553e","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0d578981354f7c74c5315824a2c1b3eb0b0650a441b6f6545dfab8683c9e00c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T04:12:15.130332Z","data":{"place":[42]}}', '\x2eb7311a9ec6574f2413a5d4c4347b176fcb0429f443dceda4b2be7b28dcc135'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.142569Z","data":{"number":72,"place":[72],"id":"5efb5928-7925-425a-bb5b-cb545364d706","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca0e40500fa67f1daf29317e3aac36b09faafb68131bbdea8ba329e534a63457'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:12:15.142569Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xff7837e885d61e6650dc17c74277cd34c49e0bb15f4c73eff27b7df14f328654'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.167269Z","data":{"number":73,"place":[73],"id":"71d54eeb-09a6-47dd-ad04-0bb247fc05db","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf4025bf779275c5a72b6545a37bf2a574521933e6b53a025dc1f2ce10a003c7a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:12:15.167269Z","data":{"reader":"Léa"}}', '\x2199a07c395f84becc3ec4f14ab590874f7ab881cf80cab174aedfe61bbaceeb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.170959Z","data":{"number":74,"place":[74],"id":"ca17bd64-0a14-4219-8583-4fa677d1557a","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x190b164b08c95e4e80b6bfd9763ececb03af730fa7b24eb87678c5822bf4bb59'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:15.170959Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xcbe80da6b380f014bdf2e0492bb0645759b28cfb301c77a70aec52e481961417'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.177494Z","data":{"number":75,"place":[75],"id":"97630071-13fd-44ed-b9e6-19e58004e091","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fe8a092e9330e0bab1fb4eed83341da467f8b2654be9ba3b6153cb4b64f78f9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:12:15.177494Z","data":{"reader":"Léa"}}', '\xb5011e33971efae99a3af7bf8400cdd005905e336c7ff5b4c64ae45125c5c7f5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 226, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:12:16.025000Z","data":{"item":"0d91ef56-2beb-4708-ad36-5c312368cd11","rank":0}}', '\x35293b26ef632b9e225841895b81f1ba0e459eac36d7cd242baa2abce114df72'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.178478Z","data":{"number":76,"place":[76],"id":"4bf8a77e-d0f5-4901-9c5f-6a02eb3669f9","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0429fe04996a7a53ebee0bfc21166d13842665f6a8386ef6b3712fb563dda07c'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:12:15.178478Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x03d4e4b9f6fc6b2c085f0d0ad9a4f068bf7d0ab074c502116044f02bfe64f155'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.201558Z","data":{"number":77,"place":[77],"id":"0b2ae1ae-9f4f-461f-a9b8-f36bfd2722cb","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd550833da7d8ac6ef57e2f3b80563b7c52fb40f3ea2dd767ec3834498af269ef'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 182, 'lore.described', '{"version":1,"at":"2026-12-31T04:12:15.201558Z","data":{"character":"76.1","for_gm":false}}', '\x6a144d5d790ccf09b07ff8614395473e55666a5722844246efb4b0876611d233'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.217529Z","data":{"number":78,"place":[78],"id":"eb5695e2-8808-4dab-b867-529bb943499c","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x1104904c05cca720d34929916afb0cdb0388c4e0d80b7c602cb61e826083f812'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:15.217529Z","data":{"speaker":""}}', '\x6537eab1f0cbd87ed0929badc9c25cd4d8ec093e946a54ad8b7eebdfaba6b7ae'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.226055Z","data":{"number":79,"place":[79],"id":"863ed612-1181-4725-bbfe-90b0d1efcb13","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xdd182612cee9783e45f2f7e59cb2c39004e703e95272d8c7970de2cb45ee1275'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:12:15.226055Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x145e234a53211b537f48131b429a5d54fda505ee9e5f6d3198d14fef067eb316'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.232991Z","data":{"number":80,"place":[80],"id":"b2ac14bc-4fa6-4e7e-ab70-d9cc5750a298","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x581fcc3ffaad01a779430b83f0e9ee4ce4d6516fb1c3ca49c7959552111cf32a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:12:15.232991Z","data":{"character":"76.1","sheet":false}}', '\x5ca8470ed235e06e2040a704580c3c33f526c3e5c1f91cacda7aaa717db118ac'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.246830Z","data":{"number":81,"place":[81],"id":"dfb0cb26-478b-4d20-91c4-24558d5f0dd5","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xabbe694e0bd53c8a7b961b77c1b7352b1616b5fe5d43b900f2dd87b43f3832c3'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T04:12:15.246830Z","data":{"character":"60.1"}}', '\xfaac0a725959db38abd136d7e0e4dca5a5c1be6e9550cc7e3ef66f3a9f766c78'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.297380Z","data":{"number":82,"place":[82],"id":"765d9d69-1b46-4fc1-a79e-0ec622c24879","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1534baa72bc31c1e6dd0957c3c98937f1cb49ba284e2f8b9fb760cdfb2d5f041'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 192, 'story.tied', '{"version":1,"at":"2026-12-31T04:12:15.297380Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x8f7b4525022425fb1db4cb977d08abcc4ab31fd3afd538f59893a04c9e642aad'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.352775Z","data":{"number":83,"place":[83],"id":"c00841c5-ad23-411f-bb18-33998b57717a","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0b8efe078af633306e26bf6492d0cfaaab63a216ebf142ef1d75a7d5a86ee175'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 194, 'story.tied', '{"version":1,"at":"2026-12-31T04:12:15.352775Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x7103aa1f15b8a127e97bb6d2ee56ef3c058bce8652e50a71b8604b5de00116e5'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.413124Z","data":{"number":84,"place":[84],"id":"05cf9fc8-21b9-4f98-931f-eab469826905","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x944e12ee9c89a24d462049444d8b7c1987d9c56d10e29db4f0f8f269b84c1864'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 196, 'story.untied', '{"version":1,"at":"2026-12-31T04:12:15.413124Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x16bf4adc7521f763b6fc9f1c79cfa6624c75ba6d7b76c89b9af2d78e86f868bb'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.449145Z","data":{"number":85,"place":[85],"id":"0fd24170-01bf-4940-aa01-1cbbf4b06305","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2eb4319131f00f4dfe4cf0fefd2dceb69015978931f5c9ac201103fe59362a82'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T04:12:15.449145Z","data":{"was":"Léa","now":"Léonie"}}', '\x7a890bb2bc6eef0cfa6c1dfe1b25c87345c4518d5f2cfcad8ee32d79d1f36185'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.450281Z","data":{"number":86,"place":[86],"id":"b078e4ac-bece-420f-9bf7-98c6f8ab1a1b","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e95a144c8e764be9d2c8f8c849c0fbb1dd053c0842c8e169775fac51bd454f7'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.461141Z","data":{"number":87,"place":[87],"id":"9fc4eb38-0d89-459a-9222-41c113deb37f","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a689c2628a547ead711d49ff56da7cb9f8b095d6f0c09c9f931be5a3b039a06'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:12:15.461141Z","data":{"character":"1.1","accepted":false}}', '\x78c5ef31d0d8a4a7385f6e0174c5d87a6bcaaeba0fa17a3909b2cf28c492623e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:12:15.461141Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x2c333428bba8a85b7ad7bfb0ad5183d0b53a16b989d04af7a5a00184b2049474'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.462321Z","data":{"number":88,"place":[88],"id":"46d3262e-309a-4e54-b4e2-fa6eff5f216d","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc0e219f8d8870b8bb1bcd92e60e02daf017d7f1c3b6ef19f81c8c9316a909c9'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:12:15.462321Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x0ad36cf6174e5de12118250f16949ef57af2bc0a2032c7c396c13c28f61b11fd'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.468892Z","data":{"number":89,"place":[89],"id":"064a41aa-89ca-46f8-839b-33c28df150cb","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3dcca8b35e3cc1bda45881e9ca1c1f5c50078f0a5c4261edf957c801e08290b'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T04:12:15.468892Z","data":{"character":"1.1"}}', '\x24229996039e45d217c2f7b5681944469b6e3f5df6ad62e94c54402f08454f08'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.471295Z","data":{"number":90,"place":[90],"id":"259cbf03-ae7a-48e2-b981-1437319a1eae","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2ea4a2d5bf1fc18a81d1035e95e18cea1bf2e7b5ed98a98f920a7d252da3e2e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 209, 'lore.written', '{"version":1,"at":"2026-12-31T04:12:15.471295Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x181641caf3e0504872b032a23032bc2747668dd2a1b4aa0d50595cd8a3f09272'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:12:15.471295Z","data":{"thread":"90.1","segments":4}}', '\xfa4256d0f70804263fd8c5f51732393cbcea63218bb34e375e75069952487dce'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.486307Z","data":{"number":91,"place":[91],"id":"b1ec23e0-5414-435c-93ec-4add7c7dacd8","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10d02a40f9c41f3ba83c4dce042845703a71cae8ef8a532d03d154fc2832a9e1'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T04:12:15.486307Z","data":{"thread":"90.1","requested":5}}', '\xe91d28b7b4be050417561a72de8920a1bfc795da791c6e818577497323382324'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.532252Z","data":{"number":92,"place":[92],"id":"a22f209e-146d-4266-a81e-170dbe0cca12","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x285d59f1b64cfff71ded8fef9eb19c485c7eb9173d2428ea2ea7430c55e0e29a'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:12:15.532252Z","data":{"thread":"90.1","segments":6}}', '\xaa8bb1ea1ad1d80ab066de10c5b4ea21a621f4ced742e7afe4983aab9a6e5705'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.572506Z","data":{"number":93,"place":[93],"id":"a98500c1-b39f-4799-8257-6ad5b152c8ce","line":"sheet Storm alias=\"The Gale\" kind=faction","command":{"verb":"sheet lore","arguments":{"who":"90.1","alias":["The Gale"],"kind":"faction"},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92b947a3640d14de4701296b7a34f8f97cbaa731fd1a9e8d132075faee7a8368'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 216, 'story.alias-given', '{"version":1,"at":"2026-12-31T04:12:15.572506Z","data":{"character":"90.1","alias":"The Gale"}}', '\x1c3cdb773d60abec68daa0b7ba37e594a4b9de9de19c7a68e39d422d4ced5a48'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 217, 'lore.kind-changed', '{"version":1,"at":"2026-12-31T04:12:15.572506Z","data":{"character":"90.1","kind":"faction"}}', '\x802e98aa24a96c62507bf824494434a8466b638c48cb2cb76fcef964995e58ba'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.637565Z","data":{"number":94,"place":[94],"id":"ccb57021-f720-438e-a42b-32542d2d70bb","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9c2ef89872551b8e27d155723b5d1a54a9fc95cc2a6aab987e767e9c72cff2a6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 219, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T04:12:15.637565Z","data":{}}', '\x2e0824514c93884e596a5203057a74762dbdf9eacb9bbe4ccb66d33c26694803'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 220, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:15.664462Z","data":{"number":95,"place":[95],"id":"72c9ba4d-c6d1-492d-9c0e-ebb37a282be7","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":95,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57ae1de3e5c82b91bbf430e94eccf1b7c5a54ab333e91c3566d8d5ac05cfb344'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 221, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:12:15.664462Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xc969019253e4d7d1e8d3cb40b3cc0908da9787eae85edd744b27ac0202e601ee'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 222, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:15.756538Z","data":{"item":"28302926-d340-41ad-8c6b-7585350e220c","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xb515525dc626b30a642d475380fa7f8e01a36a0c14ae0e785637d1c1f737f901'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 223, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:15.863849Z","data":{"item":"4c5ca8ff-6393-4928-a6d0-cb0b83e45632","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x9eecdda2b34d7859acd5483f41395411e147a2cec0bbcbca91d01a37fc18a173'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 224, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:15.957900Z","data":{"item":"0d91ef56-2beb-4708-ad36-5c312368cd11","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x5a1665b1f5240dc02b3528ee5d3b6ff7057dbb4973c02a0e9e5e3424fa30fe1e'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 225, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:12:15.997279Z","data":{"item":"0d91ef56-2beb-4708-ad36-5c312368cd11","notes":"Let them argue first."}}', '\xe3b59ba03c1e53e98c1552afeb17ecfd87632ae14ba75e835859a9839e070bc4'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 228, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.149638Z","data":{"number":96,"place":[96],"id":"d726d76b-962f-4359-8258-28b45ef1c130","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":96,"source":null,"by":"","prepared":"4c5ca8ff-6393-4928-a6d0-cb0b83e45632","held":false,"let_out":[],"shows":[]}}', '\x310dfa6fc06c35e41e684516e2d1e367146629522c0f2fbc93d912d77ee301e6'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 229, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:16.149638Z","data":{"speaker":""}}', '\x7dd853b1437308630ca010820e1016c14aa53b31baaa58579a0b727f4d89c7a7'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 230, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:12:16.174757Z","data":{"name":"robur"}}', '\xcf9e8eaf7638fa0f031cc4cae074bcbe784b8a91075215bd800ecb73b6e22145'),
	('5a2bcfa7-f056-4bfb-abc9-050e167592b9', 231, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:12:16.185741Z","data":{"archived":true}}', '\x4ddd942b70e68c33ac62660c554dfddc9dd525305003ae112da6697d421cd3b6'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:12:16.517109Z","data":{"name":"Untitled","system":"reves"}}', '\xfcf4775104d9ecadce4dab4a6c7aa9b9eecaf7f68f8bf73f3808389ed62c4517'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.519941Z","data":{"number":1,"place":[1],"id":"5938fd70-8448-45d8-b45b-73bfdc9c02fd","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x27a6fa7940327d12538b6cfbdb0694907d11886e2bf770ceb6254733fd7a6ec7'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.519941Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7ff855289c9731a4af89309528e15e18d0de6a2eeaceb5f813a8ddeec055a04b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.535757Z","data":{"number":2,"place":[2],"id":"4952abe6-60f0-4ffe-9b15-b3cd7b14623d","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x71ef4f60c9d1c410b5f0525c7222c874f39bc9d1693b7722480f1c4e4d6203d3'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.535757Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x3bb06bd1e276a4cf1e7fe3ba3cde23722d8f984352a641d569db725a77ca3fa1'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.550304Z","data":{"number":3,"place":[3],"id":"6cc05e20-9899-4e9a-b311-d358685dac0b","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61d94be9c37a3c18d178ee5f254d9c498e15828faf6d6ce42c5c1ffe12ba420d'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.550304Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x349dbce704c3ab539058f58c57ea3a842058f581d245de3c81342a14077058f8'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.570719Z","data":{"number":4,"place":[4],"id":"6cfee1a0-7b02-4f98-96bd-677155bac50d","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff85a7cfea1f2c96aab6b288858f5d0a475217362a8c31d30f727a8cc7a86cd3'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.570719Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8bad883d25df74f0d99e820c9cde2330b301d6d089becebcc20f8d8b420fcdb5'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.587541Z","data":{"number":5,"place":[5],"id":"122815eb-6bb4-4738-bfb5-3e5a651b936e","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9af13c748307fd0d1d38c60c614cbda0b1ba7e70e646e88102c0c1064e42304'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.587541Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x81e1e9035415342a0aa02727d64072ee1a6b2719ef905d918ce9888ea67d7920'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:12:16.587541Z","data":{"character":"5.1","sheet":true}}', '\xd17f22eed2d39ac272fb6e7fc142bb96979df2fd23c9a6219de0f4a020785880'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.622141Z","data":{"number":6,"place":[6],"id":"043e8044-10f5-4ffd-8f02-d9db39056a80","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4f7da1ba16ac7197dfbb4a6ad20cc7afc8ec88f5c5ae0fdf92519b0e89c2388'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:12:16.622141Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x768d64edd2b5d05da7715045d3d506965231423c37dc376712851f206f6b942b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.666351Z","data":{"number":7,"place":[7],"id":"b53c136d-99bf-4117-9c80-1cde1927dc9d","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88d51f063ee0894050f3d282af938a4634576033ca5742214bd0c1d209b24771'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T04:12:16.666351Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xe9667742f137aa71fcfeaedcf67b37af3cae22f82956f6869f6f1ca7627992a9'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.697986Z","data":{"number":8,"place":[8],"id":"e177e310-189f-4e6a-913e-d21d5dbca8cc","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ad71643ff1d3fcbba42cb73e96b45052b7fb82c3eb27dccbce62e7dfe947ea6'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:12:16.697986Z","data":{"opposition":"margin"}}', '\x8a32e1a387f119de2621a7b786133a7ab59bdb539d902b315bb7bd63d32ed2d8'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.699052Z","data":{"number":9,"place":[9],"id":"03fdf6a3-3071-457c-b46b-67acaeba2199","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbec7784f0eebebdfbab7a9ef979f61b79d70b107061b2284d3ab0ec9b104f023'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:16.699052Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x565c258485933833718eb163fbf772b8fb54141d1a3d287f6b66c783dd6b7c63'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T04:12:16.699052Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x13873d5194aa72ffd112a2023f78cc0d810c5420b048bf2c24067c230b030cc4'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.782049Z","data":{"number":10,"place":[10],"id":"c5875387-b642-4b1e-adcd-410c61128ba1","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd36b00bab578b2bd4c2b0b03aa5dd84ecfa4978b13cfcf278370131e6665f10e'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T04:12:16.782049Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x444db659e5b3b0ce66473c9f1cea74cd0db2cdb78ce31a817d32aea451ca03ec'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.783482Z","data":{"number":11,"place":[11],"id":"e6f43d53-9e7d-4d8a-87a7-742143732a01","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3998855d6a97a4fc388fa770f3392e16f77f230346e234299e2e52601c4c4ae6'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:12:16.783482Z","data":{"opposition":"margin"}}', '\xd96b1f86e0c79ec29d386301ae1c460d6a74195bce51f4d768ce31051a113a56'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.788651Z","data":{"number":12,"place":[12],"id":"8e5c84cd-a79d-4695-a659-82195bf67b29","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc31a90170d0ce4c1d333ccc0c61b5f03a62f97a7fc02d8c7ca42644271fc44b0'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T04:12:16.788651Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x9991047f7bd8fcae208767fd8583094b700f6a2f4fdf1a8b5a9ecfa36023e660'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.801132Z","data":{"number":13,"place":[13],"id":"0b5994d6-8797-47d7-b291-97667ff897e3","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e9f533b029b612372407708d4f89f43be776b905d377f264d68ace1d0a4c170'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.801132Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xef66f929c57c9c8c3bb6e47f9c719f49f496d27dd5d9bad070e4160190fa6839'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.802829Z","data":{"number":14,"place":[14],"id":"b7ed8820-6e4f-40bf-b316-8b9d20cbc617","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3562f7bcd3d956090d29592ef86549e83d37afcc1d4cfa316cc53c9d3a39aac2'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.802829Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x81efde9d2b42e677bb39fe64478e4c11b68827b0a28f34ec68609d0747694d9f'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.812398Z","data":{"number":15,"place":[15],"id":"e19dbe6d-4b90-4569-9900-e33187b55266","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdadbb95b817518d814710a30e4647afa52b0a3a0f0698d756a0d6713b8a82775'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.812398Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x2caf6656dd84c7b0d559f2761411696370bf899bb564d872b56bc17362a4b7ee'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.812398Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7e5018df3809ebe0503eba90a4f353c2dcdf8058ab8423f772716c1c447423c5'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:12:16.812398Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\xe717f5f69b4736936ff99437710c4fa8166207f77c8c481a418e202224984820'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.815322Z","data":{"number":16,"place":[16],"id":"1d70f058-ad81-4786-8f76-939dcbf2d8e9","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x30935a398d43aabfd4f3a4a453cfa1dfc7336661fcc68a9e050958afb091dc7b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.815322Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x2794f89b8471939ccde4008e215efe347e7e337420e4a998cc546ebc72291e18'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.815322Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xe810f39420cca8575d12ae07996c6cec92a05daf341ee42f2d5bab733843f956'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T04:12:16.815322Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xfe2cc249a4d2befdab8f1b274366e63ddd7317313000e1be1ed2afe12a8d4313'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:12:16.815322Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe097302422225d401a2e14a2fe273eec611a5c06c1c3ff0388d4916510b03a48'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:12:16.815322Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xcc087a374f1382973c0a407f5833f1a1598e5b2735f7e926ae88e37c25596a56'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.827150Z","data":{"number":17,"place":[17],"id":"37bb7073-49ef-400d-9eaa-d8df93cbb0cd","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5816cc8f63fe1772f714622c24e817cbac04d385179b8d7eed34c904bba038cb'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.827150Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x73b3b0690912ee78427cf331506ca1c8ccafd1347c9457234be581d05a1da48f'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.827150Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xc2ae8a2abab2720689ce3264759ed66bb1abc0a96b264713ff4c0de799c71756'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T04:12:16.827150Z","data":{"character":"1.1","outcome":"escaped"}}', '\xf81349c343c0c6c52a332ae3a7cd509910ee1f10447ebdb010619969381547cc'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.837743Z","data":{"number":18,"place":[18],"id":"aadadf2f-ba5f-43b2-b29f-5d625d849d83","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23c75a4dd30ea95de8ef72751dd79c3fbe970654b005a78f196eb252ea2f6c4b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:12:16.837743Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x5ee04ef624605bb55e9bbbe93ef62fd97a98a1b4bac87e3edd2cec93d6174ec8'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.839074Z","data":{"number":19,"place":[19],"id":"c4aa80ff-b71b-45f4-855e-234cef4293e4","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d3bed80bda4caba087d7c26ac3b5a7a2237ff206a2e34c23b5e0b39f87d88ca'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:16.839074Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2136632af7c3f9c0763c75233a060d3c01304c359b975afc12d214f7f6f33b76'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T04:12:16.839074Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x9a4c2ec1a5e5326b83d5ba88fabae13e48a2027886c74a0136b441617d77eb4e'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.947495Z","data":{"number":20,"place":[20],"id":"39a3d34a-da19-4a0e-bc60-ef9e091e2b2e","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c3a379d146e2fbdb061111db5ef0af89024e6745a0c8a481b931d5bd75444a7'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:12:16.947495Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x88ca4fc9d9e93444c9a67a97f7f511bda7cc6c8ae9aaa05caada0a675044dfba'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.949341Z","data":{"number":21,"place":[21],"id":"7440dbca-d11a-4b68-93d5-74ce64a2bf7e","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1d98624e2aa029c0d18c2e52de40e2f59d4ad8ed01cabcce38090c14c75b455'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:12:16.949341Z","data":{"result":null}}', '\x52c88579adc358282bd430fb181f72df17e2330aeef3d211a40a8e25eab3757a'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.950233Z","data":{"number":22,"place":[22],"id":"e7a36c2a-ea41-4eff-9bb8-f0b5a31e71ee","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x417fddd9315cca5f8dd3e0a974b9d99ad2dff3a25576e50d7a6ed57a4019c0ca'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T04:12:16.950233Z","data":{"character":"1.1","levels":null}}', '\xc027dd29d58a68fbf9d41471e3c353e4124bb5dc4384502ebd36033315f5f92c'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.951591Z","data":{"number":23,"place":[23],"id":"52e5d0ac-732e-4627-88fe-cb5fe0f66fd4","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18755feb7939f293d1dca63feb0b813f8cf977e31ab35eb7cca97a3a49fce7dd'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:17.128969Z","data":{"item":"99245050-43a3-4139-9b0d-a75e2971aa4a","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x4e1fad6397ceb299e6b9ddbdfd53ecf2ddd7cc9633cd861e770f0c58d6a12f05'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.951591Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x109be3fb017fcc6725a4eebda6e954a0cae7dff8d659c0234cc23901cbf60c17'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T04:12:16.951591Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xe66e2b8a0a2ea103a810e9e771388578d068b1a7ee3ab0814c7461413a2eca41'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.965872Z","data":{"number":24,"place":[24],"id":"e10d4f36-0484-4934-9e2b-a026a7a84c07","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x320d3467d19f7ce8263f8827478c10d7a4282a9588c698d8e42fdcacd74b271d'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:12:16.965872Z","data":{"minutes":360,"rounds":0}}', '\x56e05c1b2b04843fc724730d6d4b41df36d30ef4ce83399ed5bb98650e13a8df'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.966993Z","data":{"number":25,"place":[25],"id":"d2c0dda5-eaf0-4140-884c-14176ec9e912","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9694736d60c2512079a56f8bd0f9f74fa7db42bf2c6257b323351fc5209e6127'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T04:12:16.966993Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x66f5e7fa6720be119bae41e1e62214ca378fd8f78ea92520792d8be383eb70fe'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.976189Z","data":{"number":26,"place":[26],"id":"3f14b660-5cb6-4216-a0e4-61478356d374","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x728689d18a20177eeabb789bfb461785f626931c5a247aade146b18fd0489906'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.976189Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xd9145e7e9e0cc62c52f4308322f4327a26ec3aabc700dcd0ce41616702c27655'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.976189Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xfca1ef0b3115ef6557ee67207555d6c2ff9dd728106207f699e2753abe530b8f'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:12:16.976189Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x2fb4fed97cb072936489ec60ab3e0bace7589b2b15d64a70c61f5c0fdcb1b735'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T04:12:16.976189Z","data":{"character":"6.1","steps":1,"open":true}}', '\x4043083e6decc87f62de9b03bdfef6390215febfed909bf76dd2f31ddf9f185a'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.979097Z","data":{"number":27,"place":[27],"id":"5f685ce9-cff1-457d-899c-1c1ef67161aa","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5227a9f5c846a05e0f7cf133f261f873d3d1455f0ae7111c91ef82339ce0bf3d'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:12:16.979097Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x6049b167f282846bf94415850597e1c277721e4446570260ccd71d855c1c9c3f'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.988943Z","data":{"number":28,"place":[28],"id":"2188d53d-501a-4636-b672-9107ffbc09b6","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d2b2d576fd84207d97ca4bf103d6b2b6646ad8b57e5156b88278a5a07191b0b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T04:12:16.988943Z","data":{"character":"5.1"}}', '\x4a08efff73ebd2928270d5e6a0fa8b653b70acca29e91e9d1fa0b856712b3eab'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.990036Z","data":{"number":29,"place":[29],"id":"9b9772a3-bba4-4cb0-a6b1-e791a04d6576","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x892ed10ae7500d05278984f7f3999b4fbca4d84126f09ac3904ffc79369b6ea8'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:12:16.990036Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xe26c5bc2af15f75eec6f2fd4a50a565d823c66a8a066e2ff1ec2a3aee97dc50a'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T04:12:16.990036Z","data":{"character":"5.1","levels":1}}', '\x782c1e81bd1158d9616a102f5ef22f666b99b3734838230f47c4eed6e54d373b'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:12:16.990036Z","data":{"minutes":1440,"rounds":0}}', '\x6d2ef60e797a304b645c40e74cffabe2efa9ae36b4d5f452f1392e429c131aad'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:16.999876Z","data":{"number":30,"place":[30],"id":"96b1ff3e-ad40-4ca5-a031-9cb780bb6320","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x63a90750c1d2a41d125ac6a50ebfbdb5d7e16e582cf4c903db8f2dd5b024e591'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:12:16.999876Z","data":{"ends_fight":true}}', '\xfc442828763acf32bd4154790608ff5cb36dfdd305cd2d31f95d62296a9b0474'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:17.004817Z","data":{"number":31,"place":[31],"id":"d89fd88b-ed7a-4846-bf26-7dac2ac883d6","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x35ab01c36ef16b1d06bfe7f30d7081b3846f05df61866d8890b71629b89d77dc'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:12:17.004817Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x663f2999e89318181fc6435a96ddbcb05f76481f86bcf40d55002b76a6f098bc'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:17.238114Z","data":{"item":"bf0cda09-adf8-49bb-ac02-3beddd0284d0","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x4a0cb43b5f3a93f52c3e0f93e78ab9d4c8d5996b7e2c83de94c8e5d796b51b37'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:17.341639Z","data":{"item":"ef6e053e-607f-4df8-af89-94684296402c","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xf783c08964b6070b814137db69abe350eaae767794cd0f721f8034d90cfce3c1'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:12:17.406418Z","data":{"item":"ef6e053e-607f-4df8-af89-94684296402c","notes":"Let them argue first."}}', '\x1ed088e0da4c601519e1797562ac304181ce4f479c14a581b1b5b990e03f3c10'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:12:17.440766Z","data":{"item":"ef6e053e-607f-4df8-af89-94684296402c","rank":0}}', '\xf2bf9111a56cfd569438e0e7bdb530a8d83decd1d58243f9b8a276ad96f607b3'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:12:17.483277Z","data":{"item":"99245050-43a3-4139-9b0d-a75e2971aa4a"}}', '\xbe03a49a97bd08f52cb1e6d2043f05ec2a6b6b592d348b8be3a173139ace2d27'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:17.557126Z","data":{"number":32,"place":[32],"id":"52f201cc-6630-47ca-8e75-17404c72befa","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"bf0cda09-adf8-49bb-ac02-3beddd0284d0","held":false,"let_out":[],"shows":[]}}', '\x1a20d7a3a82cb2fa2f433fc53a640ca140d81290fe63cc67d64cb35f2031518f'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:17.557126Z","data":{"speaker":""}}', '\x678d8915b057376f8ab89a8fb1971197ddcc50317ef2f65347f995d47c3947ab'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:12:17.576143Z","data":{"name":"reves"}}', '\x17e0defc57644480a783399421b58f4532b809e16e8de30349bada6ae173b016'),
	('2ce6a8e6-65f4-44d4-8e03-6e4254ed033a', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:12:17.597032Z","data":{"archived":true}}', '\x22b50766a55d5cbaa5c85c0042439d3050623e1093c90f973d8a1d4c8e212480'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T04:12:18.063538Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x976fb9c43abd47c9b3152a31ee89decd1a54795ea1429d11a3fc7d20f38bd5d0'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.072705Z","data":{"number":1,"place":[1],"id":"1cf67772-7ae6-4f62-b2b0-70f7333cc929","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7d725ad783e9bea5c31b55ef260e00d09b15f1d8512c346bfc347265c9a91af'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:12:18.072705Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbe64f42281fa770f3195c2e86c248b5436009c3ff62c70d5ed0069ac76d70452'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.086885Z","data":{"number":2,"place":[2],"id":"cdb2d417-9f99-4341-9069-c46d0ce037d3","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac52a19d7188fac74ce869901e14bc836d1720ab2ebd86dd1d429593278cff22'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:12:18.086885Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x852ea1d86518a49741c8b202514d9c676c0b9d01e7a157aafcffc1d54d913a83'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.104779Z","data":{"number":3,"place":[3],"id":"26c1e54e-1d50-4225-be6f-8998adba753a","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7494af7e0aa9a5a225e4fd38c17b0f5a8813937c9dc4c1c9afa3499651cf9861'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:12:18.104779Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xf091b7aebb3dcc84b1cd77a22d078eff4e00d51daee7707bd9897ac407097a7a'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.129250Z","data":{"number":4,"place":[4],"id":"a9643f16-11c2-48e0-a4e4-ad853c3b093d","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb45c2eeaf03fb9d6ead4c58bdb3ec78f353e67802a7e65d59c1b48f8e30e25c3'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:12:18.129250Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xfcdb609335bc17c3e58e21c0d9ce4e612afb5dc2a26f9d02c9fb8a476b438b13'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.135626Z","data":{"number":5,"place":[5],"id":"5239ed69-4dad-435e-8ac9-3ceabdd3b541","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88a448ca72732cd7fb12e8b6dab22cab7573f5cb3aadc5bb174c682b21353ae8'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T04:12:18.135626Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x5a58dc3e78f14ea120bd0282382874e70af4f05da87486a9e2adb0e60c4961cc'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:18.135626Z","data":{"gauge":"dread"}}', '\xb5ca5b35ab168c08e219f18647c1f054a4cb783b6042c97830e03a04c36b5bbb'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.142723Z","data":{"number":6,"place":[6],"id":"a6a2ec5c-724f-449c-beb1-f439fa9fbaf4","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ab3f36dd353c2b996d94928285c4ef7eb01d66e559e8b97253ffe90dc792c3e'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:12:18.142723Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\x245effa32ff07df527236e8ad34ca8d84678cf41cc2f82dc45c3cbf29a75f347'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.148279Z","data":{"number":7,"place":[7],"id":"51ea942e-0b2e-4a27-bfd2-ddbebcab478b","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb8bd37ae02b1ef4502891f06a4fcad43ff8879dd2e9f1569a7408aab5a33ba4'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:12:18.148279Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x9a75481f9f7bb472209a3ee622bf39c18a64c890844bb3c1420ea984dd01750d'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.149697Z","data":{"number":8,"place":[8],"id":"eff6b937-ad6b-47d2-b07e-0f25d37a278c","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x640756bad2b692e506f2cd7cbf8f04a4989bbbcdbfa1fadf28853aade66865b8'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:18.149697Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\xde85bb8a0d6bd2ff296ca52639e5566e3cb03279157ee40bcb837005e561f74c'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.157397Z","data":{"number":9,"place":[9],"id":"9307f0ec-424b-4c71-8000-398286ea7b4c","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcef92c4350d4b200465ef16474c1778b045545163705c172f0f0e4a74b0baf5c'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:12:18.157397Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\xdbb55703afecad5bd7eb9ecec01839d193b31e0e1666bb858c0b5feaa3815b99'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:12:18.157397Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\xdeef0d45daa88ecd73cc24365ee57e97da11023f1913b64c01a04e7c4aff33b5'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.158969Z","data":{"number":10,"place":[10],"id":"bececf60-3a9b-4e07-97ad-2e8f67ec7681","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f49d3e285e551e093d875ef8876b8e76fad89f6edd7bd4f36c0b772c180eade'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:12:18.158969Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\xf63b2a76bdcf7e7c74df71862562cb50d9bda20ac524d81482adf95b9ff9fb3f'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:12:18.158969Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x1c00c65202221d7ad69c2977c300624a124ddce6cb700f77243b4544109780f6'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.170154Z","data":{"number":11,"place":[11],"id":"2c4c5615-f309-4834-861a-78d9300d338c","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe43b4463d0a44eefcf8149868b9f2a06a5683d28ff0273a5c71cf7626bc0cd63'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:12:18.170154Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x403f67fd7444f9b45dd31616cdc7faca3df547fa11395dea6a427eeb0a7c2232'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.174654Z","data":{"number":12,"place":[12],"id":"7d60140c-bcfa-43d8-80a6-d6c8a1bf071c","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1e7ee5fea1aee8d2607088db7e896f38ee1a3336325d6222218449caff0a432d'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:12:18.174654Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x9e741fe2bfe31e59e4d07f715ad9e488906ce608a3750403ffffa498ad20abac'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.188547Z","data":{"number":13,"place":[13],"id":"17a5bf1a-243e-4753-abe7-891af8961809","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2bd9d6f241daee842f29994423a99e189203a24dd0f7cba32271c381333fb0dd'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:12:18.188547Z","data":{"character":"1.1","use":"defence","target":null}}', '\x597c38c4b5d61ac8f23e3e77246dd994b09917452dd2070ff870685160f9ed77'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:12:18.188547Z","data":{"character":"1.1"}}', '\x0a3fced411036e608fd9233e3d5c98816f9d103c93e1c8279ebc409a6280265a'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.190811Z","data":{"number":14,"place":[14],"id":"0f387e2e-fc70-4fe3-be27-d51207ffd42e","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xecad6bd42860f9e7fcf3c8c3768c71c46396b3cb74c0570d65b5bb48ef0d0a20'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T04:12:18.190811Z","data":{"character":"1.1","trait":null,"points":0}}', '\x7af7fb27b5a9d5a1dd411c19010f7ce089530f3773246077e81f1464556d9625'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.197856Z","data":{"number":15,"place":[15],"id":"528e3d06-20de-47a8-a291-5dd649f6192f","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7a0ef98a7b2f2fdba7a33b6f25bd01537e0207c87d0f64387f6f230aa568e69'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:12:18.197856Z","data":{"rule":"zero_trait_out","on":true}}', '\x97a9143b2472e498980bc5df7781cfee68fa6ecf7223231286c27c668511918e'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.198840Z","data":{"number":16,"place":[16],"id":"70d1f4da-b36d-49f4-8932-241fb36a9563","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x617e87875d611f3d67efbc4ac707e6f1cf8e0f4da9281ed8fe4a36d8e7953959'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T04:12:18.198840Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x546172d536f6fc662e599623d27fe64e4f2117ad2e1061c3bd99fdf5ad1cebba'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:12:18.198840Z","data":{"gauge":"dread"}}', '\xed6e884d987233a9459db6e9380ea108824c6bb26fbeb54a4e771d7c9fad89cd'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.210460Z","data":{"number":17,"place":[17],"id":"d8fec097-ca2e-4128-933d-1e92ce373e5e","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x26056a37efee0c02e90543496f9ab878a542dcf138bdc3df98191acffc56114f'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:12:18.210460Z","data":{"character":"1.1","use":"glory","target":null}}', '\x47994c3f67d80ae85132278734f946128f1ed96d9fdced8f9e23e970857c0749'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:18.210460Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\xf90e95839468479c1338213e46986da7573fdfbb083cc74912921714dd876926'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.217518Z","data":{"number":18,"place":[18],"id":"ff85a8b1-0e1e-4fde-83ac-7f3d4e3ea77a","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c161c36ae5aba42f593c5fb3cf1f689c6bed58315cab3b0b7e0f990af7cda95'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:12:18.217518Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\xbbe62b26e3ff032477bb73582201c0fe4c6250f8b2a481ef682d7e6da67cfcd3'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.225892Z","data":{"number":19,"place":[19],"id":"cf014b0b-4eb4-426f-8603-682bb2fd85ce","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd902291993cc546dde3489fd7ec6c526ec46547cfe3c05e17ad3a05545f2c27d'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:12:18.225892Z","data":{"character":"1.1","accepted":true}}', '\xa9278fb15c522540d372a5fe78c211f9d083d755e0b3f59e0089ca931bc5e6fc'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:18.225892Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x0e2e8783dbc8b2fc3f21ffc647eccd870c36614c9e25e544482834a8b24d685a'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.227397Z","data":{"number":20,"place":[20],"id":"3264b3dd-7785-4d7c-b631-24db8d8eed1d","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf17fce87eae258877aa96b9d4eb13827108588e636656b18b96ad9656c8e0d22'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:12:18.227397Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x0ffb82853317bf0fc68ee187b89e6551ada08af63768c48c1779a34fc0e8fadd'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.240347Z","data":{"number":21,"place":[21],"id":"7ab14d1f-4fab-46cf-b037-d5d8aeab0c38","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0457b72479162ecc8e14f9d22e4dc9e4ae372df587b4214a063bda386045fb07'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:18.240347Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x151b37b19a6662e7db2ad2230511aa45e789f595bf385d19441131d808e69d7d'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:12:18.240347Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x8a1f9cf992d82152caf1afb23f8c037ac7566de2340e32f3c4e48f64aaf4ea23'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.303837Z","data":{"number":22,"place":[22],"id":"6dd9c489-57e7-49fd-9331-a93468227244","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8530238a5ce62e9d2e8af5a55b1c2696bdcc0353a8eaf7646cf1065f9fb7f5c5'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:12:18.303837Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\xb46ee6868105216e5c723b4b024c37d8cdbf83d0d6ac80db0cdc94fab6af92de'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.307571Z","data":{"number":23,"place":[23],"id":"36ca3f75-5700-4008-956c-556509e3bcbe","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf49ab11c3860a2ddcb77281c3c66612d12f799ad8576446475ea80b7bb923de4'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:12:18.307571Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x067cc2cfea579a11735a35d83fdec3ec249aba11fd6e1d84422eedbebdb3c85e'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T04:12:18.307571Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xc3ca5429c21244406e3f576bd3509e4ad52163049ca107fb0d42f396cc08dc77'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.366428Z","data":{"number":24,"place":[24],"id":"96c55911-7fee-4731-bcb5-5a6d895aeed5","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd476a093d7e67a940bb64df9c565ceb8ca30f7fb9b446fe252cd4a6595e12d6'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:12:18.366428Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x7cea38bb7d8864683a507d3a10ab2848dcec6f5048b1c6595ae6741ebe819297'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.378530Z","data":{"number":25,"place":[25],"id":"166793fc-dfaa-4c15-9fb9-c3898a1c5097","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4605356681b17a165da19c8f6e43cbea8470eedab6c373119e449d122a2207b5'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:12:18.378530Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x25ac7a1c24444985b2e6ae59aaf8d87dc6c832d365ef922d891aa1d4ad6a2e97'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.401292Z","data":{"number":26,"place":[26],"id":"477f4472-028f-49b9-af11-80e24fe5dafa","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d8809fc74e58ff684ca2f4874daed9a85883d9b487d054eedabff7d3df362a9'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:12:18.401292Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\xef9de0fe979657d4e836799b631dc8fc7a922d462601511cc5923694dd206244'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.402747Z","data":{"number":27,"place":[27],"id":"2553f527-8ad5-4127-a969-f7d408c2b385","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3982655690fe97a4e89e4dbdcbfc0a466ac8f69939063ee4e6903639be75fe3b'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:12:18.402747Z","data":{"character":"2.1","fate":"retired"}}', '\xba707c3251a77d09e85cf13978c15b3e78a1711b03e2b8748456f107b819e640'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.407432Z","data":{"number":28,"place":[28],"id":"0f38b83b-d307-4813-a9d9-8dcd461e3380","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21c8a30f5978479fc4af834f54e335582e181994f964902346c4ca79f2a12e5e'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:12:18.407432Z","data":{"character":"2.1","as_npc":false}}', '\x3cedebf20b2f38492cd260fd2e84b09970b1e2bc4351fd2e80053c91491eaf1c'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T04:12:18.407432Z","data":{"character":"2.1"}}', '\xee392a871ba06cf97d85714a3bc1ef1ecb8536974210a2fd922e8d2efec2b7c2'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:12:18.407432Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xdd5e978fd1925a7f620117c5b0059a307e3613d87dcef8f22e84e8d62dcbac27'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.446071Z","data":{"number":29,"place":[29],"id":"42e20fbc-0f15-4ac9-ae6c-8d068a2f6697","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea4d1f03f629fc835dbf0120afc461abc61a8032fbf3a75468db5dfd9ebb29db'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T04:12:18.446071Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\xf2d005db77ec9bfb303cd3dd41d9103cc8b968658c1941b1299a8ead838d8d85'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.447732Z","data":{"number":30,"place":[30],"id":"b88d87ae-e0b0-4132-b8e3-48b828e16b9a","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed07f47be62e609a6b678656e83688dbcafd8eab161e1e3b431c37fee22c133a'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:12:18.447732Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x9b4d61c058b13c3ab4fbf7aa0a336ae7fb5b18fbbc667cb084e526d42d238e12'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:18.536023Z","data":{"item":"c3531ffd-e99b-49ed-901f-c736db0942c8","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x1121eac9fc062fd2a3538209068bf92ac81308c41e122641f86544e43471e779'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:18.600781Z","data":{"item":"39e6362a-a980-46c9-a9e6-bb067f30be80","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xf3ecfb344a431de9c902e514e106d0f62c0d565dcf96118482b14f1618f764c7'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:12:18.652065Z","data":{"item":"188a6d61-da46-4a9c-a484-e1d09e4941fa","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\xd564af7cf96fb7266f367a8958d4b8ae85eab0ce3544d905d86b7b3e83044f9f'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:12:18.684963Z","data":{"item":"188a6d61-da46-4a9c-a484-e1d09e4941fa","notes":"Let them argue first."}}', '\xc3963fb2c27ee2edbb5f7ed4453a574ed3235ba594d6b4a78aed1c942e796f56'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:12:18.711839Z","data":{"item":"188a6d61-da46-4a9c-a484-e1d09e4941fa","rank":0}}', '\x6bfd22d66a9196731729153554ef9c5c52722387637d9c64f6968c975edc0101'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:12:18.736202Z","data":{"item":"c3531ffd-e99b-49ed-901f-c736db0942c8"}}', '\x5995dda177c05e400170d6768658559b966dc5bb1a31dd17ec08a5fc19deb57e'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:12:18.810401Z","data":{"number":31,"place":[31],"id":"36ce4be4-4c08-48fd-aed3-4048a8a140ed","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"39e6362a-a980-46c9-a9e6-bb067f30be80","held":false,"let_out":[],"shows":[]}}', '\xc7aefba25a189f3afaa2f3cfaccfa0eed4b557335bc1699e0a75a9d4e1db20c4'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T04:12:18.810401Z","data":{"speaker":""}}', '\xafe1dbacb14e7afce354218e00bff775cb0f3410b421d19fde1a15375b8d6b59'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:12:18.822092Z","data":{"name":"custom"}}', '\xa5ea5de40d90cee8814a6fa7356a86975cf17011991c0ab8e4d744ef663dea48'),
	('f5ffc73e-8001-4c79-af0e-ee0e2171323a', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:12:18.833800Z","data":{"archived":true}}', '\x60cc3ec70dfeaaa84cb2598161705d2bd590f57015adef3598c32505bf33392e');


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


