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
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 1, 'ff9215fd-3d27-4a73-80eb-cbb7a66ab60c', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 2, '9c505b03-5a3f-40e8-82f2-c61fd9929c8d', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 3, 'cb25f16b-9928-4f30-99a7-402b23afdef2', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 4, 'f75cbc8a-9f8a-4825-bbe7-3660ca5ea74d', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 5, '71bfa95e-8d46-4a34-bed1-963caccc05a7', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 6, 'f2f63674-1387-43ab-b597-63266dcc97d7', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 7, '4427f22e-544b-439c-bc9c-d1797dc4ccab', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 8, '1ac63d89-77a5-4fa9-a94e-b78ed3a1fe12', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 9, 'b245ad94-f58a-45ef-8905-017af45f6395', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 10, '17facd7c-7d72-4940-8242-a9ab8bb8f4fe', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 11, 'cb5a7a48-eb17-4a7f-9592-a205800c38ac', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 12, '24a8993d-c1c2-400a-8a06-57cca638f617', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 13, '76c8366b-8e8c-4d05-bfd4-afccce431c5d', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 14, 'd5aadea5-3821-4903-a2f2-82071953827f', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 15, '714c22c0-5a9e-4bb0-8380-5ba306474bce', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 16, '29484cd2-d110-4d13-a57e-02587cefe163', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 17, '072e3b1d-bbdb-4f58-bc43-af0f9e15896d', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 18, '01399200-988f-427d-976c-e9858fcbfe68', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 19, '17bcc108-7011-48dd-b482-5b159b2706bc', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 20, 'bcf6903c-cac3-4881-aa47-4ead5ea6b839', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 22, '6fd5d810-fb3e-449d-a78e-c579937516e2', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 21, 'b1e4dc13-8397-4e66-a805-ffa644547d0d', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 23, '46f0928d-680c-44ea-9ed6-e4e6a7451f6a', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 24, 'be961d48-bf7e-4a16-9ef4-7f82cdc70b77', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 25, 'b7e8a36d-c688-4895-abb7-9d42a5bb3c78', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 26, 'ccf05c04-94cb-483b-b7d5-0f11c2664dd2', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 27, '1c1fd445-640d-45aa-90ee-41e37881e179', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 28, '7e986f49-e4ef-474b-a388-2b14feebc6a1', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 29, 'd5d58741-38f8-4dd9-bbf8-268fbe243922', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 30, '85cd6801-fbc0-413a-acec-3012d6a7fb58', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 31, 'e52957dc-9597-4fef-ba81-8abae04f51c4', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 32, 'e780772c-5e54-4518-b2fc-b141c9c39cec', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 33, '0b0d4cbb-afce-4e8a-81cc-d4c78f02bcb0', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 34, '78fcc806-be1f-4e03-bfa7-9c48253edf35', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 35, 'fff45db8-aebf-4991-b8c3-a129b451db57', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 36, 'c76a9f03-7fd3-4369-9adc-2be2d0dde9cf', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 37, '1e84a450-ac20-4cf1-b136-a23a2a69f039', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 38, 'f8dee59c-0e3a-4e47-83cd-8b07ae9f0d92', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 39, '6f66f339-b0ad-497f-9f56-3d9d871bb020', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 40, '5b7cb7fa-61c2-4103-aa44-c26089283dd0', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 41, '39123baf-c78d-46c5-be43-b778b2b64fec', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 42, '3c91548e-6abe-4649-8443-f826a893f7ca', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 43, 'ce0c3777-1d7f-454f-bf81-93ccda930e7e', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 44, '487ce8f6-babe-41e9-8c9e-7429bf12fc83', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 45, 'cb669b9d-ab7d-4691-82b1-2357317799d1', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 46, '6a1d9000-c31b-479d-b274-763d8665b59b', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 47, '4ec0b758-a61d-427a-85cb-04947ff69e57', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 48, 'a402d8f9-9875-40d3-8b6a-24359e401bae', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 49, '27fccb0b-4b12-4052-a52b-9088dc067c15', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 50, 'e6118d0e-5d63-4c66-91a3-57297a63c88b', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 51, '9c182031-074d-486d-8c83-7924dc42307a', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 52, 'dc343009-d3f6-48cd-9b9d-3e0d63830d79', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 53, '386bde16-219c-4e5d-bff5-70d74d26bbda', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 54, 'c27b1dc5-f076-4939-95c6-cd189285c748', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 55, '9ef322d6-5fb1-46bc-b718-0e544a165b4a', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 56, '1266e5ce-b57f-456e-95d5-cb5dda0af651', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 57, '7aaa670a-4ff7-41a9-9309-9c4841f5d9e0', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 58, '3912e3af-567e-49a9-8097-ec207001c0e2', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 59, '025c1096-5e89-43bd-bd28-1d346334a833', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 60, 'd0d7eb1e-0e0e-43aa-9311-75efa0e0b537', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 61, 'a5a207e4-43df-4803-bb46-18279a8decbf', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 62, 'f0e32314-8701-4ba0-8962-1376069600d0', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 63, 'c9a80aa1-9e5a-469d-8ba5-12e69594a4f3', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 64, '74d94fdd-f0b4-4c69-823b-861c97c093ee', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 65, 'e4bab8fc-558a-47f6-bb25-cafa1d7bfa7b', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 66, '453ea40c-39a2-4f78-9900-e1d352009805', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 67, '497838ca-5752-4b23-919f-9384d53de59c', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 68, 'd57e6634-34fe-4652-ad52-146f78b1c941', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 69, '1a4243a9-1ef9-456d-940a-fc7519328b58', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 70, 'fabd0e9f-dcbe-4339-bd6f-26936df66278', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 71, '7ca60b0f-f8ed-4821-a14b-56a0788f16ad', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 72, '5b94a078-6f32-483e-80c9-6a37084d3492', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 73, 'e75780ec-feb3-45b4-90c4-b5d19a4b6cac', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 74, '61d37ca4-6929-4b63-8afb-c3aef8baae57', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 75, '1768b68a-f446-4c2d-ab03-113937c6fc87', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 76, 'd8a701aa-7639-4596-9fec-7376bc9c8cea', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 77, '4a090324-81a7-4602-b9ab-ea1b3b2df6d7', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 78, 'e9971d46-df1f-4416-95b5-5f5163663b9b', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 79, '72c54799-903c-4ebc-8634-34c4a9673ef5', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 80, 'e694bb1e-5ca3-464b-ae7f-06fb31393edd', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 81, 'd476709f-260b-47b3-b909-e4edb0e5514e', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 82, 'b8adcee9-f312-4c0c-bade-2936a805cd95', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 83, 'e0d4ed60-7384-4937-9261-d876773c7992', '{83}', 193, 194, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 84, '16c40228-2c75-456a-a48a-3c6483603b39', '{84}', 195, 196, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 85, 'f1785f42-0a2d-4339-86b3-7a5456fdfdbb', '{85}', 197, 198, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 86, '957571f3-5f9b-46ae-baeb-dbc90ffa79b4', '{86}', 199, 200, false, NULL, 73, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 87, '74bbfdfd-d588-4e60-92df-2eaa5cd77b2b', '{87}', 201, 203, false, NULL, 74, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 88, 'c3bb381d-e044-47bb-b616-5f8176730d39', '{88}', 204, 205, false, NULL, 75, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 89, 'a945bc14-0477-45a1-8cb9-36b72c207ddd', '{89}', 206, 207, false, NULL, 76, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 90, 'd839f596-841d-4e0a-aad7-21157ca3913d', '{90}', 208, 210, false, NULL, 77, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 91, 'f91f3a8e-069a-4834-b78f-6f87ecc0b42d', '{91}', 211, 212, false, NULL, 78, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 92, 'd3eb1c2d-b6d9-43dd-b70c-9e88cc68c2f4', '{92}', 213, 214, false, NULL, 79, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 93, '9836db4b-598a-4261-a200-d63b964225df', '{93}', 215, 217, false, NULL, 80, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 94, 'fef5c07a-3685-4d0e-b674-4277c44cf3db', '{94}', 218, 219, false, NULL, 81, NULL, NULL, NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 95, 'ad18a659-856a-4419-90b4-f5d2dd60a0db', '{95}', 220, 221, false, NULL, 82, 95, 'chat.1', NULL, NULL, false, NULL, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 96, '423f0040-f687-4d23-a645-da978a06955e', '{96}', 228, 229, false, NULL, NULL, 96, NULL, NULL, '4bf27df4-593d-4f7b-ace2-515fad5194f8', true, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 1, 'e54823b3-3e68-491f-8584-8780ce776328', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 2, '41e85dad-0e5a-4613-ad10-926a96c269bb', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 3, '6857f7dd-943e-44e1-ab9b-10b38a40f1a9', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 4, 'c6a60dc7-ac7e-42d5-9189-5365e1a00b5a', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 5, 'de490a6f-fa92-4f06-8221-583d01a67543', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 6, '3a8c8292-c8cc-4f78-8646-61d9a71e84b0', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 7, 'a4d75623-98f1-4b8c-a886-26783ac31ff0', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 8, 'a95a8e5a-268e-408b-8385-cf07359a0adf', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 9, '5e4f8675-0885-423a-bf52-9c815dd34929', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 10, '6414b597-6ff3-486d-8b87-273c6200b68b', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 11, 'a3f0c262-d518-4b08-8272-d1e8cd5011d3', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 12, '9f1a6c20-753b-44dd-ad67-d8c303fbaf36', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 13, '9e65bcd6-3d42-4bf1-af92-8661e7e42444', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 14, '5d3bdaf8-f86b-47f1-8fba-0da63379b13a', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 15, 'dfc16be4-952a-487b-845d-d62320289462', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 16, '7c5b41b1-b407-469b-a16a-a211af324e3f', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 17, 'b6f2fe41-084d-46c2-aeb1-80ea050f2e45', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 18, '3826d0d3-13ff-47d7-9a78-3f53483df0cb', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 19, '704701d2-31fe-48bf-bbaa-368f1b8daf5f', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 20, '67324aef-06af-4b2c-9c4c-74b84a0e4707', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 21, 'c9651914-f814-4126-ba32-6afaf0ceffef', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 22, '578c725c-2621-481b-b180-c3abdc7440ef', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 23, 'be5c331d-0dcc-4500-9f89-651f6da8f07d', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 24, '0125b198-cd78-4c7a-976a-8d805b01c3bc', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 25, '59a11ef0-3486-4351-91d4-9366f03ea20b', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 26, 'f7cd332f-2ad7-4a31-934c-9da1d7510428', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 27, '4c0dd7e5-c2ca-46f4-88d0-2de90427bbe0', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 28, '3733d85b-5c2d-47ee-8d8c-c6d831f9536d', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 29, '0d37f61f-313c-47c2-b2d0-a7d6761fddd0', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 30, '41fd1ded-1075-4788-98b2-6f241b06b421', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 31, '30320dc0-d40f-49b8-9e28-d4964ea4a42b', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 32, '3e6f6643-9fa9-41ca-8a9d-bdfcc0757220', '{32}', 87, 88, false, NULL, NULL, 32, NULL, NULL, 'ea48b190-6666-439d-b748-b92261bf64b1', true, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 1, '512b714f-f229-46f0-a1e8-777be0782f3a', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 2, '7bc184e2-d9a3-4ca7-84c0-1b3011ac235f', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 3, '54ffc012-a64e-43fd-a3b5-cb34d3a78549', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 4, '139bdf6e-0a74-4056-aa21-a766a68283be', '{4}', 8, 9, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 5, 'bebb9259-abe8-42d3-b676-dfc1a6576283', '{5}', 10, 12, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 6, '43fa78a1-42d1-40fc-b7d7-eee40e8ecaf6', '{6}', 13, 14, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 7, '3cc43131-ade7-4011-b783-213d4361948d', '{7}', 15, 16, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 8, '31354eb2-c379-41eb-a206-e6952cc97a94', '{8}', 17, 18, false, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 9, '7231cffa-223c-4225-935d-5073da33b118', '{9}', 19, 21, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 10, '4e4b7175-2789-43c2-9087-a02a32b0a53b', '{10}', 22, 24, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 11, '423a8553-b8a1-4c2b-87a8-13fe37062b8e', '{11}', 25, 26, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 12, '731109cc-96de-4f72-bf1b-08a94a9e7f55', '{12}', 27, 28, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 13, '285cd3a9-b888-41ee-83b2-49d51f9288d6', '{13}', 29, 31, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 14, '74f144ec-89b2-4c53-92a1-40716a606838', '{14}', 32, 33, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 15, '35fcc1e5-093a-4292-a875-87a2c10ff2eb', '{15}', 34, 35, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 16, '7d2874cf-b7dc-41d4-a9f7-f79ef19ff845', '{16}', 36, 38, false, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 17, '600677a7-34b5-433b-a117-2a2271bb8b8b', '{17}', 39, 41, false, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 18, '4a7b2777-939c-49ee-bb60-219b7b6289f3', '{18}', 42, 43, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 19, '663809f6-7cf5-44ee-899d-4e05fcb09c3f', '{19}', 44, 46, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 20, '3d9aaa3c-31f4-493b-9bc1-3602e288ba68', '{20}', 47, 48, false, 21, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 21, '398dee46-a475-4cef-9d2b-bcd09d852c24', '{21}', 49, 51, true, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 22, '3cfe5a8e-c302-42ef-a636-88cf88ab0667', '{22}', 52, 53, false, 23, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 23, 'ab707b12-9fb7-4fb9-b70c-7d7569c03a7d', '{23}', 54, 56, true, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 24, '647b3b21-8e5f-413c-8834-d7e9d6b221b6', '{24}', 57, 58, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 25, 'aa4a758d-4cad-4cdb-8c23-ca5f109c2648', '{25}', 59, 60, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 26, 'd2b1de4b-fffd-4bc7-bfe2-17ed0cffabf5', '{26}', 61, 62, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 27, '0791d34e-dbd4-4f9e-87c3-c52a79cf8ff1', '{27}', 63, 64, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 28, 'df1e57e9-fe5d-4504-bcd3-55b7f4cee8d2', '{28}', 65, 68, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 29, '12700674-2604-4394-bbc5-95384f30c4b8', '{29}', 69, 70, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 30, 'fd4313a5-50b1-4a32-a15e-e978ee5b857d', '{30}', 71, 72, false, NULL, 30, 30, 'chat.1', NULL, NULL, false, NULL, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 31, '73cef849-07d6-4f26-8119-774e176cc22b', '{31}', 79, 80, false, NULL, NULL, 31, NULL, NULL, 'db77deeb-4538-4f33-b09c-5b717d70c703', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{51}', 'star', '{28}', 'true', '', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{52}', 'star', '{28}', 'false', '', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{53}', 'star', '{41}', 'true', '', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{54}', 'fight', '{26}', '[33]', '', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'robur', 'robur', 'robur', true, 231, 96, 82, 3, 82, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'reves', 'reves', 'reves', true, 90, 32, 29, 3, 29, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'custom', 'custom', 'custom', true, 82, 31, 30, 3, 30, '[{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null}]');


