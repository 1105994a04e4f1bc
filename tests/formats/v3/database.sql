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
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 1, 'a1ef631b-d945-4fdd-bb82-5c296c582705', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 2, '2f3baf68-e1a8-4222-9113-507552184662', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 3, 'c916eddc-4aec-4423-aaaf-ad7cb2a61a7f', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 4, '2d3d9ca6-8c63-46db-bc0c-799a71857d64', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 5, 'cb3462ed-1a5a-4c65-bf1e-bbc6b2dfaef2', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 6, 'a10cf4e0-0074-4168-94aa-b8bb9a07516f', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 7, '445f5530-7f1d-49cd-bd8a-29276d476c2e', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 8, '3a7dbe17-91a1-4b04-8fbc-31c98c28a8ab', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 9, 'faa4ad7a-5661-412d-a8d4-0052b8abf379', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 10, '29ca8385-59d8-48e5-9f7c-076ea16358be', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 11, '88584bf5-bab9-42ff-87a2-fdb2a24090b7', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 12, 'ea74e491-85c9-4991-a2b0-2bf6cbd7c8c4', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 13, 'fd01d351-853e-4552-9b44-883a28098d8e', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 14, 'a5408ce9-2971-46bf-905e-894687051bb8', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 15, 'aa4fc330-f644-4d24-8282-b0109297f5e5', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 16, '82588fae-6ce5-41cd-b82d-1febc1da9d45', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 17, 'eef54fb2-bfc1-4976-8e99-171743f655de', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 18, '82edce61-2e74-4204-883a-75a601ff457b', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 19, '7b3e555f-3d05-4ba8-8817-0e45ca2b254d', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 20, '48694e83-46fb-4f42-a6ea-61a5ccb73559', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 22, '7423a161-7366-4380-ab70-2dda25f9dce0', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 21, 'be9cd9f8-2881-48ea-81bb-b92cc825bb49', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 23, 'ee6fedb1-ea4f-49a2-bb75-c8b9194cb71e', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 24, 'ce500c75-18ad-4198-82fc-ecc3468d2a72', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 25, '1df95d74-638b-4535-90c6-57aba647b303', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 26, '7211b195-000f-471a-987f-7abda87da99d', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 27, '36641c94-4c58-481a-8ae8-bf21be378141', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 28, 'f713f31c-f689-4efd-8c78-15f903ce27ad', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 29, 'ccf84059-88da-496b-9052-dbd0133688a0', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 30, 'f298b24a-2d18-49ae-85d3-36f357d4b690', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 31, '693b8489-fb49-4b71-904e-cf3977395a63', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 32, '08b05a30-53cb-4424-8698-7b924914b26f', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 33, '27fc0327-949f-492e-b809-d74bed815901', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 34, 'bed2e416-7001-4a6f-b5ae-fa2be9a47411', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 35, '1d41e848-d7c0-48d0-90fd-98ca205a6e99', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 36, '5229d42f-f219-4050-b3d3-36b9a9b6ca77', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 37, '6a04cd11-f372-4e46-b792-0cc06ad82056', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 38, 'a8ab285d-a8a9-4cb1-bd24-8a15c8e7762b', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 39, 'ec727c8a-7eb2-4e4f-9e11-4de7db078479', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 40, '7964b420-8326-4144-a9c5-bff1667c2ff8', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 41, 'd2252aea-9167-49fb-acc1-c362e6ee06cf', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 42, 'bc096e3f-0276-48f3-8558-4fc0cbaa0107', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 43, 'fedc593c-8b3c-4578-94bd-f99c237fa654', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 44, '87dbf541-a595-4ae6-b622-2e0081d5fa32', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 45, '86bebcd6-8261-4ec4-ab90-c57dfba999a5', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 46, 'f114c9ee-ec6c-405a-9bd1-2c49a15f874a', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 47, '3b8a8d4c-eb89-481b-a30b-04f56f544bb2', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 48, '1330cd9e-0937-4b7d-987c-4da7f8449728', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 49, '7307a524-1aea-4742-82e1-2e4a7a233a66', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 50, 'fff68f0b-08c0-4d43-8642-4364dc5060dc', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 51, '27aa7312-f336-45b8-9da9-7bcebd048441', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 52, '60544809-2a53-4b81-86af-6d11fbbf28ba', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 53, '0d150bca-f4e9-4cf7-b803-707e95828a52', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 54, '3addabb7-381a-45d9-b407-d088a69502d7', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 55, '5e2b1bda-b5ee-4720-97a6-1850794e1495', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 56, '6b0b2463-b980-4ae3-89e4-91d9491d1bed', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 57, '7945d54b-957e-4d15-8fa6-368888e765c8', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 58, '0fc96147-7d27-4df9-b076-fb2deef14e7e', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 59, '9662cfb7-fd0a-42e2-bba9-aac9ef7dba8c', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 60, '913b690a-93a8-4e8b-b6ea-71add58124a9', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 61, '25b4557b-8026-4219-b891-03988ca1ea52', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 62, '031ace1c-43bf-47b1-b987-d0e4e2e99862', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 63, '3c2fb465-40e0-4324-9f69-356e122bd012', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 64, 'd646ac87-9886-453e-bc1f-1aaeaa6863ca', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 65, '690e1425-557f-48ed-ae22-574457bc9a88', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 66, 'dae16be4-bc6b-478f-9a9c-c56f8f194f9f', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 67, '34a6e925-9229-451e-a595-137b27b4e0ee', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 68, 'b955ee0a-24cd-45a6-b756-d80b2e2af6fa', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 69, '0dc91cd9-039f-4557-9b9b-ff2bfb10be68', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 70, '74cc72b1-ba9e-42f4-9783-8296c979e96b', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 71, '8896e1ee-21bd-4c17-be8d-9e03ab06cf7f', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 72, '7419f9a7-a81b-4de0-bc2a-8ec800853072', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 73, 'bd6f4f4e-6209-4bbb-8b90-ebe25f2f05b7', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 74, '869d2865-949e-412a-852d-dd35b7e6363f', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 75, '98d505fb-1048-4a88-bbad-169443f6ae5f', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 76, '2b8d0889-f102-480a-a9ac-ad82ac369ee0', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 77, '4a286b49-f666-4559-b77e-805905cde40d', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 78, '5d1234a1-137c-476d-a9b8-599082f252ad', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 79, '14a5adde-1cbc-40e7-a6da-253c2065ea43', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 80, '6414d387-ee6f-491e-8237-dff8429f0c00', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 81, 'defaa081-20ec-47b6-8a60-efc48bc68472', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 82, '3f50c670-627c-46c3-ad8a-390c3efc51dd', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 83, '7d4f127a-285c-4e1d-b77e-afa9820bf575', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 84, '7474a27c-abce-4744-b80d-4d7d44765202', '{84}', 195, 196, false, NULL, 73, 84, 'chat.1', NULL, NULL, false, NULL, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 85, '5f6b7381-8d5e-4e62-9464-01d5a9ca0574', '{85}', 202, 203, false, NULL, NULL, 85, NULL, NULL, '3c8117b5-5f31-42b0-bd4f-756da9f0d86f', true, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 1, 'bb41b432-0cc8-4a82-9c79-3980557d874c', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 2, 'c123d795-8406-4c62-b00a-12d8eb467396', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 3, 'fdcb21cb-7a6a-48b3-ae1f-78f914c1a246', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 4, '3503c05e-8e60-4abc-b45b-f16e3091c356', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 5, '7cfed7ee-8982-4e88-9324-484f4419b278', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 6, 'c3808346-6faf-4846-97ce-2584de91893e', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 7, 'aee81af0-dceb-4edc-a46c-2875e5342709', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 8, '6278bd4e-9612-4d1f-9383-bd8b74dcfffe', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 9, 'a589679c-422c-4631-9ff0-59fa882b253b', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 10, '0a53ed08-d620-49c3-9627-8f8c97fe5714', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 11, 'b337b3ee-fccd-4b6a-9b87-7cbca792e3ba', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 12, 'cb1a5798-fe43-4e96-9fa7-c33756a1b397', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 13, 'b77667ae-778f-4134-bdf2-9577f49f4bad', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 14, '5a5c4bf4-f974-4e76-b2a4-186d61f9b3d3', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 15, '4ce618ac-fb70-4dc3-ab7d-e3276756d63d', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 16, 'a6921062-c520-49ab-a791-2a56d957f06a', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 17, 'e7f4f5fe-48fd-4e82-b87f-74ac4d41ad0d', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 18, 'f21c9d8a-10cc-4ca0-a269-82cfbc281c2e', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 19, 'd5e70ff4-bbb1-49a7-bfca-16ee2c9882a5', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 20, 'ed6d169f-bb65-44b6-828c-ab5706ebf29f', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 21, 'a7f97970-7784-49a1-960c-2a7c061753ec', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 22, 'fa11bc0e-cf37-4978-9d62-223ca4de2708', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 23, '3e1796b6-7e74-49b9-9a1e-7c662af6de73', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 24, '5f726b8f-4599-49f2-bd91-d6b4b6d99e04', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 25, 'ff49fa95-c3e9-46be-ab5b-212c0c4681e2', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 26, '57910b1d-f4f4-49cd-8149-87e15be80ecb', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 27, '512bdc8b-818e-4a3e-80a1-88b23c3cc850', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 28, '8b66fb00-7b55-434e-862a-f0dfa9d6cc65', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 29, '00c9460b-2f87-4b53-a338-7ea73733ebea', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 30, 'b59b2111-9047-4a47-91b3-ad1e56fd7b55', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 31, '98d9fc6b-7af1-4990-b1f7-97cd1eb8beca', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 32, '9a9461e4-7a1c-4c6b-b33d-17d38f099cac', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'bb00e361-b07f-49b6-a256-545fad740d9c', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{51}', 'star', '{28}', 'true', '', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{52}', 'star', '{28}', 'false', '', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{53}', 'star', '{41}', 'true', '', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{54}', 'fight', '{26}', '[33]', '', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'robur', 'robur', 'robur', true, 205, 85, 73, 3, 73),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{72}', '1.1', 'Léa', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '68242bc4b38741c61c78bffbc75ebac760f6a6fcfa5f1506f59b02a6aa583179'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a23cfb3e55d1ef3a59840f7143fb188e56b1aa4b7965cef7e89fd2114f047a60'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '9ba16ff035bed7ce71e7939a021790e6ba899366877734bd3c4b38be03227389'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '9351a4a783d7c30df2031bd7195ee242ae4a6453c100658e4fdfecfa80e40ed9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '676947ab01f89ca4d5308fa63847685d0fed09ec5a97a320e9af7024be8b6749'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '13867ce81ccc38897327866dcdfdf68d95f4ce680c6c66ad281340b71e5715b7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '21cd5119a6cae836cba1630f33d9adc4eeaf3411289e15e36588ec5825d16eb8'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '5ed916071d356db5585d0b6a98d27d42727d4375a468db5c624c4c7fc8e51737'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '02706572c80d8eafda1605e666bc6351a55ff7cc0d7c07c3c88f5003e30cf18c');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '1.1', '{82}', 'epilogue', 'She never flew again.', true, 82, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 73, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 71, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 82),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', 72, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', 85, 85, NULL, '{85}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{33}', 1, false, 'won'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 1, '{26}', 'On the stairs', 1, true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{38}', 'threshold', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{39}', 'threshold', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{40}', 'rescue', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{43}', 'threshold', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{44}', 'fate', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x04952c8730e7b4053e7fc39d6015e42c61e709e09194bfd01792299d2b24f470', 'ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '2026-12-30 07:36:47.627952+00', NULL),
	('\x1073815fc4dbdbc84e5c17893e46737a0df549e3cc8cb6fa8c737d765c35fee0', 'ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '2026-12-30 07:36:47.647885+00', 'Léa'),
	('\x48ad1f7a82e7cfda3183bd379979787516811f0c61cd20111ef1ee31a8e29fbe', '0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '2026-12-30 07:36:48.201747+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '1.1', 'Aïsha d’Ys'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '2.1', 'Tobias'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '3.1', 'Sailor 1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '3.2', 'Sailor 2'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '5.1', 'Mistake'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '4.1', 'Vane'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '4.1', 'Captain Vane'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '55.1', 'Guard 1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '55.2', 'Guard 2'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', 'Coat'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '62.1', 'The sawn beam'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '76.1', 'Mole'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '1.1', 'Ysolde'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '2.1', 'Bram'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '3.1', 'Joss'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '5.1', 'Courlis'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '97cc7c67-8159-4b45-8131-bc88a7bcb430', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '3c8117b5-5f31-42b0-bd4f-756da9f0d86f', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'ed4ef87e-630d-4973-913b-5f937853b8d6', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 'bb00e361-b07f-49b6-a256-545fad740d9c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'ab4392be75eb0d25449866a69faeabd2d2e0b23c19edc4ddaf56863e4d678ffa'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'e5cfd122741d1485ea8403883c5c8c319d5f4f8df69305316b58cb29ee9567bb'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '502ce826e0a0bc2a9f78de1ae17080f28ac297900401cc736014146fe2a889a1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ef6316e89a78d3223397185266f7750d0aa03f56da701d3e62b9906b18f13779'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '5de6a95983a519cb55663aab83ab25d4f4032d7161ff93dc2d2773ad12313a6a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9a8ef45ee4ab1f963f6a6329375b76339719b32ee3ae6c0c9d686f5555c84627'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'd21fd67d8d4d68435260795508d222e85fab12b59189740ca6f55a0b6fecb2b0'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'bcb92b7901f8a1c40c2b752be7ca7e9c4f6fab50353f631a70afb8b1d51620d9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '956d8c4199ae0a7930525aa47cdcfa353931bdab8e26b415dc2567207d0a29f9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'f27fab86aa54332b6a023b9b356ab116a54387e472e16af9ac4b323185339825');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:36:46.322944Z","data":{"name":"Untitled","system":"robur"}}', '\x64dffc4a0062f22551c3781f2245d9154e156feff8f333c6c7805ab73e64585b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.323486Z","data":{"number":1,"place":[1],"id":"a1ef631b-d945-4fdd-bb82-5c296c582705","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x267ee275770b272ff24952b389770e61f6b1f8348da90ee3f11170da75d38c14'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.323486Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd08cb3f14d27bbecd8942e2c83fe85d212c1e7e87158eea70f1860f7dac2821a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.359071Z","data":{"number":2,"place":[2],"id":"2f3baf68-e1a8-4222-9113-507552184662","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x528befcb1571e8c10a382a688c705ab9503b4bec99b74457275b4e045fbb6e6e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.359071Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe698481545de81fdea720743f92dcc45e2de74f3cc1b46985af5194a8a3e9199'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.383629Z","data":{"number":3,"place":[3],"id":"c916eddc-4aec-4423-aaaf-ad7cb2a61a7f","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb570879e9a8a3c8bc998bfbfb21dc34844dd3acd4a5330f8cf1ba0c5ca91bdc'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.383629Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xae926c9b5412f1e932fac5083ee058d7ebbb70420a5aa8fe0ce6629c38becbbb'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.383629Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd584822b062e9c05c6210c3f69adc4f6318f719e3ead32bf8f03597efa103437'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.394996Z","data":{"number":4,"place":[4],"id":"2d3d9ca6-8c63-46db-bc0c-799a71857d64","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe5f19da13f63c7c95d51c7550d066c3e05e094cfbf078bd182fc39405e6a9334'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.394996Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xae2aee67510e8c832f7fe1f84753a6b9d9d37d1add9bb0b6bca09f830d54521f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.405107Z","data":{"number":5,"place":[5],"id":"cb3462ed-1a5a-4c65-bf1e-bbc6b2dfaef2","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5037deff95b16727ec53bda3c8d8d0da1f1b6fc8d3783973eae4166715dc73b5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.405107Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb9d0b51251c0f2a946d6eb53723b4043d581a770b0f1ff6c0ce71f0cb3d2be5c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.420829Z","data":{"number":6,"place":[6],"id":"a10cf4e0-0074-4168-94aa-b8bb9a07516f","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3859126068e5863289243472258f7eed71d8a98b3274c98f9047e957150ea82a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.420829Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x3c6fafd425d915f6a54e761f28c458ec8d57972d486e5da1a93e7bbd2e12cda9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:36:46.420829Z","data":{"character":"5.1"}}', '\xa16e24543c5914701413c83e215491177e3f7bcac20f8fc9849aff97d92df57b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.485618Z","data":{"number":7,"place":[7],"id":"445f5530-7f1d-49cd-bd8a-29276d476c2e","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ac6cba289725234bdeeea641e3f1c01fed4958b07df4742d3e7a9063f4e02d1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:36:46.485618Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xe5434e3286c54e1fc1fe0d8b929e292dc938839b9cb792576d5654aef5100817'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.488884Z","data":{"number":8,"place":[8],"id":"3a7dbe17-91a1-4b04-8fbc-31c98c28a8ab","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9430d5c638629134c5595cdd8292f06b18bec467de65bd35253856741b44277c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:36:46.972481Z","data":{"character":"55.2","benched":true}}', '\xfe5fb4d660e2bbc736335158313e1c5933e2cbe68df7d5d5d5f7f4585660a26b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:36:46.488884Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x2b0abefeaacc9f4ce272a2e16a9f124539dbc3120118b8ef24a7b269340d7fe4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.491931Z","data":{"number":9,"place":[9],"id":"faa4ad7a-5661-412d-a8d4-0052b8abf379","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x143abdd342c5c1a817664b47e227ff37e033a21bbd66f58c247b59752d754488'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:36:46.491931Z","data":{"rule":"nemesis_lock","on":true}}', '\x9f3b617454ca7a35df6452e2165b6b280b332b3a9d9b1dfc512874cbdc8004e1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.492694Z","data":{"number":10,"place":[10],"id":"29ca8385-59d8-48e5-9f7c-076ea16358be","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x704c4f1de96bfbb0c748e20a4c94eb4274e3e45777070fa58181b7b3e502ea13'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.492694Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbeda3318d98b3003f691a7ddae56df3ddcffe0144dad2a9e15a2485b5ec971de'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:36:46.492694Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x7afedc9708e2dad0444aeb32a7789ec2f2ee0e329e7b873827aeb79389203e43'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.515037Z","data":{"number":11,"place":[11],"id":"88584bf5-bab9-42ff-87a2-fdb2a24090b7","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7fea5e5393bb7a51dc2db7c7f3087b70dbcaf80811670285ad1c4908882293d6'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:36:46.515037Z","data":{"rule":"zero_trait_out","on":true}}', '\x59209690671146594eeef56d789828d465f83e729ab9481cc72899605feb9375'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.516022Z","data":{"number":12,"place":[12],"id":"ea74e491-85c9-4991-a2b0-2bf6cbd7c8c4","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17af86610760ae31e7ef95ada9d1c5ba657cefe9bc560b15592a7655bb8b3526'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:36:46.516022Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x1e1e9441742efc89c8935bd86eb5a9f1c15df467c7211f79e0b5d3729de83c94'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.524404Z","data":{"number":13,"place":[13],"id":"fd01d351-853e-4552-9b44-883a28098d8e","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8608b3aca2339e06dde290e0a025960f0f108336508327092b57260d4367798d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:36:46.524404Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xc04df776a3b625ee6bfea67794c00501487a7d0d96c761532c69caa596994d50'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.524404Z","data":{"gauge":"alice"}}', '\xf8dbe2ce9a689bc203e026fbd1ffb9e1aea111d89afe21e40deef840437ec2ba'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.526532Z","data":{"number":14,"place":[14],"id":"a5408ce9-2971-46bf-905e-894687051bb8","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2683b2425286375bf2fbd481444e4912bd2865138c52483c180bed0fed989752'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:36:46.526532Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x1fbd2efbb8425e135ae3fe4a1ad97f2b7f6fbfb35f537518f488266aad5b3980'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.526532Z","data":{"gauge":"alice"}}', '\x45dbb47d0978b3c0a343569331896c5f1627d59699ee24a4cbc2402e67d9441f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.526532Z","data":{"gauge":"vertigo"}}', '\x4870c2e580118b3757fce2af4ac06f3e5632890a793f76bcd51a126054f8b2c0'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.535005Z","data":{"number":15,"place":[15],"id":"aa4fc330-f644-4d24-8282-b0109297f5e5","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x27a9cebf523d91e620f90b6384839fb654733ff629991c4b020b174ac586da53'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:36:46.535005Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x3e46adc388a30a6c14d8e5e78c4dc68d34bfb3891e34b4ad922eb5034758af12'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.535005Z","data":{"gauge":"alice"}}', '\xa22bad5593da6d37c496dc7d2ef42c6074e7176f53bc2143e110f81c7f6dfdc5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.539399Z","data":{"number":16,"place":[16],"id":"82588fae-6ce5-41cd-b82d-1febc1da9d45","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3231e5d38c184a59d1234a1d03ed1ae092ac6a5f4938b7d51e66569e700194a1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:36:46.539399Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x35e81f298df1637028e6d86e96b726a8862c78a18556750e408fe3bba2a24c2b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.539399Z","data":{"gauge":"alice"}}', '\x7835ae84b7aa90e76275523af5e4300fcdda374bd9f4c4deb436bd50ac335a0e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.541107Z","data":{"number":17,"place":[17],"id":"eef54fb2-bfc1-4976-8e99-171743f655de","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x751603f7da405d9fe7579d70c201a609a5a5f62af3d3f1ca73dfa0408570b5f0'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.541107Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x33728e5063a9134acb02c747fdd796939a154c1ff7a9354256c7d8912c5aaf26'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.824815Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa382bf5cef8cb247a64c6a521424bac62d195eae765a1bb0dfca563f8d3f583b'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:36:47.725433Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x987ebc82e551227674c6cba37163834a639b70f35d25d61ddc5469f9f05eb6b3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:36:46.541107Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xb78be600038dccb21e211be6fd16bfaa2666bb35dc8d13de65d1646ab87fd1a8'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.591669Z","data":{"number":18,"place":[18],"id":"82edce61-2e74-4204-883a-75a601ff457b","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe22ccac86727dcbe72bbd57ca386ade75ffe30cefce1eb296056329f2d63a410'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:46.591669Z","data":{"speaker":""}}', '\x3fde7dcb864306eba1dbbcbef38eb7a0134dacdd468cc718b98284c48521c2a7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.592627Z","data":{"number":19,"place":[19],"id":"7b3e555f-3d05-4ba8-8817-0e45ca2b254d","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbceb67c7081eb5a5c22c1e36884ea36db63d662cf9032b683f319535d3c180a1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:36:46.592627Z","data":{"action":18}}', '\x6c7d74c14ab358791d554ec9c22040000e02f79c0ba9f6ae03796dc060869934'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.636258Z","data":{"number":20,"place":[20],"id":"48694e83-46fb-4f42-a6ea-61a5ccb73559","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfded71e0e7f55390e7064f4e44fa9c3c31a715773a3c021a38ebe16063914218'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:46.636258Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x967d45e84e7078829fe6e60d9670afefa29ca2087710a92edd548d35a9021c7a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.636258Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xabddb646233a8a1a3a7907580f4bcc70f4671e6cd46e6f8d191dcdda4af0f7c4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.642348Z","data":{"number":21,"place":[21],"id":"be9cd9f8-2881-48ea-81bb-b92cc825bb49","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14a64e303fa756b57b47684b4dc8d8aa5d020b761e24a4c161a8a7e019b07f07'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:46.642348Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x7c529dac7af399c8d743139e5b9f529be07be8b4c0229da7d237eae9b98418ea'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.643774Z","data":{"number":22,"place":[22],"id":"7423a161-7366-4380-ab70-2dda25f9dce0","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2b2c3367820f0e9d980f210d8d74591a026275610bc4b178d742b39538cf02fc'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:46.643774Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x2298bbe4d92158f84eaa8176d903fd1683be56e0e6603f992b38e4f475f888ee'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.644763Z","data":{"number":23,"place":[21],"id":"ee6fedb1-ea4f-49a2-bb75-c8b9194cb71e","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d920482fbf985e09fb5df896ea5bff3e692f13a0b35ae18f97fa94f94120b05'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.644763Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xad754a3966639400ec10da0a9fa3d2ed0894ca058d5ec0ee99c822b6d409548f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:46.644763Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x6d82a446f21229dd9af48343b887bcf34451e389b3ee3ee87cf38262b3db35cd'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.721767Z","data":{"number":24,"place":[24],"id":"ce500c75-18ad-4198-82fc-ecc3468d2a72","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb71f650e535f7e6db4bfef590068712d750eff32131a0a1720c2df42be1e7cf'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:36:46.721767Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x20146cfa97b695af1b48ad4527a6db95a2908805606435935814a1778883303a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.724992Z","data":{"number":25,"place":[25],"id":"1df95d74-638b-4535-90c6-57aba647b303","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ab4af966daf02bdc5f4185bf5df6077a4a0500767e38cf952f98f7fe2a0292d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:36:46.724992Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x1ebd969e350842d5480aba7704c21b8b83347e97c3c99faf3126f477cc2028f8'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:36:46.724992Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xf177315f040e3a064fd89c10c0715629a272f3ad4f5944ea555e3b959841683e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:36:46.972481Z","data":{"character":"55.1","benched":true}}', '\x14327a69db322542e12592bc7032451b803a7de0ff706a6fc5df8e6374e88e36'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.727485Z","data":{"number":26,"place":[26],"id":"7211b195-000f-471a-987f-7abda87da99d","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3fff4e26bdd92652f6b936bb525c501ef421aff5f4584d710ae047687881785b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:36:46.727485Z","data":{"title":"On the stairs","lasting":true}}', '\xe42107f0b663d385550c6b901832eaa46b8c2e0aa25480992af2cf7a5dbf5b89'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.730656Z","data":{"number":27,"place":[27],"id":"36641c94-4c58-481a-8ae8-bf21be378141","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4bf07cf5b5d0a5379318bb113ccc2308342c7870bdaf20d19ab0f26b526f961'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:36:46.730656Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xa23e3d5a568ec4ec86ad7155ea263536d652eaebd2e7cb3ca9087180f3d8c372'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:36:46.730656Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x95d3f141c785745f43ecfdce3f849630bb03df817d45b85f0101f1491fd877cc'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.732451Z","data":{"number":28,"place":[28],"id":"f713f31c-f689-4efd-8c78-15f903ce27ad","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf77f608c68513ac275ba0526bf2d634ba807e7166d6bf9f0eb073e45d1107ce0'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:36:46.732451Z","data":{}}', '\x282f94bc8c91106145afbad01a21a104706d29525c2ec3881993cb3c7a6912c9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.732966Z","data":{"number":29,"place":[29],"id":"ccf84059-88da-496b-9052-dbd0133688a0","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51630470e27fd3acc58cfbd9ba674dbc649d4c2dd3346661bfee44e6085cb2fb'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:36:46.732966Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x07ddce1bcdba73f31b487463e738fb3aa72f09dbabd47432455dc55e1948a20f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.734033Z","data":{"number":30,"place":[30],"id":"f298b24a-2d18-49ae-85d3-36f357d4b690","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x787ac53fb792cb003de2cd153f50246fcd827591dcd02c2d557833560dc431d4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:36:46.734033Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x6da742fc959fd3872203b78e629f4e5283c3536c88f440410b1ba17106b2878e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:36:46.734033Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x5c0ddcbeef662683e56aaeab99452c8c396c10b52fec6bdd19667257add67113'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.736385Z","data":{"number":31,"place":[31],"id":"693b8489-fb49-4b71-904e-cf3977395a63","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ace3115d4d9f1ed2944110aa61f97fbd132ada34dbb93365b14cb3418dd1480'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:36:46.736385Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xf420a9df23eff54648bbe95826d6451e4bbe5e3f4504392a27c389777367540c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.737244Z","data":{"number":32,"place":[32],"id":"08b05a30-53cb-4424-8698-7b924914b26f","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7b6e069b110433ac45a7f565d10855e833468152947134196f4f2c82ac46c3b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:36:46.737244Z","data":{"character":"2.1","use":"defence","target":null}}', '\xb1e8f075eb6fdb2ce85831c0366ee18c5bd0c17ae6ced69b45fd494b17e54c90'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:36:46.737244Z","data":{"character":"2.1"}}', '\x8397a175370f93d749236204448c1cedc5ca114104d457d056597d6f8d6a4424'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.738206Z","data":{"number":33,"place":[33],"id":"27fc0327-949f-492e-b809-d74bed815901","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x64e98f9f612acef03fbc62a89d4f1ab1e10376afbb9f698646e311084fb377a4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:36:46.738206Z","data":{"result":"won"}}', '\x1a2f232703c6272d72365850ba7d66a124e66cc8efdb7e0f3c325ad813fb8668'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.740009Z","data":{"number":34,"place":[34],"id":"bed2e416-7001-4a6f-b5ae-fa2be9a47411","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3310196aea39b94771982e226eef62dd512761e3371c6423bb369e31ab5cc811'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:36:46.740009Z","data":{"character":"1.1","trait":null,"points":0}}', '\x9efb8a463eb2cf66698c18a3499561d572a1c665e47272b3f1f3864610814fa5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.740876Z","data":{"number":35,"place":[35],"id":"1d41e848-d7c0-48d0-90fd-98ca205a6e99","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd2ef20adf10b535048560a2fc0615d2768379a7dada41836aea100aea08dd23f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:36:46.740876Z","data":{"character":"3.1","fate":"retired"}}', '\x4eb4f6a320270af0bd4edfce61282b5f0e6a8298d15617bd6da066607d1eabe4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:36:46.740876Z","data":{"character":"3.2","fate":"retired"}}', '\x811cca66a0b8fbfa082c6fe6dcaa023d8e985cbecabb96ac94d4b90406404ab5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.742434Z","data":{"number":36,"place":[36],"id":"5229d42f-f219-4050-b3d3-36b9a9b6ca77","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e0f9bad9348a1e60ce09893c60e88b7dee980de967bf1640c132849202ff7a5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:36:46.742434Z","data":{"character":"4.1","sheet":true}}', '\x81d1dc6aea2d8604db47bf2970140bc33a35b0731fecd44f62f01c83400207e4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.753872Z","data":{"number":37,"place":[37],"id":"6a04cd11-f372-4e46-b792-0cc06ad82056","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xedfb8f128affb15844fde07590e403e4356323239031bb36216f387218f5fa72'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:36:46.753872Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x87e13c64151c786cc7477ddafae11fd21de46c76183c886b669963bdd8549340'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:36:46.753872Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xcbef97c92de5e072272c736548d790fb257ba31c20158887cc843a8e6dc8ec40'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.783216Z","data":{"number":38,"place":[38],"id":"a8ab285d-a8a9-4cb1-bd24-8a15c8e7762b","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x214495083e4f31b8e9b205c3493364cb0cd67911c79ff7334c9591fb09506cb4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.783216Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x1c5842f5814212c9391fae79e0a36cd6e0fb1c4335ade636b2fe65fb3ac8c81f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.784773Z","data":{"number":39,"place":[39],"id":"ec727c8a-7eb2-4e4f-9e11-4de7db078479","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5f90cd9579daf392d41488aaa81c505b2c74b6f590e5d1d30cf0dd97e5f3e657'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.784773Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xd45f98f94faeb81ef837a5a4b3bc40d76e1d522454ec9707a67009a3c22828f7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.790935Z","data":{"number":40,"place":[40],"id":"7964b420-8326-4144-a9c5-bff1667c2ff8","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc784a93bd4df670db000256803d5dea40b5e5fae286233257409285e85edfb3d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:36:46.790935Z","data":{"character":"2.1","helper":"1.1"}}', '\x50ea4da44778d377ad82247c35235c330f1aeadf21e5d11f661b59653d3d04f9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.790935Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xa312288be829bc305261ec97669714c5f82c398329c0af6e5dc252563dca3b6a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.792792Z","data":{"number":41,"place":[41],"id":"d2252aea-9167-49fb-acc1-c362e6ee06cf","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf69df6ce996b7f96eac07a7b81633d336a4e071401b00174439b2b630e525fc7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:36:46.792792Z","data":{"ends_fight":true}}', '\x4215f996a4edf4fb03a6af4e9132c8ffe7ba04c00426e5350ef8f525dd52850e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.800493Z","data":{"number":42,"place":[42],"id":"bc096e3f-0276-48f3-8558-4fc0cbaa0107","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3df98dd24a7e2daa2912907ee60293c29365d0111b0f9096cb799f9ad782a798'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:36:46.800493Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x321fa2bb4dc67e73af8258d00c8755363ca779bf1083ffe528e3858996561bab'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.800493Z","data":{"gauge":"alice"}}', '\xeb32684b28f1ab3fadebc11dd55d34bda23e950bfe84cf69b387a1b785fa931f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:36:46.800493Z","data":{"gauge":"vertigo"}}', '\x5c9333bfdff2e2e18a11224a3a096e01ca800958420deab191403eaac687a035'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.817714Z","data":{"number":43,"place":[43],"id":"fedc593c-8b3c-4578-94bd-f99c237fa654","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74f8b63add618ed7891b72e7a1e0d61b043b8885aa07d294367806909fdcd4b9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.817714Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x1852bc17f68d84fffd57d08a9c31897a2a79f74881cad90478f6501fe30fe9a9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.820433Z","data":{"number":44,"place":[44],"id":"87dbf541-a595-4ae6-b622-2e0081d5fa32","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5678e1239329daf4b2c579dfe4bad51951170fac91baea093a32f6716e1d7c7b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:36:46.820433Z","data":{"character":"2.1"}}', '\xba64fa40f8acf55d4bd9441ee2431c11db26bc716e3eeb937539c0d8b152e667'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.821429Z","data":{"number":45,"place":[45],"id":"86bebcd6-8261-4ec4-ab90-c57dfba999a5","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b5620570ecacdae9c9c8e237ffb35930de6462321c338579b58a461c7188bde'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.821429Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x43338424aa616b74f3ee90f56fabb5cd78a2d89a1d7c6715ced5a1b7b40e99d1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.824815Z","data":{"number":46,"place":[46],"id":"f114c9ee-ec6c-405a-9bd1-2c49a15f874a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4585974177123eccc3cb34a6f2b984002fab0f33a613dbf6a4fbf8af36bc0b3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:36:46.824815Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xbe88dbb613430446358e776d06c1eb466f304dc6f751cd15b540275135edd6c5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.863936Z","data":{"number":47,"place":[47],"id":"3b8a8d4c-eb89-481b-a30b-04f56f544bb2","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c53aca123eb4d5ec9da0922e6ff3677432bb157f8b8fced6d9aaf706d310309'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:46.863936Z","data":{"speaker":""}}', '\x9ab957ee1b0fa072b0c7026dc882e2dea239df290d6bc3389aecf4a8132d5ae9'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.864918Z","data":{"number":48,"place":[25,-48,48],"id":"1330cd9e-0937-4b7d-987c-4da7f8449728","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0be17aca4721fceb7261fcc39d50cdd18057bc643836adda863e3745d8a32984'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.864918Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc5634f06f8ad9ed299a26545c686ebb32397173eafde72bf8718152645a1e17b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:46.864918Z","data":{"speaker":""}}', '\xd9879e46b8e2e3157a3053770a0531e11de89dfbe1a3d53c5c07ee0fa93d343d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.905443Z","data":{"number":49,"place":[49],"id":"7307a524-1aea-4742-82e1-2e4a7a233a66","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b9cfaa613353fd1e63911c99b89aba1fd373a14daf551452e4e4463f0e80fc2'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:46.905443Z","data":{"speaker":""}}', '\x5145a6cf86724de9eeb0c4d52fd519dd5b14580b429a4a07add33bfe8ad67d4a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.909758Z","data":{"number":50,"place":[50],"id":"fff68f0b-08c0-4d43-8642-4364dc5060dc","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefdf30cb8dd448f7276b155fa78e460343d46bb947b9d084bd1fd4ea0813c68a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:46.909758Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x07b57306887c45daae4c8ecf87e090d833f9b2ec63f3182227f65fb3d8dfa896'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.943806Z","data":{"number":51,"place":[51],"id":"27aa7312-f336-45b8-9da9-7bcebd048441","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xacb380b1817d23f0e916264a3e96f0a44d85b000a8bfc74a731fcd2dc0f66251'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:36:46.943806Z","data":{"place":[28],"starred":true}}', '\x96e501e047fb0d09339d501e4b32e22ea1fd3c19eabd8c5adf452914d3366a51'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.951059Z","data":{"number":52,"place":[52],"id":"60544809-2a53-4b81-86af-6d11fbbf28ba","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x81f9df5ab3e7cea2daca5d05b072b2c01ee5cb4d7243311f9af9cf6a566d33ed'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:36:46.951059Z","data":{"place":[28],"starred":false}}', '\xf2d65c67c7f9193e6c825ad7a7ffeeb0b98fc378cafdaa67383c64c4444c9fda'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.957876Z","data":{"number":53,"place":[53],"id":"0d150bca-f4e9-4cf7-b803-707e95828a52","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x032100845a1e55a138330dc2a109f0b5ba920a41893b5f681acee25cfef3a221'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:36:46.957876Z","data":{"place":[41],"starred":true}}', '\x11c7c976935e836b4ded3281c293a570f8d62877b6bdb30370f2222f8c1c9c9d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.962057Z","data":{"number":54,"place":[54],"id":"3addabb7-381a-45d9-b407-d088a69502d7","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d231ea94966eddc8814993853288a0ffcc16dbaafdbebdcc7b33779d721540a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:36:46.962057Z","data":{"place":[26],"last":[33]}}', '\x27a37deddfa721162e282e25a88dc02e62ac7d4a1577dcbfaf47b9cd3fc044ca'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.968312Z","data":{"number":55,"place":[55],"id":"5e2b1bda-b5ee-4720-97a6-1850794e1495","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6abaf66de090c0ce71e6e474b8b30aa2928c627693a21080a501d629d3f17d8f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.968312Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7000c69680530411a4fbd87e9856d4cc43ad4702a4fa799b97421a26ddf6b759'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:46.968312Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xad5ffe5a8bbaab0fbd3d802800b403edd548553c782c82ffc3c5ce7cea50b794'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.972481Z","data":{"number":56,"place":[56],"id":"6b0b2463-b980-4ae3-89e4-91d9491d1bed","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2e603ec797c7337cf8d19fc2155ee655606e80f8094dc9ab241f2deebb4582c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.974320Z","data":{"number":57,"place":[57],"id":"7945d54b-957e-4d15-8fa6-368888e765c8","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8979747f31d72997151b6a284a4a6307198889b1a9a1777a831f5b7053954299'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:36:46.974320Z","data":{"character":"55.1","benched":false}}', '\x271b725ae2afaff4551af7d52ac2973f029874783abd4b561332bd462454088c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.975130Z","data":{"number":58,"place":[58],"id":"0fc96147-7d27-4df9-b076-fb2deef14e7e","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x66bdb5cc100a8aed076df85774bef6f9b0f1157959eeab74833aa8388d77b691'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:36:46.975130Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xe5b29f83e5e0b77461fcd8fcddbf55f31c3c995e3e0139fd0ff3a9c1a36c0874'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.978467Z","data":{"number":59,"place":[59],"id":"9662cfb7-fd0a-42e2-bba9-aac9ef7dba8c","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6581c942e2b3134001ec754e4ade065494329e3a672563c24eeb2c7914ae3b9f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:36:46.978467Z","data":{"place":[58],"words":"They all bow."}}', '\xdfc0730d6ce547bd342e1faf5ee62e5e34c9918cec7228fe3b0fd2a73ba456da'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.988140Z","data":{"number":60,"place":[60],"id":"913b690a-93a8-4e8b-b6ea-71add58124a9","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd0d6ff0130157bb794e9c1994eac52d6bf0ebd9f3a8cfa8cd06169cc2491d47'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:36:46.988140Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x0afe21d6c82a4240a8874627fddd03e1e5ce3ecbae9266cd69d581b9912fc4ba'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:46.996750Z","data":{"number":61,"place":[61],"id":"25b4557b-8026-4219-b891-03988ca1ea52","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2572cfb319b0ec2fe7e18f510f0965d365fa7f06fd2f5554eab2ab092cb043e3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:36:46.996750Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x8afef955026d9d99773a753baa439d17f950709aab24f93d3d3ff986b97b355c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.002687Z","data":{"number":62,"place":[62],"id":"031ace1c-43bf-47b1-b987-d0e4e2e99862","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ce437590ab89d0566948fdbb9713b75f4356a7878b11ba8944e83dc89be02f3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:36:47.002687Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xf11d1a58b615f5ae7707c050c632fbbf7d25a9e50d9619a263f9bfb45f37486a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.008240Z","data":{"number":63,"place":[63],"id":"3c2fb465-40e0-4324-9f69-356e122bd012","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bf118858bc4d760264d67653c1c05f374eaacd360620ea3780d05db70f66f5f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:36:47.008240Z","data":{"item":"60.1","holder":"1.1"}}', '\x8e4583f1c20611071b07c20d64babde734523304cd97e622738a9c3930f6e5ed'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:36:47.008240Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xc34d6b24a16462afcf75520f9014672d950308170426c8785079faa2e2827ccc'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.018775Z","data":{"number":64,"place":[64],"id":"d646ac87-9886-453e-bc1f-1aaeaa6863ca","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54ff42f5b126fe324f1d1883450a57c341f3fbfe736e7eb418ac26e069c8ba18'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:36:47.018775Z","data":{"item":"60.1","armour":2}}', '\xe5824ce742a3979ea51022aa6487b0e190e25d4d943a5622aa24d65556b499da'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:36:47.018775Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x9ef372d20bf0be26e13196d8d95a32172c0c1d1b5c3313d744f31105e678aac6'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.026995Z","data":{"number":65,"place":[65],"id":"690e1425-557f-48ed-ae22-574457bc9a88","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2449465ac269c629db73b2aed7918b2cb54b1c106826bc90c731053337e90626'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:36:47.026995Z","data":{"character":"1.1","for_gm":false}}', '\xf032abb9539b00df22ad4b64d42d6062557c9543b25e505c38f85cf9da68a157'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.814634Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xef06494f6e2767eef969e398c324c1566a32df6fb36110a93f462ce910e6cc5f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.172118Z","data":{"number":66,"place":[66],"id":"dae16be4-bc6b-478f-9a9c-c56f8f194f9f","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xafccedfb1894deeb34dbb8d56947d0444596819c87a2996f58ffa4672427859a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:36:47.172118Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x205f60bc4936565713e9577a677fe7562efaebacf6f17bcdfef87f338f3d5a9c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.191862Z","data":{"number":67,"place":[67],"id":"34a6e925-9229-451e-a595-137b27b4e0ee","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cf98df2ce24c9b0fa393c4d4c959cbc0d76c8b29e2f0b3e350b7856b2d2f43e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:36:47.191862Z","data":{"thread":"62.1"}}', '\xed0b3a509dbe3dce8323ebce499e5a8a687ac33234fc8cf801a067e6110d68eb'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.204068Z","data":{"number":68,"place":[68],"id":"b955ee0a-24cd-45a6-b756-d80b2e2af6fa","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc418eaba72ba263a03d5d9251eba9c04d250a8f30fee6a11ce492ccf4af3657f'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:36:47.204068Z","data":{"character":"55.2","fate":"dead"}}', '\x0282014cbad23c52a85b2fe2e8444d8559f488aaed4b09331c5de684cf5b30bc'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.209453Z","data":{"number":69,"place":[69],"id":"0dc91cd9-039f-4557-9b9b-ff2bfb10be68","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x85e086075a49abfd3eb40d215201b774d0e596ec9a2dc898674bb38643e281bd'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:36:47.209453Z","data":{"character":"2.1","as_npc":true}}', '\xa542795e3c68212d1efe149281b3a1d776c734132f703e5a1561f4d767b3b1c1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:36:47.209453Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x3f06f994aad28d4029c9f46864a899cd8ae89d13c2a5984fc71bc99a52c463b8'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.226098Z","data":{"number":70,"place":[70],"id":"74cc72b1-ba9e-42f4-9783-8296c979e96b","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x75a01945d6b7ff544afdf4b6e225ea193d6905af91a95f888e2a764985c499e7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:36:47.226098Z","data":{"place":[42]}}', '\x78d5bff3978099a091d791fb5c7943e93114cde9bdf4f12a4d4df7b90f49463b'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.236288Z","data":{"number":71,"place":[71],"id":"8896e1ee-21bd-4c17-be8d-9e03ab06cf7f","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f145d34126fb98d33d8aa8fd81380793e2d6cff7572ea11cd1de2735cea7149'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:36:47.236288Z","data":{"place":[42]}}', '\xa89f6b1fe0c8126d1ff7774dd50a2e7b90ac26856f185327c432008d8a9e0cd3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.241282Z","data":{"number":72,"place":[72],"id":"7419f9a7-a81b-4de0-bc2a-8ec800853072","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a19a1ca67e8a5698c4b46e8be87f81c3939ec20a069e0cae5f64b4f0de08f84'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:36:47.241282Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xe64851a3c435369fb8904f96f19bb8e9ff9b957c4c8681cfe7bbb70e7600a4dd'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.248375Z","data":{"number":73,"place":[73],"id":"bd6f4f4e-6209-4bbb-8b90-ebe25f2f05b7","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcec7028d0b3868ffdb1606ac3265d1185d6615dc6cd45a01432abb9b78cd8a6d'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:36:47.248375Z","data":{"reader":"Léa"}}', '\x4b4a4c8b4b549230f8f3c6e3f952e8f3765021d614a17def55250273700e92cb'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.249134Z","data":{"number":74,"place":[74],"id":"869d2865-949e-412a-852d-dd35b7e6363f","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d26fa13360716e7ff32ac452cb473de3556acfc044b2619ed99f96a3a4770d7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:47.249134Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xfe912b2ff679fcdf56af5664abea972b8359fcd43c6be04bd05e3b13f09aa364'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.250070Z","data":{"number":75,"place":[75],"id":"98d505fb-1048-4a88-bbad-169443f6ae5f","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x49093017258bc8faa0f978b4933d7470131306406d0d9c417124b1538f8dd49e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:36:47.250070Z","data":{"reader":"Léa"}}', '\xc44e91d06dfa4f082d5424cad335ab4746901fefacbf169acdd745ad31b66e29'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:48.066797Z","data":{"item":"ed4ef87e-630d-4973-913b-5f937853b8d6","title":"Storm","lines":["note secret -- Storm."]}}', '\x074440f74b96c896b73b9c72760fca2de1e59c9be3ea15572c197d5bd007bf97'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.255219Z","data":{"number":76,"place":[76],"id":"2b8d0889-f102-480a-a9ac-ad82ac369ee0","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ac4420c8266790cc74735f9e368ca29c7430f69bf498e2faa2b724f5a43fbf1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.255219Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2ef4d38fb59606b525a894e6d49eeb50ca84d0c640087757254f97996ad2cd77'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.264148Z","data":{"number":77,"place":[77],"id":"4a286b49-f666-4559-b77e-805905cde40d","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x556f77b452e888cbe7a11924efa9de9582399caa3419512faa79c472ba045417'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:36:47.264148Z","data":{"character":"76.1","for_gm":false}}', '\x979d811e331f893a88f50e902825184211dd38ea809cc1c6c6accf433fcd24f1'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.269914Z","data":{"number":78,"place":[78],"id":"5d1234a1-137c-476d-a9b8-599082f252ad","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x64c25c4f885d3425561fc30c7533630514042491f5ba43e10bf4d265406489c4'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:47.269914Z","data":{"speaker":""}}', '\x1c0cc09d13e3e7b47cd272dd20fa67a6297b655627cdbb03fb623ee808656cfd'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.273365Z","data":{"number":79,"place":[79],"id":"14a5adde-1cbc-40e7-a6da-253c2065ea43","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x97125dca6704b6ee0096e8feea2c7a6e7f30d3d4de98eb5eb4e2dadb44fcf6d7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:36:47.273365Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x6210b81af6694d552c6bd17e94fe7d3241fd27b831407db3adbdae8556a300c7'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.275310Z","data":{"number":80,"place":[80],"id":"6414d387-ee6f-491e-8237-dff8429f0c00","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x5726e878ff52966b9165e0ad3e0de31884c5d092fb6059b46474e2fb787d3c25'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:36:47.275310Z","data":{"character":"76.1","sheet":false}}', '\x387ced79f66d5292ffa817955c47a4a145391113e3d9e4b25177b9a32342c3d3'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.285475Z","data":{"number":81,"place":[81],"id":"defaa081-20ec-47b6-8a60-efc48bc68472","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7ef684847b0030f18bc0e44eb28f5aa80f1e18abcd7e9e27cdca57e7fbe724db'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:36:47.285475Z","data":{"character":"60.1"}}', '\xe814b4dc39d4a48d6615baeda65e0541fecffaa099f883e78d7d8a67102fcd8e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.304887Z","data":{"number":82,"place":[82],"id":"3f50c670-627c-46c3-ad8a-390c3efc51dd","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9c9d4351599208172aa51b731db2e8ff1b41ceea891dd4e6105c834c96895b0c'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 192, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:36:47.304887Z","data":{"character":"1.1"}}', '\x7b9bdc9f160893fc7b3efdfb915541c94be21e7885f11f7a60deb2f8439c4c59'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.307245Z","data":{"number":83,"place":[83],"id":"7d4f127a-285c-4e1d-b77e-afa9820bf575","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7810f503ddd50dc99002a077b6aaeea35961f7f99440dc713915e01af95ac73'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 194, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:36:47.307245Z","data":{}}', '\x0fe091104e0782f49883f3e5f2d61622c1264468fa207076552d3e6671553d7a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.313817Z","data":{"number":84,"place":[84],"id":"7474a27c-abce-4744-b80d-4d7d44765202","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":84,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3cdf833ab60fc6eedbf85894e602e2429481fc4b100abe0f0204f384543cf88'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 196, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:36:47.313817Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x41ad086741f4da43130008945a71f3efd11ea98683f09d1727109e8bc191b817'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:47.360942Z","data":{"item":"75e6e149-abc9-464b-b40e-bc3f87614041","title":"Spare","lines":["note secret -- Spare."]}}', '\xce0381e37c7ab11c76e53d4fe24688d75546e9a3cabc4e70ff2a88900df801be'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 198, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:47.419812Z","data":{"item":"3c8117b5-5f31-42b0-bd4f-756da9f0d86f","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x157ab10aad35fc08815df0929005332a71e86fa752af89de0526177d7dabfa64'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:47.452916Z","data":{"item":"97cc7c67-8159-4b45-8131-bc88a7bcb430","title":"Storm","lines":["note secret -- Storm."]}}', '\x06ea29ad4856716713ef58be793a1dbce55817a73b4f798e23271b5f9c474181'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 200, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:36:47.465208Z","data":{"item":"97cc7c67-8159-4b45-8131-bc88a7bcb430","rank":0}}', '\x866b1371a08a8fda988f0c3b8d6e64cd1571cc88715a4164305d094217af0037'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 201, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:36:47.475248Z","data":{"item":"75e6e149-abc9-464b-b40e-bc3f87614041"}}', '\xf0402697cc1a639f9c4a5544cd0eeef6276c09e2ebd7cf2392b695e14fd3344b'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:36:48.085587Z","data":{"item":"ed4ef87e-630d-4973-913b-5f937853b8d6","rank":0}}', '\x79007ae82cb9b87a0de1deeadea12edc4ce7541f1715ce02f99e98ff38a6753a'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.489943Z","data":{"number":85,"place":[85],"id":"5f6b7381-8d5e-4e62-9464-01d5a9ca0574","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":85,"source":null,"by":"","prepared":"3c8117b5-5f31-42b0-bd4f-756da9f0d86f","held":false,"let_out":[],"shows":[]}}', '\xae0a67d63badd9ea9a95940f5c9bba202759d540e12ad65dd7d51fee840eea6e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 203, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:47.489943Z","data":{"speaker":""}}', '\x4bafb2528758e194efe97b49e406f3b096484d8103e7e8db2779f184b1e4a66e'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 204, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:36:47.495861Z","data":{"name":"robur"}}', '\x50af3f1a4dfb03c3c040e1c9bca5c2e0fb778e093635fd8b7fad2ce5fd4136b5'),
	('ad96f515-916e-4682-91ed-6f6ccf6c9b7c', 205, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:36:47.504750Z","data":{"archived":true}}', '\x10cc5a66a11642440d6e1e6ae8aed410186a82659b1ab71297f2452394f5fbaa'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:36:47.661325Z","data":{"name":"Untitled","system":"reves"}}', '\xbab2b3795cba18ebdca8c69e5f1b23b6e28667b831567ac652cb699b75d2ec4e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.661839Z","data":{"number":1,"place":[1],"id":"bb41b432-0cc8-4a82-9c79-3980557d874c","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42b7f43cb20d280a4983321bc39c043c492af5bd09f4733b9c15d122abe02f03'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.661839Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x567c06ee8d6dbe0f3ef8a4f223ffa32994a7ec5f79d3631826f8967ae8a1ff9f'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.673344Z","data":{"number":2,"place":[2],"id":"c123d795-8406-4c62-b00a-12d8eb467396","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x849bcf61a0f06d404da4593c23c2848a32fa659fd7d59f9eadb4a42d6ecf6753'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.673344Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xcb8d9ac6d62e0e20b359e8fa770984a2660c8575ce77e73877ea633b2010d84f'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.683872Z","data":{"number":3,"place":[3],"id":"fdcb21cb-7a6a-48b3-ae1f-78f914c1a246","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a1bb2e849f6ed36263ab5b5f14495ad54274a16114fe93a2f67d098575f62e9'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.683872Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xceb7ce4d53593d1a07d13cb30b1f706efa2690f7346b68bbd168c53ae88dd10e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.696183Z","data":{"number":4,"place":[4],"id":"3503c05e-8e60-4abc-b45b-f16e3091c356","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x670b0f3d2c8236c5f88987470b7ed8a7b4da6b72633a1efbf72a45656f3ab1f2'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.696183Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x448986f5d726854e9f5635a17c494ed1125a8f48360dee9e3ced1e8c480be318'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.707486Z","data":{"number":5,"place":[5],"id":"7cfed7ee-8982-4e88-9324-484f4419b278","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20a22602e51522726bb0c85283e8a95c04b32d43471580c9504e1e3911c6d81b'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.707486Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xd4fdc17057cf2bc1f7b5821fcc9915193a529ac7ab09a53b536600b57c4b9e11'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:36:47.707486Z","data":{"character":"5.1","sheet":true}}', '\x9baf6a27f94e2e1edb42c2ab5e8096c5a8ebc78ae03b0d6142b8310a28ac07ad'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.719273Z","data":{"number":6,"place":[6],"id":"c3808346-6faf-4846-97ce-2584de91893e","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe934af8e6235fddc71b3eb4e2ec18262e12d0caf764ef5d158711c1c8329745c'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:36:47.719273Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x1cf79d256ee7eb6c421def31bc443d06a36462017423fb67128c1b48b02b85a8'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.725433Z","data":{"number":7,"place":[7],"id":"aee81af0-dceb-4edc-a46c-2875e5342709","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b361c6c522c97cf7f38d1f630b4da68c46c21c38e03454a5e0222ac234a4106'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.747634Z","data":{"number":8,"place":[8],"id":"6278bd4e-9612-4d1f-9383-bd8b74dcfffe","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x341a92bb8688abd6728d272ee30836aa49f54734495101bca6e4036168e77e7a'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:36:47.747634Z","data":{"opposition":"margin"}}', '\xd70a45978c48a6f2d98ad80779b5fda21236116a5378cfd36b6598bcdcc01969'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.748522Z","data":{"number":9,"place":[9],"id":"a589679c-422c-4631-9ff0-59fa882b253b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf076213885b95c7e6b3ce4d4a68feeab4b3f48d09cbca21906540a22c83d44dd'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:47.748522Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2f17950a00196b0f55e5344675f6b922d70d95245b572f108c1a45bb7829ee47'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:36:47.748522Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x5ae25a1f4a5e10981cc8d54f16bfb8ff196f64a506b991de04d2d6a0711633b4'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.796442Z","data":{"number":10,"place":[10],"id":"0a53ed08-d620-49c3-9627-8f8c97fe5714","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xabc65c7744362c2ab5e2402f5953e70674ee4c61dccb87945bcd5967807b8a38'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:36:47.796442Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x97cc1e8ff75f341414ea784e810c9ef6210084d5e0366c5d6aa1573e95e078db'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.797717Z","data":{"number":11,"place":[11],"id":"b337b3ee-fccd-4b6a-9b87-7cbca792e3ba","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3a6f21e561c3411630b60170bf087a27491009dcaa5877af7ad679f79426c84'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:36:47.797717Z","data":{"opposition":"margin"}}', '\xc2eb3d511efe3098230d6cf7aaf6eb5896dd11838de24aa382180fb4e655dbde'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.798372Z","data":{"number":12,"place":[12],"id":"cb1a5798-fe43-4e96-9fa7-c33756a1b397","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee5fd35b77c531a9a810dcd671c88aa1f10c1d3c528dcccd5d0c3e5b0406b129'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:36:47.798372Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xfda5ed716318d29190ea3e2c2681f43c76fd68e3390a0a3621c5cabbbf315b16'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.804816Z","data":{"number":13,"place":[13],"id":"b77667ae-778f-4134-bdf2-9577f49f4bad","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x56d8b822a201af3d299b90d244c643d5bd0d968e04a3eee92123411fd192b996'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.804816Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe901a2972f6a278abe8e4df10392f0b1b280c42048a8a6a904ee9833f65171e7'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.808220Z","data":{"number":14,"place":[14],"id":"5a5c4bf4-f974-4e76-b2a4-186d61f9b3d3","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9b468d330347ee62bc9cc3e99d7f0e8e2b9216a25b6631bce351e6209673774'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.808220Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xbd4b27643d4c4c73dbed6321232db8beaf6fc1a532a7dc88cca03b8d67836236'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.809068Z","data":{"number":15,"place":[15],"id":"4ce618ac-fb70-4dc3-ab7d-e3276756d63d","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd16164798114c63d4bb4088e1c098e0e4986cebc1a2a644f00de1d927e61278e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.809068Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x650d485ff0934fdf2281d44155e08dba011bc68ca2a918fa97cfab420549558f'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.809068Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8f257e849228d315e81b963e1211880599d6670de56a530afeefb2fd7e4256a7'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:36:47.809068Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x31edd9873d3420a3a3d74b9a499d3281c61e40059042733dbaac850a91bc5d70'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.814634Z","data":{"number":16,"place":[16],"id":"a6921062-c520-49ab-a791-2a56d957f06a","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6c6261fac621116c9241ef770d83d55321540446aa556e706091ab2097764206'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:36:48.101389Z","data":{"item":"2203b36b-a092-4357-bdf7-8793a7151fbe"}}', '\x652161cdcbe572d8ab6282c07dc9b564b662329ba7bc66707e159f0413b82f66'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.814634Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xa19d54aacb3c22d1c55e228fbc4d9414cd92473d33b44480e231976b70d912fa'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:36:47.814634Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x994e992c694caedee32c057f087a71cfed7f76288b9ead852975e72cb34ebf68'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:36:47.814634Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xe5013845223d890a461d3f3db1003679b5a8f3ad5e35e77faa7f3cd63cd99fe5'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:36:47.814634Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xde338a65b09164c9813bbb14725f408c3e99b75a4dac061f0d666335ac631d08'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.816900Z","data":{"number":17,"place":[17],"id":"e7f4f5fe-48fd-4e82-b87f-74ac4d41ad0d","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccfedec5713bd706aff31bb13660d59e88e337f3b5b21a53ca3a1d52cc6c9de8'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.816900Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa1a0b7a1f949bd67b092927fce5de92b140c748ee7d39de83b729a7de73c02ef'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.816900Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xc4e318c05acb2b2b8f7fbf19988be5d954228af15f665dde281022171d0e06e3'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:36:47.816900Z","data":{"character":"1.1","outcome":"escaped"}}', '\x1d51528f84b9ce8216b6d9e521a3353a36005da8a9ea79127104749e62e5c07e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.822453Z","data":{"number":18,"place":[18],"id":"f21c9d8a-10cc-4ca0-a269-82cfbc281c2e","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x154b46118a10efab82bb621d1eea8e5fc71801d6a9cbbd136b450cea8726a567'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:36:47.822453Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x0f1725be8352e093e049b73718670ed988ac27f7cc55a47f02629863d9e1edcd'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.823739Z","data":{"number":19,"place":[19],"id":"d5e70ff4-bbb1-49a7-bfca-16ee2c9882a5","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23f81c2e34e3300e83daf922a7c175e52e93ec5788f98e8edb1aa5bff607b951'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:36:47.823739Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7161cf1919594ab50c404d75b6ee9a56d965882907f58b561af42640eae52963'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:36:47.823739Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xe9608de25fbe2c9d53dc11c9eaa679228a81e3e02ea61bc3f3e0c8807790b99c'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.880167Z","data":{"number":20,"place":[20],"id":"ed6d169f-bb65-44b6-828c-ab5706ebf29f","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4d8e907849b06fd10adb5ef753c3136ad0c42a6aaa0a1d997c2a0a5c488b223'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:36:47.880167Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xa371f1c265e5faca685aa24f9b3d764b9c9d535e10e045cb2f39cb230019fa3b'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.881562Z","data":{"number":21,"place":[21],"id":"a7f97970-7784-49a1-960c-2a7c061753ec","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9f54a6706ea2420ebe2c22e5aaa5c327c865c7e2d800ee65bb3be479c7145363'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:36:47.881562Z","data":{"result":null}}', '\x55c9cb46f3cb4c5609af674277287b0b6f9ac60354d6ff977145c6276a12092a'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.886380Z","data":{"number":22,"place":[22],"id":"fa11bc0e-cf37-4978-9d62-223ca4de2708","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b09232941c9a8aed689dc62e40f3f65532fea7445a64d82aad5890b723450a0'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:36:47.886380Z","data":{"character":"1.1","levels":null}}', '\x9890503889e9b938d39867a7366ca2d0fd8c231bd14516a5e81cfa661f22d9d6'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.887604Z","data":{"number":23,"place":[23],"id":"3e1796b6-7e74-49b9-9a1e-7c662af6de73","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad16cc4c3281d787dbdbe5b612d3ae494c73a76af0c0a15b33130e19639d1bfd'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.887604Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xefcc505609ba0112d109ab5e3da08634780ee0ee77df226e5ef52bc5f16ad224'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:36:47.887604Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xd1ac04d2ccdcfdef656403ac1e46ba9c30760f7c68b4badf0174cd3cceefcd4d'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.888785Z","data":{"number":24,"place":[24],"id":"5f726b8f-4599-49f2-bd91-d6b4b6d99e04","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xabe7f450cd6b890180d7149133de9739b8dbee9fe8f77ae8e974ac5948b1ffd6'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:36:47.888785Z","data":{"minutes":360,"rounds":0}}', '\x7051616b5479f6b48d7c02eab4676c191a2cb06bc14d6602045d5e1189639ba6'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.889339Z","data":{"number":25,"place":[25],"id":"ff49fa95-c3e9-46be-ab5b-212c0c4681e2","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a6f69c0844d1841e8c71362c391928b05ccbf8d868a190c661f111b80a0b518'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:36:47.889339Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x9b414324252fcc9c724747a80455830c528bdacc636620e337993ecae37427a6'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.894358Z","data":{"number":26,"place":[26],"id":"57910b1d-f4f4-49cd-8149-87e15be80ecb","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6d566f1d522395b5ac7a72f45c4b6b6350d7af89d5d28b0ca41fad22a5dcaa4'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.894358Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x602e9c55fda7fa86bfbe5499eca6b2ea9c89d69111777a821d3a769c0025897e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.894358Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x8e6aa4d63154995baf9cfcbe0926826bfe1185849274e3540eb5b6c0214389c7'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:36:47.894358Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x727b440b98c95f95704dd224ba7e4d6c7fa717801eef288174f70383cc7d6faa'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:36:47.894358Z","data":{"character":"6.1","steps":1,"open":true}}', '\xaa77db4739e38116672527bb4deda0c47f6ccd385256177810f5146808a278b3'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.896282Z","data":{"number":27,"place":[27],"id":"512bdc8b-818e-4a3e-80a1-88b23c3cc850","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1046a06324cbdb8edec9b966645fb37d25d2c3f2278aafdf9901760af8b79a0'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:36:47.896282Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xfcda7e907cc66b68c62fe74c86231212f59f57504bd008a6e8312d6b3bcd6596'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.897167Z","data":{"number":28,"place":[28],"id":"8b66fb00-7b55-434e-862a-f0dfa9d6cc65","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2257b5c49077a7c81c99c040affeebfd65b200ff9ce4e5fbc6bda7055299285a'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:36:47.897167Z","data":{"character":"5.1"}}', '\xaf54334acee83d88ac0ca2210742b836e5befd3d2f7570cb80c694f665880d89'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.897660Z","data":{"number":29,"place":[29],"id":"00c9460b-2f87-4b53-a338-7ea73733ebea","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16cffeae683821a64038857aa9b06ba7b52506218cda261d6c79171cdc2b8ec1'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:36:47.897660Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xbccf93f5c07c81be19ff5ee4d683e48fe978aa74a8348a6c127aaa8fd0efbbf7'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:36:47.897660Z","data":{"character":"5.1","levels":1}}', '\x31ff2b6a84b84f4cd3fc57dd2ac6af7c1a7674762a93633611b438de30d09e4a'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:36:47.897660Z","data":{"minutes":1440,"rounds":0}}', '\x91e771158ed2cf01b4e795462de7e658c6529367378de17c33bc31c2e60148e8'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.903069Z","data":{"number":30,"place":[30],"id":"b59b2111-9047-4a47-91b3-ad1e56fd7b55","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0616e855a0af2bcbb70f7eb6513d93a6c24d599b6f85d4204a6380f722542257'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:36:47.903069Z","data":{"ends_fight":true}}', '\x6d2d5a1c5d28346b26e55f0f8cf9af3b9453b9f265d6f0776b4a808bbad723ed'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:47.905120Z","data":{"number":31,"place":[31],"id":"98d9fc6b-7af1-4990-b1f7-97cd1eb8beca","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x600dad6f0554279a28582b7b816f59a8184f4005b6816c8d075a99a3a20d8417'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:36:47.905120Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x663a6e41851c41017d4e04cd38a4e42824e7bf158e06e664eda1bb6e09f77e5b'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:47.963317Z","data":{"item":"2203b36b-a092-4357-bdf7-8793a7151fbe","title":"Spare","lines":["note secret -- Spare."]}}', '\x9199dad24e680bafb9bdf4d54c9bfed1526ca6dffd47f01a839f28db9c69238e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:36:48.022672Z","data":{"item":"bb00e361-b07f-49b6-a256-545fad740d9c","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xfdad2f61fae2dd9a3ab18c3cb53f8a61c53e6b50917ac804430d9a272720379e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:36:48.123991Z","data":{"number":32,"place":[32],"id":"9a9461e4-7a1c-4c6b-b33d-17d38f099cac","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"bb00e361-b07f-49b6-a256-545fad740d9c","held":false,"let_out":[],"shows":[]}}', '\xdb08cf617e0f375e329ba6daed3167543bef56ca68c1c6ae77f1a5e7d0c994ac'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:36:48.123991Z","data":{"speaker":""}}', '\xd9ebc31f24085f74acfcbee31ad51f407e3483f4e198f9dd84df0be84aaef42e'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:36:48.134571Z","data":{"name":"reves"}}', '\x8f3a7d39ff8a428489f7045d7975b6b33d031b786cae0edab5e2bb9e762e1206'),
	('0fbd2ba6-34d4-445c-b34d-082ab5fc9b86', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:36:48.141967Z","data":{"archived":true}}', '\x31d6877bf6b3b384decaa6d0874eb3910c334dff9835080559285166e2f08b54');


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


