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
    player_revision integer DEFAULT 0 NOT NULL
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
    scene text NOT NULL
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
    seat integer NOT NULL,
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
	('930de2ca-cf58-4762-b38d-bf302f131746', 1, '5fd6eeed-127b-4d6b-b22c-21366122dd3f', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 2, 'ddf17011-2f58-4edb-a784-ddfadba7c483', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 3, 'b7c4addf-aca4-4b0b-a604-d7b1a4146534', '{3}', 6, 8, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 4, '6fb7bdaa-406a-4cd9-8add-735645bb20fd', '{4}', 9, 10, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 5, 'c0f97101-10a9-43a1-b94e-4ef386cf92b9', '{5}', 11, 12, false, 6, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 6, '0ba3a2f8-c4b4-422f-80c7-14e8cfe82a0c', '{6}', 13, 15, true, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 7, 'a61a4396-8f06-494a-8d60-8688e11619a3', '{7}', 16, 17, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 8, 'e80cfb29-6dee-4e79-b5dc-45ba5aa2ce6a', '{8}', 18, 19, false, NULL, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 9, 'f5ac352f-7550-4a1c-8e71-4525ba43e083', '{9}', 20, 21, false, 10, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 10, '91bec3ed-844a-4997-808c-44373175d7a8', '{10}', 22, 24, true, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 11, 'aaa7d242-be66-4d7d-837d-7d5468d46f54', '{11}', 25, 26, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 12, 'dda42b9c-2d4f-4092-b3d0-947f8f9c37ce', '{12}', 27, 28, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 13, '61b95a63-0ca8-4537-b4fa-75bdb31a4773', '{13}', 29, 31, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 14, 'a2fc365b-d1ff-4a13-8a5f-88fbf919773a', '{14}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 15, 'c86602c2-943c-416e-b571-80b47298ff16', '{15}', 36, 38, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 16, '294d7efd-9848-4664-b88e-2d3ee52015ad', '{16}', 39, 41, false, 17, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 17, '4adfe768-5c99-40a9-8176-aaeea55883b4', '{17}', 42, 44, true, NULL, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 18, '888d6d22-d295-48c7-80e1-1e8b0eff2b4a', '{18}', 45, 46, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 19, '137ada7f-2b80-46af-88ed-ddc35ba936f9', '{19}', 47, 48, false, NULL, 17, NULL, NULL, NULL, NULL, false, 18, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 20, 'cfa3f652-33f7-4eeb-be87-8b2f3d5c1f9a', '{20}', 49, 51, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 22, '56b40cd8-b88f-4255-97fa-f48b6b362ea0', '{22}', 54, 55, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 21, '15b51a74-9e2f-4d61-acf8-cc7fff06d4e2', '{21}', 52, 53, false, 23, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 23, 'fe9a3c62-86bc-431d-988e-e670fcfdf640', '{21}', 56, 58, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 24, 'f791e540-8b7f-47d0-9d25-cc56655a0b75', '{24}', 59, 60, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 25, '050d248c-b635-4020-b4d5-f369d6bc9199', '{25}', 61, 63, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 26, '0d68efaf-ab6b-4b05-8a86-f4d167167e37', '{26}', 64, 65, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 27, '38de8485-eeff-40e3-b2d6-999bc2fee047', '{27}', 66, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 28, 'fd23d6bc-e4ca-42ab-a494-94afb03c82c3', '{28}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 29, 'd9fc6c0b-e4ca-42b7-9ee7-1b26ed517c4d', '{29}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 30, '5514d39a-19b9-43f1-aa4e-4dddbaed5d0f', '{30}', 73, 75, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 31, '7680dc1f-9556-41ee-be16-87cb93e7bf6b', '{31}', 76, 77, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 32, 'b641379a-9ad4-463b-87c9-860fba28ca41', '{32}', 78, 80, false, NULL, 29, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 33, '549e4c46-d063-4b23-aaea-68e00af5a4c1', '{33}', 81, 82, false, NULL, 30, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 34, '3b480d6d-f930-442a-9de8-8b0462f236e3', '{34}', 83, 84, false, NULL, 31, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 35, '480932da-15d6-4cdc-9016-4a2fb030a8b4', '{35}', 85, 87, false, NULL, 32, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 36, '57b13f6a-e96f-4798-9f2a-8e4c9a55934d', '{36}', 88, 89, false, NULL, 33, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 37, 'ea0cfd85-2889-46fd-817a-a95daceef8ea', '{37}', 90, 92, false, NULL, 34, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 38, 'd20b1f9d-4ce0-4809-83d0-9130f2e8ed39', '{38}', 93, 94, false, NULL, 35, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 39, '609c78f7-3441-49d2-adda-f50c96c08ab4', '{39}', 95, 96, false, NULL, 36, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 40, '8019e7e1-7f19-46ab-aa07-62756a2a7a48', '{40}', 97, 99, false, NULL, 37, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 41, 'feea58f3-6e3b-410d-9705-9cd05e0fc46d', '{41}', 100, 101, false, NULL, 38, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 42, '5ce7162a-27b8-4880-84c1-8fdb2bbd7454', '{42}', 102, 105, false, NULL, 39, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 43, '28f3ffc7-7706-40cc-b71f-e3ae8b6cd413', '{43}', 106, 107, false, NULL, 40, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 44, '6da06e11-e241-46a3-ac0d-1e571b0cd196', '{44}', 108, 109, false, NULL, 41, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 45, 'f3248a5e-d375-44c1-856a-9199f9850a26', '{45}', 110, 111, false, 46, 42, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 46, '44ab0226-4618-459d-834f-581673dbefc1', '{46}', 112, 114, true, NULL, 43, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 47, '25a607ac-6281-4cd7-abfe-0c13aae7bff0', '{47}', 115, 116, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 48, 'd2e443f0-7b85-47f4-8e8a-ada4aad43c45', '{25,-48,48}', 117, 119, false, NULL, 44, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 49, '5fbce502-f201-48ab-ab0f-d8a1ca88a0b2', '{49}', 120, 121, false, 50, 45, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 50, 'ce5ef798-9181-46a8-b86b-14e4b4e5d062', '{50}', 122, 123, true, NULL, 46, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 51, 'b79a4eb1-6c43-49af-b3cc-6fed999f0c5b', '{51}', 124, 125, false, NULL, 47, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 52, '6901e080-8e6a-4be9-a182-380e42efd718', '{52}', 126, 127, false, NULL, 48, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 53, '4b2dcf09-4a6e-405b-95fb-585e23ddcdfe', '{53}', 128, 129, false, NULL, 49, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 54, 'e268adee-ac05-406e-951b-9c392bc1fc39', '{54}', 130, 131, false, NULL, 50, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 55, '9ae7a04f-5312-4531-b24d-c16b7d8ee342', '{55}', 132, 134, false, NULL, 51, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 56, '3a095f8a-6019-4f72-8ade-f1eb3e427e39', '{56}', 135, 137, false, NULL, 52, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 57, '6ae058e7-7bb1-46f4-8c92-c7bb886d8ed2', '{57}', 138, 139, false, NULL, 53, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 58, '7056756a-7605-4e3a-8c2e-ca739488df36', '{58}', 140, 141, false, NULL, 54, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 59, '2c4564f6-5594-4727-913d-e4ff15f23fc2', '{59}', 142, 143, false, NULL, 55, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 60, 'efcbf357-4623-4569-ab58-55724b80537c', '{60}', 144, 145, false, NULL, 56, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 61, 'b8901f45-fd40-478a-81a6-4ecfe45633b4', '{61}', 146, 147, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 62, '7a3f0cfd-78fe-4f81-9d97-44f8936d6131', '{62}', 148, 149, false, NULL, 57, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 63, 'a49323b0-8984-4617-94d6-e721143db247', '{63}', 150, 152, false, NULL, 58, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 64, '7f779e67-bea6-43ca-a0b9-cd2ed67bf0ff', '{64}', 153, 155, false, NULL, 59, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 65, 'd5c79915-fecb-4b7d-98ff-4c6d3a9de551', '{65}', 156, 157, false, NULL, 60, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 66, '1e77c3a2-e59b-4d41-930a-90bbc02d5f99', '{66}', 158, 159, false, NULL, 61, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 67, 'ef3a17f8-1a94-43ba-b39a-50ad0128729e', '{67}', 160, 161, false, NULL, 62, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 68, '933a49d9-bc8f-4f88-94eb-7e4ea281315f', '{68}', 162, 163, false, NULL, 63, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 69, '5f15d348-42aa-4047-a236-db24547fe031', '{69}', 164, 166, false, NULL, 64, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 70, 'e4118b9c-5935-41d7-9c37-60aece40cb5a', '{70}', 167, 168, false, NULL, 65, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 71, 'ab3fb899-0356-4415-a5b6-c9ac6fae4c78', '{71}', 169, 170, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 72, 'bfcfc996-19c3-43a6-be0d-16480ab1733e', '{72}', 171, 172, false, NULL, 66, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 73, '0e02bf45-daa1-48de-836e-024fc534d69c', '{73}', 173, 174, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 74, '14fb5509-f6fd-49af-8119-4c26ad2362cb', '{74}', 175, 176, false, NULL, 67, NULL, NULL, 'lea', NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 75, '7b1232ff-cea0-4b4a-889c-a275a38ebfc5', '{75}', 177, 178, false, NULL, NULL, NULL, NULL, 'lea', NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 76, '934ffad5-e09b-494c-bf1a-17e5db27ece1', '{76}', 179, 180, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 77, 'c03c4ecb-f068-4411-b6d1-d7957e725b0b', '{77}', 181, 182, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 78, '6737b32d-1785-450f-ab4b-5f23cc6f8bb1', '{78}', 183, 184, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 79, '8e839e19-c6dd-4477-93d9-91308601c2ee', '{79}', 185, 186, false, NULL, 68, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 80, '7f378687-0ef9-445e-85a2-3337f4ef73dc', '{80}', 187, 188, false, NULL, 69, NULL, NULL, NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 81, '9680cbf4-a84e-48ca-b791-9d5e29b602d8', '{81}', 189, 190, false, NULL, 70, 81, 'chat.1', NULL, NULL, false, NULL, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 82, '52b64bb4-1be0-416c-828c-f052e89b979d', '{82}', 196, 197, false, NULL, NULL, 82, NULL, NULL, '3d8fccbf-2e76-42e6-8c0f-dd5b3e553c2a', true, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 1, '7b0e87a7-2844-4af6-b55b-de7bed1299e3', '{1}', 2, 3, false, NULL, 1, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 2, '17017ef3-9e44-493a-aeea-c7dd31265906', '{2}', 4, 5, false, NULL, 2, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 3, 'e766270e-e698-4854-b7ce-ac0b3e454568', '{3}', 6, 7, false, NULL, 3, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 4, '1c52dea0-fa51-4357-9865-e0242dab7b39', '{4}', 8, 9, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 5, 'ab757239-b348-4181-8d8b-85c66350f995', '{5}', 10, 12, false, NULL, 4, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 6, '728c3943-d2d0-48c1-9751-cd4c43f06622', '{6}', 13, 14, false, NULL, 5, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 7, '9044656d-f723-400e-aab8-512f85453a4d', '{7}', 15, 16, false, NULL, 6, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 8, 'b98dd14e-6a9a-4832-9e29-3117eef7f3cc', '{8}', 17, 18, false, 9, 7, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 9, 'd563b128-8649-442d-a5d3-7d51ae585566', '{9}', 19, 21, true, NULL, 8, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 10, '526fef3e-b3f9-4f20-b45b-37eb335beaec', '{10}', 22, 23, false, NULL, 9, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 11, '2174f30b-4543-449a-908b-c62cbb06c249', '{11}', 24, 25, false, NULL, 10, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 12, 'fbc5827e-73d5-4972-8a8b-5a34621f26e9', '{12}', 26, 27, false, NULL, 11, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 13, '309f9b0f-5490-42b8-9d38-4d17dcff452e', '{13}', 28, 29, false, NULL, 12, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 14, '8e78a27b-40a0-4f76-9ac5-5cc401303917', '{14}', 30, 31, false, NULL, NULL, NULL, NULL, NULL, NULL, true, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 15, 'ed1228c0-488c-4baa-b006-ca7021b30c47', '{15}', 32, 35, false, NULL, 13, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 16, '380cb72c-bd25-4122-ab01-c690b5869026', '{16}', 36, 41, false, NULL, 14, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 17, 'd8e1214c-ae9c-4cd4-a47f-eb695bf5b7af', '{17}', 42, 45, false, NULL, 15, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 18, 'aa15bbde-0094-4bca-a353-3268efddf513', '{18}', 46, 47, false, 19, 16, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 19, 'e3397d4e-0670-4e14-94ca-88d9bf188f59', '{19}', 48, 50, true, NULL, 17, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 20, 'bbfada5d-4692-40ce-a084-118fea89feb8', '{20}', 51, 52, false, NULL, 18, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 21, 'a024a3be-8a0f-41b6-bd6f-71540f1dca5f', '{21}', 53, 54, false, NULL, 19, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 22, '29ee4e15-1dc4-4c55-aa41-57e86a047562', '{22}', 55, 56, false, NULL, 20, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 23, 'd746ea65-3aba-4b83-b5da-97c2df15247d', '{23}', 57, 59, false, NULL, 21, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 24, 'eccd2277-ccb8-42f3-b120-0e0cd190b8bb', '{24}', 60, 61, false, NULL, 22, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 25, 'ab65ef0d-e033-4498-a8cf-c0708d164d85', '{25}', 62, 63, false, NULL, 23, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 26, 'c3112cfa-02a5-4e4c-b08d-30a0224cd09b', '{26}', 64, 68, false, NULL, 24, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 27, '060067e6-eab6-4c58-83ef-389613dd85ef', '{27}', 69, 70, false, NULL, 25, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 28, 'cecf5a24-cf1b-4e61-b5ac-84b28540963e', '{28}', 71, 72, false, NULL, 26, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 29, '2c1f5953-4894-434a-b985-084e1f4e80d5', '{29}', 73, 76, false, NULL, 27, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 30, 'e8611a95-f651-44ce-bcaa-932d796ef4e7', '{30}', 77, 78, false, NULL, 28, NULL, NULL, NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 31, 'ec66f016-a786-4676-be5e-3895e2a6c536', '{31}', 79, 80, false, NULL, 29, 31, 'chat.1', NULL, NULL, false, NULL, false),
	('59474f82-075b-4177-9620-b2e7334e9571', 32, '588cfe3b-e01c-455e-a88d-7bbbcad522ef', '{32}', 86, 87, false, NULL, NULL, 32, NULL, NULL, '83ec37d4-578e-46ce-89db-619bd4e7544c', true, NULL, false);


--
-- Data for Name: alembic_version; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.alembic_version VALUES
	('0003');


--
-- Data for Name: annotations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.annotations VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{51}', 'star', '{28}', 'true', '', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{52}', 'star', '{28}', 'false', '', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{53}', 'star', '{41}', 'true', '', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{54}', 'fight', '{26}', '[33]', '', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{59}', 'why', '{58}', '"They all bow."', ' all bow they', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{70}', 'summary', '{42}', '"The heir left us."', '', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{71}', 'gm summary', '{42}', '"He will be back."', '', false);


--
-- Data for Name: applause; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: campaigns; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.campaigns VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'robur', 'robur', 'robur', true, 199, 82, 70, 3, 70),
	('59474f82-075b-4177-9620-b2e7334e9571', 'reves', 'reves', 'reves', true, 89, 32, 29, 3, 29);


--
-- Data for Name: chapters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chapters VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{13}', 0, '', '', 'The empty observatory', ''),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{14}', 1, 'L’orage', '2026-03-14', 'The empty observatory', ''),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{15}', 1, 'L’orage', '2026-03-14', 'The empty observatory', 'The terrace'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{42}', 2, 'The heir', '', 'The empty observatory', ''),
	('59474f82-075b-4177-9620-b2e7334e9571', '{12}', 1, 'Port Cinder', '2026-04-04', '', '');


