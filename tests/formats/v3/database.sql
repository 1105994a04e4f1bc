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
	('c7278fbb-3be2-470c-94da-03eead58c471', 1, 'ef627368-58ff-4967-948d-43671088e1f8', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 2, '5b181417-55d3-4c12-ab95-b1e990827d2a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 3, 'b6e16062-cea0-443d-ab0e-03219c7264f0', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 4, 'baf16b74-3ea6-4b8f-8a93-ee6de5db3a76', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 5, 'd35d28bd-bf49-4769-9674-935d2e69e9f5', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 6, '0017c361-77fa-43d5-bfd0-9feb454b60af', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 7, '2eb27306-38e5-4d18-9bee-7f02812c0f2c', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 8, '076f4bd0-ff95-41b9-b3ee-89a21ea59270', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 9, 'de49c2f6-743f-4465-a49c-e8690bde9332', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 10, '62e88f85-81fe-4c71-b500-e0b1eb714414', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 11, 'bc9d6336-dcff-4c97-bcdc-9b029ea25b44', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 12, '7ee40385-ad64-43ca-b53e-e2293e5ade3b', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 13, '863dae5b-7fd0-441e-9d27-b4c35f8a1a39', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 14, '09463aa7-0b1c-4294-9018-ac6ccb825e32', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 15, 'bb0226ba-37b9-40f9-81a1-f32dde7076dd', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 16, 'b87650af-7c0f-4a2b-a77b-573f33cdcde8', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 17, 'c9ddda48-e674-448d-be66-30c1968be7bc', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 18, 'd913570b-10b0-41ef-8535-9c39f6ceac35', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 19, '2a1aa4f7-ec20-4830-a67d-464c97555d7c', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 20, '81ae7d3c-e04e-45ba-b23a-c0f9fa0ba8d0', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 22, 'ce789609-58a5-4c95-b6cd-a4970ac896f9', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 21, 'd189eb96-51c4-4f76-ba6f-c1f8759e0a95', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 23, '1f70bcb3-147b-41ee-b2f1-766696fae37b', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 24, 'c67b3f26-0bc7-42aa-b9a6-5ffe49cdac7a', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 25, 'fa05e69d-40e1-4b40-85df-bd62c3815bd6', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 26, '6ea42f90-5f6a-4afc-bf94-271cd34a8c8f', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 27, 'a7a22123-5866-4b4c-92d8-961a22b0363a', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 28, '2400f432-7fbf-4e1d-8626-307afd863ee4', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 29, 'be447198-7c01-4998-81c5-b9ecdba4b6f8', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 30, '6685ffba-208d-4058-9dd9-472c9119f354', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 31, '48952077-2ec6-4546-8679-8d9005b48482', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 32, '539805ed-450a-4f49-a811-61c6fab31300', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 33, 'e57b82ea-c182-4217-8b23-2b6364fa9802', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 34, '5af101b6-70d3-4844-8fd5-ae35429b22fa', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 35, '8ea94807-48cc-4369-96d8-32c2cc6e3f53', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 36, '0453f9ec-77b6-423a-a107-20858d8b164e', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 37, 'a08a07c2-6326-4f89-bcf5-a9d636c002e4', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 38, '1bba75b5-77de-4401-b06f-b3c6989a6162', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 39, '7761eea2-83bd-466d-a1f9-0c63ebfc22f6', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 40, '1912761c-bf13-40c9-83ae-58415cb5e0b7', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 41, '8b0a7cce-16e5-4987-928a-e8758bd01819', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 42, '44856bb5-8b40-4d10-bd25-f824aac4354d', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 43, '40e991fb-d03f-422d-8ad2-b1e7db7b3696', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 44, '6f35d1e3-3ddc-46b0-bacc-ee79d940686c', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 45, 'c4c56a85-29f6-44b8-8042-56253ed314dc', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 46, '3ed9d5bf-53db-4ad3-bef9-c2e371d96008', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 47, 'f1077704-dfdb-44f2-a02e-5ee3b29bc950', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 48, '2bd2b49c-ea61-4b5e-9f38-79a317aecd65', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 49, '0f8e6940-b12a-42d8-a250-2749360b6fc4', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 50, 'a0f830c7-7192-49a1-802f-85424bc23005', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 51, 'b8c2840f-a633-45b0-8d31-ad8b8018ff85', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 52, '791d9fde-ce4a-48e9-aa1f-cff3b0bdf1bf', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 53, '03f08eba-c4ec-43ed-94ed-3a8a4880de0b', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 54, '3fa80e06-199c-4f42-9414-68fec571006e', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 55, '04796678-1e8a-42f8-88a1-88d504f3a264', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 56, '5e3461bc-8066-415e-a4d9-3dbf599f74c5', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 57, 'e2c978cc-4f72-4d61-8cbe-a260e6bd7fa7', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 58, '93ab85c9-0a1e-4ed2-b48e-28b1e6a04b2f', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 59, '7e689e3e-c5c5-4a02-b26f-8ef38047bcda', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 60, '3224396e-fee1-40ad-9bb1-2b4aa9e2679b', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 61, '1617085d-2a7e-482d-ab4f-6b4a717c0149', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 62, 'bf5dc7da-6260-403d-a46c-2b953c6e6672', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 63, 'cefd5d5f-232d-410e-87cc-1700665ce33d', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 64, '44af04fc-0645-4483-a191-14eb5c2bf695', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 65, 'b618b82c-6d99-4567-bc34-8c1a0c317b8f', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 66, 'b834705b-3cf3-47ee-a5c1-e96e6ed9451d', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 67, '14c1799e-f10c-44dc-b431-e14ecfa5c9b4', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 68, '6705d941-d0b9-4790-acfd-83c114c91321', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 69, '722c66c8-de00-4c0a-80a4-4c3c35786efe', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 70, '291cbef2-1c80-4c6d-9247-cceb54628f7c', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 71, 'a17d5b8f-d0dd-4ffc-9ad3-f00e8c5ed2ec', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 72, '990b4529-b018-4628-8bdb-c7a3c1880e07', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 73, '3a84306e-512e-4162-a351-65afdcc8d4dd', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 74, '35f83023-a8e6-49e1-b944-88593319b325', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 75, '603b46b5-abc0-413f-922f-9de598ac874b', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 76, 'f911a3cc-7e50-4d1b-9589-ca22d3116654', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 77, '460899a1-a18b-4438-bf18-29825e76284e', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 78, 'b0fa3f35-6ee0-4cc0-ba72-5d71ad1a641b', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 79, 'dedeba57-40e6-4ff4-86cd-6d25fab22cb6', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 80, 'f6d4ca0b-5454-498a-b719-2e458dceee0a', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 81, '48154f58-437b-47fb-b178-92aa7531df91', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 82, 'e4fbac98-aca5-4dd6-94ad-fd7c7e4419f1', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 83, 'e5fa00fd-3f27-48e1-b83e-04a919ed68fd', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 84, 'a9c32471-bde6-4969-9ea2-efaa11e88134', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 85, '4f0c537f-2539-4f36-92b9-da2e30028fd8', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 86, '45409e90-4060-4f42-a1a6-6078a9572173', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 87, 'b9c5219c-b4f7-4ac9-bfe7-31b6f530803a', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 88, 'de5a5a0c-fd10-43d3-8e78-75b8caf67188', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 89, 'fae0d55c-c183-432b-a510-427377a52545', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 90, 'afd30a4c-6000-4938-bcea-6753a3d9087a', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 91, 'f271299b-7a1f-40cf-a8f4-fc03f2c4fce1', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 92, 'a05c5012-47bf-43ca-9d07-f2f65b08a7b5', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 93, '8848448b-146a-46cc-bef9-a9e3429be458', '{93}', 215, 217, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 94, 'efa93952-9592-4b88-90f9-899dfc0fb1de', '{94}', 218, 219, false, NULL, 81, NULL, NULL, NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 95, '42d495d1-9aa0-418f-af1f-0b1a87b12863', '{95}', 220, 221, false, NULL, 82, 95, 'chat.1', NULL, NULL, false, NULL, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 96, '8b8474d9-5015-4863-b49f-f27cc0705ba3', '{96}', 228, 229, false, NULL, NULL, 96, NULL, NULL, 'e98477ff-36ff-4d21-8bee-6ab4fa3c52fa', true, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 1, 'fe8a1de9-e8b0-4d83-b902-bb5ff92f246e', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 2, 'a5435758-cc76-43bd-b41f-a4787a007cfb', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 3, '30885727-8e44-4d71-8a44-0b630b28e5aa', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 4, '77186d02-6911-4c9f-943d-d53ed191ad32', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 5, 'a9ec016f-1897-4e33-a90d-8412dd245190', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 6, 'b3efbc2b-72b3-4012-b1a9-fb98141ef97b', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 7, '27d1e42d-2dc2-4209-bf81-d2c8bd7115c6', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 8, 'd9af5cca-26da-4ce3-b57d-10c14ec62c2d', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 9, 'ea83369c-eddf-4379-8218-e7629865d36c', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 10, '889f933b-1f8e-4298-a580-ade5defd4138', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 11, '62398d6d-5959-41f1-ba5b-8a24b67fdb57', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 12, '81de7a80-19b0-42f5-a380-01e90a64ca68', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 13, '403d3982-0435-42b6-871e-407f8d001d62', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 14, '027fdbc8-7ac2-4360-acad-c29f8aabdd5e', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 15, '161eff8a-c191-4d65-a456-40e040918c8d', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 16, '1ccc3cc8-be60-42bd-b35b-139dbea33399', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 17, '3d11374f-9615-4392-a335-c75d0fb255f8', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 18, '3bfeab26-448d-49a3-8fd4-b299947def3a', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 19, 'e7ad3602-d4dd-42d9-ad0a-809eab9018b6', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 20, '99197090-566f-413b-a7e4-10b838378e95', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 21, '4d5d7c4c-bd1a-47fb-84b5-dc02506e0caa', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 22, 'f969dd35-b976-4c93-b608-c123796ba418', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 23, 'f408aec5-4bac-4c1f-8373-d4362e0a8a53', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 24, 'abf2f8f8-434d-496d-a855-735b848c4c22', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 25, 'fbf40aab-8115-425e-948c-e510813c7cdd', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 26, '5458b4cd-00c4-45eb-9cbd-2e43f9498803', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 27, '07e8b4cd-4a9a-412b-b126-1cf0998b4900', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 28, '066180f1-4e5b-405c-be2f-4d73f124f39e', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 29, 'b226050f-66bf-4f29-aea7-77f262dadb85', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 30, '9494f23d-211d-4b9e-8785-e628bb34952b', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 31, 'e06c2ab8-1355-4d4f-be3b-a1baf85f803e', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 32, 'd98e84c4-02be-4c2e-81cc-5b6ae4fa2e67', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, '0f3181ea-f12d-4941-9475-0fd86078bc7a', true, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 1, '65904b79-5c73-4029-b598-588685d77436', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 2, '5735ebed-a7bb-4c27-8476-3b3b94e47e70', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 3, '64a48cb5-186a-4930-a84c-488d807662a7', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 4, 'cedd844f-16a9-43be-99a0-12afcdc2cdc5', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 5, '71157c99-b148-4e43-910c-696573e0c329', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 6, '7699313d-a63d-4137-b56c-c826ab53e07b', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 7, '9760eb81-e8b2-4cc0-bef3-85294608d072', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 8, 'ab35c777-d885-402b-9f7f-cbd198faf352', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 9, '4d140a6c-5c3b-46fd-aef6-85631c37bee8', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 10, 'b4b23d07-5a1b-4669-8407-9d0845ffd59b', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 11, 'cf8d1f8f-d2b4-440c-b8ee-b412ff6cbc8b', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 12, 'e640c4ca-cab9-4a63-9dd2-0ee3d6ba40fe', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 13, 'e26c1262-d3c9-4b3c-8a64-d4b8d999dd91', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 14, '6ed8b1cc-f3e6-437c-8475-af08dcb71069', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 15, '23e08abf-7d4a-4413-9648-7ccebcd0b98b', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 16, '3848c25b-f509-4f6f-a519-a35e5e288039', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 17, 'bff6446f-e0b7-4540-a87e-f36f27d42081', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 18, '611235de-a32b-41de-8221-1c31c05e88af', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 19, 'd43a962a-d510-4b30-bacd-61ee7193fa21', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 20, '3b6708de-b436-4c1b-97f1-5dcfa89788c5', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 21, 'd58cf95b-e888-43b8-817a-ae8f109c4316', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 22, '685fc1fe-e753-4b08-9187-3adef2b1e9ce', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 23, 'a6994e46-f2af-4f73-8ba6-f6ace2197334', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 24, '448eaeaa-c0d3-4c1f-bcd8-22ffb919b06f', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 25, 'fb90db24-f663-45e4-8a1f-8de197a629fe', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 26, '3ac35934-8e84-4334-883d-356cd72468e4', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 27, 'd603b13d-d4d5-41ca-8a6b-63d39532428a', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 28, '667351d1-a0b3-4757-b8ac-394fee0d5a6f', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 29, 'd66ad27a-f4ae-416c-a5dd-ddf72c8b583b', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 30, 'b6ebec27-333e-4c17-bdac-173a296903a2', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 31, '299681e0-b612-4bba-98bc-69ab37e6c847', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, '113c333d-7900-447c-83f4-dd697e8ba81c', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{51}', 'star', '{28}', 'true', '', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{52}', 'star', '{28}', 'false', '', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{53}', 'star', '{41}', 'true', '', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{54}', 'fight', '{26}', '[33]', '', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 'robur', 'robur', 'robur', true, 231, 96, 82, 3, 82, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{72}', '1.1', 'Léa', ''),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{85}', '', 'Léonie', 'Léa'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{85}', '1.1', 'Léonie', ''),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{5}', 1, '', '', '', '', 'gm'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{5}', 1, '', '', '', '', 'player'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{16}', 2, '', '', '', '', 'gm'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'b2c2ef97780ea39a83e9aa04f32401478f119a25d38103951d09b2cdb54cd277'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'd063ed3fc3c6dc8e6b1abea163b2bfea4f0ae74236d89804586942b17226e86a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '307150117313e21c542bf68f5cd09656818ece209a38c93b0f451db029d02b2f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '6fb776e518f9c2696d25b8d8ba45674566c4e2043df5fd8bb449d3bc75e1c57e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '04ee9e0bc354a15fb08d42ff8a94bf67e7c0857b3692c073f1525956ee805822'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null,"aliases":[]}}}', '7554c16f51450c5f5c3d037785b1868ee617c9f08c57e852988f32993f29d5e5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '688b1b31a494d1548b1ae8b97161714ef07da616a7856a58ce48371bb4dc7807'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}},"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'cdbf5c2082a266a5e74ea4c39eb2733a4899e2c39d0287da5415cd05d1c5d39b'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '87ecea61bbca134b6b4fc034a8b40f58eb1064a5dd6a76ed4589d0b8f5149cdd'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '1ae177f01c56be1438ba0e95d5a2f0f40b01ca7d451ef28f0c20adf697a34179'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false,"paused":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '7184f44188b7271d4f41524c66ff56bad47d64d0f84d858138a198309c6bf969'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '1c6fc6f2c50d781488d0d5ad25202e619cbf91b853d79c489031c4b5b86743d6');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The empty observatory"}', '''empty'':1A,2B,4 ''new'':1A ''nouveau'':2B ''observatory'':1A,2B,4 ''scenario'':1A,2B ''the'':1A,2B,4', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"L’orage"}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B,4 ''la'':2B ''orage'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The terrace"}', '''scene'':1A,2B ''terrace'':1A,2B,4 ''the'':1A,2B,4', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"A wrong turn"}', '''a'':1A,2B,4 ''scene'':1A,2B ''turn'':1A,2B,4 ''wrong'':1A,2B,4', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."],"quoted":""}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."],"quoted":""}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"On the stairs"}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B,4 ''s'':2B ''stairs'':1A,2B,4 ''the'':1A,2B,4 ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"The heir"}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B,4 ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B,4 ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."],"quoted":""}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 80, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 81, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 95, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', 82, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', 96, 96, NULL, '{96}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":"Port Cinder"}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B,4 ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B,4 ''seance'':2B ''session'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""],"quoted":""}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""],"quoted":""}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 3d6.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 3d6."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d20'':1A,2B ''3d6'':1A,2B ''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''dice'':1A ''du'':2B ''from'':1A ''game'':1A ''go'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''the'':1A ''to'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on. The dice go from 1d20 to 1d100. Muscle becomes Brawn, and keeps its values.","Les règles du jeu changent à partir d’ici. Les dés passent de 1d20 à 1d100. Muscle devient Brawn, et garde ses valeurs."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''1d100'':1A,2B ''1d20'':1A,2B ''a'':2B ''and'':1A ''becomes'':1A ''brawn'':1A,2B ''change'':1A ''changent'':2B ''d'':2B ''de'':2B ''des'':2B ''devient'':2B ''dice'':1A ''du'':2B ''et'':2B ''from'':1A ''game'':1A ''garde'':2B ''go'':1A ''here'':1A ''ici'':2B ''its'':1A ''jeu'':2B ''keeps'':1A ''les'':2B ''muscle'':1A,2B ''of'':1A ''on'':1A ''partir'':2B ''passent'':2B ''regles'':2B ''rules'':1A ''ses'':2B ''the'':1A ''to'':1A ''valeurs'':2B ''values'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test (threshold 55).","Ida réussit un test de Brawn (seuil 55)."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""],"quoted":""}', '''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''seuil'':2B ''test'':1A,2B ''threshold'':1A ''un'':2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":""}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""],"quoted":"GM"}', '''2d20kh'':1A,2B ''gm'':1A,2B,4 ''lance'':2B ''rolls'':1A', false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""],"quoted":""}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{33}', 1, false, false, 'won'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{21}', 1, false, false, NULL),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{16}', 1, false, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 1, '{26}', 'On the stairs', 1, true),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 1, '{16}', '', 1, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{38}', 'threshold', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{39}', 'threshold', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{40}', 'rescue', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{43}', 'threshold', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{44}', 'fate', true),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xe1fe03fe63528dbad63dcf5309db6bbca1f271da9dcc042359b7a5c09ba61d70', 'c7278fbb-3be2-470c-94da-03eead58c471', '2026-12-31 04:36:21.694819+00', NULL),
	('\xb3d7822c740b9413446a41b1829c531880c8325f8b0a6c0d717e5b610c2f55af', 'c7278fbb-3be2-470c-94da-03eead58c471', '2026-12-31 04:36:21.830775+00', 'Léonie'),
	('\x9c14489cf21030b37c25ae2c70ed186539d00478319636e4b26ec1dcd1d56aad', '122687b0-1b58-454f-b697-ba87a01dcfbf', '2026-12-31 04:36:25.319857+00', NULL),
	('\x4ef21ad765eb0954672befc1650d4c3d7cae1eaae96617c7ca5499d81596f9f2', 'f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '2026-12-31 04:36:28.72982+00', NULL),
	('\x166b7a4b778b5e95ad42ba93966cb7f6b756fa0ea2987546919f8d308e70f5ce', 'f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '2026-12-31 04:36:28.870362+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true, false, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'out', '{55}', '', 'guard', 'guard', 'Guard', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true, false, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true, false, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'out', '{79}', '', 'mole', 'mole', 'mole', false, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{93}', '90.1', 'storm', 'storm', 'Storm', true, true, false),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{93}', '90.1', 'gale', 'gale', 'The Gale', false, true, true),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'gm', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'player', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true, true),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true, false, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, true, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true, true, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, true, false);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '1.1', 'Aïsha d’Ys'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '2.1', 'Tobias'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '3.1', 'Sailor 1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '3.2', 'Sailor 2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '5.1', 'Mistake'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '4.1', 'Vane'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '4.1', 'Captain Vane'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '55.1', 'Guard 1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '55.2', 'Guard 2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', 'Coat'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '62.1', 'The sawn beam'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '76.1', 'Mole'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', 'Storm'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', 'The Gale'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '1.1', 'Ysolde'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '2.1', 'Bram'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '3.1', 'Joss'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '5.1', 'Courlis'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '6.1', 'Stylet'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '1.1', 'Ida'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: posts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '2e87d2db-113a-485a-b063-eaabc9a25a4d', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 'e98477ff-36ff-4d21-8bee-6ab4fa3c52fa', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '24e9e51a-7d42-4a14-b684-b64fa3bbcbf5', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '0f3181ea-f12d-4941-9475-0fd86078bc7a', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 'cc57ae99-f610-495a-a360-3c5d81039906', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '113c333d-7900-447c-83f4-dd697e8ba81c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('c7278fbb-3be2-470c-94da-03eead58c471', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '9e0b7bc7f59dd7780ab42f4de8359a6475e2727cf4e6e6c739991fab95bb8303'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '2acc1dd37abcf9415dcfebdceddb0c64d5ceeeeb4f38ecf60a6e487301ebd9b9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null,"aliases":[]}', 'f61896dea941609e23efa75782559016375480ac23fd22d137695dd409e30304'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '5650a2a535fbe50ab735ca1e781841f7102c12e9013eb050963d6c3175a965dc'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '4b4964c9dc1591afc091e9f830cdd5e75abece039c2368efe1745e55b5cd93df'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '0f1cc69be9920940883eb93da9c684a9b854848ac43d5f1a133ac1d0d9123b62'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'f99f228ed7942bb9f58cba1197dd5203ebf59e17cdc0afd28371f1eff937d84d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '3d0b0b1ecb0cbf4311d03a56c4465d0d06471a8a0f0451a0d919ef0d0945d3a3'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '2bb1705a83d78186681511d11d9bdb3f139d9f816f585ff013fbe94b9d4a6cd1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null,"aliases":[]}', 'ad4080303b34de8317371b5e5d5ccff93fbf6c68c598ec78564f14dcec2bc2bb'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '03f3cd66d51318ee8df75e872cdb4d7fd0395eab6baaf633160f04584a3ff467'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'bcf77cfab3b58f6bc95339a1c043799dd40fec09b67c02ccafc06b54533cdd47'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '2c9fa1c25fdd8fa7aed6a0374a0e8ece064123a3d2a2f5917564561d26149f0e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', '90.1', '{93}', true, '{"id":"90.1","name":"Storm","kind":"faction","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":["The Gale"]}', '7501ef412413fd8d62820f4491c305c31c88ef8fcdb5d8b0a3cb474084a957ae'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'dc62cddd50088406a9c0189c6bcd864dc5787e2c6987ccbaf81ca6d55e2738ef');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('c7278fbb-3be2-470c-94da-03eead58c471', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:36:11.941842Z","data":{"name":"Untitled","system":"robur"}}', '\xb2a040a6ac2519be42d6237f15f190db32cf1164ab209644f09b7aca30c89001'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:11.942467Z","data":{"number":1,"place":[1],"id":"ef627368-58ff-4967-948d-43671088e1f8","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x470192100fc9f56654aec769b33a8988f39234c8711b5ac030d5e15d57d0991e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:11.942467Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x2d9193318c9da25cf79f7bb774b1d10bbcfee363fdc0e9e642d8d23e76905d46'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.087430Z","data":{"number":2,"place":[2],"id":"5b181417-55d3-4c12-ab95-b1e990827d2a","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7f03f84cdf3ff9a1e6dde5e4d9b363a3d2d29e08f1dccea369f46f0f9cdd7d8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:12.087430Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x410d5f62c284c3ae39e74e273c9e05ecc7b68bec410a1443c87e41d55565f9aa'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.174900Z","data":{"number":3,"place":[3],"id":"b6e16062-cea0-443d-ab0e-03219c7264f0","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4136f1e5cc634da6a2d6db3c0a4403deda1ec168160347cf61c5ed721a08471'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:12.174900Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xe595837e30b6603e3618dba2e4ba32b4236545f230fac98dd163f84ae04f25f6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:12.174900Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xf14f564dbabd4156ba9d0f4077161397d60196e87979fe59d187fa403eab5815'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.242925Z","data":{"number":4,"place":[4],"id":"baf16b74-3ea6-4b8f-8a93-ee6de5db3a76","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9a979bc1335dbb7a12fa50900cbe64d96d4ed4b9c23e273567c55c367d12d74'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:12.242925Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xdff7a3528646dc461ac330e554d0b3770ecfa3e0f6322d9ce65d0d32847754cc'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.298461Z","data":{"number":5,"place":[5],"id":"d35d28bd-bf49-4769-9674-935d2e69e9f5","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x478852561a40a19e411661903dfd201fcbc37a10105d5822a207bf9bf267d583'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:12.298461Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x6d34c01b901210845e26e3aa0b505a2dfffcc2356261f45592b62b7445fc02a4'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.362549Z","data":{"number":6,"place":[6],"id":"0017c361-77fa-43d5-bfd0-9feb454b60af","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31885ccc52bd2a2c3bd2577c2267d90d47d5edbb16c9a480137ce855d2f6f074'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:12.362549Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc1d64f0a8e406bd86b93b4f334069672517037bce3ae513c11f2c30c220bab29'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T04:36:12.362549Z","data":{"character":"5.1"}}', '\xe60724023363ef1971dea15179833d4de28716a1381de9fe3d631d02fe34f55c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.789115Z","data":{"number":7,"place":[7],"id":"2eb27306-38e5-4d18-9bee-7f02812c0f2c","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd713bb3902e68af3b452cb4005f6f342809466333a3c99be6f79e21a83d851e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:36:12.789115Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xbcf3c30f18f882bd2d08de3859b087d0726851ecf606bdb801bfff816320d6e1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.807647Z","data":{"number":8,"place":[8],"id":"076f4bd0-ff95-41b9-b3ee-89a21ea59270","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x422bad3670567adb515fd36dad0c56341f0f21ae6ce9f2d592837bb43d50c9d1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:36:15.839545Z","data":{"character":"55.2","benched":true}}', '\xabf72e812c1ac3b740455f171eb66c559eda6ace2c8839ef5a53dde95d9ea160'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T04:36:12.807647Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x1a8a495d7e0dd7d3f6e870f16a3ae322f2c8577d40f716cf607d019e9cbb0e5c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.848924Z","data":{"number":9,"place":[9],"id":"de49c2f6-743f-4465-a49c-e8690bde9332","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf04ad227e3246e165b89cce994e329cb3eba586e3e7028a92a76d412c20209cf'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:36:12.848924Z","data":{"rule":"nemesis_lock","on":true}}', '\x79c840b9dcadc934bc9681ac639c8404b041ab9e0fd7dec4d22f9f560ad1e252'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:12.850229Z","data":{"number":10,"place":[10],"id":"62e88f85-81fe-4c71-b500-e0b1eb714414","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x850ad5ad723e71be90bf196d3dbc41ec5b639c13d52cdf06e4cde0b68d997c96'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:12.850229Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd32ddcc193777d11e3aab1584fce0b9b5bc41e21fc542fea7c72fa5cecb86fb0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T04:36:12.850229Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xf8e32412339959bd8cfbce72c5ce0ce3cd2e38daa67ff96a05cba79ee6fe3639'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.175873Z","data":{"number":11,"place":[11],"id":"bc9d6336-dcff-4c97-bcdc-9b029ea25b44","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb353fcd03009ce1043581305435b7b0a679bc09fc724bf199f3d88c9f08d408'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:36:13.175873Z","data":{"rule":"zero_trait_out","on":true}}', '\xdfbddce9bc9ca18422901517894e50a03ea2457d26782b01578ef54f8b3cc55c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.176942Z","data":{"number":12,"place":[12],"id":"7ee40385-ad64-43ca-b53e-e2293e5ade3b","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa083f925a7ee64e3dee647b2beb87078744fd7f7b7b3fdbde78fe8593bb2fa5e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:36:13.176942Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x576383d45fbd210fd8ea62d058342de2caf39c6b3bf03bfe4a4d92c38c53fd00'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.233781Z","data":{"number":13,"place":[13],"id":"863dae5b-7fd0-441e-9d27-b4c35f8a1a39","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7c26322ac45d00654ce910ce4690d20166b5cdf843bce948b3308e28558fd8d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T04:36:13.233781Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x38ed6195dbb28166cbb3c3116dd88dc42e20f1b0396f9a4b1aacea8665c49eaf'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:13.233781Z","data":{"gauge":"alice"}}', '\x11ece9d3202e249ca8c2ed2f6327b6ef5ebaaa692b94ec1bf36a68e9a7bec803'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.265330Z","data":{"number":14,"place":[14],"id":"09463aa7-0b1c-4294-9018-ac6ccb825e32","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9601c69346f7edbaa9d944c3f543cd99a9845f25f93f5a98b0523556224e6271'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T04:36:13.265330Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x44c18275e2fe49ccedbc21b4e0fc4ec871e82062b910ca925497c19ef7ea505f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:13.265330Z","data":{"gauge":"alice"}}', '\xce26358bf225aaab124af7f55d860fa82eba05b04d62f69dc351ff2da7ddc8f2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:13.265330Z","data":{"gauge":"vertigo"}}', '\x5ba9ae0ff679de605065f074d7bf42d4f91a4f4e1f1ff46bc44b998dac048140'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.318178Z","data":{"number":15,"place":[15],"id":"bb0226ba-37b9-40f9-81a1-f32dde7076dd","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcaf73013f06b5005f75711c90f2db44c6f7ef9943689dcf00f8d35b78a0b5be'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:36:13.318178Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x7187b81ef6f5ab75bca668d20ca612f967cabe1a38ba4cf581f65209a212a8dc'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:13.318178Z","data":{"gauge":"alice"}}', '\x12ebf9e1376188a2c69f52454b0575c836faaf1767c3f11397b3983a9568d0dd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.340436Z","data":{"number":16,"place":[16],"id":"b87650af-7c0f-4a2b-a77b-573f33cdcde8","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x764405f49872741aef849e86d401d3e4c36a397f7c1e3f288bd5b875933f7e6d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T04:36:13.340436Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xf8d1800d6d2798f65806fce63f3c7ee52e92d0d40b94a759ad8d634242ee013b'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:13.340436Z","data":{"gauge":"alice"}}', '\x2d22029e9cb7030ea9f376cfcd96f4f7a7fb3d65955180d6b7b769658246c4a8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.367811Z","data":{"number":17,"place":[17],"id":"c9ddda48-e674-448d-be66-30c1968be7bc","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8365395dab3dcfe2c0d655bbe871a8268ff6238313033e9c29deda81d1f4662'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:13.367811Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe107db2b57bfc586a5921077f2ad45e793c31bdfe2796e53000b254c7442dbad'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:14.816509Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x13eef0367f0195c0ccd33fd4244b9a20fd9cc11d976dcf88c1991fb797726b0a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 227, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:36:20.572028Z","data":{"item":"8fe7ffe0-f952-44a7-95bb-05a1579162c3"}}', '\xd5422135f9bf83856918d9cc2fae4bad806bf658556fce1e208904b8921e7643'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T04:36:13.367811Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xf3f5ea0a61e95768728a98bf4602eb30fb20a4f18e2766d34edeb60ed15961f8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.637706Z","data":{"number":18,"place":[18],"id":"d913570b-10b0-41ef-8535-9c39f6ceac35","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4ce72cbcb7107c1a4adfb06171ce022ff5b8c42d9f5f430bc9b489c30fe73dd9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:13.637706Z","data":{"speaker":""}}', '\xf88c76f2dc9a8c5715045106d18678eef5bfee36053f2504b02e7a497744cbee'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.648275Z","data":{"number":19,"place":[19],"id":"2a1aa4f7-ec20-4830-a67d-464c97555d7c","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe81f5177e2dc8a64dcf57e0b194ccade864405840ba18d42a7eaf6119c38ca01'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T04:36:13.648275Z","data":{"action":18}}', '\xc02a2d2913153ed1da481992241007a39ed1f7601cc8a021902e9c9767efd9e4'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.827489Z","data":{"number":20,"place":[20],"id":"81ae7d3c-e04e-45ba-b23a-c0f9fa0ba8d0","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a0e9c804aef21441581e8267fe1636ebd8c212c119523b765cd4c5ad017f6b3'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:13.827489Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x7edc4425424f309b4e213a4855761a631e9f009a3e4b4ab84235f661bc9a14e9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:13.827489Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x3a5848d48a9602458e9fc53be1ec3edfa37e3a7b1a6cbd3a9f9bab669a0606b0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.843744Z","data":{"number":21,"place":[21],"id":"d189eb96-51c4-4f76-ba6f-c1f8759e0a95","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x739d404e0a0de2f6b22c673f40ab7cbdb8b93223c2586004b304c2d68215fa6e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:13.843744Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xf6d6acc6324692ca2e8f0890632016585a0aac5609e37f30d4378ea9dbc8d201'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.866995Z","data":{"number":22,"place":[22],"id":"ce789609-58a5-4c95-b6cd-a4970ac896f9","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf40708174f5847e95b3297d56ff3d6dd23b7f61d25ae16865174aac55706736f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:13.866995Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x93bf2d0dec520ba3b0df22e2766589af99e48215f05e6efc442ed2bcc9f23e72'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:13.875182Z","data":{"number":23,"place":[21],"id":"1f70bcb3-147b-41ee-b2f1-766696fae37b","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf519132b7e7403f7e6bfe2229e128cef7541bfe5eb478843566c895f722c91a2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:13.875182Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xd591887a9e26dc12583794b09ae4109381bf3b4974e5087dbea79c125ec433de'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:13.875182Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x46f454d19bfc1a230e2c887098ad701b2f0e16126041d98b354e3ff66df7cd15'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.142430Z","data":{"number":24,"place":[24],"id":"c67b3f26-0bc7-42aa-b9a6-5ffe49cdac7a","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x350b3e7a7b487484fa05876f6f13a74117083490caba438a2014748f4533d349'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:14.142430Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x2ee65d465eea2cb012af78ccdddae6f45817e13b67cfbf47764130cdde41e928'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.164752Z","data":{"number":25,"place":[25],"id":"fa05e69d-40e1-4b40-85df-bd62c3815bd6","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ba069712c11c9f0776fb6d4b0026dabecc99d38ef39526ab26177049f08eb5e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T04:36:14.164752Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x1fae9ceef285d9e5e60ebda6e390577686a5fd550b0da465dc681bfac2f834a0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:14.164752Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x391517364ac11fe7dd9795fd042fc531c9845a62c66038385a3777b6f0b4a88f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:36:15.839545Z","data":{"character":"55.1","benched":true}}', '\xac590a6321ce424db29e63991c1c74b43380504cdd3c314e9d2b7b9a0df7cf0f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.186710Z","data":{"number":26,"place":[26],"id":"6ea42f90-5f6a-4afc-bf94-271cd34a8c8f","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b718b88d91a2103a61c2e74ec6808a1e2026e9fb6373fbd11925e54ed4d67f5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T04:36:14.186710Z","data":{"title":"On the stairs","lasting":true}}', '\x69518e3f54cc16cbadf868c5393f2f9da63c93712ba41d5ace0ec3b1509d77fb'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.215526Z","data":{"number":27,"place":[27],"id":"a7a22123-5866-4b4c-92d8-961a22b0363a","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa49f8adb4db92f305501874a1bc3e0eb823f354991c8b1253fde7b46d2abb372'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T04:36:14.215526Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x3382567734da252d56122310e2546d6762cada7dc7b110c534a8aeabe88a9b65'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:36:14.215526Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\xc45a4b598d8a036d8abb95715d3d8ac2a32e0da7d0b16b35909d17dd75a8e994'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.222078Z","data":{"number":28,"place":[28],"id":"2400f432-7fbf-4e1d-8626-307afd863ee4","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c3f3b24b5b25178a3583e23a13b645334f69a469fa116440a4a7221081b4d59'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T04:36:14.222078Z","data":{}}', '\x0c7c466504a385ab46c65508df5d4352d4bc4fb8c0784675a273e4e648929b2d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.222843Z","data":{"number":29,"place":[29],"id":"be447198-7c01-4998-81c5-b9ecdba4b6f8","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9fb63a070793f6685f900b9fcfd0b5356ddcbc26796fb0fbfeabb46c6250fa36'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:36:14.222843Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x1fda4287ef855c0a0729aee01592b793225c36aaded6681539a00af33bfaab41'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.252699Z","data":{"number":30,"place":[30],"id":"6685ffba-208d-4058-9dd9-472c9119f354","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe8e42465ecea711d4eef21d511d6956223f880e83057edf66b872178eda08bd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:36:14.252699Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x57c7112857f8c1e5480aefa6c6dedb8842ec1268f9a38581cb239fa01d51bcd1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:36:14.252699Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xeb8d8b2b232c8df63ce3908bbf0a3a057276af0a74c23a42d9703693101bf6e2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.275697Z","data":{"number":31,"place":[31],"id":"48952077-2ec6-4546-8679-8d9005b48482","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc48d6f3c1cca60edebfdf8ad00c151e54570f502664a42224391e474bfd3e18'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:36:14.275697Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xc597e1cf5ad0858acbfee81254b475aa9370c7c94c52c0a4546477ca5f328f8f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.281641Z","data":{"number":32,"place":[32],"id":"539805ed-450a-4f49-a811-61c6fab31300","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6ea6b188dc293f267a85dea194837596799a041a83ce8922791822dfc20412b1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:36:14.281641Z","data":{"character":"2.1","use":"defence","target":null}}', '\x74e6ddf831109f1f2cd6839710fed71c53eafeb714aa5050c864d0c1de1cefd9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:36:14.281641Z","data":{"character":"2.1"}}', '\x2252c56c9e9e50e992546b9e13622b65635295c8afa68af6ddedad4a752652c1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.283168Z","data":{"number":33,"place":[33],"id":"e57b82ea-c182-4217-8b23-2b6364fa9802","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdbf6d9597e11262a8ee557c8e089bf908a0042096adcc57468a34d24cf1d258a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:36:14.283168Z","data":{"result":"won"}}', '\x94fe2fb03a213060b9f76e229b4b38606be83ea68478d69c646131615a4fea48'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.314214Z","data":{"number":34,"place":[34],"id":"5af101b6-70d3-4844-8fd5-ae35429b22fa","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd390b66e2dd1b6fa60b23573fef9195c99c64cfc77d021bb11f50eb69367d263'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T04:36:14.314214Z","data":{"character":"1.1","trait":null,"points":0}}', '\x4d7339341a2a5460ef76f86b8bac32dd272c81c745feeb70022edd9541af9180'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.328642Z","data":{"number":35,"place":[35],"id":"8ea94807-48cc-4369-96d8-32c2cc6e3f53","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x49a17dbdb9bcfa9e2a840451abd0d2a9d1ffdd369aa36e0b2c8b082b82a84dab'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:36:14.328642Z","data":{"character":"3.1","fate":"retired"}}', '\x0a661bec3e5735a161639b5fa65676098e3c90e426b74e5a52b6ca9f0c028dce'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:36:14.328642Z","data":{"character":"3.2","fate":"retired"}}', '\xe5970de80503f43cd6214fa32cd782f0235be47f83c12ad287f73a09405ddacd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.331734Z","data":{"number":36,"place":[36],"id":"0453f9ec-77b6-423a-a107-20858d8b164e","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf76cda3caece962e1e1c4f8309f8e5436c1789a3a0116e988d6d9681602244e4'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:36:14.331734Z","data":{"character":"4.1","sheet":true}}', '\x1f1d6831b24a82a09dfc6a1c9f8b0f69715fcbbde451f82c58b8cb3fbd8806a5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.476272Z","data":{"number":37,"place":[37],"id":"a08a07c2-6326-4f89-bcf5-a9d636c002e4","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc72749abbb23973a4ed002483f221cbcac129f5a09b494606276e8202564fbdc'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T04:36:14.476272Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x94ede7dbcbf9b3e614f07e4629842db4d89752f9c31b791eeca3ba7ffa85e2cf'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:36:14.476272Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xb9131a92894c183150cdf5bc8c673b0b125235677cd48e1ba9055702f4eaf1e6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.689538Z","data":{"number":38,"place":[38],"id":"1bba75b5-77de-4401-b06f-b3c6989a6162","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe3716297a11d2cfe3ee9b0f8ea266c986198848eb444ff2ed7012572ce6b0d8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:14.689538Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x31594112d7841dfd4141cb0ce97b76aa701443fc81434b05f3543fcc1058c155'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.697172Z","data":{"number":39,"place":[39],"id":"7761eea2-83bd-466d-a1f9-0c63ebfc22f6","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1735040ed2057f2f01b176d713d71b1bea7f42eb469080cd139b2b499284c9f9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:14.697172Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x55b92569d2db5439db34fc73871dd52f8ca63afcf16b4954f7eafc11015a7e95'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.699470Z","data":{"number":40,"place":[40],"id":"1912761c-bf13-40c9-83ae-58415cb5e0b7","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cf505fa48ccf350ff5dd79d3996cc37d0ef78d6145c7245eeb12c15897f0c41'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T04:36:14.699470Z","data":{"character":"2.1","helper":"1.1"}}', '\x04fddb04516b3ea00afbe2c7268d64071f82ebbd069adecc70a0296101715c3f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:14.699470Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x158034d670aaa6d85cc5cf8b78f258273a412d7568ff7bd26f2a0a712f4d1b1c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.726246Z","data":{"number":41,"place":[41],"id":"8b0a7cce-16e5-4987-928a-e8758bd01819","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9f22759ab0b257d2de4260756a09d1dcded0f587c7cc66b450cd05f4c239d96'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:36:14.726246Z","data":{"ends_fight":true}}', '\x9bcc0b24413867fd3563f3ce2bed58f7e8c5c8e54607e734928349865aae7dfd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.750135Z","data":{"number":42,"place":[42],"id":"44856bb5-8b40-4d10-bd25-f824aac4354d","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3719d373c6ca77311bc8b8913c2338da1ef4edc2887680f4bd8580ca06e455fe'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T04:36:14.750135Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x3b29c97b4b0d8ed7bdd8d2b756341a73dbffb110498e45d9c7e6e8fade679d2e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:14.750135Z","data":{"gauge":"alice"}}', '\x8961bba4744fb6de8156b58e805ba9ea73cf8e9830e0f5b8a0abd592bd34698b'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:14.750135Z","data":{"gauge":"vertigo"}}', '\xcb26c2587ea18a71b1402a6348ad8d430736afb5c8158c796816030f6a647307'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.782107Z","data":{"number":43,"place":[43],"id":"40e991fb-d03f-422d-8ad2-b1e7db7b3696","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2c34539d889d5c5cc9b6f3e97cefb23c0567b2cc092ff732304055cddf2c431'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:14.782107Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xfcf29ec4157f9376a7b24d227641dce378eaf6c63c6422311f9e3d766e8ca53a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.789998Z","data":{"number":44,"place":[44],"id":"6f35d1e3-3ddc-46b0-bacc-ee79d940686c","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd01d959a00fba989dcd6a24dceac9258f24a53a7d5861751dec58e0ee3c72a8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T04:36:14.789998Z","data":{"character":"2.1"}}', '\x1c331206e53081e530b0d86308a7e6aaa6c1b22b73dbdf483971b8c4f69cf7f7'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.810248Z","data":{"number":45,"place":[45],"id":"c4c56a85-29f6-44b8-8042-56253ed314dc","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1b66e27757ef5f8abfad32842e66bc504e8047d9d0a200b66ade967db345eb94'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:14.810248Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x306cc2585a2b4c030ef0a18a9278c9751087a8a10fe1d329d9df44e09f030f8e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:14.816509Z","data":{"number":46,"place":[46],"id":"3ed9d5bf-53db-4ad3-bef9-c2e371d96008","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x90617da639503813f3a9a6d5ce058fc7dd54595bf517003a64ee6e4aee8c7db0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:36:14.816509Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x1849e55728acd2c362dc6490850ef71595f4b0f4e4a514ab579234c87c25f1d8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.010383Z","data":{"number":47,"place":[47],"id":"f1077704-dfdb-44f2-a02e-5ee3b29bc950","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x261479ac5ad156bc1a3fa55d808cdceae60bdd936f073d5b1b63f913ef017904'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:15.010383Z","data":{"speaker":""}}', '\xf822c17876cf8f265d7e54899fce4d0263d22fea81d8a201e87395cbf1adbae5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.011485Z","data":{"number":48,"place":[25,-48,48],"id":"2bd2b49c-ea61-4b5e-9f38-79a317aecd65","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8501dd132e900288e9d11e53228f245642feafbac05e6cd8789d940f362471c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:15.011485Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8c82c92730a679b8ec2f209284aff392fed28302046b682fc221505a2242575a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:15.011485Z","data":{"speaker":""}}', '\x84ceb105265a9c6e911ac1e12ffda1907e1e0b9aece132b092b25d4bd534423e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.309779Z","data":{"number":49,"place":[49],"id":"0f8e6940-b12a-42d8-a250-2749360b6fc4","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53cd9e90066e76c90af910f59832614c10b2e54f5218463a2c6884b93aec3723'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:15.309779Z","data":{"speaker":""}}', '\xa1e386b2ed294d56fbb77d44212a5069ad3e9c1c0cb0290a5ffc63283f2f462f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.325217Z","data":{"number":50,"place":[50],"id":"a0f830c7-7192-49a1-802f-85424bc23005","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x43228e5d39fe0d47f77ea61515d99480ba8c1ff31b65cc7d27b7f9b7b8cae27e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:15.325217Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x28e49048c6ebe81285d1449eab6a71b8e24435a2b6ab0641c69967c9ce30bf0e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.532161Z","data":{"number":51,"place":[51],"id":"b8c2840f-a633-45b0-8d31-ad8b8018ff85","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8148772bc7e15d35d0331e406937720ea7be3d929f77ed9ac0c3a4874f3ce15'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 125, 'story.starred', '{"version":1,"at":"2026-12-31T04:36:15.532161Z","data":{"place":[28],"starred":true}}', '\xe71f898627347b0a438ff7086a7e337e032ae6a1b6e53114789e369e7937bdcd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.586878Z","data":{"number":52,"place":[52],"id":"791d9fde-ce4a-48e9-aa1f-cff3b0bdf1bf","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e3b1912ab917940cb416fe90e24f66dbba9617aa62ab7d7f92e6622e16c1c9c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 127, 'story.starred', '{"version":1,"at":"2026-12-31T04:36:15.586878Z","data":{"place":[28],"starred":false}}', '\x008ec3947b7d2f712711f6eb931f2e50af1c6d2794e3eb89301108ffd9f2b8b6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.641404Z","data":{"number":53,"place":[53],"id":"03f08eba-c4ec-43ed-94ed-3a8a4880de0b","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x873100cf03f8900c6c3f54e27849adb72110001b49e0dcc6d5c4e68aed607122'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 129, 'story.starred', '{"version":1,"at":"2026-12-31T04:36:15.641404Z","data":{"place":[41],"starred":true}}', '\xae9e1a77f23c5ede53a0639a3f8f3e5ad8a7fbb53a508ba9e291445a12978ce3'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.723662Z","data":{"number":54,"place":[54],"id":"3fa80e06-199c-4f42-9414-68fec571006e","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbebabfbeab2324b616aa09623b9f9e5b5ddbf22e0a9064b14bb540418080a8fd'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T04:36:15.723662Z","data":{"place":[26],"last":[33]}}', '\x2008a6ed4911c1196987781491a5a2775fd0e7bce7dd245a8c922ccd3f883573'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.778968Z","data":{"number":55,"place":[55],"id":"04796678-1e8a-42f8-88a1-88d504f3a264","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e47c1f23b6c4d7a427fcc319c811b911f40e7351c4f08b0ce30697621e87be1'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:15.778968Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xc2834e2f64f9f22c1bef73564569073ee359a775133d85c59baa689dc54221aa'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:15.778968Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x41b3bfce641ce435d52705f090c5e1395ea36b00bfd6f3c422f840fa19fc56ae'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.839545Z","data":{"number":56,"place":[56],"id":"5e3461bc-8066-415e-a4d9-3dbf599f74c5","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02e792fc64e5651a02085fc076e0d333b131a9afeb27da30c2a60dd5e345eb31'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.850393Z","data":{"number":57,"place":[57],"id":"e2c978cc-4f72-4d61-8cbe-a260e6bd7fa7","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5312683b66063d5114b55fdc25981bb1e7675bbb8b001f9f4881e22bf5333250'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T04:36:15.850393Z","data":{"character":"55.1","benched":false}}', '\xccc2cb85051f280b951b8f8023d6ccb3ed042bb097e9eba6fc25b1f14624ab60'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.874749Z","data":{"number":58,"place":[58],"id":"93ab85c9-0a1e-4ed2-b48e-28b1e6a04b2f","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x782881f0f5106356bc94699bdb7db18b5531275dcb08384962155ac1d26507a6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:15.874749Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x14715aadbc98ed9c2d17a3b4d55a5278c4303889f8a7631f90f170d2b791be19'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.899654Z","data":{"number":59,"place":[59],"id":"7e689e3e-c5c5-4a02-b26f-8ef38047bcda","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0e09a6d3a7432394c369e43a7a88a3a033656877d03e9c5a96a68e01894f07d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 143, 'story.explained', '{"version":1,"at":"2026-12-31T04:36:15.899654Z","data":{"place":[58],"words":"They all bow."}}', '\xe0e15cfac1e1c0f4cf3c59e282d6365a458b9663cee85841d6ac874664d34b1f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:15.968941Z","data":{"number":60,"place":[60],"id":"3224396e-fee1-40ad-9bb1-2b4aa9e2679b","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x395e92e1842650b1dd649245372a9707b1872853fddece18662e0a69fb33a479'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 145, 'lore.written', '{"version":1,"at":"2026-12-31T04:36:15.968941Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x740d4cda4d44d769c4220c4a4de9aa2cbd4c9ad8d43fa28379d6524362f47e07'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:16.067606Z","data":{"number":61,"place":[61],"id":"1617085d-2a7e-482d-ab4f-6b4a717c0149","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d3e0a839a4638486e9585445a7f38f0c608157d1f0957c867caeda3ee73042c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 147, 'lore.written', '{"version":1,"at":"2026-12-31T04:36:16.067606Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xf8b36bb302ec8adaca6702464f4a3428cd40d2806f00a3d1cf520ec2bbc0bbd5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:16.161298Z","data":{"number":62,"place":[62],"id":"bf5dc7da-6260-403d-a46c-2b953c6e6672","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f8e9bd0e5a443ac1952a07cf79435e8701922fa6508b05a5d9112759a467e33'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 149, 'lore.written', '{"version":1,"at":"2026-12-31T04:36:16.161298Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x02e6659af9fc6d3afd375f3b59383b613b077e88c601aa44bf64e448d8a83f55'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:16.234863Z","data":{"number":63,"place":[63],"id":"cefd5d5f-232d-410e-87cc-1700665ce33d","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb069291304846b7e8057e60ea776ef8d16a9a6ef74d9e1cffa59637bd6d3b9c9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T04:36:16.234863Z","data":{"item":"60.1","holder":"1.1"}}', '\x38f3a969aac71de4a033a4bc47bc7a1afa56eb7a0faec991a5f12f076761d7fa'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:36:16.234863Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xbfc30f03bb1ce9383c0eb9e6a7b8032ecceea00d0c7c6af6915f6772f1e3b7fc'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:16.351986Z","data":{"number":64,"place":[64],"id":"44af04fc-0645-4483-a191-14eb5c2bf695","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5121d791a338cec415c87276fa47b528fcc41e2cb52258c3dcad038742998696'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T04:36:16.351986Z","data":{"item":"60.1","armour":2}}', '\xbeb2b378f028327190a4333fd8b46585de47556d7cfbf2c3397ce52728e03e56'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:36:16.351986Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xa8a2cbbbbd85c87a179c3b1974f5ebe4bfcc01da3049179a371be2834046cf19'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:16.461485Z","data":{"number":65,"place":[65],"id":"b618b82c-6d99-4567-bc34-8c1a0c317b8f","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb437200864f7b027ab0141ccc9cd5c259a29c8d223bfed8b16565baf38c0814e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 157, 'lore.described', '{"version":1,"at":"2026-12-31T04:36:16.461485Z","data":{"character":"1.1","for_gm":false}}', '\x2601aff768b5708cc69a87074e169bc4be12e3e56171c526a626910e7150cdf0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:36:18.680948Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x5c4b3a37bec7b65884a692c64cf898dfe4aa413b6f22ec547d39065eff8a66e7'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.105989Z","data":{"number":66,"place":[66],"id":"b834705b-3cf3-47ee-a5c1-e96e6ed9451d","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0156dd5116787b095daf944eac96ef1a10689e6fc9a870fb6e128b147c31196'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T04:36:17.105989Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x5dec3fa8fa702f059e1b8527a8f6187ff235af422dc0f73bc5457242c18652f6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.260365Z","data":{"number":67,"place":[67],"id":"14c1799e-f10c-44dc-b431-e14ecfa5c9b4","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3c079f6c866d5f942674972e00fa5310023d5f04ec0c1dbacc1445cfa6bdb4b'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T04:36:17.260365Z","data":{"thread":"62.1"}}', '\x4272c761f9dc8634dac4c73e7b0bd338a6f9b62bcee259b4275e2d4fd6d9068a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.323865Z","data":{"number":68,"place":[68],"id":"6705d941-d0b9-4790-acfd-83c114c91321","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3595eee439b83cb17a5e5622fede69559616e74516c428452a9a97d2667b1934'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:36:17.323865Z","data":{"character":"55.2","fate":"dead"}}', '\xddc839de0c8fe690675c660c6ab04ad2b7743296c87ea381a91f9354cd4bfac3'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.362977Z","data":{"number":69,"place":[69],"id":"722c66c8-de00-4c0a-80a4-4c3c35786efe","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b2fe3bc1c59d0bd52b6b5b3ae51a3dfa106629f61c0900b966fa87fff502791'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:36:17.362977Z","data":{"character":"2.1","as_npc":true}}', '\x9d35f7832b26aa2d4bafb9eaf956d2e7a4070d4038b6fd3bb943a8abf4d482bb'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T04:36:17.362977Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xb02658fae13421854a4b7d6093c0527ac7cb00ae5adc5b8aacd343398ff7304c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.528188Z","data":{"number":70,"place":[70],"id":"291cbef2-1c80-4c6d-9247-cceb54628f7c","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa33a401aaab34350f0b8180a2308b6bb8dde3a7ca61e923ea88b1aebeaaeca4d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T04:36:17.528188Z","data":{"place":[42]}}', '\x964344358100167e70fbfc9837c5dc7d2537b327fd9b383f2efb0dce70c0bbd6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.575918Z","data":{"number":71,"place":[71],"id":"a17d5b8f-d0dd-4ffc-9ad3-f00e8c5ed2ec","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf261eb05df894bc92c3726054ad2a475163f26fb593096f5cb5f31333f5d3b31'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T04:36:17.575918Z","data":{"place":[42]}}', '\x45d35aed6a9cfd78a6e5f03bbeb363451b8a018805f3fcc000d882c61cfffefa'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.596371Z","data":{"number":72,"place":[72],"id":"990b4529-b018-4628-8bdb-c7a3c1880e07","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68a7c6f0e17993ab748b3802387bb8d4b01fe677e66390f28a5103854470deaf'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:36:17.596371Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x5f866195e15db057dab2a386fa5fd1a76b2fbf7c09a2a6f4cb36bb30eced79a5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.629550Z","data":{"number":73,"place":[73],"id":"3a84306e-512e-4162-a351-65afdcc8d4dd","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4eb7228579cdce823140df942527af9ab8f7488daedc2ffd2cba543fef901222'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:36:17.629550Z","data":{"reader":"Léa"}}', '\x4fc2ac4d4f35b8cd1679ae3d7643a581fb772e875297b020d029649b30d55938'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.630210Z","data":{"number":74,"place":[74],"id":"35f83023-a8e6-49e1-b944-88593319b325","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6166ef111b261f30e9a5560f25ab93f0d1b502e46730e319cf97e76924c4ba19'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:17.630210Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x89713bd3437f10be73f47b377f1fa9e504062294f9a375699cfb5dab88037150'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.631008Z","data":{"number":75,"place":[75],"id":"603b46b5-abc0-413f-922f-9de598ac874b","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa229835a615ef909c33a6ab9ea1e70862d1376ab924b3949b7742bb97f85236'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T04:36:17.631008Z","data":{"reader":"Léa"}}', '\xe09d6996be11f6c7c723028019ccb15c8627e70ec65ebbf44e82eb84c8d10f0c'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 226, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:36:20.433727Z","data":{"item":"2e87d2db-113a-485a-b063-eaabc9a25a4d","rank":0}}', '\xa44c81e04e524b7e537814905b1a72fec708825d431f6238503941a9f5360442'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.646038Z","data":{"number":76,"place":[76],"id":"f911a3cc-7e50-4d1b-9589-ca22d3116654","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa8dc02e26051c6fe4f18746ae9a009ccbcbff13cc6ff4174d287cf027a3ac24'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T04:36:17.646038Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x050596577a84c5e844e198100c3f295101918876f839aa941158a81856a8b039'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.707325Z","data":{"number":77,"place":[77],"id":"460899a1-a18b-4438-bf18-29825e76284e","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe109db91ffb5df52335e415281db4b9881eebe45ffd890c48945783777cf7e8d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 182, 'lore.described', '{"version":1,"at":"2026-12-31T04:36:17.707325Z","data":{"character":"76.1","for_gm":false}}', '\x1c27f4d0930c8dc1a68f4dd9a8b42719defdf99b4b24b532cdd337e3419b5170'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.769456Z","data":{"number":78,"place":[78],"id":"b0fa3f35-6ee0-4cc0-ba72-5d71ad1a641b","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x22498b292eae933af4b3a907abed9f5d90db0b60bdf7f047692999d4823fc57f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:17.769456Z","data":{"speaker":""}}', '\x285fba5059056f83c3f8e4701b9e1bb0c6dd9f126400f5387e96b17567f7a5bb'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.796730Z","data":{"number":79,"place":[79],"id":"dedeba57-40e6-4ff4-86cd-6d25fab22cb6","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x25a28b0913c2b937de68c2e1cc5523782990cc3590b061492ca0ab79e078f57e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T04:36:17.796730Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x71c09dc377963cf4b161adc9a5d7e90426ce7cd0cfca34eed8fb18ffa87523a8'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.815429Z","data":{"number":80,"place":[80],"id":"f6d4ca0b-5454-498a-b719-2e458dceee0a","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x355bb03f394cf36802615d740152a709cd03c5203d3822298bdf04ac382d6dee'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:36:17.815429Z","data":{"character":"76.1","sheet":false}}', '\xa0c8f971ee531da608eb5722baaf55d54ed71fdb19f21e3ae135ea0d3cfbf340'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:17.885699Z","data":{"number":81,"place":[81],"id":"48154f58-437b-47fb-b178-92aa7531df91","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7cfc86be42d2fac9266e1ad1ae1922f15439ff4286dc0a3d0b4a3ac897ade5f5'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T04:36:17.885699Z","data":{"character":"60.1"}}', '\x5d351b27eea8af0e45ae6965117e1b22c67ea7dbd4e3f8bc6bf962e6bd0e96db'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.025078Z","data":{"number":82,"place":[82],"id":"e4fbac98-aca5-4dd6-94ad-fd7c7e4419f1","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1acdc5c8917fefae02fb91fe2fa709fe2e80268b31c4509ef423d86cb3b66939'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 192, 'story.tied', '{"version":1,"at":"2026-12-31T04:36:18.025078Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\xe007c3b314336c606681a7f8241c0f03e74cbc0e6c3f674fa92bc089bd15ca5e'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.224870Z","data":{"number":83,"place":[83],"id":"e5fa00fd-3f27-48e1-b83e-04a919ed68fd","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdaa180231fcc4e0575f2991417095fd562c5b790905aba0988c583d8e7157088'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 194, 'story.tied', '{"version":1,"at":"2026-12-31T04:36:18.224870Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\x359dae9327c58665602a217dadff60060655741e2815cc93ac5991fde00f177a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.510407Z","data":{"number":84,"place":[84],"id":"a9c32471-bde6-4969-9ea2-efaa11e88134","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x476b5b64867b541f24fd943a61a7739303d9adb6b9e4768f9902b109d549362d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 196, 'story.untied', '{"version":1,"at":"2026-12-31T04:36:18.510407Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x7123ec0a62a3ae80a924533a5242e9b8abea9f13fbd3b2276f351ab299c16f32'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.668443Z","data":{"number":85,"place":[85],"id":"4f0c537f-2539-4f36-92b9-da2e30028fd8","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2397dcb4110cf3071125221114c4023a9126b6d3b0b1676dc76ebf978e0170b0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T04:36:18.668443Z","data":{"was":"Léa","now":"Léonie"}}', '\x8b390059df835106f5a6e2ae19f9e66e5d4bfba0c4005882f9487dd7ef0058f4'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.680948Z","data":{"number":86,"place":[86],"id":"45409e90-4060-4f42-a1a6-6078a9572173","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x831d2c882adaeb98b8cead417257cdef9f759c6fdda498dbf09f562f135f3c7f'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.711652Z","data":{"number":87,"place":[87],"id":"b9c5219c-b4f7-4ac9-bfe7-31b6f530803a","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f58b24456eff71b13d083d32ee865061b555d267d917f719c0f9fe2ab0a0f09'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:36:18.711652Z","data":{"character":"1.1","accepted":false}}', '\xe5c97b88e7d16a35778f86952c31b5ea021fa0be9237a6e7def7fc27f1245cf4'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T04:36:18.711652Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x102aa9cbc1dad8b325c25dec9923f419856e937261c812f53f566e268a6aa55d'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.712993Z","data":{"number":88,"place":[88],"id":"de5a5a0c-fd10-43d3-8e78-75b8caf67188","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d66d0b7b1b12fa5e8fb0657e92d331c388f58134e4cdc8ec9756a3f4f06e076'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:36:18.712993Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x8b601aafb61bb5b9ee35e87a435d9bbb6d8574b53266a108698f013f3b321e38'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.742622Z","data":{"number":89,"place":[89],"id":"fae0d55c-c183-432b-a510-427377a52545","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x090c611f6f29204f50c15e038284cc0317a97e8cfdbdad5c46f08000125c54e9'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T04:36:18.742622Z","data":{"character":"1.1"}}', '\xf6e29546d57145398c737641a7b0655bb48c594f9dd32f60c5e9bc15735a0200'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.758705Z","data":{"number":90,"place":[90],"id":"afd30a4c-6000-4938-bcea-6753a3d9087a","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf584a9f8064fed558191b0186dd33bac13ac498cc857cd61e82524a29268bc2'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 209, 'lore.written', '{"version":1,"at":"2026-12-31T04:36:18.758705Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\xda9551d1792ac09af34a1ed07b26160c471bc277534a348b57a2fe10d488fae6'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:36:18.758705Z","data":{"thread":"90.1","segments":4}}', '\xce46e463e5ec38f39a519a5e51a9c8ec8a7c95f52c90c9b4d89ea23aa57d1970'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:18.826743Z","data":{"number":91,"place":[91],"id":"f271299b-7a1f-40cf-a8f4-fc03f2c4fce1","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf32f01250ccbfdc7cf38d02864d1d04dbbcf67e8fe2a02c7fbbd6d3303f64293'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T04:36:18.826743Z","data":{"thread":"90.1","requested":5}}', '\x82c1dd5ff9653dd6221ff253acb93602e70287e09acc5a95b8db2edb23755c76'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:19.005806Z","data":{"number":92,"place":[92],"id":"a05c5012-47bf-43ca-9d07-f2f65b08a7b5","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a79d833785b13344d133af0643975ac75cb848f36e1ccebd7021e83d553cec0'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T04:36:19.005806Z","data":{"thread":"90.1","segments":6}}', '\xa8019f9123253b24aa6dc01d8b40e0d2259628e01b13ebdc3a471a15a950b6fb'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:19.146740Z","data":{"number":93,"place":[93],"id":"8848448b-146a-46cc-bef9-a9e3429be458","line":"sheet Storm alias=\"The Gale\" kind=faction","command":{"verb":"sheet lore","arguments":{"who":"90.1","alias":["The Gale"],"kind":"faction"},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9112c484f489813f68d966d848a72d99a4642f85292519e9f66668f60035847b'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 216, 'story.alias-given', '{"version":1,"at":"2026-12-31T04:36:19.146740Z","data":{"character":"90.1","alias":"The Gale"}}', '\x49777cd842b90c14eaef8efaffef3100951c1f869094372784e56cb580b8c353'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 217, 'lore.kind-changed', '{"version":1,"at":"2026-12-31T04:36:19.146740Z","data":{"character":"90.1","kind":"faction"}}', '\xc877f41a7948956e1a78a6049443912c9a18ebe4ea849c717ed4069341b00733'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:19.294679Z","data":{"number":94,"place":[94],"id":"efa93952-9592-4b88-90f9-899dfc0fb1de","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6c4838cfeac437126f4782faa04da1b6d044f747b72544027521398752a68d8a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 219, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T04:36:19.294679Z","data":{}}', '\x607517d7d04d616231b18cd7c22400306011f850f96eb69957304425f9df8607'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 220, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:19.324974Z","data":{"number":95,"place":[95],"id":"42d495d1-9aa0-418f-af1f-0b1a87b12863","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":95,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9fcea83d6ed6ce64a32e00b79b88d274e7714c3608846481b28d098f5077ca20'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 221, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:36:19.324974Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xf738bf05033ea3382519736b624d436f3b279e1b343ffaad02465de7879e624a'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 222, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:19.617685Z","data":{"item":"8fe7ffe0-f952-44a7-95bb-05a1579162c3","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x9fb48fc3a7ae6d1d6c409bb2cc368d37ded08e973f8429e6e0800f40d65b4011'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 223, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:19.959143Z","data":{"item":"e98477ff-36ff-4d21-8bee-6ab4fa3c52fa","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xb6d7791cd8b451f68793212e1c96d72a2a161e20bb86310eaee1f7d4bf525408'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 224, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:20.190439Z","data":{"item":"2e87d2db-113a-485a-b063-eaabc9a25a4d","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x05b11472633bdf60addc3036e671072df38c1610f2bfb254aab2fcb3a9051207'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 225, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:36:20.320110Z","data":{"item":"2e87d2db-113a-485a-b063-eaabc9a25a4d","notes":"Let them argue first."}}', '\xe11e8679ddbed8dd1e0a673b0a1b637f27a75b0ad6dfbcaeb27606e1c9acaaa3'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 228, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:20.869262Z","data":{"number":96,"place":[96],"id":"8b8474d9-5015-4863-b49f-f27cc0705ba3","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":96,"source":null,"by":"","prepared":"e98477ff-36ff-4d21-8bee-6ab4fa3c52fa","held":false,"let_out":[],"shows":[]}}', '\x01ffdb99f510b579c685573c5c0928d1c81ba28fb9a8040983ed85609d9dc2e7'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 229, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:20.869262Z","data":{"speaker":""}}', '\x6d18aaaa02921e66ce16ae3e0de18a2f65d68c32f320b07f318df11c9aa17830'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 230, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:36:20.948064Z","data":{"name":"robur"}}', '\xc09081bc1f0592d5ff03e5390cb17e29462efb2d6eabc213f0310e62b8e33061'),
	('c7278fbb-3be2-470c-94da-03eead58c471', 231, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:36:20.988475Z","data":{"archived":true}}', '\x273b4033a034d57176d167e5e65db011a2f9f1e85595765dfe040dc9ccaa335a'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T04:36:21.864728Z","data":{"name":"Untitled","system":"reves"}}', '\x5b0f3872d1b01a39b5322f59661eb5f655150823729123a276fba18921c9c8a0'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:21.865168Z","data":{"number":1,"place":[1],"id":"fe8a1de9-e8b0-4d83-b902-bb5ff92f246e","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5ad271b1395b4b4e215516b0bd4591507a53da3cdd657a80018320c483a25ee'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:21.865168Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x5bdf68161b18a42ce57b706fdaa7ee8ff52be435533dc651a2aa3c2ac5419118'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:21.895738Z","data":{"number":2,"place":[2],"id":"a5435758-cc76-43bd-b41f-a4787a007cfb","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31572b3d6bb5f07cf67cdd4cc916824c3a8dae67ddac3102ae24270d2a165763'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:21.895738Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2599fac4b02661c44430e53bb73c7325f67ff961ff049a5521bc209303dab6a5'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:21.951485Z","data":{"number":3,"place":[3],"id":"30885727-8e44-4d71-8a44-0b630b28e5aa","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7cd0322a122a3598c7c10c301d019fc2081e47efd7a2a9ed54438a611330e2dc'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:21.951485Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x654fed38fb2ddf284924140af19f0e4e1eaa2db6babbb2ef0c92cfe36174c75d'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.019634Z","data":{"number":4,"place":[4],"id":"77186d02-6911-4c9f-943d-d53ed191ad32","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfbd357e1bc188e2992239e5fa294c2459a5ddd2e3da615b10b51e875c8581679'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:22.019634Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xe8f21b25e7b4a3b560e46d74477c8e2c3099974dd7c564a2f3b317b399f0214b'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.062063Z","data":{"number":5,"place":[5],"id":"a9ec016f-1897-4e33-a90d-8412dd245190","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x541ed9467cc6ec31878d9aa8fb0c84020f5b639a70502e5079d8e73f345ca84c'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:22.062063Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x062f14ea8eda56ef439042ed49b93707687d05ab104c5addb59864df59870994'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T04:36:22.062063Z","data":{"character":"5.1","sheet":true}}', '\xa7d0e0c60a4e1007b75bbf0a4fefabc88bd73123606dad3ef324aa8c06f8ae51'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.124599Z","data":{"number":6,"place":[6],"id":"b3efbc2b-72b3-4012-b1a9-fb98141ef97b","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x82d45de0a86251239486dd97e1ee1751b08a8fe6ca6b60afa80f83a9f21f4ded'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T04:36:22.124599Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x68fe539e13853a3278add146f9d4c2c7e1259a8dc5a5f4f10af7c6ec67b3d34d'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.193258Z","data":{"number":7,"place":[7],"id":"27d1e42d-2dc2-4209-bf81-d2c8bd7115c6","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x26db843e5f38b43bf3440d2ab93205e06fde6944f5903208df9f1e1ab901b7e0'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T04:36:22.193258Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x664b565ed5d9e263f6997160aa4d00fe4ba756065c6f6d942489a3343b9500c3'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.275213Z","data":{"number":8,"place":[8],"id":"d9af5cca-26da-4ce3-b57d-10c14ec62c2d","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa603601d03b61191fa37d8fbdc20bf60770282298d1f0f750d81da1851e46dd1'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:36:22.275213Z","data":{"opposition":"margin"}}', '\xc25840ae16050ca565212dc95f627b35d489ee430f54eb27be8da3ca11a8bbaa'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.280639Z","data":{"number":9,"place":[9],"id":"ea83369c-eddf-4379-8218-e7629865d36c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4f8d3e4e6ce3d7fda70d677e5429cddb0d5af840d26995dd30520dd6d0f6891'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:22.280639Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x18b7e4690b55e7aa3543d65f4996ea03413a7282d1f85f1d41766d4ec7eaf9d0'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T04:36:22.280639Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x60785e4b070737e96a4469d4a6b1c7a8272f18640e10c7ac0e416e2e177beda5'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.536511Z","data":{"number":10,"place":[10],"id":"889f933b-1f8e-4298-a580-ade5defd4138","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x572718cd533702f3044c3856b7ea0206a45912fd7f80a66f887adf444f55d521'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T04:36:22.536511Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xce247997f59f6058ea7082ef52b1b4452abcc0a13103aa528b410754a4d63164'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.537939Z","data":{"number":11,"place":[11],"id":"62398d6d-5959-41f1-ba5b-8a24b67fdb57","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x843e30cede5089dde7a7c27cc0fcb5b7fcaa1efa613c80310c33c647946ec4a8'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T04:36:22.537939Z","data":{"opposition":"margin"}}', '\xac966b3f551ff4cba670ea10f0a75cb7bfe6fe30437b1acb5afa249a980c6a71'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.568821Z","data":{"number":12,"place":[12],"id":"81de7a80-19b0-42f5-a380-01e90a64ca68","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x928013ba1c58add9ef5f363b7a62e91c3f6aa3a316822625c2fee3e277229369'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T04:36:22.568821Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x664840ee37d42e4993cb14df97fee13ba35391e17f733bfa394a5cb94a88edf2'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.587331Z","data":{"number":13,"place":[13],"id":"403d3982-0435-42b6-871e-407f8d001d62","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9804483350d49b0ead97a3ec5907ffaad93fc6e035f3186f562a6895efb7c70f'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.587331Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe501290d1dbe8a6c1a712d73614cdf60e9df034fdf353ceb5ca0be0114c7b5f8'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.589368Z","data":{"number":14,"place":[14],"id":"027fdbc8-7ac2-4360-acad-c29f8aabdd5e","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd3687baf95099fbefd5243d2bab71f5193e584b39b4a6e7b5dd21d0430d75a4'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.589368Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x2cc9e6bfca073efb069381bb0e0be54db2246a24c28c2cb0a8811aa9da7df74c'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.590101Z","data":{"number":15,"place":[15],"id":"161eff8a-c191-4d65-a456-40e040918c8d","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0b3fd2eb713d77a8b5827993177d3fd52381c76f96166f7244cc4de8454eaa1'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.590101Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb50b2fc05b947c130bf7433f05c0c9a98ae578742ae21dadf0e57e82cbaca40e'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.590101Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7045889f3958b0ef7e53a60d2a640a9ae3758d84328c29b0df5257a8345d6857'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:36:22.590101Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x826815c8392ea6fc5581c2b098ba79ad70269cefdfc7f970ccf251eb3b9ecb98'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.591485Z","data":{"number":16,"place":[16],"id":"1ccc3cc8-be60-42bd-b35b-139dbea33399","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x37a93dc8c173f26c429c16ba35f2386eca30d3bdb92e746508e90a521c078c8f'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.591485Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xa07176969a7cc7fdcfd0922818f2e370c5ae9449c6c3dd0e8196800f1e5e30e6'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.591485Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x6b70840a28477e914649b33eb52b0f91dab67696f111617e03d11ba64d005c87'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T04:36:22.591485Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x382fce84f681f41880b18dcf3e90b2086fda484d6822a7efe20626fa8df683dc'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:36:22.591485Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x4d33b62f88b39aa28ebb2cf28d1568dc5b4445f797e974cf8be8aef432f0393c'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:36:22.591485Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xcc5e4928bcc209fb3c54670626f6a73ff37b9ae19b540a5a9b804e22edcecf02'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.618044Z","data":{"number":17,"place":[17],"id":"3d11374f-9615-4392-a335-c75d0fb255f8","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa36e685facaf6e156eefd36d9bfe97ef944e75cae34a4fd99046cb1d816eae1a'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.618044Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb5e4d0e4e8f7490c372932dcc20486437592e5012ee597e69e8ae511ebe9f859'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.618044Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x2a629c58200b48aefaa6792c4e3e3f6d224999a4f49d08175372b02f1f89310d'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T04:36:22.618044Z","data":{"character":"1.1","outcome":"escaped"}}', '\xe979e9cb3b1aedc0ee61a3877c32868cd6581d081d9c19ea6c6dcc598ddd5968'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.619340Z","data":{"number":18,"place":[18],"id":"3bfeab26-448d-49a3-8fd4-b299947def3a","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa48f425346615b89b2a3b4e1df9fb44371c85db05512199c2b38054fa8a4a9ff'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:36:22.619340Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x5113f960c160ac1a3985176dc2d6bfd66011e3248d94941e7922b24bbfba9c24'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.638034Z","data":{"number":19,"place":[19],"id":"e7ad3602-d4dd-42d9-ad0a-809eab9018b6","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb9b1499a5418904222df184fb3b8e7cfb9168229c9e7fde8acdcf6e491e24323'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:22.638034Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xec6024fe0d947c4bcdb5c9f02c2fe6439358947bfb9eb2b9bb891cc2e6dd1d20'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T04:36:22.638034Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x7586db63c6659dddc2075bb990f2478d819b5090f927a3d3d6bd71f8629cb548'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.850858Z","data":{"number":20,"place":[20],"id":"99197090-566f-413b-a7e4-10b838378e95","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd0e97695f82148d11890e957c2fd7a4653788190b29baf4cb2774b67e54d0d01'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:36:22.850858Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x32d4d556364815f71b0e2d7233406d21cf1dfc0dcfd035ca986d973f7b7769a1'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.868338Z","data":{"number":21,"place":[21],"id":"4d5d7c4c-bd1a-47fb-84b5-dc02506e0caa","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0d8f0184c8cbcae7a062ad9f135ca226b2d0c8e8cfc203a4ca2e6fa0bae2938'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T04:36:22.868338Z","data":{"result":null}}', '\x4588240f6b7058493f62b03e1e5b95c3a3bce0e042754c0977ef8f994aa56a34'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.869292Z","data":{"number":22,"place":[22],"id":"f969dd35-b976-4c93-b608-c123796ba418","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebafc613a1533b268d34f8f1db7d514385c54b78f70549658ffd0408d572d685'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T04:36:22.869292Z","data":{"character":"1.1","levels":null}}', '\x5d0a729be5e2435a38ae5780859a4c77a87cca10db2677a86c4d84e4e7e83f7a'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.891577Z","data":{"number":23,"place":[23],"id":"f408aec5-4bac-4c1f-8373-d4362e0a8a53","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcc4833ef9a8c0171132caa44f43eb99b443b2f576c2003d1b6b7b5d6a19d56c4'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:23.252372Z","data":{"item":"ca75c77a-e4cf-46b4-b019-15593e827374","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x2d7c13b19a3b1d079607d9f8b1ba4c7809dc5236fc6c86eece53d7c4da8a9261'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.891577Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x1f6acb8e640be920ed822c3136476438242f9aedd0fe5ce1007378227faa9051'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T04:36:22.891577Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x5ae30e4ea75acef7a24802b3888606f24f4980f4f1c53a0287439466b7d0a7ea'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.898917Z","data":{"number":24,"place":[24],"id":"abf2f8f8-434d-496d-a855-735b848c4c22","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x805cdf6fe65cf38f353be561ce423c0c49b38936aef6757415c385d2dc1d682a'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:36:22.898917Z","data":{"minutes":360,"rounds":0}}', '\x4d702f0c94d73f944f8ec5c1fe8c906e002dfec01fc53d4a22202843440ec4f9'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.899724Z","data":{"number":25,"place":[25],"id":"fbf40aab-8115-425e-948c-e510813c7cdd","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50caa01adf3975380cec7228467900b8c5fc163145ef351e480cc49ebe27ea97'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T04:36:22.899724Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x9632cf9d084acb55886ecf35fa2f37122c887d86c12373f9f170d90b72f33432'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.921941Z","data":{"number":26,"place":[26],"id":"5458b4cd-00c4-45eb-9cbd-2e43f9498803","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ea88156c7cdb0fd3401fc96c3737edae9b33de4524fbc3a4f24d5e9f329e27c'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.921941Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xb4ff80485e7695c3b882951f2b4e94882a85653f04d032a3fc75500c4ccbd208'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.921941Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x49e003fe21e3fa173c695ccde755f8071d8ec1cdc774a3ad26ab6b928f37f864'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T04:36:22.921941Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xf7a928ba07677849f4522105aa938befcd7ac4c20a25669c6c252d9e56585a3e'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T04:36:22.921941Z","data":{"character":"6.1","steps":1,"open":true}}', '\x9b0ac9c8ee2077536b9d690efc2d57b93c884ee85fe9af20c0e05f46c93ea374'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.971109Z","data":{"number":27,"place":[27],"id":"07e8b4cd-4a9a-412b-b126-1cf0998b4900","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x12010cba5d1e9b52612e9adc505f9059bcba45a36245b43a67e97dbe1cdd98ba'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T04:36:22.971109Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x2f1c6135eac25baaf7500c9b1363dc25f6d30f22af39dd3d77515a293954e98a'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.972165Z","data":{"number":28,"place":[28],"id":"066180f1-4e5b-405c-be2f-4d73f124f39e","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcab739664b75b9e6be46f71d47a343d5cb2ba005199fe02467f084bb3b6643f2'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T04:36:22.972165Z","data":{"character":"5.1"}}', '\xdc81e52e7b127d1ff2790d665f9e81e296abecdc2236ccc2fda0161b70129203'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.972656Z","data":{"number":29,"place":[29],"id":"b226050f-66bf-4f29-aea7-77f262dadb85","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf99d091f30c75a1fd1f3ef2944a46bce48c1a4f9c56b0def0e3c1efd5619a82'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T04:36:22.972656Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xe1c652490ca910ab74ffa9c336ba96a484dc2197ecfb8943ceb68c2bd08d38b7'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T04:36:22.972656Z","data":{"character":"5.1","levels":1}}', '\x77e1f18a92fd29d23f0906a09bc36651b13d47a0c261969d6c32619c87952598'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T04:36:22.972656Z","data":{"minutes":1440,"rounds":0}}', '\xcfe8600967abf02632f9bcf7fb57d16a6c2c61c02730f5d5444e270930609ebb'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.973533Z","data":{"number":30,"place":[30],"id":"9494f23d-211d-4b9e-8785-e628bb34952b","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51db7175fdd2fc3fed138888d6e63efc0c4da2ce57602ce3a0928deb4c091fbb'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T04:36:22.973533Z","data":{"ends_fight":true}}', '\xaa6c063f0ed5327267ce973e79da0144bece4b421df5dec2c5fc859a9e8856c3'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:22.999957Z","data":{"number":31,"place":[31],"id":"e06c2ab8-1355-4d4f-be3b-a1baf85f803e","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8243977ea3c34cd208659469b6c236ac14eff5087c9e8cf1eff1a2d09f1bf482'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:36:22.999957Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x64f4368d14e38d18b0a03226a3804d233fc5d095a12ec15e011cabfa2c9fd448'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:23.493425Z","data":{"item":"0f3181ea-f12d-4941-9475-0fd86078bc7a","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xdb6b01bba411b11b3845de7d5a60aa034f0a16d42adf73324c26a18b5e2373e6'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:23.832538Z","data":{"item":"24e9e51a-7d42-4a14-b684-b64fa3bbcbf5","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x76483959bf324392bd04cf6b85083426cb9cc4e895b1c73a90e2fb7e79a4ad89'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:36:23.995091Z","data":{"item":"24e9e51a-7d42-4a14-b684-b64fa3bbcbf5","notes":"Let them argue first."}}', '\xa719e6fadf684970bbab7d957513ea36457a2d6b0de06b6c17e0d9bdcea0d806'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:36:24.094536Z","data":{"item":"24e9e51a-7d42-4a14-b684-b64fa3bbcbf5","rank":0}}', '\x722138a0dbfe15bec448f1142824cbb407b34101d758f2288a7a4661df1b18e6'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:36:24.265774Z","data":{"item":"ca75c77a-e4cf-46b4-b019-15593e827374"}}', '\x7df74870f81121d47237ebb7923b7142cbbe061238f9b860e8fb2f5d77aa9cc4'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:24.633790Z","data":{"number":32,"place":[32],"id":"d98e84c4-02be-4c2e-81cc-5b6ae4fa2e67","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"0f3181ea-f12d-4941-9475-0fd86078bc7a","held":false,"let_out":[],"shows":[]}}', '\x4b1c3bd786203416bfe3346741b526f6504f6d1a32d85c69e5533ca7714a172b'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:24.633790Z","data":{"speaker":""}}', '\x01db92196f848d3c5ef46af6865eb4aca3a53aa56525a7e1bc45b769e0fe0f8b'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:36:24.705785Z","data":{"name":"reves"}}', '\x7bd82b989c7eddd909d7b2581fbef6e5ce07b3edb423573a61bd660e67d3d037'),
	('122687b0-1b58-454f-b697-ba87a01dcfbf', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:36:24.764878Z","data":{"archived":true}}', '\xf6511016e0724ca6abe2d1a1317ba87952e8acb1fb067338d45c881c4c7b40e8'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T04:36:25.941183Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\x8b47125ceeb3cb4742837ee1fa6e3b4358ddac635189bd6f7b6af15b4709547a'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:25.943380Z","data":{"number":1,"place":[1],"id":"65904b79-5c73-4029-b598-588685d77436","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8398f7518cc57bf61a3813716cdf090fa19fe42c89e56575c359167815d4f5f8'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:36:25.943380Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x5792b82c2bea054fad1bc141ed199d750fa2436fbd476e6466df1184a0504d37'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:25.993893Z","data":{"number":2,"place":[2],"id":"5735ebed-a7bb-4c27-8476-3b3b94e47e70","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8c5006e7dabf7a374e0700fe0ba2105038b27f67f7e9b4a422cae01f7e712447'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T04:36:25.993893Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa6792ade91a2eee7cdcaecc6e17c02b3d91d910cd00b6b5f96eb4d58d11794df'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.045878Z","data":{"number":3,"place":[3],"id":"64a48cb5-186a-4930-a84c-488d807662a7","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x698af089106720308df659413e346de33bc63019c259cd3146599e699aaef3a0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:36:26.045878Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\x10bd20cbf202f7db1d843779c31c407e716f3895cb0397ac3f81f37c1f149eba'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.125316Z","data":{"number":4,"place":[4],"id":"cedd844f-16a9-43be-99a0-12afcdc2cdc5","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87e5cd1cbfcb0a4f893282e2ff09e269d61ed56380e525d884d293e0cbf4b879'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T04:36:26.125316Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\x7909d303265c732af621f2b9deb92d50340b2b2734786919725f2051f23a3de0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.163616Z","data":{"number":5,"place":[5],"id":"71157c99-b148-4e43-910c-696573e0c329","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31a88b5e0b834ac39240da36b58d51dc849031d6142ea3a993cb9c9316f78273'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T04:36:26.163616Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xb6df1a388fc99c5fad9f2d71984cb7eb14fe292911c2ac6af520b1b0d47b2688'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:26.163616Z","data":{"gauge":"dread"}}', '\xb74cf9005bb74fd4bdcf6f51a1bef7c520ab168b4e35f2907505f0ee7e226ecf'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.191797Z","data":{"number":6,"place":[6],"id":"7699313d-a63d-4137-b56c-c826ab53e07b","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf5df18ee64a87f51ad1e00c3249bd63f0492fc621f428be2704100e6c7073c2'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:36:26.191797Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\x15607a820efa96095c5e33d458fd461cae55aeb8bd74095d2c3b88586c4e0561'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.192941Z","data":{"number":7,"place":[7],"id":"9760eb81-e8b2-4cc0-bef3-85294608d072","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79696f3802b7d6535489fcd27896d3e7018b3e18003c8ac09f0292bb99208d29'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:36:26.192941Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\x582e79708ec6d7ae8fb5b3bd0bdc7c045289c00255580a66910423b8ac6dcf19'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.193635Z","data":{"number":8,"place":[8],"id":"ab35c777-d885-402b-9f7f-cbd198faf352","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16ec6d51b1cb37cf9baa43263ff6e54cfd69aa7f4421bd1151f7ce9360c80da5'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:26.193635Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x7206dac86e495a4f4d52f925fbff0e3951f5456b0f10550a217c9cc558373a47'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.215364Z","data":{"number":9,"place":[9],"id":"4d140a6c-5c3b-46fd-aef6-85631c37bee8","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf8020d07543d4cb282eddd60e4c2493ac9afa9da202779c4d2b575dafd7877c3'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:36:26.215364Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\x649938c80b0dc6fb69453bd9ee99dde14125af3b7a74479567e5bec0302b1392'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:36:26.215364Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x31878c1809c53331d25c596883a801982f270c48193fd882dc821adc68e4d802'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.222661Z","data":{"number":10,"place":[10],"id":"b4b23d07-5a1b-4669-8407-9d0845ffd59b","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d9f77b57e3ebff6c41984a6064d1c95b395fd9284c620ae8b769c5ea131cf93'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T04:36:26.222661Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\xb416f0f37e4c2d6a7d668afce7d934d04e74130fc284d9160536c526dc3134b4'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T04:36:26.222661Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x13a97623d9459894f1e454aa3b524cd923e235e1969077c710ea8748babdbb02'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.263739Z","data":{"number":11,"place":[11],"id":"cf8d1f8f-d2b4-440c-b8ee-b412ff6cbc8b","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4c80ede04f48378371830b0f93a44d0b3c421025ae20f2b89660eae7e18ab45'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T04:36:26.263739Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\xda39988e8c07e21d40d0710fde4e368f705a30fbd7c35aaed1b33948e2097ad6'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.273797Z","data":{"number":12,"place":[12],"id":"e640c4ca-cab9-4a63-9dd2-0ee3d6ba40fe","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f8f21a3336285cd741ee5e6299926ad0fc31e443a1f11de673b9376c6d75de0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T04:36:26.273797Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xb5354a064ba9d81d10747489f92cbb9a273645cee749eb43ea45e267fce02349'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.292411Z","data":{"number":13,"place":[13],"id":"e26c1262-d3c9-4b3c-8a64-d4b8d999dd91","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7950f343b68ef4216b3df321290a735b7e4e14548d51254e7a34186353367eef'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:36:26.292411Z","data":{"character":"1.1","use":"defence","target":null}}', '\xe8dfe4f347f34a4f41ebf4497ce595e644b5b1e62d1cad63c7a89040e0f0a8d8'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T04:36:26.292411Z","data":{"character":"1.1"}}', '\xf0c2849a0a113df5c4bb700a776d5463600fadcbb1615f74d367a8a8e0687129'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.293606Z","data":{"number":14,"place":[14],"id":"6ed8b1cc-f3e6-437c-8475-af08dcb71069","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a058bf397b1d0b46154da479c84c9de09b4dc977f2b91ea195eb7e3f207b243'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T04:36:26.293606Z","data":{"character":"1.1","trait":null,"points":0}}', '\xafe53d91234468540b0e6029d52f9cb3e958aa6a0c743600cc759a0e772db45c'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.313666Z","data":{"number":15,"place":[15],"id":"23e08abf-7d4a-4413-9648-7ccebcd0b98b","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcdb110e859948635cc70c96122ab0852bd04471caaadeb0927e00ef7a9eb2120'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T04:36:26.313666Z","data":{"rule":"zero_trait_out","on":true}}', '\xa7b03728771e5c9145ff91b2780a670381b77514fd1348cec2ecfae682ece7a9'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.314330Z","data":{"number":16,"place":[16],"id":"3848c25b-f509-4f6f-a519-a35e5e288039","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10071902b4bb2d04ab3c7514a8ceb01447e0c8c97f34abddb5cdce576426e233'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T04:36:26.314330Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xb89d517d57fecddfd33574357c2be523174253e4db544174f2bb9a25b7bfd5fe'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T04:36:26.314330Z","data":{"gauge":"dread"}}', '\xa574d51c5362b891976837685e856b842bc32cb208886036db77107ad1b72ea7'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.335711Z","data":{"number":17,"place":[17],"id":"bff6446f-e0b7-4540-a87e-f36f27d42081","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x03ffa8c723ce7e27bcb0bd175f195e5ea4b4a5393facda8c47f08aa318eec653'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T04:36:26.335711Z","data":{"character":"1.1","use":"glory","target":null}}', '\xc673a90332f4052fc6246c98ed485880e3afa5a9dc95f5a7710231fc8f31841b'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:26.335711Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\x3b8b3a43802f68c0ccfffee8d196522a411c8920b822920a3daabd82ff330e44'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.355721Z","data":{"number":18,"place":[18],"id":"611235de-a32b-41de-8221-1c31c05e88af","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0b779e4464a89a2006e7a01045a88aa6de16feb0fa18ae5a70938f7baecda7c0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T04:36:26.355721Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x7ff0665d0f06e3d9f228b89c5915c5829ea8a4e29516408a5c2e59e2be9f2c17'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.371564Z","data":{"number":19,"place":[19],"id":"d43a962a-d510-4b30-bacd-61ee7193fa21","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x914a6fa386d658a373c266c1c946eaffc2b5f83d43891b6bb40ef6c79ab5322c'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T04:36:26.371564Z","data":{"character":"1.1","accepted":true}}', '\x9b4b6fd3d34c4c1c059ee9f58ba000db37b888c5382c388bde194c0531932e52'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:26.371564Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\xd9cd444c7fbacb00e81a6b43744a104682271b2beeb1fa1153faaab4010574da'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.372876Z","data":{"number":20,"place":[20],"id":"3b6708de-b436-4c1b-97f1-5dcfa89788c5","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8843c97588243fa6baf9d46118d58725f619d4bffb1780b13691ab0f20f7993'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T04:36:26.372876Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\x801d7142bffeff6a22b053600ac9eb885de3f558e8e4e57e55cf80d467e8eeb7'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.394687Z","data":{"number":21,"place":[21],"id":"d58cf95b-e888-43b8-817a-ae8f109c4316","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x80f7c779ec4b762175c8e0dd97e9d1a4c8e1af180e8adfbc8a300dbd2003e45e'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:26.394687Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xca2e1615ec531106f9761e5cfb4e37be2986734dc80750715aed94f2168495b0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:36:26.394687Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x9bd27c76437530f1930b54fcd43b3cef6c0cd0e25997dfc07e0bdb20197570c9'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.586177Z","data":{"number":22,"place":[22],"id":"685fc1fe-e753-4b08-9187-3adef2b1e9ce","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb2e0a5e1afc085cefa9f017d15a3c7fb9a731f3d542882b0751a47dcf45cd8df'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:36:26.586177Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x9acbddba4fabe2fbdaf433e46fe2ac0f16c433822dd7769ba4b85df4d40489eb'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.599109Z","data":{"number":23,"place":[23],"id":"a6994e46-f2af-4f73-8ba6-f6ace2197334","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbf1ed566294b8878e10fe320a7216047e81232c2ef0d25ce57a7332acd36ec87'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T04:36:26.599109Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfa98282500b5bdfaf6f2602e9033607d9da2034e2ad7214ec1f86b2fbfa47ff0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T04:36:26.599109Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\xc2f87c06c6575cc9a973c1d4fa0ab2ac1cbe137bc2212d38682ca0beecc6d45a'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.812412Z","data":{"number":24,"place":[24],"id":"448eaeaa-c0d3-4c1f-bcd8-22ffb919b06f","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10bd09cb147044206a68467c63ea53200251940e324fdf4dee245fd44893d98b'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T04:36:26.812412Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\xe5d2f919bea84e2e0e83542cc9e1cf6226182d2bfcf2d1c7bdb7b0215b171fd5'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.838760Z","data":{"number":25,"place":[25],"id":"fb90db24-f663-45e4-8a1f-8de197a629fe","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d359e723b75e5b41d673fde94b0c00196bdfcfae8d0f7d5342bdb032125c690'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T04:36:26.838760Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xed36002402e3bbeb405705d68e3c49342dfdb63849bc2f0df521ab62d5e89031'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.890717Z","data":{"number":26,"place":[26],"id":"3ac35934-8e84-4334-883d-356cd72468e4","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x95a8ccc6e9ecbb0d62d45bce6ec4af28d9909bc8639739ccfb502e8f0460fdd2'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T04:36:26.890717Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x9f8327d7ba9e2307c0d3affaff45dfc3c893bf72657c156f95177bb17508ecea'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.899147Z","data":{"number":27,"place":[27],"id":"d603b13d-d4d5-41ca-8a6b-63d39532428a","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9227cb2d29889f76bc66dbf15236c6693bc50a19a8ec2c86662e978031bd3981'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T04:36:26.899147Z","data":{"character":"2.1","fate":"retired"}}', '\x4512eae2804cdbdd9ae6ae51284ce444b1f759e54d43dd5dd32b7c244bf176fa'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:26.903662Z","data":{"number":28,"place":[28],"id":"667351d1-a0b3-4757-b8ac-394fee0d5a6f","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x699215be7e796c49f66b4b43d3567cbbf4d30036bb37d0d8b1a4e0e7a26ce2c0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T04:36:26.903662Z","data":{"character":"2.1","as_npc":false}}', '\xa5c823ecae0f36948a9c0121bfbd4220a32473042dd3a09a867e9fe78d18c0b4'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T04:36:26.903662Z","data":{"character":"2.1"}}', '\xc1d7c57b164f96ded7a76c0a40cd2c9ddb546dfdaedc4eb8de77df14e7c4f082'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T04:36:26.903662Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xc5eaacc6cad2032f7ffb204140e496c006ef163444884b3cb438b4b6658473a0'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:27.036586Z","data":{"number":29,"place":[29],"id":"d66ad27a-f4ae-416c-a5dd-ddf72c8b583b","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x831f202991ae7ae76ee402089f87f71107ddb2771c36aa9562e91ad8c48e337a'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T04:36:27.036586Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\x264686910079089661a297b3d35b9c4a4da6ef7befc98483edc4f5e4d9762f45'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:27.051424Z","data":{"number":30,"place":[30],"id":"b6ebec27-333e-4c17-bdac-173a296903a2","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14f17ffff67356ee31a92c3570919c8def7313aee6dcbc4d677ee1fbca579a79'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T04:36:27.051424Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xa58151a9607b76debe979c99651941398c4b132c84ca75ac5ad2df50a4edeb54'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:27.225871Z","data":{"item":"904b82cd-5419-43e2-b8f4-d459b907ea0a","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xcd51b9ca563a0a78493724b34d4c025e3b35becd07c768c5676f3e608a623397'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:27.363036Z","data":{"item":"113c333d-7900-447c-83f4-dd697e8ba81c","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\xfaab784e6bcfcf0087de826dc322bdac6009c67a5842415cd4eccfbce53f56d5'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T04:36:27.524966Z","data":{"item":"cc57ae99-f610-495a-a360-3c5d81039906","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x231f6d7d6ba0ba3f2444de773d7c110b0b5781e5e067b2ba7eafc4763361b5f2'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T04:36:27.645274Z","data":{"item":"cc57ae99-f610-495a-a360-3c5d81039906","notes":"Let them argue first."}}', '\x7917119f0afbc458b6951ab6479743dff1cc4ec9481f0adf31a75b0e9e13df49'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T04:36:27.732495Z","data":{"item":"cc57ae99-f610-495a-a360-3c5d81039906","rank":0}}', '\xbb4f8c19d72dcda650d54fc05ea56dcd9f77e05ec66c6346cf8848d59b2477b9'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T04:36:27.837821Z","data":{"item":"904b82cd-5419-43e2-b8f4-d459b907ea0a"}}', '\xd0600646e1f61e662a6e5190a89da5d304e8e89e659b97ac276c6b5e49d1e39f'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T04:36:28.074295Z","data":{"number":31,"place":[31],"id":"299681e0-b612-4bba-98bc-69ab37e6c847","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"113c333d-7900-447c-83f4-dd697e8ba81c","held":false,"let_out":[],"shows":[]}}', '\x11aaf75da21f4915178e9b1b28fc3da07ca1fa830ee311d7b766bcb2145a43b1'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T04:36:28.074295Z","data":{"speaker":""}}', '\x4ceed17112d8db6bb47c33217b81ec27493fd6634edb7e266282554c93030707'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T04:36:28.133254Z","data":{"name":"custom"}}', '\xd505ee3fc60144d6165ff1fec3deab7e5cf950d64a5efbdea6fb38f340d10d5f'),
	('f8c076b4-0fd9-49de-8fcb-34c2a7d0bcda', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T04:36:28.162988Z","data":{"archived":true}}', '\x3e41c09d18c14d2a8ca3780e9bb07f970fa22c9060ff76f29f80811c93f1b75b');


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


