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
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 1, '36e4a9a5-a6a5-4f92-a480-c43822b48c07', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 2, '8d366395-7f56-43d1-94df-b5f1b8883be2', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 3, '6cf6a7a8-4f14-4864-9de1-e418f3230055', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 4, '70124b3f-8cce-49f1-b2a0-f897cc91ca45', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 5, 'f96e8fd0-cd91-46a0-87be-ee84f9df9cdb', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 6, 'e272eda8-de5b-48b6-971d-bf82a487f945', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 7, '3fee7e18-8c20-4e86-ae6f-ceb2a49dd2dd', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 8, 'c77b37b9-5734-416c-ac8e-990ec118b605', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 9, 'a4c5fbb3-5733-4cf1-b45e-92a5e0c16e49', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 10, 'f9dc3b1b-4a0a-4970-8aa2-9be0328eebbe', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 11, 'ebd1a370-d266-4dfa-a693-598806535f68', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 12, '199ddeec-093c-4b67-8629-b2b19eaf57f3', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 13, '9279f151-3c43-4411-8cc1-38f3c1a9d5e7', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 14, '33c82cdd-1e99-404b-9184-8b4093f231b4', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 15, '49f07a70-59e3-4d44-a6c1-a498dfe1afb0', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 16, '7d219285-9ed1-433c-9020-4511e0278fc6', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 17, '3d738c95-a828-42e0-bb19-ab69af532f79', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 18, '22019f31-5c24-44a5-b858-91c28941da51', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 19, 'da645d7f-18a1-4a68-b3a8-939c4e4d4b89', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 20, '65e67a28-8218-4a88-be5e-ce6c9d875c0a', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 22, 'bd3d494f-7953-4dd0-9771-aa8a3d8a8df3', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 21, 'a413a583-40b4-43d6-8e29-c9f5f24f1b26', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 23, '19f2f76d-f57c-4e80-9ccf-92db13d59850', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 24, 'fffdbd20-69e5-4015-b9c0-52c25aa439bf', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 25, 'ae8bbea1-ffe0-4a19-af8f-b0d24911b297', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 26, 'f9b78b44-ea80-459c-b80f-dc7321ec7cc4', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 27, '0bb1a449-b3f4-46b8-ad06-ead3b00729e6', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 28, 'cfcefe5c-687b-4e6c-b52b-046fa83693e2', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 29, '4cf78e4b-8ebb-4799-8cd4-73ac5deee6bd', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 30, '5ccf30f6-d08c-4fce-b737-28388ea127ee', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 31, '3e4f1f26-9808-4b41-97a8-7650f6576308', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 32, '9d597326-9f87-41ed-b516-48c5c8adbbef', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 33, '30ab2f9f-aca4-45ee-9440-e9085b45ae8a', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 34, '4d81f42f-c365-4333-8afd-88d53f7ddbf9', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 35, '579c105a-37f8-4036-b9e1-43357f32ee3a', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 36, '5a1d3558-1c67-4523-8582-5c549c1ebe95', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 37, 'b762ffad-6120-4870-9374-232dd74aef0a', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 38, '8c3f3346-2e15-4414-8e8c-6e2e6dee701a', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 39, '83a948b9-5f1b-4355-9630-999d48bbb22a', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 40, '8589801e-2209-4049-a916-88a94549f690', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 41, 'eb345b3d-62d5-4f34-88a6-ea5ec9dbb8f4', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 42, 'd037495a-d12f-43fe-9c99-dbe9c8762ac0', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 43, '8a71f08f-411d-4bce-adbb-dd5b4985b8d2', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 44, '7aac4d2c-3fbe-48b1-adfb-24e4d959891a', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 45, 'edb5ae9d-34e7-49d3-9d14-2d06cb46b43c', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 46, 'f26cc9f1-a504-45a0-960f-3aa24829a656', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 47, 'a1a24321-a985-412d-8d8d-88708651a589', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 48, '2e9a99ca-099e-4e83-b177-9b83c00dd5af', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 49, '07bf1e84-befb-49af-ae84-c22f63df75cf', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 50, '61b30b5f-4f40-434e-b71a-3b4f0d0767a5', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 51, '1c768246-7fe5-44f4-b38c-d57850700dbb', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 52, '9a4494ba-e579-47a9-ad36-ce2ad23ef931', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 53, '9e49c790-370d-4a77-b805-662d184bd333', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 54, 'd1dcc378-e435-4028-bcc0-52ab2d57d8f4', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 55, 'c48c6b59-82fa-49e6-8116-329feb6c9038', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 56, '238affc6-b896-4a70-8dca-4e8f077454b7', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 57, '62ab18b5-fbf4-4b45-a1ea-e762c38f6fa0', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 58, '2e53b231-25fe-403f-b6ca-995068dde306', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 59, '46d500f4-d469-41f0-8ecf-84b6f8a970eb', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 60, 'f9e71817-87e4-44ed-a180-54c0cee7fada', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 61, '7db7cdf1-139b-472f-918d-20b555029b64', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 62, 'fd8d9e4b-e5d5-4f19-b2a0-e71e52e74bac', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 63, 'b50bb869-ca85-49ec-b0d2-1f160e0ca740', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 64, 'e30be1c8-db44-41b6-93b8-e475d6a16af8', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 65, '1864dcd4-2957-45ea-a32b-28b5eebf2609', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 66, '409320fd-02dd-46e8-a208-797baf902ef9', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 67, '1f4a18b7-1623-4bef-b13b-25365eca1091', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 68, '664f3d4d-3220-4633-b942-8629d216a095', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 69, 'dfa67614-694f-46cc-8980-49bb84566dc1', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 70, 'a5c8755a-5cff-473c-9efe-13eff259fe95', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 71, 'a25c9a39-9025-4ec2-8a2e-c1ad7002cdee', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 72, 'acc8e548-e7ae-4de7-8abf-a4804eb8961d', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 73, 'e9251d1e-97e5-47f9-8c83-1181e57493a0', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 74, 'd4f64473-e599-486d-9636-ed36b8ffd98c', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 75, '59380db5-cdcb-49c1-ba8c-ff2daae6759a', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 76, 'a0ba48d3-20fa-4e2c-854e-4c2b846ebcd7', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 77, '224e7f09-0011-40f5-8f2d-29634dacee17', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 78, 'e3e8b909-9a15-4290-bdb0-16fcb7dea8da', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 79, 'a873bf5b-6dc0-4bca-a336-7f2545755bbb', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 80, '54f33455-dcc8-4f82-a364-4d97430fe1bf', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 81, 'baa93986-3099-4d28-b01a-57dd6cbd531a', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 82, '00b1f9d1-704c-40c0-b1ce-4b3a7cf759d5', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 83, '7512f071-74ad-4376-97c5-1fb4317ba646', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 84, 'c47cbd7a-78d0-45fa-9ddd-1d669577b901', '{84}', 195, 196, false, NULL, 73, 84, 'chat.1', NULL, NULL, false, NULL, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 85, 'a45527ff-de95-4dcc-818e-73f76dffc277', '{85}', 202, 203, false, NULL, NULL, 85, NULL, NULL, 'aee81c70-ad95-4f90-80e1-feb26ea87a63', true, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 1, '79cecca5-f7c6-4d87-bade-e40a540d7778', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 2, '9e649fc7-10dd-47ff-8a30-19f4fdfe435a', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 3, 'cb2a6227-93ac-40af-b46e-0afb1972c50e', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 4, '5e786261-998f-4f55-a541-a683eb56787e', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 5, 'ca795460-0463-4097-8a56-78e737038b5f', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 6, '5e815a14-6764-4067-817c-574304fe03c6', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 7, '020cafec-24eb-4546-8617-194025a7087c', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 8, '5aaf351e-da5b-47ac-a10e-fe085b1b10d1', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 9, 'c164224a-3c01-4580-997a-91bf994fb49b', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 10, '46eebab5-a11b-462c-bd44-7a0d9676462d', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 11, '6fa8e67c-b887-4930-94de-44240df634d6', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 12, 'cae6ad06-0c2f-498c-b615-c3bc835536b0', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 13, '08663070-1035-4665-a4c8-6193a5a971b3', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 14, 'c11496ee-ba3c-4fbb-bb54-779557688d04', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 15, 'c900adf5-c6f1-4bb2-abf2-a7b4367669ce', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 16, '71a55cef-b145-4089-a26f-b3242aef561a', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 17, '684af004-1604-42fc-93b3-736887b1b26b', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 18, '523d3667-9976-4c48-8453-dcaffb21f71d', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 19, 'e53ab112-94bc-4369-8950-3aedb2fbd513', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 20, 'a3be16b7-7039-42c8-b7a6-aa59401ec5bf', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 21, 'abf48d77-4aea-41b5-9664-ece9a8331cac', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 22, 'fb4f9d87-5890-4f1f-9791-a5368aa63104', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 23, 'c5a1df96-4ff6-4e30-be44-cc3326584e04', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 24, '5712b969-877e-4737-8e6c-f3189c3ff079', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 25, 'd1eaaf84-29d5-48b0-b1e1-fb9c51f5cd4b', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 26, '9335860f-158a-483c-8761-d2fb95c0f6d6', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 27, 'ab2499fa-79bd-443a-a8ed-574ad419bb7e', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 28, '45bb4e59-ce9f-482c-b54a-6328f9f1d117', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 29, '70780b56-9db6-4d23-8d71-ad3dde7f3a57', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 30, '16d2ac35-dce9-4200-b2af-2b9e163d842c', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 31, '4143c49c-ca74-42a1-8f95-90e90b12bbc1', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 32, '4c39e539-e687-4d01-8123-5e32802a7d8e', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '74dac672-8868-4daf-bdac-342ee7f767c1', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{51}', 'star', '{28}', 'true', '', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{52}', 'star', '{28}', 'false', '', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{53}', 'star', '{41}', 'true', '', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{54}', 'fight', '{26}', '[33]', '', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'robur', 'robur', 'robur', true, 205, 85, 73, 3, 73),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'd0bcb5720c2c5cb8bcb3ab4190595453f2c9e977c90f52534ecbd7d24c753f46'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f8bcaeec1902605964f4900f41717bea9d06f3bddafdd6cc85b6ea2af1c01344'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '3d7afce8cd3c92931b45fad83f3dfb837d628e2407ab466f08386ce6b6ecd712'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '7c00f79446849c038a71e758aea93246473e7d041d246538dada04f4585aef3f'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '2f7da25f50129ef589cad7cfcbd6b4da57a3e185cce41a2806f7f6f9fb6c8275'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '60b421265f24622ab4cb080b4cf957e7253b4175f9e6cf86f3a2e2d105e6ed9d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'd51a2b28d3920d0a049c09b0520d0b06bcead419a3447056cdddef9e7411654c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '6e282c4f42bdcbc92cac6197bcfaed9f3ed41b952fd7ee45ed6ffc318a2583c0'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f1c8f6900efc17663e44c31ddc3ddbf407081b075666d19abe3ce7ea2d331a98');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '1.1', '{82}', 'epilogue', 'She never flew again.', true, 82, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 73, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 71, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 82),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', 72, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', 85, 85, NULL, '{85}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{33}', 1, false, 'won'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 1, '{26}', 'On the stairs', 1, true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{38}', 'threshold', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{39}', 'threshold', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{40}', 'rescue', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{43}', 'threshold', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{44}', 'fate', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\xc42015b6d8d0f790c69b472527c660e89dbe7fc5f581e159b4b4daf63904c59f', '42de2d38-d5be-46a7-96e1-7de5e4ea1154', '2026-12-30 07:31:47.0523+00', NULL),
	('\xb720d43ebf5b0c216dd057acf06418a18eae22c93be6786e2dfd46b12c0ffbaf', '42de2d38-d5be-46a7-96e1-7de5e4ea1154', '2026-12-30 07:31:47.060571+00', 'Léa'),
	('\xd19c59fd3d48223d108850db9b7efaf6fa3aecad606e41df779fe9341b6159e1', '14be9823-595f-4b13-b4aa-6a2c28588233', '2026-12-30 07:31:47.343052+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '1.1', 'Aïsha d’Ys'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '2.1', 'Tobias'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '3.1', 'Sailor 1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '3.2', 'Sailor 2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '5.1', 'Mistake'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '4.1', 'Vane'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '4.1', 'Captain Vane'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '55.1', 'Guard 1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '55.2', 'Guard 2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', 'Coat'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '62.1', 'The sawn beam'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '76.1', 'Mole'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '1.1', 'Ysolde'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '2.1', 'Bram'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '3.1', 'Joss'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '5.1', 'Courlis'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '9140c106-9393-410e-97dd-27f468e0b69a', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 'aee81c70-ad95-4f90-80e1-feb26ea87a63', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 'bf6dac62-a111-49ba-8b0c-9cdd91326ab1', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '74dac672-8868-4daf-bdac-342ee7f767c1', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('14be9823-595f-4b13-b4aa-6a2c28588233', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '0d352d1b141c6774301fe969b12c3555d493f6fa09c0352a537aba894b9e633d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '31823e664d2465a96ea16c915125743be46f6435f7356cc3eba20a72e2fa8ea7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '3dd989bb3294e6a0f2ff1713b01cea526dddc96b390fa87f04ea45f9327e9272'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '47e238ed018c0f50bf823d5a57c520466740e5c81bab7f4a2c9589b2d31e62b9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '5f94d788a014135d6edd8c20373d1a8b8029c2314659828284f731f11ddac94e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '02bba2482396e04a6f31f7ea34887510741a029439f0c751f274a4762ff7ba41'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '50b088052bf8ae4adc4260e573136639702180f47215e4c0548339b466abf80d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '4c54c907adc05e3c73e83d549fd0068bc283f06eb4b8076aeb398bf44a2e3b1b'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '491b566a0b57d0419bffc7800afd90dc512713b26ded683694c0868bede8a8f9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '342fc579cffb3b7ca6871533a32b6ad2f76074cc551933ec058acdf279eacd2d');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:31:46.383476Z","data":{"name":"Untitled","system":"robur"}}', '\x11abed9489850e609ed047c8db4443ac445125696ba7ac7ec34d31068139261c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.383877Z","data":{"number":1,"place":[1],"id":"36e4a9a5-a6a5-4f92-a480-c43822b48c07","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8028f587f567e20cd5363ba70af90df4721c8f9fbb2becf5c663cbcbfa4c185e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.383877Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xe75c8cabc602d1c96dcd777b02f625f0c6d2e30aee6dbea370e8cd9cd9c2d5c5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.395809Z","data":{"number":2,"place":[2],"id":"8d366395-7f56-43d1-94df-b5f1b8883be2","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb55606d0c1d7ae7a2cf288cc01383b53fcb28f90869907c10b1778424c4e587e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.395809Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd2b0b8009f440efa6cfda9a5fd1e187badbbcb83bca9b20c7f4e9aa674c82f27'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.404493Z","data":{"number":3,"place":[3],"id":"6cf6a7a8-4f14-4864-9de1-e418f3230055","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb87af9c0163b2d6bfb925cca231deaf4c4cbb0da69c732173aa6f3a23fc84ea1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.404493Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x02f60d9e1e0b2d46ae04160988df61823c9e87c3c5067525d2b9b557b3b5921e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.404493Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x0979aa53b281c027d15b04cdd7c166008ea325a3b83bfa7182d36add425204c3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.409256Z","data":{"number":4,"place":[4],"id":"70124b3f-8cce-49f1-b2a0-f897cc91ca45","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1cef8ae51d838348e3b4d6460d84e035dda37db9bae00f95e31fd6d93159fb9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.409256Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2bd74a7f00b45fa640fd8ff6a7d8df4fa4992923de98384d19bd9364a0b7f4f8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.414740Z","data":{"number":5,"place":[5],"id":"f96e8fd0-cd91-46a0-87be-ee84f9df9cdb","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1ec7f2c654f985012c384b392bcd33cdc61ee8181f8e93a6e2f01f61c303aee'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.414740Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x35c0fa91d7028b19315c93febe5f0ed9daed8df1ed5c7024bf8d02519a5efa1c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.420137Z","data":{"number":6,"place":[6],"id":"e272eda8-de5b-48b6-971d-bf82a487f945","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b24da4ac09c48945d71d24a898464b3fba11752dc867da8176afff43cf3ba9c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.420137Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x2bb5761318dbb6f994765e857d62787eec091c0cde1edac09e0b28969e565811'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:31:46.420137Z","data":{"character":"5.1"}}', '\x0cee2d3047aac514126a09340a9ade3edbf4be10e520f83668d7cd4701c2ced4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.455804Z","data":{"number":7,"place":[7],"id":"3fee7e18-8c20-4e86-ae6f-ceb2a49dd2dd","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x50265bbb0008e64733fd246e64a95c3b8fd10b7fe2575ea19a56f7179a0156d4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:31:46.455804Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x247a32c2fde9b20d20e776d2eb57456951f4aa2cda48f51a8852a68ce76e1f8b'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.458082Z","data":{"number":8,"place":[8],"id":"c77b37b9-5734-416c-ac8e-990ec118b605","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x878fa1b9e09ba6612ad1bf91aaa8420e86724d477492338143014a7bbf8addb6'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:31:46.664154Z","data":{"character":"55.2","benched":true}}', '\xa617edd003082e7626f54d4e7a5c9b5f226abacc578101eb10c0031d3a28656e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:31:46.458082Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x4af1fc071f95994f944e79bef4a6b03ce853d8fe2ea1219af14d4fa285c67e31'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.460232Z","data":{"number":9,"place":[9],"id":"a4c5fbb3-5733-4cf1-b45e-92a5e0c16e49","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2dc222eb7a0c596c08e35319f72973c454fd254e2ad344790c704182efc4656'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:31:46.460232Z","data":{"rule":"nemesis_lock","on":true}}', '\x02cbeddbad2a79437912dc90e3ae2e41d491b6c013cb44965e6086e821e6bbb0'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.460801Z","data":{"number":10,"place":[10],"id":"f9dc3b1b-4a0a-4970-8aa2-9be0328eebbe","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e877c0843fbb46e670dd5c14dc327ea82c903bd3fad043281ec624e285b5121'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.460801Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xed46b0448b2e3952fbe361950ee94c1715321b46361cc36ba7aa59f9deb830c5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:31:46.460801Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x2ea851c7561a5f345989ac709ad5ad8816a340374ea6972f543d9b6277fb8362'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.479296Z","data":{"number":11,"place":[11],"id":"ebd1a370-d266-4dfa-a693-598806535f68","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x036d9725e70f6d3f841ca1e465a904cf17cddca5e36cb4c35a9103f8c74a575d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:31:46.479296Z","data":{"rule":"zero_trait_out","on":true}}', '\xcb8db221cd84ab6bcc3b57b048e2277fabba2625fff860de64a4ff711180dd12'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.480087Z","data":{"number":12,"place":[12],"id":"199ddeec-093c-4b67-8629-b2b19eaf57f3","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xafdfaa2720d015ac6a60874f41622bdbf4ac1a307947b27511cc0f8de3d65c4a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:31:46.480087Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x87c92715af2c5718d7409e1c270ab326c83463983b128bc85777d271bd9312d6'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.483028Z","data":{"number":13,"place":[13],"id":"9279f151-3c43-4411-8cc1-38f3c1a9d5e7","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa9fdf9c62b82a55767c0e0b516370e5371aa2483f60bf855abb7b5ae6cc0dbd7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:31:46.483028Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xb6217d066475da52d10db9b56f49fae0ad835ae19f7bf39feb660c4098a7c237'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.483028Z","data":{"gauge":"alice"}}', '\x9d8b3fdb2dd7f512866d0d084e3b232adf44fe9d1810892c95028dd3abdf3ba3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.484326Z","data":{"number":14,"place":[14],"id":"33c82cdd-1e99-404b-9184-8b4093f231b4","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x01e285f085892b9bb1de882b9902e559702280e5b37df698927e3091b2fad1a7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:31:46.484326Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x71d9e96062474844451ee6395876f06e4115972bc4ee179ba6c84c1019203ea0'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.484326Z","data":{"gauge":"alice"}}', '\x34aa26c430e2696cc43ab9fd9d6abd55febc556ac3eb22fdc11669a3a1919ef4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.484326Z","data":{"gauge":"vertigo"}}', '\x552fbc314c7b3affa7f3dd8f126fe773a90ed66a0db9cb7542533cd37d149726'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.486921Z","data":{"number":15,"place":[15],"id":"49f07a70-59e3-4d44-a6c1-a498dfe1afb0","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde213b3302e3ceb6e84640be6e76edd27c568e4e2dbbc65127ce0961d5598309'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:31:46.486921Z","data":{"ends_fight":true,"title":"The terrace"}}', '\xda3b7935d4a132b920ba9a91f782146299681d6e79729eb2630005556613a89a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.486921Z","data":{"gauge":"alice"}}', '\x9d5037550032dd01de544ed46cc35ac1035184f28c280349fd6bde359acd1932'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.488111Z","data":{"number":16,"place":[16],"id":"7d219285-9ed1-433c-9020-4511e0278fc6","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8eb76e1775d9d0d7e8d612f41d562bed0c0e82e851d854cceeb96afabda9e21'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:31:46.488111Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x625e4ab9718153845ba8a6c1f81285dfe7ed0a489346c176bc8ab3eddb59a030'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.488111Z","data":{"gauge":"alice"}}', '\xf8078e1622ad344e56b101be1b63abd9d763d9d5e5734846b35715f2bbd16889'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.489784Z","data":{"number":17,"place":[17],"id":"3d738c95-a828-42e0-bb19-ab69af532f79","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4bb408b58f8112f7b18861104a27edf15b03203e0a9c7b6756bdbed1c3636c9f'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.489784Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xdb0373edd4a978b59ad159e6e0d99687108e0de8ede3c94a286461a1251872ad'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.594550Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x8a0519ef79024b1cfb04c16712f397c258fd761edc1a87b303194aa5d2db5cf9'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:31:47.093000Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x71616d66c6761f7fdbc03aad3aa91fbfd7cf17b7ffd7d1ca1c2fe3d17b36a403'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:31:46.489784Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x20f3f04c203ee3ffcb29543b10c8186838050ac3106db10919b6fffc7f16cd12'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.507814Z","data":{"number":18,"place":[18],"id":"22019f31-5c24-44a5-b858-91c28941da51","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5214801db52a4c3ef02f10255be67550c7481c9ecdea840bed997a59f5efe7a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.507814Z","data":{"speaker":""}}', '\x2bd4988a95fd5dfa59a12a70cf37c22c43f6f260a2ba87b7642babd8648d91b4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.508578Z","data":{"number":19,"place":[19],"id":"da645d7f-18a1-4a68-b3a8-939c4e4d4b89","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe32c925cd19fad6e87b7133ba523fd6db334109b28e467cd18531793921304b3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:31:46.508578Z","data":{"action":18}}', '\xd88643e86f94687eb117fd809aa3666de11a13aff53b6ad74e3efc7e1bc74ea2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.519734Z","data":{"number":20,"place":[20],"id":"65e67a28-8218-4a88-be5e-ce6c9d875c0a","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde268bd7312a6306e8072eb962cd130d8630471bde860138cf61d3bd8a2fa2e4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.519734Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x34090b789ef391deedbf4d71e931617a60c207733e4a5b1eebc838a994a44bfc'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.519734Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x67481e1b806f071be2bce3df56569d0f9c5324d5654ca4d858d87e31cfc533fb'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.521069Z","data":{"number":21,"place":[21],"id":"a413a583-40b4-43d6-8e29-c9f5f24f1b26","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x688174ac2cf8416d6e8e3cb1242040164440cebc1c6760c2f2c97373465f50f2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.521069Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xf20f39b38ce2971b4a235035bb460ac981cefa79bc1e33d9a1837717713ff29a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.521806Z","data":{"number":22,"place":[22],"id":"bd3d494f-7953-4dd0-9771-aa8a3d8a8df3","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1f71cb73d88c830f1726162031760a8953b5ff971a030c414a991200b351ddf'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.521806Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xc24171e0fd384321cc264e0f3ae9aad9b6c1ff3e9a2942c44009751ef72cb906'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.522920Z","data":{"number":23,"place":[21],"id":"19f2f76d-f57c-4e80-9ccf-92db13d59850","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e4adf59b10d29455a16ac41e66ef9e656c93bbd1bdcdde9dadb98e4e83438d9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.522920Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa94e2d3c04c6393a213b05ca0a2f1af01074c654de64b90fd0a1f86132254a01'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.522920Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x60715d091b2e31527de1be948e41cdd053d4de8b7fa89aff6c7e0db52cefc776'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.545032Z","data":{"number":24,"place":[24],"id":"fffdbd20-69e5-4015-b9c0-52c25aa439bf","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9aa4eae97af0dc6a659a985a76275e8f3c26c1ba3f5e30d88b8f1c568c911fac'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:31:46.545032Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x1366ec9c6bb8fe89a37ec5e0ee1b8e40fc9a923c305775c0c7d73a89131023f8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.547315Z","data":{"number":25,"place":[25],"id":"ae8bbea1-ffe0-4a19-af8f-b0d24911b297","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xddc590cf3416591be7a8c911cab0421240977868872a570643447cc7b456bb00'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:31:46.547315Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x1a4560857c01f2debf15cb1499364eadae23dc4ce42f9099ca391d3e0527d5b8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:31:46.547315Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xee41a5accde9ef66ef750038b8390c27609b328b3820df324d06a461ca4fa661'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:31:46.664154Z","data":{"character":"55.1","benched":true}}', '\x2ce29066dc1e91e4d9cd60ea4600da464bc2d9b8a885da31cccdf1ec287dd4fe'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.549339Z","data":{"number":26,"place":[26],"id":"f9b78b44-ea80-459c-b80f-dc7321ec7cc4","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8142abdaed542e31a2b05d4528fe569472a0fbbc15ca3f00a480a80433698c59'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:31:46.549339Z","data":{"title":"On the stairs","lasting":true}}', '\x2a72399acccc9271a3b7daa6754bab53284241c666cc043c2e48a60cc6ce528f'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.550841Z","data":{"number":27,"place":[27],"id":"0bb1a449-b3f4-46b8-ad06-ead3b00729e6","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf10ebde1a833df3ef26916c5e3851bd4bb6d3f7e6a573e3571e0a008c9c2241c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:31:46.550841Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xa958c8b0719842ba6bfe49e7c1fcfe8804cc15b244b4df619973e2136679fef9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:31:46.550841Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x866d2c0da27874bffa1038777f8c34a99fab3eb1324fe1ef4ca9b2c41062645d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.552037Z","data":{"number":28,"place":[28],"id":"cfcefe5c-687b-4e6c-b52b-046fa83693e2","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcee5196ff46a1ca95630929e07c55988b58b5e85e7ac31a9ee557aa0ebc5fcee'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:31:46.552037Z","data":{}}', '\xa2a651231cd65cc229834ed4b34a3fc55e34887704ec40c35ccf796c820e0218'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.552331Z","data":{"number":29,"place":[29],"id":"4cf78e4b-8ebb-4799-8cd4-73ac5deee6bd","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa3fdb1bc22a8abc3b29a9cb0de60df24e29632210ecc23e35c721c502a0f8f7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:31:46.552331Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x8ae9b9c3a036ab2834adb61684e00b5213cb583d0057cd07ccaec53f9cd16d2d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.552986Z","data":{"number":30,"place":[30],"id":"5ccf30f6-d08c-4fce-b737-28388ea127ee","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e065b58f334b5784da7a9ca58ad94304eca4311a3878c82f531dc290282e932'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:31:46.552986Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xe2a0c9168ea7e722039f4f34f5e13c36dfd5e4de3c3a76436b23f529fc15ec06'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:31:46.552986Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xbc162a5cb09037e7d1862f149aa232a61a09e9fedc968b8699b4ac478ae6777d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.554494Z","data":{"number":31,"place":[31],"id":"3e4f1f26-9808-4b41-97a8-7650f6576308","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x84c9fd6a3dade5d96d2122da5b8d5c6dd56bc6394aa34ad426535f1b26541e38'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:31:46.554494Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x438ed69af01dc69f2ce9f7f208dcb9613dd5bd2daf77c0eb2f6ee2df776f91ab'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.555009Z","data":{"number":32,"place":[32],"id":"9d597326-9f87-41ed-b516-48c5c8adbbef","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8532f31431851c27f3b87c5bc559e4628cda7f2c5fb23fead4d76e68a7b3778'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:31:46.555009Z","data":{"character":"2.1","use":"defence","target":null}}', '\x18b86d69cf03e884ee649290be51c095818ec5f82a506eed9d36f78a88179ee1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:31:46.555009Z","data":{"character":"2.1"}}', '\x6b457b84e57ede1d26f2a488a74f1c229bf88da3617ffcf6399b43f894ef5f7d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.555499Z","data":{"number":33,"place":[33],"id":"30ab2f9f-aca4-45ee-9440-e9085b45ae8a","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a9314bbf54f1d4d3fddccccf3f954f967fd5fe463554411a691b494c5569b66'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:31:46.555499Z","data":{"result":"won"}}', '\xa30d6f85bdf47d3e68eed833278a3048e51893861d5f0e21464b7cb7c71b0293'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.556380Z","data":{"number":34,"place":[34],"id":"4d81f42f-c365-4333-8afd-88d53f7ddbf9","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d341c2a7f77dcbb4b787a58f6e31718c457449de53fa27093743b550b0db8cf'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:31:46.556380Z","data":{"character":"1.1","trait":null,"points":0}}', '\x7cec707ef38b5c7e396bcde1f96c4b78181cca5cf87df2b578f7d86f165ee1dc'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.556891Z","data":{"number":35,"place":[35],"id":"579c105a-37f8-4036-b9e1-43357f32ee3a","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b2e743888a3fdef0660c79433a8e565cd5a151289e6e734371eec3a086479c7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:31:46.556891Z","data":{"character":"3.1","fate":"retired"}}', '\x501a03d243b0aaebf5153194c926e0771ff705ffb023a8c375d43f9dc5184d01'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:31:46.556891Z","data":{"character":"3.2","fate":"retired"}}', '\x463edc3cd7a7d3bf11140e174da3444c1bc98d5bebb85f20c93defde3245ff79'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.557852Z","data":{"number":36,"place":[36],"id":"5a1d3558-1c67-4523-8582-5c549c1ebe95","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a0bdc04e4481dd9b442d181f70f4ed2b3919db20a4c4f84f8f970c84b9b7eec'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:31:46.557852Z","data":{"character":"4.1","sheet":true}}', '\x48ff7e4ab21c8ed8dbc027fc67e296903e344a72c16fd49a042bbad9043ccc37'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.569673Z","data":{"number":37,"place":[37],"id":"b762ffad-6120-4870-9374-232dd74aef0a","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3b576f4907e0160d79fa8eb9913f4d952f4cbeef99478336b955886451279f2c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:31:46.569673Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xd6df2eda96dc23e31b3324f72013c2469c7e490d0ee9f5c214351c550583a47b'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:31:46.569673Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x6c8ee8e7fd3f0b05116b5ce2d05272a13f1b3496bd3cc0ad50328dab2cbf9d4d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.580872Z","data":{"number":38,"place":[38],"id":"8c3f3346-2e15-4414-8e8c-6e2e6dee701a","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdde54a99b74e62c1aee3225e11da60d96c9aaf5ba67fb268d31ea589653b08b4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.580872Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x7316b611fc152596bf15e48b0153a8f916ef61dad122cab4b98320f1e896a4b5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.581752Z","data":{"number":39,"place":[39],"id":"83a948b9-5f1b-4355-9630-999d48bbb22a","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16dd7ecc798061c08989b729669aa661ea9e9d7dc54052442dd2b54d5aa2eca5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.581752Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x8cc0bcefe968eedcb5eb62f7ede121f7640b6d4e3fac5b60de8912d040f16af0'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.582547Z","data":{"number":40,"place":[40],"id":"8589801e-2209-4049-a916-88a94549f690","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x241d2966302adf308957dc2df9afe9786a8c2e4465229f3e94935342d9e6d66a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:31:46.582547Z","data":{"character":"2.1","helper":"1.1"}}', '\x1b6d0cee0504a0a760a45d7428c81ddda4819cc16ad2a00304f09964765fb762'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.582547Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x49a86a70294377437a8b61a0b6c983366f97e8d1c81c73e9d50b11953d781c67'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.583128Z","data":{"number":41,"place":[41],"id":"eb345b3d-62d5-4f34-88a6-ea5ec9dbb8f4","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2f30f7e44f4ca37c0ec295f26f223d7b4cd09b582a4ee18b0b7697633d203a53'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:31:46.583128Z","data":{"ends_fight":true}}', '\x0b0548ec061e9dbe22cf2d7e6d14ce1ca35eb5a33afe487be5d9aab7f63c445d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.584209Z","data":{"number":42,"place":[42],"id":"d037495a-d12f-43fe-9c99-dbe9c8762ac0","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x59afcb5f811527c513eadaa3a5244f9e123ae49c02ee28d18a7b0c3f1e64b965'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:31:46.584209Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xb1a7238dafcd3e8c47ad96c2630a3419f28da501756a04abd2bcff846ab69d1a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.584209Z","data":{"gauge":"alice"}}', '\x4c871dd3110b5a2aef42278cc4bc751183e6d29b242fa4ac80351e643a8c0d36'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:31:46.584209Z","data":{"gauge":"vertigo"}}', '\x192a2d5344fbb81112f40cccfa10e16069b8a308713c8734e7b052b1ffdc9172'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.590022Z","data":{"number":43,"place":[43],"id":"8a71f08f-411d-4bce-adbb-dd5b4985b8d2","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c412efacc89f43025a2327cac2c8c3f226e924a087f06e296a0ad30c096c9bd'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.590022Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xb0f6928f09297e0e124a985fd7cb40a22ed45750e997010f63bf30ca9cbc9828'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.591070Z","data":{"number":44,"place":[44],"id":"7aac4d2c-3fbe-48b1-adfb-24e4d959891a","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1ce177284689e55c1d9f94056ca9fbb22600675486fc49903438aea2757645a6'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:31:46.591070Z","data":{"character":"2.1"}}', '\xad351af862fb5a04ac3e709c1b9d28a635bb8a62bc6eb71c5bb1cf1298ac8bd5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.591623Z","data":{"number":45,"place":[45],"id":"edb5ae9d-34e7-49d3-9d14-2d06cb46b43c","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe86ea1b2e7f2b8fc66fd584e5e7136abc45cfdd46d1ea2dfe273f5771bb43898'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.591623Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\xe911f4ca95f783589f2376d117ab83ab658007ae905008eb496353d2a21a20b3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.594550Z","data":{"number":46,"place":[46],"id":"f26cc9f1-a504-45a0-960f-3aa24829a656","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xab63d8328e05cb3326cf04dd29dfb7bb477582ef8291fbbc1ea0d42eb8156c46'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:31:46.594550Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x2cd1dc7b53c395145625e767c584b37104983f7f594d2e2750a5e7f3b338d807'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.612018Z","data":{"number":47,"place":[47],"id":"a1a24321-a985-412d-8d8d-88708651a589","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfacbb931c51c67927fdef7474d5536b96c649d3af7d5b82f5d148934e70fd4a6'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.612018Z","data":{"speaker":""}}', '\x30eeb90aca7378e686989bf6adaca84aae2fc5de29a88bb172f588655ba52a2c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.612658Z","data":{"number":48,"place":[25,-48,48],"id":"2e9a99ca-099e-4e83-b177-9b83c00dd5af","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79cc375ae652c2dc8fe532e6b6eb1650e558da50cdcf16e22dec54fa992ed064'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.612658Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6ad933223394c2ff84b0c5e0ffa30b9f099a24c40946a46005dd5b5ebc0186de'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.612658Z","data":{"speaker":""}}', '\x368914b00ae038fdf745ae2c3fbd1dbc600115dc21fac033f6103da15d53f6e9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.632213Z","data":{"number":49,"place":[49],"id":"07bf1e84-befb-49af-ae84-c22f63df75cf","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf2476762ccac19a0a3ad4c48adfc78a0c8ca924aea00b4b9585cd9f474a3ab8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.632213Z","data":{"speaker":""}}', '\x656db536836fc4238c174ba081f535971e187cf4725fe881d4eddbf40f467fdf'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.633491Z","data":{"number":50,"place":[50],"id":"61b30b5f-4f40-434e-b71a-3b4f0d0767a5","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb46b5c5fb3a8f44d2234183c1ebab867f1ce986ce21735db0a33ba8b0b294712'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:46.633491Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x3e4db0a4217c63d1781e7e61a20f7a675b6f0d2327cb29d8d86e4646bd26d997'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.645699Z","data":{"number":51,"place":[51],"id":"1c768246-7fe5-44f4-b38c-d57850700dbb","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61abfdbba43e759c7e713d246f30d14d67660c060825e3bf3cfa529d2690b034'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:31:46.645699Z","data":{"place":[28],"starred":true}}', '\xb1351285fc1f5014b37db90bcde344c0fd5ed8eec75321582559c1edc4806858'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.649628Z","data":{"number":52,"place":[52],"id":"9a4494ba-e579-47a9-ad36-ce2ad23ef931","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd24d484ff449eff6a3aa6d6d328e9a058a5a4c2d2fadb106e7545aa25ea6dcaa'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:31:46.649628Z","data":{"place":[28],"starred":false}}', '\x9b35bc05f190b9c3cc56442b1bbff83fd96f27c5a6b0a82a8ec269bc5aa419d7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.652512Z","data":{"number":53,"place":[53],"id":"9e49c790-370d-4a77-b805-662d184bd333","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e61c01aa35697229c0434609bee0ea0d0f6e497b632fe68bf6eb362ff10b4d8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:31:46.652512Z","data":{"place":[41],"starred":true}}', '\x047e806735da4a756131ca49aa125eb12a95bbe4282cd90fca51303ea26cce94'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.655582Z","data":{"number":54,"place":[54],"id":"d1dcc378-e435-4028-bcc0-52ab2d57d8f4","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdde634f856c34b717c998f7534a9b8011c635d00bd97625139c8ee384d94024c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:31:46.655582Z","data":{"place":[26],"last":[33]}}', '\xdffbe79b3a1b6b9a3651c108f6548fa27a0ba7c97632c990b6902b9fa1bc76a7'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.660931Z","data":{"number":55,"place":[55],"id":"c48c6b59-82fa-49e6-8116-329feb6c9038","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7107cff31f1af0e5aaa68cfcc86575a450830c49cec832bef6d3fad835537e2c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.660931Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x11dd4f664f4d90b49e14ca7ba126f455bbd5a86f5bdc1a7f0b79a6d55bed4442'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.660931Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7447fb15d8fa0663787b5107aee08d2fa17d7de94f17f0dd9ec0043910632640'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.664154Z","data":{"number":56,"place":[56],"id":"238affc6-b896-4a70-8dca-4e8f077454b7","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1564c620927e904a4eaa047a9e6c0c7a6a43d1ccce96a6454dee8881d2c87a2f'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.664918Z","data":{"number":57,"place":[57],"id":"62ab18b5-fbf4-4b45-a1ea-e762c38f6fa0","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x839046ffc2fc55b3ec8f8231b8231fbf32e40f3ad3bce7269a8432d66faaf94e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:31:46.664918Z","data":{"character":"55.1","benched":false}}', '\xa8fde4b8ca9374296e7e398c428e25e18439b28996838d3cee67e90e80c8e0b3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.665397Z","data":{"number":58,"place":[58],"id":"2e53b231-25fe-403f-b6ca-995068dde306","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0393670faa0bb7f0d0af4dd776d78d3b116490fecfb46a74dd69ed02981cf349'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:31:46.665397Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xc54fb577e9017da72cb6a7417dccfd23a60b0b2649024cc4d441c200c911b877'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.666547Z","data":{"number":59,"place":[59],"id":"46d500f4-d469-41f0-8ecf-84b6f8a970eb","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3cb73b8bafbe242ca68e5f313c97521a36c4ec387575bc8cd9b439859116a660'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:31:46.666547Z","data":{"place":[58],"words":"They all bow."}}', '\x0429058488131a74150cf984d01fed58c17c45eb7cc4d8751ae9a99c37d95d78'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.672251Z","data":{"number":60,"place":[60],"id":"f9e71817-87e4-44ed-a180-54c0cee7fada","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6fe6b0ace3bda16db3acc70d53c745242c987ad998dc98aab5ca1d0a26f08cca'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:31:46.672251Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x6612a49d3de3624384fd4457ba18c3381b4240e887b06bb19d5d610626482c35'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.677763Z","data":{"number":61,"place":[61],"id":"7db7cdf1-139b-472f-918d-20b555029b64","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c58a8ad41e68340dc32108161e71ad8e6ff3d97bb28ce0169650d9a13105a37'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:31:46.677763Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xa5c23644254655748831788b249de0c9564285341fbed7decdf42069c7d0aa61'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.682506Z","data":{"number":62,"place":[62],"id":"fd8d9e4b-e5d5-4f19-b2a0-e71e52e74bac","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2c6c941e8e8554469df3b82402b127f22049bcc0b6e9c69d0ec228cd35d8076'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:31:46.682506Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x859cef56405e5daafeea905c907561e2856d1d0fb3420d0de0fcea6fdf529621'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.690442Z","data":{"number":63,"place":[63],"id":"b50bb869-ca85-49ec-b0d2-1f160e0ca740","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf967691275f9e6ab3a6afd7a5c0239d024a66f22e28a96cc7ad15915659c5836'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:31:46.690442Z","data":{"item":"60.1","holder":"1.1"}}', '\xe45b3753b19151292cd427f46f9b6e3b93d25541b951dfac6fa032bcaa65d36e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:31:46.690442Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xae79d967e035602c1694d9f2dde8fdc889d27bed9bbf964b37c491fc613204c2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.699572Z","data":{"number":64,"place":[64],"id":"e30be1c8-db44-41b6-93b8-e475d6a16af8","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d19f621ae22542fc34538e0436c78ea7711baa240c19ef9fc7859ebfa6053ac'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:31:46.699572Z","data":{"item":"60.1","armour":2}}', '\x1fcf88d282dbd2b969664a59c12126c7fba592903c7bb8c88c67d37ecb418b00'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:31:46.699572Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x0fdf45929da51ab42e897e6c97206957affc4c470884fcc8bb6ad00092956084'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.706229Z","data":{"number":65,"place":[65],"id":"1864dcd4-2957-45ea-a32b-28b5eebf2609","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c384480619b2422036779613ba5cb02ec2dcf24871a410c4c4407fb77b3813a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:31:46.706229Z","data":{"character":"1.1","for_gm":false}}', '\xf319340ba1aa77edb491e4891ee513113b9bff29dbbd46ef360f28b4052515f8'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.121424Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x5f51398babe7b0d256ca2c2264452f991b8cd98dd735e22a5096a78e23a361b6'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.771545Z","data":{"number":66,"place":[66],"id":"409320fd-02dd-46e8-a208-797baf902ef9","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9de6c866a9bfd4871191bd775492623e72b4ae00b0866472e50313803d0c0650'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:31:46.771545Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x14690af416f0de87f3b2fc17f81de4cf25ef115e8ace20de8d6b55b14f95f068'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.778952Z","data":{"number":67,"place":[67],"id":"1f4a18b7-1623-4bef-b13b-25365eca1091","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd6c86e557090ec0e1020742c22f9c806559c5b16434479874ea379d22d55ae1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:31:46.778952Z","data":{"thread":"62.1"}}', '\x4b9605e1e8c87418943e2b4a870833ee35575cc995362ee0fb7c18d1b8c7fed5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.784028Z","data":{"number":68,"place":[68],"id":"664f3d4d-3220-4633-b942-8629d216a095","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd30f63239ace16b63f40a99f9e31315b0efc15d9fa355e679fd1c97af502a220'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:31:46.784028Z","data":{"character":"55.2","fate":"dead"}}', '\x059d6ae57fde467ff00419b4d3b1891df95caa28e267e11be6f5ed645233a943'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.787007Z","data":{"number":69,"place":[69],"id":"dfa67614-694f-46cc-8980-49bb84566dc1","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x012ea7b2db0e08bc654d96be27331674cef511e516dca631546e8eb0ead9c7a2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:31:46.787007Z","data":{"character":"2.1","as_npc":true}}', '\x6ea68af1df3f75e32be096ea86625a10329756a7a68c030d0160a7d660089e51'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:31:46.787007Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x6b22fb6706db3ad59cd63b5da35c0dc8d839b41fd7f653bba8ef5bac1c77eda1'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.794225Z","data":{"number":70,"place":[70],"id":"a5c8755a-5cff-473c-9efe-13eff259fe95","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbd82452f044406a5dfdc1ed00fb26b613b4c14a7735b3c36d92a66fb9624c25'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:31:46.794225Z","data":{"place":[42]}}', '\x07ed95d1124666b20e7ffd97cf9505d980cc0e86c51d59f5c3259288234b54aa'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.798079Z","data":{"number":71,"place":[71],"id":"a25c9a39-9025-4ec2-8a2e-c1ad7002cdee","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5966ea83efc90f30490962ba186446b4b6e7557e139fc4795ec1a39ee4a839c8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:31:46.798079Z","data":{"place":[42]}}', '\x4bb9b606c0624501be5e4195f980a50265a9be053d46296a1d132eef1bbbb335'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.801033Z","data":{"number":72,"place":[72],"id":"acc8e548-e7ae-4de7-8abf-a4804eb8961d","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5434f71ee3d6af838fbf11d1653acb6608fe47967ca06b8c1fa80a18c92b7e30'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:31:46.801033Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x598dba046401278552ced9ab5aaf6b8e2925a2853b333845aff2642349f585b4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.804735Z","data":{"number":73,"place":[73],"id":"e9251d1e-97e5-47f9-8c83-1181e57493a0","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7eea5326ad85ba617d2f624e4cdc8d128e81ceba5ab75ab68f6f7e8058eb89bf'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:31:46.804735Z","data":{"reader":"Léa"}}', '\xcea0d415323e24e3b9fdad331dc1c8b94117177f1e3321c98423d4b3ee02e4fc'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.805336Z","data":{"number":74,"place":[74],"id":"d4f64473-e599-486d-9636-ed36b8ffd98c","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0abb47d93e5b89f8d1dc50e0c36e3eb796d1d689e154f8d1543d917b46d09eab'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.805336Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x2593d8ca595ad8922e14496ffa0ac8f6d5fb2c56601da39327b943152d5d19c3'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.806065Z","data":{"number":75,"place":[75],"id":"59380db5-cdcb-49c1-ba8c-ff2daae6759a","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5ec32fea8943273c6ab448c5d52aca64fb1b2bd6cbf3f736402c046df31e1d5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:31:46.806065Z","data":{"reader":"Léa"}}', '\x65457f7e33bb787d77f72057ce6a18389117ebe87f9d46b2d86b167871c8badc'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:47.231102Z","data":{"item":"bf6dac62-a111-49ba-8b0c-9cdd91326ab1","title":"Storm","lines":["note secret -- Storm."]}}', '\xcff8f8d95a07c965e5e74fefc3bd6e6e39dc041317a0571a299cdd02e60c0b21'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.806451Z","data":{"number":76,"place":[76],"id":"a0ba48d3-20fa-4e2c-854e-4c2b846ebcd7","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf5e75dfc0446f6e9514d9122371b857d2d480eabd5a7ff8d33673d94275cb09'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:31:46.806451Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xbd69d66836d98f13852921076601762cd948eda899b90c809b9196bbea868bc5'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.810768Z","data":{"number":77,"place":[77],"id":"224e7f09-0011-40f5-8f2d-29634dacee17","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb363ef523f63a716031a5b3939c1aa9ae1fdf34bc42e39eb3e675f53a89b6bc'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:31:46.810768Z","data":{"character":"76.1","for_gm":false}}', '\x3c314b857ee4623778091c017dfba09407ad7618ecb3de6510a8e5ee60b1fdad'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.814053Z","data":{"number":78,"place":[78],"id":"e3e8b909-9a15-4290-bdb0-16fcb7dea8da","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xa3902f9b2ba8e41708cb1c578eb55b397e5b190d70923cc4c282a06d2305fbd8'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.814053Z","data":{"speaker":""}}', '\x00db3cb467d12f9e446756b3d3f27ada617d51ea4138a82f7ba19dfdc99f5c96'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.816826Z","data":{"number":79,"place":[79],"id":"a873bf5b-6dc0-4bca-a336-7f2545755bbb","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x15c33ed29618d6c6b27164e1d2a31c4cbad3592db09720d5ae39b12e37ae704e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:31:46.816826Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x4161625f7dda8fe5fda97258ea8ace016c485bb2055084e8d46248ffdfbe2053'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.818781Z","data":{"number":80,"place":[80],"id":"54f33455-dcc8-4f82-a364-4d97430fe1bf","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xa7c89e54b5da35ece63cb3a5162c9ce7ead5d05011075917082b7c0ef044de65'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:31:46.818781Z","data":{"character":"76.1","sheet":false}}', '\xda245385c1614f440878b648229ad2415394dcd13f062f7b182dc81086b1e0be'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.825970Z","data":{"number":81,"place":[81],"id":"baa93986-3099-4d28-b01a-57dd6cbd531a","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdca65588953822c6556a18c52a0fcbbd0baf6fcadcda680397ea43f57966d42c'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:31:46.825970Z","data":{"character":"60.1"}}', '\x5f11308dae30c4f39f8bc467990dbe34cd218d01731a683ce0a10ecddf69187a'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.834074Z","data":{"number":82,"place":[82],"id":"00b1f9d1-704c-40c0-b1ce-4b3a7cf759d5","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4aca30d32503dc812c0c2de74852a3f79d8bfd64d9a8cd9bb12d0baea9afc27'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 192, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:31:46.834074Z","data":{"character":"1.1"}}', '\xcae25258a9398a5dc9961920d05af8f853029a96ab19f5ed8b6f4991b8f134be'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.836077Z","data":{"number":83,"place":[83],"id":"7512f071-74ad-4376-97c5-1fb4317ba646","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc3779b64d31ae3347091f9ffa31b2e52f4827a130510b97ac9b8b82e72dedba4'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 194, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:31:46.836077Z","data":{}}', '\xb62260698d1c71fb8307fdca18df1fae374fbe207e627cfd531648b2667f0d1d'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.839808Z","data":{"number":84,"place":[84],"id":"c47cbd7a-78d0-45fa-9ddd-1d669577b901","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":84,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b97bb2b6b04b7330c38cfc86ff2638cca2319bcf707f892792b2ad2d785072f'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 196, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:31:46.839808Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x04b20ba64093ac1c3f987c3f9703b169e10b622f6d4c546d8bb61b4b408da8a0'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:46.875019Z","data":{"item":"ed185647-de71-40bc-a5dc-2b61caebc4cd","title":"Spare","lines":["note secret -- Spare."]}}', '\x0145b5b278e60ae3d0ca45d3166a75b8fa5fa4eaaf5a74b66be05ada6c8c82d2'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 198, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:46.909860Z","data":{"item":"aee81c70-ad95-4f90-80e1-feb26ea87a63","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x0e42ea8a12bbc2e48d405bcdb44e9f96186a277dfc40ae4c20540cbd034aff73'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:46.943499Z","data":{"item":"9140c106-9393-410e-97dd-27f468e0b69a","title":"Storm","lines":["note secret -- Storm."]}}', '\x0242ffb682b4e9a1aa6c4c4eb6aece67bc3cb244cef0787d647f8975c0d7f9b9'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 200, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:31:46.953101Z","data":{"item":"9140c106-9393-410e-97dd-27f468e0b69a","rank":0}}', '\x6afd276876c72dd488fc42ae20cf504b616ad4451a9430ae9980f6e641ee36bb'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 201, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:31:46.960545Z","data":{"item":"ed185647-de71-40bc-a5dc-2b61caebc4cd"}}', '\x1091945b0d5a448430521ad885af0b3799cbcc2dd1a42463c0f13078af1277e8'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:31:47.240780Z","data":{"item":"bf6dac62-a111-49ba-8b0c-9cdd91326ab1","rank":0}}', '\xf512a511f4bb239ac8a7ceca93227705715f1834cb4c4a8d39eb06667c5c4f45'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:46.972208Z","data":{"number":85,"place":[85],"id":"a45527ff-de95-4dcc-818e-73f76dffc277","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":85,"source":null,"by":"","prepared":"aee81c70-ad95-4f90-80e1-feb26ea87a63","held":false,"let_out":[],"shows":[]}}', '\x3e9fa1fb82691bffa88862e788a156b8985a2ff611c708181f5b747286396f00'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 203, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:46.972208Z","data":{"speaker":""}}', '\x0820d1cbd366121a5c17bb4bc636753c325c9ec318f50e52006918292ebb8792'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 204, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:31:46.976888Z","data":{"name":"robur"}}', '\x3b8932f590c74e6c4d8af79dab9ed4a1fc9c360d8584d115a971d79a6ba9fb3e'),
	('42de2d38-d5be-46a7-96e1-7de5e4ea1154', 205, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:31:46.979821Z","data":{"archived":true}}', '\xc9a66d9a7b87bff6f54a150837dac26807cd1950217fef916416aef720fa0618'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:31:47.064539Z","data":{"name":"Untitled","system":"reves"}}', '\xaa6ad046387288b983f52505f717ba5dcf67e2a1055a4236e9bab8676bfcfdaa'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.065232Z","data":{"number":1,"place":[1],"id":"79cecca5-f7c6-4d87-bade-e40a540d7778","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x321a83958535c2bfd4d4257e29b590efd229fbfe7b23bbd2d387c0cc0efbd677'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.065232Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7a9f719a46b3f49849169761039da94a6fa09a57a817a5bf8c9b47c3320d9a6c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.069532Z","data":{"number":2,"place":[2],"id":"9e649fc7-10dd-47ff-8a30-19f4fdfe435a","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe287383164a6d8a667a2e33a17d6b836c60c3c67d590667c0ff88cded20f6072'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.069532Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8e7e652cff5affeb68bcf2f618e9f39745e2b5b0b872b3195834d7966d0ed537'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.073696Z","data":{"number":3,"place":[3],"id":"cb2a6227-93ac-40af-b46e-0afb1972c50e","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb8961b36894b76d468fc52810962f4578dc885fc27a843fadf3b1c93face8acd'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.073696Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8562eca8b6babf95fcc6ba3bdece5410f30793af8f76800d055f47b91036a705'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.078775Z","data":{"number":4,"place":[4],"id":"5e786261-998f-4f55-a541-a683eb56787e","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7bf7fde5ee7253ccd8ab19e404b8da4017b459a26d75c7dc680044c3e976d668'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.078775Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xea13c439048f1b6c030506afec1406158bfe0dacc9fbe65608109ff922c2d78a'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.084279Z","data":{"number":5,"place":[5],"id":"ca795460-0463-4097-8a56-78e737038b5f","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8fa7e6cb0b64e051100f33e1c356b5d3ab664f7b95a32ad9a751bd9ffa7d76d8'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.084279Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x060cddf96fedea70066e868496f1a9c5dee3b1a96ace5bfe7cdb9c2d7d262569'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:31:47.084279Z","data":{"character":"5.1","sheet":true}}', '\x4a53c50d543b8933ba95b2292ed080019d2d7d876805fead4e376d9da9457fb3'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.089166Z","data":{"number":6,"place":[6],"id":"5e815a14-6764-4067-817c-574304fe03c6","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1a15f9618c4706a50f120e0595f0ee98d94f5b6ec993bfd4f14cace518f7f3ed'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:31:47.089166Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xd859566d3266f27a6d081994b0697f44c19e5fc3b0a70147fd5868f658e898a4'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.093000Z","data":{"number":7,"place":[7],"id":"020cafec-24eb-4546-8617-194025a7087c","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa9a48987f264a0886c9526c627e38a5d98766590e01625bf44572fb704ed60c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.097682Z","data":{"number":8,"place":[8],"id":"5aaf351e-da5b-47ac-a10e-fe085b1b10d1","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61253efc71b7ff8cfec8addb1cad0750f996e0598d777db2b2d7855813606416'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:31:47.097682Z","data":{"opposition":"margin"}}', '\xfbc669130a59ae2a9c2de6964e427c80783e4130dea07f084eb9de4e15067f1b'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.098523Z","data":{"number":9,"place":[9],"id":"c164224a-3c01-4580-997a-91bf994fb49b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x759ffc9bc6fdd01200c2a5720fe0287e8cd899fc8f8beb0a70f41d1b902a32bb'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:47.098523Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x97475f6255491e8d15d96d57e0dd3a63810d6e78dcc9f4fdfd5482449acb1a96'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:31:47.098523Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xa8f3248475c320057278fde78c40edf56b070cdf065cea82479eaf10cce6d3be'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.115717Z","data":{"number":10,"place":[10],"id":"46eebab5-a11b-462c-bd44-7a0d9676462d","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x774e9ec98c44f04e4dfd9e0e98df80eca0c8859647cad8aee4d6218648efb31a'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:31:47.115717Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x14fd5d96463533a88b72299c46a5593738bb7287f5acf9b2f8612ee6ecce5426'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.116617Z","data":{"number":11,"place":[11],"id":"6fa8e67c-b887-4930-94de-44240df634d6","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfee5f9d5941bbf91e9f0e485aca161e581fd95ff477107affb1bf1e6f8a99204'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:31:47.116617Z","data":{"opposition":"margin"}}', '\x413f0eb8b3c137160d63f69c045e804443a9ff2a585be4774054cd4c44f11579'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.116957Z","data":{"number":12,"place":[12],"id":"cae6ad06-0c2f-498c-b615-c3bc835536b0","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x94a14e09ec37d76b3f0e25602457c438c862893d368de8546b17798e5c8466f0'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:31:47.116957Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x67b66f5bfa422ef29add7d4c883a079a4622bd939f75fa50746b7fa245ceacab'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.119303Z","data":{"number":13,"place":[13],"id":"08663070-1035-4665-a4c8-6193a5a971b3","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x471900760c9e1e29b7ee305b99e209991d811b9a5925a1428dc29122af1cb5bd'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.119303Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa8ed59bcf16ab16150ce152248ae58259e10b3421881d0c971e831c698b4930c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.120109Z","data":{"number":14,"place":[14],"id":"c11496ee-ba3c-4fbb-bb54-779557688d04","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9204966e6ecdeb7f0db7edca6ad7a648495002554e9d13c5a133a8b8ebfcecf9'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.120109Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x0e72a75badcf0c91917dfd7d1b8cc3b8125674517a7b656d5595de7125711d31'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.120621Z","data":{"number":15,"place":[15],"id":"c900adf5-c6f1-4bb2-abf2-a7b4367669ce","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0881beb79eb4771adfe4a7ce3d32bdec6f81966f7dc40783cd579b63528118bc'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.120621Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7d211a0d63404a24a119437212bb5c5a06d3ca8cb5ce6a1822ac5aeb28d1e96c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.120621Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x3bbd6b4f9ad6fc25bb8b5a2a8c9b0b2ed3594da3c9c7b31cee63ce0d0c515b42'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:31:47.120621Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x637d8a9c20742b559cc8ca52215bd7dbcec2be47d2a5e7744d62229471feaeba'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.121424Z","data":{"number":16,"place":[16],"id":"71a55cef-b145-4089-a26f-b3242aef561a","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x59008aba973cac1e3754d76fd1a5ef19263db11740bc2e81898aaaf9a1336a24'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:31:47.252672Z","data":{"item":"7ffdf35c-05c4-4e33-9cd0-199959a8bd8b"}}', '\x392102880c6bc0735e05f5a7283ab2f968a604d854e0185f13e2902e93f0cff7'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.121424Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x8d37cc1d11e206ab20b57a423176419b379bd88964ac54c4da6243c9fd7729bf'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:31:47.121424Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xb41323d96125d667fa5cc943d1eaa92e462da6b31edd54f1bcf80cf3e0ec6b44'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:31:47.121424Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x00e1d789498da50b7bd9a8632af1d2fce82908079842984fe190b6693453b188'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:31:47.121424Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x0ae298a9597875698b954b1891d8866c43421e29fa882fef1c06806146c8588c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.122748Z","data":{"number":17,"place":[17],"id":"684af004-1604-42fc-93b3-736887b1b26b","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x727b8f8714b7f3c2fee19a40b836c7d2569de4fe774dd79207b5e9a767c56628'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.122748Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x433e2e7c0182de5561d63158569d90673ea2231827798ed5893dfdc8d647ffb3'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.122748Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x057b776c4a2fd50a675c8763e1d2d1283cd3f451dfff7e68210896d8a5c1efce'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:31:47.122748Z","data":{"character":"1.1","outcome":"escaped"}}', '\x2f396c4cfda9bccb59eb5425b3149fe7c2d882d1aa7f1b4291ae8affe614d7c7'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.123468Z","data":{"number":18,"place":[18],"id":"523d3667-9976-4c48-8453-dcaffb21f71d","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfcd58cf9c5a79fa3cab84b448f3275aa10f496a20cf0815fbdfee0b1c6a7090c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:31:47.123468Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xebb1761917fae8304aead551a08e070e152083fb012d8cb04218d4dfa269d204'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.124000Z","data":{"number":19,"place":[19],"id":"e53ab112-94bc-4369-8950-3aedb2fbd513","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x65ddc97be4d6889ffe02e7c3047d60c2a3768cd2b67a96cfed779748b9aa74d9'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:31:47.124000Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x30c8bc3c70a8b13e512c300bb450ba88f805938f2611eb79ce5db0e8b1a13c0c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:31:47.124000Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x284d2fb3db7d2552d17449aa69a1de8b0b827b10dab16b1de64323173f2acf87'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.142407Z","data":{"number":20,"place":[20],"id":"a3be16b7-7039-42c8-b7a6-aa59401ec5bf","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x935b11bf961c55848ba5639084594dd0b597324047787b8165e8a28938716e14'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:31:47.142407Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x8aa0129c08da6484a78ec7fdc246ea52775b5d2a4932f6af82a3aca52d2d44f7'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.143407Z","data":{"number":21,"place":[21],"id":"abf48d77-4aea-41b5-9664-ece9a8331cac","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5843fd7a8b1bc3edf82f2b9aa4d48d8ffec298b82f20f1a46ffed620795abd3'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:31:47.143407Z","data":{"result":null}}', '\xc85c7b38cd903fb86b50434957f28db6a9d6c794f40550aaeae79e0929bff3cc'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.143745Z","data":{"number":22,"place":[22],"id":"fb4f9d87-5890-4f1f-9791-a5368aa63104","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2fba8d78e0f6802f14c5887a928f8e5797acba3decbac3afa276b90083d377c5'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:31:47.143745Z","data":{"character":"1.1","levels":null}}', '\x963f5c387d16d6acf33fa39188205c8303ce6a6c75d3324118537fb915907bf6'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.144271Z","data":{"number":23,"place":[23],"id":"c5a1df96-4ff6-4e30-be44-cc3326584e04","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd498f8c2bd4e0004abfa3585f320bbf7ee617cf24afbfa790689ad8962133597'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.144271Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x6b75edb2490f2486929a0d41cae08b8065e66af39d1170c4fd8f3696d0cf47a3'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:31:47.144271Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x6a5d42e2c639161a1d6c6c70097e71e90dabdacbbdf83110b22b95987fde56d5'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.144963Z","data":{"number":24,"place":[24],"id":"5712b969-877e-4737-8e6c-f3189c3ff079","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d09207a0d370e0f4ce66ff304999070fd538acf9e7b95f3bd6db51d18bcbd46'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:31:47.144963Z","data":{"minutes":360,"rounds":0}}', '\xeff18ef8064c813adc544fceb9d3eb16343168f00473054ec40f94464f161305'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.145271Z","data":{"number":25,"place":[25],"id":"d1eaaf84-29d5-48b0-b1e1-fb9c51f5cd4b","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2db15213c4cc69e5afdd600a43e7adc08c0dbf74c7bfabb88c5aa62b113fc8a0'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:31:47.145271Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x466bffc08b4aece86276e31c6bbdd7aa75bab798d26641280d8e949c0ba40fff'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.145733Z","data":{"number":26,"place":[26],"id":"9335860f-158a-483c-8761-d2fb95c0f6d6","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcbd04f5cdcb1cde3296850d67cd40534fd2141481ee1bfc385e662b36affa40e'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.145733Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x7c4bc7051ab9ac0818f907397c256469945e8cf4e20673a4951d9fe55f4945cb'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.145733Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xf7c96d7b941f767d911237ff2f4f3a6a4341939fadf859c16b3569ec4bb4fe81'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:31:47.145733Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xc81a587bed6a1227b20836e45104164c1c03bbc3689b58524348248023f4e735'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:31:47.145733Z","data":{"character":"6.1","steps":1,"open":true}}', '\x99583d8c34f40893562891e62ac3e54ee79b6f84033efcf4376fc527537ffbdb'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.146782Z","data":{"number":27,"place":[27],"id":"ab2499fa-79bd-443a-a8ed-574ad419bb7e","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x33e95ccd94a4c70695a9e88e6acb61f48f2f4157a5faaec0d1369a17b30dc929'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:31:47.146782Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x3b71d28e69d46c82f158c93e840a5c6c5cb7f5b3d64da2c99f33b95e7e3153d9'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.147264Z","data":{"number":28,"place":[28],"id":"45bb4e59-ce9f-482c-b54a-6328f9f1d117","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4636f1162561ac590fec617c6bb3e7e51414a80e9b93edac539d30b6f14100d4'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:31:47.147264Z","data":{"character":"5.1"}}', '\x5280faca0c66107cc1ca7876800e685a699ead7a50d5eabb9bca1b312576e9dd'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.147526Z","data":{"number":29,"place":[29],"id":"70780b56-9db6-4d23-8d71-ad3dde7f3a57","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3489cd880fff3232372f72776343cd6e413d41cc7601c9ac85436314e8dac8fc'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:31:47.147526Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xa0d6edab45a2e328104f1bf34264ea26884e4808efcf4d314312bf1bb8fc1fa6'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:31:47.147526Z","data":{"character":"5.1","levels":1}}', '\x416f96c476aa10f54d52f96bdcb1307139d17d882499f81a307b131bf89bd206'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:31:47.147526Z","data":{"minutes":1440,"rounds":0}}', '\xccfe4b2735984758bf06092d6099cc324056857839bd73da86237d1d05453538'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.148136Z","data":{"number":30,"place":[30],"id":"16d2ac35-dce9-4200-b2af-2b9e163d842c","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9490bd3112a369e12b689b6dc91a13ca90b82b4a88241354356f9c12756bc11d'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:31:47.148136Z","data":{"ends_fight":true}}', '\x60dda1e0c0bec2fc826c2f6e5ff9c14663bcc8a245a963748c804fc30daae8e7'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.149385Z","data":{"number":31,"place":[31],"id":"4143c49c-ca74-42a1-8f95-90e90b12bbc1","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1596e3a4172dca69b41dbffaab6cfe44c018fb1f02feebd0a331c170729a228e'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:31:47.149385Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xe5251bd1e29390874bf9ca16a2a9111bf92cad8538dcf5999309b8883e896b6b'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:47.178553Z","data":{"item":"7ffdf35c-05c4-4e33-9cd0-199959a8bd8b","title":"Spare","lines":["note secret -- Spare."]}}', '\x09fadb0fe7b761d0cf26ac2fd4d22927a5bd8156c9d54f5d4c05a906edfeb548'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:31:47.200082Z","data":{"item":"74dac672-8868-4daf-bdac-342ee7f767c1","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x497e794afb7becaac0f5e4a1a88fbd44bf287933b1d520ba691efc7402e3adfe'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:31:47.275074Z","data":{"number":32,"place":[32],"id":"4c39e539-e687-4d01-8123-5e32802a7d8e","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"74dac672-8868-4daf-bdac-342ee7f767c1","held":false,"let_out":[],"shows":[]}}', '\x038c619c7724f627a4b81d52c7ffff5b2694d4e63a1518a1c215fc9d5f5f8f3c'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:31:47.275074Z","data":{"speaker":""}}', '\x96102be0e0dfd327a3ca9b552d6839e5486619412c284a388b7218e4d07383eb'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:31:47.284198Z","data":{"name":"reves"}}', '\xe66c7e7578fac2557c49f30907c03c278a353bb078f17363ef30031c1a95cfae'),
	('14be9823-595f-4b13-b4aa-6a2c28588233', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:31:47.289257Z","data":{"archived":true}}', '\x8a1cade1e1b3591adb2559d129b3e2efac6e02d0031cc68feba1b3a641505599');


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


