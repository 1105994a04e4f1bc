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
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 1, '19638fe5-cc1d-468a-9d79-17749ecd6d34', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 2, '996db75c-fdbe-4eab-a010-d29456b7ef9c', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 3, '80e8827d-b90a-48ba-9f37-3ce6aee2da01', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 4, '3e133667-ef1c-4a8a-8f98-b40c36b54a4e', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 5, 'e623a4fc-9f16-4a79-b807-1778efdb1aa3', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 6, 'c9d718fd-3a38-47a6-8429-482853f6ae7b', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 7, '57141a68-b60c-44a4-a02c-bd7a32a700e7', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 8, 'a6705b7f-952b-4426-a83a-a1b717e0d929', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 9, 'e476de46-c50d-4a92-b314-6137a3ede28b', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 10, '2ee421bd-4a39-4f16-8602-5b99ec3ff4ba', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 11, 'a3dd6d90-55b5-46ab-b1eb-9d39340c3894', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 12, 'dfe151b1-ea36-431c-9170-3c94dbfc1c3c', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 13, '758bb4f3-eb29-4d8d-b893-a9f45c574048', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 14, 'a96bc864-5326-44d9-b0cf-742701176cb0', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 15, '5514bdb6-043e-4aed-a9f7-d8b5fb9ed5be', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 16, 'e2a83eda-de1f-4bc1-9902-19d39d94b586', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 17, '1021db5b-f0b3-4d62-82ab-2219d88258fb', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 18, '06c9df6e-a8ba-4fa1-a275-df3e2a434c89', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 19, '6017f895-d40b-43d8-a90b-586427531224', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 20, '03cb79d3-08fa-448b-820c-d076cfb8c88f', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 22, '9445607a-4437-4ccc-b23d-2dfd06775e0f', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 21, 'dbe37663-67c3-4213-a971-554a94ff9c79', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 23, 'f72cfa14-cdc2-4877-82c7-3b9c17eda645', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 24, '1e1a92d3-d115-4a41-8f4c-dd565920f123', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 25, '5903a78a-808d-4b19-b1f5-c68cb16ee29c', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 26, 'a793959e-2e9c-4a98-8839-f559c5fa8ac6', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 27, '356db17c-d86a-45d7-ace5-f2d718596af6', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 28, 'baf163c4-845e-40fe-a438-d4f45422cc96', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 29, '5b459f3c-5a69-4fdf-8418-0d20d6415824', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 30, '174bd832-39c4-489f-aa52-55692b5239a7', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 31, '17931a53-e15f-4f3a-b028-773a216beef7', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 32, '93277244-625c-43ff-a406-4c854fef3745', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 33, '33be6438-a85c-46d1-94ae-019e17a6f1f0', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 34, '844530a4-c986-4076-a83c-180d4b5d7c07', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 35, '507eb015-dadc-4cfc-883e-676200c9e359', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 36, '544b8110-1764-4ffb-8a03-33e5b6202bb8', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 37, '2777da34-5848-4ad2-8b91-c08add9cb28e', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 38, '4895f1c8-85e6-4486-a42d-e7c1350b3208', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 39, '54bad10c-2712-4c46-869e-3bf0eb2d48ae', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 40, '7a0c5ad3-8717-49df-bf92-09c34f736d3e', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 41, '8c28ad12-d706-4f23-b8c1-7e46e3756b03', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 42, '6ddb4494-8bc2-4576-9ea8-5b5a43673e1a', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 43, 'b290b119-5a34-4404-8ef2-b5412fc0cc92', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 44, '0ba74b4b-6c8d-434f-8342-77ce4034ce22', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 45, 'cde808cc-42cc-4734-82b8-da7a25df398e', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 46, 'dd6765b1-b961-4ca6-8418-bcec3ae20c7c', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 47, '71a97b8a-8a49-41d9-8ba5-17faac43a685', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 48, 'df585719-c726-4698-a4ed-e7ad9db51b50', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 49, '8b5719ae-8094-4b50-92ca-02697a726263', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 50, '23261824-917b-406a-ba14-84d1820e46bd', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 51, 'cd555192-be02-4ebf-bd4b-669879f4756a', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 52, 'f40f2f98-ca76-4573-9234-a11e75836901', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 53, 'cbd2bb02-9956-4ca0-9ebf-6e39a39b9f7a', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 54, '841f72a4-fb3f-4f36-aa9d-0806517bd926', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 55, 'e7f6799f-1978-4f69-a171-20587499b0ba', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 56, '040f3c45-ecba-478f-bd19-01fcd69560f9', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 57, '5e10bd12-c404-490f-bc4e-c5562fa06a9b', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 58, 'd49fe4af-4cc8-4b0e-a9bf-58e2c27b7915', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 59, '7d2a0f4c-086f-4d37-949d-358c010ab40d', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 60, '11140012-af03-4e1f-baf2-57c8c7ce17c7', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 61, '4c069f0c-f0b7-4aa9-8ee0-de42a96ae0a7', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 62, '6022ed28-d30d-4fde-b24d-002fc129f54e', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 63, '197b255b-27e2-4632-a23d-8c87e7876cb5', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 64, '11562195-7c8a-40d8-8570-f30a38017825', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 65, '47a61506-0f9c-4e9d-a46f-43186362d3be', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 66, 'df99f1d4-a1a1-47fc-b5de-feb52fdf0d09', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 67, 'e0111958-9335-4a13-b53f-60c830e90dbc', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 68, 'ff5421a3-d472-4d0f-988c-6001d3a931b7', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 69, '0778e779-7345-419f-a3b1-63cd7d3af5d2', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 70, 'fafd5c93-f553-4bfa-9d69-c71358c22091', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 71, '3ac1512a-8449-40a8-bc47-64e95bf703c6', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 72, '479d465b-0c31-4633-8e90-a441d1162716', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 73, '82acb0e5-02c6-4b3f-ab81-3675608d0703', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 74, '4b2f4126-42c4-481b-87ca-ffbc3a2531eb', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 75, 'facdabe4-5398-4fd5-af8f-9b7bc7309918', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 76, '556fa15a-d4c6-48f6-92eb-b15f882cb7e9', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 77, '1ef0cca4-9956-4764-9fa9-b2fbc2250d64', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 78, 'de663fbc-bd58-4f5c-b03b-0c444e46b780', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 79, '033af390-f0cc-43af-ad13-7159a5890dff', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 80, '90b34fd7-58db-4fd7-9800-c97647ebf314', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 81, '803d966a-58de-4d40-ab88-e6a610927c90', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 82, '23911a54-d4db-4925-9120-ede58128a574', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 83, 'efd5c161-fd09-4729-97ac-3119422f498d', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 84, '3887e21c-350c-45da-8ccb-a9ceee2c0640', '{84}', 195, 196, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 85, '3774b6fe-3dab-441a-a547-04a26dcc0c3e', '{85}', 197, 198, false, NULL, 74, 85, 'chat.1', NULL, NULL, false, NULL, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 86, 'd87afd2b-8fff-4167-96d0-2de2b2d2d80f', '{86}', 204, 205, false, NULL, NULL, 86, NULL, NULL, 'b6a71d7b-b1b1-40af-8eca-d526c273e201', true, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 1, '9aa925d3-3810-41bc-abe3-e361779478e5', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 2, 'b0c2932a-4b4c-45e0-a421-19e24bbe687d', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 3, '4237219d-b4e0-4f37-83fe-bd56d52923f2', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 4, 'ed4d948f-ea44-4807-9fe2-5c36023fb174', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 5, 'd1d7b16b-1e1c-44bb-8729-dad5e1546faa', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 6, 'fc17b19f-749a-4134-97d2-3146c00f5572', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 7, '61985bd9-923c-4e38-a283-f7b4af1e0c50', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 8, 'e614ac27-6bb3-4396-91d2-189ecc23217c', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 9, 'a804327d-d4a0-402d-b803-a173089281c7', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 10, '032a1dc1-7b6e-4417-9641-b36575489852', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 11, '83742818-db19-40e4-94cd-79491a19b504', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 12, '196b485e-c339-485f-872f-3d05ff99d7bf', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 13, '033b37d7-69b4-4417-8b8f-5adf9223744f', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 14, '408c615d-a315-49d4-b879-c07806a8c377', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 15, '5c90505b-974b-4d55-9fc8-5a53c1f62a7e', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 16, 'f6664428-9721-4424-b023-8f17a8fef101', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 17, 'd6cd1184-1e00-4d47-b02d-f4ab7d5fc8d9', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 18, 'c9a02f7e-abbb-4830-a6ee-4086023a359d', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 19, '8e6f0aa2-668a-4263-8acd-cf53ab9cc699', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 20, '77102e07-e3ab-4ca7-8481-25916d520e5b', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 21, '6dd12369-0caa-4871-bf56-47d8934d5285', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 22, '1c2df8e8-1f9a-4dce-95e2-dafbca33d6c7', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 23, 'e1fe841f-5cf0-4ce8-989c-ffc778bb5f3b', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 24, '05e9c7c0-f9d1-4ae1-9e91-178a92710be2', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 25, '0f235a84-47ac-40fa-9611-93f542fc10a5', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 26, '4d4b11fc-d72a-45d9-8310-f5ff127eaeb9', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 27, 'c4b85bac-b0b3-4a4a-acca-c0fca3268499', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 28, '387c2507-49f6-4ee4-b496-07cc22482026', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 29, '9f395cc8-d54c-4875-bcf4-52f27e019e8a', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 30, 'ac97396f-e9ff-418e-8f70-2b510c464d2a', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 31, '69262b2a-7729-4836-89a7-24a9714b5c6e', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('a305939e-5df6-4441-93f0-db0e71819f70', 32, '7226d9a6-95a5-4507-a926-74848f8d0161', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'f91c8cc7-5a08-4a84-a6bb-4c1f235efa3c', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{51}', 'star', '{28}', 'true', '', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{52}', 'star', '{28}', 'false', '', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{53}', 'star', '{41}', 'true', '', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{54}', 'fight', '{26}', '[33]', '', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'robur', 'robur', 'robur', true, 207, 86, 74, 3, 74),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{72}', '1.1', 'Léa', ''),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{82}', '', 'Léonie', 'Léa'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{82}', '1.1', 'Léonie', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '1824ee43176387b231c5e83f08864c839aecd316e2054f5d7c8c89863a820ae0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f356a64c2171cee7026d39e4f856bcc69a314803782ad1a1e54be6a1df7b03ad'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '9af09176fcd13937ec299d1724f2fe0d70820873580f9e2b96f599f2ae9aedbb'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '9f421b6655ba1a239c6a25ed6ed9bf04089c53eb6aa2cea2f218cc9ecdad1f33'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '7fb333f1295a948aae8a58b841483053b5cf086025ee5a32a2f70ab447b9d768'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '809692fc9bca861460ccfce228f6437fb48dc9bf6d975a726939b2fa341a0fc8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '406229e0a108d3b583a62dd45554134c726870357df1c62b4d194515b23e907d'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '37fa786d15a1273e14670a3d04c529a1afdbbc31143a9b265d7da4ece1ed89cf'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '6e366ac8963fbb7e02bfd831185fbf3a16684bb18861dc43b091f89abf8723bc');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '1.1', '{83}', 'epilogue', 'She never flew again.', true, 83, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 73, 84, 73, '{84}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 85, 85, 74, '{85}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 71, 82, 71, '{82}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 72, 83, 72, '{83}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 83),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', 74, 85, 74, '{85}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', 86, 86, NULL, '{86}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{33}', 1, false, 'won'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 1, '{26}', 'On the stairs', 1, true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{38}', 'threshold', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{39}', 'threshold', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{40}', 'rescue', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{43}', 'threshold', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{44}', 'fate', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x9d8fda6288f56d0b2303776af64b4a9a7ad93c1099c38203127b691d7c8e6817', 'b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '2026-12-30 07:48:58.249891+00', NULL),
	('\x866f1aa73f50d8b9d8c6546b9b67dda61fd60918710b6bfc9f069e09ed67f4b3', 'b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '2026-12-30 07:48:58.267206+00', 'Léonie'),
	('\x7baedb016cae77c4145d4e30f72ed8c8a7d509c66d60980c085f7854488c89b2', 'a305939e-5df6-4441-93f0-db0e71819f70', '2026-12-30 07:48:58.69685+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '1.1', 'Aïsha d’Ys'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '2.1', 'Tobias'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '3.1', 'Sailor 1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '3.2', 'Sailor 2'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '5.1', 'Mistake'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '4.1', 'Vane'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '4.1', 'Captain Vane'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '55.1', 'Guard 1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '55.2', 'Guard 2'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', 'Coat'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '62.1', 'The sawn beam'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '76.1', 'Mole'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '1.1', 'Ysolde'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '2.1', 'Bram'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '3.1', 'Joss'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '5.1', 'Courlis'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '1e3aa3ff-3b32-4401-b405-c5523f980538', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 'b6a71d7b-b1b1-40af-8eca-d526c273e201', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'eb5e8d8d-3ce7-403a-867e-fa922a5d745d', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 'f91c8cc7-5a08-4a84-a6bb-4c1f235efa3c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('a305939e-5df6-4441-93f0-db0e71819f70', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'e3656c4e844a79e28ce15b6d71d57764a3fcb555f886309d91411e1d7a9ccf1d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '1be785d65bc1d3a44b059fb57849e21c82d0b78f704788ca1d9f4a759eb86f7a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '285dd3c6d96129d8baa649733312e6ae7c6f9d959dd19a545297b907fce222be'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c453708d3d637c69419fbc98d76b3e76148d3cb1dc7140dfe30561df4ff5bba7'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'a0303ad45a075f336e4ae937229bcd7b2b79e267cad59e7eab34eebe6384e47e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '83aeaaa43885149c58e3d5ddf1ab08eed66f95fa04894b7f756aee3b94a6af26'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '2a277847d16d17ec760e551a5eed9b45ceb8f5932d96db56d6d5f5b000004c45'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '9ddbc9dc3428409ec2e46579e822196401bb330ddda44882958cb10f6f683e43'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '03aab2a32b57288cbc0a8f80300795a423a28905b7e28f6ace4c259a4940577f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '28090a0c30bad95e6aad7fa254169672419df2903b9ee57076f2f873c8bec941');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:48:57.340237Z","data":{"name":"Untitled","system":"robur"}}', '\x0eb50ef1ecbf06da8bc5048196b39b45ca0fd2e3f87463d3ce098aa44a3219e9'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.340853Z","data":{"number":1,"place":[1],"id":"19638fe5-cc1d-468a-9d79-17749ecd6d34","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x47bb7813bd4c853bfbacfb9e7a7f077a6269d3fc1657def94126fe7bb56c5bfe'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.340853Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xfd5d33cf056d90320eea2f2139e94ef2527fbede9c0d19a7a700c2f31a849419'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.366313Z","data":{"number":2,"place":[2],"id":"996db75c-fdbe-4eab-a010-d29456b7ef9c","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcf809a1cd67297df6d6de6318bedaa942726c25a8a09a954efc6c3cbd4ba70c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.366313Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xdb43ad0742d8be50f598d5d0b73743948498c72dee41158ec789073bbed900f1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.380836Z","data":{"number":3,"place":[3],"id":"80e8827d-b90a-48ba-9f37-3ce6aee2da01","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbe5f2d7fb19b7dd9f2e69761ab6bcaa33257c349372ef1b3f03d023143e559c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.380836Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x311400da00e5fd9ea98d929a0d966eee318803f676f8962338657dc55df5eaa0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.380836Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb530ffa147df910414ecee83d4ac8b74eae7c42f5d3a62abbbd883ef4b2a546f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.388258Z","data":{"number":4,"place":[4],"id":"3e133667-ef1c-4a8a-8f98-b40c36b54a4e","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x007d704fecb3bd15b6e8bcd777ffb1d78590f39783e302ef31fc9b00acfaa66b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.388258Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xf9f2e6dfb842ffd0f6a1db42936b82941cb2e0577b720ccf76c8fa79066e6083'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.401087Z","data":{"number":5,"place":[5],"id":"e623a4fc-9f16-4a79-b807-1778efdb1aa3","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79f873aa9096823cd94af8e7693897e3f842ae091e18ec7f376678b95aba8d60'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.401087Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xdee6a5ef2befaab5ff3163353e655758c1569a2606d0aef8208747bada10a030'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.408259Z","data":{"number":6,"place":[6],"id":"c9d718fd-3a38-47a6-8429-482853f6ae7b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa85ffae3adeb1d56365c4955acb2ff03b212ee8e01806d87fbadf83d36a72003'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.408259Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x55c12cef148f98975557aa1f792cb160268b6399d7b2d4ce20b7a12537715c8c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:48:57.408259Z","data":{"character":"5.1"}}', '\xfbaa0a8d6afe492ecd69755613833ea295d1bd5858712e44bab74cfd3be41982'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.518885Z","data":{"number":7,"place":[7],"id":"57141a68-b60c-44a4-a02c-bd7a32a700e7","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38d0cd7f0baba8cfbfc93923c6a4e4945a7b8b1a40a958c1ea6d3ad2cda58b74'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:48:57.518885Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xd79fc4099b7c41c23f47f51b49a31945fee4ecde23c81a039bfe670d2c0a90f6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.526877Z","data":{"number":8,"place":[8],"id":"a6705b7f-952b-4426-a83a-a1b717e0d929","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x70bf18900bd3a7f265394df9e5b5877c1faddc96ac3feb58743cba130bb9d94f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:48:57.842240Z","data":{"character":"55.2","benched":true}}', '\x586740e1f631a8f004475bd965410085fc4a75ed7cee71d476715b3e7e24da3b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:48:57.526877Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xbd013ccef56891c51f6ffef57e9c9fb7fad490f479afce5aefb274ee4dad9396'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.532653Z","data":{"number":9,"place":[9],"id":"e476de46-c50d-4a92-b314-6137a3ede28b","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf33836a8b1c608c3a002b517e05adf173cc831249364863ffcb6cf9e3b746a3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:48:57.532653Z","data":{"rule":"nemesis_lock","on":true}}', '\x51437690126a3c73cbd5d47dc32183a83361eab749ac6d693b10103ad1e33803'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.533500Z","data":{"number":10,"place":[10],"id":"2ee421bd-4a39-4f16-8602-5b99ec3ff4ba","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4163312aa096888cf90c8fe81deeb55c1671f6fba6aea96bdbde4bb465c75433'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.533500Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x7992acbc1e51f499f6557e7b410c0d6ce33f127a29a40a32729c257438320743'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:48:57.533500Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x3b271e89873f75821519a91f65d4c575b270a2dbeb5c3e95bdb712a32794be98'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.565764Z","data":{"number":11,"place":[11],"id":"a3dd6d90-55b5-46ab-b1eb-9d39340c3894","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba430881fbde7da76a05e2d8838dc61aee5d750aeb6f853337164d27e137cfdf'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:48:57.565764Z","data":{"rule":"zero_trait_out","on":true}}', '\xfd164027789604aaaf5d9298002815eab4bcde2e0d472b7f0a3dda877ca23c41'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.566910Z","data":{"number":12,"place":[12],"id":"dfe151b1-ea36-431c-9170-3c94dbfc1c3c","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed22be1e04734fdd6d902199f10789beb4d29ad29aead31ff7b0d1c207193cf2'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:48:57.566910Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x4e5041aeb31bf68e1af6eae663e3381a555a49419f94a53f553c06ad91992b2b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.570002Z","data":{"number":13,"place":[13],"id":"758bb4f3-eb29-4d8d-b893-a9f45c574048","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb6893628bcbebf558c9431857dca404e1c9d8cc73c54ac192b2dea2bcec0481'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:48:57.570002Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x2ee1fdf1adffa861c5173192b0fc6047ea57238b91522f13c517254a99b86ec6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.570002Z","data":{"gauge":"alice"}}', '\x92861961f69ce0ee028fee3cb01dd580246d02c07c314ae3208914d5038a3f35'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.571379Z","data":{"number":14,"place":[14],"id":"a96bc864-5326-44d9-b0cf-742701176cb0","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x54cfb39573b888db3428d5e985698421d78d5921df23ddca2b73b5b3ef2d317c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:48:57.571379Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\x5234a74887156fc4eb5764972b7c6664f69c20a824d6ba98e7ac506e95de9ce6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.571379Z","data":{"gauge":"alice"}}', '\x6d4bffb03d54634fb7a7c6341d7fbb72a94430071333391433c1f7c50ba55a82'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.571379Z","data":{"gauge":"vertigo"}}', '\x73a4eff315638560dce7a830ba7d5936f07e8f0849a6d192440b84c47beb9dd7'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.574353Z","data":{"number":15,"place":[15],"id":"5514bdb6-043e-4aed-a9f7-d8b5fb9ed5be","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf356cadfcbd15f160a2c635d277523405764645c52bb98cd9b6cc06c2b60979f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:48:57.574353Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x1bc3ca0306b39a2fa5a441d451ad2986735c13066996ffb581debd63d8cdf38e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.574353Z","data":{"gauge":"alice"}}', '\x0db12122e8e281cbfa424678598b58a6ebe8f46df11811132f7f95bcabbbc8a7'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.575536Z","data":{"number":16,"place":[16],"id":"e2a83eda-de1f-4bc1-9902-19d39d94b586","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x133bd076326cac99b4fbb1f1f57f65c587922ed94dc2dce33397b5590820b2d4'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:48:57.575536Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x3e8a49197875a5ca2b322c3d629dd673741b199f6c3b0baad1d957bd2aed550e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.575536Z","data":{"gauge":"alice"}}', '\xf0378bbd7276ffe75d87482065b9a09b87413c678c39835ce4661d663930442a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.576446Z","data":{"number":17,"place":[17],"id":"1021db5b-f0b3-4d62-82ab-2219d88258fb","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1441a535c1a4afdb4701066f3a9dd959794c4640d782582ff211edf07c1c1c4b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.576446Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x27cf6547f1958263494e1683b918119bcfb4fa5c702ac20ae55baeb5d4360f08'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.722678Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf7096a804da4492153c3ca8b408012b169cb789e13cbf0c60163a709b7eadd12'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:48:58.318495Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x657dfa60ddfacf7392555d0516d784de84bd678af06d62c83f16555180b20bb8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:48:57.576446Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x4245e102631519c33b44b14fd7a2388e50c9451b6524429e0e1b53e3f0a96be8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.598983Z","data":{"number":18,"place":[18],"id":"06c9df6e-a8ba-4fa1-a275-df3e2a434c89","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2380bbbed625480cfccf488055496b380bac53f6bc87895e7b3932d41f698363'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:57.598983Z","data":{"speaker":""}}', '\xbc2a3f68304599c39cc6372e9e6047852bbd8391768209a271c5726b40d71147'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.599841Z","data":{"number":19,"place":[19],"id":"6017f895-d40b-43d8-a90b-586427531224","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x30aeb29b6dc27064222c79e63cfcb3484550c1f6687106a6f95437680b34d175'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:48:57.599841Z","data":{"action":18}}', '\x10c7d282cec6f7edaf49088f8303b7be49120aace212bed5ada58b51e2ce111a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.612978Z","data":{"number":20,"place":[20],"id":"03cb79d3-08fa-448b-820c-d076cfb8c88f","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c0af3c196bde622e479638c7ce01958e69fe4fbf195a820cf76cfdff0d16cfd'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.612978Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xedbbea59e67a126b99e7bd76d12a0eb40f856cbdf43a24747d9cd246824e3639'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.612978Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xd5481e4b39d0bbf792d7959e75f8792a17642811f22e47dd01de3b250aadd9b3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.615077Z","data":{"number":21,"place":[21],"id":"dbe37663-67c3-4213-a971-554a94ff9c79","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b16fb15beab0ac5b683dad64fe652e5b2945c188502f8da4b60d54598ccd91b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.615077Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xf2efd1b00244c8514ad52f422aa1732ecb9b66438e09ac915ad6bed2e41cfd5f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.615930Z","data":{"number":22,"place":[22],"id":"9445607a-4437-4ccc-b23d-2dfd06775e0f","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd04784123d8f91aaf7ca3916662efbd476cb3ab5a0d4aef305c8cb460c377fa8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.615930Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x958a1e8db7f2da65a94735c413655e63cea2eb42b7946d281229295e438d720c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.616588Z","data":{"number":23,"place":[21],"id":"f72cfa14-cdc2-4877-82c7-3b9c17eda645","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd7348723afaf18b3e6ad5edc31f3ee4bed3c9f82e62d9481461c8d652d3569b3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.616588Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xf2f58ef64e357133361e5a1bfa15fef96a79e31d28704723a8f93fd7da61a038'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.616588Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x7e67b9d18fbb305bd136c151183ad040e70c30a7f08f18ad0afcd386bb071410'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.653769Z","data":{"number":24,"place":[24],"id":"1e1a92d3-d115-4a41-8f4c-dd565920f123","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7231a2cc96539fc8fe9f679da9e8d475898b167276115749700e168bded7bc3a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:48:57.653769Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xbae3ce888b99843b52552277b9f099871f74e66f33e77a58ffeea8dc7988ebe4'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.656979Z","data":{"number":25,"place":[25],"id":"5903a78a-808d-4b19-b1f5-c68cb16ee29c","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9846c224a4c429652f03040dca97378127e366689fbde0588345d6af5047bffa'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:48:57.656979Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xf1cd2a3a3d71c7ff7cd08549b81c5234d6a618f29bc4fceeafdf33ffe474b0c3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:48:57.656979Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xa7a9fc982a4c000ae544d0dce9f580c0863439ebfef98a50f2b9e83e831f97ca'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:48:57.842240Z","data":{"character":"55.1","benched":true}}', '\x2e0d4c39a026211d9df2cf241f133cdde3f0768aacf6ebb915a9bb95b6fccb4f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.660514Z","data":{"number":26,"place":[26],"id":"a793959e-2e9c-4a98-8839-f559c5fa8ac6","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19286224f2fa2df41c7867d27ad0037b08a4e9cdb2a83c5083ed2a9d7e6458f6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:48:57.660514Z","data":{"title":"On the stairs","lasting":true}}', '\xf14bf3be46ef5e05ed8860822a0ac853c89a1ab9f9e2ae3637906c64700102b0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.662856Z","data":{"number":27,"place":[27],"id":"356db17c-d86a-45d7-ace5-f2d718596af6","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10bb6f05b18b4e8844eff61d1f070a2704250dca956f3b6bfaa1231ed6e7e55c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:48:57.662856Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xe36f0012130dba9e89d782f3ff2d7a64c1d654a3fe501f2c5e37d2bffab08d8d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:48:57.662856Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x62eb7d47d96cdf4493104277874787aa8f881606750d798e9857ee54fd26ce4a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.664813Z","data":{"number":28,"place":[28],"id":"baf163c4-845e-40fe-a438-d4f45422cc96","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x37289c9689ff12f28200f907c5875d57e4783485d7c328bf783ed9a922cfeabe'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:48:57.664813Z","data":{}}', '\xec3babb577fd129c9df75be16d5d82feed27486973a96ba6843ca8f80902fe62'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.665335Z","data":{"number":29,"place":[29],"id":"5b459f3c-5a69-4fdf-8418-0d20d6415824","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa28c5f580ec4dfcff48a933ce2b2e3161bfd9014f1687561cf5fe0a4dc3120e8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:48:57.665335Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x434b54b86b42e2359c4e85504dcb6d189020fe2a112c5e8212b3a066d972d18e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.666639Z","data":{"number":30,"place":[30],"id":"174bd832-39c4-489f-aa52-55692b5239a7","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x25d4adcbfcd15851c5d68c11a0409bc649b100bd8c9f1cabd400b284d56e7e07'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:48:57.666639Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x3e4684311459569b3cf6a607364d6b8f0fd269225d204e7aeac2e8558d9857d6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:48:57.666639Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x31602ffbca411e2b94dfc7b3bbfae3732930c2efc5f1e40ff6a3a58336651092'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.669314Z","data":{"number":31,"place":[31],"id":"17931a53-e15f-4f3a-b028-773a216beef7","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd670fd066682d4bec4415fe85e97ba7922820ba7615c909439badf504a9b739d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:48:57.669314Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x3e289237aa337363a731e5e5a7b34a77ed2f67f12b37c41d1239018dfae94f74'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.670024Z","data":{"number":32,"place":[32],"id":"93277244-625c-43ff-a406-4c854fef3745","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd63d69663c2a2b3c9a5b1014e12cd6ca1f39f39c415dd39c3166dcb1117b8d2b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:48:57.670024Z","data":{"character":"2.1","use":"defence","target":null}}', '\x10d70ef097de838ca2f480882de0da0d6bbeacbeec81ea909d6c3b38949570a3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:48:57.670024Z","data":{"character":"2.1"}}', '\xbe6d409503d5447c9ebcb42adbc75b6909c89f8b6de4443c7b447e570606372d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.670876Z","data":{"number":33,"place":[33],"id":"33be6438-a85c-46d1-94ae-019e17a6f1f0","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbbf2b67b9486a3a944e102027bd9adc094c6bb55c685a2271c023ac2f2c749ff'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:48:57.670876Z","data":{"result":"won"}}', '\x4b8a8b59c2b9ba5d1a84fba8ccab60886f9bfd7e3c2126b8c89074584328501e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.672211Z","data":{"number":34,"place":[34],"id":"844530a4-c986-4076-a83c-180d4b5d7c07","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x426a92d3fa6765f05ec073b0252166fe2d00eb109761518f89ff5663a18026f1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:48:57.672211Z","data":{"character":"1.1","trait":null,"points":0}}', '\x1419b87660d87405b34cd8343590cecc9b937a781741a8bb8c71d17b11bf113e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.675459Z","data":{"number":35,"place":[35],"id":"507eb015-dadc-4cfc-883e-676200c9e359","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc34bab2eaee7f7c242cab7c7868d413ad888c1c0bbb8d850b884f96ec2e4336e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:48:57.675459Z","data":{"character":"3.1","fate":"retired"}}', '\x3cb9248e11ca599341be218e8f40c6eed03c211d804cff2353887ff2b8ce5aef'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:48:57.675459Z","data":{"character":"3.2","fate":"retired"}}', '\xfa28ec293384f1901e0f35a98a585954e1b89f71405c2b079bba22d062bf58f2'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.678902Z","data":{"number":36,"place":[36],"id":"544b8110-1764-4ffb-8a03-33e5b6202bb8","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff19c8f00f803e7418345006ba6e93300a8f883b128559da6130b7a1911a03f8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:48:57.678902Z","data":{"character":"4.1","sheet":true}}', '\x23857fb8c3e595878023c0dda09766d77ace617498f01ba436d08e1e8a3f5164'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.693206Z","data":{"number":37,"place":[37],"id":"2777da34-5848-4ad2-8b91-c08add9cb28e","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x902b45c00adf4d74a8ed7e9bd03d0da47e0f88db4c2d46f1e7892d2d8034b457'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:48:57.693206Z","data":{"character":"4.1","name":"Captain Vane"}}', '\xd39618bd36e73c49a81bf226e6e0c7129c344c1b74b74f6b6368fa648adea06a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:48:57.693206Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x4433ea9efb7b414f00bc5b34a7997b7b0e574dc90d042655db40bb2f1ba374ca'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.705130Z","data":{"number":38,"place":[38],"id":"4895f1c8-85e6-4486-a42d-e7c1350b3208","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14a10db54bd1c27759b209cd80a8016f7cd0506b4f9730e4bbf04571ccf22a1e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.705130Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x06177f8bb1e55497ee2d6a18f187429e11771ca384f6a046338ac5fd5d7994b5'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.706749Z","data":{"number":39,"place":[39],"id":"54bad10c-2712-4c46-869e-3bf0eb2d48ae","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bcc66701b52b207bf387b638b2ae55baacb912ee471774de3be2bbe3e093b6a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.706749Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xdb89d8b23afd2ae90b71cee89fe3da694248b357100c9a39b0e0d715d5a908f4'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.707982Z","data":{"number":40,"place":[40],"id":"7a0c5ad3-8717-49df-bf92-09c34f736d3e","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d0cb092b3c25ceba05748d97efb3cb1303692a309b807db720f235fd512a3a1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:48:57.707982Z","data":{"character":"2.1","helper":"1.1"}}', '\x76a73f408a909362832184c383e452a13c1003360f121fc0a5c42f888ed32f3e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.707982Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x75e40b829109b6d7484a8dfd9576ce2fab2e3bfdbf8eae7e4d486effef45e825'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.708843Z","data":{"number":41,"place":[41],"id":"8c28ad12-d706-4f23-b8c1-7e46e3756b03","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6465e886a5c4983d0f0623d43011806043709b7746ce01e8bfad991071c9878d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:48:57.708843Z","data":{"ends_fight":true}}', '\x5ca7cd7b58ae606d27b1878be01e7d896cc1bb36a94e13779f5dd968aed2b006'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.711566Z","data":{"number":42,"place":[42],"id":"6ddb4494-8bc2-4576-9ea8-5b5a43673e1a","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f692a6bdb362c8f67d57ff0f14e44b7e0dbdc55bf45ca0bceb5e37186a6df94'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:48:57.711566Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xf2137f92480103a19a418eb91a58be446e5cc75778f6ae07a8f19d5caa477546'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.711566Z","data":{"gauge":"alice"}}', '\x20f82acdf9350cc26876e7c1d40db709742b6d2d54034710772df86c48858943'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:48:57.711566Z","data":{"gauge":"vertigo"}}', '\x3044d9e7ba52d9e1e0fde197aa688e167a17c142c6c0bfe7808f8ad6a4b074c0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.719997Z","data":{"number":43,"place":[43],"id":"b290b119-5a34-4404-8ef2-b5412fc0cc92","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd065288bafe31a295b2543933dafce36d4d466723978f09275dcea020460b99'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.719997Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x93c6d6e660131bc11635fc1e2e8e3253a06b8effea148855728017a169182a1c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.721113Z","data":{"number":44,"place":[44],"id":"0ba74b4b-6c8d-434f-8342-77ce4034ce22","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4824578c423fe24e047a9259e23111387166d350034fce1f58a4a72c48778c6e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:48:57.721113Z","data":{"character":"2.1"}}', '\xbb17de1df4d65c59a9f3eaa870d3d777499d0ca7a505f0808b3d860a047c2d6e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.721709Z","data":{"number":45,"place":[45],"id":"cde808cc-42cc-4734-82b8-da7a25df398e","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72ab9d549d2d364fd4ebfa68698fe01337491001ad9abd13a60cb627d2385283'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.721709Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x0dc25834a1b78e9484120a073a5de0aab977531ecc50882c5adc0ead646293b5'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.722678Z","data":{"number":46,"place":[46],"id":"dd6765b1-b961-4ca6-8418-bcec3ae20c7c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x000f7a32f4d83bef452c60ce48a2e2d3a18a7f0eae6c79565a25c55cadb87f43'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:48:57.722678Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x4324d7bfd8ea3ef077ad921e22b6169f619449c3eed33acb4d49f11b76348e4a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.748369Z","data":{"number":47,"place":[47],"id":"71a97b8a-8a49-41d9-8ba5-17faac43a685","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3a075c5df3de30183ce643ad17883c0f140df99496e19c8940d9d7fbc01e5af'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:57.748369Z","data":{"speaker":""}}', '\x1599ccc09e61a9fe11b82ea332c281daa9181c0121e392ad490daa7306319ff7'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.749380Z","data":{"number":48,"place":[25,-48,48],"id":"df585719-c726-4698-a4ed-e7ad9db51b50","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x344d6c44f3656c7814027a9f90eb961bf5c38544d52caf7a800285108656a62d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.749380Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe39791d6376070b531f0727931da74a30be5d7f79a5c42c9fcb0af3038417d4e'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:57.749380Z","data":{"speaker":""}}', '\x24741d403685006684ab1d3f30b82109a238304581cdca6f4633e421120e4fc4'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.785272Z","data":{"number":49,"place":[49],"id":"8b5719ae-8094-4b50-92ca-02697a726263","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9d352bc4a871df9330188ba8a2546598afb36c8a13c8170ada64efa94e299357'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:57.785272Z","data":{"speaker":""}}', '\x4e46a49028a5cbbcbe4d3cfd7b01cf7bd175e19912323fc6b836ea4df108621c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.787584Z","data":{"number":50,"place":[50],"id":"23261824-917b-406a-ba14-84d1820e46bd","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe69a90a5f3062d09b4b6f1e47efe0281ff8d582088b49ca85e4c6b0b6f193ae'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:57.787584Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x747285a5d565269b2689d1ad8cf658812d82cad5e03e3e92a69f8a9a42679a07'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.814624Z","data":{"number":51,"place":[51],"id":"cd555192-be02-4ebf-bd4b-669879f4756a","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f6ff53af201d9a540825054cb08b92b917e65a48edae9e0f24211206aea8bbd'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:48:57.814624Z","data":{"place":[28],"starred":true}}', '\x550ab6cca8516d21209431ecda5768f246af11c98bab3d434315e536b26f31d3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.819499Z","data":{"number":52,"place":[52],"id":"f40f2f98-ca76-4573-9234-a11e75836901","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x29942b1bd439888cd91c3ceab20feceda388678c13819e9857b42e0b0aca7265'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:48:57.819499Z","data":{"place":[28],"starred":false}}', '\x406939614d95249c26dd7dfdb4ca35440ba8f809cc096fd41231e041ceb63c82'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.823076Z","data":{"number":53,"place":[53],"id":"cbd2bb02-9956-4ca0-9ebf-6e39a39b9f7a","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd30cfa54adad1bbdb49c4b64d828da14a5e413f8bc53c5c92d2045960df1b6f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:48:57.823076Z","data":{"place":[41],"starred":true}}', '\xe18466cf946dabf998c82d7028a20c888e533706d58a95538ad44b3d345c1419'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.826401Z","data":{"number":54,"place":[54],"id":"841f72a4-fb3f-4f36-aa9d-0806517bd926","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xce39a2d473eb037a4a65fa9a2cbb0e3a349d9beb084ed9365ffe3bac4bbacf6d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:48:57.826401Z","data":{"place":[26],"last":[33]}}', '\x2d35168ddd29d6a6647ee697cf3dc14fe5be2281f43666a9037ec5877b1a027a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.837530Z","data":{"number":55,"place":[55],"id":"e7f6799f-1978-4f69-a171-20587499b0ba","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc117e25d1963737ef2292df423cb385b05e70a5cf61641234ef163d193031acf'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.837530Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x1fc5f01fde5308058b97a2fcf7776c05e56472e799d371bd86e47aa84d791083'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.837530Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xf3979cb90955d3b5aa5b050b6814c92a44b8be5bf47e7e524750076d3cee6d84'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.842240Z","data":{"number":56,"place":[56],"id":"040f3c45-ecba-478f-bd19-01fcd69560f9","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7db166788d560c1e585a41421831c4339cd049e5607449e14517986f0444305d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.843703Z","data":{"number":57,"place":[57],"id":"5e10bd12-c404-490f-bc4e-c5562fa06a9b","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51aa0b6e470b8e832be41b9cdfdbbf267254e65bc8d6c9ca05723818566b2260'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:48:57.843703Z","data":{"character":"55.1","benched":false}}', '\x5601f0b98b969c97e5b2be4b18602ba39656f6861d1e9a47ada941d118507420'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.844330Z","data":{"number":58,"place":[58],"id":"d49fe4af-4cc8-4b0e-a9bf-58e2c27b7915","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf39705a5f531b7f1e68f5d9887a74eb6b16e6491f90aa14ae44d2848c105245b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:48:57.844330Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x436c6c11d56d73e062d41c36955e1fd3f781b7c03d3233596971ca986f5b85b8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.845591Z","data":{"number":59,"place":[59],"id":"7d2a0f4c-086f-4d37-949d-358c010ab40d","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8dfea1eacac0cf672ba438e765092a6edb1eb6de56991fe8e78a36b796737661'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:48:57.845591Z","data":{"place":[58],"words":"They all bow."}}', '\x9b7b5f93a1de2bfd129a77e367b6d0c00a186004104dd6bd7c34ad2eef4c9ed5'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.853064Z","data":{"number":60,"place":[60],"id":"11140012-af03-4e1f-baf2-57c8c7ce17c7","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6cca3564236809a9ddbbccd20a1a62bcd8e3d4df8f13ed08284ede70be374856'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:48:57.853064Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xf41582e5b5e3f70753b770281241077f9e123bf38008096992a382770f5193d2'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.868773Z","data":{"number":61,"place":[61],"id":"4c069f0c-f0b7-4aa9-8ee0-de42a96ae0a7","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x093c76800edf82cdb3528574bf8fafa4b1cc47226c0b366b7ae39683f9eae27c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:48:57.868773Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x380c0eef41d6c7e789e8acbf05b14e352d28ee4f911c499c97e87ce82b26edd8'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.874370Z","data":{"number":62,"place":[62],"id":"6022ed28-d30d-4fde-b24d-002fc129f54e","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe7f5611d23892d77eaf32835769dd3d2c7dc6df3fdf2ed2f9347e5c7a15157e6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:48:57.874370Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x495c44e00854db4ab762014ae6f6b65e24b04401af209a2c6fe7c3b9be33ea81'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.881955Z","data":{"number":63,"place":[63],"id":"197b255b-27e2-4632-a23d-8c87e7876cb5","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xed7c4e4ba2fe7c3c2ecf21cfaa5f36099147b85618adef049bb0c9eeefb95fcd'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:48:57.881955Z","data":{"item":"60.1","holder":"1.1"}}', '\x4763132342d770cbd18a19a60a80d1249b074bcb821ee341dc09533c2ed55cd0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:48:57.881955Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xf1a4099e424415130bcbe01c931d007d252abe0a10ef6e5842def4145f458c8f'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.890631Z","data":{"number":64,"place":[64],"id":"11562195-7c8a-40d8-8570-f30a38017825","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb3f45e1c9505c0f4b552b3b4babeb5fdd190cacec6a56ad66c0a50ce85810dec'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:48:57.890631Z","data":{"item":"60.1","armour":2}}', '\xc717d67a82f62a55af572666dbea058c1d2519d81452bd023429ea2ccaa40f7c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:48:57.890631Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x526f811bb268890bdf2ae35b5ce0118d116f9fda02bf4201f338219b40fa7a5b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.897070Z","data":{"number":65,"place":[65],"id":"47a61506-0f9c-4e9d-a46f-43186362d3be","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f6474b4fefcece82658917b60a51aa41e7a30d232afc6d1123b6bf02f825204'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:48:57.897070Z","data":{"character":"1.1","for_gm":false}}', '\x0c53d385efa094c71223a0436f863138fb04fdf0015f224eb8fef17182fe01c3'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 201, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.104131Z","data":{"item":"1e3aa3ff-3b32-4401-b405-c5523f980538","title":"Storm","lines":["note secret -- Storm."]}}', '\x08b52a2f6ed9bc612332b19101d721e536cdc92cad1268f0140eeb0871dd2709'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.924533Z","data":{"number":66,"place":[66],"id":"df99f1d4-a1a1-47fc-b5de-feb52fdf0d09","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20c128ef0f185fd366b1993a58e44366a32405165a45d368c6bc91b031359dfc'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:48:57.924533Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x71117ed655306f79f14341e3cea5cb70e83bccc2058603647a7680765137b067'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.939696Z","data":{"number":67,"place":[67],"id":"e0111958-9335-4a13-b53f-60c830e90dbc","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xedf9181c44896ba6c01b33205db4ed7579cd91e68cbca4a053ad10e174c4dac9'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:48:57.939696Z","data":{"thread":"62.1"}}', '\x55bbd0d1d7705fd5173d92990f69b170539c23b914c8a889219d57575b089d1b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.947985Z","data":{"number":68,"place":[68],"id":"ff5421a3-d472-4d0f-988c-6001d3a931b7","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x17abd89173fa2f730e1fa3657fb6b1e05ca1e3f5e40b4a6e3f81675a2800798b'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:48:57.947985Z","data":{"character":"55.2","fate":"dead"}}', '\xbba33e38bf9466dcf5acb54c4ca7fb91af6e526da93a270a3b217cf431366dbd'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.953034Z","data":{"number":69,"place":[69],"id":"0778e779-7345-419f-a3b1-63cd7d3af5d2","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x051d4f3047a8e61c6aed4c00bb83d35acf868b2da69a03d0d20948e5c18f7b32'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:48:57.953034Z","data":{"character":"2.1","as_npc":true}}', '\xbacdee275110353650c8977cd820c9c115b4eea2aff1fdfd977e6b21922b8b00'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:48:57.953034Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xc6b9ce65d8ae634a376dae4086a8dd7c8435b9f90ee0de504f9d3fc70e92fbe0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.959943Z","data":{"number":70,"place":[70],"id":"fafd5c93-f553-4bfa-9d69-c71358c22091","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x039e16918bf243dc39aa01e3a7fbd3b8bd60d9f90ad906589d6105a7f49e7e88'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:48:57.959943Z","data":{"place":[42]}}', '\x3a9c0f2b1320d4fabb9356ddac184e8073249ddda2b06d455a5762a6eabbb835'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.964395Z","data":{"number":71,"place":[71],"id":"3ac1512a-8449-40a8-bc47-64e95bf703c6","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7540693db6d1267273ef939f4e6b50a498e8523f60e04c3d5faae5185c4d0c6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:48:57.964395Z","data":{"place":[42]}}', '\x68c994fec88a0bc1e76290981b9120bea4d3d9fde6e9c12be4b80a5307f61971'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.967895Z","data":{"number":72,"place":[72],"id":"479d465b-0c31-4633-8e90-a441d1162716","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x07ca19745d62fae7e9bcaa2aaaa8aa6776be6da84934b9a8dfd4b75b16643eb6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:48:57.967895Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xa340badeedfad565b910c7dbc048bcda457777e0deea31c400e4f6dd69780dd6'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.971470Z","data":{"number":73,"place":[73],"id":"82acb0e5-02c6-4b3f-ab81-3675608d0703","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a80b8a185470b1b5ef28061a8e61aac504d82af576c35084d4855253c05a7ba'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:48:57.971470Z","data":{"reader":"Léa"}}', '\x964f7c1a40a2da1d373f5a8f1e3967159b3472aa7b726929f2a16995b74ae3be'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.971974Z","data":{"number":74,"place":[74],"id":"4b2f4126-42c4-481b-87ca-ffbc3a2531eb","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa2ab09e03877d76c0a42b4cde1c01c751037ff784b554467616b04a3fe25fd5c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.971974Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x0f56b59e87ccd9fafd906c09bb810a56a7a4c4ddcf8301af08a4f4de46bc843a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.972589Z","data":{"number":75,"place":[75],"id":"facdabe4-5398-4fd5-af8f-9b7bc7309918","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeaebeb5cef1cf96f32fc15dec8ed022010f2583358af98ce6a56aa5a395aa399'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:48:57.972589Z","data":{"reader":"Léa"}}', '\x6f65f0b1936968fea4c29e5ef1dd6c571b1ec667f0d5515142ab2188f6a3f592'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 202, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:48:58.115761Z","data":{"item":"1e3aa3ff-3b32-4401-b405-c5523f980538","rank":0}}', '\xcd760a1de0818dc8893928ae54664e3e130ffebedf35a42fed9bf6c25fdfa99a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.972849Z","data":{"number":76,"place":[76],"id":"556fa15a-d4c6-48f6-92eb-b15f882cb7e9","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe503fffd7e0bfe54f8de612b01b235241efb1b69e8d14252fb69069ad2c43236'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:48:57.972849Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x37d69f44b770efde1fdc79ee1fdd80a5b7218a83e5e0900ad66d298c21bc3387'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.977315Z","data":{"number":77,"place":[77],"id":"1ef0cca4-9956-4764-9fa9-b2fbc2250d64","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb7aba5c21437bb44e39cd9a570952badf6c41a09b99b73be69ecf4d40cf0c3eb'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:48:57.977315Z","data":{"character":"76.1","for_gm":false}}', '\xdd20cc35341ffaeb0385ed0af1c032e27eba7f23bd80197bb562238ee73bda9a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.979936Z","data":{"number":78,"place":[78],"id":"de663fbc-bd58-4f5c-b03b-0c444e46b780","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xd787d91189d2cdc7e435a0100fdbcd65970e675485caf8e46d8e511bb994b791'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:57.979936Z","data":{"speaker":""}}', '\xb288971568a45f69b38910dffac24141669b483a9094c480be3d434d1d5dbff0'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.981868Z","data":{"number":79,"place":[79],"id":"033af390-f0cc-43af-ad13-7159a5890dff","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x905fc376dc72a286df3be2931e10cdc68ff5e718683f8d141d1320187afa1e41'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:48:57.981868Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x136c13edab3f4aca89169cc42e030e1f905596a05e24767f70f5a70562ffb708'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.983450Z","data":{"number":80,"place":[80],"id":"90b34fd7-58db-4fd7-9800-c97647ebf314","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x67d0dd96ce2b549b188bb9a870911e616666a48b14668749165e9e291cc622ae'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:48:57.983450Z","data":{"character":"76.1","sheet":false}}', '\xd738b3bc51c4b93e1b57997967d16a95c4d89630f43d6cf78ebed3ed49037674'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.990062Z","data":{"number":81,"place":[81],"id":"803d966a-58de-4d40-ab88-e6a610927c90","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc887061d9de2563a6ac84d463b80eae3c2a90106287d9233a1a1e19e1fe5435a'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:48:57.990062Z","data":{"character":"60.1"}}', '\x0a62786d553ed4facb187350b6bb38c121ef930ef069ccc024ccdfb40ed74623'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:57.999978Z","data":{"number":82,"place":[82],"id":"23911a54-d4db-4925-9120-ede58128a574","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5d789cdda658902540f053f1469067a6724ac21f3f8af44fafa6b54d6eae64d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 192, 'story.player-renamed', '{"version":1,"at":"2026-12-30T07:48:57.999978Z","data":{"was":"Léa","now":"Léonie"}}', '\x2209e88bb0c8f4b98f33353880e9fd8a6c12c588a418ac6f6276c27ba3cb0570'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.001027Z","data":{"number":83,"place":[83],"id":"efd5c161-fd09-4729-97ac-3119422f498d","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38766e3009563b4f37eff66d43b580b5f4f144676ea3a9e26dd095a9f389ca7d'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 194, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:48:58.001027Z","data":{"character":"1.1"}}', '\xe61b303ab75acd0c2cf24785a0a08fdd4133954ed24e8d0ac8de4fd22b88d636'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.004633Z","data":{"number":84,"place":[84],"id":"3887e21c-350c-45da-8ccb-a9ceee2c0640","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf5d1cc2d80e02eb41db02b4150ce3e1ed273b666ffaefc01e1901680de624d3c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 196, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:48:58.004633Z","data":{}}', '\x65484e5cabfb9b7b74f7d9d186776b32665fc3cc20a4208d7d1b1b1680c8e007'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.010687Z","data":{"number":85,"place":[85],"id":"3774b6fe-3dab-441a-a547-04a26dcc0c3e","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":85,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4023ed1b8ac238d2a4f054666d974ab5efe28ad54d4a180a97d24ecaebc889e1'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 198, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:48:58.010687Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xcfa353d6324b5e1c0474324c2b3bb380c0097c3383ecfafd44bf3cbbe9874555'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.044103Z","data":{"item":"b8c8b3a6-7372-4391-aa33-966dc4019d40","title":"Spare","lines":["note secret -- Spare."]}}', '\x91edc4e76cd64df7360012e66ec7e39563c84025f5cdb101aa2630d9aae6d3ec'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 200, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.065518Z","data":{"item":"b6a71d7b-b1b1-40af-8eca-d526c273e201","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x8cf3bb119328df74249344d6f0fc9f05ea71abcd26fc2a36a9a9f880a8b28d15'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 203, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:48:58.124934Z","data":{"item":"b8c8b3a6-7372-4391-aa33-966dc4019d40"}}', '\x5d10c170b966f016a9d1b2c209c7df601acff1b182db511cb16bebe379cb6581'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.142361Z","data":{"number":86,"place":[86],"id":"d87afd2b-8fff-4167-96d0-2de2b2d2d80f","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":86,"source":null,"by":"","prepared":"b6a71d7b-b1b1-40af-8eca-d526c273e201","held":false,"let_out":[],"shows":[]}}', '\x721f9bd04eab0675375e454e3847956e590a42c35853be104a43681b43390c90'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 205, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:58.142361Z","data":{"speaker":""}}', '\x8fd75743326d7bbc63e12f7bc1a98226c405c632e01bcdfe3cb7fae1ecbd2b63'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 206, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:48:58.148093Z","data":{"name":"robur"}}', '\xbd7c0bfbdc9eaaaad6baa672f4c0ebe43f084038678e80256e5785f1e333774c'),
	('b5797d0d-3ceb-4d15-bf0c-dda5aa5db5aa', 207, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:48:58.152610Z","data":{"archived":true}}', '\x7001b744767137eb2c63e32c01d37a157404a56a0c27787b83518f691c14536b'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:48:58.275761Z","data":{"name":"Untitled","system":"reves"}}', '\x22d0d6a5b6ebdb15c5a0c534dc48973aaaaebef69de5cba61076acd4dea29fda'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.276780Z","data":{"number":1,"place":[1],"id":"9aa925d3-3810-41bc-abe3-e361779478e5","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1187f6eef6e7fe4dc8b2dcf676b9621ca7d5b4a45dc02e66b9566aec94215946'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.276780Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb0218a0ce21f57ded06dd7ae89f85c7d22b1256a9f4260d9d4e37cd297bf7ec1'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.283841Z","data":{"number":2,"place":[2],"id":"b0c2932a-4b4c-45e0-a421-19e24bbe687d","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10fc546e4e57d163ec8c1b1caaf4620231786abbe3ad10ba6d25acda6a6c87a4'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.283841Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x4a6b0ea817854eb6625261cf3baa922a2365c77100b7f3101dd7e86a90c3dd0b'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.293388Z","data":{"number":3,"place":[3],"id":"4237219d-b4e0-4f37-83fe-bd56d52923f2","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1d1f3133738d667287256d3ef3177bd475bdd2bd57cf38c3e90532077bd47390'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.293388Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7f0349c89a466a8f86ed0f716bb7d5a0c749f8ca4f45f1cfe47397527aedd9d6'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.299431Z","data":{"number":4,"place":[4],"id":"ed4d948f-ea44-4807-9fe2-5c36023fb174","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1590ab24592a5b2967fad6ae35c57a8a78eef098206ee55029355bbcea294f71'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.299431Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x2a09109861d84ed486ef0c569aa8b070c87b7183f3c01d26c971f6a6ca308d11'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.304565Z","data":{"number":5,"place":[5],"id":"d1d7b16b-1e1c-44bb-8729-dad5e1546faa","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xff14cde8479e8a5eba3e84ff489dd400a188f04d03f1cab0c1cc802c7a95e96f'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.304565Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x1a2b0c7407852fc204f4a74130ce2b678c2bee52ef9ea73d416ec49fe1c2d5a7'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:48:58.304565Z","data":{"character":"5.1","sheet":true}}', '\x2d0068435b7468bb7df95c0dfa067f618c248bd1aa65ce5f4e9fb5f69ee882d9'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.312681Z","data":{"number":6,"place":[6],"id":"fc17b19f-749a-4134-97d2-3146c00f5572","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa445c1748bcaada1485c690b59327ed06586ce659fa97bb28232007deca19ff8'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:48:58.312681Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x6816a8c1a81fb69b3b29ffe47c21ac46cc8c4ad2b6e45ad404bba93e47bb99c3'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.318495Z","data":{"number":7,"place":[7],"id":"61985bd9-923c-4e38-a283-f7b4af1e0c50","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68051f5693f6128eb192a6dd5aacc4cf6a3be154998755a9cf3a592482018cfb'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.326644Z","data":{"number":8,"place":[8],"id":"e614ac27-6bb3-4396-91d2-189ecc23217c","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7280d5dc5660b52a65a2573ef08b3597ffdc808aad1614ce043f76bc00222cba'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:48:58.326644Z","data":{"opposition":"margin"}}', '\x6c1ebd4a50106b21730d0b1136e567b98b27ef3c3388d31306559bbf452f0fe5'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.327681Z","data":{"number":9,"place":[9],"id":"a804327d-d4a0-402d-b803-a173089281c7","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a362e2acb160bdd1073b390f19fd2ca417b88ab9775871abfe02b7c3568c5c7'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:58.327681Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xba7e40d7610f8c57b9277c3a7a3d3de179920dbb55863902409394c95b692709'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:48:58.327681Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xd05c3f97f5acd7d9b701a8a26b596fb4753f4bd0f237049db7bbcff65be58a2e'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.350706Z","data":{"number":10,"place":[10],"id":"032a1dc1-7b6e-4417-9641-b36575489852","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x34db9f24edc60cc5b69112a9ebcf3724e943cdee77637f638556ec1e689d50ee'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:48:58.350706Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x2d6bbe374dcabd8812669c4fd17776c4b0dd322621a6c6e548e658b265d00f37'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.352069Z","data":{"number":11,"place":[11],"id":"83742818-db19-40e4-94cd-79491a19b504","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x88361094aba676a6f0909e1398f56ca6f59f0bf8a9a7ba6014f6ff90d65f8e39'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:48:58.352069Z","data":{"opposition":"margin"}}', '\x932037e85536273d142c47bf62f7e71e73794b4501a28a34690ae31d9da4a904'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.352861Z","data":{"number":12,"place":[12],"id":"196b485e-c339-485f-872f-3d05ff99d7bf","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac4adcdbe24527bb05eddb7461fe807cb39212dd19283a71c344c7ab406b5b50'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:48:58.352861Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xe511ea9a279324be369608c382a811a481ab5a542045069d1f0b4783fe549f88'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.356631Z","data":{"number":13,"place":[13],"id":"033b37d7-69b4-4417-8b8f-5adf9223744f","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7d4b8d30a6f184982eb03862c7098fb8ac0ddf385dbc56270a6bd92c2bf09984'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.356631Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x555d1a86663513a0a749a2cf89e3eb090a558beba1ae79c764fb2603babca3f5'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.357763Z","data":{"number":14,"place":[14],"id":"408c615d-a315-49d4-b879-c07806a8c377","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcfadd1471486de9d005dccfd5d69bc9e8c1cbf7a2cd97baa4b6fa6aee2449fa'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.357763Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x25af0e01a8227708a7d5405dae997430bc372e9df78947b531dd9f3fe5b63973'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.358746Z","data":{"number":15,"place":[15],"id":"5c90505b-974b-4d55-9fc8-5a53c1f62a7e","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8d9e79e982c15e85ae5b1c41ffe64bf7e76f7da032992d96b28bdfa162201f0'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.358746Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7842863db595636aeaf4d0bc02f27aa42bb08155ec472e730cf674cc0a1b9566'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.358746Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xc910f9cf9c7ccf88665936c3ddf9c651b686461b719ce260e7eb722b50ec7cc8'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:48:58.358746Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x8dd0c94bf0cb150359c8922a1b703dd005e28772908519707b9bfaf7b18e1760'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.360245Z","data":{"number":16,"place":[16],"id":"f6664428-9721-4424-b023-8f17a8fef101","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5192c7d0ba23f05d69e7f0dc24875840984159f771d50a006525537a659147d3'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.443523Z","data":{"item":"2b7e02b2-c6a3-4b89-a4f8-c4bb80629b2c","title":"Spare","lines":["note secret -- Spare."]}}', '\x13df820ed9489716ed9c0a11a721524ec8806707b834a2dda6283c3dea5f55c8'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.360245Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x427781d381212acface3186a6facf5e290dadb5e7cdbc330e0dca1884aaba3b6'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.360245Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xbe40f50094de5f31ba89a7549b0ae477cf34a086e56745fb65693864641296ac'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:48:58.360245Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x1302990d4c74818a606dd9bd8fa96ee39cd80b3db4acd30642ba5563844dfdfb'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:48:58.360245Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x0baa16f78e52c823a5539d5a6c742892eba7386e2efd50c2e17d775815eac288'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:48:58.360245Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\xf801290c97eaa21b604e130344a86154efeb6f6f579af8869c32e9505af9867e'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.361898Z","data":{"number":17,"place":[17],"id":"d6cd1184-1e00-4d47-b02d-f4ab7d5fc8d9","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a1bb754b3e53d7df61e8f962b30d040bbd25a0b94e652b07076fffae0cdef89'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.361898Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8a961531ff622737378a5da6a215c9a2fb93efc43a2cfe706f866f8913d9abb6'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.361898Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xd13e720c27ca2272d8df207948b6e9727d24998cda23ca8ce0e0721c41e2849b'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:48:58.361898Z","data":{"character":"1.1","outcome":"escaped"}}', '\x3f52200982d62899a1e4ca804eb49a44b85d67651bae482953dcd095911375ca'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.363003Z","data":{"number":18,"place":[18],"id":"c9a02f7e-abbb-4830-a6ee-4086023a359d","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60af7cf256aebba025fda351a7e019a4fdd55f75c66d91bcc07ab44cd7ec08cc'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:48:58.363003Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x01cfabf902e67fcf9fb60295a669fade3bc562116d65f0c0a6d6ac6560daf349'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.363715Z","data":{"number":19,"place":[19],"id":"8e6f0aa2-668a-4263-8acd-cf53ab9cc699","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x85bcd97c7048600e4c5bf658868a9932a936243875baadbe730bf6bfe8b7f905'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:48:58.363715Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1ab75abe060ed88888233da981c4d6f635707d0f6e8cd55c35e782ac86085e22'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:48:58.363715Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xa3f48c5ea578d5c9c4903b8bd4a5d2b2c8c2ae6f94c0f3b2718d74c601b7523d'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.389678Z","data":{"number":20,"place":[20],"id":"77102e07-e3ab-4ca7-8481-25916d520e5b","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbce7bb4ffdf0f24a929626603a2289d804694921e6d119083307c3e3e23159e2'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:48:58.389678Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x811ada77e80fa72de96ec306737f94c3f83ee15a0b13fe0f72ca73768b8d2485'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.391040Z","data":{"number":21,"place":[21],"id":"6dd12369-0caa-4871-bf56-47d8934d5285","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77e840f81af46cbacbcca940ada1f895e0d230615bb771aa2acfa2d4a7d43841'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:48:58.391040Z","data":{"result":null}}', '\xb4737b7b438ae010ad68030060de54af019298f2d7b737a5dceaa1185a9e0c25'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.391575Z","data":{"number":22,"place":[22],"id":"1c2df8e8-1f9a-4dce-95e2-dafbca33d6c7","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f13438e82f52c723160507f1731a4e0ff27e8ac1f13bd9c2ac4d9c83e52ae69'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:48:58.391575Z","data":{"character":"1.1","levels":null}}', '\xfa77e557cbafa90ad34c902dea812e486d688c7825cbf5f6e55b6a74cc4decf7'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.392359Z","data":{"number":23,"place":[23],"id":"e1fe841f-5cf0-4ce8-989c-ffc778bb5f3b","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8815456ee707f61a0472873b65b5bc66222da17d1f2f5657c5826e3e4add091'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.492670Z","data":{"item":"f91c8cc7-5a08-4a84-a6bb-4c1f235efa3c","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x9e48d69c646c69eaf1a83f36f2a84d2d13ec620c0a24a55e2527bb25accd0114'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.392359Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb19689b754c3ea054c33807d5415d513e910928ad801091c17abdc759186dd8a'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:48:58.392359Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xed77e1d21a7bba7c2b59ff6d246197cdb24b0cb5756dab084c22888540914367'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.393325Z","data":{"number":24,"place":[24],"id":"05e9c7c0-f9d1-4ae1-9e91-178a92710be2","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x71526386d8cb97f71a95d4569bc7348eaa3c222a383b3e6744ce622ff92b6f84'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:48:58.393325Z","data":{"minutes":360,"rounds":0}}', '\x27029715b71470cf7c437fb3821ff51a81230c83bbb1d41855bbca5efa0d18d3'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.393815Z","data":{"number":25,"place":[25],"id":"0f235a84-47ac-40fa-9611-93f542fc10a5","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6cc81a5df04f3ae2a4f7a67673f1f8c0d46df373b744e00f9a8dfa3fa90d9df4'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:48:58.393815Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xffe23b7ec42b90320e4d9b94aa7a586a6cb1985f7dab231fb67dbeee1a91ac2d'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.394727Z","data":{"number":26,"place":[26],"id":"4d4b11fc-d72a-45d9-8310-f5ff127eaeb9","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd24165aee5e87c41514bc5fa07deb15b883012f9f39f6524ab04790ed39bcc1'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.394727Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x20f96687dad2adfc7852b813169dc2440816a05eda90e433d9c25ee381b390ab'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.394727Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x6dc8d23e61694c6933e4898193abda18abbad72d12588404dd832b6687aa3fc6'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:48:58.394727Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x053dbba4f7ae3b1498402d6ccea9b0b0d37cabbaeaebb703b230edc3dbb7dba2'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:48:58.394727Z","data":{"character":"6.1","steps":1,"open":true}}', '\xda1a02c6bcd5226c5ea56b7cb5c3e4fa582cd79aa6c82b4a6983051791d2a7d1'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.395980Z","data":{"number":27,"place":[27],"id":"c4b85bac-b0b3-4a4a-acca-c0fca3268499","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd146344ff475019171ac5110726e4853a883624c1e605c444abc0cba5ce5dbac'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:48:58.395980Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x2100edba4da961c953855e97c298bb509dc05bd083bca0cdec6773024294fadf'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.396662Z","data":{"number":28,"place":[28],"id":"387c2507-49f6-4ee4-b496-07cc22482026","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf957f80f2d5ca8640d8a31e11a40fbefaf458fa472ec6d80e55d617004066848'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:48:58.396662Z","data":{"character":"5.1"}}', '\xc941a45ca14ab0fcd62d45c84dc69a2a6784f5369a3862aa0f30b5b3ea61c7b7'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.397016Z","data":{"number":29,"place":[29],"id":"9f395cc8-d54c-4875-bcf4-52f27e019e8a","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x203d72b177d22abc3848860f49449e0447aaa7c1a103c4c98bd93622b4580384'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:48:58.397016Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x22d48e70c2120460bbb27f37811d1085daae40ce94dd05c807b84553f44a85bb'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:48:58.397016Z","data":{"character":"5.1","levels":1}}', '\x30f8592c3b16e353eef4ab6baa4da404b7b82e0cafd8d2ffe02de9cb81bd88e4'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:48:58.397016Z","data":{"minutes":1440,"rounds":0}}', '\xfd9eca958942dd286665aa6098e73bed1bc418f6af12d5ef0819e3b33f32b378'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.397824Z","data":{"number":30,"place":[30],"id":"ac97396f-e9ff-418e-8f70-2b510c464d2a","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9024aedf3be8f478b243e2fa45f35d85bfe01bf56742c2adc9f3ecc182908199'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:48:58.397824Z","data":{"ends_fight":true}}', '\xc59a49a5b38be081df09149f826f41ce1a540ad40a841daae9e324e770d244ff'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.399728Z","data":{"number":31,"place":[31],"id":"69262b2a-7729-4836-89a7-24a9714b5c6e","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5b3a4b9c82aecb6afc0832abf73aaca3cd91486092b0f5f35dc3c1b6f8c0fa94'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:48:58.399728Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xea38b90294ccd37f6b2e2efe955c517cec69d7ff8eebaa82eee594e068a412ee'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:48:58.556373Z","data":{"item":"eb5e8d8d-3ce7-403a-867e-fa922a5d745d","title":"Storm","lines":["note secret -- Storm."]}}', '\x4b6d756c6ba76eec081c527ce68a77f5027600a842defd1209ead79a8bb4830f'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:48:58.580987Z","data":{"item":"eb5e8d8d-3ce7-403a-867e-fa922a5d745d","rank":0}}', '\x4b8b3c21268e12b7b6a63271a5fcbe977c9e3f0b2585bbfddea334e2586d51ce'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:48:58.597800Z","data":{"item":"2b7e02b2-c6a3-4b89-a4f8-c4bb80629b2c"}}', '\x6dadc30718913b1e1fbc85dc63ff1dbae1f92aad8393d578b0d70129069d1bad'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:48:58.613453Z","data":{"number":32,"place":[32],"id":"7226d9a6-95a5-4507-a926-74848f8d0161","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"f91c8cc7-5a08-4a84-a6bb-4c1f235efa3c","held":false,"let_out":[],"shows":[]}}', '\xe12faced342eefa5e6b7c4bf07bd744abc35f3cc7668844b8dcc5b1f3620f2d4'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:48:58.613453Z","data":{"speaker":""}}', '\x949d33e799219067f86f630e3ff19a603312deab8772c6505455cdd729a66832'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:48:58.619433Z","data":{"name":"reves"}}', '\x686eab7736210a53c986f161166b031523a9ba09e9b545f86520719652e8d7a7'),
	('a305939e-5df6-4441-93f0-db0e71819f70', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:48:58.623327Z","data":{"archived":true}}', '\xc843d6cac148fbdd0d43014ff0611cd6c17e81ae3357301f1a6191269b5386ac');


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


