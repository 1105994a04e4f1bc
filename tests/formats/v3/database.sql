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
-- Name: fights; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.fights (
    campaign_id uuid NOT NULL,
    number integer NOT NULL,
    place integer[] NOT NULL,
    title text NOT NULL,
    session integer NOT NULL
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
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 1, '0e3561b5-9899-42ea-a656-1c9f2ae61619', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 2, '209b451f-f965-4bf1-8fba-482d17aeb856', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 3, '07d0d428-536f-4a48-8c9d-b6823b8333d0', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 4, '1f60335e-8043-4ee3-b40a-214f383dae77', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 5, 'f1f2c3f8-cd88-46e1-9025-6c380778bdbe', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 6, 'f5a09ebe-b8d9-46a1-bed0-8750cb61aad6', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 7, '9463dbf1-3ee3-49ee-a986-923fb89881f9', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 8, '7ec0924c-8841-4b0d-95dd-fd467713e8b2', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 9, '17b8e587-4a00-4fa5-b779-4fa7ed1e3844', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 10, 'e1c5a062-f254-438a-b144-5f87f628729a', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 11, '12b7e8da-a2ac-45ba-b273-149a0f76c92c', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 12, '4181e379-6bfe-45d1-bea4-7424ca66212f', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 13, '5760a3c7-7eaa-4815-8b99-f7bc9e32f3b5', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 14, 'a4a08027-8f5f-4f54-ae7f-fd1229be35f4', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 15, 'f678e4a9-e5f6-44ac-a0a0-80aab42255d8', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 16, '6ee03145-f219-4545-bb89-eb06593d241a', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 17, 'a63eb103-ce7f-43f3-a951-940cb885399e', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 18, 'e412cf51-4fe8-4eb8-81e1-3f590b258236', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 19, '10ed663d-9d58-4c09-80e7-18c7a53fa9d0', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 20, '5f539465-cc13-4a51-b78a-7d92f4245be9', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 22, '17355eae-aba0-423c-a796-4b01be60bd0d', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 21, '49fc6b86-b3ed-4a1c-af5d-a4cb5f99776d', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 23, '23ec2ac4-ffe6-4de8-a6b7-821ac194368a', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 24, 'acb47969-e73a-49fa-8369-a7c03bffe1d2', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 25, '127cda09-4c00-498f-acce-1040db105339', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 26, 'e3792bed-572b-4546-85f7-ba597a7c2678', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 27, '10580f73-1ecd-4280-8c2c-0482e36d1fb2', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 28, 'a4df8cc4-8544-42c7-95d2-5bd3f57ba2a3', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 29, '7c5cfcf7-89ea-4f44-b955-6f4eed39a911', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 30, '7af4a332-8b8a-4977-a2d5-d111b2e0a2de', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 31, '28b4e619-3372-4401-8b06-861046843645', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 32, '0842645d-f3d1-4934-9f6b-aee3297aa3b6', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 33, '71a01cfd-d0da-4412-8822-f3486e85fef6', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 34, '17b8b9e1-162c-4bd3-a3ce-d81eadaea540', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 35, '0b74c512-4216-4f52-86e4-2eb8dd5506bf', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 36, '128d865f-f6fe-4a2e-8799-976d6631fe6b', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 37, '2a692b1d-91a0-488d-a60d-f2ec977d335d', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 38, '37105a36-64fb-4cc6-84d3-4e7b7c42bb14', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 39, 'd2cee8a5-01d0-4523-afa0-69f8f3ba5813', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 40, '9ef554b4-762c-451c-a355-1b89c39dd64a', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 41, '1089784f-1029-4991-9286-6b822411ad41', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 42, '2d6608ae-084e-4be5-8334-199f5d746d67', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 43, '2b6cb0af-f5e2-4cfc-8adc-9cca391f3dd9', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 44, 'f9cceaaf-3a46-497d-b914-07eeb6c65854', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 45, '12ecf2b5-c03f-4e87-b5a6-468ad9ccfc8d', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 46, '975fb131-4af1-47a5-ae89-23f7a188c2c2', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 47, '48307829-4258-4bb0-b5a0-e6dbd8d9879a', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 48, 'dde2daf3-46e0-4e1a-b7ef-d6f2f7c43578', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 49, '16308d81-06ad-4e63-b550-f6f5f068f2ae', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 50, '2cd9aaae-696d-4086-98da-f3cbfc910947', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 51, 'b012bc37-e884-43a6-b478-ca7314142084', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 52, 'cd26030e-a706-48dc-b860-8747bd1c5777', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 53, '8217745f-1a32-4cca-b880-845dcf8777ee', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 54, 'c8c39a5b-e859-45d4-a0a7-53a35f09c891', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 55, 'f88ef80f-d4de-42a6-a1bb-994f935090cb', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 56, 'a6f02de7-cdf7-4c50-b675-49dd099215ed', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 57, '4411f265-8515-4b04-be87-32488de5dd79', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 58, '4b0e546d-2bf1-49d9-aa35-aa903e981dfb', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 59, '91db9bf7-3931-4f4e-90ff-3c255f4e05f0', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 60, 'ef29300f-2703-41f9-9b7a-ea108e812473', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 61, '7a0d2c13-8912-4005-bd33-6eaaba2dc5dc', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 62, '7f953d86-3c7c-4535-ba68-5e5c6fa5dc93', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 63, '7bea8e0d-4f3b-47c1-b833-d0b22b8c8f69', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 64, '5e9e1aad-0e2c-4789-b972-db95c99033a6', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 65, 'a095aeda-df13-4d23-afea-133965ec8e5e', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 66, 'f6cf9058-d93e-4245-aed1-22c921177513', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 67, '709be557-b228-49e7-8d7e-6bebe0977373', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 68, 'f408384e-b5a8-49d8-8529-75057facf088', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 69, '2bf58dbc-1c23-45e9-a067-277f6a4e3dbf', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 70, '77a5b5ca-6159-4f18-a2cc-51a472e5ba0e', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 71, '7d73784d-b09a-4bd8-acc9-1e259e7a74da', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 72, '5bf994f2-e32c-4c1e-a52e-f19ec674385f', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 73, '42573a78-25e9-40d5-885d-f5d52fb111c2', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 74, 'e0a88a0f-5e99-40f4-8ffc-c0e341a1a81d', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 75, '8f697e1f-0e32-4d2f-8ad2-18e898771794', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 76, '505373ff-b429-4b1f-b45f-0b1963ab7d70', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 77, 'e89a581c-8ac7-421c-883e-951426795a2f', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 78, '5b62a809-a108-45dd-a5f7-0700b25041cf', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 79, 'c9dcb10e-b5c5-4b79-b140-d06f28160129', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 80, '010baecb-45b7-4fac-9146-37e27fad1d3c', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 81, 'b11bcafb-e621-4c68-8b24-aeb2cacf17c3', '{81}', 189, 190, false, NULL, 70, 81, 'chat.1', NULL, NULL, false, NULL, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 82, 'a27c9c3d-5527-4675-beac-cf2d25b2541a', '{82}', 196, 197, false, NULL, NULL, 82, NULL, NULL, '6fcbadaa-04d5-43c0-b1d0-28a6fd3a5e33', true, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 1, 'bd8c5397-91b8-4993-84bb-ae6fe424c19a', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 2, 'e8d55dd3-ec0d-4a31-a871-cbbcf781c5bf', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 3, 'a8a191ed-b057-45f1-87f5-57e32c5524ec', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 4, '015e7bc5-b82e-48f9-bd2e-1ac05ef20e3c', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 5, 'db7235ee-f6c2-41ef-8612-310256c42e06', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 6, 'f5b18ec6-b2bb-4a7b-85dd-e502a3f77dc9', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 7, '60691849-5a55-421a-be7d-cf2d6caf552b', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 8, 'fcf5accf-6142-4a8d-9a35-98a8a017de60', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 9, '64e8b8f7-652e-4e0c-87ab-df99bd13dbce', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 10, '7cc8bc13-835d-4b14-b426-7e9642605928', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 11, '23bbd486-7805-419d-b30a-87ae70df229f', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 12, 'c5f13ca5-32ef-41fc-aaa7-fc074843dbf2', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 13, 'bf0d1a4f-2d03-4257-82df-298df63dd1e8', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 14, '0b14fb77-bbbe-461d-8ecc-7280a9fd798f', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 15, '49bc1fee-37d0-4060-aab3-dc85968bc41e', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 16, '86261d11-b6f8-46da-bca9-c4933d1c0bdb', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 17, 'db40443f-db6a-40e0-ba15-b36142b617f9', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 18, '37128175-c051-4fe5-a846-3404da8a0388', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 19, '436d886c-8137-406a-b31f-b9d1a704282a', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 20, '474875ff-684a-4fff-87aa-ea023d5afeb9', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 21, 'a96a3491-cfc4-4c78-bf30-8b791d53b262', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 22, 'e1cedcea-5f2f-4900-bb03-418be43256aa', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 23, '9a5e78e5-f298-4835-b520-9eda87bc4464', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 24, '00e6eee7-36f1-4801-a737-1c714827ab93', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 25, '932aba8b-e823-44d4-9e0e-9a2308feb14a', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 26, 'a5f31bbb-7fbb-4f02-9f9f-5925bf82404c', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 27, '31cc00dd-922a-48ec-80cf-082c37e73eec', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 28, 'ed0686e2-3b40-4128-80e5-8a5a9ea05391', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 29, '06086837-62c5-4964-af90-6bcf83821ed4', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 30, '27663ae5-d39e-43ce-bcda-d6ab36f6063f', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 31, '39ba5008-c73c-4d1b-acf8-bac0b70ee0cc', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 32, '4a078c40-8f28-4c5e-87bc-65eac6584ba7', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '7f386c6e-395b-447a-ac81-491412980e5c', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{51}', 'star', '{28}', 'true', '', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{52}', 'star', '{28}', 'false', '', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{53}', 'star', '{41}', 'true', '', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{54}', 'fight', '{26}', '[33]', '', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'robur', 'robur', 'robur', true, 199, 82, 70, 3, 70),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '2cb4bf86d4f3808a781775d66f546db7133513162fe94c5044c4a6ab4e667531'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '5baa74e6fd892e34363d9b9f792ab709eb625c966f9e71e44a79a9b252607ac2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'fccd8f18956532f021f6de4d955eb12e716f3b40d8321711f0c085babbf581cd'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '5ebf62a358800a4cdcefc664290152c027ab3891a946f02891c9fdedb05479a5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '950e2a8607aa6ab50eeebdba1c4369b02c0c9c8f849269571d76fb86554e9028'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'd1b2c0f652a3b96fbfbeae08bad0e8983e7831d17d7273dadbd5fa4d9cc45afd'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '6a44fe5e82dfe3119d951c5639cb686eacef849e2a1f1ee1cfc869950fed445b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '21eff7b5e493f2002f6a8f6cbf4a2319508432924607428aef53cfd5eda858c6'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'e89cb630ed5f9245ea54ff37cb55d9f00b8ccbdce13c3c15fc3626ba7ad97636');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', 70, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', 82, 82, NULL, '{82}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235');


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 1, '{26}', 'On the stairs', 1),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 1, '{16}', '', 1);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{38}', 'threshold', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{39}', 'threshold', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{40}', 'rescue', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{43}', 'threshold', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{44}', 'fate', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x65180f650f9407a05b2e2c00b494a73c638da92a912314458c80f58d336ba332', '7b6a39a2-4142-4121-8e2f-5547a939c235', '2026-12-29 17:34:24.328267+00', NULL),
	('\x287bda75e53e3c8b297e647d64bb2516bcdb6e551b54b4c00fe687ae663623c7', '7b6a39a2-4142-4121-8e2f-5547a939c235', '2026-12-29 17:34:24.338224+00', 'Léa'),
	('\x5e4344ff8bb0a25ccb6ea895266286df0e7740d9a63365af77e9db46300faf0d', '5af7d595-df7e-437a-8941-b353f6d4c0c2', '2026-12-29 17:34:24.597741+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '1.1', 'Aïsha d’Ys'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '2.1', 'Tobias'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '3.1', 'Sailor 1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '3.2', 'Sailor 2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '5.1', 'Mistake'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '4.1', 'Vane'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '4.1', 'Captain Vane'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '55.1', 'Guard 1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '55.2', 'Guard 2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', 'Coat'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '62.1', 'The sawn beam'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '76.1', 'Mole'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '1.1', 'Ysolde'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '2.1', 'Bram'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '3.1', 'Joss'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '5.1', 'Courlis'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 'cff12c23-81ca-4f9d-b316-2064e83121f7', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '6fcbadaa-04d5-43c0-b1d0-28a6fd3a5e33', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '22e4e22c-e5d5-4927-8397-767b88051fa1', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '7f386c6e-395b-447a-ac81-491412980e5c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '6f91bf43a1c56f673a200ad3f67b8ecac09f459384d9d12382f8ec7af26dccf8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'eb6e1cc27420a0ee883a021e1cd8c9aeb4d49a88fdd207a2dbfe2da907fc498d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '9f0e768109a2a5474bc29de98a84424ca446a343a68bc1869daae457863e0733'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '91cf13815a172745d35ec90ce4d64de9c1fdab6f640c9e8ddb1503f4297bcb09'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '26095373e1cec92f1cbbc4ca14b2800f173f02cef38f7e2be5bcd21822f9356d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '420619afd2975f85c271e828d7f22484d148c9f9360229faed0c87c9e31d19ad'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '927d1029d628013865a7501ef9daa03ed5095aaa9b4ed800a603c61a61dc68dc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'dcb791ac81b71df5ef61518f4aba1190b2e8e620d275c123e885b2d61f9ba7a6'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'df40a07b3d4673934e5165c312c3ad8c8fcacbb133f02049e7f014d5304d3360'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '175060068c145152b36bac954cee549e535771476d1daf18deeb9979640debe7');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:34:23.655715Z","data":{"name":"Untitled","system":"robur"}}', '\x57539355f6ca6ee400f966d16cb16ef7e90d4b31ff154734d87ef83c9a34c660'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.656348Z","data":{"number":1,"place":[1],"id":"0e3561b5-9899-42ea-a656-1c9f2ae61619","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3728fb2e30934254f5d02d4dc23c42729d34fc9cd038ae7e6c5cdcb84dc4ff86'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.656348Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x9e5e47980932494e8a7f8e27f21b9cb71f3b1ce75e6dec92fb620c7b25eb71b0'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.674692Z","data":{"number":2,"place":[2],"id":"209b451f-f965-4bf1-8fba-482d17aeb856","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74949de758500c4d6ff5843e60e44168572ce894ffbd9f4741c2321dcf00dbb6'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.674692Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x50411b4ffad73870858e7e9a519e50ebe212e0209cef1ffeee2869808923c077'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.685815Z","data":{"number":3,"place":[3],"id":"07d0d428-536f-4a48-8c9d-b6823b8333d0","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x668a6dfc9c3e0b6598c25e3021aa893118375ed19caf1000f8ea4fa079d114a8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.685815Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa2a9a211ca0bb2ed5bd4434ab3b55e658a97b1bac5ad813c855c237bfa6add30'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.685815Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xc971465ec4970b48e882f5bec41c62d168add70eca1bd0add1bcce5882698152'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.692578Z","data":{"number":4,"place":[4],"id":"1f60335e-8043-4ee3-b40a-214f383dae77","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xefa4e4f363c0002680bd4a5e5029483eaff6be2bdf826ea7da3d3e40ea24ac0e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.692578Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x33b24321f04f12f0b3da1103aa6d8a1fc28c8c88d24dcfd23fbf34b179828fe8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.698928Z","data":{"number":5,"place":[5],"id":"f1f2c3f8-cd88-46e1-9025-6c380778bdbe","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc3a99ef3ac0a32143ac5074e4648a75ed5fbeb465ad749a40878b5c18ba7d568'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.698928Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x310c4455cd146e38ebfb17c6419c56be5c6ed8e0c1633f6812e0c233f8fe35fc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.703665Z","data":{"number":6,"place":[6],"id":"f5a09ebe-b8d9-46a1-bed0-8750cb61aad6","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa08beb343a85fdaba7698c23a5adad069efb90a80900bf72cfdc804aa2cef3c3'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.703665Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4b8bde9e86c13e3ff7de92bc349a2e24d506be6b6cd85607b184e38ef5942d79'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-29T17:34:23.703665Z","data":{"character":"5.1"}}', '\x19b1119f7eb0c2679ae402a70d5c291e56d4353299587600b3875c82afc0b742'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.746665Z","data":{"number":7,"place":[7],"id":"9463dbf1-3ee3-49ee-a986-923fb89881f9","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa07fd82eece2f15e76fcbf27822af5b70543de0bb2cd5ee9f512845c1da24e65'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 17, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:34:23.746665Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x1d709563654fc4ff3f6a70b37187d823e884f05d45d811f9fca1d7f376015d84'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.749277Z","data":{"number":8,"place":[8],"id":"7ec0924c-8841-4b0d-95dd-fd467713e8b2","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x92c631a8187fff5b82f039779203ce7c228b475ebf739fbcc350066c54a0d2fa'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 19, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:34:23.749277Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xf6d67bc720ef5fd90feb4df4ebb2683af1e4fb837398f99259080889c0f727f9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.751627Z","data":{"number":9,"place":[9],"id":"17b8e587-4a00-4fa5-b779-4fa7ed1e3844","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x151b72f5393975acd8936fe9f05950ed7ffd84efc080c6396acf0db43b5a4a86'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:34:23.751627Z","data":{"rule":"nemesis_lock","on":true}}', '\x01fddd39d71d048f8b56f26f8495e2e856ab37b8268a285c7b2b14c37e5e6385'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.752212Z","data":{"number":10,"place":[10],"id":"e1c5a062-f254-438a-b144-5f87f628729a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21036a44418e61c195337c650a522ee1e8a3c878dd83e3e15c929066658c72e0'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.752212Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7a801a6e6c481b92b3e59bd1bf604c5a4b61d8dc55f084803996bad80af3af89'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-29T17:34:23.752212Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xf6cdbe0a3da6f3b4d44e83cc0dff20200a6875197911a278b246c911afd11db7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.776468Z","data":{"number":11,"place":[11],"id":"12b7e8da-a2ac-45ba-b273-149a0f76c92c","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x45eed69594bb9dbad3725690c506804bb8553031faa482b8bc5976836c6efd69'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:34:23.776468Z","data":{"rule":"zero_trait_out","on":true}}', '\x743cb5baeb7b6bd23fb33e0911c2e51e2f39ed6220ecbffe63a7886c3873cd3a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.777337Z","data":{"number":12,"place":[12],"id":"4181e379-6bfe-45d1-bea4-7424ca66212f","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x439c08ca744198b3b342a0372000df8c41f0fbf9a49c1a470ec55e0b8ace009d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-29T17:34:23.777337Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x5c01d1ef4237e4a6c2f0e7f6522094af3a355a17be325f9b1f1dc988e25ae78b'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.780194Z","data":{"number":13,"place":[13],"id":"5760a3c7-7eaa-4815-8b99-f7bc9e32f3b5","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x350af4103789eff240fe266d6df7611e7caf869646e41d21a6627bd0a696ff1a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 30, 'story.scenario-started', '{"version":1,"at":"2026-12-29T17:34:23.780194Z","data":{"title":"The empty observatory"}}', '\x36300ea39e76ee27f5c83c00642637f4860e13ac7d1e8f6705f52e7448be5dd4'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 31, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.780194Z","data":{"gauge":"alice"}}', '\xc66d99655be8d0a24a1e2f950f6c8dd69374ab74bff0ad9462551f6d79799ce5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.781485Z","data":{"number":14,"place":[14],"id":"a4a08027-8f5f-4f54-ae7f-fd1229be35f4","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1eceaaac66fb11bfa370e7ee0c85b1f6512be28446d4626dc2d09f75698d1d5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 33, 'story.session-started', '{"version":1,"at":"2026-12-29T17:34:23.781485Z","data":{"title":"L’orage","date":"2026-03-14","secret":false}}', '\xc993660f8660f61669f494704f77ca4b237bce4bed4b9ba2ca8400f4637280c2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 34, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.781485Z","data":{"gauge":"alice"}}', '\x4ff6f53665f721df2d634685f2f2177cec301042764b819c6d0d4aa8ad80fd5f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 35, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.781485Z","data":{"gauge":"vertigo"}}', '\x8ea45036fba739086fa22321c1d626747ebaaaf6adb8a95918768a89b9f5afc3'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.782831Z","data":{"number":15,"place":[15],"id":"f678e4a9-e5f6-44ac-a0a0-80aab42255d8","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb71560f81a037d5f4de6fffd78fe56a512f6dd68a2bd3245aae764d98d7007a7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 37, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:34:23.782831Z","data":{"title":"The terrace"}}', '\x8f73aafa3677d1e89708f72a68a13a48d7349b6d13469c7c5842a8d82a7324b1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 38, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.782831Z","data":{"gauge":"alice"}}', '\xa1f9a7205de3a7d3596411835d96efbef0719ecdda4a3a0a14bb7b583c1b7252'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.783862Z","data":{"number":16,"place":[16],"id":"6ee03145-f219-4545-bb89-eb06593d241a","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x02c107f1bc6f1e416d911610a02e8c84ad01a9e47fe47687718d87322aa61695'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 40, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:34:23.783862Z","data":{"title":"A wrong turn"}}', '\xe925be4637bf203429f3a8bc63002f6c1cdf771802b076cc5552a5aeb7bc7008'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 41, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.783862Z","data":{"gauge":"alice"}}', '\x6cd663f1b1cc1cad668632627d4b93a6415e4c9199b02d521462a7bbf77b3916'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.784798Z","data":{"number":17,"place":[17],"id":"a63eb103-ce7f-43f3-a951-940cb885399e","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc63979955718288d60e5a3ebf10bc904c3da1e70d1df49173191f8c0259a9669'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.784798Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa7aa4e91af6fe16a24497ecdbcdb38be8cd9f53d39a4b2fea684de1df4dca8c1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.856073Z","data":{"number":26,"place":[26],"id":"e3792bed-572b-4546-85f7-ba597a7c2678","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c919327841e626e93e29d8a25e17df97812893406d2aa668b9be3ffd59b99d9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 44, 'campaign.stage-restated', '{"version":1,"at":"2026-12-29T17:34:23.784798Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null}}}', '\x0b12c3fc4a7b86c02624b1b704850f658d15859680151b2fd7effaf7ee5f1f6b'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.808598Z","data":{"number":18,"place":[18],"id":"e412cf51-4fe8-4eb8-81e1-3f590b258236","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x06665fde708b1170cf463f215df00faebdc7ccd8e3fcdedc65849d2f4e8ec4d1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 46, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:23.808598Z","data":{"speaker":""}}', '\x09f821e46b832b07fcd4c8b0ecb7ad7f7632904598bea05b8b1661f6534d260f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.809417Z","data":{"number":19,"place":[19],"id":"10ed663d-9d58-4c09-80e7-18c7a53fa9d0","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69eb1aeec559acf1a5679899fed6e0542ccf2c52dc0cc25f00f256eb81ab8f9f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-29T17:34:23.809417Z","data":{"action":18}}', '\x423e4241672fe9660164120acee71b02ac5080962536ad5bd88b687b233752f1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.820605Z","data":{"number":20,"place":[20],"id":"5f539465-cc13-4a51-b78a-7d92f4245be9","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2ae8e8fbf7e0748e2f69837b94d77b07699f39072cfce44a8623093ca1bc77f5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:23.820605Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xa28508be9d4660f192bc8fead876a445af880d0ec2609015ffe0bd5e6afeb4b7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.820605Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x241b56003552a6da772d388a0e43535ba2de82edb472eb690ae2d7eddd2ad6f6'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.822409Z","data":{"number":21,"place":[21],"id":"49fc6b86-b3ed-4a1c-af5d-a4cb5f99776d","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87fe106e9a2cb2c966489908d1057139368b9e99b3a2c53ecab4bad0496740e3'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:23.822409Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xc386e833ec3bd1c8bd56fffa7e847a937519ebaf040638526a4fe453584813d9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.823218Z","data":{"number":22,"place":[22],"id":"17355eae-aba0-423c-a796-4b01be60bd0d","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0325772da8c009b8e281c940165ffa760317d6572968b1845d02f41db00afa93'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:23.823218Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xeb93a9c795120d21ea2f79a006833a21789e725993480fe716532edfb4603a7d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.823788Z","data":{"number":23,"place":[21],"id":"23ec2ac4-ffe6-4de8-a6b7-821ac194368a","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbac874b08b332184df07ae662ac2c2f8b87454bf35c574477149ea10c36bea70'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.823788Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9b1c34221163bbc056dcaca25fd519bae00e4cbb4e86cb802e6b0582ddbcc336'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:23.823788Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x1678b1eef63d8f07162f6151aeb0732324db9ce166d92d814c55eb90358c52b7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.853049Z","data":{"number":24,"place":[24],"id":"acb47969-e73a-49fa-8369-a7c03bffe1d2","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac65220f17c949872107790ec411ae45f81ac64596357c88aec0e6e3612e9dfa'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:34:23.853049Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xb6561a672d74e3088f2b379fd0dd948067196a372fee101109553e467f814c7d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.854729Z","data":{"number":25,"place":[25],"id":"127cda09-4c00-498f-acce-1040db105339","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa122d8e8ec4781b8dd69796f8632588bb0418af95a98b8f5e9ea859807414906'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-29T17:34:23.854729Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xd7b018b944f882bd9c87bf787a66fd1a487a4c705d72e43ba0c5d93187bc668c'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:34:23.854729Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x0937c2f60edde906b7f1bf634b75655f5fa39f521495672aebd7de42f6340fcc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 65, 'story.fight-started', '{"version":1,"at":"2026-12-29T17:34:23.856073Z","data":{"title":"On the stairs"}}', '\x597149a6c8c1fff52c70f020ba0f32762172b43d2a7fbbb416ef5dc4499ad641'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.857102Z","data":{"number":27,"place":[27],"id":"10580f73-1ecd-4280-8c2c-0482e36d1fb2","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa403cbce6abb5dc6a33b44b0a2ee7bfd2210aae957fee3ee5b2feefc3e1128ef'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-29T17:34:23.857102Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xe88929bec635fe9eeeebf07cc34f143d4ef100ba21c0bc218b49afb0dcab4797'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:34:23.857102Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x846761d0a84dec134478cfc07b1a3b98cd1c9ce2109792d8f822a93f1c7c8354'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.857902Z","data":{"number":28,"place":[28],"id":"a4df8cc4-8544-42c7-95d2-5bd3f57ba2a3","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x12ea464b08b578cb71b4766a36f4b300b5f52429c1b77fc13bd47f7d714c1ab1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 70, 'story.round-started', '{"version":1,"at":"2026-12-29T17:34:23.857902Z","data":{}}', '\xd07443cb9a6fb2bf9add56e810bd8a3d9fb5856f20eeaa331e5a47d8e923d385'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.858223Z","data":{"number":29,"place":[29],"id":"7c5cfcf7-89ea-4f44-b955-6f4eed39a911","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9a4d50e3a9f6ee5de5295bb9d20328cfb0b3f6a5286c086f04d6c881ce9ca55'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:34:23.858223Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x4fd4ce01beaebecd752560012613203ab0ef8f4def0b8db9623b3b6a31534b4c'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.858724Z","data":{"number":30,"place":[30],"id":"7af4a332-8b8a-4977-a2d5-d111b2e0a2de","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7284d02a956a884ae1fd14cdd41241b57b3c33e0ea715b66137880826c06ea4e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-29T17:34:23.858724Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x61134399c98c484ee4d16aaacd1013a1f0b74cfcd46535cf79d26729c4847993'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-29T17:34:23.858724Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xc81dc20793e8940022ba3f7990b6a5d6e45fa88d75dc5ef75434c170bcfae3c7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.859925Z","data":{"number":31,"place":[31],"id":"28b4e619-3372-4401-8b06-861046843645","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab79fae4f251e309a141c4c8997c94815b25c8d88b71107b22fe6dadbd783ed4'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:34:23.859925Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x0f4e253186fbc9614aa682fc63e7649bc13db9882c360530296fb04c4577127a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.860308Z","data":{"number":32,"place":[32],"id":"0842645d-f3d1-4934-9f6b-aee3297aa3b6","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3915e0451f5cd7f9b19fbb905e83ab45d58fce31d571474a39cfb6ac7abc7484'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-29T17:34:23.860308Z","data":{"character":"2.1","use":"defence","target":null}}', '\x824d14714dfd38a378b95d041f2caa4bdcd8eacd9cf1a0c4b75c5d91ad8f6cf6'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-29T17:34:23.860308Z","data":{"character":"2.1"}}', '\x911fdb29bb68aa1d1639b5599f7585ed89690546543c97f9ef615243fbb6c7de'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.860715Z","data":{"number":33,"place":[33],"id":"71a01cfd-d0da-4412-8822-f3486e85fef6","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4df62a20fe3e75a8818a51efcfc703a968c7464365c636efea6c7313ba6422e9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 82, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:34:23.860715Z","data":{}}', '\xb652a693e5b23ed10d956d9323ba2001241c4e7100a7af86616e800d68311586'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.860910Z","data":{"number":34,"place":[34],"id":"17b8b9e1-162c-4bd3-a3ce-d81eadaea540","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1aa41f6830ae8d421d8100eef1131118218f19ef8ad5366f5563f871589bb5dc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 84, 'robur.healed', '{"version":1,"at":"2026-12-29T17:34:23.860910Z","data":{"character":"1.1","trait":null,"points":0}}', '\xd1b9f47c93f434a018f71ae04f603d98a8f796edee353176b75dc95822d177b1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.861247Z","data":{"number":35,"place":[35],"id":"0b74c512-4216-4f52-86e4-2eb8dd5506bf","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39e51f398e749373c3fe72a269927924b5332b5ed0a3b9171068ca07ca13ca9c'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 86, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:34:23.861247Z","data":{"character":"3.1","fate":"retired"}}', '\x8b243fd54bb924109dedb033cb8d830476d25e1b846bf68fb307af5f615197c7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 87, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:34:23.861247Z","data":{"character":"3.2","fate":"retired"}}', '\x6113d2cf2e999fb0188748123a5c96572075ac90b0c0bd16dbc1feda8f8b03bc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.868099Z","data":{"number":36,"place":[36],"id":"128d865f-f6fe-4a2e-8799-976d6631fe6b","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xea833726940176f82ae666b0dbdd43a117a83641b8f1e7a8046e2c4a54decbdc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:34:23.868099Z","data":{"character":"4.1","sheet":true}}', '\xe1ec873dbc8e3375cdeb420293534fb708e98e9e5a368281e95986dddbef31bf'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 136, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:34:23.979325Z","data":{"character":"55.1","benched":true}}', '\x78f80e32699fc37b92c452e54962e246786ac29fd554df77f2617e930049cffb'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.874612Z","data":{"number":37,"place":[37],"id":"2a692b1d-91a0-488d-a60d-f2ec977d335d","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef3d9e19e03a9e83ba11ef4f439ee9732e7965d058fb3b38eb24d56642790e7c'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-29T17:34:23.874612Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x0e720fc926c8c200c814220a1a46e21ed54e37c3cc631e7826067519fc89f938'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:34:23.874612Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x31144d23f8d2f0dc46c7de951cb78c61800b06b3a507ee3a50dca4d5ad66b2a8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.879883Z","data":{"number":38,"place":[38],"id":"37105a36-64fb-4cc6-84d3-4e7b7c42bb14","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x403d775bf00998f5546445a5f2839e0d34b896809e1c042d5ef34801fa84488e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.879883Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xdfd8d7c5405894f7c88503ca7694e4929efef244519ac80e7f8dfcbf6c9e56c2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.882804Z","data":{"number":39,"place":[39],"id":"d2cee8a5-01d0-4523-afa0-69f8f3ba5813","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf141e3fe404130cff162f8a03a839188d7b75ef29e5f29f4e531e4003dea1eb7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.882804Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x56cd26e1f994baf97236035c2daaa9cb520574572971f69faee5d9a3b9df3775'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.883476Z","data":{"number":40,"place":[40],"id":"9ef554b4-762c-451c-a355-1b89c39dd64a","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0924fb388e0745ec3a3650309ec56013d79020d13c8c37c3319346e6d62c4c26'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 98, 'robur.rescued', '{"version":1,"at":"2026-12-29T17:34:23.883476Z","data":{"character":"2.1","helper":"1.1"}}', '\x69036dfc9cdb41cea8b71f8cca0f249b561e657c2607533a3ba7ef43ecef8de7'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.883476Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xb80dc3c12ac63cec413f87c2a81c2b943d58a2f28b85a1c1414362e48d2dd787'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.883991Z","data":{"number":41,"place":[41],"id":"1089784f-1029-4991-9286-6b822411ad41","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa620a7765f36a56b19274c31a608e1fa1ae458f6b03ad4ca453d73585470b82'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 101, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:34:23.883991Z","data":{}}', '\xe55827accdf84b385411f5fe50cd784adf0e2268698ade92580abe2070a7677a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.884224Z","data":{"number":42,"place":[42],"id":"2d6608ae-084e-4be5-8334-199f5d746d67","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4dc9bd191031d5bbf07f7f61cafb347340cd345ded5b9bebeeb6ed1e66e1c71'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 103, 'story.session-started', '{"version":1,"at":"2026-12-29T17:34:23.884224Z","data":{"title":"The heir","date":"","secret":false}}', '\x559b4352f1815b4ada3c0d5d833a94b83bc8c6ee15eaaf3e4830b90affde73fa'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 104, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.884224Z","data":{"gauge":"alice"}}', '\x52b06cf11c148a618a5307bcf86a33147db92ca955422d50802db53995dfdd29'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 105, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:34:23.884224Z","data":{"gauge":"vertigo"}}', '\x08f2affe10b72126003bdebcedb95ae7da378e7068365c8ed4528c79f6dccbcc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.885708Z","data":{"number":43,"place":[43],"id":"2b6cb0af-f5e2-4cfc-8adc-9cca391f3dd9","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad5b474ff8ff0b9f916c96ca6876ea7d9fd268c55ceb4c97db2aeb9da4ac6324'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.885708Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xc2858f343c4f4d6c2036a019fad170f6059d802b8f70152bac14d74995195910'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.886332Z","data":{"number":44,"place":[44],"id":"f9cceaaf-3a46-497d-b914-07eeb6c65854","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb2d8d679094f102a00e67dd74831e282196e5207b06e35871885778bfcded54'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-29T17:34:23.886332Z","data":{"character":"2.1"}}', '\x7219238e93c18d4c63c184fbe6d9d2dbcc8d3543ca5a96e01b037007ca3d1133'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.886692Z","data":{"number":45,"place":[45],"id":"12ecf2b5-c03f-4e87-b5a6-468ad9ccfc8d","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd47d4d3a2fc53e041938b1a8c52d2599e49c2ca3ae1e90390e242200a190ee1f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.886692Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xfb46861ad0bc92eb55d684a74d83b6962904982b68b636aa8230bb909171adc4'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.887364Z","data":{"number":46,"place":[46],"id":"975fb131-4af1-47a5-ae89-23f7a188c2c2","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f08ff65ce3e7fb0f882a87f31dd7971ff28dc4b3fef0009594e3e9aef426f0f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.887364Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xbb933b406e1d36583f3702934ef24bdb1c4ac491e231674e73ad457380cc815d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 137, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:34:23.979325Z","data":{"character":"55.2","benched":true}}', '\x638a20967e1804384cac2cf77ac15750a1f9602ad1511a9fcebc1f8eef015868'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:34:23.887364Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xf8350bbf23f20631cf656573a4d110e45282ac647aa1821b12a51f6e86b7c155'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.912268Z","data":{"number":47,"place":[47],"id":"48307829-4258-4bb0-b5a0-e6dbd8d9879a","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x341ebeaa1ddd0bddd912218a5758f80b8f2e01741b16611fead827371eeaef64'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 116, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:23.912268Z","data":{"speaker":""}}', '\x1c0831a662ffe52653adfddff389b55e41f6b958d0fb51311483efc89a1f8e1f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.913120Z","data":{"number":48,"place":[25,-48,48],"id":"dde2daf3-46e0-4e1a-b7ef-d6f2f7c43578","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe234d5e21318a60a67063499ceb0b34ca12b2ad84dedb83c1134c5400b7d3909'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.913120Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc3391feba211f07f800c2a108ea0605c4514c5c9470cd3a8c2e315c4e9698514'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 119, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:23.913120Z","data":{"speaker":""}}', '\x4d0162cb1ca903ef0981701342e34010f79106a999e962c0bd612244ae9a5055'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.939243Z","data":{"number":49,"place":[49],"id":"16308d81-06ad-4e63-b550-f6f5f068f2ae","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe60f7db17cd3c8f98b61d91a33ac47aa97e10f378ecffbf60fe635c485b2c8a8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 121, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:23.939243Z","data":{"speaker":""}}', '\xdaf9bece35802099fa3e8b93012a3867beb6488ffd8038ee438475c2ff4e8173'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.940438Z","data":{"number":50,"place":[50],"id":"2cd9aaae-696d-4086-98da-f3cbfc910947","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x398cfb5146b265c22fdc1f11537663eeda9dd382887d3892d64ca5864daef13e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:23.940438Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xff7b11eb52a9952490e9e9b320105b4f7e5fa9d0ec72fab54ec16f1fb2f9d543'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.958146Z","data":{"number":51,"place":[51],"id":"b012bc37-e884-43a6-b478-ca7314142084","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xceb2646b1c15f598cd8237244bbeb413ec0a1ee865ec0bb8e5f90c6b214a2281'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 125, 'story.starred', '{"version":1,"at":"2026-12-29T17:34:23.958146Z","data":{"place":[28],"starred":true}}', '\xca70479ea843876a0d1a8428de2ca2f80ec36c287c76dd7fc5085162d7e7bf75'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.962696Z","data":{"number":52,"place":[52],"id":"cd26030e-a706-48dc-b860-8747bd1c5777","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f8516cb7fec38405a44057ac9ae1a5853636a734916a5976dbe53956274c2cc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 127, 'story.starred', '{"version":1,"at":"2026-12-29T17:34:23.962696Z","data":{"place":[28],"starred":false}}', '\x8d51680893f75044b3726d612745270b7a990a71c60f1fcdc2d3c93ebb916655'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.966378Z","data":{"number":53,"place":[53],"id":"8217745f-1a32-4cca-b880-845dcf8777ee","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xadbb5144026a413f42b11f3e178c450631a2493b4ac625bf2585e5c25e384b85'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 129, 'story.starred', '{"version":1,"at":"2026-12-29T17:34:23.966378Z","data":{"place":[41],"starred":true}}', '\xc3a6b827bfed911963b741959631b1c04500e0e70ecff500ed4c80f726ba4cba'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.970116Z","data":{"number":54,"place":[54],"id":"c8c39a5b-e859-45d4-a0a7-53a35f09c891","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ed422b8ba9601dbf27000f057a0a3e9b944ca98aa002ee5b4ee81c201891a3a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-29T17:34:23.970116Z","data":{"place":[26],"last":[33]}}', '\xb49115e99fc98983704211bdeeb52ec4494251a730cb0d5edddc5a911de414fe'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.975716Z","data":{"number":55,"place":[55],"id":"f88ef80f-d4de-42a6-a1bb-994f935090cb","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67131cdc7ef86aa0d05cbbc1db795618e47879a244837875c5ec0af946f872d3'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.975716Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb351bacb4027622b46964633a583ae1c21827ab0ed34e9f9009f0e213db69ae5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:23.975716Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2061064eb1d8f27c639c9ddb07cd080bf55c44504af59d9ea815f3fad7ef993a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.979325Z","data":{"number":56,"place":[56],"id":"a6f02de7-cdf7-4c50-b675-49dd099215ed","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed5e9bce4ff2b44f61b8997f8835e108cb71b75c8ee40fc73a7385df6e428458'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.982456Z","data":{"number":57,"place":[57],"id":"4411f265-8515-4b04-be87-32488de5dd79","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0766b2969fac76e9d9ed67358c343ce55b304516b8d9bd3d04e67a42cfc4d73c'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 139, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:34:23.982456Z","data":{"character":"55.1","benched":false}}', '\x3d07133958d5de08dd2db0f717995bcb99b6ace962b34a3c5ecf4c66ccd47c2e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.982772Z","data":{"number":58,"place":[58],"id":"4b0e546d-2bf1-49d9-aa35-aa903e981dfb","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6299716a6971fad4f7ecbcfbdb07107fc8d34984ccb7761d102dbb6a740045bc'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:34:23.982772Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x66f464d2daa740febf54cb2c2e57d341e8cb070a668ba9eaca9ca886a31dee70'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.983598Z","data":{"number":59,"place":[59],"id":"91db9bf7-3931-4f4e-90ff-3c255f4e05f0","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe711bdd3cc93eb1c962840f51372586dfea63682946a677e64b4e5744ecc21cf'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 143, 'story.explained', '{"version":1,"at":"2026-12-29T17:34:23.983598Z","data":{"place":[58],"words":"They all bow."}}', '\xfde1b78a61143bf61471ecec0878e2c9399a651dd894a66c6f78248184c56873'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.988920Z","data":{"number":60,"place":[60],"id":"ef29300f-2703-41f9-9b7a-ea108e812473","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb69a0638f93e2cdc99b3accafcf2f195bc90eeda575735ccfae8359c1706f2a2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 145, 'lore.written', '{"version":1,"at":"2026-12-29T17:34:23.988920Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x4fa22e9853a8c66899c38332bc4091801717c14010726d5610c0d5fddc8ad45b'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:23.995642Z","data":{"number":61,"place":[61],"id":"7a0d2c13-8912-4005-bd33-6eaaba2dc5dc","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86f0deca58ac463d709a1c565c7ee066d4a04b9c75122a92190ed1a88926936d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 147, 'lore.written', '{"version":1,"at":"2026-12-29T17:34:23.995642Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x2d91ccfc02f0aeaf7ff26429a5cbf7beb0091cf06c422f38993ed7fa4fb8ac61'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.000778Z","data":{"number":62,"place":[62],"id":"7f953d86-3c7c-4535-ba68-5e5c6fa5dc93","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8dc0f574e0bc5de36b103b58e0823650c187448d2485c3588b1d2a9f64258935'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 149, 'lore.written', '{"version":1,"at":"2026-12-29T17:34:24.000778Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xd919a467ac964e6044d670fa2c875f68ba9bdf3c9e120e6be5ccb646a166f4fd'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.006257Z","data":{"number":63,"place":[63],"id":"7bea8e0d-4f3b-47c1-b833-d0b22b8c8f69","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e6439992b651b3e8ecc00b515f717b6c12003ba767276a6d4311231006d0780'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-29T17:34:24.006257Z","data":{"item":"60.1","holder":"1.1"}}', '\x833c2c8691e850636880fad18ab33e82bb48f5cbdfba4f8a7b4015174e181d64'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:34:24.006257Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x6e5ff0ebab0b272de69a82e0aec76353444d7cdadadb154e3ab86e01db76c5d2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.014506Z","data":{"number":64,"place":[64],"id":"5e9e1aad-0e2c-4789-b972-db95c99033a6","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x426c795a6b3b6639cca56f78aa768596b5d004a960ee64fd48a20abfe77a4ac9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-29T17:34:24.014506Z","data":{"item":"60.1","armour":2}}', '\xcc0adf51b31d469519b2237c244dc8603c1536b7741dd0c6fe48f358216a6207'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:34:24.014506Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xe78f15c0e95e3c3a1a11f5ebb1c6213eb6b3f1ad0930034046125b80c7c37f75'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.021311Z","data":{"number":65,"place":[65],"id":"a095aeda-df13-4d23-afea-133965ec8e5e","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf743ed695011283e79552603f4f9d485ae8beec355e3ab5df16256bf3e5ec65d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 157, 'lore.described', '{"version":1,"at":"2026-12-29T17:34:24.021311Z","data":{"character":"1.1","for_gm":false}}', '\x37953bc489e08a3a9455cef8e69264f467a863e747028d1ac17ad57a4899648c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-29T17:34:24.425744Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x8bc18b0168cbd03a4936d1a83b00906da30c8ea412d966d317d42d35c247406a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.084831Z","data":{"number":66,"place":[66],"id":"f6cf9058-d93e-4245-aed1-22c921177513","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18cb3ca1fd594b832fc207a7dff347e73e91adb30fa8bc72b9c3196eea4322c9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 159, 'lore.pictured', '{"version":1,"at":"2026-12-29T17:34:24.084831Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x35a3c496210929ff4167d643d2789258e4019bb80eae2fbb9d733e43d4c319b9'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.094873Z","data":{"number":67,"place":[67],"id":"709be557-b228-49e7-8d7e-6bebe0977373","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07f2483c9557c7cf306cd86a81e5dd5f67232fd6bb652c82e693726cbb6d9fe1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-29T17:34:24.094873Z","data":{"thread":"62.1"}}', '\x5f157ee9df1c7b64e43ec9c0654c1db18b5c6691d5f9dd2dc958cfa1a03cb08d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.101343Z","data":{"number":68,"place":[68],"id":"f408384e-b5a8-49d8-8529-75057facf088","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88f1be2bc16558b1fc874d611238bc6064da6a3e357d827336e763615a22e6f3'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 163, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:34:24.101343Z","data":{"character":"55.2","fate":"dead"}}', '\x828c180c83b9f145758b8fe692ea37aa96e9735930b85ca45893b8d6d0884bda'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.104155Z","data":{"number":69,"place":[69],"id":"2bf58dbc-1c23-45e9-a067-277f6a4e3dbf","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44d2fba6822d48506bfa00ec319b0fb1a2c0edbd3a0bed116ac537e27bd0df02'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 165, 'story.character-returned', '{"version":1,"at":"2026-12-29T17:34:24.104155Z","data":{"character":"2.1","as_npc":true}}', '\xc54d63f813731941b83b712a1be6af4672b62b7bf8acce7955196cc9f1c89392'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-29T17:34:24.104155Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xc188d7397734da90a2ed796bd0161573ebd3c61d548a1d39a21e9da9675086df'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.111765Z","data":{"number":70,"place":[70],"id":"77a5b5ca-6159-4f18-a2cc-51a472e5ba0e","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbee8d88c0ab4095eb1179aea2996caa77ba81236624b09ffc05453749a177d8f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 168, 'story.summarised', '{"version":1,"at":"2026-12-29T17:34:24.111765Z","data":{"place":[42]}}', '\x57540e12d2cba3705d69459bc7a978186f206d3a782763da4ecf8dbd0b8961c1'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.116047Z","data":{"number":71,"place":[71],"id":"7d73784d-b09a-4bd8-acc9-1e259e7a74da","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x815fc768938815a7d95d7eff16db3322b2acad36c0a318707d80d28b24ef4718'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-29T17:34:24.116047Z","data":{"place":[42]}}', '\x28bf62616e7c52ef3cc86a1e931dbb8ca1dfa964dff0b27de47f9014bfb3a8a0'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.119141Z","data":{"number":72,"place":[72],"id":"5bf994f2-e32c-4c1e-a52e-f19ec674385f","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8bc7180d703aaf83a8e5b0aca5fa6b0b0ca88459bb026837bbf1039298b108e2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:34:24.119141Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x64cb97792f03b62399d110527843fa59a3cb2cfba47d8da48732a014e75722b6'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.121699Z","data":{"number":73,"place":[73],"id":"42573a78-25e9-40d5-885d-f5d52fb111c2","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe9cc5487f52ec5be7fd78cddf1001e48754b5f23c66a16f90ce683177a36741'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:34:24.121699Z","data":{"reader":"Léa"}}', '\xd53cd5171600470975467a21e6fd0a96926163ba19296f8895070aeaf90e0333'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.122171Z","data":{"number":74,"place":[74],"id":"e0a88a0f-5e99-40f4-8ffc-c0e341a1a81d","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5341a28e3a736fc85a98ae0535bf65b1900127e9909fe369f04d62a420d3503e'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:24.122171Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x9d72113ba7f3e68525adbb8227cd6172ea4365d8849d0f0e39976d44623d636f'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.122660Z","data":{"number":75,"place":[75],"id":"8f697e1f-0e32-4d2f-8ad2-18e898771794","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa9190ebe5be6ce7c27afc9a5aad8477f6d869419f9bb61566c998a2fd283c87'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:34:24.122660Z","data":{"reader":"Léa"}}', '\x955f4cb74ce5a8953a868f215caa4c0d52470972dc6469bdaedd7a113d1ca750'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 89, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:34:24.546344Z","data":{"archived":true}}', '\xd4b8363e433d3e1900cba0194c87d4d288acc32d93c282b76649b6c2b8dbbf43'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.122884Z","data":{"number":76,"place":[76],"id":"505373ff-b429-4b1f-b45f-0b1963ab7d70","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc81312796fbab13868032cbf455a657a46dba34a76cb652b5319e31e21a714c2'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.122884Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x52d6b449747865df0559acf254e6b62f565ab2cb6b3822f307a701b4f9585e31'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.127582Z","data":{"number":77,"place":[77],"id":"e89a581c-8ac7-421c-883e-951426795a2f","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d0fa6c14be6e33ee193e4c2cf101299d04d2c4b3161a09a7927a4a7b21c08ac'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 182, 'lore.described', '{"version":1,"at":"2026-12-29T17:34:24.127582Z","data":{"character":"76.1","for_gm":false}}', '\x0b45e7d14730ff4778ae8b9145959cfc7aef36b0e185844df1559541cbe47072'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.130922Z","data":{"number":78,"place":[78],"id":"5b62a809-a108-45dd-a5f7-0700b25041cf","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x7014c3849e8d7c8fe7f1e9a993a721edf6fe43103ced86367eaa82883bbadf16'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 184, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:24.130922Z","data":{"speaker":""}}', '\x5cea213984dcb711b1c20cca85967145567cc22a0456ba70b63353d8c54582e5'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.133564Z","data":{"number":79,"place":[79],"id":"c9dcb10e-b5c5-4b79-b140-d06f28160129","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xb328c6455d186b668caba70b277c0a9cf6d8bb92f570b3e6219a3c06a50e2f5a'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:34:24.133564Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x812150dcdfe8500417b7add4740649f8730f486e79b24404d20f9c7ee6b880e0'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.134778Z","data":{"number":80,"place":[80],"id":"010baecb-45b7-4fac-9146-37e27fad1d3c","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x23d7b7d99d2a886ba6f7204e60a33c93db0f91c4b7ed8a5f6267c342b0a8f0cb'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:34:24.134778Z","data":{"character":"76.1","sheet":false}}', '\xc07e0a11df13e6890547bacf429961613668280c4ce5be715c8a477140745ecd'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.140434Z","data":{"number":81,"place":[81],"id":"b11bcafb-e621-4c68-8b24-aeb2cacf17c3","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":81,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77009a59bec523c8ccea973f2e5f245a7765fd215098720b55fe578a4669c1b0'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 190, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:34:24.140434Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x83d5905d8b4a287ec3771f33fde16cd5a108597c05a03b5244fac86ae7934048'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 191, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.160823Z","data":{"item":"e2e2b102-2f9e-42ca-88fb-77e8189cfa07","title":"Spare","lines":["note secret -- Spare."]}}', '\x1657dc1671f68583dc5b8300011508636643f52429ded34e6dbd9dcc65626286'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 192, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.181165Z","data":{"item":"6fcbadaa-04d5-43c0-b1d0-28a6fd3a5e33","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x631ead99b532924a64bbf92652092bd65e9ef6ebd17fea2a488c1321625fe5ee'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 193, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.200629Z","data":{"item":"cff12c23-81ca-4f9d-b316-2064e83121f7","title":"Storm","lines":["note secret -- Storm."]}}', '\x26cbe86ede70ea13bc50da76cebeca2bdac7e0f9297d7fc435cec987a83bf821'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 194, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:34:24.211519Z","data":{"item":"cff12c23-81ca-4f9d-b316-2064e83121f7","rank":0}}', '\x43a08058977459955add655445b3841697d23b50195a2cea5b3907b14b37d667'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 195, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:34:24.220268Z","data":{"item":"e2e2b102-2f9e-42ca-88fb-77e8189cfa07"}}', '\x849e4e72219e5be8f7eec714d5127f5262be5577e45dd9447d4668148b44609b'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 196, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.232788Z","data":{"number":82,"place":[82],"id":"a27c9c3d-5527-4675-beac-cf2d25b2541a","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":82,"source":null,"by":"","prepared":"6fcbadaa-04d5-43c0-b1d0-28a6fd3a5e33","held":false,"let_out":[],"shows":[]}}', '\x389cf0328198aa29c457b79d12deb8aca646d897358285744a213ce3369cafe8'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 197, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:24.232788Z","data":{"speaker":""}}', '\xec8c4dd226577d1f8825876031d55ce985707a13d5f6e1b05b7131b29e08766d'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 198, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:34:24.238088Z","data":{"name":"robur"}}', '\x8cb87e2ac794e20ed9d9660d619075cd8af66bc8c3a9b69ce13cb12a4130c137'),
	('7b6a39a2-4142-4121-8e2f-5547a939c235', 199, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:34:24.241012Z","data":{"archived":true}}', '\xfdf068365d37530b89eb5e1f8b09f34e7b78ef6af60d9a032c3bde4c9775f1c2'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:34:24.342601Z","data":{"name":"Untitled","system":"reves"}}', '\x515d7cdebe1acd21ac5935c6bda45aec229809e1fa608a67529f0d71dd65cb19'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.342972Z","data":{"number":1,"place":[1],"id":"bd8c5397-91b8-4993-84bb-ae6fe424c19a","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6288eaecec5ec262360a9fb1fb1b045a460d865060c17760ea4357b67013dcd2'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.342972Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x67760055aeb6654952c183c75b45ff0b248dfa37587b3f5b3c886c508709d83e'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.346955Z","data":{"number":2,"place":[2],"id":"e8d55dd3-ec0d-4a31-a871-cbbcf781c5bf","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf7cb31fdb898264c45939d0d12fb957546ff50596d2735b70fe5d53737a2eca'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.346955Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2eb9dd28d75726af90d0f4ed955a3f795040355ae6020f340a3e14b7e850a93a'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.350985Z","data":{"number":3,"place":[3],"id":"a8a191ed-b057-45f1-87f5-57e32c5524ec","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4b0b2a4cd5baadeaed9ba8c33d0118fd49ef4116284b55b3f8fcf1fc984e58f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.350985Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf28f9ee7961057781139e8d3608eb4d343a2ee25f2b6c7d0745cf5d42c11a443'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.354873Z","data":{"number":4,"place":[4],"id":"015e7bc5-b82e-48f9-bd2e-1ac05ef20e3c","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa0cba3453a3eb9b4d9958d3d3670a9b25120d5d59a8ef32ab71f0c1f677a3163'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.354873Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x072f4a8f5cee27e54809783dfb01dc9783b446d18f7b2f6e8ed67e7438f36809'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.359146Z","data":{"number":5,"place":[5],"id":"db7235ee-f6c2-41ef-8612-310256c42e06","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb48d4056310a8acd2973da9a40e9de6c243e7b7958bbf9515d0a7ecf06355aef'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.359146Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x64b720f67c97328d1d2b013579513335a93233ef0a4121f5363e4403afd9b59a'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:34:24.359146Z","data":{"character":"5.1","sheet":true}}', '\x337e6e7309bcd79ce5bed83c6997c6d5d60c7972a7f7b6cc184fb545bea62dbf'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.364577Z","data":{"number":6,"place":[6],"id":"f5b18ec6-b2bb-4a7b-85dd-e502a3f77dc9","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99317ee152ba29eaffb26a5fd930214aac6c3bbd82436a230e597e12ac350505'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:34:24.364577Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xcee511fe02878fba5887cf3ea39e1deec994ad1b0a25c6c60e290136c5621030'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.369181Z","data":{"number":7,"place":[7],"id":"60691849-5a55-421a-be7d-cf2d6caf552b","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d154ebc8ec297528b8196da2b5770443573ed85ca5f1558866987c2c59df724'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-29T17:34:24.369181Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xabb0b822a6c26717d8fc2cafb5b9ff1040d28ffff36f43bd4270a53d023aa6a1'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.373003Z","data":{"number":8,"place":[8],"id":"fcf5accf-6142-4a8d-9a35-98a8a017de60","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x861452090850df3ec0065361467fb480d49b83adce32dba2053a19e15c175915'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:34:24.373003Z","data":{"opposition":"margin"}}', '\x1921c6ebe3e85736caef448893f0e818c8c222b50f0a5cb1e58ffd917010ecda'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.373397Z","data":{"number":9,"place":[9],"id":"64e8b8f7-652e-4e0c-87ab-df99bd13dbce","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf4aee82d01ee64cbd8872b59feb93f9fe597843de5239545d33f35316d9224d5'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:24.373397Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9d45fdef8a0ef359513dd65bcea082a0022f52a40bd37d9d9a040ece34c3fd8c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-29T17:34:24.373397Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x3dab052c8c19738c3baa1e2aff47feeb2df117a8994b4eacda433d3bc462c563'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.394501Z","data":{"number":10,"place":[10],"id":"7cc8bc13-835d-4b14-b426-7e9642605928","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa082dc8c3e885d99bbd537f23482928e15ae3c6859e7cc44f271cb0a1d74f4c1'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-29T17:34:24.394501Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x255f6ebc66ae5b981af17d905272d0fa21803fc638f0313b03626258a0eb6439'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.395373Z","data":{"number":11,"place":[11],"id":"23bbd486-7805-419d-b30a-87ae70df229f","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3810416675292eb6728fd99eb6fe7ecb62b8221feae65363218bf1d6256b5783'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:34:24.395373Z","data":{"opposition":"margin"}}', '\x39f3ff24799eb380043328d885f7fedcf13581d8f4831994575c2e0bd18529fd'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.395646Z","data":{"number":12,"place":[12],"id":"c5f13ca5-32ef-41fc-aaa7-fc074843dbf2","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f9a93bc9947f3958dcacd91da2d4e95dd91611d52e8f5ca40e3ab784485c782'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 27, 'story.session-started', '{"version":1,"at":"2026-12-29T17:34:24.395646Z","data":{"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xf0d3b82cc4aa144ec1fda2029ae870f04eb519aa47ff1865911536ade0bcd5d8'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.397281Z","data":{"number":13,"place":[13],"id":"bf0d1a4f-2d03-4257-82df-298df63dd1e8","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf0a4decc1ae509933f03d4ed5e11cfdc395e4a444119f6c2321cb52ded9e0a7c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.397281Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x3470627e19c1cec1db4b9910d857f50c5b15c25ffdb2a10e6bf2d67d179e85c7'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.397915Z","data":{"number":14,"place":[14],"id":"0b14fb77-bbbe-461d-8ecc-7280a9fd798f","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a1dbb7d8ebd69501e3edb8d44de74778726032b90a1c0dc6d690a4a0524c828'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.397915Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x74ea6e208dd8b8cb39462369cf9e4f558ef96177fe26b53fd46f1f050fde77a4'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.398309Z","data":{"number":15,"place":[15],"id":"49bc1fee-37d0-4060-aab3-dc85968bc41e","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bd23e56fb53277b319175a3595ed90fd58a94f1ca0233694b718d906a19fb33'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.398309Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xe16b45540cde82f9e4eba32b0c140412223e3f569f225ee3cbfe105619e4bde8'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.398309Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x25f8e5f36b54a80c08daef2e14d045088f2d67283ecdb144d67d34ea586c5b27'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:34:24.398309Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x0218cd5c4315f114a1baac1c155e1cab7c3d7265c8b4b12b5d74e639cead758a'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.398883Z","data":{"number":16,"place":[16],"id":"86261d11-b6f8-46da-bca9-c4933d1c0bdb","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab8f194d7848568e854d496691eee351bd4daba177ac833bccb3f38cb88ae8e9'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.398883Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xf5531c14796f2771a83e0bb68ff2f8dbbbf2e30603973258b38dba7e795435cd'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.398883Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x92d557a5f7a765c4fb93c2cc3bd7461a58470e9c25a2b4bf50f20fa12163d2bf'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-29T17:34:24.398883Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x9504af6bd505d2d6855431f986dd1180aa986fedb6658b4e7975563b4f0bdd0f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:34:24.398883Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x1a400b71250889f5af8a779827546ae5ef101b33f02cf8d65c67ef0549ef0c2c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:34:24.398883Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x829cb756572261a95ab1731df63178b9a2e4adc86d63eb8cb8174fe57ba802b6'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.399917Z","data":{"number":17,"place":[17],"id":"db40443f-db6a-40e0-ba15-b36142b617f9","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb78a174fdfaab16e3eed0e88ad6b04224cd4fff265f28d290c083d724980a05b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.399917Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x179f52ad1ed6946fe59dd8bd8558de42927ff666d472e09869fcd3ca72279998'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.399917Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x630912d005741305a4feab39c8998d6026dc3f6f9167aaef733f85992ffe4091'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-29T17:34:24.399917Z","data":{"character":"1.1","outcome":"escaped"}}', '\xf67ae619b21fd87ac5c270a25d88ec18d096aac56836f2d58cb9c92c899293f5'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.400444Z","data":{"number":18,"place":[18],"id":"37128175-c051-4fe5-a846-3404da8a0388","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9f08ac77b4f8af35b25d4a54538f1d5f9d6c5bda44455f682ae9a9ca94c4728'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:34:24.400444Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x2ad82d7822589b1f060c489439876823fcbfced36cc49e69bdcb060de9b77f1b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.400786Z","data":{"number":19,"place":[19],"id":"436d886c-8137-406a-b31f-b9d1a704282a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf245205d19ae9ccbae32371eb6e5d9e2f0a2693ab34acef5f629363a2ef20f93'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:34:24.400786Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xfd08a432b77ec26c3967565bb1850b1aee408c643b9d8130048fd021641e2702'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-29T17:34:24.400786Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xd05ad5f1b75af17885681a8e1ce563793d33bd60fe1b6d61b4bdfb4c09d1f49b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.423474Z","data":{"number":20,"place":[20],"id":"474875ff-684a-4fff-87aa-ea023d5afeb9","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x072b5359bcf0afa3693b854b9fd641a69af264cefa2aab6c65c8a8eb189b8a5f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:34:24.423474Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xc441f6021cb3471ce618cd06c1b07b271aa6aa4800a814c4beb2fe4ef48674ae'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.424355Z","data":{"number":21,"place":[21],"id":"a96a3491-cfc4-4c78-bf30-8b791d53b262","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b2c28ced52ed1e0ee6409acea8105db9245bea79353e2670c11846d2b518aba'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 54, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:34:24.424355Z","data":{}}', '\xb47f6bf38d5613e22f3d71fbbfb9c65b27d71ed5fdc0e613cc9a3f72bed67d3f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.424592Z","data":{"number":22,"place":[22],"id":"e1cedcea-5f2f-4900-bb03-418be43256aa","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2d17fd2ebc7659d523739a7634623c6250d0514739329e4cb1b0b7a76c7d630'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 56, 'reves.restored', '{"version":1,"at":"2026-12-29T17:34:24.424592Z","data":{"character":"1.1","levels":null}}', '\xc7b69870f87428fefd9ff0d47619cfe1d7d649f54eaab8c2bd90371dc5a8c49b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.424919Z","data":{"number":23,"place":[23],"id":"9a5e78e5-f298-4835-b520-9eda87bc4464","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf927d2dc583cc97b73365ada2e4369d71c08344c52f257944028c728a18d824d'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.424919Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xfb42de9d458616e53bed19209cf8c6727a66d2c2e1527acdf8cc4a6a1b700ea9'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 59, 'reves.power-used', '{"version":1,"at":"2026-12-29T17:34:24.424919Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xb94d542c7a48d83d181e53586e5aaa593c03154b03ab8c86e2c1316d0ddaf969'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.425495Z","data":{"number":24,"place":[24],"id":"00e6eee7-36f1-4801-a737-1c714827ab93","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb36bb5fa6ed3536b26eb06d778024ec50e3ba2ff4e9bd15b8de8bbdfa8cdace0'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:34:24.425495Z","data":{"minutes":360,"rounds":0}}', '\x89b235b4240bb61c94c9e1d794371bb637d51b385bcf3d7f671872186bc26fff'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.425744Z","data":{"number":25,"place":[25],"id":"932aba8b-e823-44d4-9e0e-9a2308feb14a","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x33245fae4ee915179821805289c0f32190cb51556766a1bcc2671e42f4995a1d'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.426159Z","data":{"number":26,"place":[26],"id":"a5f31bbb-7fbb-4f02-9f9f-5925bf82404c","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc9b41d6e786094356ca29351f2dc76eebc838f76f01899e30351a56c17f5dde7'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.426159Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x15bcd7d2c97f5c7380747be4486e6e9adba27c081664874918c8b26bf53ed6df'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.426159Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x14848cc6f462fe115d6fd09b35aa1db428317b38ac83e31061fda7958ea78f22'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:34:24.426159Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x075522aaa10cf0d8857f103662d210daee646e39405bdf932a2b5570b27b6503'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-29T17:34:24.426159Z","data":{"character":"6.1","steps":1,"open":true}}', '\x962163c414e874f9f8653d2b899f2e29d162c2f14d0f4af503b732798290fd66'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.426955Z","data":{"number":27,"place":[27],"id":"31cc00dd-922a-48ec-80cf-082c37e73eec","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0670b5b4cc7370c82b75fbb4033a4bf74e08f27e02d3091a42f624a54a28bc34'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:34:24.426955Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x5aaa306b0b75d16977486f5ed9c66651c1d2761add7f6927ebbce2861beefd1b'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.427264Z","data":{"number":28,"place":[28],"id":"ed0686e2-3b40-4128-80e5-8a5a9ea05391","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb41ed60d2cce5f36a6d0f0870af65ca1fa355939126e6a6d3120813b3c0873af'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-29T17:34:24.427264Z","data":{"character":"5.1"}}', '\x82f71f7dadd8e3476b5f6606d7faa52da4323bf562337c50646e7611e0feb9f8'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.427565Z","data":{"number":29,"place":[29],"id":"06086837-62c5-4964-af90-6bcf83821ed4","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c7a3ba1412491d19c4f6cfe3d3bc4ca33a9f978ea43d64af3c2270ac7b82d65'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:34:24.427565Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xfd378b74fceeb12de841ca5740cd19072be5dbaf7e0d3290cfaf38c84e848046'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 75, 'reves.restored', '{"version":1,"at":"2026-12-29T17:34:24.427565Z","data":{"character":"5.1","levels":1}}', '\xc55817cdcdf6ee3d4206b946be30efb8810637a007f6b584b7385d3f7b34bf9f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:34:24.427565Z","data":{"minutes":1440,"rounds":0}}', '\xb51c27f6485d7eee2f5af6cc9dd4546c17d8a0beeae8c331120e85cb0e046442'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.427994Z","data":{"number":30,"place":[30],"id":"27663ae5-d39e-43ce-bcda-d6ab36f6063f","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x951e0636c4d98b62ec006fc0142f64c14e6ba96f36f48dfadccb0d85054cb1f0'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 78, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:34:24.427994Z","data":{}}', '\x677726cb03095fe2f1b123282151870b402f20aa37242c0da65dc9840545047c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.428235Z","data":{"number":31,"place":[31],"id":"39ba5008-c73c-4d1b-acf8-bac0b70ee0cc","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe92ad062f5b355e901849f34670c9f41693895e1ff274042032195d77e036fcb'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:34:24.428235Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x8149ba6c90e8e0208b42bd092e3a69dc001cb03b6e8a376844ea5d1085b1a948'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 81, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.452464Z","data":{"item":"3329e8ae-1428-44c7-9053-b5888d1fd49b","title":"Spare","lines":["note secret -- Spare."]}}', '\x083eda30462ad62ac044f84581e2bd066e8ce6d79a1d7b755c0d22967e155c0f'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 82, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.480094Z","data":{"item":"7f386c6e-395b-447a-ac81-491412980e5c","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x61225643d04fa500af70f8ac598ef73d8d9a4206b1fad5377d886aab0defc027'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 83, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:34:24.500621Z","data":{"item":"22e4e22c-e5d5-4927-8397-767b88051fa1","title":"Storm","lines":["note secret -- Storm."]}}', '\xbdf3e57116190e2ad16c3b25994f3041a6215e40e192f186372f38c65fce4ebb'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:34:24.512634Z","data":{"item":"22e4e22c-e5d5-4927-8397-767b88051fa1","rank":0}}', '\x71733b2384f65effb6db9f861d8d362b22aa1d526a4108542b4df7e430436b66'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:34:24.522465Z","data":{"item":"3329e8ae-1428-44c7-9053-b5888d1fd49b"}}', '\x1cdeddd663d25924d089984ebfecf184426879d47a64fa40fd4552033e2ca1de'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:34:24.537042Z","data":{"number":32,"place":[32],"id":"4a078c40-8f28-4c5e-87bc-65eac6584ba7","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"7f386c6e-395b-447a-ac81-491412980e5c","held":false,"let_out":[],"shows":[]}}', '\x6794ca69281416ba3a8ea22b7e6235fc2f38e4fb1846951583619e5d2f3ea335'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 87, 'story.note-written', '{"version":1,"at":"2026-12-29T17:34:24.537042Z","data":{"speaker":""}}', '\x1149c1c6dc73de479b1040ddbf8d7dbdeca8e12383d7ef71687ed0fb9544ed9c'),
	('5af7d595-df7e-437a-8941-b353f6d4c0c2', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:34:24.543103Z","data":{"name":"reves"}}', '\x370f665d04df5a17bc6dfc44c41c40926f1f0f4f0562910fa5ae2ba85f66ba55');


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


