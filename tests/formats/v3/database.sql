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
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 1, '0e123bbb-1e7a-4351-bf65-41f534df698a', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 2, 'c97ada91-d1fd-4f5d-99f5-913dfdf90409', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 3, 'bcdb4714-67b9-4c5b-8908-cad9ad330590', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 4, 'ed6d8c01-914b-4175-941f-6afb63a4dbda', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 5, 'e8cee086-c051-4c17-b8ce-235c348a0330', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 6, 'bc930cce-eab3-4148-8542-07834bad2f26', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 7, '182c27cc-dc1d-4dc9-ba65-242b5f75d4ca', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 8, 'dbca4fa9-337c-4a84-bd3e-1adc810dacc9', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 9, 'da120e0e-aa3a-47eb-908a-4bb8ad4e03e8', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 10, 'f3af9f31-d32b-4bb9-a77e-96cb3b567702', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 11, '24dc8ea0-bf4d-40ef-96c4-d3108178376f', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 12, '888426d4-1a1c-472e-814c-db8ea1727d28', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 13, 'b9eee201-96f0-44c4-8fd6-11f2db6c7577', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 14, 'd4fff1ae-c711-4ef0-aa53-ea15f876e219', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 15, '4fed0c82-99d5-4d6f-8b66-bbb2d98fe2e1', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 16, '8cce7266-5c7c-4afc-b146-8d0c4e3fe917', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 17, '45eb331f-033b-45df-b6f3-d679158cb24c', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 18, 'f9c0356b-20e7-4f72-8224-b706306ce0c0', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 19, '15333fb7-c099-4059-8e52-51faa276fa6d', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 20, 'e10b9a52-708f-4a24-a84c-a8c9f727916f', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 22, '47584d47-12ec-4f3a-993a-40fa73032055', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 21, 'd2a36417-294a-4114-842e-8aca9dab7181', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 23, '8ad8d2f3-fbfe-4414-a8aa-854fca319b11', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 24, '2321a5f4-8f08-4765-929d-e738fd78a6fe', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 25, '37bc1742-aa8a-4b3c-8823-a427dc1eceb1', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 26, '80de1a15-e4cb-4041-aad7-8093538a4ef2', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 27, 'df0e99fc-6bdc-4f0b-962b-31572b575dd8', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 28, '9f8d7e99-2a8b-4c21-ba3a-4c8020360d9b', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 29, '4e16722e-ce99-4e56-8490-b551df71544a', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 30, '014ea506-c28a-4371-a633-fec5138f1c93', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 31, '8def9e79-6bd1-4632-ac79-9391b54a6f87', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 32, '73616aee-ca2c-4934-8617-ee93b44c1503', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 33, 'ca8abe69-0118-450f-a7a9-771613012722', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 34, 'df29d64c-6a96-428c-8c4b-d4c1a4a921bf', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 35, '4f07954b-dd71-4d98-ac4f-0881c71e7f4f', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 36, '379e3bf6-e6b1-4869-9701-1e4c3f407cab', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 37, 'b372e00d-ff57-43d1-ab1e-8eac3051d535', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 38, 'b823a681-18d6-4d10-a071-8220318d3dd3', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 39, 'a6fde30c-4add-4863-b09d-8f3023c85a65', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 40, '649665b4-a7d0-4829-8226-e8e61165a174', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 41, 'b0cbb4e8-c23e-4b4c-9ce3-8d0172be2dc8', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 42, '881423a3-bc30-4a10-bd86-37a3c9a2427c', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 43, '82066744-2bed-4921-bfb8-1b2a2e828466', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 44, '7c12db05-c49e-4519-9363-92e41c1051f9', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 45, '6a5888e3-fd32-4d85-8641-b302e04eaf3a', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 46, '5bc5f5fa-bd06-47a3-8c81-5ce5749b3dec', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 47, 'e5bcdcbb-d28e-405d-b9cb-ffae80e8f9c0', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 48, 'cc5dd5be-faa1-4d68-9c58-ff370ca3f231', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 49, 'd6d5206f-0e73-4937-acf7-d4bd985d7b83', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 50, '9bbc76f3-23e8-4cff-8d84-d67a15da8a7d', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 51, '68808d1a-6888-4a4d-b3ff-28d06d3e4b4d', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 52, 'c955d930-a61b-4d8c-80a5-c04b5e5e7d10', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 53, '36ffa862-ff34-4a78-88c1-2d799929f61d', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 54, '261f7b07-8b1c-4fff-90d3-8d5de284cc38', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 55, 'fa3f7628-785a-4616-ba59-c49aecf4618f', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 56, '84b29dd8-e9f1-4f48-be79-09bf10b9cc4a', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 57, '54e33015-07d6-4561-8c48-945a012a5d5d', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 58, '916993f2-b50d-4861-adcd-a49de07ac889', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 59, '7842989e-44ab-438f-9c39-cb59c35e405d', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 60, '8f6ff2fd-7e72-4329-b6e8-339227ebfa80', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 61, '99642af7-2957-47fe-b90c-44abefadbce6', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 62, 'dcaa01ad-6e89-48bc-90e3-aaebd21547e7', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 63, '650fd694-c510-48fe-8d65-839cc20b518a', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 64, 'ac879c1c-a469-49b3-9cd6-20a094f20a94', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 65, '073988d7-57fa-4ee6-b0f1-b73f4c74894d', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 66, '160e59d8-ad1b-4187-b40a-bf6ace4030b4', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 67, '3a752721-384b-4992-a530-d9263aed33d5', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 68, '730a7694-ce0d-4cd7-a52d-7ac5270260a2', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 69, '834417ed-582e-428b-98b3-f95f6bf73545', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 70, '45568730-9e59-4652-923d-9adc4f9ed576', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 71, '2deeeb63-b4a0-4050-a614-0d90b7f17a32', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 72, '32d2cd94-23ee-401a-8fc0-f1c377ed754f', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 73, '21ed445d-fe3e-4f00-a56d-0c8c2ac07eb5', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 74, '7f609f8e-4ab9-4104-bfa7-094571b5e1ed', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 75, '6f29e068-ca78-4cae-ba18-52231a5b24c2', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 76, 'ed5d8b06-23c6-4588-a944-fa74f59fe531', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 77, 'ea06e492-0bcd-4c03-bd6f-69eb1b17e3f2', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 78, '8b9f4809-c1c4-4826-bbd0-fb5fbdc427e7', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 79, '961aa56f-1acf-4c37-9900-44f861f07160', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 80, 'c07ae631-8258-4dc3-baf1-764b3221db22', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 81, '8de8d870-2dea-446e-b780-24ad49b19783', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 82, 'cff5a1bd-b814-4d44-931a-7360f1d03a89', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 83, 'ff97d55b-3c7c-4568-97c8-6b08c5090687', '{83}', 193, 194, false, NULL, 72, 83, 'chat.1', NULL, NULL, false, NULL, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 84, '8dd6fa97-6fa8-4a52-b801-d01b844ac50d', '{84}', 200, 201, false, NULL, NULL, 84, NULL, NULL, '4effd1f7-ddf5-467f-9805-3d7468845595', true, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 1, 'a9f11686-67ae-42e2-aa5e-e1ed269b0658', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 2, 'e55b0560-8366-47bd-8517-9c7f9bb3ad77', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 3, 'a325ea76-f6e6-40b8-ae62-dc6f3ec41a5e', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 4, '5ab332bb-ba61-417d-99e6-22ef5f8a5416', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 5, 'ffc8cfb1-8b1a-49d6-85e5-b49f5fe3e87d', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 6, '21295f8f-58f6-4d70-b186-da1900981b49', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 7, '819d7780-d1cc-41a8-a843-337daa467eff', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 8, 'a0f97728-fa11-411a-adba-da80318c53be', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 9, '2fb38549-b16d-4095-8d5b-94b82964dfed', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 10, '85cd6891-21c2-438f-aa10-af5ae755c89d', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 11, 'c0c6350d-b2df-4ef4-85e8-0ab79f3553d3', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 12, '0f5245bb-8d1d-4674-b073-d3eec714d5d6', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 13, '8e6ce3a4-3108-4d84-9238-c36a6549e232', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 14, 'c99696a7-30fc-4362-8939-cd7fd4eee190', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 15, 'bf4c5c56-8f95-4d43-b2dc-ccf25cdb260f', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 16, 'c25b9c1b-1c6a-4566-bb09-df5c805d19c6', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 17, '223f19c9-e7df-43a8-8847-c040f4ab532c', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 18, '48f03f73-34b8-4b04-9d62-72575864f7f2', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 19, 'e5b8489d-1ecd-46ba-8d30-b0cb800a365d', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 20, 'f4690f46-a8b8-4d56-8367-6e816a16f3ef', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 21, '8598eb5b-9af1-4962-bf03-323042c38e20', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 22, 'a7d07cf1-dcb5-48b1-ac30-2e275c7850c7', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 23, '7db34da6-027f-48aa-9964-f169a76d9c69', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 24, 'df1fc10a-d4a6-4e12-99b3-7a7370540090', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 25, '548d9071-4e72-4ae6-9e5b-916b37cb3a77', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 26, '8c3fe9ff-4727-4f57-b66d-e7f04338c673', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 27, 'f1705dc4-186c-49b9-919c-8877b7c65d28', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 28, 'debd4c46-c950-4589-a07f-e8d745411e56', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 29, '81f8ecb9-870b-4e04-86f7-ea992663bd46', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 30, '1d053941-20af-4cf8-94f3-231913250ed8', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 31, '6c7f7dab-a819-4a69-9afb-a3782e45aff4', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 32, 'd078aa2c-c3dc-45d4-8eb3-b8aa019d82dc', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, 'ed490497-1753-403d-a70c-750397f12d90', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{51}', 'star', '{28}', 'true', '', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{52}', 'star', '{28}', 'false', '', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{53}', 'star', '{41}', 'true', '', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{54}', 'fight', '{26}', '[33]', '', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'robur', 'robur', 'robur', true, 203, 84, 72, 3, 72),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'cad230d1268fefca3117189dbef490da1ea2c36798d98e38de97176a9cffbffb'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f4406d235a9020eb56a6621a031916409f553960dff3f0edd1da4e5082f8f22e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '098690d47aaf4897353b0fa2769f756d9766c5cc3cc2d5223dcef74e0a64a8c9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '3cb172e4bc11ec93126281e0208eb839c70d22fe276a017461c201e4f140015e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'a730a533effd571c25d5dd6f54cdd3e888219edd67b0526edc8f66e2345f9310'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', '3fa19ea5c48d1a818b5f496be5962eb525d390d0e3d47d575b00be867496e52c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '69b3ec60a3e71ea23fd317fc486309f85d4381356ca65a4d08197de6735fb4dc'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a9f57db2cd7499695a2df2f3459a3102a5bfb55e9ac2bdc46fc33f6ad1a33cc9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '9db6f709c15bbefeb54483e43e8dc79f5b368143667678dbefdb5fd8ec16f2ce');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '1.1', '{81}', 'epilogue', 'She never flew again.', true, 81, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 70, 81, 70, '{81}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 81),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 71, 82, 71, '{82}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', 72, 83, 72, '{83}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', 84, 84, NULL, '{84}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{33}', 1, false, 'won'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 1, '{26}', 'On the stairs', 1, true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{38}', 'threshold', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{39}', 'threshold', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{40}', 'rescue', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{43}', 'threshold', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{44}', 'fate', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x521141c524988ae1657abb64dfbfdb69661cd5d474254b308ebc35a9a9beb9d8', '763e8fc1-f41d-44d0-8116-252f37f1b0bd', '2026-12-30 07:04:17.431224+00', NULL),
	('\xca979383c86e4231c0ff29e12a0c1954f88cf15586099e8e2f85af37c7fe1c35', '763e8fc1-f41d-44d0-8116-252f37f1b0bd', '2026-12-30 07:04:17.466326+00', 'Léa'),
	('\x9b6734a264390fd6ad36fc3022948d38c7518a629bffe7b5527d686e2c73c9e0', 'd33bedd4-02d0-4754-b678-3b01e281a220', '2026-12-30 07:04:18.513071+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '1.1', 'Aïsha d’Ys'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '2.1', 'Tobias'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '3.1', 'Sailor 1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '3.2', 'Sailor 2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '5.1', 'Mistake'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '4.1', 'Vane'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '4.1', 'Captain Vane'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '55.1', 'Guard 1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '55.2', 'Guard 2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', 'Coat'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '62.1', 'The sawn beam'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '76.1', 'Mole'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '1.1', 'Ysolde'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '2.1', 'Bram'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '3.1', 'Joss'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '5.1', 'Courlis'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '94e1c1c3-a57e-4390-a668-ba158998cfc5', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '4effd1f7-ddf5-467f-9805-3d7468845595', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '46ac1cb1-ec07-415b-812f-c568b0606336', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 'ed490497-1753-403d-a70c-750397f12d90', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('d33bedd4-02d0-4754-b678-3b01e281a220', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '8d6945bc2346042e57b9a25ba91deb5aaf0cfb95872b8cdb521c1f05dbeb30b8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'd9454719720933212768c0dfc209c91eeac64e5a47d11e916e8d95d5207bb9b2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '619548ed1a95b516b585c9629b7483c16298cdb84c05b067879f50e1126acffa'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c8bebfff7acec56e87954aa96e7e281b0e06e171699741b260ebb6789d99cd11'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ab24c2f3fa4777496f553769cedfa7f5f9735976e341dd6ff3bbaac19521d4ba'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ab521489c847b0650d4dda3f92d88470a1abc2cb8bf86becfefdff68ebd51304'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '94d096f70f29e3706d2b18f0f56254992a9a03da1fcecaea4ef349c42510c2ff'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'e2ea9e5ebb86e1da32d91d6761214849c2fc322269b84ff1a1bfef668bb9a2f3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ac8df3af960bdab2f4ebc60973a32c23d0734e4383676cfc89fbd7646d397b20'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '2df33da25bbf9dfb7548a47ec4a3f293747f261b6055d9379720fa4db1c999b9');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:04:15.139147Z","data":{"name":"Untitled","system":"robur"}}', '\x2cbebada92b31c70d6669a25493bd2cad13fe3ffc6953e0aec1280e6143bc325'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.139702Z","data":{"number":1,"place":[1],"id":"0e123bbb-1e7a-4351-bf65-41f534df698a","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x18d3776795937deab57ddb4b1e2d09ec20b23e059d31c92f66745a6de20c037a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.139702Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2d5e607384d4dc7a22bc056e00a04c657df15165aace6a146ac0867f3e0303a4'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.177780Z","data":{"number":2,"place":[2],"id":"c97ada91-d1fd-4f5d-99f5-913dfdf90409","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41c5dfee21da52bfc948361e7f669b950a6ff89a4fae4f0fce3b0d87ed5a808f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.177780Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8915dde8fcaca7b5da6eefefa0b88719559843bbb608feb407acfbdc6645a412'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.192975Z","data":{"number":3,"place":[3],"id":"bcdb4714-67b9-4c5b-8908-cad9ad330590","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c3a2cc829ada0b9e834a5cce4dc378c9738267af9de1dd19f9fcbd668ce3e52'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.192975Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x424c6aa326410458f1f763a0e9f6b172a144194f44be604460564013e2816ee7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.192975Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb73a2d7fbdb4d7a5c545c1ce7f38193a44eaf388a39aa34443cbaf5feeec45a3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.199192Z","data":{"number":4,"place":[4],"id":"ed6d8c01-914b-4175-941f-6afb63a4dbda","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5856fb00858d55f3fe119138788590147bc195064c4c3c8d7fdfe910171bd1c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.199192Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa27882356d7c8dbecf1ecd30ffef4feefa2168bf89126d8fa7f122b0eb14f302'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.205128Z","data":{"number":5,"place":[5],"id":"e8cee086-c051-4c17-b8ce-235c348a0330","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x422b5bb77fc6af349f1ec813737dccc605c38e7c27c6d0d51c5229d990fa1229'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:15.205128Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x056689e1a28f7d0e87d00e9f26589aa254fdf75356ed69af3cd5775c8a6e3179'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.211728Z","data":{"number":6,"place":[6],"id":"bc930cce-eab3-4148-8542-07834bad2f26","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9b6f591ca2f7817413853d6d7f0c850a3bfcb7bf2a401b3c45ce50ca35187a8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.211728Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x70e67226bddbc847c533d274e605589e71960a8d014b7d978fbcb3d65a65718e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:04:15.211728Z","data":{"character":"5.1"}}', '\xa43f290af37eadad432aa3e896050760098a3ee006444bffbbfee414e8a50167'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.274608Z","data":{"number":7,"place":[7],"id":"182c27cc-dc1d-4dc9-ba65-242b5f75d4ca","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x913a99244ebafa2f07cde2b6c8d7c6d9d2b6233c401c45fdda765176766e47fc'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:04:15.274608Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x256b85f283c77e6900f5371b633db9d75b3c3ca31cb37d4ed0acf3e7873908ea'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.276979Z","data":{"number":8,"place":[8],"id":"dbca4fa9-337c-4a84-bd3e-1adc810dacc9","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd4aa7e95d1b9b8b389aa6a3faf204732edaf97d487adbbc69ed3084740bf130'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:04:16.110984Z","data":{"character":"55.2","benched":true}}', '\x4eed4c97a76aecf5b26ee8b53045af30d32aebc5bdcf2c35f7c9c0cb6273d17e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:04:15.276979Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x676968fcb36f53d177fa9ae8cc789276c9458bbc282da259c2c4942b3b372e24'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.278669Z","data":{"number":9,"place":[9],"id":"da120e0e-aa3a-47eb-908a-4bb8ad4e03e8","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd8f4c0be9d79435276807123009b11afcea308563be09378292d843a18033ab2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:04:15.278669Z","data":{"rule":"nemesis_lock","on":true}}', '\x27b39e8f6f76c409f63abbdba64a7d2bcdc47aeb7b90e0344317a156e2db4e81'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.279243Z","data":{"number":10,"place":[10],"id":"f3af9f31-d32b-4bb9-a77e-96cb3b567702","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef80160d6698bacbf7fe117eae806e8e0013cd62e8fd0bfbf9c782181247ca1e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.279243Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x1aefa8136a13540f298f6c5d116cbe0313d7e862202461b435ea0292be5d8a22'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:04:15.279243Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x8663a0116de07793336dfaacc3e4af5ece67bc28b63f0fd464f80c34cc475264'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.318784Z","data":{"number":11,"place":[11],"id":"24dc8ea0-bf4d-40ef-96c4-d3108178376f","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2d4aeb2f59eaceb20fa0fe4183f1f7f133fd772d01867a60e1d8d22d213b754b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:04:15.318784Z","data":{"rule":"zero_trait_out","on":true}}', '\x04172ca1ef893e8441ade7314c0944dc2657def95c668a93557dc2ba4f3837f5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.319702Z","data":{"number":12,"place":[12],"id":"888426d4-1a1c-472e-814c-db8ea1727d28","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc1110ac43b7498634da910d3b44bbc8be949b850b8f80c72008c2c329f381a3e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:04:15.319702Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x9ef36cdcd7a6ba2c07153a86f9a7d474b00bbbb7f550a697366049e18dcab52d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.335686Z","data":{"number":13,"place":[13],"id":"b9eee201-96f0-44c4-8fd6-11f2db6c7577","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d8dab75dfd55c3d1c892bc258391b1e3a6778d4b5f172a99a1388df59c32422'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:04:15.335686Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\x8b47a3acbf99ad35af237e63df87f20f35beba3df33f0eb6519cece9580bb44e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.335686Z","data":{"gauge":"alice"}}', '\x31727dc9843a383ab7b8fcb0e5c164d6a5722dcfee961e0a168f7dbac84e94fb'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.339531Z","data":{"number":14,"place":[14],"id":"d4fff1ae-c711-4ef0-aa53-ea15f876e219","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc31517b68e29cf27526849560e14c8952ff7b98343edb9d981d6322cc5ead61d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:04:15.339531Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xfe40124d5c9c129da6384f1cbe4ce26ba9fc2c367d8be17add1309799363c633'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.339531Z","data":{"gauge":"alice"}}', '\xd0b0d760d4cb7eb7fc025030ba0af3b3b3794f86219f8702f3ee4c532893ab6b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.339531Z","data":{"gauge":"vertigo"}}', '\x8bd0e886992ac4fa3ceb4e9b6da79d7193869628d7a6ae89b5bbfa4dd028b4e2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.346569Z","data":{"number":15,"place":[15],"id":"4fed0c82-99d5-4d6f-8b66-bbb2d98fe2e1","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb37a4daf023ff4255ddbaaf060bff842e93e214e7e7100f0be1f6629ee3a884'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:04:15.346569Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x723fddcd4fbd786f467b086be3c2c78e8aab6b7fe88cb82ff1ab1a2810d5e1cf'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.346569Z","data":{"gauge":"alice"}}', '\xa2817d6dd289ab4c27e5e34c1963089751aeaf8ca5701ed85e7b321d344e05c4'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.348631Z","data":{"number":16,"place":[16],"id":"8cce7266-5c7c-4afc-b146-8d0c4e3fe917","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xce53e6e9f6e3b297e41876f28bc93b2f248dc5a9fd4b198e280dbde82fb08eb5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:04:15.348631Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\xdf87796ff864b317cb84661abc496f338f3d138d5102821c7aaf6bb945f4194f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.348631Z","data":{"gauge":"alice"}}', '\x8886a1e7b9393b5e7c423f281e719261133f5fef8dcd9cefdd7ff512bb379324'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.353000Z","data":{"number":17,"place":[17],"id":"45eb331f-033b-45df-b6f3-d679158cb24c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x499822b48cde3739a870f4f833fd93da33f968105d63ecdc5334ae1cac068f58'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.353000Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x76e971e494dab7adaeb7fe9db5ea3af4a0f6420fbcf6746dc9a90b101e2ea187'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.787063Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x4d4e3ce879f3fafb6fd20da2a547448d32a9225ad24f70a100ace59426ce9fda'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 203, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:04:17.140712Z","data":{"archived":true}}', '\xd86a8ba3661234dea8aa364bbaa7c68acb9eba1fd1215c43cbc854d9b43cf8bc'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:04:15.353000Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\xec126fc5fde490e3ef76d7279b0158c272032485b7fea40847ec5546c9b4ea7d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.402675Z","data":{"number":18,"place":[18],"id":"f9c0356b-20e7-4f72-8224-b706306ce0c0","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b71c6e4e5f84276ee354a442f62c6111fda62314178c22a8af77b88841ead0d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:15.402675Z","data":{"speaker":""}}', '\x088528d956a4eb758c4a8a62dea9d46e03cbe87c4c62256382ec394191cf1400'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.403626Z","data":{"number":19,"place":[19],"id":"15333fb7-c099-4059-8e52-51faa276fa6d","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b510fb08def27fc1ab23972dd746b44e6e162cce802a21320c12c6df6814294'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:04:15.403626Z","data":{"action":18}}', '\x700c93d05de0f3e6886ec568a7ed631759d6b9430d78e5b700514366b3c25859'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.457429Z","data":{"number":20,"place":[20],"id":"e10b9a52-708f-4a24-a84c-a8c9f727916f","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d43592698a3d26822b790c59b4065f93245ca715cc057f9b02be14260fdfe31'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:15.457429Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x9890f5c05d19354bb25d80e8de574280a23133dc633355508f5ea25816c66f70'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.457429Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\xd1481b8491e4b3e60d47233b3ded6e4265d79f4ef6b1179930fb83acc0c4ba61'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.461312Z","data":{"number":21,"place":[21],"id":"d2a36417-294a-4114-842e-8aca9dab7181","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7340adc31788e802aab84e0526438a941c5e2f1feef7518cb29a4e5b2b011944'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:15.461312Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xcb7db64ff22e6ab190f87392169a4443e5e255e03c1362f746b7099b97b9386e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.465272Z","data":{"number":22,"place":[22],"id":"47584d47-12ec-4f3a-993a-40fa73032055","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1695d281af6ccdf157eb87103d48e7b0c3154acbc195aeaacbe6f40343b1437'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:15.465272Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x69a10e8ec0011a17a1443021326e691532acc9a86060a30379ee942776a1b5d4'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.466232Z","data":{"number":23,"place":[21],"id":"8ad8d2f3-fbfe-4414-a8aa-854fca319b11","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5c4dc5df25430f622aca65ae9bf25a1958c8492c15c8abdd2dc5fdd6a472841d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.466232Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xadfe1428f198b0f23b51ccfda7ae8c523ce156cbabf0b5747c27fcac3f2da9a6'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:15.466232Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x8835254c00963be8f201320eeffc0d49d8de4e5ef553a9584f2cf6fe31e88baa'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.548714Z","data":{"number":24,"place":[24],"id":"2321a5f4-8f08-4765-929d-e738fd78a6fe","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdad9cf70a218fc1db0b27fa3db23185565901cbf93a308435b1642e1baf224bb'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:04:15.548714Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\xfb93eef23dc5f5d26a8e19bda6637a629c10c40c865de3719117443934c99dab'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.557063Z","data":{"number":25,"place":[25],"id":"37bc1742-aa8a-4b3c-8823-a427dc1eceb1","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf9c85016bd826343bc40aaf96d8207fc48fade83023a3f48236fa4b7c43fcc37'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:04:15.557063Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x7c9e0ea900fe538b3ef1dfcdbfd6614cf8e04a46a8b756a6adc1c04d34d3e6cc'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:04:15.557063Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x9fbafdaf87620eb54210510f0a67a21a4dd18cbe2688e688f7dede1ad463a2e8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:04:16.110984Z","data":{"character":"55.1","benched":true}}', '\x6baeaa69d58835988e24be1cc2fabba00329f98ac7515bc20f88d609d87b3b3b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.569046Z","data":{"number":26,"place":[26],"id":"80de1a15-e4cb-4041-aad7-8093538a4ef2","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x543e11dfbdbfe01a8377bea199a54d07578848dccd2c5303c0805cf728a181dc'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:04:15.569046Z","data":{"title":"On the stairs","lasting":true}}', '\xf384e243eca48f4e81f9edec1e858e217a2b76a57e1a88371de8b45e61e1ad22'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.578004Z","data":{"number":27,"place":[27],"id":"df0e99fc-6bdc-4f0b-962b-31572b575dd8","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d4a760c4943f5d4c6c0e1d2946f811d3baead846a9a01dc2144e7bca327645a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:04:15.578004Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\x331dba3f197d2ec33f138f3ff32beb9c8a343a2872234592bd814310ccb817fc'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:04:15.578004Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x76530e93728a3768997350e3092d4131c94ce705b26f135bc9342a5e718b10ef'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.579425Z","data":{"number":28,"place":[28],"id":"9f8d7e99-2a8b-4c21-ba3a-4c8020360d9b","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc828f01a04b70facb38a5e898140bd5ca35b81823074b421c77dc06f680e9e82'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:04:15.579425Z","data":{}}', '\x1eaafe5137d1a1e6d482d601febaa90198cd036240ff9592f837589364186872'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.579732Z","data":{"number":29,"place":[29],"id":"4e16722e-ce99-4e56-8490-b551df71544a","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1bcd2649212a739976e64bfbbe2e5790857563f7087fe8d99eeb4dd6d4d3c7ad'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:04:15.579732Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xcbc70b8acc09631d970aaabcc93d2f14060bf340ef0f1e63ab58673906e1e324'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.584383Z","data":{"number":30,"place":[30],"id":"014ea506-c28a-4371-a633-fec5138f1c93","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc873f88227550a5c25ad04b4accc91f2b3dcd7f91e5068cb0c24c32147420652'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:04:15.584383Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x1ecdd7465fe156f7f5b4d1cca65bb748f4bac74e6d6e1643ed0ad983fa3699d9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:04:15.584383Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xbf5045f54eb7cfc54fd88b3ee2f4c83b2dcc7b7bf14c10e343d416043c62785a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.600276Z","data":{"number":31,"place":[31],"id":"8def9e79-6bd1-4632-ac79-9391b54a6f87","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x943ea4f5c576aedb83485b8c623d3e9b3704cdde237dbe186482bf374874d658'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:04:15.600276Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\x80649a4519cf782ca39aa2d51af9fad166a44dea5056dcc6f13f4564a2f4fce6'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.602376Z","data":{"number":32,"place":[32],"id":"73616aee-ca2c-4934-8617-ee93b44c1503","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa24ea76fe776a2e7a1d3032b83185d9026181346d448475e7f5b6d8e547b599'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:04:15.602376Z","data":{"character":"2.1","use":"defence","target":null}}', '\xef601a786e8e59683820f85619333af573b9834d442c95a56c4270e5514bad58'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:04:15.602376Z","data":{"character":"2.1"}}', '\x54ab7d8d496e1f311da3f714d15319611fe01f853d972ca4fd2f7ba89ef7594d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.607498Z","data":{"number":33,"place":[33],"id":"ca8abe69-0118-450f-a7a9-771613012722","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5e14bd82f7819cc4e593add151c5cd69cfe2023c882a257cfe0639421a252d9d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:04:15.607498Z","data":{"result":"won"}}', '\xc10fa06d2cd876bc6cf9bab598e45b46af7c089a6df8394045efabdacef661db'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.613729Z","data":{"number":34,"place":[34],"id":"df29d64c-6a96-428c-8c4b-d4c1a4a921bf","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa4496014b16b01a9066f4996a58100fe00849026e54cb2295783fc7c54ddcacd'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:04:15.613729Z","data":{"character":"1.1","trait":null,"points":0}}', '\x6a70071a753690e88d7fc3a421b35c3984e61b66a86429bced1279128704096b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.618767Z","data":{"number":35,"place":[35],"id":"4f07954b-dd71-4d98-ac4f-0881c71e7f4f","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbed294e9c6da2dc49e2a96d186865c86ec759a4002a21f6b403a58ce3c39b9e7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:04:15.618767Z","data":{"character":"3.1","fate":"retired"}}', '\x3de89d23c043335171ce20990fcb9f72bd87d6f3fae6612bf42d49d9280dc694'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:04:15.618767Z","data":{"character":"3.2","fate":"retired"}}', '\x4c17eec344a5431c4128d867b8079931de12fb1256d50d1d2492d8857e316d30'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.627846Z","data":{"number":36,"place":[36],"id":"379e3bf6-e6b1-4869-9701-1e4c3f407cab","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8bf704bdbb781277c827a54b71d9be092d993edfd89f499aa11d9aa9b440d1d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:04:15.627846Z","data":{"character":"4.1","sheet":true}}', '\x5e6451fb6e46873bcaab9a86d39ad66a81d64545b6641cd8a0f997888f67604d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.667555Z","data":{"number":37,"place":[37],"id":"b372e00d-ff57-43d1-ab1e-8eac3051d535","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cebe1dd140e238409a376c3118212b787b9344a6f7e2cbcfb31662526ab26c8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:04:15.667555Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x818bab417fce3dacbe6072c65475729f54aa7b06f7ddfb55b0a449bbf7ec4a4d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:04:15.667555Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x0bae032ba6aa191af029f52e29677e87bedda56ded9bb72ce98ccf8119805012'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.716527Z","data":{"number":38,"place":[38],"id":"b823a681-18d6-4d10-a071-8220318d3dd3","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd06d2b5e78abea689974ff49c3e94d8985a50cf1d807546e095ba104b3ff32b1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.716527Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xb80de7aadc6af50bd62e0c47d2d3d02b226c33805eae233afffd7419913da818'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.724453Z","data":{"number":39,"place":[39],"id":"a6fde30c-4add-4863-b09d-8f3023c85a65","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x38b1e61a0e5b02c3e5d148a89a2100815d8caa2c03b01ddadd3844dddddadf13'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.724453Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xf6584b024f57e3146cf2b3a5691f03dec53c94fe7cce31dd3dfd0051db5d06f0'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.727083Z","data":{"number":40,"place":[40],"id":"649665b4-a7d0-4829-8226-e8e61165a174","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x967f7c3b58d5c815a834c5f5361e4c683d7a6dd5eadf84f8758479bf5d42f039'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:04:15.727083Z","data":{"character":"2.1","helper":"1.1"}}', '\x09138edaffd11f5606a3b5f898845e669cca21f965993b522706e316bb62b206'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.727083Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xde55d98cf4f8ba98acb087296bd2090b04232cd5cf6083e2403f2c0d51d936eb'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.730518Z","data":{"number":41,"place":[41],"id":"b0cbb4e8-c23e-4b4c-9ce3-8d0172be2dc8","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6996ea57a85a3593d44cebdb60442f9c93c8b8e07fcf438027378cccdc390135'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:04:15.730518Z","data":{"ends_fight":true}}', '\x28a0d8bea6d1093ed06fe8c542263114abc79bddc362649231a3b0e9e29b1b7c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.734624Z","data":{"number":42,"place":[42],"id":"881423a3-bc30-4a10-bd86-37a3c9a2427c","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xca8fa64b4b662095f54f1a309d3020afc49cc2ac7886a3a2ab8fb7bfddd0f612'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:04:15.734624Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x21ac478a21a1dacb724820cefb4fb02cbe0910a9f3cb661db99f596a610d0bfa'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.734624Z","data":{"gauge":"alice"}}', '\x00a61334d3f411d6ccbae87b533c408eb44c0dcceffec4c2515f48f9b30e6b3e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:04:15.734624Z","data":{"gauge":"vertigo"}}', '\x21aae8f0ec89f9efd8f69257a188ac5289a61c6997979a0899ac73b30b7e1f02'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.773869Z","data":{"number":43,"place":[43],"id":"82066744-2bed-4921-bfb8-1b2a2e828466","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd30d019498dce25bd1a2432080cc73f337b25a983d68527767c4eee7884373f7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.773869Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\xe81e7e4e864868297ae5778d998e917388cd7285b33732dea3ecfe46d529d1a9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.778708Z","data":{"number":44,"place":[44],"id":"7c12db05-c49e-4519-9363-92e41c1051f9","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x31de9309f909c329476490ee3d3870484e41ec17a82ebf814fd8c0969fc1c053'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:04:15.778708Z","data":{"character":"2.1"}}', '\x1e5ae8c2604288ad7137ed3183d01cb411e6db088d8c42d6028d2e61677f3772'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.783328Z","data":{"number":45,"place":[45],"id":"6a5888e3-fd32-4d85-8641-b302e04eaf3a","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde01b6cabbbfba87230178180383766b64f88e3e7686409609c6e3c054260201'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:15.783328Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x61c3be40c8e0f2b09a22c6a5d0c11c230cb4975d09ed571138aecdbc2505f7b5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.787063Z","data":{"number":46,"place":[46],"id":"5bc5f5fa-bd06-47a3-8c81-5ce5749b3dec","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x423a8ac2e35a240e3696bebb10289748c2ebf91b85dac2a43b1a7a244169f624'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:04:15.787063Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xb824823894071fd963f39e1c93e20a38a81c3b4c4e75abc7d893654eb2626b8a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.858971Z","data":{"number":47,"place":[47],"id":"e5bcdcbb-d28e-405d-b9cb-ffae80e8f9c0","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x756ad8767c60cffda08a285740c66873e9aa0df6a9457b34bbb5ccac0ca0a496'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:15.858971Z","data":{"speaker":""}}', '\xd2769780f76c30d8a3cecb805cc9bdb088ac0f6cc6da7433c81167e555cf3647'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.859857Z","data":{"number":48,"place":[25,-48,48],"id":"cc5dd5be-faa1-4d68-9c58-ff370ca3f231","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb217433cc2732b52af59d9c93a0b5a2806b252fbd53028d7ba000a31e740f758'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.859857Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x0dcd2f4d82e1cdadcb1d1527b7b56f06edfc291f3b8829805be3061e8ec08636'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:15.859857Z","data":{"speaker":""}}', '\x0698e6212ea38e780d220d95cfc6e88f2c8994752c403bb3b7967891a201c8b2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.976934Z","data":{"number":49,"place":[49],"id":"d6d5206f-0e73-4937-acf7-d4bd985d7b83","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc8d982dd042552b400737bf5f53c480f45dff6d5c02d77fd5c7ac8478989f017'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:15.976934Z","data":{"speaker":""}}', '\x1fa0eda08e983c5002aec9c6debd24517df0b9bb7744b8fade5080e13a7a990f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:15.983586Z","data":{"number":50,"place":[50],"id":"9bbc76f3-23e8-4cff-8d84-d67a15da8a7d","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0e7b38eb139ff35298cc627cda31b202600ab5386793f806fa6a8bf2a1a63b4'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:15.983586Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\xa3b0ed573c68b71ca37458666646917431ff80e9701cd3ee2a7ef154d242f7ef'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.033573Z","data":{"number":51,"place":[51],"id":"68808d1a-6888-4a4d-b3ff-28d06d3e4b4d","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xccc5deee3e9ff9853d85925bb009a255ecc3332faf06e82c0f1b1fc8d0e5d7a2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:04:16.033573Z","data":{"place":[28],"starred":true}}', '\x0855ad18d5d7caed612fca16b25b65d825d86351be038f50ed5bb46f9a24fa58'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.045239Z","data":{"number":52,"place":[52],"id":"c955d930-a61b-4d8c-80a5-c04b5e5e7d10","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe22dbf90df41df6ad4bb16f238c2b79f91c4e60307e49dce19b6844442244b6f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:04:16.045239Z","data":{"place":[28],"starred":false}}', '\x47e869c4c356d7ed9c37d7626072c7669b125037463d7985878ba3ce02bfb692'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.057999Z","data":{"number":53,"place":[53],"id":"36ffa862-ff34-4a78-88c1-2d799929f61d","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e3c10771878e6cbea2f87a57c2fbfe4fe4d143d68203208b5e2af0a924cfc22'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:04:16.057999Z","data":{"place":[41],"starred":true}}', '\x53e6f0ded66a8135d0dcf1449a447463d9d4b7259720cded898b66f2008143d7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.071784Z","data":{"number":54,"place":[54],"id":"261f7b07-8b1c-4fff-90d3-8d5de284cc38","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf32013edb993927f844c13410f9f90bb2b9eaf7e2ddee451058e1ef279825be8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:04:16.071784Z","data":{"place":[26],"last":[33]}}', '\x9e0926fb85e4663f43e7bb69eaffc1a679c42f0afcc6ba4df60d68e8d61a3a00'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.096436Z","data":{"number":55,"place":[55],"id":"fa3f7628-785a-4616-ba59-c49aecf4618f","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6aa6856c77e7088aa0fd009c2cbee6ea063cc353b91f97df794ace1e2b3ecaf9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:16.096436Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x04fa4cffd59bf0d29c8c3f0f02ae8050ff91c46be5fcd437ab9752732def5d1a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:16.096436Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd632020a773f1e18566847d82f0895cbdd02430e0ad059ebaad2c355dba18eb1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.110984Z","data":{"number":56,"place":[56],"id":"84b29dd8-e9f1-4f48-be79-09bf10b9cc4a","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4b11931902771f6463560a63fe0586d5df148ecde2459148233de43f863fb10c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.112115Z","data":{"number":57,"place":[57],"id":"54e33015-07d6-4561-8c48-945a012a5d5d","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x192c2735df7fd56450729f048ef5c80adcfc35a1c7c57fa4812aeeddfd38c5bb'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:04:16.112115Z","data":{"character":"55.1","benched":false}}', '\x5a075d7e0ebc0bb1106c33d5ca7c65bf57362254654034d905aff164322eaa6d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.112931Z","data":{"number":58,"place":[58],"id":"916993f2-b50d-4861-adcd-a49de07ac889","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c4b9f0148813c8cefaa23f5f076f69af835a445fad68dfd617824d952bb5ea9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:04:16.112931Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x525bcd61fca7bcdb919331153daefc8010e9603dd8295a96cef59270a1d5ff5c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.115208Z","data":{"number":59,"place":[59],"id":"7842989e-44ab-438f-9c39-cb59c35e405d","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x864663079c64b9099105459a05f99fd706efc6b525079b8c4c846257cf992d6a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:04:16.115208Z","data":{"place":[58],"words":"They all bow."}}', '\x3ba45d24be9df133acb7e2ea2e6f756498eaa10a806c644ea31103920b808cb2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.150769Z","data":{"number":60,"place":[60],"id":"8f6ff2fd-7e72-4329-b6e8-339227ebfa80","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d73ad14f31be0841a1b9facfa7853687788e75b5f0bbc3c5ecddcd9bc257c6a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:04:16.150769Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x22fdf5c6d88fa95d101075620a470a0014d787416e2ddaf35b360c34bb7fb791'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.172610Z","data":{"number":61,"place":[61],"id":"99642af7-2957-47fe-b90c-44abefadbce6","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x356522396d1d7e39addbdf9c1d32df5ef38b44864c26b6f00f5a7e4ea54725d5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:04:16.172610Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x976fe073de2aafbf8a601463a63b211032a1fc62deb3ca3bdf233527ba739639'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.194061Z","data":{"number":62,"place":[62],"id":"dcaa01ad-6e89-48bc-90e3-aaebd21547e7","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c5466be2e124aa6c08c670afd97d5ec6a57d67fa30e598048cfbfad21bd9ec8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:04:16.194061Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xcc04aaed68419f6f88e5f625956998b0fd9107144c981415464b3c5cdbc2b683'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.216280Z","data":{"number":63,"place":[63],"id":"650fd694-c510-48fe-8d65-839cc20b518a","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf94b13ca16cb1c6e5f02ec415aececc1ddba495dd90c3566f4b62182938082a8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:04:16.216280Z","data":{"item":"60.1","holder":"1.1"}}', '\xc2d24bd30ad853d2dfb26c752a8f77e67e55ab723634f556507f3f4f1dff4bf3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:04:16.216280Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xf3cffbeb537d1b03695716e0c596064761544c9dbd55b1c79494ae84895196d3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.253568Z","data":{"number":64,"place":[64],"id":"ac879c1c-a469-49b3-9cd6-20a094f20a94","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe42912d9ed90b641268e23fd34f4a923a2043f011a0d916045fb74835ef6987b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:04:16.253568Z","data":{"item":"60.1","armour":2}}', '\x735a838def401121d7ab9552f0938b51b8069e18901cd433bad1ef3bc0f09872'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:04:16.253568Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xd1fda74fb73b4f0e19eb8d5e60e843f3d1e9065625dfe6b3310edde0e646e9fe'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.280454Z","data":{"number":65,"place":[65],"id":"073988d7-57fa-4ee6-b0f1-b73f4c74894d","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x22e5881b2265bc8bd2417d846376b58e39ede812b7be266e0376d684c5e6811f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:04:16.280454Z","data":{"character":"1.1","for_gm":false}}', '\x84ade81c0e0e5bd61c6ab2cb4c65a2bafa78dde44781349bad106c7d9d9ccef6'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:04:17.480825Z","data":{"name":"Untitled","system":"reves"}}', '\xb52792990ae9976ed8630502158c6488e258da334cfc832b9421beeff5a10c4f'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:04:17.612553Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x7c30bc1875e91c861af567a2f6646e499ce23635ec48edbe51297644c2e98828'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.496361Z","data":{"number":66,"place":[66],"id":"160e59d8-ad1b-4187-b40a-bf6ace4030b4","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf538a6f7e16f9a302159b5f2b4272ecdd0b93029504a7992593f9c0b66b568e4'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:04:16.496361Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x1227c24e1e263ebf6d3896fc96791565122d5b3135c4606d5d3cb68a783f492b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.563684Z","data":{"number":67,"place":[67],"id":"3a752721-384b-4992-a530-d9263aed33d5","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe60ed525786e8aece7a9573441017a6b5964c95d9ed84fc70b1be5e222354b04'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:04:16.563684Z","data":{"thread":"62.1"}}', '\xe62da01f2aa851c1dc0a984febdd8f173175cf819fd8224d403479b9447149f1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.583759Z","data":{"number":68,"place":[68],"id":"730a7694-ce0d-4cd7-a52d-7ac5270260a2","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x73dd75ed037da329d8d871cafd2ab6519ab4c8ce107f7778d53ef15afba5cd4a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:04:16.583759Z","data":{"character":"55.2","fate":"dead"}}', '\x2ecde74734847bd71459e2fcb0d4db809897f721b2e85ca216c9acaacd2663ef'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.589119Z","data":{"number":69,"place":[69],"id":"834417ed-582e-428b-98b3-f95f6bf73545","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x68af09f05097d5e6bae53abfd95cffe57582f6b3e7474676ee7adc799703eeb8'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:04:16.589119Z","data":{"character":"2.1","as_npc":true}}', '\xae09f304fa25c294897390f4c5805b5936d722f059e295383b4d4a9eed0c9df5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:04:16.589119Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x8631a714a591dd30e4b2d241c7e71672028912fcc9922c7fadbea3430f9b31db'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.612483Z","data":{"number":70,"place":[70],"id":"45568730-9e59-4652-923d-9adc4f9ed576","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc11ac806fd11136112ac3e5a8aebfc337a3ad83652c97424b09eec6e273f4ca1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:04:16.612483Z","data":{"place":[42]}}', '\x19f052b393acc1f19eb54857ccf46f3685190fcb1ddb4a39398e7dd612ef0313'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.623975Z","data":{"number":71,"place":[71],"id":"2deeeb63-b4a0-4050-a614-0d90b7f17a32","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc6ffc27ae10542d0618850f518ddc5d48e9498228347088252d5eea8a792e392'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:04:16.623975Z","data":{"place":[42]}}', '\x2fa23f3ea2a7af21f543508d68ad2edaaa8d57418642d311da48937b8e517f82'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.634263Z","data":{"number":72,"place":[72],"id":"32d2cd94-23ee-401a-8fc0-f1c377ed754f","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x52d5a7a82b7c1ae23a1568c4dee8d4ae0f40595707e553ed5d7fd334b54422dd'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:04:16.634263Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x50e2e28272abfd106fecabd1a927023da4aaeef5b45695cf4cf5d0d1bed0cfe0'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.639453Z","data":{"number":73,"place":[73],"id":"21ed445d-fe3e-4f00-a56d-0c8c2ac07eb5","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x584ca16f3559882331eb559a68cc5d40122e44af3bd8fe9e3aacee8c15063100'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:04:16.639453Z","data":{"reader":"Léa"}}', '\xf93949f7fa7cefeebf1874fb54608bac162f174ff6dabd855381b45a46d4a8b2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.640425Z","data":{"number":74,"place":[74],"id":"7f609f8e-4ab9-4104-bfa7-094571b5e1ed","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xecc2e204a07a6e4ae234fc4c4e21720f8c482678c03cd11d7aef62692f0fcae5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:16.640425Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xc3fc9fb7f2db41b20c5df1d20004664bf01bbbab95bb17497e53f6b21772c53f'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.641388Z","data":{"number":75,"place":[75],"id":"6f29e068-ca78-4cae-ba18-52231a5b24c2","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa32c6d41c7c45afde45bb1ef3bed3d08ee7e1a00a6ba1338c0556f09f7eda6dd'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:04:16.641388Z","data":{"reader":"Léa"}}', '\x39cab4b17f6e888d3b0d4e9319b7c3938b9a420315c1e12290c481d8f1bd70f1'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:17.612553Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x93c3e1742bb209fa2d6eb7f86baa89ed807c3540f843921183503a5370e0d89b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.641777Z","data":{"number":76,"place":[76],"id":"ed5d8b06-23c6-4588-a944-fa74f59fe531","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb06c290a56580d1728840569e1bb6b85866057a7839f525a0f7a695b39fdfde5'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:04:16.641777Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x0eee5ee56ea19b1b25aa02557e48723b14c2a8d5f500299af0313eed661dfab3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.655596Z","data":{"number":77,"place":[77],"id":"ea06e492-0bcd-4c03-bd6f-69eb1b17e3f2","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd06aaebb506fda3c56988b17b2f7c6de8ce7e50e180420efc373a495e123c2d1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:04:16.655596Z","data":{"character":"76.1","for_gm":false}}', '\x8bc8c535d3325a319387d063d17aebaddff29c18bc43305e0b263ae73e6533f7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.661490Z","data":{"number":78,"place":[78],"id":"8b9f4809-c1c4-4826-bbd0-fb5fbdc427e7","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x4b5a96ae6ca67f71afb41f0c06cd04128d2255a81d978ab36090a498eb405ed1'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:16.661490Z","data":{"speaker":""}}', '\x69b8ac135595fb2fe0dd3cb3aafc33b760c2882f4a468edf55406156b16e1ac0'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.667839Z","data":{"number":79,"place":[79],"id":"961aa56f-1acf-4c37-9900-44f861f07160","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xe8584ebd72b64eeba1cec49f831bdc22601e17cd35ca39072947b3388863ac0e'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:04:16.667839Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xb3daa28fb2eaa889e48f0e3832075435a43da21614cd1fba185ebc25fa8290da'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.675948Z","data":{"number":80,"place":[80],"id":"c07ae631-8258-4dc3-baf1-764b3221db22","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x704a7ab00861719e8ae035325cb6c32348eafa72816cc9a2c523c6f51504b40b'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:04:16.675948Z","data":{"character":"76.1","sheet":false}}', '\x80529181d846c478639593df445cf8e926fd7140aba9ea42ff9ee9a6a5a98d9c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.691921Z","data":{"number":81,"place":[81],"id":"8de8d870-2dea-446e-b780-24ad49b19783","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e66f810395cca0072eb513865bee3351beab8856ae0dae81892357599a6260c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 190, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:04:16.691921Z","data":{"character":"1.1"}}', '\x6bb7d65fb36689d56373dd96c35f2b5a10f298f2a9341fdb5130bb9ddf5b9b5d'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.702836Z","data":{"number":82,"place":[82],"id":"cff5a1bd-b814-4d44-931a-7360f1d03a89","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0898ca7ebe2aa9c98d66ec0f4828200ffa4214b4858523a7fa3b72e96a75ff9'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 192, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:04:16.702836Z","data":{}}', '\x73cccac4666aa26e8d87025a684ccd144f03be18e06f0d356aeaf61a72ea9cc2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:16.711867Z","data":{"number":83,"place":[83],"id":"ff97d55b-3c7c-4568-97c8-6b08c5090687","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":83,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb80f8427bcf7a143669bf903aa75b7827b482b318fecc76ca9543cfe9dd846a'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 194, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:04:16.711867Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5f436d34a42ed0083ba245c36af127c8e6738e94d53792871e3b36a8dc3596ec'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 195, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:16.791264Z","data":{"item":"69ec785b-f3ca-4d0a-8981-b9cde059ffda","title":"Spare","lines":["note secret -- Spare."]}}', '\xfe53902a9e9e40e87b7b280e6ef106aa44f95522a70dd8c40fff88833d155ac6'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 196, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:16.865234Z","data":{"item":"4effd1f7-ddf5-467f-9805-3d7468845595","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x07670ec77c9f82ad93f32350059446088eb4b6b344f56895efb6b4d6d69963c2'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:16.950245Z","data":{"item":"94e1c1c3-a57e-4390-a668-ba158998cfc5","title":"Storm","lines":["note secret -- Storm."]}}', '\x84d126d3a50a47a7b13298e36daa60b5213d70cb9640d624c71da0e4931c3098'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 198, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:04:16.996304Z","data":{"item":"94e1c1c3-a57e-4390-a668-ba158998cfc5","rank":0}}', '\x131c9eda3d1f6b322e3cbcb443ce6e3ca24df2edeae3cd5e2bd760a9fa4edac3'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 199, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:04:17.041839Z","data":{"item":"69ec785b-f3ca-4d0a-8981-b9cde059ffda"}}', '\xd353057cceae82f3e96eab1630e77d694a974e6ab861871dae784eb644dcc9ce'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 200, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.087823Z","data":{"number":84,"place":[84],"id":"8dd6fa97-6fa8-4a52-b801-d01b844ac50d","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":84,"source":null,"by":"","prepared":"4effd1f7-ddf5-467f-9805-3d7468845595","held":false,"let_out":[],"shows":[]}}', '\xd8a0b2465c111365044dad158698b87ba8a1fff64c1ff608bd0f05ae305feca7'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 201, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:17.087823Z","data":{"speaker":""}}', '\x5659365fdac4429f7fc2dbf09f921356b15422ecb3c2c5eaa0d4bc696e723f1c'),
	('763e8fc1-f41d-44d0-8116-252f37f1b0bd', 202, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:04:17.125968Z","data":{"name":"robur"}}', '\x6541b6ab5106458f1a98279a20aae697c7fbd39427589c00a54ef4786f0a8b7a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.486479Z","data":{"number":1,"place":[1],"id":"a9f11686-67ae-42e2-aa5e-e1ed269b0658","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3df2a3e961aaefecba1867479c48e26b5b5247d2ca32483617099d2678a72a1d'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.486479Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7db617a923536960a99f0e28cc4cca6a961998d4e23aacca33d4ebc7b03aa7ee'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.492965Z","data":{"number":2,"place":[2],"id":"e55b0560-8366-47bd-8517-9c7f9bb3ad77","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbe437888927ad46c63ce258948dc24bb59160226efe39e23d50eb57c6a04aee5'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.492965Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x90ad37f04e37ad0378b385b9b0cc7a9ec5bfa0b2835a8db911d33d6719146feb'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.512953Z","data":{"number":3,"place":[3],"id":"a325ea76-f6e6-40b8-ae62-dc6f3ec41a5e","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7958402c6737f25c21bf42a7491517beb20c3132c01605e891612e1c533874f3'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.512953Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8c0fba4f5046d191e06fdbc878e1601fbaac69d5871015fff92af51991c4ea28'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.527989Z","data":{"number":4,"place":[4],"id":"5ab332bb-ba61-417d-99e6-22ef5f8a5416","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x20020d70d5dfe1130e9b06cbc33bc894df93714e86523144078ac7fd25d302f2'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.527989Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb3b00940e218bbe5fb35a49dac4e0247e415f3f53db5492f3b00e708bd1685e3'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.557590Z","data":{"number":5,"place":[5],"id":"ffc8cfb1-8b1a-49d6-85e5-b49f5fe3e87d","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaffdc84cb968c5abbb85e8866ac823c9bbe6bea4a05494261422a6f594c219a8'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.557590Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb1ce2c0fc3abd1ecba4b5a65f736fb415cdae1ec1f5a61a6dbdc841d0fbed9a9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:04:17.557590Z","data":{"character":"5.1","sheet":true}}', '\xcad3dc441feff11320509be0c929a0f8f336b64b177ce6a04ff931cb23455115'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.578913Z","data":{"number":6,"place":[6],"id":"21295f8f-58f6-4d70-b186-da1900981b49","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cf05a9c9310d8b54e33c6e5369b85c6a6768c8fc3d7e79a13224f90aff3c797'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:04:17.578913Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xe3cfd6654943a8a79b004aaa196fdb96139c29050489f6b1dafdf3978c36b487'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.595955Z","data":{"number":7,"place":[7],"id":"819d7780-d1cc-41a8-a843-337daa467eff","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3916a083081a3a6b109b7a59e184e6362654fbdac9860bda1c993652fc007f7e'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:04:17.595955Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\x55f71c5017fbb0087dd9d77a596d63e103a164fc8b16ce2513917bba4761aa4a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.611907Z","data":{"number":8,"place":[8],"id":"a0f97728-fa11-411a-adba-da80318c53be","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7efdc477aa60e04b99e430f639c20ac0f788b2e749967089018ddda4b77a11bc'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:04:17.611907Z","data":{"opposition":"margin"}}', '\x5f41e2b7d3d545a3174be6fb9022d03be339e96fa7a4a402dd4fbaeeac6e0e1c'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.612553Z","data":{"number":9,"place":[9],"id":"2fb38549-b16d-4095-8d5b-94b82964dfed","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xebc125e02f56d9f16ed0d2d022b20661e0c133c34b2dbb52856d18d9ecfaadf0'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.692782Z","data":{"number":10,"place":[10],"id":"85cd6891-21c2-438f-aa10-af5ae755c89d","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf57e31f43406292e791a4c31a01af456db9d04a6080fd62e59755772267a98d0'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:04:17.692782Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\xa16b135b977772b3c7ddb836456ce196f763c89ed11987958bc2ed4e50d31120'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.693787Z","data":{"number":11,"place":[11],"id":"c0c6350d-b2df-4ef4-85e8-0ab79f3553d3","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe98f12a933bc11ad39e2d2b5557ea86d6fc496463c42116ed06a179467c8500f'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:04:17.693787Z","data":{"opposition":"margin"}}', '\x7ce397e04681027ca0ede5010f65d048cc65885d7a73048ac1899239514f19d4'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.694103Z","data":{"number":12,"place":[12],"id":"0f5245bb-8d1d-4674-b073-d3eec714d5d6","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d25144b5e11e0bf2f5ddb0e622515f91c6e4cf91b71fe69f6afd1fb5abbe4a8'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:04:17.694103Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\x87e85afdaa2372f5f7081f84aa5b5f73f5f90c0f2fc92885ae552acad255679f'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.710899Z","data":{"number":13,"place":[13],"id":"8e6ce3a4-3108-4d84-9238-c36a6549e232","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd2b31b39a6d74674fb4c3b4399c9eb2b1cd3b0a6fa8e517db14ce38e0bb138a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.710899Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x24821e088f75ab2cba97b45fa61244aafd01a01434f91c20267fe7e6c7333ea9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.711862Z","data":{"number":14,"place":[14],"id":"c99696a7-30fc-4362-8939-cd7fd4eee190","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb4cf880965617e1cba5046ebf28cc7cd7d19a348a8b8ed3d9b0c64cbeec961e3'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.711862Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x6eb94aafc93b6d8e0a5c86a14d9993e0dea06e7c3278e34251c01488768efe5f'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.712289Z","data":{"number":15,"place":[15],"id":"bf4c5c56-8f95-4d43-b2dc-ccf25cdb260f","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x723f3fb4719cf66e7fd4275b60f33f60988e8ea456ccd434061d0a8f57518a87'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.712289Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x5b001713a7ebdfa9358d3c767b634d1191d2e0224b4fabbee60159bf4665fa53'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.712289Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x70bf9034b2ac37ff6c0c3513cdb74b52cea990e85fc39789fff4ac14c18bb7e4'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:04:17.712289Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x0924795116595e54ff7cf97790ba35bebe53b4b8f898ae5b668cb526d675dfa9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.713119Z","data":{"number":16,"place":[16],"id":"c25b9c1b-1c6a-4566-bb09-df5c805d19c6","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x51d889ee00024b950bafefa84e74a5aa716e0aef1654da1bf7663a7183fdd36d'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.713119Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\xec56ae5c696c4bbd13b36e1bc382a4ed57af5c1da83b827d8d0bb68f632151be'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.713119Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\x38cdafd4a54f2a0fcdd35b94b466cf44f31381976f3d7e1ffd5aaca7b4f75a41'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:04:17.713119Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\xcf8d6e58145eb4bb1b8cd904e9b6ad6b4619ffc4a7a43296b58e1fc6c9d8b1d6'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:04:17.713119Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x92262ac4b794200211a6bdbe9751805bd8d291c9f1156bc0b56134210a06aa6b'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:04:17.713119Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x4a44f847e6c86f923635b9d2c6cd063773f99887cebafa58f58058ae5a7ef19d'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:04:18.219953Z","data":{"speaker":""}}', '\x3db22f28bd02d33e0bc0fa3bf9b13b51a9f049671b7bf1214e06f80c7f5af0cc'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.719765Z","data":{"number":17,"place":[17],"id":"223f19c9-e7df-43a8-8847-c040f4ab532c","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeb397803580fc4567e29a6ca043c8a309185fc3d407abf22f4306db75044e872'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.719765Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xa2899df670dc77de26e8e85c787d09a01d53e0ee7849ecc12aed9c639980b364'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.719765Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xff98b983337c4fffb7aab71b45684cf33c3804e3743b2f4accbf4f445b9de556'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:04:17.719765Z","data":{"character":"1.1","outcome":"escaped"}}', '\x064fd80f8ce8e584af273bb58877d6dd76b8707e10ce66f62e73be525605f56c'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.720917Z","data":{"number":18,"place":[18],"id":"48f03f73-34b8-4b04-9d62-72575864f7f2","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9e73b703e5fdf0da055ed7d682af2a3c4e63d5c1d759f9526878b421ed3676e2'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:04:17.720917Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x9731ab3abffd7c03cb895a1dbfa64e0d5684c55f7cc70fa8e9738fe694ccea28'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.721529Z","data":{"number":19,"place":[19],"id":"e5b8489d-1ecd-46ba-8d30-b0cb800a365d","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93e1d5a5199ff02cdf0c5691aac1bf77d7732f9c439be665e9ead92c23b61cc2'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:04:17.721529Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xebe98da5f141201c1c6165c07e5ae5575ecd7aa75b10d80a6bcb69541725b0d4'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:04:17.721529Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x7664f9c8b008dd0f7e67aec30e3c4ca0b57f27a516cf53dd2140608ae5f6e60a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.791515Z","data":{"number":20,"place":[20],"id":"f4690f46-a8b8-4d56-8367-6e816a16f3ef","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x162e1be0aed9ca58f60e6a915b4d7e7a541c78d67279e91a53c42868d1b00754'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:04:17.791515Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x9f74655edd221e5a31e133c74e8515d510eb0aed8938dafff0c4db9127c36f86'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.792632Z","data":{"number":21,"place":[21],"id":"8598eb5b-9af1-4962-bf03-323042c38e20","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf35fd9c0e252ce53feb7523482d25a9d3f4e315605dd99edc34b5e248dbc788'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:04:17.792632Z","data":{"result":null}}', '\x85a330ea73da129d0e0199843417659451299bb1f2712ee926501b3a03ce5f5a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.792956Z","data":{"number":22,"place":[22],"id":"a7d07cf1-dcb5-48b1-ac30-2e275c7850c7","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3a5a24f72a900795bf7722c43f318788473fdba6be63d355ad043436c5d90e7b'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:04:17.792956Z","data":{"character":"1.1","levels":null}}', '\x15823c80f253f640cfd4192947869b9f0cb4805607083b4f96cc675415472ea5'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.793555Z","data":{"number":23,"place":[23],"id":"7db34da6-027f-48aa-9964-f169a76d9c69","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5fa9f5b198a97a46174f46f5bd5c935d9c523ed21a3139ed2083340549942de9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.793555Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x02d9ffcb84429c84e853980237886f0ef696a413cf0fa7b0c4c8f8e8984adfe7'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:04:17.793555Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x4424337795f49a4a0e524a3313a4e02b19c5db896cc09c0116c606b92087f9fe'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.801815Z","data":{"number":24,"place":[24],"id":"df1fc10a-d4a6-4e12-99b3-7a7370540090","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9d61a8a3d216e38d147303cde173b7b12ad0fbf2d278638bf0df5933bf3f3705'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:04:17.801815Z","data":{"minutes":360,"rounds":0}}', '\x4a1743bb35f6fc1f9c4df505d4e8e6042d6a95a364af06ebb1aa658cafbab74c'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.804580Z","data":{"number":25,"place":[25],"id":"548d9071-4e72-4ae6-9e5b-916b37cb3a77","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e733dcbd79627d5f5f8d0706ab414ecfea6352aa88857172fb1bd0680550ca5'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:04:18.242420Z","data":{"name":"reves"}}', '\x3d79c9f033aa3708469b0fb7550c967f245f02a374ff3d94889f8842e26ae4a8'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:04:17.804580Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x7d06ce6da856f1650705804b003cce4728583337779f282546329281d6419c94'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.805405Z","data":{"number":26,"place":[26],"id":"8c3fe9ff-4727-4f57-b66d-e7f04338c673","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ee398f4bfd2f48dcfe207df51618e67425c698e567cc50e83baf49b883fba9a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.805405Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xa0d1c727d2bb6c9fce5a768bae1db3c9a8509ff9b6d4f55cc73c5cca9ee07582'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.805405Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xf4d25fb4e127b13c9733fc905abd20dae360e1f1571d74c1fe4aea07bfaa1ae5'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:04:17.805405Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x9fb155696792769e14c808a3627412bbc076b0d9c7f292ae14a39d89cc021f86'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:04:17.805405Z","data":{"character":"6.1","steps":1,"open":true}}', '\xef2e5184633580e73585ae3b020055b493dd48de23095db8337ba9e2cc8a2fcd'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.811064Z","data":{"number":27,"place":[27],"id":"f1705dc4-186c-49b9-919c-8877b7c65d28","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9b0bf7fa18b8fb205cad00004e69e63962a12f7f8cc5137b390e6b1dbfd32336'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:04:17.811064Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xf4d600aa78127754f476937e73695dd43b6114e8b98953e434f6a401de179abb'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.811899Z","data":{"number":28,"place":[28],"id":"debd4c46-c950-4589-a07f-e8d745411e56","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1f51aef8617bf605dacbae33979c6dcb58b6b4949bd4941923456635fa2a270c'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:04:17.811899Z","data":{"character":"5.1"}}', '\xa2be3de761e14151fe7f821065f2a904c2153bf7ec8dde2c50ce36a6ef8f491a'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.812235Z","data":{"number":29,"place":[29],"id":"81f8ecb9-870b-4e04-86f7-ea992663bd46","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x674e6a8cfedb0a0520e9c56460ec4b697c994036117ad4a449e0e36c1b19a777'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:04:17.812235Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x5b31356f1aae39d9f63e7bc7ffde8009b7f1bf14a2c5800f3e0dbbe8b0e47979'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:04:17.812235Z","data":{"character":"5.1","levels":1}}', '\x5bbe32896db87c5b7b680bed2d96ca7f355196522e7ac3c280c633445fddc530'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:04:17.812235Z","data":{"minutes":1440,"rounds":0}}', '\x1617680d8275c04bca6edc51da2345c88b1fef7b15c299359c451e41fb22895c'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.812842Z","data":{"number":30,"place":[30],"id":"1d053941-20af-4cf8-94f3-231913250ed8","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf036ab244f38897184c7958fba39be9651210432aeaadfb058d88f1b45ece3c3'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:04:17.812842Z","data":{"ends_fight":true}}', '\xd6c271f4a39c118a71f7ef66aa903cb1c77475599ad50b4a6176e462ae391af5'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:17.822089Z","data":{"number":31,"place":[31],"id":"6c7f7dab-a819-4a69-9afb-a3782e45aff4","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4339800e756b0b36b11e84203c99a7aaa17a9bcea7b0a367ade5005396ad9869'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:04:17.822089Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x19dd4e14523d4d892b40ab8eeed609260ba1ada5a7801ae264b40ec566a03c06'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:17.898901Z","data":{"item":"703e77cb-6c1b-4197-87f5-564583e294dd","title":"Spare","lines":["note secret -- Spare."]}}', '\xebf9551a3fe18199e455fa63073101288a11c05d894711993c025e025188c3a8'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:17.999997Z","data":{"item":"ed490497-1753-403d-a70c-750397f12d90","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xc25217d41681653a3f14820a813aa75e3e4b8a69e6369072678ba69695dc9976'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:04:18.104996Z","data":{"item":"46ac1cb1-ec07-415b-812f-c568b0606336","title":"Storm","lines":["note secret -- Storm."]}}', '\xf4356c26fd9219d7164ecd9f80e63ec8b4e3b8cf7da16550f6c307000ab4f4ae'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:04:18.140157Z","data":{"item":"46ac1cb1-ec07-415b-812f-c568b0606336","rank":0}}', '\x4d3a495570ae7dac5ad0e28d0cdc1dc1e980a464d929c0b605f483b370b88e92'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:04:18.161164Z","data":{"item":"703e77cb-6c1b-4197-87f5-564583e294dd"}}', '\xad117a074cbb4ad1f6870589f13b8c2a2513f80cd293a75ca8e6a75390d1e4f9'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:04:18.219953Z","data":{"number":32,"place":[32],"id":"d078aa2c-c3dc-45d4-8eb3-b8aa019d82dc","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"ed490497-1753-403d-a70c-750397f12d90","held":false,"let_out":[],"shows":[]}}', '\x58933a748530d13f5e1260292eb892e0c924a85bc7676d19f3a275335cf7f6b2'),
	('d33bedd4-02d0-4754-b678-3b01e281a220', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:04:18.280157Z","data":{"archived":true}}', '\x324cc7b6077b8a4e300bb8345852ca120e04b812f168fff0ec4e069d9ade2bfc');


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