--
-- Data for Name: characters; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.characters VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","seat":2,"figures":[],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor1', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '3.1', '{3}', 'Sailor 1', 'npc', true, '{"name":"Sailor 1","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"out","label":["Out","Hors combat"]},{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor1', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","seat":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'sailor2', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '3.2', '{3}', 'Sailor 2', 'npc', true, '{"name":"Sailor 2","kind":"npc","seat":3,"figures":[],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]}],"details":[]}', 'sailor2', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '4.1', '{4}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '4.1', '{36}', 'Captain Vane', 'npc', false, '{"name":"Captain Vane","kind":"npc","seat":2,"figures":[{"key":"mental","label":["Mental","Mental"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Vétéran","Vétéran"]}]}', 'captainvane', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","seat":3,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard1', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '55.1', '{55}', 'Guard 1', 'npc', false, '{"name":"Guard 1","kind":"npc","seat":3,"figures":[],"conditions":[],"details":[]}', 'guard1', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","seat":4,"figures":[],"conditions":[{"key":"benched","label":["Benched","Sur le banc"]},{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]}],"details":[]}', 'guard2', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '61.1', '{61}', 'Quay Nine', 'place', false, '{"name":"Quay Nine","kind":"place","seat":null,"figures":[],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'quaynine', true, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","seat":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '60.1', '{60}', 'Coat', 'item', false, '{"name":"Coat","kind":"item","seat":null,"figures":[],"conditions":[],"details":[]}', 'coat', true, '1.1', 2),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","seat":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '62.1', '{62}', 'The sawn beam', 'thread', false, '{"name":"The sawn beam","kind":"thread","seat":null,"figures":[],"conditions":[{"key":"resolved","label":["Resolved","Résolue"]}],"details":[]}', 'thesawnbeam', true, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '55.2', '{55}', 'Guard 2', 'npc', true, '{"name":"Guard 2","kind":"npc","seat":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":7,"full":7,"role":"guard","low":0,"word":["",""]}],"conditions":[{"key":"retired","label":["Has left","A quitté l’histoire"]},{"key":"dead","label":["Dead","N’est plus"]},{"key":"benched","label":["Benched","Sur le banc"]}],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'guard2', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","seat":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '2.1', '{2}', 'Tobias', 'npc', false, '{"name":"Tobias","kind":"npc","seat":1,"figures":[{"key":"mental","label":["Mental","Mental"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":4,"full":4,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":11,"full":11,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'tobias', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","seat":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '1.1', '{1}', 'Aïsha d’Ys', 'pc', false, '{"name":"Aïsha d’Ys","kind":"pc","seat":0,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":5,"full":5,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":3,"full":3,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":12,"full":12,"role":"guard","low":0,"word":["",""]},{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}],"conditions":[{"key":"humble","label":["Humble","Humble"]}],"details":[{"label":["Joker","Joker"],"text":["in hand","en main"]},{"label":["Armour from items","Armure des objets"],"text":["2","2"]},{"label":["Player","Joueur"],"text":["Léa","Léa"]},{"label":["Job","Métier"],"text":["gabière","gabière"]},{"label":["Talent","Talent"],"text":["Safe Fall (1/2) — She always lands on her feet.","Safe Fall (1/2) — She always lands on her feet."]}]}', 'aishad''ys', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '76.1', '{76}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","seat":4,"figures":[{"key":"mental","label":["Mental","Mental"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"physique","label":["Physique","Physique"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"social","label":["Social","Social"],"value":2,"full":2,"role":"trait","low":0,"word":["",""]},{"key":"defence","label":["Défense","Défense"],"value":6,"full":6,"role":"guard","low":0,"word":["",""]}],"conditions":[],"details":[{"label":["Rank","Rang"],"text":["Sbire","Sbire"]}]}', 'mole', false, NULL, 0),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '76.1', '{80}', 'Mole', 'npc', false, '{"name":"Mole","kind":"npc","seat":4,"figures":[],"conditions":[],"details":[]}', 'mole', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","seat":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '1.1', '{1}', 'Ysolde', 'pc', false, '{"name":"Ysolde","kind":"pc","seat":0,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'ysolde', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","seat":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","seat":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '5.1', '{5}', 'Courlis', 'vehicle', false, '{"name":"Courlis","kind":"vehicle","seat":3,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":2,"full":3,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Heavy transport","Transport lourd"]},{"label":["Armour","Blindage"],"text":["1","1"]}]}', 'courlis', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '2.1', '{2}', 'Bram', 'pc', false, '{"name":"Bram","kind":"pc","seat":1,"figures":[{"key":"force","label":["Force","Force"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"resistance","label":["Résistance","Résistance"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"education","label":["Éducation","Éducation"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"apparence","label":["Apparence","Apparence"],"value":1,"full":1,"role":"trait","low":0,"word":["Faible","Faible"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":3,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[{"label":["Armour","Armure"],"text":["1","1"]}]}', 'bram', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","seat":2,"figures":[{"key":"force","label":["Force","Force"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"resistance","label":["Résistance","Résistance"],"value":4,"full":4,"role":"trait","low":0,"word":["Excellent","Excellent"]},{"key":"agilite","label":["Agilité","Agilité"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"health","label":["Santé","Santé"],"value":3,"full":4,"role":"guard","low":0,"word":["Bon","Bon"]}],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '3.1', '{3}', 'Joss', 'npc', false, '{"name":"Joss","kind":"npc","seat":2,"figures":[],"conditions":[],"details":[]}', 'joss', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '4.1', '{4}', 'Vesna', 'npc', false, '{"name":"Vesna","kind":"npc","seat":null,"figures":[{"key":"force","label":["Force","Force"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"resistance","label":["Résistance","Résistance"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"agilite","label":["Agilité","Agilité"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"perception","label":["Perception","Perception"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"education","label":["Éducation","Éducation"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"apparence","label":["Apparence","Apparence"],"value":2,"full":2,"role":"trait","low":0,"word":["Moyen","Moyen"]},{"key":"pouvoir","label":["Pouvoir","Pouvoir"],"value":3,"full":3,"role":"trait","low":0,"word":["Bon","Bon"]},{"key":"health","label":["Santé","Santé"],"value":2,"full":2,"role":"guard","low":0,"word":["Moyen","Moyen"]}],"conditions":[{"key":"hidden","label":["Hidden","Caché"]}],"details":[]}', 'vesna', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","seat":4,"figures":[{"key":"solidity","label":["Solidité","Solidité"],"value":1,"full":1,"role":"guard","low":0,"word":["Faible","Faible"]}],"conditions":[],"details":[{"label":["Size","Taille"],"text":["Fighter","Chasseur"]}]}', 'stylet', false, NULL, 0),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '6.1', '{6}', 'Stylet', 'vehicle', false, '{"name":"Stylet","kind":"vehicle","seat":4,"figures":[],"conditions":[],"details":[]}', 'stylet', false, NULL, 0);


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 13, false, 28, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":0,"in_session":false,"session_title":"","session_date":"","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '40b4b17a18fb79b95297bf8d80b22eb7e938681916c61f1142ed41cd121dc49e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 26, false, 63, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'ce19e0bc3b0557537d70474e781faf2a4aa441e0e84e689b3db5bd8c8d10fd1f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 39, false, 94, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'eb585eb2bd509165b7a69be0758d879b05beff911686b7bcc9d83079b2e67b39'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 26, true, 0, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":0,"used_in":0}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":5,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":2,"alice":4},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.2":{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vane","kind":"npc","sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'a9d81418d6d238a2064496f9f2a23df02ac519c6475dab2fefb8abe0544f12e8'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 52, false, 125, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', 'c264fe87966213d40cd332aacfeb5012b6c19c12394b38554647ce835f3af6aa'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 65, false, 155, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"55.2":{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":null}}}', 'b6f6f088964b0a49daf00bc515c2f4ee50a8c81079a8ac41ac269509875a42b8'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 78, false, 182, '{"world":{"joker":true,"zero_trait_out":true,"nemesis_lock":false},"stage":{"session":2,"in_session":true,"session_title":"The heir","session_date":"","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"","fights":1,"fight":null,"rounds":2,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2,"guard":2}},"cast":{"1.1":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"Léa","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Captain Vane","kind":"npc","sheet":{"base":{"mental":4,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":2,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"55.1":{"id":"55.1","name":"Guard 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"76.1":{"id":"76.1","name":"Mole","kind":"npc","sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '46fcc1eb90aa53784669cdd13c7a82274dd9d25fed2e560aaa373ee21d8b0c31'),
	('59474f82-075b-4177-9620-b2e7334e9571', 13, false, 27, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":0,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":0,"fight":null,"rounds":0,"gauges":[],"lots":{}},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '7c0f96b9e785f8c378da46778ab7bce0e3af548d014e17b0653975fccfb1d9bf'),
	('59474f82-075b-4177-9620-b2e7334e9571', 26, false, 63, '{"world":{"table":[{"level":"bon","difficulty":"moyen","threshold":9}],"opposition":"margin","minutes":360,"rounds":0},"stage":{"session":1,"in_session":true,"session_title":"Port Cinder","session_date":"2026-04-04","scenario":0,"scenario_title":"","scene":0,"scene_title":"","fights":1,"fight":null,"rounds":1,"gauges":[],"lots":{}},"cast":{"1.1":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"2.1":{"id":"2.1","name":"Bram","kind":"pc","sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":1,"gear":0,"lost":0,"player":"","waits":[{"difficulty":"facile","minute":0,"round":1}],"chase":null},"seat":1,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"3.1":{"id":"3.1","name":"Joss","kind":"npc","sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":1,"player":"","waits":[],"chase":null},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"4.1":{"id":"4.1","name":"Vesna","kind":"npc","sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null},"5.1":{"id":"5.1","name":"Courlis","kind":"vehicle","sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":3,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null},"6.1":{"id":"6.1","name":"Stylet","kind":"vehicle","sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":{"quarry":"5.1","distance":"lointaine","round":1,"open":true}},"seat":4,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', 'f044289a33ecf23afaab19495a512418cc1369b802a31921a86c27dba90beae5');


--
-- Data for Name: descriptions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.descriptions VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '1.1', '{1}', 'description', '« Cœur » à l’ouvrage, 100 % \ ''sûre'' 🎲', true, 1, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', '{60}', 'description', 'An aviator’s leather coat.', true, 60, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '1.1', '{65}', 'description', 'She *never* looks down.', true, 65, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', '{66}', 'picture', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', true, 66, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'game session (42,)', '{70}', 'summary', 'The heir left us.', true, 70, false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '76.1', '{77}', 'description', 'Listens at doors.', false, 77, false);


--
-- Data for Name: entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entries VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys joins the party (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2).","Aïsha d’Ys rejoint le groupe (Mental 2, Physique 5, Social 3, Défense 10, Hubris 2)."],"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''100'':3C ''2'':1A,2B ''3'':1A,2B ''5'':1A,2B ''@1.1'' ''a'':3C ''aisha'':1A,2B ''coeur'':3C ''d'':1A,2B ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''l'':3C ''le'':2B ''mental'':1A,2B ''ouvrage'':3C ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''sure'':3C ''the'':1A ''ys'':1A,2B', false, 1),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias joins the party (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4).","Tobias rejoint le groupe (Mental 3, Physique 4, Social 3, Défense 11, Hubris 4)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''defense'':1A,2B ''groupe'':2B ''hubris'':1A,2B ''joins'':1A ''le'':2B ''mental'':1A,2B ''party'':1A ''physique'':1A,2B ''rejoint'':2B ''social'':1A,2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Sailor 2.","Sailor 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''physique'':1A,2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 enters the story. So does Sailor 2.","Sailor 1 entre en scène. Sailor 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''sailor'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane waits unseen (Mental 5, Physique 3, Social 4, Défense 12).","Vane attend dans l’ombre (Mental 5, Physique 3, Social 4, Défense 12)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''12'':1A,2B ''3'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''vane'':1A,2B ''waits'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 5, 5, 4, '{5}', true, true, false, '', 'npc', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Mistake enters the story (Mental 3, Physique 3, Social 3, Défense 9).","Mistake entre en scène (Mental 3, Physique 3, Social 3, Défense 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''9'':1A,2B ''@5.1'' ''defense'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''mental'':1A,2B ''mistake'':1A,2B ''physique'':1A,2B ''scene'':2B ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 4, 5, 4, '{5}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 5, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 4 is undone.","L’action 4 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''4'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 6, 6, 5, '{6}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 5 is undone. Mistake is no longer in the story.","L’action 5 est annulée. Mistake n’est plus dans l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''action'':1A,2B ''annulee'':2B ''dans'':2B ''est'':2B ''histoire'':2B ''in'':1A ''is'':1A ''l'':2B ''longer'':1A ''mistake'':1A,2B ''n'':2B ''no'':1A ''plus'':2B ''story'':1A ''the'':1A ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 6, 7, 6, '{7}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Rêve Alice, from 0 to 13, starting at 0.","Chaque PJ reçoit la jauge Rêve Alice, de 0 à 13, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''13'':1A,2B ''a'':2B ''alice'':1A,2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''reve'':1A,2B ''starting'':1A ''the'':1A ''to'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 8, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 7, 8, 7, '{8}', true, false, false, '', 'gauge', 'gauge', '{}', '{}', NULL, NULL, '{"sentence":["Every PC gains the gauge Vertigo, from 0 to 5, starting at 0.","Chaque PJ reçoit la jauge Vertigo, de 0 à 5, en partant de 0."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''5'':1A,2B ''a'':2B ''at'':1A ''chaque'':2B ''de'':2B ''en'':2B ''every'':1A ''from'':1A ''gains'':1A ''gauge'':1A ''jauge'':2B ''la'':2B ''partant'':2B ''pc'':1A ''pj'':2B ''recoit'':2B ''starting'':1A ''the'':1A ''to'':1A ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 9, 9, 8, '{9}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. Only a rescue lowers Hubris 8: on.","Règle maison. Seul un sauvetage fait baisser une Hubris à 8 : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''a'':1A,2B ''baisser'':2B ''fait'':2B ''house'':1A ''hubris'':1A,2B ''lowers'':1A ''maison'':2B ''on'':1A ''only'':1A ''oui'':2B ''regle'':2B ''rescue'':1A ''rule'':1A ''sauvetage'':2B ''seul'':2B ''un'':2B ''une'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 8, 9, 8, '{9}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 9, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 10, 10, 9, '{10}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 9 is undone.","L’action 9 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''9'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule. A trait at 0 puts out: on.","Règle maison. Un trait à 0 met hors combat : oui."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''a'':1A,2B ''at'':1A ''combat'':2B ''hors'':2B ''house'':1A ''maison'':2B ''met'':2B ''on'':1A ''oui'':2B ''out'':1A ''puts'':1A ''regle'':2B ''rule'':1A ''trait'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 11, 12, 11, '{12}', true, false, false, '', 'learn', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys has the talent Safe Fall.","Aïsha d’Ys possède le talent Safe Fall."],"note":"She always lands on her feet.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''always'':3C ''d'':1A,2B ''fall'':1A,2B ''feet'':3C ''has'':1A ''her'':3C ''lands'':3C ''le'':2B ''on'':3C ''possede'':2B ''safe'':1A,2B ''she'':3C ''talent'':1A,2B ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 12, 13, 12, '{13}', true, false, false, '', 'scenario', 'story', '{}', '{}', NULL, NULL, '{"sentence":["New scenario: “The empty observatory”.","Nouveau scénario : « The empty observatory »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''empty'':1A,2B ''new'':1A ''nouveau'':2B ''observatory'':1A,2B ''scenario'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 14, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 13, 14, 13, '{14}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “L’orage”.","La séance 1 commence : « L’orage »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''commence'':2B ''game'':1A ''l'':1A,2B ''la'':2B ''orage'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 15, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 14, 15, 14, '{15}', true, false, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “The terrace”.","Scène : « The terrace »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''scene'':1A,2B ''terrace'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 16, 16, 15, '{16}', true, true, false, '', 'scene', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Scene: “A wrong turn”.","Scène : « A wrong turn »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''scene'':1A,2B ''turn'':1A,2B ''wrong'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 15, 16, 15, '{16}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 16, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 15 is undone.","L’action 15 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''15'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 17, 17, 16, '{17}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 18, 18, NULL, '{18}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''ballast'':3C ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''someone'':3C ''the'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 19, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 17, 19, 17, '{19}', true, false, false, '', 'reveal action', 'note', '{}', '{}', NULL, NULL, '{"sentence":["A secret comes out.","Un secret est révélé."],"note":"Someone is hiding in the ballast locker.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''ballast'':3C ''comes'':1A ''est'':2B ''hiding'':3C ''in'':3C ''is'':3C ''locker'':3C ''out'':1A ''revele'':2B ''secret'':1A,2B ''someone'':3C ''the'':3C ''un'':2B', false, 18),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 18, 20, 18, '{20}', true, false, false, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias tests Mental: 15, critical success. Tobias: brilliance, Hubris +1 (4 → 5).","Tobias teste son Mental : 15, succès critique. Tobias : brio, Hubris +1 (4 → 5)."],"note":"","rolls":[{"character":"Tobias","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,6],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''15'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@2.1'' ''brilliance'':1A ''brio'':2B ''critical'':1A ''critique'':2B ''hubris'':1A,2B ''mental'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 22, 22, NULL, '{22}', true, false, true, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 6, failure.","Aïsha d’Ys teste son Mental : 6, échec."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":6,"outcome":"failure","outcome_label":["failure","échec"],"faces":[3,1],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''echec'':2B ''failure'':1A ''mental'':1A,2B ''son'':2B ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 21, 21, 19, '{21}', true, true, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 15 against difficulty 13, critical success.","Aïsha d’Ys teste son Social : 15 contre difficulté 13, succès critique."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":15,"outcome":"critical_success","outcome_label":["critical success","succès critique"],"faces":[6,2,5],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["",""]}', '''13'':1A,2B ''15'':1A,2B ''@1.1'' ''against'':1A ''aisha'':1A,2B ''contre'':2B ''critical'':1A ''critique'':2B ''d'':1A,2B ''difficulte'':2B ''difficulty'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 19, 21, 19, '{21}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 23, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 21.","Correction de l’action 21."]}', '''13'':1A,2B ''14'':1A,2B ''21'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 20, 23, 20, '{21}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Social: 14 against difficulty 13, success.","Aïsha d’Ys teste son Social : 14 contre difficulté 13, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":14,"outcome":"success","outcome_label":["success","succès"],"faces":[6,2,4],"dropped":[1],"sides":[],"typed":true,"trait":["Social","Social"],"target":"","against":13,"against_label":["difficulty","difficulté"]}],"linked":"","preface":["Correction of action 19.","Correction de l’action 19."]}', '''13'':1A,2B ''14'':1A,2B ''19'':1A,2B ''@1.1'' ''action'':1A,2B ''against'':1A ''aisha'':1A,2B ''contre'':2B ''correction'':1A,2B ''d'':1A,2B ''de'':2B ''difficulte'':2B ''difficulty'':1A ''l'':2B ''of'':1A ''social'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 24, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 21, 24, 21, '{24}', true, false, false, '', 'shift', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Vertigo +2 (0 → 2).","Tobias : décision du MJ, Vertigo +2 (0 → 2)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''@2.1'' ''call'':1A ''decision'':2B ''du'':2B ''gm'':1A ''mj'':2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 25, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 22, 25, 22, '{25}', true, false, false, '', 'draw', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias draws a 4. Tobias: drawn, Rêve Alice +4 (0 → 4).","Tobias tire un 4. Tobias : tirage, Rêve Alice +4 (0 → 4)."],"note":"","rolls":[{"character":"Tobias","total":4,"outcome":"drawn","outcome_label":["drawn","tirage"],"faces":[4],"dropped":[],"sides":[],"typed":true,"trait":["Rêve Alice","Rêve Alice"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''0'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''alice'':1A,2B ''drawn'':1A ''draws'':1A ''reve'':1A,2B ''tirage'':2B ''tire'':2B ''tobias'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 26, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 23, 26, 23, '{26}', true, false, false, '', 'fight', 'story', '{}', '{}', 1, 1, '{"sentence":["A fight begins: “On the stairs”.","Un combat s’engage : « On the stairs »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''begins'':1A ''combat'':2B ''engage'':2B ''fight'':1A ''on'':1A,2B ''s'':2B ''stairs'':1A,2B ''the'':1A,2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 29, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 27, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16 against Défense 7. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16 contre Défense 7. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":7,"against_label":["Défense","Défense"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''against'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''contre'':2B ''d'':1A,2B ''defense'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 24, 27, 24, '{27}', true, false, false, '', 'attack', 'roll', '{1.1,3.1}', '{3.1}', 1, 1, '{"sentence":["Aïsha d’Ys attacks Sailor 1 with Physique: 16. Sailor 1 takes a mortal wound to Physique and is out of the fight.","Aïsha d’Ys attaque Sailor 1 en Physique : 16. Sailor 1 subit une blessure mortelle au Physique et tombe hors combat."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":16,"outcome":"mortal","outcome_label":["mortal wound","blessure mortelle"],"faces":[6,5],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"Sailor 1","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''16'':1A,2B ''@1.1'' ''@3.1'' ''a'':1A ''aisha'':1A,2B ''and'':1A ''attacks'':1A ''attaque'':2B ''au'':2B ''blessure'':2B ''combat'':2B ''d'':1A,2B ''en'':2B ''et'':2B ''fight'':1A ''hors'':2B ''is'':1A ''mortal'':1A ''mortelle'':2B ''of'':1A ''out'':1A ''physique'':1A,2B ''sailor'':1A,2B ''subit'':2B ''takes'':1A ''the'':1A ''to'':1A ''tombe'':2B ''une'':2B ''with'':1A ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 28, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 25, 28, 25, '{28}', true, false, false, '', 'round', 'story', '{}', '{}', 1, 2, '{"sentence":["Round 2.","Tour 2."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''round'':1A ''tour'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 29, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 26, 29, 26, '{29}', true, false, false, '', 'wound', 'wound', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys takes a grave wound to Physique (Physique 5 → 3, Défense 10 → 8).","Aïsha d’Ys subit une blessure grave au Physique (Physique 5 → 3, Défense 10 → 8)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''3'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''au'':2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''grave'':1A,2B ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''une'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 30, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 27, 30, 27, '{30}', true, false, false, '', 'talent', 'joker', '{1.1}', '{}', 1, 2, '{"sentence":["Aïsha d’Ys uses Safe Fall. Aïsha d’Ys takes only a light wound (Physique 3 → 4, Défense 8 → 9).","Aïsha d’Ys utilise Safe Fall. Aïsha d’Ys ne subit qu’une blessure légère (Physique 3 → 4, Défense 8 → 9)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''3'':1A,2B ''4'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@1.1'' ''a'':1A ''aisha'':1A,2B ''blessure'':2B ''d'':1A,2B ''defense'':1A,2B ''fall'':1A,2B ''legere'':2B ''light'':1A ''ne'':2B ''only'':1A ''physique'':1A,2B ''qu'':2B ''safe'':1A,2B ''subit'':2B ''takes'':1A ''une'':2B ''uses'':1A ''utilise'':2B ''wound'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 31, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 28, 31, 28, '{31}', true, false, false, '', 'wound', 'wound', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias takes a light wound to Physique (Physique 4 → 3, Défense 11 → 10).","Tobias subit une blessure légère au Physique (Physique 4 → 3, Défense 11 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''a'':1A ''au'':2B ''blessure'':2B ''defense'':1A,2B ''legere'':2B ''light'':1A ''physique'':1A,2B ''subit'':2B ''takes'':1A ''to'':1A ''tobias'':1A,2B ''une'':2B ''wound'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 32, 32, 29, '{32}', true, false, false, '', 'joker', 'joker', '{2.1}', '{}', 1, 2, '{"sentence":["Tobias spends the Joker in defence. The wound is cancelled (Physique 3 → 4, Défense 10 → 11).","Tobias dépense son Joker pour se défendre. La blessure est annulée (Physique 3 → 4, Défense 10 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''11'':1A,2B ''3'':1A,2B ''4'':1A,2B ''@2.1'' ''annulee'':2B ''blessure'':2B ''cancelled'':1A ''defence'':1A ''defendre'':2B ''defense'':1A,2B ''depense'':2B ''est'':2B ''in'':1A ''is'':1A ''joker'':1A,2B ''la'':2B ''physique'':1A,2B ''pour'':2B ''se'':2B ''son'':2B ''spends'':1A ''the'':1A ''tobias'':1A,2B ''wound'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 33, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 30, 33, 30, '{33}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 2, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 34, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 31, 34, 31, '{34}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys is healed (Physique 4 → 5, Défense 9 → 10).","Aïsha d’Ys reçoit des soins (Physique 4 → 5, Défense 9 → 10)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''5'':1A,2B ''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''defense'':1A,2B ''des'':2B ''healed'':1A ''is'':1A ''physique'':1A,2B ''recoit'':2B ''soins'':2B ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 35, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 32, 35, 32, '{35}', true, false, false, '', 'retire', 'cast', '{3.1,3.2}', '{}', NULL, NULL, '{"sentence":["Sailor 1 leaves the story. Sailor 2 leaves the story.","Sailor 1 quitte l’histoire. Sailor 2 quitte l’histoire."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@3.1'' ''@3.2'' ''histoire'':2B ''l'':2B ''leaves'':1A ''quitte'':2B ''sailor'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 36, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 33, 36, 33, '{36}', true, false, false, '', 'reveal', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane comes into view. The sheet of Vane is shown to all.","Vane se dévoile. La fiche de Vane est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''a'':2B ''all'':1A ''comes'':1A ''de'':2B ''devoile'':2B ''est'':2B ''fiche'':2B ''into'':1A ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''se'':2B ''sheet'':1A ''shown'':1A ''the'':1A ''to'':1A ''tous'':2B ''vane'':1A,2B ''view'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 37, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 34, 37, 34, '{37}', true, false, false, '', 'sheet', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vane is now called Captain Vane. The sheet of Captain Vane is revised (Mental 5 → 4, Défense 12 → 11).","Vane s’appelle désormais Captain Vane. La fiche de Captain Vane est revue (Mental 5 → 4, Défense 12 → 11)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''11'':1A,2B ''12'':1A,2B ''4'':1A,2B ''5'':1A,2B ''@4.1'' ''appelle'':2B ''called'':1A ''captain'':1A,2B ''de'':2B ''defense'':1A,2B ''desormais'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''mental'':1A,2B ''now'':1A ''of'':1A ''revised'':1A ''revue'':2B ''s'':2B ''sheet'':1A ''the'':1A ''vane'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 38, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 35, 38, 35, '{38}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (5 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (5 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''5'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 39, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 42, 45, 42, '{45}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 36, 39, 36, '{39}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: the GM’s call, Hubris −8 (2 → 0). Aïsha d’Ys is now Humble.","Aïsha d’Ys : décision du MJ, Hubris −8 (2 → 0). Aïsha d’Ys est désormais Humble."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''8'':1A,2B ''@1.1'' ''aisha'':1A,2B ''call'':1A ''d'':1A,2B ''decision'':2B ''desormais'':2B ''du'':2B ''est'':2B ''gm'':1A ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''mj'':2B ''now'':1A ''s'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 40, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 37, 40, 37, '{40}', true, false, false, '', 'rescue', 'gauge', '{1.1,2.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys brings Tobias back from the brink. Tobias: rescue, Hubris −2 (8 → 6).","Aïsha d’Ys ramène Tobias parmi les siens. Tobias : sauvetage, Hubris −2 (8 → 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''8'':1A,2B ''@1.1'' ''@2.1'' ''aisha'':1A,2B ''back'':1A ''brings'':1A ''brink'':1A ''d'':1A,2B ''from'':1A ''hubris'':1A,2B ''les'':2B ''parmi'':2B ''ramene'':2B ''rescue'':1A ''sauvetage'':2B ''siens'':2B ''the'':1A ''tobias'':1A,2B ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 41, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 38, 41, 38, '{41}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 42, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 39, 42, 39, '{42}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 2 begins: “The heir”. Tobias: reset, Rêve Alice −4 (4 → 0). Tobias: reset, Vertigo −2 (2 → 0).","La séance 2 commence : « The heir ». Tobias : remise au départ, Rêve Alice −4 (4 → 0). Tobias : remise au départ, Vertigo −2 (2 → 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''2'':1A,2B ''4'':1A,2B ''alice'':1A,2B ''au'':2B ''begins'':1A ''commence'':2B ''depart'':2B ''game'':1A ''heir'':1A,2B ''la'':2B ''remise'':2B ''reset'':1A ''reve'':1A,2B ''seance'':2B ''session'':1A ''the'':1A,2B ''tobias'':1A,2B ''vertigo'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 43, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 40, 43, 40, '{43}', true, false, false, '', 'hubris', 'gauge', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias: the GM’s call, Hubris +8 (6 → 8). Tobias becomes a living Némésis.","Tobias : décision du MJ, Hubris +8 (6 → 8). Tobias devient une Némésis vivante."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''becomes'':1A ''call'':1A ''decision'':2B ''devient'':2B ''du'':2B ''gm'':1A ''hubris'':1A,2B ''living'':1A ''mj'':2B ''nemesis'':1A,2B ''s'':1A ''the'':1A ''tobias'':1A,2B ''une'':2B ''vivante'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 44, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 41, 44, 41, '{44}', true, false, false, '', 'succession', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias takes Robur’s place, and leaves the party.","Tobias prend la place de Robur et quitte le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''and'':1A ''de'':2B ''et'':2B ''groupe'':2B ''la'':2B ''le'':2B ''leaves'':1A ''party'':1A ''place'':1A,2B ''prend'':2B ''quitte'':2B ''robur'':1A,2B ''s'':1A ''takes'':1A ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 45, 45, 42, '{45}', true, true, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: applause, Hubris +1 (0 → 1).","Aïsha d’Ys : ovation, Hubris +1 (0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''aisha'':1A,2B ''applause'':1A ''d'':1A,2B ''hubris'':1A,2B ''ovation'':2B ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 43, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 42 is undone.","L’action 42 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''42'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 46, 46, 43, '{46}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone. Aïsha d’Ys: Hubris 1 → 0, now “Humble”.","L’action 45 est annulée. Aïsha d’Ys : Hubris 1 → 0, désormais « Humble »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''45'':1A,2B ''action'':1A,2B ''aisha'':1A,2B ''annulee'':2B ''d'':1A,2B ''desormais'':2B ''est'':2B ''hubris'':1A,2B ''humble'':1A,2B ''is'':1A ''l'':2B ''now'':1A ''undone'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 47, 47, NULL, '{47}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The players never learn this.","rolls":[],"linked":"","preface":["",""]}', '''learn'':3C ''never'':3C ''players'':3C ''the'':3C ''this'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 48, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 44, 48, 44, '{25,-48,48}', true, false, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Forgotten at the time.","rolls":[],"linked":"","preface":["Added afterwards.","Ajoutée après coup."]}', '''added'':1A ''afterwards'':1A ''ajoutee'':2B ''apres'':2B ''at'':3C ''coup'':2B ''forgotten'':3C ''the'':3C ''time'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 49, 49, 45, '{49}', true, true, false, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Said too much.","rolls":[],"linked":"","preface":["",""]}', '''much'':3C ''said'':3C ''too'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 45, 49, 45, '{49}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 46, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 45 is undone.","L’action 45 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''45'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 50, 50, 46, '{50}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 49 is undone.","L’action 49 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''49'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 51, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 47, 51, 47, '{51}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 52, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 48, 52, 48, '{52}', true, false, false, '', 'unstar', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment loses its star.","Un moment perd son étoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''etoile'':2B ''its'':1A ''loses'':1A ''moment'':1A,2B ''perd'':2B ''son'':2B ''star'':1A ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 53, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 49, 53, 49, '{53}', true, false, false, '', 'star', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["A moment is starred as a highlight.","Un moment est marqué comme temps fort."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''as'':1A ''comme'':2B ''est'':2B ''fort'':2B ''highlight'':1A ''is'':1A ''marque'':2B ''moment'':1A,2B ''starred'':1A ''temps'':2B ''un'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 54, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 50, 54, 50, '{54}', true, false, false, '', 'reveal fight', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The numbers of a past fight are shown to all.","Les valeurs d’un combat passé sont montrées à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''all'':1A ''are'':1A ''combat'':2B ''d'':2B ''fight'':1A ''les'':2B ''montrees'':2B ''numbers'':1A ''of'':1A ''passe'':2B ''past'':1A ''shown'':1A ''sont'':2B ''the'':1A ''to'':1A ''tous'':2B ''un'':2B ''valeurs'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 59, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 55, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story (Mental 2, Physique 3, Social 2, Défense 7). So does Guard 2.","Guard 1 entre en scène (Mental 2, Physique 3, Social 2, Défense 7). Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''3'':1A,2B ''7'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''defense'':1A,2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''mental'':1A,2B ''physique'':1A,2B ''scene'':2B ''so'':1A ''social'':1A,2B ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 51, 55, 51, '{55}', true, false, false, '', 'npc', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 enters the story. So does Guard 2.","Guard 1 entre en scène. Guard 2 aussi."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''aussi'':2B ''does'':1A ''en'':2B ''enters'':1A ''entre'':2B ''guard'':1A,2B ''scene'':2B ''so'':1A ''story'':1A ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 56, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 52, 56, 52, '{56}', true, false, false, '', 'bench', 'cast', '{55.1,55.2}', '{}', NULL, NULL, '{"sentence":["Guard 1 sits out. Guard 2 sits out.","Guard 1 reste sur le banc. Guard 2 reste sur le banc."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''2'':1A,2B ''@55.1'' ''@55.2'' ''banc'':2B ''guard'':1A,2B ''le'':2B ''out'':1A ''reste'':2B ''sits'':1A ''sur'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 57, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 53, 57, 53, '{57}', true, false, false, '', 'enter', 'cast', '{55.1}', '{}', NULL, NULL, '{"sentence":["Guard 1 is back in play.","Guard 1 revient en jeu."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@55.1'' ''back'':1A ''en'':2B ''guard'':1A,2B ''in'':1A ''is'':1A ''jeu'':2B ''play'':1A ''revient'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 58, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 54, 58, 54, '{58}', true, false, false, '', 'hubris', 'gauge', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys: humility, Hubris −1 (stays at 0).","Aïsha d’Ys : humilité, Hubris −1 (reste à 0)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@1.1'' ''a'':2B ''aisha'':1A,2B ''at'':1A ''d'':1A,2B ''hubris'':1A,2B ''humilite'':2B ''humility'':1A ''reste'':2B ''stays'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 59, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 55, 59, 55, '{59}', true, false, false, '', 'why', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM adds a few words to an action.","Le MJ ajoute quelques mots à une action."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''a'':1A,2B ''action'':1A,2B ''adds'':1A ''ajoute'':2B ''an'':1A ''few'':1A ''gm'':1A ''le'':2B ''mj'':2B ''mots'':2B ''quelques'':2B ''the'':1A ''to'':1A ''une'':2B ''words'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 60, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 56, 60, 56, '{60}', true, false, false, '', 'lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Item: Coat.","Objet : Coat."],"note":"An aviator’s leather coat.","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''an'':3C ''aviator'':3C ''coat'':1A,2B,3C ''item'':1A ''leather'':3C ''objet'':2B ''s'':3C', false, 60),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 61, 61, NULL, '{61}', true, false, true, '', 'lore', 'lore', '{61.1}', '{}', NULL, NULL, '{"sentence":["Place: Quay Nine.","Lieu : Quay Nine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@61.1'' ''lieu'':2B ''nine'':1A,2B ''place'':1A ''quay'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 62, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 57, 62, 57, '{62}', true, false, false, '', 'lore', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Thread: The sawn beam.","Intrigue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''sawn'':1A,2B ''the'':1A,2B ''thread'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 63, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 58, 63, 58, '{63}', true, false, false, '', 'give', 'lore', '{60.1,1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys now holds Coat.","Aïsha d’Ys détient désormais Coat."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''@60.1'' ''aisha'':1A,2B ''coat'':1A,2B ''d'':1A,2B ''desormais'':2B ''detient'':2B ''holds'':1A ''now'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 64, 64, 59, '{64}', true, false, false, '', 'sheet lore', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["The armour of Coat is revised.","Coat : armure revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''armour'':1A ''armure'':2B ''coat'':1A,2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''the'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 65, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 60, 65, 60, '{65}', true, false, false, '', 'describe', 'lore', '{1.1}', '{}', NULL, NULL, '{"sentence":["About Aïsha d’Ys.","Aïsha d’Ys : description."],"note":"She *never* looks down.","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''about'':1A ''aisha'':1A,2B ''d'':1A,2B ''description'':2B ''down'':3C ''looks'':3C ''never'':3C ''she'':3C ''ys'':1A,2B', false, 65),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 66, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 61, 66, 61, '{66}', true, false, false, '', 'picture', 'lore', '{60.1}', '{}', NULL, NULL, '{"sentence":["Coat has a new picture.","Coat a une nouvelle image."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@60.1'' ''a'':1A,2B ''coat'':1A,2B ''has'':1A ''image'':2B ''new'':1A ''nouvelle'':2B ''picture'':1A ''une'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 67, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 62, 67, 62, '{67}', true, false, false, '', 'resolve', 'lore', '{62.1}', '{}', NULL, NULL, '{"sentence":["Resolved: The sawn beam.","Intrigue résolue : The sawn beam."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@62.1'' ''beam'':1A,2B ''intrigue'':2B ''resolue'':2B ''resolved'':1A ''sawn'':1A,2B ''the'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 68, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 63, 68, 63, '{68}', true, false, false, '', 'retire', 'cast', '{55.2}', '{}', NULL, NULL, '{"sentence":["Guard 2 dies.","Guard 2 meurt."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@55.2'' ''dies'':1A ''guard'':1A,2B ''meurt'':2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 69, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 64, 69, 64, '{69}', true, false, false, '', 'return', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Tobias returns, no longer one of the party.","Tobias revient, mais plus dans le groupe."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''dans'':2B ''groupe'':2B ''le'':2B ''longer'':1A ''mais'':2B ''no'':1A ''of'':1A ''one'':1A ''party'':1A ''plus'':2B ''returns'':1A ''revient'':2B ''the'':1A ''tobias'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 70, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 65, 70, 65, '{70}', true, false, false, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"The heir left us.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''heir'':3C ''le'':2B ''left'':3C ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A,3C ''une'':2B ''us'':3C', false, 70),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 71, 71, NULL, '{71}', true, false, true, '', 'summary', 'annotation', '{}', '{}', NULL, NULL, '{"sentence":["The GM tells a game session.","Le MJ fait le récit d’une séance."],"note":"He will be back.","rolls":[],"linked":"","preface":["",""]}', '''a'':1A ''back'':3C ''be'':3C ''d'':2B ''fait'':2B ''game'':1A ''gm'':1A ''he'':3C ''le'':2B ''mj'':2B ''recit'':2B ''seance'':2B ''session'':1A ''tells'':1A ''the'':1A ''une'':2B ''will'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 72, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 66, 72, 66, '{72}', true, false, false, '', 'sheet', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Aïsha d’Ys is revised.","La fiche d’Aïsha d’Ys est revue."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 73, 73, NULL, '{73}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"The coat’s lining crackles.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''coat'':3C ''crackles'':3C ''for'':1A ''lea'':1A,2B ''lining'':3C ''pour'':2B ''s'':3C ''seulement'':2B ''the'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 74, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 67, 74, 67, '{74}', true, false, false, 'Léa', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Physique: 12, success.","Aïsha d’Ys teste son Physique : 12, succès."],"note":"","rolls":[{"character":"Aïsha d’Ys","total":12,"outcome":"success","outcome_label":["success","succès"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Physique","Physique"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''12'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''physique'':1A,2B ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 75, 75, NULL, '{75}', true, false, true, 'Léa', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["For Léa alone","Pour Léa seulement"],"note":"I don’t trust the captain.","rolls":[],"linked":"","preface":["",""]}', '''alone'':1A ''captain'':3C ''don'':3C ''for'':1A ''i'':3C ''lea'':1A,2B ''pour'':2B ''seulement'':2B ''t'':3C ''the'':3C ''trust'':3C', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 76, 76, NULL, '{76}', true, false, true, '', 'npc', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole waits unseen (Mental 2, Physique 2, Social 2, Défense 6).","Mole attend dans l’ombre (Mental 2, Physique 2, Social 2, Défense 6)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''6'':1A,2B ''@76.1'' ''attend'':2B ''dans'':2B ''defense'':1A,2B ''l'':2B ''mental'':1A,2B ''mole'':1A,2B ''ombre'':2B ''physique'':1A,2B ''social'':1A,2B ''unseen'':1A ''waits'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 77, 77, NULL, '{77}', true, false, true, '', 'describe', 'lore', '{76.1}', '{}', NULL, NULL, '{"sentence":["About Mole.","Mole : description."],"note":"Listens at doors.","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''about'':1A ''at'':3C ''description'':2B ''doors'':3C ''listens'':3C ''mole'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 78, 78, NULL, '{78}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"The Mole is listening.","rolls":[],"linked":"","preface":["",""]}', '''is'':3C ''listening'':3C ''mole'':3C ''the'':3C', true, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 79, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 68, 79, 68, '{79}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Aïsha d’Ys tests Mental: 9, partial success.","Aïsha d’Ys teste son Mental : 9, succès partiel."],"note":"She hears the Mole.","rolls":[{"character":"Aïsha d’Ys","total":9,"outcome":"partial","outcome_label":["partial success","succès partiel"],"faces":[4,3],"dropped":[],"sides":[],"typed":true,"trait":["Mental","Mental"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@1.1'' ''aisha'':1A,2B ''d'':1A,2B ''hears'':3C ''mental'':1A,2B ''mole'':3C ''partial'':1A ''partiel'':2B ''she'':3C ''son'':2B ''succes'':2B ''success'':1A ''teste'':2B ''tests'':1A ''the'':3C ''ys'':1A,2B', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 80, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 69, 80, 69, '{80}', true, false, false, '', 'reveal', 'cast', '{76.1}', '{}', NULL, NULL, '{"sentence":["Mole comes into view.","Mole se dévoile."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@76.1'' ''comes'':1A ''devoile'':2B ''into'':1A ''mole'':1A,2B ''se'':2B ''view'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 81, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', 70, 81, 70, '{81}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', 82, 82, NULL, '{82}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 1, 1, 1, '{1}', true, false, false, '', 'pc', 'cast', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde joins the party (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon).","Ysolde rejoint le groupe (Force Moyen, Résistance Bon, Agilité Excellent, Perception Bon, Éducation Moyen, Apparence Bon, Pouvoir Faible, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 2, 2, 2, '{2}', true, false, false, '', 'pc', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram joins the party (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon).","Bram rejoint le groupe (Force Excellent, Résistance Bon, Agilité Moyen, Perception Bon, Éducation Bon, Apparence Faible, Pouvoir Moyen, Santé Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@2.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''bram'':1A,2B ''education'':1A,2B ''excellent'':1A,2B ''faible'':1A,2B ''force'':1A,2B ''groupe'':2B ''joins'':1A ''le'':2B ''moyen'':1A,2B ''party'':1A ''perception'':1A,2B ''pouvoir'':1A,2B ''rejoint'':2B ''resistance'':1A,2B ''sante'':1A,2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent).","Joss entre en scène (Force Bon, Résistance Excellent, Agilité Bon, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Moyen, Santé Excellent)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''bon'':1A,2B ''education'':1A,2B ''en'':2B ''enters'':1A ''entre'':2B ''excellent'':1A,2B ''force'':1A,2B ''joss'':1A,2B ''moyen'':1A,2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 3, 3, 3, '{3}', true, false, false, '', 'npc', 'cast', '{3.1}', '{}', NULL, NULL, '{"sentence":["Joss enters the story.","Joss entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@3.1'' ''en'':2B ''enters'':1A ''entre'':2B ''joss'':1A,2B ''scene'':2B ''story'':1A ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 4, 4, NULL, '{4}', true, false, true, '', 'npc', 'cast', '{4.1}', '{}', NULL, NULL, '{"sentence":["Vesna waits unseen (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen).","Vesna attend dans l’ombre (Force Moyen, Résistance Moyen, Agilité Moyen, Perception Moyen, Éducation Moyen, Apparence Moyen, Pouvoir Bon, Santé Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@4.1'' ''agilite'':1A,2B ''apparence'':1A,2B ''attend'':2B ''bon'':1A,2B ''dans'':2B ''education'':1A,2B ''force'':1A,2B ''l'':2B ''moyen'':1A,2B ''ombre'':2B ''perception'':1A,2B ''pouvoir'':1A,2B ''resistance'':1A,2B ''sante'':1A,2B ''unseen'':1A ''vesna'':1A,2B ''waits'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 5, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 4, 5, 4, '{5}', true, false, false, '', 'vehicle', 'cast', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis enters the story (Solidité Bon, armour 1). The sheet of Courlis is shown to all.","Courlis entre en scène (Solidité Bon, blindage 1). La fiche de Courlis est montrée à tous."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@5.1'' ''a'':2B ''all'':1A ''armour'':1A ''blindage'':2B ''bon'':1A,2B ''courlis'':1A,2B ''de'':2B ''en'':2B ''enters'':1A ''entre'':2B ''est'':2B ''fiche'':2B ''is'':1A ''la'':2B ''montree'':2B ''of'':1A ''scene'':2B ''sheet'':1A ''shown'':1A ''solidite'':1A,2B ''story'':1A ''the'':1A ''to'':1A ''tous'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 6, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story (Solidité Faible).","Stylet entre en scène (Solidité Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''faible'':1A,2B ''scene'':2B ''solidite'':1A,2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 5, 6, 5, '{6}', true, false, false, '', 'vehicle', 'cast', '{6.1}', '{}', NULL, NULL, '{"sentence":["Stylet enters the story.","Stylet entre en scène."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@6.1'' ''en'':2B ''enters'':1A ''entre'':2B ''scene'':2B ''story'':1A ''stylet'':1A,2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 7, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 6, 7, 6, '{7}', true, false, false, '', 'sheet', 'cast', '{2.1}', '{}', NULL, NULL, '{"sentence":["The sheet of Bram is revised (armour 0 → 1).","Bram : fiche revue (armure 0 → 1)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''0'':1A,2B ''1'':1A,2B ''@2.1'' ''armour'':1A ''armure'':2B ''bram'':1A,2B ''fiche'':2B ''is'':1A ''of'':1A ''revised'':1A ''revue'':2B ''sheet'':1A ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 8, 8, 7, '{8}', true, true, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 7, 8, 7, '{8}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 8, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 7 is undone.","L’action 7 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''7'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 9, 9, 8, '{9}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 8 is undone.","L’action 8 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''8'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 10, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 9, 10, 9, '{10}', true, false, false, '', 'thresholds', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["Thresholds from here on: Bon/Moyen 9. Hubris’s own stand-in table, not the book, still gives 19 of the 20 thresholds.","Seuils à partir d’ici : Bon/Moyen 9. La table provisoire de Hubris, et non le livre, fournit encore 19 des 20 seuils."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''19'':1A,2B ''20'':1A,2B ''9'':1A,2B ''a'':2B ''bon'':1A,2B ''book'':1A ''d'':2B ''de'':2B ''des'':2B ''encore'':2B ''et'':2B ''fournit'':2B ''from'':1A ''gives'':1A ''here'':1A ''hubris'':1A,2B ''ici'':2B ''in'':1A ''la'':2B ''le'':2B ''livre'':2B ''moyen'':1A,2B ''non'':2B ''not'':1A ''of'':1A ''on'':1A ''own'':1A ''partir'':2B ''provisoire'':2B ''s'':1A ''seuils'':2B ''stand'':1A ''still'':1A ''table'':1A,2B ''the'':1A ''thresholds'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 11, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 10, 11, 10, '{11}', true, false, false, '', 'rule', 'rule', '{}', '{}', NULL, NULL, '{"sentence":["House rule: between two successes, the wider margin wins.","Règle maison : entre deux réussites, la plus grande marge l’emporte."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''between'':1A ''deux'':2B ''emporte'':2B ''entre'':2B ''grande'':2B ''house'':1A ''l'':2B ''la'':2B ''maison'':2B ''marge'':2B ''margin'':1A ''plus'':2B ''regle'':2B ''reussites'':2B ''rule'':1A ''successes'':1A ''the'':1A ''two'':1A ''wider'':1A ''wins'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 12, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 11, 12, 11, '{12}', true, false, false, '', 'session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 begins: “Port Cinder”.","La séance 1 commence : « Port Cinder »."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''begins'':1A ''cinder'':1A,2B ''commence'':2B ''game'':1A ''la'':2B ''port'':1A,2B ''seance'':2B ''session'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 13, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 12, 13, 12, '{13}', true, false, false, '', 'test', 'roll', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde rolls Apparence: 6, success (Apparence Bon, difficulty Moyen, threshold 9).","Ysolde fait un jet en Apparence : 6, réussite (Apparence Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Ysolde","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,4],"dropped":[],"sides":[],"typed":true,"trait":["Apparence","Apparence"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''6'':1A,2B ''9'':1A,2B ''@1.1'' ''apparence'':1A,2B ''bon'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 14, 14, NULL, '{14}', true, false, true, '', 'test', 'roll', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Perception: 9, success (Perception Bon, difficulty Moyen, threshold 9).","Bram fait un jet en Perception : 9, réussite (Perception Bon, difficulté Moyen, seuil 9)."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[5,4],"dropped":[],"sides":[],"typed":true,"trait":["Perception","Perception"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''9'':1A,2B ''@2.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''en'':2B ''fait'':2B ''jet'':2B ''moyen'':1A,2B ''perception'':1A,2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 15, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success (Force Bon, difficulty Moyen, threshold 9). Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite (Force Bon, difficulté Moyen, seuil 9). Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,3],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bon'':1A,2B ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 13, 15, 13, '{15}', true, false, false, '', 'oppose', 'roll', '{2.1,3.1}', '{}', NULL, NULL, '{"sentence":["Bram rolls Force: 9, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss rolls Force: 6, success. Joss prevails.","Bram fait un jet en Force : 9, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss fait un jet en Force : 6, réussite. Joss l’emporte."],"note":"","rolls":[{"character":"Bram","total":9,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":6,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''6'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''bram'':1A,2B ''difficulte'':2B ''difficulty'':1A ''emporte'':2B ''en'':2B ''excellent'':1A,2B ''fait'':2B ''force'':1A,2B ''in'':1A ''jet'':2B ''joss'':1A,2B ''l'':2B ''moyen'':1A,2B ''prevails'':1A ''provisoire'':2B ''reussite'':2B ''rolls'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''threshold'':1A ''un'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 16, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success (Force Bon, difficulty Moyen, threshold 9). Both blows land together. Joss loses 1 level (Santé Excellent → Bon). Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Les deux coups portent ensemble. Joss perd 1 niveau (Santé Excellent → Bon). Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,5],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''9'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''bon'':1A,2B ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''sante'':1A,2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 14, 16, 14, '{16}', true, false, false, '', 'exchange', 'roll', '{2.1,3.1}', '{}', 1, 1, '{"sentence":["Bram attacks Joss: 8, success (Force Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Bram: 7, success. Both blows land together. Joss loses 1 level. Bram takes no harm (damage 1, armour 1).","Bram attaque Joss : 8, réussite (Force Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Bram : 7, réussite. Les deux coups portent ensemble. Joss perd 1 niveau. Bram ne subit aucun dommage (dégâts 1, armure 1)."],"note":"","rolls":[{"character":"Bram","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Joss","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Bram","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''10'':1A,2B ''7'':1A,2B ''8'':1A,2B ''@2.1'' ''@3.1'' ''armour'':1A ''armure'':2B ''attacks'':1A ''attaque'':2B ''aucun'':2B ''blows'':1A ''both'':1A ''bram'':1A,2B ''coups'':2B ''damage'':1A ''degats'':2B ''deux'':2B ''difficulte'':2B ''difficulty'':1A ''dommage'':2B ''ensemble'':2B ''excellent'':1A,2B ''force'':1A,2B ''harm'':1A ''in'':1A ''joss'':1A,2B ''land'':1A ''les'':2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''ne'':2B ''niveau'':2B ''no'':1A ''perd'':2B ''portent'':2B ''provisoire'':2B ''reussite'':2B ''seuil'':2B ''stand'':1A ''subit'':2B ''success'':1A ''takes'':1A ''threshold'':1A ''together'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 20, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 17, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success (Force Bon, difficulty Moyen, threshold 9). Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite (Force Bon, difficulté Moyen, seuil 9). Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''bon'':1A,2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''force'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 15, 17, 15, '{17}', true, false, false, '', 'dodge', 'roll', '{1.1,3.1}', '{}', 1, 1, '{"sentence":["Ysolde tries to dodge: 4, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss attacks Ysolde: 7, success. Ysolde breaks off unharmed.","Ysolde tente une esquive : 4, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss attaque Ysolde : 7, réussite. Ysolde rompt le combat sans dommage."],"note":"","rolls":[{"character":"Ysolde","total":4,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,2],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Force","Force"],"target":"Ysolde","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''4'':1A,2B ''7'':1A,2B ''@1.1'' ''@3.1'' ''agilite'':1A,2B ''attacks'':1A ''attaque'':2B ''breaks'':1A ''combat'':2B ''difficulte'':2B ''difficulty'':1A ''dodge'':1A ''dommage'':2B ''esquive'':2B ''excellent'':1A,2B ''in'':1A ''joss'':1A,2B ''le'':2B ''moyen'':1A,2B ''off'':1A ''provisoire'':2B ''reussite'':2B ''rompt'':2B ''sans'':2B ''seuil'':2B ''stand'':1A ''success'':1A ''tente'':2B ''threshold'':1A ''to'':1A ''tries'':1A ''une'':2B ''unharmed'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 18, 18, 16, '{18}', true, true, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 16, 18, 16, '{18}', true, true, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Struck out.","Action rayée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 17, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 16 is undone.","L’action 16 est annulée."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''16'':1A,2B ''action'':1A,2B ''annulee'':2B ''est'':2B ''is'':1A ''l'':2B ''undone'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 19, 19, 17, '{19}', false, false, false, '', 'undo', 'correction', '{}', '{}', NULL, NULL, '{"sentence":["Action 18 is undone. Ysolde: Santé Moyen → Bon.","L’action 18 est annulée. Ysolde : Santé Moyen → Bon."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''18'':1A,2B ''action'':1A,2B ''annulee'':2B ''bon'':1A,2B ''est'':2B ''is'':1A ''l'':2B ''moyen'':1A,2B ''sante'':1A,2B ''undone'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 20, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 18, 20, 18, '{20}', true, false, false, '', 'hit', 'wound', '{1.1}', '{}', 1, 1, '{"sentence":["Ysolde loses 1 level (Santé Bon → Moyen).","Ysolde perd 1 niveau (Santé Bon → Moyen)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''@1.1'' ''bon'':1A,2B ''level'':1A ''loses'':1A ''moyen'':1A,2B ''niveau'':2B ''perd'':2B ''sante'':1A,2B ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 21, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 19, 21, 19, '{21}', true, false, false, '', 'end fight', 'story', '{}', '{}', 1, 1, '{"sentence":["The fight ends.","Le combat prend fin."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''combat'':2B ''ends'':1A ''fight'':1A ''fin'':2B ''le'':2B ''prend'':2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 22, 22, 20, '{22}', true, false, false, '', 'heal', 'wound', '{1.1}', '{}', NULL, NULL, '{"sentence":["Ysolde is tended (Santé Moyen → Bon).","Ysolde reçoit des soins (Santé Moyen → Bon)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@1.1'' ''bon'':1A,2B ''des'':2B ''is'':1A ''moyen'':1A,2B ''recoit'':2B ''sante'':1A,2B ''soins'':2B ''tended'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 23, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 21, 23, 21, '{23}', true, false, false, '', 'power', 'joker', '{2.1}', '{}', NULL, NULL, '{"sentence":["Bram uses a power: 3, success (Pouvoir Moyen, difficulty Facile, stand-in threshold 8). Bram must wait 1 round after this Facile power.","Bram utilise un pouvoir : 3, réussite (Pouvoir Moyen, difficulté Facile, seuil provisoire 8). Bram doit attendre 1 tour après ce pouvoir Facile."],"note":"","rolls":[{"character":"Bram","total":3,"outcome":"success","outcome_label":["success","réussite"],"faces":[1,2],"dropped":[],"sides":[],"typed":true,"trait":["Pouvoir","Pouvoir"],"target":"","against":8,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''3'':1A,2B ''8'':1A,2B ''@2.1'' ''a'':1A ''after'':1A ''apres'':2B ''attendre'':2B ''bram'':1A,2B ''ce'':2B ''difficulte'':2B ''difficulty'':1A ''doit'':2B ''facile'':1A,2B ''in'':1A ''moyen'':1A,2B ''must'':1A ''pouvoir'':1A,2B ''power'':1A ''provisoire'':2B ''reussite'':2B ''round'':1A ''seuil'':2B ''stand'':1A ''success'':1A ''this'':1A ''threshold'':1A ''tour'':2B ''un'':2B ''uses'':1A ''utilise'':2B ''wait'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 24, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 22, 24, 22, '{24}', true, false, false, '', 'time', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Time passes: 6 hours.","Le temps passe : 6 heures."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''6'':1A,2B ''heures'':2B ''hours'':1A ''le'':2B ''passe'':2B ''passes'':1A ''temps'':2B ''time'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 25, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 23, 25, 23, '{25}', true, false, false, '', 'chase', 'story', '{6.1,5.1}', '{}', NULL, NULL, '{"sentence":["Stylet gives chase to Courlis, at distance Lointaine.","Stylet prend Courlis en chasse, à distance Lointaine."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''@6.1'' ''a'':2B ''at'':1A ''chase'':1A ''chasse'':2B ''courlis'':1A,2B ''distance'':1A,2B ''en'':2B ''gives'':1A ''lointaine'':1A,2B ''prend'':2B ''stylet'':1A,2B ''to'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 26, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success (Agilité Bon, difficulty Facile, stand-in threshold 10). Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite (Agilité Bon, difficulté Facile, seuil provisoire 10). Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[4,4],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''bon'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''facile'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 24, 26, 24, '{26}', true, false, false, '', 'manoeuvre', 'roll', '{1.1,5.1,3.1,6.1}', '{}', NULL, NULL, '{"sentence":["Ysolde manoeuvres Courlis: 5, success (Agilité Excellent, difficulty Moyen, stand-in threshold 10). Joss manoeuvres Stylet: 8, success. Ysolde wins the round. The gap widens to Très éloignée.","Ysolde manœuvre Courlis : 5, réussite (Agilité Excellent, difficulté Moyen, seuil provisoire 10). Joss manœuvre Stylet : 8, réussite. Ysolde remporte le tour. L’écart se creuse : distance Très éloignée."],"note":"","rolls":[{"character":"Ysolde","total":5,"outcome":"success","outcome_label":["success","réussite"],"faces":[2,3],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":10,"against_label":["stand-in threshold","seuil provisoire"]},{"character":"Joss","total":8,"outcome":"success","outcome_label":["success","réussite"],"faces":[],"dropped":[],"sides":[],"typed":true,"trait":["Agilité","Agilité"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''10'':1A,2B ''5'':1A,2B ''8'':1A,2B ''@1.1'' ''@3.1'' ''@5.1'' ''@6.1'' ''agilite'':1A,2B ''courlis'':1A,2B ''creuse'':2B ''difficulte'':2B ''difficulty'':1A ''distance'':2B ''ecart'':2B ''eloignee'':1A,2B ''excellent'':1A,2B ''gap'':1A ''in'':1A ''joss'':1A,2B ''l'':2B ''le'':2B ''manoeuvre'':2B ''manoeuvres'':1A ''moyen'':1A,2B ''provisoire'':2B ''remporte'':2B ''reussite'':2B ''round'':1A ''se'':2B ''seuil'':2B ''stand'':1A ''stylet'':1A,2B ''success'':1A ''the'':1A ''threshold'':1A ''to'':1A ''tour'':2B ''tres'':1A,2B ''widens'':1A ''wins'':1A ''ysolde'':1A,2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 27, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 25, 27, 25, '{27}', true, false, false, '', 'accident', 'wound', '{5.1}', '{}', NULL, NULL, '{"sentence":["Courlis loses 2 levels in an accident (Solidité Bon → Faible).","Courlis perd 2 niveaux dans un accident (Solidité Bon → Faible)."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''2'':1A,2B ''@5.1'' ''accident'':1A,2B ''an'':1A ''bon'':1A,2B ''courlis'':1A,2B ''dans'':2B ''faible'':1A,2B ''in'':1A ''levels'':1A ''loses'':1A ''niveaux'':2B ''perd'':2B ''solidite'':1A,2B ''un'':2B', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 28, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 26, 28, 26, '{28}', true, false, false, '', 'end chase', 'story', '{5.1}', '{}', NULL, NULL, '{"sentence":["The chase is over for Courlis.","La poursuite s’achève pour Courlis."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''@5.1'' ''acheve'':2B ''chase'':1A ''courlis'':1A,2B ''for'':1A ''is'':1A ''la'':2B ''over'':1A ''pour'':2B ''poursuite'':2B ''s'':2B ''the'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 29, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 27, 29, 27, '{29}', true, false, false, '', 'repair', 'roll', '{2.1,5.1}', '{}', NULL, NULL, '{"sentence":["Bram works on Courlis: 7, success (Éducation Bon, difficulty Moyen, threshold 9). Courlis gets repairs (Solidité Faible → Moyen). Time passes: 1 day.","Bram tente de réparer Courlis : 7, réussite (Éducation Bon, difficulté Moyen, seuil 9). Courlis reçoit des réparations (Solidité Faible → Moyen). Le temps passe : 1 jour."],"note":"","rolls":[{"character":"Bram","total":7,"outcome":"success","outcome_label":["success","réussite"],"faces":[3,4],"dropped":[],"sides":[],"typed":true,"trait":["Éducation","Éducation"],"target":"Courlis","against":9,"against_label":["threshold","seuil"]}],"linked":"","preface":["",""]}', '''1'':1A,2B ''7'':1A,2B ''9'':1A,2B ''@2.1'' ''@5.1'' ''bon'':1A,2B ''bram'':1A,2B ''courlis'':1A,2B ''day'':1A ''de'':2B ''des'':2B ''difficulte'':2B ''difficulty'':1A ''education'':1A,2B ''faible'':1A,2B ''gets'':1A ''jour'':2B ''le'':2B ''moyen'':1A,2B ''on'':1A ''passe'':2B ''passes'':1A ''recoit'':2B ''repairs'':1A ''reparations'':2B ''reparer'':2B ''reussite'':2B ''seuil'':2B ''solidite'':1A,2B ''success'':1A ''temps'':2B ''tente'':2B ''threshold'':1A ''time'':1A ''works'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 30, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 28, 30, 28, '{30}', true, false, false, '', 'end session', 'story', '{}', '{}', NULL, NULL, '{"sentence":["Game session 1 ends.","La séance 1 s’achève."],"note":"","rolls":[],"linked":"","preface":["",""]}', '''1'':1A,2B ''acheve'':2B ''ends'':1A ''game'':1A ''la'':2B ''s'':2B ''seance'':2B ''session'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 31, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', 29, 31, 29, '{31}', true, false, false, '', 'logged', 'roll', '{}', '{}', NULL, NULL, '{"sentence":["GM rolls 2d20kh: 17.","GM lance 2d20kh : 17."],"note":"","rolls":[{"character":"GM","total":17,"outcome":null,"outcome_label":["",""],"faces":[17,3],"dropped":[1],"sides":[20,20],"typed":false,"trait":["2d20kh","2d20kh"],"target":"","against":null,"against_label":["",""]}],"linked":"","preface":["",""]}', '''17'':1A,2B ''2d20kh'':1A,2B ''gm'':1A,2B ''lance'':2B ''rolls'':1A', false, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', 32, 32, NULL, '{32}', true, false, true, '', 'note', 'note', '{}', '{}', NULL, NULL, '{"sentence":["",""],"note":"Ambush.","rolls":[],"linked":"","preface":["",""]}', '''ambush'':3C', false, NULL);


--
-- Data for Name: entry_allowed; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.entry_allowed VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746');


--
-- Data for Name: fights; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.fights VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 1, '{26}', 'On the stairs', 1),
	('59474f82-075b-4177-9620-b2e7334e9571', 1, '{16}', '', 1);


--
-- Data for Name: gauge_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.gauge_steps VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{20}', 0, 20, 18, true, 1, '2.1', 'hubris', 'brilliance', 1, 4, 5, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{24}', 0, 24, 21, true, 1, '2.1', 'vertigo', 'declared', 2, 0, 2, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{25}', 0, 25, 22, true, 1, '2.1', 'alice', 'drawn', 4, 0, 4, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{38}', 0, 38, 35, true, 1, '2.1', 'hubris', 'declared', 8, 5, 8, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{39}', 0, 39, 36, true, 1, '1.1', 'hubris', 'declared', -8, 2, 0, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{40}', 0, 40, 37, true, 1, '2.1', 'hubris', 'rescue', -2, 8, 6, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{42}', 0, 42, 39, true, 2, '2.1', 'alice', 'reset', -4, 4, 0, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{42}', 1, 42, 39, true, 2, '2.1', 'vertigo', 'reset', -2, 2, 0, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{43}', 0, 43, 40, true, 2, '2.1', 'hubris', 'declared', 8, 6, 8, '', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{58}', 0, 58, 54, true, 2, '1.1', 'hubris', 'humility', -1, 0, 0, '', false);


--
-- Data for Name: inbox; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.inbox VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{73}', 'lea', 2, 'The coat’s lining crackles.', ''),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{75}', 'lea', 2, 'I don’t trust the captain.', 'Léa');


--
-- Data for Name: landmarks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.landmarks VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{38}', 'threshold', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{39}', 'threshold', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{40}', 'rescue', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{43}', 'threshold', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{44}', 'fate', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{68}', 'fate', true);


--
-- Data for Name: links; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.links VALUES
	('\x2d67c7292f1ce112190e050a3e8fd2f516c726e76c0b52258f57ebbda137e285', '930de2ca-cf58-4762-b38d-bf302f131746', '2026-12-29 17:16:46.376485+00', NULL),
	('\xbe068ec1b24a1acbf6e82724124e05b441251fd896ff68166dedaf5e304c7c3b', '930de2ca-cf58-4762-b38d-bf302f131746', '2026-12-29 17:16:46.387581+00', 'Léa'),
	('\xf300daee479809135b0b2544f3097719c08bc7456f7db1dc737e263cfc131c0e', '59474f82-075b-4177-9620-b2e7334e9571', '2026-12-29 17:16:46.595004+00', NULL);


--
-- Data for Name: names; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{1}', '1.1', 'aisha', 'aisha', 'Aïsha d’Ys', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{1}', '1.1', 'aisha d ys', 'aisha', 'Aïsha d’Ys', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{2}', '2.1', 'tobias', 'tobias', 'Tobias', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{3}', '3.1', 'sailor 1', 'sailor', 'Sailor 1', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'out', '{3}', '', 'sailor', 'sailor', 'Sailor', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{3}', '3.2', 'sailor 2', 'sailor', 'Sailor 2', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{4}', '4.1', 'vane', 'vane', 'Vane', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{36}', '4.1', 'vane', 'vane', 'Vane', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{37}', '4.1', 'captain', 'captain', 'Captain Vane', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{37}', '4.1', 'captain', 'captain', 'Captain Vane', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{37}', '4.1', 'vane', 'vane', 'Captain Vane', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{37}', '4.1', 'captain vane', 'captain', 'Captain Vane', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{55}', '55.1', 'guard 1', 'guard', 'Guard 1', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'out', '{55}', '', 'guard', 'guard', 'Guard', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{55}', '55.2', 'guard 2', 'guard', 'Guard 2', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{60}', '60.1', 'coat', 'coat', 'Coat', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{61}', '61.1', 'quay nine', 'quay', 'Quay Nine', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{62}', '62.1', 'the sawn beam', 'the', 'The sawn beam', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{76}', '76.1', 'mole', 'mole', 'Mole', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'out', '{79}', '', 'mole', 'mole', 'mole', false),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'gm', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', 'player', '{80}', '76.1', 'mole', 'mole', 'Mole', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '{1}', '1.1', 'ysolde', 'ysolde', 'Ysolde', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '{2}', '2.1', 'bram', 'bram', 'Bram', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '{3}', '3.1', 'joss', 'joss', 'Joss', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{4}', '4.1', 'vesna', 'vesna', 'Vesna', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '{5}', '5.1', 'courlis', 'courlis', 'Courlis', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'gm', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true),
	('59474f82-075b-4177-9620-b2e7334e9571', 'player', '{6}', '6.1', 'stylet', 'stylet', 'Stylet', true);


--
-- Data for Name: names_read; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.names_read VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '1.1', 'Aïsha d’Ys'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '2.1', 'Tobias'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '3.1', 'Sailor 1'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '3.2', 'Sailor 2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '5.1', 'Mistake'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '4.1', 'Vane'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '4.1', 'Captain Vane'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '55.1', 'Guard 1'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '55.2', 'Guard 2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', 'Coat'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '62.1', 'The sawn beam'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '76.1', 'Mole'),
	('59474f82-075b-4177-9620-b2e7334e9571', '1.1', 'Ysolde'),
	('59474f82-075b-4177-9620-b2e7334e9571', '2.1', 'Bram'),
	('59474f82-075b-4177-9620-b2e7334e9571', '3.1', 'Joss'),
	('59474f82-075b-4177-9620-b2e7334e9571', '5.1', 'Courlis'),
	('59474f82-075b-4177-9620-b2e7334e9571', '6.1', 'Stylet');


--
-- Data for Name: party_steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.party_steps VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{1}', '1.1', 1, 1, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{2}', '2.1', 2, 2, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{7}', '1.1', 7, 6, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{7}', '2.1', 7, 6, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{8}', '1.1', 8, 7, 0, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":2,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{8}', '2.1', 8, 7, 0, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":4,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{20}', '2.1', 20, 18, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{24}', '2.1', 24, 21, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{25}', '2.1', 25, 22, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":5,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{38}', '2.1', 38, 35, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{39}', '1.1', 39, 36, 1, 'Aïsha d’Ys', 0, '[{"key":"hubris","label":["Hubris","Hubris"],"value":0,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{40}', '2.1', 40, 37, 1, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":4,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":2,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{42}', '2.1', 42, 39, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":6,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{43}', '2.1', 43, 40, 2, 'Tobias', 1, '[{"key":"hubris","label":["Hubris","Hubris"],"value":8,"full":8,"role":"gauge","low":0,"word":["",""]},{"key":"alice","label":["Rêve Alice","Rêve Alice"],"value":0,"full":13,"role":"gauge","low":0,"word":["",""]},{"key":"vertigo","label":["Vertigo","Vertigo"],"value":0,"full":5,"role":"gauge","low":0,"word":["",""]}]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{44}', '2.1', 44, 41, 2, 'Tobias', 1, NULL),
	('59474f82-075b-4177-9620-b2e7334e9571', '{1}', '1.1', 1, 1, 0, 'Ysolde', 0, '[]'),
	('59474f82-075b-4177-9620-b2e7334e9571', '{2}', '2.1', 2, 2, 0, 'Bram', 1, '[]');


--
-- Data for Name: pictures; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.pictures VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a', '\x524946464800000057454250565038203c000000d002009d012a180010003e511e8c4423a1a1180400380504a007600011752000feeffdc3ffb53049194bfffff595ffeb2bffd657fbe47fcaa9000000');


--
-- Data for Name: prep; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.prep VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 'c69d4a2e-6ef2-4ee7-abd1-13e5c580ba92', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '3d8fccbf-2e76-42e6-8c0f-dd5b3e553c2a', 2, 'Ambush', '{"note secret -- Ambush."}', '[]'),
	('59474f82-075b-4177-9620-b2e7334e9571', '092927c3-aa13-4451-ae7d-0410fd9f92cf', 0, 'Storm', '{"note secret -- Storm."}', '[]'),
	('59474f82-075b-4177-9620-b2e7334e9571', '83ec37d4-578e-46ce-89db-619bd4e7544c', 2, 'Ambush', '{"note secret -- Ambush."}', '[]');


--
-- Data for Name: rolls; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rolls VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '{20}', 1, true, 1, '2.1', '', '66', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{22}', 1, false, 1, '1.1', '', '13', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{21}', 1, true, 1, '1.1', '', '246', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{25}', 1, true, 1, '2.1', '', '4', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{27}', 1, true, 1, '1.1', '', '56', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{74}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('930de2ca-cf58-4762-b38d-bf302f131746', '{79}', 1, true, 2, '1.1', 'Léa', '34', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{13}', 1, true, 1, '1.1', '', '24', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{14}', 1, false, 1, '2.1', '', '45', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{15}', 1, true, 1, '2.1', '', '45', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{15}', 2, false, 1, '3.1', NULL, '33', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{16}', 1, true, 1, '2.1', '', '44', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{16}', 2, false, 1, '3.1', NULL, '25', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{17}', 1, true, 1, '1.1', '', '22', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{17}', 2, false, 1, '3.1', NULL, '34', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{23}', 1, true, 1, '2.1', '', '12', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{26}', 1, true, 1, '1.1', '', '23', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{26}', 2, false, 1, '3.1', NULL, '44', 'best', true),
	('59474f82-075b-4177-9620-b2e7334e9571', '{29}', 1, true, 1, '2.1', '', '34', 'best', true);


--
-- Data for Name: shelf; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.shelf VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', '3.1', '{35}', false, '{"id":"3.1","name":"Sailor 1","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":true,"disadvantaged":false,"joker_session":null,"fresh_wound":{"trait":"physique","severity":"mortal","session":1,"lost":0,"was_out":false,"was_disadvantaged":false}},"seat":2,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '3f0f31139c5fdf9485c842e1fc8667756466931586b8b2fec6bcc84617d3d1fc'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '3.2', '{35}', false, '{"id":"3.2","name":"Sailor 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":3,"sheet_revealed":false,"gauges":{},"benched":false,"fate":"retired"}', '443c6b33f3a1c888b2e50ef8bc05bb62e4e2b1a1117c740716da8dd87f8200da'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '2.1', '{44}', false, '{"id":"2.1","name":"Tobias","kind":"pc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":8,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":1,"fresh_wound":null},"seat":1,"sheet_revealed":false,"gauges":{"vertigo":0,"alice":0},"benched":false,"fate":"succeeded"}', 'ad446734bb9a1bca92bd52aa8a51534c6ce1874dec5baa7a81d52ea059df13cf'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', '{60}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":null,"resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '104476ec03e2f38d6a7fefff0936cb7a5adecc5a9ee07255f437e5a7919aa6fe'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '61.1', '{61}', true, '{"id":"61.1","name":"Quay Nine","kind":"place","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"seat":null,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'c5551544aef702d13e21e2ada6a48cf8a33b2c3f5ddf6c362a33c86861a8e268'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '62.1', '{62}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', '09a2643393a0c23b8a021d3109dbbda664aa7b04512a69254a1f4343e6ec8b8e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', '{63}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":1,"holder":"1.1","resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'fc88b64d9fa1a8929d0063fcdf56051c8f2db2a3b25a0f8a7e7270283a2d2f2d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '60.1', '{64}', true, '{"id":"60.1","name":"Coat","kind":"item","sheet":{"armour":2,"holder":"1.1","resolved":false,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'cbb3509ef9a24e11d42a553784821888d19b5dd6d35ec08006e2568b54fd8b55'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '62.1', '{67}', true, '{"id":"62.1","name":"The sawn beam","kind":"thread","sheet":{"armour":0,"holder":null,"resolved":true,"gear":0},"seat":5,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}', 'b4eace405625e11236f56addf4d41dfab0248e1021992d52ce5c0aa799fe9a2b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', '55.2', '{68}', false, '{"id":"55.2","name":"Guard 2","kind":"npc","sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":4,"sheet_revealed":false,"gauges":{},"benched":true,"fate":"dead"}', '3782a83bbfbbf2fae103915aca310fa61a57595e6a943d6f776f7bc88281a234');


--
-- Data for Name: showings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.showings VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 77, 80);


--
-- Data for Name: stored_events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.stored_events VALUES
	('930de2ca-cf58-4762-b38d-bf302f131746', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:16:45.783748Z","data":{"name":"Untitled","system":"robur"}}', '\xaf828060e96a411caae724a59d729910c82d87185066d96693e15b4e9d448087'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.784209Z","data":{"number":1,"place":[1],"id":"5fd6eeed-127b-4d6b-b22c-21366122dd3f","line":"pc \"Aïsha d’Ys\" M2 P5 S3 hubris=2 job=gabière -- « Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲","command":{"verb":"pc","arguments":{"name":"Aïsha d’Ys","mental":2,"physique":5,"social":3,"hubris":2,"job":"gabière"},"note":"« Cœur » à l’ouvrage, 100 % \\ ''sûre'' 🎲"},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc91d5aa02af90c8efc20414370db6995b7e8998062b26f6a36357cb5cb11cc97'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 3, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.784209Z","data":{"character":"1.1","name":"Aïsha d’Ys","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":2,"rank":null,"player":"","job":"gabière","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x637c48265a5b95ee9e81f2e171f5282ccdc3645b869e2bc58cf7183c4c1643c5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.797679Z","data":{"number":2,"place":[2],"id":"ddf17011-2f58-4edb-a784-ddfadba7c483","line":"pc Tobias M3 P4 S3 armour=1 hubris=4","command":{"verb":"pc","arguments":{"name":"Tobias","mental":3,"physique":4,"social":3,"armour":1,"hubris":4},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf098c9c08d5035a5b3d970bfadb94a13c058c5af6f7ef1213262245ad7bda179'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 5, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.797679Z","data":{"character":"2.1","name":"Tobias","kind":"pc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":4,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7059b4ab1f8c23a6de4c9127f027c48092f4490894ad9bb2997d7eab25f690dd'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.805596Z","data":{"number":3,"place":[3],"id":"b7c4addf-aca4-4b0b-a604-d7b1a4146534","line":"npc Sailor rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Sailor","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1403c14b0b1208f289124422f5e6e6927cb2782fbdbe5d3a68ad686175e08c4d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 7, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.805596Z","data":{"character":"3.1","name":"Sailor 1","kind":"npc","hidden":false,"lot":["Sailor",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x57ee5515dbd92945d48d6ca2a4b16e29ee6bd7dd436dfe60c645193e5fad48eb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 8, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.805596Z","data":{"character":"3.2","name":"Sailor 2","kind":"npc","hidden":false,"lot":["Sailor",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x7455f0c851a4cd3bc3d0b37a50af44b39ce52f8aa0d03ab83e8eac7b5b438c21'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 9, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.810268Z","data":{"number":4,"place":[4],"id":"6fb7bdaa-406a-4cd9-8add-735645bb20fd","line":"npc Vane M5 P3 S4 hidden","command":{"verb":"npc","arguments":{"name":"Vane","mental":5,"physique":3,"social":4,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x809d398c6cccb5bcdf6d9a101488eabcb80bcdcc6a51f58500ea4f2602e8b641'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 10, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.810268Z","data":{"character":"4.1","name":"Vane","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":5,"physique":3,"social":4},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"veteran","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x37d098e0c3d25856aee2769614f4ad2106119a5156a339c145e4963142e766d8'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 11, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.816245Z","data":{"number":5,"place":[5],"id":"c0f97101-10a9-43a1-b94e-4ef386cf92b9","line":"npc Mistake M3 P3 S3","command":{"verb":"npc","arguments":{"name":"Mistake","mental":3,"physique":3,"social":3},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x34217551233ff47f601f05c89a5648df47532b0843e7a487d5a19abbda53eb08'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 12, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:45.816245Z","data":{"character":"5.1","name":"Mistake","kind":"npc","hidden":false,"lot":null,"sheet":{"base":{"mental":3,"physique":3,"social":3},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"soldat","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xb3db8671f358dbc85aceeeb325aab1d5a92d7bc884c8983d589fac35b992c330'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.820220Z","data":{"number":6,"place":[6],"id":"0ba3a2f8-c4b4-422f-80c7-14e8cfe82a0c","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2e205a462e7c777e3af738eadb4afe920722be5edbf07bce35f2a52fadfe3d1a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 14, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:45.820220Z","data":{"struck":[5],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xe301073bc5986174b4987550341c263684630c6e84467cf66139199a700fc32b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 15, 'campaign.character-withdrawn', '{"version":1,"at":"2026-12-29T17:16:45.820220Z","data":{"character":"5.1"}}', '\xe7d1fe0bdfbc7167123d2512f4b0e58a2b3e408d9ead2b236ffc5fa821a461b0'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 16, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.856049Z","data":{"number":7,"place":[7],"id":"a61a4396-8f06-494a-8d60-8688e11619a3","line":"gauge Alice","command":{"verb":"gauge","arguments":{"name":"Alice"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x541142ae77f30994e5498ddc283b2728c17a8688cf6d70df78f6dafcd9335ffb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 17, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:16:45.856049Z","data":{"gauge":{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"}}}', '\xead9513ff62e32cf406f0c2bbffb4e68503efb08933952dcc94163cc23cf73df'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 18, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.858218Z","data":{"number":8,"place":[8],"id":"e80cfb29-6dee-4e79-b5dc-45ba5aa2ce6a","line":"gauge Vertigo max=5 direction=up reset=session","command":{"verb":"gauge","arguments":{"name":"Vertigo","high":5,"direction":"up","reset":"session"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0123ac13c5d066246f08076829cdefd19265a6c02373f91a6a2d41c9148be9ec'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 19, 'gauge.defined', '{"version":1,"at":"2026-12-29T17:16:45.858218Z","data":{"gauge":{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}}}', '\x2c69df6fdd242faf8385c6ee22f041b967b937e9e56d1835b1eaa1dab03012db'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 20, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.867151Z","data":{"number":9,"place":[9],"id":"f5ac352f-7550-4a1c-8e71-4525ba43e083","line":"rule nemesis_lock=on","command":{"verb":"rule","arguments":{"nemesis_lock":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe43aef66a19cc58ffaaa055f201c31b5c22975ac18d75121dc60de181a1ee5df'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 21, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:16:45.867151Z","data":{"rule":"nemesis_lock","on":true}}', '\x2fc8cdab34a73f430aeb3edf6df344d7b25abed6c998221a98fadd5b9752a936'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.867879Z","data":{"number":10,"place":[10],"id":"91bec3ed-844a-4997-808c-44373175d7a8","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x32f02c64b9f4bea2229eedaf191974155c0ff9c4cf2718cea6a3722b85ec354f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 23, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:45.867879Z","data":{"struck":[9],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xde8ec9a7c97ae7fc32ee462f6baa38209b271bcee33074eea91045de9261a3d6'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 24, 'robur.house-rules-restated', '{"version":1,"at":"2026-12-29T17:16:45.867879Z","data":{"world":{"joker":true,"zero_trait_out":false,"nemesis_lock":false}}}', '\xd444cbf55264aceb991213bbbe24dfd2e0111dc4a83ee5a68f48231bacdf2cf6'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 25, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.889539Z","data":{"number":11,"place":[11],"id":"aaa7d242-be66-4d7d-837d-7d5468d46f54","line":"rule zero_trait_out=on","command":{"verb":"rule","arguments":{"zero_trait_out":"on"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x10897b6f717364bc20ddbc786b9cb9dc47f1b7a27c10ab45f320f51e12197431'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 26, 'robur.house-rule-set', '{"version":1,"at":"2026-12-29T17:16:45.889539Z","data":{"rule":"zero_trait_out","on":true}}', '\x4704d90cefc401fe7d20d6449df1febad49d8992f6e4e9505464983f5d4727c0'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 27, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.890318Z","data":{"number":12,"place":[12],"id":"dda42b9c-2d4f-4092-b3d0-947f8f9c37ce","line":"learn Aïsha \"Safe Fall\" uses=2 -- She always lands on her feet.","command":{"verb":"learn","arguments":{"who":"1.1","talent":"Safe Fall","uses":2},"note":"She always lands on her feet."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1fa48c54af2b06d628749875eebaf9c242fa1ad4a3902e4384b24b22aca96855'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 28, 'robur.talent-learned', '{"version":1,"at":"2026-12-29T17:16:45.890318Z","data":{"character":"1.1","name":"Safe Fall","description":"She always lands on her feet.","uses":2}}', '\x2866eff7b68053e5f09dc60d05bafa375925fa770dcbb2412a1d1c8d966b0e81'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 29, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.893029Z","data":{"number":13,"place":[13],"id":"61b95a63-0ca8-4537-b4fa-75bdb31a4773","line":"scenario \"The empty observatory\"","command":{"verb":"scenario","arguments":{"title":"The empty observatory"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd5bc6706aafd8c02767e16fa960c42c38fb1f8df9cb8b3dbf9ddb0369a844a2f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 30, 'story.scenario-started', '{"version":1,"at":"2026-12-29T17:16:45.893029Z","data":{"title":"The empty observatory"}}', '\x1a571e8713e619b06f3c5845328223926ca5a980839757b4a9e77997e9d73dd2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 31, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.893029Z","data":{"gauge":"alice"}}', '\x6987d16145c1cf57c66ad8439274aa4ffca15ec57d286dcb72931b7fc65f0b0f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.894454Z","data":{"number":14,"place":[14],"id":"a2fc365b-d1ff-4a13-8a5f-88fbf919773a","line":"session \"L’orage\" date=2026-03-14","command":{"verb":"session","arguments":{"title":"L’orage","date":"2026-03-14"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7a341d0dccead66114659de0c26f716d1550a1ee75b5ac263cfd00cf9fe35248'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 33, 'story.session-started', '{"version":1,"at":"2026-12-29T17:16:45.894454Z","data":{"title":"L’orage","date":"2026-03-14"}}', '\x6c45ef062ed0feacf7199ff6306b4c49c12d6637c762162e8b8828a9574b59a0'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 34, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.894454Z","data":{"gauge":"alice"}}', '\xd843d15419c086341a37cb820612734eb3d76e0e6511e1f3ee6a0ffeebee1477'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 35, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.894454Z","data":{"gauge":"vertigo"}}', '\x75edb0a99f4870da7c567c8c1ebddce6a8f7db833f298a793ae32d7eeba0a8be'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.895722Z","data":{"number":15,"place":[15],"id":"c86602c2-943c-416e-b571-80b47298ff16","line":"scene \"The terrace\"","command":{"verb":"scene","arguments":{"title":"The terrace"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc9e8d4cae270137ac16f1183a7ee4683bf0de32d9af30581d4bb16f49a6c2ff'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 37, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:16:45.895722Z","data":{"title":"The terrace"}}', '\x46e8a196a3a21cc7af7cccc46c23a016a65511b66854d905db40b9fdf2fcb6da'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 38, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.895722Z","data":{"gauge":"alice"}}', '\xb8b09fd9992ee3568a4fff0d3edc2b5cef586a985ca695279f539df90ca1064a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 39, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.896846Z","data":{"number":16,"place":[16],"id":"294d7efd-9848-4664-b88e-2d3ee52015ad","line":"scene \"A wrong turn\"","command":{"verb":"scene","arguments":{"title":"A wrong turn"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x762f9f63dfed1ed7cd70d228e500cd8aba5990248c40f0059b73382ac8649f54'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 40, 'story.scene-started', '{"version":1,"at":"2026-12-29T17:16:45.896846Z","data":{"title":"A wrong turn"}}', '\x5dbece7a16425991ca90da51d91594373bc0dc8023ce01c813e4b7d6d985dc45'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 41, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.896846Z","data":{"gauge":"alice"}}', '\x1a97e553040c3ecaf42e52e1184a964db5e231debe4466f6143b74739186925b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.897681Z","data":{"number":17,"place":[17],"id":"4adfe768-5c99-40a9-8176-aaeea55883b4","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2b974d7544111f18165b3fc6f11135d9eb4bab3b044ca08e4bf12349e7767aad'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 43, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:45.897681Z","data":{"struck":[16],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xa2ae2c22984bb75cf2b78345a113668eb24462e4007eaef402d9ebafb694e08f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.956685Z","data":{"number":26,"place":[26],"id":"0d68efaf-ab6b-4b05-8a86-f4d167167e37","line":"fight \"On the stairs\"","command":{"verb":"fight","arguments":{"title":"On the stairs"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5833ef7c40cf8a9b8f630093843dd54cff0943c370ead0bc04dec686499efcdd'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 44, 'campaign.stage-restated', '{"version":1,"at":"2026-12-29T17:16:45.897681Z","data":{"stage":{"session":1,"in_session":true,"session_title":"L’orage","session_date":"2026-03-14","scenario":1,"scenario_title":"The empty observatory","scene":1,"scene_title":"The terrace","fights":0,"fight":null,"rounds":0,"gauges":[{"key":"alice","name":"Rêve Alice","low":0,"high":13,"start":0,"direction":"both","reset":"scene"},{"key":"vertigo","name":"Vertigo","low":0,"high":5,"start":0,"direction":"up","reset":"session"}],"lots":{"sailor":2}}}}', '\x8605192b58ae1a2bb9d34ca72cf9b29184665cb46baaa23509ca8060a1dfaf99'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 45, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.922122Z","data":{"number":18,"place":[18],"id":"888d6d22-d295-48c7-80e1-1e8b0eff2b4a","line":"note secret -- Someone is hiding in the ballast locker.","command":{"verb":"note","arguments":{"secret":true},"note":"Someone is hiding in the ballast locker."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1d59b8a26d9c422900eb85f901d6197eb67d1705af5cdcae5dd140c17ea7b34e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 46, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:45.922122Z","data":{"speaker":""}}', '\x49f3d3e5410cbdd5b91e07e0ae75f644776472bc60a37516d5882497863a74f4'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 47, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.922785Z","data":{"number":19,"place":[19],"id":"137ada7f-2b80-46af-88ed-ddc35ba936f9","line":"reveal 18","command":{"verb":"reveal action","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d344163f20b905d506a8a55818adc82bac17fe0f334700afd96a370747a18ef'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 48, 'story.action-revealed', '{"version":1,"at":"2026-12-29T17:16:45.922785Z","data":{"action":18}}', '\xa6dce290f5dffdb9684ccff129b6acaa73eac978e4ddbab4b0bb027399c01fa0'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 49, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.930914Z","data":{"number":20,"place":[20],"id":"cfa3f652-33f7-4eeb-be87-8b2f3d5c1f9a","line":"test Tobias mental 66 technical","command":{"verb":"test","arguments":{"who":"2.1","trait":"mental","dice":"66","technical":true},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0f0622d43f1598faf8578f211a440f160b40a765a4e5d26c0bf549988382c4ea'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 50, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:45.930914Z","data":{"character":"2.1","faces":[6,6],"kept":[6,6],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"mental","trait_value":3,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\x46566fe4b2646d8c1f32e0c7d8f0e79f6f098032721839a3872a9b31544203c6'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 51, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.930914Z","data":{"character":"2.1","requested":1,"cause":"brilliance"}}', '\x5c79dce2d043f786c417cc5e1deb91c8fdad4dd9e8f71c0176b7291bf0f53bce'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 52, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.932058Z","data":{"number":21,"place":[21],"id":"15b51a74-9e2f-4d61-acf8-cc7fff06d4e2","line":"test Aïsha social 625 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"625","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3e48e14cbc4df126fc1bab4718ac08fb48a165d0ddea31139776713abece7ebc'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 53, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:45.932058Z","data":{"character":"1.1","faces":[6,2,5],"kept":[6,5],"keep":"best","typed":true,"total":15,"outcome":"critical_success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x8d44b9be639eceeea25054ca9ffb17732326211c02dac08d7741b14fe3f7db31'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 54, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.932559Z","data":{"number":22,"place":[22],"id":"56b40cd8-b88f-4255-97fa-f48b6b362ea0","line":"test Aïsha mental 31 secret","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"31","secret":true},"note":""},"secret":true,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0c6aca57f091939ba86dcd2d2fcc1862a04065e123a17368a911803c9e4e9987'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 55, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:45.932559Z","data":{"character":"1.1","faces":[3,1],"kept":[3,1],"keep":"best","typed":true,"total":6,"outcome":"failure","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":false,"spends_disadvantage":false,"difficulty":null}}', '\x95111b3bfbb2c9f9f82fa83b7e2cc4993cd068ad97084242b825ebc7b7c8908f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 56, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.932996Z","data":{"number":23,"place":[21],"id":"fe9a3c62-86bc-431d-988e-e670fcfdf640","line":"amend 21 test Aïsha social 624 adv dd=13 bonus=1","command":{"verb":"test","arguments":{"who":"1.1","trait":"social","dice":"624","adv":true,"dd":13,"bonus":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2dc6c02862ae1afab2a5c4de6687db5be7538c47bc540e9d1172eea1a83200c5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 57, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:45.932996Z","data":{"struck":[21],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x32b3b9dab5530344c1b147fa87c5c9771b25c312b0ce955f933db94ed3b2cfca'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 58, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:45.932996Z","data":{"character":"1.1","faces":[6,2,4],"kept":[6,4],"keep":"best","typed":true,"total":14,"outcome":"success","trait":"social","trait_value":3,"bonus":1,"edges":["adv"],"open":true,"spends_disadvantage":true,"difficulty":13}}', '\x5c04fe9d2f1eafaf040d4a13c55f7af500e6a29dba01603e41da536ca0fc9180'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 59, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.953681Z","data":{"number":24,"place":[24],"id":"f791e540-8b7f-47d0-9d25-cc56655a0b75","line":"shift Tobias Vertigo +2","command":{"verb":"shift","arguments":{"who":"2.1","gauge":"Vertigo","by":2},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1c4b34f3858d3344263fdcf7447f091173c6bcf010b38ba2c14e8c40f8d285a3'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 60, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:16:45.953681Z","data":{"character":"2.1","gauge":"vertigo","by":2,"to":null,"cause":"declared"}}', '\x28e459bc1d51b5920d1c8783e3c24443192c64fa7685396d1cb42cbf36d0b8bb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 61, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.955453Z","data":{"number":25,"place":[25],"id":"050d248c-b635-4020-b4d5-f369d6bc9199","line":"draw Tobias Alice 4","command":{"verb":"draw","arguments":{"who":"2.1","gauge":"Alice","dice":"4"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xf1e91a61d89cc678409b569726deed0fc1dd746b8cf6780a43d3adbe47aaedf0'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 62, 'gauge.rolled', '{"version":1,"at":"2026-12-29T17:16:45.955453Z","data":{"character":"2.1","faces":[4],"kept":[4],"keep":"best","typed":true,"total":4,"outcome":"drawn","gauge_name":"Rêve Alice"}}', '\xc78995f7b5dde9a166faaa5183834a466e66f92a92f4557f82d3eda40b8e2706'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 63, 'gauge.shifted', '{"version":1,"at":"2026-12-29T17:16:45.955453Z","data":{"character":"2.1","gauge":"alice","by":0,"to":4,"cause":"drawn"}}', '\xf8fd181fed91b47135bc670b07a77b50ec2531c7d386e705d324337899d30ce9'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 65, 'story.fight-started', '{"version":1,"at":"2026-12-29T17:16:45.956685Z","data":{"title":"On the stairs"}}', '\xf42107124a0ecbdcaa241a7cfc089c6e8cdecc6acd63dd08c2ed6118f76c6169'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 66, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.957416Z","data":{"number":27,"place":[27],"id":"38de8485-eeff-40e3-b2d6-999bc2fee047","line":"attack Aïsha sailor1 physique 65","command":{"verb":"attack","arguments":{"who":"1.1","target":"3.1","trait":"physique","dice":"65"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x62a734cf7dfcee6489f01f700b689b65fc0964f2c9dc0f3cd88bfc4839af8b1c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 67, 'robur.attack-rolled', '{"version":1,"at":"2026-12-29T17:16:45.957416Z","data":{"character":"1.1","faces":[6,5],"kept":[6,5],"keep":"best","typed":true,"total":16,"outcome":"mortal","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"target":"3.1","defence":7}}', '\xf37f061ec951ee0c856bff9e8c4ba970051b0784858dc001117591b1afc8cf02'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 68, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:16:45.957416Z","data":{"character":"3.1","trait":"physique","severity":"mortal","out":true}}', '\x64d01429f5896677f86a5e4cd74cd4e3780c8e7c38714458d0663168849ac86a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.958174Z","data":{"number":28,"place":[28],"id":"fd23d6bc-e4ca-42ab-a494-94afb03c82c3","line":"round","command":{"verb":"round","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa80c833b6fa51bcc5fd1c3007da69bd003d36123d233c3c293f8a4e01378c393'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 70, 'story.round-started', '{"version":1,"at":"2026-12-29T17:16:45.958174Z","data":{}}', '\xd334327d26c15e8f725fbf2f5905ee8a3e144fbd358eff3af94d8232cf933096'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.958397Z","data":{"number":29,"place":[29],"id":"d9fc6c0b-e4ca-42b7-9ee7-1b26ed517c4d","line":"wound Aïsha physique grave","command":{"verb":"wound","arguments":{"who":"1.1","trait":"physique","severity":"grave"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2b70ec18d15d87a377a2842ced03a97569ac030acfe48ebad7f50b3fb8a56720'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 72, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:16:45.958397Z","data":{"character":"1.1","trait":"physique","severity":"grave","out":false}}', '\xbe8346ec379fd6d4c954408018adeacdf11f901c18a356cb464b087854837a0f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.958834Z","data":{"number":30,"place":[30],"id":"5514d39a-19b9-43f1-aa4e-4dddbaed5d0f","line":"talent Aïsha \"Safe Fall\" soften","command":{"verb":"talent","arguments":{"who":"1.1","talent":"Safe Fall","soften":true},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x93aa08622560963964447cb58b2b76f3cd2ae986c3d082881374b5d129bec924'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 74, 'robur.talent-used', '{"version":1,"at":"2026-12-29T17:16:45.958834Z","data":{"character":"1.1","name":"Safe Fall","target":null}}', '\x30fde2adb5ab24407b445eb15d4890a9750e40ec68f128fc97456c2d4eb5374b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 75, 'robur.wound-softened', '{"version":1,"at":"2026-12-29T17:16:45.958834Z","data":{"character":"1.1","trait":"physique","severity":"light","out":false}}', '\x64ca13e19d4123f06cf5fdcaa80f1fae7142f4430cb9dc42aecec0ec73159441'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 76, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.959865Z","data":{"number":31,"place":[31],"id":"7680dc1f-9556-41ee-be16-87cb93e7bf6b","line":"wound Tobias physique light","command":{"verb":"wound","arguments":{"who":"2.1","trait":"physique","severity":"light"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x44e56fc91a28d7851cd08cef614f860291c716b5c07d6a746fce40b6be800ed2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 77, 'robur.wound-dealt', '{"version":1,"at":"2026-12-29T17:16:45.959865Z","data":{"character":"2.1","trait":"physique","severity":"light","out":false}}', '\xbc07c6cfec65527e7a753b49d9fd89c655950c83cded6c82dce0ee016f8e50ae'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 78, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.960245Z","data":{"number":32,"place":[32],"id":"b641379a-9ad4-463b-87c9-860fba28ca41","line":"joker Tobias defence","command":{"verb":"joker","arguments":{"who":"2.1","use":"defence"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xae7ac6d9cc0b832c121d547bd83097450e303c53ca41c88cf6340f4ac2c4eff2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 79, 'robur.joker-spent', '{"version":1,"at":"2026-12-29T17:16:45.960245Z","data":{"character":"2.1","use":"defence","target":null}}', '\x27e5995d251ec8af8b91a9aec2a8f121156707a56a9e6a7dbdf18ef81155fda7'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 80, 'robur.wound-cancelled', '{"version":1,"at":"2026-12-29T17:16:45.960245Z","data":{"character":"2.1"}}', '\xda07f95da20f306844d1c9cb011552018384911bb05af966f479fbc77b8f6e73'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 81, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.960651Z","data":{"number":33,"place":[33],"id":"549e4c46-d063-4b23-aaea-68e00af5a4c1","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc4995322c9d04b81582f7b313dce2ddfed74bc7108499160fdfadf9b57e173ff'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 82, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:16:45.960651Z","data":{}}', '\x1c350ed16e9230955660a5fc8530c90c1cd6491593505815b8bb4681e3051072'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 83, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.960845Z","data":{"number":34,"place":[34],"id":"3b480d6d-f930-442a-9de8-8b0462f236e3","line":"heal Aïsha","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x74fd1d4cb547100875c3ce96dc6714b20847ca39836cadbf555056f85c9353f2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 84, 'robur.healed', '{"version":1,"at":"2026-12-29T17:16:45.960845Z","data":{"character":"1.1","trait":null,"points":0}}', '\xe039317c1a9eee4c06f0c711a7bb67d8467551ba384743c9414e16d75e23498f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 85, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.961177Z","data":{"number":35,"place":[35],"id":"480932da-15d6-4cdc-9016-4a2fb030a8b4","line":"retire sailor1 sailor2","command":{"verb":"retire","arguments":{"who":["3.1","3.2"]},"note":""},"secret":false,"involves":["3.1","3.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x60dff5a7892b0333172342b49133e3f41dda534d87bc9a96b665517dff84a70a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 86, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:16:45.961177Z","data":{"character":"3.1","fate":"retired"}}', '\x9b52e918117470fc90c2d4c0b3db0cbfbf39dd6c322e76c7fa61c874e517f890'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 87, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:16:45.961177Z","data":{"character":"3.2","fate":"retired"}}', '\x565c7cc05e700d7629d9e895d4f399314c40b266cf913cc7d8a6b1b24df8921d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 88, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.966711Z","data":{"number":36,"place":[36],"id":"57b13f6a-e96f-4798-9f2a-8e4c9a55934d","line":"reveal Vane sheet","command":{"verb":"reveal","arguments":{"who":"4.1","sheet":true},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x48ab0396dbdd395cff52d35e04583de2672d491e75aeb376763909df6f5b69e3'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 89, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:16:45.966711Z","data":{"character":"4.1","sheet":true}}', '\x181f83026d7b8ecec3af2917d325030e05de83de4626a8ae59e1df6922916883'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 136, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:16:46.050501Z","data":{"character":"55.1","benched":true}}', '\x2e377ea508fe5875a318c43fbbd6b51792f169cba6384468124d726e7cf03cd2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 90, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.972254Z","data":{"number":37,"place":[37],"id":"ea0cfd85-2889-46fd-817a-a95daceef8ea","line":"sheet Vane M4 name=\"Captain Vane\"","command":{"verb":"sheet","arguments":{"who":"4.1","mental":4,"name":"Captain Vane"},"note":""},"secret":false,"involves":["4.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a8ad37032c13c77114af4648bb195262a6993acb731567c22d189a168765856'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 91, 'story.character-renamed', '{"version":1,"at":"2026-12-29T17:16:45.972254Z","data":{"character":"4.1","name":"Captain Vane"}}', '\x64a2a5eb5f5a2c3d0dc97976c97b1a27971ccacbd57b20ba990f4f96e10e4c9f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 92, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:16:45.972254Z","data":{"character":"4.1","base":{"mental":4},"armour":null,"rank":null,"player":null,"job":null,"hobby":null}}', '\x7724797257a50311e224c1580e1da4ad6efa70e3729c60ce44fb499b1c129348'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 93, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.976749Z","data":{"number":38,"place":[38],"id":"d20b1f9d-4ce0-4809-83d0-9130f2e8ed39","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfad07f9372720ad5874562632c1d21df95b642f1e03ca8e46e86f32d51cf9a4c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 94, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.976749Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x1a9b9be3f92c20fbcac340737b424c8be0d3db67186e31edca7a982145ea8b37'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 95, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.979293Z","data":{"number":39,"place":[39],"id":"609c78f7-3441-49d2-adda-f50c96c08ab4","line":"hubris Aïsha -8","command":{"verb":"hubris","arguments":{"who":"1.1","cause":-8},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc7e1dcde9e18c4e53a604168b61e69f92ca04bd7540b02ba4015fed1352d9748'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 96, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.979293Z","data":{"character":"1.1","requested":-8,"cause":"declared"}}', '\x28f7f180dc1a1f0f246e02cb416f97612ad42568ed1ada3ecc43ba300c35c892'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 97, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.980003Z","data":{"number":40,"place":[40],"id":"8019e7e1-7f19-46ab-aa07-62756a2a7a48","line":"rescue Aïsha Tobias","command":{"verb":"rescue","arguments":{"who":"1.1","target":"2.1"},"note":""},"secret":false,"involves":["1.1","2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x408c7b4cd9ba3752be48a98d8e2832e8801acb99a1cd41e1bfc9b31827d04a92'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 98, 'robur.rescued', '{"version":1,"at":"2026-12-29T17:16:45.980003Z","data":{"character":"2.1","helper":"1.1"}}', '\x177d049dbba33706d44e0eb72cc330798a24746b656e4fe8297b32d1ff213016'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 99, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.980003Z","data":{"character":"2.1","requested":-2,"cause":"rescue"}}', '\xdb42caf37550d85472481d8df6f4c32ee00c766b4a7ff98ebed7afabe494a77f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 100, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.980545Z","data":{"number":41,"place":[41],"id":"feea58f3-6e3b-410d-9705-9cd05e0fc46d","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xd716acb5c7f1e68c599a7e2896503eb0f4e42ca44301bd894afa76cbe2fbec25'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 101, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:16:45.980545Z","data":{}}', '\x60f612b241a4a0a64aee3adbc19b20e7a78e8e3a5a5033e113f98b0bb006b70d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 102, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.980773Z","data":{"number":42,"place":[42],"id":"5ce7162a-27b8-4880-84c1-8fdb2bbd7454","line":"session \"The heir\"","command":{"verb":"session","arguments":{"title":"The heir"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x09d59a14335afec47314b0def72241a9cdc8d5612a3dc308f68ff6600942a64d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 103, 'story.session-started', '{"version":1,"at":"2026-12-29T17:16:45.980773Z","data":{"title":"The heir","date":""}}', '\x21e6e8b56564f67fa6bf9d260dd910c14606eea723f54cdaf227d223a72c04e5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 104, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.980773Z","data":{"gauge":"alice"}}', '\xe0944dc1eb3ea75dba477ac05d5357b7c92790f3531cb81085b2b8466c8e6c85'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 105, 'gauge.reset', '{"version":1,"at":"2026-12-29T17:16:45.980773Z","data":{"gauge":"vertigo"}}', '\x13a010a04495ef3d1d96f8601c7e692b2bcd6b85d7868d10e64117e38b08c9da'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 106, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.982251Z","data":{"number":43,"place":[43],"id":"28f3ffc7-7706-40cc-b71f-e3ae8b6cd413","line":"hubris Tobias +8","command":{"verb":"hubris","arguments":{"who":"2.1","cause":8},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7957198d50dd81dfbe356e2c1f8e329281ee6f9293c6c73151d142d1d08e6acc'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 107, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.982251Z","data":{"character":"2.1","requested":8,"cause":"declared"}}', '\x04f76aecea94d8e215a2acd893c283c8af8534b7b55df17c70ae50a09982425e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 108, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.982740Z","data":{"number":44,"place":[44],"id":"6da06e11-e241-46a3-ac0d-1e571b0cd196","line":"succession Tobias","command":{"verb":"succession","arguments":{"who":"2.1"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7b0767ff7d92468ac7bf66230378d3c863b9eac5eea5e8c8e5be5cb76d6ed181'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 109, 'robur.succeeded', '{"version":1,"at":"2026-12-29T17:16:45.982740Z","data":{"character":"2.1"}}', '\x5e37a999de35643bb8c89cbc4c3bfbc2e4018ab34a50db63fac53806c105ccfb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 110, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.983151Z","data":{"number":45,"place":[45],"id":"f3248a5e-d375-44c1-856a-9199f9850a26","line":"hubris Aïsha applause","command":{"verb":"hubris","arguments":{"who":"1.1","cause":"applause"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x303058c51840e6ac17321555c91ac6c6d559893d8e1b2a2aeafea07f73f8974f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 111, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:45.983151Z","data":{"character":"1.1","requested":1,"cause":"applause"}}', '\x287b3b44e221820d04318d985f1f4ad5302e4b4b5f24fd72334f137192b08885'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 112, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:45.983608Z","data":{"number":46,"place":[46],"id":"44ab0226-4618-459d-834f-581673dbefc1","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x79b8b0a97b16ea0a9e8059d595d27af12860afb7ca28ef9009d906f9a44c5a71'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 113, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:45.983608Z","data":{"struck":[45],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc1ec66165f6c4c613979d92b2f61ec6d005cea4140f79eccc6db2964b82c3f59'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 137, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:16:46.050501Z","data":{"character":"55.2","benched":true}}', '\xa280ee4f7de0a8b3bfdf9f21f10eb3b733c1c68bd7ca85f89d40ccdc0b2df232'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 114, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:16:45.983608Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":0,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x6876163b8e53610aae019a34c028e74932b57055e1558f0eaeb6841406aa904a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 115, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.000898Z","data":{"number":47,"place":[47],"id":"25a607ac-6281-4cd7-abfe-0c13aae7bff0","line":"note secret -- The players never learn this.","command":{"verb":"note","arguments":{"secret":true},"note":"The players never learn this."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x2cac6dfeaaa5914787c533caf0a23db02bed06f356d36455d27bfb9b40001ef2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 116, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.000898Z","data":{"speaker":""}}', '\x387500e7dd1881c42f8072f722c75cdee37bb2fdd5ff6e61a6c85aad0ab4cac9'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 117, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.001482Z","data":{"number":48,"place":[25,-48,48],"id":"d2e443f0-7b85-47f4-8e8a-ada4aad43c45","line":"insert 25 note -- Forgotten at the time.","command":{"verb":"note","arguments":{},"note":"Forgotten at the time."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x1fe48bec5f6fe8d88af71402c8f68ab56632f728e0f1a0ea958aac6e06ba3405'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 118, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:46.001482Z","data":{"struck":[],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x36a3c767b45d3bba17f5fb3c688e0ad9631024eb30d9cb46288cf6eeae1c9a6a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 119, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.001482Z","data":{"speaker":""}}', '\xaaeddac066fec3148a2bb237b7f7e53454be4ff95379d4112f08f2ef92354bb2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 120, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.019210Z","data":{"number":49,"place":[49],"id":"5fbce502-f201-48ab-ab0f-d8a1ca88a0b2","line":"note -- Said too much.","command":{"verb":"note","arguments":{},"note":"Said too much."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x87e0c4d39678e246c2b2b22d3e6e9581adaf1c85daac2c6f977696ee66e85340'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 121, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.019210Z","data":{"speaker":""}}', '\x67661f03a20f950b728705bcaeb46220a4fb1dda43a586ac2d5ac2b59abf5e74'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 122, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.020196Z","data":{"number":50,"place":[50],"id":"ce5ef798-9181-46a8-b86b-14e4b4e5d062","line":"undo secret","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc5764256764b8e51306cb0aeeabd38a603c6a9bc8e40780cbd6303a54bb2ceb5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 123, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:46.020196Z","data":{"struck":[49],"restored":[],"kept":[],"agreed":[],"withdrawn":[49]}}', '\x07a3339e93e712d7589e5fdf55a425d1ab39c14a3c1bf0cf4fffe7873dec7749'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 124, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.033187Z","data":{"number":51,"place":[51],"id":"b79a4eb1-6c43-49af-b3cc-6fed999f0c5b","line":"star 28","command":{"verb":"star","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbc5d6f920c68ba4f449da1bc668196e5b9b0276711f0b64dce39241b7665c8b5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 125, 'story.starred', '{"version":1,"at":"2026-12-29T17:16:46.033187Z","data":{"place":[28],"starred":true}}', '\x1d096c53980703441afa3ca79705f6b62ed4011afaff9a868d46d9279e271e89'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 126, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.037225Z","data":{"number":52,"place":[52],"id":"6901e080-8e6a-4be9-a182-380e42efd718","line":"unstar 28","command":{"verb":"unstar","arguments":{"action":28},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa481c86cc03b44d41cea214b9dcb8edfd61675f836ba7d8a9ba7d53ec333dbda'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 127, 'story.starred', '{"version":1,"at":"2026-12-29T17:16:46.037225Z","data":{"place":[28],"starred":false}}', '\x124d55a55e0102bc1083756a68e963c56b73c3af5d932fc29a4200762ed897e5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 128, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.040023Z","data":{"number":53,"place":[53],"id":"4b2dcf09-4a6e-405b-95fb-585e23ddcdfe","line":"star 41","command":{"verb":"star","arguments":{"action":41},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x16836e8f901d0c8578472933c3f56fd9e9becb878fff668f72f9c21c4527c31c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 129, 'story.starred', '{"version":1,"at":"2026-12-29T17:16:46.040023Z","data":{"place":[41],"starred":true}}', '\xc22af838d7e492881230bd34f96e9fd4d577219c35e4cf7f98eccf236f96d86e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 130, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.042983Z","data":{"number":54,"place":[54],"id":"e268adee-ac05-406e-951b-9c392bc1fc39","line":"reveal fight=1","command":{"verb":"reveal fight","arguments":{"fight":1},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb0dac91dea59b7f122d94e920776ae7f5855eb31b94e2e41a9802dc87ef24a0a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 131, 'story.fight-revealed', '{"version":1,"at":"2026-12-29T17:16:46.042983Z","data":{"place":[26],"last":[33]}}', '\xb3361cfa028960548404f4cf5b33632be7a4bc25788befe25934ee94ea865a71'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 132, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.047854Z","data":{"number":55,"place":[55],"id":"9ae7a04f-5312-4531-b24d-c16b7d8ee342","line":"npc Guard rank=sbire count=2","command":{"verb":"npc","arguments":{"name":"Guard","rank":"sbire","count":2},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x41f53ad4d948338a98729e80be4df509768d7eebf439c82f2ef56c40fa7e5227'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 133, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.047854Z","data":{"character":"55.1","name":"Guard 1","kind":"npc","hidden":false,"lot":["Guard",1],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xde27749cba447c755705ce56058b482593789d900ef226dc43d5217296689f0e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 134, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.047854Z","data":{"character":"55.2","name":"Guard 2","kind":"npc","hidden":false,"lot":["Guard",2],"sheet":{"base":{"mental":2,"physique":3,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\xa5518c6a5158a6fa4b6f633f2160126af2b0a80e8f2cf7d6cbd16e888f18a643'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 135, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.050501Z","data":{"number":56,"place":[56],"id":"3a095f8a-6019-4f72-8ade-f1eb3e427e39","line":"bench guard","command":{"verb":"bench","arguments":{"who":["55.1","55.2"],"group":"Guard"},"note":""},"secret":false,"involves":["55.1","55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6f4e5d2415c9331e2fa2ad89c9a4926f9bc203fd50f4a8d3b98524de283612f1'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 138, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.053674Z","data":{"number":57,"place":[57],"id":"6ae058e7-7bb1-46f4-8c92-c7bb886d8ed2","line":"enter guard1","command":{"verb":"enter","arguments":{"who":["55.1"]},"note":""},"secret":false,"involves":["55.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xe9452ab63de1f1fca6804df7905c14ff0c6e8be256b47c14da0675be5a6082cb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 139, 'story.character-benched', '{"version":1,"at":"2026-12-29T17:16:46.053674Z","data":{"character":"55.1","benched":false}}', '\x58b9ce2783641c4ef27f8372d785356822e7549743165a5f14733c84ab3cb47c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 140, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.054163Z","data":{"number":58,"place":[58],"id":"7056756a-7605-4e3a-8c2e-ca739488df36","line":"hubris party humility","command":{"verb":"hubris","arguments":{"who":["1.1"],"cause":"humility","group":"party"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x6d261672cacce760bac3a3df6d3612031ccdcab0220a69cc3eed14dd303d2fb9'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 141, 'robur.hubris-shifted', '{"version":1,"at":"2026-12-29T17:16:46.054163Z","data":{"character":"1.1","requested":-1,"cause":"humility"}}', '\x41f10d460d6903bc6fe99d68d662550675723d142b3e44e3c7f8a883eea42f28'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 142, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.055142Z","data":{"number":59,"place":[59],"id":"2c4564f6-5594-4727-913d-e4ff15f23fc2","line":"why 58 -- They all bow.","command":{"verb":"why","arguments":{"action":58},"note":"They all bow."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x58f1934deadb2221a7ac84466f14a46e95a484e1d069175b95d7015199809918'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 143, 'story.explained', '{"version":1,"at":"2026-12-29T17:16:46.055142Z","data":{"place":[58],"words":"They all bow."}}', '\x55135fe51855974ebbd6efcd183ced840e8c024462b68b1897cd8d53d2e546cb'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 144, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.060241Z","data":{"number":60,"place":[60],"id":"efcbf357-4623-4569-ab58-55724b80537c","line":"lore Coat kind=item armour=1 -- An aviator’s leather coat.","command":{"verb":"lore","arguments":{"name":"Coat","kind":"item","armour":1},"note":"An aviator’s leather coat."},"secret":false,"involves":[],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xc83d61778fd4a0ed9c155ce5990fd2c13612f4f3e9a73f71ce12cf6842c64a80'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 145, 'lore.written', '{"version":1,"at":"2026-12-29T17:16:46.060241Z","data":{"character":"60.1","name":"Coat","kind":"item","hidden":false,"armour":1}}', '\xe2cb4aaec6cd773c361fa36f05b7f7d29453e97a6261c292ff50276e37c82c42'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 146, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.066317Z","data":{"number":61,"place":[61],"id":"b8901f45-fd40-478a-81a6-4ecfe45633b4","line":"lore \"Quay Nine\" kind=place hidden","command":{"verb":"lore","arguments":{"name":"Quay Nine","kind":"place","hidden":true},"note":""},"secret":true,"involves":[],"offstage":["61.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa35428c0437083e21efbe0aeeabef4d7c18e8c024abc42f2559fecdec44b7628'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 147, 'lore.written', '{"version":1,"at":"2026-12-29T17:16:46.066317Z","data":{"character":"61.1","name":"Quay Nine","kind":"place","hidden":true,"armour":0}}', '\x39a53194db5c3df574a19b6e114086bd4111830a13d7cb9e4e6d501fd0b88688'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 148, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.070575Z","data":{"number":62,"place":[62],"id":"7a3f0cfd-78fe-4f81-9d97-44f8936d6131","line":"lore \"The sawn beam\" kind=thread","command":{"verb":"lore","arguments":{"name":"The sawn beam","kind":"thread"},"note":""},"secret":false,"involves":[],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3258f72711a43b9a0025a8bd1c4669fce1a040945e342329ed3b651d06ef1240'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 149, 'lore.written', '{"version":1,"at":"2026-12-29T17:16:46.070575Z","data":{"character":"62.1","name":"The sawn beam","kind":"thread","hidden":false,"armour":0}}', '\xc89cba6d93ab10180a2d28c293c8f26f363e0f6192035d456f3e6037e6f75e3b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 150, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.076234Z","data":{"number":63,"place":[63],"id":"a49323b0-8984-4617-94d6-e721143db247","line":"give Coat Aïsha","command":{"verb":"give","arguments":{"item":"60.1","who":"1.1"},"note":""},"secret":false,"involves":["60.1","1.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xef79f6b562510d81856469f67cb4c3d6f04c726af7798ffd0559d8c8517afc29'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 151, 'lore.item-moved', '{"version":1,"at":"2026-12-29T17:16:46.076234Z","data":{"item":"60.1","holder":"1.1"}}', '\x32a38d682a29de65390c89a591af85336221749adb3a772066ca75feca9cda9f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 152, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:16:46.076234Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":1,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xfd42e04cee6ef06caa853d80faa767fbedb0078d94dcb409acf65266fe493364'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 153, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.082725Z","data":{"number":64,"place":[64],"id":"7f779e67-bea6-43ca-a0b9-cd2ed67bf0ff","line":"sheet Coat armour=2","command":{"verb":"sheet lore","arguments":{"who":"60.1","armour":2},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5583074f6d8955540303f56e0f571b8af30a8f21513345e5c8562c2094f72a78'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 154, 'lore.item-revised', '{"version":1,"at":"2026-12-29T17:16:46.082725Z","data":{"item":"60.1","armour":2}}', '\x55f7764f59f8f393ed57373944103d1a59757dcf70914885bcd4940d6c911471'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 155, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:16:46.082725Z","data":{"character":{"id":"1.1","name":"Aïsha d’Ys","kind":"pc","sheet":{"base":{"mental":2,"physique":5,"social":3},"lost":{},"armour":0,"gear":2,"hubris":0,"rank":null,"player":"","job":"gabière","hobby":"","talents":[{"name":"Safe Fall","description":"She always lands on her feet.","uses":2,"used":1,"used_in":1}],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\x20d78c8cbc93a062b26d4bdf2da9b200e767cb9370dd7ced084ff3db79324797'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 156, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.088293Z","data":{"number":65,"place":[65],"id":"d5c79915-fecb-4b7d-98ff-4c6d3a9de551","line":"describe Aïsha -- She *never* looks down.","command":{"verb":"describe","arguments":{"who":"1.1"},"note":"She *never* looks down."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x19d114b88907c9953ddcea307ec71441a8aab2f843e34b4cd7f1b5d713b6419a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 157, 'lore.described', '{"version":1,"at":"2026-12-29T17:16:46.088293Z","data":{"character":"1.1","for_gm":false}}', '\xeaafdd46dce839a079c27b82b366d7292a392afc64d053603f2e0ecdd70da0ca'),
	('59474f82-075b-4177-9620-b2e7334e9571', 63, 'reves.chase-started', '{"version":1,"at":"2026-12-29T17:16:46.479291Z","data":{"character":"6.1","quarry":"5.1","distance":"lointaine","open":true}}', '\x5185c0f42c6ab1a172d17e8da986e33e835e0f9c4e5bc24ffe8280946bc7aa4c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 158, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.105483Z","data":{"number":66,"place":[66],"id":"1e77c3a2-e59b-4d41-930a-90bbc02d5f99","line":"picture Coat picture=a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a","command":{"verb":"picture","arguments":{"who":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"},"note":""},"secret":false,"involves":["60.1"],"offstage":["60.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5250d2c89a3895703c89bbe917c932af76b1164eda9f5d47578eb909f3ba9b1c'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 159, 'lore.pictured', '{"version":1,"at":"2026-12-29T17:16:46.105483Z","data":{"character":"60.1","picture":"a39a0f85594d8474d98c11289052d55a0a22b8f8443493bc26cdf550e4f6cd8a"}}', '\x73e1ae3d0d61bab983662aaf92733231d5913a448920c84b241e1a9c4458c40d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 160, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.116306Z","data":{"number":67,"place":[67],"id":"ef3a17f8-1a94-43ba-b39a-50ad0128729e","line":"resolve beam","command":{"verb":"resolve","arguments":{"thread":"62.1"},"note":""},"secret":false,"involves":["62.1"],"offstage":["62.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0ce9c9aa3ef5c059a34ceec952866049e56645059bb5d78fbd395bb2d4b1e2fa'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 161, 'lore.thread-resolved', '{"version":1,"at":"2026-12-29T17:16:46.116306Z","data":{"thread":"62.1"}}', '\x726b4421b7e80602bd9c201b58a0003df436e420c881018871b5eaa3bc9f0387'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 162, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.121191Z","data":{"number":68,"place":[68],"id":"933a49d9-bc8f-4f88-94eb-7e4ea281315f","line":"retire guard2 fate=dead","command":{"verb":"retire","arguments":{"who":["55.2"],"fate":"dead"},"note":""},"secret":false,"involves":["55.2"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7240fe2863898e53b0ba093b5481e9566d3e20f8ba215410a792f230f17ac0d2'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 163, 'story.character-retired', '{"version":2,"at":"2026-12-29T17:16:46.121191Z","data":{"character":"55.2","fate":"dead"}}', '\x9ec4d40b65bd21b82b85de7b1d3ddc78e4f1f3190e931f8a938e4da5a0f55986'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 164, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.123478Z","data":{"number":69,"place":[69],"id":"5f15d348-42aa-4047-a236-db24547fe031","line":"return Tobias npc","command":{"verb":"return","arguments":{"who":"2.1","npc":true},"note":""},"secret":false,"involves":["2.1"],"offstage":["2.1"],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8d671fd6729f3c100c2792204fdb50f10e657fbe8a96d81cb68cb7c4c90f4655'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 165, 'story.character-returned', '{"version":1,"at":"2026-12-29T17:16:46.123478Z","data":{"character":"2.1","as_npc":true}}', '\x216322c9a8cbdf0fd3a53d253bbe87a492351363117d4407b7b7efd4b49b8f8d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 166, 'robur.character-restated', '{"version":2,"at":"2026-12-29T17:16:46.123478Z","data":{"character":{"id":"2.1","name":"Tobias","kind":"npc","sheet":{"base":{"mental":3,"physique":4,"social":3},"lost":{},"armour":1,"gear":0,"hubris":null,"rank":null,"player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null},"seat":1,"sheet_revealed":true,"gauges":{},"benched":false,"fate":null}}}', '\xb9d11638af58a30f8fb7dc72af6ce3cfa9126426b046d008c7c56be05348a722'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 167, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.129152Z","data":{"number":70,"place":[70],"id":"e4118b9c-5935-41d7-9c37-60aece40cb5a","line":"summary -- The heir left us.","command":{"verb":"summary","arguments":{},"note":"The heir left us."},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x8160f8274c9b14f58ccea6ad9a8b044b67ccfa87c84b10f7242e50fdc4dfdab6'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 168, 'story.summarised', '{"version":1,"at":"2026-12-29T17:16:46.129152Z","data":{"place":[42]}}', '\x0cbf44f99665e5ea25ee018a7817dd3441e5b048bd08936f9591efca2c094399'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 169, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.133113Z","data":{"number":71,"place":[71],"id":"ab3fb899-0356-4415-a5b6-c9ac6fae4c78","line":"summary secret -- He will be back.","command":{"verb":"summary","arguments":{"secret":true},"note":"He will be back."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0222bd4cdb97bbff7473ca250cf7a3a3c7c31c21a66068ca188db1816a5912ce'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 170, 'story.summarised-for-gm', '{"version":1,"at":"2026-12-29T17:16:46.133113Z","data":{"place":[42]}}', '\x322a9fb9506b4726917252ec7a711d7f8e47451b0cc3221d4d046e703ddb944d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 171, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.136083Z","data":{"number":72,"place":[72],"id":"bfcfc996-19c3-43a6-be0d-16480ab1733e","line":"sheet Aïsha player=Léa","command":{"verb":"sheet","arguments":{"who":"1.1","player":"Léa"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3c811d5b4ab7a77d9232b879cd62d2491d4d60b63297227ddd9e445e5019477d'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 172, 'robur.sheet-revised', '{"version":1,"at":"2026-12-29T17:16:46.136083Z","data":{"character":"1.1","base":{},"armour":null,"rank":null,"player":"Léa","job":null,"hobby":null}}', '\x20bfa35365bf3a28d9da5a97c487f672b4734d92df13cf2af4c26dbd519cfab5'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 173, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.138684Z","data":{"number":73,"place":[73],"id":"0e02bf45-daa1-48de-836e-024fc534d69c","line":"note to=Léa -- The coat’s lining crackles.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"The coat’s lining crackles."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbb45686ae2372366bc03da30117732bf5d27690b0c587745bccea178d3bfe7ea'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 174, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:16:46.138684Z","data":{"reader":"Léa"}}', '\x76a1a09a66fbf5eecb212594d577532554c7bfcebad7d847fabf91a1616b9e5e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 175, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.139087Z","data":{"number":74,"place":[74],"id":"14fb5509-f6fd-49af-8119-4c26ad2362cb","line":"test Aïsha physique 43","command":{"verb":"test","arguments":{"who":"1.1","trait":"physique","dice":"43"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfa8aadee8da3ba05fe2701afa42b6c548de26ccdaae58ce559e15dbe91a44e8e'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 176, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:46.139087Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":12,"outcome":"success","trait":"physique","trait_value":5,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xd0101c5d969cdb165ec975258d537dda03109b446d60fc0e92cc2dabf599d6c1'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 177, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.139565Z","data":{"number":75,"place":[75],"id":"7b1232ff-cea0-4b4a-889c-a275a38ebfc5","line":"note secret -- I don’t trust the captain.","command":{"verb":"note","arguments":{"to":"Léa"},"note":"I don’t trust the captain."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"Léa","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x694812715bb5f74e51f9caafec7ff7b6157b5855782d37fba6635e6111072e43'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 178, 'story.note-whispered', '{"version":1,"at":"2026-12-29T17:16:46.139565Z","data":{"reader":"Léa"}}', '\x845311f10b3bc037eb820c3425d270aaf56b6069c4dde6ead9a799ef86bd2d37'),
	('59474f82-075b-4177-9620-b2e7334e9571', 89, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:16:46.558069Z","data":{"archived":true}}', '\xac5b5db44f9885f74fee9943cb57ab410f42351a31225d0841597a5f410dbc43'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 179, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.139784Z","data":{"number":76,"place":[76],"id":"934ffad5-e09b-494c-bf1a-17e5db27ece1","line":"npc Mole M2 P2 S2 hidden","command":{"verb":"npc","arguments":{"name":"Mole","mental":2,"physique":2,"social":2,"hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3759353dd569368cf011478d5c72bfd344a17b0e4b496489097bd826c14e1286'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 180, 'robur.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.139784Z","data":{"character":"76.1","name":"Mole","kind":"npc","hidden":true,"lot":null,"sheet":{"base":{"mental":2,"physique":2,"social":2},"lost":{},"armour":0,"gear":0,"hubris":null,"rank":"sbire","player":"","job":"","hobby":"","talents":[],"out":false,"disadvantaged":false,"joker_session":null,"fresh_wound":null}}}', '\x8b9a0434e660094e091cdfc165a0c6744ca165f3d7cfff9d9f2e75ce7d886c10'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 181, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.143738Z","data":{"number":77,"place":[77],"id":"c03c4ecb-f068-4411-b6d1-d7957e725b0b","line":"describe Mole -- Listens at doors.","command":{"verb":"describe","arguments":{"who":"76.1"},"note":"Listens at doors."},"secret":true,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x339a62090a2240ceedc584703cd9748a477a105dfa53b3d2f36d5207af2d3ef8'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 182, 'lore.described', '{"version":1,"at":"2026-12-29T17:16:46.143738Z","data":{"character":"76.1","for_gm":false}}', '\x25fb14b136b7c7c15303cbfb10c4d85ee40111373e5e5488b1edf4e595d0b18b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 183, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.146641Z","data":{"number":78,"place":[78],"id":"6737b32d-1785-450f-ab4b-5f23cc6f8bb1","line":"note -- The Mole is listening.","command":{"verb":"note","arguments":{},"note":"The Mole is listening."},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":true,"let_out":[],"shows":[]}}', '\x1c0027a7d42a7d08f5a7b48130a1b5e2c04cbf193cb3e08b53514378e934b869'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 184, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.146641Z","data":{"speaker":""}}', '\xbdd79f821ae32609fc56e6ce5e19feff45b8be894b4b0b0ec7ad90f31f6392c4'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 185, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.148893Z","data":{"number":79,"place":[79],"id":"8e839e19-c6dd-4477-93d9-91308601c2ee","line":"test Aïsha mental 43 anyway -- She hears the Mole.","command":{"verb":"test","arguments":{"who":"1.1","trait":"mental","dice":"43","anyway":true},"note":"She hears the Mole."},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":["mole"],"shows":[]}}', '\xde072848863166c119473d608b09be42ef9bfcaa41868004aa1827ddd1e3265b'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 186, 'robur.test-rolled', '{"version":1,"at":"2026-12-29T17:16:46.148893Z","data":{"character":"1.1","faces":[4,3],"kept":[4,3],"keep":"best","typed":true,"total":9,"outcome":"partial","trait":"mental","trait_value":2,"bonus":0,"edges":[],"open":true,"spends_disadvantage":true,"difficulty":null}}', '\xfd7b4cd4062f35b0a17a318da5a4633ffa0a4411a82f252003ab501861e11aee'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 187, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.149918Z","data":{"number":80,"place":[80],"id":"7f378687-0ef9-445e-85a2-3337f4ef73dc","line":"reveal Mole","command":{"verb":"reveal","arguments":{"who":"76.1"},"note":""},"secret":false,"involves":["76.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[77]}}', '\x9113a7dbddaa9b4f13aed2ad76840e2e06570ca3404d983c9d2e3da64db39e79'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 188, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:16:46.149918Z","data":{"character":"76.1","sheet":false}}', '\x4a98b4b9db45c11f35f465659631f62be37fa402e1071aa73d14e519250b8ea4'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 189, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.155114Z","data":{"number":81,"place":[81],"id":"9680cbf4-a84e-48ca-b791-9d5e29b602d8","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":81,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3f152c166b64927b5da6ca92b431f71a1892e3108b6a0cbb077cfe91ad61ebc7'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 190, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:16:46.155114Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\x5e195f86d06befa0efdb2f7879b408615e13f8402b6cf6c102da629a75561864'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 191, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.185685Z","data":{"item":"3be41667-f2df-4257-b620-777ead5e78ff","title":"Spare","lines":["note secret -- Spare."]}}', '\x07e212d6cfc70c832c8141ae8087c30d91b9045018ea21a5afae00f7944f023f'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 192, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.219526Z","data":{"item":"3d8fccbf-2e76-42e6-8c0f-dd5b3e553c2a","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xf7c690a85a6db278e2c2b0b102f1118687ec653f57f7102f9fc55220407fce3a'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 193, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.233440Z","data":{"item":"c69d4a2e-6ef2-4ee7-abd1-13e5c580ba92","title":"Storm","lines":["note secret -- Storm."]}}', '\x119cf458b3b8e4f27e60c3d2a8903bb8044da5fcba4063ddb7c697014e3aeec9'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 194, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:16:46.244452Z","data":{"item":"c69d4a2e-6ef2-4ee7-abd1-13e5c580ba92","rank":0}}', '\x441ebbf0626469e747342e8a631420b0df0b74682b9428dc98badf7d5d921e81'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 195, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:16:46.255711Z","data":{"item":"3be41667-f2df-4257-b620-777ead5e78ff"}}', '\x71ca291ceec33944ce156ef1e874c7658723d73adfa74fdd52cd941229d23073'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 196, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.272424Z","data":{"number":82,"place":[82],"id":"52b64bb4-1be0-416c-828c-f052e89b979d","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":82,"source":null,"by":"","prepared":"3d8fccbf-2e76-42e6-8c0f-dd5b3e553c2a","held":false,"let_out":[],"shows":[]}}', '\xbea03c5446dab2e699101769583073a577fea30bd9ae141fec50284e4f99a0e1'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 197, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.272424Z","data":{"speaker":""}}', '\xbb861d526959a2612d16e20193fa43d0ccea20d00b4a73de5a4b565d65f5d224'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 198, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:16:46.278950Z","data":{"name":"robur"}}', '\xe14edbf60ba45adaa5ee4f1f4b466f133ce70dacac26712259b2e3452ac240a9'),
	('930de2ca-cf58-4762-b38d-bf302f131746', 199, 'campaign.archived', '{"version":1,"at":"2026-12-29T17:16:46.282613Z","data":{"archived":true}}', '\x51b1ba5884b2df9956c6c515f86e6c231ed2b676fd884d77092de0d3168416a9'),
	('59474f82-075b-4177-9620-b2e7334e9571', 1, 'campaign.started', '{"version":1,"at":"2026-12-29T17:16:46.392196Z","data":{"name":"Untitled","system":"reves"}}', '\x45b6875e0f0a9b7a0131930853e572d6812b0a05174bcf987f2a170f31328af2'),
	('59474f82-075b-4177-9620-b2e7334e9571', 2, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.392880Z","data":{"number":1,"place":[1],"id":"7b0e87a7-2844-4af6-b55b-de7bed1299e3","line":"pc Ysolde force=moyen resistance=bon agilite=excellent perception=bon education=moyen apparence=bon pouvoir=faible","command":{"verb":"pc","arguments":{"name":"Ysolde","force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa3eef73180f9aea4f4ae66167ddd90676ae2238fccec366f6a3f8fc1540d560e'),
	('59474f82-075b-4177-9620-b2e7334e9571', 3, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.392880Z","data":{"character":"1.1","name":"Ysolde","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x10b92057efe685b0d3bca0ee65bd388ed2a94be8ec3c89790c42a90e51ab3bf4'),
	('59474f82-075b-4177-9620-b2e7334e9571', 4, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.397627Z","data":{"number":2,"place":[2],"id":"17017ef3-9e44-493a-aeea-c7dd31265906","line":"pc Bram force=excellent resistance=bon agilite=moyen perception=bon education=bon apparence=faible pouvoir=moyen","command":{"verb":"pc","arguments":{"name":"Bram","force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x609f05029c66943cbe1cc78b3a21877a8ce419f8fe885aa73e9ba76652b91bf7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 5, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.397627Z","data":{"character":"2.1","name":"Bram","kind":"pc","hidden":false,"lot":null,"sheet":{"levels":{"force":"excellent","resistance":"bon","agilite":"moyen","perception":"bon","education":"bon","apparence":"faible","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xe0c78ec02a776026d88da2674200dc5519c66843cd3df27cdeace4d6bfdcc055'),
	('59474f82-075b-4177-9620-b2e7334e9571', 6, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.403396Z","data":{"number":3,"place":[3],"id":"e766270e-e698-4854-b7ce-ac0b3e454568","line":"npc Joss force=bon agilite=bon resistance=excellent","command":{"verb":"npc","arguments":{"name":"Joss","force":"bon","agilite":"bon","resistance":"excellent"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x3310d0d498d2daa3f2599c53ed3c90e5e0b810cdc7c9c697e52969166bc5fda0'),
	('59474f82-075b-4177-9620-b2e7334e9571', 7, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.403396Z","data":{"character":"3.1","name":"Joss","kind":"npc","hidden":false,"lot":null,"sheet":{"levels":{"force":"bon","resistance":"excellent","agilite":"bon","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"moyen"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\xcccb1b30078f65178a7b4524409b3e1dfaa3dce8db25ff0e5a24fae78b44b9fa'),
	('59474f82-075b-4177-9620-b2e7334e9571', 8, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.408683Z","data":{"number":4,"place":[4],"id":"1c52dea0-fa51-4357-9865-e0242dab7b39","line":"npc Vesna pouvoir=bon hidden","command":{"verb":"npc","arguments":{"name":"Vesna","pouvoir":"bon","hidden":true},"note":""},"secret":true,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xffa0fdbac67d76c39175de6abdd2fcc6477a9ee140045249ad8b2e92083c67d8'),
	('59474f82-075b-4177-9620-b2e7334e9571', 9, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.408683Z","data":{"character":"4.1","name":"Vesna","kind":"npc","hidden":true,"lot":null,"sheet":{"levels":{"force":"moyen","resistance":"moyen","agilite":"moyen","perception":"moyen","education":"moyen","apparence":"moyen","pouvoir":"bon"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x8be07269a8f31af51289637823dc68f43baf9325f55a99e066462fd732464d0a'),
	('59474f82-075b-4177-9620-b2e7334e9571', 10, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.412784Z","data":{"number":5,"place":[5],"id":"ab757239-b348-4181-8d8b-85c66350f995","line":"vehicle Courlis size=heavy armour=1 party","command":{"verb":"vehicle","arguments":{"name":"Courlis","size":"heavy","armour":1,"party":true},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x7f2d3c3302227cf876e25ea737b68dbd21b8f39e4c88c6683af4aa7fdc7c686b'),
	('59474f82-075b-4177-9620-b2e7334e9571', 11, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.412784Z","data":{"character":"5.1","name":"Courlis","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"heavy","armour":1,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x0f02503bdd91f25f026b6eab5fd4abe827d5ea5de6411c5b906b1c537dfdbcf6'),
	('59474f82-075b-4177-9620-b2e7334e9571', 12, 'story.character-revealed', '{"version":1,"at":"2026-12-29T17:16:46.412784Z","data":{"character":"5.1","sheet":true}}', '\xfbd8869680b61bfcc6d6856f5f026259fa82bffd32084149c208e8320eb8bdcd'),
	('59474f82-075b-4177-9620-b2e7334e9571', 13, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.418178Z","data":{"number":6,"place":[6],"id":"728c3943-d2d0-48c1-9751-cd4c43f06622","line":"vehicle Stylet size=fighter","command":{"verb":"vehicle","arguments":{"name":"Stylet","size":"fighter"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5a1a8888ce7515cd92df0f899d6147bd713dc1f232371366ba87a72f26576931'),
	('59474f82-075b-4177-9620-b2e7334e9571', 14, 'reves.character-introduced', '{"version":2,"at":"2026-12-29T17:16:46.418178Z","data":{"character":"6.1","name":"Stylet","kind":"vehicle","hidden":false,"lot":null,"sheet":{"levels":{},"size":"fighter","armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null}}}', '\x793d0a1773183c07cc7334551af35ae9a8b83c27fe18361bed3899dc8ae74123'),
	('59474f82-075b-4177-9620-b2e7334e9571', 15, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.422464Z","data":{"number":7,"place":[7],"id":"9044656d-f723-400e-aab8-512f85453a4d","line":"sheet Bram armour=1","command":{"verb":"sheet","arguments":{"who":"2.1","armour":1},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfc1b0ceb6274534c6dc51e02e50ad9f92184fd371d0ec16c23bb854d56a03ff7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 16, 'reves.sheet-revised', '{"version":1,"at":"2026-12-29T17:16:46.422464Z","data":{"character":"2.1","levels":{},"size":null,"armour":1,"player":null}}', '\xb2b831e7cc25334c1630773082ba11360226e207985d5d156d5bbb6117d1da46'),
	('59474f82-075b-4177-9620-b2e7334e9571', 17, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.426945Z","data":{"number":8,"place":[8],"id":"b98dd14e-6a9a-4832-9e29-3117eef7f3cc","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x37ccf16ee9b1232016a9215b909a75388f7fbb69093ad3248e205b72d3915a48'),
	('59474f82-075b-4177-9620-b2e7334e9571', 18, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:16:46.426945Z","data":{"opposition":"margin"}}', '\xbca7be157abdcb880249f04e8787005209930daade7abe74371b6fb1a0fe994c'),
	('59474f82-075b-4177-9620-b2e7334e9571', 19, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.427592Z","data":{"number":9,"place":[9],"id":"d563b128-8649-442d-a5d3-7d51ae585566","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x236c58370e3f101a9d1b323ed2b9b8fb389d64cfa1adb980c6fb3d2c49d1e8ed'),
	('59474f82-075b-4177-9620-b2e7334e9571', 20, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:46.427592Z","data":{"struck":[8],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\x052b2ed3cc05f11b9e4a4fce0a1ccbb3f6de4efdc5d13cfeab7f11a1244d9461'),
	('59474f82-075b-4177-9620-b2e7334e9571', 21, 'reves.world-restated', '{"version":1,"at":"2026-12-29T17:16:46.427592Z","data":{"world":{"table":[],"opposition":"higher","minutes":0,"rounds":0}}}', '\x088ed13675bb4483d71e2b3ffcfdce6d5320cdef518e9bd03ab8beca52de38f1'),
	('59474f82-075b-4177-9620-b2e7334e9571', 22, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.449554Z","data":{"number":10,"place":[10],"id":"526fef3e-b3f9-4f20-b45b-37eb335beaec","line":"thresholds bon_moyen=9","command":{"verb":"thresholds","arguments":{"bon_moyen":9},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdbf2d764c668eaef33952a1d8320cf0db54eb4ed08ede2471d74b00efe4bac3b'),
	('59474f82-075b-4177-9620-b2e7334e9571', 23, 'reves.thresholds-entered', '{"version":1,"at":"2026-12-29T17:16:46.449554Z","data":{"cells":[{"level":"bon","difficulty":"moyen","threshold":9}],"reset":false}}', '\x0d363911354d9c7635564ce4d2cc692776dd73bbe9f491b29482520392a2b9f8'),
	('59474f82-075b-4177-9620-b2e7334e9571', 24, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.450431Z","data":{"number":11,"place":[11],"id":"2174f30b-4543-449a-908b-c62cbb06c249","line":"rule opposition=margin","command":{"verb":"rule","arguments":{"opposition":"margin"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0e9cbf6924785a9c37887b0f41cdb968f1932070ca4984a6c92d0c6bfefeaf4a'),
	('59474f82-075b-4177-9620-b2e7334e9571', 25, 'reves.opposition-rule-set', '{"version":1,"at":"2026-12-29T17:16:46.450431Z","data":{"opposition":"margin"}}', '\xf5f3966ae8330b98c0eccd969f8606e7dfed2465eb0c47399440d806da422e37'),
	('59474f82-075b-4177-9620-b2e7334e9571', 26, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.450711Z","data":{"number":12,"place":[12],"id":"fbc5827e-73d5-4972-8a8b-5a34621f26e9","line":"session \"Port Cinder\" date=2026-04-04","command":{"verb":"session","arguments":{"title":"Port Cinder","date":"2026-04-04"},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xba9deeb0bf7d0154f735a50e82d80fbed4ba5de5daebad92e5b5364c96a71c3e'),
	('59474f82-075b-4177-9620-b2e7334e9571', 27, 'story.session-started', '{"version":1,"at":"2026-12-29T17:16:46.450711Z","data":{"title":"Port Cinder","date":"2026-04-04"}}', '\xc6c3ef524938f5a111493c1a2d0b441e7f46c33b640800f3255105872e878b09'),
	('59474f82-075b-4177-9620-b2e7334e9571', 28, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.451928Z","data":{"number":13,"place":[13],"id":"309f9b0f-5490-42b8-9d38-4d17dcff452e","line":"test Ysolde apparence 24","command":{"verb":"test","arguments":{"who":"1.1","characteristic":"apparence","dice":"24"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xbcdef4226c97e7e616017d70f9061b266274226a842a16bdde2979b36abfe3c3'),
	('59474f82-075b-4177-9620-b2e7334e9571', 29, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.451928Z","data":{"character":"1.1","faces":[2,4],"kept":[4,2],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"test","characteristic":"apparence","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\xab2cc662d860ccee60460cdab35ca9af3afa9d54f96ec1103cade1e447ad1e45'),
	('59474f82-075b-4177-9620-b2e7334e9571', 30, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.452503Z","data":{"number":14,"place":[14],"id":"8e78a27b-40a0-4f76-9ac5-5cc401303917","line":"test Bram perception 54 secret","command":{"verb":"test","arguments":{"who":"2.1","characteristic":"perception","dice":"54","secret":true},"note":""},"secret":true,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xcb69591f6db5840e9ced65635952824d764a3420da7ab0f44290e9ca67c039c8'),
	('59474f82-075b-4177-9620-b2e7334e9571', 31, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.452503Z","data":{"character":"2.1","faces":[5,4],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"test","characteristic":"perception","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":false}}', '\xde05bf592d5e9201b4c80e40a5736d31cd4a76a7fa0986e71340e68daa1d9097'),
	('59474f82-075b-4177-9620-b2e7334e9571', 32, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.452884Z","data":{"number":15,"place":[15],"id":"ed1228c0-488c-4baa-b006-ca7021b30c47","line":"oppose Bram Joss force 45 33","command":{"verb":"oppose","arguments":{"who":"2.1","other":"3.1","characteristic":"force","dice":"45","other_dice":"33"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x945f8129b5c297706b9500ae0476f35ee070264799fb1946419d6a7e5918dbd7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 33, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.452884Z","data":{"character":"2.1","faces":[4,5],"kept":[5,4],"keep":"best","typed":true,"total":9,"outcome":"success","purpose":"opposition","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x97fa6f1435998f85e3e452013e566da8fb9ec890d72f601f8a8848ca3f1a353a'),
	('59474f82-075b-4177-9620-b2e7334e9571', 34, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.452884Z","data":{"character":"3.1","faces":[3,3],"kept":[3,3],"keep":"best","typed":true,"total":6,"outcome":"success","purpose":"opposition","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x48d6ca30e346502f1e05965513b93013f01ec2d267a0aecb976950272133899e'),
	('59474f82-075b-4177-9620-b2e7334e9571', 35, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:16:46.452884Z","data":{"character":"2.1","other":"3.1","contest":"opposition","outcome":"loss"}}', '\x790443c444a89ce703e00ab1774873fe2be1249d04b7c657533e478df07b3306'),
	('59474f82-075b-4177-9620-b2e7334e9571', 36, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.453460Z","data":{"number":16,"place":[16],"id":"380cb72c-bd25-4122-ab01-c690b5869026","line":"exchange Bram Joss damage=1 44 25","command":{"verb":"exchange","arguments":{"who":"2.1","other":"3.1","damage":1,"dice":"44","other_dice":"25"},"note":""},"secret":false,"involves":["2.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x97310fec8fd921518ace0ae947f696c4bac3b55b485db843bad6581a7957ddd0'),
	('59474f82-075b-4177-9620-b2e7334e9571', 37, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.453460Z","data":{"character":"2.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"blow","characteristic":"force","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":"3.1","vehicle":null,"open":true}}', '\x02d1ad9e5be345b3aabe70c55c4efb8bd8dff3d93d2a0f21198524bbd5f80766'),
	('59474f82-075b-4177-9620-b2e7334e9571', 38, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.453460Z","data":{"character":"3.1","faces":[2,5],"kept":[5,2],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"2.1","vehicle":null,"open":true}}', '\xa8e50e6cceb9e5ad2d9774eb876b353d84a6ff13e51d967dd185a12eb13a5e35'),
	('59474f82-075b-4177-9620-b2e7334e9571', 39, 'reves.blows-exchanged', '{"version":1,"at":"2026-12-29T17:16:46.453460Z","data":{"character":"2.1","other":"3.1","outcome":"both_land"}}', '\x8eafba6c6d37b398429384b317d594af3f38c98b950f270f569da310de80de3b'),
	('59474f82-075b-4177-9620-b2e7334e9571', 40, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:16:46.453460Z","data":{"character":"3.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x5175673179047af172f1e3e6b7a41181a5bf8af503420dcff3fa1f1a8d7c9638'),
	('59474f82-075b-4177-9620-b2e7334e9571', 41, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:16:46.453460Z","data":{"character":"2.1","levels":0,"damage":1,"armour":1,"weapon":null,"cushioned":false,"accident":false}}', '\x658b5be321f30398b762bbc11c7a0b4a57fe134b8be4b70710835b15bfec620e'),
	('59474f82-075b-4177-9620-b2e7334e9571', 42, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.454392Z","data":{"number":17,"place":[17],"id":"d8e1214c-ae9c-4cd4-a47f-eb695bf5b7af","line":"dodge Ysolde Joss damage=2 22 34","command":{"verb":"dodge","arguments":{"who":"1.1","other":"3.1","damage":2,"dice":"22","other_dice":"34"},"note":""},"secret":false,"involves":["1.1","3.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xaabdccffbd0596014e170acb1691538e2d3706daa8f4a231b779bf21a0faec23'),
	('59474f82-075b-4177-9620-b2e7334e9571', 43, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.454392Z","data":{"character":"1.1","faces":[2,2],"kept":[2,2],"keep":"best","typed":true,"total":4,"outcome":"success","purpose":"dodge","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x647a7e740bed6b8b1fc67c5d02e1878babd5edaa759e7f4fb826aa6d9e5a76a0'),
	('59474f82-075b-4177-9620-b2e7334e9571', 44, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.454392Z","data":{"character":"3.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"blow","characteristic":"force","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"1.1","vehicle":null,"open":true}}', '\xa0e7768a172c5d70a846669c2054b1f6666e5fe3b8f0d6e38191cad4491e3dd6'),
	('59474f82-075b-4177-9620-b2e7334e9571', 45, 'reves.escape-settled', '{"version":1,"at":"2026-12-29T17:16:46.454392Z","data":{"character":"1.1","outcome":"escaped"}}', '\xba280c7b29caf20f791c9083496c41212fb2d6c73d4c3c55e97ccbd90d080afe'),
	('59474f82-075b-4177-9620-b2e7334e9571', 46, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.457414Z","data":{"number":18,"place":[18],"id":"aa15bbde-0094-4bca-a353-3268efddf513","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x24f9752db3bafff165259335f0a2f67c1139d7886006684973af739e6a044d84'),
	('59474f82-075b-4177-9620-b2e7334e9571', 47, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:16:46.457414Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x4b970da1b903d2cb0cc91f149d994343828fd792f084bd25bf4afc8355de9145'),
	('59474f82-075b-4177-9620-b2e7334e9571', 48, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.457875Z","data":{"number":19,"place":[19],"id":"e3397d4e-0670-4e14-94ca-88d9bf188f59","line":"undo","command":{"verb":"undo","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xfdc1daf2e3900e1af48d9181e62879a2164e46c26c49af86791d9e97fa937b21'),
	('59474f82-075b-4177-9620-b2e7334e9571', 49, 'campaign.action-retracted', '{"version":2,"at":"2026-12-29T17:16:46.457875Z","data":{"struck":[18],"restored":[],"kept":[],"agreed":[],"withdrawn":[]}}', '\xc930fa8386dcda9c103f6096e4be18549b859887fd3f5ade8452a3898273a61d'),
	('59474f82-075b-4177-9620-b2e7334e9571', 50, 'reves.character-restated', '{"version":2,"at":"2026-12-29T17:16:46.457875Z","data":{"character":{"id":"1.1","name":"Ysolde","kind":"pc","sheet":{"levels":{"force":"moyen","resistance":"bon","agilite":"excellent","perception":"bon","education":"moyen","apparence":"bon","pouvoir":"faible"},"size":null,"armour":0,"gear":0,"lost":0,"player":"","waits":[],"chase":null},"seat":0,"sheet_revealed":false,"gauges":{},"benched":false,"fate":null}}}', '\xe279f10c5543ff554ba79a84c0e9cf5c0816e3dba276d941b409417da386c9d2'),
	('59474f82-075b-4177-9620-b2e7334e9571', 51, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.476927Z","data":{"number":20,"place":[20],"id":"bbfada5d-4692-40ce-a084-118fea89feb8","line":"hit Ysolde damage=1","command":{"verb":"hit","arguments":{"target":"1.1","damage":1},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x75ebf5ec41abebee21fcdccef91551a9fcffb0956a75dc285026b071191fc9b9'),
	('59474f82-075b-4177-9620-b2e7334e9571', 52, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:16:46.476927Z","data":{"character":"1.1","levels":1,"damage":1,"armour":0,"weapon":null,"cushioned":false,"accident":false}}', '\x842c2698ae8e5e389a38afb493b12fafc8cea105656cf0a0e72979c3631cc7f7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 53, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.477755Z","data":{"number":21,"place":[21],"id":"a024a3be-8a0f-41b6-bd6f-71540f1dca5f","line":"end fight","command":{"verb":"end fight","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x113220071840439ca5161321349f3a1a1353043c9d8997e423b1337c2620fc73'),
	('59474f82-075b-4177-9620-b2e7334e9571', 54, 'story.fight-ended', '{"version":1,"at":"2026-12-29T17:16:46.477755Z","data":{}}', '\x5ac41882bbc426c4b29c25519f652b62c29284e75fd7508218934cd41f4f6f44'),
	('59474f82-075b-4177-9620-b2e7334e9571', 55, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.477993Z","data":{"number":22,"place":[22],"id":"29ee4e15-1dc4-4c55-aa41-57e86a047562","line":"heal Ysolde","command":{"verb":"heal","arguments":{"who":"1.1"},"note":""},"secret":false,"involves":["1.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x007ccb3e5e988ca26f4ca4c7dc70dd3ba50718b3fbd500bf4af9038cf76806c7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 56, 'reves.restored', '{"version":1,"at":"2026-12-29T17:16:46.477993Z","data":{"character":"1.1","levels":null}}', '\x11abf5f41b6dbf28c46355016c3dd22b7d15e18181af8e6148d45070e1018fe2'),
	('59474f82-075b-4177-9620-b2e7334e9571', 57, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.478396Z","data":{"number":23,"place":[23],"id":"d746ea65-3aba-4b83-b5da-97c2df15247d","line":"power Bram 12 difficulty=facile","command":{"verb":"power","arguments":{"who":"2.1","dice":"12","difficulty":"facile"},"note":""},"secret":false,"involves":["2.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x11c6205845101474bda91ea155ef312a2d4f7c76a09e4b1231d87256ea8ea91d'),
	('59474f82-075b-4177-9620-b2e7334e9571', 58, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.478396Z","data":{"character":"2.1","faces":[1,2],"kept":[2,1],"keep":"best","typed":true,"total":3,"outcome":"success","purpose":"power","characteristic":"pouvoir","level":"moyen","difficulty":"facile","threshold":8,"source":"stand_in","mishap":false,"target":null,"vehicle":null,"open":true}}', '\x0324d377d3361189694eee6efbf4e2ed3cca745b350acc5753b81132b4346782'),
	('59474f82-075b-4177-9620-b2e7334e9571', 59, 'reves.power-used', '{"version":1,"at":"2026-12-29T17:16:46.478396Z","data":{"character":"2.1","difficulty":"facile","strained":false}}', '\x5e8a8597537bba8276d84caddbdb133d31228e5b2855b7c56c6ef94bb8721857'),
	('59474f82-075b-4177-9620-b2e7334e9571', 60, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.479006Z","data":{"number":24,"place":[24],"id":"eccd2277-ccb8-42f3-b120-0e0cd190b8bb","line":"time hours=6","command":{"verb":"time","arguments":{"hours":6},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x5750243b9240b9c56fca5e7d3bcf642bf1f1260a47cdf3162552701b5c6f9334'),
	('59474f82-075b-4177-9620-b2e7334e9571', 61, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:16:46.479006Z","data":{"minutes":360,"rounds":0}}', '\x8ff28364ab89a288bfb4799344c9715fca3acd5cd9653f2fa4697b2bf8b5ede8'),
	('59474f82-075b-4177-9620-b2e7334e9571', 62, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.479291Z","data":{"number":25,"place":[25],"id":"ab65ef0d-e033-4498-a8cf-c0708d164d85","line":"chase Stylet Courlis distance=lointaine","command":{"verb":"chase","arguments":{"who":"6.1","quarry":"5.1","distance":"lointaine"},"note":""},"secret":false,"involves":["6.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xb14e505e6928580acb0cb9abf8249b0901e7ae00f0430e2048e59a7f835047d2'),
	('59474f82-075b-4177-9620-b2e7334e9571', 64, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.479634Z","data":{"number":26,"place":[26],"id":"c3112cfa-02a5-4e4c-b08d-30a0224cd09b","line":"manoeuvre Ysolde Courlis Joss Stylet 23 44","command":{"verb":"manoeuvre","arguments":{"who":"1.1","vehicle":"5.1","other":"3.1","other_vehicle":"6.1","dice":"23","other_dice":"44"},"note":""},"secret":false,"involves":["1.1","5.1","3.1","6.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xdb2a6f0bb3699447755fc1ed796b33626f73cbbc73bfab3430e188ffac35eed2'),
	('59474f82-075b-4177-9620-b2e7334e9571', 65, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.479634Z","data":{"character":"1.1","faces":[2,3],"kept":[3,2],"keep":"best","typed":true,"total":5,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"excellent","difficulty":"moyen","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"5.1","open":true}}', '\x96187e8d7b454392a72a2cf8cfd906c0648ab083b8e92a6fcdbcc8909a6c68fe'),
	('59474f82-075b-4177-9620-b2e7334e9571', 66, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.479634Z","data":{"character":"3.1","faces":[4,4],"kept":[4,4],"keep":"best","typed":true,"total":8,"outcome":"success","purpose":"manoeuvre","characteristic":"agilite","level":"bon","difficulty":"facile","threshold":10,"source":"stand_in","mishap":false,"target":null,"vehicle":"6.1","open":true}}', '\xe02fdab956f6ae047f31ace3495fc443478bfa46b1087671eb01e36b26aaf36e'),
	('59474f82-075b-4177-9620-b2e7334e9571', 67, 'reves.opposition-settled', '{"version":1,"at":"2026-12-29T17:16:46.479634Z","data":{"character":"1.1","other":"3.1","contest":"manoeuvre","outcome":"win"}}', '\xb96f1e2b473f8b6d6b7637441e6568454219b1fceb562e08c28364f97c0554f4'),
	('59474f82-075b-4177-9620-b2e7334e9571', 68, 'reves.chase-round-played', '{"version":1,"at":"2026-12-29T17:16:46.479634Z","data":{"character":"6.1","steps":1,"open":true}}', '\x1114ae032d745ad6cacc788171f06f1cc82873416a0ed3565450593f97fb2fff'),
	('59474f82-075b-4177-9620-b2e7334e9571', 69, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.480351Z","data":{"number":27,"place":[27],"id":"060067e6-eab6-4c58-83ef-389613dd85ef","line":"accident Courlis damage=2","command":{"verb":"accident","arguments":{"target":"5.1","damage":2},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x573f988c3bd7e3555b2d7062dcf0342bf775ebdff760c4009f85fcf8809c8355'),
	('59474f82-075b-4177-9620-b2e7334e9571', 70, 'reves.harm-dealt', '{"version":1,"at":"2026-12-29T17:16:46.480351Z","data":{"character":"5.1","levels":2,"damage":2,"armour":0,"weapon":null,"cushioned":false,"accident":true}}', '\xfb738010514f359b74ad0736a5eb4b7be24c842cd16238d7b74cf363fd72e7f5'),
	('59474f82-075b-4177-9620-b2e7334e9571', 71, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.480658Z","data":{"number":28,"place":[28],"id":"cecf5a24-cf1b-4e61-b5ac-84b28540963e","line":"end chase Courlis","command":{"verb":"end chase","arguments":{"vehicle":"5.1"},"note":""},"secret":false,"involves":["5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x273d6b693c4f95cdd405535143ab5c8d0c848a19478b6262e1aff6197d83d32f'),
	('59474f82-075b-4177-9620-b2e7334e9571', 72, 'reves.chase-ended', '{"version":1,"at":"2026-12-29T17:16:46.480658Z","data":{"character":"5.1"}}', '\x81304555efb714ef1ed15065a238d2813ebdf891016af8d1c0c801b12cd7c0b6'),
	('59474f82-075b-4177-9620-b2e7334e9571', 73, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.480885Z","data":{"number":29,"place":[29],"id":"2c1f5953-4894-434a-b985-084e1f4e80d5","line":"repair Bram Courlis 34","command":{"verb":"repair","arguments":{"who":"2.1","vehicle":"5.1","dice":"34"},"note":""},"secret":false,"involves":["2.1","5.1"],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\x0d6c9f7665b3a63206601c174a5607a4adb149428eb876aa7520f5817ff29a40'),
	('59474f82-075b-4177-9620-b2e7334e9571', 74, 'reves.characteristic-rolled', '{"version":1,"at":"2026-12-29T17:16:46.480885Z","data":{"character":"2.1","faces":[3,4],"kept":[4,3],"keep":"best","typed":true,"total":7,"outcome":"success","purpose":"repair","characteristic":"education","level":"bon","difficulty":"moyen","threshold":9,"source":"table","mishap":false,"target":"5.1","vehicle":null,"open":true}}', '\xb4c9928cb34e603bb09073b95456fd8caf23f6f9a1f918e81fbbc874a9052bbb'),
	('59474f82-075b-4177-9620-b2e7334e9571', 75, 'reves.restored', '{"version":1,"at":"2026-12-29T17:16:46.480885Z","data":{"character":"5.1","levels":1}}', '\xd73d5a0fc0c15d994ed9cef6ccc06c50634a1f3e008e0045666e54fd67223f68'),
	('59474f82-075b-4177-9620-b2e7334e9571', 76, 'reves.time-passed', '{"version":1,"at":"2026-12-29T17:16:46.480885Z","data":{"minutes":1440,"rounds":0}}', '\xf5d18c64dc73a4bb76d2a024c6b7ff96c2f81b2a03e16f2ea2526cb92619b3ab'),
	('59474f82-075b-4177-9620-b2e7334e9571', 77, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.481286Z","data":{"number":30,"place":[30],"id":"e8611a95-f651-44ce-bcaa-932d796ef4e7","line":"end session","command":{"verb":"end session","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":null,"source":null,"by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xeee84665406618f50d52c74cdb976fbc03802f13ef7b56dfb9bc772ff2621a2a'),
	('59474f82-075b-4177-9620-b2e7334e9571', 78, 'story.session-ended', '{"version":1,"at":"2026-12-29T17:16:46.481286Z","data":{}}', '\x5910df98fefac63c8d6ab6c76a37621c10358cd56c35efae34c938affa080dba'),
	('59474f82-075b-4177-9620-b2e7334e9571', 79, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.481516Z","data":{"number":31,"place":[31],"id":"ec66f016-a786-4676-be5e-3895e2a6c536","line":"Perception","command":{"verb":"logged","arguments":{},"note":""},"secret":false,"involves":[],"offstage":[],"batch":31,"source":"chat.1","by":"","prepared":null,"held":false,"let_out":[],"shows":[]}}', '\xa8b436b5962b89422bbdbe33fd8a94d959267415e68a79892edd4c6ccf2078c0'),
	('59474f82-075b-4177-9620-b2e7334e9571', 80, 'story.roll-logged', '{"version":1,"at":"2026-12-29T17:16:46.481516Z","data":{"speaker":"GM","formula":"2d20kh","dice":[{"sides":20,"face":17,"kept":true},{"sides":20,"face":3,"kept":false}],"total":17}}', '\xbb90e4f90a9692eb4477666b4bb7632f8f495324039137b2a062cef5730e3c60'),
	('59474f82-075b-4177-9620-b2e7334e9571', 81, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.497537Z","data":{"item":"2fcd4034-3896-4a47-becd-031f81a58dac","title":"Spare","lines":["note secret -- Spare."]}}', '\x0afb70d40d5a12ba408b3ca2c8dd78d8f122bc120b9eb5af01ad70a33eb13c1d'),
	('59474f82-075b-4177-9620-b2e7334e9571', 82, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.512490Z","data":{"item":"83ec37d4-578e-46ce-89db-619bd4e7544c","title":"Ambush","lines":["note secret -- Ambush."]}}', '\xd6ebc127e3fb30102ca468d0fee54719150dc28cb6afe55a033e79c6bb8821c3'),
	('59474f82-075b-4177-9620-b2e7334e9571', 83, 'prep.item-written', '{"version":1,"at":"2026-12-29T17:16:46.526562Z","data":{"item":"092927c3-aa13-4451-ae7d-0410fd9f92cf","title":"Storm","lines":["note secret -- Storm."]}}', '\x1d476dc1d42a3d16f5ceebba7bec8e99823c00cd320f180b21cd1bd300f6f5f7'),
	('59474f82-075b-4177-9620-b2e7334e9571', 84, 'prep.item-moved', '{"version":1,"at":"2026-12-29T17:16:46.536314Z","data":{"item":"092927c3-aa13-4451-ae7d-0410fd9f92cf","rank":0}}', '\xfc23db431292a7f264c764f705ce2a3b7942d5ddc1216d463e61f10fc68d87d3'),
	('59474f82-075b-4177-9620-b2e7334e9571', 85, 'prep.item-discarded', '{"version":1,"at":"2026-12-29T17:16:46.542553Z","data":{"item":"2fcd4034-3896-4a47-becd-031f81a58dac"}}', '\xf7d7003a0aeee36e2febcf85cc0af44a1b3866915f0b1d7f3d323a67c614a38b'),
	('59474f82-075b-4177-9620-b2e7334e9571', 86, 'campaign.action-taken', '{"version":3,"at":"2026-12-29T17:16:46.551892Z","data":{"number":32,"place":[32],"id":"588cfe3b-e01c-455e-a88d-7bbbcad522ef","line":"note secret -- Ambush.","command":{"verb":"note","arguments":{"secret":true},"note":"Ambush."},"secret":true,"involves":[],"offstage":[],"batch":32,"source":null,"by":"","prepared":"83ec37d4-578e-46ce-89db-619bd4e7544c","held":false,"let_out":[],"shows":[]}}', '\xc403f0584a6554384ec5e63ba12bd7afbe69b3135e8880f748fa2a716adad9ce'),
	('59474f82-075b-4177-9620-b2e7334e9571', 87, 'story.note-written', '{"version":1,"at":"2026-12-29T17:16:46.551892Z","data":{"speaker":""}}', '\x8d23d078bcfb6d28b8b63272a4ca0f5ad7db1e5c1fe50828e3d5bc7449a5614f'),
	('59474f82-075b-4177-9620-b2e7334e9571', 88, 'campaign.renamed', '{"version":1,"at":"2026-12-29T17:16:46.555786Z","data":{"name":"reves"}}', '\x0913ad19f0ccd6fed04a2185392d206b3f242cfe56fba9b872da20f1748b0ea4');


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
    ADD CONSTRAINT chapters_pkey PRIMARY KEY (campaign_id, place);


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

CREATE INDEX chapters_by_session ON public.chapters USING btree (campaign_id, session, place);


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


