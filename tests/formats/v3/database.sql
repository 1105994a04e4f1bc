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
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 1, '79050bb3-98bc-4b16-ba95-bd902a688048', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 2, '4e65a823-3478-4e36-b245-0376688204b1', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 3, '921ba4d6-e0bb-4f42-8f12-3b97affee2aa', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 4, 'e80e44be-ab02-4828-b6e2-24973d4748bf', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 5, 'eca2468d-9929-4a05-8ae1-4ac23a609564', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 6, '79c7db2b-1591-40c1-b733-0e7c28478430', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 7, '6971901e-648c-4e4c-b36f-1ff45bc9a61a', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 8, 'fb109b4a-1caf-4ba4-8296-89d6d8ae67e8', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 9, 'ffd7105e-b58d-4921-8c4d-6ab9215efa66', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 10, '1821baca-692c-40b4-bce9-e7ad44796a24', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 11, '0c6f26e3-bbee-4364-8479-b0383761ba12', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 12, '478df612-719e-4b68-b4e5-2a6c9bacda7c', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 13, '79b0c7cf-e3c0-4053-846d-9e3d6cc428dc', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 14, '3cdfc0d4-7d37-4f5a-beee-7d8b0ba7cc2d', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 15, '4d542805-d6d2-4054-bed3-55f4bae4e496', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 16, 'dfc39671-2a1f-422d-a2db-6a7bb813fd7a', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 17, '39d5bf49-b888-4364-a93a-aa47c132eff3', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 18, 'bfd4eab2-5417-4438-863e-1b26a273b14b', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 19, 'e92a7cad-a1d7-4c59-8a3d-e564359d1b8e', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 20, '44e02268-b49e-46f0-8389-9b05500ad1af', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 22, '3cb648cb-4a4f-44d2-bde7-c17fd687a564', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 21, '2be001dc-af94-43d4-a03b-2c8592b74501', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 23, 'ec6d4840-bc57-47a1-b82b-0892cdd48233', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 24, 'f499c234-e233-4754-8b5e-9e0e3a0bebf0', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 25, '12952ad5-d922-4706-ab80-837e72cd920f', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 26, 'bc333059-6487-4ebd-909a-43bd63f50ad5', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 27, '951b4508-5682-444b-8c01-0c39a17f5b6d', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 28, '31835f83-8169-4b2a-b018-2059b3a61b3c', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 29, 'c0f9f416-9951-46ca-b58a-1ceae28b43b1', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 30, 'd9cea0b0-b431-4d5d-b463-ff3bbb2a9cb0', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 31, '4ab0d12a-ead8-4c01-98ca-23222e31ca05', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 32, '3cf71d06-4940-4469-92e0-0d4365bfd6ac', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 33, '79ba7c7a-bd06-4d17-ba3a-a94e8254968d', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 34, 'c0bc0f1e-4c04-441b-8782-4ea13c89aa69', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 35, '2519b0bb-c683-4ce7-835b-8a2753332b44', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 36, '4f59c8dd-e2f9-40f2-a03a-7591927b3a05', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 37, 'b7bf0729-71e8-46f2-be2a-8fb946afa858', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 38, '733bcea2-aef5-41ae-953b-8d222485530e', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 39, '01df13ed-13c2-446f-bf96-c15af0a4b898', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 40, 'fa3cf3c8-be0f-49f5-a81c-c6097d1efcf0', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 41, '933ea65f-1299-4220-8400-55d26e8e8a05', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 42, '0a107e5f-b77b-4016-972d-1980127c7f24', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 43, '7b392c40-da1a-4808-89fc-ae11247638f8', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 44, '7238a45a-ceea-4893-88db-4172383a00cb', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 45, '06fa7193-923b-4365-811d-8dff7a488646', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 46, '38a0782c-b744-4455-bf75-4e49ea25825b', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 47, 'bc5448b7-220b-41fc-a7d8-1a13af082983', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 48, '095a78a4-46a6-45e6-9183-b68938006710', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 49, '94d9d60f-fc6f-4911-a27d-c69011fd7bf6', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 50, 'dd853eab-8b02-43ea-b0e5-099a7d697570', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 51, '30e1ae85-b69f-41d9-ae1d-ddc9b0c55ca8', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 52, 'ff5f567f-511f-4155-babd-714a663783f3', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 53, '44cd5424-d91a-4865-9ad0-8e7364a8b725', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 54, '8980759e-748b-481b-aae4-11c9f7441886', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 55, '8a239d5a-da37-47b7-9a24-4c176bfff447', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 56, '8521f18b-d1ab-4367-ba25-fa5f2ab40fb3', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 57, 'dee6bb12-56c3-4fed-a322-797745d477f5', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 58, '5b75d149-6e28-4738-ba38-7c4fcee9b498', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 59, '1fc7dcdb-c578-41a0-aba6-1f555df6996d', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 60, '666ab039-6d9f-4332-8c4b-469fa4ee8d97', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 61, '22dcb016-00d3-45df-afa5-4009ba89198b', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 62, '4f85f5b7-2173-4e64-b371-8473f1ae7d73', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 63, '9ee10d36-9390-4ffd-9e8b-ff724649f351', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 64, '51f236a5-1e06-4ab9-8c88-d0ea8a989317', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 65, '6544aa4d-e86d-49c2-b6f7-217efe6cd3c0', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 66, '43130bc3-c432-4d77-91f2-1622c7756433', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 67, '39994ffe-03c0-4ef3-9da9-82057e546ed4', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 68, 'df9a8b82-2c9a-491a-93c6-8c653f439196', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 69, '9553fe6d-3de5-4012-96d2-c292250fc850', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 70, '4afb28a4-ee40-4952-968a-b63ffd124df9', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 71, 'e38c4214-1b98-434d-acb4-cb46e3c0bb29', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 72, 'd65faa8f-340d-4418-a7c5-8b9aee64f38a', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 73, '8ebc3dc7-75b0-4c98-8b66-4f5196535756', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 74, '4b607bf4-893d-4053-b587-39f95760a4cb', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 75, '334590a5-1d81-4dc1-aa85-ad18f217ed87', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 76, 'e7999eff-31d5-484b-a465-12e67b885789', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 77, '6278ea4c-f5af-4854-80c8-320463995e56', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 78, 'd5728e53-3740-47fb-bb24-d7384ce45b3f', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 79, '67f2fd28-3d01-4be3-bd0f-95bab02cb2ce', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 80, 'ceb85e20-74cc-478f-93a3-0febc506f8f3', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 81, '007cbf09-17f1-4321-bd66-dbd9ce3d1d9b', '{81}', 189, 190, false, NULL, 70, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 82, '28c2c094-30d0-4863-93c7-117ae17f6b94', '{82}', 191, 192, false, NULL, 71, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 83, '2682932b-7996-4637-933b-62bbe49ea0a2', '{83}', 193, 194, false, NULL, 72, NULL, NULL, NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 84, '68300421-ef08-4801-930c-d094927a56b8', '{84}', 195, 196, false, NULL, 73, 84, 'chat.1', NULL, NULL, false, NULL, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 85, '22613e38-5682-4650-ba23-15761638bd62', '{85}', 202, 203, false, NULL, NULL, 85, NULL, NULL, 'ad833f84-9d75-41dc-a70a-a13d40fe9545', true, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 1, 'bed07631-be15-48dc-a745-9f140f148da9', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 2, 'f0ec986f-17a7-4dd1-b16a-e5610d302c3e', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 3, '82fe38a2-8bf6-418b-baec-692a8f357c85', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 4, '6ede4316-4345-415a-9866-0c319e35cb0b', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 5, 'cb60ca54-2e79-40a0-947e-eb4bede72ddb', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 6, 'eddffa29-2ade-4200-a7c3-541a3bddb224', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 7, 'e69a936c-ebcf-4279-9513-e7a8dd1958d3', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 8, 'bab914db-09de-49b4-b420-a96d2366fbad', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 9, '53cdb9b1-75ec-4f4f-9706-2cac8b0954f7', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 10, 'e84177ea-8214-433a-bc42-62a962873729', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 11, '83be9e85-bf64-4eae-a22a-b9f648c5180d', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 12, 'ea9a5580-892a-424c-b3ca-a7d97841b414', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 13, '42e0e0db-a4fd-4179-803e-59f9b5ad9035', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 14, 'c3bc3609-ae58-441d-9b94-8ff57c4ebb18', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 15, 'd01b37e0-b567-4fe5-ab7e-e90ccb703e8f', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 16, '8c88a874-e710-4729-a031-aec00061a47e', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 17, 'fc56677c-ec3d-4c42-8fa1-a317278293ff', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 18, 'befada3a-4c2d-4acc-b828-31c0f2eef0e4', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 19, '9bd16a1f-ecbc-45ab-bc83-1d7247d6ce5a', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 20, 'd7938fee-37d2-4ec0-9aac-d010934049c4', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 21, '93352480-c01e-4e90-9dd3-f2a5926ac65a', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 22, '70abf17c-9d72-4c42-ab40-35cd5babddf8', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 23, '2da1d235-7479-4278-acf5-c04733c6fa81', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 24, 'e595e609-7d39-482d-9176-cba036b67ffa', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 25, 'fc1118b8-fecb-4b77-9e86-8dcc466f99b6', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 26, '15e60ac1-6aec-4f96-878b-8ad5913b9f90', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 27, '7d020880-0723-4262-863a-10643add6c5b', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 28, 'd4ba7b3c-8d16-4a84-bdae-2b1f384e78dc', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 29, '37dfe675-4746-42ce-bc8d-780fec07ca01', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 30, '452978d7-e71b-4cf3-8e33-8721db3df3ba', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 31, '46e6866e-3b28-4e1e-a201-9d72f8bce274', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 32, 'cd4e697c-e2a8-47da-b05a-f09b6ccfac9f', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '88e00935-5328-4bf8-8d6e-0cf63c0d958a', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{51}', 'star', '{28}', 'true', '', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{52}', 'star', '{28}', 'false', '', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{53}', 'star', '{41}', 'true', '', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{54}', 'fight', '{26}', '[33]', '', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'robur', 'robur', 'robur', true, 205, 85, 73, 3, 73),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{13}', 0, '', '', 'The empty observatory', '', 'gm'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{13}', 0, '', '', 'The empty observatory', '', 'player'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'gm'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', '', 'player'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'gm'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace', 'player'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'gm'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{42}', 2, 'The heir', '', 'The empty observatory', '', 'player'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'gm'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{12}', 1, 'Port Cinder', '2026-04-04', '', '', 'player');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","colour_rank":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","colour_rank":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","colour_rank":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","colour_rank":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","colour_rank":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","colour_rank":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","colour_rank":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","colour_rank":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","colour_rank":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","colour_rank":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","colour_rank":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","colour_rank":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","colour_rank":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","colour_rank":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","colour_rank":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","colour_rank":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '80aa1c2fa1a5607a8fdac48dd543fd4527a1d691a5c08cfb953ce8f9eb47833a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a36963c01b58a087ef30655a0937946ad363081b841c882084191f9081573d24'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'dcbcb8ccfd12249d30bbd869154143b9ff65e7e1a636aba1749ea039bc862f5f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '5e4616f80ad3eced96ef31f501fa3f779596db0c54064153adeea39aae8063d1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'db3bf91ef349fabb0eae04308f6df96fae4e45493179830fbf297c673b904311'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'b0ad33c583d9a6647b5738dc6af7c53fc97f060060c1dda5ac8001c6b306be10'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '228ba5f89bf5a508e2d2715ac50f2f8d60a8a1442d894660a412128ccadcccf9'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f63493db2ddfcf7408f8d6f8056b3b4516c69d8c4a64aff392ffe4c7a2579891'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{},"known_session":null,"ended":false},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"colour_rank":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'ed0964be7e7c72cecb2871892b83815bd06a72744eef067d560b8e523b75c029');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '1.1', '{82}', 'epilogue', 'She never flew again.', true, 82, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Sailor 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 enter the story.","Sailor 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''sailor'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias scores a critical success in Mental and shines (Hubris 4 → 5).","Tobias obtient un succès critique en Mental et brille (Hubris 4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''4'':1A,2B ''5'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''brille'':2B ''critical'':1A ''critique'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''in'':1A ''mental'':1A,2B ''obtient'':2B ''scores'':1A ''shines'':1A ''succes'':2B ''success'':1A ''tobias'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys fails a Mental test.","Aïsha d’Ys rate un test de Mental."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''fails'':1A ''mental'':1A,2B ''rate'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a critical success in Social (difficulty 13).","Aïsha d’Ys obtient un succès critique en Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''in'':1A ''obtient'':2B ''scores'':1A ''social'':1A,2B ''succes'':2B ''success'':1A ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''21'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Social test (difficulty 13).","Aïsha d’Ys réussit un test de Social (difficulté 13)."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''19'':1A,2B ''@1.1'' ''a'':1A ''action'':1A,2B ''aisha'':1A,2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''passes'':1A ''reussit'':2B ''social'':1A,2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 2 Vertigo (0 → 2).","Tobias prend 2 en Vertigo (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''en'':2B ''gains'':1A ''prend'':2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias leaves it to the dice and gains 4 Rêve Alice (0 → 4).","Tobias s’en remet aux dés et prend 4 en Rêve Alice (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''alice'':1A,2B ''and'':1A ''aux'':2B ''des'':2B ''dice'':1A ''en'':2B ''et'':2B ''gains'':1A ''it'':1A ''leaves'':1A ''prend'':2B ''remet'':2B ''reve'':1A,2B ''s'':2B ''the'':1A ''to'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys lands a Physique attack on Sailor 1, who takes a mortal wound and is out of the fight.","Aïsha d’Ys porte une attaque physique à Sailor 1, qui subit une blessure mortelle et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A,2B ''aisha'':1A,2B ''and'':1A ''attack'':1A ''attaque'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''lands'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''on'':1A ''out'':1A ''physique'':1A,2B ''porte'':2B ''qui'':2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''tombe'':2B ''une'':2B ''who'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall and gets off with a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall et s’en tire avec une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''avec'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fall'':1A,2B ''gets'':1A ''legere'':2B ''light'':1A ''off'':1A ''physique'':1A,2B ''s'':2B ''safe'':1A,2B ''tire'':2B ''une'':2B ''uses'':1A ''utilise'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker and escapes the wound (Physique 3 → 4, Défense 10 → 11).","Tobias joue son Joker et échappe à la blessure (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':2B ''and'':1A ''blessure'':2B ''defense'':1A,2B ''echappe'':2B ''escapes'':1A ''et'':2B ''joker'':1A,2B ''joue'':2B ''la'':2B ''physique'':1A,2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The party wins the fight.","Le groupe l’emporte."],"note":"The stairs are ours.","rolls":[],"linked":"","preface":["",""]}', '''are'':3C ''emporte'':2B ''fight'':1A ''groupe'':2B ''l'':2B ''le'':2B ''ours'':3C ''party'':1A ''stairs'':3C ''the'':1A,3C ''wins'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 and 2 leave the story.","Sailor 1 et 2 quittent l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''and'':1A ''et'':2B ''histoire'':2B ''l'':2B ''leave'':1A ''quittent'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. Captain Vane has a revised sheet (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. Captain Vane voit sa fiche revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''a'':1A ''appelle'':2B ''called'':1A ''captain'':1A,2B ''defense'':1A,2B ''desormais'':2B ''fiche'':2B ''has'':1A ''is'':1A ''mental'':1A,2B ''now'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sa'':2B ''sheet'':1A ''vane'':1A,2B ''voit'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (5 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (5 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys loses 8 Hubris and becomes Humble (2 → 0).","Aïsha d’Ys perd 8 en Hubris et devient Humble (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''and'':1A ''becomes'':1A ''d'':1A,2B ''devient'':2B ''en'':2B ''et'':2B ''hubris'':1A,2B ''humble'':1A,2B ''loses'':1A ''perd'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys rescues Tobias, who loses 2 Hubris (8 → 6).","Aïsha d’Ys ramène à la raison Tobias, qui perd 2 en Hubris (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''a'':2B ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hubris'':1A,2B ''la'':2B ''loses'':1A ''perd'':2B ''qui'':2B ''raison'':2B ''ramene'':2B ''rescues'':1A ''tobias'':1A,2B ''who'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias starts afresh and starts afresh (Rêve Alice 4 → 0; Vertigo 2 → 0).","La séance 2 commence : « The heir ». Tobias repart du début et repart du début (Rêve Alice 4 → 0 ; Vertigo 2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''afresh'':1A ''alice'':1A,2B ''and'':1A ''begins'':1A ''commence'':2B ''debut'':2B ''du'':2B ''et'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''repart'':2B ''reve'':1A,2B ''seance'':2B ''session'':1A ''starts'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias gains 8 Hubris and becomes a living Némésis (6 → 8).","Tobias prend 8 en Hubris et devient une Némésis vivante (6 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''and'':1A ''becomes'':1A ''devient'':2B ''en'':2B ''et'':2B ''gains'':1A ''hubris'':1A,2B ''living'':1A ''nemesis'':1A,2B ''prend'':2B ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys basks in applause (Hubris 0 → 1).","Aïsha d’Ys reçoit une ovation (Hubris 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''basks'':1A ''d'':1A,2B ''hubris'':1A,2B ''in'':1A ''ovation'':2B ''recoit'':2B ''une'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story (Mental 2, Physique 3, Social 2, Défense 7).","Guard 1 et 2 entrent en scène (Mental 2, Physique 3, Social 2, Défense 7)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''defense'':1A,2B ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 enter the story.","Guard 1 et 2 entrent en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''en'':2B ''enter'':1A ''entrent'':2B ''et'':2B ''guard'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 and 2 sit out.","Guard 1 et 2 restent hors scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''and'':1A ''et'':2B ''guard'':1A,2B ''hors'':2B ''out'':1A ''restent'':2B ''scene'':2B ''sit'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys shows humility (Hubris stays at 0).","Aïsha d’Ys fait preuve d’humilité (Hubris reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''fait'':2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''preuve'':2B ''reste'':2B ''shows'':1A ''stays'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Quelques mots sur Aïsha d’Ys."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''down'':3C ''looks'':3C ''mots'':2B ''never'':3C ''quelques'':2B ''she'':3C ''sur'':2B ''ys'':1A,2B', false, 65),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["A picture of Coat.","En image : Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A ''coat'':1A,2B ''en'':2B ''image'':2B ''of'':1A ''picture'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer of the party.","Tobias revient, mais hors du groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''du'':2B ''groupe'':2B ''hors'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''party'':1A ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''en'':2B ''few'':1A ''game'':1A ''heir'':3C ''in'':1A ''la'':2B ''left'':3C ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A,3C ''us'':3C ''words'':1A', false, 70),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The game session, in a few words.","La séance, en quelques mots."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''en'':2B ''few'':1A ''game'':1A ''he'':3C ''in'':1A ''la'':2B ''mots'':2B ''quelques'':2B ''seance'':2B ''session'':1A ''the'':1A ''will'':3C ''words'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has a revised sheet.","Aïsha d’Ys voit sa fiche revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 73, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys passes a Physique test.","Aïsha d’Ys réussit un test de Physique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''de'':2B ''passes'':1A ''physique'':1A,2B ''reussit'':2B ''test'':1A,2B ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Quelques mots sur Mole."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''doors'':3C ''listens'':3C ''mole'':1A,2B ''mots'':2B ''quelques'':2B ''sur'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys scores a partial success in Mental.","Aïsha d’Ys obtient un succès partiel en Mental."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''@1.1'' ''a'':1A ''aisha'':1A,2B ''d'':1A,2B ''en'':2B ''hears'':3C ''in'':1A ''mental'':1A,2B ''mole'':3C ''obtient'':2B ''partial'':1A ''partiel'':2B ''scores'':1A ''she'':3C ''succes'':2B ''success'':1A ''the'':3C ''un'':2B ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 70, 81, 70, '{81}', true, false, false, '', 'display', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["All eyes turn to Coat.","Tous les regards se tournent vers Coat."],"note":"It has seen better days.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''all'':1A ''better'':3C ''coat'':1A,2B ''days'':3C ''eyes'':1A ''has'':3C ''it'':3C ''les'':2B ''regards'':2B ''se'':2B ''seen'':3C ''to'':1A ''tournent'':2B ''tous'':2B ''turn'':1A ''vers'':2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 82, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 71, 82, 71, '{82}', true, false, false, '', 'epilogue', 'story', '{1.1}', '{}', NULL, NULL, '{"sentence":["Epilogue: Aïsha d’Ys.","Épilogue : Aïsha d’Ys."],"note":"She never flew again.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''again'':3C ''aisha'':1A,2B ''d'':1A,2B ''epilogue'':1A,2B ''flew'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 82),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 83, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', 72, 83, 72, '{83}', true, false, false, '', 'end campaign', 'story', '{}', '{}', NULL, NULL, '{"sentence":["The End.","Fin."],"note":"The sky is empty.","rolls":[],"linked":"","preface":["",""]}', '''empty'':3C ''end'':1A ''fin'':2B ''is'':3C ''sky'':3C ''the'':1A,3C', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 84, 84, 73, '{84}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', 85, 85, NULL, '{85}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1).","Courlis entre en scène (Solidité Bon, blindage 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram has a revised sheet (armour 0 → 1).","Bram voit sa fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''a'':1A ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''has'':1A ''revised'':1A ''revue'':2B ''sa'':2B ''sheet'':1A ''voit'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde succeeds in Apparence (threshold 9).","Ysolde réussit en Apparence (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''en'':2B ''in'':1A ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram succeeds in Perception (threshold 9).","Bram réussit en Perception (seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bram'':1A,2B ''en'':2B ''in'':1A ''perception'':1A,2B ''reussit'':2B ''seuil'':2B ''succeeds'':1A ''threshold'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (seuil 9) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 6) succeed in Force. Joss prevails.","Bram (seuil provisoire 10) et Joss (total 6) réussissent en Force. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''bram'':1A,2B ''emporte'':2B ''en'':2B ''et'':2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''l'':2B ''prevails'':1A ''provisoire'':2B ''reussissent'':2B ''seuil'':2B ''stand'':1A ''succeed'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (threshold 9) strike home. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (seuil 9) font mouche. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bon'':1A,2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''excellent'':1A,2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram (stand-in threshold 10) and Joss (total 7) strike home. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram (seuil provisoire 10) et Joss (total 7) font mouche. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''@2.1'' ''@3.1'' ''and'':1A ''armour'':1A ''armure'':2B ''aucun'':2B ''bram'':1A,2B ''damage'':1A ''degats'':2B ''dommage'':2B ''et'':2B ''font'':2B ''harm'':1A ''home'':1A ''in'':1A ''joss'':1A,2B ''level'':1A ''loses'':1A ''mouche'':2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''provisoire'':2B ''seuil'':2B ''stand'':1A ''strike'':1A ''subit'':2B ''takes'':1A ''threshold'':1A ''total'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (threshold 9).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde ducks (stand-in threshold 10). Joss aims true at Ysolde, who breaks off unharmed (total 7).","Ysolde esquive (seuil provisoire 10). Joss ajuste Ysolde, qui rompt le combat sans dommage (total 7)."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''aims'':1A ''ajuste'':2B ''at'':1A ''breaks'':1A ''combat'':2B ''dommage'':2B ''ducks'':1A ''esquive'':2B ''in'':1A ''joss'':1A,2B ''le'':2B ''off'':1A ''provisoire'':2B ''qui'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''threshold'':1A ''total'':1A,2B ''true'':1A ''unharmed'':1A ''who'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power (Facile, stand-in threshold 8). The power must rest for 1 round.","Bram utilise un pouvoir (Facile, seuil provisoire 8). Le pouvoir doit reposer 1 tour."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''bram'':1A,2B ''doit'':2B ''facile'':1A,2B ''for'':1A ''in'':1A ''le'':2B ''must'':1A ''pouvoir'':2B ''power'':1A ''provisoire'':2B ''reposer'':2B ''rest'':1A ''round'':1A ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis (distance Lointaine).","Stylet prend en chasse Courlis (distance Lointaine)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (Facile, stand-in threshold 10) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (Facile, seuil provisoire 10) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''facile'':1A,2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde (stand-in threshold 10) and Joss (total 8) fly well. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde (seuil provisoire 10) et Joss (total 8) pilotent avec adresse. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''adresse'':2B ''and'':1A ''avec'':2B ''creuse'':2B ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''et'':2B ''fly'':1A ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''pilotent'':2B ''provisoire'':2B ''remporte'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''the'':1A ''threshold'':1A ''to'':1A ''total'':1A,2B ''tour'':2B ''tres'':1A,2B ''well'':1A ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis, which is patched up (threshold 9; Solidité Faible → Moyen). Time passes: 1 day.","Bram travaille sur Courlis, qui retrouve de la solidité (seuil 9 ; Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''faible'':1A,2B ''is'':1A ''jour'':2B ''la'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''patched'':1A ''qui'':2B ''retrouve'':2B ''seuil'':2B ''solidite'':1A,2B ''sur'':2B ''temps'':2B ''threshold'':1A ''time'':1A ''travaille'':2B ''up'':1A ''which'':1A ''works'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh.","GM lance 2d20kh."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a');


--
-- Data for Name: fight_ends; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fight_ends VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{33}', 1, false, 'won'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{21}', 1, false, NULL);


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 1, '{26}', 'On the stairs', 1, true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 1, '{16}', '', 1, false);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{38}', 'threshold', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{39}', 'threshold', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{40}', 'rescue', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{43}', 'threshold', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{44}', 'fate', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x7dc5a37d43ff76eeb7f015bc7cca793afb8ab22dfd24cd30b49baa2b450a94ad', 'cfcd8db7-62cb-4f40-939a-bf75a588456a', '2026-12-30 07:27:06.319544+00', NULL),
	('\x270908dbc8c2f61224b275bec36f6b0fa821b48130e362ae77e602e85e078521', 'cfcd8db7-62cb-4f40-939a-bf75a588456a', '2026-12-30 07:27:06.356039+00', 'Léa'),
	('\x71a0645c5c28ffecba473e791c043282ab66c4ca2922b9fabe1221cba41d7df3', '8498ab65-fc96-45fd-adcd-2a83e8fc934c', '2026-12-30 07:27:07.567495+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '1.1', 'Aïsha d’Ys'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '2.1', 'Tobias'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '3.1', 'Sailor 1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '3.2', 'Sailor 2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '5.1', 'Mistake'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '4.1', 'Vane'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '4.1', 'Captain Vane'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '55.1', 'Guard 1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '55.2', 'Guard 2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', 'Coat'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '62.1', 'The sawn beam'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '76.1', 'Mole'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '1.1', 'Ysolde'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '2.1', 'Bram'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '3.1', 'Joss'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '5.1', 'Courlis'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'a7c6e2ad-870b-48c9-bc52-7471432f04e1', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 'ad833f84-9d75-41dc-a70a-a13d40fe9545', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '7b5f1700-84bb-4372-84cd-6b471a5cc9a3', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '88e00935-5328-4bf8-8d6e-0cf63c0d958a', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"colour_rank":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'd48f875354249109d84cda3b070790205206e8019bd6c3b017fe8b59d9c4ef33'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', 'b0be5a1b1fbde64ae1357e8d74477131c4142a9f0aa4ba1c57a1844d7ef24c59'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"colour_rank":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', '991726c9098656532885d5936f463a4dde388c25811528fd518ee2f856f49378'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'e03505f6931c300323deaf3132f9abc283dc5fd6fae18944e8154aa7748aa7af'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '5ca55d1f1fa666cddb2cc70777b1ad925f3282cb25ab61481784e35758fc4d0f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ec551891d89652cba73bf49d2c14adf18cc7c0c6b9ae12eb2907ab01ac380318'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '2795a825df13f921188cf06693bf927a52b13e873cf7473c0d46b670f4d86a00'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'ab8b0c2b56831fb3426c75f7ddb4e194c6fb7357d69e3a7261d920620bcffa19'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"colour_rank":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '3c33127b2894247b1ba662b7af4e4c8011db333c2614fec407b0b7d84098fb2d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', 'c565ccad67b453ec4a6e0bfeb3f0d998b112c377d8046868f3567a436e9c4339');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:27:02.586713Z","data":{"name":"Untitled","system":"robur"}}', '\xaace0be6402bde4c4cb86ece36b20bf7689ccf6877404a11cffffcedf0f1d296'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.587459Z","data":{"number":1,"place":[1],"id":"79050bb3-98bc-4b16-ba95-bd902a688048","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe998315bae082cebccc05c0094758c1cb4a385a06e7cf5feda45f049422ace68'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.587459Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x1c5538963afb33dcfb402b9e97f818e069379341d0b06502713c42f8ea396a7f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.649139Z","data":{"number":2,"place":[2],"id":"4e65a823-3478-4e36-b245-0376688204b1","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x304e1b2184da432d39cafe8bf6c8e50687242980206422a5fd735046978d0f07'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.649139Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xf50c1773c8b76272fc5039811bd477f0ee8f04d15004c745df3707687f909be7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.688972Z","data":{"number":3,"place":[3],"id":"921ba4d6-e0bb-4f42-8f12-3b97affee2aa","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6761fccc2bf2856db5bff814ecb77126c5b70acc4863f9a4570a89401b2b57fc'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.688972Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x46ed7af895fe9953a21c935a1ca4702c9fc81d128ee44df85eb996be4d1e2102'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.688972Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x2f3b6a62d04d0a53c2340b6dfd534c4472022b447022353545360dd66986427b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.723419Z","data":{"number":4,"place":[4],"id":"e80e44be-ab02-4828-b6e2-24973d4748bf","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde17ad3fc2871b24c79caa8acb9471a1f2cf2ff4e2567a4a3ae97d1023b25661'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.723419Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd2a63dfc9818d2f05d062e970c781e60a5b671c169c400e960bd33d1d02f638c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.743971Z","data":{"number":5,"place":[5],"id":"eca2468d-9929-4a05-8ae1-4ac23a609564","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaafff29aadbb134bc81a7129236bced65b8f10f2dbefced8fa0cfe4e92e6228c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:02.743971Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd39ffc4aa28b17860ac04d4c21a14c0405502de6b8fb76acc43ddef52209748e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.760686Z","data":{"number":6,"place":[6],"id":"79c7db2b-1591-40c1-b733-0e7c28478430","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4a445094a37a77eb761520af10019c59e74a5b5f3497c35fd035425dd95786d2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:02.760686Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x3f28fba36a3496db958f2463a4d3a5538973f28785094db0e1799825cf3a3884'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-30T07:27:02.760686Z","data":{"character":"5.1"}}', '\x86b74f155832e705d8dbfaac3cc76afa2850a7fb1b5f95bc9648ad4f31ae66f7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.937803Z","data":{"number":7,"place":[7],"id":"6971901e-648c-4e4c-b36f-1ff45bc9a61a","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0584accc2650417d32ac40d256f18aae1de7a6a7a1593ab20ad57027c64427fd'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 17, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:27:02.937803Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\x7f8a85f4c25da01b4231dba7cbbb24dee499527b2a2b08131f069d110c3cc74e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.941466Z","data":{"number":8,"place":[8],"id":"fb109b4a-1caf-4ba4-8296-89d6d8ae67e8","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9699a80f7bf9d715bf5536afe4c122f255d3059dff6f1feff049998602660121'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 137, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:27:04.424093Z","data":{"character":"55.2","benched":true}}', '\x48fbbb05f38abd79068082debb2a867e35e17caca724f418b9ce679a3d322163'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 19, 'gauge.defined', '{"version":1,"at":"2026-12-30T07:27:02.941466Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x4bdce1d7aaca346eea2fa5d8b9f2f873f6e4222aa7c6f573c58e3a2e8b693243'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.959495Z","data":{"number":9,"place":[9],"id":"ffd7105e-b58d-4921-8c4d-6ab9215efa66","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaccfc3b21d1d0200a1a3f412f95f18e6605e541683a4d172efbdc23b0e1ed340'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:27:02.959495Z","data":{"rule":"nemesis_lock","on":true}}', '\x264002ee2fa0795c82a41eada33b9abc28dca15aac275fec7c032d2dac9315fb'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:02.960303Z","data":{"number":10,"place":[10],"id":"1821baca-692c-40b4-bce9-e7ad44796a24","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaa11f456c3eb51063e6b36c7e375a6ef7c12bf0689fe1936e4d873792ddfc363'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:02.960303Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x6bada7fe268b74ac419f4e1fd72835de83ee85129a6e80af7863363197e79f80'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-30T07:27:02.960303Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\x7b62ff8847d35a368f87f18007280bb4463cb70fbe6f963cbb57abe7962940ab'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.074722Z","data":{"number":11,"place":[11],"id":"0c6f26e3-bbee-4364-8479-b0383761ba12","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x767390ab9213e4734dee0c935ab6bcc3843628fdcce5874961b68cceeb59f82c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-30T07:27:03.074722Z","data":{"rule":"zero_trait_out","on":true}}', '\x96965851e146cb16c6ef8923969a9891d967d929046ca990c9da753f7b9bb80d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.075758Z","data":{"number":12,"place":[12],"id":"478df612-719e-4b68-b4e5-2a6c9bacda7c","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad4c0ab4e95a3d611ed9b7d47ecc1181823eec4e86a45205092d49bb28c2e272'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-30T07:27:03.075758Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\xca78f6c01426ee8a4f26ac48b6d9c2b79c6c07a3dc0193bca9776c082b2d1bb5'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.093491Z","data":{"number":13,"place":[13],"id":"79b0c7cf-e3c0-4053-846d-9e3d6cc428dc","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbdba6360fccf4436d449cc984cf10c2b8995e417171b9d15052eed25929a1353'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 30, 'story.scenario-started', '{"version":2,"at":"2026-12-30T07:27:03.093491Z","data":{"ends_fight":true,"title":"The empty observatory"}}', '\xe1efeaac86df5ae2a4ca694f98d5411b4f581a29cf53142f149fcf0da843ff54'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 31, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.093491Z","data":{"gauge":"alice"}}', '\x2e3b9a9eee7cd7200a4af7ec5070f7ae1c938bcb77f7788edb1c24b7ff8e8066'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.101560Z","data":{"number":14,"place":[14],"id":"3cdfc0d4-7d37-4f5a-beee-7d8b0ba7cc2d","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x478c0f0fc9b3fa27a411d948f8e1b68b978601a184484233c885c58048a1170f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 33, 'story.session-started', '{"version":3,"at":"2026-12-30T07:27:03.101560Z","data":{"ends_fight":true,"title":"L’orage","date":"2026-03-14","secret":false}}', '\xd25452eeea3fd3b27b58a5ac1f79e1a652b70cba0416afcc2a7da29eb2216eea'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 34, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.101560Z","data":{"gauge":"alice"}}', '\x1c1754ce37f66269d863fb8a819f9647553254193cf1a1eeab4d083bf05a59a4'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 35, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.101560Z","data":{"gauge":"vertigo"}}', '\x02f1762fbc0e671d2f9b4e3fec763a4aa7b78313bf7ae38aed7505b587c6eeb9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.119344Z","data":{"number":15,"place":[15],"id":"4d542805-d6d2-4054-bed3-55f4bae4e496","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb19c0da5b5908c87ac4e45e9771c56b0ea28ff165d95e5f702765fe85fdbc06e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 37, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:27:03.119344Z","data":{"ends_fight":true,"title":"The terrace"}}', '\x3ec413ef1bbd28c3c85c68bbf07de4b19f2e214ef36e1aee4b9098f504cef035'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 38, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.119344Z","data":{"gauge":"alice"}}', '\x12aa3f45fd5dec2c009d0dda168488f4913480d2b4cc2e402d047bad88c5ac59'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.131532Z","data":{"number":16,"place":[16],"id":"dfc39671-2a1f-422d-a2db-6a7bb813fd7a","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7bb4cf8e680ca99018b19936cb27e5a830f5ce27cd89b5524be38fd8f5763acb'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 40, 'story.scene-started', '{"version":2,"at":"2026-12-30T07:27:03.131532Z","data":{"ends_fight":true,"title":"A wrong turn"}}', '\x84ae19e4dba5bd9b677e19a84547f9864271957f6f00aa6e83416b6847a3f355'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 41, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.131532Z","data":{"gauge":"alice"}}', '\x0c6f1d46f652fe808126cc93ba75b741363fd894846a5a7d0fe22c4aac030ec1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.143762Z","data":{"number":17,"place":[17],"id":"39d5bf49-b888-4364-a93a-aa47c132eff3","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xee7a1fa4690b2201de6149f209dc0bbe37d766c720cc5de41b17f4cfa921541e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:03.143762Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x748636c8e805e4920467ba4837b6fbabf04b3098a4ae75211552000f5cd347d2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:03.910004Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x17bf735a7ad72cea5950d37d43c2f56ba5a57a055a69496d5438af11d4cb7043'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-30T07:27:06.496919Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xce8646e8ab43dd9d166fa0c5e02d6aaefe4a0d74d9e840656908d613b458a22f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 44, 'campaign.stage-restated', '{"version":2,"at":"2026-12-30T07:27:03.143762Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2},"known_session":null,"ended":false}}}', '\x8f6b33938d8155c362baf3f4e2f36779c462033d6e0d0c89de484213f46260d9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.298905Z","data":{"number":18,"place":[18],"id":"bfd4eab2-5417-4438-863e-1b26a273b14b","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x225d5ba4553c81d1ef18a862811d0dd06c11a6bb2a22991d388b9e8874b1091a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 46, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:03.298905Z","data":{"speaker":""}}', '\xd9f1aa47e0d242228b3d7ea0a2eef68992b993e9b37789b6908f5510b54fafe1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.299904Z","data":{"number":19,"place":[19],"id":"e92a7cad-a1d7-4c59-8a3d-e564359d1b8e","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1bee48054aef85a9f609daab21e32149486a543abab3a81f45780aa21a5b9a7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-30T07:27:03.299904Z","data":{"action":18}}', '\x7ba1e03fc9e0bfc1b09cc02a761aeb99956f7f9f32ca5555007df22bf84eb2f2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.380088Z","data":{"number":20,"place":[20],"id":"44e02268-b49e-46f0-8389-9b05500ad1af","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7722dd062d20fddf9e6a9de7954552fb74d135ad5df69fd3d25e8f6ec9fc044b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:03.380088Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x515f3ed0fc272c123cc7d578d63c8c9ac5d466f233e9dfb5c1f2763b84a87ffc'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.380088Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x8fd556def0ff4477a6c25e3e3a332ffd88357b3bad239f4330ca72d655491add'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.381720Z","data":{"number":21,"place":[21],"id":"2be001dc-af94-43d4-a03b-2c8592b74501","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9d7baba1dee77022cb0dc81294c218be0ac59481ab31822e0a4fdf028a71996f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:03.381720Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xf9bae325a42b25312b230873819394c9cb0ea24c29503a29af77b9e9dc6f6942'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.391423Z","data":{"number":22,"place":[22],"id":"3cb648cb-4a4f-44d2-bde7-c17fd687a564","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcf8d1017274fa113f777e756724e14e6b06d3a809113750cb0418314f53779ba'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:03.391423Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x890edfa16d133f35cd964fa34af8f090686b32d5da011fd8e2c01f3bee7fbc70'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.392185Z","data":{"number":23,"place":[21],"id":"ec6d4840-bc57-47a1-b82b-0892cdd48233","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe982d531fea704ca853d0d19f7aa21ffd74cb766b87c7e7eb4568484cdf5ca7a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:03.392185Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xae194b87274ce2ecd2a2e044a4e05113448ddda0dfa09474a588adc2b7c5e486'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:03.392185Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\xb698891b3b4fb594e5fde17f122ad77ca8f00b5ec8e266aec02a681674334b6d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.599108Z","data":{"number":24,"place":[24],"id":"f499c234-e233-4754-8b5e-9e0e3a0bebf0","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x00fffe52e0701eaff9bd8ebcd4a840b70ce73683fb1a2861f4383a46e04d6c5b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:27:03.599108Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x9f60196e15742676b95bd4e51268689fd9dc1ad58122981cd7abd9956b76cc74'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.611689Z","data":{"number":25,"place":[25],"id":"12952ad5-d922-4706-ab80-837e72cd920f","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a87a5cb36a12b3c0e851cf85695e94fee653565ad69c0bff6d5964d20aaa6b9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-30T07:27:03.611689Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\x1fa3dd9b0239369b117ba58eb0229ff3502bc79f10cb7535d0a7ee1eef035cee'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-30T07:27:03.611689Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\x36f4402bfa1a43394ce9cf29eea64d57ccc3608fc50c7d08d57752fca177ea65'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 136, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:27:04.424093Z","data":{"character":"55.1","benched":true}}', '\xfdb86633c5b779fbd1753c692e31b058a9ac20f5c70f621b643ee7f5d81096d8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.640813Z","data":{"number":26,"place":[26],"id":"bc333059-6487-4ebd-909a-43bd63f50ad5","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5fed44ca156ac5a98a336ad49a76e8723f9676d9a4271ad58b422d8e55c8082'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 65, 'story.fight-started', '{"version":2,"at":"2026-12-30T07:27:03.640813Z","data":{"title":"On the stairs","lasting":true}}', '\x817f388bddd498f0ecd0a09ef28b41b485705e70b5977b65ec5462fd29477cb7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.657436Z","data":{"number":27,"place":[27],"id":"951b4508-5682-444b-8c01-0c39a17f5b6d","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3875e79b54fed34ce40792bacecb5ee1d71af8cf14eeac514c4287573356412a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-30T07:27:03.657436Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xa5afebbd27a7562f95c14783bfe5f41760a18115dd9caaef95ec30934ae01f2d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:27:03.657436Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x2d4c6426acb7ac3cb2f92ffdd7e4d163946d4a9b47c68a4bbd9362ddb060a2d5'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.667355Z","data":{"number":28,"place":[28],"id":"31835f83-8169-4b2a-b018-2059b3a61b3c","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba59a42a8afb07d37e19e6aec13815506fa413e44bea5ea7ec5b736e84cf5466'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 70, 'story.round-started', '{"version":1,"at":"2026-12-30T07:27:03.667355Z","data":{}}', '\x2c485c4c9bba359fd38676ccde1bae48fd906fc1f4744d327d7b0863af143583'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.667859Z","data":{"number":29,"place":[29],"id":"c0f9f416-9951-46ca-b58a-1ceae28b43b1","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x400d524892933ccd9fd6663d87a5acb0ebc4991f01d48c26b404a970cb7c0e25'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:27:03.667859Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\x413789095d989e14aba00c87d88e53ff90ad2e395998f040e4689dfb52580120'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.668771Z","data":{"number":30,"place":[30],"id":"d9cea0b0-b431-4d5d-b463-ff3bbb2a9cb0","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6b2e7fc1ea39d623333cc0a34e2d481e1321236621bac18b6bc095cd4e303114'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-30T07:27:03.668771Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x7ade19ff0bd88ed2b73ea3847c107b81c2ecc81d48f442e2048a9d390c92a9be'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-30T07:27:03.668771Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\xf3e2500d15c2f22f0992ce502218d1e3307726eca64249cb8b766ba0c117cbf4'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.695722Z","data":{"number":31,"place":[31],"id":"4ab0d12a-ead8-4c01-98ca-23222e31ca05","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfd3fe3c7f0304b8a3309564ffee1662cfb67e52a63cbc6f856bafd3d91266402'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-30T07:27:03.695722Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xe6afa190b7bd02cfb167f981b6a2e34eccc06044600e73aaa114b889c30da4ab'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.696615Z","data":{"number":32,"place":[32],"id":"3cf71d06-4940-4469-92e0-0d4365bfd6ac","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa6898e7c509f0e41fb192055aa0683df3ba66bad66e593cd4a3bf5ef44b4d8a8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-30T07:27:03.696615Z","data":{"character":"2.1","use":"defence","target":null}}', '\x202699fa17fdffa6913e99576f394e35ebc8e0790a6419f7441f0aca74fa7be9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-30T07:27:03.696615Z","data":{"character":"2.1"}}', '\xeb4dde3f08726bbc009c3cf9635124905beb5ea5397c8cdef69347d4fd9bf8ac'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.697506Z","data":{"number":33,"place":[33],"id":"79ba7c7a-bd06-4d17-ba3a-a94e8254968d","line":"end fight won -- The stairs are ours.","command":{"verb":"end fight","arguments":{"outcome":"won"},"note":"The stairs are ours."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc2ecbadfcacc523d0d132a8df8e89bbdd9efa5cc4545e84923620d8472dea90'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 82, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:27:03.697506Z","data":{"result":"won"}}', '\xf478eb359603ab95c3b519156bdb2487670094fe4e844f7c788b2daab893eb8b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.730197Z","data":{"number":34,"place":[34],"id":"c0bc0f1e-4c04-441b-8782-4ea13c89aa69","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1304ada96350cc6a2dc686ae7b1d809fd90bddaa8f4bf110320de91cf7ded15c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 84, 'robur.healed', '{"version":1,"at":"2026-12-30T07:27:03.730197Z","data":{"character":"1.1","trait":null,"points":0}}', '\xef07fdcb9bafd1e8572cdcc49ac4c35d85a9aab560728c931fe0a249bafa9622'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.731381Z","data":{"number":35,"place":[35],"id":"2519b0bb-c683-4ce7-835b-8a2753332b44","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa21baeffa61e3ee1f882a7cbd45aabec37e7dcd0b4d2b76a3b60e96649726107'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 86, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:27:03.731381Z","data":{"character":"3.1","fate":"retired"}}', '\x2bb55516ce433e8ec91fa35e11458ae7cbd3caa8759566f939d870b772fb5297'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 87, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:27:03.731381Z","data":{"character":"3.2","fate":"retired"}}', '\x1ea07d72f1fe9914293b6f4abbbaf0494504a82b09eae072f56b72514c5d6c49'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.732751Z","data":{"number":36,"place":[36],"id":"4f59c8dd-e2f9-40f2-a03a-7591927b3a05","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74579cb2ee32bcb8a40d24265664a4ada50d103f722e7770185ed7890f0fedc0'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:27:03.732751Z","data":{"character":"4.1","sheet":true}}', '\xb64a1fec9f0f3ea998b2a811ee6e30c253b925d59d5e6884416f2fc1daa43a48'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.811037Z","data":{"number":37,"place":[37],"id":"b7bf0729-71e8-46f2-be2a-8fb946afa858","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x42302b5daa164bf71059f12582e8b145ca5ebe2bcba713d0a101a5304a99a516'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-30T07:27:03.811037Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x927d104674d22505d81a8d129cde3ad7a76d24530d611c2ca2913309c70cdfe5'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:27:03.811037Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x31de9cd1d1de358e0b6a72604858a5afd30ec773a15d8c39153094c38a888f5a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.860009Z","data":{"number":38,"place":[38],"id":"733bcea2-aef5-41ae-953b-8d222485530e","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6fce506df9148426a67364f287f1215d54a776bd7561fc59801799517ecd0624'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.860009Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x38512e8892bb57d531ae80b61211655b60f70f4b2bc9a448cf0c88805181e658'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.861186Z","data":{"number":39,"place":[39],"id":"01df13ed-13c2-446f-bf96-c15af0a4b898","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc92decf013c0a6d18da227f1583000184044263909ea01910c4859ad6a171982'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.861186Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\xa4524caf9f0af338deb0f5dd3a46905e202abf3fabedb9fa7212dd0d6a1a4bbb'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.862054Z","data":{"number":40,"place":[40],"id":"fa3cf3c8-be0f-49f5-a81c-c6097d1efcf0","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x784aea9a769b460dcee08c6e0acc1adab8c942abe5a3f9f136431d2a1d24485f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 98, 'robur.rescued', '{"version":1,"at":"2026-12-30T07:27:03.862054Z","data":{"character":"2.1","helper":"1.1"}}', '\x86fecdc06adcd3f48ff94c67b1d5a954a041433dc96453075bccf5779471ab41'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.862054Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xf9baf2ef3aa1efa13225f61aa3b0975b63cd288a889daa01f755b03b800f704e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.875748Z","data":{"number":41,"place":[41],"id":"933ea65f-1299-4220-8400-55d26e8e8a05","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaf9b1cc1c9df85ef8e33b899e496837290e0e1c73d62852e559df2461706e9c3'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 101, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:27:03.875748Z","data":{"ends_fight":true}}', '\xd93e008064ed8856b2afe2c22866276c8a6bdf482082efff2068bdbbb106db7e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.877441Z","data":{"number":42,"place":[42],"id":"0a107e5f-b77b-4016-972d-1980127c7f24","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7834a688d3cc19283d0ddd1477204c6fe71729aedba49eaa7c45295248233f6'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 103, 'story.session-started', '{"version":3,"at":"2026-12-30T07:27:03.877441Z","data":{"ends_fight":true,"title":"The heir","date":"","secret":false}}', '\x3146a875840cf8cef3abd50b2474cf4c27059340ab01a68005799b7345378c6c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 104, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.877441Z","data":{"gauge":"alice"}}', '\x542fc026c81475223e295e6f1744e5ab445d96881f61c960184e5201f206ccd9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 105, 'gauge.reset', '{"version":1,"at":"2026-12-30T07:27:03.877441Z","data":{"gauge":"vertigo"}}', '\x5690a1eb30e0ff48a09be733fffa9b4a2816fd5d351af0b99bd91728402b9c55'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.895505Z","data":{"number":43,"place":[43],"id":"7b392c40-da1a-4808-89fc-ae11247638f8","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x508d459336ad6bf1228c8c6ec65669c9067713b527b7e339ae993abaa21f5ae8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.895505Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x797a605b9f0d5f8b8f27c04bacc8e11884a67deeb9d187e378d0df5bef05ea47'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.896562Z","data":{"number":44,"place":[44],"id":"7238a45a-ceea-4893-88db-4172383a00cb","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9bfc373673a799d1dfda9d3b69902fdf68c821dfbc51a56145b4ca6e6f7e9fe1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-30T07:27:03.896562Z","data":{"character":"2.1"}}', '\x051f7b05333527e2576f7d0b129c4c15c7d3e3851afee66ed2b8a201495ae73f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.897091Z","data":{"number":45,"place":[45],"id":"06fa7193-923b-4365-811d-8dff7a488646","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb21def2a2e966b63e4df71ba962b9c2c19217b50453636b8c861274412328fb8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:03.897091Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x720c2810a0aa6a69430b2fa182c0777ad032d817a19c663b7e431d389897758b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:03.910004Z","data":{"number":46,"place":[46],"id":"38a0782c-b744-4455-bf75-4e49ea25825b","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x790343b93f7101ee37b131fe163ff0ef3107ac51cae3f44fadf33b4621e1454d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 114, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:27:03.910004Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xd195ff2073fdeb6dd96b0361403dcdba84270ff74cd708981ce7798be10b07a7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.042876Z","data":{"number":47,"place":[47],"id":"bc5448b7-220b-41fc-a7d8-1a13af082983","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb3719287e6f745da8b50571e5de6f8c21b07e3e91d510132fd80e8d05145c1a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 116, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:04.042876Z","data":{"speaker":""}}', '\x861e19dc42cf2d83467ee9702d55b48dc9b592ad6042bdd8f4a7202292cf10e4'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.043570Z","data":{"number":48,"place":[25,-48,48],"id":"095a78a4-46a6-45e6-9183-b68938006710","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb47c6cce6cadb689d35a5aa6c7ff9eeb3707b869d69792646c9e548ff9672377'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:04.043570Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x5acf159f7b7540465dd0881e011c96b73a7481af5008f686ecc840475f4dc3c8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 119, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:04.043570Z","data":{"speaker":""}}', '\x8910d2f0f6a6d1264ec74dab11352e409087e2d2d1f8df45bec0614ee5a7f8dd'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.182702Z","data":{"number":49,"place":[49],"id":"94d9d60f-fc6f-4911-a27d-c69011fd7bf6","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcd407902b519e638bbd46c531f2542bb7206476fb70e7fe1fb733a699d8d9b54'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 121, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:04.182702Z","data":{"speaker":""}}', '\x3eb5ab48af847b4baf29b08f91bd07d20e0fd795bba708d0e56074cd25182f2e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.195340Z","data":{"number":50,"place":[50],"id":"dd853eab-8b02-43ea-b0e5-099a7d697570","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1fd6d3287bce04645670de08191ce4a3a664585b4d6c22b4eff8f65645b2c29'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:04.195340Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x55e1b8c67ac636ac296838edefefb6a6f69d9affe18e290f786623caa6b80343'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.310840Z","data":{"number":51,"place":[51],"id":"30e1ae85-b69f-41d9-ae1d-ddc9b0c55ca8","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfb2ad147fb6f0ae0321f6983a9398cdecf8ae561b1c77f7ab886e1f8f44f4d03'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 125, 'story.starred', '{"version":1,"at":"2026-12-30T07:27:04.310840Z","data":{"place":[28],"starred":true}}', '\x3ca4485978a8f56f1b2b293f02f4b00bd11636bfd5d82c05a588cdbab7d35fe8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.339212Z","data":{"number":52,"place":[52],"id":"ff5f567f-511f-4155-babd-714a663783f3","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4d9e456c0d008be439e010b2deea4dd8c7f86d4b44cb9ef20472ccecac60e335'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 127, 'story.starred', '{"version":1,"at":"2026-12-30T07:27:04.339212Z","data":{"place":[28],"starred":false}}', '\x1a1d9c5b4b228b670a483195d8476513cf2a0905b55e9f33d3f8ddc05c94bd5d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.362977Z","data":{"number":53,"place":[53],"id":"44cd5424-d91a-4865-9ad0-8e7364a8b725","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc0b82bab4b1ee81db1e2acea149b4367af58b6048527e85e7c55c9553d34ccb7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 129, 'story.starred', '{"version":1,"at":"2026-12-30T07:27:04.362977Z","data":{"place":[41],"starred":true}}', '\x83e50ae6ebeb61f4c43f2b7cc67e6292fcc2e0d763ff3bbb19c099a498aa8f1c'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.384551Z","data":{"number":54,"place":[54],"id":"8980759e-748b-481b-aae4-11c9f7441886","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f1555c758fdd7296f565bcc05a477171cbcd0f4fe63cf1ed2b3447fdfaf2557'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-30T07:27:04.384551Z","data":{"place":[26],"last":[33]}}', '\xc84f4179211912d79115e89c36ca5a1d3010a9764355650825ca8da4792fe135'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.407600Z","data":{"number":55,"place":[55],"id":"8a239d5a-da37-47b7-9a24-4c176bfff447","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d8cacd3dc1398e3398076f1d4480a053caffeb42eb151bc00632dd120428b77'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:04.407600Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xdd035274a77a985bc8b512ec8c05081f6665113d97d7a87fec59e7823b1c44ca'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:04.407600Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xd75bce9959222f3c697c0ec186033717f82a2c8762b9c1ec1121760bd11d3478'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.424093Z","data":{"number":56,"place":[56],"id":"8521f18b-d1ab-4367-ba25-fa5f2ab40fb3","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb61ff1358660dfe51f13dff4672196c11fa28b0d6563faec0760f5fc79f37e5a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.425011Z","data":{"number":57,"place":[57],"id":"dee6bb12-56c3-4fed-a322-797745d477f5","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x323e108d7070f4f362925b4ce0d446507051af504d51b45e2f11340edb2e49e7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 139, 'story.character-benched', '{"version":1,"at":"2026-12-30T07:27:04.425011Z","data":{"character":"55.1","benched":false}}', '\x9816e236f506e3ee31ff210eb262aaef8e180ec0483f8236d1f4755dd32ff6c7'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.425524Z","data":{"number":58,"place":[58],"id":"5b75d149-6e28-4738-ba38-7c4fcee9b498","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9038b20ebfebaba8fb64a768f244e5fb665cfbcc346562e1bb8d04ab510eee6d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-30T07:27:04.425524Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\xbb92aed79c3ae3711e9c14f9ad8792f4b6df39f2d93ea4beab64ec4090fffbb6'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.438870Z","data":{"number":59,"place":[59],"id":"1fc7dcdb-c578-41a0-aba6-1f555df6996d","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6459f34422b41d50cd7d6768a57cfbc88df77a4e79238c8221975ea5977a2a13'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 143, 'story.explained', '{"version":1,"at":"2026-12-30T07:27:04.438870Z","data":{"place":[58],"words":"They all bow."}}', '\x8040adfca830695d147936e142059a2c826d819925dff2cb6df0b466a2c81133'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.519139Z","data":{"number":60,"place":[60],"id":"666ab039-6d9f-4332-8c4b-469fa4ee8d97","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5902f2ad2e6d267daaf057e6721b969e62e47b9a987203eae0b912b764229e92'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 145, 'lore.written', '{"version":1,"at":"2026-12-30T07:27:04.519139Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\x4beaa3ba08003f765d0f7f0f6a4b7be084e40fd8c4aa5e9caee1d62ee2f0c5de'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.575499Z","data":{"number":61,"place":[61],"id":"22dcb016-00d3-45df-afa5-4009ba89198b","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdc9236c06eb53f4a2b536ae617c858468a8275d11ed387dd4ffa1177cfdc59c4'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 147, 'lore.written', '{"version":1,"at":"2026-12-30T07:27:04.575499Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\xaadbe71aea4536a754d6e0ef578bb2e7642f23eb8ae66419415785a8d6e6e79e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.597496Z","data":{"number":62,"place":[62],"id":"4f85f5b7-2173-4e64-b371-8473f1ae7d73","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xde2d633970e40a254371030a4dc5425c14bc131d4a8cc55aa5baf63e4cfeb773'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 149, 'lore.written', '{"version":1,"at":"2026-12-30T07:27:04.597496Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\x79a29342d8dacf0e299b189912c9b769ad60ae933c53a1efd751e75b39f8d04b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.639211Z","data":{"number":63,"place":[63],"id":"9ee10d36-9390-4ffd-9e8b-ff724649f351","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc2ff25afcb23b53412a42e02fcf0d39684009b8738f1436f189baa95a8d1c184'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-30T07:27:04.639211Z","data":{"item":"60.1","holder":"1.1"}}', '\xc155c495df669fffc9715b8a7766551442584372ca77dd2748b35e2ff5802d2f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 152, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:27:04.639211Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x3cc9d3f2556bd3f6043edb528c101e1bc6b84aabb299b1478c43f6f04b48a540'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.668918Z","data":{"number":64,"place":[64],"id":"51f236a5-1e06-4ab9-8c88-d0ea8a989317","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeacb212a039de19700c58bf4c69c39c474a4cb67fa72b1bc5dd50f73155d531b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-30T07:27:04.668918Z","data":{"item":"60.1","armour":2}}', '\xc624688da0ef2473db29aa4d4afeb3dbb9608a0ec58306cfcbc0ee91ae73aefd'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 155, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:27:04.668918Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xde2bd4783675b1dff194ec29487c254a7b138d49f01f6bd287b80ca5ae62f380'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:04.715831Z","data":{"number":65,"place":[65],"id":"6544aa4d-e86d-49c2-b6f7-217efe6cd3c0","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x619e2752249738866edb9c59d892bebf692711e9567094cafcb38ee70ddd0b28'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 157, 'lore.described', '{"version":1,"at":"2026-12-30T07:27:04.715831Z","data":{"character":"1.1","for_gm":false}}', '\x977f2ce1ea7820ac3962bdff1d5e0233549c6a62c7f155ea2972f35261290ba8'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.717018Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x2981d83ed531e1f6e26896e4b4f0e7d3343aff0c783b8e4742fc319f496df0ca'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.039534Z","data":{"number":66,"place":[66],"id":"43130bc3-c432-4d77-91f2-1622c7756433","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcbd80b6bf29fd3d9306223130b5f89b9bc1e878c74e26b1addb4d1bcbb8a0eb'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 159, 'lore.pictured', '{"version":1,"at":"2026-12-30T07:27:05.039534Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\xd8813a8c069a79d45efbe00174c6256d827a147c41d587cd60741a371e6018dc'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.075845Z","data":{"number":67,"place":[67],"id":"39994ffe-03c0-4ef3-9da9-82057e546ed4","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd1fb1173538a908e383329f4dce0fe69d12aae4f9ec5da8ec1be6512463a9d02'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-30T07:27:05.075845Z","data":{"thread":"62.1"}}', '\xdfb71e65f106a70eec85c8f7b238808ad4febe7ec1b86870cdb84e631061fd91'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.119650Z","data":{"number":68,"place":[68],"id":"df9a8b82-2c9a-491a-93c6-8c653f439196","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc84dbc0711bd11419a184a28d3e4769a6a64772400bded4a1d7388a82bc0237a'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 163, 'story.character-retired', '{"version":2,"at":"2026-12-30T07:27:05.119650Z","data":{"character":"55.2","fate":"dead"}}', '\x6f8d7d3b94b7a15241c7d38138fee0184685d8f24524603ea9d87ac7bc917e9f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.128892Z","data":{"number":69,"place":[69],"id":"9553fe6d-3de5-4012-96d2-c292250fc850","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2a80d489a51af8f53752d9682affe5c3fa032f2ff524c1bdf6fcab3a6aedc1b3'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 165, 'story.character-returned', '{"version":1,"at":"2026-12-30T07:27:05.128892Z","data":{"character":"2.1","as_npc":true}}', '\xc28bbdfdae2e4c236cdfdb3ac06571cf76b09d97fd4bac3456ff4de7f3420acc'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 166, 'robur.character-restated', '{"version":3,"at":"2026-12-30T07:27:05.128892Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"colour_rank":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\x40cf8a8d6c5221cc600b4cd01b3dfc59ba1ad72338ef776ec12f19e367525956'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.180556Z","data":{"number":70,"place":[70],"id":"4afb28a4-ee40-4952-968a-b63ffd124df9","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x193ed68517bb80bc4891f0db032363e42d17fb76867aa00fa9e1abfe73daa4e9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 168, 'story.summarised', '{"version":1,"at":"2026-12-30T07:27:05.180556Z","data":{"place":[42]}}', '\x43f231bc224714247c94633df7d80858aff34f7c46557624dc53be4fa3558734'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.203527Z","data":{"number":71,"place":[71],"id":"e38c4214-1b98-434d-acb4-cb46e3c0bb29","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe3d17826bf37e0885970da19b1fecb4c4d4064e38d4705857248982ea78dc6c3'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-30T07:27:05.203527Z","data":{"place":[42]}}', '\x8eb6d60ae6f5cca682d535902a3c27b171064ec47666a14838c252550604efbe'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.220913Z","data":{"number":72,"place":[72],"id":"d65faa8f-340d-4418-a7c5-8b9aee64f38a","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3d6081efe9b8418e5aab0c3d0f679f37f170f39a0ea251515bf796685e7dbdf2'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-30T07:27:05.220913Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\xdc1d6d1f9b1447873ae4d9591c82a2bc27150a3a845aa5fab186ef34bdb07ae9'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.236583Z","data":{"number":73,"place":[73],"id":"8ebc3dc7-75b0-4c98-8b66-4f5196535756","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6a57861c60e93a033b0c07b761310d375d9d1e16f92b3bcc0e8ea4fcbb257511'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:27:05.236583Z","data":{"reader":"Léa"}}', '\x4aed7f9e52ba617b55d339257d8151633d715f0032603bbb1e10e08e3643f5c1'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.237314Z","data":{"number":74,"place":[74],"id":"4b607bf4-893d-4053-b587-39f95760a4cb","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2b72a023e78a4f79c52c4a1b59c5fe56373fc88b455a19d44ecbe0eaab62c026'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:05.237314Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x2c1632d8a09772018cde3ac1713d25c4441cbc7058003de84fc0e80c2148ad5f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.246496Z","data":{"number":75,"place":[75],"id":"334590a5-1d81-4dc1-aa85-ad18f217ed87","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x475b48eb733cf02ff45bfec3fd714d4c734cc4c804dda57604d101087e987e16'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-30T07:27:05.246496Z","data":{"reader":"Léa"}}', '\xa980c96b423dfbbf8dc3477a32ff4778ec35fd8e4a86b91450be6be2e62b9c61'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 83, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:07.114070Z","data":{"item":"7b5f1700-84bb-4372-84cd-6b471a5cc9a3","title":"Storm","lines":["note secret -- Storm."]}}', '\x005a5702470c93d71b0b3635122bed765a2f55f562a2269ce3da9dcd6f554472'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.247395Z","data":{"number":76,"place":[76],"id":"e7999eff-31d5-484b-a465-12e67b885789","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e96d13744ff6529881a36722c8345e4298a3d35db46cdfc3063204e886ddc03'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-30T07:27:05.247395Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xed2f896321e5e26dbf75c2e69192eaeadf254095c137a67618fddf8c3fe7df7d'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.267861Z","data":{"number":77,"place":[77],"id":"6278ea4c-f5af-4854-80c8-320463995e56","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x14f9da8ec8f0027b4b2b52b6900eadb99f9077181678528233bb50a8eb98e3f0'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 182, 'lore.described', '{"version":1,"at":"2026-12-30T07:27:05.267861Z","data":{"character":"76.1","for_gm":false}}', '\xeac4b0ca4202e4995e95daa803bc210e3299965ba4f7841a39b52748e742eeaf'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.288081Z","data":{"number":78,"place":[78],"id":"d5728e53-3740-47fb-bb24-d7384ce45b3f","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\xacd51dbb9d2d58224bc9de85e612ed194feaefbb1e53dd40b715e77a308522da'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 184, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:05.288081Z","data":{"speaker":""}}', '\xf3280d56d1a311bb71f3855881839994e4eb1dd91461556b2d18e87aa17406c6'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.305126Z","data":{"number":79,"place":[79],"id":"67f2fd28-3d01-4be3-bd0f-95bab02cb2ce","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\x29dbc10d1b1e0a0cb8a650ee3264cd2157cf1ddb79b26a3555b4a17b13816024'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-30T07:27:05.305126Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x4847899e0985f483ae85dffe8df27600593adbcce43596627049d0d317bab514'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.323738Z","data":{"number":80,"place":[80],"id":"ceb85e20-74cc-478f-93a3-0febc506f8f3","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\xe4ec3da3b6b0617d5e476f9a548fae6e2e09a80a740db679764cf2cd1db5f262'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:27:05.323738Z","data":{"character":"76.1","sheet":false}}', '\x6aa0df65a52cc334c644b95feb557c79856f118846473464e75bd27407dc8d47'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.356584Z","data":{"number":81,"place":[81],"id":"007cbf09-17f1-4321-bd66-dbd9ce3d1d9b","line":"display Coat -- It has seen better days.","command":{"verb":"display","arguments":{"who":"60.1"},"note":"It has seen better days."},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40e71342501faf0ab43cfdda04e625bf7fb9f0b0e476f14f57c0f74716f24a72'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 190, 'lore.displayed', '{"version":1,"at":"2026-12-30T07:27:05.356584Z","data":{"character":"60.1"}}', '\x17cfadb4c7cb7c79dad3ddcb1c6ab4c3c21f41d8e5f3e7f797b2aeafd63997ce'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 191, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.411753Z","data":{"number":82,"place":[82],"id":"28c2c094-30d0-4863-93c7-117ae17f6b94","line":"epilogue Aïsha -- She never flew again.","command":{"verb":"epilogue","arguments":{"who":"1.1"},"note":"She never flew again."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9ece786d93cb0c0361861d1cbe1d02965035cf01e030219f07b79fdf6d3a54ea'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 192, 'story.epilogue-written', '{"version":1,"at":"2026-12-30T07:27:05.411753Z","data":{"character":"1.1"}}', '\x0e799e8f0a732c4f3b61069a41b6f9e60fd65e731d9670a047d42005bbaa52f8'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 193, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.423345Z","data":{"number":83,"place":[83],"id":"2682932b-7996-4637-933b-62bbe49ea0a2","line":"end campaign -- The sky is empty.","command":{"verb":"end campaign","arguments":{},"note":"The sky is empty."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8015dcf22da064bbdbd4751675d40fcc7fb7c6faec6f088d0156b3d1ba8f9f3b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 194, 'story.campaign-ended', '{"version":1,"at":"2026-12-30T07:27:05.423345Z","data":{}}', '\xd0429c9fda9c86748c039624e2a9a79a91cb06a25b2c5fd1d1a869fb4bde6f06'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 195, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.431121Z","data":{"number":84,"place":[84],"id":"68300421-ef08-4801-930c-d094927a56b8","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":84,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9c8ee378a33c0567ebd1fbf78dd6c43b4f999730947751fb7cf94ab03d1a5bfb'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 196, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:27:05.431121Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x1df004562afa2d15010a092e42de1932e3757f8069a51a4ef963fbcdc89c9c95'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 197, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:05.524864Z","data":{"item":"733c30bb-7599-43d9-a288-ce15f7aa1c5e","title":"Spare","lines":["note secret -- Spare."]}}', '\x26296aae4ffce5c9be804f9ec91c05f24ffb9ddf5370f824a6b1ae0cdbfa062f'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 198, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:05.620148Z","data":{"item":"ad833f84-9d75-41dc-a70a-a13d40fe9545","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x9894320d63a0e3c6d046788c2c58621b6fe6c886e4ae7f294e6fdfe70a706122'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 199, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:05.711912Z","data":{"item":"a7c6e2ad-870b-48c9-bc52-7471432f04e1","title":"Storm","lines":["note secret -- Storm."]}}', '\x4b5606f9e3e937a71ac1bde49973af93d253dc437e199982c3530b3790677dc6'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 200, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:27:05.760326Z","data":{"item":"a7c6e2ad-870b-48c9-bc52-7471432f04e1","rank":0}}', '\x86e6e8ba5bc5c45e8c1c1d269fc6a032ebe464d4bf4a7cce52b49102dbbc398e'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 201, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:27:05.824871Z","data":{"item":"733c30bb-7599-43d9-a288-ce15f7aa1c5e"}}', '\xe8a878791f84d1dabff1bfbcdf8adf20080fef9288474c2f7a1b21262d456573'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-30T07:27:07.185443Z","data":{"item":"7b5f1700-84bb-4372-84cd-6b471a5cc9a3","rank":0}}', '\x1f6d943c71dda07398a1c0da1157f9059b8a18945d614b00a156602da858f6d5'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 202, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:05.887564Z","data":{"number":85,"place":[85],"id":"22613e38-5682-4650-ba23-15761638bd62","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":85,"source":null,"by":"","prepared":"ad833f84-9d75-41dc-a70a-a13d40fe9545","held":false,"let_out":[],"shows":[]}}', '\x575ba613eeb640800b5156421c8c06c5ed5b4834f50118110055914b093a3f7b'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 203, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:05.887564Z","data":{"speaker":""}}', '\x37612a7d72d746cf6cf34621ab0c0aa26a9ec1201c3635ee26e5cf72b9651aff'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 204, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:27:05.910882Z","data":{"name":"robur"}}', '\xf40437ce4e4851427e0cd49fb75dea0d2930fd0e7e95f68dbf10fc7a3fca4f22'),
	('cfcd8db7-62cb-4f40-939a-bf75a588456a', 205, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:27:05.922861Z","data":{"archived":true}}', '\x252e5110780b8f40d348a8a4c2c8f758aa8aa6d5a3bc1b63bd69846d6382ab4d'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 1, 'campaign.started', '{"version":1,"at":"2026-12-30T07:27:06.379461Z","data":{"name":"Untitled","system":"reves"}}', '\x8d12814a255d416c1244da5dc46f3aa93e52c1c8056b0f2ed823157179fc12f5'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.379976Z","data":{"number":1,"place":[1],"id":"bed07631-be15-48dc-a745-9f140f148da9","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xedacc2f014dcc16ff2ead39410f1ceb5988dae72fb844cd00ca8c4e95309d51e'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.379976Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x356ef49c7df6568dc194662343abbd98dcf65e9db66f8ea85f764659ff315943'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.393241Z","data":{"number":2,"place":[2],"id":"f0ec986f-17a7-4dd1-b16a-e5610d302c3e","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd4c953fc3cd49911e7e3437ae2204955ef746065408696d7178996ab7180114b'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.393241Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x7d84c521677fc3b92ef08071576f2cc736427c2670fba04f023b2e49715f4c63'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.412787Z","data":{"number":3,"place":[3],"id":"82fe38a2-8bf6-418b-baec-692a8f357c85","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4e5036ef71b78918fcabb7ea07698619e11873d4fd4520c02747c01764225794'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.412787Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x1c8017c802ec0f5f92f476d1c08bfa415eed37629e1407d317de4593a96fa55d'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.432845Z","data":{"number":4,"place":[4],"id":"6ede4316-4345-415a-9866-0c319e35cb0b","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4008285e7ef56e1f4206c03b190b7fcd40864eeda349fb7c023888722c693456'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.432845Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xb70e9d868fc87703f2ff40da9e406d82311f591e462e940afa4439b47fc32e21'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.452699Z","data":{"number":5,"place":[5],"id":"cb60ca54-2e79-40a0-947e-eb4bede72ddb","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa7330a2377855322652fb9a3414deda1f4dbc8d483b1adf22c21fc132abe757f'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.452699Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xba7f21821df69b6bd8667ae4dfee1c9cab08962590111201520b21fa3be09522'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-30T07:27:06.452699Z","data":{"character":"5.1","sheet":true}}', '\xea8b6c6b905c2bbb71aacc2b910eba77f2f9b2fe4f1f7e7ecb4c94adf4a6d007'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.471649Z","data":{"number":6,"place":[6],"id":"eddffa29-2ade-4200-a7c3-541a3bddb224","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x189528898b83c62a849f46f9353e014069df6ec57b7400ee77c28a8378114b84'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-30T07:27:06.471649Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x661093592d3f12671ccc4dda352bdc1504b9c4ed1858ad9c138be002edc53621'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.496919Z","data":{"number":7,"place":[7],"id":"e69a936c-ebcf-4279-9513-e7a8dd1958d3","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xad26ec8884f7871f6550aa369f11baa072e58760f663b01ee7160d206a7e42b2'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.539756Z","data":{"number":8,"place":[8],"id":"bab914db-09de-49b4-b420-a96d2366fbad","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x569597092a325fb79eecf998c3553f776143d54280e4f173796e2d20e25caeef'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:27:06.539756Z","data":{"opposition":"margin"}}', '\x1f0fd60d0e322328433f68568d09cb50868f478bcc73c01e9badeccdae5cf076'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.540738Z","data":{"number":9,"place":[9],"id":"53cdb9b1-75ec-4f4f-9706-2cac8b0954f7","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2740dcca450da07a686cc42a9c046a20c5bbe7e5f6082bad513f0b9243adbc28'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:06.540738Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x124bb05fa5376fd0d8fc9148c534fbc45c490c9e2a8d9f0dabe841770edc01c6'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-30T07:27:06.540738Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x7ccf3b784116a89c9cfbe0c59cd74a05bd9f2033e5b62f9a170774134d01212e'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.674253Z","data":{"number":10,"place":[10],"id":"e84177ea-8214-433a-bc42-62a962873729","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7119b4e7873a5304e7656a6cbaf06fd1cdcb8d78abd9a62af3eb5b7f5a5995c1'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-30T07:27:06.674253Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x6a47b8fc1b30b33e5b15aa6e4c6a5bc73f1e53db299a60340036daac2d337a1b'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.675545Z","data":{"number":11,"place":[11],"id":"83be9e85-bf64-4eae-a22a-b9f648c5180d","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd711eaa80651ec714da17206d2e1ffc6c83f6249e04e16d195a47d014f214426'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-30T07:27:06.675545Z","data":{"opposition":"margin"}}', '\xd4c0b52a04ad86f4b6dede786776e8d8d54b189da0f599b156e0c8772f9cf270'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.676217Z","data":{"number":12,"place":[12],"id":"ea9a5580-892a-424c-b3ca-a7d97841b414","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8e402d8178e15309d8b0afbc4d264f0241ade9b2593e829d4d2af2bbb78b2c3d'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 27, 'story.session-started', '{"version":3,"at":"2026-12-30T07:27:06.676217Z","data":{"ends_fight":true,"title":"Port Cinder","date":"2026-04-04","secret":false}}', '\xef768cc8a379b0da9d23cd99cf0d54b0268c3eb44e12dd72dda3be7eefc75010'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.699236Z","data":{"number":13,"place":[13],"id":"42e0e0db-a4fd-4179-803e-59f9b5ad9035","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x40a7c399943a74ac0dbc1e18f87c3113fe3926a2d80035d5460afea321507198'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.699236Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xf0a468642d9f1f2cf560151b3ed19eef11420d9847d1d21a344080fc556e5e6d'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.700512Z","data":{"number":14,"place":[14],"id":"c3bc3609-ae58-441d-9b94-8ff57c4ebb18","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc9862da1150d4da5ac2f8460fd4bc93130a50fd18e960465d13b64512f5586a'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.700512Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\x1dd0457e38383a5c5c0bfab20d12d4eb4c93157f67c562d65bc95a17585b69bd'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.701171Z","data":{"number":15,"place":[15],"id":"d01b37e0-b567-4fe5-ab7e-e90ccb703e8f","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x9da5125d11a852093a3339f90167c40d0fa461558afc1e334db7138783aaf707'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.701171Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x8b6b3043d56abe402bc850eba8cadcbfcafafd0e387afdaa717876886df1e447'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.701171Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xd7fa15fafcf550ec2495c54775693b26975293f5b5481bc8b0deb238e4300424'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:27:06.701171Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x8ef3476bcb8a264e2e57ec9b369e001bb1f7bd8016b2e087fa9bc3b3b5f11ae5'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.717018Z","data":{"number":16,"place":[16],"id":"8c88a874-e710-4729-a031-aec00061a47e","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x4200f6fddcfc6c27ae54ea8052d1372cc578f68b86e650955cf7fdb1e018919e'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-30T07:27:07.240819Z","data":{"item":"e9ea0f15-c221-4b6b-b65e-b4a93e83416d"}}', '\x41bc387f2a24815b646115b8ad543ad125d76a12240d5048a1aece465013eec8'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.717018Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xa98e5f49e00afd40d9a10a3a3a92e6c27897f03581a167cd63f50682d7bb97b2'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-30T07:27:06.717018Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x82786063dfa0abd599b6db15e74fd76d921abb49b8bfe88671eedfa0591d92c4'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:27:06.717018Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x00969a142ede001740efdf8d608816634400140cec9ec37ecb6ba81b7d13058a'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:27:06.717018Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x2631e3abf2338c1a4f332384021ccb43f8da60337aa9a8b2958d6a6fd17de5a2'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.723410Z","data":{"number":17,"place":[17],"id":"fc56677c-ec3d-4c42-8fa1-a317278293ff","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb1503436ef919115d29852a7bb33ca4b950a8d6b80dde03e44848b286537e9d3'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.723410Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xb0a99fdfdc0ac5746775ccd02d7ee5f1a14405278137bf268ba2a335301a9b79'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.723410Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\x689f3bb60641bc9dc3aabe192e50999fbe92afabe308713b9e3bd4b69b4bc02b'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-30T07:27:06.723410Z","data":{"character":"1.1","outcome":"escaped"}}', '\x256628eb072156a45cb8c09865726254f12f3f6b14f86ec8e61537848784cdde'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.724603Z","data":{"number":18,"place":[18],"id":"befada3a-4c2d-4acc-b828-31c0f2eef0e4","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74f9cc99612f4f3f8c3171c4c69436a02a7bafb03570cee9accb898452474e60'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:27:06.724603Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xc2d9282fa4e8afdabd498298e2ba8e3ce15870f8d7607279075dc62276999858'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.725301Z","data":{"number":19,"place":[19],"id":"9bd16a1f-ecbc-45ab-bc83-1d7247d6ce5a","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa5e92756ed0984fa851c071b49c2adb5d662a914e693b92248ac2757a00c545f'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-30T07:27:06.725301Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x43d45ae9060d12d9af9da33fd8c6cc93f05e135170996ded0628b209455889a0'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 50, 'reves.character-restated', '{"version":3,"at":"2026-12-30T07:27:06.725301Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"colour_rank":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xb8b6a63e10aff0d0f2557c3d50d0a985382c630223cdfcdf31bfad2bafe5dfa4'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.809262Z","data":{"number":20,"place":[20],"id":"d7938fee-37d2-4ec0-9aac-d010934049c4","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe542b6c249e5ff5e374fce0ec0cc61bbc7c2cdb2ed9ca1295481f0b193983613'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:27:06.809262Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\xa1ca5d970d7dce0eec935ad68974719e4e1cfa0e3876887aed66b92f375bf46a'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.817148Z","data":{"number":21,"place":[21],"id":"93352480-c01e-4e90-9dd3-f2a5926ac65a","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5d7a96ef9b1080e581adfa9914e203837b64c6be692593de06c52c1d7f0df713'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 54, 'story.fight-ended', '{"version":2,"at":"2026-12-30T07:27:06.817148Z","data":{"result":null}}', '\x3c2f78dac9cf1d3e99e7b0d81334485b1dbdfda4054d6cf778b7e0430f339192'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.817726Z","data":{"number":22,"place":[22],"id":"70abf17c-9d72-4c42-ab40-35cd5babddf8","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x52786619ad4fe1866015fd04203b1cccfb0fe222a5596775883ba5c9b5a163bd'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 56, 'reves.restored', '{"version":1,"at":"2026-12-30T07:27:06.817726Z","data":{"character":"1.1","levels":null}}', '\x26a5abade996f5032cc2e13536fd4a0ca6b37c136aacddaf8c100a776955bb3c'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.818449Z","data":{"number":23,"place":[23],"id":"2da1d235-7479-4278-acf5-c04733c6fa81","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd10d616c1bea1b73af64b4f7ad71735604a8c666f826671a42d8dc0320b79298'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.818449Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x0b85070e447bf9114c871022fa2551492ae2a747ea084dc18cd07455d1b6da40'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 59, 'reves.power-used', '{"version":1,"at":"2026-12-30T07:27:06.818449Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x641e11aa041d4e977b19809e6b6accdffec0af4857babd17d5b0283869f1e7c4'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.819210Z","data":{"number":24,"place":[24],"id":"e595e609-7d39-482d-9176-cba036b67ffa","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x67a4b5835667e3b0341f8c77bc8807c45e1ae9def303250e676cb2d52a1f606e'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:27:06.819210Z","data":{"minutes":360,"rounds":0}}', '\xf08b60267e0387a27f57b379e0f08e274ec7beb9fe9aca47c9692fd4a6729f1c'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.819520Z","data":{"number":25,"place":[25],"id":"fc1118b8-fecb-4b77-9e86-8dcc466f99b6","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x090fbc66fb413496fc4e7fb4f352773d71bad19edfb65bf8578521e6bde00e92'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-30T07:27:06.819520Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x499d228de15b799d0c2f134145a1ff2ade5617db818b8452c29108b760cb66fc'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.820072Z","data":{"number":26,"place":[26],"id":"15e60ac1-6aec-4f96-878b-8ad5913b9f90","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8b98d787b0dc75ff15a0a4bff4f4a185bc8f7cce091af5dc7b9ba3eb70a3b8d6'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.820072Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\xd9416a4f0b8e6a98139ada126a8cb3ad3d0041a82a5784ff7a49d40264b7b31e'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.820072Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xafa6b5fb7308c289e8b469a1458f1f4822353a8f1d69be00add078138ec70005'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-30T07:27:06.820072Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\x311bf1957fe5e2cb131e97f4f8219b0818b629df2e46fc709789c88c535b36e2'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-30T07:27:06.820072Z","data":{"character":"6.1","steps":1,"open":true}}', '\x82d0ed1150b231febec2892f1b211a24879193d79daaa63aa2f45e3330db17d9'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.821148Z","data":{"number":27,"place":[27],"id":"7d020880-0723-4262-863a-10643add6c5b","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a7da841484b0589cbaa44d84065512bedd324c80e788c736baacdeb8a330f61'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-30T07:27:06.821148Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\x1130a7f55aaa4b3b27a0b97be24e993c9d26491b222372b4a3935d5b89c817eb'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.821628Z","data":{"number":28,"place":[28],"id":"d4ba7b3c-8d16-4a84-bdae-2b1f384e78dc","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3aec957fc39620804d8b73ff3c00207105b265695001724d22ace50d34571c03'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-30T07:27:06.821628Z","data":{"character":"5.1"}}', '\x238477f3714ec94834636a645626085be8bc2713bad3d497a147a0f97302803b'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.821891Z","data":{"number":29,"place":[29],"id":"37dfe675-4746-42ce-bc8d-780fec07ca01","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x61b4ff4c437a4710e9fcfde2661e434e8a808a29357371be42b69321e4d196fe'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-30T07:27:06.821891Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\x12052edfc9743e26869b5d2131463649ed7a1883513050c532a7d8a925ea1444'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 75, 'reves.restored', '{"version":1,"at":"2026-12-30T07:27:06.821891Z","data":{"character":"5.1","levels":1}}', '\x57ee3f885f204c3147173ee1e1703e2f89040d456c0ef39fda6a82f17ad25778'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-30T07:27:06.821891Z","data":{"minutes":1440,"rounds":0}}', '\xaba2376f349ab78d9732cbbe7e1825bae54579cf146432ea21cc887c0d79c622'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.831142Z","data":{"number":30,"place":[30],"id":"452978d7-e71b-4cf3-8e33-8721db3df3ba","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeeab82189c75705cc0ad3aba2b6c02a5c4c8a13e1de614936bff34712aeb9104'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 78, 'story.session-ended', '{"version":2,"at":"2026-12-30T07:27:06.831142Z","data":{"ends_fight":true}}', '\xd81bd781d40c63b2cb46ffff66a5d6ecd7fa998fa2ff15c6b63ff9c86cb90220'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:06.843133Z","data":{"number":31,"place":[31],"id":"46e6866e-3b28-4e1e-a201-9d72f8bce274","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd168c15116b4be98ad22eede72622562a48d774e6854050344091a4bf083c7f6'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-30T07:27:06.843133Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5cf3cbbbc1129621a33ffb473cff7ee7d7343edfa4dda9a45354cfd57185b701'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 81, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:06.929606Z","data":{"item":"e9ea0f15-c221-4b6b-b65e-b4a93e83416d","title":"Spare","lines":["note secret -- Spare."]}}', '\xe7c0fecf36eb9a4c5519849f8bc8fcaa02ade300278f27cf914cb8cf9aaa2bf4'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 82, 'prep.item-written', '{"version":1,"at":"2026-12-30T07:27:06.997578Z","data":{"item":"88e00935-5328-4bf8-8d6e-0cf63c0d958a","title":"Ambush","lines":["note secret -- Ambush."]}}', '\x04b0e0f438f8953673192280b1fd6ebaa86fe6bbe74821ea4129b2c8b3f3a582'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-30T07:27:07.310372Z","data":{"number":32,"place":[32],"id":"cd4e697c-e2a8-47da-b05a-f09b6ccfac9f","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"88e00935-5328-4bf8-8d6e-0cf63c0d958a","held":false,"let_out":[],"shows":[]}}', '\x40b917c4e55c17b8b10948b4cbec4636520dc1182ff5903f32da56e8f6af14b9'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 87, 'story.note-written', '{"version":1,"at":"2026-12-30T07:27:07.310372Z","data":{"speaker":""}}', '\x96a79e4fe00415a0412f1b50fb82edbe7291201b6badcaf4a68596bbb8db37a7'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-30T07:27:07.354576Z","data":{"name":"reves"}}', '\x834c330d2f140fab3b33454b1702bf792021bcae7b2348fd5c9abb5e72ad2d1b'),
	('8498ab65-fc96-45fd-adcd-2a83e8fc934c', 89, 'campaign.archived', '{"version":1,"at":"2026-12-30T07:27:07.368578Z","data":{"archived":true}}', '\x1453e543cfe1567e6533c2d104f3d184fdbb4b3233458f3e42ac4bd378388ea9');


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