--
-- Data for Name: castings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.castings VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{72}', '1.1', 'Léa', ''),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{85}', '', 'Léonie', 'Léa'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{85}', '1.1', 'Léonie', ''),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{1}', '1.1', 'Sam', '');


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{5}', 1, '', '', '', '', 'gm'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{5}', 1, '', '', '', '', 'player'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{16}', 2, '', '', '', '', 'gm'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{16}', 2, '', '', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor1', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[],"clock":null}', 'sailor2', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor1', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'sailor2', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '90.1', '{90}', 'Storm', 'faction', false, '{"name":"Storm","kind":"faction","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'storm', true, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'quaynine', true, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[],"clock":null}', 'coat', true, '1.1', 2),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[],"clock":null}', 'thesawnbeam', true, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Hors scène"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard2', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Hors scène"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[],"clock":null}', 'guard2', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léonie","Léonie"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}],"clock":null}', 'aishad''ys', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}],"clock":null}', 'captainvane', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'guard1', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[],"clock":null}', 'guard1', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'tobias', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}],"clock":null}', 'mole', false, NULL, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'mole', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'ysolde', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}],"clock":null}', 'bram', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[],"clock":null}', 'joss', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[],"clock":null}', 'vesna', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}],"clock":null}', 'courlis', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}],"clock":null}', 'stylet', false, NULL, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[],"clock":null}', 'stylet', false, NULL, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', '1.1', '{1}', 'Ida', 'pc', false, '{"name":"Ida","kind":"pc","colour_rank":0,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":55,"full":55,"role":"trait","low":0,"word":["",""]},{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"joker_spent","label":["Joker spent","Joker dépensé"]}],"details":[{"label":["Player","Joueur"],"text":["Sam","Sam"]},{"label":["Job","Métier"],"text":["Pilot","Pilot"]},{"label":["Talent","Talent"],"text":["Dodge","Dodge"]},{"label":["Talent","Talent"],"text":["Haggle (2/2) — She knows the price of everything.","Haggle (2/2) — She knows the price of everything."]}],"clock":null}', 'ida', false, NULL, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[{"key":"sang-froid","label":["Sang-froid","Sang-froid"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"street_smarts","label":["Street smarts","Street smarts"],"value":0,"full":0,"role":"trait","low":0,"word":["",""]},{"key":"brawn","label":["Brawn","Brawn"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]}],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', '2.1', '{2}', 'Smuggler', 'npc', false, '{"name":"Smuggler","kind":"npc","colour_rank":1,"figures":[],"conditions":[],"details":[],"clock":null}', 'smuggler', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '004c92c25b74de13c9d3c562b202071f38590a529dcf521a395fb0643a13d98b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '84fbb686840386f3366037e5cd7b0662e554028558c7680cb27b0ef0407433a1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '383462541690b8aa721e15e501dfc8cd1b46910605444400ee2e6dcd2edd234b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":5},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'eac7d2beedf85284ad8d76049920b097047b082998d366296d937c180eff491a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '3e5fc8121f7c780483cbb600e407ea6763c1473e13b7f216d6311b4418a31859'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null,"offer":null,"aliases":[]}}}', '41e8a3132257cb68405000c100eafa909956f720d3eb62d53ea4e109f59f0f79'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '4a40c5e789f4c61d55cab3dc47758e12c3de5853245dfc3eb3c084857aaccb95'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 91, false, 210, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"Léonie","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}},"aliases":[]},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '4427a74fc25618ffa60e2e03f34b6c92703357baf01718f6f0ee4a77c2277c27'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'e19a11133de2d133e122586633eaa1bd56051a62a27aa2e440d5661204a8efc6'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '50e176a4a2279eeb99490a1c21235173c55c3612505a2b51e6e3f6262d158d5b'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":false,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}},"stage":{"session":1,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":{"number":1,"title":"","round":1,"lasting":false},"rounds":0,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{"muscle":2},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"muscle","severity":"light","session":1,"lost":1,"was_out":false,"was_disadvantaged":false}},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":2},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'a2ab2af45f6edba55e2c6cb7431b28f8d5f854d2e2c59732237eb08eb1e13956'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 26, false, 60, '{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"former_traits":{"muscle":"brawn"}},"stage":{"session":2,"in_session":true,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"}],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"brawn":55},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]},"2.1":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', 'da4d000bb4e19ba4d91c189ecb95983a173da55084466f1890dd95ae684e79d2');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '76.1', '{82}', 'pride', 'It listens to her.', true, 82, '1.1', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{83}', 'anchor', '', false, 83, '1.1', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{84}', 'untie', '', true, 84, '1.1', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '1.1', '{89}', 'epilogue', 'She never flew again.', true, 89, '', false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,6],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"failed":true,"faces":[3,1],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"failed":false,"faces":[6,2,5],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[6,2,4],"dropped":[1],"sides":[],"summed":true,"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"failed":false,"faces":[4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"failed":false,"faces":[6,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Nouveau nom pour Vane : Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''nom'':2B ''nouveau'':2B ''now'':1A ''pour'':2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys fait entendre raison à Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''entendre'':2B ''fait'':2B ''hubris'':1A,2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment est retiré des temps forts."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''des'':2B ''est'':2B ''forts'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''retire'':2B ''star'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ commente une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''action'':1A,2B ''adds'':1A ''an'':1A ''commente'':2B ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Coat : objet désormais détenu par Aïsha d’Ys."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detenu'':2B ''holds'':1A ''now'':1A ''objet'':2B ''par'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'untie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is no longer tied to Coat.","Plus rien n’attache Aïsha d’Ys à Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''a'':2B ''aisha'':1A,2B ''attache'':2B ''coat'':1A,2B ''d'':1A,2B ''is'':1A ''longer'':1A ''n'':2B ''no'':1A ''plus'':2B ''rien'':2B ''tied'':1A ''to'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["Léa, to the GM alone","Léa, au MJ seul"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''au'':2B ''captain'':3C ''don'':3C ''gm'':1A ''i'':3C ''lea'':1A,2B ''mj'':2B ''seul'':2B ''t'':3C ''the'':1A,3C ''to'':1A ''trust'':3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"failed":false,"faces":[4,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 71, 82, 71, '{82}', true, false, false, '', 'tie', 'lore', '{1.1,76.1}', '{}', NULL, NULL, '{"sentence":["What feeds the pride of Aïsha d’Ys: Mole.","Ce qui nourrit l’orgueil d’Aïsha d’Ys : Mole."],"note":"It listens to her.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@76.1'' ''aisha'':1A,2B ''ce'':2B ''d'':1A,2B ''feeds'':1A ''her'':3C ''it'':3C ''l'':2B ''listens'':3C ''mole'':1A,2B ''nourrit'':2B ''of'':1A ''orgueil'':2B ''pride'':1A ''qui'':2B ''the'':1A ''to'':3C ''what'':1A ''ys'':1A,2B', false, 82),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 83, 83, NULL, '{83}', true, false, true, '', 'tie', 'lore', '{1.1,60.1}', '{}', NULL, NULL, '{"sentence":["What brings Aïsha d’Ys back: Coat.","Ce qui ramène Aïsha d’Ys sur terre : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''ce'':2B ''coat'':1A,2B ''d'':1A,2B ''qui'':2B ''ramene'':2B ''sur'':2B ''terre'':2B ''what'':1A ''ys'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 85, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 72, 85, 72, '{85}', true, false, false, '', 'player', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["At the table, Léa is now called Léonie.","À la table, Léa s’appelle désormais Léonie."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':2B ''appelle'':2B ''at'':1A ''called'':1A ''desormais'':2B ''is'':1A ''la'':2B ''lea'':1A,2B ''leonie'':1A,2B ''now'':1A ''s'':2B ''table'':1A,2B ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 86, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 73, 86, 73, '{86}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +2 if yes, Hubris −1 if no).","Aïsha d’Ys reçoit une offre (Hubris +2 si oui, Hubris −1 si non)."],"note":"The helm.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''helm'':3C ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 87, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 74, 87, 74, '{87}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys refuses the offer and shows humility (Hubris stays at 0).","Aïsha d’Ys refuse l’offre et fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''and'':1A ''at'':1A ''d'':1A,2B ''et'':2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''l'':2B ''offer'':1A ''offre'':2B ''preuve'':2B ''refuse'':2B ''refuses'':1A ''reste'':2B ''shows'':1A ''stays'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 88, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 75, 88, 75, '{88}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is made an offer (Hubris +1 if yes).","Aïsha d’Ys reçoit une offre (Hubris +1 si oui)."],"note":"A medal.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''an'':1A ''d'':1A,2B ''hubris'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''medal'':3C ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''une'':2B ''yes'':1A ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 89, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 76, 89, 76, '{89}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 89),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 90, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 77, 90, 77, '{90}', true, false, false, '', 'lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Thread: Storm. Its clock: 0 of 4.","Intrigue : Storm. Son horloge : 0 sur 4."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@90.1'' ''clock'':1A ''horloge'':2B ''intrigue'':2B ''its'':1A ''of'':1A ''son'':2B ''storm'':1A,2B ''sur'':2B ''thread'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 91, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 78, 91, 78, '{91}', true, false, false, '', 'tick', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 4. Time is up.","L’horloge de « Storm » est à 4 sur 4. L’heure a sonné."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''heure'':2B ''horloge'':2B ''is'':1A ''l'':2B ''of'':1A ''sonne'':2B ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A ''time'':1A ''up'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 92, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 79, 92, 79, '{92}', true, false, false, '', 'clock', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["The clock of “Storm” stands at 4 of 6.","L’horloge de « Storm » est à 4 sur 6."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''6'':1A,2B ''@90.1'' ''a'':2B ''at'':1A ''clock'':1A ''de'':2B ''est'':2B ''horloge'':2B ''l'':2B ''of'':1A ''stands'':1A ''storm'':1A,2B ''sur'':2B ''the'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 93, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 80, 93, 80, '{93}', true, false, false, '', 'sheet lore', 'lore', '{90.1}', '{}', NULL, NULL, '{"sentence":["Storm is also called The Gale. Storm is now of the kind “Faction”.","Autre nom pour Storm : The Gale. Storm relève désormais du genre « Faction »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@90.1'' ''also'':1A ''autre'':2B ''called'':1A ''desormais'':2B ''du'':2B ''faction'':1A,2B ''gale'':1A,2B ''genre'':2B ''is'':1A ''kind'':1A ''nom'':2B ''now'':1A ''of'':1A ''pour'':2B ''releve'':2B ''storm'':1A,2B ''the'':1A,2B', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 94, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 81, 94, 81, '{94}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 95, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', 82, 95, 82, '{95}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', 96, 96, NULL, '{96}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[5,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,5],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[1,2],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[4,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[2,3],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"failed":false,"faces":[3,4],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida joins the party (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10).","Ida rejoint le groupe (Sang-froid 3, Street smarts 4, Muscle 2, Défense 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''2'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''defense'':1A,2B ''froid'':1A,2B ''groupe'':2B ''ida'':1A,2B ''joins'':1A ''le'':2B ''muscle'':1A,2B ''party'':1A ''rejoint'':2B ''sang'':1A,2B ''smarts'':1A,2B ''street'':1A,2B ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8).","Smuggler entre en scène (Sang-froid 3, Street smarts 0, Muscle 5, Défense 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@2.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''froid'':1A,2B ''muscle'':1A,2B ''sang'':1A,2B ''scene'':2B ''smarts'':1A,2B ''smuggler'':1A,2B ''story'':1A ''street'':1A,2B ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 2, 2, 2, '{2}', true, false, false, '', 'npc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler enters the story.","Smuggler entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 3, 3, 3, '{3}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet.","Ida voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 4, 4, 4, '{4}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has the talent Haggle.","Ida possède le talent Haggle."],"note":"She knows the price of everything.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''everything'':3C ''haggle'':1A,2B ''has'':1A ''ida'':1A,2B ''knows'':3C ''le'':2B ''of'':3C ''possede'':2B ''price'':3C ''she'':3C ''talent'':1A,2B ''the'':1A,3C', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 5, 5, 5, '{5}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins.","La séance 1 commence."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''la'':2B ''seance'':2B ''session'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 6, 6, 6, '{6}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Street smarts test.","Ida réussit un test de Street smarts."],"note":"","rolls":[{"character":"Ida","total":21,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[17],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Street smarts","Street smarts"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''smarts'':1A,2B ''street'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 7, 7, 7, '{7}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Sang-froid test (difficulty 15).","Ida réussit un test de Sang-froid (difficulté 15)."],"note":"","rolls":[{"character":"Ida","total":15,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[3,12],"dropped":[0],"sides":[20,20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"","against":15,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''15'':1A,2B ''@1.1'' ''a'':1A ''de'':2B ''difficulte'':2B ''difficulty'':1A ''froid'':1A,2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''sang'':1A,2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 8, 8, 8, '{8}', true, false, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 2 Dread (Nightmare: 0 → 2).","Ida prend 2 en Dread (Nightmare : 0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''nightmare'':1A,2B ''prend'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[9],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 9, 9, 9, '{9}', true, false, false, '', 'attack', 'roll', '{2.1,1.1}', '{}', 1, 1, '{"sentence":["Smuggler lands an attack with Muscle on Ida, who takes a grave wound (total 14; Muscle 2 → 0, Défense 10 → 8).","Smuggler porte une attaque de Muscle à Ida, qui subit une blessure grave (total 14 ; Muscle 2 → 0, Défense 10 → 8)."],"note":"","rolls":[{"character":"Smuggler","total":14,"outcome":"grave","outcome_label":["grave wound","blessure grave"],"failed":false,"faces":[],"dropped":[],"sides":[],"summed":true,"typed":true,"trait":["Muscle","Muscle"],"target":"Ida","against":10,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''10'':1A,2B ''14'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':1A,2B ''an'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''de'':2B ''defense'':1A,2B ''grave'':1A,2B ''ida'':1A,2B ''lands'':1A ''muscle'':1A,2B ''on'':1A ''porte'':2B ''qui'':2B ''smuggler'':1A,2B ''subit'':2B ''takes'':1A ''total'':1A,2B ''une'':2B ''who'':1A ''with'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 10, 10, 10, '{10}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida uses Dodge and gets off with a light wound (Muscle 0 → 1, Défense 8 → 9).","Ida utilise Dodge et s’en tire avec une blessure légère (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''and'':1A ''avec'':2B ''blessure'':2B ''defense'':1A,2B ''dodge'':1A,2B ''en'':2B ''et'':2B ''gets'':1A ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''off'':1A ''s'':2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler (Défense 8).","Ida rate une attaque de Sang-froid contre Smuggler (Défense 8)."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":8,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''8'':1A,2B ''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''defense'':1A,2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 11, 11, 11, '{11}', true, false, false, '', 'attack', 'roll', '{1.1,2.1}', '{}', 1, 1, '{"sentence":["Ida misses an attack with Sang-froid on Smuggler.","Ida rate une attaque de Sang-froid contre Smuggler."],"note":"","rolls":[{"character":"Ida","total":5,"outcome":"miss","outcome_label":["miss","raté"],"failed":true,"faces":[2],"dropped":[],"sides":[20],"summed":true,"typed":true,"trait":["Sang-froid","Sang-froid"],"target":"Smuggler","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''@2.1'' ''an'':1A ''attack'':1A ''attaque'':2B ''contre'':2B ''de'':2B ''froid'':1A,2B ''ida'':1A,2B ''misses'':1A ''on'':1A ''rate'':2B ''sang'':1A,2B ''smuggler'':1A,2B ''une'':2B ''with'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 12, 12, 12, '{12}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida takes a light wound (Muscle 1 → 0, Défense 9 → 8).","Ida subit une blessure légère (Muscle 1 → 0, Défense 9 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''ida'':1A,2B ''legere'':2B ''light'':1A ''muscle'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 13, 13, 13, '{13}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', 1, 1, '{"sentence":["Ida spends the Joker and escapes the wound (Muscle 0 → 1, Défense 8 → 9).","Ida joue son Joker et échappe à la blessure (Muscle 0 → 1, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''muscle'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''wound'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 14, 14, 14, '{14}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ida is healed (Muscle 1 → 2, Défense 9 → 10).","Ida reçoit des soins (Muscle 1 → 2, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''2'':1A,2B ''9'':1A,2B ''@1.1'' ''defense'':1A,2B ''des'':2B ''healed'':1A ''ida'':1A,2B ''is'':1A ''muscle'':1A,2B ''recoit'':2B ''soins'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 15, 15, 15, '{15}', true, false, false, '', 'rule', 'rule', '{}', '{}', 1, 1, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 16, 16, 16, '{16}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins. Ida starts afresh (Dread 2 → 0).","La séance 2 commence. Ida repart du début (Dread 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''afresh'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''dread'':1A,2B ''du'':2B ''game'':1A ''ida'':1A,2B ''la'':2B ''repart'':2B ''seance'':2B ''session'':1A ''starts'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 17, 17, 17, '{17}', true, false, false, '', 'joker', 'joker', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida spends the Joker for glory and gains 1 Dread (0 → 1).","Ida joue son Joker pour la gloire et prend 1 en Dread (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''for'':1A ''gains'':1A ''gloire'':2B ''glory'':1A ''ida'':1A,2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''pour'':2B ''prend'':2B ''son'':2B ''spends'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 18, 18, 18, '{18}', true, false, false, '', 'offer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida is made an offer (Dread +2 if yes, Dread −1 if no).","Ida reçoit une offre (Dread +2 si oui, Dread −1 si non)."],"note":"The tide calls.","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@1.1'' ''an'':1A ''calls'':3C ''dread'':1A,2B ''ida'':1A,2B ''if'':1A ''is'':1A ''made'':1A ''no'':1A ''non'':2B ''offer'':1A ''offre'':2B ''oui'':2B ''recoit'':2B ''si'':2B ''the'':3C ''tide'':3C ''une'':2B ''yes'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 19, 19, 19, '{19}', true, false, false, '', 'answer', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida accepts the offer and gains 2 Dread (Nightmare: 1 → 3).","Ida accepte l’offre et prend 2 en Dread (Nightmare : 1 → 3)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''@1.1'' ''accepte'':2B ''accepts'':1A ''and'':1A ''dread'':1A,2B ''en'':2B ''et'':2B ''gains'':1A ''ida'':1A,2B ''l'':2B ''nightmare'':1A,2B ''offer'':1A ''offre'':2B ''prend'':2B ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 20, 20, 20, '{20}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 20, 20, 20, '{20}', true, true, false, '', 'shift', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida gains 1 Dread (3 → 4).","Ida prend 1 en Dread (3 → 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@1.1'' ''dread'':1A,2B ''en'':2B ''gains'':1A ''ida'':1A,2B ''prend'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone.","L’action 20 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 21, 21, 21, '{21}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 20 is undone. Ida: Dread 4 → 3.","L’action 20 est annulée. Ida : Dread 4 → 3."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''20'':1A,2B ''3'':1A,2B ''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''dread'':1A,2B ''est'':2B ''ida'':1A,2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 22, 22, 22, '{22}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 22, 22, 22, '{22}', true, true, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 23, 23, 23, '{23}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 22 is undone.","L’action 22 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''22'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 24, 24, 24, '{24}', true, false, false, '', 'define', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["The rules of the game change from here on.","Les règles du jeu changent à partir d’ici."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':2B ''change'':1A ''changent'':2B ''d'':2B ''du'':2B ''from'':1A ''game'':1A ''here'':1A ''ici'':2B ''jeu'':2B ''les'':2B ''of'':1A ''on'':1A ''partir'':2B ''regles'':2B ''rules'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 25, 25, 25, '{25}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida has a revised sheet (Brawn 2 → 55).","Ida voit sa fiche revue (Brawn 2 → 55)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''55'':1A,2B ''@1.1'' ''a'':1A ''brawn'':1A,2B ''fiche'':2B ''has'':1A ''ida'':1A,2B ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 26, 26, 26, '{26}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida passes a Brawn test.","Ida réussit un test de Brawn."],"note":"","rolls":[{"character":"Ida","total":42,"outcome":"success","outcome_label":["success","succès"],"failed":false,"faces":[42],"dropped":[],"sides":[100],"summed":true,"typed":true,"trait":["Brawn","Brawn"],"target":"","against":55,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''brawn'':1A,2B ''de'':2B ''ida'':1A,2B ''passes'':1A ''reussit'':2B ''test'':1A,2B ''un'':2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 27, 27, 27, '{27}', true, false, false, '', 'retire', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler leaves the story.","Smuggler quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''smuggler'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 28, 28, 28, '{28}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Smuggler returns.","Smuggler revient."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''returns'':1A ''revient'':2B ''smuggler'':1A,2B', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 29, 29, 29, '{29}', true, false, false, '', 'roll', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ida rolls 23 on 1d8+2d20-1.","Ida obtient 23 avec 1d8+2d20-1."],"note":"","rolls":[{"character":"Ida","total":23,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[3,17,4],"dropped":[],"sides":[8,20,20],"summed":true,"typed":true,"trait":["1d8+2d20-1","1d8+2d20-1"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''1d8'':1A,2B ''23'':1A,2B ''2d20'':1A,2B ''@1.1'' ''avec'':2B ''ida'':1A,2B ''obtient'':2B ''on'':1A ''rolls'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', 30, 30, 30, '{30}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"failed":false,"faces":[17,3],"dropped":[1],"sides":[20,20],"summed":false,"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', 31, 31, NULL, '{31}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{33}', 1, false, 'won'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{21}', 1, false, NULL),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{16}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 1, '{26}', 'On the stairs', 1, true),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 1, '{16}', '', 1, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 1, '{9}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{87}', 0, 87, 74, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{8}', 0, 8, 8, true, 1, '1.1', 'dread', 'nightmare', 2, 0, 2, '', false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{16}', 0, 16, 16, true, 2, '1.1', 'dread', 'reset', -2, 2, 0, '', false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{17}', 0, 17, 17, true, 2, '1.1', 'dread', 'joker', 1, 0, 1, '', false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{19}', 0, 19, 19, true, 2, '1.1', 'dread', 'nightmare', 2, 1, 3, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{38}', 'threshold', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{39}', 'threshold', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{40}', 'rescue', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{43}', 'threshold', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{44}', 'fate', true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x113fcf8520e4f859758bc016b412160084e02403c127a964e413d4760d7fad89', 'a5267fa6-bfe3-4341-82c9-3435ce68c11f', '2026-12-31 03:53:17.772636+00', NULL),
	('\xc1b56a558e214a2a3341b14fd8a3164277ecd493abfb04eac010e0d9b60859ed', 'a5267fa6-bfe3-4341-82c9-3435ce68c11f', '2026-12-31 03:53:17.789937+00', 'Léonie'),
	('\xbcd49bca1559d4ea77cf2e226455de8c1ff8a96f788256db0c1278c877698b43', '92ea06a2-da3d-4957-a53c-768a078e8bbc', '2026-12-31 03:53:18.344333+00', NULL),
	('\x4460e3624b52ff9ab105574952d1919fbd388d7914a4a3f13486a12e9c3eea40', 'dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '2026-12-31 03:53:18.977103+00', NULL),
	('\xe41e9285cb083b8255f86fd6dacc0bbf35549858be0e4abe2f15bcc18f6c47a2', 'dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '2026-12-31 03:53:18.99425+00', 'Sam');


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'out', '{55}', '', 'guard', 'guard', 'Guard', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'out', '{79}', '', 'mole', 'mole', 'mole', false, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{90}', '90.1', 'storm', 'storm', 'Storm', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{90}', '90.1', 'storm', 'storm', 'Storm', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{93}', '90.1', 'storm', 'storm', 'Storm', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{93}', '90.1', 'storm', 'storm', 'Storm', true, false),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'gm', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'player', '{93}', '90.1', 'the gale', 'the', 'The Gale', true, true),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'out', '{93}', '', 'gale', 'gale', 'The Gale', false, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, false),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', '{1}', '1.1', 'ida', 'ida', 'Ida', true, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', '{1}', '1.1', 'ida', 'ida', 'Ida', true, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'gm', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, false),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'player', '{2}', '2.1', 'smuggler', 'smuggler', 'Smuggler', true, false);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '1.1', 'Aïsha d’Ys'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '2.1', 'Tobias'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '3.1', 'Sailor 1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '3.2', 'Sailor 2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '5.1', 'Mistake'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '4.1', 'Vane'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '4.1', 'Captain Vane'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '55.1', 'Guard 1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '55.2', 'Guard 2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', 'Coat'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '62.1', 'The sawn beam'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '76.1', 'Mole'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', 'Storm'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', 'The Gale'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '1.1', 'Ysolde'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '2.1', 'Bram'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '3.1', 'Joss'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '5.1', 'Courlis'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '6.1', 'Stylet'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '1.1', 'Ida'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '2.1', 'Smuggler');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{1}', '1.1', 1, 1, 0, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{8}', '1.1', 8, 8, 1, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{16}', '1.1', 16, 16, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{17}', '1.1', 17, 17, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":1,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{19}', '1.1', 19, 19, 2, 'Ida', 0, '[{"key":"dread","label":["Dread","Dread"],"value":3,"full":5,"role":"gauge","low":0,"word":["",""]}]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '29fd475e-1679-4a43-a1be-c00ebaef67b1', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '4bf27df4-593d-4f7b-ace2-515fad5194f8', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '2a9f2579-2119-43f6-939a-9b591bd6ab67', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 'ea48b190-6666-439d-b748-b92261bf64b1', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '1cad2046-1f69-41da-ac7c-e5559e04e72f', 0, 'Storm', '{"note secret -- Storm."}', '[]', 'Let them argue first.', false, '{NULL}'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 'db77deeb-4538-4f33-b09c-5b717d70c703', 2, 'Ambush', '{"note secret -- Ambush."}', '[]', '', false, '{NULL}');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{20}', 0, true, 1, '2.1', '', '6,6', 'best', true, 6, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{22}', 0, false, 1, '1.1', '', '1,3', 'best', true, 6, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{21}', 0, true, 1, '1.1', '', '2,4,6', 'best', true, 6, 1),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{25}', 0, true, 1, '2.1', '', '4', 'best', true, 6, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{27}', 0, true, 1, '1.1', '', '5,6', 'best', true, 6, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{74}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '{79}', 0, true, 2, '1.1', 'Léa', '3,4', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{13}', 0, true, 1, '1.1', '', '2,4', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{14}', 0, false, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{15}', 0, true, 1, '2.1', '', '4,5', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{15}', 1, false, 1, '3.1', NULL, '3,3', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{16}', 0, true, 1, '2.1', '', '4,4', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{16}', 1, false, 1, '3.1', NULL, '2,5', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{17}', 0, true, 1, '1.1', '', '2,2', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{17}', 1, false, 1, '3.1', NULL, '3,4', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{23}', 0, true, 1, '2.1', '', '1,2', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{26}', 0, true, 1, '1.1', '', '2,3', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{26}', 1, false, 1, '3.1', NULL, '4,4', 'best', true, 6, 0),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', '{29}', 0, true, 1, '2.1', '', '3,4', 'best', true, 6, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{6}', 0, true, 1, '1.1', 'Sam', '17', 'best', true, 20, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{7}', 0, true, 1, '1.1', 'Sam', '3,12', 'best', true, 20, 1),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{9}', 0, false, 1, '2.1', NULL, '9', 'best', true, 20, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{11}', 0, true, 1, '1.1', 'Sam', '2', 'best', true, 20, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{26}', 0, true, 2, '1.1', 'Sam', '42', 'best', true, 100, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{29}', 0, true, 2, '1.1', 'Sam', '3', 'best', true, 8, 0),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '{29}', 1, true, 2, '1.1', 'Sam', '4,17', 'best', true, 20, 0);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false},"hubris":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'dc738850db4ae689d0ec82eb65fee6141b28c63b9e8c7781aef26ef934af8ad4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', '527d79af177d9b6451d8ceea54a786b11511e832cba248d4477abf7e1f5fbcab'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null,"hubris":8},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded","offer":null,"aliases":[]}', 'b37341bd894ac3bf2f9fbfda690f9890909adb1842507273cf13effd39411e86'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'c605a762cdaefbdc15a42b422957e7a565f281a5d94b233ef2e0a710a5933f26'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '65a076764704b8ee6b883925fde9b3f1387cc6a865c4b4198eca240b5f43852e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '56ad5bfeff077829bb2202301bb1b3729d2cfb9224ffb2d0cce9719387fa3334'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '8532803089e48e267759c5cc2e7fb151e2e4a8c67daf2209bcaebe1771a74486'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '0f802e805b1d23e4e8625ddd3eb97b8915881ba4be43cff0c33300b2e3b46e19'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '5b67d2b755fea61099ef6b24e1b6daf39c6614b8a1a317d0421785495c1b6b33'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead","offer":null,"aliases":[]}', 'c028fd5f669336d63a801ab8ac5f24d15a09a3d79f39784f4a7f8060031dbda8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', '{90}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":0,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', 'b24867c63a2c92b6ea317fb9550f33e2a05a5eb21f31c66d8bfe26504f0432c4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', '{91}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":4},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '6b5e591f0b2a9800c44378313443325f40b9c7dcaef4f929f037c3d1785dc865'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', '{92}', true, '{"id":"90.1","name":"Storm","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"clock":{"filled":4,"segments":6},"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}', '6cbdf5865233e958bb7d3bcdca078333aa956af2d98437bb7bbc4def97fc4e20'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', '90.1', '{93}', true, '{"id":"90.1","name":"Storm","kind":"faction","sheet":{"armour":0,"holder":null,"resolved":false,"clock":null,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":["The Gale"]}', '112a7dac9ef47b8352deee342d7276ba7f5b3e8d76d4012a31fec2f2ee88a6c9'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', '2.1', '{27}', false, '{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired","offer":null,"aliases":[]}', 'ad6e996fe5db0bf63ca7f1184a0c2aac422d59f66e8647d656b30d84174b5a9f');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:53:16.027152Z","data":{"name":"Untitled","system":"robur"}}', '\x51acb586dcaae6c24bcb309c23ca446418f7bbab2627b73ddb563266eec6f331'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.027542Z","data":{"number":1,"place":[1],"id":"ff9215fd-3d27-4a73-80eb-cbb7a66ab60c","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6587e0c5f56d2d2007d785922b8955c806b55c7ab4c10d36509ed0a15952760f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.027542Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":2}}}', '\x5f46dec9947761426105b449093d551103361a8c39bec0481d15fac6369211c5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.059366Z","data":{"number":2,"place":[2],"id":"9c505b03-5a3f-40e8-82f2-c61fd9929c8d","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60c9bfd9777ec91bbc112f13bf81600b177dd9a18847f95ca0e8c155c45f398b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.059366Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":4}}}', '\x561030de0488b6b373da0a0db5c02f5c118d6169d481db7da9b26f846823f1d1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.080843Z","data":{"number":3,"place":[3],"id":"cb25f16b-9928-4f30-99a7-402b23afdef2","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7038f62e6a4e77e4c9efcd6bc6538aff1e555d2c358b8eb0e2300ea20f6fedde'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.080843Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x2dcc3db5ad6f26e3d319259e9cd19d538002494cd0ddb0b8c63b91ef9fc0d4e9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.080843Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x62f308e443101c0d4fda47177fe1f51e83194ff661719a2d8dfc470ad962b6f8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.093124Z","data":{"number":4,"place":[4],"id":"f75cbc8a-9f8a-4825-bbe7-3660ca5ea74d","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb3b102c6947ca78b71a668a563f0ee952afa7fe63f74c7d18c9d8bf84db74ee'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.093124Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xd65fc6a3f0970fc18b6e644a126319c32f8d1a4d8b19844265629d9c089c4fc5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.105176Z","data":{"number":5,"place":[5],"id":"71bfa95e-8d46-4a34-bed1-963caccc05a7","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c47b5b7a72497e0aeda82af4f873b02a5fcb9dbc6530f2589349bb7154ec28c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.105176Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xe54a5c51048f7d2b4f6fe7786bc4ca177c77eb7e19e15b8fc5cd79d8be948075'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.116184Z","data":{"number":6,"place":[6],"id":"f2f63674-1387-43ab-b597-63266dcc97d7","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf7892f455a4c9a6344421ea95a20f87e32e5896ea0e0168d2d35fba1792bbe17'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.116184Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xef332088fbb0a48688090c74a758436aecf0dbde912e497f639833c7e5184523'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-31T03:53:16.116184Z","data":{"character":"5.1"}}', '\x568c4917ada6a8bcecf00d9d37b4d2d4c44688e892121808cfcc22b7d228781a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.182655Z","data":{"number":7,"place":[7],"id":"4427f22e-544b-439c-bc9c-d1797dc4ccab","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4f8cd4db9a5889ee765c298a3c17270d794bec13ee65fda25337ee3520deacb2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 17, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:53:16.182655Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x01adde85f32cef3e96bf60113ba4c90018bc769c90c18e5d46fcd658407fed08'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.184872Z","data":{"number":8,"place":[8],"id":"1ac63d89-77a5-4fa9-a94e-b78ed3a1fe12","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x799565121daeab24f649c90a25d52279de8cbb71a0f813d83a0be2653714b7db'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 137, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:53:16.665318Z","data":{"character":"55.2","benched":true}}', '\x02b5abcb29a5f07a3ea94db2a92a50deb42aa955814c18660a23c48aa73157ec'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 19, 'gauge.defined', '{"version":1,"at":"2026-12-31T03:53:16.184872Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\xb5e64580e90f19ff1d68d5b69ca901058a69a7a2aa3ebf1162119482bf376e7b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.188973Z","data":{"number":9,"place":[9],"id":"b245ad94-f58a-45ef-8905-017af45f6395","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93027adba6234952b8a6dbd34c61c83dc73824c8f48ed3cd7eb8ed8e109b9d84'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:53:16.188973Z","data":{"rule":"nemesis_lock","on":true}}', '\x65d5ec66287aabbe552100ef99d54b86deadb8fd09e8a7242a552b5140a3e827'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.189594Z","data":{"number":10,"place":[10],"id":"17facd7c-7d72-4940-8242-a9ab8bb8f4fe","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe6a4c230af9c397e025733b0e6b784ac98b77707d908572254b5e318c7b66d5f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.189594Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xb24c99510bd8dfc7765a64f8ae1b3dc278b2576d282deabe593354aaf1b45d9e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-31T03:53:16.189594Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xbc226eafbb79d43d68b3d1bb96bbea5d9cd435c461a8c2985e17e8712fee544f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.233075Z","data":{"number":11,"place":[11],"id":"cb5a7a48-eb17-4a7f-9592-a205800c38ac","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x57decdc263affee8ef01833abf7b89947eece7f08bf280a76696e2c50ec655d6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:53:16.233075Z","data":{"rule":"zero_trait_out","on":true}}', '\xb9d3cc9f4b040ab8d27ced17878db57bdbed3b1e1771f949c7314d792d1f1ba2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.233781Z","data":{"number":12,"place":[12],"id":"24a8993d-c1c2-400a-8a06-57cca638f617","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee3167374ebe87b7a7a921c87f8a93b8b8b4049cd6af63728363772a1f1185f6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:53:16.233781Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x3662b7f9f1d3c647b7f1f7518d2e627b4941b769bb02567b6bd8669a8eef6e6b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.236759Z","data":{"number":13,"place":[13],"id":"76c8366b-8e8c-4d05-bfd4-afccce431c5d","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc1f677d73b5f4ae37be404b3df714c382a0e5bd1f17e5dd69362eb4a7ba5363'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-31T03:53:16.236759Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xbe4b8cb5529f69f17c2113726271b9e8f55fd6eedfac55e7e752f1a825e0aaaf'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 31, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.236759Z","data":{"gauge":"alice"}}', '\x2d1d32f0dee69c593345db4d7976586a92d897cd9c5da155c7f8e88c850b859e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.240567Z","data":{"number":14,"place":[14],"id":"d5aadea5-3821-4903-a2f2-82071953827f","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf61d463cbc6d30767612f3beb231090cbb07346d80fbe004996f508a45841e78'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 33, 'story.session-started', '{"version":3,"at":"2026-12-31T03:53:16.240567Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xf6b9de103e3d370ae8c8dc5bcd2256f75c6eefee273f46fa5f6a304a1853f3ba'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 34, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.240567Z","data":{"gauge":"alice"}}', '\x364ebb9218f919de3d89fbbd5b9ab0bf372cfcd2345f3feef348654aff2692d2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 35, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.240567Z","data":{"gauge":"vertigo"}}', '\x04ec47886675ca51e0a675ddba7fd6069965741d5be624dba3c9e40f3eb597d3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.245997Z","data":{"number":15,"place":[15],"id":"714c22c0-5a9e-4bb0-8380-5ba306474bce","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x39292e2a7f3ab411fe221e837811a5543d3ac1bafd5038f031bdf13a790f038a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 37, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:53:16.245997Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x304cc2411a7402264ad4b8a9119d155513f886575722a50beecb6fa914dddae7'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.245997Z","data":{"gauge":"alice"}}', '\xfe4c4ebcfb6a29625dccb4ceb259415d79e029937fbfc955f585b768e1a561ff'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.252552Z","data":{"number":16,"place":[16],"id":"29484cd2-d110-4d13-a57e-02587cefe163","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf295f1afb25ad42ceaa30e0241d5f1280f2d706bf8c3c28f39da17980536f578'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 40, 'story.scene-started', '{"version":2,"at":"2026-12-31T03:53:16.252552Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x84fd6829e038f78298b689c1f4f2aeb9374128f2a1da9c6427b52b47128347a4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 41, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.252552Z","data":{"gauge":"alice"}}', '\x60e52996073545611149937d871079cab796fb739f02a60b823ee3509ea0e9c6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.253952Z","data":{"number":17,"place":[17],"id":"072e3b1d-bbdb-4f58-bc43-af0f9e15896d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x122953099c8c41e5d9f8a68e0155ebec0c5b6a2c691d4fcf75c3f0df76ccc2ad'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.253952Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x9a9f51d180cb1cced725d30f5e41a49045277ac442221c7ebedd9f367df27616'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.505702Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe687fd3114f0c9ba40357cf6b0b4242001f3a5e1e4a3b8cb0be5b79654416eb3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 227, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:53:17.527841Z","data":{"item":"69344786-c30b-4f81-bc1e-a418d739d117"}}', '\x36688b54ab5009fc9967520478d63e523b88fddf806f68db6495160f9188bcc7'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-31T03:53:16.253952Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x9ea94831614493feecf5720f1b8367748d215604a7d86a7ba9642d757b876b61'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.289905Z","data":{"number":18,"place":[18],"id":"01399200-988f-427d-976c-e9858fcbfe68","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9973360120c725cc2387d5242ff413ebec787ef89a1dc67de5b1d2ee68bc6f16'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 46, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:16.289905Z","data":{"speaker":""}}', '\x1e046b9dc19e0197b88225bc950e30a350fb265b84fe1b9984636b0641f5b2b7'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.290576Z","data":{"number":19,"place":[19],"id":"17bcc108-7011-48dd-b482-5b159b2706bc","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22b02c0bfb9856fb20ed30af4598d210f3f25c82db982bbbc74260a7b444a633'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-31T03:53:16.290576Z","data":{"action":18}}', '\x08c27f39ef2b49ba30eedc81aaddeb4e598a90ceb625a6d542360b7ecf928f5e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.321578Z","data":{"number":20,"place":[20],"id":"bcf6903c-cac3-4881-aa47-4ead5ea6b839","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3dbfba88c6309c680edcacb527b4dafba30f1a4e480a34fbe71b56ab85cd93a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:16.321578Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x13207d0b4a96aded27731fa299ccdc05984a4d4c269e351fb911fa62c4c7264f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.321578Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x70a127f0def583182d2252f18d7defcbfd2ca55f04a3976028ae46e539c09687'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.323089Z","data":{"number":21,"place":[21],"id":"b1e4dc13-8397-4e66-a805-ffa644547d0d","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x188a12fd18ea9f5bd311b5534bed7becec535f82544e0b07ce0bb1a6be8b2f21'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:16.323089Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x88aef7e2b6e880443ee10bc7fb16f409c0cc9d1536655ba07fbe63d8fa13ca8c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.328199Z","data":{"number":22,"place":[22],"id":"6fd5d810-fb3e-449d-a78e-c579937516e2","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5bad623b34fdac4b7d99eb04eb0f287ab3f97dac7a0ea192f95c95967eabe731'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:16.328199Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\xeaa7f606661af14dc48ea4c8f6b6841133fdf96b558149770348c58f3fa22d83'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.329123Z","data":{"number":23,"place":[21],"id":"46f0928d-680c-44ea-9ed6-e4e6a7451f6a","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x98e421a67ea762526c50d8ef0f3c0b468dfdd2720755629cb36868abfd8433fc'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.329123Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x007154f09dac05db1df20fc78206cf2f8000d0871ef12edb187ee6756cbac3bc'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:16.329123Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x13c5e8338f07b72959dce6a12d6df30988b05ddb199f38a4a1e9775e76abbfce'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.384181Z","data":{"number":24,"place":[24],"id":"be961d48-bf7e-4a16-9ef4-7f82cdc70b77","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x972870688f53979da163361866f78ac46677bfe4cb697ddeea216b4b6ecd256e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:16.384181Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x47dd41508eb921b00dbeaded267ea1ef2e6c6a20ee51ea727b05b0e7a249696a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.389043Z","data":{"number":25,"place":[25],"id":"b7e8a36d-c688-4895-abb7-9d42a5bb3c78","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4035b93ff807c6c0b52922a78f4a69f2211c8fd87384cb6a1f55fb8521d281b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-31T03:53:16.389043Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x89a44479ab8386058e60629a0f596741b9cfe03576159644b361569129cc7b05'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:16.389043Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xf63e4d41b7caa999b58ee5b634296b6b22cec342b8810dc74b8716c13d68f2b4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 136, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:53:16.665318Z","data":{"character":"55.1","benched":true}}', '\x708b4fc4df55d027fdd3872e2edc3710ad161286071ed0eb446f37f06cd2fe1a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.393040Z","data":{"number":26,"place":[26],"id":"ccf05c04-94cb-483b-b7d5-0f11c2664dd2","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8880b819ffcc2b0acb4467c58fde79d82ba2273e10028fcad32bd1d11a9c1ba'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 65, 'story.fight-started', '{"version":2,"at":"2026-12-31T03:53:16.393040Z","data":{"title":"On the stairs","lasting":true}}', '\x9b5e2e2809d47f30d225079546503e0f19be3fca9368b6c5d8e85fb2b7fd97af'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.396578Z","data":{"number":27,"place":[27],"id":"1c1fd445-640d-45aa-90ee-41e37881e179","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x030cecaf0a65144fe5ed65ebb2ac16e46f6e31e83490c5b907725839de6dcd8e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-31T03:53:16.396578Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xfbfd51964635137fecb0d6a69ce910b03112163fe7cc4802cb9581db6fa9eb96'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:53:16.396578Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x406032ae4a7a78bba3e30b23d8e6e9bd56ebdf888039c19186ee815f3c26fe67'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.398082Z","data":{"number":28,"place":[28],"id":"7e986f49-e4ef-474b-a388-2b14feebc6a1","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e46c6e7d5a8e8fb9b63f13c5177ba6a947460bcaff26f2aa5f92a88887b83b9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 70, 'story.round-started', '{"version":1,"at":"2026-12-31T03:53:16.398082Z","data":{}}', '\x045c4a7a17ce586e35270572bf6fb38c7590823a86d31b37b04c9da9e4b687c7'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.398498Z","data":{"number":29,"place":[29],"id":"d5d58741-38f8-4dd9-bbf8-268fbe243922","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x927a17a2d343cd25e2557d06663788bc7d4e8a5683bc865793f10e4e7223046e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:53:16.398498Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x8c66d2c11f43d5227f28b242fbd1ba24bfe9c7226b4be0e9a171157b3fcfd4e9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.399387Z","data":{"number":30,"place":[30],"id":"85cd6801-fbc0-413a-acec-3012d6a7fb58","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd639603380d4eee5407cc1ab09822431b45a6de7be0bbac48739d652ccf4ede6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:53:16.399387Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\xfb4665a585e620988387b6d326b02cab6e0eab8af7dd13cbe51ea1fee6187e9e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:53:16.399387Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x90885576a9fba57c7e2e6533de4eba440d7078fc8480403076b094146195d756'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.405872Z","data":{"number":31,"place":[31],"id":"e52957dc-9597-4fef-ba81-8abae04f51c4","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4465e525427aca70c05add50cb5bd64e9383083e49a438f6b1ddcfb8bca7da22'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:53:16.405872Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xf23bd97df67478cc2d67e84f204a2bb9f06cefe445a55e518459f07e5f9dabed'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.406748Z","data":{"number":32,"place":[32],"id":"e780772c-5e54-4518-b2fc-b141c9c39cec","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x661c1d62725b230016b943e0aec47ab58d5d7e08143f89cf05abdcd63356b597'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:53:16.406748Z","data":{"character":"2.1","use":"defence","target":null}}', '\xd30e30e1451209df902ec4c5c54fd36cceaf7d4e2caa53fc08fa01dd532f729f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:53:16.406748Z","data":{"character":"2.1"}}', '\x73a9373329335bd61e108102147c542366cfc413693b769fa104b2bf838e0731'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.407493Z","data":{"number":33,"place":[33],"id":"0b0d4cbb-afce-4e8a-81cc-d4c78f02bcb0","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x154d249885b2cc9f81decca615503d04adec6213d91981785e2407974e2c5e75'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:53:16.407493Z","data":{"result":"won"}}', '\xc0deb3318123590883582b6f7816951c5ad174b4ce3185d0cd24f13add9151e5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.413508Z","data":{"number":34,"place":[34],"id":"78fcc806-be1f-4e03-bfa7-9c48253edf35","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x751e4ef8e526fbbd19db6dac3617289c6874dce31b22814e8fc68f9c84cee9a3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 84, 'robur.healed', '{"version":1,"at":"2026-12-31T03:53:16.413508Z","data":{"character":"1.1","trait":null,"points":0}}', '\xa22786608764426185bd49b7a692fb616aa5f47ceefbfec08e092f07203bb5ef'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.414478Z","data":{"number":35,"place":[35],"id":"fff45db8-aebf-4991-b8c3-a129b451db57","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1d53b30dbb75ef1f8368dddee4cf1504493ce0ce4fea29886d813c557e0641f5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 86, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:53:16.414478Z","data":{"character":"3.1","fate":"retired"}}', '\x3e3478104ea252fa62f7f14aa48e5161d28268f84299709c2b6322e4ec666b26'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 87, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:53:16.414478Z","data":{"character":"3.2","fate":"retired"}}', '\x3efdc0cb496d3030cc87d4449388d1859ebac96db83f9604ea6c77ade4873cff'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.420405Z","data":{"number":36,"place":[36],"id":"c76a9f03-7fd3-4369-9adc-2be2d0dde9cf","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19edcc554ecd59945ff19594c2e0b7f5ef918fbf58ea83d83cd52c85e015e523'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:53:16.420405Z","data":{"character":"4.1","sheet":true}}', '\x8a81dec52fe1301cf72c817264ea0b84a862f55ce9b31e1dd3814429fdc51878'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.444889Z","data":{"number":37,"place":[37],"id":"1e84a450-ac20-4cf1-b136-a23a2a69f039","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf2a256ecd67f9f62bfcf0dc0a4058dd62149a27a54c6435c435b58a4c59d6550'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-31T03:53:16.444889Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x11de728b8b1af8de65487688a914845deda4987c0ffda0860114bcdc0ffad196'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:53:16.444889Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xcd297e9e303d7a3062edf372d499fc18b6d7e7d1c03dea660399e2a7ab252bb6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.476843Z","data":{"number":38,"place":[38],"id":"f8dee59c-0e3a-4e47-83cd-8b07ae9f0d92","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x28fc7aa0c3c4013076bf6787aa7b81180710cc2c15613e64d38e8056d5e90268'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.476843Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xb7e232723720b0e74efe22bedd1f9a9740efe039e8a3f9f6085d4fe1e4eaec13'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.477906Z","data":{"number":39,"place":[39],"id":"6f66f339-b0ad-497f-9f56-3d9d871bb020","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa41de6cbc26b3043e49c75484468e3c97a44da098dc26e02fa5119c299ba625d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.477906Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xc04712ed12ebc08cb1db2cb4c539ba29f28be245bd3b0bf0247e2e454657f6a1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.478896Z","data":{"number":40,"place":[40],"id":"5b7cb7fa-61c2-4103-aa44-c26089283dd0","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x21c5c69dd2a2a29bc73e3f5b2053bea410e27c18233b874bc8bc4fe20c9ec76b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 98, 'robur.rescued', '{"version":1,"at":"2026-12-31T03:53:16.478896Z","data":{"character":"2.1","helper":"1.1"}}', '\xfee216a11f37fa6fe3eed489185fdb8af2adfa4c4e68c5c48503025b1eb0e396'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.478896Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\x53fbfd2ccf1435f3851e934a79e8e8affff016e0b118e10199c95ae4b5ae4e1b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.479722Z","data":{"number":41,"place":[41],"id":"39123baf-c78d-46c5-be43-b778b2b64fec","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb758472ac89434e9486ca723e60ca997ed6f8ad6ab4ade14320bdffde233cac'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 101, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:53:16.479722Z","data":{"ends_fight":true}}', '\x9b814067c8aa948d59ceeb89872572d8a125b2a76f204e14f2d47895c186e426'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.488412Z","data":{"number":42,"place":[42],"id":"3c91548e-6abe-4649-8443-f826a893f7ca","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0692acfeedf687fc6c8fcbe72675297903109166fb3ddf000b59403ea884aa4a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 103, 'story.session-started', '{"version":3,"at":"2026-12-31T03:53:16.488412Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\xf0b8967222d4d993f56afe37eac02477b4d027aaea5db940b483fe490a4545c5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 104, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.488412Z","data":{"gauge":"alice"}}', '\x5088ac40b5fb00c464bf27ee373103e529315f16f214bc90d2b81be14c65d930'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 105, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:16.488412Z","data":{"gauge":"vertigo"}}', '\xacba2a61b9330becf512da2862502e83e6590e4ed43a856e7abb60ba618f05c8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.498850Z","data":{"number":43,"place":[43],"id":"ce0c3777-1d7f-454f-bf81-93ccda930e7e","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x487261170bb92c6a7e221f191f64e713b684533f1514156ff90bd631842a50b8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.498850Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x05b3e6abf279251d0b2e791d523f467b73f937ddbd8f0d50bd30ce3be91d78a6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.503925Z","data":{"number":44,"place":[44],"id":"487ce8f6-babe-41e9-8c9e-7429bf12fc83","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x609a9b74527c9a66a6fe1e0245acfc0bcf95e20ec1c8b876c34a307d3bdb7449'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-31T03:53:16.503925Z","data":{"character":"2.1"}}', '\x1ca143cfa6375e74b9b8b29ecbcd1b946028cc8c6c896528bd4e01dabb059694'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.504792Z","data":{"number":45,"place":[45],"id":"cb669b9d-ab7d-4691-82b1-2357317799d1","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6583c9ff57e356df511d2d559923a3421a94097592d4c86d65bd261775aad451'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.504792Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x55d2ee6da1aa9a4c44f5b6b56dd1ad584013b307119dd2e109b3fcdf68f4adfe'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.505702Z","data":{"number":46,"place":[46],"id":"6a1d9000-c31b-479d-b274-763d8665b59b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41e1b25f7226be12fb947d52075c41001dfed388484ecd3cb3a5d51dedb6ca57'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:53:16.505702Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x29f0b002952fd70677327642f8f806aa2cb17daae5c25209515ae0d2d2a596f8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.537537Z","data":{"number":47,"place":[47],"id":"4ec0b758-a61d-427a-85cb-04947ff69e57","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c4a09305a2ac5e65beead8baba728987fb1cfecbd90fefbf4ca010acf54b99b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 116, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:16.537537Z","data":{"speaker":""}}', '\x9b66f3615cf1c0acbde4db24a3542be660f20c7a06dd34dbfcd079aee43a0609'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.538193Z","data":{"number":48,"place":[25,-48,48],"id":"a402d8f9-9875-40d3-8b6a-24359e401bae","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa0d9809b6f5df729649566fed08c2791d857cf5a2b668dc1c38e87861ca2a9bc'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.538193Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x200eaa7f141497c62af12fc48f830a53db8baec07244389fe6be4ee07b16cb86'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 119, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:16.538193Z","data":{"speaker":""}}', '\xb6e4ea3e3aac3ee1bee4d03acaebead0855c51d29c34ad115b2b00dd569fa89c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.588630Z","data":{"number":49,"place":[49],"id":"27fccb0b-4b12-4052-a52b-9088dc067c15","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69d109f4cddd2f19753b10a24811ebc4d85cac2edff89bd55512ffba04d8a0f9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 121, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:16.588630Z","data":{"speaker":""}}', '\xc343d3cd5efffcee1f200b86122b51d978d448d31f3c143a63f577e8f1a8c448'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.592619Z","data":{"number":50,"place":[50],"id":"e6118d0e-5d63-4c66-91a3-57297a63c88b","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93ff1016edbe72292b76097ac16c581b077f8f7ef1d65d9ae2bb5788a7819820'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:16.592619Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x3608b5ae15ec0f411ee6fbdf12d7b244134fc2befe94ce27e838c878ede29f5f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.621596Z","data":{"number":51,"place":[51],"id":"9c182031-074d-486d-8c83-7924dc42307a","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x157a9462032cbbd3d2c3816b8dbbafe9740b676393599e08192cf0c1a4d8b38e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 125, 'story.starred', '{"version":1,"at":"2026-12-31T03:53:16.621596Z","data":{"place":[28],"starred":true}}', '\x694717f850133d783a6af6e0992d0299d676cd0cb356e684035f61812d1747fa'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.630665Z","data":{"number":52,"place":[52],"id":"dc343009-d3f6-48cd-9b9d-3e0d63830d79","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x668d19cce9db2ef852148862cff28591dd6f0e3ef947e94bf3b073bbe96dc85d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 127, 'story.starred', '{"version":1,"at":"2026-12-31T03:53:16.630665Z","data":{"place":[28],"starred":false}}', '\x231e036dcd3284875ac3541830969b4a93970e588b0513bd3128ea0e7d57cab0'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.636488Z","data":{"number":53,"place":[53],"id":"386bde16-219c-4e5d-bff5-70d74d26bbda","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d046e1270c7f0f523ac0891af26777c6cd60d86e828644c13152f7d91874d9e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 129, 'story.starred', '{"version":1,"at":"2026-12-31T03:53:16.636488Z","data":{"place":[41],"starred":true}}', '\x13f50d7d29ecee3007d53d9c330abdabf6d30df95b8baa16d07232148179a5b3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.645997Z","data":{"number":54,"place":[54],"id":"c27b1dc5-f076-4939-95c6-cd189285c748","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87e60385a475c7f016a775e0156a1bf2b83cb3819883fcaf1f06737168396629'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-31T03:53:16.645997Z","data":{"place":[26],"last":[33]}}', '\x54783c9f969e2e00fb0e04a7e6a75338ea676822db7577a73d68975df33bd7b8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.655533Z","data":{"number":55,"place":[55],"id":"9ef322d6-5fb1-46bc-b718-0e544a165b4a","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c46b39ec1216dd5fafd926a66997bb7ce2afea8f257969d6661e8aed823fef8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.655533Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x13ef16a5a6becb1bd712c9b3d7ca4549524a85b56b15834523e1b33babc0d584'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:16.655533Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\xc995811d1dc347077078ed6be2eef96063dfad3d1a87425388a6011c7aa2ef8e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.665318Z","data":{"number":56,"place":[56],"id":"1266e5ce-b57f-456e-95d5-cb5dda0af651","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xac3635feec3a924271518861f2eb96e90eb7ac7a66de9d7dccc9f121775b4da6'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.666214Z","data":{"number":57,"place":[57],"id":"7aaa670a-4ff7-41a9-9309-9c4841f5d9e0","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86b32e8a303ecf86759ebb9207f444ea62a8a3d21e96c9958256a815ca9c4de1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 139, 'story.character-benched', '{"version":1,"at":"2026-12-31T03:53:16.666214Z","data":{"character":"55.1","benched":false}}', '\x9d27f457e9eb867f90b71ae4b3173f02b8c2f17f6a007686f04230568a7984db'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.666784Z","data":{"number":58,"place":[58],"id":"3912e3af-567e-49a9-8097-ec207001c0e2","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd426201a8e7839a6255fffe1483f3dc7a77021eefe768211e3596a8721b8dd40'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:16.666784Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x951a584e9a1e2f608d774e44622b9e69f192a0c925c3d9738fffbd61042e05b7'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.672237Z","data":{"number":59,"place":[59],"id":"025c1096-5e89-43bd-bd28-1d346334a833","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72ea319baf6793c9ddddd6e8fbc93192bfefc046bbcad6bcb55102bb08cae4bf'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 143, 'story.explained', '{"version":1,"at":"2026-12-31T03:53:16.672237Z","data":{"place":[58],"words":"They all bow."}}', '\xc3bfb521a3eb1c5e422df32b34fdae003967b61ea794f917379bbaab49353e89'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.684362Z","data":{"number":60,"place":[60],"id":"d0d7eb1e-0e0e-43aa-9311-75efa0e0b537","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7eca9dfa8dfc6cfc69c74d57ccd0a7cf251506a6ee11ec488b49cecd9eb590fb'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 145, 'lore.written', '{"version":1,"at":"2026-12-31T03:53:16.684362Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x990f86f1c42e48ae210ffec08204f507c2b68ffded3107430bfc95f21fb887e4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.700824Z","data":{"number":61,"place":[61],"id":"a5a207e4-43df-4803-bb46-18279a8decbf","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x33e9b34e5253661ec74535d58de9cdc36ffba93dbf7de8622ff0e29fddedde48'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 147, 'lore.written', '{"version":1,"at":"2026-12-31T03:53:16.700824Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x3d5a1153f620b8c68f80a03d5aea669ffee2fd8b6c66f6919671e8aacc7e0481'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.712812Z","data":{"number":62,"place":[62],"id":"f0e32314-8701-4ba0-8962-1376069600d0","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf038cde50bb1b214d2af6f1d82e33f52d7ffcefeb45dae7f815b10d80a7cac7d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 149, 'lore.written', '{"version":1,"at":"2026-12-31T03:53:16.712812Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x570d7b58e2f8e29fcb7ab59db58f9cab3e4c5a35075f3ed7a11af86a765e32ff'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.726099Z","data":{"number":63,"place":[63],"id":"c9a80aa1-9e5a-469d-8ba5-12e69594a4f3","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xecb1c5a0b01281927189a1fcb587b42a7d14394e89f2f4bafcbd56a3fe631358'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-31T03:53:16.726099Z","data":{"item":"60.1","holder":"1.1"}}', '\x012f9426f5a236138c35062909f820cd62347c477a61c7126621ab809524263c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:53:16.726099Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xb99857b42dd52133a52be298288690c15dca8c151767627fe25ad5171ec06482'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.753173Z","data":{"number":64,"place":[64],"id":"74d94fdd-f0b4-4c69-823b-861c97c093ee","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x228afd02ea341175029091b1e6056deff5601e3f445c8e1ac54d1df0cd92f908'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-31T03:53:16.753173Z","data":{"item":"60.1","armour":2}}', '\x8d10381784b1b10263ef4ac1618a15aaec833a3a2590a2b0342ae23078c72c1b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:53:16.753173Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":0},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xe3d33a50322c18f8975ea00fa3e72c9a969412c0d8c84370a4fd71f5045c5646'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.774828Z","data":{"number":65,"place":[65],"id":"e4bab8fc-558a-47f6-bb25-cafa1d7bfa7b","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe26fdc6e91eb05e6dc9999712ece0c4b840bac1c9ff0d397bc23f1fffe9ab268'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 157, 'lore.described', '{"version":1,"at":"2026-12-31T03:53:16.774828Z","data":{"character":"1.1","for_gm":false}}', '\x204f203f4a160e9c066212ad8b4125971d5b420de1d24b6d2befcafd73126c46'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 200, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:53:17.206108Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":2,"cause":null},"refuse":{"by":-1,"cause":"humility"}}}}', '\x8bc6d3963d5605b1059f8942fe08cb3cc76d4ed4cd51faf9de683fc95b3723b9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.915336Z","data":{"number":66,"place":[66],"id":"453ea40c-39a2-4f78-9900-e1d352009805","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x178d84d20c9d66f0625175c3555578ef901d02189a64821b542878f475070b16'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 159, 'lore.pictured', '{"version":1,"at":"2026-12-31T03:53:16.915336Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xfd997b7dfbd45871419b77efa417e6f141fbc3edd3c6d261598afce9001e195a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.941014Z","data":{"number":67,"place":[67],"id":"497838ca-5752-4b23-919f-9384d53de59c","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5ea503e63a0a34621c2150c342386cbf03344b05bf0efcba62469f08304beede'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-31T03:53:16.941014Z","data":{"thread":"62.1"}}', '\xba945eea4f7b1225f4a365ce69e609a9df2d362d2aa286bb7bbb177b193ffbd8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.957279Z","data":{"number":68,"place":[68],"id":"d57e6634-34fe-4652-ad52-146f78b1c941","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87450165698374f43afed2c4bf8396c3e199b368a3acd7176575ba3bf9ae1d3f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 163, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:53:16.957279Z","data":{"character":"55.2","fate":"dead"}}', '\xccc371a1b17d6726367b36b5bc8cf758c74c69236d313ec21a02336a393545b2'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.967877Z","data":{"number":69,"place":[69],"id":"1a4243a9-1ef9-456d-940a-fc7519328b58","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x72c306c3e1e5a705d9ecfd6bce1d859c78fe4da29d3ecd4dfa8c45e3bcc1f732'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 165, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:53:16.967877Z","data":{"character":"2.1","as_npc":true}}', '\x8e78a437dc4ee420360c83b25a287aaa2e71735a67a6366e750fd264a4335910'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-31T03:53:16.967877Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xd8d82687e94a9b715aedbbec123b157b65273c8245ca137dfb8e89dbbb064c6d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.990213Z","data":{"number":70,"place":[70],"id":"fabd0e9f-dcbe-4339-bd6f-26936df66278","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe855e757db204b86e5a7968d4fefa235941ee65a2c9e1533ff4231828de10a1c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 168, 'story.summarised', '{"version":1,"at":"2026-12-31T03:53:16.990213Z","data":{"place":[42]}}', '\xd3082b4d4b78d304b9e2b187985b679963261f135491866a5261e82572649cde'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:16.998908Z","data":{"number":71,"place":[71],"id":"7ca60b0f-f8ed-4821-a14b-56a0788f16ad","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe539640b01ddcb90a5081a83ea4ed3107e005eb4f7d8ac779b8b28c1b1c919d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-31T03:53:16.998908Z","data":{"place":[42]}}', '\xf5eead5c7c49b919ca94c4fc9c82893fe645baba841782760e74bd0d6b3cdf89'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.006351Z","data":{"number":72,"place":[72],"id":"5b94a078-6f32-483e-80c9-6a37084d3492","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60feb21930842d8877eee20d62163f0e643c0dc9a56ba1d1cd873e07ae1529f8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:53:17.006351Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x7927602838a4b5aa7acd39a4e29a94f90f250b3b28d6ad517e37d2304fcf4382'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.015009Z","data":{"number":73,"place":[73],"id":"e75780ec-feb3-45b4-90c4-b5d19a4b6cac","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7e5d4695dc4cb9795585e70ccc2ef7c81c8feffc210dd9b07462a4dbb075cd02'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:53:17.015009Z","data":{"reader":"Léa"}}', '\x14bbe55522bf2ff412cc18aeaf92b60d1039c82a8d372cea05be47c4e217b1ac'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.015583Z","data":{"number":74,"place":[74],"id":"61d37ca4-6929-4b63-8afb-c3aef8baae57","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x78ad1d4b9d0a94a5454b430d121ece147d6e9aefaa7158cc7b68f8be002ace50'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:17.015583Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x363eb1a182d885da9936a84a66bd3464bc1d816a51cfd5c861cf5eab7edbde9d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.020725Z","data":{"number":75,"place":[75],"id":"1768b68a-f446-4c2d-ab03-113937c6fc87","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x86fd8f153c00c5055b990b4f598d8d75bc477f358ed00e788f6396fb5a39c689'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-31T03:53:17.020725Z","data":{"reader":"Léa"}}', '\x0fcf3884b341a72f6d3537853f9ebdfe61e0d91a5aa105f43743642197004682'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 226, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:53:17.506939Z","data":{"item":"29fd475e-1679-4a43-a1be-c00ebaef67b1","rank":0}}', '\x03703c5474c60ebf214f2af5dcf9e7495af88006e22ddae16b54806ed0b28f19'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.021197Z","data":{"number":76,"place":[76],"id":"d8a701aa-7639-4596-9fec-7376bc9c8cea","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1bc4dbededbb9d91f68ca831d59500e0989fa499c76b31b5510eab79ec1924a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.021197Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null,"hubris":null}}}', '\x417f23c5ca1360b8efa45cad3023905f79c9a966e90906183f8858bd9b34c24e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.032158Z","data":{"number":77,"place":[77],"id":"4a090324-81a7-4602-b9ab-ea1b3b2df6d7","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4c3a28d150eaf0d2aebf7174f33612339418a74579227983c074c5a6673dccaf'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 182, 'lore.described', '{"version":1,"at":"2026-12-31T03:53:17.032158Z","data":{"character":"76.1","for_gm":false}}', '\x7eaaf4b360781198b4dc8c806b6ac74975ad954457ce4b475f1bf77501349fa1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.042391Z","data":{"number":78,"place":[78],"id":"e9971d46-df1f-4416-95b5-5f5163663b9b","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xca0538af80dae6292d8e7c040724f9d5e4e9640cad186303a3b70dd55ee7812e'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 184, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:17.042391Z","data":{"speaker":""}}', '\xa3c874d9a9425f6ca6736ad063b8128c78d3516c9fa70747c28a29c1e5f82fe1'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.049889Z","data":{"number":79,"place":[79],"id":"72c54799-903c-4ebc-8634-34c4a9673ef5","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x8ba7f841cb4aa3b7972d59802d3c33ef16611f651a0baf1f5630a2c3027f8ec8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-31T03:53:17.049889Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xb6738c143ac2a509bb22caa3fd064f851cab52754b517ee1e4adb42d1d51cb24'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.051840Z","data":{"number":80,"place":[80],"id":"e694bb1e-5ca3-464b-ae7f-06fb31393edd","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xd1f43c6773df43775abaee0619b28c239b278341dc1983e0e8f8317e7918c80a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:53:17.051840Z","data":{"character":"76.1","sheet":false}}', '\x7645334169ddca7cf751c79f95a21411618dca744b0d6ae0edaa6e3ad531f4c4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.066344Z","data":{"number":81,"place":[81],"id":"d476709f-260b-47b3-b909-e4edb0e5514e","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x46bff11f55a3843a2fec266771ed35b30412a706521921a957d5282d6ae07d8b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 190, 'lore.displayed', '{"version":1,"at":"2026-12-31T03:53:17.066344Z","data":{"character":"60.1"}}', '\x2f47fe71401737272bbfcab2ec6d230a86ffea6f0145bde0d57ecb417b3b8199'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.097515Z","data":{"number":82,"place":[82],"id":"b8adcee9-f312-4c0c-bade-2936a805cd95","line":"tie Aïsha Mole pride -- It listens to her.","command":{"verb":"tie","arguments":{"who":"1.1","subject":"76.1","pull":"pride"},"note":"It listens to her."},"secret":false,"involves":["1.1","76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x48970206b6f3e5e6e7936e3422e28440dd3bb27de94107d2d3a55f78194a10a5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 192, 'story.tied', '{"version":1,"at":"2026-12-31T03:53:17.097515Z","data":{"character":"1.1","subject":"76.1","pull":"pride","for_gm":false}}', '\x5ff5164c834f4bdf14dbb488159bb626996ebcd6d9acb5e3b8e5df39fd545191'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.132584Z","data":{"number":83,"place":[83],"id":"e0d4ed60-7384-4937-9261-d876773c7992","line":"tie Aïsha Coat anchor secret","command":{"verb":"tie","arguments":{"who":"1.1","subject":"60.1","pull":"anchor","secret":true},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdcf110f68084e1e882a37835998d661feff151989920927dc0d310af0992413f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 194, 'story.tied', '{"version":1,"at":"2026-12-31T03:53:17.132584Z","data":{"character":"1.1","subject":"60.1","pull":"anchor","for_gm":true}}', '\xcae91065402dfee874eabe5df64367ce5d5d3dcd8b829b271ca9ae62058f6335'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.175556Z","data":{"number":84,"place":[84],"id":"16c40228-2c75-456a-a48a-3c6483603b39","line":"untie Aïsha Coat","command":{"verb":"untie","arguments":{"who":"1.1","subject":"60.1"},"note":""},"secret":true,"involves":["1.1","60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23f156756334c6be5b8d22740177e172db6e21707d8d35d8f4b900f2f7e6ca6b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 196, 'story.untied', '{"version":1,"at":"2026-12-31T03:53:17.175556Z","data":{"character":"1.1","subject":"60.1","for_gm":false}}', '\x1b6eb13cba60e354d029156fee385eb03f121c038dbb9a9801280b51905588bf'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 197, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.205069Z","data":{"number":85,"place":[85],"id":"f1785f42-0a2d-4339-86b3-7a5456fdfdbb","line":"player Léa now=Léonie","command":{"verb":"player","arguments":{"was":"Léa","now":"Léonie"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x36015af3ee5b8726b74a3b2694d6f33590000750e6064d6e00b8348e6295be0b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 198, 'story.player-renamed', '{"version":1,"at":"2026-12-31T03:53:17.205069Z","data":{"was":"Léa","now":"Léonie"}}', '\x3820b918d7580324b63e834519a31e54f0728d784ac2ddf8b4f1e358f6c739c8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 199, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.206108Z","data":{"number":86,"place":[86],"id":"957571f3-5f9b-46ae-baeb-dbc90ffa79b4","line":"offer Aïsha accept=+2 refuse=humility -- The helm.","command":{"verb":"offer","arguments":{"who":"1.1","accept":2,"refuse":"humility"},"note":"The helm."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb25afdd7e329610d68271a1038fe6bb71874da352024a01f3bbb2ff79b5aa8c8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 201, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.210212Z","data":{"number":87,"place":[87],"id":"74bbfdfd-d588-4e60-92df-2eaa5cd77b2b","line":"answer Aïsha no","command":{"verb":"answer","arguments":{"who":"1.1","reply":"no"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8f6be25db47971b14d3274d8fce313e489289c4e43c986bebf744973a7c8eae3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 202, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:53:17.210212Z","data":{"character":"1.1","accepted":false}}', '\x71629179dbbbaa98bd0e42b5e9ca3063e959471d1a1aaa40fa5496887c2af8d8'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 203, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-31T03:53:17.210212Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xb50284617976cf94cc3ef2712b053f4fd9db7c6bfe2202db8340e86685ec39d3'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 204, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.211331Z","data":{"number":88,"place":[88],"id":"c3bb381d-e044-47bb-b616-5f8176730d39","line":"offer Aïsha accept=applause -- A medal.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"applause"},"note":"A medal."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5aa1a85638ee99acfb647ee3058e8819a1c6fc990a514acfb449443559f2637f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 205, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:53:17.211331Z","data":{"character":"1.1","gauge_name":"Hubris","offer":{"accept":{"by":1,"cause":"applause"},"refuse":{"by":0,"cause":null}}}}', '\x13da924ee6884a6b9a8267c9748511316cff9a1a9eb61f0755f256ad720e67aa'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 206, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.217288Z","data":{"number":89,"place":[89],"id":"a945bc14-0477-45a1-8cb9-36b72c207ddd","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe8b27a31f3a5f3780eceab9172ba01d1d5be574e89a7104d9439770baa495526'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 207, 'story.epilogue-written', '{"version":1,"at":"2026-12-31T03:53:17.217288Z","data":{"character":"1.1"}}', '\x46110fe33858833c359e5f51e2acd7337ed37a634c1eea476f91b0ef874ea238'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 208, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.224534Z","data":{"number":90,"place":[90],"id":"d839f596-841d-4e0a-aad7-21157ca3913d","line":"lore Storm kind=thread clock=4","command":{"verb":"lore","arguments":{"name":"Storm","kind":"thread","clock":4},"note":""},"secret":false,"involves":[],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcaef4ac8b628d823ddea8ddaafb1ed54bd9cdec3cedca48292e75f3422bc8734'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 209, 'lore.written', '{"version":1,"at":"2026-12-31T03:53:17.224534Z","data":{"character":"90.1","name":"Storm","kind":"thread","hidden":false,"armour":0}}', '\x49fdaee7ea089ea9e6ff36d585b0282ababff12f4716016647060e439444bcf5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 210, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:53:17.224534Z","data":{"thread":"90.1","segments":4}}', '\x9952b87680a639e48f3448d717f0a427cf2fb6bcce695c1a80ece111a4b0345c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 211, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.236976Z","data":{"number":91,"place":[91],"id":"f91f3a8e-069a-4834-b78f-6f87ecc0b42d","line":"tick Storm +5","command":{"verb":"tick","arguments":{"thread":"90.1","change":5},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9188397be1ba6811ffe9f6ff9c2829a5e5dd99547115e086f626c58306c4476a'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 212, 'lore.clock-ticked', '{"version":1,"at":"2026-12-31T03:53:17.236976Z","data":{"thread":"90.1","requested":5}}', '\x3b6aa047a450f9de93f02427e4792cc79947b2d6d85e9cd2e6dac75bf78ee0df'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 213, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.261322Z","data":{"number":92,"place":[92],"id":"d3eb1c2d-b6d9-43dd-b70c-9e88cc68c2f4","line":"clock Storm 6","command":{"verb":"clock","arguments":{"thread":"90.1","segments":6},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x987942c29f41d94c1a9d1f7d03b5791d469a6f05c8ecb358ffd737e429bd3c0c'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 214, 'lore.clock-set', '{"version":1,"at":"2026-12-31T03:53:17.261322Z","data":{"thread":"90.1","segments":6}}', '\x8d9ff657dd3f868133ce702b660fd9f9ef0659c262298d3f8fca1b6a46091b79'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 215, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.286593Z","data":{"number":93,"place":[93],"id":"9836db4b-598a-4261-a200-d63b964225df","line":"sheet Storm alias=\"The Gale\" kind=faction","command":{"verb":"sheet lore","arguments":{"who":"90.1","alias":["The Gale"],"kind":"faction"},"note":""},"secret":false,"involves":["90.1"],"offstage":["90.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe784f0618388a3d06f1311fc4e2b9fbf9c460de105bd916af4249b735467e1eb'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 216, 'story.alias-given', '{"version":1,"at":"2026-12-31T03:53:17.286593Z","data":{"character":"90.1","alias":"The Gale"}}', '\x5643a571a984bb45e7466eec44c2ca2901e3f5a68e147f14a0d2d02c861dbffd'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 217, 'lore.kind-changed', '{"version":1,"at":"2026-12-31T03:53:17.286593Z","data":{"character":"90.1","kind":"faction"}}', '\xcf863ef097d7f340edde793c1c26077fd2dd16b5fdcf6b4afa9fe8d363b460a9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 218, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.319427Z","data":{"number":94,"place":[94],"id":"fef5c07a-3685-4d0e-b674-4277c44cf3db","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9da920eb6e3a310443020826a0d444a8f5554bbd766551f13c931e497b058a9b'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 219, 'story.campaign-ended', '{"version":1,"at":"2026-12-31T03:53:17.319427Z","data":{}}', '\xc89980bb11230f500999d05c018972e6f3cd118405b167a72fb5013ded55cee4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 220, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.328382Z","data":{"number":95,"place":[95],"id":"ad18a659-856a-4419-90b4-f5d2dd60a0db","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":95,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0639ea889209f349610834845851d085068bdaa9e6d2caa341ea4ea066da33f4'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 221, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:53:17.328382Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xa730eff849738ce8e96677e6fc344653560326f7067c606a78ed59de2b20e222'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 222, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:17.383032Z","data":{"item":"69344786-c30b-4f81-bc1e-a418d739d117","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x71ea72c5e7f7949a1ea06eec5b73f5c66bb4efb906dc824fd5b68d5cf0eb3ed9'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 223, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:17.429376Z","data":{"item":"4bf27df4-593d-4f7b-ace2-515fad5194f8","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x9e3fa8ffb5dd13d7c103043aaccfd15f0f4c92ef62c95e7f193a2f9a9fdac4a5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 224, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:17.473292Z","data":{"item":"29fd475e-1679-4a43-a1be-c00ebaef67b1","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x16077d39580361a67960fb2feeaa5660f5623fd7a8ce3a42b0778b79e5feb2e5'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 225, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:53:17.495517Z","data":{"item":"29fd475e-1679-4a43-a1be-c00ebaef67b1","notes":"Let them argue first."}}', '\xf1fc414508792b37a4cf7bad9f8ce404c871a05e898e55f6f7c4b01793db084f'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 228, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.579768Z","data":{"number":96,"place":[96],"id":"423f0040-f687-4d23-a645-da978a06955e","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":96,"source":null,"by":"","prepared":"4bf27df4-593d-4f7b-ace2-515fad5194f8","held":false,"let_out":[],"shows":[]}}', '\xb42c16ae2bbad586dceacaa7b81aefda21369859cfbb06a3157597871102fa4d'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 229, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:17.579768Z","data":{"speaker":""}}', '\x32b1c0a40d28052bde652d4e6665090738bd0b4b83c23ed3e2401ea8e451a779'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 230, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:53:17.590015Z","data":{"name":"robur"}}', '\x463e2b2bfe1a0b7879263fbe488adafe95cbd5c93b50753f51708b8443922675'),
	('a5267fa6-bfe3-4341-82c9-3435ce68c11f', 231, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:53:17.601706Z","data":{"archived":true}}', '\xab44cbec5fe8270afc8e879be779191105000191b3450349dbc5511c98ad7314'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 1, 'campaign.started', '{"version":1,"at":"2026-12-31T03:53:17.801173Z","data":{"name":"Untitled","system":"reves"}}', '\xc1c8f808204f83b60b12c301114a797f0b3906eaae6bef6c3d2a0e5b8bdd7ce2'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.801533Z","data":{"number":1,"place":[1],"id":"e54823b3-3e68-491f-8584-8780ce776328","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x270acaeededc9278c030502fc01588aa9f33864f0dd72cb0868c174954041407'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.801533Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xf6ba384a3da7525daf014c6d1638f9c84dec0146a4af8c0b02b118390542c8d7'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.811840Z","data":{"number":2,"place":[2],"id":"41e85dad-0e5a-4613-ad10-926a96c269bb","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdf5009a4417e5f819f478c0add03fe772e7e3d55b1384e51a8f4f6d1d8fb9185'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.811840Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x24ff60a512d8a61e7e1b5b92107e3132e529fc0a5e79fc2a3b5dcab621c13ea9'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.823014Z","data":{"number":3,"place":[3],"id":"6857f7dd-943e-44e1-ab9b-10b38a40f1a9","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb6ae829bbb19a9b44d893a29d131daf9bc6a0b0dbc08a8fc99a1b07158637ff3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.823014Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x18d7151a487e81a49bb72d2dc74548a331d2c9e21e3c2d6c885932bc9735708d'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.837118Z","data":{"number":4,"place":[4],"id":"c6a60dc7-ac7e-42d5-9189-5365e1a00b5a","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d01700ece86ecc888a3c31374288456eedf3088962b8ed5dc3f8239146e1f6c'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.837118Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x35c61f02e341a663764c07f09921e9664819281b63e4feae14f05126434cebc4'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.846658Z","data":{"number":5,"place":[5],"id":"de490a6f-fa92-4f06-8221-583d01a67543","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38a35f8b88f58e5af0a1f58a842dd8ad8205eb2da1551c0460f6534d07f2bfb2'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.846658Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x28ef94f5eedd16cc595dcae541439b6e63a0b96ea1e0b15a52bc8126be1e7d4c'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-31T03:53:17.846658Z","data":{"character":"5.1","sheet":true}}', '\x3427b1d72ec4d1876a19065168a4cc8c6dd1652d533015155e66619e4c9b5aa3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.857183Z","data":{"number":6,"place":[6],"id":"3a8c8292-c8cc-4f78-8646-61d9a71e84b0","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebcc992bc42fb112cd8c9dedcd554697a5b641a08ed60b74c5cd831893b400ae'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-31T03:53:17.857183Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8949343eb175ca893812116509747165f517ab7a5ad0fd16750aff7e3e1fb390'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.868142Z","data":{"number":7,"place":[7],"id":"a4d75623-98f1-4b8c-a886-26783ac31ff0","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9f7f5c097b1c4dea21821b24aec8b9a301f69645484333431a2208aaa90a8e09'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-31T03:53:17.868142Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x7830292556e7258855a65dd1ae80394cebb9d29de430c0c24db2a0ace07e6c3d'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.885238Z","data":{"number":8,"place":[8],"id":"a95a8e5a-268e-408b-8385-cf07359a0adf","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31df80418d6cb32deef623e4106b4050389a7051b703407be5e5b56b7bc2cfc3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:53:17.885238Z","data":{"opposition":"margin"}}', '\x2800f3cf867970a5ea196362fbb2e69bbf6bca3afd8e25944f5f88328134db5e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.885803Z","data":{"number":9,"place":[9],"id":"5e4f8675-0885-423a-bf52-9c815dd34929","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0392cb8f15664f41aa1377d0efe9aae40c6295e9d4aba56e242e328693fe96f3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:17.885803Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc221745534327a4700af828c50db3a379bc8fd8b22a1c2cf642b87cbeeeb2fad'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-31T03:53:17.885803Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\xe5c21b02b3cf11bfb68cbf2c1419a25d7dd07cf122ab619521cdf64881ad7a9e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.918339Z","data":{"number":10,"place":[10],"id":"6414b597-6ff3-486d-8b87-273c6200b68b","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53be70d437fc2ea74cae458eea4dd64be905564ab3f953a0dcd5b7aefadbe499'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-31T03:53:17.918339Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x2809c2c954fdbd1434a318996e6a19f9eab837466c55760fb1956421b5787235'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.919251Z","data":{"number":11,"place":[11],"id":"a3f0c262-d518-4b08-8272-d1e8cd5011d3","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe4165a77ea8f9cdf48617a9430f08295d765972077d4afd85061c95282f26cc7'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-31T03:53:17.919251Z","data":{"opposition":"margin"}}', '\x416aa1f30702199120bd6c14bda6eeb167d3ce6a62a42c4a59979bbb45bbe92c'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.919620Z","data":{"number":12,"place":[12],"id":"9f1a6c20-753b-44dd-ad67-d8c303fbaf36","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x600da93e59dfee71013502968bbd9a3a9a70d8e82757bbece0536a120ad9e064'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 27, 'story.session-started', '{"version":3,"at":"2026-12-31T03:53:17.919620Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x7cccd5eda56e4a1fa1d3b378b095eb6eddbecaae6d32f4fe6d384840f8f122f0'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.926476Z","data":{"number":13,"place":[13],"id":"9e65bcd6-3d42-4bf1-af92-8661e7e42444","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd6a19e05c350de2cb2d1a15d31fb442b1f1d5a3651a5f42fb427252d656ad454'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.926476Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x7e636fbe380936ca029fa1496f69fc9e030ffcb48c1c2cf19a2d9279a2817ed7'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.927467Z","data":{"number":14,"place":[14],"id":"5d3bdaf8-f86b-47f1-8fba-0da63379b13a","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0e76909c6a24c3168fcaaa43f56c23b8ed66bda8a711cbcc822c0883f9c99c4'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.927467Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x5d865335d7ace9c8d0f8b78a4614522f32041f613ee7c07fb848041589cda225'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.932356Z","data":{"number":15,"place":[15],"id":"dfc16be4-952a-487b-845d-d62320289462","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef16afe38f45083073771178aab3445a13b66503b10229567d04ede74deb985d'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.932356Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x81a6afc094ac5ab77a2cfcf770d15c29f4c7ace0a9db55e9e68897deb44bd921'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.932356Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa42c1c44b0c9772ba45f6b207a6568037726a6e7b4abf00b3565fbe4fd0cf050'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:53:17.932356Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x3456ef93fabc1b32a7d2df171d1ac12946f678a30d35346c81eeff923c02ad30'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.933998Z","data":{"number":16,"place":[16],"id":"7c5b41b1-b407-469b-a16a-a211af324e3f","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb032ddc092f897aa9c0034ed5282adedc6ed3cf8ec6f3ce7613d6c31b72b8cf0'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.933998Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xbf7313f8c4b48250478e7a73189dd8bb483d1a4425c7cd747dd9619e7a640572'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.933998Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x7767d4869d22caf97ed7868d9818bb163a72602de100dc0fb0a02b26263e51f9'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-31T03:53:17.933998Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x025cdf9b7910ec6e57527bd4701a7913c9c0f0733ba676a97b5ba10942e9ec7b'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:53:17.933998Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xdb8ae0d691d73cf2732c3b676a747731ff75fee5ea01008406cf971037ac5ae4'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:53:17.933998Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x91cb3a7f20da146723d045e44a405f4c16a9d0b54c8d228f62d75e48ef8f136f'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.935727Z","data":{"number":17,"place":[17],"id":"b6f2fe41-084d-46c2-aeb1-80ea050f2e45","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74e944c3063c4fe03dd16f0db1e1a41acecfba2874eeb71ee85bd2403f8b8db9'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.935727Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xd3f227c9491c12d47c829e0ef9a7ed0a32ff1115dbf915a94646d1ba3b37b377'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.935727Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xdd7a397f1d5c7c66817f06bbd062466a481eef55a3c17d5b6459a74d139e6200'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-31T03:53:17.935727Z","data":{"character":"1.1","outcome":"escaped"}}', '\x785b65dd20c36c5cbe26d2fdca12ef55b17bc6375a9860f9ea4aae5c1041c098'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.938337Z","data":{"number":18,"place":[18],"id":"3826d0d3-13ff-47d7-9a78-3f53483df0cb","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x411317d313852c2fdff0b7658d0cb4cfcc9f34296608207f8bc6bdefd84f57e3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:53:17.938337Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xdcb7a8ed16e369ecde0a7108b34cd8a6591426b8cea804d2a5c3d3de35bbbb85'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.939215Z","data":{"number":19,"place":[19],"id":"704701d2-31fe-48bf-bbaa-368f1b8daf5f","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd3d3d0dba27a75ba5c6ba4566051cbbc21f1c7b6093b3ec132c1416c2e9708f'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:17.939215Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x994967c01eadf72390bcf8a953182e2b2e805c59e125a06f14c6186f47f79eef'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-31T03:53:17.939215Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x682f0f59577d16bfec5156e1cbaf5ef20b38f77700c775ceff6b07ba7d4b0843'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.981121Z","data":{"number":20,"place":[20],"id":"67324aef-06af-4b2c-9c4c-74b84a0e4707","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x825dd7076102cb510a5127c3d096e7708d536966a7bd50cd76fa10a3342a8145'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:53:17.981121Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x0e3910026b55b0733085490a0d4b74ef8cdc07794a880f5218fbe86d7090fc0e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.982143Z","data":{"number":21,"place":[21],"id":"c9651914-f814-4126-ba32-6afaf0ceffef","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbca1dbf48929b89332707d9c89fe0e3d66a351fe9137cfbe1d2877508c8f17fb'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-31T03:53:17.982143Z","data":{"result":null}}', '\x00b286108846b0f435a9569f1bb95e71c0f60b351685c2ad6d4ea2d509b8b252'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.982516Z","data":{"number":22,"place":[22],"id":"578c725c-2621-481b-b180-c3abdc7440ef","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebafe64267e18741847a40de6c4a03a3dc84779862b1a5e2c9a48f0c9d9f2f93'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 56, 'reves.restored', '{"version":1,"at":"2026-12-31T03:53:17.982516Z","data":{"character":"1.1","levels":null}}', '\x36f1c7f462dcb994780fd69e80a0c86014460eae375d6a2c6ae97e5a62a36098'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.983189Z","data":{"number":23,"place":[23],"id":"be5c331d-0dcc-4500-9f89-651f6da8f07d","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d942dfad0c3088a99bdbec79bf75b9ffb1ca913e565954d6fc034ef3fa4142a'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 81, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.048636Z","data":{"item":"7c1ca26d-cbc9-4941-ba75-90196d17b3d8","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\x362f39fae994fe267325f6dc4b6389edb89a1cee30700a922b32080dff0fa763'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.983189Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x1311215438449f857f01a527c57c8ea4c987d43e4302fcf5db6fbd1afdd310e4'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 59, 'reves.power-used', '{"version":1,"at":"2026-12-31T03:53:17.983189Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\xe461f9371f258fc626163df0bbafc05fa31b6021d5a682d6304ae2f07ea2a4cc'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.988305Z","data":{"number":24,"place":[24],"id":"0125b198-cd78-4c7a-976a-8d805b01c3bc","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3928e35cddcfb475043a70b89fbd91e5d3f8d17ff4381dbbf1b07b3f3a8ba172'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:53:17.988305Z","data":{"minutes":360,"rounds":0}}', '\x529faeebba7a17b84caf3fc5bf6c2174cfbfa17deced40903e57fcacba37c36b'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.988953Z","data":{"number":25,"place":[25],"id":"59a11ef0-3486-4351-91d4-9366f03ea20b","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc39ca9aa77109092ec976bc3296cd74b5b9ba8bd10b2a95789b1e6d2428efc9a'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-31T03:53:17.988953Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\xdb8b19c63fdfea4597fc0ab714ba05808044f58d65fed442c0982dcf1fd5f04e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.989656Z","data":{"number":26,"place":[26],"id":"f7cd332f-2ad7-4a31-934c-9da1d7510428","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8f587197ffe44718275f19e7d190dbd124ff466f4a6839e40cdd3b99e3db131'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.989656Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xa00a450262cdc166e812898ce2fcdd111a5cff2dad1638cf86044ad57daf68cd'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.989656Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\x7a7663ae4d5e0c0e6afe72369d12cb9a5154f354581604d38f60fdfc1b95e64e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-31T03:53:17.989656Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x8bdfe6ec026519144363cdaf58e80e1f794a6e9c35776ed6ce991584e24dbc79'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-31T03:53:17.989656Z","data":{"character":"6.1","steps":1,"open":true}}', '\xe640b1844d0e0d83de1d6b180c0b7319d55fb9c0620545ea1fc2b8514b8c7cc6'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.990956Z","data":{"number":27,"place":[27],"id":"4c0dd7e5-c2ca-46f4-88d0-2de90427bbe0","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x90d8dee332d77145ae9cf5e69d69731326fbbfec78bd84f13224a62bc14aa548'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-31T03:53:17.990956Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x1f1e11ff4cc938166423eac0b09fb5985868f09c5536b6a5fbfef9f1513bcf5e'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.991621Z","data":{"number":28,"place":[28],"id":"3733d85b-5c2d-47ee-8d8c-c6d831f9536d","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1460116da840214afe15e0ca49e1f812e5e1afe31b38ba9b27d41614754741bd'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-31T03:53:17.991621Z","data":{"character":"5.1"}}', '\x31f6b464f51bad4c8441602442ab13fddbcad276c821470880ba63db00bdb1b2'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.996392Z","data":{"number":29,"place":[29],"id":"0d37f61f-313c-47c2-b2d0-a7d6761fddd0","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf3d6d92871151c2868a472767474004bca9dfb2c7055a5660deaa1129222d484'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-31T03:53:17.996392Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x4e850593951ddee8c88745d761fb20e037206badad0a242ddb693cf07929cf39'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 75, 'reves.restored', '{"version":1,"at":"2026-12-31T03:53:17.996392Z","data":{"character":"5.1","levels":1}}', '\x404bc8c417865b94727d40178bb98edda2293fdcaeb0cdbfe9294253ef44d0b3'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-31T03:53:17.996392Z","data":{"minutes":1440,"rounds":0}}', '\x6fd49cd9f7a02366770edc38b15bb805b05ff0ff5cab819886a3f0aa18c7a85f'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:17.997469Z","data":{"number":30,"place":[30],"id":"41fd1ded-1075-4788-98b2-6f241b06b421","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4410490d5764c0e1cef49c4bbbaec7eaf9dd7bd196e9bc98e2a80899488e5efd'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 78, 'story.session-ended', '{"version":2,"at":"2026-12-31T03:53:17.997469Z","data":{"ends_fight":true}}', '\x420e45a961a27c87c7f7bdd61d42e4a33637f26309709af587b10d2d9510d1b7'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.000317Z","data":{"number":31,"place":[31],"id":"30320dc0-d40f-49b8-9e28-d4964ea4a42b","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x76ca056e23c9fb9b683ceec496c12962d2becb1df3ca46ab9e4d11a515610108'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:53:18.000317Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xd1f59afae07a624484366dc40f80e0bccb80c84f26d7726538bd3f5a044c9dd7'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 82, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.089341Z","data":{"item":"ea48b190-6666-439d-b748-b92261bf64b1","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x4f1b8230a87f66899d591a5f3321e276cdbd19fcb856f3d779b4291495295db8'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 83, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.126932Z","data":{"item":"2a9f2579-2119-43f6-939a-9b591bd6ab67","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x3e24bb55bf185fa5848c60029d46a067d4d82108dce1f914d60e68e7bf5692c0'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 84, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:53:18.148238Z","data":{"item":"2a9f2579-2119-43f6-939a-9b591bd6ab67","notes":"Let them argue first."}}', '\xa060e3c45aba7943cde13a945036bb5661a35f9c3d9429eb568a3ff6fabec5f6'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 85, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:53:18.168213Z","data":{"item":"2a9f2579-2119-43f6-939a-9b591bd6ab67","rank":0}}', '\x28f3a19291982bf477aefbc8cdaa7f9001419a5ae3d97f9e7529449c2e724234'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 86, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:53:18.179602Z","data":{"item":"7c1ca26d-cbc9-4941-ba75-90196d17b3d8"}}', '\xf383bb4cd36dc9e3d0bf2cdd6099073a85c374fe395c0e4ad514be3e439a04e5'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 87, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.226236Z","data":{"number":32,"place":[32],"id":"3e6f6643-9fa9-41ca-8a9d-bdfcc0757220","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"ea48b190-6666-439d-b748-b92261bf64b1","held":false,"let_out":[],"shows":[]}}', '\x628f1ec94a2bc72ab9f00e712a7e580a33eae5ea950e8d9c1498f0fd224c77ff'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 88, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:18.226236Z","data":{"speaker":""}}', '\x9c704d8afc8950fd83bfa6d6f4973d4b400b2e8f65662496678c00225f81f5df'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 89, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:53:18.238314Z","data":{"name":"reves"}}', '\x8811115761aa8f7ea455484a2ef4fc4dbdf29e745c258a43aa659ed867d0b163'),
	('92ea06a2-da3d-4957-a53c-768a078e8bbc', 90, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:53:18.249713Z","data":{"archived":true}}', '\x9a7c04ec4d85a46cbadc1a5771000d8d8a6b77499899abd51d74bb68aa85f59a'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 1, 'campaign.started-with-definition', '{"version":1,"at":"2026-12-31T03:53:18.476895Z","data":{"name":"Untitled","system":"custom","definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"}}}', '\xd7dc0bf27f8abd6ef76115df68218df73053279d0caa1c75fe1f45ff99b1048f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.478513Z","data":{"number":1,"place":[1],"id":"512b714f-f229-46f0-a1e8-777be0782f3a","line":"pc Ida Sang-froid=3 street_smarts=4 Muscle=2 armour=1 player=Sam talent=Dodge","command":{"verb":"pc","arguments":{"name":"Ida","sang-froid":3,"street_smarts":4,"muscle":2,"armour":1,"player":"Sam","talent":["Dodge"]},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bb3a76db74991f6931e0b56c61081a7396ac401aad4059c6f3e500f7f380c74'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 3, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:53:18.478513Z","data":{"character":"1.1","name":"Ida","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xad9454b0f1f451c8212a6445d4fe1228134d53b9f58bfea34341d388bb958b67'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.488061Z","data":{"number":2,"place":[2],"id":"7bc184e2-d9a3-4ca7-84c0-1b3011ac235f","line":"npc Smuggler Muscle=5 Sang-froid=3","command":{"verb":"npc","arguments":{"name":"Smuggler","muscle":5,"sang-froid":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xae350f7dff4590c83de5a0fd0e3931e3a3d9cb94ecb613289ac36357768788d0'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 5, 'defined.character-introduced', '{"version":2,"at":"2026-12-31T03:53:18.488061Z","data":{"character":"2.1","name":"Smuggler","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"sang-froid":3,"street_smarts":0,"muscle":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2761d09b56f0734066ca4141403092cfb40747a109d1353588b7dec90eec61b5'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.500946Z","data":{"number":3,"place":[3],"id":"54ffc012-a64e-43fd-a3b5-cb34d3a78549","line":"sheet Ida job=Pilot","command":{"verb":"sheet","arguments":{"who":"1.1","job":"Pilot"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x23ecd4e17c55b91c8159e0f8aa7f997f7797ff7c2ad11607f1e23ba94f882212'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 7, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:53:18.500946Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":null,"job":"Pilot","hobby":null}}', '\xdc7b46216b2ed7371740f70f3ecab7a66dcc1098b35eb9d500d8fd1fe1cfdd16'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.516751Z","data":{"number":4,"place":[4],"id":"139bdf6e-0a74-4056-aa21-a766a68283be","line":"learn Ida Haggle uses=2 -- She knows the price of everything.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Haggle","uses":2},"note":"She knows the price of everything."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc854d635432ca412eb4325961a45fe360033f7adac67cba84975da69c845954f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 9, 'robur.talent-learned', '{"version":1,"at":"2026-12-31T03:53:18.516751Z","data":{"character":"1.1","name":"Haggle","description":"She knows the price of everything.","uses":2}}', '\xdab7c1498524be461614511f816826acb8f19b7ed47b689c40fb11ec8ba01fe5'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.519529Z","data":{"number":5,"place":[5],"id":"bebb9259-abe8-42d3-b676-dfc1a6576283","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdaf32ef345ee35e95947c8abdc6f6ea62bb82f743a290e2b5f00fffaa6e2a994'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 11, 'story.session-started', '{"version":3,"at":"2026-12-31T03:53:18.519529Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\xc02190fe3bb2faa41efe94a2f6b5304308155ed1cc924ca62577e062f59dcc05'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 12, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:18.519529Z","data":{"gauge":"dread"}}', '\xf4aba1c4d1fb52e7766690c07bb4223f76908f98131e99b0cef49d9875ac357d'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.520835Z","data":{"number":6,"place":[6],"id":"43fa78a1-42d1-40fc-b7d7-eee40e8ecaf6","line":"test Ida street-smarts 17","command":{"verb":"test","arguments":{"who":"1.1","trait":"street_smarts","dice":"17"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d2d816b5913723459d85f5725a11671a80d16ab35aae0677300b0eb56b142e9'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 14, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:53:18.520835Z","data":{"character":"1.1","faces":[17],"kept":[17],"keep":"best","typed":true,"total":21,"outcome":"success","trait":"street_smarts","trait_value":4,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":20,"trait_name":"Street smarts","under":false}}', '\xa3a996bb2c0474401aa01335f8db9adedeefda67f06d347424d3c0100761d972'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.521684Z","data":{"number":7,"place":[7],"id":"3cc43131-ade7-4011-b783-213d4361948d","line":"test Ida sang-froid 3,12 adv dd=15","command":{"verb":"test","arguments":{"who":"1.1","trait":"sang-froid","dice":"3,12","adv":true,"dd":15},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x99599b21cee6b8eb24a549cc313deed29496c6add482736aa8d14ea23edca401'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 16, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:53:18.521684Z","data":{"character":"1.1","faces":[3,12],"kept":[12],"keep":"best","typed":true,"total":15,"outcome":"success","trait":"sang-froid","trait_value":3,"bonus":0,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":15,"die":20,"trait_name":"Sang-froid","under":false}}', '\xfb0113f0a6049739510e576eb758349659e9213c74563849113b65a96160c4ea'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.522287Z","data":{"number":8,"place":[8],"id":"31354eb2-c379-41eb-a206-e6952cc97a94","line":"shift Ida dread nightmare","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","cause":"nightmare"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8082c71f32d9255622e7755993d8676f678a9a8a8d7138ec314305305c38b7df'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 18, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:18.522287Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x36cde0c61f6579dd1edc0eefbca1de2aee70a659189b41b90009d485b51b6709'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.528909Z","data":{"number":9,"place":[9],"id":"7231cffa-223c-4225-935d-5073da33b118","line":"attack Smuggler Ida muscle 9","command":{"verb":"attack","arguments":{"who":"2.1","target":"1.1","trait":"muscle","dice":"9"},"note":""},"secret":false,"involves":["2.1","1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8fade6bd7915aeb08ad95261a5105d9f4af3272b4d901ea61cb79d117db119ad'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 20, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:53:18.528909Z","data":{"character":"2.1","faces":[9],"kept":[9],"keep":"best","typed":true,"total":14,"outcome":"grave","trait":"muscle","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"1.1","defence":10,"die":20,"trait_name":"Muscle"}}', '\xea03baabd8fd284d0611062f78ce7cecb1582f2bc5d17a03629fa33047192f79'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 21, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:53:18.528909Z","data":{"character":"1.1","trait":"muscle","severity":"grave","out":false}}', '\x9c6d174877b2df34efcd64dade8860c5fc7d9701715cbfd10b41ddb3dee2f6a1'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.530185Z","data":{"number":10,"place":[10],"id":"4e4b7175-2789-43c2-9087-a02a32b0a53b","line":"talent Ida Dodge soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Dodge","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc66948b8392c8be93cc7441e9223f65b972865a6ccca03a9c8adcc7ec3ff1e41'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 23, 'robur.talent-used', '{"version":1,"at":"2026-12-31T03:53:18.530185Z","data":{"character":"1.1","name":"Dodge","target":null}}', '\x97bc7ad2c662de9b8053c67c2d12a560be5fe4e60d92f9c1ef08b8b43ba75c12'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 24, 'robur.wound-softened', '{"version":1,"at":"2026-12-31T03:53:18.530185Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\x440c01f59481ee1d7e62655fbb77d33b08054babd0c7593c4a68930fb8a87aa5'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.537238Z","data":{"number":11,"place":[11],"id":"423a8553-b8a1-4c2b-87a8-13fe37062b8e","line":"attack Ida Smuggler sang-froid 2","command":{"verb":"attack","arguments":{"who":"1.1","target":"2.1","trait":"sang-froid","dice":"2"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x059cd0b111f3d1e4927c7346c8392101d794307385a2856c6194332593361526'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 26, 'defined.attack-rolled', '{"version":1,"at":"2026-12-31T03:53:18.537238Z","data":{"character":"1.1","faces":[2],"kept":[2],"keep":"best","typed":true,"total":5,"outcome":"miss","trait":"sang-froid","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"2.1","defence":8,"die":20,"trait_name":"Sang-froid"}}', '\x4c69f5edfa2716522f5d5e15ff5e739fbc53b7876d3b814b77b064afb2290327'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.538381Z","data":{"number":12,"place":[12],"id":"731109cc-96de-4f72-bf1b-08a94a9e7f55","line":"wound Ida muscle light","command":{"verb":"wound","arguments":{"who":"1.1","trait":"muscle","severity":"light"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4189a5edcdc668df15599727a8b9a633cd8792daebaf5ae3ea0793285376fed'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 28, 'robur.wound-dealt', '{"version":1,"at":"2026-12-31T03:53:18.538381Z","data":{"character":"1.1","trait":"muscle","severity":"light","out":false}}', '\xa187ffff84bee917efa506d0b4c98aa2465f87ae261d57ba2478090e569c675e'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.539215Z","data":{"number":13,"place":[13],"id":"285cd3a9-b888-41ee-83b2-49d51f9288d6","line":"joker Ida defence","command":{"verb":"joker","arguments":{"who":"1.1","use":"defence"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8efeb11eb48736d4bc420071313f1649aa4d6caa105c0f63704b712dccd45c4f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 30, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:53:18.539215Z","data":{"character":"1.1","use":"defence","target":null}}', '\x17e5d56a67055ff5751db4a7afe38c09eafdff4213288921623dd377f2dcb1eb'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 31, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-31T03:53:18.539215Z","data":{"character":"1.1"}}', '\x1cdbaba5b159989a046143bc846be9ad8395da87e356ba92bc50591fa3b4c01b'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.544166Z","data":{"number":14,"place":[14],"id":"74f144ec-89b2-4c53-92a1-40716a606838","line":"heal Ida","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6597fa462b27dc2bd2a4f6b975de24bc880802c59fee49add9b9d3ddc4461052'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 33, 'robur.healed', '{"version":1,"at":"2026-12-31T03:53:18.544166Z","data":{"character":"1.1","trait":null,"points":0}}', '\x5e34d96c984aabc97622cdb0769cae29f7715e4b767ed95c8f24a28cd7b012d4'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 34, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.544976Z","data":{"number":15,"place":[15],"id":"35fcc1e5-093a-4292-a875-87a2c10ff2eb","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc48d5cb019691f1bd4a6f87ba5a8b7f01ba375727d66c534f35277c97f7c0d8b'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 35, 'robur.house-rule-set', '{"version":1,"at":"2026-12-31T03:53:18.544976Z","data":{"rule":"zero_trait_out","on":true}}', '\xac779840ef3ff336204293137456fa3bd054a7c1996d142c086f6d82622d291c'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.545382Z","data":{"number":16,"place":[16],"id":"7d2874cf-b7dc-41d4-a9f7-f79ef19ff845","line":"session","command":{"verb":"session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2c3d5dcf2cc1229302b94a3795f058372d0f1a6c83cc4b130fce0e2d2b436fd7'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 37, 'story.session-started', '{"version":3,"at":"2026-12-31T03:53:18.545382Z","data":{"ends_fight":true,"title":"","date":"","secret":false}}', '\x8333f6966db5afe7d591431991e33c07269460851b0d141939ff7ddaa236dc4d'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 38, 'gauge.reset', '{"version":1,"at":"2026-12-31T03:53:18.545382Z","data":{"gauge":"dread"}}', '\xd4fa07578a183983fb580d90ba3be647048ad938762402e8ffac310797ee54f6'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.547229Z","data":{"number":17,"place":[17],"id":"600677a7-34b5-433b-a117-2a2271bb8b8b","line":"joker Ida glory","command":{"verb":"joker","arguments":{"who":"1.1","use":"glory"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a2ef5d6deb2440a3853223a570515f778fcd7350923fd1cbfeb8aa149bfd05a'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 40, 'robur.joker-spent', '{"version":1,"at":"2026-12-31T03:53:18.547229Z","data":{"character":"1.1","use":"glory","target":null}}', '\x4c4c4ea54f6aa1a1fe3c5020fe7816b348562da2af9f543e8d6b5aa78cd15254'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 41, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:18.547229Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"joker"}}', '\xa250575bf1e96e087ecce4e97a5d50a78623f201d4c7f49aa5176c7920f55b93'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.552544Z","data":{"number":18,"place":[18],"id":"4a7b2777-939c-49ee-bb60-219b7b6289f3","line":"offer Ida accept=nightmare refuse=good-meal -- The tide calls.","command":{"verb":"offer","arguments":{"who":"1.1","accept":"nightmare","refuse":"good_meal"},"note":"The tide calls."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0cba886f538f09ab4a7d21be0f466b97b969634224f82e21e2faf6777269fbf2'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 43, 'story.offer-made', '{"version":1,"at":"2026-12-31T03:53:18.552544Z","data":{"character":"1.1","gauge_name":"Dread","offer":{"accept":{"by":2,"cause":"nightmare"},"refuse":{"by":-1,"cause":"good_meal"}}}}', '\x8aa096c4c886e947ca246d902eeb3d09db4648681e9f9cd4cbb91e5a2156b3b2'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 44, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.554523Z","data":{"number":19,"place":[19],"id":"663809f6-7cf5-44ee-899d-4e05fcb09c3f","line":"answer Ida yes","command":{"verb":"answer","arguments":{"who":"1.1","reply":"yes"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x53b64569c8df11facc6c7c5e983dba81f2945d7fd8bb516619319fb581f47163'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 45, 'story.offer-answered', '{"version":1,"at":"2026-12-31T03:53:18.554523Z","data":{"character":"1.1","accepted":true}}', '\xf09b4caf9e26562a7d9b9d8ee1cc38d4534199383fa5d5840d8c3407dd2726af'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 46, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:18.554523Z","data":{"character":"1.1","gauge":"dread","by":2,"to":null,"cause":"nightmare"}}', '\x554b546a6295bcbe9809bb34eb5675759b37b18bda98b7df4af0990320c1efac'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.555492Z","data":{"number":20,"place":[20],"id":"3d9aaa3c-31f4-493b-9bc1-3602e288ba68","line":"shift Ida dread +1","command":{"verb":"shift","arguments":{"who":"1.1","gauge":"dread","by":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x219a864ab34f1726c9c2de54863e5f0aedf15a4f32a02a7d1268ca9464d543d1'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 48, 'gauge.shifted', '{"version":1,"at":"2026-12-31T03:53:18.555492Z","data":{"character":"1.1","gauge":"dread","by":1,"to":null,"cause":"declared"}}', '\xa2abdcc968aed1ea8d547bab36721687361084f11d5cc54a18a100f2e7790c7c'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.561948Z","data":{"number":21,"place":[21],"id":"398dee46-a475-4cef-9d2b-bcd09d852c24","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a06309dcd3a2abe5d5849b84c98e103c53dc5246804446feda9130942001e81'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 50, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:18.561948Z","data":{"struck":[20],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1a07bbeca62b849413684322da459dc9683a390e568224e337f1a26810e2a74f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 51, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:53:18.561948Z","data":{"character":{"id":"1.1","name":"Ida","kind":"pc","sheet":{"base":{"sang-froid":3,"street_smarts":4,"muscle":2},"lost":{},"armour":1,"gear":0,"rank":null,"player":"Sam","job":"Pilot","hobby":"","talents":[{"name":"Dodge","description":"","uses":null,"used":1,"used_in":0},{"name":"Haggle","description":"She knows the price of everything.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":2,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{"dread":3},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\xebf0633debac0e487e60296e58c7f416a929ea08f512964289e1825bafb06be3'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.598738Z","data":{"number":22,"place":[22],"id":"3cfe5a8e-c302-42ef-a636-88cf88ab0667","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Muscle\"], \"dice\": \"3d6\", \"fights\": \"erosion\", \"band\": [{\"name\": \"Fumble\", \"up_to\": 9, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3e271e4f10c9d66bacaf0cc7e89e0f5548ade46b5501002d501a2dd49fd2093'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 53, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:53:18.598738Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":3,"sides":6,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"renamed":{}}}', '\x1bbdaffd6e1dd75fc10fa653b68a00aae5f3b07b0263e7190fb3e7dce4ef7624'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.601085Z","data":{"number":23,"place":[23],"id":"ab707b12-9fb7-4fb9-b70c-7d7569c03a7d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x155efb7735a81bf9cf3b5e2a3188f69d648972223e40ee9de217f6cd95d6d50f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 55, 'campaign.action-retracted', '{"version":2,"at":"2026-12-31T03:53:18.601085Z","data":{"struck":[22],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4984d2faab697ae2b874fc44476ac5b682ba87cbd900d9e78a5a28374d5f0c89'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 56, 'defined.world-restated', '{"version":1,"at":"2026-12-31T03:53:18.601085Z","data":{"world":{"joker":true,"zero_trait_out":true,"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Muscle"],"dice":1,"sides":20,"under":false,"bands":[{"name":"Fumble","up_to":9,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":"erosion"},"former_traits":{}}}}', '\x55b5b7b7b3ec3148b01ec0ad1f9e341b9b7b5153405df39967c865114d2dcc08'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.634844Z","data":{"number":24,"place":[24],"id":"647b3b21-8e5f-413c-8834-d7e9d6b221b6","line":"define -- {\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}","command":{"verb":"define","arguments":{},"note":"{\"name\": \"Saltmarsh\", \"traits\": [\"Sang-froid\", \"Street smarts\", \"Brawn\"], \"dice\": \"1d100\", \"band\": [{\"name\": \"Fumble\", \"up_to\": -1, \"fails\": true}, {\"name\": \"Success\"}], \"gauge\": [{\"name\": \"Dread\", \"min\": 0, \"max\": 5, \"reset\": \"session\", \"causes\": {\"Nightmare\": 2, \"Good meal\": -1}, \"at_max\": \"Haunted\"}], \"joker\": {\"glory\": {\"Dread\": 1}}, \"under\": true}"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdd2857f466f1e28bbde3ed320bd24967d4152f8e1e2afeaac0cd5f1c38a37f8c'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 58, 'defined.definition-changed', '{"version":1,"at":"2026-12-31T03:53:18.634844Z","data":{"definition":{"name":"Saltmarsh","traits":["Sang-froid","Street smarts","Brawn"],"dice":1,"sides":100,"under":true,"bands":[{"name":"Fumble","up_to":-1,"fails":true},{"name":"Success","up_to":null,"fails":false}],"gauges":[{"gauge":{"key":"dread","name":"Dread","low":0,"high":5,"start":0,"direction":"both","reset":"session"},"causes":[{"name":"Nightmare","by":2},{"name":"Good meal","by":-1}],"at_min":"","at_max":"Haunted"}],"joker":{"glory":[{"name":"Dread","by":1}]},"fights":null},"renamed":{"brawn":"muscle"}}}', '\x70c831bba87b7c6a2e70d7000b2ce48f8ddc63269fa0100caa8c24d2fab1389d'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.640725Z","data":{"number":25,"place":[25],"id":"aa4a758d-4cad-4cdb-8c23-ca5f109c2648","line":"sheet Ida Brawn=55","command":{"verb":"sheet","arguments":{"who":"1.1","brawn":55},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x69e953177d7cfb363ff109b1157ae388eb779a6f53c48d1bcee3abccf858dfdc'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 60, 'robur.sheet-revised', '{"version":1,"at":"2026-12-31T03:53:18.640725Z","data":{"character":"1.1","base":{"brawn":55},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\xc3f5d7ab75eebe64e93b925c753f272ff880f7cfe8cdb18b0c3bdb6dde65bee5'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.652610Z","data":{"number":26,"place":[26],"id":"d2b1de4b-fffd-4bc7-bfe2-17ed0cffabf5","line":"test Ida brawn 42","command":{"verb":"test","arguments":{"who":"1.1","trait":"brawn","dice":"42"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8860edee003b4c3062fc7a6016beb12c3d86542aa4a7e42d4149fc1a493cbbf'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 62, 'defined.test-rolled', '{"version":1,"at":"2026-12-31T03:53:18.652610Z","data":{"character":"1.1","faces":[42],"kept":[42],"keep":"best","typed":true,"total":42,"outcome":"success","trait":"brawn","trait_value":55,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null,"die":100,"trait_name":"Brawn","under":true}}', '\x11fbe368ef643506fbb0254c351b868c4ae12b2eff9a93acc781fb91e0ec671b'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 63, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.653406Z","data":{"number":27,"place":[27],"id":"0791d34e-dbd4-4f9e-87c3-c52a79cf8ff1","line":"retire Smuggler","command":{"verb":"retire","arguments":{"who":["2.1"]},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44545abc5ec1a2592e28339955ca9809f9a831a51fe21e8bb8ed39968aedead9'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 64, 'story.character-retired', '{"version":2,"at":"2026-12-31T03:53:18.653406Z","data":{"character":"2.1","fate":"retired"}}', '\x652dd4179530aedfc2afd4d2278a3114e02d0693fdb7b85618c3280b0d2804c6'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 65, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.654677Z","data":{"number":28,"place":[28],"id":"df1e57e9-fe5d-4504-bcd3-55b7f4cee8d2","line":"return Smuggler","command":{"verb":"return","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0a75546637f947eb45a00749be550234efcc8c507c57aecea3870300ec12e208'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 66, 'story.character-returned', '{"version":1,"at":"2026-12-31T03:53:18.654677Z","data":{"character":"2.1","as_npc":false}}', '\xce0eddaae48aee2abf762fe972877404b8e61ddfbbd78553ae3c6370f44567ea'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 67, 'defined.sheet-fitted', '{"version":1,"at":"2026-12-31T03:53:18.654677Z","data":{"character":"2.1"}}', '\xa86e9eb53f2184b3015ac588ff38adcf1d57247094a14f457bcbe38e87476b9c'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 68, 'defined.character-restated', '{"version":3,"at":"2026-12-31T03:53:18.654677Z","data":{"character":{"id":"2.1","name":"Smuggler","kind":"npc","sheet":{"base":{"sang-froid":3,"street_smarts":0,"brawn":5},"lost":{},"armour":0,"gear":0,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null,"offer":null,"aliases":[]}}}', '\x734d344287e82b5c577fdd58d699f210b43115255834baa79bf7c92b860f613c'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.678776Z","data":{"number":29,"place":[29],"id":"12700674-2604-4394-bbc5-95384f30c4b8","line":"roll Ida 1d8+2d20-1 3,17,4","command":{"verb":"roll","arguments":{"who":"1.1","formula":"1d8+2d20-1","dice":"3,17,4"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x77d56715d20d3832a842a026a333b2156c10b02210888fe7bbb07a1375f81e62'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 70, 'story.formula-rolled', '{"version":1,"at":"2026-12-31T03:53:18.678776Z","data":{"character":"1.1","faces":[3,17,4],"kept":[3,17,4],"keep":"best","typed":true,"total":23,"outcome":"","dice":[8,20,20],"added":-1}}', '\xa55492d95560c88d132d32854ca0bc0430d6c07fd2587225911efd8915fbf045'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.683906Z","data":{"number":30,"place":[30],"id":"fd4313a5-50b1-4a32-a15e-e978ee5b857d","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":30,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x915d88d107ba95e074624877e88c7eae1a2acc85f6460ee7bd1cc577ec2f0648'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 72, 'story.roll-logged', '{"version":1,"at":"2026-12-31T03:53:18.683906Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x9d7b151937c7017bed35c1ce132a8748c18bb88a732cfef6be5a878a59d177f1'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 73, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.722626Z","data":{"item":"ad03c1f6-56b1-4cba-8d76-d7728fd95361","title":"Spare","lines":["note secret -- Spare."],"cued":true}}', '\xd38a7e52dbd5f86d8e3c25ac71b86803f36c3414871193d4fc02d455de5fbd8a'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 74, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.753513Z","data":{"item":"db77deeb-4538-4f33-b09c-5b717d70c703","title":"Ambush","lines":["note secret -- Ambush."],"cued":true}}', '\x8013b15d6943eff7292385ceae4acd2febd37aa8a4f9d375e181f1b8b89ded94'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 75, 'prep.item-written', '{"version":2,"at":"2026-12-31T03:53:18.785398Z","data":{"item":"1cad2046-1f69-41da-ac7c-e5559e04e72f","title":"Storm","lines":["note secret -- Storm."],"cued":true}}', '\x40c4dd8ead99e42819eba9db34bf0877c4b0e38a22545439226fbbeb106badba'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 76, 'prep.item-annotated', '{"version":1,"at":"2026-12-31T03:53:18.807167Z","data":{"item":"1cad2046-1f69-41da-ac7c-e5559e04e72f","notes":"Let them argue first."}}', '\xe428bb2f9a3d716c200fdc8f91a0f0fe4772f10d8fd97f3221c95d046df7a4d8'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 77, 'prep.item-moved', '{"version":1,"at":"2026-12-31T03:53:18.816696Z","data":{"item":"1cad2046-1f69-41da-ac7c-e5559e04e72f","rank":0}}', '\x62436ea0b72462ecc2560de56ec5342c4d818571880f93b07a628b17aad5f47f'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 78, 'prep.item-discarded', '{"version":1,"at":"2026-12-31T03:53:18.831399Z","data":{"item":"ad03c1f6-56b1-4cba-8d76-d7728fd95361"}}', '\x6f3b44269ef26cf492aa4198f1514b4e81e793c913964a5bbee24b435919cdde'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-31T03:53:18.865221Z","data":{"number":31,"place":[31],"id":"73cef849-07d6-4f26-8119-774e176cc22b","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":31,"source":null,"by":"","prepared":"db77deeb-4538-4f33-b09c-5b717d70c703","held":false,"let_out":[],"shows":[]}}', '\x412fa6a2f2abc06d0f45a50c33f1bb7e743036730d02db91a86ccfdcb217ee24'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 80, 'story.note-written', '{"version":1,"at":"2026-12-31T03:53:18.865221Z","data":{"speaker":""}}', '\xf76638fb7cd77a3433ec728c35a3ee99b2a0bb7a49d5a9df36cb1c36462e7b1b'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 81, 'campaign.renamed', '{"version":1,"at":"2026-12-31T03:53:18.875931Z","data":{"name":"custom"}}', '\xc8ba9d9485d296e7910231e9534b98dfa7131eabc2904f6590346fca95818c08'),
	('dbd663d8-3f3c-4b72-9fa0-829c8bc0f8ff', 82, 'campaign.archived', '{"version":1,"at":"2026-12-31T03:53:18.881479Z","data":{"archived":true}}', '\x24d8f4b56bd18f47995a39953b1805fbbdd7a051e769a88ceea0589370b0827f');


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


